"""Rules as plain data: texts, lists, dicts and None. A path is the keys and indexes to a part."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from .._base.diagnostics import ContentError, Report, diagnose
from .._base.lining_up import lined_up
from .._base.source import Source, Span
from .._load.decoding import cleaned
from .._load.nodes import Mapping, Scalar
from .._load.yaml_events import DEEPEST_NESTING
from .._load.yaml_reader import parse

# Entries of lists count from 0.
Path = tuple[str | int, ...]
AnyPath = Sequence[str | int]
# Stands for a part that is not there.
ABSENT: Any = object()

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def refusal(reason: str, where: AnyPath | str, /, **details: Any) -> ContentError:
    shown = where if isinstance(where, str) else ".".join(map(str, where))
    span = Span(Source(shown))
    return ContentError([diagnose(f"unwritable.{reason}", span, path=shown, **details)])


@lru_cache(maxsize=16)
def read_nodes(text: str, shown: str = "") -> Mapping:
    """As the loader reads it. Raises ContentError if it cannot."""
    top = parse(Source(shown, text), report := Report())
    report.raise_errors()
    assert top is not None
    return top


def read_data(text: str, shown: str = "") -> Any:
    return data_of(read_nodes(text, shown))


def data_of(value: Any, depth: int = 0) -> Any:
    """Nodes or JSON, as they would read back from a file. A text loses its last line ends."""
    if depth > DEEPEST_NESTING:
        raise ContentError([diagnose("limit-nesting", Span(Source("")), limit=DEEPEST_NESTING)])
    if isinstance(value, Scalar):
        return None if value.is_null else value.rstrip("\n")
    if isinstance(value, dict):
        return {_text(key): data_of(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [data_of(inner, depth + 1) for inner in value]
    return value if value is None or value is ABSENT else _text(value)


def _text(value: object) -> str:
    if isinstance(value, Scalar):
        return str(value)
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = cleaned(_UNWRITABLE.sub("", text)).rstrip("\n")
    return re.sub(r"\A[–—‒](?=[0-9.]+\Z)", "-", text)


def part_at(data: Any, path: AnyPath) -> Any:
    for key in path:
        if isinstance(data, dict):
            data = data.get(str(key), ABSENT)
        elif isinstance(data, list) and isinstance(key, int) and 0 <= key < len(data):
            data = data[key]
        else:
            return ABSENT
    return data


def with_part(data: Any, path: AnyPath, new: Any) -> Any:
    """A copy, with any mappings on the way made. ABSENT takes the part away."""
    if not path:
        return new
    key, rest = path[0], path[1:]
    if isinstance(key, int) and not isinstance(data, dict):
        # A single entry may stand for a list of one.
        entries = as_list(data)
        if not 0 <= key <= len(entries):
            raise refusal("nowhere", path)
        inner = with_part(part_at(entries, [key]), rest, new)
        return [*entries[:key], *([] if inner is ABSENT else [inner]), *entries[key + 1 :]]
    if data is not None and data is not ABSENT and not isinstance(data, dict):
        raise refusal("nowhere", path)
    mapping = dict(data) if isinstance(data, dict) else {}
    mapping[_text(key)] = with_part(mapping.get(_text(key), ABSENT), rest, new)
    return {name: inner for name, inner in mapping.items() if inner is not ABSENT}


def as_list(data: Any) -> list[Any]:
    return list(data) if isinstance(data, list) else [] if data in (None, ABSENT) else [data]


def is_same(one: Any, other: Any) -> bool:
    """The order of keys counts too."""
    return repr(one) == repr(other)


def matched(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each new entry of a list, the old one that it is or was made from, in rising order."""
    texts = list(map(repr, old)), list(map(repr, new))
    pairs = lined_up(*texts, lambda was, now: _likeness(old[was], new[now]), in_order=True)
    return list(map(pairs.get, range(len(new))))


def _likeness(one: Any, other: Any) -> int:
    if not isinstance(one, dict) or not isinstance(other, dict):
        return type(one) is type(other)
    shared = sum(key in other and other[key] == inner for key, inner in one.items())
    return 2 * shared + (list(one)[:1] == list(other)[:1])
