"""serve."""

from __future__ import annotations

import json
import os
import re
import sys
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from threading import Thread

import click

from ..._base.diagnostics import ContentError, diagnose
from ..._base.source import Source, Span
from .common import Output, command
from .speech import words


@command("serve")
@click.argument("pack", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help=words("option.port")
)
@click.option("--no-browser", is_flag=True, help=words("option.no_browser"))
@click.option(
    "--site", default="", envvar="RULEWRIGHT_SITE", metavar="ADDRESS", help=words("option.site")
)
def serve(output: Output, pack: str | None, port: int, no_browser: bool, site: str) -> None:
    if site and not re.fullmatch(r"https?://[^\s#/][^\s#]*", site):
        raise click.BadParameter(words("serve.site"), param_hint="--site")
    if not (find_spec("starlette") and find_spec("uvicorn")):
        here = Span(Source("rulewright serve"))
        raise ContentError([diagnose("missing-extra.plain", here, extra="workbench")])
    from ..workbench.desk import Desk
    from ..workbench.server import Workbench

    desk = Desk(output.language, site)
    if pack is not None:
        desk.open(pack)
    try:
        workbench = Workbench(desk, port)
    except OSError as error:
        said = words("serve.port", port=port, reason=os.strerror(error.errno or 0))
        raise click.BadParameter(said, param_hint="--port") from None
    click.echo(json.dumps({"address": workbench.address}) if output.is_json else workbench.address)
    click.echo(words("serve.running"), err=True)
    if sys.stdout.isatty() and not no_browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=(workbench.address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        workbench.run()
    # The one document of `--json` has been printed already.
    output.is_json = False
