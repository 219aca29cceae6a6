"""Who walks in a formula or a step, and which inputs are places that are walked to."""

from __future__ import annotations

from . import expressions as e
from .rules import Action, Rules
from .steps import Do, Move
from .walking import find


def standing_at(place: e.Expr) -> e.Expr | None:
    """The combatant whose position this is."""
    is_a_place = isinstance(place, e.Member) and (place.access, place.name) == ("built_in", "at")
    owner = getattr(place, "owner", None)
    return owner if is_a_place and owner and owner.type.base == "combatant" else None


def is_oneself(who: e.Expr | None) -> bool:
    is_a_role = isinstance(who, e.Name) and who.storage == "role"
    return is_a_role and getattr(who, "name", "") in ("actor", "bearer", "self")


def _own_name(expr: e.Expr) -> str:
    expr = expr.operand if isinstance(expr, e.Needed) else expr
    return expr.name if isinstance(expr, e.Name) and expr.storage == "own" else ""


def walked_to(rules: Rules, action: Action, known: dict[str, set[str]] | None = None) -> set[str]:
    """Its inputs that its actor walks to, in its own steps or in those of what it calls."""
    known = {} if known is None else known
    if action.head.id not in known:
        moves = (one for one in find(Move, action.steps) if one.how == "walk")
        found = known[action.head.id] = {_own_name(x.to) for x in moves if is_oneself(x.what)}
        for call in find(Do, action.steps):
            if isinstance(call.action, str) and is_oneself(call.by):
                inner = walked_to(rules, rules.actions[call.action], known)
                found.update(_own_name(value) for name, value in call.inputs if name in inner)
    return known[action.head.id]
