"""Packs are found by the version that fits, and a step or a row may say where it has moved."""

from pathlib import Path

import pytest

from conftest import run, write
from editions import FIRST, SECOND, editions, house
from inn import only, said, stacked
from rulewright._base.diagnostics import Report
from rulewright._load.finding import load_packs


def version_under(*names):
    report = Report()
    packs = load_packs(names, Path(), report)
    assert report.diagnostics == []
    return packs[0].version


@pytest.mark.parametrize(("wanted", "found"), [("1", "1.2.0"), ("2", "2.0.0"), ("*", "2.0.0")])
def test_a_base_is_the_first_whose_version_fits(wanted, found):
    editions()
    house(extends=f'{{moor: "{wanted}"}}')
    assert version_under("house") == version_under(f"moor@{wanted}") == found


def test_a_folder_with_the_wrong_version_gives_way_to_a_bundle_and_to_a_bundled_pack():
    editions()
    run("bundle", "moor-1", "-o", "old.zip")
    write(".", {"moor-1/pack.yaml": "id: other", "moor/pack.yaml": SECOND})
    house()
    assert version_under("house") == version_under("moor@1") == "1.2.0"
    write(".", {"shinobi/pack.yaml": "{id: shinobi, version: 7.0.0}"})
    house(extends='{shinobi: "<7"}')
    assert load_packs(["house"], Path(), Report())[0].is_bundled


@pytest.mark.parametrize("names", [("aa", "zz"), ("zz", "aa")])
def test_a_base_fits_every_range_whichever_comes_first(names):
    editions()
    house(name=names[0], extends='{moor: "*"}')
    house(name=names[1])
    assert version_under(*names) == "1.2.0"


def test_ranges_that_cannot_all_be_met_are_an_error_that_names_both():
    editions()
    house(name="aa", extends='{moor: "2"}')
    house(name="zz")
    found = only("check", "aa", "zz")
    assert (found["file"], found["line"]) == ("zz/pack.yaml", 3)
    assert "`aa` asks for 2" in found["message"]


def test_a_version_is_named_wherever_a_pack_is():
    editions()
    write(".", {"games/it.yaml": "pack: ../moor@1\ncombatants: {a: {done: true}, b: {}}"})
    assert run("fight", "games/it.yaml").status == 0
    assert "Shout" in run("diff", "moor@1", "moor@2").out
    assert run("show", "moor@1", "shout").status == 0
    assert run("new", "mine", "--extends", "moor@1").status == 0
    assert version_under("mine") == "1.2.0"


@pytest.mark.parametrize(
    ("name", "words"), [("moor@3", "2.0.0, 1.2.0"), ("mor@1", "moor"), ("moor@new", ">=1,<2")]
)
def test_a_version_that_is_not_there(name, words):
    editions()
    assert words in only("check", name)["hint"]


def test_a_folder_may_have_an_at_in_its_name():
    write(".", {"moor@2/pack.yaml": FIRST})
    assert version_under("moor@2") == "1.2.0"


def test_a_change_follows_a_step_that_has_moved_with_a_warning():
    editions()
    house(
        "{change: maneuvers.punch.steps.damage.be, to: 7}",
        "{change: maneuvers.punch.steps, after: damage, add: {say: Ouch.}}",
        "{change: tables.hurts.rows.3+.harm, to: 6}",
        extends='{moor: "*"}',
    )
    assert [(one["code"], one["line"]) for one in said()] == [("renamed", n) for n in (3, 4, 5)]
    first, second, _ = stacked()["procedures.land"]["steps"]
    assert (first["be"], second) == ("7", {"say": "Ouch."})
    assert stacked()["tables.blows"]["rows"] == {"3+": ["6"]}


def test_a_move_to_nowhere_is_its_authors_error():
    editions(SECOND.replace("procedures.land.steps.damage", "procedures.land.steps.dmg"))
    found = only("check", "moor-2")
    assert (found["code"], found["line"]) == ("unknown-path", 5)
