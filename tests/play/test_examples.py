"""`test`: examples fail when they should, and coverage and mutants tell the truth."""

import pytest

from brawl import DUEL, brawl, example
from conftest import run, write

PUNCH = "- turn: ana\n- do: punch\n  with: {target: bruno}\n"
HIT = "  dice: [[3, 3]]\n  expect: {bruno.grit: 16}\n"


def outcome(steps):
    brawl()
    write(".", {"it.yaml": example(steps)})
    ran = run("test", "it.yaml", "--json")
    assert ran.status == ran.json["failed"]
    return ran.json


def test_a_right_example_passes():
    assert outcome(PUNCH + HIT)["passed"] == 1


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        (HIT.replace("16", "17"), "is 16, and 17 was expected"),
        (HIT.replace("3, 3", "3, 2, 1"), "rolls 2 dice here"),
        (HIT.replace("3, 3", "7, -1"), "cannot show 7"),
        (HIT.replace("[[3, 3]]", "[[3, 3], [1]]"), "never made"),
        ("  expect: {bruno.grit: 16}", "no dice are left"),
        (HIT.replace("grit", "girt"), "nothing called `girt`"),
        ("  dice: [[3, 3]]", "checks nothing"),
        ("  refused: true", "should have been refused"),
        (HIT + "  reactions: [{by: ana, do: duck}]", "never offered"),
        (HIT + "  reactions: [{by: bruno, do: duck, refused: true}]", "should not have been"),
        (HIT + "  answers: {nothing: 1}", "no rule asks"),
    ],
)
def test_a_wrong_example_fails(rest, words):
    (failure,) = outcome(PUNCH + rest)["failures"]
    assert words in failure["message"]
    assert failure["file"] == "it.yaml"


def test_a_misspelt_key_is_not_passed_over():
    brawl()
    write(".", {"it.yaml": example(PUNCH + HIT.replace("expect", "expcet"))})
    ran = run("test", "it.yaml")
    assert ran.status == 1
    assert "did you mean `expect`?" in ran.err


def survey(steps):
    brawl(proof=example(steps).replace("pack: brawl", ""))
    return run("test", "brawl", "--coverage", "--mutate", "--json").json


def test_coverage_names_what_is_not_reached():
    report = survey(PUNCH + HIT)
    assert {"smash", "duck", "dazed", "jagged", "drunk", "rowdy"} <= set(report["uncovered"])
    assert not {"punch", "swing", "blows", "guard", "grit", "sailor"} & set(report["uncovered"])
    rows = [one for one in report["uncovered_branches"] if one["rule"] == "blows"]
    assert [one["text"] for one in rows] == ["this row is never read"] * 2


def test_a_mutant_survives_until_an_example_notices_it():
    def survivors(steps):
        return [one for one in survey(steps)["survivors"] if one["rule"] == "punch"]

    # A margin of 1 or of 2 deals the same, so this example is blind to the bonus.
    blind = survivors(PUNCH + "  dice: [[1, 2]]\n  expect: {bruno.grit: 18, ana.action: 0}")
    assert "1 could be 2" in [one["text"] for one in blind]
    assert {one["file"] for one in blind} == {"brawl/actions.yaml"}
    assert survivors(PUNCH + HIT) == []


@pytest.mark.parametrize(
    ("brawn", "words", "passed"), [(5, "too strong", 1), (5, "too weak", 0), (4, "true", 0)]
)
def test_an_example_can_expect_a_sheet_to_be_refused(brawn, words, passed):
    brawl(
        more="passives: {cap: {forbid: [{what: sheet, if: bearer.brawn > 4, because: too strong}]}}"
    )
    case = f"examples: [{{name: it, given: {{ana.brawn: {brawn}}}, refused: {words}}}]"
    write(".", {"it.yaml": DUEL + case})
    assert run("test", "it.yaml", "--json").json["passed"] == passed
