"""Tactics: habits, in the order in which they are tried."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ..._model import types as t
from ..._model.rules import Habit, Tactics
from ..._prose.text import flattened
from ..data import Path, as_list
from .blanks import blank, formula_part
from .editing import Editing
from .fields import names_of
from .parts import Block, Line, Offer, Part


def habits_block(editing: Editing, tactics: Tactics) -> Block:
    count = len(as_list(editing.at(("habits",))))

    def line(number: int, habit: Habit | str) -> Line:
        path = ("habits", number)
        return Line(
            path,
            lambda: flattened(editing.wording.habit(habit)),
            partial(_parts, editing, path, habit),
            order=(number, count),
        )

    adder = Part(
        "add", editing.words("add.habit"), offers=partial(_habits, editing, ("habits", count))
    )
    lines = [line(*pair) for pair in enumerate(tactics.habits)]
    return Block(("habits",), lines, editing.words("block.steps"), "steps", [adder])


def _habits(editing: Editing, path: Path, _: int | None) -> Iterator[Offer]:
    for name in names_of(editing, "maneuver"):
        yield Offer(partial(editing.having, path, {"do": name}), at=path)


def _parts(editing: Editing, path: Path, habit: Habit | str) -> Iterator[Part]:
    if isinstance(habit, str):
        return
    say, labels = editing.wording.say, {"if": editing.words("part.only_if")}
    for at in (one for one in editing.trial.readings if one[:2] == path):
        yield formula_part(editing, say, at, labels.get(str(at[-1])) or editing.key_label(at[-1]))
    yield Part(
        "do",
        editing.words("part.sentence"),
        text=say.action(habit.maneuver),
        offers=partial(_habits, editing, path),
    )
    for key, wanted in (("if", t.FLAG), ("best", t.WHOLE)):
        if key not in editing.at(path):
            yield blank(
                editing,
                say,
                (*path, key),
                labels.get(key) or editing.key_label(key),
                wanted,
                "true",
            )
