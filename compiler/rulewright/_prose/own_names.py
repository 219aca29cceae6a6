"""What a rule's steps call its own rolls, calls and numbers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.walking import names_read, walk
from .formulas import ORDINALS
from .names import key_of
from .planning import worked_out
from .speaker import Speaker


def with_own_names(say: Speaker, steps: tuple[s.Step, ...], inputs: Iterable[s.Named]) -> Speaker:
    nodes = walk(steps)
    named = (*inputs, *(one.named for one in nodes if isinstance(one, s.Let | s.Ask)))
    hooked = (one.label for one in nodes if isinstance(one, e.Name) and one.storage == "hooked")
    say = replace(
        say, taken=frozenset([*(one.label for one in named), *hooked]), lets=worked_out(steps)
    )
    return _with_calls(_with_rolls(say, nodes), nodes)


def _with_rolls(say: Speaker, nodes: list[object]) -> Speaker:
    rolls = [one for one in nodes if isinstance(one, s.Roll)]
    is_worded = any(getattr(one, "wording", None) for one in nodes)
    for roll in () if is_worded and rolls[1:] else rolls:
        name = say.roll_among(rolls, roll.named.name)
        if _is_always_the_latest(say, roll, nodes):
            name = say.head("roll", "")
        say = say.calling(
            ("own", roll.named.name), None if name == roll.named.label else say.the(name)
        )
    return say


def _is_always_the_latest(say: Speaker, roll: s.Roll, nodes: list[object]) -> bool:
    """No other is rolled before the last that is said of it."""
    name, latest = roll.named.name, ""
    for node in nodes:
        if isinstance(node, s.Roll):
            if name in names_read(node, "own"):
                return False
            latest = node.named.name
        elif isinstance(node, e.Name) and key_of(node) == ("own", name) and latest != name:
            return False
    return name not in say.index.read_by_others


def _with_calls(say: Speaker, nodes: list[object]) -> Speaker:
    calls = [one for one in nodes if isinstance(one, s.Do)]
    results = [one.result.name for one in calls if one.result]
    # What it answers may have numbers of the same names.
    if len(results) == 1 and not any(
        key_of(one) == "trigger" for one in _numbers_hosts(nodes, results[0])
    ):
        say = replace(say, understood=frozenset(results))
    for call in calls:
        twins = [one for one in calls if one.action == call.action]
        if call.result and isinstance(call.action, str) and twins[1:]:
            say = say.calling(("own", call.result.name), _among_its_twins(say, call, twins))
    return say


def _numbers_hosts(nodes: list[object], call: str) -> list[Expr]:
    """Whose are the numbers that are called as one of this call's is."""
    members = [one for one in nodes if isinstance(one, e.Member) and one.access == "named"]
    labels = {one.label for one in members if key_of(one.owner) == ("own", call)}
    return [one.owner for one in members if one.label in labels]


def _among_its_twins(say: Speaker, call: s.Do, twins: list[s.Do]) -> str | None:
    """One of several calls of an action goes by who makes it, or else by its number."""
    assert isinstance(call.action, str)
    name, at = say.action(call.action), [one is call for one in twins].index(True)
    if len({key_of(one.by) for one in twins}) == len(twins):
        return say.owned(call.by, name).within(str)
    return say.the(say.grammar.determined(ORDINALS[at], name)) if ORDINALS[at:] else None
