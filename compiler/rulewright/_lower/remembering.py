"""The pass that makes each value a member of its owner, which remembers it where that pays."""

from __future__ import annotations

from collections import Counter
from functools import cache

from rulewright_runtime.tooling import CARRIED, OWN, Reads

from .._model import expressions as e
from .._model.folding import fold
from .._model.rules import Tactics, Value
from .._model.walking import find
from . import program as p
from .reading import Reach, Reading, Readings, Unit, extend
from .scope import Lowering
from .tactics import Memo

_CERTAIN = {"combatant", "item", "choice", "flag"}
_FEW_LOOKUPS = 8


class _Memory:
    def __init__(self, lowering: Lowering, readings: Readings) -> None:
        self._lowering, self._readings = lowering, readings
        self._names = {unit: name for name, unit in readings.members.items()}
        self._uncertain = _given_open_numbers(lowering)
        self._times_used = Counter(used for one in readings.of.values() for used, _ in one.uses)
        others = [x for x in lowering.rules.by_key.values() if not isinstance(x, Value)]
        self._used_elsewhere = {(("value", x.name), "compute") for x in find(e.ValueOf, others)}
        self._known: dict[tuple[Unit, bool], Reach] = {}

    def is_remembered(self, unit: Unit) -> bool:
        """An explanation is told as its number is worked out, so then none is."""
        if unit not in self._names or self._lowering.labels:
            return False
        rule, reading = self._lowering.rules.by_key[unit[0]], self._readings.of[unit]
        kinds = {one.named.type.base for one in rule.inputs} if isinstance(rule, Value) else set()
        kinds |= {"choice"} if getattr(rule, "by", "") else set()
        # To look up a number that odds have left open is to fork on it.
        is_certain = kinds <= _CERTAIN or (
            unit[0][1] not in self._uncertain and kinds.isdisjoint(("action", "dice", "effect"))
        )
        is_costly = reading.has_a_loop or len(reading.uses) > 1
        # With one reader that is itself a value, that reader remembers enough.
        is_shared = self._times_used[unit] != 1 or unit in self._used_elsewhere
        return not kinds or (is_certain and is_costly and is_shared)

    def is_steady(self, unit: Unit) -> bool:
        """It goes through what its owner carries and no further, and others depend on it."""
        reaches = set(self._reads(self._readings.of[unit], to_the_end=True).values())
        is_of_a_combatant = vars(self._lowering.rules.by_key[unit[0]])["owner"] == "combatant"
        is_narrow = is_of_a_combatant and max(reaches, default=OWN) == CARRIED
        return is_narrow and self._times_used[unit] > 0 and not self._lowering.is_marked

    def _reads(self, reading: Reading, to_the_end: bool = False) -> Reach:
        """The runtime follows remembered values by name. What the others read is added here."""
        found = dict(reading.reads)
        for used, reach in reading.uses:
            is_named = self.is_remembered(used) and found.get(self._names[used], -1) >= reach
            if to_the_end or not is_named:
                if (key := (used, to_the_end)) not in self._known:
                    self._known[key] = self._reads(self._readings.of[used], to_the_end)
                for name, further in self._known[key].items():
                    extend(found, name, max(reach, further))
        return found

    def told(self, reading: Reading) -> dict[str, p.Expr | None]:
        reads = sorted(self._reads(reading).items())
        return {
            key: p.Literal(" ".join(names))
            for reach, key in enumerate(Reads._fields)
            if (names := [name for name, its_reach in reads if its_reach == reach])
        }


def remember_values(
    program: p.Program, lowering: Lowering, readings: Readings, memos: list[Memo]
) -> None:
    rules, memory = lowering.rules, _Memory(lowering, readings)
    pieces = {str(one.name).lower(): one for one in program.pieces}
    for piece in pieces.values():
        piece.attributes.append([])
    for name, unit in readings.members.items():
        rule, member = rules.by_key[unit[0]], p.Member(*unit)
        has_inputs = bool(getattr(rule, "inputs", ()) or getattr(rule, "by", ""))
        if memory.is_remembered(unit):
            told = memory.told(readings.of[unit])
            if not has_inputs and memory.is_steady(unit):
                told["is_steady"] = p.Literal(True)
            value: p.Expr = p.call("rt.recalled" if has_inputs else "rt.Kept", member, **told)
        else:
            value = p.call("rt.method" if has_inputs else "property", member)
        pieces[vars(rule)["owner"]].attributes[-1].append(p.Attribute(name, value))
    for name, function, reading in memos:
        value = p.call("rt.Kept", function, **memory.told(reading))
        pieces["combatant"].attributes[-1].append(p.Attribute(name, value))
    out = next((one for one in rules.values.values() if one.decides == "out"), None)
    assert isinstance(program.game, p.Call)
    reading = readings.of[out.head.key, "compute"] if out else Reading()
    out_reads = p.call("rt.Reads", **memory.told(reading))
    program.game.keywords = [*program.game.keywords, ("out_reads", out_reads)]


def count_work(readings: Readings, lowering: Lowering) -> None:
    """Rules that each read several others multiply the work, so they count towards its limit.
    A few look-ups are left for whoever reads the rule to count."""
    members = set(readings.members.values())

    @cache
    def uncounted(unit: Unit) -> int:
        function, reading = readings.functions[unit], readings.of[unit]
        lookups = sum(1 + uncounted(used) for used, _ in reading.uses)
        if unit in members and not function.parameters[1:] and not lowering.labels:
            return 0
        if lookups <= _FEW_LOOKUPS:
            return lookups
        first = function.parameters[0].variable
        fight = first if unit[0][0] == "table" else p.Field(first, "fight")
        function.body.insert(0, p.Run(p.method(fight, "count_work", p.Literal(lookups))))
        return 0

    for unit in readings.functions:
        uncounted(unit)


def _given_open_numbers(lowering: Lowering) -> set[str]:
    """The values that may be given a number which odds have left open. On a turn there is none."""
    rules, modifiers = lowering.rules, lowering.index.modifiers
    waiting: list[object] = [x for x in rules.by_key.values() if not isinstance(x, Tactics | Value)]
    for tactics in rules.tactics:
        habits = (one for one in tactics.habits if not isinstance(one, str))
        parts = tactics.answers, [one for one in habits if rules.actions[one.maneuver].moments]
        waiting += [
            use
            for use in find(e.ValueOf, parts)
            if any(x.type.base not in _CERTAIN and fold(x) is None for x in use.arguments)
        ]
    found: set[str] = set()
    while waiting:
        for name in {one.name for one in find(e.ValueOf, waiting.pop())} - found:
            found.add(name)
            waiting += [rules.values[name], *(one for _, one in modifiers.get(name, ()))]
    return found
