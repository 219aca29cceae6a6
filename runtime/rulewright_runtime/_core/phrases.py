"""Catalogs of sentences: one TOML file for each language, with English behind it."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

_OWN_CATALOGS = Path(__file__).parents[1] / "locale"
FALLBACK_LANGUAGE = "en"
# The language of errors. A fight is told in the language that its game was built in.
reader_language: ContextVar[str] = ContextVar("reader_language", default=FALLBACK_LANGUAGE)


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    token = reader_language.set(language or reader_language.get())
    try:
        yield
    finally:
        reader_language.reset(token)


class Phrases:
    def __init__(self, folder: Path, language: str) -> None:
        self._entries: dict[str, Any] = {}
        for code in (FALLBACK_LANGUAGE, language):
            path = folder / f"{code}.toml"
            if path.is_file():
                self._add("", tomllib.loads(path.read_text(encoding="utf-8")))

    def _add(self, prefix: str, table: dict[str, Any]) -> None:
        for key, entry in table.items():
            if isinstance(entry, dict):
                self._add(f"{prefix}{key}.", entry)
            else:
                self._entries[prefix + key] = entry

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def under(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._entries if key.startswith(prefix)]

    def __call__(self, key: str, /, **details: object) -> str:
        return self._filled(str(self._entries[key]), details)

    def _filled(self, text: str, details: Mapping[str, object]) -> str:
        return text.format_map(details)

    def raw(self, key: str) -> str:
        return str(self._entries[key])

    def parts(self, key: str, /, **details: object) -> list[str]:
        """An entry made of several sentences, such as a message and its hint."""
        return [self._filled(str(part), details) for part in self._entries[key]]

    def join(self, words: Iterable[str], conjunction: str = "and") -> str:
        listed = list(words)
        if len(listed) < 2:
            return "".join(listed)
        return self(f"join.{conjunction}", first=", ".join(listed[:-1]), last=listed[-1])


@cache
def _catalog(language: str) -> Phrases:
    return Phrases(_OWN_CATALOGS, language)


def runtime_phrases(language: str | None = None) -> Phrases:
    return _catalog(language or reader_language.get())
