"""A scenario's last `do` with another maneuver, input, reaction or answer."""

from __future__ import annotations

from typing import Any

from ..._base.diagnostics import ContentError, diagnose
from ..._load.nodes import Mapping, Scalar, as_nodes, entries, listed
from ..._model.rules import Rules


def is_of_a_step(path: str) -> bool:
    first, *rest = path.split(".")
    return first in (("with", "answers") if len(rest) == 1 else () if rest else ("do", "reaction"))


def with_its_last_do_varied(
    steps: list[Mapping], path: Scalar, value: Scalar, rules: Rules
) -> list[Mapping]:
    doing = [number for number, step in enumerate(steps) if "do" in step]
    if not doing:
        raise ContentError([diagnose("odds.no-step", path.span, name=path)])
    step, (first, *rest) = dict(entries(steps[doing[-1]])), path.split_at(".")
    if first == "do":
        step |= {"do": value, "with": _inputs_for(value, step.get("with"), rules)}
    elif first == "reaction":
        step["reactions"] = _reactions(step, value)
    else:
        step[first] = dict(entries(step.get(first))) | {rest[0]: value}
    return [*steps[: doing[-1]], as_nodes(step, path.span), *steps[doing[-1] + 1 :]]


def _inputs_for(action: Scalar, written: Any, rules: Rules) -> dict[str, Any]:
    """Those that the new maneuver has no use for are dropped."""
    found = rules.actions.get(action)
    names = {one.named.name for one in found.inputs} if found else None
    return {name: one for name, one in entries(written) if names is None or name in names}


def _reactions(step: dict[str, Any], value: Scalar) -> Any:
    """By whoever reacts in the step as it is written, or else by its target."""
    if value in ("none", "tactics"):
        return value if value == "tactics" else []
    written = [one for one in listed(step.get("reactions")) if isinstance(one, Mapping)]
    who = written[0].get("by") if written else dict(entries(step.get("with"))).get("target")
    if who is None:
        raise ContentError([diagnose("odds.no-reactor", value.span)])
    return [one for one in written[:1] if one.get("do") == value] or [{"by": who, "do": value}]
