"""`--vary`: a question asked again for each value of some stats, inputs or params."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from ..._base.diagnostics import ContentError, Report, diagnose
from ..._load.declarations import KIND_OF_SECTION
from ..._load.nodes import Scalar, as_nodes
from ..._load.packs import File, Pack
from ..._pipeline.compiling import Compiled, check_packs
from .inquiry import Inquiry

MOST_CASES_SWEPT = 2_000
Setting = tuple[Scalar, Scalar]


def is_of_a_rule(path: Scalar, inquiry: Inquiry) -> bool:
    first, *rest = path.split(".")
    is_taken = first in inquiry.scenario.table.get("combatants", ())
    return first in KIND_OF_SECTION and len(rest) > 1 and not is_taken


def sweep(
    inquiry: Inquiry, axes: Sequence[tuple[Scalar, list[Scalar]]], packs: list[Pack]
) -> Iterator[tuple[tuple[Scalar, ...], Inquiry]]:
    """`packs` are needed only to vary a rule."""
    if prod(len(values) for _, values in axes) > MOST_CASES_SWEPT:
        raise ContentError([diagnose("limit-sweep", axes[-1][0].span, limit=MOST_CASES_SWEPT)])
    compiled: dict[tuple[Setting, ...], Compiled] = {}
    for values in product(*(values for _, values in axes)):
        settings = list(zip((path for path, _ in axes), values, strict=True))
        changes = tuple(one for one in settings if is_of_a_rule(one[0], inquiry))
        case = inquiry
        if changes:
            if changes not in compiled:
                stack = [*packs, _homebrew(packs, changes)]
                compiled[changes] = check_packs(stack, inquiry.playable.rules.language, Report())
            case = replace(case, playable=compiled[changes])
        for path, value in (one for one in settings if one not in changes):
            case = case.varied(path, value)
        yield values, case


def _homebrew(packs: list[Pack], changes: tuple[Setting, ...]) -> Pack:
    """A rule is varied as any homebrew would, so that the result is checked in the same way."""
    span = changes[0][0].span
    manifest = {
        "id": span.source.pack,
        "language": packs[-1].language,
        "extends": {pack.id: "*" for pack in packs},
        "changes": [{"change": path, "to": value} for path, value in changes],
    }
    top = as_nodes(manifest, span)
    return Pack(span.source.pack, top, [File(span.source, top)])
