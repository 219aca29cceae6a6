"""What pieces remember, and where an encounter goes on from, change nothing but the speed."""

from random import Random

import pytest
from ruamel.yaml import YAML

from conftest import PACKS, ROOT, compiled, scenario_of, write
from rulewright import Encounter, IllegalMove, SheetError
from rulewright_runtime._core.memory import Kept
from rulewright_runtime._encounter.encounter import Wiring


def told(encounter):
    return [(event.kind, event.text) for event in encounter.events if event.kind != "explain"]


def skirmish():
    return YAML(typ="safe").load(ROOT / "examples/skirmish.yaml")


@pytest.mark.parametrize("pack", PACKS)
def test_rules_that_remember_no_value_fight_the_same_fights(pack):
    """Those that explain their numbers work each one out whenever it is read."""
    forgetful = compiled(pack).instrumented(explains=True)
    for table in [scenario_of(pack), *[skirmish()] * (pack == "tronos")]:
        for seed in range(3):
            fights = [
                Encounter(game, table, seed=seed) for game in (compiled(pack).game, forgetful)
            ]
            assert told(fights[0]) == told(fights[1])


def stale_values(fight):
    pieces = (*fight.combatants, *fight.items, fight.scene)
    held = {
        (piece, name): value
        for piece in pieces
        for name, value in vars(piece).items()
        if isinstance(kept := getattr(type(piece), name, None), Kept) and not kept.has_inputs
    }
    fight.forget_all()
    return len(held), [key for key, value in held.items() if getattr(*key) != value]


def meddle(encounter, random, names):
    """A decision, an undo, or something that a referee may do."""
    who, luck = random.choice(names), random.random()
    if luck < 0.1:
        encounter.undo()
    elif luck < 0.15:
        encounter.set(f"{who}.at", [random.randrange(12), random.randrange(4)])
    elif luck < 0.2 and (conditions := sorted(encounter._game.form.conditions)):
        encounter.set(f"{who}.{random.choice(conditions)}", random.random() < 0.7)
    elif luck < 0.21:
        encounter.remove(who)
    elif luck < 0.23:
        encounter.add(f"new_{len(names)}", {"side": "blue", "at": [3, 3]})
        names.append(f"new_{len(names)}")
    elif luck < 0.5 and (moves := encounter.legal()):
        move = random.choice(moves)
        encounter.act(move.maneuver, move.inputs)
    else:
        encounter.auto()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("pack", PACKS)
def test_a_played_fight_is_the_one_that_its_record_gives(pack, seed):
    game, table, random = compiled(pack).game, scenario_of(pack), Random(seed)
    encounter = Encounter(game, table, seed=seed, players="all")
    names, remembered = list(table["combatants"]), 0
    for _ in range(80):
        if encounter.prompt is None:
            break
        try:
            meddle(encounter, random, names)
        except (IllegalMove, SheetError):
            continue
        count, stale = stale_values(encounter._fight)
        assert stale == []
        remembered += count
    assert remembered
    afresh = Encounter(game, table, seed=seed, players="all", _wiring=Wiring(encounter._entries))
    assert (told(afresh), afresh.sheets()) == (told(encounter), encounter.sheets())
    assert afresh.prompt == encounter.prompt


def test_a_late_decision_replays_no_more_than_an_early_one():
    heard = []
    table = {"combatants": {"ana": {"side": "red"}, "bruno": {"side": "blue", "at": [90, 0]}}}
    wiring = Wiring(on_event=lambda number, _: heard.append(number))
    encounter = Encounter(compiled("preparo").game, table, players="all", _wiring=wiring)
    for _ in range(150):
        heard.clear()
        encounter.decline() if encounter.prompt.kind != "question" else encounter.auto()
    assert len(encounter.events) > 100
    assert 0 < len(heard) < 10


PACKING = """
id: packing
stats:
  weight: {of: item, default: 1}
values:
  heft: {inputs: {thing: item}, formula: "sum(thing.weight for one in items)"}
  load: {formula: "sum(one.weight for one in items)"}
  strain: {formula: load + 1}
  their_load: {formula: "sum(one.load for one in others)"}
  own_heft: {formula: "sum(heft(one) for one in items)"}
  their_heft: {formula: "sum(sum(heft(thing) for thing in one.items) for one in others)"}
  twice: {of: item, inputs: {thing: item}, formula: 2 * thing.weight}
  own_twice: {of: item, formula: twice(self)}
  all_twice: {formula: "sum(one.own_twice for one in items)"}
maneuvers:
  wait: {steps: [{say: Hm.}]}
"""


def test_a_change_to_an_item_reaches_whoever_has_read_it():
    game = compiled(write("packing", {"pack.yaml": PACKING}).resolve()).game
    sheets = {name: {"side": name, "items": {"sack": {}}} for name in ("ana", "bruno")}
    fight = Encounter(game, {"combatants": sheets}, players="all")._fight
    ana, bruno = fight.combatants
    names = ("strain", "their_load", "own_heft", "their_heft", "all_twice")

    def read():
        return [[getattr(one, name) for name in names] for one in (ana, bruno)]

    assert read() == [[2, 1, 1, 1, 2]] * 2
    fight.put(ana.items[0], "weight", 5)
    assert {"strain", "own_heft"} <= vars(bruno).keys()
    assert read() == [[6, 1, 5, 1, 10], [2, 5, 1, 5, 2]]
    fight.move_item(ana.items[0], bruno)
    assert read() == [[1, 6, 0, 0, 0], [7, 0, 12, 0, 12]]
