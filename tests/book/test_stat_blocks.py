"""Stat blocks, in every output."""

from pathlib import Path

import pytest

from conftest import run
from printed import EVERYTHING, build, squeezed, text_of
from wilds import shown, wilds

NASTY = "<b>#panic() *x* ]"


def test_a_block_has_what_a_referee_needs_and_no_empty_line():
    wilds()
    assert (
        "Huge beast Speed: 12 m, skill +2 Health: 20 Regrowth (2). At the start of your turn, if "
        "your health is less than 15, add 2 to your health. Left to the narrator. Thick Skull. "
        "ATTACKS Routine. Hoof, Horn ×2."
    ) in shown("moss_ox")
    assert "Speed: 9 m Health: 20 Luck: 3" in shown("knight")


def test_a_layout_loses_nothing_that_it_leaves_out():
    wilds(
        {
            "[, skill {skill}]": "",
            "    - traits\n": "    - size\n",
            '["{damage} at {reach}"]': '["{damage}"]',
        }
    )
    assert all(one in shown("moss_ox").lower() for one in ("+2", "regrowth (2)", "2 m. hoof"))


def test_every_output_has_the_block_and_its_text_stays_text():
    wilds({"Moss Ox,Hoof": f"Moss Ox,{NASTY} Kick,1d12\n        Moss Ox,Hoof"})
    build("wilds", EVERYTHING)
    folder = Path("build/wilds")
    for name in ("reference.pdf", "cards.pdf"):
        assert squeezed(f"{NASTY} Kick. 1d12 at 1 m.") in text_of(folder / name)
        assert squeezed("if your health is less than 15") in text_of(folder / name)
    pages = "".join(one.read_text("utf-8") for one in folder.glob("html/*.html"))
    for text in (pages, (folder / "reference.md").read_text("utf-8")):
        assert "1d12 at 1 m" in text
        assert "<b>#panic" not in text
    assert "1d12 at 1 m" in "".join(one.read_text("utf-8") for one in folder.glob("*.json"))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"{size} beast"', '"{sise} beast"', "sise"),
        ("    - health\n", "    - helth\n", "helth"),
        ("[, skill {skill}]", "[, skill {skill}", "bracket"),
        ("filters: [size, skill]", "filters: [size, damage]", "damage"),
    ],
)
def test_a_mistake_in_a_layout_is_an_error_there(old, new, words):
    wilds({old: new})
    (found,) = run("check", "wilds", "--json").json["diagnostics"]
    assert words in found["message"]
    assert new.strip() in Path(found["file"]).read_text("utf-8").split("\n")[found["line"] - 1]


def test_an_item_from_the_packs_own_says_which_it_is():
    wilds(
        more="""
        items: {war_axe: {damage: 1d8}}
        creatures: {raider: {items: {axe: {from: war_axe}, spare: {from: war_axe}}}}
        """
    )
    assert "War axe. 1d8 at 1 m. Spare. 1d8 at 1 m. War axe." in shown("raider")


def test_a_stat_behind_a_printed_value_is_printed_if_anything_else_reads_it():
    layout = {"[, skill {skill}]": ", guard {guard}"}
    wilds(layout, more="values: {guard: {formula: 6 + skill}}")
    assert "guard 8 Health: 20 Regrowth" in shown("moss_ox")
    wilds(
        layout, more="values: {guard: {formula: 6 + skill}, pace: {decides: order, formula: skill}}"
    )
    assert "skill +2" in shown("moss_ox")


def test_a_trait_has_its_figures_in_its_text_and_the_range_of_its_maneuver():
    wilds(
        more="""
        traits:
          false_trail: {level: X, carries: {far: number}, text: "Lost for {X} days, {far} km."}
          wisp:
        maneuvers:
          flit:
            only_with: wisp
            inputs: {to: {type: position, within: 18}}
            steps: [{move: actor, to: to}]
        creatures: {imp: {traits: [wisp, false_trail: {level: 3, far: 5}]}}
        """
    )
    assert all(one in shown("imp") for one in ("Lost for 3 days, 5 km.", "18 m"))
    assert "Lost for X days" in shown("false_trail")


def test_creatures_from_a_spreadsheet_come_after_the_rules_of_their_chapter():
    wilds()
    build("wilds", "markdown")
    page = Path("build/wilds/reference.md").read_text("utf-8")
    assert page.index("### Maul") < page.index("### Moss Ox")
