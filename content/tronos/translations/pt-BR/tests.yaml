translations:
  - {en: Abilities and tests, pt-BR: Atributos e testes}
  - en: >
      Every die has six sides. Your ability gives you test dice (D), and your specialty bonus dice (B).
      Roll them all together, and add up the highest, as many as you have test dice. So Fighting 4 with
      Axes 2 is 4D+2B: roll six dice and keep the best four. +1D is one more test die, both rolled and
      kept. −1D is a penalty die: you roll as many dice as before, and keep one fewer. +1B and −1B add
      and remove a bonus die, and +1R1 lets you roll one die that shows 1 again.
    pt-BR: >
      Todos os dados têm seis faces. O atributo dá os dados de teste (D), e a especialidade, os dados
      bônus (B). Role todos juntos e some os maiores, tantos quantos forem os dados de teste: são os
      Dados Válidos. Assim, Luta 4 com Machados 2 dá 4D+2B: role seis dados e fique com os quatro
      melhores.

      +1D é um dado de teste a mais, que você rola e soma. −1D é um dado de penalidade: você rola a
      mesma quantidade e soma um dado a menos. +1B e −1B põem e tiram um dado bônus, e +1R1 permite
      rolar de novo um dado que deu 1.
  - {en: Agility, pt-BR: Agilidade, also: [Agi]}
  - {en: Animal Handling, pt-BR: Lidar com Animais, also: [LcA, Lidar c/ Animais]}
  - {en: Athletics, pt-BR: Atletismo, also: [Atl]}
  - {en: Awareness, pt-BR: Percepção}
  - {en: Endurance, pt-BR: Vigor, also: [Vig]}
  - {en: Fighting, pt-BR: Luta}
  - {en: Healing, pt-BR: Cura}
  - {en: Marksmanship, pt-BR: Pontaria}
  - {en: Stealth, pt-BR: Furtividade}
  - {en: Thievery, pt-BR: Ladinagem}
  - {en: Warfare, pt-BR: Guerra}
  - {en: Will, pt-BR: Vontade}
  - {en: Acrobatics, pt-BR: Acrobacia}
  - {en: Balance, pt-BR: Equilíbrio}
  - {en: Climb, pt-BR: Escalar}
  - {en: Contortions, pt-BR: Contorcionismo}
  - {en: Coordinate, pt-BR: Coordenar}
  - {en: Courage, pt-BR: Coragem}
  - {en: Dedication, pt-BR: Dedicação}
  - {en: Jump, pt-BR: Salto, also: [Saltar]}
  - {en: Notice, pt-BR: Notar}
  - {en: Quickness, pt-BR: Rapidez}
  - {en: Sleight of Hand, pt-BR: Prestidigitação}
  - {en: Sneak, pt-BR: Esgueirar}
  - {en: Stamina, pt-BR: Vitalidade}
  - {en: Strength, pt-BR: Força}
  - {en: Treat Injury, pt-BR: Tratar Ferimento, also: [Tratar Ferimentos]}
  - {en: Axes, pt-BR: Machados, also: [Machado]}
  - {en: Bludgeons, pt-BR: Armas de Contusão, also: [Contusão]}
  - {en: Bows, pt-BR: Arcos, also: [Arco]}
  - {en: Brawling, pt-BR: Briga}
  - {en: Crossbows, pt-BR: Bestas, also: [Besta]}
  - {en: Fencing, pt-BR: Esgrima}
  - {en: Long Blades, pt-BR: Lâminas Longas, also: [Lâmina Longa]}
  - {en: Polearms, pt-BR: Armas de Haste}
  - {en: Shields, pt-BR: Escudos, also: [Escudo]}
  - {en: Short Blades, pt-BR: Lâminas Curtas, also: [Lâmina Curta]}
  - {en: Spears, pt-BR: Lanças, also: [Lança]}
  - {en: Thrown, pt-BR: Arremesso}
  - {en: Cap on degrees, pt-BR: Limite de Graus de Sucesso}
  - {en: critical miss, pt-BR: margem de Falha Crítica}
  - {en: Test, pt-BR: Teste}
  - {en: difficulty, pt-BR: dificuldade}
  - {en: extra dice, pt-BR: dados extras}
  - en: "{n}D"
    pt-BR: "{n}D"
  - {en: bonus dice, pt-BR: dados bônus}
  - en: "{n}B"
    pt-BR: "{n}B"
  - {en: penalty dice, pt-BR: dados de penalidade}
  - en: −{n}D
    pt-BR: −{n}D
  - {en: re-rolls, pt-BR: novas rolagens}
  - en: "{n}R1"
    pt-BR: "{n}R1"
  - {en: flat modifier, pt-BR: modificador fixo}
  - {en: bonus dice past the cap, pt-BR: dados bônus além do limite}
  - {en: test dice, pt-BR: dados de teste}
  - {en: net bonus dice, pt-BR: saldo de dados bônus}
  - {en: kept dice, pt-BR: Dados Válidos}
  - {en: dice, pt-BR: dados}
  - en: >
      Roll the test dice and bonus dice together. For each +1R1, roll one die that shows 1 again. Then
      keep the highest.
    pt-BR: >
      Role juntos os dados de teste e os dados bônus. Para cada +1R1, role de novo um dado que deu 1.
      Depois fique com os maiores.
  - {en: result, pt-BR: resultado}
  - en: With its modifiers, that is {total}.
    pt-BR: Com os modificadores, dá {total}.
  - en: "{total} against {difficulty}: a failure."
    pt-BR: "{total} contra {difficulty}: falha."
  - en: "{total} against {difficulty}: a success of degree {degrees}."
    pt-BR: "{total} contra {difficulty}: sucesso de grau {degrees}."
  - en: >
      There are never more bonus dice than test dice, except from a Fast weapon in a Double Attack. Each
      bonus die below none is a penalty die.
    pt-BR: >
      Nunca há mais dados bônus que dados de teste, exceto com uma arma Veloz em um Ataque Duplo. Cada
      dado bônus abaixo de zero é um dado de penalidade.
  - en: Missing by {critical_miss} or more is a critical failure.
    pt-BR: Falhar por {critical_miss} ou mais é uma Falha Crítica.
  - en: Each +1R1 rolls one die that shows 1 again, once, before any dice are kept.
    pt-BR: Cada +1R1 rola de novo, uma só vez, um dado que deu 1, antes da escolha dos Dados Válidos.
  - {en: margin, pt-BR: margem}
  - {en: degrees, pt-BR: Graus de Sucesso, also: [Grau de Sucesso, graus, gs]}
  - {en: total, pt-BR: total}
  - en: >
      A result below the difficulty has no degrees. One that meets it has one degree, and one more for
      every full {margin} points over it.
    pt-BR: >
      Um resultado abaixo da dificuldade não tem graus. Um que a iguala tem um grau, e mais um a cada
      {margin} pontos completos acima dela.
  - en: Meeting the difficulty is one degree, and every {margin} over it is one more, with no cap.
    pt-BR: Igualar a dificuldade dá um grau, e cada {margin} acima dela dão mais um, sem limite.
  - {en: load, pt-BR: peso}
  - {en: passive result, pt-BR: Passivo}
  - en: What others must reach against you when you do not roll.
    pt-BR: O que os outros precisam alcançar contra você quando você não rola.
  - en: >
      Take {per_rank} × your rank in the ability, and add your rank in the specialty. Take off 1 for
      each injury, {per_wound} for each wound, and your load penalty if the ability has one. It is never
      below 0.
    pt-BR: >
      Calcule {per_rank} × sua graduação no atributo e some a graduação na especialidade. Subtraia 1 por
      Ferimento, {per_wound} por Lesão e, se o atributo tiver, a penalidade de peso. O Passivo nunca é
      menor que 0.
  - {en: FFF, pt-BR: FFF}
  - {en: load penalty, pt-BR: penalidade de peso}
  - en: Armor penalty comes off Agility tests and passives, and off combat defense.
    pt-BR: A Penalidade da Armadura sai dos testes e Passivos de Agilidade, e da Defesa de Combate.
  - {en: Capped Degrees, pt-BR: Graus Limitados}
  - {en: Difficulties, pt-BR: Dificuldades}
  - en: Where a rule names a difficulty, this is the result to reach.
    pt-BR: Quando uma regra cita uma dificuldade pelo nome, este é o resultado a alcançar.
  - {en: automatic, pt-BR: Automático}
  - {en: easy, pt-BR: Fácil}
  - {en: routine, pt-BR: Rotineiro}
  - {en: challenging, pt-BR: Desafiador}
  - {en: formidable, pt-BR: Formidável}
  - {en: hard, pt-BR: Difícil}
  - {en: very hard, pt-BR: Muito Difícil}
  - {en: heroic, pt-BR: Heroico}
  - en: The named difficulties are those of the Chronicle System.
    pt-BR: Os nomes das dificuldades são os do Chronicle System.
  - {en: Run, pt-BR: Correr, in: stats.running}
  - {en: Ride, pt-BR: Cavalgar, in: stats.riding}
  - {en: Fly, pt-BR: Voar, in: stats.flying}
  - {en: Swim, pt-BR: Nadar, in: stats.swimming}
  - {en: A test while hurt, pt-BR: Um teste com Lesão e Ferimento}
  - en: >
      Ana tests Athletics 4 with Climb 2 against a Challenging (9) wall. She rolls six dice, but her
      wound lets her keep only three, and her injury takes 1 off their sum.
    pt-BR: >
      Ana testa Atletismo 4 com Escalar 2 para subir um muro, um teste Desafiador (9). Ela rola seis
      dados, mas a Lesão só a deixa ficar com três, e o Ferimento tira 1 da soma.
  - en: Grace and speed.
    pt-BR: Graça e ligeireza.
  - en: A way with beasts.
    pt-BR: Jeito com os bichos.
  - en: Muscle, and the use of it.
    pt-BR: Músculos, e saber usá-los.
  - en: Sharp senses.
    pt-BR: Sentidos aguçados.
  - en: How much you can take.
    pt-BR: O quanto você aguenta.
  - en: Skill in close combat.
    pt-BR: Perícia no corpo a corpo.
  - en: The care of the hurt.
    pt-BR: O cuidado com os feridos.
  - en: Skill in shooting and throwing.
    pt-BR: Perícia no tiro e no arremesso.
  - en: Going unnoticed.
    pt-BR: Passar despercebido.
  - en: Quick hands and low tricks.
    pt-BR: Mãos leves e truques sujos.
  - en: Command in battle.
    pt-BR: Comando em batalha.
  - en: Nerve.
    pt-BR: Sangue-frio.
  - en: 0 is no cap. The Chronicle System uses 4.
    pt-BR: Com 0, não há limite. O Chronicle System usa 4.
  - {en: extra, pt-BR: extras}
  - en: test {ability}[ ({specialty})][ against {difficulty}]
    pt-BR: teste {ability}[ ({specialty})][ contra {difficulty}]
  - {en: bonus dice rolled, pt-BR: dados bônus rolados}
  - en: >
      You will keep as many dice as you have test dice, less one for each −1D. If your bonus dice came
      to less than 0, each one short is a −1D too.
    pt-BR: >
      Seus Dados Válidos serão tantos quantos os dados de teste, menos um para cada −1D. Se os dados
      bônus ficaram abaixo de 0, cada um que falta também é um −1D.
  - {en: a critical failure, pt-BR: uma Falha Crítica}
  - en: >
      Penalty dice do not shrink the number rolled. With no die to keep, none is rolled, and only the
      flat modifiers count. A result may be below 0.
    pt-BR: >
      Dados de penalidade não diminuem a quantidade rolada. Sem nenhum Dado Válido, nada se rola, e só
      contam os modificadores fixos. O resultado pode ficar abaixo de 0.
  - en: The ranks are those of the Chronicle System. Any specialty may be paired with any ability.
    pt-BR: >
      As graduações são as do Chronicle System. Qualquer especialidade pode acompanhar qualquer
      atributo.
  - en: the degrees of {total} against {difficulty}
    pt-BR: os graus que {total} obtém contra {difficulty}
  - en: "{self:possessive} passive {ability} ({specialty})"
    pt-BR: o Passivo que {self} tem em {ability} ({specialty})
  - en: Fatigue and frustration weigh on tests only.
    pt-BR: Fadiga e Frustração só pesam nos testes.
  - en: FFF weighs on every test, initiative included.
    pt-BR: O FFF pesa em todos os testes, inclusive no de Iniciativa.
  - {en: succeeds, pt-BR: tem sucesso}
  - {en: the test succeeds, pt-BR: o teste tem sucesso}
  - {en: the test fails, pt-BR: o teste falha}
  - en: How well a test has succeeded.
    pt-BR: A medida do sucesso de um teste.
