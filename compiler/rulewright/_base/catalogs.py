"""The compiler's sentences, with the plurals and lists of their language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Formatter
from typing import Any

from rulewright_runtime.tooling import Phrases

from .grammar import FORMS, agreeing, in_form

_PLURALS = ("one", "few", "many", "other")


def locale_of(language: str) -> str:
    """Babel's name for it. British English puts no comma before `and`."""
    return {"pt-BR": "pt_BR", "ru": "ru"}.get(language, "en_GB")


def filled(value: object, spec: str, language: str) -> str:
    """A blank with its spec: a form, `you=fall|falls`, or plurals as in `file|files`."""
    if "|" not in spec:
        # A phrase that is not translated may ask for a form that only its own language has.
        spec = spec * (spec in FORMS[language] or not any(spec in one for one in FORMS.values()))
        return in_form(value, spec, language) if spec in FORMS[language] else format(value, spec)
    if "=" in spec:
        return agreeing(value, spec)
    from babel import Locale

    # The plurals are in the order of `_PLURALS`, as many as differ.
    forms, is_number = spec.split("|"), str(value).isdecimal()
    plural = (
        Locale.parse(locale_of(language)).plural_form(int(str(value))) if is_number else "other"
    )
    return forms[min(_PLURALS.index(plural), len(forms) - 1)]


class _Agreeing(Formatter):
    def __init__(self, language: str) -> None:
        self._language = language

    def format_field(self, value: Any, format_spec: str) -> Any:
        return filled(value, format_spec, self._language)


class Catalog(Phrases):
    def __init__(self, folder: Path, language: str) -> None:
        super().__init__(folder, language)
        self._language = language

    def _filled(self, text: str, details: Mapping[str, object]) -> str:
        if ":" not in text:
            return text.format_map(details)
        return _Agreeing(self._language).vformat(text, (), details)

    def join(self, words: Iterable[str], conjunction: str = "and") -> str:
        if len(listed := list(words)) < 2:
            return "".join(listed)
        from babel.lists import format_list

        return format_list(
            listed, "or" if conjunction == "or" else "standard", locale_of(self._language)
        )
