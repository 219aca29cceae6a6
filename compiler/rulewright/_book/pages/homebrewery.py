"""The book as text to paste into the Homebrewery, which lays out only pages that it is given."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from ..._model.layout import Picture
from .markdown import Markdown
from .model import Book

# Less than its two columns are taken to hold, since text that runs over is not shown.
_LINES_ON_A_PAGE, _LETTERS_IN_A_LINE = 100, 50
_LINES_OF_A_HEADING = {"#": 8, "##": 3, "###": 2}


class _Brew(Markdown):
    """What is pasted has no files beside it, and nothing to link to."""

    def link(self, text: str, target: str) -> str:
        return text

    def mark(self, target: str) -> str:
        return ""

    def picture(self, picture: Picture | None) -> Iterator[str]:
        return iter(())


def _height(block: str) -> float:
    lines = sum(math.ceil(len(line) / _LETTERS_IN_A_LINE) for line in block.split("\n"))
    return (
        0.6
        + lines * (1.2 if "|" in block else 1)
        + _LINES_OF_A_HEADING.get(block.partition(" ")[0], 0)
    )


def _short_enough(block: str) -> Iterator[str]:
    """A long list or table in parts that fit a column. Each part of a table has its headings."""
    lines = block.split("\n")
    head = lines[: 2 * block.startswith("|")]
    part = list(head)
    for line in lines[len(head) :]:
        is_full = _height("\n".join([*part, line])) > _LINES_ON_A_PAGE / 3
        if is_full and part != head and not line.startswith((" ", ">")):
            yield "\n".join(part)
            part = list(head)
        part.append(line)
    yield "\n".join(part)


def homebrewery_text(book: Book) -> str:
    book = replace(book, appendices=tuple(one for one in book.appendices if one != "index"))
    pages: list[list[str]] = [[]]
    for block in (part for whole in _Brew(book).blocks() for part in _short_enough(whole)):
        if sum(map(_height, [*pages[-1], block])) > _LINES_ON_A_PAGE:
            headings: list[str] = []
            while pages[-1][1:] and pages[-1][-1].startswith("#"):
                headings.insert(0, pages[-1].pop())
            pages.append(headings)
        pages[-1].append(block)
    return "\n\n\\page\n\n".join("\n\n".join(page) for page in pages) + "\n"
