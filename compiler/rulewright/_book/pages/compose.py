"""Puts the checked rules in their chapters, and gathers the appendices."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import PurePosixPath
from typing import Literal

from ..._base.source import Source
from ..._model import layout
from ..._model.rules import Rule, RuleKey, Rules
from ..._prose.differences import Difference, title_of
from ..._prose.entries import Wording
from ..._prose.text import Entry, Grid, capitalized, words_of
from .linking import Linker
from .listings import glossary, item_tables
from .model import Book, Chapter, Credit, Figure, Listing, WorkedExample
from .summaries import icon_of, intentions_grid

Changes = Literal["marked", "only"]
_LISTINGS = {"stat": glossary, "choice": glossary, "item": item_tables}


@dataclass(frozen=True)
class Exhibits:
    """What the rules alone do not say: it takes running them, or comparing them with others."""

    accounts: Mapping[layout.PrintedExample, tuple[tuple[int, str], ...]] = field(
        default_factory=dict
    )
    chances: Mapping[layout.ChanceTable, Grid] = field(default_factory=dict)
    stat_blocks: Mapping[RuleKey, Entry] = field(default_factory=dict)
    finder: tuple[list[str], dict[str, list[Figure]]] = field(default_factory=lambda: ([], {}))
    changes: Changes | None = None
    differences: Sequence[Difference] = ()
    # The rules that read otherwise than they did, whether or not the change is their own.
    reprinted: Collection[RuleKey] = ()
    # The names of the packs that it is compared with, by id.
    bases: Mapping[str, str] = field(default_factory=dict)


def book_of(wording: Wording, exhibits: Exhibits) -> Book:
    return _Composer(wording, exhibits).book()


class _Composer:
    def __init__(self, wording: Wording, exhibits: Exhibits) -> None:
        self._wording, self._rules, self._words = wording, wording.rules, wording.words
        self._exhibits, self._is_supplement = exhibits, exhibits.changes == "only"
        self._differences = {one.head.key: one for one in exhibits.differences}
        printed = [rule for rule in self._rules.in_order() if self._prints(rule)]
        self._linker = Linker([rule.head for rule in printed])
        self._entries = {rule.head.key: self._entry(rule) for rule in printed}

    def _prints(self, rule: Rule) -> bool:
        is_news = rule.head.key in self._differences or rule.head.key in self._exhibits.reprinted
        return is_news or not (self._is_supplement or rule.head.is_hidden)

    def _entry(self, rule: Rule) -> Entry:
        entry = self._exhibits.stat_blocks.get(rule.head.key) or self._wording.entry(rule)
        entry = replace(entry, title=capitalized(entry.title), icon=icon_of(self._rules, rule))
        if difference := self._differences.get(entry.key):
            changes = tuple(capitalized(change.text) for change in difference.changes)
            entry = replace(entry, mark=self._words(f"book.{difference.status}"), changes=changes)
        return self._linker.entry(entry)

    def book(self) -> Book:
        rules, words, exhibits = self._rules, self._words, self._exhibits
        families = _families(rules)
        chapters = [self._chapter(family) for family in families]
        keys = (r.head.key for family in families for c in family for r in rules.in_chapter(c))
        entries = tuple(self._entries[key] for key in keys if key in self._entries)
        grid = intentions_grid(self._wording)
        if self._is_supplement and not any(kind == "intention" for kind, _ in self._entries):
            grid = None
        removed = tuple(title_of(one) for one in exhibits.differences if one.status == "removed")
        credits = tuple(self._credits())
        filled = {
            "removed": removed,
            "intentions": grid,
            "rulings": any(entry.rulings for entry in entries),
            "credits": credits,
            "index": entries and not self._is_supplement,
        }
        appendices = dict.fromkeys(("removed", *rules.layout.appendices))
        supplement = words(
            "book.supplement", packs=words.join(map(words_of, exhibits.bases.values()))
        )
        return Book(
            title=words_of(rules.name),
            subtitle=supplement if self._is_supplement else words("book.subtitle"),
            version=words("book.version", version=rules.version),
            prose=self._linker.lines(self._wording.paragraphs(rules.text)),
            chapters=tuple(chapter for chapter in chapters if chapter),
            entries=entries,
            appendices=tuple(name for name in appendices if filled[name]),
            intentions=grid and self._linker.grid(grid),
            removed=removed,
            credits=credits,
            layout=rules.layout,
            words=words,
            finder=exhibits.finder,
        )

    def _credits(self) -> Iterator[Credit]:
        for one in self._rules.credits:
            title = self._words("book.credit", name=words_of(one.name), version=one.version)
            if prose := self._linker.lines(self._wording.paragraphs(one.text), adds=False):
                yield Credit(title, prose)

    def _chapter(self, family: list[layout.Chapter]) -> Chapter | None:
        def is_news(source: Source) -> bool:
            return not self._is_supplement or source.pack not in self._exhibits.bases

        rules = [rule for member in family for rule in self._rules.in_chapter(member)]
        entries = [self._entries[one.head.key] for one in rules if one.head.key in self._entries]
        sources = [member.source for member in family]
        examples = [
            WorkedExample(
                self._words("book.example", name=words_of(example.name)),
                self._linker.lines(self._wording.paragraphs(example.text)),
                account,
            )
            for example, account in self._exhibits.accounts.items()
            if example.span.source in sources and is_news(example.span.source)
        ]
        examples += [
            WorkedExample(
                words_of(table.name),
                self._linker.lines(self._wording.paragraphs(table.text)),
                (),
                grid,
            )
            for table, grid in self._exhibits.chances.items()
            if table.span.source in sources and is_news(table.span.source)
        ]
        news = [member for member in family if is_news(member.source)]
        prose = [line for member in news for line in self._wording.paragraphs(member.text)]
        picture = next((member.picture for member in news if member.picture), None)
        if not (entries or prose or examples or picture):
            return None
        parts = (*self._parts(entries), *examples)
        return Chapter(words_of(family[0].name), self._linker.lines(prose), picture, parts)

    def _parts(self, entries: list[Entry]) -> Iterator[Entry | Listing]:
        # A marked rule needs the room of a whole entry.
        for lister, run in groupby(entries, lambda e: not e.mark and _LISTINGS.get(e.key[0])):
            alike = list(run)
            yield from lister(self._wording, alike) if lister else alike


def _families(rules: Rules) -> list[list[layout.Chapter]]:
    """Each chapter's own file, followed by the files that print in it."""
    by_source = {chapter.source: chapter for chapter in rules.chapters}
    by_stem = {_stem(chapter.source): chapter for chapter in rules.chapters}

    def host_of(chapter: layout.Chapter) -> layout.Chapter:
        passed = [chapter]
        while True:
            pack, stem = _stem(chapter.source)
            host = by_stem.get((pack, stem.removesuffix(".examples")), chapter)
            chapter = by_source[chapter.joins] if chapter.joins else host
            if chapter in passed:
                # Files that join each other in a circle print under the first of them.
                return min(passed[passed.index(chapter) :], key=rules.chapters.index)
            passed.append(chapter)

    hosts = {chapter.source: host_of(chapter) for chapter in rules.chapters}
    families = {c.source: [c] for c in rules.chapters if hosts[c.source] is c}
    for chapter in rules.chapters:
        if chapter.source not in families:
            families[hosts[chapter.source].source].append(chapter)
    return list(families.values())


def _stem(source: Source) -> tuple[str, str]:
    return source.pack, str(PurePosixPath(source.inside).with_suffix(""))
