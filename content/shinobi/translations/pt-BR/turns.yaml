translations:
  - {en: Rounds and actions, pt-BR: Rodadas e ações}
  - en: Each round gives you a standard action, a move action and a partial action.
    pt-BR: A cada rodada, você tem uma ação padrão, uma ação de movimento e uma ação parcial.
  - {en: maneuver types, pt-BR: tipos de manobra}
  - {en: attack, pt-BR: ataque}
  - {en: defense, pt-BR: defesa}
  - {en: movement, pt-BR: movimento}
  - {en: handling, pt-BR: manuseio}
  - {en: Readiness, pt-BR: Prontidão}
  - {en: initiative, pt-BR: iniciativa}
  - {en: standard action, pt-BR: ação padrão}
  - {en: move action, pt-BR: ação de movimento}
  - {en: partial action, pt-BR: ação parcial}
  - {en: turn order, pt-BR: ordem dos turnos}
  - {en: Initiative, pt-BR: Iniciativa}
  - {en: die, pt-BR: dado}
  - en: Initiative is one die plus Agility and Readiness, rolled once. Ties are settled by lot.
    pt-BR: >
      A iniciativa é um dado mais Agilidade e Prontidão, rolado uma só vez. Os empates são sorteados.
  - {en: Breaking a Tie, pt-BR: Desempate}
  - {en: lot, pt-BR: sorteio}
  - {en: metres, pt-BR: metros}
  - {en: Move, pt-BR: Mover, also: [mover-se]}
  - en: Close in, or get away.
    pt-BR: Aproxime-se ou afaste-se.
  - {en: Never being caught napping., pt-BR: Nunca ser pego desprevenido.}
  - en: >
      All three actions are renewed as the round starts. One that you spend before your turn is
      missing from it, and one that you leave unspent can still pay for a defense.
    pt-BR: >
      As três ações se renovam no início da rodada. A que você gasta antes do seu turno faz falta
      nele, e a que sobra ainda pode pagar uma defesa.
  - {en: Rolling Initiative, pt-BR: Rolagem de Iniciativa}
  - {en: roll Initiative, pt-BR: role a Iniciativa}
  - en: The source page gives no speed, so everyone has the same.
    pt-BR: A página original não dá o deslocamento, por isso todos têm o mesmo.
