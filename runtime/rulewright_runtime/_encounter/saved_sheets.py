"""Takes sheets off the table. Each keeps its `from`, so that errata to a stat block reach it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._core.events import plain
from .._core.fight import Fight
from .._core.pieces import Combatant, Effect, Item, Piece
from .setup import effect_from
from .sheets import CombatantSheet, ItemSheet, SheetReader


def sheets_of(fight: Fight) -> dict[str, Any]:
    """The fight as it stands, in the shape that `set_up` reads."""
    reader = SheetReader(fight.form)
    ground = {
        item.name: {"at": item.at.plain(), **_item_sheet(item, _own_block(item, reader))}
        for item in fight.loose_items
    }
    parts = {
        "options": _changed_stats(fight.scene, "options", {}),
        "scene": _changed_stats(fight.scene, "scene", {}),
        "combatants": {one.name: _combatant_sheet(one, reader) for one in fight.combatants},
        "ground": ground,
        # Play can leave a sheet that nobody could have started with.
        "allow": [one.name for one in fight.combatants if fight.game.why_not_sheet(one)],
    }
    return {key: part for key, part in parts.items() if part}


def _changed_stats(piece: Piece, owner: str, base: Mapping[str, Any]) -> dict[str, Any]:
    fight = piece.fight
    changed: dict[str, Any] = {}
    for name in fight.game.form.fields_of(owner):
        now, (stat, _, member) = plain(_within_its_maximum(piece, name)), name.partition(".")
        if now != plain(base[name] if name in base else fight.fresh_value(piece, name)):
            changed[stat] = changed.get(stat, {}) | {member: now} if member else now
    return changed


def _within_its_maximum(piece: Piece, name: str) -> Any:
    maximum = piece.fight.game.maxima.get(name)
    return piece.stat(name) if maximum is None else min(piece.stat(name), max(maximum(piece), 0))


def _own_block(item: Item, reader: SheetReader) -> ItemSheet:
    block = item.fight.blocks[item]
    return reader.item({"from": block} if block else {})


def _item_sheet(item: Item, base: ItemSheet) -> dict[str, Any]:
    traits = item.fight.game.form.qualities
    qualities = dict.fromkeys(sorted(base.qualities.keys() - item.qualities.keys()), False) | {
        name: plain(level) if traits[name].has_level else True
        for name, level in item.qualities.items()
        if base.qualities.get(name) != level
    }
    return {
        **({"from": base.block} if base.block else {}),
        **({"hands": item.hands} if item.hands != base.hands else {}),
        **_changed_stats(item, "item", base.stats),
        **({"qualities": qualities} if qualities else {}),
    }


def _block_under(combatant: Combatant, reader: SheetReader) -> CombatantSheet:
    """A sheet cannot take away its block's items, so one that has parted with any has no block."""
    blocks = combatant.fight.blocks
    base = reader.combatant({"from": blocks[combatant]} if blocks[combatant] else {})
    given = [(name, item.block) for name, item in base.items.items()]
    carried = [(item.name, blocks[item]) for item in combatant.items]
    return base if carried[: len(given)] == given else CombatantSheet()


def _combatant_sheet(combatant: Combatant, reader: SheetReader) -> dict[str, Any]:
    base = _block_under(combatant, reader)
    sheet: dict[str, Any] = {"from": base.block} if base.block else {}
    sheet |= {"side": combatant.side, "at": combatant.at.plain()}
    if combatant.intention:
        sheet["intention"] = combatant.intention
    if combatant.tactics != (base.tactics or combatant.defaults["tactics"]):
        sheet["tactics"] = combatant.tactics
    sheet |= _changed_stats(combatant, "combatant", base.stats)
    given = {
        name: entries[0] if len(entries) == 1 else entries
        for name, effects in combatant.conditions.items()
        if (entries := [_condition_sheet(combatant.fight, x) for x in effects if not x.is_included])
    }
    sheet |= {one.id: False for one in base.conditions if one.id not in given} | given
    if traits := _changed_traits(combatant, base):
        sheet["traits"] = traits
    if combatant.items:
        sheet["items"] = {
            item.name: _item_sheet(item, base.items.get(item.name) or _own_block(item, reader))
            for item in combatant.items
        }
    return sheet


def _changed_traits(combatant: Combatant, base: CombatantSheet) -> dict[str, Any]:
    changed: dict[str, Any] = dict.fromkeys(sorted(base.traits.keys() - combatant.traits), False)
    for name, own in combatant.traits.items():
        usual = base.traits.get(name) and effect_from(combatant, base.traits[name])
        if not usual or (usual.level, usual.carries) != (own.level, own.carries):
            changed[name] = _condition_sheet(combatant.fight, own)
    return changed


def _condition_sheet(fight: Fight, effect: Effect) -> object:
    has_level = (fight.form.conditions.get(effect.id) or fight.form.traits[effect.id]).has_level
    details = plain(dict(effect.carries))
    if effect.until:
        details["until"] = {moment: plain(who) for moment, who in effect.until}
    if not details:
        return plain(effect.level) if has_level else True
    return {"level": plain(effect.level), **details} if has_level else details
