"""A creature's stat block: its pack's layout, filled in by asking the running rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import (
    Combatant,
    Game,
    Item,
    Piece,
    Position,
    RuleError,
    read_member,
    show,
)

from .._model import expressions as e
from .._model.layout import BlockPart, Line, Slot, slots_in
from .._model.rules import Block, Rule, Stat, Value
from .._model.walking import walk
from .._pipeline.compiling import Playable
from .._prose.entries import Wording
from .._prose.text import BlockLine, Entry, Fact, Grid, capitalized, unlinked, words_of
from .._prose.traits import trait_words
from .filling import SheetFiller
from .pages.model import Figure

_USUAL_LAYOUT = BlockPart("traits"), BlockPart("items")
# The facts of a creature's plain entry that a layout has no part for.
_NOT_LAID_OUT = ("intention", "conditions", "tactics")
# In letters: longer headings of a grid are cut short.
_WIDEST_GRID, _SHORTEST_HEADING = 40, 3
_USUAL_FILTERS = 5


def _shortened(headings: list[str]) -> list[str]:
    if sum(map(len, headings)) <= _WIDEST_GRID:
        return headings
    lengths = range(_SHORTEST_HEADING, max(map(len, headings)))
    cuts = ([one[:length].upper() for one in headings] for length in lengths)
    return next((one for one in cuts if len(set(one)) == len(one)), headings)


def _read_by(rules: object) -> set[str]:
    return {one.name for one in walk(rules) if isinstance(one, e.Member | e.ValueOf)}


def _is_absent(value: Any) -> bool:
    return value is None or value is False or value in ((), "")


class StatBlocks:
    def __init__(self, wording: Wording, game: Game) -> None:
        self._wording, self._rules, self._game = wording, wording.rules, game
        self._say, self._words = wording.say, wording.words
        self.filler = SheetFiller(wording, game)
        self._seated: dict[str, Combatant | None] = {}
        self._stocks: dict[str, dict[str, str]] = {}
        self._traits: dict[tuple[Any, ...], str] = {}

    def seated(self, block: Block) -> Combatant | None:
        if block.head.id not in self._seated:
            self._seated[block.head.id] = self.filler.creature(block)
        return self._seated[block.head.id]

    def entry(self, rule: Rule) -> Entry:
        """As the wording has it, except for a creature that can stand alone."""
        entry = self._wording.entry(rule)
        is_a_creature = isinstance(rule, Block) and rule.head.kind == "creature"
        if not (isinstance(rule, Block) and is_a_creature and (who := self.seated(rule))):
            return entry
        lines = [x for part in self._parts for x in self._part(part, who, rule)]
        if self._rules.layout.stat_block is None:
            facts = [one for one in entry.facts if one.key not in ("items", "traits")]
            computed = Fact(
                "computed",
                self._words("book.computed"),
                ", ".join(self.filler.computed(who).values()),
            )
            return replace(
                entry, facts=(*facts, *[computed] * bool(computed.text)), block=(*lines,)
            )
        own = self._wording.blocks.creature_stats(rule)
        rest = [(self._words("fact.stats"), self._unmentioned(own))]
        rest += [(one.label, one.text) for one in entry.facts if one.key in _NOT_LAID_OUT]
        top = next((n for n, x in enumerate(lines) if x.kind in ("heading", "feature")), len(lines))
        # Below the figures, a line is set like the traits and items around it.
        lines[top:] = [
            *(BlockLine("fact", label, text) for label, text in rest if text),
            *(
                BlockLine("feature", x.label, f"{x.text}.") if x.kind == "fact" else x
                for x in lines[top:]
            ),
        ]
        following = [*(one.kind for one in lines[1:]), "heading"]
        block = (
            x for x, then in zip(lines, following, strict=False) if not x.kind == then == "heading"
        )
        return replace(entry, facts=(), block=tuple(block))

    @cached_property
    def _parts(self) -> tuple[BlockPart, ...]:
        """No layout can leave out a trait or an item."""
        own = self._rules.layout.stat_block or ()
        has = {one.kind for one in own if one.kind != "items" or not one.of}
        return (*own, *(one for one in _USUAL_LAYOUT if one.kind not in has))

    @cached_property
    def _mentioned(self) -> set[str]:
        """What the layout prints, and the stats that serve only to work those out."""
        waiting = [slot.id for x in self._parts for line in x.lines for slot in slots_in(line)]
        waiting += [name for part in self._parts for name in part.rows]
        waiting += [
            name for name, one in self._rules.stats.items() if one.group in waiting and one.group
        ]
        printed = set(waiting)
        for name in waiting:
            waiting += _read_by(self._rules.values.get(name)) - {*waiting}
        others = [x for x in self._rules.by_key.values() if not isinstance(x, Block)]
        others = [x for x in others if not (isinstance(x, Value) and x.head.id in waiting)]
        of_combatants = {x for x, one in self._rules.stats.items() if one.owner == "combatant"}
        return set(waiting) - (_read_by(others) & of_combatants - printed)

    def _unmentioned(self, stats: Mapping[str, str]) -> str:
        left = {name: text for name, text in stats.items() if name not in self._mentioned}
        return self._wording.blocks.stat_list(left)

    def _part(self, part: BlockPart, who: Combatant, block: Block) -> Iterator[BlockLine]:
        match part.kind:
            case "heading":
                yield BlockLine("heading", words_of(part.label))
            case "subtitle" | "line" if text := self._filled(part.lines[0], who, block):
                is_a_fact = part.kind == "line"
                label = capitalized(words_of(part.label))
                yield (
                    BlockLine("fact", label, text)
                    if is_a_fact
                    else BlockLine("subtitle", "", capitalized(text))
                )
            case "grid":
                yield BlockLine("grid", grid=self._grid(part, who))
            case "traits":
                yield from self._traits_of(who, block)
            case "items":
                for item in (one for one in who.items if self._part_of(one) is part):
                    label = self._item_name(item, block)
                    yield BlockLine("feature", label, self._item(part, item, block))

    # Lines

    def _figure(self, name: str) -> Stat | Value:
        return self._rules.stats.get(name) or self._rules.values[name]

    def _read(self, piece: Piece, name: str) -> Any:
        marks = tuple(one for _, one in self._figure(name).head.only_with) if name else ()
        try:
            return read_member(piece, [name]) if name and piece.has_any(marks) else None
        except RuleError:
            return None

    def _said(self, value: Any, rule: Stat | Value, block: Block | None = None) -> str:
        if isinstance(value, tuple) and not isinstance(value, Position):
            counts = Counter(self._said(one, rule, block) for one in value).items()
            return ", ".join(
                self._words("block.counted", name=x, count=n) if n > 1 else x for x, n in counts
            )
        if isinstance(value, Item) and block:
            return self._item_name(value, block)
        if isinstance(value, Piece | Position):
            return words_of(value.name if isinstance(value, Piece) else str(value.plain()))
        if isinstance(rule, Stat):
            said = self._say.noted(value, rule.type.entry or rule.type, rule.notation, rule.by)
            return said[1:-1] if rule.by and said.startswith("(") else said
        return self._say.noted(value, rule.named.type.entry or rule.named.type, rule.named.notation)

    def _filled(self, line: Line, piece: Piece, block: Block, is_optional: bool = False) -> str:
        """Nothing, if a blank has nothing in it. A 0 is nothing only to an optional part."""
        parts = []
        for part in line:
            if isinstance(part, Slot):
                value = self._read(piece, part.id)
                if _is_absent(value) or (is_optional and not value):
                    return ""
                is_silent = value is True and any(one for one in line if one is not part)
                parts.append("" if is_silent else self._said(value, self._figure(part.id), block))
            else:
                parts.append(
                    words_of(part)
                    if isinstance(part, str)
                    else self._filled(part, piece, block, True)
                )
        return "".join(parts) if is_optional else "".join(parts).lstrip(" ,;").rstrip()

    def _grid(self, part: BlockPart, who: Combatant) -> Grid:
        members, rows = self._rules.choices[part.of], []
        for name in part.rows:
            if name == part.of and name not in self._rules.stats and name not in self._rules.values:
                label = ""
                cells = [self._said(who.stat(one), self._rules.stats[one]) for one in members]
            else:
                label = capitalized(words_of((rule := self._figure(name)).head.name))
                cells = [self._cell(who, rule, one) for one in members]
            rows.append((label, *cells))
        headings = _shortened([capitalized(words_of(one)) for one in members.values()])
        return Grid(("", *headings), tuple(rows))

    def _cell(self, who: Combatant, rule: Stat | Value, member: str) -> str:
        try:
            if isinstance(rule, Stat):
                return self._said(who.stat(f"{rule.head.id}.{member}"), rule)
            return self._said(self._game.by_member[rule.head.id](who, member), rule)
        except RuleError:
            return ""

    # Traits and items

    def _traits_of(self, who: Combatant, block: Block) -> Iterator[BlockLine]:
        narrated = []
        for name, own in who.traits.items():
            trait = self._rules.effect("trait", name)
            label = capitalized(words_of(trait.head.name))
            figures = {key: self._by_name(one, block) for key, one in own.carries.items()}
            if not (trait.head.is_automated or trait.head.text):
                shown = [
                    self._say.value(figures[x.name], x.type)
                    for x in trait.carries
                    if figures[x.name]
                ]
                narrated.append(
                    self._say.detailed(
                        label, ", ".join([str(own.level)] * bool(trait.level) + shown)
                    )
                )
                continue
            if (key := (name, own.level, *figures.values())) not in self._traits:
                self._traits[key] = trait_words(self._wording, trait, own.level, figures)
            yield BlockLine(
                "feature", label + f" ({own.level})" * bool(trait.level), self._traits[key]
            )
        if narrated:
            yield BlockLine("feature", self._words("block.narrated"), ", ".join(narrated) + ".")

    def _by_name(self, value: Any, block: Block) -> Any:
        things = value if isinstance(value, tuple) else (value,)
        if not things or not isinstance(things[0], Piece):
            return value
        return self._words.join(
            self._item_name(x, block) if isinstance(x, Item) else x.name for x in things
        )

    def _stock(self, item: Item, block: Block) -> str:
        if block.head.id not in self._stocks:
            self._stocks[block.head.id] = self._wording.blocks.stock_items(block)
        return self._stocks[block.head.id].get(item.name, "")

    def _goes_by_its_stock(self, item: Item, block: Block) -> bool:
        """As `sword` is short for `arming_sword`."""
        is_short = {*item.name.split("_")} <= {*self._stock(item, block).split("_")}
        return is_short and item.name not in block.item_names

    def _item_name(self, item: Item, block: Block) -> str:
        name = block.item_names.get(item.name) or show(item.fight, item)
        if self._goes_by_its_stock(item, block):
            name = self._rules.by_key["item", self._stock(item, block)].head.name
        return capitalized(words_of(name))

    def _part_of(self, item: Item) -> BlockPart:
        """The first that would list it."""
        parts = (one for one in self._parts if one.kind == "items")
        return next(one for one in parts if not one.of or self._read(item, one.of))

    def _item(self, part: BlockPart, item: Item, block: Block) -> str:
        said = [self._filled(line, item, block) for line in part.lines]
        own = self.filler.own_stats(item)
        held = self._words(
            "entry.held_in_one" if item.hands == 1 else "entry.held", hands=item.hands
        )
        rest = self._unmentioned(own) if part.lines else self._wording.blocks.stat_list(own)
        stock = "" if self._goes_by_its_stock(item, block) else self._stock(item, block)
        more = (
            stock and self._say.rule("item", stock),
            held * (item.hands > 0),
            rest,
            self._wording.blocks.traits("quality", item.qualities),
        )
        said.append(", ".join(filter(None, more)))
        return " ".join(capitalized(one).removesuffix(".") + "." for one in said if one)

    # What the site filters and sorts by

    def summaries(self, blocks: Iterable[Block]) -> tuple[list[str], dict[str, list[Figure]]]:
        """The headings, and each creature's figures by its id."""
        seated = {one.head.id: who for one in blocks if (who := self.seated(one))}
        names = self._rules.layout.filters
        if names is None:
            names = tuple(self._telling(seated.values())[:_USUAL_FILTERS])
        headings = [capitalized(words_of(self._figure(one).head.name)) for one in names]
        return headings, {
            key: [self._sorted_as(x, one) for one in names] for key, x in seated.items()
        }

    def _telling(self, creatures: Iterable[Combatant]) -> list[str]:
        """The stats in which they differ, those with the most values first."""
        stats = [
            name
            for name, one in self._rules.stats.items()
            if one.owner == "combatant" and not (one.by or one.quiet or one.head.is_hidden)
            if one.type.is_number or one.type.base == "choice"
        ]
        variety = {name: len({self._read(one, name) for one in creatures}) for name in stats}
        return sorted((name for name in stats if variety[name] > 1), key=lambda x: -variety[x])

    def _sorted_as(self, who: Combatant, name: str) -> Figure:
        value, rule = self._read(who, name), self._figure(name)
        if value is None:
            return Figure("", None)
        kind = rule.type if isinstance(rule, Stat) else rule.named.type
        is_ordered = getattr(self._rules.by_key.get(("choice", kind.name)), "is_ordered", False)
        rank = list(self._rules.choices[kind.name]).index(value) if is_ordered else value
        order = float(rank) if isinstance(rank, int | Fraction) else None
        return Figure(unlinked(self._said(value, rule)), order)


def printed_entry(compiled: Playable, wording: Wording, rule: Rule) -> Entry:
    """Of one rule. Only a creature's takes running the rules."""
    is_a_creature = rule.head.kind == "creature"
    return (StatBlocks(wording, compiled.game) if is_a_creature else wording).entry(rule)
