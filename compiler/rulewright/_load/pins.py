"""A pin, as in `steps.3@9f2c41-07ab`, finds an entry of a list again when others have moved it.

It is a digest of all that the entry says. Unless another entry is of the same kind, one of its kind
follows, by which it is known after an edit too. Stored packs have pins, so neither may ever change.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from .edits import spelt
from .nodes import Mapping, Scalar

NUMBERED = re.compile(r"([0-9]{1,6})(?:@([0-9a-f]{6})(?:-([0-9a-f]{4}))?)?")
# The keys that name an entry of a list, besides its `id` and its first key.
_NAMING_KEYS = ("as", "when", "what", "do", "follow", "can")
_WORDS = ("name", "text", "wording", "describes")


def names_of(entry: Any) -> list[str]:
    if not isinstance(entry, Mapping):
        return [entry] if isinstance(entry, Scalar) else []
    first = next((key for key in entry if key not in ("if", "id")), "id")
    return [
        entry[key] for key in ("id", first, *_NAMING_KEYS) if isinstance(entry.get(key), Scalar)
    ]


def _digest(data: Any, length: int) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:length]


def _wholes(entries: Sequence[Any]) -> list[str]:
    """Entries that say the same are told apart by their order, while there are as many."""
    logic = (
        {k: v for k, v in one.items() if k not in _WORDS} if isinstance(one, dict) else one
        for one in entries
    )
    said = [_digest(spelt(one), 16) for one in logic]
    return [_digest([one, said[:n].count(one), said.count(one)], 6) for n, one in enumerate(said)]


def _kind(entry: Any) -> str:
    keys = [key for key in entry if key not in _WORDS] if isinstance(entry, dict) else []
    verb = next((key for key in keys if key not in ("if", "id")), "")
    # An entry with no name is known by its test, if it has one.
    names = names_of(entry) or (entry.get("if") if isinstance(entry, dict) else None)
    return _digest([verb, spelt(names)], 4) if names else ""


def pin_of(entries: Sequence[Any], index: int) -> str:
    kinds = list(map(_kind, entries))
    is_alone = kinds[index] and kinds.count(kinds[index]) == 1
    return f"{index + 1}@{_wholes(entries)[index]}" + (f"-{kinds[index]}" if is_alone else "")


def index_of(entries: Sequence[Any], whole: str, kind: str | None) -> int | None:
    """None if that entry is gone, or can no longer be told."""
    found = [n for n, one in enumerate(_wholes(entries)) if one == whole]
    found = found or [n for n, one in enumerate(entries) if _kind(one) == kind]
    return found[0] if len(found) == 1 else None
