"""The one call of the YAML parser."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from .nodes import MOST_NODES

DEEPEST_NESTING = 48


class Event(NamedTuple):
    kind: Literal["document", "scalar", "alias", "mapping", "list", "end"]
    # Offsets in the text. The line and column, of its start, count from 1.
    start: int
    end: int
    line: int
    column: int
    value: str = ""
    # A scalar's quote, `|` or `>`; for a mapping or list, `[` if it is in brackets.
    style: str = ""
    anchor: str | None = None
    has_tag: bool = False


class Fault(NamedTuple):
    """In the parser's own words."""

    problem: str
    context: str
    line: int
    column: int


class Parsed(NamedTuple):
    """The events stop at a fault, or just past the limit of nesting or of values."""

    events: list[Event]
    fault: Fault | None


@lru_cache(maxsize=4)
def parsed(text: str) -> Parsed:
    events: list[Event] = []
    try:
        for event in _events_in(text):
            events.append(event)
    except Exception as error:
        # Besides its own errors, the parser raises whatever its assertions and conversions do.
        if isinstance(error, ImportError | MemoryError):
            raise
        return Parsed(events, _fault_of(error))
    return Parsed(events, None)


def _events_in(text: str) -> Iterator[Event]:
    from ruamel.yaml import YAML, events

    kinds: dict[type, Any] = {
        events.DocumentStartEvent: "document",
        events.ScalarEvent: "scalar",
        events.AliasEvent: "alias",
        events.MappingStartEvent: "mapping",
        events.SequenceStartEvent: "list",
        events.MappingEndEvent: "end",
        events.SequenceEndEvent: "end",
    }
    depth = count = 0
    for event in YAML(typ="safe", pure=True).parse(text):
        if (kind := kinds.get(type(event))) is None:
            continue
        start = event.start_mark
        found = Event(kind, start.index, event.end_mark.index, start.line + 1, start.column + 1)
        if kind == "scalar":
            yield Event(*found[:5], event.value, event.style or "", event.anchor, bool(event.ctag))
        elif kind in ("mapping", "list"):
            yield Event(
                *found[:5], "", "[" * bool(event.flow_style), event.anchor, bool(event.ctag)
            )
        else:
            yield found._replace(anchor=event.anchor) if kind == "alias" else found
        depth += (kind in ("mapping", "list")) - (kind == "end")
        count += kind not in ("document", "end")
        if depth > DEEPEST_NESTING or count > MOST_NODES:
            return


def _fault_of(error: Exception) -> Fault:
    problem, context = str(getattr(error, "problem", "")), str(getattr(error, "context", ""))
    mark = getattr(error, "problem_mark", None)
    if "flow" in context or "quoted" in context or "simple key" in context:
        mark = getattr(error, "context_mark", None) or mark
    return Fault(problem, context, mark.line + 1 if mark else 1, mark.column + 1 if mark else 1)
