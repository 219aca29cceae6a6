"""The checked rules and their printed text as one JSON file. See `reference.schema.json`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from ..._model.listing import listing_of
from ..._model.rules import RuleKey
from ..._prose.entries import Wording
from .data import chapters_data, credits_data, entry_data, grid_data, line_data
from .model import Book, anchor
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
        "chapters": chapters_data(book),
        "intentions": grid_data(book.intentions),
        "removed": book.removed,
        "credits": credits_data(book),
    }
    return {"reference.json": json.dumps(document, ensure_ascii=False, indent=1) + "\n"}
