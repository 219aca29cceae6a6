"""accept."""

from __future__ import annotations

import os
from collections import Counter

import click

from ..._base.diagnostics import ContentError, diagnose
from ..._base.source import Source, Span
from ..._load.declarations import SECTION_OF_KIND
from ..._pipeline.compiling import Compiled, compile_packs
from ..._pipeline.seals import accept_words
from .common import Output, command
from .rules import rules_named
from .speech import words


@command("accept")
@click.argument("pack", metavar="PACK")
@click.argument("names", metavar="[ID]...", nargs=-1)
def accept(output: Output, pack: str, names: tuple[str, ...]) -> None:
    compiled = compile_packs([pack], output.report)
    if compiled.packs[-1].is_bundled and not os.path.isdir(pack) and compiled.verdict.stale:
        raise ContentError([diagnose("unwritable.sealed-pack", Span(Source(pack)))])
    owners = {owner for name in names for owner in _owners_named(compiled, name)}
    sealed = accept_words(compiled, lambda piece: not names or piece.owner in owners)
    stale = set(compiled.verdict.stale)
    output.document["sealed"] = len(sealed)
    for owner, count in Counter(one.owner for one in sealed if one in stale).items():
        output.say(f"  {owner}" + f" ({count})" * (count > 1))
    output.say(words("accept.done", pack=compiled.rules.id, count=len(sealed)))
    if left := len(stale - set(sealed)):
        output.say(words("accept.left", count=left))


def _owners_named(compiled: Compiled, name: str) -> list[str]:
    """The rules of that name; and the file, for the opening of its chapter."""
    insides = (file.source.inside for pack in compiled.packs for file in pack.files)
    files = [one for one in insides if name in (one, one.rpartition(".")[0])]
    try:
        heads = [rule.head for rule in rules_named(compiled.rules, name)]
    except ContentError:
        if not files:
            raise
        heads = []
    return files + [f"{SECTION_OF_KIND[head.kind]}.{head.id}" for head in heads]
