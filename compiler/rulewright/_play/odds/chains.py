"""Where the chance ends up in a graph of states that may have loops."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from ..allowance import spend

# For each state that has been worked out, the chance of each next one. Others keep what they get.
Edges = Mapping[int, Mapping[int, Any]]
# Solving a loop takes the cube of its size, in numbers that grow as it goes.
_LARGEST_LOOP_SOLVED = 24
_GRAIN = 2**96


def resting_places(edges: Edges, tolerance: float) -> dict[int, Any]:
    """The chance of ending in each state, from state 0. What never ends is left out.

    The chances are fractions or floats, as the edges are.
    """
    mass: dict[int, Any] = {0: 1}
    loops = list(_components(edges))[::-1]
    share = tolerance / max(1, sum(len(loop) > _LARGEST_LOOP_SOLVED for loop in loops))
    for loop in loops:
        if len(loop) <= _LARGEST_LOOP_SOLVED:
            _pass_through(loop, edges, mass)
        else:
            _drain(loop, edges, mass, share)
    return mass


def _pass_through(loop: list[int], edges: Edges, mass: dict[int, Any]) -> None:
    """Takes each state out in turn, and leads what went into it to where that would go."""
    rows = {state: dict(edges[state]) if len(loop) > 1 else edges[state] for state in loop}
    for state in loop:
        row = rows.pop(state)
        if state in row:
            leaving = sum(chance for target, chance in row.items() if target != state)
            row = {target: chance / leaving for target, chance in row.items() if target != state}
        if (arrived := mass.pop(state, None)) is not None:
            _add(mass, row, arrived)
        for other in rows.values():
            if state in other:
                _add(other, row, other.pop(state))  # type: ignore[arg-type, attr-defined]


def _add(target: dict[int, Any], row: Mapping[int, Any], times: Any) -> None:
    # Fractions grow along the way, and take the square of their length to add.
    length = times.denominator.bit_length() // 1000 if type(times) is Fraction else 0
    spend(len(row) * (2 + length) ** 2)
    is_whole = type(times) is int and times == 1
    for state, chance in row.items():
        is_sure = type(chance) is int and chance == 1
        part = chance if is_whole else times if is_sure else times * chance
        target[state] = target[state] + part if state in target else part


def _drain(loop: list[int], edges: Edges, mass: dict[int, Any], tolerance: float) -> None:
    """Lets the chance go round until almost none is left. Rounding only ever loses some."""
    inside = {state: int(mass.pop(state, 0) * _GRAIN) for state in loop}
    rows = {s: [(t, *chance.as_integer_ratio()) for t, chance in edges[s].items()] for s in loop}
    if all(target in inside for row in rows.values() for target, _, _ in row):
        return
    left: dict[int, int] = defaultdict(int)
    cost_of_a_lap = sum(map(len, rows.values())) // 3
    while sum(inside.values()) > tolerance * _GRAIN:
        spend(cost_of_a_lap)
        for state, row in rows.items():
            amount, inside[state] = inside[state], 0
            for target, ways, out_of in row if amount else ():
                (inside if target in inside else left)[target] += amount * ways // out_of
    _add(mass, left, Fraction(1, _GRAIN))


def _components(edges: Edges) -> Iterator[list[int]]:
    """Tarjan's strongly connected components, last ones first, without recursion."""
    lowest, stack, finished = {0: 0}, [0], set()
    trail = [(0, 0, iter(edges[0]))]
    while trail:
        state, place, targets = trail[-1]
        for target in targets:
            if target not in edges or target in finished:
                continue
            if target not in lowest:
                lowest[target] = len(stack)
                trail.append((target, len(stack), iter(edges[target])))
                stack.append(target)
                break
            lowest[state] = min(lowest[state], lowest[target])
        else:
            trail.pop()
            if lowest[state] == place:
                yield (loop := stack[place:])
                finished.update(loop)
                del stack[place:]
            elif trail:
                lowest[trail[-1][0]] = min(lowest[trail[-1][0]], lowest[state])
