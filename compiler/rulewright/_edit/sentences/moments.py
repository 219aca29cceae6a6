"""When things can happen, and until when they can last."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright_runtime.tooling import GAINS, LOSES

from ..._check.moments import PERSONAL_DURATIONS, SHARED_DURATIONS
from ..._model.types import FIXED_MOMENTS
from .editing import Editing
from .fields import names_of

_UNUSED = 1000
_MOST_ACTIONS = 4


def moments_of(editing: Editing) -> Iterator[tuple[str, float, bool]]:
    """Each with its rank, and whether its action has a target."""
    rules, index = editing.wording.rules, editing.wording.index

    def uses(moment: str) -> int:
        return len(rules.triggers.get(moment, ())) + len(index.reactions.get(moment, ()))

    for moment in FIXED_MOMENTS:
        yield moment, -uses(moment) or (0 if moment.endswith(("turn", "round")) else _UNUSED), False
    for name, action in rules.actions.items():
        stages = editing.checker.frames[name].moments if name in editing.checker.frames else ()
        has_a_target = any(x.named.name == "target" for x in action.inputs)
        for moment in (*(f"{name}.{one}" for one in stages), f"before {name}", f"after {name}"):
            if name != editing.rule.head.id and (uses(moment) or not action.head.is_hidden):
                rank = -uses(moment) or _UNUSED - editing.popularity(action.head.key)
                yield moment, rank, has_a_target and rank < _UNUSED - 1
    for name in names_of(editing, "condition"):
        for moment in (f"{GAINS} {name}", f"{LOSES} {name}"):
            yield moment, -uses(moment) or _UNUSED, False


def durations_of(editing: Editing, giver: str, number: int | None) -> list[str]:
    """`giver` is empty where a condition is given to oneself."""
    personal = [one for one in PERSONAL_DURATIONS if one != "before maneuver"]
    actions = list(names_of(editing, "procedure"))[:_MOST_ACTIONS]
    found = [*personal, f"{number or 2} rounds", *(f"after {one}" for one in actions)]
    theirs = [f"{one} of {giver}" for one in personal[:2] if giver]
    return [*found[:2], *theirs, *SHARED_DURATIONS, *found[2:], *[f"{giver} is out"] * bool(giver)]
