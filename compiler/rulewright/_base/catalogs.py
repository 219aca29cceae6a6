"""The compiler's sentences, with the plurals and lists of their language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Formatter
from typing import Any

from rulewright_runtime.tooling import Phrases

_PLURALS = ("one", "few", "many", "other")


def locale_of(language: str) -> str:
    """Babel's name for it. British English puts no comma before `and`."""
    return {"pt-BR": "pt_BR", "ru": "ru"}.get(language, "en_GB")


class _Plurals(Formatter):
    """`{count} {count:file|files}`: the forms in the order of `_PLURALS`, as many as differ."""

    def __init__(self, language: str) -> None:
        self._locale = locale_of(language)

    def format_field(self, value: Any, format_spec: str) -> Any:
        if "|" not in format_spec:
            return format(value, format_spec)
        from babel import Locale

        forms, is_number = format_spec.split("|"), str(value).isdecimal()
        plural = Locale.parse(self._locale).plural_form(int(value)) if is_number else "other"
        return forms[min(_PLURALS.index(plural), len(forms) - 1)]


class Catalog(Phrases):
    def __init__(self, folder: Path, language: str) -> None:
        super().__init__(folder, language)
        self._language = language

    def _filled(self, text: str, details: Mapping[str, object]) -> str:
        if "|" not in text:
            return text.format_map(details)
        return _Plurals(self._language).vformat(text, (), details)

    def join(self, words: Iterable[str], conjunction: str = "and") -> str:
        if len(listed := list(words)) < 2:
            return "".join(listed)
        from babel.lists import format_list

        return format_list(
            listed, "or" if conjunction == "or" else "standard", locale_of(self._language)
        )
