translations:
  - {en: Turns and actions, pt-BR: Turnos e ações}
  - en: In your turn you have a simple action and a move action.
    pt-BR: No seu turno, você tem uma Ação Simples e uma Ação Movimento.
  - {en: Reflexes, pt-BR: Reflexos}
  - {en: How quick you are., pt-BR: A sua rapidez.}
  - {en: lot, pt-BR: sorteio}
  - {en: simple action, pt-BR: Ação Simples}
  - {en: move action, pt-BR: Ação Movimento, also: [ação de movimento]}
  - {en: turn order, pt-BR: ordem dos turnos}
  - en: The rules give no initiative, so the turn order is this pack's own.
    pt-BR: As regras não trazem iniciativa, por isso a ordem dos turnos é deste pacote.
  - {en: Drawing Lots, pt-BR: Sorteio}
  - {en: Either Action, pt-BR: Ação Qualquer}
  - en: >-
      When you {prepare}, {swap_item}, or reload a weapon that takes either action, you need not say
      which action you spend. The one that is left serves as a simple action or as a move action.
    pt-BR: >-
      Ao usar {prepare} ou {swap_item}, ou ao recarregar uma arma que aceita qualquer ação, você não
      precisa dizer qual gastou. A que sobra vale como Ação Simples ou como Ação Movimento.
  - en: Where the rules ask for one action of no named kind, either will do. Two means both.
    pt-BR: >-
      Quando as regras pedem uma ação sem dizer qual, serve qualquer uma. Quando pedem duas, gastam-se
      ambas.
  - {en: undecided, pt-BR: com ação em aberto}
  - en: "{bearer:possessive} first action could have been either"
    pt-BR: "{bearer} gastou só uma ação qualquer"
