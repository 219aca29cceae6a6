"""One attacker and one target, and the exact mean harm of one attack between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from rulewright_runtime.tooling import Question, SheetError, SheetReader, overlay

from ..._base.diagnostics import diagnosing
from ..._load.nodes import as_nodes, entries, plain
from ..._model.rules import Action
from ..._model.types import ITEM
from ..._pipeline.compiling import Compiled
from ..examples.usage import Refusal
from ..odds.chance import harmable
from ..odds.exact import Effort, exact_odds
from ..odds.machine import Machine, Plan, State
from ..odds.pools import TooLarge
from ..odds.queries import Query
from .loading import Loader

# One cell of the report is not worth a long wait.
_EFFORT = Effort(seconds=2)


@dataclass(frozen=True)
class Trial:
    attack: str
    # The attacker's weapon, as an item's sheet; and what is laid over the target's sheet.
    weapon: Mapping[str, Any] | None = None
    target: Mapping[str, Any] = field(default_factory=dict)
    distance: int = 1
    # The item that the weapon is loaded from.
    ammunition: str = ""

    def against(self, target: Mapping[str, Any]) -> Trial:
        return replace(self, target=overlay(self.target, target))


def settings_of(compiled: Compiled) -> dict[str, Any]:
    """A homebrew keeps whatever it does not set."""
    return {k: v for pack in compiled.packs for k, v in entries(pack.manifest.get("balance"))}


def input_of(action: Action, base: str) -> str | None:
    return next((one.named.name for one in action.inputs if one.named.type.base == base), None)


def aim_of(action: Action) -> str | None:
    """The input that says where an area attack falls. One called `to` is a destination."""
    name = None if input_of(action, "combatant") else input_of(action, "position")
    return None if name == "to" else name


class Bench:
    def __init__(self, compiled: Compiled) -> None:
        self.compiled, self.rules, self.settings = compiled, compiled.rules, settings_of(compiled)
        self.span = compiled.packs[-1].manifest.span
        self._harm = Query(self.settings["harm"], self.rules) if "harm" in self.settings else None
        self.resources = harmable(compiled.game)
        self._known: dict[str, Fraction | None] = {}
        # For each attack: the questions in it that the attacker had some choice about.
        self.choices: dict[str, set[str]] = defaultdict(set)
        self.loader = Loader(compiled, self.settings.get("load"))
        reader = SheetReader(compiled.game.form)
        with diagnosing(compiled.sources, self.span):
            self.attacker, self.target = (
                reader.expand("creature", self.settings.get(who)) for who in ("attacker", "target")
            )
            for sheet in (self.attacker, self.target):
                reader.combatant(sheet)
            reader.item(self.settings.get("ready"))
            reader.raise_problems()

    def harm(self, trial: Trial) -> Fraction | None:
        """None where the rules refuse it, or where it has too many cases."""
        if (key := repr(trial)) not in self._known:
            with diagnosing(self.compiled.sources, self.span):
                try:
                    self._known[key] = self._mean_harm(trial)
                except (Refusal, SheetError, TooLarge):
                    self._known[key] = None
        return self._known[key]

    def harm_anyhow(self, trial: Trial) -> Fraction | None:
        """Where it is refused, the attacker tries both hands, and a step in or out."""
        firmer = replace(trial, weapon=trial.weapon and {**trial.weapon, "hands": 2})
        ways = (trial, firmer, *(replace(trial, distance=trial.distance + n) for n in (-1, 1)))
        return next((harm for way in ways if (harm := self.harm(way)) is not None), None)

    def _mean_harm(self, trial: Trial) -> Fraction | None:
        machine = Machine(self.compiled.game, self.compiled.reach, self._plan(trial))
        attacker, target = machine.fight.combatants

        def note(question: Question) -> None:
            if question.who is attacker and len(question.answers) > 1:
                self.choices[trial.attack].add(question.name)

        machine.fight.on_question = note
        if self._harm is None:
            before = [target.stat(name) for name in self.resources]

            def change(_: State) -> Any:
                pairs = zip(self.resources, before, strict=True)
                return sum(abs(target.stat(name) - was) for name, was in pairs)

            return exact_odds(machine, change, _EFFORT).mean
        read = self._harm.attach(machine)
        start, end = read(machine.start), exact_odds(machine, read, _EFFORT).mean
        return None if end is None else end - start

    def _plan(self, trial: Trial) -> Plan:
        action = self.rules.actions[trial.attack]
        attacker: dict[str, Any] = {"side": "attacker", "at": [0, 0]}
        inputs = {input_of(action, "combatant"): "target", aim_of(action): [trial.distance, 0]}
        if trial.weapon is not None:
            attacker["items"] = {
                "weapon": {**plain(self.settings.get("ready") or {}), **trial.weapon}
            }
            inputs[input_of(action, "item")] = "attacker.weapon"
            # A maneuver that takes two weapons is given a pair.
            if sum(one.named.type == ITEM for one in action.inputs) > 1:
                attacker["items"]["twin"] = attacker["items"]["weapon"]
        target = overlay(
            overlay(self.target, trial.target), {"side": "target", "at": [trial.distance, 0]}
        )
        given = {name: value for name, value in inputs.items() if name}
        attacker, loading = self.loader.loaded("attacker", attacker, trial.ammunition)
        attack = {"do": trial.attack, "with": given, "reactions": "tactics"}
        steps = [*loading, {"turn": "attacker"}, attack]
        sheets = {"attacker": overlay(self.attacker, attacker), "target": target}
        return Plan({"combatants": sheets}, as_nodes(steps, self.span))
