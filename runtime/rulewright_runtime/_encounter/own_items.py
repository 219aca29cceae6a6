"""A sheet's mentions of its own items, as a stat block words them: `Bite, 2 Claw`."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from .._core.errors import Problem, SheetError
from .._core.form import Form
from .._core.limits import MOST_OF_ONE_ITEM
from .._core.spelling import words_in

_COUNTED = re.compile(r"([0-9]{1,9}) *[x×х]? +(.+)|(.+?) *(?:×| [xх]) *([0-9]{1,9})")


def own_items(form: Form, written: Any, items: Collection[str]) -> Any:
    """One name, none, or a list of names with each as many times as it is counted."""
    if not isinstance(written, tuple):
        return written and _found(form, written, written, items)
    found: list[str] = []
    for entry in written:
        counted = None if _meant(form, entry, items) else _COUNTED.fullmatch(entry)
        name, times = (
            (counted[2] or counted[3], counted[1] or counted[4]) if counted else (entry, 1)
        )
        if int(times) > MOST_OF_ONE_ITEM:
            raise SheetError(Problem("limit-list.counted", entry, {"limit": MOST_OF_ONE_ITEM}))
        found += [_found(form, entry, name, items)] * int(times)
    return tuple(found)


def _meant(form: Form, name: str, items: Collection[str]) -> str | None:
    """A remark in brackets may be part of the name, or not."""
    # Saved sheets say whose it is.
    spellings = (
        name,
        name.rpartition(".")[2],
        *("_".join(words_in(one)) for one in (name, name.partition("(")[0])),
    )
    return next((x for one in spellings if (x := form.identify(one, items)) in items), None)


def _found(form: Form, where: object, name: str, items: Collection[str]) -> str:
    if (found := _meant(form, name, items)) is None:
        raise SheetError(Problem("unknown-name.own-item", where, {"what": name}, items))
    return str(found)
