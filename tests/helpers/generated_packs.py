"""A strategy for valid packs: one skeleton, with drawn formulas, steps, effects and names."""

import json
import re
from dataclasses import dataclass
from itertools import islice

from hypothesis import strategies as st

from generated_formulas import Scope
from generated_steps import Steps, modifier, roll

# Ids that are easy to get wrong in Python, in a link or in a sentence.
ODD_NAMES = """
    class lambda import pass None range len int tuple Fraction fight game limits steps
    result value força ação сила Удар  a_1 A x run call put stat
""".split()  # noqa: SIM905
RENAMED = """
    might wits luck brave score life stamina edge guard gap blows hurt strike attack_it parry dazed
    marked keen wary weather toughness bonus damage cut sword veteran culprit rank step1 step2 step3
""".split()  # noqa: SIM905
TEXTS = ["Plain", "*a* <b> `c` #d [e](f) | \\", "\"\"\" ''' %s $x$ @y", "Ação «удар»", "a\n\nb"]
MOMENTS = ["before strike", "strike.aimed", "strike.landing", "after strike", "after maneuver"]
MOMENTS += ["start of turn", "end of turn", "start of round", "end of round", "start of fight"]
COMPUTED = ["{who}.guard", "{who}.gap({who})", "({who}.guard without wits)", "{who}.life.max"]
COMPUTED += ["unlimited({who}.guard)"]
CHANGING = ["{who}.life", "{who}.score", "{who}.stamina"]


@dataclass
class Generated:
    """`files` has the pack, and a scenario with one attack. `paths` are what that may change."""

    files: dict
    paths: list


def effect(plain, steps, moment):
    """`plain` knows what the effect lends its formulas, and reads nothing that can be modified."""
    scope = plain.knowing(number=COMPUTED)
    hooked = scope.knowing(who=["actor", "target"], number=["dice.total"])
    modify = {
        "guard": plain.pick([modifier(plain, False), {"drop": "wits"}]) | plain.maybe(if_="{flag}"),
        "strike.total": modifier(hooked, False) | hooked.maybe(if_="{flag}", as_="target"),
    }
    trigger = {"when": moment, "steps": steps.some(scope, depth=0, most=2)[0]}
    ban = {"what": "parry", "if": scope.formula("flag"), "because": scope.pick(TEXTS)}
    parts = {"modify": modify, "triggers": [trigger | scope.maybe(if_="{flag}")], "forbid": [ban]}
    return {key: part for key, part in parts.items() if scope.pick((False, True))}


def sheets(scope):
    own = scope.knowing(who=["self"], number=CHANGING)
    ability = {"group": "ability", "default": 2, "min": 0, "max": 5}
    guard = {"terms": {"base": own.formula("number"), "wits": "wits"}} | own.maybe(min="0", max="9")
    return {
        "chapter": {"name": scope.pick(TEXTS[:-1]), "text": scope.pick(TEXTS)},
        "choices": {
            "maneuver_type": {"members": ["attack", "defense"]},
            "harm": {"members": ["cut", "blunt"]},
        },
        "stats": {
            "might": ability,
            "wits": ability,
            "score": {"min": -20, "max": 20},
            "luck": {"type": "fraction", "default": "1/2"},
            "brave": {"default": False},
            "style": {"type": "harm", "default": "cut"},
            "forte": {"type": "ability", "default": "wits"},
            "rank": {"type": "ranks", "default": "low"},
            "rival": {"type": "optional combatant"},
            "edge": {"of": "item"},
            "dark": {"of": "scene", "default": scope.pick((False, True))},
            "depth": {"of": "scene", "min": -3, "max": 3},
        },
        "options": {"toughness": {"default": scope.pick((3, 5))}},
        "resources": {
            "life": {"max": "options.toughness + might"},
            "stamina": {"max": 3} | scope.maybe(reset="start of round", stand_in="life", start="1"),
            "action": {"start": 1, "reset": "start of turn", "quiet": True},
            "reaction": {"start": 1, "reset": "start of turn"},
        },
        "values": {
            "guard": guard,
            "gap": {
                "inputs": {"foe": "combatant"},
                "formula": own.knowing(who=["foe"]).formula("number"),
            },
            "fallen": {"decides": "out", "formula": "life == 0"},
            "speed": {"decides": "order", "formula": [own.formula("number"), "wits"]},
        },
        "tables": {
            "blows": {
                "key": "margin",
                "columns": {"hurt": "number"},
                "rows": {"up to 0": {"hurt": 0}, "1-2": {"hurt": 1}, "3+": {"hurt": "margin - 1"}},
            },
            "ranks": {
                "columns": {"bonus": "number"},
                "rows": {"low": {"bonus": 0}, "high": {"bonus": 2}},
            },
        },
    }


def actions(scope, steps):
    acting = scope.knowing(who=["actor"], number=COMPUTED + CHANGING)
    aiming = acting.knowing(who=["target"])
    first, rolled = roll(aiming, "dice", scope.pick(["2", "1 + {small}"]), scope.pick((3, 4)))
    middle, known = steps.some(rolled, most=4)
    strike = [
        {"moment": "aimed"},
        first,
        *middle,
        {"let": "trace", "be": known.fill("[{number}, {number}] + {numbers}")},
        {"let": "total", "be": known.fill("dice.total + {number}")},
        {"let": "damage", "be": known.fill("blows[total - target.guard].hurt + {small}")},
        {"moment": "landing"},
        {"change": "target.life", "by": "-damage"},
        {"change": "actor.score", "by": "total"},
    ]
    blow = {
        "do": "strike",
        "as": "blow",
        "modify": {"total": modifier(aiming.knowing(number=["bonus"]))},
    }
    if scope.pick((False, True)):
        blow["during"] = {"landing": [{"change": "blow.damage", "by": "weapon.edge"}]}
    struck = aiming.knowing(number=["blow.total", "blow.damage"], numbers=["blow.dice.kept"])
    reacting = acting.knowing(who=["trigger.actor"])
    responses = [
        {"adjust": "trigger", "modify": {"total": modifier(reacting, False)}},
        {"afterwards": steps.some(reacting.knowing(number=["trigger.damage"]), 0, 2)[0]},
        {"cancel": "trigger", "if": reacting.fill("{flag} and {flag}")},
    ]
    handling = [
        {"change": "weapon.edge", "by": struck.formula("small")},
        {"set": "weapon.hands", "to": struck.formula("small")},
        {"move": "weapon", "to": struck.fill(scope.pick(["{place}", "{who}"]))},
        {"resume": "target", "if": struck.fill("{flag} and blow.damage > 0")},
    ]
    costs = ["action", "action + stamina", {"action": 1, "stamina": "actor.wits - 1"}]
    outcome = {"let": "outcome", "be": acting.knowing(number=["amount"]).formula("number")}
    return {
        "procedures": {
            "reckon": {
                "inputs": {"amount": "number"},
                "requires": [{"that": "amount != 2", "else": "{amount} will not do"}],
                "steps": [outcome],
            },
            "strike": {"inputs": {"target": "combatant"}, "steps": strike},
        },
        "maneuvers": {
            "attack_it": {
                "type": "attack",
                "cost": scope.pick(costs),
                "params": {"bonus": scope.pick((1, -2, 0))},
                "text": scope.pick(TEXTS) + " {bonus}",
                "inputs": {"target": "enemy", "weapon": "held item"},
                "steps": [blow, *steps.some(struck)[0], scope.pick(handling)],
            },
            "lunge": {"from": "attack_it", "params": {"bonus": 2}},
            "walk": {
                "type": "defense",
                "cost": "action",
                "inputs": {"to": {"type": "position", "within": acting.formula("small")}},
                "steps": [{"move": "actor", "to": "to"}],
            },
            "parry": {
                "type": "defense",
                "cost": scope.pick(["reaction", "reaction or 2 stamina"]),
                "when": "strike.aimed",
                "by": "target",
                "steps": responses[: scope.pick((1, 2, 3))],
            },
        },
    }


def effects(scope, steps):
    # No two at one moment, since they might have to say which is first.
    moments = scope.shuffled(MOMENTS)

    def one(**names):
        borne = scope.knowing(who=["bearer"], number=CHANGING).knowing(**names)
        return effect(borne, steps, next(moments))

    stacks = scope.pick((False, True))
    return {
        "qualities": {"keen": {"level": "X"} | one(number=["X", "item.edge"])},
        "conditions": {
            "dazed": {"level": "X", "stacks": stacks} | one(number=["X"]),
            "marked": {"carries": {"culprit": "combatant"}} | one(who=["culprit"]),
        },
        "intentions": {"calm": {"default": True}, "wary": one()},
        "passives": {"weather": one()},
    }


def people(scope):
    choosing = scope.knowing(who=["actor"], number=COMPUTED + CHANGING)
    habits = [
        {"do": "parry"} | choosing.maybe(if_="{flag}"),
        {"do": "attack_it"} | choosing.knowing(who=["target"]).maybe(best="{number}"),
        {"do": "lunge"},
        {"do": "walk", "with": {"to": choosing.formula("place")}},
    ]
    armed = {"sword": {"from": "sword", "hands": 1}}
    return {
        "items": {"sword": {"name": scope.pick(TEXTS[:-1]), "edge": 1, "qualities": {"keen": 2}}},
        "creatures": {"veteran": {"might": 3, "rank": "high", "items": armed}},
        "tactics": {"usual": {"default": True, "habits": habits}},
    }


def duel(scope):
    states = [
        {},
        {"dazed": 1},
        {"marked": {"culprit": "ana"}},
        {"intention": "wary", "brave": True},
    ]
    combatants = {
        "ana": {"from": "veteran", "side": "red"} | scope.pick(states),
        "bruno": {"from": "veteran", "side": "blue", "at": [1, 0], "wits": 1} | scope.pick(states),
    }
    combatants |= scope.pick([{}, {"carla": {"side": "blue", "at": [3, 2]}}])
    attack = {"do": "attack_it", "with": {"target": "bruno"}, "reactions": "tactics"}
    steps = [{"turn": "ana"}, {"set": {"ana.stamina": 3}}, attack]
    return {"max_rounds": 3, "combatants": combatants, "steps": steps}


@st.composite
def packs(draw):
    return pack_from(lambda options: options[draw(st.integers(0, len(options) - 1))])


def pack_from(pick):
    scope, steps = Scope(pick), Steps()
    files = {
        "pack.yaml": {"id": "drawn", "language": scope.pick(["en", "pt-BR", "ru"])},
        "sheets.yaml": sheets(scope),
        "actions.yaml": actions(scope, steps),
        "effects.yaml": effects(scope, steps),
        "people.yaml": people(scope),
        "duel.yaml": duel(scope),
    }
    pairs = zip(scope.shuffled(RENAMED), scope.shuffled(ODD_NAMES), strict=False)
    names = dict(islice(pairs, pick(range(5))))

    def renamed(text):
        return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)

    members = ["life", "score", "stamina", "dazed", "marked", "brave", "at", "intention", "guard"]
    paths = [f"{who}.{member}" for who in ("ana", "bruno") for member in members]
    results = [f"result.blow.{name}" for name in ("trace", "dice.total", "damage")]
    return Generated(
        {
            name: renamed(json.dumps(body, ensure_ascii=False, indent=1))
            for name, body in files.items()
        },
        [renamed(path) for path in (*paths, "scene.depth", *results)],
    )
