"""The checked rules and their printed text as one JSON file. See `reference.schema.json`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from ..._model.listing import listing_of
from ..._model.rules import RuleKey
from ..._prose.entries import Wording
from .data import Data, credits_data, entry_data, grid_data, line_data, part_data
from .model import Article, Book, Chapter, Passage, anchor, keys_in
from .terminal import render_entry

_FORMAT = 1


def json_files(
    book: Book, wording: Wording, definitions: Mapping[RuleKey, Any]
) -> dict[str, str | bytes]:
    rules, listed = wording.rules, []
    for rule in rules.in_order():
        key = rule.head.key
        entry = book.by_key.get(key) or wording.entry(rule)
        listed.append(
            {
                "key": anchor(key),
                **listing_of(rule),
                "pack": rule.head.span.source.pack,
                "definition": definitions.get(key),
                "text": render_entry(entry, book.words, wraps=False),
                "printed": entry_data(entry),
            }
        )
    document = {
        "format": _FORMAT,
        "id": rules.id,
        "name": book.title,
        "version": rules.version,
        "language": rules.language,
        "prose": list(map(line_data, book.prose)),
        "rules": listed,
        "chapters": [_chapter(book, one) for one in book.chapters],
        "intentions": grid_data(book.intentions),
        "removed": book.removed,
        "credits": credits_data(book),
    }
    return {"reference.json": json.dumps(document, ensure_ascii=False, indent=1) + "\n"}


def _chapter(book: Book, chapter: Chapter) -> Data:
    """Every rule is a part, even one that the book prints inside another."""
    parts: list[Data] = []
    written: list[Data] = []
    for part in chapter.parts:
        if not isinstance(part, Article | Passage):
            parts.append(part_data(book.pictures, part))
        elif keys := keys_in(part):
            parts += ({"part": "rule", "rule": anchor(key)} for key in keys)
        else:
            written.append(part_data(book.pictures, part) | {"before": len(parts)})
    prose = list(map(line_data, chapter.prose))
    return {"title": chapter.title, "prose": prose, "parts": parts, "written": written}
