"""What Rulewright is measured against: icepool, and the small duel written by hand."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import accumulate
from random import Random

import icepool


def chances(die: icepool.Die) -> dict:
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items()}


def pool_total(dice: int, keep: int, rerolls: int = 0) -> icepool.Die:
    """The best `keep` of some d6, of which up to `rerolls` ones are rolled again."""
    if not rerolls:
        return icepool.d6.highest(dice, keep)
    return icepool.d6.reroll_to_pool(dice, [1], max_rerolls=rerolls, mode="low").highest(keep).sum()


def health_after_an_attack() -> icepool.Die:
    """That of `attack.yaml`: 4D+2B against defense 9, for 4 a degree + 3 − 2 armor."""

    def health(total: int) -> int:
        return 21 if total < 9 else 21 - (4 * (1 + (total - 9) // 5) + 3 - 2)

    return pool_total(6, 4).map(health)


def advantage() -> icepool.Die:
    return icepool.d20.highest(2) + 5


def critical() -> icepool.Die:
    def damage(face: int) -> icepool.Die | int:
        return 0 if face + 5 < 15 else (4 if face == 20 else 2) @ icepool.d6 + 3

    return icepool.d20.map(damage)


def resistance() -> icepool.Die:
    return 2 @ icepool.d10 + 6 + icepool.d6 // 2


def wild_die() -> icepool.Die:
    return icepool.highest(icepool.d8.explode(depth=20), icepool.d6.explode(depth=20))


def pushed_pool() -> icepool.Die:
    die = icepool.d6.reroll([2, 3, 4, 5], depth=1).map(lambda face: int(face == 6))
    return 4 @ die + 3 @ die + 2 @ die


# Each is a procedure of the pack in `mechanics/`.
MECHANICS = {one.__name__: one for one in (advantage, critical, resistance, wild_die, pushed_pool)}


def _damage(total: int) -> int:
    return 0 if total < 20 else 4 * min(1 + (total - 20) // 5, 4) - 1


def chance_that_red_wins() -> Fraction:
    damage = pool_total(8, 5).map(_damage)

    def exchange(red: int, blue: int, dealt: int, taken: int) -> tuple[int, int]:
        return (red, 0) if dealt >= blue else (max(red - taken, 0), blue - dealt)

    def one_round(red: int, blue: int) -> icepool.Die | tuple[int, int]:
        return icepool.map(exchange, red, blue, damage, damage) if red and blue else (red, blue)

    ends = icepool.Die([(24, 24)]).map(one_round, star=True, repeat="inf")
    return ends.map(lambda red, _: red > 0, star=True).probability(True)


@cache
def _dice_table(dice: int, keep: int) -> tuple[list[int], list[float]]:
    die = pool_total(dice, keep)
    return list(die.outcomes()), [n / die.denominator() for n in accumulate(die.quantities())][:-1]


class Fighter:
    __slots__ = ("hit_points", "side")

    def __init__(self, side: str) -> None:
        self.side, self.hit_points = side, 24

    def strike(self, target: Fighter, random: Random) -> None:
        totals, bounds = _dice_table(8, 5)
        target.hit_points -= _damage(totals[bisect(bounds, random.random())])


def small_duels(count: int) -> Counter[tuple[str, int]]:
    """How often each side won in each round."""
    random, endings = Random(1), Counter()
    for _ in range(count):
        attacker, target, attacks = Fighter("red"), Fighter("blue"), 0
        while True:
            attacker.strike(target, random)
            attacks += 1
            if target.hit_points <= 0:
                break
            attacker, target = target, attacker
        endings[attacker.side, (attacks + 1) // 2] += 1
    return endings
