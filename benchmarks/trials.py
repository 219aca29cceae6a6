"""Work that `bench.py` measures inside a process. Each trial gives its cost and its answer.

Imports and compiling the packs are left out of the time, on both sides.
"""

from __future__ import annotations

import resource
import sys
import time
import tracemalloc
from dataclasses import replace
from functools import reduce
from pathlib import Path
from statistics import fmean

import baselines
from click.testing import CliRunner
from tallies import tally_of
from timing import run_trial, timed
from tronos_duel import tronos_duels

import rulewright
from rulewright._apps.cli.main import cli
from rulewright._apps.workbench.desk import Desk
from rulewright._apps.workbench.rules.editing import _choose
from rulewright._apps.workbench.rules.opened import shown
from rulewright._base.diagnostics import Report
from rulewright._book.edition import Edition
from rulewright._book.pages.typst import book_project
from rulewright._load.nodes import as_nodes
from rulewright._pipeline.compiling import compile_packs
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed

HERE = Path(__file__).parent


def _inquiry(file: str, of: str) -> Inquiry:
    setup = from_scenario(HERE / file, 0, None, Report())
    assert setup.compiled.game
    assert setup.compiled.reach
    return Inquiry.about(setup.compiled, setup.scenario, typed(of, "--of"))


def our_pool(dice: str, bonus: str, rerolls: str):
    inquiry = _inquiry("attack.yaml", "result.total")
    inputs = {"ability": "agility", "bonus_dice": bonus, "rerolls": rerolls}
    steps = as_nodes([{"do": "test", "by": "ana", "with": inputs}], inquiry.scenario.span)
    table = {"combatants": {"ana": {"agility": dice}}}
    inquiry = replace(inquiry, scenario=replace(inquiry.scenario, table=table, steps=steps))
    return timed(lambda: inquiry.exact().distribution)


def icepool_pool(dice: str, bonus: str, rerolls: str):
    arguments = int(dice) + int(bonus), int(dice), int(rerolls)
    return timed(lambda: baselines.chances(baselines.pool_total(*arguments)))


def our_mechanic(name: str):
    inquiry = _inquiry("mechanics/pack.yaml", "result.answer")
    steps = as_nodes([{"do": name, "by": "ana"}], inquiry.scenario.span)
    inquiry = replace(inquiry, scenario=replace(inquiry.scenario, steps=steps))
    return timed(lambda: inquiry.exact().distribution)


def icepool_mechanic(name: str):
    return timed(lambda: baselines.chances(baselines.MECHANICS[name]()))


def our_attack():
    inquiry = _inquiry("attack.yaml", "bruno.health")
    return timed(lambda: inquiry.exact().distribution)


def icepool_attack():
    return timed(lambda: baselines.chances(baselines.health_after_an_attack()))


def our_winner():
    inquiry = _inquiry("duel/duel.yaml", "winner")
    return timed(lambda: inquiry.exact().distribution["red"])


def icepool_winner():
    return timed(baselines.chance_that_red_wins)


def small_duel_by_hand(fights: str):
    baselines.small_duels(1)
    seconds, endings = timed(lambda: baselines.small_duels(int(fights)))
    return seconds / int(fights), tally_of(endings)


def tronos_duel_by_hand(fights: str):
    seconds, endings = timed(lambda: tronos_duels(int(fights)))
    return seconds / int(fights), tally_of(endings)


def decisions(count: str):
    """The seconds of each decision of someone who spars with a soldier, and hurts no one."""

    def soldier(armor: int) -> dict:
        return {"from": "soldier", "items": {"leather": {"from": "boiled_leather", "armor": armor}}}

    # He would flee if her sword could not hurt him either. She strikes with her shield.
    sheets = {
        "ana": soldier(99) | {"side": "red"},
        "bruno": soldier(7) | {"side": "blue", "at": [1, 0]},
    }
    scenario = {"combatants": sheets, "max_rounds": int(count)}
    fight = rulewright.Encounter(rulewright.load("tronos"), scenario, seed=1, players=["red"])
    prompt, seconds = fight.prompt, []
    for _ in range(int(count)):
        start = time.process_time()
        if prompt.kind == "turn" and "light_attack" in prompt.answers:
            fight.act("light_attack", {"target": "bruno", "weapon": "shield"})
        elif prompt.kind == "question":
            fight.answer(prompt.default)
        else:
            fight.decline()
        prompt = fight.prompt
        seconds.append(time.process_time() - start)
    return fmean(seconds), seconds


def _run(*arguments: str) -> None:
    ran = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert ran.exit_code == 0, ran.output


def command_time(first: str, pack: str, *command: str):
    """The command is run on another pack first, which pays for all that it imports and sets up."""
    _run(*command, first)
    return timed(lambda: _run(*command, pack))


def command_memory(first: str, pack: str, *command: str):
    _run(*command, first)
    tracemalloc.start()
    _run(*command, pack)
    return tracemalloc.get_traced_memory()[1], None


def command_whole(*command: str):
    _run(*command)
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )


def edit_and_preview(pack: str):
    """From a stepped number to all that the page is sent: sentences, diagnostics and the entry.

    It is the mean of several edits, so that each bears its share of collecting garbage.
    """

    def edit(rule, dice):
        lines = (line for block in rule["blocks"] for line in block["lines"])
        part = next(one for one in lines if one["label"] == "Penalty dice")["parts"][0]["id"]
        asked = {"kind": "maneuver", "id": "counter_attack", "version": rule["version"]}
        return _choose(desk, asked | {"part": part, "value": str(dice)})

    desk, steps = Desk("en"), (6, 5, 4, 3, 1)
    desk.open(pack)
    first = edit(shown(desk, ("maneuvers", "counter_attack")), 7)
    spent, last = timed(lambda: reduce(edit, steps, first))
    return spent / len(steps), [len(last["problems"]), last["title"], "−1D" in str(last["entry"])]


def typst_source(folder: str):
    edition = Edition(compile_packs(["tronos"], Report()), Report())
    for name, content in book_project(edition.book, edition.plan).items():
        Path(folder, name).write_bytes(content)
    return 0, None


if __name__ == "__main__":
    run_trial(globals())
