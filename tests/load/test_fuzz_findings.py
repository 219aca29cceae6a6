"""Inputs that once gave something other than success or a diagnostic, and the harnesses' seeds."""

from itertools import islice

import pytest

from harnesses import HARNESSES
from rulewright import ContentError
from seeds import SEEDS

HUGE = " * ".join(["9" * 18] * 20)
MOST_SEEDS = 40


def outcome(harness, data):
    try:
        HARNESSES[harness](data if isinstance(data, bytes) else data.encode())
    except ContentError as error:
        return next(one.code for one in error.diagnostics if one.severity == "error")
    return "success"


@pytest.mark.parametrize("harness", HARNESSES)
def test_seeds_get_all_the_way_through_their_harness(harness):
    seeds = SEEDS[harness]()
    stride = len(seeds) // MOST_SEEDS + 1
    # Many come from the docs, so any one sample of them may happen to have few that succeed.
    spread = (seed for start in range(stride) for seed in seeds[start::stride])
    succeeding = (seed for seed in spread if outcome(harness, seed) == "success")
    assert len(list(islice(succeeding, 3))) == 3
    assert all(outcome(harness, seed) for seed in seeds[::stride])
    assert outcome(harness, b"\x00{([[it]]") != "success"


@pytest.mark.parametrize(
    ("harness", "data", "expected"),
    [
        ("formula", "[1] == none", "success"),
        ("formula", "(none if true else [1]) == []", "success"),
        ("formula", "(none if true else [1]) + [1]", "no-value"),
        ("formula", "[1] - (none if true else [1])", "no-value"),
        ("formula", "[1] + none", "type"),
        ("formula", "any(none if true else [true])", "no-value"),
        ("formula", "count((none if true else [1]) if true else [0.5])", "no-value"),
        ("placeholder", "0{0.5 -1= -1.prone}", "type"),
        ("placeholder", "0{0.5 -true= -0.prone}", "type"),
        ("placeholder", "0{mount != n/ 3}", "type"),
        ("dice", "\0stepped(d6, 1)", "odds"),
        ("query", "stepped(ana.wits, 1)", "odds"),
        ("query", HUGE, "limit-digits"),
        ("query", "ana.max(1, 2)", "odds"),
        ("loader", "id: it\ncreatures: {ogre: {items: null}}", "success"),
        ("loader", "id: it\ncreatures: {ogre: {items: {club: null}}}", "success"),
    ],
)
def test_a_finding_stays_fixed(harness, data, expected):
    assert outcome(harness, data) == expected


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"seed": 3', '"seed": 1e999', "log"),
        ('"roll": 7', '"roll": 99', "log-mismatch"),
        ('"roll": 7', '"roll": [1.5, 2]', "log"),
        ('"roll": 7', '"roll": true', "log"),
        ('"undo": 4', '"undo": -1', "log"),
        ('"carla"', r'"\ud800"', "success"),
    ],
)
def test_a_finding_in_a_log_stays_fixed(old, new, expected):
    played_by_hand = SEEDS["log"]()[-1].decode()
    assert old in played_by_hand
    assert outcome("log", played_by_hand.replace(old, new)) == expected
