"""What a word on its own stands for in a formula."""

from __future__ import annotations

from dataclasses import replace

from .._base.source import Span
from .._model import expressions as e
from .._model import types as t
from .._model.expressions import Expr
from .._model.types import Type
from .context import Checker, Scope, invalid
from .dice import dice_constant, is_dice
from .members import built_ins_of, declared_members, member
from .syntax import Syntax

GLOBALS = {
    "scene": t.SCENE,
    "options": t.SCENE,
    "round": t.WHOLE,
    "in_zones": t.FLAG,
    "active": t.COMBATANT.or_none,
    "combatants": t.list_of(t.COMBATANT),
    "all_items": t.list_of(t.ITEM),
    "loose_items": t.list_of(t.ITEM),
    "maneuvers": t.list_of(t.choice(t.ANY_MANEUVER)),
}
_LITERALS: dict[str, tuple[Type, bool | None]] = {
    "true": (t.FLAG, True),
    "false": (t.FLAG, False),
    "none": (t.NONE, None),
}


def role(checker: Checker, name: str, kind: Type, span: Span) -> e.Name:
    return e.Name(kind, span, "role", name, checker.words(f"role.{name}"))


def check_name(checker: Checker, scope: Scope, syntax: Syntax, hint: Type | None) -> Expr:
    name, span = syntax.text, syntax.span
    own = scope.names.get(name)
    members = checker.choices.get(hint.name, {}) if hint and hint.base == "choice" else {}
    if hint and name in members and (own is None or own.type.required != hint.required):
        return e.Constant(hint.required, span, name)
    if own is not None:
        return replace(own, span=span) if isinstance(own, e.Name | e.Member) else own
    if name in _LITERALS:
        return e.Constant(_LITERALS[name][0], span, _LITERALS[name][1])
    owner = scope.implicit_owner
    if owner and (_is_member(checker, owner, name) or name in checker.members["unsure"]):
        return member(checker, replace(owner, span=span), name, span, span)
    if name in scope.too_early:
        return checker.error("too-early.name", span, name=name)
    # A stored pack may have a stat of the scene that is called as a newer global is.
    if name in GLOBALS and not (name == "in_zones" and name in checker.members["scene"]):
        return role(checker, name, GLOBALS[name], span)
    if name in checker.members["scene"]:
        return member(checker, role(checker, "scene", t.SCENE, span), name, span, span)
    if hint and (hint.is_invalid or hint.name in checker.unsure_choices):
        return invalid(span)
    homes = [choice for choice, listed in checker.choices.items() if name in listed]
    homes = [one for one in homes if one != t.ANY_CONDITION]
    is_open = hint is None or hint.base in ("list", "none")
    if is_open and len(homes) == 1 and name not in checker.members["combatant"]:
        return e.Constant(t.choice(homes[0]), span, name)
    if new := checker.renames.successor(name, span):
        return check_name(checker, scope, syntax._replace(text=str(new)), hint)
    if name in checker.choices and hint is not None and hint.base == "list":
        return every_member(checker, name, span)
    if is_dice(name):
        return dice_constant(checker, name, span)
    if hint and members:
        known = [*members, *scope.names]
        return checker.error("unknown-choice.named", span, name=name, choice=hint.name, known=known)
    if (host := scope.rule.host) and (frame := checker.frames.get(host.id)) and name in frame.named:
        return checker.error("unknown-name.not-carried", span, name=name)
    if name in checker.members["combatant"] or name in checker.members["item"]:
        whose = "bearer" if "bearer" in scope.names else "actor"
        whose = whose if name in checker.members["combatant"] else "weapon"
        return checker.error("unknown-name.whose", span, name=name, whose=whose)
    implicit = (
        [*declared_members(checker, owner), *built_ins_of(checker, owner.type)] if owner else []
    )
    known = [*scope.names, *implicit, *checker.members["scene"]]
    return checker.error("unknown-name.plain", span, name=name, known=known)


def every_member(checker: Checker, choice: str, span: Span) -> Expr:
    kind = t.choice(choice)
    members = (e.Constant(kind, span, name) for name in checker.choices[choice])
    return e.ListOf(t.list_of(kind), span, tuple(members))


def is_implicit(checker: Checker, scope: Scope, syntax: Syntax) -> bool:
    """Whether it is a global, or a member whose owner goes without saying."""
    owner = scope.implicit_owner
    if syntax.text in GLOBALS or syntax.text in checker.members["scene"]:
        return True
    return owner is not None and _is_member(checker, owner, syntax.text)


def _is_member(checker: Checker, owner: Expr, name: str) -> bool:
    return name in declared_members(checker, owner) or name in built_ins_of(checker, owner.type)
