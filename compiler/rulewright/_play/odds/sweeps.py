"""`--vary`: a question asked again with other sheets, steps, ways to play, params or packs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import Any

from ..._base.diagnostics import ContentError, Report, diagnose
from ..._load.declarations import KIND_OF_SECTION
from ..._load.nodes import Scalar, as_nodes
from ..._load.packs import File, Pack
from ..._pipeline.compiling import Compiled, check_packs
from ..plays import USES, Play, with_use
from .inquiry import Inquiry
from .queries import typed

MOST_CASES_SWEPT = 2_000
Axis = tuple[Scalar, list[Scalar]]
Setting = tuple[Scalar, Scalar]
# Gives the stack that a value of `pack` names; or for None, the scenario's own.
PackFinder = Callable[[Scalar | None], list[Pack]]


def _kind_of(path: Scalar, inquiry: Inquiry) -> str:
    """A combatant or a stat that has one of the special names keeps it."""
    first, *rest = path.split(".")
    if first not in inquiry.scenario.table.get("combatants", ()):
        if path == "pack":
            return "pack"
        if first in KIND_OF_SECTION and rest[1:]:
            return "rule"
    is_a_play = ".".join(rest) in USES or (rest[:1] == ["answers"] and len(rest) == 2)
    return "play" if is_a_play and rest[0] not in inquiry.playable.game.form.fields else "scenario"


def sweep(
    inquiry: Inquiry, axes: Sequence[Axis], find: PackFinder
) -> Iterator[tuple[tuple[Scalar, ...], Inquiry]]:
    if prod(len(values) for _, values in axes) > MOST_CASES_SWEPT:
        raise ContentError([diagnose("limit-sweep", axes[-1][0].span, limit=MOST_CASES_SWEPT)])
    compiled: dict[str, Compiled] = {}

    def under(case: Inquiry, pack: Scalar | None, **sections: Any) -> Inquiry:
        if (key := repr((pack, sections))) not in compiled:
            language = inquiry.playable.rules.language
            compiled[key] = with_sections(find(pack), language, sections)
        return replace(case, playable=compiled[key])

    for values in product(*(values for _, values in axes)):
        by_kind: dict[str, list[Setting]] = {x: [] for x in ("pack", "rule", "play", "scenario")}
        for (path, _), value in zip(axes, values, strict=True):
            by_kind[_kind_of(path, inquiry)].append((path, value))
        pack = by_kind["pack"][-1][1] if by_kind["pack"] else None
        changes = [{"change": path, "to": value} for path, value in by_kind["rule"]]
        case = under(inquiry, pack, changes=changes) if pack or changes else inquiry
        for path, value in by_kind["scenario"]:
            case = case.varied(path, value)
        if plays := _plays(case, by_kind["play"]):
            tactics, case = with_plays(case, plays, "varied")
            case = under(case, pack, changes=changes, tactics=tactics)
        yield values, case


def _plays(case: Inquiry, settings: list[Setting]) -> dict[str, Play]:
    """By sheet. A value of `none` leaves the tactics as they are."""
    plays: dict[str, Play] = {}
    for path, value in settings:
        whose, verb, *question = path.split_at(".")
        for name in case.sheets_of(whose) if value != "none" else ():
            play = plays.get(name, Play())
            if question:
                plays[name] = play._replace(answers=(*play.answers, (question[0], value)))
            else:
                plays[name] = with_use(play, verb, value)
    return plays


def with_plays(
    case: Inquiry, plays: Mapping[str, Play], stem: str
) -> tuple[dict[str, Any], Inquiry]:
    """The tactics that a pack would need, and the case with its sheets naming them."""
    game, names = case.playable.game, dict[tuple[Play, str], str]()
    for sheet, play in plays.items():
        own = case.tactics_of(sheet)
        name = "_".join(filter(None, (stem, own)))
        while (play, own) not in names and name in (*game.tactics, *names.values()):
            name += "_2"
        name, span = names.setdefault((play, own), name), case.scenario.span
        case = case.varied(Scalar.at(f"{sheet}.tactics", span), Scalar.at(name, span))
    tactics = {name: play.as_written(game, own) for (play, own), name in names.items()}
    if not any(one.is_default for one in case.playable.rules.tactics):
        # Or a lone set of tactics would be everyone's, and two would be an error.
        usual = Play().as_written(game, game.combatant.defaults["tactics"])
        tactics["usual" + "_2" * ("usual" in game.tactics)] = usual | {"default": True}
    return tactics, case


def with_sections(packs: list[Pack], language: str, sections: Mapping[str, Any]) -> Compiled:
    """They are added as any homebrew would add them, so that they are checked in the same way."""
    manifest = {
        "id": "--vary",
        "language": packs[-1].language,
        "extends": {pack.id: "*" for pack in packs},
        **{name: part for name, part in sections.items() if part},
    }
    top = as_nodes(manifest, span := typed("", "--vary").span)
    added = [Pack("--vary", top, [File(span.source, top)])] * any(sections.values())
    return check_packs([*packs, *added], language, Report())
