"""What the things of a game are called, and how a sentence points at them."""

from __future__ import annotations

import decimal
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, Self

from rulewright_runtime.tooling import Decimal, DiceCode, Phrases, one_sign

from .._base.catalogs import filled, locale_of
from .._base.grammar import Grammar, Noun
from .._model import expressions as e
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.index import Index
from .._model.rules import RuleKey, Rules, Stat
from .._model.types import ANY_CONDITION, ANY_MANEUVER, Type
from .._model.walking import find
from .text import capitalized, link, tidied, words_of

# None is a word in any of the languages, or a usual name for a level.
_LETTERS = "NMKLPQRST"
_KIND_OF_BUILT_IN_CHOICE = {
    "intention": "intention",
    "resource": "resource",
    ANY_MANEUVER: "maneuver",
    ANY_CONDITION: "condition",
}


def number_words(value: int | Fraction) -> str:
    return str(value).replace("-", "−")


def decimal_words(value: Fraction, language: str) -> str:
    from babel.numbers import format_decimal

    exact = decimal.Decimal(value.numerator) / value.denominator
    said = format_decimal(exact, "0.#", locale_of(language), decimal_quantization=False)
    return said.replace("-", "−")


@lru_cache(maxsize=512)
def _own_word(grammar: Grammar, word: str, determiner: str) -> Noun:
    return grammar.determined(determiner, grammar.noun(word))


def bare(expr: Expr) -> Expr:
    """Without the wrappers that only the checker cares about."""
    if isinstance(expr, e.Member) and not expr.label:
        return bare(expr.owner)
    if isinstance(expr, e.Function) and expr.name in (e.AS_DICE, e.ROLLED, e.PLACE, e.AT_PLACE):
        return bare(expr.arguments[0])
    return bare(expr.operand) if isinstance(expr, e.Needed) else expr


def is_role(expr: object, *names: str) -> bool:
    return isinstance(expr, e.Name) and expr.storage == "role" and expr.name in names


def key_of(expr: Expr) -> object:
    """The same for each mention of one thing."""
    expr = bare(expr)
    if isinstance(expr, e.Member):
        return key_of(expr.owner), expr.name, expr.access, *map(key_of, filter(None, [expr.index]))
    if is_role(expr, "trigger", "hooked"):
        return "trigger"
    return (expr.storage, expr.name) if isinstance(expr, e.Name) else expr


@dataclass
class Notes:
    """What the words of one entry have left to be said."""

    # The params whose values have been printed.
    heard: set[e.Param] = field(default_factory=set)
    # The hidden rules that have been named.
    cited: dict[RuleKey, None] = field(default_factory=dict)
    # The letter that stands for some words, and the sentence that says so.
    asides: dict[str, tuple[str, str]] = field(default_factory=dict)

    def clear(self) -> None:
        self.heard.clear()
        self.cited, self.asides = {}, {}


@dataclass(frozen=True)
class Names:
    """`you` is the formula that stands for the reader, besides the actor and the bearer."""

    rules: Rules
    index: Index
    words: Phrases
    grammar: Grammar
    you: Expr | None = None
    # What some things are called for now, by `key_of`.
    called: Mapping[object, str] = field(default_factory=dict)
    # The labels that the rule has given to things of its own.
    taken: frozenset[str] = frozenset()
    # The rule's own calls whose numbers go by their names alone.
    understood: frozenset[str] = frozenset()
    notes: Notes = field(default_factory=Notes)

    def calling(self, key: object, name: str | None) -> Self:
        return self if name is None else replace(self, called={**self.called, key: name})

    def known(self, expr: Expr, local: Mapping[str, int] | None = None) -> Any:
        """Its value, to be printed in its place; None if that depends on the fight."""
        if (value := fold(expr, local)) is not None:
            self.notes.heard.update(find(e.Param, expr))
        return value

    def noun(self, label: str, kind: Type | None = None) -> Noun:
        word = self.words("head.value") if kind and kind.is_number else ""
        return self.grammar.noun(words_of(label), kind=word)

    def head(self, name: str, determiner: str = "the") -> Noun:
        """One of the book's own words."""
        return _own_word(self.grammar, self.words(f"head.{name}"), determiner)

    def the(self, noun: Noun) -> Noun:
        return self.grammar.determined("the", noun)

    def around(self, key: str, head: Noun, /, **details: object) -> Noun:
        return head.within(lambda said: self.words(key, head=said, **details))

    def rule(self, kind: str, name: str) -> Noun:
        rule = self.rules.by_key[kind, name]
        if kind == "procedure" and rule.head.host is not None:
            return self.rule(*rule.head.host)
        head, is_number = rule.head, getattr(getattr(rule, "named", rule), "type", None)
        # A phrase is all that a reader needs of a hidden rule.
        if head.is_hidden and head.host is None and not getattr(rule, "phrase", ()):
            self.notes.cited[head.key] = None
        what = (
            "action"
            if kind in ("procedure", "maneuver")
            else "value"
            if isinstance(is_number, Type) and is_number.is_number
            else ""
        )
        shown = str if head.is_hidden else partial(link, head.key)
        return self.grammar.noun(words_of(head.name), shown, what and self.words(f"head.{what}"))

    def stat(self, name: str) -> Noun:
        return self.rule(*self.rules.stats[name].head.key)

    def action(self, name: str) -> Noun:
        return self.rule(*self.rules.actions[name].head.key)

    def term(self, name: str) -> Noun:
        known = self.rules.stats.get(name) or self.rules.values.get(name)
        return self.noun(known.head.name if known else self.rules.label(name))

    def value(self, value: Any, kind: Type, by: str = "") -> str:
        match value:
            case None:
                return self.words("value.none")
            case bool():
                return self.words("value.yes" if value else "value.no")
            case Decimal():
                return decimal_words(value, self.rules.language)
            case int() | Fraction():
                return number_words(value)
            case DiceCode():
                return value.written(lambda tag: words_of(self.rules.tags[tag])).replace("-", "−")
            case str() if kind.base == "text":
                return words_of(value) or "—"
            case dict():
                return self.by_member({k: self.value(one, kind) for k, one in value.items()}, by)
            case tuple():
                entries = (self.value(entry, kind.entry or kind) for entry in value)
                return self.words.join(entries) or self.words("value.none")
        if kind.name in _KIND_OF_BUILT_IN_CHOICE:
            return self.rule(_KIND_OF_BUILT_IN_CHOICE[kind.name], value)
        if value in self.rules.stats and self.rules.stats[value].group == kind.name:
            return self.stat(value)
        return self.noun(self.rules.choices.get(kind.name, {}).get(value, self.rules.label(value)))

    def figure(self, value: Any, stat: Stat) -> str:
        return self.noted(value, stat.type, stat.notation, stat.by)

    def noted(self, value: Any, kind: Type, notation: str, by: str = "") -> str:
        """In its notation, such as `{n} ft`. A sign before it gives way to a minus."""
        if isinstance(value, dict):
            return self.by_member({k: self.noted(x, kind, notation) for k, x in value.items()}, by)
        said = self.value(value, kind)
        if not notation or isinstance(value, bool | tuple | None):
            return said
        return one_sign(words_of(notation).replace("{n}", said))

    def by_member(self, said: Mapping[str, str], by: str) -> str:
        """What a stat by a choice is for each member; or just that, if it is the same for all."""
        members = self.rules.choices[by]
        if len(said) == len(members) and len({*said.values()}) == 1:
            return next(iter(said.values()))
        named = (
            self.words("entry.stat", name=words_of(members[x]), value=said[x])
            for x in members
            if x in said
        )
        return f"({', '.join(named)})"

    def length(self, number: int | Fraction) -> str:
        said, unit = number_words(number), words_of(self.rules.unit)
        unit = filled(said, unit.replace("=", " "), self.rules.language) if "|" in unit else unit
        return f"{said} {unit}".rstrip()

    def is_you(self, expr: Expr) -> bool:
        expr = bare(expr)
        is_reader = is_role(expr, "actor", "bearer", "self") or (
            self.you is not None and key_of(expr) == key_of(self.you)
        )
        return expr.type.base == "combatant" and is_reader and key_of(expr) not in self.called

    @property
    def reader(self) -> Noun:
        you = self.grammar.pronoun("you")
        assert you is not None
        return you

    def owned_by(self, owner: str, what: Noun) -> Noun:
        """At most one possessive, since a chain of them is hard to follow."""
        traits: frozenset[str] = getattr(owner, "traits", frozenset())
        for pronoun, determiner in (("you", "your"), ("it", "its"), ("that", "whose")):
            said = self.grammar.determined(determiner, what) if pronoun in traits else what
            if said is not what or pronoun == "you" in traits:
                return said
        if "short" in traits and self.grammar.has_plain_pronouns:
            return what.within(lambda said: self.words("owner.short", owner=owner, head=said))
        return self.around("owner.long", self.the(what), owner=owner)

    def bracketed(self, said: str, is_a_test: bool) -> str:
        """No brackets go inside brackets: a letter stands for such words, which come after."""
        if "(" not in said:
            return f"({said})"
        asides, kind = self.notes.asides, "test" if is_a_test else "value"
        if said not in asides:
            laps, at = divmod(len(asides), len(_LETTERS))
            letter = f"{_LETTERS[at]}{laps or ''}"
            asides[said] = (
                letter,
                capitalized(self.words(f"aside.{kind}_means", letter=letter, what=said)),
            )
        letter = asides[said][0]
        return self.words("aside.test", letter=letter) if is_a_test else letter

    def closed(self, said: str, ends_a_sentence: bool = True) -> str:
        """With what its letters stand for."""
        said, more = (
            said if ends_a_sentence else self.grammar.smoothed(tidied(said).rstrip(",")),
            "",
        )
        for letter, meaning in reversed(self.notes.asides.values()):
            if re.search(rf"\b{letter}\b", said + more):
                more += f" {tidied(meaning)}"
        if ends_a_sentence or not more:
            return said + more
        return (self.words("step.sentence", clause=said) + more).removesuffix(".")

    def detailed(self, what: str, details: str) -> str:
        if not details:
            return what
        return self.words(
            "step.detailed_after" if "(" in details else "step.detailed", what=what, details=details
        )
