"""An item or a creature: a line for each thing that its sheet says."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..._model import types as t
from ..._model.rules import Stat
from ..._prose.text import capitalized, words_of
from ..data import Path
from .editing import Editing
from .fields import flag_part, menu_part, names_of, number_part, plain_part, text_part
from .parts import Block, Line, Offer, Part
from .spare_names import free_id

_OF_THE_RULE = ("name", "text", "rulings")
_MARKS = {"qualities": "quality", "traits": "trait"}
_MENUS = {"intention": "intention", "tactics": "tactics"}


def value_part(editing: Editing, path: Path, label: str, kind: t.Type) -> Part:
    """A stat's value, on a sheet or as its default."""
    if isinstance(editing.at(path), dict | list) and kind.base != "text":
        return Part("yaml", label, "yaml")
    if kind.base == "choice" and (members := editing.checker.choices.get(kind.name)):
        return menu_part(editing, path, label, members)
    makers = {"whole": number_part, "flag": flag_part, "text": text_part}
    return makers.get(kind.base, plain_part)(editing, path, label)


def field_line(path: Path, part: Part, *blocks: Block, can_go: bool = True) -> Line:
    return Line(
        path,
        lambda: part.text,
        lambda: [part],
        lambda: blocks,
        capitalized(part.label),
        None,
        can_go,
    )


def sheet_block(editing: Editing, path: Path, owner: str) -> Block:
    rules, written, lines = editing.wording.rules, editing.at(path) or {}, []
    for key, value in written.items():
        at = (*path, key)
        if key in _MARKS and isinstance(value, dict):
            lines += [_mark(editing, (*at, name), _MARKS[key]) for name in value]
        elif key == "items" and isinstance(value, dict):
            lines += [_item(editing, (*at, name)) for name in value]
        elif (stat := rules.stats.get(key)) and stat.by and isinstance(value, dict):
            labels = {x: f"{stat.head.name} ({rules.choices[stat.by].get(x, x)})" for x in value}
            lines += [
                field_line((*at, x), value_part(editing, (*at, x), words_of(labels[x]), stat.type))
                for x in value
            ]
        elif key not in _OF_THE_RULE or path:
            lines.append(field_line(at, _field(editing, at, owner)))
    adder = Part(
        "add", editing.words(f"add.{owner}"), offers=partial(_offers, editing, path, owner)
    )
    return Block((*path, "sheet"), lines, style="facts", adders=[adder])


def _field(editing: Editing, path: Path, owner: str) -> Part:
    rules, key = editing.wording.rules, str(path[-1])
    if stat := rules.stats.get(key):
        return value_part(editing, path, words_of(stat.head.name), stat.type)
    if condition := rules.by_key.get(("condition", key)):
        return value_part(
            editing,
            path,
            words_of(condition.head.name),
            t.WHOLE if getattr(condition, "level", "") else t.FLAG,
        )
    if key == "from" or key in _MENUS:
        kind = _MENUS.get(key, "item" if owner == "item" else "creature")
        return menu_part(
            editing,
            path,
            editing.words("key.from") if key == "from" else editing.key_label(key),
            names_of(editing, kind) or _all(editing, kind),
        )
    return value_part(
        editing,
        path,
        editing.key_label(key),
        {"hands": t.WHOLE, "name": t.TEXT}.get(key, t.UNROLLED),
    )


def _all(editing: Editing, kind: str) -> dict[str, str]:
    return {
        name: one.head.name
        for (own, name), one in editing.wording.rules.by_key.items()
        if own == kind
    }


def _mark(editing: Editing, path: Path, kind: str) -> Line:
    effect = editing.wording.rules.by_key.get((kind, str(path[-1])))
    label = words_of(effect.head.name if effect else str(path[-1]))
    level = t.UNROLLED if getattr(effect, "level_is_dice", False) else t.WHOLE
    return field_line(
        path, value_part(editing, path, label, level if getattr(effect, "level", "") else t.FLAG)
    )


def _item(editing: Editing, path: Path) -> Line:
    written = editing.at(path)
    own = written if isinstance(written, dict) else {}
    name = _all(editing, "item").get(
        own.get("from", ""), editing.wording.rules.label(str(path[-1]))
    )
    return Line(
        path,
        lambda: capitalized(words_of(name)),
        blocks=lambda: [sheet_block(editing, path, "item")],
        label=editing.words("part.item"),
    )


def _first_value(editing: Editing, stat: Stat, number: int | None) -> Any:
    kind = stat.type
    if kind.base == "choice":
        return next(iter(editing.checker.choices.get(kind.name, ())), None)
    if kind.base == "whole":
        usual = stat.default if isinstance(stat.default, int) else 0
        return str(
            number
            if number is not None
            else max(usual, stat.least or 0, int(stat.start is None and not usual))
        )
    return {
        "flag": str(not stat.default).lower(),
        "unrolled": "1d6",
        "text": "…",
        "fraction": "1",
    }.get(kind.base)


def _offers(editing: Editing, path: Path, owner: str, number: int | None) -> Iterator[Offer]:
    rules, written, words = editing.wording.rules, editing.at(path) or {}, editing.words

    def offer(at: Path, value: Any, name: str, group: str) -> Offer:
        return Offer(
            partial(editing.having, (*path, *at), value),
            capitalized(words_of(name)),
            (*path, *at),
            words(f"group.{group}"),
        )

    key = "qualities" if owner == "item" else "traits"
    start = rules.by_key.get(("item" if owner == "item" else "creature", str(written.get("from"))))
    marks = {*(written.get(key) or ()), *(getattr(start, "sheet", {}).get(key) or ())}
    for name in names_of(editing, "stat", "resource"):
        stat, there = rules.stats[name], written.get(name, {})
        value = _first_value(editing, stat, number)
        if stat.owner != owner or stat.head.is_hidden or not value or not isinstance(there, dict):
            continue
        if stat.head.only_with and marks.isdisjoint(mark for _, mark in stat.head.only_with):
            continue
        yield from [offer((name,), value, stat.head.name, "stats")] * (name not in written)
        for member, label in rules.choices[stat.by].items() if stat.by else ():
            if member not in there:
                yield offer((name, member), value, f"{stat.head.name} ({label})", "stats")
    for name, title in _all(editing, _MARKS[key]).items():
        effect = rules.effect(_MARKS[key], name)
        if name not in (written.get(key) or ()) and not effect.carries:
            level = "1d6" if effect.level_is_dice else str(number or 1)
            yield offer((key, name), level if effect.level else "true", title, key)
    for name, title in _all(editing, "item").items() if owner != "item" else ():
        yield offer(
            ("items", free_id(name, written.get("items") or (), "item")),
            {"from": name},
            title,
            "items",
        )
    if owner == "item" and "hands" not in written:
        yield offer(("hands",), "1", editing.key_label("hands"), "stats")
    for key, kind in _MENUS.items() if owner != "item" else ():
        for name, title in _all(editing, kind).items() if key not in written else ():
            yield offer((key,), name, f"{editing.key_label(key)}: {title}", "stats")
