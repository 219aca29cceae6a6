"""Puts sheets on the table."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from .._core.errors import Problem, SheetError
from .._core.fight import Fight
from .._core.form import Kind, read_mapping, read_value, read_whole
from .._core.geometry import Position
from .._core.limits import MOST_COMBATANTS, MOST_FUTURES, MOST_ITEMS
from .._core.pieces import Combatant, Effect, Item, Piece
from .._core.spelling import attribute_name
from .counts import groups_in, one_by_one
from .lookup import find_combatant, owner_kind, resolve
from .seating import give_places
from .sheets import CombatantSheet, ConditionSheet, ItemSheet, SheetReader
from .terrain_sheets import read_terrain

RESERVED_NAMES = ("scene", "options", "ground", "result", "fight")


def set_up(fight: Fight, scenario: Mapping[str, Any]) -> SheetReader:
    """Fills a fight from a scenario: its terrain, combatants, ground, scene and options."""
    fight.lay_out(read_terrain(*fight.game.form.terrain, scenario.get("terrain")))
    reader = SheetReader(fight.form)
    scene = reader.stats("scene", scenario.get("scene"))
    scene |= reader.stats("options", scenario.get("options"))
    ground = {
        name: reader.item(raw, on_ground=True)
        for name, raw in read_mapping(scenario.get("ground")).items()
    }
    written, allowed = scenario.get("combatants"), scenario.get("allow") or ()
    sheets, groups = one_by_one(fight.form, written), groups_in(fight.form, written)
    allowed = read_value(fight.form, Kind("combatant", is_list=True), allowed)
    allowed = [one for name in allowed for one in groups.get(name, [name])]
    strangers = (name for name in allowed if name not in sheets)
    reader.problems += [Problem("unknown-name.combatant", one, known=sheets) for one in strangers]
    _seat(fight, reader, sheets, ground, scene, allowed, groups)
    fight.efforts = _efforts(fight, read_mapping(scenario.get("lookahead")), groups)
    return reader


def _efforts(
    fight: Fight, written: Mapping[str, Any], groups: Mapping[str, list[str]]
) -> dict[str, int]:
    known = {*groups, *(x for one in fight.combatants for x in (one.side, one.name))}
    found: dict[str, int] = {}
    for name, raw in written.items():
        if name not in known:
            raise SheetError(Problem("unknown-name.side", name, known=known))
        if not 0 <= (effort := read_whole(raw)) <= MOST_FUTURES:
            key, end = ("high", MOST_FUTURES) if effort > 0 else ("low", 0)
            raise SheetError(Problem(f"out-of-range.{key}", raw, {"what": "lookahead", "end": end}))
        found |= dict.fromkeys([str(name), *groups.get(name, ())], effort)
    return found


def add_combatants(fight: Fight, sheets: Mapping[str, Any]) -> None:
    _seat(fight, SheetReader(fight.form), sheets, {}, None)


def _seat(
    fight: Fight,
    reader: SheetReader,
    raw_sheets: Mapping[str, Any],
    ground: Mapping[str, ItemSheet],
    scene: dict[str, Any] | None,
    allowed: Collection[str] = (),
    groups: Mapping[str, list[str]] | None = None,
) -> None:
    sheets = _read_within_limits(fight, reader, raw_sheets, ground)
    grouped = {name: group for group, names in (groups or {}).items() for name in names}
    for name, group in grouped.items():
        sheets[name].side = sheets[name].side or str(group)
    if fight.terrain.has_paths and not reader.problems:
        reader.problems += give_places(fight, sheets, raw_sheets, grouped)
    seated = [combatant.name for combatant in fight.combatants]
    for name, sheet in sheets.items():
        if name in RESERVED_NAMES or name in seated:
            reader.problems.append(Problem("bad-name.taken", name))
        reader.problems += [
            Problem("bad-name.dot", one) for one in (name, *sheet.items) if "." in one or not one
        ]
    reader.raise_problems()

    # Every piece exists before any stat is set, since stats may name each other's pieces.
    filled: list[tuple[Piece, dict[str, Any]]] = [] if scene is None else [(fight.scene, scene)]
    filled += [(_new_item(fight, name, item, None), item.stats) for name, item in ground.items()]
    newcomers = {name: _new_combatant(fight, name, sheet, filled) for name, sheet in sheets.items()}
    for piece, stats in filled:
        holder = piece if isinstance(piece, Combatant) else getattr(piece, "owner", None)
        for name, value in stats.items():
            with reader.collecting():
                kind = fight.game.form.fields[name].kind
                setattr(piece, attribute_name(name), resolve(fight, kind, value, holder))
    for name, combatant in newcomers.items():
        with reader.collecting():
            traits = sheets[name].traits.items()
            combatant.traits = {key: effect_from(combatant, one) for key, one in traits}
            fight.forget_all()
        for condition in sheets[name].conditions:
            with reader.collecting():
                _start_with(combatant, effect_from(combatant, condition))
    reader.raise_problems()
    reader.problems += _fill_resources(fight, filled)
    for name, combatant in newcomers.items():
        if name not in allowed and (reason := fight.game.why_not_sheet(combatant)):
            reader.problems.append(Problem("sheet-refused", name, {"reason": fight.tell(reason)}))
    reader.raise_problems()


def _read_within_limits(
    fight: Fight, reader: SheetReader, raw_sheets: Mapping[str, Any], ground: Mapping[str, Any]
) -> dict[str, CombatantSheet]:
    sheets: dict[str, CombatantSheet] = {}
    items = len(fight.items) + len(ground)
    for name, raw in raw_sheets.items():
        if len(fight.combatants) + len(sheets) >= MOST_COMBATANTS:
            raise SheetError(Problem("limit-combatants", name, {"limit": MOST_COMBATANTS}))
        sheets[name] = reader.combatant(raw)
        if (items := items + len(sheets[name].items)) > MOST_ITEMS:
            raise SheetError(Problem("limit-items", name, {"limit": MOST_ITEMS}))
    return sheets


def _new_item(fight: Fight, name: str, sheet: ItemSheet, owner: Combatant | None) -> Item:
    item = fight.game.item(fight, str(name))
    item.owner, item.hands, item.qualities = owner, sheet.hands, dict(sheet.qualities)
    item.lies_at = fight.terrain.named(sheet.at or Position(0, 0))
    fight.items += (item,)
    fight.forget_all()
    fight.blocks[item] = sheet.block
    return item


def _new_combatant(
    fight: Fight, name: str, sheet: CombatantSheet, filled: list[tuple[Piece, dict[str, Any]]]
) -> Combatant:
    combatant = fight.game.combatant(fight, str(name))
    combatant.side = sheet.side or combatant.side
    # A zone may equal the usual place, and has its name besides.
    vars(combatant)["at"] = sheet.at or combatant.at
    combatant.intention = sheet.intention or combatant.intention
    combatant.tactics = sheet.tactics or combatant.tactics
    filled.append((combatant, sheet.stats))
    for item_name, item_sheet in sheet.items.items():
        item = _new_item(fight, item_name, item_sheet, combatant)
        combatant.items += (item,)
        filled.append((item, item_sheet.stats))
    fight.first_items[combatant.name] = combatant.items
    fight.blocks[combatant] = sheet.block
    fight.combatants += (combatant,)
    fight.order += (combatant,)
    fight.forget_all()
    return combatant


def _start_with(bearer: Combatant, effect: Effect) -> None:
    """It is there already, so it is not gained."""
    fight, earlier = bearer.fight, bearer.conditions.get(effect.id, ())
    bearer.conditions[effect.id] = (effect, *earlier) if effect.is_included else (*earlier, effect)
    fight.await_ends(bearer, effect.until)
    fight.forget(bearer, effect.id)
    for inner in () if earlier else fight.included_in(bearer, effect.id):
        _start_with(bearer, inner)


def effect_from(bearer: Combatant, sheet: ConditionSheet) -> Effect:
    fight = bearer.fight
    kinds = (fight.form.conditions.get(sheet.id) or fight.form.traits[sheet.id]).carries
    carries = {key: resolve(fight, kinds[key], one, bearer) for key, one in sheet.carries.items()}
    until = tuple(
        (moment, None if who is None else find_combatant(fight, who or bearer.name))
        for moment, who in sheet.until
    )
    return Effect(sheet.id, sheet.level, carries, until)


def _fill_resources(fight: Fight, filled: list[tuple[Piece, dict[str, Any]]]) -> list[Problem]:
    game, problems = fight.game, []
    for name in game.starts:
        for piece, stats in filled:
            if game.form.fields[name].owner == owner_kind(piece) and name not in stats:
                setattr(piece, attribute_name(name), fight.fresh_value(piece, name))
    for piece, stats in filled:
        for name, value in stats.items():
            if name in game.maxima and value > (most := max(game.maxima[name](piece), 0)):
                details = {"what": name, "who": piece.name, "value": value, "end": most}
                problems.append(Problem("out-of-range.resource", name, details))
    return problems


def check_scenario_shape(scenario: object) -> Mapping[str, Any]:
    shaped = read_mapping(scenario)
    if not read_mapping(shaped.get("combatants")):
        raise SheetError(Problem("missing.combatants", scenario))
    return shaped
