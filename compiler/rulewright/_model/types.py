"""The types of the rules language."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from rulewright_runtime.tooling import pieces as clock

Base = Literal[
    "whole",
    "fraction",
    "flag",
    "choice",
    "combatant",
    "item",
    "scene",
    "position",
    "dice",
    "unrolled",
    "text",
    "list",
    "action",
    "effect",
    "none",
    "invalid",
]


@dataclass(frozen=True)
class Type:
    """`name` is the choice, procedure or condition. `entry` is None in a list known to be empty."""

    base: Base
    name: str = ""
    entry: Type | None = None
    optional: bool = False

    @property
    def is_number(self) -> bool:
        return self.base in ("whole", "fraction")

    @property
    def is_invalid(self) -> bool:
        """It comes from something already reported, so nothing more is said about it."""
        return self.base == "invalid" or (self.entry is not None and self.entry.is_invalid)

    @property
    def required(self) -> Type:
        return replace(self, optional=False) if self.optional else self

    @property
    def or_none(self) -> Type:
        return replace(self, optional=True)


WHOLE = Type("whole")
FRACTION = Type("fraction")
FLAG = Type("flag")
COMBATANT = Type("combatant")
ITEM = Type("item")
SCENE = Type("scene")
OWNERS = {"combatant": COMBATANT, "item": ITEM, "scene": SCENE}
POSITION = Type("position")
# A roll that has been made, and dice that have yet to be rolled.
DICE, UNROLLED = Type("dice"), Type("unrolled")
TEXT = Type("text")
NONE = Type("none")
INVALID = Type("invalid")

# The frame that every chosen maneuver has, and the choice whose members are the maneuvers' ids.
ANY_MANEUVER = "maneuver"
MANEUVER_TYPE = "maneuver_type"
# The choice whose members are the conditions' ids. A game may have one called `condition`.
ANY_CONDITION = "any condition"

# The frames of what the runtime opens itself, and the moments that have them.
TURN, CLOCK, RULING, SHEET = "a turn", "the clock", "a ruling", "sheet"
# That of a condition being gained or lost, and what an immunity forbids.
CHANGE, GAINING = "a change", "gaining_"
# That of the moments on someone's way.
PASSING = "a walk"
# A step opens it, on the chosen maneuver that the step runs inside.
DURING_MANEUVER = "during maneuver"
FIXED_MOMENTS = {
    **dict.fromkeys(clock.ON_THE_WAY, PASSING),
    clock.START_OF_TURN: TURN,
    clock.END_OF_TURN: TURN,
    clock.START_OF_ROUND: CLOCK,
    clock.END_OF_ROUND: CLOCK,
    clock.START_OF_FIGHT: CLOCK,
    clock.END_OF_FIGHT: CLOCK,
    clock.AFTER_RULING: RULING,
    "before maneuver": ANY_MANEUVER,
    DURING_MANEUVER: ANY_MANEUVER,
    "after maneuver": ANY_MANEUVER,
}


def change_in(moment: str) -> tuple[str, str] | None:
    """`gains` or `loses`, and the condition, if the moment is one of those."""
    verb, _, what = moment.partition(" ")
    return (verb, what) if verb in (clock.GAINS, clock.LOSES) else None


@lru_cache(maxsize=4096)
def choice(name: str) -> Type:
    return Type("choice", name)


@lru_cache(maxsize=4096)
def action(name: str) -> Type:
    return Type("action", name)


def list_of(entry: Type | None) -> Type:
    return Type("list", entry=entry)


def join(one: Type, other: Type) -> Type | None:
    """The narrowest type that holds both."""
    if one.is_invalid or other.is_invalid:
        return INVALID
    if one is other:
        return one
    if NONE in (one, other):
        return NONE if one == other else (other if one == NONE else one).or_none
    optional = one.optional or other.optional
    if one.required == other.required:
        return replace(one, optional=optional)
    if one.is_number and other.is_number:
        return replace(FRACTION, optional=optional)
    if {one.base, other.base} == {"whole", "unrolled"}:
        return replace(UNROLLED, optional=optional)
    if one.base == other.base == "list":
        if one.entry is None or other.entry is None:
            return Type("list", entry=one.entry or other.entry, optional=optional)
        # Each number would have to be made into dice.
        is_unlike = (one.entry == UNROLLED) != (other.entry == UNROLLED)
        entry = None if is_unlike else join(one.entry, other.entry)
        return entry and Type("list", entry=entry, optional=optional)
    return None
