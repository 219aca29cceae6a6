translations:
  - {en: Chances of an Attack, pt-BR: Chances de um Ataque}
  - en: The chance that an Offensive Test comes to at least this total, before any reaction.
    pt-BR: A chance de um Teste Ofensivo chegar pelo menos a este total, antes de qualquer reação.
  - {en: Bonus, pt-BR: Bônus}
  - {en: Ana, pt-BR: Ana}
  - {en: axe, pt-BR: machado}
  - {en: Bruno, pt-BR: Bruno}
  - {en: A 12 doubles the whole total, pt-BR: Um 12 dobra o total inteiro}
  - en: >-
      Ana has Attribute 3, Power 2 and Skill 1, and swings an axe of damage 4. Bruno has 60 hit points
      and no Armor.
    pt-BR: >-
      Ana tem Atributo 3, Poder 2 e Habilidade 1, e brande um machado de dano 4. Bruno tem 60 Pontos
      de Vida e nenhuma Armadura.
  - {en: Preparo, pt-BR: Preparo}
  - {en: m, pt-BR: m}
  - en: >-
      Quick fights on one twelve-sided die. There is no roll to hit: an attack's total is its damage,
      and only armor or a reaction stands in its way. Reactions are bought with Readiness (Preparo),
      which you gain by spending an action to prepare. Distances are in metres.
    pt-BR: >-
      Combates rápidos com um dado de doze faces. Não se rola para acertar: o total do ataque é o
      dano, e só a Armadura ou uma reação ficam no caminho. As reações são pagas com Preparo, que você
      ganha gastando uma ação para se preparar. As distâncias são em metros.
  - en: >-
      The rules are those of "Mecânica de Combate", a page of combat rules in Portuguese, dated 28
      December 2021, that names neither its game nor its author. This pack is called after its Preparo
      status, and keeps its rule names and figures. The English text and its Portuguese translation
      are model-written, and the equipment, characters and tactics are samples made for this pack.
    pt-BR: >-
      As regras são as de "Mecânica de Combate", uma página de regras de combate em português, datada
      de 28 de dezembro de 2021, que não identifica o jogo nem o autor. Este pacote leva o nome do
      status Preparo e mantém os nomes e os números das regras. O texto em inglês e sua tradução para
      o português foram escritos por um modelo de linguagem, e o equipamento, os personagens e as
      táticas são exemplos criados para este pacote.
  - {en: mace, pt-BR: maça}
  - {en: Caio, pt-BR: Caio}
  - en: A Dodge that beats the total stops the attack
    pt-BR: Uma esquiva que supera o total evita o ataque
  - en: Ana strikes with a bonus of 5. Bruno, who has Reflexes 4, spends Readiness to Dodge.
    pt-BR: Ana golpeia com bônus 5. Bruno, que tem Reflexos 4, gasta Preparo para Esquivar.
  - en: A Counter-Attack answers a 1, cannot be dodged, and leaves the fumble to land
    pt-BR: O contra-ataque responde a um 1, não admite esquiva e não evita o golpe
  - en: >-
      Ana strikes with a bonus of 5, and fumbles. Bruno has Armor 1, and answers with a mace of damage
      2. Ana has no Armor.
    pt-BR: >-
      Ana golpeia com bônus 5 e vacila. Bruno tem Armadura 1 e revida com uma maça de dano 2. Ana não
      tem Armadura.
  - en: A 1 adds 12 to the next damage only, ahead of armor
    pt-BR: Um 1 soma 12 só ao próximo dano, antes da Armadura
  - en: Ana has Armor 5 and 30 hit points. She Prepares, badly, and Bruno punches her with no bonus.
    pt-BR: Ana tem Armadura 5 e 30 Pontos de Vida. Ela se prepara mal, e Bruno lhe dá um soco sem bônus.
