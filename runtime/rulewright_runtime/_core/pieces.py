"""What stands on the table: combatants, items, the scene, and conditions in force."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from .dice_codes import DiceCode
from .geometry import Position
from .memory import Kept, recalled
from .spelling import attribute_name

START_OF_FIGHT = "start of fight"
END_OF_FIGHT = "end of fight"
START_OF_ROUND = "start of round"
END_OF_ROUND = "end of round"
START_OF_TURN = "start of turn"
END_OF_TURN = "end of turn"
AFTER_RULING = "after ruling"
ON_THE_WAY = ENTERING_REACH, PASSING_BY, LEAVING_REACH = (
    "entering reach",
    "passing by",
    "leaving reach",
)
# Becomes END_OF_TURN when that combatant's turn starts.
END_OF_NEXT_TURN = "end of next turn"
# A number comes before it, which goes down as each of that combatant's turns starts.
ROUNDS = "rounds"
IS_OUT = "is out"
# A condition's id follows each of these; or, after the first two, this stands for any.
GAINS, LOSES, INCLUDED_IN, A_CONDITION = "gains", "loses", "included in", "a condition"

# A moment, and the combatant that it must happen to; None for anyone.
Expiry = tuple[str, "Combatant | None"]


@dataclass(eq=False, slots=True)
class Effect:
    """One giving of a condition. It ends at the first of its `until` moments."""

    id: str
    # A whole number, or dice.
    level: Any
    carries: Mapping[str, Any]
    until: tuple[Expiry, ...]

    @property
    def is_included(self) -> bool:
        """It is there only because another condition includes it."""
        return bool(self.until) and self.until[0][0].startswith(INCLUDED_IN)


class Piece:
    """Anything with stats. A pack's stats are attributes of its generated subclass."""

    # The `Fight`, which is built on top of the pieces.
    fight: Any
    name: str
    # The answers of its values with inputs.
    memos: dict[object, Any]

    # By attribute. Python reads one much faster if its class has none of the name.
    defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        given = [name for name in vars(cls).get("__annotations__", ()) if name in vars(cls)]
        cls.defaults = cls.defaults | {name: vars(cls)[name] for name in given}
        for name in given:
            delattr(cls, name)

    def __init__(self, fight: Any, name: str) -> None:
        vars(self).update(self.defaults, fight=fight, name=name, memos={})

    def __setattr__(self, name: str, value: Any) -> None:
        if (old := getattr(self, name, self)) is not value and (old is self or old != value):
            self.__dict__[name] = value
            self.fight.forget(self, name)

    def stat(self, name: str) -> Any:
        return getattr(self, attribute_name(name))

    def has_any(self, marks: tuple[str, ...]) -> bool:
        """Whether it has one of the traits or qualities that a rule is `only_with`."""
        own = self.__dict__.get("traits") or self.__dict__.get("qualities") or ()
        return not marks or any(one in own for one in marks)

    def rank(self, name: str | None) -> int:
        """The stat that a choice names."""
        rank: int = 0 if name is None else getattr(self, attribute_name(name))
        return rank

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


def _is_over(self: Scene) -> bool:
    """True when fewer than two sides stand."""
    side = None
    for one in self.fight.combatants:
        if one.side != side and not one.is_out:
            if side is not None:
                return False
            side = one.side
    return True


class Scene(Piece):
    """Holds the scene's stats and the pack's options."""

    is_over = Kept(_is_over, anyones="side is_out")


class Item(Piece):
    hands: int = 0
    owner: Any = None
    lies_at: Position = Position(0, 0)
    # Replaced, and never changed in place.
    qualities: Mapping[str, Any]

    def __init__(self, fight: Any, name: str) -> None:
        super().__init__(fight, name)
        vars(self).update(qualities={})

    @property
    def at(self) -> Position:
        place: Position = self.lies_at if self.owner is None else self.owner.at
        return place


def _is_out(self: Combatant) -> bool:
    fight = self.fight
    is_out: bool = fight.ponder(fight.game.is_out, self)
    return is_out


def _held(self: Combatant) -> tuple[Any, ...]:
    return tuple([item for item in self.items if item.hands > 0])


def _others(self: Combatant) -> tuple[Any, ...]:
    """Everyone else, in the fight or out of it."""
    return tuple([other for other in self.fight.combatants if other is not self])


def _enemies(self: Combatant) -> tuple[Any, ...]:
    return tuple([one for one in self.others if one.side != self.side and not one.is_out])


def _allies(self: Combatant) -> tuple[Any, ...]:
    return tuple([one for one in self.others if one.side == self.side and not one.is_out])


def _habits_among(self: Combatant, reactions: Any) -> tuple[Any, ...]:
    tactics, offered = self.fight.game.tactics.get(self.tactics), {one.id for one in reactions}
    return tuple([one for name, one in tactics.reactions if name in offered]) if tactics else ()


def _habits_dropped(self: Combatant) -> Any:
    tactics = self.fight.game.tactics.get(self.tactics)
    return tactics.never if tactics else ()


class Combatant(Piece):
    side: str
    intention: str = ""
    tactics: str = ""
    at: Position = Position(0, 0)
    items: tuple[Any, ...] = ()
    conditions: dict[str, tuple[Effect, ...]]
    # They are set with its sheet, and never change.
    traits: Mapping[str, Effect]

    is_out = Kept(_is_out, is_steady=True)
    held = Kept(_held, own="items", carried="hands")
    others = Kept(_others)
    enemies = Kept(_enemies, anyones="side is_out")
    allies = Kept(_allies, anyones="side is_out")
    habits_among = recalled(_habits_among, own="tactics")
    habits_dropped = Kept(_habits_dropped, own="tactics")

    def __init__(self, fight: Any, name: str) -> None:
        super().__init__(fight, name)
        vars(self).update(side=name, conditions={}, traits={})

    def effects(self, condition: str) -> tuple[Effect, ...]:
        """The givings that count: all of a condition that stacks, else the latest."""
        if (given := self.conditions.get(condition)) is None:
            return ()
        return given if self.fight.game.form.conditions[condition].stacks else given[-1:]

    def level(self, condition: str) -> int:
        if condition not in self.conditions:
            return 0
        return sum(effect.level for effect in self.effects(condition))

    def dice_level(self, condition: str) -> DiceCode:
        return sum((effect.level for effect in self.effects(condition)), DiceCode())

    def carried(self, condition: str, name: str) -> Any:
        """What the latest giving of a condition carries; None without the condition."""
        effects = self.conditions.get(condition)
        return effects[-1].carries[name] if effects else None

    def trait_level(self, trait: str) -> Any:
        return self.traits[trait].level if trait in self.traits else 0

    def trait_figure(self, trait: str, name: str) -> Any:
        return self.traits[trait].carries[name] if trait in self.traits else None
