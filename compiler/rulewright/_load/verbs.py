"""What a step's verb is: one of the language's, or a procedure of the game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from .nodes import Mapping, Scalar, entries, listed
from .schema import A_PROCEDURE, schema_of_section
from .tables import parts_of_a_row

# The keys that hold steps; those that hold them by name; and an effect's own parts.
BLOCKS_OF_STEPS = ("steps", "then", "else", "afterwards")
BLOCKS_BY_NAME = ("during", "rungs")
PARTS_OF_AN_EFFECT = ("modify", "triggers", "forbid", "includes", "immune", "save")


@cache
def _schemas() -> dict[str, Any]:
    return dict(schema_of_section("procedures")["properties"]["steps"]["items"]["byVerb"])


def own_verbs() -> list[str]:
    return [verb for verb in _schemas() if verb != A_PROCEDURE]


def verb_of(step: Mapping) -> str | None:
    """None for a step that uses a procedure as its verb."""
    verbs = _schemas()
    return next((str(key) for key in step if key in verbs), None)


def keys_of_any_call() -> list[str]:
    return list(_schemas()[A_PROCEDURE]["properties"])


def procedures_in(step: Any) -> list[Scalar]:
    """The keys that stand where a procedure would. A sound step has at most one."""
    if not isinstance(step, Mapping) or verb_of(step) is not None:
        return []
    shared = keys_of_any_call()
    return [key for key, _ in entries(step) if key not in shared]


def inputs_after(written: Any, callee: Any) -> dict[Any, Any]:
    """What follows a verb: one input, a list of them in their order, or each by its name."""
    if isinstance(written, Mapping):
        return dict(written)
    inputs = entries(callee.get("inputs"))
    is_one_list = len(inputs) == 1 and "list of" in str(inputs[0][1]) and written != ""
    values = [written] if is_one_list else listed(written)
    return {Scalar.at(key, one.span): one for (key, _), one in zip(inputs, values, strict=False)}


def steps_in(holder: Any) -> Iterator[Mapping]:
    """Those of a sound rule, trigger or step, at every depth."""
    blocks = [holder.get(key) for key in BLOCKS_OF_STEPS]
    blocks += [steps for key in BLOCKS_BY_NAME for _, steps in entries(holder.get(key))]
    blocks += [dict(entries(trigger)).get("steps") for trigger in listed(holder.get("triggers"))]
    blocks += [parts_of_a_row(holder, row).get("steps") for _, row in entries(holder.get("rows"))]
    for step in (one for block in blocks for one in listed(block) if isinstance(one, Mapping)):
        yield step
        yield from steps_in(step)
