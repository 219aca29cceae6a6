"""Packs that nobody wrote must work as well as those that somebody did."""

import json
from collections import Counter
from io import BytesIO
from unittest.mock import patch

from hypothesis import HealthCheck, assume, given, settings
from pypdf import PdfReader

from brute_force import brute_force
from conftest import write
from generated_packs import packs
from rulewright import Encounter
from rulewright._base.diagnostics import Report
from rulewright._book.building import BACK_ENDS
from rulewright._book.edition import Edition
from rulewright._pipeline.compiling import compile_packs
from rulewright._play.examples.scenarios import read_scenario, table_of
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed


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
    # And runs meet, and pass over the dice that it does not depend on, however few they are.
    for few_runs, left_open in ((40, 48), (0, 48), (0, 0)):
        with (
            patch("rulewright._play.odds.exact._FEW_RUNS", few_runs),
            patch("rulewright._play.odds.ways._MOST_STATES_LEFT_OPEN", left_open),
        ):
            for number, path in enumerate(pack.paths):
                alone = Counter()
                for values, chance in expected.items():
                    alone[values[number]] += chance
                if len(alone) > 1:
                    found = Inquiry.about(compiled, duel, typed(path, "--of")).exact()
                    assert found.distribution == alone, path


@examples(0.08)
@given(packs())
def test_it_prints_as_a_pdf(pack):
    compiled, _ = opened(pack)
    assert len(PdfReader(BytesIO(Edition(compiled, Report()).pdf())).pages) > 1
