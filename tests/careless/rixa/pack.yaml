# Escrito sem cuidado com a impressão.
id: rixa
language: pt-BR
unit: m
stats:
  luta: {group: atributo, default: 2}
  vigor: {group: atributo, default: 2}
  espadas: {group: especialidade}
  lanças: {group: especialidade}
  especialidade: {of: item, type: especialidade, default: espadas}
  dano: {of: item, default: 2}
  peso: {of: item}
resources:
  vida: {max: 4 * vigor}
  ação: {start: 1, reset: start of turn}
  reação: {start: 1, reset: start of turn}
values:
  carga: {formula: sum(i.peso for i in items)}
  defesa: {formula: 6 + luta - (1 per 3 carga)}
  fora: {decides: out, formula: vida == 0}
conditions:
  caído:
    modify: {defesa: -2}
    forbid: [{what: andar}]
procedures:
  teste:
    inputs: {atributo: atributo, especialidade: optional especialidade}
    steps:
      - {roll: dados, dice: "actor[atributo] + actor[especialidade]", sides: 6, keep: "actor[atributo]"}
      - {let: resultado, be: dados.total}
  ataque:
    inputs: {target: combatant, arma: item}
    requires: [{that: "distance(actor, target) <= 2"}]
    steps:
      - moment: declarado
      - {let: dificuldade, be: target.defesa}
      - {do: teste, with: {atributo: luta, especialidade: arma.especialidade}, as: golpe}
      - stop_if: golpe.resultado < dificuldade
      - {change: target.vida, by: -arma.dano * (1 + floor((golpe.resultado - dificuldade) / 5))}
maneuvers:
  golpear:
    cost: ação
    inputs: {target: enemy, arma: held item}
    steps: [{do: ataque}]
  rasteira:
    cost: ação
    inputs: {target: enemy}
    steps:
      - {do: teste, with: {atributo: luta}, as: meu}
      - {do: teste, by: target, with: {atributo: vigor}, as: dele}
      - {give: caído, to: target, until: end of next turn, if: meu.resultado > dele.resultado}
  aparar:
    cost: reação
    when: ataque.declarado
    by: target
    inputs: {arma: held item}
    steps:
      - {do: teste, with: {atributo: luta, especialidade: arma.especialidade}, as: aparo}
      - {adjust: trigger, modify: {dificuldade: {set: aparo.resultado}}}
  andar:
    cost: ação
    inputs: {to: {type: position, within: 4}}
    requires: [{that: "not any(distance(actor, x) <= 1 for x in actor.enemies if not x.caído)"}]
    steps: [{move: actor, to: to}]
