"""Runs one example."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulewright_runtime.tooling import (
    Clock,
    Fight,
    Game,
    Problem,
    RuleError,
    SheetError,
    SheetReader,
    TacticsDriver,
    narrate,
    set_up,
)

from ..._base.diagnostics import ContentError, Diagnostic, diagnose, from_problem, from_rule_error
from ..._load.nodes import entries
from ..._pipeline.compiling import Compiled
from ..allowance import cost_of_seating
from .scenarios import Example, is_refused_as, with_given
from .script import Script

# In operations: a step of the script, or a line of the account.
_COST_OF_A_LINE = 50


@dataclass
class Result:
    example: Example
    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    account: list[str] = field(default_factory=list)
    # The stat blocks and tactics that it used.
    data_used: set[tuple[str, str]] = field(default_factory=set)
    operations: int = 0


def run_example(compiled: Compiled, game: Game, example: Example, narrated: bool = False) -> Result:
    result, fight = Result(example), Fight(game, TacticsDriver(0))
    script, reader = Script(Clock(fight), compiled.rules), SheetReader(game.form)
    try:
        table = with_given(example, reader)
        reader.raise_problems()
        result.data_used = reader.templates_used | set_up(fight, table).templates_used
        if narrated:
            fight.listener = lambda event: result.account.append(narrate(event))
        if example.refusal is not None:
            result.errors.append(diagnose("example.legal", example.refusal.span))
        script.play(example.steps)
    except ContentError as error:
        result.errors += error.diagnostics
    except SheetError as error:
        problems = [one for one in error.problems if not _was_wanted(one, example)]
        result.errors += [from_problem(problem, example.span) for problem in problems]
    except RuleError as error:
        span = (script.step_under_way or example).span
        result.errors.append(from_rule_error(error, compiled.sources, span))
    result.warnings = script.warnings
    lines = len(example.steps) + len(result.account)
    result.operations = cost_of_seating(fight) + fight.work_done + _COST_OF_A_LINE * lines
    for step in example.steps:
        by_tactics = [
            one
            for one in fight.combatants
            if one.name == step.get("auto") or step.get("reactions") == "tactics"
        ]
        result.data_used |= {("tactics", one.tactics) for one in by_tactics}
        for path, _ in entries(step.get("expect")):
            stats = compiled.rules.stats
            stat = next((stats[name] for name in path.split(".")[-2:] if name in stats), None)
            result.data_used |= {stat.head.key} if stat and stat.start else set()
    return result


def _was_wanted(problem: Problem, example: Example) -> bool:
    if example.refusal is None or problem.code != "sheet-refused":
        return False
    return is_refused_as(example.refusal, str(problem.details["reason"]))
