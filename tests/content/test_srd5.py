"""The fifth edition's pack: its imported creatures, and the questions that it is there for."""

import csv
import re
from fractions import Fraction

import pytest

from conftest import ROOT, compiled, run, write
from rulewright import Encounter

FOLDER = ROOT / "content/srd5"
OGRE = ROOT / "examples/ogre.yaml"


def rows_of(name):
    with (FOLDER / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def id_of(name):
    return "_".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))


def test_every_creature_fights():
    game, creatures = compiled("srd5").game, [id_of(row["Name"]) for row in rows_of("monsters.csv")]
    armed = {id_of(row["Creature"]) for row in rows_of("attacks.csv")}
    assert len(creatures) == 334
    for name in creatures:
        sheets = {"it": {"from": name}, "dummy": {"max_hit_points": 999, "speed": 0}}
        table = {"combatants": sheets, "max_rounds": 2, "scene": {"in_water": True}}
        events = Encounter(game, table, seed=1).events
        used = {x.data["rule"] for x in events if x.kind == "maneuver" and x.data["who"] == "it"}
        assert bool(used & {"attack", "multiattack"}) == (name in armed), name


def test_a_stat_block_has_the_figures_of_its_tables():
    goblin = " ".join(run("show", "srd5", "goblin").out.split())
    assert "Scimitar. +4 to hit, reach 5 ft. Hit: 1d6+2 slashing." in goblin
    assert "Nimble Escape. " in goblin
    assert "death" not in run("show", "srd5", "goat").out.lower()


def test_four_heroes_against_an_ogre_and_two_goblins():
    assert len(OGRE.read_text("utf-8").splitlines()) < 10
    asked = "--of", "any(heroes.dead)"
    found = run("sim", OGRE, "--fights", 100, "--seed", 1, *asked, "--json").json
    assert 60 < found["wins"]["heroes"] < 100
    assert 25 < found["counts"]["true"] < 75


def test_a_whole_duel_is_exact_within_the_default_limit():
    sides = "{fighter: {from: fighter_1}, goblin: {from: goblin}}"
    write(".", {"duel.yaml": f"pack: srd5\ncombatants: {sides}"})
    found = run("odds", "duel.yaml", "--json").json
    simulated = run("sim", "duel.yaml", "--fights", 1000, "--seed", 1, "--json").json["chances"]
    assert found["exact"]
    assert sum(map(Fraction, found["distribution"].values())) == pytest.approx(1)
    low, high = (simulated["fighter"][end] for end in ("low", "high"))
    assert low < Fraction(found["distribution"]["fighter"]) < high


@pytest.mark.slow
def test_the_balance_report_shoots_from_where_a_bow_is_best():
    weapons = run("balance", "srd5", "--seconds", 1, "--json").json["weapons"]
    assert weapons["shortbow"] == weapons["shortsword"]


def test_it_has_at_most_ten_overrides():
    rules = "".join(one.read_text("utf-8") for one in FOLDER.glob("*.yaml"))
    assert 0 < len(re.findall(r"\b(?:wording|stat_line):", rules)) <= 10
