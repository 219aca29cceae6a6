"""One chapter at a time, as it will print, for an author who is writing it."""

from __future__ import annotations

from functools import cached_property
from threading import Lock

from .._base.diagnostics import Report
from .._base.source import Source
from .._model.layout import ChanceTable, Picture, PrintedExample
from .._model.rules import RuleKey, Rules
from .._pipeline.compiling import Compiled
from .._play.allowance import BookAllowance
from .._prose.entries import Wording
from .._prose.text import Entry, Grid
from .accounts import Account, accounts_of
from .chances import chances_of
from .diagrams import Diagrams
from .pages.arranging import Arrangement
from .pages.compose import Exhibits, chapter_of
from .pages.model import Chapter
from .pictures import refuse_damaged
from .stat_blocks import StatBlocks

# These print elsewhere, or not at all.
_IN_NO_CHAPTER = ("tactics", "option")


def chapters_with_pages(rules: Rules) -> list[Source]:
    """In their order, and with those that are still to be written."""

    def prints(item: object) -> bool:
        rule = rules.by_key.get(item) if type(item) is tuple else None
        return rule is None or not (rule.head.is_hidden or rule.head.kind in _IN_NO_CHAPTER)

    chapters = Arrangement(rules).chapters()
    return [own.source for own, items in chapters if not own.files or any(map(prints, items))]


class Proofs:
    """Keeps what it takes running the rules, for as long as only written chapters change."""

    def __init__(self, compiled: Compiled) -> None:
        self._compiled, self._lock = compiled, Lock()
        self._entries: dict[RuleKey, Entry] = {}

    def serves(self, compiled: Compiled) -> bool:
        return _footing(compiled) == _footing(self._compiled)

    def chapter(self, compiled: Compiled, source: Source) -> Chapter | None:
        """None if nothing in it prints."""
        rules = compiled.rules
        refuse_damaged(rules)
        chapters = Arrangement(rules).chapters()
        items = [item for own, inner in chapters if own.source is source for item in inner]
        keys = [item for item in items if type(item) is tuple and item in rules.by_key]
        with self._lock:
            exhibits = Exhibits(
                self._accounts if any(one.span in items for one in rules.layout.examples) else {},
                self._chances if any(one.span in items for one in rules.layout.chances) else {},
                self._stat_blocks if any(kind == "creature" for kind, _ in keys) else {},
                diagrams=self._diagrams if keys else {},
            )
            return chapter_of(Wording(rules, compiled.index, self._entries), exhibits, source)

    @cached_property
    def _accounts(self) -> dict[PrintedExample, Account]:
        return accounts_of(self._compiled, Report(), BookAllowance())

    @cached_property
    def _chances(self) -> dict[ChanceTable, Grid]:
        return chances_of(self._compiled, Report(), BookAllowance())

    @cached_property
    def _stat_blocks(self) -> dict[RuleKey, Entry]:
        blocks = StatBlocks(self._compiled.wording(), self._compiled.game)
        creatures = (one for one in self._compiled.rules.blocks if one.head.kind == "creature")
        return {one.head.key: blocks.entry(one) for one in creatures}

    @cached_property
    def _diagrams(self) -> dict[RuleKey, list[Picture]]:
        compiled = self._compiled
        if not any(kind == "maneuver" for kind, _ in compiled.rules.by_key):
            return {}
        return Diagrams(compiled.wording(), compiled.game, compiled.rules.layout.low_ink).by_rule()


def _footing(compiled: Compiled) -> list[object]:
    """Examples are known by their places, so the files must be the very same."""
    written = {(one.pack, one.inside) for pack in compiled.packs for one in pack.chapters}
    assets = {(pack.id, name): raw for pack in compiled.packs for name, raw in pack.assets.items()}
    sources = [file.source for pack in compiled.packs for file in pack.files]
    return [compiled.rules.language, sources, {k: x for k, x in assets.items() if k not in written}]
