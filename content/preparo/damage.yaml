chapter:
  name: Damage

stats:
  armor: {name: Armor, text: What stands between you and a blow (ARM)., min: 0}
  max_hit_points: {name: maximum hit points, text: What you have when unhurt., default: 30, min: 1}

resources:
  hit_points: {text: How much more you can stand (PV)., max: max_hit_points}

values:
  fallen:
    decides: out
    phrase: "{self} {self:you=fall|falls}"
    formula: hit_points == 0
    rulings:
      out: {text: At 0 hit points you are out of the fight., describes: values.fallen}

procedures:
  take_damage:
    name: Taking Damage
    phrase: "{actor} {actor:you=take|takes} {damage} as damage"
    inputs: {damage: number}
    steps:
      - {let: past_armor, name: damage past armor, be: damage - actor.armor, min: 0}
      - say: "{damage} damage against armor {actor.armor}: {past_armor} gets through."
      - if: options.readiness_absorbs_damage
        then:
          - {let: absorbed, name: part absorbed, be: "min(past_armor, actor.readiness)"}
          - {change: actor.readiness, by: -absorbed}
      - {change: actor.hit_points, by: -(past_armor - absorbed)}
    rulings:
      no_healing:
        text: Armor that is greater than the damage stops it all, and gives nothing back.
        describes: procedures.take_damage.steps.past_armor
