"""The Typst sources of the book, the cards, the screen and the sheets.

A pack's text goes only into `data.json`, which fixed templates read, so it is never markup.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..._model.paper import Paper
from ..._model.rules import RuleKey
from ..._prose.entries import Wording
from ..._prose.text import Entry
from .data import Data, credits_data, entry_data, grid_data, line_data, part_data, picture_data
from .icons import svg
from .model import Book, Chapter, PagePlan, anchor
from .screen import on_the_screen, situations_of, turn_of
from .sheets import Sheet, Track
from .summaries import maneuvers_by_type
from .templating import static

# The files of one document, by name. It starts at `main.typ`.
Project = dict[str, bytes]
CARD_KINDS = ("maneuver", "quality", "intention", "item", "creature")
_TEMPLATES = ("theme.typ", "tables.typ", "entries.typ", "front.typ")
# Words that are longer than any column could hold get places to break.
_LONG_WORD = re.compile(r"\S{25,}")
# A figure that ends a phrase stays on the line of the word before it.
_FIGURE = re.compile(r" (?=[−+]?\d{1,3}\w?([,.;)]|$))")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
# Only these are worth a page number where another rule names them.
_LOOKED_UP = ("maneuver", "procedure", "table", "quality", "condition", "trait", "passive")


def _plain(node: Any) -> Any:
    if isinstance(node, str):
        tied = _FIGURE.sub("\u00a0", _APOSTROPHE.sub("’", node))
        return _LONG_WORD.sub(lambda word: "\u200b".join(word[0]), tied)
    if hasattr(node, "_asdict"):
        node = node._asdict()
    elif isinstance(node, Sheet):
        node = vars(node)
    if isinstance(node, dict):
        return {key: one if key in ("rule", "file") else _plain(one) for key, one in node.items()}
    return list(map(_plain, node)) if isinstance(node, list | tuple) else node


def _project(book: Book, template: str, content: Data, paper: Paper | None = None) -> Project:
    layout, words = book.layout, book.words
    colour = "#000000" if layout.low_ink else layout.colour
    language, _, region = words("book.language").partition("-")
    data = {
        "title": book.title,
        "subtitle": book.subtitle,
        "version": book.version,
        "language": language,
        "region": region or None,
        "paper": paper or layout.paper.of_a_printer,
        "theme": layout.theme,
        "colour": colour,
        "low_ink": layout.low_ink,
        "words": {key: words.raw(f"book.{key}") for key in words.under("book.")},
        **content,
    }
    icons = {entry.icon for entry in book.entries} | set(content.get("icons", ()))
    texts = {
        "main.typ": static(template),
        **{name: static(name) for name in _TEMPLATES},
        "fonts.json": "{}",
        "data.json": json.dumps(_plain(data), ensure_ascii=False),
        **{f"{icon}.svg": svg(icon, colour, not layout.low_ink) for icon in icons - {""}},
    }
    return {name: text.encode() for name, text in texts.items()}


def _front(book: Book) -> Data:
    return {
        "cover": picture_data(book.pictures, book.layout.cover),
        "prose": list(map(line_data, book.prose)),
        "bleed": book.layout.bleed,
    }


def _chapter(book: Book, chapter: Chapter) -> Data:
    parts, near = (
        [part_data(book.pictures, one) for one in chapter.parts],
        set(map(anchor, chapter.keys)),
    )
    for part in parts if chapter.role != "sample" else ():
        _ask_for_pages(part, set(near), "bare" if chapter.role == "turn" else "named")
    return {
        "title": chapter.title,
        "role": chapter.role,
        "prose": list(map(line_data, chapter.prose)),
        "picture": picture_data(book.pictures, chapter.picture),
        "parts": parts,
    }


def book_project(book: Book, plan: PagePlan) -> Project:
    titles = Counter(entry.title for entry in book.entries)
    content = {
        **_front(book),
        "plan": plan,
        "titles": {anchor(entry.key): entry.title for entry in book.entries},
        "opening": [_chapter(book, one) for one in book.opening],
        "chapters": [_chapter(book, one) for one in book.chapters],
        "appendices": book.appendices,
        "intentions": grid_data(book.intentions),
        "options": [part_data(book.pictures, one) for one in book.options],
        "rulings": {
            anchor(x.key): list(map(line_data, x.rulings)) for x in book.entries if x.rulings
        },
        "removed": book.removed,
        "credits": credits_data(book),
        "glossary": [one._replace(rule=anchor(one.rule)) for one in book.glossary],  # type: ignore[arg-type]
        "index": [
            {
                "letter": letter,
                "rules": [
                    {
                        "rule": anchor(x.key),
                        "chapter": book.chapter_of[x.key] * (titles[x.title] > 1),
                    }
                    for x in listed
                ],
            }
            for letter, listed in (book.index if "index" in book.appendices else ())
        ],
    }
    return _project(book, "book.typ", content, book.layout.paper) | book.picture_files


def cover_project(book: Book, spine: float) -> Project:
    content = _front(book) | {"spine": spine}
    return _project(book, "cover.typ", content, book.layout.paper) | book.picture_files


def _ask_for_pages(part: Data, seen: set[str], how: str) -> None:
    """A part's first mention of a rule in another chapter gets its page number."""
    for run in _links([part.get(key) for key in ("prose", "mechanics", "line", "inner", "more")]):
        if run["rule"] not in seen and run["rule"].partition("-")[0] in _LOOKED_UP:
            seen.add(run["rule"])
            run["page"] = how


def _links(node: Any) -> Iterator[Data]:
    if isinstance(node, dict) and "rule" in node and "text" in node:
        yield node
    elif isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _links(inner)


def cards_project(book: Book, chosen: Sequence[RuleKey], has_backs: bool) -> Project:
    """Those chosen, in that order; or else all that is held at the table, kind by kind."""
    keys = chosen or [x.key for kind in CARD_KINDS for x in book.entries if x.key[0] == kind]
    cards = [book.card_of(key) for key in keys]
    content = {
        "cards": [part_data(book.pictures, one) for one in cards],
        "backs": has_backs,
        "icons": [one.entry.icon for one in cards],
    }
    return _project(book, "cards.typ", content)


def screen_project(book: Book, wording: Wording) -> Project:
    summary = maneuvers_by_type(wording, book.by_key)
    content = {
        "rules": [
            part_data(book.pictures, replace(book.card_of(x), more=(), borrowed=()))
            for x in on_the_screen(book, wording)
        ],
        "turn": [part_data(book.pictures, one) for one in turn_of(book, wording)],
        "modifiers": [part_data(book.pictures, one) for one in situations_of(book, wording)],
        "intentions": grid_data(book.intentions),
        "maneuvers": [
            {"title": title, "icon": icon, "table": grid_data(grid)}
            for title, icon, grid in summary
        ],
        "icons": [icon for _, icon, _ in summary],
    }
    return _project(book, "screen.typ", content)


def sheets_project(
    book: Book, sheets: Sequence[Sheet], creatures: Sequence[tuple[Entry, list[Track]]]
) -> Project:
    blocks = [{"entry": entry_data(entry), "tracks": tracks} for entry, tracks in creatures]
    return _project(book, "sheets.typ", {"sheets": list(sheets), "creatures": blocks})
