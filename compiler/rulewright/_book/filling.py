"""Fills in character sheets, by asking the running rules for each number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import (
    Combatant,
    Fight,
    Game,
    Item,
    Piece,
    RuleError,
    SheetError,
    TacticsDriver,
    read_member,
    set_up,
    show,
)

from .._model.rules import Block, Effect, Rule, RuleKey, Rules, Stat, Value
from .._model.steps import Assign
from .._model.types import WHOLE
from .._model.walking import find
from .._prose.entries import Wording
from .._prose.text import capitalized, unlinked, words_of
from .pages.alphabet import order_of
from .pages.sheets import Blank, Group, ItemLine, ItemTable, Matrix, Sheet, Tick, Track

# A longer list is looked through by the alphabet.
_MOST_IN_THEIR_OWN_ORDER = 9
_MOST_BOXES = 60
_BOXES_ON_A_BLANK_SHEET = 30
# What fits on a page, where the pack does not say what belongs there.
_MOST_VALUES, _MOST_ITEM_COLUMNS, _MOST_SORTS = 12, 8, 2
_PLAIN_TYPES = ("whole", "fraction", "flag", "choice", "unrolled", "text")


def seated(game: Game, table: Mapping[str, Any]) -> tuple[Combatant, ...]:
    fight = Fight(game, TacticsDriver(0))
    set_up(fight, table)
    return fight.combatants


def _type_of(rule: Stat | Value) -> Any:
    return rule.type if isinstance(rule, Stat) else rule.named.type


def _label(rule: Rule) -> str:
    return capitalized(words_of(rule.head.name))


def _changed_by(rules: Rules) -> set[str]:
    assigned = (one.target for one in find(Assign, list(rules.by_key.values())))
    prices = (price for action in rules.actions.values() for price in action.prices)
    return {one.name for one in assigned} | {name for one in prices for name, _ in one.amounts}


def _has(who: Piece | None, rule: Rule) -> bool:
    """A blank sheet has everything."""
    return who is None or who.has_any(tuple(name for _, name in rule.head.only_with))


class SheetFiller:
    def __init__(self, wording: Wording, game: Game) -> None:
        self._wording, self._words, self._game = wording, wording.words, game
        self._rules = wording.rules
        shown, changing = list(self._shown()), _changed_by(wording.rules)
        self._conditions = [one for one in shown if isinstance(one, Effect)]
        figures = [one for one in shown if isinstance(one, Stat | Value)]
        self._columns = [one for one in figures if one.owner == "item"]
        own = [one for one in figures if one.owner == "combatant"]
        self._by_a_choice = [one for one in own if isinstance(one, Stat) and one.by]
        own = [one for one in own if one not in self._by_a_choice]
        self._values = [one for one in own if isinstance(one, Value)]
        stats = [one for one in own if isinstance(one, Stat)]
        # A resource that no rule changes is just a number.
        self._resources = [
            x for x in stats if x.start is not None and (x.maximum or x.head.id in changing)
        ]
        self._stats = [one for one in stats if one not in self._resources]
        # A flag that no rule changes is something that one is, and no passing state.
        self._states = [x for x in self._stats if x.type.base == "flag" and x.head.id in changing]
        if self._rules.layout.sheet is None:
            # An item's words go after its qualities, where there is room for them.
            self._columns = [one for one in self._columns if _type_of(one).base != "text"]
            del self._values[_MOST_VALUES:], self._columns[_MOST_ITEM_COLUMNS:]

    def _shown(self) -> Iterator[Rule]:
        chosen, every = self._rules.layout.sheet, self._rules.in_order()
        if chosen is not None:
            every = [rule for name in chosen for rule in every if rule.head.id == name]
        for rule in every:
            is_bookkeeping = rule.head.is_hidden or getattr(rule, "quiet", False)
            is_bookkeeping |= rule.head.key in self._wording.uses.only_for_tactics
            if isinstance(rule, Stat | Value):
                is_plain = _type_of(rule).base in _PLAIN_TYPES and not getattr(rule, "reset", "")
                if not getattr(rule, "inputs", ()) and (
                    chosen or (is_plain and not is_bookkeeping)
                ):
                    yield rule
            elif rule.head.kind == "condition" and (chosen or not is_bookkeeping):
                yield rule

    def creature(self, block: Block) -> Combatant | None:
        """None for one that cannot stand alone, such as a rider who names a mount."""
        try:
            return seated(self._game, {"combatants": {"one": {"from": block.head.id}}})[0]
        except (SheetError, RuleError):
            return None

    def computed(self, who: Combatant, is_brief: bool = False) -> dict[RuleKey, str]:
        """What a stat block leaves to be worked out. In brief, only what is more than nothing."""
        said: list[tuple[Rule, str]] = [(one, self._said(who, one)) for one in self._values]
        said += [
            (one, self._track(who, one).text)
            for one in self._resources
            if one.maximum and _has(who, one)
        ]
        said += [(one, self._said(who, one)) for one in self._by_a_choice if one.maximum]
        return {
            one.head.key: self._words(
                "entry.stat", name=self._wording.say.rule(*one.head.key), value=text
            )
            for one, text in said
            if text and not (is_brief and text.partition("/")[0] in ("0", self._words("value.yes")))
        }

    def _said(self, piece: Piece | None, rule: Stat | Value) -> str:
        try:
            value = None if piece is None else read_member(piece, [rule.head.id])
        except RuleError:
            return ""
        if piece is None or value is None or value is False or value == () or not _has(piece, rule):
            return ""
        if isinstance(value, dict) and isinstance(rule, Stat):
            return unlinked(self._wording.say.value(value, rule.type, rule.by))
        kind, notation = _type_of(rule), (rule if isinstance(rule, Stat) else rule.named).notation
        if notation and not isinstance(value, tuple):
            return unlinked(self._wording.say.noted(value, kind, notation))
        return words_of(show(piece.fight, value, (kind.entry or kind).name))

    def _matrices(self, who: Combatant | None) -> Iterator[Matrix]:
        """One for each choice, with a column for each of its members."""
        stats = [one for one in self._by_a_choice if _has(who, one)]
        for by in dict.fromkeys(one.by for one in stats):
            members = (capitalized(words_of(x)) for x in self._rules.choices[by].values())
            rows = [
                [
                    _label(stat),
                    *(self._field(who, stat, x) for x in self._rules.fields_of(stat.head.id)),
                ]
                for stat in stats
                if stat.by == by
            ]
            yield Matrix(capitalized(words_of(self._rules.choice_label(by))), list(members), rows)

    def _field(self, who: Combatant | None, stat: Stat, field: str) -> str:
        if who is None or who.stat(field) is False:
            return ""
        now, maximum = who.stat(field), self._game.maxima.get(field)
        most = f"/{max(maximum(who), 0)}" if maximum and maximum(who) > now else ""
        return words_of(show(who.fight, now, stat.type.name)) + most

    def _most(self, who: Combatant | None, resource: Stat) -> int | None:
        if resource.maximum is None:
            return None
        if who is None:
            known: int | None = self._wording.say.known(resource.maximum)
            return known
        return max(self._game.maxima[resource.head.id](who), 0)

    def sheet(self, who: Combatant | None) -> Sheet:
        words, say = self._words, self._wording.say
        heading = [Blank(capitalized(words("built_in.side")), words_of(who.side) if who else "")]
        if any(one.head.kind == "intention" for one in self._rules.effects):
            intention = say.rule("intention", who.intention) if who and who.intention else ""
            heading.append(Blank(words("kind.intention"), unlinked(intention)))
        return Sheet(
            capitalized(words_of(who.name.replace("_", " "))) if who else "",
            heading,
            list(self._groups(who)),
            self.tracks(who),
            list(self._ticks(who)),
            self._item_tables(who.items if who else ()),
            list(self._matrices(who)),
        )

    def tracks(self, who: Combatant | None) -> list[Track]:
        return [self._track(who, one) for one in self._resources if _has(who, one)]

    def _traits(self, who: Combatant | None) -> Iterator[Blank]:
        if self._game.form.traits:
            levels = {name: one.level for name, one in who.traits.items()} if who else {}
            said = unlinked(self._wording.blocks.traits("trait", levels))
            yield Blank(self._words("fact.traits"), said, True)

    def _groups(self, who: Combatant | None) -> Iterator[Group]:
        groups: dict[str, list[Blank]] = {}
        numbers: list[Stat | Value] = [one for one in self._stats if one not in self._states]
        for rule in (one for one in (*numbers, *self._values) if _has(who, one)):
            if isinstance(rule, Value):
                title = self._words("book.computed")
            else:
                title = self._rules.label(rule.group) if rule.group else self._words("fact.stats")
            blank = Blank(
                _label(rule), self._said(who, rule), _type_of(rule).base in ("text", "list")
            )
            groups.setdefault(title, []).append(blank)
        for blank in self._traits(who):
            groups.setdefault(self._words("fact.stats"), []).append(blank)
        for blanks in (one for one in groups.values() if len(one) > _MOST_IN_THEIR_OWN_ORDER):
            blanks.sort(key=lambda one: order_of(one.label))
        return (Group(capitalized(words_of(title)), blanks) for title, blanks in groups.items())

    def _track(self, who: Combatant | None, resource: Stat) -> Track:
        """Boxes are ticked as it moves away from where it starts: down from full, or up from 0."""
        most = self._most(who, resource)
        now = None if who is None else who.stat(resource.head.id)
        # With no maximum, there is a box for each point that there is to spend.
        size = next((x for x in (most, now) if x is not None), None)
        size = self._most_for_anyone(resource) if size is None else size
        boxes = size * (size <= _MOST_BOXES)
        if now is None or most is None:
            return Track(_label(resource), "" if now is None else str(now), boxes, 0, True)
        counts_down, text = resource.start is resource.maximum, f"{now}/{most}"
        text = str(now) if now == most else text
        return Track(_label(resource), text, boxes, most - now if counts_down else now, counts_down)

    def _most_for_anyone(self, resource: Stat) -> int:
        """Its maximum on a sheet whose stats are all as high as they go."""
        read = (self._rules.stats.get(name) for name in self._rules.maxima_read)
        sheet = {
            x.head.id: True
            if x.type.base == "flag"
            else 10 * _MOST_BOXES
            if x.most is None
            else x.most
            for x in read
            if x and x.owner == "combatant" and x.start is None and x.type.base in ("flag", "whole")
        }
        try:
            most = self._most(seated(self._game, {"combatants": {"one": sheet}})[0], resource)
        except (SheetError, RuleError):
            most = None
        return most if most and most <= _MOST_BOXES else _BOXES_ON_A_BLANK_SHEET

    def _ticks(self, who: Combatant | None) -> Iterator[Tick]:
        for stat in (one for one in self._states if _has(who, one)):
            yield Tick(_label(stat), bool(who and who.stat(stat.head.id)))
        for one in self._conditions:
            level = who.level(one.head.id) if who and one.level else 0
            label = (
                f"{_label(one)} {self._wording.say.value(level, WHOLE)}" if level else _label(one)
            )
            yield Tick(label, bool(who and one.head.id in who.conditions))

    def _telling(self, item: Item) -> dict[str, Stat]:
        """The stats that its stock item states, or in which it differs from the default."""
        stock = self._rules.by_key.get(("item", item.fight.blocks.get(item) or ""))
        stated = self._wording.blocks.item_stats(stock) if isinstance(stock, Block) else {}
        return {
            name: stat
            for name, stat in self._rules.stats.items()
            if stat.owner == "item"
            if name in stated
            or any(
                item.stat(x) != item.fight.fresh_value(item, x) for x in self._rules.fields_of(name)
            )
        }

    def own_stats(self, item: Item) -> dict[str, str]:
        """Those that tell, less any bookkeeping."""
        return {
            name: text
            for name, stat in self._telling(item).items()
            if not (stat.quiet or stat.head.is_hidden) and (text := self._said(item, stat))
        }

    @cached_property
    def _sorts(self) -> list[list[Stat | Value]]:
        """The columns of each sort of item that the pack has: those of weapons, and of the rest."""
        ids, sorts = [one.head.id for one in self._columns], list[Counter[str]]()
        for block in self._rules.in_order():
            stats = (
                self._wording.blocks.item_stats(block)
                if block.head.kind == "item" and isinstance(block, Block)
                else {}
            )
            if own := [one for one in ids if one in stats]:
                sorts += [Counter()] * all(own[0] not in one for one in sorts)
                next(one for one in sorts if own[0] in one or not one).update(own)
        sorts = sorts[:_MOST_SORTS] or [Counter()]
        # A column goes where it is usual, or else where it is met at all.
        usual = [{x for x, n in one.items() if 4 * n >= max(one.values())} for one in sorts]
        for name in {*ids}.difference(*usual):
            next((x for x, one in zip(usual, sorts, strict=True) if name in one), usual[0]).add(
                name
            )
        return [[one for one in self._columns if one.head.id in sort] for sort in usual]

    def _item_tables(self, items: Sequence[Item]) -> list[ItemTable]:
        if not (self._columns or items):
            return []
        lines: list[list[ItemLine]] = [[] for _ in self._sorts]
        for item in items:
            own = self._telling(item)
            leading = next((one for one in self._columns if one.head.id in own), None)
            at = next((n for n, sort in enumerate(self._sorts) if leading in sort), 0)
            lines[at].append(self._item(item, self._sorts[at], own))
        first, last = (
            [self._words("book.name"), self._words("book.hands")],
            self._words("fact.qualities"),
        )
        return [
            ItemTable([*first, *map(_label, sort), last], own)
            for sort, own in zip(self._sorts, lines, strict=True)
        ]

    def _item(self, item: Item, columns: list[Stat | Value], own: Mapping[str, Stat]) -> ItemLine:
        """Only one that is like the others of its sort shows their defaults."""
        ids = [one.head.id for one in columns]
        is_typical = not own.keys().isdisjoint(ids[:2]) or (bool(item.hands) and not own)
        cells = [self._said(item, one) * (is_typical or one.head.id in own) for one in columns]
        rest = {name: text for name, text in self.own_stats(item).items() if name not in ids}
        notes = (
            self._wording.blocks.traits("quality", item.qualities),
            self._wording.blocks.stat_list(rest),
        )
        return ItemLine(
            capitalized(words_of(show(item.fight, item))),
            [str(item.hands or ""), *cells],
            unlinked(", ".join(filter(None, notes))),
        )
