"""Exact odds inside one maneuver: runs that meet, and dice that are not followed."""

import json
from collections import Counter
from fractions import Fraction
from random import Random
from unittest.mock import patch

import pytest

from brute_force import brute_force
from conftest import write
from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs
from rulewright._play.examples.scenarios import read_scenario
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed

PATHS = ["ana.a", "ana.b", "bruno.life", "bruno.shaken", "result.x", "result.inner.y"]
ROLLS = [
    {"dice": "d2"},
    {"dice": "d3"},
    {"dice": "d[0,0,2]-1"},
    {"dice": "d2 hot + d2 cold"},
    {"dice": "d2+d3", "keep": 1},
    {"dice": "d2", "explode": 1},
    {"dice": "d2", "reroll": {"where": "it == 1"}},
    {"dice": 2, "sides": 2},
]


class Writer:
    """Draws a game whose steps are mostly dice, and what follows from them."""

    def __init__(self, seed):
        self.random, self.names, self.rolls = Random(seed), 0, 0

    def number(self, known):
        one, other = (self.random.choice([*known * 3, "actor.a", "actor.b", "1"]) for _ in "12")
        shapes = ["{}", "{}", "{} + {}", "{} - {}", "max({}, {})", "target.guard + {}"]
        return self.random.choice(shapes).format(one, other)

    def test(self, known):
        return f"{self.number(known)} {self.random.choice(['>', '==', '<='])} 2"

    def steps(self, known, callees, size, depth=1):
        found, known = [], list(known)
        for _ in range(size):
            step = self.step(known, callees, depth)
            has_a_test = "then" not in step and self.random.random() < 0.2
            found.append(step | ({"if": self.test(known[:-1])} if has_a_test else {}))
        return found, known

    def step(self, known, callees, depth):
        pick, self.names = self.random.choice, self.names + 1
        name, number = f"n{self.names}", self.number(known)
        kinds = ["let", "store", "store", "stop", "ask", *["roll"] * 3 * (self.rolls < 4)]
        match pick(kinds + ["call"] * 2 * bool(callees) + ["block"] * 2 * depth):
            case "roll":
                self.rolls += 1
                readings = ["{}.total"] * 3 + ["count(f for f in {}.kept if f == 2)"]
                known.append(pick([*readings, "{}[hot].total"]).format(name))
                return {"roll": name, **pick(ROLLS)}
            case "let":
                known.append(name)
                return {"let": name, "be": number}
            case "ask":
                known.append(name)
                return {"ask": name, "max": 3, "default": number}
            case "store":
                return pick(
                    [
                        {"change": pick(["actor.a", "actor.b", "x", "x"]), "by": number},
                        {"change": "target.life", "by": f"-({number})"},
                        {"set": pick(["actor.a", "actor.b"]), "to": number},
                        {"give": "shaken", "to": "target", "until": "end of round"},
                    ]
                )
            case "stop":
                return {"stop_if": self.test(known)}
            case "call":
                step = {"do": pick(callees), "as": name, "with": {"x": number}}
                known.append(f"{name}.x")
                return step
        inner, other = (self.steps(known, callees, pick([1, 2]), 0)[0] for _ in "12")
        return pick(
            [
                {"if": self.test(known), "then": inner, "else": other},
                {"repeat": pick([2, f"min({number}, 2)"]), "steps": inner},
                {
                    "ladder": number,
                    "cumulative": pick([True, False]),
                    "rungs": {1: inner, 2: other},
                },
            ]
        )

    def game(self):
        inputs = {"target": "combatant", "x": {"default": 0}}
        first, known = self.steps(["x"], [], 2)
        blow = [*first, {"let": "y", "be": self.number(known)}, {"moment": "landed"}]
        blow += self.steps([*known, "y"], [], 2)[0]
        before, known = self.steps(["x"], ["blow"], 2)
        after = self.steps([*known, "inner.y"], ["blow"], 3)[0]
        responses = [
            {"change": "y", "by": "d2"},
            {"change": "bearer.b", "by": "y"},
            {"cancel": "trigger", "if": "y > 1"},
            {"afterwards": [{"change": "target.life", "by": "-y"}]},
        ]
        trigger = {"when": "blow.landed", "steps": [self.random.choice(responses)]}
        flinch = {"when": "blow.landed", "by": "target", "cost": "free"}
        flinch["steps"] = [{"change": "trigger.y", "by": "-d2"}]
        is_answered = self.random.random() < 0.3
        return {
            "id": "drawn",
            "choices": {"heat": {"members": ["hot", "cold"]}},
            "stats": {"a": {"min": 0, "max": 4}, "b": {}},
            "resources": {"life": {"max": 4}},
            "values": {
                "guard": {"formula": "1 if life > 2 else 0"},
                "down": {"decides": "out", "formula": "life == 0"},
            },
            "conditions": {"shaken": {"modify": {"guard": "-1"}}},
            "passives": {"echo": {"triggers": [trigger] * (self.random.random() < 0.4)}},
            "procedures": {"blow": {"inputs": inputs, "steps": blow}},
            "maneuvers": {
                "go": {"inputs": inputs, "steps": [*before, {"do": "blow", "as": "inner"}, *after]},
                **({"flinch": flinch} if is_answered else {}),
            },
            "tactics": {"usual": {"habits": [{"do": "flinch"}] * is_answered}},
            "combatants": {"ana": {}, "bruno": {}},
            "steps": [
                {"turn": "ana"},
                {"do": "go", "with": {"target": "bruno"}, "reactions": "tactics"},
            ],
        }


def check(seed):
    """Whether the game was small enough to be gone through roll by roll."""
    write("drawn", {"pack.yaml": json.dumps(Writer(seed).game(), indent=1)})
    compiled = compile_packs(["drawn"], Report())
    scenario = read_scenario(write("drawn", {}) / "pack.yaml", Report())
    if (expected := brute_force(compiled, scenario, PATHS, 600)) is None:
        return False
    for number, path in enumerate(PATHS):
        alone = Counter()
        for values, chance in expected.items():
            alone[values[number]] += chance
        for few_runs, left_open in ((10_000, 48), (0, 48), (0, 0)):
            with (
                patch("rulewright._play.odds.exact._FEW_RUNS", few_runs),
                patch("rulewright._play.odds.ways._MOST_STATES_LEFT_OPEN", left_open),
            ):
                found = Inquiry.about(compiled, scenario, typed(path, "--of")).exact()
            assert found.distribution == alone, (seed, path, few_runs, left_open)
            assert sum(found.distribution.values()) == Fraction(1)
    return True


def test_drawn_games_have_the_odds_of_brute_force():
    assert sum(map(check, range(25))) > 12


@pytest.mark.slow
def test_many_more_drawn_games_do():
    assert sum(map(check, range(25, 400))) > 200
