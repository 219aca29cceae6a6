"""Ammunition for the weapons that need it."""

from __future__ import annotations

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

    def ammunition_for(self, weapon: str) -> str:
        """The first item of the book that it can be loaded from, if there is one."""
        if self._name is None:
            return ""
        rules = self._compiled.rules
        blocks = [one.head.id for one in rules.in_order() if one.head.kind == "item"]
        if weapon not in blocks:
            return ""
        fight = Fight(game := self._compiled.game, TacticsDriver(0))
        try:
            items = {f"n{number}": {"from": name} for number, name in enumerate(blocks)}
            set_up(fight, {"combatants": {"one": {}}, "allow": ["one"], "ground": items})
        except SheetError:
            return ""
        loaded, bundle = map(attribute_name, self._inputs)
        for name, item in zip(blocks, fight.items, strict=True):
            given = {loaded: fight.items[blocks.index(weapon)], bundle: item}
            if game.actions[self._name](fight.combatants[0], **given).why_not() is None:
                return name
        return ""

    def loaded(
        self, who: str, sheet: Any, weapon: str, ammunition: str
    ) -> tuple[Any, list[dict[str, Any]]]:
        """The sheet with that item, and the steps that load its `weapon` from it."""
        if not ammunition:
            return sheet, []
        given = dict(zip(self._inputs, (f"{who}.{weapon}", f"{who}.ammunition"), strict=True))
        step = {"do": self._name, "by": who, "with": given}
        return overlay(sheet, {"items": {"ammunition": {"from": ammunition}}}), [step]
