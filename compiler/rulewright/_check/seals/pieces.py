"""Finds the hand-written words of a stack, and the silent parts that each one speaks for."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, takewhile
from typing import Any

from ..._base.data import LANGUAGES
from ..._load.declarations import BLOCKS, KIND_OF_SECTION, Declaration
from ..._load.glossary import Glossary
from ..._load.nodes import Mapping, Scalar, entries, is_true, listed
from ..._load.packs import File
from .lines import Fact, as_a_field, sketch_of
from .logic import digest_of, strings_in
from .parts import Outline, Part, outline_of

WORDING, SILENT, HIDDEN, TEXT = "wording", "silent", "hidden", "text"
# Past this many, words are sealed to all the rules at once, which keeps the work in bounds.
MOST_FACTS = 100
_BRACES = re.compile(r"\{([^{}:]*)[^{}]*\}")
_NOT_TEXTS = {*KIND_OF_SECTION, "translations", "changes", "seals", "pinned", "headings", "words"}


@dataclass(eq=False)
class Piece:
    """Words, and the part that they are written for. `kind` is a language, for a translation."""

    owner: str
    kind: str
    part: Part
    # In the language that they were first written in; a translation's are its own.
    text: Scalar
    rule: Declaration | None = None
    covers: list[Part] = field(default_factory=list)
    describes: list[Scalar] = field(default_factory=list)
    # For a silent step: the list that it is in, the keys that lead there, and the silent steps
    # that it is inside of.
    beside: list[Part] = field(default_factory=list)
    under: str = ""
    inside: tuple[Part, ...] = ()
    # For a translation: the text that it translates.
    source: Scalar | None = None

    @property
    def place(self) -> str:
        return as_a_field(self.part.place)

    @cached_property
    def sketch(self) -> str:
        return "-" if self.kind == HIDDEN else sketch_of(self.text)

    @property
    def silent_parts(self) -> Iterator[Part]:
        """Those that are left out because these words stand for them."""
        if self.kind not in (WORDING, SILENT, TEXT) or self.rule is None:
            return
        outline, tops = outline_of(self.rule), [self.part]
        if self.part is outline.mechanics:
            tops = [*outline.lists["steps"], *outline.lists["effects"]]
        for top in (*tops, *self.covers):
            yield from (part for part in top.walk() if part.is_silenced)

    @property
    def surroundings(self) -> Iterator[Fact]:
        """Nothing in the book shows where a silent step stands, so its seal does."""
        yield from (("part", digest_of(one.heading)) for one in self.inside)
        if self.part.verb:
            yield "under", digest_of(self.under)
            at = self.beside.index(self.part)
            yield from (("after", one.digest) for one in self.beside[max(at - 1, 0) : at])
            yield from (("before", one.digest) for one in self.beside[at + 1 : at + 2])


def quoted_in(text: str) -> set[str]:
    """The names in its braces, dots and all."""
    return {name for formula in _BRACES.findall(text) for name in re.findall(r"[\w.]+", formula)}


def texts_in(node: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each text that is given by language or that has braces, and the key that it is under."""
    if isinstance(node, Mapping) and node and all(one in LANGUAGES for one in node):
        if all(isinstance(one, Scalar) for one in node.values()):
            yield key, node
    elif isinstance(node, Scalar):
        yield from [(key, node)] * ("{" in node)
    else:
        yield from (pair for name, inner in entries(node) for pair in texts_in(inner, name))
        if isinstance(node, list):
            yield from (pair for inner in node for pair in texts_in(inner, key))


class Finder:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary

    def _source(self, words: Any) -> Scalar:
        if not isinstance(words, Mapping):
            return words  # type: ignore[no-any-return]
        language = self._glossary.language_of(Scalar.at("", words.span))
        return words.get(language, words[min(words)])  # type: ignore[no-any-return]

    def in_rule(self, rule: Declaration) -> list[Piece]:
        if "_texts" not in (kept := vars(rule.body)):
            kept["_texts"] = list(texts_in(rule.body))
        found = [*self._described(rule.path, rule), *self._translations(rule, kept["_texts"])]
        return found if rule.section in BLOCKS else [*self._mechanics(rule), *found]

    def text_of(self, rule: Declaration) -> Piece:
        part = Part("text", None, rule.body, "text")
        return Piece(rule.path, TEXT, part, self._source(part.words), rule)

    def in_file(self, file: File) -> list[Piece]:
        owner, top = as_a_field(file.source.inside), file.top
        if "_texts" not in (kept := vars(top)):
            written = ((key, one) for key, one in top.items() if key not in _NOT_TEXTS)
            kept["_texts"] = [pair for key, one in written for pair in texts_in(one, key)]
        found = list(self._free_text(owner, "chapter", top.get("chapter"), None))
        texts = ((key, text) for key, text in kept["_texts"] if isinstance(text, Mapping))
        return found + [one for key, text in texts for one in self._by_language(owner, key, text)]

    def _mechanics(self, rule: Declaration) -> Iterator[Piece]:
        outline, describes = outline_of(rule), listed(rule.body.get("describes"))

        def piece(part: Part, **more: Any) -> Piece:
            kind = SILENT if part.is_silenced else WORDING
            return Piece(rule.path, kind, part, self._source(part.words), rule, **more)

        def in_list(parts: list[Part], under: str, inside: tuple[Part, ...]) -> Iterator[Piece]:
            for part in parts:
                if part.is_silenced:
                    yield piece(part, beside=parts, under=under, inside=inside)
                elif part.words is not None:
                    restated = listed(part.holder.get("describes"))
                    yield piece(part, covers=covers[part], describes=restated)
                for key, inner in part.inner:
                    way = f"{under}.{part.place if not part.verb else part.verb}.{key}"
                    yield from in_list(inner, way, (*inside, part) if part.is_silent else ())

        if is_true(rule.body.get("hidden")):
            yield Piece(rule.path, HIDDEN, outline.whole, rule.body["hidden"], rule)
        if outline.mechanics.words is not None:
            unsaid = (*outline.lists["stat_line"], *outline.lists["requires"])
            silent = [part for part in unsaid if part.is_silent]
            yield piece(outline.mechanics, covers=silent, describes=describes)
        yield from (piece(part) for part in outline.phrases if part.words is not None)
        covers = _covers(outline)
        for parts in outline.lists.values():
            yield from in_list(parts, "", ())

    def _described(self, owner: str, rule: Declaration) -> Iterator[Piece]:
        if rule.section not in BLOCKS:
            yield from self._free_text(owner, "text", rule.body, rule, _left_to_text(rule))
        for name, ruling in entries(rule.body.get("rulings")):
            yield from self._free_text(owner, f"rulings.{name}", ruling, rule)

    def _free_text(
        self,
        owner: str,
        place: str,
        body: Any,
        rule: Declaration | None,
        covers: Sequence[Part] = (),
    ) -> Iterator[Piece]:
        if not isinstance(body, Mapping):
            return
        if not (describes := listed(body.get("describes"))) and not covers:
            return
        if place == "text" and rule is not None and rule.section == "tables":
            # Its figures are its words.
            logic = digest_of(outline_of(rule).logic)
            said = Scalar.at(f"{self._source(body.get('text', ''))} {logic}", rule.id.span)
            yield Piece(owner, TEXT, Part("rows", None, body, "text"), said, rule, [], describes)
        elif "text" in body:
            said, part = self._source(body["text"]), Part(place, None, body, "text")
            yield Piece(owner, TEXT, part, said, rule, list(covers), describes)

    def _translations(self, rule: Declaration, texts: list[tuple[str, Any]]) -> Iterator[Piece]:
        for key, text in texts:
            if isinstance(text, Mapping):
                yield from self._by_language(rule.path, key, text, rule)
            source = self._source(text)
            # One that is keyed by its source lapses with that, unless it spells out a param.
            for language, own in self._glossary.translations_of(source, rule.path).items():
                is_used = not isinstance(text, Mapping) or language not in text
                if is_used and not quoted_in(source) <= quoted_in(own):
                    yield Piece(
                        rule.path, language, Part(key, None, None), own, rule, source=source
                    )

    def _by_language(
        self, owner: str, key: str, text: Mapping, rule: Declaration | None = None
    ) -> Iterator[Piece]:
        source = self._source(text)
        for language, own in text.items():
            if own is not source:
                part = Part(key, " ".join(source.split()), None)
                yield Piece(owner, str(language), part, own, rule, source=source)


def _left_to_text(rule: Declaration) -> list[Part]:
    """Where a rule has silent parts and no words for them, its text is what speaks for them."""
    outline = outline_of(rule)
    parts = [one for one in outline.parts if not one.place.startswith("stat_line")]
    if any(one.words is not None and not one.is_silenced for one in (outline.mechanics, *parts)):
        return []
    return [one for one in parts if one.is_silenced]


def _covers(outline: Outline) -> dict[Part, list[Part]]:
    """For the words of each part, the silent parts that they stand for too."""
    covers: dict[Part, list[Part]] = defaultdict(list)
    worded = [one for one in outline.parts if one.words is not None and not one.is_silenced]
    silent = [one for one in outline.parts if one.is_silent]
    if len(silent) > MOST_FACTS:
        return defaultdict(list, dict.fromkeys(worded, silent))
    inner = (parts for part in outline.parts for _, parts in part.inner)
    for parts in (*outline.lists.values(), *inner) if silent else ():
        unsaid = [one for one in parts if one.is_silent]
        for at, part in enumerate(parts):
            if part.words is not None and not part.is_silenced and unsaid:
                covers[part] = [*_next_to(parts, at)] if part.verb else list(unsaid)
    reads = {one: _words_of(one) for one in (*worded, *silent) if silent and one.verb}
    for part in (one for one in worded if one in reads):
        related = _related(part, [one for one in silent if one.verb], reads)
        covers[part] = list(dict.fromkeys([*covers[part], *related]))
    # What no words are near, any of the rule's may have been meant for.
    told = {one for part in chain(worded, *covers.values()) for one in part.walk()}
    strays = [one for one in silent if one not in told and not one.place.startswith("stat_line")]
    for part in worded if strays else ():
        covers[part] += strays
    return covers


def _next_to(steps: list[Part], at: int) -> Iterator[Part]:
    for way in (range(at - 1, -1, -1), range(at + 1, len(steps))):
        run = takewhile(lambda step: step.is_silent or step.is_mute, (steps[n] for n in way))
        yield from (step for step in run if step.is_silent)


def _words_of(part: Part) -> set[str]:
    values = [one for key, one in part.logic.items() if one != part.names or key == "by"]
    return {word for text in strings_in(values) for word in re.findall(r"(?<![\w.])\w+", text)}


def _related(step: Part, silent: list[Part], reads: dict[Part, set[str]]) -> Iterator[Part]:
    """Those that work out what it reads, and those that carry out what it decides."""
    needs, gives = set(reads[step]), {one.names for one in step.walk() if one.names}
    for part in reversed(silent):
        if part.names in needs:
            needs |= reads[part]
            yield part
    yield from (part for part in silent if gives & reads[part])
