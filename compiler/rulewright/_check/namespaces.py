"""The first pass: every id, choice and member is noted before any formula is read."""

from __future__ import annotations

from typing import Any

from rulewright_runtime.tooling import COMBATANT_KEYS, ITEM_KEYS, TRAITS

from .._base.diagnostics import kind_in_words
from .._load.declarations import Declaration
from .._load.nodes import Scalar, entries, is_true, listed
from .._load.tables import has_named_rows
from .._model import types as t
from .._model.steps import Named
from .._model.types import CHANGE, CLOCK, RULING, SHEET, TURN
from .context import Checker, Frame
from .labels import check_id, in_language, label_for, label_in, label_of_rule
from .members import BUILT_IN
from .spellings import TYPE_WORDS

_OWNER_OF_SECTION = {
    "stats": None,
    "resources": None,
    "values": None,
    "options": "options",
    "conditions": "combatant",
    "traits": "combatant",
    "qualities": "item",
}
_SHEET_KEYS = {"combatant": COMBATANT_KEYS, "item": ITEM_KEYS}


def declare_names(checker: Checker) -> None:
    for section in checker.sections.values():
        for rule in section.values():
            check_id(checker, rule.id)
    _declare_choices(checker)
    _declare_members(checker)
    _check_unique(checker, ("procedures", "maneuvers"))
    _check_unique(checker, ("stats", "resources", "options"))
    for name in (t.ANY_MANEUVER, SHEET):
        if taken := checker.action_declaration(name):
            checker.error("bad-id.reserved", taken.id.span, name=name)
    checker.frames |= {name: Frame(name) for name in (TURN, CLOCK, SHEET)}
    what = Named("resource", checker.words("built_in.resource_set"), t.choice("resource").or_none)
    checker.frames[RULING] = Frame(RULING, {what.name: what}, input_count=1)
    which = Named("condition", checker.words("head.condition"), t.choice(t.ANY_CONDITION))
    checker.frames[CHANGE] = Frame(CHANGE, {which.name: which}, input_count=1)
    whose = Named("watcher", checker.words("head.foe"), t.COMBATANT)
    checker.frames[t.PASSING] = Frame(t.PASSING, {whose.name: whose}, input_count=1)
    checker.frames[t.ANY_MANEUVER] = Frame(t.ANY_MANEUVER, is_maneuver=True, calls={"*"})


def _check_unique(checker: Checker, sections: tuple[str, ...]) -> None:
    seen: dict[str, Declaration] = {}
    for section in sections:
        for name, rule in checker.sections[section].items():
            if (twin := seen.setdefault(name, rule)) is not rule:
                _clash(checker, rule, twin)


def _clash(checker: Checker, rule: Declaration, twin: Declaration) -> None:
    kind = kind_in_words(twin.kind)
    checker.error("duplicate.kinds", rule.id.span, name=rule.id, kind=kind, also=[twin.id.span])


def _labels(checker: Checker, section: str) -> dict[str, str]:
    rules = checker.sections[section].values()
    return {str(rule.id): label_of_rule(checker, rule) for rule in rules}


def _declare_choices(checker: Checker) -> None:
    checker.choices |= {
        "side": {},
        "intention": _labels(checker, "intentions"),
        "resource": _labels(checker, "resources"),
        t.ANY_CONDITION: {
            str(name): label_of_rule(checker, rule)
            for name, rule in sorted(checker.sections["conditions"].items())
            if rule.host is None
        },
        t.ANY_MANEUVER: dict(sorted(_labels(checker, "maneuvers").items())),
    }
    for rule in (*checker.sections["choices"].values(), *checker.sections["tables"].values()):
        if not rule.is_sound:
            checker.unsure_choices.add(str(rule.id))
        elif has_named_rows(rule.body) and _is_free(checker, rule.id):
            checker.choices[str(rule.id)] = _members(checker, rule)
            checker.ordered |= {str(rule.id)} if is_true(rule.body.get("ordered")) else set()
    groups: dict[str, dict[str, str]] = {}
    for rule in checker.sections["stats"].values():
        group = rule.body.get("group")
        if isinstance(group, Scalar) and (group in groups or _is_free(checker, group)):
            check_id(checker, group)
            groups.setdefault(str(group), {})[str(rule.id)] = label_of_rule(checker, rule)
    checker.choices |= groups


def _is_free(checker: Checker, name: Scalar) -> bool:
    if name in checker.choices or name in TYPE_WORDS:
        checker.error("duplicate.type", name.span, name=name)
        return False
    return True


def _members(checker: Checker, rule: Declaration) -> dict[str, str]:
    found: dict[str, str] = {}
    written = rule.body["members" if rule.kind == "choice" else "rows"]
    pairs: list[tuple[Scalar, Any]] = entries(written) or [(one, None) for one in listed(written)]
    for name, body in pairs:
        if rule.kind == "table" and name[:1].isdigit():
            checker.error("table.no-key", name.span)
        else:
            check_id(checker, name)
        if rule.kind == "table":
            found[str(name)] = label_in(checker, body, name, rule)
        elif body is None:
            found[str(name)] = label_for(checker, name, rule)
        else:
            found[str(name)] = str(in_language(checker, body, rule))
    return found


def _declare_members(checker: Checker) -> None:
    for section, fixed_owner in _OWNER_OF_SECTION.items():
        for name, rule in checker.sections[section].items():
            owner = fixed_owner or (
                str(rule.body.get("of", "combatant")) if rule.is_sound else "unsure"
            )
            if name in BUILT_IN.get(owner, ()) or name in (
                *_SHEET_KEYS.get(owner, ()),
                "name",
                "text",
                "rulings",
                *[TRAITS] * bool(owner == "combatant" and checker.sections["traits"]),
            ):
                checker.error("bad-id.reserved", rule.id.span, name=name)
            elif (twin := checker.members[owner].setdefault(name, rule)) is not rule:
                _clash(checker, rule, twin)
