"""Reads the lines of a log that follow its heading."""

from __future__ import annotations

import json
from typing import Any

from rulewright_runtime.tooling import Entry

from ..._base.diagnostics import ContentError, diagnose
from ..._base.source import Source, Span

# For each kind of entry, the keys that it needs. What is `object` here is read as a sheet is.
_SHAPES: tuple[dict[str, Any], ...] = (
    {"undo": int},
    {"at": int, "roll": [int]},
    {"at": int, "roll": int},
    {"at": int, "roll": None},
    {"at": int, "faces": [int], "of": int},
    {"at": int, "answer": object},
    {"at": int, "do": str},
    {"at": int, "do": None},
    {"at": int, "set": str, "to": object},
    {"at": int, "add": str, "sheet": dict},
    {"at": int, "remove": str},
    {"at": int, "mute": [str], "who": str, "on": bool},
)
_SHAPING_KEYS = {key for shape in _SHAPES for key in shape}


def parsed(line: str | bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _fits(value: Any, kind: Any) -> bool:
    if isinstance(kind, list):
        return isinstance(value, list) and all(_fits(one, kind[0]) for one in value)
    return kind is object or value is kind or type(value) is kind


def _is_an_entry(entry: Any) -> bool:
    return isinstance(entry, dict) and any(
        shape.keys() == entry.keys() & _SHAPING_KEYS
        and all(_fits(entry[key], kind) for key, kind in shape.items())
        for shape in _SHAPES
    )


def entries_in(lines: list[str], source: Source) -> list[Entry]:
    """Those that have not been undone."""
    entries: list[Entry] = []
    for number, line in enumerate(lines, 2):
        entry = parsed(line)
        if entry is None and (number == len(lines) + 1 or not line.strip()):
            continue
        if not _is_an_entry(entry) or not 0 <= entry.get("undo", 0) <= len(entries):
            raise ContentError([diagnose("log.damaged", Span(source, number))])
        if "undo" in entry:
            del entries[entry["undo"] :]
        else:
            entries.append(entry)
    return entries
