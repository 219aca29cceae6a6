"""What is built or refused follows from counted work, and never from a clock or a cache."""

import time
from itertools import count

import pytest

from brawl import brawl
from conftest import PACKS, compiled, run, write
from inn import inn, only, said
from rulewright._base.diagnostics import Report
from rulewright._book.accounts import accounts_of
from rulewright._book.chances import chances_of
from rulewright._pipeline.compiling import compile_packs
from rulewright._play import allowance
from rulewright._play.allowance import BookAllowance
from rulewright._play.balance import bench
from rulewright._play.odds import pools

BALANCE = ("balance", "brawl", "--seconds", 1, "--json")
BUILD = ("build", "house", "--to", "markdown")


def with_a_table(steps):
    inn(f"""
        procedures: {{toil: {{steps: [{steps}]}}}}
        chances:
          - {{name: Toil, combatants: {{ana: {{}}}}, steps: [{{do: toil, by: ana}}], of: result.a,
             rows: {{name: Row, values: [1]}}, columns: {{values: [1]}}}}
        """)


def cost_of_the_book(pack):
    spending = allowance.BookAllowance()
    accounts_of(pack, Report(), spending)
    chances_of(pack, Report(), spending)
    return spending.spent


@pytest.mark.parametrize("pack", PACKS)
def test_a_bundled_book_takes_little_and_the_same_with_warm_caches(pack):
    pools._ways.cache_clear()
    cold, warm = (cost_of_the_book(compiled(pack)) for _ in range(2))
    assert 0 < cold == warm < allowance.FOR_A_BOOK / 10


def test_only_seconds_asked_for_are_read_from_a_clock(monkeypatch):
    with_a_table("{roll: r, dice: 2, sides: 6}, {let: a, be: r.total}")
    brawl()
    figures, hours = run(*BALANCE).json["maneuvers"], count(step=3600)
    for clock in ("process_time", "thread_time"):
        monkeypatch.setattr(time, clock, lambda: next(hours))
        monkeypatch.setattr(time, f"{clock}_ns", lambda: next(hours) * 10**9)
    inn()
    assert said(*BUILD) == said("odds", "duel.yaml") == []
    assert run(*BALANCE).json["maneuvers"] == figures
    assert "60 seconds" in only("odds", "duel.yaml", "--seconds", 60)["message"]


ROLL = "{roll: r, dice: 10, sides: 20}, {let: a, be: r.total}"
TOIL = {
    "lists": "{let: a, be: 'sum(sum(x for x in numbers(1, 999)) for y in numbers(1, 99))'}",
    "loops": "{let: a, be: 1}, {repeat: 300, steps: [{repeat: 300, steps: [{set: a, to: 2}]}]}",
    "forks": "{let: a, be: 1}, {repeat: 20, steps: [{roll: r, dice: 1, sides: 2},"
    " {set: a, to: a * 2 + (1 if r.total > 1 else 0)}]}",
    "a pool": "{roll: r, dice: 30, sides: 20, keep: 25}, {let: a, be: r.total}",
    "sums of a roll": f"{ROLL}, {{repeat: 1000, steps: [{{set: a, to: a + 1 + 1}}]}}",
}


@pytest.mark.parametrize("kind", TOIL)
def test_each_kind_of_work_counts_against_the_book(kind, monkeypatch):
    monkeypatch.setattr(allowance, "FOR_A_BOOK", 50_000)
    with_a_table(ROLL)
    assert said(*BUILD) == []
    with_a_table(TOIL[kind])
    assert only(*BUILD)["code"] == "limit-book"


def test_a_printed_example_counts_too(monkeypatch):
    monkeypatch.setattr(allowance, "FOR_A_BOOK", 50_000)
    inn(f"""
        procedures: {{toil: {{steps: [{TOIL["loops"]}]}}}}
        combatants: {{ana: {{}}}}
        examples: [{{name: Toil, print: true,
                     steps: [{{do: toil, by: ana, expect: {{result.a: 2}}}}]}}]
        """)
    assert only(*BUILD)["code"] == "limit-book"


def test_a_figure_of_balance_that_takes_too_much_is_missing(monkeypatch):
    monkeypatch.setattr(bench, "FOR_A_FIGURE_OF_BALANCE", 50_000)
    toil = f"{{when: before maneuver, if: maneuver == punch, steps: [{TOIL['loops']}]}}"
    brawl(toil=f"passives: {{toil: {{triggers: [{toil}]}}}}")
    assert list(run(*BALANCE).json["maneuvers"]) == ["smash"]


def test_a_bases_examples_count_against_the_book_even_when_they_are_kept(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / ".cache"))
    write("mine", {"pack.yaml": "id: mine\nextends: {preparo: '2'}"})
    homebrew, cold, warm = compile_packs(["mine"], Report()), BookAllowance(), BookAllowance()
    for one in (cold, warm):
        accounts_of(homebrew, Report(), one)
    assert warm.spent == cold.spent > 0
