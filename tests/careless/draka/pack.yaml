# Написано без заботы о печати.
id: draka
language: ru
unit: м
stats:
  сила: {default: 2}
  ловкость: {default: 2}
  кураж: {default: 1}
  урон: {of: item, default: 2}
resources:
  здоровье: {max: 5 + 2 * сила}
  действие: {start: 1, reset: start of turn}
values:
  защита: {formula: "8 + ловкость + (2 if count(x for x in allies if distance(self, x) <= 1) > 0 else 0)"}
  повержен: {decides: out, formula: здоровье == 0}
  очередь: {decides: order, formula: "[ловкость, кураж]"}
conditions:
  оглушён:
    modify: {защита: -2, атака.итог: -1}
procedures:
  атака:
    inputs: {target: combatant, оружие: item}
    requires: [{that: "distance(actor, target) <= 1"}]
    steps:
      - moment: замах
      - {roll: кубики, dice: 2, sides: 6}
      - {let: итог, be: кубики.total + actor.сила}
      - stop_if: итог < target.защита
      - {let: вред, be: "оружие.урон + floor((итог - target.защита) / 3)", min: 1}
      - {change: target.здоровье, by: -вред}
maneuvers:
  удар:
    cost: действие
    inputs: {target: enemy, оружие: held item}
    steps: [{do: атака}]
  оглушить:
    cost: действие
    limit: once per round
    inputs: {target: enemy, оружие: held item}
    steps:
      - {do: атака, modify: {итог: -2}, as: а}
      - {give: оглушён, to: target, until: end of next turn, if: а.вред > target.сила or target.здоровье <= 2}
  клич:
    cost: действие
    steps:
      - for_each: x
        in: "[x for x in actor.allies if distance(actor, x) <= 6 and not x.оглушён]"
        steps: [{change: x.здоровье, by: actor.кураж}]
  уклон:
    when: атака.замах
    by: target
    steps: [{adjust: trigger, modify: {итог: -actor.ловкость}}]
