"""One printing of a stack of packs: its book, made once, and each format of it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rulewright_runtime.tooling import Combatant, check_scenario_shape

from .._base.diagnostics import ContentError, Report, diagnose, diagnosing
from .._base.source import Span
from .._load.declarations import SECTION_OF_KIND
from .._load.packs import File
from .._model.index import Index
from .._model.rules import Block, RuleKey
from .._pipeline.compiling import Compiled, check_packs
from .._play.allowance import BookAllowance
from .._play.examples.scenarios import read_scenario, table_of
from .._prose.differences import Errata
from .._prose.entries import Wording
from .accounts import accounts_of
from .chances import chances_of
from .filling import seated
from .pages import typst
from .pages.compose import Changes, Exhibits, book_of
from .pages.model import Book
from .stat_blocks import StatBlocks
from .typesetting import MOST_CARDS, MOST_ENTRIES, typeset

PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class Choices:
    """What the person who prints may choose, over the pack's own settings."""

    paper: str | None = None
    low_ink: bool = False
    changes: Changes | None = None
    cards: Sequence[RuleKey] = ()
    scenario: Path | None = None


@dataclass
class Edition:
    compiled: Compiled
    report: Report
    choices: Choices = Choices()

    @cached_property
    def wording(self) -> Wording:
        return self.compiled.wording()

    @cached_property
    def book(self) -> Book:
        blocks = {one.head.key: self._blocks.entry(one) for one in self._creatures}
        accounts = accounts_of(self.compiled, self.report, allowance := BookAllowance())
        exhibits = Exhibits(
            accounts,
            chances_of(self.compiled, self.report, allowance),
            blocks,
            # Only creatures take running the rules.
            self._blocks.summaries(self._creatures) if blocks else ([], {}),
        )
        book = book_of(self.wording, self._compared(exhibits) if self.choices.changes else exhibits)
        paper = self.choices.paper or book.layout.paper
        low_ink = self.choices.low_ink or book.layout.low_ink
        return replace(book, layout=replace(book.layout, paper=paper, low_ink=low_ink))

    def _compared(self, exhibits: Exhibits) -> Exhibits:
        packs = self.compiled.packs
        bases = [pack for pack in packs if any(pack.id in other.bases for other in packs)]
        if not bases:
            raise ContentError([diagnose("print.no-base", Span(packs[-1].manifest.span.source))])
        before = check_packs(bases, self.compiled.rules.language, Report()).rules
        errata = Errata(Wording(before, Index(before)), self.wording)
        return replace(
            exhibits,
            changes=self.choices.changes,
            differences=errata.differences(),
            reprinted=errata.reprinted(),
            bases={pack.id: one.name for pack, one in zip(bases, before.credits, strict=True)},
        )

    @cached_property
    def _blocks(self) -> StatBlocks:
        return StatBlocks(self.wording, self.compiled.game)

    @cached_property
    def _creatures(self) -> list[Block]:
        return [one for one in self.compiled.rules.blocks if one.head.kind == "creature"]

    @property
    def definitions(self) -> dict[RuleKey, object]:
        stack = self.compiled.stack
        return {(one.kind, str(one.id)): stack.lapses.standing(one) for one in stack.rules}

    def _refuse_too_many(self, kinds: Collection[str], limit: int, key: str) -> None:
        """Before the book is composed, which takes a while too."""
        heads = [one.head for one in self.compiled.rules.in_order() if not one.head.is_hidden]
        heads = [one for one in heads if one.kind in kinds]
        if heads[limit:] and self.choices.changes != "only":
            raise ContentError([diagnose(key, heads[limit].span, limit=limit, found=len(heads))])

    def pdf(self) -> bytes:
        self._refuse_too_many(SECTION_OF_KIND, MOST_ENTRIES, "limit-print.entries")
        return typeset(typst.book_project(self.book), self.compiled, [])

    def cards(self) -> bytes:
        kinds = () if self.choices.cards else typst.CARD_KINDS
        self._refuse_too_many(kinds, MOST_CARDS, "limit-print.cards")
        chosen = [self.compiled.rules.by_key[key] for key in self.choices.cards]
        entries = [self.book.by_key.get(one.head.key) or self.wording.entry(one) for one in chosen]
        return typeset(typst.cards_project(self.book, entries), self.compiled, [])

    def screen(self) -> bytes:
        return typeset(typst.screen_project(self.book, self.wording), self.compiled, [])

    def sheets(self) -> bytes:
        self._refuse_too_many(["creature"], MOST_ENTRIES, "limit-print.entries")
        path = self.choices.scenario
        scenario = path and read_scenario(path, self.report)
        people = self._people_of(scenario) if scenario else ()
        filler = self._blocks.filler
        seats = {one.head.key: self._blocks.seated(one) for one in self._creatures}
        creatures = [
            (entry, filler.tracks(who))
            for entry in self.book.entries
            if (who := seats.get(entry.key))
        ]
        sheets = [filler.sheet(who) for who in people or [None]]
        project = typst.sheets_project(self.book, sheets, creatures)
        return typeset(project, self.compiled, [scenario.source] if scenario else [])

    def _people_of(self, scenario: File) -> Sequence[Combatant | None]:
        with diagnosing(self.compiled.sources, scenario.top.span):
            return seated(self.compiled.game, check_scenario_shape(table_of(scenario.top)))
