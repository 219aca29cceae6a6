"""Columns whose cells hold several things, in the way that a pack's `headings` says."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .nodes import Scalar

_BLANK = re.compile(r"\{\s*([^{}]*?)\s*\}")


def is_a_pattern(meant: object) -> bool:
    return isinstance(meant, list) or (isinstance(meant, str) and "{" in meant)


def _literal(words: str) -> str:
    signs = ("[-−–]" if sign in "-−–" else re.escape(sign) for sign in "".join(words.split()))
    tail = r"\.?" if words.rstrip()[-1:].isalpha() else ""
    return r"\s*" + r"\s*".join(signs) + tail + r"\s*" if words.strip() else r"\s+"


class Pattern:
    """Such as `DC {dc} {ability}`. Each blank but the last ends where the words after it start."""

    def __init__(self, written: Scalar) -> None:
        self.written = written
        first, *rest = _BLANK.split(written.strip())
        self.names, between = rest[::2], rest[1::2]
        middle = "".join(f"(?>(.+?){_literal(words)})" for words in between[:-1])
        lead, tail = (_literal(one) if one else "" for one in (first, "".join(between[-1:])))
        self._shape = re.compile(f"{lead}{middle}(.+?){tail}", re.IGNORECASE)

    def parts(self, cell: Scalar) -> list[Scalar] | None:
        if (found := self._shape.fullmatch(" ".join(cell.split()))) is None:
            return None
        return [Scalar.at(part, cell.span) for part in found.groups()]


def split(patterns: Sequence[Pattern], cell: Scalar) -> dict[str, Scalar] | None:
    """By the first of them that fits."""
    for pattern in patterns:
        if pattern.names and (parts := pattern.parts(cell)) is not None:
            return dict(zip(pattern.names, parts, strict=True))
    return None
