"""Small charts as SVG, with no script and nothing to fetch."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from itertools import groupby
from math import floor, log10

from rulewright_runtime.tooling import printable

# Told apart with any common kind of colour blindness; dashes tell the rest apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333")
_WIDTH, _LINE, _LETTER = 760, 22, 7


def _text(x: float, y: float, words: str, more: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {more}>{escape(printable(words))}</text>'


def _svg(title: str, height: float, parts: Sequence[str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height:.0f}" '
            'role="img" font-family="sans-serif" font-size="13" fill="#222">',
            f"<title>{escape(printable(title))}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            _text(8, 20, title, 'font-weight="bold" font-size="15"'),
            *parts,
            "</svg>\n",
        ]
    )


def _clipped(words: str) -> str:
    return words if len(words) <= 32 else words[:31] + "…"


def bar_chart(title: str, bars: Sequence[tuple[str, float, str]]) -> str:
    """Each bar has a name, a length that may be negative, and its figure in words."""
    names = 16 + _LETTER * max((len(_clipped(name)) for name, _, _ in bars), default=0)
    room = _WIDTH - names - 24 - _LETTER * max((len(said) for _, _, said in bars), default=0)
    lengths = [0, *(length for _, length, _ in bars)]
    scale = room / ((max(lengths) - min(lengths)) or 1)
    zero, parts = names - min(lengths) * scale, []
    for row, (name, length, said) in enumerate(bars):
        y, start = 36 + row * _LINE, zero + min(length, 0) * scale
        size = f'width="{abs(length) * scale:.1f}" height="{_LINE - 5}"'
        parts += [
            _text(names - 8, y + 13, _clipped(name), 'text-anchor="end"'),
            f'<rect x="{start:.1f}" y="{y}" {size} fill="{_COLOURS[length < 0]}"/>',
            _text(zero + max(length, 0) * scale + 6, y + 13, said),
        ]
    return _svg(title, 44 + len(bars) * _LINE, parts)


def line_chart(
    title: str,
    across: str,
    places: Sequence[str],
    lines: Sequence[tuple[str, Sequence[float | None]]],
) -> str:
    """Each line has a value at each place, or a gap. The key is in the order of the lines."""
    left, top, height = 52, 40, max(260, len(lines) * 20)
    width = _WIDTH - left - 70 - _LETTER * max((len(_clipped(n)) for n, _ in lines), default=0)
    values = [0, *(value for _, series in lines for value in series if value is not None)]
    spread = (max(values) - min(values)) or 1
    unit = 10.0 ** floor(log10(spread / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if spread / (unit * times) <= 6)
    ticks = range(floor(min(values) / step), -floor(-(min(values) + spread) / step) + 1)

    def x(place: int) -> float:
        return left + 12 + (width - 24) * place / max(len(places) - 1, 1)

    def y(value: float) -> float:
        return top + height * (ticks[-1] - value / step) / (len(ticks) - 1)

    parts = [_text(left + width / 2, top + height + 40, across, 'text-anchor="middle"')]
    for level in (tick * step for tick in ticks):
        parts += [
            f'<path d="M{left} {y(level):.1f}h{width}" stroke="#ddd"/>',
            _text(left - 6, y(level) + 4, f"{level:.6g}", 'text-anchor="end"'),
        ]
    for number in range(0, len(places), len(places) // 16 + 1):
        parts.append(_text(x(number), top + height + 18, places[number], 'text-anchor="middle"'))
    for number, (name, series) in enumerate(lines):
        colour, dashes = _COLOURS[number % 7], ("none", "7 4", "2 3")[number // 7 % 3]
        pen = f'fill="none" stroke="{colour}" stroke-width="2.2" stroke-dasharray="{dashes}"'
        for is_gap, run in groupby(enumerate(series), lambda point: point[1] is None):
            points = [f"{x(n):.1f},{y(value or 0):.1f}" for n, value in run]
            if not is_gap and points[1:]:
                parts.append(f'<polyline points="{" ".join(points)}" {pen}/>')
            elif not is_gap:
                parts.append(f'<circle r="2" transform="translate({points[0]})" {pen}/>')
        parts += [
            f'<path d="M{left + width + 16} {top + 4 + number * 20}h26" {pen}/>',
            _text(left + width + 48, top + 8 + number * 20, _clipped(name)),
        ]
    return _svg(title, top + height + 52, parts)
