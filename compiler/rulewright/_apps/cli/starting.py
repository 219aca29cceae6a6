"""new."""

from __future__ import annotations

from pathlib import Path

import click

from ..._base.data import LANGUAGES
from ..._base.diagnostics import ContentError, diagnose, span_of
from ..._base.file_names import shown_path
from ..._edit import starters
from ..._edit.starting import copy_of, homebrew_of, start_pack, with_schemas
from ..._load.folders import manifest_of
from ..._pipeline.compiling import compile_packs
from .common import Output, command, force_option, one_of, path_type
from .speech import words


@command("new")
@click.argument("folder", metavar="DIR", type=path_type)
@click.option("--extends", "bases", multiple=True, metavar="PACK", help=words("option.extends"))
@click.option("--copy", "original", metavar="PACK", help=words("option.copy"))
@click.option("--starter", metavar="KIND", help=words("option.starter"))
@force_option
def new(
    output: Output,
    folder: Path,
    bases: tuple[str, ...],
    original: str | None,
    starter: str | None,
    force: bool,
) -> None:
    if sum(map(bool, (bases, original, starter))) != 1:
        raise click.UsageError(words("new.which", starters=", ".join(starters.starter_names())))
    if not force and (manifest := manifest_of(folder)):
        raise ContentError([diagnose("unwritable.exists", span_of(manifest))])
    language = output.spoken or LANGUAGES[0]
    if bases:
        compiled = compile_packs(bases, output.report)
        files = homebrew_of(compiled, folder, language)
    elif original:
        files = copy_of(compile_packs([original], output.report), folder)
    else:
        name = one_of(starter or "", starters.starter_names(), "--starter")
        files = copy_of(starters.starter(name, language, output.report), folder)
    start_pack(folder, with_schemas(files), force)
    output.document["files"] = [shown_path(folder / name) for name in files]
    shown = shown_path(folder)
    output.say(words("new.done", folder=f'"{shown}"' if " " in shown else shown))
