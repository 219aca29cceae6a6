"""What a player is shown: where everyone stands, and the choices."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence

from rulewright_runtime.tooling import Combatant, Fight, Squares, show

from ..speech import words


def numbered(labels: Sequence[str]) -> list[str]:
    """In as many columns as fit, counting down each."""
    cells = [f"{number:>3} {label}" for number, label in enumerate(labels, 1)]
    width = max(map(len, cells), default=0) + 2
    rows = -(-len(cells) // max(shutil.get_terminal_size().columns // width, 1))
    return ["".join(cell.ljust(width) for cell in cells[row::rows]).rstrip() for row in range(rows)]


def drawn(fight: Fight) -> Iterator[str]:
    """The map, if there is one, with the initial of each who is in the fight. Rows say their y."""
    terrain = fight.terrain
    if not isinstance(terrain, Squares) or (plan := terrain.plan).size is None:
        return
    signs = dict.fromkeys(plan.walls, "#") | dict.fromkeys(plan.difficult, "~")
    signs |= {terrain.cell(x.at): x.name[:1].upper() for x in fight.combatants if not x.is_out}
    for y in reversed(range(plan.size[1])):
        row = " ".join(signs.get((x, y), ".") for x in range(plan.size[0]))
        yield f"{y * terrain.square:>4}  {row}"


def standing(fight: Fight, who: Combatant, seen_by: Combatant | None) -> str:
    parts = fight.ponder(lambda: list(_details(fight, who, seen_by)))
    return words("play.standing", who=who.name, side=who.side, details=", ".join(parts))


def _details(fight: Fight, who: Combatant, seen_by: Combatant | None) -> Iterator[str]:
    game, form = fight.game, fight.game.form
    if who.is_out:
        yield words("play.out")
    if seen_by in (None, who):
        yield words("play.at", place=show(fight, who.at))
    else:
        assert seen_by is not None
        yield words("play.away", place=show(fight, who.at), far=fight.distance(who.at, seen_by.at))
    if who.intention:
        yield show(fight, who.intention, "intention")
    spent = {name for kind in game.maneuvers.values() for cost in kind.costs for name in cost}
    for name in game.starts:
        spec = form.fields[name]
        if spec.owner != "combatant" or not who.has_any(spec.only_with):
            continue
        value, is_own_slot = who.stat(name), name in spent and who is seen_by
        if is_own_slot or (not spec.quiet and (value or fight.fresh_value(who, name))):
            most = f"/{game.maxima[name](who)}" if name in game.maxima and not spec.quiet else ""
            yield f"{spec.label} {value}{most}"
    for name in who.conditions:
        trait = form.conditions[name]
        if not trait.quiet:
            yield (
                f"{trait.label} {show(fight, who.level(name))}" if trait.has_level else trait.label
            )
    if who.held:
        yield words("play.holding", items=show(fight, who.held))
