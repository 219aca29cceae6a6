"""How the people at the table want a fight to be run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

# Which chances to react stop the fight: those that matter, all, or none, with or without tactics.
POLICIES = MATTERS, EVERY, TACTICS, NEVER = "matters", "every", "tactics", "never"


@dataclass(frozen=True)
class Preferences:
    # Sides, or "all".
    players: list[str] = field(default_factory=list)
    typed_dice: list[str] = field(default_factory=list)
    # By combatant.
    policies: dict[str, str] = field(default_factory=dict)
    muted: dict[str, list[str]] = field(default_factory=dict)

    def plays(self, side: str) -> bool:
        return "all" in self.players or side in self.players

    def policy_of(self, name: str) -> str:
        return self.policies.get(name, MATTERS)


def read_preferences(data: Mapping[str, Any]) -> Preferences:
    return Preferences(
        [str(side) for side in data.get("players", ())],
        [str(side) for side in data.get("typed_dice", ())],
        {name: one for name, one in data.get("policies", {}).items() if one in POLICIES},
        {name: [*map(str, some)] for name, some in data.get("muted", {}).items()},
    )
