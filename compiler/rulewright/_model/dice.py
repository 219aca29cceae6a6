"""In how many ways some dice can come to each total."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from rulewright_runtime.tooling import MOST_EXPLOSIONS, DiceCode, Part

# What one die can come to, from the lowest up, with the ways in which it can.
Weights = tuple[tuple[int, int], ...]
MOST_ADDITIONS = 200_000


@lru_cache(maxsize=256)
def after_explosions(die: Part, first: Weights, times: int) -> Weights:
    """`first` is how its first throw can fall."""
    top, ways = die.faces[-1], Counter(dict(first))
    if times and top in ways:
        further = after_explosions(die, tuple(Counter(die.faces).items()), times - 1)
        going_on, scale = ways.pop(top), sum(n for _, n in further)
        ways = Counter({face: n * scale for face, n in ways.items()})
        ways.update({top + face: going_on * n for face, n in further})
    return tuple(sorted(ways.items()))


@lru_cache(maxsize=64)
def totals_of(code: DiceCode) -> dict[int, int] | None:
    """None for more dice than any table is rolled on."""
    sums, additions = {sum(part.number for part in code.parts if not part.sides): 1}, 0
    for part in (one for one in code.parts if one.sides):
        first = tuple(Counter(part.faces).items())
        weights = after_explosions(part, first, MOST_EXPLOSIONS * part.explodes)
        for _ in range(abs(part.number)):
            if (additions := additions + len(sums) * len(weights)) > MOST_ADDITIONS:
                return None
            sums, before = Counter[int](), sums
            for total, ways in before.items():
                for face, weight in weights:
                    sums[total + part.sign * face] += ways * weight
    return dict(sorted(sums.items()))
