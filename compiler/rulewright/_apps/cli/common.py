"""What every command shares: its words, its JSON, and how it fails."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Collection, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from rulewright_runtime.tooling import nearest, printable, speaking

from ..._base.data import LANGUAGES
from ..._base.diagnostics import ContentError, Diagnostic, Report, as_json
from ..._base.progress import tracker
from .progress_bars import ProgressBars
from .speech import language_named, language_of_locale, words

packs_argument = click.argument("packs", metavar="PACK...", nargs=-1, required=True)
path_type = click.Path(path_type=Path)


def force_option(function: Callable[..., None]) -> Callable[..., None]:
    return click.option("--force", is_flag=True, help=words("option.force"))(function)


def _language(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    if name is not None and language_named(name) is None:
        raise click.BadParameter(words("main.language", name=name, known=", ".join(LANGUAGES)))
    return name and language_named(name)


def language_option() -> click.Option:
    return click.Option(
        ["--lang", "language"], metavar="LANG", callback=_language, help=words("option.lang")
    )


def language_given(after_command: str | None) -> str | None:
    """`--lang` may also stand before the command's name."""
    return after_command or click.get_current_context().find_root().params.get("language")


def one_of(typed: str, known: Collection[str], option: str) -> str:
    name = typed.strip().lower()
    if name not in known:
        hint = nearest(name, known) or words.join(known, "or")
        key = "main.choice" if hint else "main.no_choice"
        raise click.BadParameter(words(key, name=typed, hint=hint), param_hint=option)
    return name


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """A table: names on the left, and figures to the right of their columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )
    return "\n".join(f"  {line}".rstrip() for line in lines)


class Output:
    """Results go to standard output: as text, or with `--json` as one document at the end."""

    def __init__(self, is_json: bool, language: str | None) -> None:
        self.is_json = is_json
        # What `--lang` says; and what the reader would like, which the locale may say instead.
        self.language = language
        self.spoken = language or language_of_locale()
        self.report = Report()
        self.document: dict[str, Any] = {}
        self.failed = False

    def say(self, text: str = "") -> None:
        if not self.is_json:
            click.echo(printable(text))

    def show(self, diagnostic: Diagnostic) -> None:
        heading, _, rest = str(diagnostic).partition("\n")
        colour = "red" if diagnostic.severity == "error" else "yellow"
        click.echo(f"{click.style(heading, fg=colour, bold=True)}\n{rest}\n", err=True)


def _blame_editions(output: Output, arguments: dict[str, Any]) -> None:
    from ..._play.editions import cures_for

    files = [str(arguments[key]) for key in ("pack", "file") if arguments.get(key)]
    targets = [*files, *arguments.get("packs", ()), *arguments.get("targets", ())]
    output.report.extend(cures_for(targets))


def _conclude(output: Output) -> None:
    diagnostics = output.report.diagnostics
    for diagnostic in diagnostics:
        output.show(diagnostic)
    if errors := sum(one.severity == "error" for one in diagnostics):
        click.echo(words("errors.count", count=errors), err=True)
    if output.is_json:
        document = {**output.document, "diagnostics": list(map(as_json, diagnostics))}
        click.echo(json.dumps(document, indent=2))
    if errors or output.failed:
        raise click.exceptions.Exit(1)


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Dice such as -1d4 are no option."""
        spaced = [" " * bool(re.match("-[0-9]*[dкд][0-9]", one)) + one for one in args]
        return super().parse_args(ctx, spaced if self.name == "odds" else args)


def command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """It is given an `Output`, takes `--json` and `--lang`, and exits with 1 on wrong content."""

    def decorate(function: Callable[..., None]) -> click.Command:
        @click.option("--json", "is_json", is_flag=True, help=words("option.json"))
        @wraps(function)
        def run(is_json: bool, language: str | None, **arguments: Any) -> None:
            output = Output(is_json, language_given(language))
            is_watched = not is_json and sys.stderr is not None and sys.stderr.isatty()
            tracker.set(ProgressBars().track if is_watched else None)
            with speaking(output.spoken):
                try:
                    function(output, **arguments)
                except ContentError as error:
                    output.report.extend(error.diagnostics)
                if output.failed or output.report.errors:
                    _blame_editions(output, arguments)
                _conclude(output)

        about, shared = words(f"command.{name}"), [language_option()]
        return click.command(name, _Command, help=about, params=shared)(run)

    return decorate
