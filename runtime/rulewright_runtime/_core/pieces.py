"""What stands on the table: combatants, items, the scene, and conditions in force."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .geometry import Position
from .spelling import attribute_name

if TYPE_CHECKING:
    from .fight import Fight

START_OF_FIGHT = "start of fight"
END_OF_FIGHT = "end of fight"
START_OF_ROUND = "start of round"
END_OF_ROUND = "end of round"
START_OF_TURN = "start of turn"
END_OF_TURN = "end of turn"
AFTER_RULING = "after ruling"
# Becomes END_OF_TURN when that combatant's turn starts.
END_OF_NEXT_TURN = "end of next turn"

# A moment, and the combatant that it must happen to; None for anyone.
Expiry = tuple[str, "Combatant | None"]


@dataclass(eq=False, slots=True)
class Effect:
    """One giving of a condition. It ends at the first of its `until` moments."""

    id: str
    level: int
    carries: Mapping[str, Any]
    until: tuple[Expiry, ...]


class Piece:
    """Anything with stats. A pack's stats are attributes of its generated subclass."""

    def __init__(self, fight: Fight, name: str) -> None:
        self.fight = fight
        self.name = name

    def stat(self, name: str) -> Any:
        return getattr(self, attribute_name(name))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


class Scene(Piece):
    """Holds the scene's stats and the pack's options."""


class Item(Piece):
    hands: int = 0

    def __init__(self, fight: Fight, name: str) -> None:
        super().__init__(fight, name)
        self.owner: Any = None
        self.qualities: dict[str, int] = {}
        self.lies_at = Position(0, 0)

    @property
    def at(self) -> Position:
        place: Position = self.lies_at if self.owner is None else self.owner.at
        return place


class Combatant(Piece):
    intention: str = ""
    tactics: str = ""

    def __init__(self, fight: Fight, name: str) -> None:
        super().__init__(fight, name)
        self.side = name
        self.at = Position(0, 0)
        self.items: tuple[Any, ...] = ()
        self.conditions: dict[str, tuple[Effect, ...]] = {}

    @property
    def is_out(self) -> bool:
        return self.fight.game.is_out(self)

    @property
    def held(self) -> tuple[Any, ...]:
        return tuple([item for item in self.items if item.hands > 0])

    @property
    def others(self) -> tuple[Any, ...]:
        """Everyone else, in the fight or out of it."""
        return tuple([other for other in self.fight.combatants if other is not self])

    @property
    def enemies(self) -> tuple[Any, ...]:
        everyone, is_out = self.fight.combatants, self.fight.game.is_out
        return tuple([one for one in everyone if one.side != self.side and not is_out(one)])

    @property
    def allies(self) -> tuple[Any, ...]:
        return tuple(one for one in self.others if one.side == self.side and not one.is_out)

    def effects(self, condition: str) -> tuple[Effect, ...]:
        """The givings that count: all of a condition that stacks, else the latest."""
        if (given := self.conditions.get(condition)) is None:
            return ()
        return given if self.fight.game.form.conditions[condition].stacks else given[-1:]

    def level(self, condition: str) -> int:
        if condition not in self.conditions:
            return 0
        return sum(effect.level for effect in self.effects(condition))
