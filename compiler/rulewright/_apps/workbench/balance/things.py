"""What can be compared in a fight, and the fights to compare it in."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...._base.data import catalog
from ...._pipeline.compiling import Compiled
from ...._play.balance.casting import Casting
from ...._play.odds.inquiry import Inquiry
from ...._play.odds.queries import typed
from ...._play.plays import USES, Play, with_use
from ...._prose.text import capitalized, words_of
from ..fight.sheets import as_a_file, as_edited, stock
from ..routing import Json

EFFORTS = (50, 200, 800)


def fights_in(compiled: Compiled, set_up: Json | None) -> list[Json]:
    """The one that is set up under Fight, the report's duels, and the pack's own."""
    words, game = catalog("workbench_balance"), compiled.game
    found = [(words("fight.set_up"), set_up)] if set_up else []
    for scene in Casting(compiled).duels():
        label = words("fight.duel", name=scene.title) if scene.title else words("fight.plain")
        found.append((label, as_edited(game, scene.table) | {"max_rounds": scene.max_rounds}))
    for one in stock(compiled, game)["scenarios"]:
        if one["kind"] == "fight" or (one["kind"] == "pair" and not found):
            found.append((capitalized(one["label"]) or words("fight.plain"), one["scenario"]))
    return [{"label": label, "scenario": one, "sides": _sides(one)} for label, one in found]


def _sides(scenario: Json) -> list[str]:
    return [*dict.fromkeys(str(x.get("side", name)) for name, x in scenario["combatants"].items())]


def things_in(compiled: Compiled, has_changes: bool) -> dict[str, list[tuple[Any, str]]]:
    """By kind: each value that it may have, with its name."""

    def named(kind: str) -> list[tuple[Any, str]]:
        heads = (rule.head for rule in compiled.rules.in_order())
        some = [
            (x.id, capitalized(words_of(x.name)))
            for x in heads
            if x.kind == kind and not x.is_hidden
        ]
        return sorted(some, key=lambda pair: pair[1])

    efforts = [(one, catalog("workbench_fight")(f"ahead.{one}")) for one in EFFORTS]
    valued = {
        **dict.fromkeys(USES, named("maneuver")),
        **{kind: named(kind) for kind in ("intention", "tactics", "creature")},
        "lookahead": efforts,
    }
    plain: dict[str, list[tuple[Any, str]]] = {
        "usual": [],
        **({"before": []} if has_changes else {}),
    }
    return plain | {kind: values for kind, values in valued.items() if values}


def with_thing(
    rules: dict[str, Compiled], scenario: Json, side: str, thing: Json, of: str
) -> tuple[Inquiry, Play | None]:
    """`rules` are those `before` the draft's changes, and those of `now`."""
    kind, value = thing["kind"], thing.get("value")

    def changed(sheet: Json) -> Json:
        if kind == "creature":
            return {"from": value, "side": side} | {x: sheet[x] for x in ("at",) if x in sheet}
        return sheet | ({kind: value} if kind in ("intention", "tactics") else {})

    sheets = {
        name: changed(one) if str(one.get("side", name)) == side else one
        for name, one in scenario["combatants"].items()
    }
    # Only what is being compared looks ahead, since that takes a hundred times as long.
    scenario = scenario | {
        "combatants": sheets,
        "lookahead": {side: value} if kind == "lookahead" else {},
    }
    case = Inquiry.about(
        rules["before" if kind == "before" else "now"], as_a_file(scenario), typed(of, "--of")
    )
    return replace(case, side=side), with_use(Play(), kind, str(value)) if kind in USES else None
