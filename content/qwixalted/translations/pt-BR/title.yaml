translations:
  - {en: Chances of a Roll, pt-BR: Chances de uma Rolagem}
  - en: The chance that a pool gives at least so many successes.
    pt-BR: A chance de uma parada dar pelo menos este número de sucessos.
  - {en: Dice, pt-BR: Dados}
  - {en: Ana, pt-BR: Ana}
  - {en: maul, pt-BR: marreta}
  - {en: Bruno, pt-BR: Bruno}
  - en: An attack counts every part of the pool, and each success is a wound
    pt-BR: O ataque conta cada parte da parada, e cada sucesso é um Ferimento
  - en: >-
      Ana has Melee 5 and a maul of damage 2. The narrator awards 3 bonus dice and names 2
      complications. Bruno has Physical Defense 2 and Damage Reduction 1, which leaves her 5 dice.
    pt-BR: >-
      Ana tem Corpo a Corpo 5 e uma marreta de dano 2. O Mestre concede 3 Dados Bônus e aponta 2
      Complicações. Bruno tem VDF 2 e Redução de Dano 1, o que a deixa com 5 dados.
  - en: A style's three dice of Resistance give 2 Damage Reduction against one attack
    pt-BR: Três dados de Resistência de um estilo dão 2 de Redução de Dano contra um ataque
  - en: >-
      Ana attacks with Melee 8. Bruno has Physical Defense 2 and Damage Reduction 1, and his style
      gives 3 bonus dice to a stunt of Resistance. They raise his Damage Reduction to 3, which leaves
      her 3 dice.
    pt-BR: >-
      Ana ataca com Corpo a Corpo 8. Bruno tem VDF 2 e Redução de Dano 1, e o estilo dele dá 3 Dados
      Bônus a uma Façanha de Resistência. A Redução de Dano sobe para 3, o que deixa Ana com 3 dados.
  - {en: Qwixalted, pt-BR: Qwixalted}
  - {en: step|steps, pt-BR: passo|passos}
  - en: >-
      Light, fast fights with one pool of six-sided dice. Defenses take dice out of the attacker's
      pool, and each success that is left is a wound. In your turn you take one action and one move.
      Distances are in range bands.
    pt-BR: >-
      Combates leves e rápidos com uma parada de dados de seis faces. As defesas tiram dados da parada
      do atacante, e cada sucesso que resta é um Ferimento. No seu turno, você tem uma ação e um
      movimento. As distâncias são medidas em faixas de alcance.
  - en: >-
      The rules are those of the chapter "Combate" in a Portuguese text of Qwixalted, which names no
      author or translator. Its rule names and figures are kept. The chapter leaves out the game's
      basic roll and its health track, so rulings supply them. The English text and its Portuguese
      translation are model-written, and the weapons, characters and tactics are samples made for this
      pack.
    pt-BR: >-
      As regras são as do capítulo "Combate" de um texto de Qwixalted em português, que não identifica
      autor nem tradutor. Os nomes e os números das regras foram mantidos. O capítulo não traz a
      rolagem básica do jogo nem os níveis de vitalidade, supridos aqui por interpretações. O texto em
      inglês e sua tradução para o português foram escritos por um modelo de linguagem, e as armas, os
      personagens e as táticas são exemplos criados para este pacote.
  - en: A 4 or a 5 is one success, and a 6 is two
    pt-BR: Um 4 ou um 5 é um sucesso, e um 6 vale dois
  - en: Ana has Athletics 6, and nothing helps or hinders her.
    pt-BR: Ana tem Atletismo 6, e nada a ajuda nem atrapalha.
  - {en: Caio, pt-BR: Caio}
  - {en: Dora, pt-BR: Dora}
  - en: Successes given up are dice on an ally's next roll only
    pt-BR: Sucessos cedidos viram dados só na próxima rolagem do aliado
  - en: Ana has Melee 3, and her ally Dora has Melee 2. Their enemy, Bruno, has no defenses.
    pt-BR: >-
      Ana tem Corpo a Corpo 3, e sua aliada Dora tem Corpo a Corpo 2. O inimigo delas, Bruno, não tem
      defesas.
