"""That a book's pictures are whole."""

from __future__ import annotations

from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO

from .._base.diagnostics import ContentError, diagnose
from .._model.rules import Rules


def refuse_damaged(rules: Rules) -> None:
    """Not in `check`: a fight's log keeps only the first bytes of a picture."""
    # Pillow has no build for a browser. There it is Typst that finds the damage.
    if not rules.pictures or find_spec("PIL") is None:
        return
    if damaged := [one for one in rules.pictures if not _is_whole(one.data)]:
        raise ContentError([diagnose("picture.damaged", one.span) for one in damaged])


@lru_cache(maxsize=32)
def _is_whole(data: bytes) -> bool:
    from PIL import Image

    try:
        Image.open(BytesIO(data), formats=("PNG", "JPEG")).load()
    except (OSError, SyntaxError, ValueError):
        return False
    return True
