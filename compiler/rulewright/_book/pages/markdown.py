"""The book as one linked Markdown file."""

from __future__ import annotations

import re

from ..._prose.text import Grid, runs
from .model import Book, anchor
from .outline import outline
from .templating import environment

# What could start markup anywhere in a line, on a code host, in Homebrewery or in Obsidian.
_MARKUP = re.compile(r"[\\`*_\[\]#|~$^{}]|(?<=[=%:])[=%:]|:(?=//)|(?<=www)\.|@")
_ODD_SPACE = re.compile(r"\s\s+|[^\S ]")
_BLOCK_START = re.compile(r"^(\d*)([-+=.)>:])")


def escaped(text: str) -> str:
    safe = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _MARKUP.sub(r"\\\g<0>", _ODD_SPACE.sub(" ", safe))


def inline(line: str) -> str:
    parts = [
        escaped(text) if key is None else f"[{escaped(text)}](#{anchor(key)})"
        for text, key in runs(line)
    ]
    # A `!` right before a link would make it a picture.
    return _BLOCK_START.sub(r"\1\\\2", "".join(parts).replace("![", "\\![").strip())


def _table(grid: Grid) -> list[str]:
    rows = [
        map(inline, grid.headings),
        ["---"] * len(grid.headings),
        *(map(inline, row) for row in grid.rows),
    ]
    return [f"| {' | '.join(row)} |" for row in rows]


def markdown_files(book: Book) -> dict[str, str | bytes]:
    template = environment(
        False,
        inline=inline,
        table=lambda grid: "\n".join(_table(grid)),
        mechanics=lambda entry: "\n".join(outline(entry, inline, _table)).rstrip(),
    ).get_template("reference.md.jinja")
    return {"reference.md": template.render(book=book, words=book.words), **book.picture_files}
