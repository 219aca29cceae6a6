"""Keeps a table's ranges in one run. No edit to one of them could be made if the others stood."""

from __future__ import annotations

from ..._check.ranges import bounds_of


def _spelt(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        return f"{least}+" if most is None else f"<= {most}"
    return str(least) if least == most else f"{least}{'-' if least >= 0 else '..'}{most}"


def making_way(ranges: dict[str, str], new: str, old: str = "") -> dict[str, str]:
    """The other rows' `ranges`, by their keys, once one row goes from `old` to `new`.

    A row that is added has no `old`, and one that is removed no `new`.
    """
    was, now = bounds_of(old), bounds_of(new)
    found, is_filled = dict(ranges), False
    others = ((key, bounds) for key, one in ranges.items() if (bounds := bounds_of(one)))
    for key, (least, most) in others:
        is_below = was is not None and most is not None and most + 1 == was[0]
        is_above = was is not None and least is not None and least - 1 == was[1]
        if now is None:
            if new or was is None or is_filled or not (is_below or is_above):
                continue
            fitted, is_filled = ((least, was[1]) if is_below else (was[0], most)), True
        elif now[0] is not None and (is_below or _starts_before(least, most, now[0])):
            fitted = least, now[0] - 1
        elif now[1] is not None and (is_above or _ends_after(least, most, now[1])):
            fitted = now[1] + 1, most
        else:
            continue
        is_a_range = fitted[0] is None or fitted[1] is None or fitted[0] <= fitted[1]
        if is_a_range and fitted not in ((least, most), (None, None)):
            found[key] = _spelt(*fitted)
    return found


def _starts_before(least: int | None, most: int | None, number: int) -> bool:
    return (least is None or least < number) and (most is None or most >= number)


def _ends_after(least: int | None, most: int | None, number: int) -> bool:
    return (most is None or most > number) and (least is None or least <= number)


def by_their_start(ranges: dict[str, str]) -> list[str]:
    def start(key: str) -> tuple[bool, int]:
        least = (bounds_of(ranges[key]) or (None,))[0]
        return least is not None, least or 0

    return sorted(ranges, key=start)
