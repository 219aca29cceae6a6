"""What was written for the first edition of a bundled pack goes on working, and can move on."""

import shutil
from pathlib import Path

import pytest

from conftest import ROOT, run, write
from inn import said
from rulewright._base.diagnostics import Report
from rulewright._load.finding import load_packs

STORED = ROOT / "tests/format_1"
EARLIER = sorted(one.stem.split("-") for one in ROOT.glob("editions/*.zip"))
# These have the examples of Tronos to run, twice.
LONG = ("cookbook", "duelists", "forge", "friday_table", "minha_mesa", "my_rules")
OF_THE_MANUAL = [
    "gritty",
    "lucky",
    "miracles",
    "pocket",
    *(pytest.param(one, marks=pytest.mark.slow) for one in LONG),
]
SIDES = "combatants: {ana: {%s}, bruno: {}}\nmax_rounds: 1\n"


def version_of(name):
    return load_packs([name], Path(), Report())[0].version


def errors(*command):
    return [one for one in said(*command) if one["severity"] == "error"]


@pytest.mark.parametrize(("pack", "version"), EARLIER)
def test_the_first_edition_ships_beside_the_second(pack, version):
    assert (version_of(f"{pack}@1"), version_of(pack)) == (version, "2.0.0")


@pytest.mark.parametrize("name", OF_THE_MANUAL)
def test_a_homebrew_of_the_released_manual_upgrades(name):
    shutil.copytree(STORED / "manual" / name, name)
    assert version_of(name).startswith("1.")
    assert errors("upgrade", name) == []
    assert version_of(name) == "2.0.0"
    assert run("test", name, "--json").json["failures"] == []


def test_the_example_of_the_released_manual_passes_in_the_newest_edition():
    assert run("test", STORED / "manual/ambush.yaml", "--json").json["passed"] == 1


@pytest.mark.parametrize("pack", ["preparo", "qwixalted", "shinobi", "tronos"])
def test_a_stored_homebrew_upgrades(pack):
    shutil.copytree(STORED / "packs" / pack / "house", "house")
    assert (errors("upgrade", "house"), version_of("house")) == ([], "2.0.0")


def test_one_that_cannot_is_told_why_in_its_own_file_alone():
    shutil.copytree(STORED / "packs/stamina/house", "house")
    found = errors("upgrade", "house")
    assert [(one["file"], one["line"]) for one in found] == [
        ("house/pack.yaml", line) for line in (6, 7, 9)
    ]
    assert "had `braced`, and the new edition has `0`" in found[0]["message"]


@pytest.mark.parametrize(
    ("head", "saved"),
    [
        ("pack: shinobi", "shinobi@2"),
        ("pack: shinobi@1", "shinobi@1"),
        ("format: 1\npack: shinobi", "shinobi@1"),
    ],
)
def test_a_saved_party_names_its_edition(head, saved):
    write(".", {"it.yaml": f"{head}\n{SIDES % ''}"})
    run("fight", "it.yaml", "--seed", 1, "--log", "it.log")
    run("replay", "it.log", "--save", "party.yaml")
    assert f"pack: {saved}\n" in Path("party.yaml").read_text("utf-8")


def test_an_error_that_the_new_edition_causes_names_the_cure():
    steps = "steps: [{turn: ana, expect: {ana.nearest_enemy: bruno}}]"
    write(".", {"it.yaml": f"pack: qwixalted\n{SIDES % ''}{steps}"})
    (cure,) = [one for one in errors("fight", "it.yaml") if one["code"] == "version"]
    assert (cure["line"], "`qwixalted@1`" in cure["hint"]) == (1, True)
    write(".", {"it.yaml": f"pack: qwixalted@1\n{SIDES % ''}{steps}"})
    assert errors("fight", "it.yaml") == []


def test_so_does_one_in_a_homebrew_whose_range_is_open():
    change = "changes: [{change: procedures.travel.params.farthest, to: 9}]"
    write("house", {"pack.yaml": f"id: house\nextends: {{qwixalted: '*'}}\n{change}"})
    (cure,) = [one for one in errors("check", "house") if one["code"] == "version"]
    assert (cure["line"], 'qwixalted: "1"' in cure["hint"]) == (2, True)


def test_any_other_error_does_not():
    write(".", {"it.yaml": f"pack: qwixalted\n{SIDES % 'nonsense: 1'}"})
    assert "version" not in [one["code"] for one in errors("fight", "it.yaml")]
