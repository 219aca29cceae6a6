"""What other rules count on of a rule, which no offer may take away."""

from __future__ import annotations

from ..._model.index import Index
from ..._model.rules import Action, Effect, Rule, Stat, Value
from ..._model.steps import Moment
from ..._model.walking import find


def keeps_its_promises(old: Rule, new: Rule, index: Index, unused: set[str]) -> bool:
    """`unused` are the spare inputs, which will not be written."""
    if isinstance(old, Value) and isinstance(new, Value):
        return (old.owner, old.named.type) == (new.owner, new.named.type)
    if isinstance(old, Stat) and isinstance(new, Stat):
        return all(getattr(old, x) == getattr(new, x) for x in ("owner", "type", "by", "group"))
    if isinstance(old, Effect) and isinstance(new, Effect):
        return (bool(old.level), old.level_is_dice) == (bool(new.level), new.level_is_dice)
    if isinstance(old, Action) and isinstance(new, Action):
        needed, needs = ({x.named.name for x in one.inputs if not x.default} for one in (old, new))
        is_as_callable = needs - unused <= needed and old.trigger_type == new.trigger_type
        return is_as_callable and _seen_of(old, index) <= _seen_of(new, index)
    return True


def _seen_of(action: Action, index: Index) -> set[object]:
    named = (*(one.named for one in action.inputs), *action.named)
    seen = (
        (one.name, one.type)
        for one in named
        if one.name in index.read_by_others
        or index.modifiers.get(one.hook)
        or index.passed.get(one.hook)
    )
    return {*seen, *(one.id for one in find(Moment, action))}
