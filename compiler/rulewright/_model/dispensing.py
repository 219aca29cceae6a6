"""A rule that needs a `dispensable` input of what it hooks keeps out where that is none."""

from __future__ import annotations

from . import expressions as e
from .rules import Rules
from .walking import find


def _input_named(expr: e.Expr) -> str:
    """As an effect names it, or as a reaction does."""
    if isinstance(expr, e.Member) and expr.access == "named":
        owner = expr.owner
        is_hooked = isinstance(owner, e.Name) and owner.name in ("trigger", "hooked")
        return expr.name if is_hooked else ""
    return expr.name if isinstance(expr, e.Name) and expr.storage == "hooked" else ""


def inputs_needed(rules: Rules, host: str, hook: object) -> dict[str, e.Expr]:
    """Those that it reads through, or hands on, and never itself compares with none."""
    inputs = rules.actions[host].inputs if host in rules.actions else ()
    if not (names := [one.named.name for one in inputs if one.is_dispensable]):
        return {}
    needed = {_input_named(one.operand): one.operand for one in find(e.Needed, hook)}
    sides = ((one.left, one.right) for one in find(e.Binary, hook))
    tested = {
        _input_named(one)
        for pair in sides
        for one, other in (pair, pair[::-1])
        if isinstance(other, e.Constant) and other.value is None
    }
    return {name: needed[name] for name in names if name in needed.keys() - tested}
