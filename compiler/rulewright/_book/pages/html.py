"""The book as a static site: a page for each chapter and appendix, and its own search."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup, escape

from ..._model.layout import Picture
from ..._model.rules import RuleKey
from ..._prose.text import Entry, Run, flattened, styled_runs, unlinked
from .articles import CROSS_FACTS
from .icons import svg
from .model import Book, Chapter, Figure, Passage, anchor, passages_in
from .outline import whole_of
from .templating import environment, static

_FOLDER = "html"


class Section(NamedTuple):
    name: str
    title: str
    chapter: Chapter | None = None
    appendix: str = ""


def sections_of(book: Book) -> list[Section]:
    return [
        *(Section(one.role, one.title, one) for one in book.opening),
        *(Section(f"chapter-{n}", one.title, one) for n, one in enumerate(book.chapters, 1)),
        *(Section(f"appendix-{x}", book.words(f"book.{x}"), None, x) for x in book.appendices),
    ]


def _searchable(entry: Entry) -> str:
    cells = (cell for row in entry.grid.rows for cell in row) if entry.grid else ()
    facts = (f"{fact.label}: {fact.text}." for fact in entry.facts if fact.key not in CROSS_FACTS)
    block = (f"{one.label} {one.text}" for one in entry.block if one.text)
    return unlinked(
        " ".join([*entry.prose, *map(flattened, entry.mechanics), *facts, *cells, *block])
    )


def search_index(
    book: Book, addresses: Mapping[RuleKey, str], page_of: Callable[[Section], str]
) -> str:
    """A script, since a page opened from a folder may not fetch. No `<` is left to start a tag."""
    rows = [
        [x.title, book.chapter_of[x.key], addresses[x.key], _searchable(x), book.other_names[x.key]]
        for x in book.entries
    ]
    for section in sections_of(book):
        if section.chapter and not section.chapter.role:
            written = (x for x in section.chapter.parts if isinstance(x, Passage) and not x.rule)
            lines = [*section.chapter.prose, *(flattened(x.clause) for x in passages_in(written))]
            rows.append([section.title, "", page_of(section), unlinked(" ".join(lines)), ()])
    return f"const RULES = {json.dumps(rows, ensure_ascii=False)};\n".replace("<", "\\u003c")


def _found(book: Book, chapter: Chapter) -> list[tuple[Entry, list[Figure]]]:
    """The rows of the table that finds the chapter's creatures."""
    keys = (key for key in chapter.keys if key[0] == "creature")
    rows = [(book.by_key[key], book.finder[1][key[1]]) for key in keys if key[1] in book.finder[1]]
    return rows if rows[1:] else []


def style_of(book: Book) -> str:
    colour = "#000000" if book.layout.low_ink else book.layout.colour
    return f":root {{ --accent: {colour}; }}\n{static('style.css')}"


def environment_for(
    book: Book, addresses: Mapping[RuleKey, str], source_of: Callable[[Picture], str]
) -> Environment:
    def styled(run: Run) -> Markup:
        said = escape(run.text)
        if run.rule in addresses and run.rule:
            said = Markup('<a href="{}">{}</a>').format(addresses[run.rule], said)
        said = Markup("<i>{}</i>").format(said) if run.is_emphatic else said
        return Markup("<b>{}</b>").format(said) if run.is_strong else said

    made = environment(
        True,
        inline=lambda line: Markup("").join(map(styled, styled_runs(line))),
        address=addresses.__getitem__,
        source=source_of,
        whole=whole_of,
        creatures=lambda chapter: _found(book, chapter),
        icon=lambda name: Markup(svg(name, "currentColor", not book.layout.low_ink)),
    )
    made.globals |= {"book": book, "words": book.words, "cross_facts": CROSS_FACTS}
    return made


def html_files(book: Book) -> dict[str, str | bytes]:
    pages = [Section("index", book.title), *sections_of(book)]
    addresses = {key: f"appendix-options.html#{anchor(key)}" for key in book.by_key} | {
        key: f"{page.name}.html#{anchor(key)}"
        for page in pages
        for key in (page.chapter.keys if page.chapter else ())
    }
    template = environment_for(book, addresses, book.pictures.__getitem__).get_template(
        "site.html.jinja"
    )
    files: dict[str, str | bytes] = {
        **{f"{x.name}.html": template.render(pages=pages, number=n) for n, x in enumerate(pages)},
        "style.css": style_of(book),
        "search.js": static("search.js"),
        "tables.js": static("tables.js"),
        "rules.js": search_index(book, addresses, lambda section: f"{section.name}.html"),
        **book.picture_files,
    }
    return {f"{_FOLDER}/{name}": content for name, content in files.items()}
