"""A roll of dice that may be unlike, with its re-rolls and explosions."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from . import limits
from .dice import Dice, Roll, Share
from .dice_codes import DiceCode, Part
from .throwing import Roller, throw_quietly


class Handling(NamedTuple):
    """What is done with the dice once they are thrown."""

    reroll: Callable[[int], bool] | None = None
    reroll_up_to: int | None = None
    explode: int = 0
    keep: int | None = None
    lowest: bool = False

    def within_limits(self) -> Handling:
        ends = ("reroll_up_to", "explode", "keep")
        given = ((end, one) for end in ends if (one := getattr(self, end)) is not None)
        whole: dict[str, Any] = {end: max(operator.index(one), 0) for end, one in given}
        return self._replace(**whole)

    def explosions(self, part: Part) -> int:
        return limits.MOST_EXPLOSIONS if part.explodes else self.explode


class MixedRoll(Roll):
    """A roll for each part. A die that is subtracted shows below zero."""

    __slots__ = ("_shares",)

    def __init__(self, shares: Iterable[Share]) -> None:
        self._shares = list(shares)

    @property
    def shares(self) -> list[Share]:
        return self._shares

    @property
    def total(self) -> int:  # type: ignore[override]
        return sum(-roll.total if part.sign < 0 else roll.total for part, roll in self._shares)

    @property
    def rolled(self) -> tuple[int, ...]:
        return _together([(part, roll.rolled) for part, roll in self._shares if part.sides])

    @property
    def kept(self) -> tuple[int, ...]:
        return _together([(part, roll.kept) for part, roll in self._shares if part.sides])

    def tally(self, key: Callable[[int], int], of_all: bool = False) -> int:
        return sum(
            roll.tally(key if part.sign > 0 else lambda face: key(-face), of_all)
            for part, roll in self._shares
        )

    def tagged(self, tag: str) -> Roll:
        return MixedRoll(share for share in self._shares if share[0].tag == tag)


def _together(hands: list[tuple[Part, tuple[int, ...]]]) -> tuple[int, ...]:
    if len(hands) == 1 and hands[0][0].sign > 0:
        return hands[0][1]
    return tuple(
        sorted((part.sign * face for part, faces in hands for face in faces), reverse=True)
    )


def code_of(dice: DiceCode | Roll) -> DiceCode:
    if isinstance(dice, DiceCode):
        return dice
    return DiceCode(tuple(part for part, _ in dice.shares)) * 1


def numbers_in(code: DiceCode) -> list[Share]:
    return [(part, Roll(abs(part.number))) for part in code.parts if not part.sides]


class _Die:
    __slots__ = ("face", "is_new", "part", "share")

    def __init__(self, share: int, part: Part, face: int, is_new: bool) -> None:
        self.share, self.part, self.face, self.is_new = share, part, face, is_new


class Throw:
    """Like dice are asked for together, in the order in which they are written."""

    def __init__(self, roller: Roller, report: Callable[..., None], who: str, label: str) -> None:
        self._roller, self._report, self._who, self._label = roller, report, who, label
        # The latest event, which waits to know whether it is the last and so tells the total.
        self._untold: tuple[str, dict[str, Any]] | None = None

    def _asked(self, part: Part, number: int, total_is_enough: bool = False) -> Dice:
        is_enough = total_is_enough and not part.own_faces
        return Dice(
            self._who, self._label, number, part.sides, number, is_enough, False, part.own_faces
        )

    def _tell(self, **more: Any) -> None:
        if self._untold is not None:
            self._report(self._untold[0], **self._untold[1], **more)
        self._untold = None

    def of(self, dice: DiceCode | Roll, how: Handling, is_summed: bool) -> Roll:
        """Dice that have been rolled already stay as they fell, but for the re-roll."""
        code = code_of(dice)
        parts = [part for part in code.parts if part.sides]
        is_plain = how == Handling() and not any(part.explodes for part in parts)
        if isinstance(dice, Roll):
            shares = [share for share in dice.shares if share[0].sides]
        else:
            asked = (self._asked(x, abs(x.number), is_plain and is_summed) for x in parts)
            shares = list(zip(parts, (throw_quietly(self._roller, x) for x in asked), strict=True))
            self._untold = ("roll", self._thrown(code, shares, how)) if parts else None
        if not is_plain:
            shares = self._handled(shares, how, isinstance(dice, DiceCode))
        roll = MixedRoll([*shares, *numbers_in(code)])
        tags = dict.fromkeys(part.tag for part in code.parts if is_summed)
        by_tag = DiceCode(tuple(Part(operator.index(roll.tagged(x).total), tag=x) for x in tags))
        self._tell(
            total=roll.total if is_summed else None, by_tag=by_tag if len(tags) > 1 else None
        )
        return roll

    def _handled(self, shares: list[Share], how: Handling, are_new: bool) -> list[Share]:
        dice = [
            _Die(number, part, face, are_new)
            for number, (part, roll) in enumerate(shares)
            for face in roll.rolled
        ]
        wanted = [die for die in dice if how.reroll and how.reroll(die.face)]
        wanted = sorted(wanted, key=lambda die: die.face)[: how.reroll_up_to]
        for die, face in self._again("reroll", wanted):
            die.face, die.is_new = face, True
        last = [(die, die.face) for die in dice if die.is_new]
        for depth in range(limits.MOST_EXPLOSIONS):
            tops = [x for x, n in last if n == x.part.faces[-1] and depth < how.explosions(x.part)]
            for die, face in (last := self._again("explode", tops)):
                die.face += face
        ranked = sorted(dice, key=lambda die: die.face if how.lowest else -die.face)
        dropped = [] if how.keep is None else [x for x in ranked if x.part.sign > 0][how.keep :]
        found = []
        for number, (part, _) in enumerate(shares):
            own = [die for die in dice if die.share == number]
            kept = [die.face for die in own if die not in dropped]
            found.append((part, Roll(sum(kept), len(kept), [x.face for x in own], how.lowest)))
        return found

    def _again(self, kind: str, dice: list[_Die]) -> list[tuple[_Die, int]]:
        if not dice:
            return []
        self._tell(total=None)
        thrown: list[tuple[_Die, int]] = []
        for number in sorted({die.share for die in dice}):
            alike = [die for die in dice if die.share == number]
            faces = self._roller.roll(self._asked(alike[0].part, len(alike)))
            assert isinstance(faces, Sequence)
            thrown += zip(alike, faces, strict=True)
        old = [die.face if kind == "reroll" else die.part.faces[-1] for die, _ in thrown]
        self._untold = kind, {"old": old, "new": [face for _, face in thrown]}
        return thrown

    def _thrown(self, code: DiceCode, shares: list[Share], how: Handling) -> dict[str, Any]:
        are_seen = all(roll.is_seen for _, roll in shares)
        return {
            "label": self._label,
            "dice": code,
            "count": code.count,
            "sides": shares[0][0].sides,
            "keep": code.count if how.keep is None else min(how.keep, code.count),
            "lowest": how.lowest,
            "faces": [face for _, roll in shares for face in roll.rolled] if are_seen else None,
        }
