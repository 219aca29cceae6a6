"""A question about a scenario's odds, and the same question with something changed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import Problem, SheetError, SheetReader

from ..._base.diagnostics import ContentError, Diagnostic, diagnose, diagnosing
from ..._load.nodes import Mapping, Scalar, entries, listed
from ..._load.packs import File
from ..._pipeline.compiling import Playable
from ..allowance import FOR_ODDS, Allowance, TooLarge
from ..examples.scenarios import Example, table_of, with_given
from .exact import TOLERANCE, Odds, exact_odds
from .foresight import Foresight
from .machine import Machine, Plan, State, max_rounds_of
from .measures import spelt_out
from .queries import Query
from .sampling import Cut, Sampler
from .varied_steps import is_of_a_step, with_its_last_do_varied

MOST_VALUES_SWEPT = 200


@dataclass(frozen=True)
class Inquiry:
    playable: Playable
    scenario: Example
    of: Scalar
    # How many rounds tactics play for after the steps, where that is said.
    rounds: int | None = None
    # The scenario's own last round, after which a fight is a draw.
    max_rounds: int | None = None
    # Further names that the expression may use.
    named: dict[str, str] = field(default_factory=dict)
    # Shared with each variation of it.
    warnings: list[Diagnostic] = field(default_factory=list)
    # Whose `harm_done` and the like are meant, where that is not the usual side's.
    side: str | None = None

    @staticmethod
    def about(playable: Playable, file: File, of: Scalar, rounds: int | None = None) -> Inquiry:
        top = file.top
        scenario = Example("", top.span, table_of(top), None, listed(top.get("steps")))
        with diagnosing(playable.sources, top.span):
            return Inquiry(playable, scenario, of, rounds, max_rounds_of(top))

    def varied(self, path: Scalar, value: Scalar) -> Inquiry:
        """`path` is one of `given`, perhaps of a whole side; or a part of the last `do`."""
        scenario, (first, *rest) = self.scenario, path.split_at(".")
        sheets = dict(entries(scenario.table.get("combatants")))
        if first not in sheets and is_of_a_step(path):
            steps = with_its_last_do_varied(scenario.steps, path, value, self.playable.rules)
            return replace(self, scenario=replace(scenario, steps=steps))
        paths = [path]
        if first not in sheets and rest and first in map(self.side_of, sheets):
            paths = [Scalar.at(".".join([x, *rest]), path.span) for x in self.sheets_of(first)]
        given = Mapping.at(path.span, [*entries(scenario.given), *((one, value) for one in paths)])
        return replace(self, scenario=replace(scenario, given=given))

    def _sheet(self, name: str) -> Any:
        with self.diagnosing():
            raw = self.table["combatants"][name]
            return SheetReader(self.playable.game.form).expand("creature", raw)

    def side_of(self, name: str) -> str:
        return str(self._sheet(name).get("side", name))

    def tactics_of(self, name: str) -> str:
        game = self.playable.game
        written = self._sheet(name).get("tactics") or game.combatant.defaults["tactics"]
        return str(game.form.identify(written, game.tactics)) if written else ""

    def without_lookahead(self) -> Inquiry:
        table = {key: part for key, part in self.scenario.table.items() if key != "lookahead"}
        return replace(self, scenario=replace(self.scenario, table=table))

    @property
    def sides(self) -> dict[str, str]:
        """By sheet."""
        return {str(x): self.side_of(x) for x, _ in entries(self.scenario.table.get("combatants"))}

    def sheets_of(self, name: Scalar) -> list[str]:
        """The sheet of that name, or those of that side."""
        sides = self.sides
        if found := [name] if name in sides else [x for x in sides if sides[x] == name]:
            return [*found]
        with self.diagnosing():
            raise SheetError(Problem("unknown-name.side", name, known={*sides, *sides.values()}))

    def diagnosing(self) -> AbstractContextManager[None]:
        return diagnosing(self.playable.sources, self.scenario.span)

    @property
    def table(self) -> dict[str, Any]:
        if not self.scenario.given:
            return self.scenario.table
        table = with_given(self.scenario, reader := SheetReader(self.playable.game.form))
        reader.raise_problems()
        return table

    def plan(self, query: Query) -> Plan:
        table, steps = self.table, self.scenario.steps
        is_whole_fight = query.needs_the_end or not steps
        return Plan(table, steps, self.rounds or (self.max_rounds if is_whole_fight else 0))

    @cached_property
    def query(self) -> Query:
        plan = Plan(self.table, self.scenario.steps)
        return Query(spelt_out(self.of, self.playable, plan, self.side), self.playable.rules)

    @property
    def needs_whole_fights(self) -> bool:
        """A machine's states tell neither who went first, nor what a look ahead would choose."""
        with self.diagnosing():
            table, asks_first = self.table, ["first"] in self.query.paths
        names = {x for one in table.get("combatants") or () for x in (one, self.side_of(one))}
        efforts = (effort for _, effort in entries(table.get("lookahead")))
        return (asks_first and "first" not in names) or any(str(x) != "0" for x in efforts)

    def _machine(self, is_sampled: bool) -> tuple[Machine, Callable[[State], Any]]:
        query, playable = self.query, self.playable
        plan = self.plan(query)
        if plan.rounds != 0 and self.needs_whole_fights:
            raise ContentError([diagnose("odds.whole-fights", self.scenario.span)])
        machine = Machine(playable.game, playable.reach, plan, query.counts_rounds, is_sampled)
        return machine, query.attach(machine, self.named)

    def exact(self, allowance: Allowance | None = None, tolerance: float = TOLERANCE) -> Odds:
        allowance = allowance or Allowance(FOR_ODDS)
        try:
            with self.diagnosing():
                return self._exact(allowance, tolerance, may_skip=True)
        except TooLarge:
            raise allowance.refusal(self.scenario.span) from None

    def _exact(self, allowance: Allowance, tolerance: float, may_skip: bool) -> Odds:
        machine, read = self._machine(is_sampled=False)
        foresight = Foresight(self.playable, machine, self.query.paths if may_skip else None)
        found = exact_odds(machine, read, foresight, allowance, tolerance)
        # What a step gives may be used only where the dice were not followed.
        try:
            warnings = machine.check_steps()
        except ContentError:
            if not foresight.has_skipped:
                raise
            return self._exact(allowance, tolerance, may_skip=False)
        self.warnings.extend(() if foresight.has_skipped else warnings)
        return found

    def estimate(self, runs: int, seed: int, tolerance: float = TOLERANCE) -> Odds:
        with self.diagnosing():
            machine, read = self._machine(is_sampled=True)
            sampler, values = Sampler(machine, read), Counter[Any]()
            for start in range(0, runs, 1000):
                endings, _ = sampler.play(f"{seed}:{start}", min(1000, runs - start))
                for (value, _), times in endings.items():
                    values[value] += times
            self.warnings.extend(machine.check_steps())
        undecided = Fraction(values.pop(Cut.UNDECIDED, 0), runs)
        return Odds({v: Fraction(n, runs) for v, n in values.items()}, undecided, runs, tolerance)


def swept(written: Any) -> list[Scalar]:
    """The values that `2..6`, `a, b, c` or a list stands for."""
    values: list[Scalar] = []
    for part in written if isinstance(written, list) else written.split_at(","):
        found = re.fullmatch(r"(-?[0-9]{1,9}) *\.\. *(-?[0-9]{1,9})", part)
        numbers = range(int(found[1]), int(found[2]) + 1) if found else None
        if not part or numbers == range(0):
            raise ContentError([diagnose("odds.values", part.span, limit=MOST_VALUES_SWEPT)])
        if len(values) + len(numbers or "1") > MOST_VALUES_SWEPT:
            raise ContentError([diagnose("limit-sweep", part.span, limit=MOST_VALUES_SWEPT)])
        values += [Scalar.at(str(n), part.span) for n in numbers] if numbers else [part]
    return values
