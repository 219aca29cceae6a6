"""Some squares of a battle map, as a picture with no words in it."""

from __future__ import annotations

Squares = frozenset[tuple[int, int]]
# In points: a square's side, and the widest that a picture gets.
_SIDE, _WIDEST = 9, 150


def drawn(squares: Squares, colour: str, around: int = 0) -> str:
    """A dot marks where they are counted from. The map goes at least `around` squares from it."""
    xs, ys = ([0, around, -around, *(one[axis] for one in squares)] for axis in (0, 1))
    left, top = min(xs) - 1, min(ys) - 1
    width, height = max(xs) + 2 - left, max(ys) + 2 - top
    side = min(_SIDE, _WIDEST / width)
    filled = "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(squares))
    lines = "".join(f"M{left + x} {top}v{height}" for x in range(width + 1))
    lines += "".join(f"M{left} {top + y}h{width}" for y in range(height + 1))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * side:.1f}pt" '
        f'height="{height * side:.1f}pt" '
        f'viewBox="{left - 0.1} {top - 0.1} {width + 0.2} {height + 0.2}">'
        f'<path d="{filled}" fill="{colour}" fill-opacity="0.35"/>'
        f'<path d="{lines}" fill="none" stroke="#999" stroke-width="0.035"/>'
        '<circle cx="0.5" cy="0.5" r="0.3"/></svg>\n'
    )
