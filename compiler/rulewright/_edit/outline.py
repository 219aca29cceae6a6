"""Where each part of a YAML text starts and ends."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from .._base.diagnostics import Report
from .._base.source import Source, Span
from .._load.nodes import Scalar
from .._load.prose import unmasked
from .._load.yaml_events import Event, parsed
from .._load.yaml_reader import as_meant, parse
from .data import data_of

_UP_TO_A_MARK = re.compile(r"(?:\s|#.*|&\S+|[\[{])*")


@dataclass
class Part:
    """`start` and `end` are offsets in the text; an anchor is inside them."""

    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int
    end: int
    data: Any
    anchor: str | None = None
    # A scalar's quote, `|` or `>`; for a mapping or list, `[` if it is in brackets.
    style: str = ""
    entries: list[Entry] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return self.kind in ("mapping", "list") and not self.style

    def entry(self, key: str) -> Entry | None:
        return next((one for one in self.entries if one.key and one.key.data == key), None)


@dataclass
class Entry:
    """From its key or dash. `opening` is just past its colon or dash."""

    start: int
    opening: int
    key: Part | None
    value: Part

    @property
    def end(self) -> int:
        return self.value.end


def line_end(text: str, offset: int) -> int:
    found = text.find("\n", offset)
    return len(text) if found < 0 else found


def column_of(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset) - 1


def read_data(text: str, shown: str = "") -> Any:
    """As the loader reads it. Raises ContentError if it cannot."""
    return data_of(_nodes_of(text, shown))


@lru_cache(maxsize=16)
def _nodes_of(text: str, shown: str) -> Any:
    report = Report()
    top = parse(Source(shown, text), report)
    report.raise_errors()
    return top


@lru_cache(maxsize=16)
def outline(text: str) -> Part:
    """Raises ValueError if the text is not YAML."""
    events, fault = parsed(meant := as_meant(text))
    if fault is not None:
        raise ValueError(fault.problem)
    return _Outliner(meant, iter(events[2:])).part(events[1])


class _Outliner:
    def __init__(self, text: str, stream: Iterator[Event]) -> None:
        self._text, self._stream = text, stream
        self._anchored: dict[str | None, Any] = {}

    def part(self, event: Event) -> Part:
        start, end = event.start, event.end
        if event.kind == "alias":
            return Part("alias", start, end, self._anchored.get(event.anchor), event.anchor)
        if event.kind == "scalar":
            style = event.style
            data = data_of(Scalar.at(unmasked(event.value), Span(Source("")), style))
            end = start + len(self._text[start:end].rstrip())
            part = Part("scalar", start, end, data and data_of(data), event.anchor, style)
        else:
            part = self._collection(event, start)
        if event.anchor:
            self._anchored[event.anchor] = part.data
        return part

    def _collection(self, opening: Event, start: int) -> Part:
        is_mapping = opening.kind == "mapping"
        part = Part("mapping" if is_mapping else "list", start, start, None, opening.anchor)
        part.style = opening.style
        while (event := next(self._stream)).kind != "end":
            entry = self._pair(event) if is_mapping else self._item(event, part)
            if entry.value.start == entry.value.end:
                entry.value.start = entry.value.end = entry.opening
            part.entries.append(entry)
            part.end = entry.end
        if part.is_block:
            part.end = line_end(self._text, part.end)
        elif event.end > event.start:
            part.end = event.end
        pairs = [(one.key and one.key.data, one.value.data) for one in part.entries]
        part.data = dict(pairs) if is_mapping else [value for _, value in pairs]
        return part

    def _pair(self, event: Event) -> Entry:
        key = self.part(event)
        if key.data is None:
            key.data = event.value
        colon = re.compile(r"\s*:").match(self._text, key.end)
        return Entry(key.start, colon.end() if colon else key.end, key, self._next())

    def _next(self) -> Part:
        return self.part(next(self._stream))

    def _item(self, event: Event, around: Part) -> Entry:
        value = self.part(event)
        if not around.is_block:
            return Entry(value.start, value.start, None, value)
        before = _UP_TO_A_MARK.match(self._text, around.end)
        assert before is not None
        return Entry(before.end(), before.end() + 1, None, value)
