"""Names that know their gender, number and forms, so that a sentence can agree with them.

A form that is not known is never guessed. A word that needs none stands in front of the name.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

# What a blank may ask for, as in `{target:genitive}`. The first is the name as it stands.
FORMS = {
    "en": ("", "possessive"),
    "pt-BR": ("", "de", "em", "a", "por"),
    "ru": ("", "genitive", "dative", "accusative", "instrumental", "prepositional"),
}
# What a blank may choose by, as in `{target:you=fall|falls}`.
TRAITS = ("you", "m", "f", "n", "plural")
_GENDERS = ("m", "f", "n")

Forms = Callable[[str], str | None]


class Noun(str):
    """`spare` is said in its place where it lacks a form, or a gender to agree with."""

    traits: frozenset[str]
    forms: Forms
    spare: Noun | None

    def __new__(cls, forms: Forms, traits: Iterable[str] = (), spare: Noun | None = None) -> Noun:
        noun = super().__new__(cls, forms(""))
        noun.forms, noun.traits, noun.spare = forms, frozenset(traits), spare
        return noun

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)

    def form(self, name: str) -> str:
        return self.forms(name) or (self.spare.form(name) if self.spare else str(self))

    def within(self, around: Callable[[str], str], *without: str) -> Noun:
        """A longer phrase that has it as its head."""

        def forms(name: str) -> str | None:
            return None if (own := self.forms(name)) is None else around(own)

        spare = self.spare and self.spare.within(around, *without)
        return Noun(forms, self.traits - {"short", *without}, spare)


def agreeing(value: object, options: str) -> str:
    """`you=fall|plural=fall|falls`. With no fit and no last option, each is given."""
    traits: frozenset[str] = getattr(value, "traits", frozenset())
    pairs = [one.partition("=") for one in options.split("|")]
    for wanted, is_keyed, word in pairs:
        if not is_keyed or {*wanted.strip().split("+")} <= traits:
            return word if is_keyed else wanted
    return "/".join(dict.fromkeys(word for _, _, word in pairs))


def in_form(value: object, name: str, language: str) -> str:
    if isinstance(value, Noun):
        return value.form(name)
    return _plainly(str(value), name, language) or str(value)


def _plainly(text: str, name: str, language: str) -> str | None:
    """The forms that any words have, whatever their grammar."""
    if not name:
        return text
    if name == "possessive":
        return f"{text}'s"
    if language != "pt-BR":
        return None
    # A preposition and an article become one word.
    rows = (row.split("|") for row in _data(language)["determiners"]["the"].values())
    contracted = {row[0]: row[FORMS[language].index(name)] for row in rows if row[1:]}
    if found := re.match(rf"(\x01[^\x02]*\x02)?({'|'.join(contracted)}) ", text):
        return f"{found[1] or ''}{contracted[found[2]]} {text[found.end() :]}"
    return f"{name} {text}"


@cache
def _data(language: str) -> dict[str, Any]:
    text = (Path(__file__).parent / "locale" / "grammar.toml").read_text(encoding="utf-8")
    return dict(tomllib.loads(text)[language])


@cache
def _dictionary(language: str) -> dict[str, dict[str, str]]:
    """Each listed word with its gender, number and cases."""
    found = {}
    for group in _data(language)["nouns"]:
        for word in group.get("words", "").split():
            found[word] = _declined(word, group, language)
    return found


def _declined(word: str, group: Mapping[str, Any], language: str) -> dict[str, str]:
    stem, endings = word.removesuffix(group.get("drops", "")), group.get("endings", "").split(" ")
    cases = zip(FORMS[language][1:], endings, strict=False) if "endings" in group else ()
    known = {key: str(group[key]).lower() for key in ("gender", "plural") if key in group}
    return known | {case: stem + ending.strip("-") for case, ending in cases}


class Grammar:
    def __init__(
        self, language: str, own_words: Mapping[str, Mapping[str, str]], is_terse: bool = False
    ) -> None:
        self._left_out = ("the", "your") if is_terse else ()
        self.language, self._own, self._data = language, own_words, _data(language)
        # Whether "no enemy is near" can be said, or only "there is no enemy that is near".
        self.quantifies_subjects: bool = self._data["quantifies_subjects"]
        # Whether "it", "its" and "'s" serve any noun, wherever a sentence has one.
        self.has_plain_pronouns: bool = self._data.get("plain_pronouns", False)

    def after_you(self, words: str) -> str:
        verbs = self._data.get("after_you", {})
        return re.sub(r"^ (\w+)", lambda found: f" {verbs.get(found[1], found[1])}", words)

    def clause_in(self, name: str) -> str:
        """What follows "whether" in a flag's name; nothing if it is not so named."""
        found = re.match(self._data["whether"], name)
        return found[1] if found else ""

    def denied(self, clause: str) -> str:
        """Nothing where a plain "not" might deny the wrong part of it."""
        return "" if re.search(self._data["entangled"], clause) else self._turned(clause, "denials")

    def as_news(self, clause: str) -> str:
        """With "now" or "no longer" in it; nothing where those don't fit."""
        return self._turned(clause, "news")

    def _turned(self, clause: str, how: str) -> str:
        tried = (re.sub(old, new, clause, count=1) for old, new in self._data.get(how, ()))
        return next((one for one in tried if one != clause), "")

    def with_subject(self, clause: str, subject: str) -> str:
        """In place of the "it" that starts it; nothing if none does."""
        found = re.match(self._data["subject"], clause)
        return f"{subject} {clause[found.end() :]}" if found else ""

    def said_of(self, adjective: str, traits: frozenset[str]) -> str:
        """As it agrees with one thing. Nothing unless the pack gives its feminine."""
        feminine = self._own.get(adjective.lower(), {}).get("feminine", "")
        if not feminine or "plural" in traits:
            return ""
        return feminine if "f" in traits else adjective if "m" in traits else ""

    def smoothed(self, said: str) -> str:
        for pattern, better in self._data.get("smoothing", ()):
            said = re.sub(pattern, better, said)
        return said

    def _entry(self, word: str) -> Mapping[str, str]:
        if entry := self._own.get(word) or _dictionary(self.language).get(word):
            return entry
        groups = (one for one in self._data["nouns"] if re.search(one.get("pattern", "$^"), word))
        return (
            {} if " " in word else next((_declined(word, one, self.language) for one in groups), {})
        )

    def noun(self, label: str, shown: Callable[[str], str] = str, kind: str = "") -> Noun:
        """`shown` marks its words, as a link does. `kind` is a known word for what it is."""
        language, words = self.language, label.split(" ")
        entry, rest = self._entry(label.lower()), ""
        if not entry and words[1:]:
            # Its head is the noun that the other words hang on.
            before_the_tail = re.sub(self._data.get("tail", "$^"), "", label).split(" ")
            entry = self._entry(before_the_tail[-(self._data["head"] == "last")].lower())
            rest = label.removeprefix(words[0])

        def forms(name: str) -> str | None:
            if name not in entry:
                return _plainly(shown(label), name, language)
            case = entry[name]
            return shown((case[:1].upper() + case[1:] if label[:1].isupper() else case) + rest)

        traits = {"short", entry.get("gender", "")}
        traits |= {"plural"} if entry.get("plural", "").lower() in ("true", "yes") else set()
        quoted = self._data["quoted"].format(shown(label))
        if kind:
            spare = self.noun(kind).within(
                lambda head: self._data["classified"].format(head, quoted)
            )
        else:
            spare = Noun(lambda name: _plainly(quoted, name, language) or quoted, {"quoted"})
        return Noun(forms, traits, spare)

    def _row(self, table: Mapping[str, str], traits: frozenset[str]) -> list[str] | None:
        gender = next((one for one in _GENDERS if one in traits), "")
        keys = (f"{gender}+plural", "plural", "any") if "plural" in traits else (gender, "any")
        return next((table[key].split("|") for key in keys if key in table), None)

    def _of_row(self, row: list[str], name: str) -> str:
        at = FORMS[self.language].index(name)
        return row[at] if at < len(row) else in_form(row[0], name, self.language)

    def determined(self, word: str, noun: Noun) -> Noun:
        """`word` is `the`, `a`, `your`, `each` or the like."""
        if (table := self._data["determiners"].get(word)) is None or word in self._left_out:
            return noun
        if " " in noun and noun.split(" ")[0].lower() in self._data.get("articles", ()):
            return noun
        if (row := self._row(table, noun.traits)) is None:
            if "unknown" not in table and noun.spare and "quoted" not in noun.spare.traits:
                return self.determined(word, noun.spare)
            return noun.within(table.get("unknown", table.get("loosely", "{}")).format)

        if "{}" in row[0]:
            return noun.within(row[0].format)

        def forms(name: str) -> str | None:
            if self.language != "ru":
                article = "an" if row == ["a"] and _starts_with_a_vowel(noun) else row[0]
                if self.language == "en":
                    return _plainly(f"{article} {noun}".lstrip(), name, self.language)
                return f"{self._of_row(row, name)} {noun}"
            if (own := noun.forms(name)) is None:
                return None
            is_animate = (
                name == "accusative" and "f" not in noun.traits and own == noun.forms("genitive")
            )
            return f"{self._of_row(row, 'genitive' if is_animate else name)} {own}"

        return Noun(forms, noun.traits, noun.spare and self.determined(word, noun.spare))

    def pronoun(self, word: str, like: Noun | None = None) -> Noun | None:
        """`you`, `it` or `that`. None where it would have to agree with what is not known."""
        traits = (like.traits if like else frozenset(self._data["you"].split())) & {*TRAITS}
        if (row := self._row(self._data["pronouns"].get(word, {}), traits)) is None:
            return None
        return Noun(lambda name: self._of_row(row, name), {*traits, word, "short"})

    def joined(self, join: Callable[[str, str], str], left: str, right: str) -> Noun:
        """Two as one. A case is shown on both, and a preposition only once."""

        def forms(name: str) -> str:
            second = (
                in_form(right, name, self.language) if self.language == "ru" and right else right
            )
            return join(in_form(left, name, self.language), second)

        return Noun(forms)


def _starts_with_a_vowel(text: str) -> bool:
    return re.match(r"(\x01[^\x02]*\x02)?(?!use|uni|one)[aeiou]", text.lower()) is not None
