"""A game whose creatures have traits and attacks of their own, some from spreadsheets."""

from conftest import run, write

FILES = {
    "pack.yaml": """
        id: wilds
        unit: m
        choices:
          size: {ordered: true, members: [small, large, huge]}
        stats:
          size: {type: size, default: small}
          speed: {default: 9, notation: "{n} m"}
          skill: {default: 0, notation: "+{n}"}
          damage: {of: item, type: dice, default: 1}
          reach: {of: item, default: 1, notation: "{n} m"}
          routine: {type: list of own item}
        resources:
          health: {max: 20}
          luck: {only_with: hero, max: 3}
          action: {start: 1, reset: start of turn}
        values:
          down: {decides: out, formula: health == 0}
        traits:
          hero:
          regrowth:
            level: amount
            carries: {below: number}
            triggers:
              - when: start of turn
                if: bearer.health < below
                steps: [{change: bearer.health, by: amount}]
        maneuvers:
          maul:
            cost: action
            inputs: {target: enemy}
            steps:
              - for_each: one
                in: actor.routine
                steps:
                  - {roll: harm, dice: one.damage}
                  - {change: target.health, by: -harm.total}
                  - {change: target.luck, by: -1}
          pray:
            only_with: hero
            cost: action
            steps: [{change: actor.luck, by: 1}]
        tactics:
          eager: {default: true, habits: [{do: maul}]}
        creatures: beasts.csv
        creature_items: attacks.csv
        creature_traits: traits.csv
        headings:
          Hit: ["{damage} at {reach}", "{damage}"]
        book:
          filters: [size, skill]
          stat_block:
            - subtitle: "{size} beast"
            - "{speed}[, skill {skill}]"
            - health
            - luck
            - traits
            - heading: Attacks
            - routine
            - items: ["{damage} at {reach}"]
        """,
    "beasts.csv": """
        Name,Size,Speed,Skill,Traits,Routine
        Moss Ox,huge,12 m,+2,"Regrowth, Thick Skull","Hoof, 2 Horn"
        Hound,small,15,+10,Keen Hearing and Smell,Bite
        Knight,large,,,Hero,Lance
        """,
    "attacks.csv": """
        Creature,Name,Hit
        Moss Ox,Horn,1d8 at 2 m
        Moss Ox,Hoof,1d4
        Hound,Bite,1d6+1
        Knight,Lance,2d6 at 3
        """,
    "traits.csv": """
        Creature,Trait,Amount,Below
        Moss Ox,Regrowth,2,15
        """,
}


def wilds(changes=(), **more_files):
    """Writes the pack. Each change is a text that its files have once, and what replaces it."""
    files = dict(FILES)
    for old, new in dict(changes).items():
        (name,) = (name for name, text in files.items() for _ in range(text.count(old)))
        files[name] = files[name].replace(old, new)
    return write("wilds", files | {f"{name}.yaml": text for name, text in more_files.items()})


def shown(creature, *options):
    ran = run("show", "wilds", creature, *options)
    assert ran.status == 0, ran.err
    return " ".join(ran.out.split())
