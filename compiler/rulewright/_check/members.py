"""What may follow a dot."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulewright_runtime.tooling import nearest

from .._base.source import Span
from .._load.declarations import Declaration
from .._load.nodes import Scalar, entries
from .._load.tables import columns_of, has_named_rows
from .._model import types as t
from .._model.expressions import Cell, Constant, Expr, Member, Name, Needed, ValueOf
from .._model.rules import Stat, Value
from .._model.types import Type
from .context import Checker, invalid
from .labels import label_for, label_of_rule
from .spellings import read_type

_ANY_MANEUVER = t.action(t.ANY_MANEUVER)
_RESOURCES = t.list_of(t.choice("resource"))
_COMBATANTS = t.list_of(t.COMBATANT)

BUILT_IN: Mapping[str, Mapping[str, Type]] = {
    "combatant": {
        "at": t.POSITION,
        "side": t.choice("side"),
        "intention": t.choice("intention"),
        "items": t.list_of(t.ITEM),
        "held": t.list_of(t.ITEM),
        "enemies": _COMBATANTS,
        "allies": _COMBATANTS,
        "others": _COMBATANTS,
        "is_out": t.FLAG,
    },
    "item": {"at": t.POSITION, "hands": t.WHOLE, "owner": t.COMBATANT.or_none},
    "position": {"x": t.WHOLE, "y": t.WHOLE, "z": t.WHOLE},
    "dice": {"total": t.WHOLE, "kept": t.list_of(t.WHOLE), "rolled": t.list_of(t.WHOLE)},
    "unrolled": {"count": t.WHOLE, "max": t.WHOLE, "min": t.WHOLE, "average": t.FRACTION},
    "effect": {"level": t.WHOLE},
    "action": {
        "actor": t.COMBATANT,
        "cancelled": t.FLAG,
        "is_over": t.FLAG,
        "reactions": t.WHOLE,
        "origin": _ANY_MANEUVER.or_none,
    },
}
OF_A_MANEUVER: Mapping[str, Type] = {
    "maneuver": t.choice(t.ANY_MANEUVER),
    "type": t.choice(t.MANEUVER_TYPE).or_none,
    "cost": _RESOURCES,
    "paid": _RESOURCES,
    "is_reaction": t.FLAG,
    "responds_to": _ANY_MANEUVER.or_none,
}
_OF_A_CHOICE: Mapping[str, Mapping[str, Type]] = {
    "intention": {"allows": t.list_of(t.choice(t.MANEUVER_TYPE))},
    t.ANY_MANEUVER: {name: OF_A_MANEUVER[name] for name in ("type", "cost", "is_reaction")},
}


def level_type(effect: Mapping[str, object]) -> Type:
    return t.UNROLLED if effect.get("level_type") == "dice" else t.WHOLE


def required(expr: Expr) -> Expr:
    if not expr.type.optional:
        return expr
    source = expr.span.source.lines[expr.span.line - 1]
    written = source[expr.span.column - 1 :][: expr.span.length]
    return Needed(expr.type.required, expr.span, expr, written)


def built_in(checker: Checker, owner: Expr, name: str, kind: Type, span: Span) -> Member:
    return Member(kind, span, owner, "built_in", name, checker.words(f"built_in.{name}"))


def built_ins_of(checker: Checker, kind: Type) -> dict[str, Type]:
    found = dict(_OF_A_CHOICE.get(kind.name, {}) if kind.base == "choice" else {})
    found |= BUILT_IN.get(kind.base, {})
    found |= {"rank": t.WHOLE} if kind.base == "choice" and kind.name in checker.ordered else {}
    if kind.base == "effect":
        found["level"] = level_type(checker.sections["conditions"][kind.name].body)
    if kind.base == "action" and (frame := checker.frames.get(kind.name)) and frame.is_maneuver:
        found |= OF_A_MANEUVER
        if kind.name == t.ANY_MANEUVER:
            found["target"] = t.COMBATANT.or_none
        if frame.trigger_type is not None:
            found["trigger"] = frame.trigger_type
    # In a value, it would hide something of the scene's that has that name.
    if kind.base == "combatant" and "conditions" not in checker.members["scene"]:
        found["conditions"] = t.list_of(t.choice(t.ANY_CONDITION))
    if not checker.sections["intentions"]:
        found.pop("intention", None)
    return found


def declared_members(checker: Checker, owner: Expr) -> Mapping[str, Declaration]:
    is_options = isinstance(owner, Name) and owner.storage == "role" and owner.name == "options"
    return checker.members.get("options" if is_options else owner.type.base, {})


def member(checker: Checker, owner: Expr, name: str, mark: Span, span: Span) -> Expr:
    """`owner.name`, where `mark` is the name's own place."""
    if isinstance(owner, Member) and (inner := _inside_member(checker, owner, name, span)):
        return inner
    written, owner = owner, required(owner)
    kind = owner.type
    if kind.is_invalid:
        return invalid(span)
    frame = checker.frame(kind.name, mark) if kind.base == "action" else None
    if kind.base == "action" and frame is None:
        return invalid(span)
    others = {} if frame is None else {key: one.type for key, one in frame.named.items()}
    if frame is not None and name in frame.named:
        return Member(others[name], span, owner, "named", name, frame.named[name].label)
    if name in (declared := declared_members(checker, owner)):
        return _declared(checker, owner, declared[name], span)
    if kind.base == "effect" and name in (others := carried_types(checker, kind.name)):
        return Member(
            others[name], span, owner, "carried", name, _carried_label(checker, kind.name, name)
        )
    table = checker.sections["tables"].get(kind.name) if kind.base == "choice" else None
    if table and (name not in built_ins_of(checker, kind) or name in table.body.get("columns", ())):
        return cell(checker, table, owner, name, mark, span)
    if name in (fixed := built_ins_of(checker, kind)):
        return built_in(checker, owner, name, fixed[name], span)
    if new := checker.renames.successor(name, mark):
        return member(checker, written, str(new), mark, span)
    known = [*others, *declared, *fixed]
    if name in checker.members["unsure"] or nearest(name, checker.members["unsure"]):
        return invalid(span)
    key = "unknown-name.member" if known else "unknown-name.no-members"
    return checker.error(key, mark, name=name, type=checker.describe(kind), known=known)


def _inside_member(checker: Checker, outer: Member, name: str, span: Span) -> Expr | None:
    """A resource's `max`, one member of a stat by a choice, and what a condition carries."""
    if (by := choice_of(checker, outer)) and (name != "max" or name in checker.choices[by]):
        typed = Scalar.at(
            name, span._replace(column=span.column + span.length - len(name), length=len(name))
        )
        name = checker.look_up("unknown-choice.named", typed, checker.choices[by], choice=by)
        return indexed(outer, Constant(t.choice(by), typed.span, str(name)), span)
    if outer.access == "stat" and name == "max":
        resource = checker.sections["resources"].get(outer.name)
        if resource is not None and "max" in resource.body:
            return replace(outer, span=span, access="maximum")
    if outer.access in ("has", "level") and outer.owner.type.base == "combatant":
        carried = carried_types(checker, outer.name)
        if name in carried:
            kind = carried[name].or_none
            return Member(
                kind,
                span,
                outer.owner,
                "latest",
                name,
                _carried_label(checker, outer.name, name),
                outer.name,
            )
    return None


def choice_of(checker: Checker, whole: Expr) -> str:
    """The choice that a stat is by, where no member of it has been picked yet."""
    if not isinstance(whole, Member) or whole.access not in ("stat", "maximum") or whole.index:
        return ""
    return by_of(checker, declared_members(checker, whole.owner)[whole.name])


def by_of(checker: Checker, stat: Declaration) -> str:
    by = checker.renames.current(stat.body["by"], checker.choices) if "by" in stat.body else ""
    return str(by) if checker.choices.get(by) else ""


def indexed(whole: Expr, which: Expr, span: Span) -> Expr:
    assert isinstance(whole, Member) and whole.type.entry is not None
    return replace(whole, type=whole.type.entry, span=span, index=which)


def _carried_label(checker: Checker, condition: str, name: str) -> str:
    return label_for(checker, name, _borne(checker, condition))


def _borne(checker: Checker, name: str) -> Declaration:
    return checker.sections["conditions"].get(name) or checker.sections["traits"][name]


def carried_types(checker: Checker, condition: str) -> dict[str, Type]:
    declaration = _borne(checker, condition)
    carries = entries(declaration.body.get("carries")) if declaration.is_sound else []
    return {str(name): read_type(checker, spelling) for name, spelling in carries}


def _declared(checker: Checker, owner: Expr, declaration: Declaration, span: Span) -> Expr:
    name = str(declaration.id)
    if not declaration.is_sound:
        return invalid(span)
    label = label_of_rule(checker, declaration)
    if declaration.kind in ("quality", "condition", "trait"):
        if "level" in declaration.body:
            return Member(level_type(declaration.body), span, owner, "level", name, label)
        return Member(t.FLAG, span, owner, "has", name, label)
    if "by" in declaration.body and not by_of(checker, declaration):
        return invalid(span)
    rule = None if declaration.kind == "resource" else checker.rule(declaration, span)
    if isinstance(rule, Stat) or declaration.kind == "resource":
        kind = rule.type if isinstance(rule, Stat) else t.WHOLE
        kind = t.list_of(kind) if "by" in declaration.body else kind
        return Member(kind, span, owner, "stat", name, label)
    return ValueOf(rule.named.type, span, owner, name) if isinstance(rule, Value) else invalid(span)


def column_type(checker: Checker, column: object) -> Type:
    spelling = column.get("type") if isinstance(column, dict) else column
    return t.WHOLE if spelling is None else read_type(checker, spelling)  # type: ignore[arg-type]


def across_of(checker: Checker, table: Declaration) -> Type:
    """The second key is a choice if one has its name, and otherwise a number."""
    name = checker.renames.current(table.body["across"], checker.choices)
    return t.choice(str(name)) if checker.choices.get(name) else t.WHOLE


def key_of(checker: Checker, table: Declaration) -> Type:
    """A `key` may name a choice too, whose members then name the rows."""
    if has_named_rows(table.body):
        return t.choice(str(table.id))
    name = "key" in table.body and checker.renames.current(table.body["key"], checker.choices)
    members = checker.choices.get(name or "", {})
    is_by_member = any(
        checker.renames.current(row, members) in members for row in table.body["rows"]
    )
    return t.choice(str(name)) if is_by_member else t.WHOLE


def columns_in(checker: Checker, table: Declaration) -> dict[Any, Any]:
    across = across_of(checker, table).name if "across" in table.body else ""
    return columns_of(table.body, checker.choices.get(across, ()))


def cell_of_two(checker: Checker, table: Declaration, key: Expr, across: Expr, span: Span) -> Expr:
    kind = column_type(checker, next(iter(columns_in(checker, table).values()), None))
    return Cell(kind, span, str(table.id), key, "", across)


def cell(
    checker: Checker, table: Declaration, key: Expr, column: str, mark: Span, span: Span
) -> Expr:
    if not table.is_sound:
        return invalid(span)
    if "across" in table.body:
        return checker.error("missing-key.across", span, table=table.id)
    columns = columns_in(checker, table)
    typed = Scalar.at(column, mark)
    column = str(checker.look_up("unknown-name.column", typed, columns, table=table.id))
    if column not in columns:
        return invalid(mark)
    return Cell(column_type(checker, columns[column]), span, str(table.id), key, column)
