"""search."""

from __future__ import annotations

import secrets
from pathlib import Path

import click

from ..._book.search_report import told
from ..._play.contests.arena import Contest
from ..._play.fights.setup import from_scenario
from ..._play.odds.inquiry import Inquiry
from ..._play.odds.queries import typed
from ..._play.odds.showing import percent
from ..._play.search.finding import Hunt
from .common import Output, command, path_type
from .odds import pack_finder
from .speech import words
from .workers import Workers, seconds_option, timed, until_stopped, workers_options


@command("search")
@click.argument("file", type=path_type)
@click.option("--side", metavar="SIDE", help=words("option.side"))
@seconds_option
@click.option("--seed", type=int, help=words("option.seed"))
@workers_options
def search(
    output: Output,
    file: Path,
    side: str | None,
    seconds: float,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    seed, workers = secrets.randbelow(10**6) if seed is None else seed, Workers(jobs, scheduler)
    setup, contest = (
        from_scenario(file, seed, output.spoken, output.report),
        Contest(workers.are_others),
    )
    inquiry = Inquiry.about(setup.compiled, setup.scenario, typed("winner", "--of"))
    hunt = Hunt(contest, inquiry, typed(side, "--side") if side else None, seed)
    packs, best = pack_finder(setup, file)(None), hunt.search.best
    with workers.playing(contest, contest.play) as run, until_stopped() as is_stopped:
        for _ in timed("search", hunt.go(run, packs, seconds, is_stopped), seconds):
            wins = hunt.search.wins
            if (
                hunt.is_searching
                and best != (best := hunt.search.best)
                and wins
                and not output.is_json
            ):
                click.echo(words("search.so_far", chance=percent(wins.value, 0)), err=True)
    found, said = hunt.finding, told(hunt)
    assert found is not None
    output.document |= {
        "seed": seed,
        "side": hunt.search.side,
        "before": found.before._asdict(),
        "after": found.after._asdict(),
        "fights": found.fights,
        "maneuvers": found.maneuvers,
        "leans_on": [name for _, name in found.leans_on],
        "tactics": said.tactics,
        "sheets": found.sheets,
    }
    output.say(said.verdict)
    for heading, sentences in said.play.items():
        output.say("\n".join(["", heading, *(f"  {n}. {x}" for n, x in enumerate(sentences, 1))]))
    output.say("\n" + "\n".join(said.notes))
    if said.tactics:
        output.say(f"\n{words('search.paste')}\n\n{said.tactics.rstrip()}")
