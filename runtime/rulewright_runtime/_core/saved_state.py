"""A fight's pieces and its clock as they stand, so that they can be put back."""

from __future__ import annotations

from typing import Any

from .turns import Clock


def _copied(attributes: dict[str, Any]) -> dict[str, Any]:
    """Nothing inside these containers is ever changed in place, but for a condition's end."""
    return {
        name: one.copy() if isinstance(one, dict | list | set) else one
        for name, one in attributes.items()
    }


class SavedState:
    def __init__(self, clock: Clock) -> None:
        self._fight = fight = clock.fight
        self._states = []
        for some, remembered in (
            ((*fight.combatants, *fight.items, fight.scene), fight.keepers),
            ((fight, clock), ()),
        ):
            for one in some:
                state = _copied({k: v for k, v in vars(one).items() if k not in remembered})
                containers = [k for k, v in state.items() if isinstance(v, dict | list | set)]
                self._states.append((vars(one), state, containers))
        effects = (x for one in fight.combatants for some in one.conditions.values() for x in some)
        self._ends = [(one, one.until) for one in effects]

    def restore(self) -> None:
        for own, state, containers in self._states:
            own.clear()
            own.update(state)
            for name in containers:
                own[name] = state[name].copy()
        for effect, until in self._ends:
            effect.until = until
        self._fight.keepers.clear()
