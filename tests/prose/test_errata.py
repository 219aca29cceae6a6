"""`diff` and `--changes` say what differs, in words that can be handed to players."""

import shutil

import pytest

from conftest import run
from ferry import book, edit, ferry, house

BRACE = """\
      - {change: actor.footing, by: paces, wording: "Regain {paces} footing."}
      - {give: seasick, if: actor.nerve < 1, until: end of round}
"""
FIRST, SECOND = BRACE.splitlines(keepends=True)
SOAKING = "      - {give: soaked, to: target, if: target.footing < 5}\n"


def errata(*pairs, renamed=None):
    ferry()
    shutil.copytree("ferry", "old/ferry")
    edit(*pairs)
    if renamed:
        edit("version: 1.0.0", f"version: 1.1.0\nrenamed: {renamed}", file="ferry/pack.yaml")
    ran = run("diff", "old/ferry", "./ferry")
    assert ran.status == 0, ran.err
    return [line.strip() for line in ran.out.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{chill: 1}", "{chill: 2}", "Soaked: chill 1 to 2"),
        (
            "add: -chill,",
            "add: chill,",
            "−1 to the force.” becomes “Each blow that you make has +1",
        ),
        ("nerve < 1", "nerve <= 1", "is at most 1"),
        ("end of round}", "end of this turn}", "until the end of this turn"),
        ("not actor.overboard", "actor.nerve > 0", "your nerve is more than 0"),
        ("      - {remove: soaked}\n", "", "Brace: loses “You are no longer soaked.”"),
        ("      - {moment: landed}\n", "", "Blow: loses"),
        ("{formula: 2 * brawn, h", "{formula: 3 * brawn, h", "3 × your brawn"),
        ("Land a Blow on an enemy.\n", "Hit an enemy hard.\n", "now says “Hit an enemy hard.”"),
    ],
)
def test_a_change_is_told_in_the_games_words(old, new, said):
    assert any(said in line for line in errata(old, new))


def test_a_renamed_rule_is_the_same_rule():
    lines = errata(
        "  brace:\n    cost: action", "  stand:\n    cost: 2 action", renamed="{brace: stand}"
    )
    assert lines == ["Stand: name Brace to Stand", "Stand: cost action to 2 action"]


def test_steps_that_change_places_to_no_effect_are_passed_over():
    assert errata(BRACE, SECOND + FIRST) == []


def test_steps_whose_order_counts_are_told_as_moved():
    lines = errata(SOAKING, "", "      - {change: target", SOAKING + "      - {change: target")
    assert any(
        "Blow: “If the target's footing" in line and "now comes before" in line for line in lines
    )
    assert not any("becomes" in line or "gains" in line for line in lines)


def test_a_procedure_that_is_split_off_is_one_line():
    lines = errata(
        SECOND + "      - {remove: soaked}\n",
        "      - {do: settle}\n",
        "procedures:\n",
        f"procedures:\n  settle:\n    steps:\n{SECOND}      - {{remove: soaked}}\n",
    )
    assert lines == ["Brace: some of its steps are now under settle", "Settle (procedure)"]


def test_unrelated_steps_are_not_paired():
    lines = errata("{remove: soaked}", "{change: actor.action, by: 1}")
    assert [line.split("“")[0] for line in lines] == ["Brace: loses ", "Brace: gains "]


@pytest.mark.parametrize("language", ["en", "pt-BR", "ru"])
def test_a_supplement_tells_what_no_longer_holds_and_does_not_quote_it(language):
    ferry()
    house("{change: values.heave.formula, to: 3 * brawn}")
    supplement = book("house", "--changes", "only", "--lang", language)
    assert "3 × " in supplement
    assert "Force by brawn" in supplement
    assert "| 3 | 6 |" not in supplement
    assert "twice your brawn" not in supplement
    assert "takes its force" not in supplement
