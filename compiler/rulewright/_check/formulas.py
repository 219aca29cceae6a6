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
from .bare_names import check_name, every_member, is_implicit
from .context import Checker, Reading, Scope, invalid
from .dice import DICE_FUNCTIONS, call_dice_function, dice_constant, tag_constant, with_tag
from .functions import FUNCTIONS, TERRAIN_FUNCTIONS, call_function
from .labels import ROLES
from .members import (
    across_of,
    carried_types,
    cell,
    cell_of_two,
    choice_of,
    declared_members,
    indexed,
    key_of,
    member,
    required,
)
from .ordered import in_order, is_ordered, placed
from .params import params_of
from .syntax import COMPARISONS, Syntax, parse_formula
from .typing_rules import alike, coerce, listed_entries, number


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
    if not isinstance(node, Scalar):
        return checker.error("wrong-shape.formula", node.span)
    try:
        syntax = parse_formula(node, start, end)
    except ContentError as error:
        checker.report.add(error.diagnostics[0])
        return invalid(node.span)
    return _Formula(checker, scope).check(syntax, hint)


def formula(checker: Checker, node: Any, scope: Scope, wanted: Type) -> Expr:
    return coerce(checker, infer(checker, node, scope, wanted), wanted)


def source_of(checker: Checker, node: Any, scope: Scope) -> Expr:
    if isinstance(node, Scalar) and node in checker.choices and node.isidentifier():
        return _Formula(checker, scope).source(parse_formula(node))
    return listed_entries(checker, infer(checker, node, scope))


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
    entries = [alike(checker, one, kind or one.type) for one in entries]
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
            found = self._with_arguments(found, (), syntax.span)
        if self.checker.readings is not None:
            self.checker.readings.append(Reading(syntax, self.scope, hint, found))
        return found

    def _bare(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        """As `check`, but a value may still be waiting for its inputs."""
        match syntax.form:
            case "number":
                return _number(syntax)
            case "name":
                return check_name(self.checker, self.scope, syntax, hint)
            case "dice":
                return dice_constant(self.checker, syntax.text, syntax.span)
            case "tagged":
                dice = self.check(syntax.parts[0], t.UNROLLED)
                tag = self._tag(syntax._replace(form="name", parts=(), span=syntax.mark))
                return with_tag(self.checker, dice, tag, syntax.span)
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

    def _tag(self, syntax: Syntax) -> Expr:
        """A member of one of the game's choices, or a formula that gives one."""
        checker = self.checker
        if not self._needs_no_hint(syntax):
            return tag_constant(checker, syntax.text, syntax.span)
        tag = required(self.check(syntax))
        if tag.type.is_invalid or tag.type.name in checker.tag_choices:
            return tag
        return checker.error("type.tag", syntax.span, found=checker.describe(tag.type))

    def _dot(self, syntax: Syntax) -> Expr:
        checker, (inner,), name = self.checker, syntax.parts, syntax.text
        if inner.form == "index" and (table := self._table(inner.parts[0])) is not None:
            if inner.parts[2:]:
                return member(checker, self._index(inner), name, syntax.mark, syntax.span)
            key = self.want(inner.parts[1], key_of(checker, table) if table.is_sound else t.INVALID)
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
            if not table.is_sound:
                return invalid(syntax.span)
            if "across" not in table.body and not syntax.parts[2:]:
                return checker.error("missing-key.column", syntax.span, table=table.id)
            if not syntax.parts[2:]:
                return checker.error("missing-key.across", syntax.span, table=table.id)
            if "across" in table.body:
                kinds = key_of(checker, table), across_of(checker, table)
                key, across = map(self.want, syntax.parts[1:], kinds)
                return cell_of_two(checker, table, key, across, syntax.span)
        if syntax.parts[2:]:
            return checker.error("type.one-key", syntax.parts[2].span)
        owner = required(self.check(syntax.parts[0]))
        if owner.type == t.DICE:
            return e.Function(t.DICE, syntax.span, e.PART, (owner, self._tag(syntax.parts[1])))
        if by := choice_of(checker, owner):
            return indexed(owner, self.want(syntax.parts[1], t.choice(by)), syntax.span)
        which = self.check(syntax.parts[1])
        if owner.type.is_invalid or which.type.is_invalid:
            return invalid(syntax.span)
        if owner.type.base == "list":
            return checker.error("type.list-index", syntax.span)
        stats = checker.choices.get(which.type.name, {}) if which.type.base == "choice" else {}
        declared = declared_members(checker, owner)
        is_group = stats and all(
            name in declared
            and declared[name].kind in ("stat", "resource")
            and "by" not in declared[name].body
            for name in stats
        )
        if not is_group:
            return checker.error("type.index", which.span, found=checker.describe(which.type))
        return e.ChosenStat(t.WHOLE, syntax.span, owner, which)

    def _call(self, syntax: Syntax, hint: Type | None) -> Expr:
        callee, *arguments = syntax.parts
        if callee.form == "name" and callee.text in FUNCTIONS:
            entry_hint = t.list_of(hint.required) if hint and callee.text == "first" else None
            is_an_extreme = callee.text in ("min", "max") and len(arguments) > 1
            checked = [
                self.check(one, self._kind(one, *arguments) if is_an_extreme else entry_hint)
                for one in arguments
            ]
            return call_function(self.checker, callee.text, checked, syntax.span)
        is_own = callee.text in self.checker.renames.new or self._is_callable(callee.text)
        if callee.form == "name" and callee.text in TERRAIN_FUNCTIONS and not is_own:
            checked = [self.check(argument) for argument in arguments]
            return call_function(self.checker, callee.text, checked, syntax.span)
        if callee.form == "name" and callee.text in DICE_FUNCTIONS and not is_own:
            checked = [self.check(argument, t.WHOLE) for argument in arguments]
            return call_dice_function(self.checker, callee.text, checked, syntax.span)
        if callee.form == "name" and not self._is_callable(callee.text):
            sections = self.checker.sections
            known = [*FUNCTIONS, *sections["values"], *self.checker.members["unsure"]]
            known += filter(self._is_callable, sections["conditions"])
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

    def _is_callable(self, name: str) -> bool:
        known = FUNCTIONS, self.checker.sections["values"], self.checker.members["unsure"]
        return any(name in one for one in known) or bool(_partner_of(self.checker, name))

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
        operand = self.check(syntax.parts[0], t.WHOLE)
        operand = (
            required(operand) if operand.type.base == "unrolled" else number(self.checker, operand)
        )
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
            if (joined := t.join(left.type, right.type)) is None:
                return self._mismatch(syntax, left, right)
            left, right = alike(checker, left, joined), alike(checker, right, joined)
        else:
            left = self.check(one, hint if hint and hint.base == "list" else self._kind(one, other))
            is_a_member = is_ordered(checker, left.type)
            is_alike = left.type.base == "list" or (is_a_member and operator != "+")
            right = self.check(other, left.type if is_alike else t.WHOLE)
            if is_a_member and operator not in "*/":
                return in_order(checker, operator, required(left), required(right), syntax.mark)
            if operator in "+-" and left.type.base == "list":
                left, right = required(left), required(right)
                joined = t.join(left.type, right.type)
                if joined is None or joined.optional:
                    return self._mismatch(syntax, left, right)
                return e.Binary(joined, syntax.mark, operator, left, right)
            if "unrolled" in (left.type.base, right.type.base) and operator == "*":
                return checker.error("type.dice-times", syntax.mark)
            if "unrolled" in (left.type.base, right.type.base) and operator in "+-":
                left, right = (coerce(checker, one, t.UNROLLED) for one in (left, right))
                return e.Binary(t.UNROLLED, syntax.mark, operator, left, right)
            left, right = number(checker, left), number(checker, right)
            kind = t.join(left.type, right.type) or t.INVALID
            if operator in COMPARISONS:
                kind = t.FLAG
            elif operator == "/" and not kind.is_invalid:
                kind = t.FRACTION
        return e.Binary(kind, syntax.mark, operator, left, right)

    def _kind(self, one: Syntax, *others: Syntax) -> Type:
        """Where a number may stand, a bare name may also be a member of an ordered choice."""
        checker = self.checker
        homes = [x for x in sorted(checker.ordered) if one.text in checker.choices[x]]
        if not homes or self._needs_no_hint(one):
            return t.WHOLE
        partners = (self.check(other).type for other in others if self._needs_no_hint(other))
        return t.choice(next((x.name for x in partners if x.name in homes), homes[0]))

    def source(self, syntax: Syntax) -> Expr:
        """What is gone through: a list, or all the members of the choice that it names."""
        if syntax.form != "name" or not self.checker.choices.get(syntax.text):
            return listed_entries(self.checker, self.check(syntax))
        found = self.check(syntax) if self._needs_no_hint(syntax) else None
        if found is not None and found.type.base == "list":
            return required(found)
        return every_member(self.checker, syntax.text, syntax.span)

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
        then, otherwise = (alike(self.checker, one, kind) for one in (then, otherwise))
        return e.Conditional(kind, syntax.span, test, then, otherwise)

    def _each(self, syntax: Syntax, hint: Type | None) -> Expr:
        checker, name, (element, listed, test, order) = self.checker, syntax.text, syntax.parts
        source = self.source(listed)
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
            number(checker, placed(checker, inner.check(order))) if order.text else None,
        )


def _partner_of(checker: Checker, condition: str) -> str:
    """The name of the one combatant that it carries, if that makes it a relation."""
    carried = (
        carried_types(checker, condition) if condition in checker.sections["conditions"] else {}
    )
    names = [name for name, kind in carried.items() if kind.base == "combatant"]
    return names[0] if len(names) == 1 else ""


def _number(syntax: Syntax) -> Expr:
    if syntax.text.isdigit():
        return e.Constant(t.WHOLE, syntax.span, int(syntax.text))
    is_share = syntax.text.endswith("%")
    value = Fraction(syntax.text.rstrip("%")) / 100 if is_share else Decimal(syntax.text)
    return e.Constant(t.FRACTION, syntax.span, value)
