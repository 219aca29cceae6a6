"""A built pack, as the runtime sees it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from .actions import Action, Maneuver, Text
from .form import Form
from .memory import Readers, Reads, readers_of
from .phrases import runtime_phrases
from .pieces import A_CONDITION, GAINS, LOSES, Combatant, Item, Scene
from .questions import Question
from .spelling import attribute_name

# Grows whenever generated code and the runtime must change together.
INTERFACE = 8


def check_built_for(interface: int) -> bool:
    """True, so that a package can put its imports under it."""
    if interface != INTERFACE:
        raise ImportError(runtime_phrases()("word.build-again"))
    return True


class Value(NamedTuple):
    """A formula that needs nothing but its owner."""

    label: str
    owner: str
    compute: Callable[[Any], Any]


# Is given a combatant and a trigger, and gives a legal maneuver if it wants one.
Habit = Callable[[Any, Any], Maneuver | None]


@dataclass(frozen=True)
class Tactics:
    """Each reaction's habit comes after the id of its maneuver."""

    on_turn: Sequence[Callable[[Any], Maneuver | None]]
    reactions: Sequence[tuple[str, Habit]]
    answers: Mapping[str, Callable[[Question], Any]]
    # The maneuvers whose habits are passed over.
    never: Collection[str] = ()


@dataclass(frozen=True, eq=False)
class Game:
    """The rules of one stack of packs. A built package holds one as `GAME`."""

    id: str
    name: str
    language: str
    form: Form
    combatant: type[Combatant]
    item: type[Item]
    scene: type[Scene]
    actions: Mapping[str, type[Action]]
    values: Mapping[str, Value]
    tactics: Mapping[str, Tactics]
    # Each resource's formulas. `starts` is in the order in which they can be worked out.
    maxima: Mapping[str, Callable[[Any], int]]
    starts: Mapping[str, Callable[[Any], int]]
    stand_ins: Mapping[str, str]
    # For each moment, the stats and resources that go back to their first value.
    resets: Mapping[str, Sequence[str]]
    # The triggers and reactions of the moments that the runtime opens itself.
    moments: Mapping[str, Callable[[Any], None]]
    why_not_maneuver: Callable[[Any], Text | None]
    why_not_sheet: Callable[[Any], Text | None]
    is_out: Callable[[Any], bool]
    turn_rank: Callable[[Any], Any]
    # What the maxima depend on: stats, conditions, `items`, `at`, `intention` or `round`.
    maxima_read: Collection[str] = field(default_factory=tuple)
    out_reads: Reads = field(default_factory=Reads)
    # For each Intention, the types of maneuver that it allows.
    allows: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    why_not_gaining: Callable[[Any], Text | None] | None = None
    # Whether someone who is out still has turns, in which it takes no maneuver.
    has_turns: Callable[[Any], bool] | None = None
    # How far each combatant's reach goes, for the moments on the way.
    reach: Callable[[Any], int] | None = None
    # The values in a stat block's grids, each of which takes a member of a choice.
    by_member: Mapping[str, Callable[[Any, str], Any]] = field(default_factory=dict)
    built_for: int = 1

    def __post_init__(self) -> None:
        check_built_for(self.built_for)

    @cached_property
    def readers(self) -> Callable[[str], Readers | None]:
        return readers_of((self.combatant, self.item, self.scene), self.out_reads)

    @cached_property
    def slots(self) -> Mapping[str, tuple[str, Any, int | None, int | None]]:
        """Each stat's attribute, its maximum, and its two bounds."""
        return {
            name: (attribute_name(name), self.maxima.get(name), spec.least, spec.most)
            for name, spec in self.form.fields.items()
        }

    @cached_property
    def resetting(self) -> Mapping[str, list[tuple[str, str, str, bool]]]:
        """`resets`, each with its owner, its attribute, and whether it is a resource."""
        fields = self.form.fields
        return {
            moment: [(x, fields[x].owner, attribute_name(x), x in self.starts) for x in names]
            for moment, names in self.resets.items()
        }

    @cached_property
    def followed(self) -> frozenset[str]:
        """The conditions whose coming or going may set off anything."""
        moments, conditions = {*self.moments, *self.form.moments}, self.form.conditions
        named = {x.partition(" ")[2] for x in moments if x.startswith((f"{GAINS} ", f"{LOSES} "))}
        named.update(*({name, *one.includes} for name, one in conditions.items() if one.includes))
        return frozenset(conditions if A_CONDITION in named else named)

    @cached_property
    def lasting(self) -> tuple[str, ...]:
        """A combatant's resources that do not come back by themselves."""
        renewed = {name for names in self.resets.values() for name in names}
        fields = self.form.fields_of("combatant")
        return tuple(x for x in self.starts if x in fields.keys() - renewed and not fields[x].quiet)

    @cached_property
    def maneuvers(self) -> Mapping[str, type[Maneuver]]:
        return {name: one for name, one in self.actions.items() if issubclass(one, Maneuver)}

    @cached_property
    def turn_maneuvers(self) -> tuple[type[Maneuver], ...]:
        return tuple(one for one in self.maneuvers.values() if not one.moments)
