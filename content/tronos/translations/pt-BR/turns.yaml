translations:
  - {en: Turns and actions, pt-BR: Turnos e ações}
  - en: >
      Your round starts with your turn and ends just before your next one, so everyone has a round of
      their own. In it you have a primary action, a secondary action and a reaction. You may take a
      second secondary action instead of the primary one.
    pt-BR: >
      Sua rodada vai do início do seu turno até o instante antes do próximo, de modo que cada um tem a
      própria rodada. Nela você tem uma Ação Primária, uma Ação Secundária e uma Reação. Você pode
      trocar a Primária por uma segunda Secundária.
  - {en: maneuver types, pt-BR: tipos de manobra, also: [Tipos de Ações]}
  - {en: attack, pt-BR: Ataque}
  - {en: defense, pt-BR: Defesa}
  - {en: movement, pt-BR: Deslocamento}
  - {en: focus, pt-BR: Foco}
  - {en: intrigue, pt-BR: Intriga}
  - {en: draw, pt-BR: Saque}
  - {en: maneuvers this round, pt-BR: manobras desta rodada}
  - {en: primary action, pt-BR: Ação Primária, also: [primária]}
  - {en: secondary action, pt-BR: Ação Secundária, also: [secundária]}
  - {en: reaction, pt-BR: Reação}
  - en: An answer to someone else's action, before or after it.
    pt-BR: Uma resposta à ação de outro combatente, antes ou depois dela.
  - en: >
      Your reaction, and the types that you have used, are renewed when your own turn starts. Everyone
      has a reaction before their first turn.
    pt-BR: >
      Sua Reação e os tipos que você já usou se renovam quando o seu turno começa. Todos têm uma Reação
      antes do primeiro turno.
  - {en: Action Economy, pt-BR: Limites de Ações}
  - en: your Intention, {bearer.intention}, allows no primary {type} maneuver
    pt-BR: sua Intenção, {bearer.intention}, não permite manobra de {type} como Ação Primária
  - en: >
      The limit of one maneuver of a type holds whichever actions pay for them, two secondary actions
      included. A maneuver that tells you to do another does not pay for it or count it.
    pt-BR: >
      O limite de uma manobra por tipo vale sejam quais forem as ações gastas, inclusive duas
      Secundárias. Quando uma manobra manda fazer outra, esta não é paga nem contada.
  - en: A maneuver that takes both actions needs an Intention that allows its type.
    pt-BR: Uma manobra que gasta as duas ações exige uma Intenção que permita o tipo dela.
  - {en: Pass the Turn, pt-BR: Passar o Turno}
  - {en: you have already spent an action, pt-BR: você já gastou uma ação}
  - en: >
      What happens as your turn ends, such as bleeding or adapting, happens when you pass, and not again
      after the held turn.
    pt-BR: >
      O que acontece no fim do seu turno, como sangrar ou se adaptar, acontece quando você passa, e não
      se repete após o turno retomado.
  - {en: Take the Held Turn, pt-BR: Retomar o Turno}
  - {en: you are not holding your turn, pt-BR: você não está aguardando a vez}
  - en: The held turn starts no new round for you, and your place in the order stays.
    pt-BR: O turno retomado não abre uma nova rodada para você, e seu lugar na ordem não muda.
  - {en: holding the turn, pt-BR: aguardando a vez}
  - {en: you have passed the turn, pt-BR: você passou o turno}
  - {en: poised, pt-BR: de prontidão}
  - en: You let a whole round go by, and are the readier for it.
    pt-BR: Você deixou passar uma rodada inteira, e está mais pronto por isso.
  - en: Take the +{dice}B for waiting on this test?
    pt-BR: Usar neste teste o +{dice}B da espera?
  - en: Your main effort.
    pt-BR: Seu esforço principal.
  - en: A lesser effort.
    pt-BR: Um esforço menor.
  - {en: limit for that type, pt-BR: limite para esse tipo}
  - en: "{self:possessive} limit for the type of {next}"
    pt-BR: "{self:you=o seu|o} limite para o tipo {next:de}"
  - {en: next maneuver, pt-BR: próxima manobra}
  - {en: has acted, pt-BR: já agiu}
  - en: "{self} has taken an action in this round"
    pt-BR: "{self} já gastou uma ação nesta rodada"
  - en: "{self} has taken no action in this round"
    pt-BR: "{self} ainda não gastou nenhuma ação nesta rodada"
  - en: "{self} has taken as many maneuvers of the type of {next} as are allowed"
    pt-BR: "{self} já usou todas as manobras que podia do tipo {next:de}"
  - {en: has used up, pt-BR: esgotou o tipo}
  - en: you already used a {type} maneuver this round
    pt-BR: você já usou uma manobra de {type} nesta rodada
  - en: you already used an {type} maneuver this round
    pt-BR: você já usou uma manobra de {type} nesta rodada
  - en: >
      A maneuver can take your primary action only if your Intention allows its type.

      You can take only one maneuver of each type in your round, unless a rule allows more.
    pt-BR: >
      Uma manobra só pode gastar sua Ação Primária se sua Intenção permitir o tipo dela.

      Você só pode fazer uma manobra de cada tipo na sua rodada, a menos que uma regra permita mais.
  - en: Let the others show their hand first.
    pt-BR: Deixe que os outros mostrem as cartas primeiro.
  - {en: use poise, pt-BR: usar a prontidão}
