"""The language that the command line speaks, and its sentences in that language."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Iterable

from ..._base.data import LANGUAGES, catalog


def language_named(name: str) -> str | None:
    """`pt`, `pt_BR.UTF-8` and `PT-br` are all pt-BR."""
    start = name.lower().replace("_", "-").replace(".", "-").partition("-")[0]
    return next((code for code in LANGUAGES if code.partition("-")[0] == start), None)


def language_of_locale() -> str | None:
    names = (os.environ.get(key) for key in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    # As in gettext, a list of preferred languages counts only where there is a real locale.
    is_real = name.partition(".")[0] not in ("", "C", "POSIX")
    preferred = os.environ.get("LANGUAGE", "").split(":") if is_real else []
    return next(filter(None, map(language_named, (*preferred, name))), None)


def language_in(arguments: list[str]) -> str | None:
    """Help and usage errors are worded before click has read `--lang`."""
    parts = [part for argument in arguments for part in argument.split("=", 1)]
    return language_named(parts[parts.index("--lang") + 1]) if "--lang" in parts[:-1] else None


class _Words:
    """Looks up the reader's language at each use."""

    def __call__(self, key: str, /, **details: object) -> str:
        return catalog("cli")(key, **details)

    def parts(self, key: str) -> list[str]:
        return catalog("cli").parts(key)

    def join(self, listed: Iterable[str], conjunction: str = "and") -> str:
        return catalog("cli").join(listed, conjunction)


words = _Words()
