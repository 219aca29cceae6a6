"""No change to the logic of a bundled pack leaves its book as it was, unless a seal breaks."""

from random import Random

import pytest

from conftest import LIGHT_PACKS, PACKS
from mutants import fate_of, mutants_of, name_of

SAMPLE, SHARES = 6, 10


def escaping(pack, mutants):
    assert mutants
    return [name_of(site) for site in mutants if fate_of(pack, site) == "escaped"]


@pytest.mark.parametrize("pack", LIGHT_PACKS)
def test_a_sample(pack):
    assert escaping(pack, Random(1).sample(mutants_of(pack), SAMPLE)) == []


def test_without_seals_a_mutant_would_escape(monkeypatch):
    monkeypatch.setattr("rulewright._check.seals.verdict.seals_in", lambda pack, report: [])
    assert escaping("stamina", [x for x in mutants_of("stamina") if x.rule[1] == "strike"][:SAMPLE])


@pytest.mark.mutants
@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("pack", PACKS)
def test_all(pack, share):
    assert escaping(pack, mutants_of(pack)[share::SHARES]) == []
