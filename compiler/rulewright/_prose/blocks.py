"""The stat blocks of items and creatures, in words."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import SheetReader, read_mapping

from .._model import rules as r
from .._model.form import form_of
from .._model.index import Index
from .._model.types import TEXT, WHOLE
from .speaker import Speaker
from .text import Facts, words_of


class BlockSpeaker:
    def __init__(self, say: Speaker, index: Index) -> None:
        self.say, self.index = say, index
        self.rules, self.words = say.rules, say.words

    @cached_property
    def _reader(self) -> SheetReader:
        return SheetReader(form_of(self.rules, self.index))

    @cached_property
    def _item_sheets(self) -> list[tuple[r.Block, Any]]:
        return [
            (one, self._reader.item(one.sheet))
            for one in self.rules.blocks
            if one.head.kind == "item"
        ]

    def item_stats(self, block: r.Block) -> dict[str, str]:
        return self._printed(self._reader.item(block.sheet).stats)

    def creature_stats(self, block: r.Block) -> dict[str, str]:
        return self._printed(self._reader.combatant(block.sheet).stats)

    def stock_items(self, block: r.Block) -> dict[str, str]:
        """For each of a creature's items that starts from one of the pack's, that one's id."""
        items = self._reader.combatant(block.sheet).items
        return {name: one.block for name, one in items.items() if one.block}

    def _printed(self, stats: Mapping[str, Any]) -> dict[str, str]:
        """By their stats. The fields of one that is by a choice print together."""
        found: dict[str, Any] = {}
        for field, value in stats.items():
            name, _, member = field.partition(".")
            found[name] = found.get(name, {}) | {member: value} if member else value
        known = self.rules.stats
        return {name: self.say.figure(value, known[name]) for name, value in found.items()}

    def stat_list(self, stats: Mapping[str, str]) -> str:
        return ", ".join(
            self.say.stat(name)
            if text == self.words("value.yes") and self.rules.stats[name].type.base == "flag"
            else self.words(
                "entry.text_stat" if self.rules.stats[name].type == TEXT else "entry.stat",
                name=self.say.stat(name),
                value=text,
            )
            for name, text in stats.items()
        )

    def traits(self, kind: str, levels: Mapping[str, Any]) -> str:
        return ", ".join(
            self.say.rule(kind, name)
            + (f" {self.say.value(level, WHOLE)}" if self.rules.effect(kind, name).level else "")
            for name, level in levels.items()
        )

    def facts(self, block: r.Block) -> Facts:
        if block.head.kind == "item":
            item = self._reader.item(block.sheet)
            yield "stats", self.stat_list(self._printed(item.stats))
            yield "qualities", self.traits("quality", item.qualities)
            return
        sheet = self._reader.combatant(block.sheet)
        yield "stats", self.stat_list(self._printed(sheet.stats))
        yield "intention", self.say.rule("intention", sheet.intention) if sheet.intention else ""
        yield (
            "conditions",
            self.traits("condition", {one.id: one.level for one in sheet.conditions}),
        )
        yield "traits", self.traits("trait", {name: x.level for name, x in sheet.traits.items()})
        written, items = self._reader.expand("creature", block.sheet).get("items"), []
        for name, raw in read_mapping(written).items():
            given = dict(read_mapping(raw))
            source = self._reader.form.identify(given.pop("from", None), self._reader.form.items)
            own = self._reader.item(given)
            held = self.words(
                "entry.held_in_one" if own.hands == 1 else "entry.held", hands=own.hands
            )
            parts = (
                held * (own.hands > 0),
                self.stat_list(self._printed(own.stats)),
                self.traits("quality", own.qualities),
            )
            details = ", ".join(filter(None, parts))
            label = self.say.rule("item", source) if source else words_of(self.rules.label(name))
            label = words_of(block.item_names.get(name, "")) or label
            items.append(
                self.words("step.detailed", what=label, details=details) if details else label
            )
        yield "items", "; ".join(items)
        yield "tactics", self.say.rule("tactics", sheet.tactics) if sheet.tactics else ""

    def items_with(self, quality: str) -> list[r.Block]:
        return [block for block, sheet in self._item_sheets if quality in sheet.qualities]

    def numbers(self, block: r.Block) -> dict[str, str]:
        """Its stats, qualities and traits, each under its label."""
        read = self._reader.item if block.head.kind == "item" else self._reader.combatant
        sheet, stats = read(block.sheet), self.rules.stats
        found = {stats[name].head.name: text for name, text in self._printed(sheet.stats).items()}
        for name, level in getattr(sheet, "qualities", {}).items():
            quality = self.rules.effect("quality", name)
            found[quality.head.name] = (
                self.say.value(level, WHOLE) if quality.level else self.words("value.yes")
            )
        for name, given in getattr(sheet, "traits", {}).items():
            trait = self.rules.effect("trait", name)
            figures = [self.say.value(given.level, WHOLE)] * bool(trait.level)
            figures += [self.say.value(given.carries[x.name], x.type) for x in trait.carries]
            found[trait.head.name] = ", ".join(figures) or self.words("value.yes")
        return {words_of(label): text for label, text in found.items()}
