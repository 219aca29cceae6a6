"""What a part of the program reads and whether it can fail, inferred from its expressions."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulewright_runtime.tooling import attribute_name

from .._model.rules import RuleKey, Rules
from . import program as p
from .formulas import maximum_of
from .rules import OWNER

_MAY_RAISE = {"rt.need", "rt.divide", "rt.divisor", "rt.numbers", "rt.no_row"}
Unit = tuple[RuleKey, str]


@dataclass
class Reading:
    """`own` is read of a value's owner. `uses` are the other functions, and if on that owner."""

    own: set[str] = field(default_factory=set)
    anyones: set[str] = field(default_factory=set)
    uses: list[tuple[Unit, bool]] = field(default_factory=list)
    may_fail: bool = False
    has_a_loop: bool = False
    # The actions that it makes; and every attribute, variable and library name in it.
    makes: set[RuleKey] = field(default_factory=set)
    names: set[str] = field(default_factory=set)

    def add(self, other: Reading) -> None:
        self.anyones |= other.own | other.anyones
        self.uses += [(unit, False) for unit, _ in other.uses]
        self.makes |= other.makes
        self.names |= other.names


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
        self.of = {unit: self.direct(one.body) for unit, one in self.functions.items()}
        self._failing: dict[Unit, bool] = {}

    def direct(self, part: object, owners: tuple[p.Expr, ...] = (OWNER,)) -> Reading:
        found = Reading()
        for node in p.nodes_of(part):
            if isinstance(node, p.Field | p.Variable | p.Library):
                found.names.add(node.name)
            if isinstance(node, p.Field):
                found.may_fail |= node.may_fail
                for name in node.reads:
                    # A star marks what it reads of another piece.
                    is_own = node.owner in owners and not name.startswith("*")
                    (found.own if is_own else found.anyones).add(name.lstrip("*"))
                    found.uses += [(self.members[name], is_own)] if name in self.members else []
            elif isinstance(node, p.Call) and isinstance(callee := node.function, p.Member):
                if (unit := (callee.rule, callee.name)) in self.functions:
                    found.uses.append((unit, node.arguments[0] in owners))
                elif not callee.name:
                    found.makes.add(callee.rule)
            elif isinstance(node, p.Library):
                found.may_fail |= node.name in _MAY_RAISE
            elif isinstance(node, p.Each | p.For):
                found.has_a_loop = True
        return found

    def may_fail(self, reading: Reading) -> bool:
        for unit, _ in reading.uses:
            if unit not in self._failing:
                self._failing[unit] = self.may_fail(self.of[unit])
        return reading.may_fail or any(self._failing[unit] for unit, _ in reading.uses)
