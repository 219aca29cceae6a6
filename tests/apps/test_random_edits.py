"""Whatever is chosen from what the editor offers, the game stays sound, and prints and runs."""

from contextlib import suppress
from random import Random

import pytest

from brawl import brawl
from designer import Designer
from rulewright._apps.workbench.jobs import Refused
from rulewright._base.diagnostics import ContentError
from rulewright_runtime.tooling import (
    Clock,
    Fight,
    RuleError,
    SheetError,
    TacticsDriver,
    set_up,
    speaking,
)

KINDS = ["maneuver"] * 3 + ["quality", "condition", "passive", "procedure", "value"]
WORDS = ["", "", "", "2", "3 "]


def choose_at_random(designer, random):
    """Gives the reason, where an offer is refused."""
    parts = [x for x in designer.parts if x["has_offers"] or x["kind"] in ("action", "number")]
    adders = [x for x in parts if "+#" in x["id"]]
    part = random.choice(adders if adders and random.random() < 0.4 else parts)
    if not part["has_offers"] or (part["kind"] == "number" and random.random() < 0.3):
        # Moving or removing is offered of every line, and a later one may need it.
        with suppress(Refused, ContentError):
            designer.send(part, value=str(random.randrange(1, 4)))
        return None
    where = {"query": random.choice(WORDS), "trail": [], "queries": []}
    while offers := designer.offers(part, random.random() < 0.2, most=150, **where):
        offer = random.choice(offers[: random.choice([5, 150])])
        if not offer["leads_on"]:
            try:
                designer.send(part, place=offer["place"], **where)
            except Refused as refusal:
                return refusal.details["code"], part["label"], offer["label"], str(refusal)
            return None
        trail, queries = [*where["trail"], offer["place"]], [*where["queries"], where["query"]]
        where = {"query": "", "trail": trail, "queries": queries}
    return None


def fight_by(compiled, seed):
    creature = next(name for kind, name in compiled.rules.by_key if kind == "creature")
    sheets = {name: {"from": creature, "side": name} for name in "ab"}
    fight = Fight(compiled.game, TacticsDriver(seed))
    set_up(fight, {"combatants": sheets})
    Clock(fight).run(max_rounds=3)


def play_about(pack, language, seed, rules, edits):
    random, refused = Random(seed), []
    with speaking(language):
        designer = Designer(pack)
        for number in range(rules):
            if number % 2:
                rule = random.choice(designer.desk.compiled().stack.rules)
                designer.open(rule.kind, rule.id)
            else:
                designer.new(f"Rule {number}", random.choice(KINDS))
            refused += filter(None, (choose_at_random(designer, random) for _ in range(edits)))
            assert (designer.rule["state"]["errors"], bool(designer.rule["entry"])) == (0, True)
        compiled = designer.desk.compiled()
        assert compiled.game
        # A game can be edited into one that breaks its own limits, and is then told so.
        with suppress(RuleError, SheetError):
            fight_by(compiled, seed)
    # Only the whole game shows that a value would depend on itself, or two rules set one thing.
    assert [one for one in refused if one[0] not in ("circular", "conflict")] == []
    assert len(refused) <= rules * edits // 10
    assert len(designer.desk.project.draft.history) > rules * edits // 2


@pytest.mark.parametrize(
    ("seed", "language"),
    [(2, "pt-BR"), *(pytest.param(*x, marks=pytest.mark.slow) for x in ((1, "en"), (3, "ru")))],
)
def test_in_a_small_game(seed, language):
    brawl()
    play_about("brawl", language, seed, 8, 8)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pack", "language"),
    [("tronos", "pt-BR"), ("stamina", "ru"), ("srd5", "en"), ("preparo", "en")],
)
def test_in_a_real_game(pack, language):
    play_about(pack, language, 1, 6, 6)
