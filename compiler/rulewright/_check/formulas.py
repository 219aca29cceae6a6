"""Gives every part of a formula its meaning and its type."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import Any, assert_never

from rulewright_runtime.tooling import Decimal

from .._base.diagnostics import ContentError
from .._base.source import Span
from .._load.nodes import Scalar, Sequence
from .._model import expressions as e
from .._model import types as t
from .._model.expressions import Expr
from .._model.rules import Value
from .._model.types import Type
from .bare_names import check_name, is_implicit
from .context import Checker, Scope, invalid
from .functions import FUNCTIONS, call_function
from .labels import ROLES
from .members import carried_types, cell, declared_members, member, required
from .params import params_of
from .syntax import COMPARISONS, Syntax, parse_formula
from .typing_rules import coerce, listed_entries, number


def infer(
    checker: Checker,
    node: Any,
    scope: Scope,
    hint: Type | None = None,
    start: int = 0,
    end: int | None = None,
) -> Expr:
    """A formula of any type. `hint` only tells which choice a bare name belongs to."""
    if isinstance(node, Sequence):
        entry = hint and hint.entry
        return _list_of(checker, [infer(checker, one, scope, entry) for one in node], node.span)
    assert isinstance(node, Scalar)
    try:
        syntax = parse_formula(node, start, end)
    except ContentError as error:
        checker.report.add(error.diagnostics[0])
        return invalid(node.span)
    return _Formula(checker, scope).check(syntax, hint)


def formula(checker: Checker, node: Any, scope: Scope, wanted: Type) -> Expr:
    return coerce(checker, infer(checker, node, scope, wanted), wanted)


def optional_formula(
    checker: Checker, body: Any, key: str, scope: Scope, wanted: Type
) -> Expr | None:
    is_given = isinstance(body, dict) and key in body
    return formula(checker, body[key], scope, wanted) if is_given else None


def _list_of(checker: Checker, entries: list[Expr], span: Span) -> Expr:
    kind: Type | None = None
    for entry in entries:
        joined = entry.type if kind is None else t.join(kind, entry.type)
        if joined is None:
            assert kind is not None
            return coerce(checker, entry, kind)
        kind = joined
    # A list never holds none: such an entry is left out.
    return e.ListOf(
        t.list_of(None if kind in (None, t.NONE) else kind and kind.required), span, tuple(entries)
    )


class _Formula:
    def __init__(self, checker: Checker, scope: Scope) -> None:
        self.checker, self.scope = checker, scope

    def want(self, syntax: Syntax, wanted: Type) -> Expr:
        return coerce(self.checker, self.check(syntax, wanted), wanted)

    def check(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        found = self._bare(syntax, hint)
        if isinstance(found, e.ValueOf) and not found.arguments:
            return self._with_arguments(found, (), syntax.span)
        return found

    def _bare(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        """As `check`, but a value may still be waiting for its inputs."""
        match syntax.form:
            case "number":
                return _number(syntax)
            case "name":
                return check_name(self.checker, self.scope, syntax, hint)
            case "dot":
                return self._dot(syntax)
            case "index":
                return self._index(syntax)
            case "call":
                return self._call(syntax, hint)
            case "list":
                entries = [self.check(part, hint and hint.entry) for part in syntax.parts]
                return _list_of(self.checker, entries, syntax.span)
            case "unary":
                return self._unary(syntax)
            case "binary":
                return self._binary(syntax, hint)
            case "if":
                return self._conditional(syntax, hint)
            case "each":
                return self._each(syntax, hint)
            case "without":
                return self._without(syntax)
            case _:
                assert_never(syntax.form)

    def _is_own_name(self, syntax: Syntax) -> bool:
        return syntax.form != "name" or syntax.text in self.scope.names

    def _needs_no_hint(self, syntax: Syntax) -> bool:
        """Anything but a bare choice."""
        spellings = {syntax.text, self.checker.renames.new.get(syntax.text, syntax.text)}
        return any(
            self._is_own_name(one) or is_implicit(self.checker, self.scope, one)
            for one in (syntax._replace(text=text) for text in spellings)
        )

    def _look_up(self, key: str, syntax: Syntax, known: Collection[str]) -> str:
        return str(self.checker.look_up(key, Scalar.at(syntax.text, syntax.mark), known))

    def _dot(self, syntax: Syntax) -> Expr:
        checker, (inner,), name = self.checker, syntax.parts, syntax.text
        if inner.form == "index" and (table := self._table(inner.parts[0])) is not None:
            is_numbered = "key" in table.body
            kind = t.WHOLE if is_numbered else t.choice(table.id)
            key = self.want(inner.parts[1], kind if table.is_sound else t.INVALID)
            return cell(checker, table, key, name, syntax.mark, syntax.span)
        if inner.form == "dot" and (param := self._param_of_another_rule(inner, syntax)):
            return param
        return member(checker, self.check(inner), name, syntax.mark, syntax.span)

    def _table(self, syntax: Syntax) -> Any:
        tables = self.checker.sections["tables"]
        if self._is_own_name(syntax):
            return None
        return tables.get(self.checker.renames.current(Scalar.at(syntax.text, syntax.mark), tables))

    def _param_of_another_rule(self, rule: Syntax, param: Syntax) -> Expr | None:
        """`maneuvers.dodge.penalty`"""
        checker, section = self.checker, rule.parts[0]
        if (
            self._is_own_name(section)
            or section.text in ROLES
            or section.text not in checker.sections
        ):
            return None
        rules = checker.sections[section.text]
        owner = rules.get(self._look_up("unknown-name.rule", rule, rules))
        if owner is None or not owner.is_sound:
            return invalid(param.span)
        params = params_of(checker, owner)
        return params.get(self._look_up("unknown-name.param", param, params), invalid(param.mark))

    def _index(self, syntax: Syntax) -> Expr:
        checker = self.checker
        if (table := self._table(syntax.parts[0])) is not None:
            return checker.error("missing-key.column", syntax.span, table=table.id)
        owner, which = required(self.check(syntax.parts[0])), self.check(syntax.parts[1])
        if owner.type.is_invalid or which.type.is_invalid:
            return invalid(syntax.span)
        if owner.type.base == "list":
            return checker.error("type.list-index", syntax.span)
        stats = checker.choices.get(which.type.name, {}) if which.type.base == "choice" else {}
        declared = declared_members(checker, owner)
        is_group = stats and all(
            name in declared and declared[name].kind in ("stat", "resource") for name in stats
        )
        if not is_group:
            return checker.error("type.index", which.span, found=checker.describe(which.type))
        return e.ChosenStat(t.WHOLE, syntax.span, owner, which)

    def _call(self, syntax: Syntax, hint: Type | None) -> Expr:
        callee, *arguments = syntax.parts
        if callee.form == "name" and callee.text in FUNCTIONS:
            entry_hint = t.list_of(hint.required) if hint and callee.text == "first" else None
            checked = [self.check(argument, entry_hint) for argument in arguments]
            return call_function(self.checker, callee.text, checked, syntax.span)
        known = [*FUNCTIONS, *self.checker.sections["values"], *self.checker.members["unsure"]]
        known += [x for x in self.checker.sections["conditions"] if _partner_of(self.checker, x)]
        if callee.form == "name":
            callee = callee._replace(text=self._look_up("unknown-name.function", callee, known))
            if callee.text not in known:
                return invalid(callee.span)
        # A name of the rule's own never hides a value that is being called.
        others = {name: one for name, one in self.scope.names.items() if name != callee.text}
        value = _Formula(self.checker, replace(self.scope, names=others))._bare(callee)
        if isinstance(value, e.ValueOf) and not value.arguments:
            return self._with_arguments(value, tuple(arguments), syntax.span)
        if value.type.is_invalid:
            return value
        if (
            isinstance(value, e.Member)
            and value.access in ("has", "level")
            and value.owner.type.base == "combatant"
            and (partner := _partner_of(self.checker, value.name))
        ):
            if len(arguments) != 1:
                return self.checker.error(
                    "type.arguments", syntax.span, name=value.name, wanted=partner
                )
            return self._relation(value, partner, self.want(arguments[0], t.COMBATANT), syntax.span)
        return self.checker.error("type.not-callable", callee.span, name=callee.text)

    def _relation(self, condition: e.Member, partner: str, other: Expr, span: Span) -> Expr:
        """`actor.grappling(target)`: some giving of the condition carries that combatant."""
        giving = e.Name(Type("effect", condition.name), span, "local", "giving_", "")
        givings = replace(condition, type=t.list_of(giving.type), access="givings")
        is_it = e.Binary(
            t.FLAG, span, "==", member(self.checker, giving, partner, span, span), other
        )
        each = e.Each(t.list_of(t.FLAG), span, is_it, giving.name, givings, None, None)
        return e.Function(t.FLAG, span, "any", (each,))

    def _with_arguments(self, value: e.ValueOf, arguments: tuple[Syntax, ...], span: Span) -> Expr:
        rule = self.checker.checked["value", value.name]
        assert isinstance(rule, Value)
        inputs = [one.named for one in rule.inputs]
        if len(arguments) != len(inputs):
            wanted = ", ".join(one.name for one in inputs)
            return self.checker.error("type.arguments", span, name=value.name, wanted=wanted)
        checked = (self.want(one, named.type) for one, named in zip(arguments, inputs, strict=True))
        return replace(value, span=span, arguments=tuple(checked))

    def _without(self, syntax: Syntax) -> Expr:
        value = self.check(syntax.parts[0])
        if value.type.is_invalid:
            return value
        if not isinstance(value, e.ValueOf):
            return self.checker.error("type.not-a-value", value.span, word="without")
        rule = self.checker.checked["value", value.name]
        assert isinstance(rule, Value)
        term = self._look_up("unknown-name.term", syntax, rule.named.terms)
        if term not in rule.named.terms:
            return invalid(syntax.mark)
        return replace(value, span=syntax.span, without=(*value.without, term))

    def _unary(self, syntax: Syntax) -> Expr:
        if syntax.text == "not":
            return e.Unary(t.FLAG, syntax.span, "not", self.want(syntax.parts[0], t.FLAG))
        operand = number(self.checker, self.check(syntax.parts[0], t.WHOLE))
        return operand if syntax.text == "+" else e.Unary(operand.type, syntax.span, "-", operand)

    def _pair(self, one: Syntax, other: Syntax, hint: Type | None = None) -> tuple[Expr, Expr]:
        """Two formulas of like type. A bare choice is read in the light of its partner."""
        if hint is None and not self._needs_no_hint(one):
            second = self.check(other)
            return self.check(one, second.type), second
        first = self.check(one, hint)
        return first, self.check(other, hint or first.type)

    def _binary(self, syntax: Syntax, hint: Type | None) -> Expr:
        checker, operator, (one, other) = self.checker, syntax.text, syntax.parts
        if operator in ("and", "or"):
            left, right, kind = self.want(one, t.FLAG), self.want(other, t.FLAG), t.FLAG
        elif operator in ("in", "not in"):
            (left, right), kind = self._membership(one, other), t.FLAG
        elif operator in ("==", "!="):
            (left, right), kind = self._pair(one, other), t.FLAG
            if t.join(left.type, right.type) is None:
                return self._mismatch(syntax, left, right)
        else:
            left = self.check(one, hint if hint and hint.base == "list" else t.WHOLE)
            right = self.check(other, left.type if left.type.base == "list" else t.WHOLE)
            if operator in "+-" and left.type.base == "list":
                left, right = required(left), required(right)
                joined = t.join(left.type, right.type)
                if joined is None or joined.optional:
                    return self._mismatch(syntax, left, right)
                return e.Binary(joined, syntax.mark, operator, left, right)
            left, right = number(checker, left), number(checker, right)
            kind = t.join(left.type, right.type) or t.INVALID
            if operator in COMPARISONS:
                kind = t.FLAG
            elif operator == "/" and not kind.is_invalid:
                kind = t.FRACTION
        return e.Binary(kind, syntax.mark, operator, left, right)

    def _membership(self, one: Syntax, other: Syntax) -> tuple[Expr, Expr]:
        if other.form == "list" and self._needs_no_hint(one):
            left = self.check(one)
            right = self.check(other, t.list_of(left.type))
        else:
            right = self.check(other)
            left = self.check(one, right.type.entry or t.INVALID)
        right = listed_entries(self.checker, right)
        if right.type.entry is not None and t.join(left.type, right.type.entry) is None:
            left = coerce(self.checker, left, right.type.entry)
        return left, right

    def _mismatch(self, syntax: Syntax, left: Expr, right: Expr) -> Expr:
        one, other = self.checker.describe(left.type), self.checker.describe(right.type)
        return self.checker.error("type.unlike", syntax.mark, one=one, other=other)

    def _conditional(self, syntax: Syntax, hint: Type | None) -> Expr:
        test = self.want(syntax.parts[0], t.FLAG)
        then, otherwise = self._pair(syntax.parts[1], syntax.parts[2], hint)
        if (kind := t.join(then.type, otherwise.type)) is None:
            return self._mismatch(syntax, then, otherwise)
        return e.Conditional(kind, syntax.span, test, then, otherwise)

    def _each(self, syntax: Syntax, hint: Type | None) -> Expr:
        checker, name, (element, listed, test, order) = self.checker, syntax.text, syntax.parts
        source = listed_entries(checker, self.check(listed))
        if (
            name in self.scope.names
            or name in ROLES
            or name.strip("_") != name
            or not name.isidentifier()
        ):
            return checker.error("duplicate.variable", syntax.mark, name=name)
        if source.type.entry is None and not source.type.is_invalid:
            return source
        entry = e.Name(source.type.entry or t.INVALID, syntax.mark, "local", name, name)
        inner = _Formula(checker, self.scope.plus({name: entry}))
        checked = inner.check(element, hint and hint.entry)
        return e.Each(
            t.list_of(checked.type.required),
            syntax.span,
            checked,
            name,
            source,
            inner.want(test, t.FLAG) if test.text else None,
            number(checker, inner.check(order)) if order.text else None,
        )


def _partner_of(checker: Checker, condition: str) -> str:
    """The name of the one combatant that it carries, if that makes it a relation."""
    carried = carried_types(checker, condition)
    names = [name for name, kind in carried.items() if kind.base == "combatant"]
    return names[0] if len(names) == 1 else ""


def _number(syntax: Syntax) -> Expr:
    if syntax.text.isdigit():
        return e.Constant(t.WHOLE, syntax.span, int(syntax.text))
    is_share = syntax.text.endswith("%")
    value = Fraction(syntax.text.rstrip("%")) / 100 if is_share else Decimal(syntax.text)
    return e.Constant(t.FRACTION, syntax.span, value)
