"""The Typst sources of the book, the cards, the screen and the sheets.

A pack's text goes only into `data.json`, which fixed templates read, so it is never markup.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..._model.layout import Picture
from ..._prose.entries import Wording
from ..._prose.text import Entry
from .data import Data, chapters_data, credits_data, entry_data, grid_data, line_data
from .icons import svg
from .model import Book, anchor
from .sheets import Sheet, Track
from .summaries import maneuvers_by_type, slots_of
from .templating import static

# The files of one document, by name. It starts at `main.typ`.
Project = dict[str, bytes]
CARD_KINDS = ("maneuver", "quality", "intention", "item", "creature")
_TEMPLATES = ("theme.typ", "tables.typ", "entries.typ")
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
        return {key: one if key == "rule" else _plain(one) for key, one in node.items()}
    return list(map(_plain, node)) if isinstance(node, list | tuple) else node


def _project(book: Book, template: str, content: Data) -> Project:
    layout, words = book.layout, book.words
    colour = "#000000" if layout.low_ink else layout.colour
    language, _, region = words("book.language").partition("-")
    data = {
        "title": book.title,
        "subtitle": book.subtitle,
        "version": book.version,
        "language": language,
        "region": region or None,
        "paper": "us-letter" if layout.paper == "letter" else layout.paper,
        "colour": colour,
        "low_ink": layout.low_ink,
        "words": {key: words.raw(f"book.{key}") for key in words.under("book.")},
        **content,
    }
    icons = {entry.icon for entry in book.entries} | set(content.get("icons", ()))
    texts = {
        "main.typ": static(template),
        **{name: static(name) for name in _TEMPLATES},
        "data.json": json.dumps(_plain(data), ensure_ascii=False),
        **{f"{icon}.svg": svg(icon, colour, not layout.low_ink) for icon in icons - {""}},
    }
    return {name: text.encode() for name, text in texts.items()}


def _picture(book: Book, picture: Picture | None) -> Data | None:
    return {"file": book.pictures[picture], "caption": picture.caption} if picture else None


def book_project(book: Book) -> Project:
    entries = {anchor(entry.key): entry_data(entry) for entry in book.entries}
    chapters = chapters_data(book)
    for chapter, data in zip(book.chapters, chapters, strict=True):
        data["picture"] = _picture(book, chapter.picture)
        _ask_for_pages([entries[p["rule"]] for p in data["parts"] if "rule" in p], data["parts"])
    content = {
        "cover": _picture(book, book.layout.cover),
        "prose": list(map(line_data, book.prose)),
        "entries": entries,
        "chapters": chapters,
        "appendices": book.appendices,
        "intentions": grid_data(book.intentions),
        "removed": book.removed,
        "credits": credits_data(book),
        "index": [
            {"letter": letter, "rules": [{"rule": anchor(entry.key)} for entry in listed]}
            for letter, listed in book.index
        ],
    }
    return _project(book, "book.typ", content) | book.picture_files


def _ask_for_pages(entries: list[Data], parts: list[Data]) -> None:
    """An entry's first mention of a rule in another chapter gets its page number."""
    near = {part.get("rule") for part in parts}
    for entry in entries:
        seen = set(near)
        for run in _links([entry["prose"], entry["mechanics"]]):
            if run["rule"] not in seen and run["rule"].partition("-")[0] in _LOOKED_UP:
                seen.add(run["rule"])
                run["page"] = True


def _links(node: Any) -> Iterator[Data]:
    if isinstance(node, dict) and "rule" in node:
        yield node
    elif isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _links(inner)


def cards_project(book: Book, chosen: Sequence[Entry]) -> Project:
    """Those chosen, in that order; or else all that is held at the table, kind by kind."""
    entries = chosen or [
        entry for kind in CARD_KINDS for entry in book.entries if entry.key[0] == kind
    ]
    return _project(book, "cards.typ", {"cards": list(map(entry_data, entries))})


def screen_project(book: Book, wording: Wording) -> Project:
    keys = book.layout.screen
    if keys is None:
        keys = tuple(entry.key for entry in book.entries if entry.key[0] == "table")
    summary = maneuvers_by_type(wording)
    turn = [entry.key for entry in book.entries if entry.key[1] in slots_of(wording.rules)]
    keys = tuple(dict.fromkeys([*keys, *(key for key in turn if key[0] == "resource")]))
    content = {
        "rules": [entry_data(book.by_key[key]) for key in keys if key in book.by_key],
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
