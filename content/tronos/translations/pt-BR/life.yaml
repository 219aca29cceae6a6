translations:
  - {en: Damage and the life bars, pt-BR: Dano e Barras de Vida}
  - {en: kinds of harm, pt-BR: tipos de dano}
  - {en: cut, pt-BR: corte, also: [cortante]}
  - {en: pierce, pt-BR: perfuração, also: [perfurante]}
  - {en: impact, pt-BR: impacto, also: [contusão, contundente]}
  - {en: burn, pt-BR: queimadura}
  - {en: poison, pt-BR: veneno}
  - {en: Tough, pt-BR: Durão}
  - en: The source gives Tough only as +14 health. That is read as twice an Endurance of 7.
    pt-BR: O original só diz de Durão que dá +14 de Saúde. Isso foi lido como o dobro de um Vigor 7.
  - {en: flaws, pt-BR: Defeitos, also: [Defeito]}
  - en: Lasting flaws, each of the narrator's choosing.
    pt-BR: Sequelas permanentes, cada uma escolhida pelo narrador.
  - {en: hours unconscious, pt-BR: horas inconsciente}
  - en: How long after the fight you wake.
    pt-BR: Quanto tempo depois do combate você acorda.
  - {en: Health for Tough, pt-BR: Saúde por Durão}
  - {en: health, pt-BR: Saúde}
  - {en: per rank, pt-BR: por graduação}
  - {en: injuries, pt-BR: Ferimentos, also: [Ferimento]}
  - {en: absorbs, pt-BR: absorve}
  - {en: wounds, pt-BR: Lesões, also: [Lesão]}
  - {en: Life Bars, pt-BR: Barras de Vida}
  - en: The damage that each bar can take, short of death.
    pt-BR: Quanto dano cada barra absorve sem que você morra.
  - {en: out of the fight, pt-BR: fora de combate}
  - {en: mortally wounded, pt-BR: mortalmente ferido}
  - {en: whole life bar, pt-BR: barra de vida inteira, also: [Barrinha de Vida]}
  - en: The most damage that you can survive when you are unhurt.
    pt-BR: O maior dano a que você sobrevive quando está ileso.
  - {en: health from Tough, pt-BR: Saúde extra de Durão}
  - {en: damage that can still be survived, pt-BR: dano ainda suportável}
  - {en: Damage, pt-BR: Dano}
  - {en: damage per degree, pt-BR: dano por grau}
  - en: "Damage to {actor}: {per_degree} × {degrees} + {bonus} − {armor} armor = {amount}."
    pt-BR: "Dano em {actor}: {per_degree} × {degrees} + {bonus} − {armor} de armadura = {amount}."
  - {en: taken, pt-BR: absorção}
  - {en: Taking Damage, pt-BR: Absorver Dano, also: [Redução]}
  - {en: usable health, pt-BR: Saúde utilizável}
  - {en: wounds left, pt-BR: Lesões restantes}
  - {en: injuries left, pt-BR: Ferimentos restantes}
  - {en: past injuries, pt-BR: dano além dos Ferimentos}
  - {en: wounds to stand, pt-BR: Lesões para ficar de pé}
  - {en: wounds taken, pt-BR: Lesões aceitas}
  - en: How many wounds, against {amount} damage?
    pt-BR: Quantas Lesões, contra {amount} de dano?
  - {en: damage left after wounds, pt-BR: dano que sobra das Lesões}
  - {en: injuries taken, pt-BR: Ferimentos aceitos}
  - en: How many injuries, against {past_wounds} damage?
    pt-BR: Quantos Ferimentos, contra {past_wounds} de dano?
  - {en: An Injury or a Wound, pt-BR: Um Ferimento ou uma Lesão}
  - en: A wound, instead of an injury?
    pt-BR: Uma Lesão, em vez de um Ferimento?
  - {en: in hand, pt-BR: disponíveis}
  - {en: the lost action, pt-BR: ação perdida}
  - en: Which action does the stun cost?
    pt-BR: Qual ação se perde com o atordoamento?
  - {en: Losing Blood, pt-BR: Perda de Sangue}
  - {en: Defeat and Death, pt-BR: Derrota e Morte}
  - {en: Starting the Fight Down, pt-BR: Começar o Combate Caído}
  - {en: health lost, pt-BR: Saúde perdida}
  - {en: Stun, pt-BR: Atordoar}
  - en: >
      Health is halved once for each wound, after the damage has been taken. The loss is rounded up, so
      a stun takes your last point.
    pt-BR: >
      A Saúde cai pela metade uma vez por Lesão, depois de absorvido o dano. A perda é arredondada para
      cima, de modo que o atordoamento leva até o último ponto.
  - {en: bulk factor, pt-BR: multiplicador de Volume}
  - {en: least bulk, pt-BR: Volume mínimo}
  - {en: Impale, pt-BR: Empalar}
  - {en: behind, pt-BR: quem está atrás}
  - {en: run through, pt-BR: trespassado}
  - en: Who, right behind {bearer}, is struck too?
    pt-BR: Quem, logo atrás de {bearer}, também é atingido?
  - en: >
      When you take a wound against a weapon's piercing damage, you are impaled. The level is
      {bulk_factor} × the weapon's bulk, and at least {least_bulk}. The weapon is stuck, unless it is an
      arrow or a bolt. The narrator may have it also strike someone who is touching you, for the damage
      that got past your armor, less their own armor.
    pt-BR: >
      Quando aceitar uma Lesão contra o dano perfurante de uma arma, você fica empalado. O nível é
      {bulk_factor} × o Volume da arma, e no mínimo {least_bulk}. A arma fica presa, a menos que seja
      flecha ou virote. O narrador pode decidir que ela atinge também alguém encostado em você, com o
      dano que passou da sua armadura, menos a armadura dessa pessoa.
  - {en: Vorpal, pt-BR: Vorpal}
  - en: The list of flaws is outside these rules, so the sheet counts them and the narrator names them.
    pt-BR: "A lista de Defeitos fica fora destas regras: a ficha os conta, e o narrador diz quais são."
  - {en: longest bleeding, pt-BR: sangramento mais longo}
  - {en: After the Fight, pt-BR: Depois do Combate}
  - {en: turns of bleeding, pt-BR: turnos de sangramento}
  - en: How many more turns of bleeding pass before help reaches {bearer}?
    pt-BR: Por quantos turnos {bearer} ainda sangra até chegar socorro?
  - en: >
      If you are bleeding, the narrator says how many turns pass before help reaches you: usually none,
      and at most {longest_bleeding}. You bleed once for each. If you live, your shattered armor is made
      good. With any health left, you regain all of it, and lose your wounds from strangling. With none,
      you wake after {dice}d6 hours.
    pt-BR: >
      Se você está sangrando, o narrador diz quantos turnos passam até chegar socorro: em geral nenhum,
      e no máximo {longest_bleeding}. Você sangra uma vez por turno.

      Se sobreviver, sua armadura estilhaçada é consertada. Com alguma Saúde, você a recupera por
      inteiro e perde as Lesões de estrangulamento. Sem nenhuma, acorda depois de {dice}d6 horas.
  - {en: defeated, pt-BR: derrotado}
  - en: Unconscious, and out of the fight.
    pt-BR: Inconsciente, e fora de combate.
  - {en: dead, pt-BR: morto}
  - {en: gone from the field, pt-BR: fora do campo}
  - en: Fled or surrendered, and so out of the fight.
    pt-BR: Fugiu ou se rendeu, e por isso está fora de combate.
  - {en: stunned, pt-BR: atordoado}
  - {en: bleeding, pt-BR: sangrando, also: [sangramento]}
  - en: The bleeding of all your wounds is taken as one amount, and armor does not stop it.
    pt-BR: O sangramento de todas as suas Lesões é absorvido como um dano só, e a armadura não o detém.
  - {en: impaled, pt-BR: empalado}
  - {en: Sharing out a heavy blow, pt-BR: Repartir um golpe pesado}
  - en: >
      Bruno has Endurance 4 and 12 health, and a cut deals him 17 damage after armor. He takes one
      wound, which is worth 4, and two injuries, worth 3 each. The other 7 come off his health.
    pt-BR: >
      Bruno tem Vigor 4 e 12 de Saúde, e um corte lhe causa 17 de dano, já descontada a armadura. Ele
      aceita uma Lesão, que vale 4, e dois Ferimentos, que valem 3 cada. Os outros 7 saem da Saúde.
  - en: >
      Damage that gets past your armor must all be taken, on three bars, in whatever mix you choose.
      Health costs you nothing until it runs out. Injuries take more damage each, and weigh on every
      test. Wounds weigh more, do further harm by the kind of blow, and in the end kill you.
    pt-BR: >
      Todo dano que passa da armadura tem de ser absorvido, em três barras, na combinação que você
      quiser. Perder Saúde não custa nada até ela acabar. Cada Ferimento absorve mais dano, e pesa em
      todos os testes. As Lesões pesam ainda mais, trazem outros males conforme o tipo do golpe e acabam
      por matar.
  - {en: has bled in this round, pt-BR: com o sangramento desta rodada resolvido}
  - en: Your wind, and your will to go on.
    pt-BR: Seu fôlego, e sua vontade de continuar.
  - en: Hurts that nag, and cannot kill. They count in your FFF.
    pt-BR: Machucados que incomodam, mas não matam. Contam no seu FFF.
  - en: Grave hurts, which are long in mending.
    pt-BR: Feridas graves, que custam a sarar.
  - {en: each wound, pt-BR: cada Lesão}
  - en: The source prints 46 for Endurance 5 beside a bar that is 50 long. The bar is right.
    pt-BR: O original traz 46 para Vigor 5 ao lado de uma barra que mede 50. Vale a barra.
  - {en: wounds for, pt-BR: Lesões necessárias}
  - {en: injuries for, pt-BR: Ferimentos necessários}
  - en: "{actor} {actor:you=take|takes} {per_degree} as damage for each of {degrees}"
    pt-BR: "{actor} sofre {per_degree} de dano para cada um {degrees:de}"
  - {en: whether it can be taken as health, pt-BR: se ele pode ser absorvido com Saúde}
  - {en: whether it can be taken as injuries, pt-BR: se ele pode ser absorvido com Ferimentos}
  - en: "{actor} {actor:you=take|takes} {amount} as in Taking Damage"
    pt-BR: "{actor} sofre {amount}, conforme Absorver Dano"
  - {en: spare health, pt-BR: Saúde de sobra}
  - {en: you take wounds against damage, pt-BR: você aceita Lesões contra um dano}
  - en: >
      Share the damage out as you like, so long as all of it is taken. Each wound takes
      {life_bars[actor.endurance].per_wound} off it, and each injury {resources.injuries.absorbs}. What
      is left comes off your health, and cannot be more than you have.

      A rule may bar you from health or from injuries. If no mix can take it all, you die. Last, see
      Defeat and Death.
    pt-BR: >
      Reparta o dano como quiser, desde que absorva tudo. Cada Lesão desconta
      {life_bars[actor.endurance].per_wound} do dano, e cada Ferimento, {resources.injuries.absorbs}. O
      resto sai da Saúde, e não pode passar da que você tem.

      Uma regra pode vetar a Saúde ou os Ferimentos. Se nenhuma combinação absorver tudo, você morre.
      Por fim, veja Derrota e Morte.
  - en: Injuries and wounds may take more than the damage; the rest is lost.
    pt-BR: Ferimentos e Lesões podem absorver mais do que o dano; a sobra se perde.
  - {en: take wound, pt-BR: sofrer Lesão}
  - en: "{actor} {actor:you=take|takes} a wound"
    pt-BR: "{actor} sofre uma Lesão"
  - en: "{actor} {actor:you=take|takes} an injury or a wound"
    pt-BR: "{actor} sofre um Ferimento ou uma Lesão"
  - {en: whether you choose the wound, pt-BR: se você prefere a Lesão}
  - en: The victim picks. Such a wound takes no damage, so it does not stun, impale or bleed.
    pt-BR: >
      Quem escolhe é a vítima. Essa Lesão não absorve dano, então não atordoa, não empala nem sangra.
  - {en: lose an action, pt-BR: perder uma ação}
  - {en: lose an action or reaction of your choice, pt-BR: perca uma ação ou Reação à sua escolha}
  - {en: bleed, pt-BR: você sofre Perda de Sangue}
  - en: check whether {actor} {actor:you=are|is} defeated
    pt-BR: veja se {actor} sofre a derrota
  - {en: you are defeated, pt-BR: você é derrotado}
  - {en: come round, pt-BR: voltar a si}
  - en: your defeat and death follow your health and wounds
    pt-BR: sua derrota e sua morte acompanham a Saúde e as Lesões
  - {en: The Weight of Wounds, pt-BR: O Peso das Lesões}
  - en: A heavy blow leaves you winded and dazed.
    pt-BR: Uma pancada forte deixa você zonzo e sem ar.
  - en: The point goes through, and stays in.
    pt-BR: A ponta atravessa, e fica cravada.
  - en: The weapon weighs on its victim once, however many wounds it dealt.
    pt-BR: A arma pesa na vítima uma só vez, não importa quantas Lesões tenha causado.
  - en: Some wounds mark you for life.
    pt-BR: Algumas Lesões marcam para a vida toda.
  - en: Injuries, other wounds and fatigue stay. Mending them is outside these rules.
    pt-BR: Os Ferimentos, as outras Lesões e a Fadiga permanecem. A cura deles fica fora destas regras.
  - en: The stuns of several blows add up, but none carries past your next turn.
    pt-BR: Os atordoamentos de vários golpes se somam, mas nenhum passa do seu próximo turno.
  - en: A weapon is lodged in you.
    pt-BR: Há uma arma cravada em você.
  - en: You have more health than your Endurance gives.
    pt-BR: Você tem mais Saúde do que o seu Vigor daria.
  - en: Take one or the other, as you choose. With no room for another injury, it is a wound.
    pt-BR: Aceite um ou outra, à sua escolha. Se não cabe mais nenhum Ferimento, é uma Lesão.
