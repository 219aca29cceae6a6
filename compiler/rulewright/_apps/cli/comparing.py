"""diff."""

from __future__ import annotations

from itertools import groupby

import click

from ..._base.data import catalog
from ..._book.pages.markdown import escaped
from ..._model.index import Index
from ..._pipeline.compiling import Compiled, compile_packs
from ..._prose.differences import Difference, Errata, title_of
from ..._prose.entries import Wording
from .common import Output, command
from .speech import words

_STATUSES = ("changed", "added", "removed")
_TOLD = ("what", "old", "new", "text")


@command("diff")
@click.argument("old", metavar="PACK")
@click.argument("new", metavar="PACK")
@click.option("--markdown", is_flag=True, help=words("option.markdown"))
@click.option("--odds", "with_odds", is_flag=True, help=words("option.odds"))
def diff(output: Output, old: str, new: str, markdown: bool, with_odds: bool) -> None:
    newer = compile_packs([new], output.report, output.spoken)
    older = compile_packs([old], output.report, newer.rules.language)
    before, after = older.rules, newer.rules
    wording = Wording(after, Index(after))
    found = Errata(Wording(before, Index(before)), wording).differences()
    groups = {status: [one for one in found if one.status == status] for status in _STATUSES}
    output.document |= {status: list(map(_as_json, group)) for status, group in groups.items()}
    sections = []
    for status, group in ((status, group) for status, group in groups.items() if group):
        heading = wording.words(f"diff.{status}")
        lines = [f"## {escaped(heading)}\n" if markdown else f"{heading}:"]
        for one in group:
            kind = wording.words(f"kind.{one.head.kind}").lower()
            for text in [f": {change.text}" for change in one.changes] or [f" ({kind})"]:
                title = title_of(one)
                lines.append(
                    f"- **{escaped(title)}**{escaped(text)}" if markdown else f"  {title}{text}"
                )
        sections.append("\n".join(lines))
    output.say("\n\n".join(sections) or wording.words("diff.same"))
    if with_odds:
        _compare_odds(output, older, newer, markdown)


def _compare_odds(output: Output, older: Compiled, newer: Compiled, markdown: bool) -> None:
    from ..._play.odds.showing import decimal
    from .balancing import shifts_between

    found, said = shifts_between(older, newer), catalog("book", newer.rules.language)
    output.document["odds"] = [
        {key: None if value is None else str(value) for key, value in one._asdict().items()}
        for one in found
    ]
    for table, group in groupby(found, lambda one: one.table):
        heading = said("balance.shifts", table=said(f"balance.{table}"))
        output.say(f"\n## {escaped(heading)}\n" if markdown else f"\n{heading}:")
        for one in group:
            old, new = ("—" if n is None else decimal(n) for n in (one.old, one.new))
            line = f"{one.name}: {old} → {new}"
            output.say(f"- {escaped(line)}" if markdown else f"  {line}")
    if not found:
        output.say("\n" + said("balance.no_shifts"))


def _as_json(difference: Difference) -> dict[str, object]:
    head = difference.head
    changes = [{key: getattr(one, key) for key in _TOLD} for one in difference.changes]
    return {"id": head.id, "kind": head.kind, "name": head.name, "changes": changes}
