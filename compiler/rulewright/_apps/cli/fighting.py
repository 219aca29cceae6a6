"""fight, replay and resume."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

import click

from ..._base.diagnostics import span_of
from ..._base.file_names import shown_path
from ..._play.fights.logs import Log, from_log
from ..._play.fights.saving import SheetFile
from ..._play.fights.setup import Setup, from_scenario
from .account import Account, sifted
from .common import Output, command, force_option, path_type
from .speech import words


def _shared_options(function: Callable[..., None]) -> Callable[..., None]:
    explain = click.option("--explain", is_flag=True, help=words("option.explain"))
    save = click.option("--save", type=path_type, metavar="FILE", help=words("option.save"))
    return explain(save(force_option(function)))


def _player_options(function: Callable[..., None]) -> Callable[..., None]:
    play = click.option(
        "--play", "players", multiple=True, metavar="SIDE", help=words("option.play")
    )
    dice = click.option("--hand-dice", is_flag=True, help=words("option.hand_dice"))
    return play(dice(function))


@command("fight")
@click.argument("file", type=path_type)
@click.option("--seed", type=int, help=words("option.seed"))
@click.option("--log", "log_path", type=path_type, metavar="LOG", help=words("option.log"))
@_player_options
@_shared_options
def fight(
    output: Output,
    file: Path,
    seed: int | None,
    log_path: Path | None,
    players: tuple[str, ...],
    hand_dice: bool,
    explain: bool,
    save: Path | None,
    force: bool,
) -> None:
    if hand_dice and not players:
        raise click.UsageError(words("fight.dice_need_players"))
    setup = from_scenario(
        file, secrets.randbelow(1_000_000) if seed is None else seed, output.spoken, output.report
    )
    setup.players, setup.hand_dice = players, hand_dice
    if players and log_path is None:
        # A person's evening is never left without a log.
        names = (Path(f"{file.stem}-{number}.log") for number in range(1, 100_000))
        log_path = next(name for name in names if not name.exists())
    if seed is None:
        click.echo(words("fight.seed", seed=setup.seed), err=True)
    sheets = SheetFile(save, setup, force) if save else None
    log = Log.create(log_path, setup, force) if log_path else None
    with log.held() if log else nullcontext():
        _run(output, setup, explain, sheets, log, log_path)


@command("replay")
@click.argument("log_path", metavar="LOG", type=path_type)
@_shared_options
def replay(output: Output, log_path: Path, explain: bool, save: Path | None, force: bool) -> None:
    setup = from_log(log_path, output.report, output.language)
    setup.players, setup.hand_dice = (), False
    _run(
        output,
        setup,
        explain,
        SheetFile(save, setup, force) if save else None,
        None,
        log_path,
        goes_on=False,
    )


@command("resume")
@click.argument("log_path", metavar="LOG", type=path_type)
@_player_options
@click.option("--auto", is_flag=True, help=words("option.auto"))
@_shared_options
def resume(
    output: Output,
    log_path: Path,
    players: tuple[str, ...],
    hand_dice: bool,
    auto: bool,
    explain: bool,
    save: Path | None,
    force: bool,
) -> None:
    with (log := Log(log_path)).held():
        setup = log.reopen(output.report, output.language)
        setup.players = () if auto else players or setup.players
        setup.hand_dice = setup.hand_dice or hand_dice
        _run(output, setup, explain, SheetFile(save, setup, force) if save else None, log, log_path)


def _run(
    output: Output,
    setup: Setup,
    explain: bool,
    sheets: SheetFile | None,
    log: Log | None,
    log_path: Path | None,
    goes_on: bool = True,
) -> None:
    # With `--json`, a person still has to see the fight, so it goes to standard error.
    account = Account(
        explain, is_silent=output.is_json and not setup.players, to_stderr=output.is_json
    )
    # A person may ask for any number's parts, so their fight is always explained.
    encounter = setup.start(explain or bool(setup.players), log, account.hear, goes_on)
    if setup.players:
        from .playing.table import Table

        Table(encounter, setup, account).play()
    outcome = encounter.outcome
    output.report.extend(setup.warnings)
    output.document |= {
        "winner": outcome and outcome.winner,
        "rounds": outcome.rounds if outcome else encounter._fight.round,
        "finished": outcome is not None,
        "seed": setup.seed,
        "events": [
            {**one.data, "kind": one.kind, "text": one.text}
            for one in sifted(encounter.events, explain)
        ],
    }
    if outcome is None and log_path is not None:
        if goes_on:
            click.echo(words("fight.paused", log=shown_path(log_path)), err=True)
        else:
            output.report.warning("log.unfinished", span_of(log_path))
    if sheets is not None:
        sheets.save(encounter)
