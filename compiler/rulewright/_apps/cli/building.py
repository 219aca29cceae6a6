"""build."""

from __future__ import annotations

from pathlib import Path
from typing import cast

import click

from ..._base.file_names import shown_path
from ..._book.building import BACK_ENDS, WITH_A_SCENARIO, Builder, folder_for
from ..._book.edition import EDITIONS, Choices
from ..._book.pages.compose import Changes
from ..._book.pages.typst import CARD_KINDS
from ..._edit.translating import warn_of_untranslated
from ..._model.paper import NAMED_SIZES, paper_of
from ..._model.rules import RuleKey, Rules
from ..._pipeline.compiling import compile_packs
from ..._pipeline.pins import keep_pins
from ..._pipeline.seals import keep_seals
from .common import Output, command, force_option, one_of, packs_argument, path_type
from .rules import rules_named
from .speech import words
from .watching import keep_building


@command("build")
@packs_argument
@click.option(
    "-o",
    "--output",
    "parent",
    type=path_type,
    default="build",
    metavar="DIR",
    help=words("option.output"),
)
@click.option("--to", "kinds", default="python,markdown", metavar="KINDS", help=words("option.to"))
@click.option("--check", "only_check", is_flag=True, help=words("option.check"))
@click.option("--watch", is_flag=True, help=words("option.watch"))
@click.option("--edition", default=EDITIONS[0], metavar="WHOSE", help=words("option.edition"))
@click.option("--paper", metavar="SIZE", help=words("option.paper"))
@click.option("--low-ink", is_flag=True, help=words("option.low_ink"))
@click.option("--changes", metavar="HOW", help=words("option.changes"))
@click.option("--cards", default="", metavar="IDS", help=words("option.cards"))
@click.option("--backs", is_flag=True, help=words("option.backs"))
@click.option("--scenario", type=path_type, metavar="FILE", help=words("option.scenario"))
@force_option
def build(
    output: Output,
    packs: tuple[str, ...],
    parent: Path,
    kinds: str,
    only_check: bool,
    watch: bool,
    edition: str,
    paper: str | None,
    low_ink: bool,
    changes: str | None,
    cards: str,
    backs: bool,
    scenario: Path | None,
    force: bool,
) -> None:
    wanted = dict.fromkeys(one_of(kind, BACK_ENDS, "--to") for kind in kinds.split(","))
    needs = (
        ("--cards", ["cards"], cards),
        ("--backs", ["cards"], backs),
        ("--scenario", WITH_A_SCENARIO, scenario),
    )
    for option, served, value in needs:
        if value and wanted.keys().isdisjoint(served):
            raise click.UsageError(words("build.needs", option=option, kind=",".join(served)))
    size = paper if not paper or paper_of(paper) else one_of(paper, NAMED_SIZES, "--paper")
    for_players = one_of(edition, EDITIONS, "--edition") == "players"
    how = cast(Changes, one_of(changes, ("marked", "only"), "--changes")) if changes else None

    def once() -> None:
        # The locale has no say here, so that the same packs give the same bytes for everyone.
        compiled = compile_packs(packs, output.report, output.language)
        warn_of_untranslated(compiled, output.report)
        output.report.extend(one.diagnostic for one in compiled.stale)
        rules = compiled.rules
        chosen = tuple(_chosen_cards(rules, cards))
        choices = Choices(size, low_ink, how, chosen, scenario, for_players, backs)
        builder = Builder(compiled, folder := folder_for(rules, parent), output.report)
        planned, outputs = builder.build_of(wanted, choices), builder.outputs
        if only_check:
            planned.check(output.report)
        else:
            planned.write(output.report, force)
            keep_pins(compiled, output.report)
            keep_seals(compiled, output.report)
        files = [shown_path(folder / name) for written in outputs.values() for name in written]
        output.document["files"] = files
        key = "build.fresh" if only_check else "build.done"
        output.say(words(key, pack=rules.id, count=len(files), folder=shown_path(folder)))

    if watch:
        keep_building(once, packs, scenario, output)
    else:
        once()


def _chosen_cards(rules: Rules, names: str) -> list[RuleKey]:
    chosen = []
    for name in filter(None, map(str.strip, names.split(","))):
        keys = [rule.head.key for rule in rules_named(rules, name)]
        chosen += [key for key in keys if key[0] in CARD_KINDS] or keys
    return chosen
