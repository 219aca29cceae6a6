"""Formulas as Python expressions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import assert_never

from rulewright_runtime.tooling import attribute_name

from .._base.source import Span
from .._lower.probes import NoProbes
from .._model import expressions as e
from .._model.expressions import Expr, Template
from .._model.folding import fold
from .._model.rules import RuleKey
from .._model.types import NONE, WHOLE
from .._model.walking import walk
from .module import Module, quoted, tuple_of

# Python's levels of binding, loosest first.
_IF, _OR, _AND, _NOT, _COMPARE, _ADD, _MULTIPLY, _SIGN, _ATOM = range(9)
_LEVELS = {"or": _OR, "and": _AND, "+": _ADD, "-": _ADD, "*": _MULTIPLY}
_RUNTIME_SPELLING = {"maneuver": "id", "target": "aimed_at"}
_FROM_THE_FIGHT = {
    "scene": "{fight}.scene",
    "options": "{fight}.scene",
    "round": "{fight}.round",
    "active": "{fight}.active",
    "combatants": "{fight}.combatants",
    "all_items": "{fight}.items",
    "loose_items": "{fight}.loose_items",
    "maneuvers": "tuple({fight}.game.maneuvers)",
}

Code = tuple[str, int]


def _is_a_flag(expr: Expr) -> bool:
    return isinstance(expr, e.Constant) and isinstance(expr.value, bool)


def _may_feed_on_itself(expr: e.Binary) -> bool:
    """A product of unknowns can double in length at each step, and so can a sum of fractions."""
    is_of_fractions = expr.left.type.base == expr.right.type.base == "fraction"
    grows = expr.operator == "*" or (expr.operator in ("+", "-") and is_of_fractions)
    return grows and fold(expr.left) is None and fold(expr.right) is None


def _goes_through_a_list(node: object) -> bool:
    """`tally` counts no work, so it is kept for what cannot have another loop inside."""
    return isinstance(node, e.Each) or (isinstance(node, e.ValueOf) and bool(node.arguments))


@dataclass(frozen=True)
class Python:
    """Writes formulas for one place in the generated code. `roles` has the names there."""

    module: Module
    rule: RuleKey
    fight: str
    roles: Mapping[str, str] = field(default_factory=dict)
    # The rule whose class `self` is, so that its params need no class name.
    self_is: RuleKey | None = None
    is_probed: bool = True

    @property
    def probes(self) -> NoProbes:
        return self.module.build.probes if self.is_probed else NoProbes()

    def plus(self, **roles: str) -> Python:
        return replace(self, roles={**self.roles, **roles})

    def __call__(self, expr: Expr, level: int = _IF) -> str:
        code, binding = self._code(expr)
        return code if binding >= level else f"({code})"

    def atom(self, expr: Expr) -> str:
        return self(expr, _ATOM)

    def conjunct(self, expr: Expr) -> str:
        return self(expr, _AND)

    def addend(self, expr: Expr) -> str:
        return self(expr, _MULTIPLY)

    def test(self, expr: Expr, as_conjunct: bool = False) -> str:
        """A condition that decides which way a rule goes."""
        return self.probes.branch(self.rule, expr.span, self(expr, _AND if as_conjunct else _IF))

    def negated(self, expr: Expr) -> str:
        """Its opposite, binding at least as tightly as `not`."""
        if not self.probes.is_on:
            if isinstance(expr, e.Unary):
                return self(expr.operand, _NOT)
            if isinstance(expr, e.Binary) and expr.operator in e.OPPOSITES:
                return self(replace(expr, operator=e.OPPOSITES[expr.operator]))
            if isinstance(expr, e.Member) and expr.access == "has":
                return self(expr).replace(" in ", " not in ", 1)
        return f"not {self.atom(expr)}"

    def place(self, span: Span) -> str:
        return quoted(span.place)

    def text(self, template: Template) -> str:
        plain, parts = replace(self, is_probed=False), [""]
        for part in template:
            if isinstance(part, str):
                parts[-1] += part
                continue
            kind = part.type.entry or part.type
            choice = f", {quoted(kind.name)}" if kind.base == "choice" else ""
            parts += [f"rt.show({self.fight}, {plain(part)}{choice})", ""]
        pieces = (one if n % 2 else quoted(one) for n, one in enumerate(parts) if one)
        return " + ".join(pieces) or '""'

    def _code(self, expr: Expr) -> Code:
        match expr:
            case e.Constant():
                return self.probes.value(
                    self.rule, expr.span, expr.value, self.module.literal(expr.value)
                ), _ATOM
            case e.Param():
                return self.param(expr), _ATOM
            case e.Name():
                return self._name(expr), _ATOM
            case e.Member():
                return self._member(expr)
            case e.ChosenStat():
                which = self.probes.seen_by_name("stat", self(expr.which))
                return f"rt.chosen_stat({self(expr.owner)}, {which})", _ATOM
            case e.ValueOf():
                return self._value(expr), _ATOM
            case e.Cell():
                self.module.lookups += 1
                table = self.module.class_of("table", expr.table)
                place = f", {self.place(expr.span)}" if expr.key.type == WHOLE else ""
                return f"{table}.column_{expr.column}({self.fight}, {self(expr.key)}{place})", _ATOM
            case e.Unary(operator="not"):
                return self.probes.negation(self.rule, expr.span, self.negated(expr.operand)), _NOT
            case e.Unary():
                return f"-{self.atom(expr.operand)}", _SIGN
            case e.Binary():
                return self._binary(expr)
            case e.Conditional():
                then, otherwise = self(expr.then, _OR), self(expr.otherwise)
                return f"{then} if {self.test(expr.test, True)} else {otherwise}", _IF
            case e.Function():
                return self._function(expr)
            case e.ListOf() if any(one.type.optional or one.type == NONE for one in expr.entries):
                return f"rt.present({', '.join(map(self, expr.entries))})", _ATOM
            case e.ListOf():
                return tuple_of(map(self, expr.entries)), _ATOM
            case e.Each() if expr.element.type.optional:
                return f"rt.present(*({self._generator(expr)}))", _ATOM
            case e.Each():
                return f"tuple({self._generator(expr)})", _ATOM
            case e.Needed():
                blame = f"{quoted(expr.written)}, {self.place(expr.span)}"
                return f"rt.need({self(expr.operand)}, {blame})", _ATOM
            case _:
                assert_never(expr)

    def param(self, param: e.Param, by: int = 1) -> str:
        key = param.kind, param.rule
        owner = "self" if key == self.self_is else self.module.class_of(*key)
        code = f"{owner}.{self.module.build.names.params[*key, param.name]}"
        return self.probes.value(key, param.span, param.value, code, by)

    def _name(self, name: e.Name) -> str:
        match name.storage:
            case "own":
                return f"self.{attribute_name(name.name)}"
            case "hooked":
                return f"{self.roles['hooked']}.{attribute_name(name.name)}"
            case "local":
                return self.module.build.names.local(name.name)
            case "level":
                return self.roles["level"]
            case "carried":
                return f"{self.roles['effect']}.carries[{quoted(name.name)}]"
            case "role":
                return self.roles.get(name.name) or _FROM_THE_FIGHT[name.name].format(
                    fight=self.fight
                )
            case _:
                assert_never(name.storage)

    def _member(self, member: e.Member) -> Code:
        owner, name, is_item = (
            self.atom(member.owner),
            quoted(member.name),
            member.owner.type.base == "item",
        )
        trait = "quality" if is_item else "condition", member.name
        match member.access:
            case "stat":
                key = self.module.build.rules.stats[member.name].head.key
                return self.probes.seen(key, f"{owner}.{attribute_name(member.name)}"), _ATOM
            case "named":
                return f"{owner}.{attribute_name(member.name)}", _ATOM
            case "maximum":
                self.module.lookups += 1
                return f"{self.module.class_of('resource', member.name)}.maximum({owner})", _ATOM
            case "built_in":
                return self._built_in(member, owner), _ATOM
            case "has":
                code = f"{name} in {owner}.{'qualities' if is_item else 'conditions'}"
                return self.probes.seen(trait, code, True), _COMPARE
            case "level":
                code = f"{owner}.qualities.get({name}, 0)" if is_item else f"{owner}.level({name})"
                return self.probes.seen(trait, code, True), _ATOM
            case "givings":
                return self.probes.seen(trait, f"{owner}.effects({name})", True), _ATOM
            case "carried":
                return f"{owner}.carries[{name}]", _ATOM
            case "latest":
                return f"rt.carried({owner}, {quoted(member.condition)}, {name})", _ATOM
            case _:
                assert_never(member.access)

    def _built_in(self, member: e.Member, owner: str) -> str:
        if member.owner.type.base != "choice":
            return f"{owner}.{_RUNTIME_SPELLING.get(member.name, member.name)}"
        if member.name == "allows":
            intention = self.probes.seen_by_name("intention", owner)
            return f"{self.module.sibling('sheets', 'ALLOWS')}[{intention}]"
        maneuver = f"{self.fight}.game.maneuvers[{owner}]"
        spellings = {"cost": f"{maneuver}.costs[0]", "is_reaction": f"bool({maneuver}.moments)"}
        return spellings.get(member.name, f"{maneuver}.type")

    def _value(self, value: e.ValueOf) -> str:
        self.module.lookups += 1
        arguments = [self(value.owner), *map(self, value.arguments)]
        if value.without:
            rule = self.module.build.rules.by_key[self.rule].head.name
            arguments.append(f"without_={self.module.literal(dict.fromkeys(value.without, rule))}")
        if value.unlimited:
            arguments.append("unlimited_=True")
        return f"{self.module.class_of('value', value.name)}.compute({', '.join(arguments)})"

    def _binary(self, expr: e.Binary) -> Code:
        operator, left, right = expr.operator, expr.left, expr.right
        if expr.type.base == "list":
            join = "rt.joined" if operator == "+" else "rt.without"
            return f"{join}({self(left)}, {self(right)})", _ATOM
        if self.probes.is_on and (
            probed := self.probes.operation(self.rule, expr.span, operator, self(left), self(right))
        ):
            return probed, _ATOM
        if operator == "/":
            return f"rt.divide({self(left)}, {self(right)}, {self.place(expr.span)})", _ATOM
        if _may_feed_on_itself(expr):
            return f"rt.bounded({self(left, _MULTIPLY)} {operator} {self(right, _SIGN)})", _ATOM
        if operator in _LEVELS:
            level = _LEVELS[operator]
            # Brackets around `and` inside `or` are for the reader.
            inner = _NOT if operator == "or" and getattr(left, "operator", "") != "or" else level
            return f"{self(left, inner)} {operator} {self(right, max(level + 1, _NOT))}", level
        if operator in ("==", "!="):
            if isinstance(left, e.Constant):
                left, right = right, left
            # Python warns of `is` after a literal, which a number or a list may come down to.
            if (right.type == NONE and left.type.optional) or _is_a_flag(right):
                operator = "is" if operator == "==" else "is not"
            elif isinstance(right, e.ListOf) and not right.entries and not left.type.optional:
                return f"len({self(left)}) {operator} 0", _COMPARE
        return f"{self(left, _ADD)} {operator} {self(right, _ADD)}", _COMPARE

    def _generator(self, each: e.Each) -> str:
        variable = self.module.build.names.local(each.variable)
        source = f"{self.fight}.through({self(each.source)})"
        test = "" if each.test is None else f" if {self(each.test, _OR)}"
        if each.order is not None:
            # Entries are filtered before they are ranked, so that the rank may rely on the test.
            entries = f"({variable} for {variable} in {source}{test})" if test else source
            source, test = f"sorted({entries}, key=lambda {variable}: {self(each.order)})", ""
        return f"{self(each.element)} for {variable} in {source}{test}"

    def _function(self, call: e.Function) -> Code:
        name, arguments = call.name, call.arguments
        is_exact = name in ("floor", "ceil") and arguments[0].type == WHOLE
        if is_exact:
            return self._code(arguments[0])
        if (tally := self._tally(call)) is not None:
            return tally, _ATOM
        codes = [self(argument) for argument in arguments]
        if probed := self.probes.operation(self.rule, call.span, name, *codes):
            return probed, _ATOM
        if name in ("floor", "ceil"):
            return self._rounded(name, arguments[0])
        if (
            name in ("sum", "any", "all", "first")
            and isinstance(arguments[0], e.Each)
            and not arguments[0].element.type.optional
        ):
            codes = [self._generator(arguments[0])]
        codes += ["default=0"] if name in ("min", "max") and len(codes) == 1 else []
        codes += [self.place(call.span)] if name == "numbers" else []
        spelling = {"count": "len", "position": "rt.Position"}.get(name, name)
        if name in ("first", "distance", "toward", "away", "numbers"):
            spelling = f"rt.{name}"
        return f"{spelling}({', '.join(codes)})", _ATOM

    def _tally(self, call: e.Function) -> str | None:
        """A count or a sum over a roll's faces."""
        if call.name not in ("count", "sum") or call.type != WHOLE or self.probes.is_on:
            return None
        each = call.arguments[0] if isinstance(call.arguments[0], e.Each) else None
        faces = call.arguments[0] if each is None else each.source
        if not isinstance(faces, e.Member) or faces.owner.type.base != "dice":
            return None
        if each is not None and each.element.type.optional:
            return None
        if each is not None and any(map(_goes_through_a_list, walk((each.element, each.test)))):
            return None
        face = "face_" if each is None else self.module.build.names.local(each.variable)
        worth = "1" if call.name == "count" else face if each is None else self(each.element, _OR)
        if each is not None and each.test is not None:
            worth = f"{worth} if {self(each.test, _OR)} else 0"
        of_all = ", of_all=True" * (faces.name == "rolled")
        return f"{self.atom(faces.owner)}.tally(lambda {face}: {worth}{of_all})"

    def _rounded(self, name: str, inner: Expr) -> Code:
        if isinstance(inner, e.Binary) and inner.operator == "/":
            divisor = self(inner.right, _SIGN)
            if not fold(inner.right):
                divisor = f"rt.divisor({self(inner.right)}, {self.place(inner.span)})"
            if name == "floor":
                return f"{self(inner.left, _MULTIPLY)} // {divisor}", _MULTIPLY
            return f"-(-{self.atom(inner.left)} // {divisor})", _SIGN
        self.module.standard.add("math")
        return f"math.{name}({self(inner)})", _ATOM
