"""Places as the compiler counts them, and as an editor does.

The compiler reads cleaned text: accents composed, invisible marks gone, one kind of line end.
An editor counts the text as it is, and in code units.
"""

from __future__ import annotations

import re
from bisect import bisect_right

from lsprotocol.types import Position, Range

from ..._base.source import Span
from ..._load.decoding import LINE_ENDS, cleaned

_EDITOR_LINE_END = re.compile("\r\n|[\r\n]")
# Each of the protocol's encodings: Python's name for it, and the bytes in one unit.
_ENCODINGS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions:
    def __init__(self, text: str, encoding: str) -> None:
        self._text = text
        self._codec, self._unit = _ENCODINGS[encoding]
        ends = list(LINE_ENDS.finditer(text))
        self._starts = [0, *(end.end() for end in ends)]
        self._ends = [*(end.start() for end in ends), len(text)]
        self._editor_starts = [0, *(end.end() for end in _EDITOR_LINE_END.finditer(text))]

    def range_of(self, span: Span) -> Range:
        start = self._position(span.line, span.column)
        return Range(start, self._position(span.line, span.column + span.length))

    def place_of(self, position: Position) -> tuple[int, int]:
        """The compiler's line and column."""
        start = self._editor_starts[min(position.line, len(self._editor_starts) - 1)]
        row = _EDITOR_LINE_END.split(self._text[start:], maxsplit=1)[0]
        letters = bisect_right(
            range(len(row) + 1), position.character, key=lambda n: self._units(row[:n])
        )
        offset = start + letters - 1
        line = bisect_right(self._starts, offset)
        return line, len(cleaned(self._text[self._starts[line - 1] : offset])) + 1

    def _units(self, text: str) -> int:
        return len(text.encode(self._codec, "surrogatepass")) // self._unit

    def _position(self, line: int, column: int) -> Position:
        index = min(line, len(self._starts)) - 1
        row = self._text[self._starts[index] : self._ends[index]]
        # The last place that fits, so that a letter keeps the accents that follow it.
        letters = bisect_right(range(len(row) + 1), column - 1, key=lambda n: len(cleaned(row[:n])))
        offset = self._starts[index] + max(letters - 1, 0)
        number = bisect_right(self._editor_starts, offset) - 1
        return Position(number, self._units(self._text[self._editor_starts[number] : offset]))
