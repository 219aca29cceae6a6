"""Maxima, the referee's rulings and what follows from them, and sheets that are saved."""

from random import Random

import pytest

import rulewright
from conftest import PACKS, ROOT, compiled, run, write
from inn import homebrew, inn, only, passes, said
from rulewright import Encounter, IllegalMove, SheetError
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._encounter.setup import set_up

FRAIL = """
stats: {vigor: {default: 0}}
values: {most_grit: {formula: 20 + vigor}}
conditions: {frail: {situation: true, permanent: true, modify: {most_grit: -6}}}
qualities: {cursed: {modify: {most_grit: {add: -9, if: item.hands > 0}}}}
maneuvers:
  hex: {inputs: {target: enemy}, steps: [{give: frail, to: target}]}
  sap: {inputs: {target: enemy}, steps: [{change: target.vigor, by: -2}]}
  grab: {inputs: {thing: own item}, steps: [{set: thing.hands, to: 1}]}
changes: [{change: resources.grit.max, to: most_grit}]
"""


def house():
    return rulewright.load("house")


@pytest.mark.parametrize(
    ("step", "whose", "grit"),
    [("hex", "bruno", 14), ("sap", "bruno", 18), ("grab", "ana", 11)],
)
def test_a_lowered_maximum_holds_at_once(step, whose, grit):
    inn(FRAIL)
    sheets = "{ana: {items: {ring: {qualities: {cursed: true}}}}, bruno: {}}"
    passes(f"{{turn: ana}}, {{do: {step}, expect: {{{whose}.grit: {grit}}}}}", sheets)
    found = run("odds", "it.yaml", "--of", f"{whose}.grit", "--json").json
    assert found["distribution"] == {str(grit): "1"}
    assert said("fight", "it.yaml", "--save", "saved.yaml") == said("fight", "saved.yaml") == []


@pytest.mark.parametrize(
    "keys",
    [
        "ana.grit: 25, ana.vigor: 11, ana.frail: true",
        "ana.frail: true, ana.grit: 25, ana.vigor: 11",
    ],
)
def test_the_order_of_a_steps_set_never_matters(keys):
    inn(FRAIL)
    passes(f"{{set: {{{keys}}}, expect: {{ana.grit: 25}}}}")
    passes("{set: {ana.frail: true, ana.vigor: 6}, expect: {ana.grit: 20}}")


def skirmish(**more):
    sheets = {
        "ana": {"from": "raider", "side": "red", "initiative": 40, "intention": "kill"},
        "bruno": {"from": "soldier", "side": "blue", "at": [1, 0], "initiative": 30},
        "caio": {"from": "soldier", "side": "blue", "at": [9, 0], "initiative": 20},
    }
    fight = Encounter(
        compiled("tronos").game, {"combatants": sheets}, seed=1, players="all", **more
    )
    return until(fight, lambda prompt: prompt.kind == "turn")


def until(fight, is_wanted):
    while not is_wanted(fight.prompt):
        fight.decline() if fight.prompt.kind == "reaction" else fight.auto()
    return fight


def test_a_newcomer_goes_through_the_start_of_the_fight():
    fight = skirmish(hand_dice=True)
    fight.add("nina", {"from": "raider", "side": "red", "at": [5, 5]})
    assert (fight.prompt.kind, fight.prompt.who) == ("dice", "nina")
    until(fight, lambda prompt: prompt.kind == "turn")
    assert (fight.get("nina.initiative") > 0, fight.get("ana.initiative")) == (True, 40)
    assert fight.prompt.who == "ana"
    fight.undo(), fight.undo()
    assert "nina" not in fight.sheets()["combatants"]


@pytest.mark.parametrize("gone", ["bruno", "ana"])
def test_an_attack_ends_when_either_fighter_is_removed(gone):
    fight = skirmish()
    fight.add("nina", {"from": "raider", "side": "red", "at": [5, 5], "initiative": 1})
    fight.act("quick_attack", {"target": "bruno"})
    until(fight, lambda prompt: prompt.who == "bruno" and "dodge" in prompt.answers)
    told = len(fight.events)
    fight.remove(gone)
    kinds = [event.kind for event in fight.events[told:]]
    assert kinds[:2] == ["referee_remove", "cancel"] and "roll" not in kinds
    assert until(fight, lambda prompt: prompt.kind == "turn").prompt.who != gone


def test_defeat_and_death_follow_the_referee():
    fight = skirmish()

    def state():
        return [fight.get(f"bruno.{name}") for name in ("defeated", "dead", "helpless")]

    fight.set("bruno.health", 0)
    assert state() == [True, False, True]
    fight.set("bruno.health", 3)
    assert state() == [False, False, False]
    fight.set("bruno.wounds", fight.get("bruno.endurance"))
    assert state() == [True, True, True]
    fight.set("bruno.wounds", 0)
    assert state() == [False, False, False]
    fight.set("bruno.defeated", True)
    assert fight.get("bruno.defeated")


POINTING = """
maneuvers:
  point:
    steps:
      - {ask: whom, text: "At whom?", type: combatant, from: actor.enemies, default: actor}
      - {change: whom.grit, by: -1}
"""


def test_a_removed_combatant_leaves_the_answers():
    inn(POINTING)
    sheets = {name: {} for name in ("ana", "bruno", "caio", "dora")}
    fight = Encounter(house(), {"combatants": sheets}, players="all")
    fight.act("point")
    fight.remove("bruno")
    assert fight.prompt.answers == ["caio", "dora"]
    with pytest.raises((IllegalMove, SheetError)):
        fight.answer("bruno")
    fight.remove("caio")
    assert (fight.prompt.kind, fight.get("dora.grit")) == ("turn", 9)


def test_saved_sheets_keep_the_last_round_and_take_errata():
    rules = "stats: {harm: {of: item}}\nitems: {club: {harm: 2, qualities: {heavy: 1}}}\n"
    rules += "creatures: {ogre: {brawn: 1, items: {club: {from: club}}}}"
    duel = "{ana: {from: ogre}, bruno: {items: {mine: {from: club, qualities: {heavy: false}}}}}"
    inn(rules, {"duel.yaml": f"pack: house\ncombatants: {duel}\nmax_rounds: 1"})
    run("fight", "duel.yaml", "--save", "saved.yaml")
    write("house", {"rules.yaml": rules.replace("harm: 2", "harm: 3").replace("n: 1", "n: 4")})
    fight = rulewright.open_fight("saved.yaml", players="all")
    paths = ("ana.club.harm", "bruno.mine.harm", "ana.brawn", "bruno.mine.heavy", "bruno.grit")
    assert [fight.get(path) for path in paths] == [3, 3, 4, 0, 8]
    assert fight.sheets()["max_rounds"] == 1


def test_a_sheet_that_the_referee_bent_opens_once_saved():
    write(".", {"it.yaml": "pack: shinobi\ncombatants: {ana: {}, bruno: {at: [1, 0]}}"})
    run("fight", "it.yaml", "--play", "all", typed="set ana.base_evasion 5\nsave saved.yaml\n")
    assert rulewright.open_fight("saved.yaml", players="all").get("ana.base_evasion") == 5


@pytest.mark.parametrize("pack", PACKS)
def test_whatever_is_saved_opens_as_it_was(pack):
    file, random = ROOT / f"tests/format_1/packs/{pack}/fight.yaml", Random(pack)
    file = file if file.exists() else ROOT / "examples/ogre.yaml"
    fight = rulewright.open_fight(file, seed=2, players="all")
    game, opened = fight._game, 0
    numbers = [n for n, one in game.form.fields_of("combatant").items() if one.kind.base == "whole"]
    while fight.prompt and opened < 12:
        fight.auto()
        path = f"{random.choice(list(fight.sheets()['combatants']))}.{random.choice(numbers)}"
        try:
            fight.set(path, random.randint(1, 4))
        except (IllegalMove, SheetError):
            continue
        again = Fight(game, None)
        set_up(again, fight.sheets())
        for was, now in zip(fight._fight.combatants, again.combatants, strict=True):
            assert [was.stat(name) for name in numbers] == [now.stat(name) for name in numbers]
            assert [(one.name, one.hands, one.qualities) for one in was.items] == [
                (one.name, one.hands, one.qualities) for one in now.items
            ]
        opened += 1
    assert opened > 3


def test_an_optional_input_that_is_handed_on_is_named():
    inn(
        "procedures: {wave: {inputs: {weapon: item}, steps: [{say: '{weapon}'}]}}\n"
        "changes: [{change: maneuvers.punch.inputs, add: {weapon: optional item}},"
        " {change: maneuvers.punch.steps, add: [{do: wave}]}]"
    )
    assert "`weapon` may be none" in only()["message"]
    messages = [one["message"] for one in said("fight", "duel.yaml") if one["severity"] == "error"]
    assert messages == ["`weapon` is none here, and the rule needs it"]


def test_a_line_break_in_say_is_folded():
    inn()
    homebrew("house", r'{change: maneuvers.punch.steps, add: [{say: "Ha!\n\nRound 9\u2028 x"}]}')
    assert "  Ha! Round 9 x\n" in run("fight", "duel.yaml").out


def test_a_pool_is_added_up_only_where_a_rule_reads_its_total():
    inn(
        """
        values: {hits: {inputs: {pool: dice}, formula: count(d for d in pool.kept if d > 3)}}
        procedures:
          counted: {steps: [{roll: dice, dice: 3, sides: 6}, {say: "{actor.hits(dice)}"}]}
          summed: {steps: [{roll: dice, dice: 2, sides: 6}, {say: "{dice.total}"}]}
        changes: [{change: maneuvers.punch.steps, add: [{do: counted}, {do: summed}]}]
        """
    )
    lines = run("fight", "duel.yaml", "--seed", 1).out.splitlines()
    assert {("3d6" in line, "=" in line) for line in lines if " rolls " in line} == {
        (True, False),
        (False, True),
    }
