"""A stack's texts in its other languages, and all the names that its ids go by."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rulewright_runtime.tooling import identify

from .._base.data import LANGUAGES
from .._base.source import Span
from .declarations import Declaration, label_of
from .nodes import Mapping, Scalar, entries, listed
from .packs import Pack
from .tables import has_named_rows


@lru_cache(maxsize=32768)
def _gist(text: str) -> str:
    return " ".join(text.split())


@dataclass(frozen=True)
class Wanted:
    """A text that has no translation, and the path of the rule that has it."""

    text: Scalar
    language: str
    where: str


class Glossary:
    def __init__(self, packs: list[Pack]) -> None:
        self._languages = {pack.id: pack.language for pack in packs}
        self.entries: list[Mapping] = [
            entry
            for pack in packs
            for file in pack.files
            for entry in listed(
                file.top.get("translations") if file.sound("translations") else None
            )
        ]
        self._by_text: dict[str, list[Mapping]] = defaultdict(list)
        for entry in self.entries:
            for text in _gists(entry):
                self._by_text[text].append(entry)
        self.wanted: dict[str, Wanted] = {}
        self.used: set[int] = set()
        # Each plain text that has been looked up, with the path of the first rule to have it.
        self.plain_texts: dict[Span, tuple[Scalar, str]] = {}
        # Translations that their source has left behind: the rule's path, and where each is.
        self.lapsed: set[tuple[str, Span]] = set()

    def language_of(self, text: Scalar) -> str:
        return self._languages.get(text.span.source.pack, LANGUAGES[0])

    def _entries_for(self, text: Scalar, where: str, language: str | None) -> list[Mapping]:
        """The most fitting last: those of the text's own pack or later, and those for its rule."""
        gist, order = _gist(text), list(self._languages)
        if gist not in self._by_text:
            return []
        rank = order.index(text.span.source.pack) if text.span.source.pack in order else 0
        found = [
            entry
            for entry in self._by_text.get(gist, ())
            if ("in" not in entry or where in listed(entry["in"]))
            and (language is None or _gist(entry.get(language, "")) == gist)
        ]
        if len(found) < 2:
            return found
        return sorted(
            found, key=lambda one: ("in" in one, order.index(one.span.source.pack) >= rank)
        )

    def versions(self, node: Any, where: str) -> dict[str, Scalar]:
        """A written text in each language that it has."""
        written = dict(entries(node)) or {self.language_of(node): node}
        written, found = self._current(written, where), dict[str, Scalar]()
        for language, text in written.items():
            found |= self._translations(text, where, language)
        if isinstance(node, Scalar):
            self.plain_texts.setdefault(node.span, (node, where))
        return {**self._current(found, where), **written}

    def _current(self, texts: dict[Any, Scalar], where: str) -> dict[str, Scalar]:
        if not self.lapsed:
            return texts
        where = "" if where.startswith("pack.") else where
        return {key: one for key, one in texts.items() if (where, one.span) not in self.lapsed}

    def translations_of(self, text: Scalar, where: str) -> dict[str, Scalar]:
        fitting = self._entries_for(text, where, self.language_of(text))
        return {key: one for entry in fitting for key, one in _texts(entry)}

    def labels(self, name: Scalar, where: str) -> dict[str, Scalar]:
        """The same for a label that was made from an id, which may be in any language."""
        return {self.language_of(name): name, **self._translations(name, where, None)}

    def _translations(self, text: Scalar, where: str, language: str | None) -> dict[str, Scalar]:
        fitting = self._entries_for(text, where, language)
        self.used.update(map(id, fitting))
        return {key: one for entry in fitting for key, one in _texts(entry)}

    def pick(self, versions: dict[str, Scalar], language: str, where: str) -> Scalar:
        """The text in this language; else in its own pack's, and noted as wanted."""
        if language in versions:
            return versions[language]
        own = self.language_of(next(reversed(versions.values())))
        own = own if own in versions else min(versions)
        if any(letter.isalpha() for letter in versions[own]):
            self.wanted.setdefault(_gist(versions[own]), Wanted(versions[own], own, where))
        return versions[own]

    def other_names(self, rules: Iterable[Declaration]) -> dict[str, tuple[str, ...]]:
        """For each id, what else a person may call it."""
        names: dict[str, dict[str, str]] = defaultdict(dict)
        for rule in rules:
            for name, label, written in _named_things(rule) if rule.is_sound else ():
                texts = [text for _, text in entries(written)] or [written or label]
                for text in list(texts):
                    for entry in self._entries_for(text, rule.path, None):
                        texts += [one for _, one in _texts(entry)] + listed(entry.get("also"))
                # One that differs from the id only in its accents is a name of its own.
                names[name] |= {
                    _gist(one).casefold(): _gist(one)
                    for one in texts
                    if identify(str(one), [str(name)], {}) != name
                }
        return {str(key): tuple(sorted(one.values())) for key, one in sorted(names.items()) if one}


def _texts(entry: Mapping) -> list[tuple[str, Scalar]]:
    # Kept on the entry, so that a check after an edit does not go through every translation.
    if "_texts" not in (kept := vars(entry)):
        pairs = ((str(key), one) for key, one in entry.items() if key in LANGUAGES)
        kept["_texts"] = [pair for pair in pairs if not pair[1].is_null]
    return kept["_texts"]  # type: ignore[no-any-return]


def _gists(entry: Mapping) -> set[str]:
    if "_gists" not in (kept := vars(entry)):
        kept["_gists"] = {_gist(text) for _, text in _texts(entry)}
    return kept["_gists"]  # type: ignore[no-any-return]


def _named_things(rule: Declaration) -> Iterator[tuple[Scalar, Scalar, Any]]:
    """Each id in a rule that people type: with its default label, and its `name` if it has one."""
    yield rule.id, Scalar.at(rule.default_name, rule.id.span), rule.body.get("name")
    parts = ("params", "inputs", "columns", "members", *(("rows",) * has_named_rows(rule.body)))
    for part in parts if rule.kind not in ("item", "creature") else ():
        written = rule.body.get(part)
        pairs = entries(written) or [(one, None) for one in listed(written) if part == "members"]
        for name, body in pairs:
            given = body if part == "members" else dict(entries(body)).get("name")
            yield name, Scalar.at(label_of(name), name.span), given
