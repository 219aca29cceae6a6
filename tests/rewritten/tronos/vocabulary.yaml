# What the system's author says once, so that the rules need no words of their own.
changes:
  - change: procedures.test.phrase
    to: {en: "test {ability}[ ({specialty})]", pt-BR: "teste {ability}[ ({specialty})]"}
  - change: procedures.attack.phrase
    to: {en: "attack {target}[, using {reach}]", pt-BR: "ataque {target}[, usando {reach}]"}
  - change: procedures.attack.doer
    to: {en: attacker, pt-BR: atacante}
  - change: procedures.attack.steps.critical_failure.name
    to: {en: a critical failure, pt-BR: uma falha crítica}
  - change: procedures.go_down.phrase
    to: {en: "{actor} {actor:you=fall|falls} prone", pt-BR: "{actor} cai no chão"}
  - change: procedures.initiative_test.phrase
    to: {en: test initiative again, pt-BR: teste a iniciativa de novo}
  - change: procedures.finish_dodge.phrase
    to:
      en: "make any move that you chose[{dive}][, and pay for a narrow escape{narrow}]"
      pt-BR: "faça o movimento escolhido[{dive}][ e pague pela escapada por pouco{narrow}]"
  - change: procedures.take_hold.phrase
    to:
      en: "take hold of {target}, with as many levels as {level}"
      pt-BR: "agarre {target}, com nível igual {level:a}"
  - change: procedures.strike_object.phrase
    to:
      en: "strike {object} as an object, with {total} and {force}"
      pt-BR: "golpeie {object} como objeto, com {total} e {force}"
  - change: conditions.pinning.phrase
    to:
      en: "{bearer} {bearer:you=keep|keeps} up any pin on {victim}"
      pt-BR: "{bearer} mantém qualquer imobilização {victim:de}"
  - change: values.passive.phrase
    to:
      en: "{self:possessive} passive {ability} ({specialty})"
      pt-BR: "o resultado passivo {self:de} em {ability} ({specialty})"
  - change: values.charge.phrase
    to: {en: "{self:possessive} charge bonus", pt-BR: "o bônus de carga {self:de}"}
  - change: values.initiative_degrees.phrase
    to:
      en: "{self:possessive} degrees of initiative over {other}"
      pt-BR: "os graus de iniciativa sobre {other}"
  - change: values.grappling_reach.phrase
    to: {en: "{self:possessive} grappling reach", pt-BR: o alcance de agarrão}
  - {change: values.may_roll_off.phrase, to: {en: everyone in the tie rolled, pt-BR: todos no empate rolaram}}
  - remove: values.grappling_reach.hidden
  - remove: values.main_weapon.hidden
  - remove: values.passive_initiative.hidden
  - remove: values.initiative_ability.hidden
  - remove: values.initiative_specialty.hidden
  - remove: procedures.initiative_test.hidden
  - remove: stats.discards.hidden

procedures:
  owe_degrees:
    name: {en: Giving Up Degrees, pt-BR: Abrir Mão de Graus}
    phrase:
      en: you must give up at least one degree[, but keep {kept}]
      pt-BR: você deve abrir mão de pelo menos um grau[, mas manter {kept}]
    inputs: {blow: attack, kept: {default: 0}}
    steps:
      - {set: blow.most_given_up, to: blow.degrees - kept, if: blow.fewest_given_up == 0 or kept > 0}
      - {set: blow.fewest_given_up, to: 1}
  loosen:
    phrase: {en: "{weapon} is no longer in hand", pt-BR: "{weapon} deixa de estar em mãos"}
    inputs: {weapon: item}
    steps: [{set: weapon.hands, to: 0}]
  fling:
    phrase:
      en: "{prize} is sent flying[, in a direction that you pick{aimed}]"
      pt-BR: "{prize} sai voando[, na direção que você escolher{aimed}]"
    inputs: {blow: attack, prize: item, aimed: {default: false}}
    steps:
      - send_flying: [blow.target, prize, sixes_in(blow.roll), aimed]
  seize:
    phrase: {en: "seize {prize}", pt-BR: "tome {prize} para si"}
    inputs: {blow: attack, prize: item}
    steps:
      - lose_weapon: [blow.target, prize, blow.give_up_degrees, sixes_in(blow.roll)]
  knock_over:
    phrase:
      en: "knock {blow.target} down, by {blow.give_up_degrees}"
      pt-BR: "derrube {blow.target}, conforme {blow.give_up_degrees}"
    inputs: {blow: attack}
    steps:
      - topple: [blow.target, blow.give_up_degrees, sixes_in(blow.roll)]
  shatter:
    phrase:
      en: "take the weapon's Shattering off the target's armor value"
      pt-BR: "desconte o Estilhaçar da arma do valor de armadura do alvo"
    inputs: {blow: attack}
    steps:
      - {change: blow.target.shattered, by: sum(one.graded_shattering for one in blow.weapons)}

values:
  grabs:
    of: scene
    phrase: {en: the weapon is Grabbing, pt-BR: a arma tem Agarrar}
    inputs: {weapons: list of item}
    formula: any(one.grabbing for one in weapons)
  pins:
    phrase:
      en: "{self} already {self:you=have|has} {other} pinned"
      pt-BR: "{self} já imobiliza {other}"
    inputs: {other: combatant}
    formula: grip_on(other) >= conditions.grappled.pin
  dice_to_spare:
    phrase: {en: the weapon's Powerful, pt-BR: o nível de Poderoso da arma}
    inputs: {blow: attack}
    formula: min(sum(one.powerful for one in blow.weapons), self[blow.weapon.specialty] + blow.bonus_dice)
    min: 0
  force:
    phrase: {en: "the force of {dice}", pt-BR: "a força {dice:de}"}
    params: {one_handed_dice: 2}
    inputs: {dice: number, weapon: item}
    cases:
      - {if: weapon.hands > 1, then: strength * dice}
      - else: strength * (1 per one_handed_dice dice)
