"""Many fights of the set-up, played by tactics, as `sim` would play them."""

from __future__ import annotations

import secrets

from rulewright_runtime.tooling import read_whole

from ...._base.data import catalog
from ...._play.fights.setup import Setup
from ...._play.odds.sampling import Cut
from ...._play.odds.simulation import Worker, job_of
from ...._play.odds.statistics import Totals, share
from ..desk import Desk
from ..jobs import Job, Refused
from ..routing import Json
from .sheets import as_a_file, preview_of
from .table import Table

_FIGHTS, _SEEDS = 1000, 10_000


def simulate(desk: Desk, asked: Json) -> Json:
    ruleset, seed, words = Table.on(desk).ruleset, asked.get("seed"), catalog("workbench_fight")
    seed = secrets.randbelow(_SEEDS) if seed in (None, "") else read_whole(seed)
    if problems := preview_of(ruleset.game, asked["scenario"])["problems"]:
        raise Refused("\n".join(problems))
    setup = Setup(ruleset.compiled, as_a_file(asked["scenario"]), seed)

    def work(job: Job) -> Json:
        fights, totals = job_of(setup, _FIGHTS, False), Totals()
        worker = Worker(fights, ruleset.compiled.game)
        sides = list(dict.fromkeys(one.side for one in worker.machine.fight.combatants))
        if len(sides) < 2:
            raise Refused(words("one_side"))
        for number in fights.batches:
            totals.add(*worker.play(number))
            job.progress(totals.fights, _FIGHTS, so_far=_summary(totals, sides, seed))
        return _summary(totals, sides, seed)

    return desk.jobs.start(work)


def _summary(totals: Totals, sides: list[str], seed: int) -> Json:
    words = catalog("workbench_fight")
    labels: dict[object, str] = {side: words("simulate.wins", side=side) for side in sides}
    others = {None: words("simulate.draws"), Cut.UNDECIDED: words("simulate.undecided")}
    labels |= {ending: label for ending, label in others.items() if totals.winners[ending]}
    return {
        "fights": totals.fights,
        "seed": seed,
        "rounds": totals.rounds.value if totals.lengths else None,
        "endings": [
            {"label": label, **share(totals.winners[ending], totals.fights)._asdict()}
            for ending, label in labels.items()
        ],
    }
