"""The decision that a fight is waiting for, and the inputs of a maneuver that is being chosen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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

from ...._base.data import catalog
from .match import Match
from .reactions import Chance
from .terrain import walk_of

Data = dict[str, Any]
_MOST_FACES_SHOWN = 20


def decision(match: Match) -> Data | None:
    encounter = match.encounter
    prompt, waiting = encounter.prompt, encounter._waiting
    if prompt is None or waiting is None:
        return None
    data: Data = {"kind": prompt.kind, "who": prompt.who, "text": prompt.text, "at": waiting.at}
    if (dice := waiting.dice) is not None:
        faces = sorted({*dice.faces}) if dice.sides <= _MOST_FACES_SHOWN else []
        typed = (match.typed_before or {}).get("typed", "")
        return data | {"count": dice.number, "faces": faces, "needs": prompt.name, "typed": typed}
    if waiting.question is None:
        own = (kind for kind in waiting.kinds if _actor(waiting).has_any(kind.only_with))
        data["has_gone_back"] = encounter.gone_back_to is not None
        if waiting.trigger is not None and not data["has_gone_back"]:
            data["text"] = _reaction_text(encounter.pressing, prompt.text)
        return data | {"maneuvers": [_maneuver(waiting, kind) for kind in own]}
    data |= {"default": prompt.default, "type": waiting.question.kind.base}
    if isinstance(prompt.answers, range):
        return data | {"least": prompt.answers[0], "most": prompt.answers[-1]}
    pairs = zip(prompt.answers, prompt.labels, strict=True)
    return data | {"options": [{"value": value, "label": label} for value, label in pairs]}


def _reaction_text(pressing: Sequence[Chance], otherwise: str) -> str:
    """One question may be for several combatants, and is about the maneuver as a whole."""
    if not pressing or not (occasion := pressing[-1].occasion).name:
        return otherwise
    names = {one.who for one in pressing}
    key = "reactions.anyone" if len(names) > 1 else "reactions.someone"
    about = {"who": min(names), "actor": occasion.actor.name, "name": occasion.name}
    return catalog("workbench_fight")(key, **about)


def chances(match: Match) -> list[Data]:
    """Each reaction that can be taken now or by going back, in the order of their moments."""
    return [
        {
            "at": chance.at,
            "who": chance.who,
            "moment": chance.moment,
            "id": kind.id,
            "label": kind.name,
            "has_inputs": bool(kind.inputs),
            "matters": kind.id in chance.pressing,
            "is_a_habit": kind.id == chance.habit,
        }
        for chance in match.encounter.chances
        for kind in chance.legal
    ]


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
    lacking = None
    for spec in kind.inputs:
        pool = list(candidates(draft, spec))
        if spec.name not in usual:
            usual[spec.name] = spec.default(draft) if spec.default else next(iter(pool), None)
        value = usual[spec.name]
        if spec.name not in chosen and (safer := _sparing(draft, spec, value, pool)) != value:
            if safer or spec.kind.optional:
                return _plan(waiting, kind, {**chosen, spec.name: safer})
            value, lacking = safer, spec.label
        data = _input(draft, spec) | {"value": plain(value)}
        data |= walk_of(actor, value, data.get("within")) if spec.is_walked_to else {}
        if spec.kind.is_list:
            members = dict.fromkeys(one for some in (*pool, value) for one in some or ())
            data["options"] = [_option(draft, spec, one) for one in members]
        elif spec.kind.base not in ("whole", "fraction") or spec.among is not None:
            tried = {
                one: _attempt(waiting, kind, {**settled, spec.name: one})
                for one in dict.fromkeys(pool if lacking else (*pool, value))
            }
            data["options"] = [
                _option(draft, spec, one) | {"reason": found if isinstance(found, str) else None}
                for one, found in tried.items()
            ]
        inputs.append(data)
        settled[spec.name] = value
        setattr(draft, attribute_name(spec.name), value)
        # The bounds of later inputs may read this one.
        if lacking or (value is None and not spec.kind.optional):
            break
    reason = likeliest if isinstance(likeliest, str) else None
    return {"inputs": inputs, "reason": reason, "lacking": lacking}


def _sparing(draft: Action, spec: Input, value: Any, pool: Sequence[Any]) -> Any:
    """What can be aimed at an enemy goes to an ally or to the fallen only if they are picked."""
    if spec.kind.base != "combatant" or spec.default is not None or not value:
        return value
    enemies = draft.actor.enemies
    if not any(one in enemies for some in pool for one in _as_many(some)):
        return value
    left = tuple(one for one in _as_many(value) if one in enemies)
    return left if spec.kind.is_list else next(iter(left), None)


def _as_many(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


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
