"""What a part of the program reads and whether it can fail, inferred from its expressions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulewright_runtime.tooling import ANYONES, CARRIED, OWN, attribute_name

from .._model.rules import RuleKey, Rules
from .._model.types import Type
from . import program as p
from .formulas import maximum_of
from .rules import OWNER

_MAY_RAISE = {
    "rt.need",
    "rt.missing",
    "rt.divide",
    "rt.divisor",
    "rt.numbers",
    "rt.no_row",
    "rt.dice_of",
}
Unit = tuple[RuleKey, str]
# Stats, conditions, values and the like, each with how far from a value's owner it is read.
Reach = dict[str, int]


def extend(reads: Reach, name: str, reach: int) -> None:
    reads[name] = max(reads.get(name, OWN), reach)


@dataclass
class Reading:
    reads: Reach = field(default_factory=dict)
    # The other functions that it calls, each with how far off the call is.
    uses: list[tuple[Unit, int]] = field(default_factory=list)
    may_fail: bool = False
    has_a_loop: bool = False


class _Whose:
    """Tells how far from the owner the piece is that an expression gives."""

    def __init__(self, nodes: list[object], owner: p.Expr, given: list[p.Parameter]) -> None:
        self._owner, self._given = owner, [one.variable for one in given if _is_an_item(one)]
        self._loops = [one for one in nodes if isinstance(one, p.Each | p.For)]

    def __call__(self, piece: p.Expr) -> int:
        if piece == self._owner:
            return OWN
        sources = [one.source for one in self._loops if one.variable == piece]
        is_ours = (sources or piece in self._given) and all(map(self._are_ours, sources))
        return CARRIED if is_ours else ANYONES

    def _are_ours(self, items: p.Expr) -> bool:
        match items:
            case p.Field(owner, "items" | "held"):
                return owner == self._owner
            case p.Call(p.Field(name="through") | p.Library("sorted"), [inner]):
                return self._are_ours(inner)
            case p.Each(element, variable, source):
                return element == variable and self._are_ours(source)
        return False


def _is_an_item(parameter: p.Parameter) -> bool:
    return isinstance(parameter.type, Type) and parameter.type.base == "item"


class Readings:
    """Of the functions that only work something out: values, maxima and the columns of tables."""

    def __init__(self, program: p.Program, rules: Rules) -> None:
        self.functions = {
            (key, one.name): one
            for key, classes in program.classes.items()
            if key[0] in ("value", "resource", "table")
            for one in classes[0].functions
        }
        # Those that pieces have as members, by name.
        self.members: dict[str, Unit] = {
            attribute_name(name): (("value", name), "compute") for name in rules.values
        } | {maximum_of(key[1]): (key, name) for key, name in self.functions if name == "maximum"}
        self.of = {
            unit: self.direct(one.body, OWNER, one.parameters[1:])
            for unit, one in self.functions.items()
        }
        self._failing: dict[Unit, bool] = {}

    def direct(
        self, part: object, owner: p.Expr = OWNER, given: list[p.Parameter] | None = None
    ) -> Reading:
        found, nodes = Reading(), list(p.nodes_of(part))
        whose = _Whose(nodes, owner, given or [])
        inputs = {id(one.function): one.arguments for one in nodes if isinstance(one, p.Call)}

        def use(unit: Unit, piece: p.Expr, arguments: Sequence[p.Expr]) -> int:
            """What the other reads of the items that it is given is as far off as they are."""
            pairs = zip(self.functions[unit].parameters[1:], arguments, strict=False)
            is_ours = all(whose(one) == CARRIED for taken, one in pairs if _is_an_item(taken))
            found.uses.append((unit, whose(piece) if is_ours else ANYONES))
            return found.uses[-1][1]

        for node in nodes:
            if isinstance(node, p.Field):
                found.may_fail |= node.may_fail
                for name in node.reads:
                    if name in self.members:
                        reach = use(self.members[name], node.owner, inputs.get(id(node), ()))
                    else:
                        # A star marks what it reads of another piece.
                        reach = ANYONES if name.startswith("*") else whose(node.owner)
                    extend(found.reads, name.lstrip("*"), reach)
            elif isinstance(node, p.Call) and isinstance(callee := node.function, p.Member):
                if (unit := (callee.rule, callee.name)) in self.functions:
                    use(unit, node.arguments[0], node.arguments[1:])
            elif isinstance(node, p.Library):
                found.may_fail |= node.name in _MAY_RAISE
                found.has_a_loop |= node.name in ("rt.tally", "rt.sifted")
            elif isinstance(node, p.Each | p.For):
                found.has_a_loop = True
        return found

    def may_fail(self, part: object) -> bool:
        reading = part if isinstance(part, Reading) else self.direct(part)
        for unit, _ in reading.uses:
            if unit not in self._failing:
                self._failing[unit] = self.may_fail(self.of[unit])
        return reading.may_fail or any(self._failing[unit] for unit, _ in reading.uses)
