"""The book as one HTML file that needs no other, with a tab for each character."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from io import BytesIO
from typing import NamedTuple

from markupsafe import Markup

from ..._model.layout import Picture
from ..._model.rules import RuleKey
from ..._prose.differences import Difference, title_of
from ..._prose.text import Clause, capitalized, link, strong, unlinked
from .html import environment_for, search_index, sections_of, style_of
from .model import Book, anchor
from .sheets import Sheet
from .templating import static

# Wider than a phone's screen, in its own pixels.
_LONGEST_SIDE = 1200
_LIGHT_ENOUGH = 100_000
_MEDIA = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml", "webp": "image/webp"}


class Character(NamedTuple):
    sheet: Sheet
    maneuvers: list[RuleKey]


def _for_a_phone(picture: Picture) -> Picture:
    if len(picture.data) <= _LIGHT_ENOUGH or picture.format == "svg" or not find_spec("PIL"):
        return picture
    from PIL import Image, ImageOps

    upright = ImageOps.exif_transpose(Image.open(BytesIO(picture.data), formats=("PNG", "JPEG")))
    small = upright.convert("RGBA")
    small.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    small.save(saved := BytesIO(), "WEBP", quality=75)
    lighter = replace(picture, data=saved.getvalue(), format="webp")
    return min(picture, lighter, key=lambda one: len(one.data))


def _embedded(picture: Picture) -> str:
    picture = _for_a_phone(picture)
    return f"data:{_MEDIA[picture.format]};base64,{b64encode(picture.data).decode()}"


def _news(book: Book, difference: Difference) -> Clause:
    title, status = title_of(difference), difference.status
    name = link(difference.head.key, title) if difference.head.key in book.by_key else title
    mark = book.words("diff.removed" if status == "removed" else f"book.{status}")
    changes = (Clause(capitalized(one.text)) for one in difference.changes)
    return Clause(f"{strong(name)} ({mark.lower()})", tuple(changes))


def _by_type(book: Book, keys: list[RuleKey]) -> dict[str, list[tuple[RuleKey, str]]]:
    """Each with its cost."""
    found: dict[str, list[tuple[RuleKey, str]]] = {}
    for key in (one for one in keys if one in book.by_key):
        facts = {one.key: one.text for one in book.by_key[key].facts}
        found.setdefault(capitalized(facts.get("type", "")), []).append(
            (key, unlinked(facts.get("cost", "")))
        )
    return dict(sorted(found.items(), key=lambda pair: not pair[0]))


def page_of(book: Book, differences: Sequence[Difference], people: Sequence[Character]) -> str:
    addresses = {key: f"#{anchor(key)}" for key in book.by_key}
    scripts = [
        search_index(book, addresses, lambda section: f"#{section.name}"),
        *map(static, ("search.js", "tables.js", "page.js")),
    ]
    news = (
        x
        for x in differences
        if x.status == "removed"
        or x.head.key in book.by_key
        or x.head.is_hidden
        # Players are told of a setting, though their book has no entry for it.
        or x.head.kind == "option"
    )
    template = environment_for(book, addresses, _embedded).get_template("page.html.jinja")
    return template.render(
        sections=[one for one in sections_of(book) if one.appendix != "index"],
        news=Clause("", tuple(_news(book, one) for one in news)),
        people=[(sheet, _by_type(book, maneuvers)) for sheet, maneuvers in people],
        style=Markup(style_of(book) + static("page.css")),
        script=Markup("\n".join(scripts)),
    )
