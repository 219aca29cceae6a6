"""One printing of a stack of packs: its book, made once, and each format of it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rulewright_runtime.tooling import Combatant, check_scenario_shape

from .._base.diagnostics import ContentError, Report, diagnose, diagnosing
from .._base.source import Source, Span
from .._load.declarations import SECTION_OF_KIND
from .._load.packs import File, Pack
from .._model.index import Index
from .._model.paper import paper_of
from .._model.rules import Block, RuleKey
from .._model.settling import with_options_settled
from .._pipeline.compiling import Compiled, check_packs
from .._play.allowance import BookAllowance
from .._play.examples.scenarios import read_scenario, table_of
from .._prose.differences import Errata
from .._prose.entries import Wording
from .accounts import accounts_of
from .chances import chances_of
from .diagrams import Diagrams
from .filling import seated
from .page_plan import plan_of, spine_for
from .pages import typst
from .pages.compose import Changes, Exhibits, book_of
from .pages.model import Book, PagePlan
from .pages.single_page import Character, page_of
from .pictures import refuse_damaged
from .repertoire import maneuvers_of
from .stat_blocks import StatBlocks
from .story import Storyteller
from .typesetting import MOST_CARDS, MOST_ENTRIES, pages_in, typeset

EDITIONS = ("narrator", "players")


@dataclass(frozen=True)
class Choices:
    """What the person who prints may choose, over the pack's own settings."""

    paper: str | None = None
    low_ink: bool = False
    changes: Changes | None = None
    cards: Sequence[RuleKey] = ()
    scenario: Path | None = None
    for_players: bool = False
    backs: bool = False


@dataclass
class Edition:
    compiled: Compiled
    report: Report
    choices: Choices = Choices()

    @cached_property
    def wording(self) -> Wording:
        if not self.choices.for_players:
            return self.compiled.wording()
        return Wording(rules := with_options_settled(self.compiled.rules), Index(rules))

    @cached_property
    def book(self) -> Book:
        return self._book_of(
            self._compared(self._exhibits) if self.choices.changes else self._exhibits
        )

    def _book_of(self, exhibits: Exhibits) -> Book:
        refuse_damaged(self.compiled.rules)
        book = book_of(self.wording, exhibits, self.choices.for_players)
        paper = paper_of(self.choices.paper or "") or book.layout.paper
        return replace(book, layout=replace(book.layout, paper=paper, low_ink=self._low_ink))

    @property
    def _low_ink(self) -> bool:
        return self.choices.low_ink or self.compiled.rules.layout.low_ink

    @cached_property
    def _exhibits(self) -> Exhibits:
        compiled, allowance = self.compiled, BookAllowance()
        blocks = {one.head.key: self._blocks.entry(one) for one in self._creatures}
        can_be_fought = any(kind == "maneuver" for kind, _ in compiled.rules.by_key)
        return Exhibits(
            accounts_of(compiled, self.report, allowance),
            {} if self.choices.for_players else chances_of(compiled, self.report, allowance),
            blocks,
            self._blocks.summaries(self._creatures) if blocks else ([], {}),
            Storyteller(self.wording, compiled.game, self._blocks.filler).story()
            if can_be_fought
            else (),
            Diagrams(self.wording, compiled.game, self._low_ink).by_rule() if can_be_fought else {},
        )

    @property
    def _bases(self) -> list[Pack]:
        packs = self.compiled.packs
        return [pack for pack in packs if any(pack.id in other.bases for other in packs)]

    def _compared(self, exhibits: Exhibits) -> Exhibits:
        packs, bases = self.compiled.packs, self._bases
        if not bases:
            raise ContentError([diagnose("print.no-base", Span(packs[-1].manifest.span.source))])
        before = check_packs(bases, self.compiled.rules.language, Report()).rules
        errata = Errata(Wording(before, Index(before)), self.compiled.wording())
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
        blocks = () if self.choices.for_players else self.compiled.rules.blocks
        return [one for one in blocks if one.head.kind == "creature"]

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

    def _typeset(self, project: typst.Project, *others: Source) -> bytes:
        return typeset(project, self.compiled, list(others))

    @cached_property
    def plan(self) -> PagePlan:
        return plan_of(self.book.layout, self.compiled.packs[-1].manifest.span)

    @cached_property
    def _pdf(self) -> bytes:
        self._refuse_too_many(SECTION_OF_KIND, MOST_ENTRIES, "limit-print.entries")
        return self._typeset(typst.book_project(self.book, self.plan))

    def pdf(self) -> bytes:
        return self._pdf

    def cover(self) -> bytes:
        spine = self.book.layout.spine
        spine = spine_for(pages_in(self._pdf)) if spine is None else spine
        return self._typeset(typst.cover_project(self.book, spine))

    def cards(self) -> bytes:
        kinds = () if self.choices.cards else typst.CARD_KINDS
        self._refuse_too_many(kinds, MOST_CARDS, "limit-print.cards")
        return self._typeset(typst.cards_project(self.book, self.choices.cards, self.choices.backs))

    def screen(self) -> bytes:
        return self._typeset(typst.screen_project(self.book, self.wording))

    def sheets(self) -> bytes:
        self._refuse_too_many(["creature"], MOST_ENTRIES, "limit-print.entries")
        filler, scenario = self._blocks.filler, self._scenario
        seats = {one.head.key: self._blocks.seated(one) for one in self._creatures}
        creatures = [
            (entry, filler.tracks(who))
            for entry in self.book.entries
            if (who := seats.get(entry.key))
        ]
        sheets = [filler.sheet(who) for who in self._people] or [filler.sheet(None)]
        project = typst.sheets_project(self.book, sheets, creatures)
        return self._typeset(project, *([scenario.source] if scenario else []))

    def page(self) -> str:
        """A homebrew's opens with its house rules, whether or not they are marked in the rest."""
        news = self._compared(self._exhibits) if self._bases else self._exhibits
        people = [
            Character(self._blocks.filler.sheet(who), maneuvers_of(self.compiled.rules, who))
            for who in self._people
        ]
        return page_of(self.book, news.differences, people)

    @cached_property
    def _scenario(self) -> File | None:
        return read_scenario(self.choices.scenario, self.report) if self.choices.scenario else None

    @cached_property
    def _people(self) -> Sequence[Combatant]:
        if (scenario := self._scenario) is None:
            return ()
        with diagnosing(self.compiled.sources, scenario.top.span):
            return seated(self.compiled.game, check_scenario_shape(table_of(scenario.top)))
