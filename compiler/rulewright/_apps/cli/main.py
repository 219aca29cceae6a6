"""The `rulewright` command."""

from __future__ import annotations

import gc
import importlib
import json
import sys
from typing import Any

import click

from rulewright_runtime.tooling import FALLBACK_LANGUAGE, nearest, reader_language

from .common import language_option
from .console import Console, report_failure
from .speech import language_in, language_of_locale, words

# Each command's module and function. They are imported when needed, to keep start-up short.
_COMMANDS = {
    "check": ("rules", "check"),
    "build": ("building", "build"),
    "accept": ("accepting", "accept"),
    "list": ("rules", "list_rules"),
    "show": ("rules", "show"),
    "test": ("testing", "test"),
    "fight": ("fighting", "fight"),
    "replay": ("fighting", "replay"),
    "resume": ("fighting", "resume"),
    "odds": ("odds", "odds"),
    "sim": ("simulating", "sim"),
    "search": ("searching", "search"),
    "balance": ("balancing", "balance"),
    "serve": ("serving", "serve"),
    "new": ("starting", "new"),
    "diff": ("comparing", "diff"),
    "upgrade": ("upgrading", "upgrade"),
    "bundle": ("sharing", "bundle"),
    "unpack": ("sharing", "unpack"),
    "export": ("sharing", "export"),
    "translate": ("sharing", "translate"),
    "lsp": ("language_server", "lsp"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            hint = nearest(cmd_name, _COMMANDS) or words.join(_COMMANDS, "or")
            raise click.UsageError(words("main.unknown", name=cmd_name, hint=hint), ctx)
        module, function = _COMMANDS[cmd_name]
        found: click.Command = getattr(importlib.import_module(f"{__package__}.{module}"), function)
        return found

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError as error:
            # click would exit without a word.
            report_failure(error)
            return 1


@click.group("rulewright", cls=_Commands, help=words("main.help"), params=[language_option()])
@click.version_option(package_name="rulewright")
def cli(language: str | None) -> None:
    pass


def main() -> None:
    console = Console()
    # Compiling makes a great many objects that all stay, and looking them over is wasted.
    gc.set_threshold(1_000_000)
    reader_language.set(language_in(sys.argv) or language_of_locale() or FALLBACK_LANGUAGE)
    cli.help, cli.params[0] = words("main.help"), language_option()
    try:
        status = cli.main(standalone_mode=False)
    except click.ClickException as error:
        error.show()
        if "--json" in sys.argv:
            usage = {
                "severity": "error",
                "code": "usage",
                "message": error.format_message(),
                "hint": words("main.hint"),
                "file": None,
                "line": None,
                "column": None,
            }
            click.echo(json.dumps({"diagnostics": [usage]}, indent=2))
        status = error.exit_code
    except click.Abort:
        status = 130
    except OSError as error:
        report_failure(error)
        status = 1
    console.own_up()
    # Or Python would look them all over once more as it stops.
    gc.freeze()
    sys.exit(status or 0)
