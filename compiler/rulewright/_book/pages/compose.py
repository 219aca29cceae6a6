"""Puts the checked rules in their chapters, and gathers the opening pages and the appendices."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from ..._base.source import Source, Span
from ..._model import layout
from ..._model.rules import Rule, RuleKey
from ..._prose.differences import Difference, title_of
from ..._prose.entries import Wording
from ..._prose.text import Entry, Grid, capitalized, strong, words_of
from .arranging import Arrangement, Item
from .articles import Articles, is_minor, run_in
from .glossary import terms_of
from .homes import Homes
from .linking import Linker
from .listings import item_tables, stat_lists
from .model import Article, Book, Chapter, Credit, Figure, Part, Passage, WorkedExample, paragraph
from .summaries import icon_of, intentions_grid, notations_of, slots_of
from .turn import TurnPage
from .written import WrittenPassages

Changes = Literal["marked", "only"]
_LISTINGS = {"stat": stat_lists, "choice": stat_lists, "item": item_tables}
_NOT_FOR_PLAYERS = ("creature", "option")


@dataclass(frozen=True)
class Exhibits:
    """What the rules alone do not say: it takes running them, or comparing them with others."""

    accounts: Mapping[layout.PrintedExample, tuple[tuple[int, str], ...]] = field(
        default_factory=dict
    )
    chances: Mapping[layout.ChanceTable, Grid] = field(default_factory=dict)
    stat_blocks: Mapping[RuleKey, Entry] = field(default_factory=dict)
    finder: tuple[list[str], dict[str, list[Figure]]] = field(default_factory=lambda: ([], {}))
    # The paragraphs of the sample round.
    story: Sequence[str] = ()
    diagrams: Mapping[RuleKey, Sequence[layout.Picture]] = field(default_factory=dict)
    changes: Changes | None = None
    differences: Sequence[Difference] = ()
    # The rules that read otherwise than they did, whether or not the change is their own.
    reprinted: Collection[RuleKey] = ()
    # The names of the packs that it is compared with, by id.
    bases: Mapping[str, str] = field(default_factory=dict)


def book_of(wording: Wording, exhibits: Exhibits, is_for_players: bool = False) -> Book:
    return _Composer(wording, exhibits, is_for_players).book()


def chapter_of(wording: Wording, exhibits: Exhibits, source: Source) -> Chapter | None:
    return _Composer(wording, exhibits, False).chapter(source)


class _Composer:
    def __init__(self, wording: Wording, exhibits: Exhibits, is_for_players: bool) -> None:
        self._wording, self._rules, self._words = wording, wording.rules, wording.words
        self._exhibits, self._is_supplement = exhibits, exhibits.changes == "only"
        self._is_for_players = is_for_players
        self._withheld = set(self._rules.layout.narrator if is_for_players else ())
        self._differences = {one.head.key: one for one in exhibits.differences}
        self._arrangement, uses = Arrangement(self._rules), wording.uses
        news = (*self._differences, *(exhibits.reprinted if self._is_supplement else ()))
        self._homes = Homes(
            self._rules, uses, {*self._arrangement.placed_rules, *news}, not is_for_players
        )
        printed = {one.head.key: one for one in self._rules.in_order() if self._prints(one)}
        heads = {key: rule.head for key, rule in printed.items()}
        self._linker = Linker(heads, notations_of(self._rules))
        self._articles = Articles(wording, uses, self._linker, is_for_players)
        self._entries = {key: self._entry(rule) for key, rule in printed.items()}
        self._on_the_turn_page = set() if self._is_supplement else slots_of(self._rules)
        self._written = WrittenPassages(wording, self._linker.kept)

    def _prints(self, rule: Rule) -> bool:
        key = rule.head.key
        if self._is_withheld(key) or self._is_withheld(self._homes.host_of(key)):
            return False
        if key in self._differences or (self._is_supplement and key in self._exhibits.reprinted):
            return True
        return not self._is_supplement and self._homes.is_for_readers(rule)

    def _is_withheld(self, key: RuleKey) -> bool:
        file = self._rules.by_key[key].head.span.source.portable_name
        files = (x.files for x in self._rules.chapters if x.source in self._withheld)
        is_named = key in self._withheld or any(file in one for one in files)
        return is_named or (self._is_for_players and key[0] in _NOT_FOR_PLAYERS)

    def _entry(self, rule: Rule) -> Entry:
        entry = self._exhibits.stat_blocks.get(rule.head.key) or self._wording.entry(rule)
        entry = replace(self._articles.entry(rule, entry), icon=icon_of(self._rules, rule))
        if difference := self._differences.get(entry.key):
            changes = tuple(capitalized(change.text) for change in difference.changes)
            entry = replace(entry, mark=self._words(f"book.{difference.status}"), changes=changes)
        return entry

    def book(self) -> Book:
        rules, words, exhibits = self._rules, self._words, self._exhibits
        chapters = [x for one in self._arrangement.chapters() if (x := self._chapter(*one))]
        options = tuple(self._options())
        keys = [
            *(key for one in chapters for key in one.keys),
            *(x.rule for x in options if x.rule),
        ]
        printed = {key: self._entries[key] for key in keys}
        grid = intentions_grid(self._wording)
        if self._is_supplement and not any(kind == "intention" for kind, _ in printed):
            grid = None
        grid = grid and self._linker.grid(grid)
        glossary = () if self._is_supplement else terms_of(chapters, printed, rules)
        removed = tuple(title_of(one) for one in exhibits.differences if one.status == "removed")
        credits = tuple(self._credits())
        filled = {
            "removed": removed,
            "intentions": grid,
            "options": options,
            "rulings": any(entry.rulings for entry in printed.values()),
            "credits": credits,
            "glossary": glossary,
            "index": printed and not (self._is_supplement or self._is_for_players),
        }
        return Book(
            title=words_of(rules.name),
            subtitle=self._subtitle(),
            version=words("book.version", version=rules.version) if rules.version != "0" else "",
            prose=self._linker.free_text(self._wording.paragraphs(rules.text)),
            opening=() if self._is_supplement else tuple(self._opening(printed, grid)),
            chapters=tuple(chapters),
            entries=tuple(printed.values()),
            appendices=tuple(name for name in self._appendices() if filled[name]),
            intentions=grid,
            options=options,
            removed=removed,
            credits=credits,
            glossary=glossary,
            layout=rules.layout,
            words=words,
            finder=exhibits.finder,
            card_of=self._card,
            other_names=self._other_names(printed),
        )

    def chapter(self, source: Source) -> Chapter | None:
        found = (one for one in self._arrangement.chapters() if one[0].source is source)
        return next((self._chapter(*one) for one in found), None)

    def _subtitle(self) -> str:
        if self._is_supplement:
            bases = self._words.join(map(words_of, self._exhibits.bases.values()))
            return self._words("book.supplement", packs=bases)
        return self._words("book.for_players" if self._is_for_players else "book.subtitle")

    def _appendices(self) -> list[str]:
        """Options have no other place to print, and the players' edition ends with its glossary."""
        chosen = self._rules.layout.appendices
        names = ["removed", *["options"] * ("options" not in chosen), *chosen]
        if self._is_for_players:
            names = [*(one for one in names if one != "glossary"), "glossary"]
        return list(dict.fromkeys(names))

    def _opening(self, printed: Mapping[RuleKey, Entry], grid: Grid | None) -> Iterator[Chapter]:
        if turn := TurnPage(self._wording, printed).chapter(grid):
            yield turn
        if story := tuple(paragraph(self._linker.kept(line)) for line in self._exhibits.story):
            yield Chapter(self._words("book.sample"), (), None, story, "sample")

    def _other_names(self, printed: Collection[RuleKey]) -> dict[RuleKey, tuple[str, ...]]:
        notations = notations_of(self._rules)
        names = self._rules.other_names
        return {key: (key[1], *names.get(key[1], ()), *notations.get(key, ())) for key in printed}

    def _credits(self) -> Iterator[Credit]:
        for one in self._rules.credits:
            title = self._words("book.credit", name=words_of(one.name), version=one.version)
            if prose := tuple(map(self._linker.kept, self._wording.paragraphs(one.text))):
                yield Credit(title, prose)

    def _options(self) -> Iterator[Passage]:
        for key, entry in self._entries.items():
            if key[0] == "option" and not entry.mark:
                stat = self._rules.stats[key[1]]
                setting = self._linker.kept(self._wording.say.figure(stat.default, stat))
                line = " ".join([f"{strong(entry.title + ':')} {setting}.", *entry.prose])
                yield Passage("rule", inner=(paragraph(line),), rule=key)

    # Chapters

    def _is_shown(self, source: Source) -> bool:
        is_news = not self._is_supplement or source.pack not in self._exhibits.bases
        return is_news and source not in self._withheld

    def _chapter(self, own: layout.Chapter, items: list[Item]) -> Chapter | None:
        openings = [x for x in items if isinstance(x, layout.Chapter) and self._is_shown(x.source)]
        prose, picture = list[str](), None
        if not own.blocks:
            prose = [line for one in openings for line in self._wording.paragraphs(one.text)]
            picture = next((one.picture for one in openings if one.picture), None)
            items = [one for one in items if not isinstance(one, layout.Chapter)]
        parts = tuple(self._parts(items))
        if own.source in self._withheld and own.blocks:
            parts = tuple(one for one in parts if not isinstance(one, Passage) or one.rule)
        has_rules = any(isinstance(one, tuple) and not isinstance(one, Span) for one in items)
        if not (parts or ((prose or picture) and not has_rules)):
            return None
        return Chapter(words_of(own.name), self._linker.free_text(prose), picture, parts)

    def _parts(self, items: list[Item]) -> Iterator[Part]:
        found: list[Part | Entry] = []
        for item in items:
            if isinstance(item, layout.Written):
                found += self._written.of(item) if self._is_shown(item.span.source) else ()
            elif isinstance(item, layout.Chapter):
                found += self._opening_of(item) if self._is_shown(item.source) else ()
            elif isinstance(item, Span):
                found += self._examples(item) if self._is_shown(item.source) else ()
            elif item in self._entries and self._homes.host_of(item) == item:
                found += [self._entries[item]] * bool(
                    item[0] != "option" or item in self._differences
                )
        # A marked rule needs the room of a whole entry.
        for lister, run in groupby(
            found, lambda x: isinstance(x, Entry) and not x.mark and _LISTINGS.get(x.key[0])
        ):
            alike = list(run)
            if lister:
                yield from lister(
                    self._wording, [x for x in alike if isinstance(x, Entry)], self._linker.kept
                )
            else:
                yield from (
                    x
                    for one in alike
                    for x in (self._printed(one) if isinstance(one, Entry) else [one])
                )

    def _opening_of(self, chapter: layout.Chapter) -> Iterator[Passage]:
        yield from [Passage("picture", picture=chapter.picture)] if chapter.picture else ()
        yield from map(paragraph, self._linker.free_text(self._wording.paragraphs(chapter.text)))

    def _examples(self, span: Span) -> Iterator[WorkedExample]:
        def prose(one: layout.PrintedExample | layout.ChanceTable) -> tuple[str, ...]:
            return self._linker.free_text(self._wording.paragraphs(one.text))

        for example, account in self._exhibits.accounts.items():
            if example.span == span and (example.is_for_players or not self._is_for_players):
                yield WorkedExample(
                    self._words("book.example", name=words_of(example.name)),
                    prose(example),
                    account,
                )
        for table, grid in self._exhibits.chances.items():
            if table.span == span:
                yield WorkedExample(words_of(table.name), prose(table), (), grid)

    def _printed(self, entry: Entry) -> Sequence[Part]:
        keys = [x for x in self._homes.parts_of(entry.key) if x in self._entries]
        article = self._articles.article(entry, map(self._entries.__getitem__, keys), self._entries)
        drawn = [x for key in (entry.key, *keys) for x in self._exhibits.diagrams.get(key, ())]
        if drawn:
            gallery = Passage("gallery", inner=tuple(Passage("picture", picture=x) for x in drawn))
            return [replace(article, more=(gallery, *article.more))]
        if entry.key[0] == "resource" and entry.key[1] in self._on_the_turn_page and entry.prose:
            entry = replace(
                entry, facts=tuple(x for x in entry.facts if x.key not in ("start", "reset"))
            )
        is_bare = not (entry.prose or entry.mechanics or entry.grid or entry.block or entry.mark)
        if not keys and (is_minor(entry) or (is_bare and not entry.facts)):
            return [run_in(entry), *(x for x in article.more if x.kind == "note")]
        return [article]

    def _card(self, key: RuleKey) -> Article:
        def shown(keys: list[RuleKey]) -> list[Entry]:
            return [self._entries[one] for one in keys if one in self._entries]

        def as_a_step(entry: Entry) -> Passage:
            """A maneuver that another one calls is not paid for."""
            return run_in(replace(entry, facts=(), prose=() if entry.mechanics else entry.prose))

        entry = self._entries.get(key) or self._entry(self._rules.by_key[key])
        article = self._articles.article(entry, shown(self._homes.parts_of(key)), {})
        return replace(article, borrowed=tuple(map(as_a_step, shown(self._homes.borrowed_by(key)))))
