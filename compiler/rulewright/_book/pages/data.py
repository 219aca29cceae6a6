"""The book as plain data, for JSON and for Typst. A line is a list of runs, some of them links."""

from __future__ import annotations

from typing import Any

from ..._prose.text import Clause, Entry, Grid, runs
from .model import Book, Listing, WorkedExample, anchor

Data = dict[str, Any]


def line_data(line: str) -> list[Data]:
    return [
        {"text": text} | ({"rule": anchor(key)} if key else {}) for text, key in runs(line) if text
    ]


def _lines(lines: tuple[str, ...]) -> list[list[Data]]:
    return list(map(line_data, lines))


def grid_data(grid: Grid | None) -> Data | None:
    if grid is None:
        return None
    return {"headings": _lines(grid.headings), "rows": list(map(_lines, grid.rows))}


def _clause(clause: Clause) -> Data:
    inner = list(map(_clause, clause.inner))
    return {"line": line_data(clause.line), "inner": inner, "table": grid_data(clause.grid)}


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


def _part(part: Entry | Listing | WorkedExample) -> Data:
    if isinstance(part, Entry):
        return {"part": "rule", "rule": anchor(part.key)}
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


def chapters_data(book: Book) -> list[Data]:
    return [
        {"title": one.title, "prose": _lines(one.prose), "parts": list(map(_part, one.parts))}
        for one in book.chapters
    ]


def credits_data(book: Book) -> list[Data]:
    return [{"title": one.title, "prose": _lines(one.prose)} for one in book.credits]
