"""Scenario files, and the examples in them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulewright_runtime.tooling import (
    TRAITS,
    Form,
    Problem,
    SheetReader,
    by_member,
    is_nothing,
    read_terrain,
)

from ..._base.data import BUNDLED_PACKS
from ..._base.diagnostics import ContentError, Report
from ..._base.file_names import shown_path
from ..._base.source import Source, Span
from ..._load.decoding import read_text
from ..._load.finding import find_pack
from ..._load.folders import bundled_ids, enclosing_pack, spelt_as_on_disk
from ..._load.nodes import Mapping, Scalar, entries, is_true, listed
from ..._load.packs import File, read_file

TABLE_KEYS = ("terrain", "combatants", "scene", "options", "ground", "allow", "lookahead")


@dataclass(frozen=True)
class Example:
    name: str
    span: Span
    table: dict[str, Any]
    given: Any
    steps: list[Mapping]
    # Words of the reason for which one of its sheets must be refused.
    refusal: Scalar | None = None


def read_scenario(path: Path, report: Report) -> File:
    path = spelt_as_on_disk(path)
    shown = shown_path(path)
    if not os.path.lexists(path):
        if os.path.exists(f"{path}.txt"):
            report.error("misnamed", Span(Source(f"{shown}.txt")), name=path.name)
            raise ContentError(report.diagnostics)
        is_in_a_folder = os.path.isdir(path.parent)
        nearby = [str(one) for one in path.parent.glob("*.y*ml")] if is_in_a_folder else []
        report.error("unreadable.missing", Span(Source(shown)), name=path, known=nearby)
        raise ContentError(report.diagnostics)
    text, file = read_text(path, shown, report), None
    if text is not None:
        # Inside a pack, a file may hold rules beside its examples.
        schema = "scenario" if enclosing_pack(path) is None else "rules"
        file = read_file(Source(shown, text), "pack" if path.stem == "pack" else schema, report)
    if file is None or file.faulty:
        raise ContentError(report.diagnostics)
    return file


def names_in(file: File, beside: Path) -> list[Scalar]:
    """A file that states its `format` and no edition was saved when there was only the first."""

    def as_saved(name: Scalar) -> Scalar:
        is_bundled = find_pack(name, beside, Report()) == BUNDLED_PACKS / name
        return Scalar.at(f"{name}@1", name.span) if name in bundled_ids() and is_bundled else name

    names = listed(file.top.get("pack"))
    return [*map(as_saved, names)] if "format" in file.top else names


def packs_named_by(file: File, path: Path, report: Report) -> list[str]:
    """Its `pack`, whose paths start from its folder; or else the pack that it is in."""
    if names := names_in(file, path.parent):
        return [*names]
    if (folder := enclosing_pack(spelt_as_on_disk(path))) is None:
        report.error("missing-key.pack", file.top.span)
        raise ContentError(report.diagnostics)
    return [str(folder)]


def reader_for(form: Form, table: dict[str, Any]) -> SheetReader:
    """One that knows the places of the table's terrain."""
    reader = SheetReader(form)
    with reader.collecting():
        places = read_terrain(*form.terrain, table.get("terrain")).places
        reader = SheetReader(form.with_places(places))
    return reader


def table_of(top: Any) -> dict[str, Any]:
    """The parts that say who is there and how things stand."""
    table = {key: top[key] for key in TABLE_KEYS if key in top}
    # A mapping under `options` declares one; only a plain value sets it.
    table["options"] = {k: v for k, v in entries(top.get("options")) if isinstance(v, Scalar)}
    return table


def checks_something(steps: list[Mapping]) -> bool:
    def is_check(step: Mapping) -> bool:
        reactions = step.get("reactions")
        refusals = (
            (is_true(one.get("refused")) for one in reactions)
            if isinstance(reactions, list)
            else ()
        )
        return bool(step.get("expect")) or wants_refusal(step) or any(refusals)

    return any(map(is_check, steps))


def wants_refusal(step: Mapping) -> bool:
    return "refused" in step and step["refused"].lower() not in ("false", "no")


def is_refused_as(wanted: Scalar, reason: str) -> bool:
    return is_true(wanted) or wanted.casefold() in reason.casefold()


def examples_of(file: File) -> Iterator[Example]:
    table, steps = table_of(file.top), listed(file.top.get("steps"))
    if checks_something(steps):
        yield Example(Path(file.source.path).stem, file.top.key("steps").span, table, None, steps)
    for body in listed(file.top.get("examples")):
        own = table_of(body)
        for key in ("scene", "options"):
            own[key] = dict(entries(table.get(key))) | dict(entries(own.get(key)))
        name, refusal = body["name"], body["refused"] if wants_refusal(body) else None
        steps = listed(body.get("steps"))
        yield Example(str(name), name.span, table | own, body.get("given"), steps, refusal)


def _with(tree: Any, path: list[Scalar], value: Any) -> Any:
    if not path:
        return value
    copy = dict(entries(tree))
    inner = copy.get(path[0])
    return copy | {path[0]: _with(inner, path[1:], value)}


def with_given(example: Example, reader: SheetReader) -> dict[str, Any]:
    """The example's table, with its `given` values in place."""
    table = dict(example.table)
    sheets = {
        name: reader.expand("creature", raw) for name, raw in entries(table.get("combatants"))
    }
    for written, value in sorted(entries(example.given), key=lambda pair: pair[0].count(".")):
        first, *rest = written.split_at(".")
        if first == "terrain" and first not in sheets:
            own = table.get(first)
            table[first] = _with({"kind": own} if isinstance(own, str) else own, rest, value)
        elif rest and first in {"scene", "options", "ground", *{"lookahead"} - sheets.keys()}:
            table[first] = _with(table.get(first), rest, value)
        elif first not in sheets:
            reader.problems.append(Problem("unknown-name.combatant", first, known=sheets))
        elif not rest:
            sheets[first] = reader.expand("creature", value)
        else:
            with reader.collecting():
                for path, one in _by_field(reader.form, rest, value):
                    if (found := _on_sheet(reader, sheets[first], path, one)) is not None:
                        sheets[first] = _with(sheets[first], found, one)
    return table | {"combatants": sheets}


def _by_field(form: Form, path: list[Scalar], value: Any) -> list[tuple[list[Scalar], Any]]:
    """A stat that is by a choice is given whole, or for one member."""
    for end, given in ((1, value), (2, {path[-1]: value})):
        if path[end - 1 :] and (stat := form.identify(path[-end], form.indexed)) in form.indexed:
            fields = by_member(form, stat, given).items()
            return [([*path[:-end], Scalar.at(name, path[-1].span)], one) for name, one in fields]
    return [(path, value)]


def _on_sheet(
    reader: SheetReader, sheet: Any, path: list[Scalar], value: Any
) -> list[Scalar] | None:
    """`sword.hands` is short for `items.sword.hands`."""
    items, form, name = dict(entries(sheet.get("items"))), reader.form, path[0]
    own = [*sorted(form.stats_of("combatant")), *form.conditions, *form.traits, "items", TRAITS]
    if name not in items or len(path) == 1:
        path = [name := _identified(reader, name, own), *path[1:]]
    if name in form.traits and (name not in items or len(path) == 1):
        return [Scalar.at(TRAITS, name.span), *path]
    is_stat = name in own
    if len(path) > 1 and name not in items and not is_stat:
        reader.problems.append(Problem("unknown-name.item", name, known=items))
        return None
    is_whole_item = not is_stat and (
        isinstance(value, dict) or (name in items and is_nothing(value))
    )
    if is_whole_item or (len(path) > 1 and name in items):
        path = [Scalar.at("items", name.span), *path]
    if len(path) > 2 and path[0] == "items":
        known = [*sorted(form.stats_of("item")), *form.qualities]
        path = [*path[:-1], _identified(reader, path[-1], known)]
    if len(path) == 3 and path[0] == "items" and path[2] in form.qualities:
        path = [*path[:2], Scalar.at("qualities", name.span), path[2]]
    return path


def _identified(reader: SheetReader, typed: Scalar, known: list[str]) -> Scalar:
    name = Scalar.at(reader.form.identify(typed, known), typed.span)
    reader.respelt.append((typed, name))
    return name
