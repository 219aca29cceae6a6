"""Rolls whose faces nobody has looked at. Each reading of one is drawn given those before it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from rulewright_runtime.tooling import (
    DiceCode,
    Handling,
    MixedRoll,
    Part,
    Roll,
    Share,
    bounded,
    code_of,
    numbers_in,
)

from ..._model.dice import Weights, after_explosions
from ..allowance import spend
from .draws import Draws
from .pools import AnyPool, MixedPool, Pool, Reading
from .uncertain import Uncertain, Unsettled, settled

# A die's faces before and after a push, in all: past this, what stays is looked at first.
_MOST_HISTORIES = 2_000


class Fall:
    """How some dice fell, and fell again. `stages` has the face of each entry of the pool, after
    the first throw and after each push."""

    __slots__ = ("draws", "number", "pool", "read", "stages")

    def __init__(self, pool: AnyPool, draws: Draws) -> None:
        self.pool, self.draws, self.number = pool, draws, draws.rolls
        self.read: dict[Reading, Uncertain] = {}
        self.stages = [pool.entries]
        draws.rolls += 1

    def sum(self, reading: Reading) -> Any:
        if reading not in self.read:
            known = tuple([(one, total.settled()) for one, total in self.read.items()])
            self.read[reading] = self.draws.read(self.number, self.pool, reading, known)
        return self.read[reading]

    def push(self, stage: int, is_wanted: Callable[[int], bool], fresh: Weights) -> int:
        """Splits each entry by what its die goes on to show, and gives the new stage."""
        pool, whole = self.pool, sum(weight for _, weight in fresh)
        assert isinstance(pool, Pool)
        before = zip(self.stages[stage], pool.faces.values(), strict=True)
        after = [
            (entry, new, weight * times)
            for entry, ((_, face), weight) in enumerate(before)
            for new, times in (fresh if is_wanted(face) else ((face, whole),))
        ]
        spend(len(after) * len(self.stages) // 4)
        entries, faces, weights = zip(*after, strict=True)
        self.pool = Pool(pool.dice, pool.sides, pool.dice, weights=tuple(enumerate(weights)))
        self.read = {
            Reading(tuple([one.worths[n] for n in entries])): total
            for one, total in self.read.items()
        }
        self.stages = [[old[n] for n in entries] for old in self.stages]
        self.stages.append([(0, face) for face in faces])
        return len(self.stages) - 1


class UnseenRoll(Roll):
    """Some kinds of the dice of a fall, at one of its stages."""

    __slots__ = ("fall", "kinds", "stage")

    def __init__(self, fall: Fall, kinds: tuple[int, ...] = (0,), stage: int = 0) -> None:
        self.fall, self.kinds, self.stage = fall, kinds, stage

    @property
    def pool(self) -> AnyPool:
        return self.fall.pool

    @property
    def total(self) -> Any:  # type: ignore[override]
        entries, kinds = self.fall.stages[self.stage], self.kinds
        return self.fall.sum(Reading(tuple([face * (kind in kinds) for kind, face in entries])))

    @property
    def shares(self) -> list[Share]:
        assert isinstance(self.pool, Pool)
        return [(Part(self.pool.dice, self.pool.sides), self)]

    @property
    def faces(self) -> list[int]:
        """Those that it may show."""
        return sorted({face for kind, face in self.fall.stages[self.stage] if kind in self.kinds})

    def tally(self, key: Callable[[int], int], of_all: bool = False) -> Any:
        entries, pool = self.fall.stages[self.stage], self.pool
        worth = {face: settled(key(face)) for face in self.faces}
        worths = tuple([worth[face] if kind in self.kinds else 0 for kind, face in entries])
        if len(set(worths)) == 1:
            return worths[0] * (pool.dice if of_all else pool.keep)
        return self.fall.sum(Reading(worths, of_all and pool.keep < pool.dice))

    def seen(self, of_all: bool, is_wanted: Callable[[int], bool] | None = None) -> tuple[int, ...]:
        """How often each face shows is read as the digits of one number."""
        base = self.pool.dice + 1
        units = {face: base**n for n, face in enumerate(filter(is_wanted or _any, self.faces))}
        digits = settled(self.tally(lambda face: units.get(face, 0), of_all))
        return tuple(face for face in reversed(units) for _ in range(digits // units[face] % base))

    @property
    def rolled(self) -> Any:
        return Faces([(self, True, None)]) if self.fall.draws.may_join else self.seen(of_all=True)

    @property
    def kept(self) -> Any:
        return Faces([(self, False, None)]) if self.fall.draws.may_join else self.seen(of_all=False)


# Plain numbers; or a roll, whether its dropped dice are meant too, and the only faces that are.
_Run = tuple[Any, ...]


class Faces(Unsettled, Sequence[int]):
    """A list of faces that can be joined, sifted and counted. Any other use looks at the dice."""

    def __init__(self, runs: list[tuple[UnseenRoll | _Run, bool, frozenset[int] | None]]) -> None:
        self.runs = runs

    def settled(self) -> tuple[int, ...]:
        found: tuple[int, ...] = ()
        for dice, of_all, only in self.runs:
            is_wanted = None if only is None else only.__contains__
            found += dice if isinstance(dice, tuple) else dice.seen(of_all, is_wanted)
        return found

    def tally(self, worth: Callable[[int], int]) -> Any:
        return sum(
            sum(map(worth, dice))
            if isinstance(dice, tuple)
            else dice.tally(partial(_worth_if_among, worth, only), of_all)
            for dice, of_all, only in self.runs
        )

    def sifted(self, test: Callable[[int], bool]) -> Faces:
        return Faces(
            [
                (tuple(filter(test, dice)), of_all, None)
                if isinstance(dice, tuple)
                else (dice, of_all, frozenset(filter(test, dice.faces if only is None else only)))
                for dice, of_all, only in self.runs
            ]
        )

    def __add__(self, other: Any) -> Faces:
        more = other.runs if isinstance(other, Faces) else [(other, True, None)]
        return Faces(list(bounded((*self.runs, *more))))

    def __radd__(self, other: _Run) -> Faces:
        return Faces([(other, True, None)]) + self

    def __getitem__(self, place: Any) -> Any:
        return self.settled()[place]

    def __iter__(self) -> Iterator[int]:
        return iter(self.settled())

    def __len__(self) -> int:
        return len(self.settled())

    def __eq__(self, other: object) -> bool:
        return bool(self.settled() == settled(other))

    def __hash__(self) -> int:
        return hash(self.settled())


def _worth_if_among(worth: Callable[[int], int], only: frozenset[int] | None, face: int) -> int:
    return worth(face) if only is None or face in only else 0


def _any(_: int) -> bool:
    return True


class _KeptAcross(MixedRoll):
    """Its unlike dice vie to be kept, so they are read at one go."""

    __slots__ = ()

    def _as_one(self) -> MixedRoll:
        rolls = (roll for _, roll in self._shares if isinstance(roll, UnseenRoll))
        vying = [roll for roll in rolls if isinstance(roll.pool, MixedPool)]
        kinds = tuple(kind for roll in vying for kind in roll.kinds)
        merged = [(Part(1), UnseenRoll(roll.fall, kinds)) for roll in vying[:1]]
        return MixedRoll([*merged, *(one for one in self._shares if one[1] not in vying)])

    @property
    def total(self) -> Any:  # type: ignore[override]
        return self._as_one().total

    def tally(self, key: Callable[[int], int], of_all: bool = False) -> Any:
        return self._as_one().tally(key, of_all)

    def tagged(self, tag: str) -> Roll:
        return _KeptAcross(share for share in self._shares if share[0].tag == tag)


def unseen_throw(dice: DiceCode | Roll, how: Handling, draws: Draws) -> Roll:
    """What `Throw` does with dice that it can see."""
    numbers = numbers_in(code_of(dice))
    if isinstance(dice, Roll) and (pushed := _pushed_unseen(dice, how)):
        return MixedRoll([*pushed, *numbers])
    kinds = list(_kinds(dice, how, draws))
    vying = [one for one in kinds if one[0].sign > 0 and how.keep is not None]
    keep = min(how.keep or 0, count := sum(part.number for part, _ in vying))
    vying = vying if keep < count else []
    is_across, shares = len(vying) > 1 or not keep, list[Share]()
    for part, weights in kinds:
        pool = Pool(number := abs(part.number), part.sides, number, weights=weights)
        if (part, weights) not in vying:
            shares.append((part, UnseenRoll(Fall(pool, draws))))
        elif not is_across:
            pool = pool._replace(keep=keep, keeps_lowest=how.lowest)
            shares.append((part, UnseenRoll(Fall(pool, draws))))
    if not (vying and is_across):
        return MixedRoll([*shares, *numbers])
    mixed = MixedPool(tuple((part.number, weights) for part, weights in vying), keep, how.lowest)
    fall = Fall(mixed, draws)
    across = [(part, UnseenRoll(fall, (n,))) for n, (part, _) in enumerate(vying)]
    return _KeptAcross([*across, *shares, *numbers])


def _pushed_unseen(earlier: Roll, how: Handling) -> list[Share] | None:
    """Where each die fares alone, a push needs no look at any of them."""
    if how.keep is not None or how.reroll is None or how.reroll_up_to is not None:
        return None
    plans = []
    for part, roll in (share for share in earlier.shares if share[0].sides):
        if not (isinstance(roll, UnseenRoll) and isinstance(pool := roll.pool, Pool)):
            return None
        fresh = _exploded(part, Counter(part.faces), how.explosions(part))
        if pool.keep < pool.dice or pool.rerolls or len(pool.faces) * len(fresh) > _MOST_HISTORIES:
            return None
        plans.append((part, roll, fresh))
    return [
        (part, UnseenRoll(roll.fall, stage=roll.fall.push(roll.stage, how.reroll, fresh)))
        for part, roll, fresh in plans
    ]


def _kinds(dice: DiceCode | Roll, how: Handling, draws: Draws) -> Iterator[tuple[Part, Weights]]:
    """Each set of dice that will fall alike, with the ways in which one of them can."""
    is_new = isinstance(dice, DiceCode)
    is_limited = how.reroll_up_to is not None and how.reroll_up_to < code_of(dice).count
    if isinstance(dice, Roll):
        shares = [share for share in dice.shares if share[0].sides]
    elif how.reroll and is_limited:
        plain = DiceCode(tuple(x._replace(explodes=False) for x in dice.parts if x.sides))
        rolls = (roll for _, roll in unseen_throw(plain, Handling(), draws).shares)
        shares = list(zip((x for x in dice.parts if x.sides), rolls, strict=True))
    else:
        for part in (one for one in dice.parts if one.sides):
            yield part, _exploded(part, _rerolled(part, how.reroll), how.explosions(part))
        return
    for (part, _), faces in zip(shares, _staying(shares, how, is_limited), strict=True):
        if again := abs(part.number) - len(faces):
            fresh = _exploded(part, Counter(part.faces), how.explosions(part))
            yield part._replace(number=part.sign * again), fresh
        for face, times in Counter(faces).items():
            fixed = _exploded(part, {face: 1}, how.explosions(part) * is_new)
            yield part._replace(number=part.sign * times), fixed


def _staying(shares: list[Share], how: Handling, is_limited: bool) -> list[list[int]]:
    """The faces that are not thrown again. With no limit, the others need not be seen."""

    def stays(face: int) -> bool:
        return not (how.reroll and how.reroll(face))

    if not is_limited:
        return [
            list(
                roll.seen(True, stays)
                if isinstance(roll, UnseenRoll)
                else filter(stays, roll.rolled)
            )
            for _, roll in shares
        ]
    hands = [list(roll.rolled) for _, roll in shares]
    wanted = sorted((face, n) for n, hand in enumerate(hands) for face in hand if not stays(face))
    for face, n in wanted[: how.reroll_up_to]:
        hands[n].remove(face)
    return hands


def _rerolled(part: Part, is_wanted: Callable[[int], bool] | None) -> dict[int, int]:
    ways = Counter(part.faces)
    spend(len(ways) // 4)
    again = {face: n for face, n in ways.items() if is_wanted and is_wanted(face)}
    if not (share := sum(again.values())):
        return ways
    return {face: n * (share + part.sides * (face not in again)) for face, n in ways.items()}


def _exploded(part: Part, first: dict[int, int], times: int) -> Weights:
    return after_explosions(part._replace(number=1, tag=""), tuple(first.items()), times)
