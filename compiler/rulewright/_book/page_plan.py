"""The measures of a book's pages: those that its pack sets, and others that suit its paper."""

from __future__ import annotations

from .._base.diagnostics import ContentError, diagnose
from .._base.source import Span
from .._model.layout import Layout
from .pages.model import PagePlan

# All in millimetres. The margins are those of A4, and shrink more slowly than the page.
_MARGINS, _A4_WIDTH = {"inside": 20, "outside": 16, "top": 23, "bottom": 21}, 210
_GUTTER, _NARROWEST_FOR_TWO, _LEAST_ROOM = 7, 150, 45
# Half of a leaf of ordinary 80-gram paper.
_THICKNESS_OF_A_PAGE = 0.052


def plan_of(layout: Layout, pack: Span) -> PagePlan:
    paper = layout.paper
    scale = (min(paper.width, paper.height) / _A4_WIDTH) ** 0.6
    margins = {side: round(one * scale, 1) for side, one in _MARGINS.items()} | dict(layout.margins)
    width = paper.width - margins["inside"] - margins["outside"]
    columns = layout.columns or 1 + (width >= _NARROWEST_FOR_TWO)
    room = (width - _GUTTER * (columns - 1)) / columns
    if (least := min(room, paper.height - margins["top"] - margins["bottom"])) < _LEAST_ROOM:
        details = {"found": max(round(least), 0), "least": _LEAST_ROOM}
        raise ContentError([diagnose("paper.room", layout.span or pack, **details)])  # type: ignore[arg-type]
    usual = 11.5 if room > 140 else 10 if room > 100 else 9.8 if room > 75 else 8.8
    return PagePlan(margins, columns, _GUTTER, room, layout.type_size or usual)


def spine_for(pages: int) -> float:
    return round(pages * _THICKNESS_OF_A_PAGE, 1)
