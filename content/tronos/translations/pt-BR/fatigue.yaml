translations:
  - {en: Fatigue, pt-BR: Fadiga}
  - en: You can push past your limits once in each of your rounds, and pay for it on every test.
    pt-BR: >
      Uma vez em cada rodada sua, você pode ir além dos seus limites, e paga por isso em todos os
      testes.
  - {en: ignoring half of your bulk, pt-BR: ignorar metade do Volume}
  - {en: ignoring your armor penalty, pt-BR: ignorar a Penalidade da Armadura}
  - {en: ignoring one wound, pt-BR: ignorar uma Lesão}
  - {en: ignoring all injuries, pt-BR: ignorar todos os Ferimentos}
  - {en: one more secondary action, pt-BR: mais uma Ação Secundária}
  - {en: one more reaction, pt-BR: mais uma Reação}
  - {en: tired this round, pt-BR: cansado nesta rodada}
  - {en: fatigue, pt-BR: Fadiga, also: [Fadigas]}
  - en: >
      Fatigue that a maneuver demands counts toward the one a round and toward the most that you can
      have. Fatigue is otherwise taken only by choice, never to make a maneuver legal.
    pt-BR: >
      A Fadiga que uma manobra exige conta para o limite de uma por rodada e para o seu máximo. Fora
      isso, só se aceita Fadiga por escolha, nunca para tornar uma manobra possível.
  - {en: frustration, pt-BR: Frustração, also: [Frustrações]}
  - en: The narrator hands out frustration, up to your rank in Will.
    pt-BR: É o narrador quem dá Frustração, até a sua graduação em Vontade.
  - {en: able to take fatigue, pt-BR: em condições de aceitar Fadiga}
  - {en: injuries that count, pt-BR: Ferimentos que contam}
  - en: "{injuries}"
    pt-BR: "{injuries}"
  - {en: wounds that count, pt-BR: Lesões que contam}
  - en: "{wounds}"
    pt-BR: "{wounds}"
  - {en: bulk that counts, pt-BR: Volume que conta}
  - en: "{carried_bulk}"
    pt-BR: "{carried_bulk}"
  - {en: armor penalty that counts, pt-BR: Penalidade da Armadura que conta}
  - {en: your armor penalty, pt-BR: sua Penalidade da Armadura}
  - {en: Take Fatigue, pt-BR: Aceitar Fadiga}
  - {en: Exert Yourself, pt-BR: Esforçar-se, also: [Esforço]}
  - en: Push through a burden, or find the strength to act once more.
    pt-BR: Supere um estorvo, ou ache forças para agir mais uma vez.
  - en: Exerting yourself takes no action, and does not count as your focus maneuver.
    pt-BR: Esforçar-se não gasta ação nem conta como sua manobra de Foco.
  - en: The extra action or reaction is still bound by the limit of one maneuver of a type.
    pt-BR: A ação ou Reação extra continua sujeita ao limite de uma manobra por tipo.
  - {en: Exert Yourself Out of Turn, pt-BR: Esforçar-se Fora do Turno}
  - en: an extra secondary action is for your own turn
    pt-BR: a Ação Secundária extra é só para o seu próprio turno
  - {en: ignoring bulk, pt-BR: ignorando Volume}
  - {en: ignoring a wound, pt-BR: ignorando uma Lesão}
  - {en: ignoring injuries, pt-BR: ignorando Ferimentos}
  - en: "{self} can take a fatigue"
    pt-BR: "{self} pode aceitar uma Fadiga"
  - en: "{actor} {actor:you=take|takes} a fatigue"
    pt-BR: "{actor} aceita uma Fadiga"
  - en: you already took fatigue this round, or can take no more fatigue
    pt-BR: você já aceitou Fadiga nesta rodada, ou não aguenta mais Fadiga
  - {en: row, pt-BR: linha}
  - {en: Uses of Fatigue, pt-BR: Usos da Fadiga}
  - {en: use, pt-BR: uso}
  - {en: ignoring armor, pt-BR: ignorando a armadura}
  - en: >
      What you ignore gives you no penalty. It still counts toward the most that you can take, and
      toward your death.
    pt-BR: >
      O que você ignora não dá penalidade, mas ainda conta para o máximo que você aguenta e para a sua
      morte.
  - en: Lost nerve, which weighs on every test.
    pt-BR: O ânimo perdido, que pesa em todos os testes.
  - en: Spent effort. It weighs on every test until you rest.
    pt-BR: Esforço gasto. Pesa em todos os testes até você descansar.
