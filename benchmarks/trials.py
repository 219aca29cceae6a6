"""The timed work of `bench.py`. Each trial prints its seconds and its answer, as JSON.

Imports and compiling the packs are left out of the time, on both sides.
"""

from __future__ import annotations

import gc
import json
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import baselines

from rulewright._base.diagnostics import Report
from rulewright._book.edition import Edition
from rulewright._book.pages.typst import book_project
from rulewright._edit.project import Project
from rulewright._load.nodes import as_nodes
from rulewright._model.index import Index
from rulewright._pipeline.caching import playable
from rulewright._pipeline.compiling import compile_packs
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed
from rulewright._play.odds.simulation import Worker, job_of
from rulewright._prose.entries import Wording
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._core.tactics import TacticsDriver
from rulewright_runtime._core.turns import Clock
from rulewright_runtime._encounter.setup import set_up

HERE = Path(__file__).parent


def timed(work: Callable[[], object]) -> tuple[float, object]:
    gc.collect()
    gc.set_threshold(200_000)
    start = time.process_time()
    answer = work()
    return time.process_time() - start, answer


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


def attack_by_hand(fights: str):
    baselines.duels_by_hand(1)
    seconds, (_, attacks) = timed(lambda: baselines.duels_by_hand(int(fights)))
    return seconds / attacks, attacks


def _is_an_attack(game, maneuver: str) -> bool:
    return game.maneuvers[maneuver].type == "attack" or len(game.maneuvers) == 1


def our_attack_in(file: str, fights: str):
    setup = from_scenario(Path(file), 1, None, Report())
    job, game = job_of(setup, int(fights)), setup.compiled.game
    seconds, batches = timed(lambda: list(map(Worker(job, game).play, job.batches)))
    uses = (pair for _, deeds in batches for pair in deeds.items())
    attacks = sum(times for (maneuver, _), times in uses if _is_an_attack(game, maneuver))
    return seconds / attacks, attacks


def attack_in_a_crowd(pack: str, size: str):
    """Two lines of fighters face each other. Nothing is remembered between the fights."""
    game, attacks = playable([pack], Report()).game, []
    sheet = {"from": "soldier"} if game.form.creatures else {}
    sheets = {
        f"fighter_{n}": sheet | {"side": "ab"[n % 2], "at": [n % 2, n // 2]}
        for n in range(int(size))
    }

    class Counted(Fight):
        def perform(self, maneuver):
            attacks.append(_is_an_attack(game, maneuver.id))
            return super().perform(maneuver)

    def play():
        for seed in range((80 if sheet else 4000) // int(size)):
            set_up(fight := Counted(game, TacticsDriver(seed)), {"combatants": sheets})
            Clock(fight).run()

    return timed(play)[0] / sum(attacks), sum(attacks)


def edit_and_preview(pack: str):
    """From one edit to its diagnostics and its printed entry, in a pack that is already open."""

    def edit(dice):
        project.set(("maneuvers", "counter_attack", "params", "penalty_dice"), dice)
        checked = project.checked()
        rules = checked.compiled.rules
        entry = Wording(rules, Index(rules)).entry(rules.by_key["maneuver", "counter_attack"])
        return len(checked.problems), entry.title

    project = Project.open(pack)
    edit(3)
    return timed(lambda: edit(1))


def typst_source(folder: str):
    for name, content in book_project(
        Edition(compile_packs(["tronos"], Report()), Report()).book
    ).items():
        Path(folder, name).write_bytes(content)
    return 0, None


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:]), default=str, sort_keys=True))
