"""The bundled packs: whole, proved, and indifferent to names and order."""

import csv
import json
import re
from fractions import Fraction
from random import Random

import pytest
from ruamel.yaml import YAML
from soak import soak

from conftest import FIRST_PACKS, PACKS, ROOT, compiled, run, scenario_of, write
from rulewright import Encounter
from rulewright_runtime._core.actions import Action, Maneuver, Trigger
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._core.pieces import Combatant, Item
from rulewright_runtime._core.spelling import RUNTIME_ATTRIBUTES
from rulewright_runtime._core.tactics import TacticsDriver
from rulewright_runtime._encounter.saved_sheets import sheets_of
from rulewright_runtime._encounter.setup import set_up

each_pack = pytest.mark.parametrize("pack", PACKS)


@pytest.mark.parametrize("pack", FIRST_PACKS)
def test_every_required_rule_is_there(pack):
    have = set(compiled(pack).rules.by_key)
    have |= {("any", name) for _, name in have}
    with (ROOT / "tests/required_rules.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["pack"] == pack]
    assert rows
    assert {(row["kind"], row["id"]) for row in rows} <= have


@pytest.mark.parametrize("pack", [*PACKS[:-1], pytest.param("tronos", marks=pytest.mark.slow)])
def test_examples_reach_every_rule_and_notice_changes(pack):
    ran = run("test", pack, "--coverage", "--mutate", "--json").json
    assert ran["failures"] == ran["uncovered"] == ran["diagnostics"] == []
    assert ran["survived"] <= 0.05 * ran["mutants"] > 0


@each_pack
@pytest.mark.slow
def test_random_fights_go_wrong_nowhere(pack):
    used, faults = soak(
        pack, [*range(120), 1493]
    )  # In Tronos, 1493 climbs with no difficulty named.
    assert faults == {}
    assert sum(map(bool, used.values())) >= 0.8 * len(used)


@each_pack
def test_sheets_read_back_as_they_were_left(pack):
    game = compiled(pack).game
    left = Encounter(game, scenario_of(pack) | {"max_rounds": 1}, seed=3).sheets()
    fight = Fight(game, TacticsDriver(0))
    set_up(fight, left)
    assert sheets_of(fight) | {"max_rounds": 1} == left


@each_pack
def test_twins_win_equally_often(pack):
    sheet = next(iter(scenario_of(pack)["combatants"].values()))
    twins = {side: sheet | {"side": side, "at": [x, 0]} for x, side in enumerate(("red", "blue"))}
    game = compiled(pack).game
    winners = [Encounter(game, {"combatants": twins}, seed=n).outcome.winner for n in range(300)]
    red, blue = winners.count("red"), winners.count("blue")
    assert red + blue > 150
    assert abs(red - blue) <= 3.5 * (red + blue) ** 0.5


def spelt_out(node):
    if isinstance(node, dict):
        return {key: spelt_out(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(spelt_out, node))
    return None if node.is_null else node


def shuffled(top, random):
    """A file with the rules of each section in another order, and no aliases."""
    sections = {
        name: list(rules.items())
        for name, rules in top.items()
        if name not in ("chapter", "chances")
    }
    mixed = {name: dict(random.sample(rules, len(rules))) for name, rules in sections.items()}
    return json.dumps(spelt_out(mixed), ensure_ascii=False, indent=1)


@pytest.mark.parametrize("pack", FIRST_PACKS)
def test_names_and_order_change_no_outcome(pack):
    rules, random = compiled(pack).rules, Random(1)
    tops = [
        file.top
        for file in compiled(pack).packs[0].files
        if not re.search(r"^pack\.|^rulewright-|\.examples\.|^translations/", file.source.inside)
    ]
    # Ids of several words are never words of the language, so they can be swapped as text.
    ids = sorted({name for _, name in rules.by_key if "_" in name} - RUNTIME_ATTRIBUTES)
    ids = [name for name in ids if name not in ("maneuver_type", "at_least", "at_most", "up_to")]
    new = dict(zip(ids, (f"n{n}" for n in random.sample(range(9999), len(ids))), strict=True))

    def renamed(text):
        return re.sub(r"\w+", lambda word: new.get(word[0], word[0]), text)

    files = {f"{random.random()}.yaml": renamed(shuffled(one, random)) for one in tops}
    other = compiled(write(f"{pack}_2", files | {"pack.yaml": "{format: 1, id: other}"}).resolve())
    table = scenario_of(pack)
    for seed in range(5):
        one = Encounter(compiled(pack).game, table, seed=seed)
        two = Encounter(other.game, YAML(typ="safe").load(renamed(repr(table))), seed=seed)
        assert one.outcome == two.outcome
        assert [e.data["faces"] for e in one.events if e.kind == "roll"] == [
            e.data["faces"] for e in two.events if e.kind == "roll"
        ]


@each_pack
def test_the_parts_of_an_explained_number_add_up(pack):
    game = compiled(pack).instrumented(explains=True)
    events = [e for n in range(5) for e in Encounter(game, scenario_of(pack), seed=n).events]
    explained = [event.data for event in events if event.kind == "explain"]
    assert explained
    for one in explained:
        assert sum(Fraction(part["amount"]) for part in one["parts"]) == Fraction(one["value"])


def test_the_code_names_no_game():
    sources = [*ROOT.glob("compiler/**/*.py"), *ROOT.glob("runtime/**/*.py")]
    # Weapons against armor are what the balance report is about, whatever the game.
    sources = [path for path in sources if "balance" not in path.parent.name + path.name]
    words = {word for path in sources for word in re.findall(r"\w+", path.read_text("utf-8"))}
    rules = [rule.head for pack in PACKS for rule in compiled(pack).rules.by_key.values()]
    assert not words & {*PACKS, "health", "fatigue", "initiative", "armor", "wounds"}
    assert not words & {one.id for one in rules if one.kind == "maneuver" and "_" in one.id}


def test_no_name_of_a_pack_can_hide_one_of_the_runtime():
    for kind in (Action, Maneuver, Trigger, Combatant, Item):
        names = {*dir(kind), *getattr(kind, "__annotations__", ())}
        assert {name for name in names if name[0] != "_"} <= RUNTIME_ATTRIBUTES
