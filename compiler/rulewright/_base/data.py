"""Where the files that ship with the compiler are."""

from functools import cache
from pathlib import Path

from rulewright_runtime.tooling import Phrases, reader_language

from .catalogs import Catalog

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the data inside the package; an editable install finds it in the checkout.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

BUNDLED_PACKS = _ROOT / "content"
# The last version of each earlier edition of those packs, as `ID-VERSION.zip`.
EARLIER_EDITIONS = _ROOT / "editions"
STARTERS = _ROOT / "starters"
LOCALE = Path(__file__).parent / "locale"
SCHEMAS = _ROOT / "schemas"
LANGUAGES = ("en", "pt-BR", "ru")
FORMAT = 1


def catalog(name: str, language: str | None = None) -> Phrases:
    """The sentences of `diagnostics`, `book` or `cli`; in the reader's language by default."""
    return _catalog(name, language or reader_language.get())


@cache
def _catalog(name: str, language: str) -> Phrases:
    return Catalog(LOCALE / name, language)
