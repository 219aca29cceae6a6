"""A picture's format and size, from its first bytes alone."""

from __future__ import annotations

from collections.abc import Iterable
from io import BytesIO

from .._base.diagnostics import Report
from .._load.assets import LARGEST_PACK
from .._model.layout import Picture

# A small file can stand for a great many pixels, and printing unpacks them all.
MOST_PIXELS = 30_000_000
MOST_PIXELS_IN_A_BOOK = 200_000_000

_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpg"}


def format_of(data: bytes) -> str | None:
    return next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)


def check_sizes(pictures: Iterable[Picture], report: Report) -> None:
    """A picture counts each time that it is used, since each use is a file of the build."""
    pixels = size = 0
    for picture in pictures:
        own = _pixels(picture)
        pixels, size = pixels + own, size + len(picture.data)
        if own > MOST_PIXELS:
            return report.error("limit-pixels.one", picture.span, limit=MOST_PIXELS)
        if pixels > MOST_PIXELS_IN_A_BOOK:
            return report.error("limit-pixels.all", picture.span, limit=MOST_PIXELS_IN_A_BOOK)
        if size > LARGEST_PACK:
            return report.error("limit-pack-size", picture.span, limit=LARGEST_PACK)
    return None


def _pixels(picture: Picture) -> int:
    import imagesize

    width, height = imagesize.get(BytesIO(picture.data), exif_rotation=False)
    return int(width * height)
