chapter:
  name: Damage
  text: Armor comes off each blow, and the rest comes off your hit points.
  describes: procedures.take_damage.steps

stats:
  armor:
    name: Armor
    min: 0
    text: It comes off the damage of every blow (ARM).
    describes: procedures.take_damage.steps.past_armor
  max_hit_points:
    name: maximum hit points
    default: 30
    min: 1
    text: Your hit points when you are unhurt.
    describes: resources.hit_points.max

resources:
  hit_points:
    text: How much more damage you can stand (PV).
    max: max_hit_points
    stat_line: {start: the maximum}

values:
  fallen:
    decides: out
    formula: hit_points == 0
    wording: At 0 hit points you fall, and are out of the fight.
    rulings:
      out:
        text: At 0 hit points you are out of the fight.
        describes: values.fallen

procedures:
  take_damage:
    name: Taking Damage
    inputs: {damage: number}
    steps:
      - let: past_armor
        name: damage past armor
        be: damage - actor.armor
        min: 0
        wording: Subtract your Armor from the damage, down to 0.
      - say: "{damage} damage against armor {actor.armor}: {past_armor} gets through."
      - let: absorbed
        name: damage absorbed by Readiness
        if: options.readiness_absorbs_damage
        be: min(past_armor, actor.readiness)
        wording: >
          If you play with the option “Readiness absorbs damage”, take as much of it as you can off
          your Readiness.
      - {change: actor.readiness, by: -absorbed, wording: ""}
      - change: actor.hit_points
        by: -(past_armor - absorbed)
        wording: Take the rest off your hit points.
    stat_line: {inputs: ""}
    rulings:
      no_healing:
        text: Armor that is greater than the damage stops it all, and gives nothing back.
        describes: procedures.take_damage.steps.past_armor
