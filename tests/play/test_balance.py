"""The balance report, and the book's tables of chances."""

import json
import re
import shlex
from fractions import Fraction
from pathlib import Path

import pytest

from brawl import brawl
from conftest import ROOT, run, write
from rulewright._play.balance import study

ARMORY = """
stats: {padding: {of: item}}
passives:
  padded: {modify: {guard: +sum(one.padding for one in bearer.items)}}
items:
  stool: {damage: 3}
  mug: {damage: 1, name: "<script>mug</script>"}
  coat: {padding: 2}
"""


def mean_of(damage, guard=6, bonus=2):
    """A smash by a default brawler: 2d6 + 2 against its guard, by the table of blows."""
    margins = [a + b + bonus - guard for a in range(1, 7) for b in range(1, 7)]
    return Fraction(sum(min((2 if m < 4 else m) + damage, 25) for m in margins if m >= 0), 36)


def survey(*packs):
    ran = run("balance", *packs, "--seconds", 0, "--jobs", 1, "--json")
    assert ran.status == 0, ran.err
    return ran.json


def test_the_figures_are_those_worked_out_by_hand():
    settings = "balance: {attack: smash, weapon: stool, target: {brawn: 5}, defense: wits}"
    brawl({"credits: Made for this manual.": settings}, armory=ARMORY)
    found = survey("brawl")
    assert Fraction(found["weapons"]["stool"]["none"]) == mean_of(3)
    assert Fraction(found["weapons"]["mug"]["coat"]) == mean_of(1, guard=8)
    assert Fraction(found["maneuvers"]["punch"]["4"]) == mean_of(0, guard=8, bonus=3)
    assert Fraction(found["qualities"]["jagged"]["plain"]) == mean_of(2, 8) - mean_of(0, 8)
    assert found["never_best"]["weapons"] == ["mug"]
    page = Path(found["file"]).read_text("utf-8")
    assert page.count("<svg") == 2
    assert "<script" not in page
    assert "&lt;script&gt;mug" in page


def test_diff_says_what_a_homebrew_does_to_the_figures():
    brawl(armory=ARMORY)
    change = "changes: [{change: maneuvers.punch.params.bonus, to: 3}]"
    write("house", {"pack.yaml": f"id: house\nextends: {{brawl: '1'}}\n{change}"})
    shifts = run("diff", "brawl", "house", "--odds", "--json").json["odds"]
    (punch,) = [one for one in shifts if one["table"] == "maneuvers"]
    assert (punch["id"], Fraction(punch["new"]) > Fraction(punch["old"])) == ("punch", True)


@pytest.mark.parametrize("pack", ["preparo", "qwixalted", "stamina"])
@pytest.mark.slow
def test_a_bundled_pack_has_a_report(pack):
    found = survey(pack)
    assert len(found["weapons"]) > 3
    assert any(len(set(row.values())) > 1 for row in found["maneuvers"].values())


@pytest.mark.parametrize("starter", ["pool", "successes", "d20", "percentile"])
def test_a_game_that_says_nothing_has_one_too(starter):
    found = survey(ROOT / "starters" / starter)
    assert found["maneuvers"]
    assert {"dominates", "worthless", "first", "length", "encounters"} <= answers(found).keys()


def answers(found):
    return {section["id"]: section["lines"] for section in found["answers"]}


def repeated(line):
    Path(line["file"]).write_text(line["scenario"], "utf-8")
    return run(*shlex.split(line["command"])[1:], "--json").json["rows"]


def test_it_says_what_a_homebrew_does_and_each_claim_can_be_repeated(monkeypatch):
    monkeypatch.setattr(study, "MOST_FIGHTS", 240)
    brawl()
    house = """
    id: house
    extends: {brawl: "1"}
    changes: [{change: maneuvers.smash.cost, to: 2 action}]
    maneuvers:
      fell: {cost: action, inputs: {target: enemy}, steps: [{change: target.grit, by: -99}]}
      trip: {cost: action, steps: [{change: actor.grit, by: -99}]}
      gloat: {cost: free, steps: [{change: actor.grit, by: 1}]}
      bounce: {cost: reaction, when: swing.declared, by: target, steps: [cancel: trigger]}
    """
    write("house", {"pack.yaml": house})
    found = answers(run("balance", "house", "--seconds", 10_000, "--jobs", 1, "--json").json)
    said = {key: " ".join(line["text"] for line in lines) for key, lines in found.items()}
    assert "Taking Fell" in said["dominates"] and "Taking Bounce" in said["dominates"]
    assert "Trip lost however it was timed" in said["worthless"]
    assert "Fell, " in said["homebrew"] and "Bounce, " in said["reactions"]
    assert "taken for ever: Gloat" in said["untried"]
    for line in (found["maneuvers"][0], found["maneuvers"][-1], *found["reactions"]):
        sign = -1 if "never" in line["command"] else 1
        assert sign * repeated(line)[1]["difference"]["value"] == line["figure"]["value"]
    assert f"{repeated(found['first'][0])[0]['mean']:.1%}" in said["first"]
    assert all(repeated(line) for line in found["homebrew"] if line["command"])


def test_a_game_with_no_attack_to_measure_still_has_its_fights():
    race = """
    id: race
    resources: {breath: {max: 9}, action: {start: 1, reset: start of turn}}
    values: {spent: {decides: out, formula: breath <= 0}}
    maneuvers: {hold: {cost: action, steps: [{roll: it, dice: d6}, {change: actor.breath, by: -it.total}]}}
    """  # noqa: E501
    found = survey(write("race", {"pack.yaml": race}))
    assert (found["weapons"], "first" in answers(found)) == ({}, True)


def test_the_books_chances_follow_the_rules():
    def first_row(*more):
        write("house", {"pack.yaml": "\n".join(["id: house", "extends: {stamina: '1'}", *more])})
        assert run("build", "house", "--to", "json").status == 0
        book = json.loads(Path("build/house/reference.json").read_text("utf-8"))
        (table,) = [p["table"] for c in book["chapters"] for p in c["parts"] if p.get("table")]
        return [cell[0]["text"] for cell in table["rows"][0][:4]]

    assert first_row() == ["2", "56%", "11%", "0%"]
    assert first_row("options: {success_from: 4}") == ["2", "75%", "25%", "0%"]


@pytest.mark.slow
def test_a_crossbow_is_measured_with_its_bolt_and_no_claim_rests_on_a_choice_of_tactics():
    found = survey("tronos")
    sheets = """
        pack: tronos
        combatants:
          ana:
            {marksmanship: 4, crossbows: 2, athletics: 4, agility: 3, strength: 2, intention: kill,
             items: {bow: {from: heavy_crossbow, hands: 2}, bolts: {from: bolts}}}
          bruno:
            {at: [3, 0], agility: 3, athletics: 3, awareness: 3, endurance: 5,
             items: {armor: {from: full_plate}}}
        steps:
          - {do: load, by: ana, with: {weapon: bow, missile: bolts}}
          - turn: ana
          - {do: attack, with: {target: bruno, weapon: bow}, reactions: tactics}
        """
    write(".", {"it.yaml": sheets})
    harm = "3 * bruno.injuries + 5 * bruno.wounds + 15 - bruno.health"
    mean = run("odds", "it.yaml", "--of", harm, "--json").json["mean"]
    assert found["weapons"]["heavy_crossbow"]["full_plate"] == mean
    assert "precise_attack" not in found["never_best"]["maneuvers"]
    # The figures that take the most work.
    assert None not in found["maneuvers"]["double_attack"].values()


def test_a_missing_figure_is_not_drawn():
    ban = "passives: {shy: {forbid: [{what: punch, if: target.wits == 3, because: too sharp}]}}"
    brawl({"credits: Made for this manual.": "balance: {attack: smash, defense: wits}"}, shy=ban)
    found = survey("brawl")
    assert found["maneuvers"]["punch"]["3"] is None
    assert "punch" not in found["never_best"]["maneuvers"]
    lines = re.findall(r'<polyline points="(.*?)"', Path(found["file"]).read_text("utf-8"))
    figures = [one for row in found["maneuvers"].values() for one in row.values() if one]
    assert (len(lines), sum(len(line.split()) for line in lines)) == (3, len(figures))
