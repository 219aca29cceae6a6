"""Trials of what `sim` does once it has started, by today's code or the first release's."""

from __future__ import annotations

from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from tallies import tally_of
from timing import run_trial, timed

if find_spec("rulewright._play"):
    from rulewright._base.diagnostics import Report
    from rulewright._play.fights.setup import from_scenario
    from rulewright._play.odds.simulation import Worker, job_of
else:
    from rulewright._diagnostics import Report
    from rulewright._fights.setup import from_scenario
    from rulewright._odds.simulation import Worker, job_of


def simulated(file: str | Path, fights: int):
    """The seconds, the endings, and the uses of each maneuver. Nothing is remembered at first."""
    setup = from_scenario(Path(file), 1, None, Report())
    job, game = job_of(setup, fights), setup.compiled.game
    seconds, batches = timed(lambda: list(map(Worker(job, game).play, job.batches)))
    endings, uses = Counter(), Counter()
    for ended, deeds in batches:
        endings.update(ended)
        # The release does not say which side did it.
        for (*_, maneuver, _), times in deeds.items():
            uses[maneuver] += times
    return seconds, endings, uses


def fight(file: str, fights: str):
    seconds, endings, _ = simulated(file, int(fights))
    return seconds / int(fights), tally_of(endings)


def attack(file: str, fights: str):
    """All the time of the fights, shared among their attacks."""
    seconds, _, uses = simulated(file, int(fights))
    maneuvers = from_scenario(Path(file), 1, None, Report()).compiled.game.maneuvers
    attacks = sum(times for name, times in uses.items() if maneuvers[name].type == "attack")
    return seconds / attacks, attacks


if __name__ == "__main__":
    run_trial(globals())
