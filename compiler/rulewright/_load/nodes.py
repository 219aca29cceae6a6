"""YAML as plain text, dicts and lists, each of which knows where it was written.

Scalars stay as typed; whoever reads one decides whether it is a number, a flag or text.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any

from .._base.source import Span

MOST_NODES = 250_000
# A long text counts as several values, since an alias repeats all of it.
LETTERS_IN_A_VALUE = 32


class _Written:
    span: Span
    # Offsets in the YAML text, with any anchor inside them. A block ends with its last line.
    start = end = 0
    anchor: str | None = None
    is_alias = False
    # Whether it is a mapping or a list in brackets.
    is_flow = False
    # An entry that is an alias is its anchor's very node. By its key or index, this has a copy
    # with the alias's own offsets.
    aliases: dict[str | int, Node] | None = None


class Scalar(str, _Written):
    # Empty for a plain scalar, else YAML's mark for it: a quote, `|` or `>`.
    style: str

    @staticmethod
    def at(text: str, span: Span, style: str = "") -> Scalar:
        scalar = Scalar(text)
        scalar.span, scalar.style = span, style
        return scalar

    @property
    def is_null(self) -> bool:
        return not self.style and self in ("", "~", "null")

    def part(self, start: int, length: int) -> Span:
        """Where some of its characters were written."""
        if self._places is None:
            column = self.span.column + bool(self.style) + start
            return Span(self.span.source, self.span.line, column, length)
        line, column = self._places[min(start, len(self._places) - 1)]
        return Span(self.span.source, line, column, length)

    def split_at(self, mark: str) -> list[Scalar]:
        """Its parts, without the spaces around them, each with its own place."""
        parts, start = [], 0
        for part in self.split(mark):
            margin = len(part) - len(part.lstrip())
            parts.append(Scalar.at(part.strip(), self.part(start + margin, len(part.strip()) or 1)))
            start += len(part) + len(mark)
        return parts

    @cached_property
    def _places(self) -> list[tuple[int, int]] | None:
        """Each character's line and column, where folding or escapes have moved them."""
        lines, line, column = self.span.source.lines, self.span.line, self.span.column
        if line > len(lines) or lines[line - 1].startswith(self, column - 1 + bool(self.style)):
            return None
        line, column = (line + 1, 1) if self.style in ("|", ">") else (line, column)
        places = []
        for letter in self:
            for ahead in range(0 if letter.isspace() else min(3, len(lines) - line + 1)):
                found = lines[line + ahead - 1].find(letter, 0 if ahead else column - 1)
                if found >= 0:
                    line, column = line + ahead, found + 1
                    break
            places.append((line, column))
            column += not letter.isspace()
        return places or None


class Mapping(dict[str, Any], _Written):
    """Its keys are scalars too."""

    @staticmethod
    def at(span: Span, entries: Any = ()) -> Mapping:
        mapping = Mapping(entries)
        mapping.span = span
        return mapping

    def key(self, name: str) -> Scalar:
        found = next(key for key in self if key == name)
        assert isinstance(found, Scalar)
        return found


class Sequence(list[Any], _Written):
    @staticmethod
    def at(span: Span, entries: Any = ()) -> Sequence:
        sequence = Sequence(entries)
        sequence.span = span
        return sequence


Node = Scalar | Mapping | Sequence


def entries(node: object) -> list[tuple[Scalar, Any]]:
    """A mapping's keys and values; none for one that was left out or left empty."""
    return list(node.items()) if isinstance(node, dict) else []


def in_place(holder: Any, key: str | int) -> Node:
    """An entry of a mapping or list, with the offsets that it has there."""
    found: Node = (holder.aliases or {}).get(key, holder[key])
    return found


def listed(node: object) -> list[Any]:
    """A list's entries, where a single entry may stand for a list of one."""
    if node is None or (isinstance(node, Scalar) and node.is_null):
        return []
    return list(node) if isinstance(node, list) else [node]


def size_of(node: object) -> int:
    """How many values it has. Nodes never change, and are often shared, so each keeps its count."""
    if not isinstance(node, Mapping | Sequence):
        return 1 + len(str(node)) // LETTERS_IN_A_VALUE
    if "_size" not in vars(node):
        inner = [*node, *node.values()] if isinstance(node, Mapping) else node
        vars(node)["_size"] = 1 + sum(map(size_of, inner))
    return int(vars(node)["_size"])


def is_true(node: object) -> bool:
    return isinstance(node, str) and node.lower() in ("true", "yes")


def plain(node: object) -> Any:
    """The same data with no places."""
    if isinstance(node, dict):
        return {str(key): plain(value) for key, value in node.items()}
    if isinstance(node, list):
        return [plain(entry) for entry in node]
    return str(node) if isinstance(node, str) else node


def as_nodes(data: Any, span: Span) -> Any:
    """Plain data as if it had been written at this place. Nodes inside it keep their own."""
    if isinstance(data, Scalar | Mapping | Sequence):
        return data
    if isinstance(data, dict):
        return Mapping.at(span, ((as_nodes(k, span), as_nodes(v, span)) for k, v in data.items()))
    if isinstance(data, list | tuple):
        return Sequence.at(span, (as_nodes(entry, span) for entry in data))
    return Scalar.at(str(data).lower() if isinstance(data, bool) else str(data), span)
