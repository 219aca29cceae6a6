"""Ammunition for the weapons that need it."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import (
    Fight,
    SheetError,
    TacticsDriver,
    attribute_name,
    overlay,
    set_up,
)

from ..._base.diagnostics import ContentError, diagnose
from ..._load.nodes import Scalar
from ..._pipeline.compiling import Compiled


class Loader:
    """Loads a weapon as a fight would, by the procedure that the pack's `balance` names."""

    def __init__(self, compiled: Compiled, name: Scalar | None) -> None:
        self._compiled, self._name = compiled, name
        self._inputs: list[str] = []
        self._found: dict[str, str] = {}
        if name is not None:
            known = {
                key: inputs
                for key, action in compiled.rules.actions.items()
                if len(
                    inputs := [n.named.name for n in action.inputs if n.named.type.base == "item"]
                )
                == 2
            }
            if name not in known:
                raise ContentError(
                    [diagnose("unknown-name.rule", name.span, name=name, known=known)]
                )
            self._inputs = known[name]

    @cached_property
    def _armory(self) -> dict[str, Any]:
        """One of each item, on the ground."""
        heads = (one.head for one in self._compiled.rules.in_order())
        names = [head.id for head in heads if head.kind == "item"]
        items = {f"n{number}": {"from": name} for number, name in enumerate(names)}
        fight = Fight(self._compiled.game, TacticsDriver(0))
        try:
            set_up(fight, {"combatants": {"one": {}}, "allow": ["one"], "ground": items})
        except SheetError:
            return {}
        return dict(zip(names, fight.items, strict=True))

    def ammunition_for(self, weapon: str) -> str:
        """The first item of the book that it can be loaded from, if there is one."""
        if self._name is None or (own := self._armory.get(weapon)) is None:
            return ""
        if weapon not in self._found:
            load, (loaded, bundle) = (
                self._compiled.game.actions[self._name],
                map(attribute_name, self._inputs),
            )

            def fits(item: Any) -> bool:
                own.fight.count_afresh()
                return (
                    load(own.fight.combatants[0], **{loaded: own, bundle: item}).why_not() is None
                )

            self._found[weapon] = next((x for x, item in self._armory.items() if fits(item)), "")
        return self._found[weapon]

    def loaded(
        self, who: str, sheet: Any, weapon: str, ammunition: str
    ) -> tuple[Any, list[dict[str, Any]]]:
        """The sheet with that item, and the steps that load its `weapon` from it."""
        if not ammunition:
            return sheet, []
        given = dict(zip(self._inputs, (f"{who}.{weapon}", f"{who}.ammunition"), strict=True))
        step = {"do": self._name, "by": who, "with": given}
        return overlay(sheet, {"items": {"ammunition": {"from": ammunition}}}), [step]
