"""The names that a form offers in its pick-lists."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulewright_runtime.tooling import GAINS, LOSES

from ...._check.members import BUILT_IN, OF_A_MANEUVER
from ...._check.moments import CHANGES, OTHER_DURATIONS, PERSONAL_DURATIONS, SHARED_DURATIONS
from ...._check.spellings import OTHER_TYPES, TYPE_WORDS
from ...._model.rules import Action, Effect, Rules, Stat
from ...._model.steps import Moment, Named
from ...._model.types import ANY_CONDITION, ANY_MANEUVER, FIXED_MOMENTS, SHEET, Type
from ...._model.walking import walk
from ...._prose.text import words_of

# Each name, with the owner of whatever may follow its dot.
Members = dict[str, str]


def names_in(rules: Rules) -> dict[str, Any]:
    by_kind: dict[str, dict[str, str]] = {}
    for (kind, name), rule in sorted(rules.by_key.items()):
        by_kind.setdefault(kind, {})[name] = words_of(rule.head.name)
    actions, stats = rules.actions.values(), rules.stats.values()
    around = [f"{side} {one.head.id}" for one in actions for side in ("before", "after")]
    changes = [f"{verb} {x}" for x in rules.choices[ANY_CONDITION] for verb in (GAINS, LOSES)]
    named = {one.head.id: _owners(_names_of(one)) for one in actions}
    return {
        "rules": by_kind,
        "labels": rules.labels,
        "choices": {name: dict(members) for name, members in rules.choices.items()},
        "types": sorted(
            {*TYPE_WORDS, *OTHER_TYPES, "condition", *rules.choices} - {"side", ANY_CONDITION}
        ),
        "moments": [
            *FIXED_MOMENTS,
            *CHANGES,
            *changes,
            *(m for one in actions for m in _moments(one)),
            *around,
        ],
        "durations": [*PERSONAL_DURATIONS, *SHARED_DURATIONS, *OTHER_DURATIONS],
        "banned": [ANY_MANEUVER, SHEET, *rules.actions],
        "inputs": {one.head.id: [each.named.name for each in one.inputs] for one in actions},
        "carries": {one.head.id: [each.name for each in one.carries] for one in rules.effects},
        "levels": [one.head.id for one in rules.effects if one.level],
        "stats": {one.head.id: _stat(one) for one in stats},
        "named": named,
        "members": _members(rules, named),
    }


def _stat(stat: Stat) -> dict[str, Any]:
    kind = stat.type
    return {
        "owner": stat.owner,
        "type": kind.name or kind.base,
        "default": _plain(stat.default),
        "by": stat.by,
    }


def _plain(default: object) -> str:
    if isinstance(default, dict):
        return _plain(next(iter(default.values())))
    return str(default).lower() if isinstance(default, int) else ""


def _names_of(action: Action) -> list[Named]:
    return [*(one.named for one in action.inputs), *action.named]


def _moments(action: Action) -> list[str]:
    return [step.id for step in walk(action) if isinstance(step, Moment)]


def _owner(kind: Type) -> str:
    return f"action {kind.name}" if kind.base == "action" else kind.base


def _owners(names: Iterable[Named]) -> Members:
    return {one.name: _owner(one.type) for one in names}


def _members(rules: Rules, named: dict[str, Members]) -> dict[str, Members]:
    found = {
        owner: {name: _owner(kind) for name, kind in members.items()}
        for owner, members in BUILT_IN.items()
    }
    for name, stat in rules.stats.items():
        owner = "options" if stat.head.kind == "option" else stat.owner
        found.setdefault(owner, {})[name] = _owner(stat.type)
    for name, value in rules.values.items():
        found.setdefault(value.owner, {})[name] = _owner(value.named.type)
    for effect in rules.effects:
        if owner := _bearer(effect):
            found[owner][effect.head.id] = "flag"
    of_a_maneuver = {name: _owner(kind) for name, kind in OF_A_MANEUVER.items()}
    found[f"action {ANY_MANEUVER}"] = found["action"] | of_a_maneuver | {"target": "combatant"}
    for name, own in named.items():
        is_maneuver = rules.actions[name].head.kind == "maneuver"
        found[f"action {name}"] = own | found["action"] | (of_a_maneuver if is_maneuver else {})
    return found


def _bearer(effect: Effect) -> str:
    return {"quality": "item", "condition": "combatant", "trait": "combatant"}.get(
        effect.head.kind, ""
    )
