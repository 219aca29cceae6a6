"""Plain names for what is most often asked, such as `harm_done`, and what they stand for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rulewright_runtime.tooling import Combatant

from ..._load.nodes import Scalar, entries
from ..._pipeline.compiling import Playable
from .machine import Machine, Plan
from .queries import Query, typed
from .uncertain import settled

# Each is of one's enemies, or of one's own side.
MEASURES = {"harm_done": True, "harm_taken": False, "enemies_out": True, "allies_out": False}
_NAMED = re.compile(rf"(?<![\w.])({'|'.join(MEASURES).replace('_', '[_ ]')})(?![\w.])", re.I)


def balance_settings(playable: Playable) -> dict[str, Any]:
    """A homebrew keeps whatever it does not set."""
    return {k: v for pack in playable.packs for k, v in entries(pack.manifest.get("balance"))}


def actor_of(steps: Sequence[Any]) -> str | None:
    """Whoever takes the last `do`."""
    actor = turn = None
    for step in steps:
        turn = step.get("turn", turn)
        actor = step.get("by", turn) if "do" in step else actor
    return actor


def spelt_out(asked: Scalar, playable: Playable, plan: Plan, side: str | None) -> Scalar:
    """By default they are of the side that takes the last `do`, or else of the first side."""
    if not _NAMED.search(asked):
        return asked
    machine = Machine(playable.game, playable.reach, Plan(plan.table), is_sampled=True)
    everyone, formula = machine.fight.combatants, balance_settings(playable).get("harm")
    side = side or next((x for x in everyone if x.name == actor_of(plan.steps)), everyone[0]).side

    def harm_to(who: Combatant) -> str:
        if formula is None:
            changes = (f"abs({who.name}.{x} - {who.stat(x)})" for x in playable.game.lasting)
            return " + ".join(changes) or "0"
        own = re.sub(r"(?<![\w.])target(?=\.)", who.name, formula)
        start = Query(typed(own, "--of"), playable.rules).attach(machine)(machine.start)
        return f"({own}) - ({settled(start)})"

    def meaning(named: re.Match[str]) -> str:
        name = named[1].lower().replace(" ", "_")
        if any(name in (one.name, one.side) for one in everyone):
            return named[1]
        some = [one for one in everyone if (one.side != side) == MEASURES[name]]
        if name.endswith("_out"):
            return f"sum([{', '.join(f'{one.name}.is_out' for one in some)}])"
        return f"({' + '.join(map(harm_to, some)) or 0})"

    return typed(_NAMED.sub(meaning, asked), "--of")
