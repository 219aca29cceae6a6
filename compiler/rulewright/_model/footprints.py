"""What each rule reads and writes, through everything that it sets off."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from rulewright_runtime.tooling import pieces as clock

from .._base.data import catalog
from . import expressions as e
from . import steps as s
from .index import Index
from .rules import Effect, Rules, Trigger
from .types import ANY_CONDITION, GAINING, change_in
from .walking import walk

# These two are keys of the catalog, spelt as no id can be.
# Dice and questions come in sequence, so two rules that use them depend on their order.
CHANCE = "word.dice-and-questions"
# A reaction or a chosen maneuver may do anything.
ANYTHING = "word.anything-at-all"
_OUT_DEPENDENT = ("enemies", "allies", "is_out")
_BELONGINGS = ("items", "held", "hands", "owner")

# A value, table, maximum, condition, action or moment, whose own footprint is part of its user's.
Unit = tuple[str, str]


@dataclass
class Footprint:
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    uses: set[Unit] = field(default_factory=set)

    def clash(self, other: Footprint) -> str | None:
        """Something that one of them changes and the other depends on, as a reader is told it."""
        for one, two in ((self, other), (other, self)):
            touched = two.reads | two.writes
            if shared := touched if ANYTHING in one.writes else one.writes & touched:
                names = shared - {CHANCE, ANYTHING}
                return min(names) if names else catalog("diagnostics")(min(shared))
        return None


class Footprints:
    def __init__(self, rules: Rules, index: Index) -> None:
        self._rules, self._index = rules, index
        self._out = [("value", v.head.id) for v in rules.values.values() if v.decides == "out"]
        self._known: dict[Unit, Footprint] = {}

    def of_trigger(self, effect: Effect, trigger: Trigger) -> Footprint:
        return self.closed(self.direct([(effect, trigger)]))

    def closed(self, start: Footprint) -> Footprint:
        whole = Footprint(set(start.reads), set(start.writes), set(start.uses))
        waiting = list(start.uses)
        while waiting:
            inner = self.of_unit(waiting.pop())
            whole.reads |= inner.reads
            whole.writes |= inner.writes
            waiting += inner.uses - whole.uses
            whole.uses |= inner.uses
        return whole

    def of_unit(self, unit: Unit) -> Footprint:
        if unit not in self._known:
            self._known[unit] = self._unit(*unit)
        return self._known[unit]

    def _unit(self, kind: str, name: str) -> Footprint:
        rules, index = self._rules, self._index
        if kind == "value":
            return self.direct([rules.values[name], *index.modifiers.get(name, ())])
        if kind == "table":
            return self.direct([rules.tables[name]])
        if kind == "maximum":
            return self.direct([rules.stats[name].maximum])
        if kind == "moment":
            found = self.direct(list(rules.triggers.get(name, ())))
            found.writes |= index.expiring.get(name, set())
            found.uses |= {("condition", one) for one in index.expiring.get(name, ())}
            found.writes |= {ANYTHING} if index.reactions.get(name) else set()
            return found
        if kind == "condition":
            found = self.direct([*index.bans.get(GAINING, ())])
            found.writes.add(name)
            found.uses |= {("condition", one) for one in rules.effect(kind, name).includes}
            changes = product((clock.GAINS, clock.LOSES), (name, clock.A_CONDITION))
            found.uses |= {("moment", " ".join(one)) for one in changes}
            return found
        action = rules.actions[name]
        hooks = (named.hook for named in (*(one.named for one in action.inputs), *action.named))
        modifiers = [pair for hook in hooks for pair in index.modifiers.get(hook, ())]
        found = self.direct(
            [action.inputs, action.requires, action.steps, *modifiers, *index.bans.get(name, ())]
        )
        found.uses |= {("moment", f"before {name}"), ("moment", f"after {name}")}
        return found

    def direct(self, parts: list[object]) -> Footprint:
        """A part is a node, or an effect paired with one of its modifiers, triggers or bans."""
        found = Footprint()
        for part in parts:
            if isinstance(part, tuple) and part and isinstance(part[0], Effect):
                head, part = part[0].head, part[1]
                found.reads |= {"passive": set(), "intention": {"intention"}}.get(
                    head.kind, {head.id}
                )
            for node in walk(part):
                found.reads.update(self._reads(node))
                found.writes.update(self._writes(node))
                found.uses.update(self._uses(node))
        return found

    def _reads(self, node: object) -> Iterator[str]:
        match node:
            case e.Member(access="built_in") if node.name in _BELONGINGS:
                yield "items"
            case e.Member(access="built_in", name="conditions"):
                yield from self._rules.choices[ANY_CONDITION]
            case e.Member(access="built_in") if node.name not in ("at", "intention", "cancelled"):
                return
            case e.Member():
                yield node.condition or node.name
            case e.Name(storage="hooked"):
                yield node.name
            case e.Name(storage="role", name="loose_items"):
                yield "items"
            case e.Name(storage="role", name="round"):
                yield "round"
            case e.ChosenStat():
                yield from self._rules.choices[node.which.type.name]
            case s.Do():
                yield "cancelled"
            case e.Function() if node.name in (*e.AREAS, "way"):
                yield "at"
            case s.Expiry() if change := change_in(node.moment):
                yield change[1]

    def _writes(self, node: object) -> Iterator[str]:
        match node:
            case s.Assign(target=e.Name(storage="own")):
                return
            case s.Assign():
                yield "items" if node.target.name == "hands" else node.target.name
            case s.Give() | s.Remove():
                yield node.condition
            case s.Move():
                yield from ("at", "items") if node.what.type.base == "item" else ("at",)
            case s.Roll() | s.Ask() | s.Afterwards() | s.Resume() | e.Function(name=e.ROLLED):
                yield CHANCE
            case s.Rank():
                yield from (node.stat, CHANCE)
            case s.Cancel():
                yield "cancelled"
            case s.Adjust():
                yield from (one.target.hook for one in node.modifiers if one.operation == "set")
            case s.Do() if not isinstance(node.action, str):
                yield ANYTHING

    def _uses(self, node: object) -> Iterator[Unit]:
        match node:
            case e.ValueOf():
                yield "value", node.name
            case e.Cell():
                yield "table", node.table
            case e.Member(access="maximum"):
                yield "maximum", node.name
            case e.Member(access="built_in") if node.name in _OUT_DEPENDENT:
                yield from self._out
            case s.Assign(target=e.Member(access="stat")):
                yield "maximum", node.target.name
            case s.Give() | s.Remove():
                yield "condition", node.condition
            case s.Do(action=str(name)):
                yield "action", name
            case s.Expiry(moment=clock.IS_OUT):
                yield from self._out
            case s.Move(how="walk"):
                yield from (("moment", one) for one in clock.ON_THE_WAY)
            case s.Moment():
                yield "moment", node.id
            case s.Rank():
                values = self._rules.values.items()
                yield from (("value", name) for name, one in values if one.decides == "order")
