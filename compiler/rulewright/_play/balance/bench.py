"""One attacker and one target, and the exact odds of the harm in one attack between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from rulewright_runtime.tooling import (
    Question,
    SheetError,
    SheetReader,
    Terrain,
    Zones,
    merged,
    overlay,
    read_terrain,
)

from ..._base.diagnostics import diagnosing
from ..._load.nodes import as_nodes, plain
from ..._model.rules import Action
from ..._model.types import ITEM
from ..._pipeline.compiling import Compiled
from ..allowance import FOR_A_FIGURE_OF_BALANCE, Allowance, TooLarge
from ..examples.usage import Refusal
from ..odds.draws import Spread
from ..odds.exact import Odds, exact_odds
from ..odds.foresight import Foresight
from ..odds.machine import Machine, Plan, State
from ..odds.measures import balance_settings
from ..odds.queries import Query
from .loading import Loader

SIDES = ("attacker", "target")
# As the target's answer: whatever its tactics would do.
BY_TACTICS = "*"
# In squares or zones.
_ROOM = 50


class Attack(NamedTuple):
    action: str
    # Their sheets. An attacker who is armed strikes with the item that `weapon` names.
    attacker: Any
    target: Any
    is_armed: bool
    distance: int
    # The item that the weapon is loaded from.
    ammunition: str
    # The target's reaction, if it has one.
    answer: str = BY_TACTICS
    # A maneuver that comes first, and the side that takes it.
    opening: tuple[str, str] | None = None
    scene: Any = None
    # Whether the attacker's turn then ends.
    is_played_out: bool = False
    weapon: str = "weapon"


@dataclass(frozen=True)
class Trial:
    """An attack between the pack's usual sheets."""

    attack: str
    # The attacker's weapon, as an item's sheet; and what is laid over the target's sheet.
    weapon: Mapping[str, Any] | None = None
    target: Mapping[str, Any] = field(default_factory=dict)
    distance: int = 1
    ammunition: str = ""

    def against(self, target: Mapping[str, Any]) -> Trial:
        return replace(self, target=overlay(self.target, target))


def input_of(action: Action, base: str) -> str | None:
    return next((one.named.name for one in action.inputs if one.named.type.base == base), None)


def aim_of(action: Action) -> str | None:
    """The input that says where an area attack falls. One called `to` is a destination."""
    name = None if input_of(action, "combatant") else input_of(action, "position")
    return None if name == "to" else name


class Bench:
    def __init__(self, compiled: Compiled) -> None:
        self.compiled, self.rules, self.settings = (
            compiled,
            compiled.rules,
            balance_settings(compiled),
        )
        self.span = compiled.packs[-1].manifest.span
        self._harm = Query(self.settings["harm"], self.rules) if "harm" in self.settings else None
        self.resources = compiled.game.lasting
        self._known: dict[str, Fraction | None] = {}
        # For each attack: the questions in it that the attacker had some choice about.
        self.choices: dict[str, set[str]] = defaultdict(set)
        self.loader = Loader(compiled, self.settings.get("load"))

    def odds(self, attack: Attack, allowance: Allowance, hurt: str = "target") -> Odds:
        """Of the harm to one of the two. Raises Refusal, SheetError or TooLarge."""
        # A pack's formula for harm is about `target`, so whoever is measured goes by that name.
        names = SIDES if hurt == "target" else SIDES[::-1]
        machine = Machine(self.compiled.game, self.compiled.reach, self.plan(attack, *names))
        fighters = {one.name: one for one in machine.fight.combatants}

        def note(question: Question) -> None:
            if question.who is fighters[names[0]] and len(question.answers) > 1:
                self.choices[attack.action].add(question.name)

        machine.fight.on_question = note
        before = {name: fighters["target"].stat(name) for name in self.resources}

        def change(_: State) -> Any:
            return sum(abs(fighters["target"].stat(name) - was) for name, was in before.items())

        read = self._harm.attach(machine) if self._harm else change
        start = read(machine.start)
        start = (start[0][0] if isinstance(start, Spread) else start) or 0
        odds = exact_odds(machine, read, Foresight(self.compiled, machine), allowance)
        machine.check_steps()
        if not (isinstance(start, int | Fraction) and odds.is_of_numbers):
            return Odds({}, Fraction(1))
        return replace(odds, distribution={n - start: p for n, p in odds.distribution.items()})

    def plan(self, attack: Attack, attacker: str, target: str) -> Plan:
        action, place = self.rules.actions[attack.action], self._place(attack.distance)
        inputs = {input_of(action, "combatant"): target, aim_of(action): place}
        if attack.is_armed:
            inputs[input_of(action, "item")] = f"{attacker}.{attack.weapon}"
        step: dict[str, Any] = {
            "do": attack.action,
            "with": {key: one for key, one in inputs.items() if key},
        }
        if attack.answer == BY_TACTICS:
            step["reactions"] = "tactics"
        elif attack.answer:
            step["reactions"] = [{"by": target, "do": attack.answer}]
        sheet, loading = self.loader.loaded(
            attacker, attack.attacker, attack.weapon, attack.ammunition
        )
        sheets = {
            attacker: overlay(sheet, {"side": attacker, "at": self._place(0)}),
            target: overlay(attack.target, {"side": target, "at": place}),
        }
        steps = [*loading, {"turn": attacker}, step, *[{"turn": target}] * attack.is_played_out]
        if attack.opening and attack.opening[0] == "attacker":
            steps.insert(len(loading) + 1, {"do": attack.opening[1]})
        elif attack.opening:
            steps[len(loading) : len(loading)] = [{"turn": target}, {"do": attack.opening[1]}]
        table = {"combatants": sheets, **self._open_ground}
        return Plan(
            table | ({"scene": attack.scene} if attack.scene else {}), as_nodes(steps, self.span)
        )

    @cached_property
    def _terrain(self) -> Terrain:
        return read_terrain(*self.rules.terrain)

    @cached_property
    def _open_ground(self) -> dict[str, Any]:
        """In place of the pack's own map or zones."""
        if isinstance(self._terrain, Zones):
            return {"terrain": {"zones": [self._place(n) for n in range(_ROOM)]}}
        return {"terrain": {"map": ["." * _ROOM]}} if "map" in merged(*self.rules.terrain) else {}

    def _place(self, steps: int) -> Any:
        """So many squares or zones from the attacker."""
        is_a_zone = isinstance(self._terrain, Zones)
        return f"z{abs(steps)}" if is_a_zone else [steps * self._terrain.square, 0]

    def ready(self, weapon: Mapping[str, Any]) -> dict[str, Any]:
        return {**plain(self.settings.get("ready") or {}), **weapon}

    @cached_property
    def _usual_sheets(self) -> list[Any]:
        reader = SheetReader(self.compiled.game.form)
        with diagnosing(self.compiled.sources, self.span):
            sheets = [reader.expand("creature", self.settings.get(who)) for who in SIDES]
            for sheet in sheets:
                reader.combatant(sheet)
            reader.item(self.settings.get("ready"))
            reader.raise_problems()
        return sheets

    def _attack_of(self, trial: Trial) -> Attack:
        attacker, target = self._usual_sheets
        if trial.weapon is not None:
            # A maneuver that takes two weapons is given a pair.
            taken = sum(one.named.type == ITEM for one in self.rules.actions[trial.attack].inputs)
            names = ("weapon", "twin") if taken > 1 else ("weapon",)
            attacker = overlay(attacker, {"items": dict.fromkeys(names, self.ready(trial.weapon))})
        target, is_armed = overlay(target, trial.target), trial.weapon is not None
        return Attack(trial.attack, attacker, target, is_armed, trial.distance, trial.ammunition)

    def harm(self, trial: Trial) -> Fraction | None:
        """None where the rules refuse it, or where it has too many cases."""
        if (key := repr(trial)) not in self._known:
            with diagnosing(self.compiled.sources, self.span):
                try:
                    allowance = Allowance(FOR_A_FIGURE_OF_BALANCE)
                    self._known[key] = self.odds(self._attack_of(trial), allowance).mean
                except (Refusal, SheetError, TooLarge):
                    self._known[key] = None
        return self._known[key]

    def harm_anyhow(self, trial: Trial) -> Fraction | None:
        """Where it is refused, the attacker tries both hands, and a step in or out."""
        firmer = replace(trial, weapon=trial.weapon and {**trial.weapon, "hands": 2})
        ways = (trial, firmer, *(replace(trial, distance=trial.distance + n) for n in (-1, 1)))
        return next((harm for way in ways if (harm := self.harm(way)) is not None), None)
