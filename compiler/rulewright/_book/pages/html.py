"""The book as a static site: a page for each chapter and appendix, and its own search."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup, escape

from ..._model.rules import RuleKey
from ..._prose.text import Entry, flattened, runs, unlinked
from .icons import svg
from .model import Book, Chapter, Figure, Listing, anchor
from .templating import environment, static

_FOLDER = "html"


class _Page(NamedTuple):
    file: str
    title: str
    chapter: Chapter | None = None
    appendix: str = ""


def _keys(chapter: Chapter) -> Iterator[RuleKey]:
    for part in chapter.parts:
        if isinstance(part, Listing):
            yield from (row.key for row in part.rows)
        elif isinstance(part, Entry):
            yield part.key


def _searchable(entry: Entry) -> str:
    cells = (cell for row in entry.grid.rows for cell in row) if entry.grid else ()
    facts = (f"{fact.label}: {fact.text}." for fact in entry.facts)
    block = (f"{one.label} {one.text}" for one in entry.block if one.text)
    return unlinked(
        " ".join([*entry.prose, *map(flattened, entry.mechanics), *facts, *cells, *block])
    )


def _found(book: Book, page: _Page) -> list[tuple[Entry, list[Figure]]]:
    """The rows of the table that finds the page's creatures."""
    keys = (key for key in _keys(page.chapter) if key[0] == "creature") if page.chapter else ()
    rows = [(book.by_key[key], book.finder[1][key[1]]) for key in keys if key[1] in book.finder[1]]
    return rows if rows[1:] else []


def html_files(book: Book) -> dict[str, str | bytes]:
    words = book.words
    pages = [
        _Page("index.html", book.title),
        *(_Page(f"chapter-{n}.html", one.title, one) for n, one in enumerate(book.chapters, 1)),
        *(_Page(f"appendix-{a}.html", words(f"book.{a}"), appendix=a) for a in book.appendices),
    ]
    addresses = {
        key: f"{page.file}#{anchor(key)}"
        for page in pages
        for key in (_keys(page.chapter) if page.chapter else ())
    }

    def inline(line: str) -> Markup:
        return Markup("").join(
            Markup('<a href="{}">{}</a>').format(addresses[key], text)
            if key in addresses and key is not None
            else escape(text)
            for text, key in runs(line)
        )

    template = environment(
        True,
        inline=inline,
        address=addresses.__getitem__,
        icon=lambda name: Markup(svg(name, "currentColor", not book.layout.low_ink)),
    ).get_template("page.html.jinja")
    index = [[one.title, one.kind, addresses[one.key], _searchable(one)] for one in book.entries]
    colour = "#000000" if book.layout.low_ink else book.layout.colour
    files: dict[str, str | bytes] = {
        **{
            page.file: template.render(
                book=book, words=words, pages=pages, number=number, found=_found(book, page)
            )
            for number, page in enumerate(pages)
        },
        "style.css": f":root {{ --accent: {colour}; }}\n{static('style.css')}",
        "search.js": static("search.js"),
        "tables.js": static("tables.js"),
        # A script, since a page opened from a folder may not fetch. No `<` is left to start a tag.
        "rules.js": f"const RULES = {json.dumps(index)};\n".replace("<", "\\u003c"),
        **book.picture_files,
    }
    return {f"{_FOLDER}/{name}": content for name, content in files.items()}
