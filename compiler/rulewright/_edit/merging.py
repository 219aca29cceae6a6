"""Two people's edits to one text, as one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple, TypeVar

from .._base.diagnostics import ContentError
from .._load.assets import is_a_chapter
from .data import ABSENT, is_same, read_data
from .splicing import spliced

T = TypeVar("T")
Side = Literal["mine", "theirs"]


class _Clash(Exception):
    pass


class _Hunk(NamedTuple):
    start: int
    end: int
    side: int
    # How much longer it makes its side.
    growth: int


def _merged_runs(
    base: Sequence[T],
    sides: tuple[Sequence[T], Sequence[T]],
    settle: Callable[[list[T], list[T], list[T]], list[T]],
) -> list[T]:
    """`settle` is given the base's, my and their form of each stretch that we both changed."""
    hunks: list[_Hunk] = []
    for side, own in enumerate(sides):
        matcher = SequenceMatcher(None, list(map(repr, base)), list(map(repr, own)), autojunk=False)
        changes = (one[1:] for one in matcher.get_opcodes() if one[0] != "equal")
        hunks += [_Hunk(a, b, side, (d - c) - (b - a)) for a, b, c, d in changes]
    hunks.sort(reverse=True)
    result: list[T] = []
    done, shifts = 0, [0, 0]
    while hunks:
        group = [hunks.pop()]
        start, end = group[0].start, group[0].end
        while hunks and (hunks[-1].start < end or hunks[-1][:2] == (start, end)):
            group.append(hunks.pop())
            end = max(end, group[-1].end)
        forms = []
        for side, own in enumerate(sides):
            first = start + shifts[side]
            shifts[side] += sum(one.growth for one in group if one.side == side)
            forms.append(list(own[first : end + shifts[side]]))
        is_agreed = len(group) == 1 or is_same(*forms)
        stretch = forms[group[0].side] if is_agreed else settle(list(base[start:end]), *forms)
        result += [*base[done:start], *stretch]
        done = end
    return [*result, *base[done:]]


def _merged_data(base: Any, mine: Any, theirs: Any, winner: Side | None) -> Any:
    if is_same(base, theirs) or is_same(mine, theirs):
        return mine
    if is_same(base, mine):
        return theirs
    if isinstance(mine, dict) and isinstance(theirs, dict):
        old = base if isinstance(base, dict) else {}
        keys = _merged_runs(list(old), (list(mine), list(theirs)), lambda _, a, b: [*b, *a])
        merged = {
            key: _merged_data(
                old.get(key, ABSENT), mine.get(key, ABSENT), theirs.get(key, ABSENT), winner
            )
            for key in dict.fromkeys([*keys, *mine, *theirs])
        }
        return {key: value for key, value in merged.items() if value is not ABSENT}
    if isinstance(mine, list) and isinstance(theirs, list):

        def settle(old: list[Any], ours: list[Any], others: list[Any]) -> list[Any]:
            if not old:
                twins = {_subject(one): one for one in ours}
                both = [
                    _merged_data(ABSENT, twins.get(_subject(one), one), one, winner)
                    for one in others
                ]
                return both + [one for one in ours if _subject(one) not in map(_subject, others)]
            if len(old) == len(ours) == len(others):
                return [
                    _merged_data(*three, winner) for three in zip(old, ours, others, strict=True)
                ]
            return _won(ours, others, winner)

        return _merged_runs(base if isinstance(base, list) else [], (mine, theirs), settle)
    return _won(mine, theirs, winner)


def _subject(entry: Any) -> str:
    """Two new entries with one subject, such as changes to one path, are forms of one entry."""
    if not isinstance(entry, dict):
        return repr(entry)
    keys = ("change",) if "to" in entry else ("id", "remove")
    return repr(next(((key, entry[key]) for key in keys if key in entry), entry))


def _won(mine: T, theirs: T, winner: Side | None) -> T:
    if winner is None:
        raise _Clash
    return mine if winner == "mine" else theirs


def merged(base: str, mine: str, theirs: str, winner: Side | None = None) -> str | None:
    """None if either is no YAML; or if we both changed one value, and there is no `winner`."""
    texts = mine.split("\n"), theirs.split("\n")
    # Where we both changed a line, theirs is kept for its comments, and is then given my values.
    lines = _merged_runs(base.split("\n"), texts, lambda _, __, others: others)
    try:
        old = read_data(base) if base else {}
        data = _merged_data(old, read_data(mine), read_data(theirs), winner)
    except (ContentError, _Clash):
        return None
    for text in ("\n".join(lines), theirs):
        try:
            return spliced(text, data)
        except ContentError:
            continue
    return None


def merged_file(
    name: str, base: str, mine: str, theirs: str, winner: Side | None = None
) -> str | None:
    """As `merged`; but what a value is to YAML, a run of lines is to a chapter."""
    if not is_a_chapter(name):
        return merged(base, mine, theirs, winner)

    def settle(old: list[str], ours: list[str], others: list[str]) -> list[str]:
        return _won(ours, others, winner) if old else [*others, *ours]

    texts = mine.split("\n"), theirs.split("\n")
    try:
        return "\n".join(_merged_runs(base.split("\n"), texts, settle))
    except _Clash:
        return None
