"""Tactics, and the stat blocks of items and creatures."""

from __future__ import annotations

from typing import Any

from .._load.declarations import Declaration
from .._load.nodes import Mapping, entries, is_true, listed
from .._model import types as t
from .._model.expressions import Expr
from .._model.rules import Action, Block, Habit, Stat, Tactics
from .actions import actor_scope, own_names
from .bare_names import role
from .context import Checker, has_one_of
from .formulas import formula, optional_formula
from .labels import in_language, is_text, label_in
from .params import scope_of
from .texts import head_of


def check_block(checker: Checker, rule: Declaration) -> Block:
    """Its sheet is read once the whole form is known."""
    sheet = (entry for entry in entries(rule.body) if entry[0] not in ("name", "text", "rulings"))
    found, names = _translated(checker, rule, Mapping.at(rule.body.span, sheet)), {}
    for key, item in entries(found.get("items")):
        if isinstance(item, Mapping) and is_text(item.get("name")):
            names[str(key)] = label_in(checker, item, key, rule)
            del item["name"]
    return Block(head_of(checker, rule), found, names)


def _translated(checker: Checker, rule: Declaration, sheet: Mapping) -> Mapping:
    """With its stats of text, and those of its items, in the language being built."""
    found = Mapping.at(sheet.span, sheet)
    for key, one in entries(sheet):
        stat = checker.checked.get(("stat", key))
        if key == "items" and isinstance(one, Mapping):
            items = (
                (k, _translated(checker, rule, x) if isinstance(x, Mapping) else x)
                for k, x in one.items()
            )
            found[key] = Mapping.at(one.span, items)
        elif isinstance(stat, Stat) and stat.type == t.TEXT and not stat.by and is_text(one):
            found[key] = in_language(checker, one, rule)
    return found


def check_tactics(checker: Checker, rule: Declaration) -> Tactics:
    habits = (_habit(checker, rule, written) for written in listed(rule.body["habits"]))
    answers = (_answer(checker, rule, *entry) for entry in entries(rule.body.get("answers")))
    maneuvers = checker.sections["maneuvers"]
    never = (
        checker.look_up("unknown-name.maneuver", x, maneuvers)
        for x in listed(rule.body.get("never"))
    )
    return Tactics(
        head_of(checker, rule),
        tuple(filter(None, habits)),
        tuple(filter(None, answers)),
        is_true(rule.body.get("default")),
        tuple(str(one) for one in never if one in maneuvers),
    )


def _habit(checker: Checker, rule: Declaration, written: Any) -> Habit | str | None:
    if not has_one_of(checker, written, {"do": ("with", "if", "best"), "follow": ()}):
        return None
    if (name := written.get("follow")) is not None:
        name = checker.look_up("unknown-name.rule", name, known := checker.sections["tactics"])
        return str(name) if name in known and checker.rule(known[name], name.span) else None
    maneuvers = checker.sections["maneuvers"]
    name = checker.look_up("unknown-name.maneuver", written["do"], maneuvers)
    maneuver = checker.rule(maneuvers[name], name.span) if name in maneuvers else None
    if not isinstance(maneuver, Action):
        return None
    scope = actor_scope(checker, scope_of(checker, rule), maneuver.trigger_type)
    wanted = {one.named.name: one.named for one in maneuver.inputs}
    inputs = []
    for key, value in checker.renames.keyed(written.get("with"), wanted).items():
        if key in wanted:
            inputs.append((str(key), formula(checker, value, scope, wanted[key].type.or_none)))
        else:
            checker.error("unknown-name.input", key.span, name=key, rule=name, known=wanted)
    scope = scope.plus(own_names(list(wanted.values()), rule))
    test = optional_formula(checker, written, "if", scope, t.FLAG)
    score = optional_formula(checker, written, "best", scope, t.FRACTION)
    return Habit(str(name), tuple(inputs), test, score)


def _answer(
    checker: Checker, rule: Declaration, name: Any, written: Any
) -> tuple[str, Expr] | None:
    if (name := checker.renames.current(name, checker.questions)) not in checker.questions:
        # A rule that could not be checked may well be the one that asks it.
        if not checker.report.errors:
            checker.error("unknown-name.question", name.span, name=name, known=checker.questions)
        return None
    kind = checker.questions[name]
    roles = {"actor": t.COMBATANT, "default": kind, "least": t.WHOLE, "most": t.WHOLE}
    names = {key: role(checker, key, one, name.span) for key, one in roles.items()}
    return str(name), formula(checker, written, scope_of(checker, rule).plus(names), kind.or_none)
