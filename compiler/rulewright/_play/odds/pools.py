"""In how many ways a pool of dice can give each sum of its faces' worths."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

from rulewright_runtime.tooling import MOST_SIDES

from ..._model.dice import Weights
from ..allowance import Allowance, TooLarge, payer

# In additions: about two seconds of counting.
_MOST_WORK = 12_000_000
_ADDITIONS_IN_AN_OPERATION = 6
_COST_OF_A_READING = 10

Ways = dict[int, int]


class Pool(NamedTuple):
    """The lowest `rerolls` of the dice that show `low` or less are rolled once more.

    Then each die may explode, which makes it one die with more faces, of unequal weights.
    """

    dice: int
    sides: int
    keep: int
    low: int = 0
    rerolls: int = 0
    explosions: int = 0
    keeps_lowest: bool = False
    # For dice that are not plain, in place of the re-rolls and explosions.
    weights: Weights = ()

    @property
    def faces(self) -> Ways:
        return dict(self.weights) or _faces(self.sides, self.explosions)

    @property
    def entries(self) -> list[tuple[int, int]]:
        """Each kind of die with each of its faces, as a reading has them."""
        return [(0, face) for face in self.faces]

    @property
    def can_be_counted(self) -> bool:
        """Not with too many faces, nor if a face could be both re-rolled and exploded."""
        is_small = self.sides * (self.explosions + 1) <= MOST_SIDES
        return not self.explosions or (is_small and self.low < self.sides)

    @property
    def hands(self) -> int:
        """How many different sets of faces it can show."""
        return comb(self.dice + (self.sides - 1) * (self.explosions + 1), self.dice)


class MixedPool(NamedTuple):
    """So many dice of each kind. Of equal faces, that of the earlier kind is kept."""

    kinds: tuple[tuple[int, Weights], ...]
    keep: int
    keeps_lowest: bool

    @property
    def dice(self) -> int:
        return sum(number for number, _ in self.kinds)

    @property
    def entries(self) -> list[tuple[int, int]]:
        return [(n, face) for n, (_, weights) in enumerate(self.kinds) for face, _ in weights]


AnyPool = Pool | MixedPool


@lru_cache(maxsize=256)
def _faces(sides: int, explosions: int) -> Ways:
    stopped = {
        depth * sides + face: sides ** (explosions - depth)
        for depth in range(explosions + 1)
        for face in range(1, sides)
    }
    return stopped | {(explosions + 1) * sides: 1}


class Reading(NamedTuple):
    """What each face is worth, from the lowest up; added over the kept dice, or over all."""

    worths: tuple[int, ...]
    of_all: bool = False


def ways_to_read(pool: AnyPool, reading: Reading, known: tuple[tuple[Reading, int], ...]) -> Ways:
    """The ways to get each sum, given the sums of earlier readings of the same dice."""
    if not known:
        return dict(sorted(_ways(pool, (reading,))[0].items()))
    readings = (*(one for one, _ in known), reading)
    base = _base(pool, readings)
    prefix, unit = sum(total * base**n for n, (_, total) in enumerate(known)), base ** len(known)
    found = ((divmod(packed - prefix, unit), n) for packed, n in _ways(pool, readings)[0].items())
    return dict(sorted((total, ways) for (total, rest), ways in found if rest == 0))


def pay_to_read(pool: AnyPool, reading: Reading, known: tuple[tuple[Reading, int], ...]) -> None:
    """It costs the same whether or not an earlier question has left the answer in a cache."""
    if (allowance := payer.get()) is None:
        return
    allowance.spend(_COST_OF_A_READING)
    if (pool, reading, known) in allowance.paid_for:
        return
    readings = (*(one for one, _ in known), reading)
    try:
        ways, work = _ways(pool, readings)
    except TooLarge:
        allowance.spend(_MOST_WORK // _ADDITIONS_IN_AN_OPERATION)
        raise
    work *= (pool, readings) not in allowance.paid_for
    allowance.paid_for |= {(pool, readings), (pool, reading, known)}
    allowance.spend(work // _ADDITIONS_IN_AN_OPERATION + len(ways))


def _base(pool: AnyPool, readings: tuple[Reading, ...]) -> int:
    return 2 * pool.dice * max(abs(worth) for one in readings for worth in one.worths) + 1


@lru_cache(maxsize=256)
def _ways(pool: AnyPool, readings: tuple[Reading, ...]) -> tuple[Ways, int]:
    """With the work that it took. The readings' sums are packed into one number, as its digits."""
    base, work = _base(pool, readings), Allowance(_MOST_WORK)
    kept, dropped = (
        [
            sum(one.worths[n] * base**k for k, one in enumerate(readings) if one.of_all or is_kept)
            for n in range(len(readings[0].worths))
        ]
        for is_kept in (True, False)
    )
    if isinstance(pool, MixedPool):
        return _ways_across(pool, kept, dropped, work), work.spent
    if pool.keep == pool.dice and not pool.rerolls:
        return _ways_to_add(pool, kept, work), work.spent
    if pool.keeps_lowest:
        pool, kept, dropped = pool._replace(keep=pool.dice - pool.keep), dropped, kept
    if not pool.rerolls and not any(dropped):
        return _ways_to_keep(pool, kept, work), work.spent
    low = pool.low if pool.rerolls else 0
    high = _ways_by_count(pool, [*zip(kept, dropped, pool.faces.values(), strict=True)][low:], work)
    low_work, additions = Allowance(_MOST_WORK), 0
    ways: Ways = defaultdict(int)
    for faces, times in _low_faces(pool, low, low_work).items():
        above = pool.dice - len(faces)
        rest = sum((kept if n < pool.keep else dropped)[f] for n, f in enumerate(faces, above))
        _add(ways, high[above], rest, times)
        additions += len(high[above])
    return ways, work.spent + low_work.spent + additions


def _ways_to_add(pool: Pool, worths: list[int], work: Allowance) -> Ways:
    one: Ways = defaultdict(int)
    for worth, weight in zip(worths, pool.faces.values(), strict=True):
        one[worth] += weight
    sums: Ways = one
    for _ in range(pool.dice - 1):
        work.spend(len(sums) * len(one))
        sums, before = {}, sums
        for worth, weight in one.items():
            _add(sums, before, worth, weight)
    return sums


def _ways_across(pool: MixedPool, kept: list[int], dropped: list[int], work: Allowance) -> Ways:
    """Deals out the faces from the best down. A state is how many dice of each kind are left."""
    weights = [weight for _, faces in pool.kinds for _, weight in faces]
    entries = list(zip(pool.entries, weights, kept, dropped, strict=True))
    entries.sort(key=lambda one: one[0][1] if pool.keeps_lowest else -one[0][1])
    worse = [sum(weight for _, weight in faces) for _, faces in pool.kinds]
    dealt: dict[tuple[int, ...], Ways] = {tuple(number for number, _ in pool.kinds): {0: 1}}
    done: Ways = {}
    dice, all_count = pool.dice, any(dropped)
    for (kind, _), weight, if_kept, if_dropped in entries:
        worse[kind] -= weight
        # Fewer dice first, so that none is dealt this face twice.
        for left, sums in sorted(dealt.items(), key=lambda one: one[0][kind]):
            room = max(pool.keep - dice + sum(left), 0)
            work.spend((len(sums) + 10) * left[kind])
            for count in range(1, left[kind] + 1):
                after = (*left[:kind], left[kind] - count, *left[kind + 1 :])
                gain = min(count, room) * if_kept + max(count - room, 0) * if_dropped
                times = comb(left[kind], count) * weight**count
                if any(after) and (all_count or count < room):
                    _add(dealt.setdefault(after, {}), sums, gain, times)
                elif times := times * prod(map(pow, worse, after)):
                    _add(done, sums, gain, times)
    return done


def _ways_to_keep(pool: Pool, worths: list[int], work: Allowance) -> Ways:
    """Deals out the faces from the highest down, and stops as soon as enough dice are kept."""
    dice, keep = pool.dice, pool.keep
    done: Ways = defaultdict(int)
    dealt: list[Ways] = [{0: 1}, *({} for _ in range(keep - 1))]
    lower = sum(pool.faces.values())
    for worth, weight in zip(reversed(worths), reversed(pool.faces.values()), strict=True):
        lower -= weight
        for used in reversed(range(keep)):
            if not (sums := dealt[used]):
                continue
            left, wanted = dice - used, keep - used
            work.spend(len(sums) * wanted + left)
            filling = sum(
                comb(left, n) * weight**n * lower ** (left - n) for n in range(wanted, left + 1)
            )
            _add(done, sums, wanted * worth, filling)
            for more in range(1, wanted if lower else 0):
                _add(dealt[used + more], sums, more * worth, comb(left, more) * weight**more)
    return done


def _ways_by_count(pool: Pool, faces: list[tuple[int, int, int]], work: Allowance) -> list[Ways]:
    """For each number of dice, the ways in which they show only these faces.

    A face is its worth if it is kept, its worth if it is dropped, and its weight.
    """
    dealt: list[Ways] = [{0: 1}, *({} for _ in range(pool.dice))]
    for if_kept, if_dropped, weight in reversed(faces):
        for used in reversed(range(pool.dice)):
            if sums := dealt[used]:
                work.spend(len(sums) * (pool.dice - used))
                gain = 0
                for count in range(used + 1, pool.dice + 1):
                    gain += if_kept if count <= pool.keep else if_dropped
                    _add(dealt[count], sums, gain, comb(count, used) * weight ** (count - used))
    return dealt


def _add(target: Ways, sums: Ways, gain: int, times: int) -> None:
    for total, ways in sums.items():
        target[total + gain] = target.get(total + gain, 0) + ways * times


def _low_faces(pool: Pool, low: int, work: Allowance) -> Counter[tuple[int, ...]]:
    """The low faces that are left after the re-rolls, highest first and counted from 0.

    Every case is scaled as if all the re-rolls had been used.
    """
    work.spend(20 * comb(pool.dice + low, low) * comb(pool.rerolls + low, low))
    found: Counter[tuple[int, ...]] = Counter()
    weight = pool.sides**pool.explosions
    for count in range(pool.dice + 1):
        again = min(count, pool.rerolls)
        scale = (
            comb(pool.dice, count) * weight**count * (pool.sides * weight) ** (pool.rerolls - again)
        )
        for first in combinations_with_replacement(range(low), count):
            for still_low in range(again + 1):
                for fresh in combinations_with_replacement(range(low), still_low):
                    faces = tuple(sorted(first[again:] + fresh, reverse=True))
                    orders = _orders(first) * _orders(fresh) * comb(again, still_low)
                    found[faces] += scale * orders * weight**still_low
    return found


def _orders(faces: tuple[int, ...]) -> int:
    return factorial(len(faces)) // prod(factorial(faces.count(face)) for face in set(faces))
