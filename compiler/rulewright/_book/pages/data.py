"""The book as plain data, for JSON and for Typst. A line is a list of runs, some of them links."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._model.layout import Picture
from ..._prose.text import Clause, Entry, Grid, styled_runs
from .model import Article, Book, Listing, Part, Passage, anchor

Data = dict[str, Any]


def line_data(line: str) -> list[Data]:
    return [
        {"text": text}
        | ({"rule": anchor(key)} if key else {})
        | ({"emphatic": True} if is_emphatic else {})
        | ({"strong": True} if is_strong else {})
        for text, key, is_emphatic, is_strong in styled_runs(line)
    ]


def _lines(lines: tuple[str, ...]) -> list[list[Data]]:
    return list(map(line_data, lines))


def grid_data(grid: Grid | None) -> Data | None:
    if grid is None:
        return None
    return {"headings": _lines(grid.headings), "rows": list(map(_lines, grid.rows))}


def _clause(clause: Clause) -> Data:
    inner = list(map(_clause, clause.inner))
    counted = {} if clause.counts_from is None else {"counts_from": clause.counts_from}
    return {
        "line": line_data(clause.line),
        "inner": inner,
        "table": grid_data(clause.grid),
        **counted,
    }


def entry_data(entry: Entry) -> Data:
    return {
        "title": entry.title,
        "kind": entry.kind,
        "icon": entry.icon,
        "facts": [{"key": k, "label": label, "line": line_data(s)} for k, label, s in entry.facts],
        "prose": _lines(entry.prose),
        "mechanics": list(map(_clause, entry.mechanics)),
        "numbered": entry.are_steps and not entry.is_one_sentence,
        "table": grid_data(entry.grid),
        "rulings": _lines(entry.rulings),
        "mark": entry.mark,
        "changes": _lines(entry.changes),
        "block": [
            {"kind": kind, "label": label, "line": line_data(text), "table": grid_data(grid)}
            for kind, label, text, grid in entry.block
        ],
    }


def picture_data(files: Mapping[Picture, str], picture: Picture | None) -> Data | None:
    return {"file": files[picture], "caption": picture.caption} if picture else None


def part_data(files: Mapping[Picture, str], part: Part) -> Data:
    """`files` has the name of each picture."""
    if isinstance(part, Article):
        more, borrowed = ([part_data(files, one) for one in x] for x in (part.more, part.borrowed))
        own = {"part": "article", "rule": anchor(part.entry.key), "tags": _lines(part.tags)}
        return entry_data(part.entry) | own | {"more": more, "borrowed": borrowed}
    if isinstance(part, Passage):
        return _clause(part.clause) | {
            "part": part.kind,
            "level": part.level,
            "more": [part_data(files, one) for one in part.inner],
            "picture": picture_data(files, part.picture),
            "rule": part.rule and anchor(part.rule),
        }
    if isinstance(part, Listing):
        rows = [
            {"rule": anchor(row.key), "cells": _lines(row.cells), "notes": line_data(row.notes)}
            for row in part.rows
        ]
        above = {"title": part.title, "shared": line_data(part.shared)}
        return {"part": "listing", **above, "headings": _lines(part.headings), "rows": rows}
    account = [{"depth": depth, "text": text} for depth, text in part.account]
    shown = {"account": account, "table": grid_data(part.grid)}
    return {"part": "example", "title": part.title, "prose": _lines(part.prose), **shown}


def credits_data(book: Book) -> list[Data]:
    return [{"title": one.title, "prose": _lines(one.prose)} for one in book.credits]
