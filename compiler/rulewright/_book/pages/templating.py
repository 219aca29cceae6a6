"""The templates of the book's formats."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .model import Article, Listing, Passage, anchor

TEMPLATES = Path(__file__).parent / "templates"


def environment(escapes: bool, **filters: Callable[..., Any]) -> Environment:
    made = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        autoescape=escapes,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters |= {"anchor": anchor, **filters}
    made.tests["article"] = lambda part: isinstance(part, Article)
    made.tests["passage"] = lambda part: isinstance(part, Passage)
    made.tests["listing"] = lambda part: isinstance(part, Listing)
    return made


def static(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")
