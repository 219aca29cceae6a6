"""New YAML, laid out as a person would write it."""

from __future__ import annotations

import json
import re
import textwrap
from typing import Any

from .._base.yaml_text import yaml_scalar

WIDTH = 100
_FOLDABLE = re.compile(r"\S+( \S+)*(\n\S+( \S+)*)*")


def scalar(text: str | None, in_brackets: bool = False) -> str:
    if text is None:
        return "null"
    # The loader takes an open parenthesis in a list for a formula that a comma has cut.
    if text.count("(") != text.count(")"):
        return json.dumps(text, ensure_ascii=False)
    return yaml_scalar(text, in_brackets)


def inline(data: Any, in_brackets: bool = False) -> str:
    if isinstance(data, dict):
        pairs = (f"{scalar(key, True)}: {inline(inner, True)}" for key, inner in data.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(inline(inner, True) for inner in data) + "]"
    return scalar(data, in_brackets)


def is_foldable(data: Any) -> bool:
    is_words = isinstance(data, str) and _FOLDABLE.fullmatch(data)
    return bool(is_words) and data.replace("\n", "").isprintable()


def folded_lines(text: str, indent: int) -> list[str]:
    """Under `>`, where an empty line stands for a line end."""
    width, lines = max(WIDTH - indent, 40), []
    for paragraph in text.split("\n"):
        wrapped = textwrap.wrap(paragraph, width, break_long_words=False, break_on_hyphens=False)
        lines += ["", *(" " * indent + line for line in wrapped)]
    return lines[1:]


def _is_small(data: Any, room: int) -> bool:
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    if isinstance(data, list) and any(isinstance(one, dict) for one in inner):
        return False
    is_flat = not any(isinstance(one, dict) and one for one in inner)
    return is_flat and all(_is_small(one, room) for one in inner) and len(inline(data)) <= room


class Layout:
    """`depth` is that of the entry: sections, rules and their steps always get lines."""

    def __init__(self, may_fold: bool = True) -> None:
        self._may_fold = may_fold

    def entry(self, key: str | None, data: Any, indent: int, depth: int) -> str:
        """From its key or dash, which is at this indent."""
        head = "-" if key is None else f"{scalar(key)}:"
        return head + self.value(key, data, indent, depth)

    def value(self, key: str | None, data: Any, indent: int, depth: int) -> str:
        """All that follows the colon or dash."""
        room = WIDTH - indent - len(key or "") - 2
        if not isinstance(data, dict | list) or not data:
            is_long = len(inline(data)) > room or "\n" in str(data)
            if is_long and self._may_fold and is_foldable(data):
                return "\n".join([" >", *folded_lines(str(data), indent + 2)])
            return " " + inline(data)
        gets_lines = depth < 2 or (key is None and isinstance(data, dict))
        if not gets_lines and _is_small(data, room):
            return " " + inline(data)
        margin = "\n" + " " * (indent + 2)
        return (" " if key is None else margin) + self.entries(data, indent + 2, depth + 1)

    def entries(self, data: Any, indent: int, depth: int) -> str:
        pairs = data.items() if isinstance(data, dict) else ((None, inner) for inner in data)
        gap = "\n" * (2 if depth == 0 else 1) + " " * indent
        return gap.join(self.entry(key, inner, indent, depth) for key, inner in pairs)
