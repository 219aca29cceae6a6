"""Packs that nobody wrote must work as well as those that somebody did."""

import json
from collections import Counter
from fractions import Fraction
from io import BytesIO

from hypothesis import HealthCheck, assume, given, settings
from pypdf import PdfReader

from conftest import write
from generated_packs import packs
from rulewright import Encounter
from rulewright._base.diagnostics import Report
from rulewright._book.building import BACK_ENDS
from rulewright._book.edition import Edition
from rulewright._pipeline.compiling import compile_packs
from rulewright._play.examples.expecting import value_at
from rulewright._play.examples.scenarios import read_scenario, table_of
from rulewright._play.examples.script import Script
from rulewright._play.examples.usage import Usage
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._core.tactics import TacticsDriver
from rulewright_runtime._core.turns import Clock
from rulewright_runtime._encounter.setup import set_up

MOST_WAYS = 1500


def examples(share):
    """A share of the profile's examples, so that `--hypothesis-profile thorough` tries more."""
    most = int(settings().max_examples * share)
    return settings(max_examples=most, suppress_health_check=list(HealthCheck))


def opened(pack):
    folder = write("drawn", pack.files)
    return compile_packs(["drawn"], Report()), read_scenario(folder / "duel.yaml", Report())


def account(fight):
    """Without explanations, or the headings that they alone may call for."""
    return [one.text for one in fight.events if one.kind not in ("explain", "prelude", "aftermath")]


class EveryRoll(TacticsDriver):
    """Shows the faces that it is given, and then ones."""

    def __init__(self, faces):
        super().__init__(0)
        self.faces_given, self.sides = faces, []

    def roll(self, dice):
        start = len(self.sides)
        self.sides += [dice.sides] * dice.number
        return (self.faces_given[start:] + [1] * dice.number)[: dice.number]


def brute_force(compiled, duel, paths):
    """The chance of each outcome, from one ordinary run for each way that the dice can fall."""
    chances, waiting = Counter(), [[]]
    for _ in range(MOST_WAYS):
        fight = Fight(compiled.game, driver := EveryRoll(faces := waiting.pop()))
        set_up(fight, table_of(duel.top))
        script = Script(Clock(fight), compiled.rules, driver)
        *_, result = map(script.play_loosely, map(Usage, duel.top["steps"]))
        values = (value_at(fight, compiled.rules, result, path) for path in paths)
        chance = Fraction(1)
        for number, sides in enumerate(driver.sides):
            chance /= sides
            if number >= len(faces):
                ones = [1] * (number - len(faces))
                waiting += [[*faces, *ones, face] for face in range(2, sides + 1)]
        chances[tuple(getattr(value, "id", value) for value in values)] += chance
        if not waiting:
            return chances
    return None


@examples(0.4)
@given(packs())
def test_it_compiles_prints_and_fights(pack):
    compiled, duel = opened(pack)
    edition = Edition(compiled, Report())
    outputs = {kind: BACK_ENDS[kind](edition) for kind in ("markdown", "html", "json")}
    assert all(outputs.values()) and json.loads(outputs["json"]["reference.json"])
    table = table_of(duel.top) | {"max_rounds": 3}
    plain = Encounter(compiled.game, table, seed=1)
    explained = Encounter(compiled.instrumented(explains=True), table, seed=1)
    assert plain.outcome is not None and plain.sheets() == explained.sheets()
    assert account(plain) == account(explained)


@examples(0.3)
@given(packs())
def test_its_exact_odds_are_those_of_brute_force(pack):
    compiled, duel = opened(pack)
    assume(expected := brute_force(compiled, duel, pack.paths))
    everything = typed(f"[{', '.join(pack.paths)}]", "--of")
    assert Inquiry.about(compiled, duel, everything).exact().distribution == expected
    # Alone, a number is read without a fork for each of its values.
    last = Counter()
    for values, chance in expected.items():
        last[values[-1]] += chance
    assert Inquiry.about(compiled, duel, typed(pack.paths[-1], "--of")).exact().distribution == last


@examples(0.08)
@given(packs())
def test_it_prints_as_a_pdf(pack):
    compiled, _ = opened(pack)
    assert len(PdfReader(BytesIO(Edition(compiled, Report()).pdf())).pages) > 1
