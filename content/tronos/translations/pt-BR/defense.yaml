translations:
  - {en: Defense, pt-BR: Defesa}
  - en: >
      Combat defense keeps a blow from landing, and armor value takes from one that does. Work out both
      before the fight, and again when you are hurt or tired. A shield or a parrying weapon is in
      neither: its Defensive is added when you are attacked.
    pt-BR: >
      A Defesa de Combate (DC) impede que o golpe acerte, e o Valor de Armadura (VA) reduz o que acerta.
      Calcule os dois antes do combate, e de novo quando se ferir ou se cansar. Escudos e armas de
      aparar não entram em nenhum deles: o Defensivo é somado quando você é atacado.
  - {en: cover, pt-BR: cobertura, also: [obstáculo]}
  - en: The obstacle that you are behind.
    pt-BR: O obstáculo atrás do qual você está.
  - {en: armor shattered away, pt-BR: armadura estilhaçada}
  - {en: wounds from strangling, pt-BR: Lesões de estrangulamento}
  - {en: Obstacles, pt-BR: Obstáculos}
  - en: >
      A minor obstacle is smaller than you and a medium one larger, both within your own size. A major
      one is of a greater size, though you can still be seen.
    pt-BR: >
      Um obstáculo menor é menor que você, e um médio é maior, ambos dentro do seu porte. Um obstáculo
      maior é de porte acima do seu, embora ainda deixe você à vista.
  - en: +{n}B
    pt-BR: +{n}B
  - {en: none, pt-BR: nenhum}
  - {en: minor, pt-BR: menor, also: [Obstáculo Menor]}
  - {en: medium, pt-BR: médio, also: [Obstáculo Médio]}
  - {en: major, pt-BR: maior, also: [Obstáculo Maior]}
  - {en: combat defense, pt-BR: Defesa de Combate, also: [DC]}
  - {en: per wound, pt-BR: por Lesão}
  - {en: strain per point, pt-BR: FFF por ponto}
  - {en: bulk per point, pt-BR: Volume por ponto}
  - en: >
      Combat defense, MOV and flight take only the penalties that their own rules name. An ability that
      is given up leaves the sum once, however many rules take it away.
    pt-BR: >
      Defesa de Combate, MOV e VOO só sofrem as penalidades que as próprias regras citam. Um atributo de
      que se abre mão sai da soma uma só vez, não importa quantas regras o tirem.
  - {en: armor value, pt-BR: Valor de Armadura, also: [VA]}
  - {en: off balance, pt-BR: desequilibrado}
  - en: An ability given up for a maneuver is back at the start of your next turn.
    pt-BR: O atributo de que você abre mão por uma manobra volta no início do seu próximo turno.
  - {en: blinkered, pt-BR: desatento}
  - {en: guarding, pt-BR: de guarda alta}
  - {en: deflecting, pt-BR: defletindo}
  - {en: large shield, pt-BR: escudo grande}
  - en: >
      Against shots and throws, each shield that you hold, and are free and strong enough to move, is a
      minor obstacle, or a medium one if it has Defensive {large_shield} or more.
    pt-BR: >
      Contra tiros e arremessos, cada escudo que você empunha, e tem liberdade e força para mover, é um
      obstáculo menor, ou médio se tiver Defensivo {large_shield} ou mais.
  - en: >
      A shield is a minor obstacle, or a medium one from Defensive {large_shield}. It adds to other
      obstacles.
    pt-BR: >
      Um escudo é um obstáculo menor, ou médio a partir de Defensivo {large_shield}. Ele se soma a
      outros obstáculos.
  - {en: evading, pt-BR: em evasão}
  - {en: catching breath, pt-BR: recuperando o fôlego}
  - {en: health regained, pt-BR: Saúde recuperada}
  - {en: Raise Guard, pt-BR: Levantar a Guarda}
  - en: Plant your feet and take the blows on your weapon.
    pt-BR: Firme os pés e receba os golpes na arma.
  - {en: Deflect, pt-BR: Deflexão}
  - en: Bring your weapons back on guard, and your shield up against missiles.
    pt-BR: Traga as armas de volta à guarda e erga o escudo contra os projéteis.
  - {en: Block, pt-BR: Bloqueio}
  - en: Snatch your weapons back on guard as the blow comes.
    pt-BR: Puxe as armas de volta à guarda no instante do golpe.
  - en: Block is declared before the attack is rolled.
    pt-BR: O Bloqueio é declarado antes da rolagem do ataque.
  - {en: Evasive Maneuvers, pt-BR: Manobras Evasivas}
  - {en: first metres, pt-BR: primeiros metros}
  - {en: last metres, pt-BR: últimos metros}
  - en: Zigzag as you run or fly.
    pt-BR: Corra ou voe em ziguezague.
  - en: you are not in the middle of a run or a flight
    pt-BR: você não está no meio de uma corrida ou de um voo
  - {en: zigzag, pt-BR: ziguezague}
  - {en: Catch Breath, pt-BR: Recuperar o Fôlego}
  - {en: per degree, pt-BR: por grau}
  - {en: lying dice, pt-BR: dados deitado}
  - {en: seated dice, pt-BR: dados sentado}
  - {en: thin air dice, pt-BR: dados em ar rarefeito}
  - {en: you took fatigue this round, pt-BR: você aceitou Fadiga nesta rodada}
  - en: Is {actor} sitting down?
    pt-BR: "{actor} se senta?"
  - {en: breath, pt-BR: fôlego}
  - en: Being prone counts as lying down.
    pt-BR: Estar derrubado conta como estar deitado.
  - en: whether the air is thin or hot
    pt-BR: se o ar está rarefeito ou quente
    also: [ar rarefeito ou quente]
  - {en: worn armor, pt-BR: armadura vestida}
  - en: the armor of every unbroken piece that you wear
    pt-BR: a armadura de todas as peças não quebradas que você veste
  - {en: on guard, pt-BR: está em guarda}
  - en: In a grapple, nothing that you hold is on guard, whichever limb is caught.
    pt-BR: Em um agarrão, nada do que você empunha fica em guarda, seja qual for o membro preso.
  - {en: Getting Out of the Way, pt-BR: Sair do Caminho}
  - en: "{result} replaces your guard against {blow}"
    pt-BR: "{result} substitui a sua guarda contra {blow}"
  - {en: A Narrow Escape, pt-BR: Por um Triz}
  - {en: pay for a narrow escape, pt-BR: pague por ter escapado por um triz}
  - {en: whether you pay with fatigue, pt-BR: se você paga com Fadiga}
  - en: >
      X counts the turns in a row that you have spent on it. If you take fatigue in the round in which
      you caught your breath, it is undone: you lose the health regained, down to 1 at worst, your
      wounds from strangling come back, and the count starts again.
    pt-BR: >
      X conta os turnos seguidos que você passou assim. Se aceitar Fadiga na rodada em que recuperou o
      fôlego, tudo se desfaz: você perde a Saúde recuperada, ficando com pelo menos 1, as Lesões de
      estrangulamento voltam e a contagem recomeça.
  - en: >
      A run or flight fills your round, so an attack in someone else's turn comes in the middle of it,
      and the result serves until your next turn. Only the attack that you answer has a price.
    pt-BR: >
      Uma corrida ou um voo ocupa a sua rodada inteira. Assim, um ataque no turno de outro combatente
      pega você no meio do caminho, e o resultado vale até o seu próximo turno. Só o ataque a que você
      reage tem um preço.
  - en: Pause, and get your wind back.
    pt-BR: Pare um pouco e tome ar.
  - {en: whether you are seated, pt-BR: se você está sentado}
  - {en: throat, pt-BR: garganta}
  - en: Fatigue later in the round takes the health back, but never your last point.
    pt-BR: Uma Fadiga mais adiante na rodada toma a Saúde de volta, mas nunca o seu último ponto.
  - {en: defense, pt-BR: defesa, in: tables.obstacles}
  - {en: do as in Deflect, pt-BR: faça como em Deflexão}
  - en: What an attack must reach to hit you.
    pt-BR: O que um ataque precisa atingir para acertar você.
  - en: What comes off the damage of each blow.
    pt-BR: O que é descontado do dano de cada golpe.
  - en: >
      Take a fatigue, if you can and you wish to. Otherwise you fall prone, and take an injury or a
      wound.
    pt-BR: >
      Aceite uma Fadiga, se puder e quiser. Caso contrário, você fica derrubado e sofre um Ferimento ou
      uma Lesão.
