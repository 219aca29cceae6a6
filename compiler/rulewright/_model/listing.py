"""The facts about a rule that other programs read, as JSON values."""

from __future__ import annotations

from typing import Any

from .rules import Action, Effect, Rule


def listing_of(rule: Rule) -> dict[str, Any]:
    head = rule.head
    params = {p.name: p.value if isinstance(p.value, int) else str(p.value) for p in head.params}
    listing = {
        "id": head.id,
        "kind": head.kind,
        "name": head.name,
        "params": params,
        "automated": head.is_automated,
    }
    if isinstance(rule, Action) and head.kind == "maneuver":
        listing |= {
            "type": rule.type or None,
            "cost": [[name for name, _ in price.amounts] for price in rule.prices],
        }
    if isinstance(rule, Effect) and head.kind == "intention":
        listing["allows"] = list(rule.allows)
    return listing
