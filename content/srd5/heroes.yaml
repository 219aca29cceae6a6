chapter:
  name: Heroes
  text: A party of four, at levels 1, 3 and 5, with the features that their fights need most.

stats:
  level: {only_with: hero, default: 1, min: 1, max: 20}

traits:
  hero:
  second_wind:
  action_surge:
  uncanny_dodge:
  cunning_action:
  sneak_attack:
    level: X
    level_type: dice
    wording: >
      Once in any turn, your hit with a Finesse or ranged weapon deals {X} more. The attack must not have
      disadvantage, and needs either advantage or an able ally of yours within {values.is_beset.near} ft of the target.
    triggers:
      - when: strike.landed
        after: charge
        if: >
          not bearer.sneaked and not attack.disadvantage
          and (weapon.finesse or weapon.melee_reach == none)
          and (attack.advantage or target.is_beset(bearer))
        steps:
          - {adjust: trigger, modify: {dice: +X}}
          - {say: "{bearer} makes a Sneak Attack."}
          - {give: sneaked, until: end of this turn}

conditions:
  sneaked: {name: done with Sneak Attack, quiet: true, hidden: true}

values:
  is_beset:
    inputs: {attacker: combatant}
    params: {near: 5}
    phrase: "one of {attacker:possessive} able allies is within {near} ft of {self}"
    formula: any(not one.incapacitated for one in attacker.allies if distance(one, self) <= near)

maneuvers:
  second_wind:
    only_with: second_wind
    type: feature
    cost: bonus_action
    limit: once per fight
    params: {healing: 1d10}
    steps: [{heal: healing + actor.level}]
  action_surge:
    only_with: action_surge
    type: feature
    cost: free
    limit: once per fight
    steps: [{change: actor.action, by: 1}]
  uncanny_dodge:
    only_with: uncanny_dodge
    type: feature
    cost: reaction
    when: strike.landed
    by: target
    requires: [{that: actor.can_see(trigger.actor)}]
    steps: [{adjust: trigger, modify: {halved: true}}]
  quick_dash:
    only_with: cunning_action
    type: feature
    cost: bonus_action
    steps: [{dash: }]

creatures:
  fighter_1:
    {traits: [hero, second_wind], strength: 16, dexterity: 12, constitution: 14, intelligence: 8, wisdom: 13,
     max_hit_points: 12, saves: [strength, constitution], skills: [athletics, perception],
     items: {longsword: {from: longsword}, javelin: {from: javelin}, chain_mail: {from: chain_mail}, shield: {from: shield}}}
  fighter_3: {from: fighter_1, level: 3, max_hit_points: 28, traits: [action_surge]}
  fighter_5:
    {from: fighter_3, level: 5, proficiency: 3, strength: 18, max_hit_points: 44, multiattack: [2 longsword]}
  rogue_1:
    {traits: [hero, sneak_attack: 1d6], strength: 8, dexterity: 16, constitution: 14, intelligence: 12, charisma: 13,
     max_hit_points: 10, saves: [dexterity, intelligence], skills: [acrobatics, perception, stealth],
     items: {shortsword: {from: shortsword}, dagger: {from: dagger}, shortbow: {from: shortbow}, leather_armor: {from: leather_armor}}}
  rogue_3: {from: rogue_1, level: 3, max_hit_points: 24, traits: [cunning_action, sneak_attack: 2d6]}
  rogue_5:
    {from: rogue_3, level: 5, proficiency: 3, dexterity: 18, max_hit_points: 38, traits: [uncanny_dodge, sneak_attack: 3d6]}
  cleric_1:
    {traits: [hero, spellcaster: {ability: wisdom}], strength: 14, constitution: 14, intelligence: 8, wisdom: 16,
     charisma: 12, max_hit_points: 10, saves: [wisdom, charisma], spells: [sacred_flame, bless, cure_wounds, healing_word],
     items: {mace: {from: mace}, scale_mail: {from: scale_mail}, shield: {from: shield}}}
  cleric_3:
    {from: cleric_1, level: 3, max_hit_points: 24, spells: [sacred_flame, bless, cure_wounds, healing_word, hold_person]}
  cleric_5: {from: cleric_3, level: 5, proficiency: 3, wisdom: 18, max_hit_points: 38}
  wizard_1:
    {traits: [hero, spellcaster: {ability: intelligence}], strength: 8, dexterity: 14, constitution: 14, intelligence: 16,
     wisdom: 12, max_hit_points: 8, saves: [intelligence, wisdom], spells: [fire_bolt, burning_hands, magic_missile, shield],
     items: {dagger: {from: dagger}}}
  wizard_3:
    {from: wizard_1, level: 3, max_hit_points: 20, spells: [fire_bolt, burning_hands, magic_missile, shield, hold_person]}
  wizard_5:
    {from: wizard_3, level: 5, proficiency: 3, intelligence: 18, max_hit_points: 32,
     spells: [fire_bolt, burning_hands, magic_missile, shield, hold_person, fireball, lightning_bolt]}
