"""Terrain: ways, the moments on them, sight, areas and zones."""

import heapq
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from brute_force import brute_force
from conftest import compiled, run, write
from field import RULES, drawn, field, played
from rulewright._base.diagnostics import Report
from rulewright._play.examples.scenarios import read_scenario
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._core.geometry import Position
from rulewright_runtime._core.tactics import TacticsDriver
from rulewright_runtime._encounter.setup import set_up

INN = {
    "terrain": {
        "zone": 3,
        "zones": {
            "yard": ["gate", "stable"],
            "gate": ["hall"],
            "stable": {"difficult": True},
            "hall": {"enclosed": True},
        },
    },
    "combatants": {"a": {"at": "yard"}, "b": {"at": "hall"}},
}


@pytest.mark.parametrize(
    ("rows", "more", "to", "cost"),
    [
        ("....z A....", {}, [3, 1], 3),
        ("....z A....", {"diagonals": "double"}, [3, 1], 4),
        ("....z ..... A....", {"diagonals": "alternating"}, [2, 2], 3),
        ("A~~.z", {}, [3, 0], 5),
        ("....z A~~..", {}, [3, 0], 3),
        # Nobody cuts the corner of a wall.
        ("....z A#...", {}, [2, 0], 4),
        ("AB..z", {}, [2, 0], 2),
        ("Ab..z", {"pass": "anyone"}, [2, 0], 2),
        ("..... Ab..z", {"diagonals": "double"}, [2, 0], 4),
        ("A...z", {"square": 2}, [6, 0], 6),
    ],
)
def test_a_walk_costs_the_length_of_its_way(rows, more, to, cost):
    step = f"- {{do: walk, with: {{to: {to}}}, expect: {{a.at: {to}, a.movement: {6 - cost}}}}}"
    played(drawn(rows, **more), step)


@pytest.mark.parametrize(
    ("rows", "more", "to", "reason"),
    [
        ("A#..z", {}, [1, 0], "wall"),
        ("A#..z", {}, [2, 0], "no way"),
        ("Ab..z", {}, [2, 0], "no way"),
        ("AB..z", {"pass": "nobody"}, [2, 0], "no way"),
        ("AB..z", {}, [1, 0], "someone stands"),
        ("A...z", {}, [0, 1], "map"),
        ("A~~~.z", {}, [4, 0], "7"),
    ],
)
def test_a_place_that_cannot_be_walked_to_is_an_error_at_its_line(rows, more, to, reason):
    field(drawn(rows, **more), f"- turn: a\n- do: walk\n  with: {{to: {to}}}")
    for command in ("fight", "odds"):
        ran = run(command, "it.yaml", "--json")
        (found,) = ran.json["diagnostics"]
        assert (ran.status, found["line"] in (6, 7)) == (1, True)
        assert reason in found["message"]


def shortest(cells, start):
    """By the manual's words alone: the cost of each square that can be reached."""
    costs, waiting = {}, [(0, start)]
    while waiting:
        cost, (x, y) = heapq.heappop(waiting)
        if costs.setdefault((x, y), cost) < cost:
            continue
        for to in [(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]:
            is_open = all(cells.get(one, "#") != "#" for one in (to, (x, to[1]), (to[0], y)))
            if is_open and to not in costs:
                heapq.heappush(waiting, (cost + 1 + (cells[to] == "~"), to))
    return costs


def test_ways_are_the_shortest_on_random_maps():
    field(drawn("Az"))
    game, random = compiled(Path("field").resolve()).game, Random(1)
    for _ in range(30):
        cells = {(x, y): random.choice("....#~") for x in range(7) for y in range(6)} | {
            (0, 0): "A"
        }
        rows = ["".join(cells[x, y] for x in range(7)) for y in reversed(range(6))]
        set_up(fight := Fight(game, TacticsDriver(0)), drawn(" ".join(rows)))
        (walker,), costs = fight.combatants, shortest(cells, (0, 0))
        for cell in (one for one in cells if cells[one] != "#"):
            assert fight.way(walker.at, Position(*cell)) == costs.get(cell, 1_000_000), (rows, cell)


@pytest.mark.parametrize(
    ("rows", "to", "moments"),
    [
        ("##b## A....", [1, 0], (1, 0, 0)),
        ("##b## A....", [4, 0], (1, 1, 1)),
        ("##b## .A...", [3, 0], (0, 0, 0)),
        ("##b## .A...", [4, 0], (0, 1, 0)),
        ("##B#### A.....z", [4, 0], (0, 0, 0)),
    ],
)
def test_the_moments_on_the_way(rows, to, moments):
    expected = "b.entered: {}, b.left: {}, b.passed: {}".format(*moments)
    played(drawn(rows), f"- {{do: walk, with: {{to: {to}}}, expect: {{{expected}}}}}")


def test_a_value_decides_reach():
    played(
        drawn("###b### ###.### A......"),
        """
        - {set: {b.arm: 2}}
        - {do: walk, with: {to: [6, 0]}, expect: {b.passed: 1}}
        """,
    )


def test_a_reaction_ends_the_walk_where_it_came():
    step = (
        "- {do: walk, with: {to: [5, 0]}, reactions: [{by: b, do: halt}], expect: {a.at: [3, 0]}}"
    )
    played(drawn("##b### A....."), step)


def test_a_jump_crosses_anything_unnoticed():
    played(drawn("Ab#.."), "- {do: blink, with: {to: [4, 0]}, expect: {a.at: [4, 0], b.left: 0}}")


@pytest.mark.parametrize(("rows", "x"), [("Ab....", 4), ("Ab.#..", 2), ("Ab.c..", 2), ("Ab", 1)])
def test_a_push_stops_before_what_is_in_its_way(rows, x):
    step = f"- {{do: shove, with: {{target: b}}, expect: {{b.at: [{x}, 0], a.left: 0}}}}"
    played(drawn(rows), step)


def test_walls_block_sight_and_people_do_not():
    played(
        drawn("d.... #.... A.b.c"),
        """
        - {do: shoot, with: {target: d}, refused: true}
        - {do: shoot, with: {target: c}, expect: {c.life: 2}}
        """,
    )


@pytest.mark.parametrize(
    ("rows", "step", "caught"),
    [
        ("A.b..c.d", "do: bomb, with: {centre: [4, 0]}", "bc"),
        ("A.b#.c", "do: bomb, with: {centre: [4, 0]}", "c"),
        ("A.b...", "do: bomb, with: {centre: [1, 0]}", "ab"),
        (".e.... ....c. fA.b.d", "do: breathe, with: {target: b}", "bc"),
        ("...e... fAb.C.d", "do: bolt, with: {target: b}", "bc"),
        ("Ab#c", "do: bolt, with: {target: b}", "b"),
    ],
)
def test_who_is_in_an_area(rows, step, caught):
    table = drawn(rows)
    lives = ", ".join(f"{one}.life: {3 - (one in caught)}" for one in table["combatants"])
    played(table, f"- {{{step}, expect: {{{lives}}}}}")


def test_zones_have_ways_sight_and_moments_and_no_coordinates():
    account = played(
        INN,
        """
        - {do: shoot, refused: true}
        - {do: walk, with: {to: gate}, expect: {a.at: gate, a.movement: 3}}
        - {do: shoot, expect: {b.life: 2}}
        - {do: walk, with: {to: hall}, expect: {b.entered: 1}}
        - turn: a
        - {do: walk, with: {to: stable}, refused: true}
        - {do: walk, with: {to: yard}, expect: {b.left: 1}}
        - turn: a
        - {do: walk, with: {to: stable}, expect: {a.movement: 0}}
        """,
    )
    assert "gate" in account
    assert "(1, 0)" not in account


def test_with_no_terrain_a_move_is_a_jump_with_no_moments():
    table = {"combatants": {"a": {}, "b": {"at": [1, 0]}}}
    played(
        table,
        """
        - {do: walk, with: {to: [1, 0]}}
        - {do: walk, with: {to: [6, 0]}, expect: {a.movement: 0, b.entered: 0, b.left: 0}}
        """,
    )


@pytest.mark.parametrize("table", [drawn("....... .#####. .#A..#. .###.#. b#....."), INN])
def test_tactics_find_their_way_and_a_log_tells_it_again(table):
    field(table)
    fought = run("fight", "it.yaml", "--seed", 1, "--log", "it.jsonl", "--json").json
    assert fought["winner"]
    assert run("replay", "it.jsonl", "--json").json["events"] == fought["events"]


def test_odds_on_terrain_agree_with_brute_force():
    turns = "".join(f"- turn: {one}\n- auto: {one}\n" for one in "abab")
    field(drawn(".......... A#.......b"), turns)
    scenario = read_scenario(Path("it.yaml"), Report())
    wanted = brute_force(compiled(Path("field").resolve()), scenario, ["a.life"])
    found = run("odds", "it.yaml", "--of", "a.life", "--json").json["distribution"]
    assert {(int(value),): Fraction(chance) for value, chance in found.items()} == wanted
    assert len(wanted) > 1


def test_those_with_no_place_stand_beside_their_side():
    table = drawn("A.#...z")
    table["combatants"]["more"] = {"side": "red"}
    played(table, "- expect: {more.at: [1, 0]}")


@pytest.mark.parametrize(
    ("terrain", "at", "code", "words"),
    [
        ({"map": ["." * 101] * 100}, [0, 0], "limit-map", "101"),
        ({"map": ["...", ".."]}, [0, 0], "terrain", "row 2"),
        ({"map": [".?."]}, [0, 0], "terrain", "?"),
        ({"map": ["xx."]}, [0, 0], "terrain", "x"),
        ({"map": [".#."]}, [1, 0], "terrain", "wall"),
        ({"map": ["..."]}, [7, 0], "terrain", "map"),
        ({"zone": 1, "zones": [f"z{n}" for n in range(101)]}, "z1", "limit-zones", "100"),
        ({"zone": 1, "zones": {"yard": ["gaet"], "gate": []}}, "yard", "unknown-choice", "gaet"),
        ({"zone": 1, "zones": ["yard", "gate"]}, "gaet", "unknown-name", "gaet"),
        ({"square": "1,5"}, [0, 0], "terrain", "whole"),
        ("sqares", [0, 0], "unknown-choice", "sqares"),
    ],
)
def test_bad_terrain_is_an_error_at_its_line(terrain, at, code, words):
    field({"terrain": terrain, "combatants": {"a": {"at": at}, "b": {}}})
    (found,) = run("fight", "it.yaml", "--json").json["diagnostics"]
    assert (found["code"], found["line"] in (2, 3)) == (code, True)
    assert words in found["message"].lower()
    assert found["hint"]


def test_places_are_not_counted_in_squares_unnoticed():
    table = drawn("A...z", square=2)
    played(table, "- {do: walk, with: {to: [3, 0]}, refused: middle of a square}")
    table["combatants"]["z"]["at"] = [3, 0]
    field(table)
    (found,) = run("fight", "it.yaml", "--json").json["diagnostics"]
    assert (found["code"], "[6, 0]" in found["hint"]) == ("between-squares", True)


def test_a_player_sees_the_map_and_names_no_input():
    field(drawn("..~.b A#..."))
    ran = run("fight", "it.yaml", "--play", "red", typed="walk 1, 1\nshoot b\nlook\nquit\n")
    assert "a uses Shoot on b" in ran.out
    assert "   1  . A ~ . B\n   0  . # . . .\n" in ran.out


def test_a_ruling_that_fails_is_not_told_and_a_return_to_the_fight_is():
    field(drawn("Abc"))
    typed = "set b.lif 0\nset b.life 9\nset b.life 0\nset b.life 1\nquit\n"
    told = run("fight", "it.yaml", "--play", "red", typed=typed).out
    assert told.count("The referee sets") == 2
    assert told.index("b is out of the fight") < told.index("b is back in the fight")


@pytest.mark.parametrize("terrain", ["{square: 1, map: A#.}", "{zone: 1, zones: [yard]}"])
def test_the_balance_report_is_made_on_open_ground(terrain):
    field(drawn("Ab"))
    write("field", {"pack.yaml": f"{RULES}terrain: {terrain}\nbalance: {{attack: hit}}"})
    assert "1/2" in str(run("balance", "field", "--seconds", 1, "--json").json["maneuvers"]["hit"])
