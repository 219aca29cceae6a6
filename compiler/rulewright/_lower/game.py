"""What the runtime is handed: the pieces' sheets, its own moments, and the game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

from rulewright_runtime.tooling import INTERFACE, attribute_name

from .._model import rules as r
from .._model.form import form_of
from .._model.types import (
    ANY_MANEUVER,
    CHANGE,
    COMBATANT,
    FIXED_MOMENTS,
    GAINING,
    ITEM,
    SCENE,
    SHEET,
    action,
    change_in,
    list_of,
)
from . import program as p
from .formulas import maximum_of
from .hooks import Bans, Moment
from .scope import Lowering, Scope

_ACTION, _OWNER = p.Variable("action"), p.Variable("owner")


def pieces_of(rules: r.Rules) -> list[p.Class]:
    fight = p.Attribute("fight", None, p.FIGHT)
    held = {
        "item": [fight, p.Attribute("owner", None, COMBATANT.or_none)],
        "combatant": [fight, p.Attribute("items", None, list_of(ITEM))],
        "scene": [fight],
        "fight": [p.Attribute("scene", None, SCENE)],
    }
    for name, stat in rules.stats.items():
        for field, member in rules.fields_of(name).items():
            default = stat.default[member] if isinstance(stat.default, dict) else stat.default
            declared = p.Attribute(attribute_name(field), p.Literal(default), stat.type)
            held[stat.owner.replace("options", "scene")].append(declared)
    for attribute, group in (("intention", _intentions(rules)), ("tactics", rules.tactics)):
        usual = (one for one in group if one.is_default or len(group) == 1)
        held["combatant"] += [
            p.Attribute(attribute, p.Literal(one.head.id), "str") for one in usual
        ]
    return [p.Class(k.capitalize(), f"rt.{k.capitalize()}", [one]) for k, one in held.items()]


def _intentions(rules: r.Rules) -> list[r.Effect]:
    return [effect for effect in rules.effects if effect.head.kind == "intention"]


def form_for(lowering: Lowering) -> p.Expr:
    return _construction(form_of(lowering.rules, lowering.index))


def _construction(value: Any) -> p.Expr:
    """A dataclass of the runtime's, less the fields that are at their defaults."""
    if isinstance(value, Mapping):
        return p.mapping({key: _construction(one) for key, one in value.items()})
    if not is_dataclass(value):
        return p.Literal(value)
    given = [(spec, getattr(value, spec.name)) for spec in fields(value)]
    is_form = type(value).__name__ == "Form"
    needed = [x for s, x in given if s.default is s.default_factory is MISSING and not is_form]
    rest = [
        (s.name, x)
        for s, x in given[len(needed) :]
        if s.default is s.default_factory is MISSING or (x is not s.default and x not in ({}, ()))
    ]
    keywords = [(name, _construction(one)) for name, one in rest]
    return p.Call(p.Library(f"rt.{type(value).__name__}"), [*map(_construction, needed)], keywords)


def _function_for(moment: str) -> str:
    return f"_{moment.replace(' ', '_')}"


def own_functions(lowering: Lowering) -> list[p.Function]:
    scope = Scope(lowering, ("", ""), p.Field(_ACTION, "fight"), {"hooked": _ACTION})
    functions = []
    for moment in _listened_to(lowering):
        parameter = p.Parameter(_ACTION, action(FIXED_MOMENTS.get(moment, CHANGE)))
        opened = Moment(scope, moment, expires=FIXED_MOMENTS.get(moment) == ANY_MANEUVER)
        functions.append(p.Function(_function_for(moment), [parameter], "None", [opened]))
    for what in ("maneuver", SHEET, *{GAINING} & lowering.index.bans.keys()):
        body: list[p.Statement] = [Bans(scope, what), p.Run(p.NONE, "return")]
        parameter = p.Parameter(_ACTION, action(CHANGE if what == GAINING else what))
        functions.append(p.Function(f"_why_not_{what}", [parameter], "rt.Text | None", body))
    return functions


def _listened_to(lowering: Lowering) -> list[str]:
    rules, index = lowering.rules, lowering.index
    return sorted(filter(change_in, {*rules.triggers, *index.reactions})) + [
        moment
        for moment in FIXED_MOMENTS
        # Else the pack has a procedure of that name, whose moment it is.
        if moment.removeprefix("after ") not in rules.actions
        if rules.triggers.get(moment)
        or index.reactions.get(moment)
        or (moment.endswith("maneuver") and moment in index.expiring)
    ]


def _maxima(rules: r.Rules, resource: str) -> dict[str, p.Expr]:
    maximum = p.Field(_OWNER, maximum_of(resource))
    return {
        field: p.Lambda(_OWNER, p.Call(maximum, [p.Literal(member)]) if member else maximum)
        for field, member in rules.fields_of(resource).items()
    }


def _starts(rules: r.Rules, resource: str) -> dict[str, p.Expr]:
    start = p.Member(("resource", resource), "start")
    return {
        field: p.Lambda(_OWNER, p.Call(start, [_OWNER, p.Literal(member)])) if member else start
        for field, member in rules.fields_of(resource).items()
    }


def game_of(lowering: Lowering) -> p.Call:
    """Later passes add the tactics, and what it takes to remember who is out."""
    rules = lowering.rules
    resources = [rules.stats[name] for name in rules.resource_order]
    in_order = (*sorted(set(rules.stats) - set(rules.resource_order)), *rules.resource_order)
    resets = {
        moment: rules.as_fields(name for name in in_order if rules.stats[name].reset == moment)
        for moment in sorted({stat.reset for stat in rules.stats.values()} - {""})
    }
    deciders = {one.decides: p.Member(one.head.key, "compute") for one in rules.values.values()}
    values: dict[str, p.Expr] = {
        name: p.call(
            "rt.Value",
            p.Literal(one.head.name),
            p.Literal(one.owner),
            p.Member(one.head.key, "compute"),
        )
        for name, one in rules.values.items()
        if not one.inputs
    }
    in_grids: dict[str, p.Expr] = {
        name: p.Member(("value", name), "compute")
        for part in rules.layout.stat_block or ()
        for name in part.rows
        if name in rules.values
    }
    sheet = p.Call(p.Variable(f"_why_not_{SHEET}"), [p.call("rt.Action", _OWNER)])
    return p.call(
        "rt.Game",
        **{key: p.Literal(getattr(rules, key)) for key in ("id", "name", "language")},
        form=p.Library("sheets.FORM"),
        **{key: p.Library(f"sheets.{key.capitalize()}") for key in ("combatant", "item", "scene")},
        actions=p.mapping({name: p.Member(one.head.key) for name, one in rules.actions.items()}),
        values=p.mapping(values),
        maxima=p.mapping(
            {k: one for x in resources if x.maximum for k, one in _maxima(rules, x.head.id).items()}
        ),
        starts=p.mapping(
            {k: one for x in resources for k, one in _starts(rules, x.head.id).items()}
        ),
        stand_ins=p.Literal({one.head.id: one.stand_in for one in resources if one.stand_in}),
        resets=p.Literal(resets),
        allows=p.Literal({one.head.id: one.allows for one in _intentions(rules)}),
        moments=p.mapping({one: p.Variable(_function_for(one)) for one in _listened_to(lowering)}),
        why_not_maneuver=p.Variable("_why_not_maneuver"),
        why_not_sheet=p.Lambda(_OWNER, sheet),
        is_out=deciders.get("out") or p.Lambda(_OWNER, p.Literal(False)),
        turn_rank=deciders.get("order") or p.Lambda(_OWNER, p.Literal(0)),
        maxima_read=p.Literal(tuple(rules.as_fields(rules.maxima_read))),
        why_not_gaining=p.Variable(f"_why_not_{GAINING}")
        if GAINING in lowering.index.bans
        else None,
        has_turns=deciders.get("turns"),
        reach=deciders.get("reach"),
        by_member=p.mapping(in_grids) if in_grids else None,
        built_for=p.Literal(INTERFACE),
    )
