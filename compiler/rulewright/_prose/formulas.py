"""Formulas as a player would say them."""

from __future__ import annotations

import decimal
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, assert_never

from rulewright_runtime.tooling import Decimal, Phrases, one_sign

from .._base.catalogs import locale_of
from .._model import expressions as e
from .._model.expressions import Expr, Template
from .._model.folding import fold
from .._model.rules import Rules
from .._model.types import ANY_MANEUVER, Type
from .._model.walking import find
from .text import link, words_of

# How tightly a phrase holds together, loosest first.
_CLAUSE, _OR, _AND, _STATEMENT, _PHRASE, _SUM, _PRODUCT, _WORD = range(8)
_LEVELS = {"or": _OR, "and": _AND, "+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
_THINGS = ("combatant", "item", "position", "action", "dice", "effect", "list")
_KIND_OF_BUILT_IN_CHOICE = {
    "intention": "intention",
    "resource": "resource",
    ANY_MANEUVER: "maneuver",
}

Said = tuple[str, int]


def number_words(value: int | Fraction) -> str:
    return str(value).replace("-", "−")


def decimal_words(value: Fraction, language: str) -> str:
    from babel.numbers import format_decimal

    exact = decimal.Decimal(value.numerator) / value.denominator
    said = format_decimal(exact, "0.#", locale_of(language), decimal_quantization=False)
    return said.replace("-", "−")


def _bare(expr: Expr) -> Expr:
    """Without the wrappers that only the checker cares about."""
    if isinstance(expr, e.Member) and not expr.label:
        return _bare(expr.owner)
    return _bare(expr.operand) if isinstance(expr, e.Needed) else expr


@dataclass(frozen=True)
class Speaker:
    """`you` is the formula that stands for the reader, besides the actor and the bearer."""

    rules: Rules
    words: Phrases
    you: Expr | None = None
    # What the variable of each enclosing `for` is called.
    variables: Mapping[str, str] = field(default_factory=dict)
    # The params whose values have been printed.
    heard: set[e.Param] = field(default_factory=set)

    def known(self, expr: Expr, local: Mapping[str, int] | None = None) -> Any:
        """Its value, to be printed in its place; None if that depends on the fight."""
        if (value := fold(expr, local)) is not None:
            self.heard.update(find(e.Param, expr))
        return value

    def __call__(self, expr: Expr, level: int = _CLAUSE) -> str:
        said, binding = self._say(_bare(expr))
        return said if binding >= level else f"({said})"

    def phrase(self, expr: Expr) -> str:
        return self(expr, _PHRASE)

    def factor(self, expr: Expr) -> str:
        return self(expr, _PRODUCT)

    def text(self, template: Template) -> str:
        parts = (
            words_of(one) if isinstance(one, str) else self._placeholder(one) for one in template
        )
        return one_sign("".join(parts))

    def _placeholder(self, expr: Expr) -> str:
        value, member = self.known(expr), _bare(expr)
        # In a sentence of the author's, a yes-or-no option is just its name.
        if isinstance(member, e.Member) and member.type.base == "flag":
            stat = self.rules.stats.get(member.name)
            if stat is not None and stat.owner == "options":
                return self.stat(member.name)
        return self.phrase(expr) if value is None else self.value(value, expr.type)

    def rule(self, kind: str, name: str) -> str:
        head = self.rules.by_key[kind, name].head
        return words_of(head.name) if head.is_hidden else link(head.key, head.name)

    def stat(self, name: str) -> str:
        return self.rule(*self.rules.stats[name].head.key)

    def action(self, name: str) -> str:
        return self.rule(*self.rules.actions[name].head.key)

    def value(self, value: Any, kind: Type) -> str:
        match value:
            case None:
                return self.words("value.none")
            case bool():
                return self.words("value.yes" if value else "value.no")
            case Decimal():
                return decimal_words(value, self.rules.language)
            case int() | Fraction():
                return number_words(value)
            case tuple():
                entries = (self.value(entry, kind.entry or kind) for entry in value)
                return self.words.join(entries) or self.words("value.none")
        if kind.name in _KIND_OF_BUILT_IN_CHOICE:
            return self.rule(_KIND_OF_BUILT_IN_CHOICE[kind.name], value)
        if value in self.rules.stats and self.rules.stats[value].group == kind.name:
            return self.stat(value)
        return words_of(self.rules.choices.get(kind.name, {}).get(value, self.rules.label(value)))

    def is_you(self, expr: Expr) -> bool:
        expr = _bare(expr)
        is_role = (
            isinstance(expr, e.Name)
            and expr.storage == "role"
            and expr.name in ("actor", "bearer", "self")
        )
        return expr.type.base == "combatant" and (is_role or expr == self.you)

    def _is_understood(self, owner: Expr) -> bool:
        """An owner that goes without saying: the scene, or the action that a rule hooks."""
        return (
            isinstance(owner, e.Name)
            and owner.storage == "role"
            and owner.name in ("hooked", "scene", "options")
        )

    def owned(self, owner: Expr, what: str) -> str:
        owner = _bare(owner)
        if self._is_understood(owner):
            return self.words("owner.understood", what=what)
        if self.is_you(owner):
            return self.words("owner.you", what=what)
        if isinstance(owner, e.Name) and owner.storage == "local" and owner.name in self.variables:
            return (
                self.words("owner.it", what=what)
                if len(self.variables) == 1
                else self.words("owner.other", owner=self(owner), what=what)
            )
        return self.words("owner.other", owner=self(owner, _WORD), what=what)

    def about(self, key: str, subject: Expr, **details: str) -> str:
        """A statement, in the form that agrees with its subject."""
        if self.is_you(subject) and f"{key}_you" in self.words:
            return self.words(f"{key}_you", **details)
        return self.words(key, who=self.phrase(subject), **details)

    def _say(self, expr: Expr) -> Said:
        words = self.words
        match expr:
            case e.Constant() | e.Param():
                self.heard.update([expr] if isinstance(expr, e.Param) else ())
                return self.value(expr.value, expr.type), _WORD
            case e.Name():
                return self._name(expr), _WORD
            case e.Member():
                return (
                    self._flag(expr, True)
                    if expr.type.base == "flag"
                    else (self._member(expr), _WORD)
                )
            case e.ChosenStat():
                return self.owned(
                    expr.owner, words("formula.rank", stat=self(expr.which, _WORD))
                ), _WORD
            case e.ValueOf():
                return (
                    self._flag(expr, True)
                    if expr.type.base == "flag"
                    else (self._value_of(expr), _WORD)
                )
            case e.Cell():
                return self._cell(expr), _WORD
            case e.Unary(operator="not"):
                return self.denial(expr.operand)
            case e.Unary():
                said = self(expr.operand, _PRODUCT)
                return said[1:] if said.startswith("−") else f"−{said}", _PRODUCT
            case e.Binary():
                return self._binary(expr, expr.operator)
            case e.Conditional():
                is_zero = isinstance(expr.otherwise, e.Constant) and expr.otherwise.value == 0
                parts = {
                    "then": self.phrase(expr.then),
                    "test": self(expr.test, _OR),
                    "otherwise": self(expr.otherwise),
                }
                return words("formula.if_only" if is_zero else "formula.if", **parts), _CLAUSE
            case e.Function():
                return self._function(expr)
            case e.ListOf():
                listed = words.join(map(self.phrase, expr.entries)) or words("value.nothing")
                return listed, _WORD if len(expr.entries) < 2 else _PHRASE
            case e.Each():
                return self._each("list", expr), _PHRASE
            case e.Needed():
                return self._say(expr.operand)
            case _:
                assert_never(expr)

    def _name(self, name: e.Name) -> str:
        if self.is_you(name):
            return self.words("role.actor")
        if name.storage == "local" and name.name in self.variables:
            return self.variables[name.name]
        if name.storage == "role":
            is_this_item = name.name == "self" and name.type.base == "item"
            if name.name in ("trigger", "hooked") and name.type.name in self.rules.actions:
                return self.words(
                    "formula.the", what=words_of(self.rules.actions[name.type.name].head.name)
                )
            return self.words("role.item") if is_this_item else name.label
        label = words_of(name.label)
        return self.words("formula.the", what=label) if name.type.base in _THINGS else label

    def _label(self, member: e.Member) -> str:
        if member.access in ("has", "level", "givings"):
            return self.rule(
                "quality" if member.owner.type.base == "item" else "condition", member.name
            )
        return (
            self.stat(member.name)
            if member.access in ("stat", "maximum")
            else words_of(member.label)
        )

    def _member(self, member: e.Member) -> str:
        if self.is_you(member):
            return self.words("role.actor")
        label = self._label(member)
        if member.access in ("maximum", "level", "givings"):
            label = self.words(f"formula.{member.access}", what=label)
        elif member.access == "latest":
            label = self.words(
                "formula.latest", what=label, condition=self.rule("condition", member.condition)
            )
        owner = _bare(member.owner)
        # A result inside a result goes by the outer one's name.
        while member.access == "named" and isinstance(owner, e.Member) and owner.access == "named":
            owner = _bare(owner.owner)
        return self.owned(owner, label)

    def _cell(self, cell: e.Cell) -> str:
        table = self.rules.tables[cell.table]
        label = next(one.label for one in table.columns if one.name == cell.column)
        column = words_of(label) if table.head.is_hidden else link(table.head.key, label)
        key = self(cell.key, _WORD)
        if table.head.is_left_out:
            inner = replace(self, variables={**self.variables, table.key.name: key})
            return inner(table.rows[0].cells[cell.column], _WORD)
        rows = [row for row in table.rows if row.id == getattr(cell.key, "value", None)]
        # A row that is named outright needs no looking up.
        if rows and (value := fold(rows[0].cells[cell.column])) is not None:
            key = key if table.head.is_hidden else link(table.head.key, rows[0].label)
            return self.words("formula.known_cell", value=self.value(value, cell.type), key=key)
        return self.words("formula.cell", column=column, key=key)

    def _in_own_words(self, use: e.ValueOf, phrase: Template) -> str:
        names = ["self", *(one.named.name for one in self.rules.values[use.name].inputs)]
        given = dict(zip(names, (use.owner, *use.arguments), strict=True))
        return self.text(
            tuple(given.get(p.name, p) if isinstance(p, e.Name) else p for p in phrase)
        )

    def _value_of(self, value: e.ValueOf) -> str:
        if (phrase := self.rules.values[value.name].phrase) and not value.without:
            return self._in_own_words(value, phrase)
        said = self.rule("value", value.name)
        if value.arguments:
            said = self.words(
                "formula.applied", what=said, arguments=", ".join(map(self, value.arguments))
            )
        if value.without:
            said = self.words(
                "formula.without", what=said, terms=self.words.join(map(self.term, value.without))
            )
        if value.unlimited:
            said = self.words("formula.unlimited", what=said)
        return self.owned(value.owner, said)

    def term(self, name: str) -> str:
        known = self.rules.stats.get(name) or self.rules.values.get(name)
        return words_of(known.head.name if known else self.rules.label(name))

    def _flag(self, flag: e.Member | e.ValueOf, holds: bool) -> Said:
        if isinstance(flag, e.ValueOf) and (value := self.rules.values[flag.name]).phrase:
            said = self._in_own_words(flag, value.phrase if holds else value.denial or value.phrase)
            is_whole = holds or value.denial
            return said if is_whole else self.words("formula.not", what=f"({said})"), _STATEMENT
        label = self._label(flag) if isinstance(flag, e.Member) else self.rule("value", flag.name)
        if isinstance(flag, e.ValueOf) and flag.arguments:
            label = self.words(
                "formula.applied", what=label, arguments=", ".join(map(self, flag.arguments))
            )
        verb = "is"
        if (
            isinstance(flag, e.Member)
            and flag.access in ("has", "level")
            and flag.owner.type.base == "item"
        ):
            verb = "has"
        elif self._is_understood(flag.owner) or (
            isinstance(flag, e.Member) and flag.access == "named"
        ):
            verb = "applies" if self._is_understood(flag.owner) else "shows"
        return self.about(
            f"state.{verb}{'' if holds else '_not'}", flag.owner, what=label
        ), _STATEMENT

    def denial(self, expr: Expr) -> Said:
        expr = _bare(expr)
        if isinstance(expr, e.Member | e.ValueOf):
            return self._flag(expr, False)
        if isinstance(expr, e.Binary) and expr.operator in e.OPPOSITES:
            return self._binary(expr, e.OPPOSITES[expr.operator])
        if isinstance(expr, e.Unary):
            return self._say(_bare(expr.operand))
        return self.words("formula.not", what=self(expr, _WORD)), _STATEMENT

    def _binary(self, expr: e.Binary, operator: str) -> Said:
        left, right = _bare(expr.left), _bare(expr.right)
        if operator in _LEVELS:
            level = _LEVELS[operator]
            # `and` inside `or` gets brackets too, since a reader knows no precedence between them.
            inner = (
                _STATEMENT
                if level < _STATEMENT and getattr(left, "operator", "") != operator
                else level
            )
            said = self(right, max(level + 1, _STATEMENT))
            if operator in ("+", "-") and said.startswith("−"):
                operator, said = "+" if operator == "-" else "-", said[1:]
            key = f"operator.{operator}" + "_list" * (expr.type.base == "list")
            return self.words(key, left=self(left, inner), right=said), level
        is_zero = isinstance(right, e.Constant) and right.value == 0
        if (
            isinstance(left, e.Member)
            and left.access == "level"
            and is_zero
            and operator in (">", "==", "<=")
        ):
            return self._flag(left, operator == ">")
        if isinstance(right, e.Constant) and right.value is None:
            return self.about(
                "state.absent" if operator == "==" else "state.present", left
            ), _STATEMENT
        if isinstance(right, e.ListOf) and operator.endswith("in"):
            listed = self.words.join(map(self.phrase, right.entries), "or")
            return self.about(
                "compare.==" if operator == "in" else "compare.!=", left, right=listed
            ), _STATEMENT
        return self.about(f"compare.{operator}", left, right=self.phrase(right)), _STATEMENT

    def _each(self, use: str, each: e.Each) -> str:
        base = (each.source.type.entry or each.source.type).base
        noun = self.words(f"noun.{base}" if f"noun.{base}" in self.words else "noun.other")
        called = (
            self.words("formula.that", noun=noun) if self.variables else self.words("formula.it")
        )
        if called in self.variables.values():
            called = self.words("formula.the_other", noun=noun)
        inner = replace(self, variables={**self.variables, each.variable: called})
        source = self.phrase(each.source)
        if each.test is not None:
            source = self.words("each.where", source=source, test=inner(each.test, _OR))
        if each.order is not None:
            source = self.words("each.by", source=source, order=inner.phrase(each.order))
        is_plain = isinstance(each.element, e.Name) and each.element.name == each.variable
        if is_plain:
            return source if use == "list" else self.words(f"function.{use}_list", list=source)
        return self.words(
            f"each.{use}" if f"each.{use}" in self.words else f"function.{use}_list",
            element=inner(each.element, _OR),
            source=source,
            list=self.words("each.list", element=inner(each.element, _OR), source=source),
        )

    def _function(self, call: e.Function) -> Said:
        name, arguments = call.name, call.arguments
        level = _STATEMENT if call.type.base == "flag" else _PHRASE
        if len(arguments) == 1 and arguments[0].type.base == "list":
            if isinstance(arguments[0], e.Each):
                return self._each(name, arguments[0]), level
            return self.words(f"function.{name}_list", list=self.phrase(arguments[0])), level
        said = [self(one, _SUM if name in ("floor", "ceil") else _PHRASE) for one in arguments]
        details = dict(zip("abc", said, strict=False))
        level = _WORD if name in ("floor", "ceil") else level
        return self.words(f"function.{name}", all=self.words.join(said), **details), level
