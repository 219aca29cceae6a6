"""The program's expressions and types, as Python would have a person write them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import assert_never

from rulewright_runtime.tooling import DiceCode

from .._lower import program as p
from .._model.expressions import OPPOSITES
from .._model.rules import RuleKey, Rules
from .._model.types import ANY_MANEUVER, CHANGE, PASSING, RULING, Type
from . import layout
from .layout import ATOM, COMPARE, IF, LAMBDA, NOT, OR, SIGN, Code, around, binding, chain, listed
from .names import Names

_LEVELS = {"or": OR, "and": layout.AND, "+": layout.ADD, "-": layout.ADD}
_LEVELS |= dict.fromkeys(("*", "//"), layout.MULTIPLY)
_OPPOSITES = OPPOSITES | {"is": "is not", "is not": "is"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
_PLAIN_TYPES = {"whole": "int", "flag": "bool", "choice": "str", "none": "None", "invalid": "None"}
_PLAIN_TYPES |= {"position": "rt.Position", "effect": "rt.Effect", "dice": "rt.Roll"}
_PLAIN_TYPES |= {"unrolled": "rt.DiceCode", "text": "str"}
_FRAMES = {ANY_MANEUVER: "rt.Maneuver", RULING: "rt.Ruling", CHANGE: "rt.Change"}
_FRAMES[PASSING] = "rt.Passing"


@dataclass
class Module:
    """Writes for one generated module, and notes what that has to import."""

    rules: Rules
    names: Names
    name: str
    imports: set[str] = field(default_factory=set)
    # The rule whose class `self` is, so that its params need no class name.
    self_is: RuleKey | None = None

    def sibling(self, module: str, name: str) -> str:
        if module == self.name:
            return name
        self.imports.add(f".{module}")
        return f"{module}.{name}"

    def member(self, member: p.Member) -> str:
        names, key = self.names, member.rule
        name = names.params[*key, member.name] if member.is_param else member.name
        if member.is_param and key == self.self_is:
            return f"self.{name}"
        home = names.modules[self.rules.by_key[key].head.span.source]
        own = names.triggers[key, member.trigger] if member.trigger else names.classes[key]
        return self.sibling(home, f"{own}.{name}" if name else own)

    def variable(self, variable: p.Variable) -> str:
        return self.names.local(variable.name) if variable.is_authors else variable.name

    def annotation(self, kind: Type | p.ByRow | str) -> str:
        if isinstance(kind, str):
            return self.sibling("sheets", "Fight") if kind == p.FIGHT else kind
        if isinstance(kind, p.ByRow):
            self.imports.add("Final")
            return f"Final[dict[str, {self.annotation(kind.entry)}]]"
        if kind.optional:
            return f"{self.annotation(kind.required)} | None"
        if kind.base == "fraction":
            self.imports.add("Fraction")
            return "int | Fraction"
        if kind.base == "list":
            return f"tuple[{self.annotation(kind.entry)}, ...]" if kind.entry else "tuple[()]"
        if kind.base == "action" and kind.name in self.rules.actions:
            return self.member(p.Member(self.rules.actions[kind.name].head.key))
        if kind.base == "action":
            return _FRAMES.get(kind.name, "rt.Action")
        return _PLAIN_TYPES.get(kind.base) or self.sibling("sheets", kind.base.capitalize())

    def literal(self, value: object) -> Code:
        match value:
            case str():
                return layout.string(value)
            case DiceCode():
                return Code(
                    f"rt.dice_code({layout.quoted(str(value))})" if value else "rt.DiceCode()"
                )
            case Fraction():
                self.imports.add("Fraction")
                return Code(f"Fraction({value.numerator}, {value.denominator})")
            case tuple() if defaults := getattr(value, "_field_defaults", None):
                pairs = list(value._asdict().items())  # type: ignore[attr-defined]
                first = [self.literal(one) for key, one in pairs if key not in defaults]
                rest = [(key, one) for key, one in pairs[len(first) :] if one != defaults[key]]
                named = [around(f"{key}=", self.literal(one)) for key, one in rest]
                return listed(f"rt.{type(value).__name__}(", first + named, ")")
            case tuple() | list():
                opening, closing = "()" if isinstance(value, tuple) else "[]"
                return listed(opening, [self.literal(one) for one in value], closing)
            case dict():
                entries = [
                    around(f"{layout.quoted(k)}: ", self.literal(v)) for k, v in value.items()
                ]
                return listed("{", entries, "}")
        return Code(repr(value), SIGN if isinstance(value, int) and value < 0 else ATOM)

    def __call__(self, expr: p.Expr, level: int = LAMBDA) -> Code:
        code = self._code(expr)
        return code if code.level >= level else binding(code, level)

    def _code(self, expr: p.Expr) -> Code:
        match expr:
            case p.Field():
                return around("", self(expr.owner, ATOM), f".{expr.name}")
            case p.Variable():
                return Code(self.variable(expr))
            case p.Literal():
                return self.literal(expr.value)
            case p.Operation():
                return self._operation(expr.operator, *expr.operands)
            case p.Call():
                return self._call(expr)
            case p.Member():
                return Code(self.member(expr))
            case p.Library():
                if (module := expr.name.partition(".")[0]) in ("math", "sheets"):
                    self.imports.add(module if module == "math" else ".sheets")
                return Code(expr.name)
            case p.Display(entries=[p.Each() as each]):
                return listed("[", [self._each(each)], "]", has_commas=False)
            case p.Display():
                return listed(expr.brackets[0], list(map(self, expr.entries)), expr.brackets[1])
            case p.Each():
                return listed("(", [self._each(expr)], ")", has_commas=False)
            case p.Lambda():
                parameter = f" {self.variable(expr.parameter)}" if expr.parameter else ""
                return around(f"lambda{parameter}: ", self(expr.body, IF), level=LAMBDA)
            case p.Marked():
                return self._code(expr.inner)
            case _:
                assert_never(expr)

    def _each(self, each: p.Each) -> Code:
        loop = around(f"for {self.variable(each.variable)} in ", self(each.source, OR))
        tests = [] if each.test is None else [around("if ", self(each.test, OR))]
        return chain([self(each.element, IF), loop, *tests], ATOM)

    def _call(self, call: p.Call) -> Code:
        function = self(call.function, ATOM)
        if len(call.arguments) == 1 and not call.keywords and isinstance(call.arguments[0], p.Each):
            return listed(f"{function.flat}(", [self._each(call.arguments[0])], ")", False)
        parts = [*map(self, call.arguments), *(around(f"{k}=", self(v)) for k, v in call.keywords)]
        return _with_brackets(function, "(", parts, ")")

    def _operation(self, operator: str, *operands: p.Expr) -> Code:
        first, last = operands[0], operands[-1]
        match operator:
            case "and" | "or":
                return self._logic(operator, operands)
            case "not":
                return self._negated(first)
            case "-" | "*" if len(operands) == 1:
                return around(operator, self(first, ATOM), level=SIGN)
            case "if":
                return self._conditional(*operands)
            case "[]":
                return _with_brackets(self(first, ATOM), "[", [self(last)], "]")
            case ":":
                return around(f"{self(first).flat}: ", self(last))
            case ":=":
                return listed("(", [around(f"{self(first).flat} := ", self(last))], ")", False)
        level = _LEVELS.get(operator, COMPARE)
        if operator in _MIRRORED and len(operands) == 2 and _is_fixed(first) > _is_fixed(last):
            operator, operands = _MIRRORED[operator], (last, first)
        start = self(operands[0], level + (level == COMPARE))
        rest = [around(f"{operator} ", self(one, level + 1)) for one in operands[1:]]
        is_a_run = start.shape == "chain" and start.level == level and not start.head
        return chain([*(start.parts if is_a_run else [start]), *rest], level)

    def _logic(self, operator: str, operands: tuple[p.Expr, ...]) -> Code:
        flat = _flattened(operator, operands)
        if len(flat) == 1:
            return self._code(flat[0])
        # Brackets around `and` inside `or` are for the reader.
        first, *rest = (self(one, NOT) for one in flat)
        return chain([first, *(around(f"{operator} ", one) for one in rest)], _LEVELS[operator])

    def _negated(self, expr: p.Expr) -> Code:
        if isinstance(expr, p.Operation) and expr.operator == "not":
            return self._code(expr.operands[0])
        if (
            isinstance(expr, p.Operation)
            and expr.operator in _OPPOSITES
            and len(expr.operands) == 2
        ):
            return self._operation(_OPPOSITES[expr.operator], *expr.operands)
        return around("not ", self(expr, ATOM), level=NOT)

    def _conditional(self, then: p.Expr, test: p.Expr, otherwise: p.Expr) -> Code:
        flags = [getattr(one, "value", None) for one in (then, otherwise)]
        if all(isinstance(one, bool) for one in flags) and flags[0] != flags[1]:
            return self._code(test) if flags[0] else self._negated(test)
        parts = [self(then, OR), around("if ", self(test, OR))]
        other = self(otherwise, IF)
        more = other.parts if other.level == IF else [other]
        return chain([*parts, around("else ", more[0]), *more[1:]], IF)


def _with_brackets(owner: Code, opening: str, parts: list[Code], closing: str) -> Code:
    """A call or a look-up. Whichever is longer, the owner or what is in the brackets, breaks."""
    whole = listed(owner.flat + opening, parts, closing, has_commas=opening == "(")
    if owner.parts and len(whole.flat) < 2 * len(owner.flat):
        return around("", owner, whole.flat[len(owner.flat) :])
    return whole


def _is_fixed(expr: p.Expr) -> int:
    """The more fixed side of a comparison goes last."""
    return 2 * isinstance(expr, p.Literal) + (isinstance(expr, p.Member) and expr.is_param)


def _flattened(operator: str, operands: Sequence[p.Expr]) -> list[p.Expr]:
    flat: list[p.Expr] = []
    for one in operands:
        is_more = isinstance(one, p.Operation) and one.operator == operator
        for part in _flattened(operator, vars(one)["operands"]) if is_more else [one]:
            both = _as_one(operator, flat[-1], part) if flat else None
            flat[len(flat) - bool(both) :] = [both or part]
    return flat


def _as_one(operator: str, first: p.Expr, second: p.Expr) -> p.Expr | None:
    """Two comparisons that Python says as one: `a in (b, c)`, or `a <= b <= c`."""
    match first, second:
        case p.Operation(one, [a, b]), p.Operation(other, [c, d]):
            single, several = ("==", "in") if operator == "or" else ("!=", "not in")
            if other == single and a == c and _is_a_name(d):
                if one == single:
                    return p.op(several, a, p.tuple_of(b, d))
                if one == several and isinstance(b, p.Display):
                    return p.op(several, a, p.tuple_of(*b.entries, d))
            if (
                operator == "and"
                and one == other in ("<", "<=", ">", ">=")
                and b == c
                and _is_a_name(b)
            ):
                return p.op(one, a, b, d)
    return None


def _is_a_name(expr: p.Expr) -> bool:
    if isinstance(expr, p.Field):
        return isinstance(expr.owner, p.Variable) and not (expr.reads or expr.may_fail)
    return isinstance(expr, p.Literal | p.Variable | p.Member)
