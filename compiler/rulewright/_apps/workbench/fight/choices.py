"""The decision that a fight is waiting for, and the inputs of a maneuver that is being chosen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rulewright_runtime import Encounter, RuleError
from rulewright_runtime.tooling import (
    Action,
    Combatant,
    Input,
    Maneuver,
    Waiting,
    attribute_name,
    candidates,
    find_action,
    first_legal,
    given_inputs,
    plain,
    read_inputs,
    show,
)

from .terrain import walk_of

Data = dict[str, Any]


def decision(encounter: Encounter) -> Data | None:
    prompt, waiting = encounter.prompt, encounter._waiting
    if prompt is None or waiting is None:
        return None
    data: Data = {"kind": prompt.kind, "who": prompt.who, "text": prompt.text}
    if waiting.question is None:
        own = (kind for kind in waiting.kinds if _actor(waiting).has_any(kind.only_with))
        return data | {"maneuvers": [_maneuver(waiting, kind) for kind in own]}
    data |= {"default": prompt.default, "type": waiting.question.kind.base}
    if isinstance(prompt.answers, range):
        return data | {"least": prompt.answers[0], "most": prompt.answers[-1]}
    pairs = zip(prompt.answers, prompt.labels, strict=True)
    return data | {"options": [{"value": value, "label": label} for value, label in pairs]}


def _maneuver(waiting: Waiting, kind: type[Maneuver]) -> Data:
    found = _attempt(waiting, kind, {})
    return {
        "id": kind.id,
        "label": kind.name,
        "type": kind.type or "",
        "reason": found if isinstance(found, str) else None,
        "has_inputs": bool(kind.inputs),
    }


def _actor(waiting: Waiting) -> Combatant:
    assert waiting.who is not None
    return waiting.who


def _attempt(waiting: Waiting, kind: type[Maneuver], given: Mapping[str, Any]) -> Maneuver | str:
    """A refusal comes without the maneuver's name, which the page shows beside it."""
    actor = _actor(waiting)
    try:
        found = actor.fight.ponder(lambda: first_legal(kind, actor, waiting.trigger, given))
    except RuleError as error:
        return str(error)
    name = actor.fight.phrases("refusal.named", name=kind.name, reason="")
    return found.removeprefix(name) if isinstance(found, str) else found


def plan(encounter: Encounter, maneuver: str, chosen: Mapping[str, Any]) -> Data:
    """Every input of a maneuver: as chosen, or else with the likeliest value that is legal."""
    waiting, fight = encounter._expect("turn", "reaction"), encounter._fight
    kind = find_action(fight, maneuver)
    if kind not in waiting.kinds or not issubclass(kind, Maneuver):
        return {"inputs": [], "reason": encounter.why_not(maneuver)}
    given = read_inputs(kind, _actor(waiting), chosen)
    return fight.ponder(lambda: _plan(waiting, kind, given))


def _plan(waiting: Waiting, kind: type[Maneuver], chosen: Mapping[str, Any]) -> Data:
    actor, likeliest = _actor(waiting), _attempt(waiting, kind, chosen)
    usual = dict(chosen) if isinstance(likeliest, str) else given_inputs(likeliest)
    draft, settled, inputs = kind.draft(actor, waiting.trigger), dict[str, Any](), []
    for spec in kind.inputs:
        pool = list(candidates(draft, spec))
        if spec.name not in usual:
            usual[spec.name] = spec.default(draft) if spec.default else next(iter(pool), None)
        value = usual[spec.name]
        data = _input(draft, spec) | {"value": plain(value)}
        data |= walk_of(actor, value, data.get("within")) if spec.is_walked_to else {}
        if spec.kind.is_list:
            members = dict.fromkeys(one for some in (*pool, value) for one in some or ())
            data["options"] = [_option(draft, spec, one) for one in members]
        elif spec.kind.base not in ("whole", "fraction") or spec.among is not None:
            tried = {
                one: _attempt(waiting, kind, {**settled, spec.name: one})
                for one in dict.fromkeys((*pool, value))
            }
            data["options"] = [
                _option(draft, spec, one) | {"reason": found if isinstance(found, str) else None}
                for one, found in tried.items()
            ]
        inputs.append(data)
        settled[spec.name] = value
        setattr(draft, attribute_name(spec.name), value)
        # The bounds of later inputs may read this one.
        if value is None and not spec.kind.optional:
            break
    return {"inputs": inputs, "reason": likeliest if isinstance(likeliest, str) else None}


def _input(draft: Action, spec: Input) -> Data:
    bounds = {"least": spec.least, "most": spec.most, "within": spec.within}
    return {
        "name": spec.name,
        "label": spec.label,
        "type": spec.kind.base,
        "is_list": spec.kind.is_list,
        "optional": spec.kind.optional,
    } | {key: bound(draft) for key, bound in bounds.items() if bound is not None}


def _option(draft: Action, spec: Input, value: Any) -> Data:
    label, owner = show(draft.fight, value, spec.kind.choice), getattr(value, "owner", None)
    if owner not in (None, draft.actor):
        label = draft.fight.phrases("word.owned", owner=owner.name, item=label)
    return {"value": plain(value), "label": label}
