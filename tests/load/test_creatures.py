"""Creatures: their traits, their own items, and what only some of them have."""

from pathlib import Path

import pytest

from conftest import run, write
from printed import build
from wilds import shown, wilds

SIDES = "{ox: {from: moss_ox}, knight: {from: knight}}"


def passes(*steps, combatants=SIDES):
    write(".", {"it.yaml": f"pack: ./wilds\ncombatants: {combatants}\nsteps: [{', '.join(steps)}]"})
    ran = run("test", "it.yaml")
    assert ran.status == 0, ran.out + ran.err


def test_a_trait_runs_with_the_figures_of_its_creature():
    wilds()
    passes(
        "{set: {ox.health: 14, knight.health: 1}}",
        "{turn: ox, expect: {ox.health: 16, ox.regrowth: 2, ox.regrowth.below: 15}}",
        "{turn: knight, expect: {knight.health: 1, knight.regrowth: 0}}",
        "{turn: ox, expect: {ox.health: 16}}",
    )


@pytest.mark.parametrize(("traits", "health"), [("false", 5), ("{level: 4, below: 6}", 9)])
def test_a_sheet_changes_or_takes_away_a_trait(traits, health):
    wilds()
    passes(
        f"{{turn: ox, expect: {{ox.health: {health}}}}}",
        combatants=f"{{ox: {{from: moss_ox, health: 5, traits: {{regrowth: {traits}}}}}, b: {{}}}}",
    )


def test_a_routine_is_a_counted_list_of_the_creatures_own_items():
    wilds()
    passes("{turn: ox}", "{do: maul, dice: [[4], [8], [7]], expect: {knight.health: 1}}")


def test_those_without_a_resource_or_a_maneuver_are_untouched_by_it():
    wilds()
    passes(
        "{turn: knight}",
        "{do: maul, dice: [[1, 1]], expect: {ox.luck: 0, knight.luck: 3}}",
        "{turn: ox}",
        "{do: pray, refused: Hero}",
        "{do: maul, dice: [[1], [1], [1]], expect: {knight.luck: 0}}",
        "{turn: knight}",
        "{do: pray, expect: {knight.luck: 1}}",
    )
    assert "Luck" in shown("knight")
    assert "Luck" not in shown("hound")


def test_a_creature_from_spreadsheets_prints_as_one_written_inline():
    wilds(
        more="""
        creatures:
          twin:
            name: Moss Ox
            size: huge
            speed: 12
            skill: 2
            traits: [regrowth: {level: 2, below: 15}, thick_skull]
            routine: [hoof, 2 horn]
            items: {horn: {damage: 1d8, reach: 2}, hoof: {damage: 1d4}}
        """
    )
    assert shown("twin").split("Huge")[1].split("Horn. ")[0] in shown("moss_ox")
    assert "Horn. 1d8 at 2 m. Hoof. 1d4 at 1 m." in shown("twin")
    assert "Horn. 1d8 at 2 m. Hoof. 1d4 at 1 m." in shown("moss_ox")


def test_a_name_with_an_and_in_it_is_one_trait():
    wilds()
    assert "Left to the narrator. Keen Hearing and Smell." in shown("hound")


def test_a_change_in_the_same_pack_corrects_one_cell():
    wilds(more="changes: [{change: creatures.hound.routine, to: [2 Bite]}]")
    assert "Bite ×2" in shown("hound")


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("Hound,Bite", "Hound,Bite,1\n        Huond,Claw", ("attacks.csv", 5, 1), "Huond"),
        ("Hound,Bite", "Hound,Bite,1\n        ,Claw", ("attacks.csv", 5, 2), "reature"),
        ("1d8 at 2 m", "1d8 to 2 m", ("attacks.csv", 2, 14), "1d8 to 2 m"),
        ("Moss Ox,Hoof", "Moss Ox,Hoof,1\n        Moss Ox,Hoof", ("attacks.csv", 4, 9), "oof"),
        ("2 Horn", "2 Horns of Doom", ("beasts.csv", 2, 53), "oom"),
        ("2 Horn", "101 Horn", ("beasts.csv", 2, 53), "100"),
        ("Hero,Lance", "Regrowht,Lance", ("beasts.csv", 4, 16), "Regrow"),
        ("Moss Ox,Regrowth,2,15", "Moss Ox,Regrowth,2,many", ("traits.csv", 2, 20), "many"),
        (
            "Moss Ox,Regrowth,2,15",
            "Moss Ox,Regrowth,2,15\n        Elk,Regrowth,1,1",
            ("traits.csv", 3, 1),
            "Elk",
        ),
    ],
)
def test_a_mistake_is_an_error_at_its_cell(old, new, place, words):
    wilds({old: new})
    ran = run("check", "wilds", "--json")
    (found,) = (one for one in ran.json["diagnostics"] if one["severity"] == "error")
    assert (found["file"].split("/")[-1], found["line"], found["column"]) == place
    assert words in found["message"]
    assert found["hint"]


def test_sim_names_the_traits_that_it_ignored():
    wilds()
    write(".", {"it.yaml": f"pack: ./wilds\ncombatants: {SIDES}"})
    assert "Thick Skull" in run("sim", "it.yaml", "--fights", 5).out
    assert run("sim", "it.yaml", "--fights", 5, "--json").json["ignored"] == {"ox": ["Thick Skull"]}


def test_a_trait_sets_a_flag_and_a_rule_declared_in_passing_is_in_every_build():
    wilds(
        more="""
        values: {alert: {formula: false}}
        traits: {watchful: {modify: {alert: true}}}
        maneuvers:
          doze: {steps: [{give: dozing, until: end of round, modify: {alert: true}}]}
        """
    )
    passes(
        "{expect: {a.alert: true, b.alert: false}}", combatants="{a: {traits: [watchful]}, b: {}}"
    )
    build("wilds", "json")
    assert "Dozing" in "".join(x.read_text("utf-8") for x in Path("build/wilds").glob("*.json"))


def test_a_homebrew_reads_its_sheets_by_its_bases_headings_unless_it_has_such_a_stat():
    wilds(
        {"        headings:\n": "        headings:\n          Pace: speed\n          Lore: none\n"}
    )
    manifest = "{id: more, extends: {wilds: '*'}, creatures: a.csv, creature_items: b.csv%s}"
    sheets = {"a.csv": "Name,Pace\nElk,14", "b.csv": "Creature,Name,Hit\nElk,Kick,1d6 at 3 m"}
    write("more", {"pack.yaml": manifest % "", **sheets})
    assert all(one in run("show", "more", "elk").out for one in ("Speed: 14 m", "1d6 at 3 m"))
    sheets["a.csv"] = "Name,Pace,Lore\nElk,14,7"
    write("more", {"pack.yaml": manifest % ", stats: {pace: {}, lore: {}}", **sheets})
    assert all(x in run("show", "more", "elk").out for x in ("Speed: 9 m", "pace 14", "lore 7"))


def test_initials_suggest_the_name_that_they_stand_for():
    wilds(more="stats: {hit_points: {}}\ncreatures: {elk: {hp: 3}}")
    (found,) = run("check", "wilds", "--json").json["diagnostics"]
    assert "hit_points" in found["hint"]
    assert "speed" not in found["hint"]
