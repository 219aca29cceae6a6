translations:
  - {en: Abilities and rolls, pt-BR: Habilidades e rolagens}
  - en: Roll a pool of six-sided dice and count its successes. One is enough.
    pt-BR: Role uma parada de dados de seis faces e conte os sucessos. Basta um.
  - {en: Archery, pt-BR: Arquearia, also: [arqueirismo]}
  - {en: Athletics, pt-BR: Atletismo}
  - {en: Melee, pt-BR: Corpo a Corpo}
  - {en: Perception, pt-BR: Percepção}
  - {en: Presence, pt-BR: Presença}
  - {en: Riding, pt-BR: Montaria}
  - {en: Thrown, pt-BR: Arremesso}
  - {en: Dodge, pt-BR: Esquiva}
  - {en: Integrity, pt-BR: Integridade}
  - {en: Resistance, pt-BR: Resistência}
  - {en: Exalted, pt-BR: Exaltado, also: [exaltada]}
  - {en: One of the chosen., pt-BR: Um dos escolhidos.}
  - {en: complications, pt-BR: Complicações, also: [complicação]}
  - en: Troubles that dog you, as the narrator sets them.
    pt-BR: Problemas que perseguem você, a critério do Mestre.
  - {en: Successes on a Die, pt-BR: Sucessos por Dado}
  - {en: face, pt-BR: face}
  - {en: successes, pt-BR: sucessos}
  - {en: successes on, pt-BR: sucessos obtidos}
  - en: the total that Successes on a Die gives for {dice}
    pt-BR: o total que Sucessos por Dado dá para {dice}
  - {en: boosts, pt-BR: reforço}
  - {en: "{self:possessive} boosts to {ability}", pt-BR: "o reforço {ability:em}"}
  - en: Add together the levels at which you are boosted in that ability.
    pt-BR: Some os níveis em que você está fortalecido nessa habilidade.
  - {en: charms, pt-BR: Encantos}
  - {en: dice pool, pt-BR: parada de dados}
  - {en: "{self:possessive} dice pool in {ability}", pt-BR: "a parada de dados {ability:em}"}
  - {en: complication penalty, pt-BR: penalidade por Complicações}
  - {en: most complications, pt-BR: máximo de Complicações}
  - {en: added complications, pt-BR: Complicações extras}
  - {en: "{self:possessive} complication penalty", pt-BR: a penalidade por Complicações}
  - en: Each complication takes away one die, and no more than {most_complications} count.
    pt-BR: Cada Complicação tira um dado, e contam no máximo {most_complications}.
  - {en: exalt dice, pt-BR: dados do Exaltado}
  - {en: Ability Roll, pt-BR: Rolagem de Habilidade}
  - en: roll {ability}[, adding {bonus_dice}][, with {complications}][, and taking off {penalties}]
    pt-BR: role {ability}[, somando {bonus_dice}][, com {complications}][, e tirando {penalties}]
  - {en: number of dice, pt-BR: número de dados}
  - en: >-
      Take {actor.pool(ability)} and add the bonus dice. Take away
      {actor.complication_penalty(complications)} and the penalties. If you are Exalted, you keep at
      least {exalt_dice}.
    pt-BR: >-
      Pegue {actor.pool(ability)} e some os Dados Bônus. Tire
      {actor.complication_penalty(complications)} e as Penalidades. Um Exaltado fica com pelo menos
      {exalt_dice}.
  - en: Roll that many six-sided dice. With no dice, you fail.
    pt-BR: Role essa quantidade de dados de seis faces. Sem dados, você falha.
  - {en: "{actor} has no dice to roll.", pt-BR: "{actor} não tem dados para rolar."}
  - {en: "Successes: {successes}.", pt-BR: "Sucessos: {successes}."}
  - en: >-
      The chapter leaves out the basic roll. Here a 4 or a 5 on a d6 is one success, a 6 is two, and
      one success is enough.
    pt-BR: >-
      O capítulo não traz a rolagem básica. Aqui um 4 ou um 5 no d6 é um sucesso, um 6 vale dois, e
      basta um sucesso.
  - en: An Exalt never rolls fewer dice than {exalt_dice}. Anyone else who has no dice fails.
    pt-BR: >-
      Um Exaltado nunca rola menos dados que {exalt_dice}. Qualquer outro que fique sem dados falha.
  - {en: boosted, pt-BR: fortalecido, also: [fortalecida]}
  - en: A Charm or a stunt strengthens one of your abilities.
    pt-BR: Um Encanto ou uma Façanha reforça uma das suas habilidades.
  - en: The chapter lists no Charms. A sheet gives each as a boost to an ability.
    pt-BR: O capítulo não lista Encantos. A ficha registra cada um como reforço de uma habilidade.
  - {en: hindered, pt-BR: atrapalhado, also: [atrapalhada]}
