"""The pass that makes each value a member of its owner, which remembers it where that pays."""

from __future__ import annotations

from .._model import expressions as e
from .._model.rules import Tactics, Value
from .._model.walking import find
from . import program as p
from .reading import Reading, Readings, Unit
from .scope import Lowering
from .tactics import Memo


class _Memory:
    def __init__(self, lowering: Lowering, readings: Readings) -> None:
        self._lowering, self._readings = lowering, readings
        self._names = {unit: name for name, unit in readings.members.items()}
        self._outside_tactics = _read_outside_tactics(lowering)
        self._known: dict[Unit, tuple[set[str], set[str]]] = {}

    def is_remembered(self, unit: Unit) -> bool:
        """An explanation is told as its number is worked out, so then none is."""
        if unit not in self._names or self._lowering.labels:
            return False
        rule, reading = self._lowering.rules.by_key[unit[0]], self._readings.of[unit]
        kinds = {one.named.type.base for one in rule.inputs} if isinstance(rule, Value) else set()
        # To look up a number that odds have left open is to fork on it.
        is_certain = kinds <= {"combatant", "item", "choice", "flag"} or (
            unit[0][1] not in self._outside_tactics
            and kinds.isdisjoint(("action", "dice", "effect"))
        )
        return not kinds or (is_certain and (reading.has_a_loop or len(reading.uses) > 1))

    def _reads(self, reading: Reading) -> tuple[set[str], set[str]]:
        """The runtime follows remembered values by name. What the others read is added here."""
        own, anyones = set(reading.own), set(reading.anyones)
        for used, is_own in reading.uses:
            names = own if is_own else anyones
            if not (self.is_remembered(used) and self._names[used] in names):
                if used not in self._known:
                    self._known[used] = self._reads(self._readings.of[used])
                names |= self._known[used][0]
                anyones |= self._known[used][1]
        return own - anyones, anyones

    def told(self, reading: Reading) -> dict[str, p.Expr | None]:
        sides = zip(("own", "anyones"), self._reads(reading), strict=True)
        return {key: p.Literal(" ".join(sorted(names))) if names else None for key, names in sides}


def remember_values(
    program: p.Program, lowering: Lowering, readings: Readings, memos: list[Memo]
) -> None:
    rules, memory = lowering.rules, _Memory(lowering, readings)
    pieces = {str(one.name).lower(): one for one in program.pieces}
    for piece in pieces.values():
        piece.attributes.append([])
    for name, unit in readings.members.items():
        rule, member = rules.by_key[unit[0]], p.Member(*unit)
        has_inputs = isinstance(rule, Value) and bool(rule.inputs)
        if memory.is_remembered(unit):
            keeper = "rt.recalled" if has_inputs else "rt.Kept"
            value: p.Expr = p.call(keeper, member, **memory.told(readings.of[unit]))
        else:
            value = p.call("rt.method" if has_inputs else "property", member)
        pieces[vars(rule)["owner"]].attributes[-1].append(p.Attribute(name, value))
    for keeper, name, function, reading in memos:
        value = p.call(keeper, function, **memory.told(reading))
        pieces["combatant"].attributes[-1].append(p.Attribute(name, value))
    out = next((one for one in rules.values.values() if one.decides == "out"), None)
    assert isinstance(program.game, p.Call)
    reading = readings.of[out.head.key, "compute"] if out else Reading()
    out_reads = p.call("rt.Reads", **memory.told(reading))
    program.game.keywords = [*program.game.keywords, ("out_reads", out_reads)]


def count_work(readings: Readings, lowering: Lowering) -> None:
    """Rules that each read several others multiply the work, so they count towards its limit."""
    members = set(readings.members.values())
    for unit, function in readings.functions.items():
        is_kept = unit in members and not function.parameters[1:] and not lowering.labels
        if (lookups := len(readings.of[unit].uses)) > 1 and not is_kept:
            first = function.parameters[0].variable
            fight = first if unit[0][0] == "table" else p.Field(first, "fight")
            function.body.insert(0, p.Run(p.method(fight, "count_work", p.Literal(lookups))))


def _read_outside_tactics(lowering: Lowering) -> set[str]:
    rules, modifiers = lowering.rules, lowering.index.modifiers
    waiting: list[object] = [x for x in rules.by_key.values() if not isinstance(x, Tactics | Value)]
    found: set[str] = set()
    while waiting:
        for name in {one.name for one in find(e.ValueOf, waiting.pop())} - found:
            found.add(name)
            waiting += [rules.values[name], *(one for _, one in modifiers.get(name, ()))]
    return found
