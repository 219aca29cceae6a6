"""A fight as the page draws it: who stands where, and how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from rulewright_runtime import Event, RuleError
from rulewright_runtime.tooling import Combatant, Fight, Item, Piece, owner_kind, plain, show

from .terrain import terrain_of, traces
from .workings import parts_of

Data = dict[str, Any]


def board(fight: Fight, events: Sequence[Event]) -> Data:
    ranks = {one: rank for rank, one in enumerate(fight.order)}
    in_order = sorted(fight.combatants, key=lambda one: ranks.get(one, 0))
    return fight.ponder(
        lambda: {
            "round": fight.round,
            "active": plain(fight.active),
            "sides": list(dict.fromkeys(one.side for one in fight.combatants)),
            "combatants": [_combatant(fight, one, events) for one in in_order],
            "ground": [_item(fight, one) for one in fight.loose_items],
            "terrain": terrain_of(fight),
            **traces(fight, events),
            "scene": _stats(fight.scene, "scene") | _stats(fight.scene, "options"),
        }
    )


def _stats(piece: Piece, owner: str) -> Data:
    fields = piece.fight.game.form.fields_of(owner).items()
    return {name: plain(piece.stat(name)) for name, one in fields if piece.has_any(one.only_with)}


def _combatant(fight: Fight, who: Combatant, events: Sequence[Event]) -> Data:
    traits = fight.game.form.conditions
    return {
        "name": who.name,
        "side": who.side,
        "at": who.at.plain(),
        "out": bool(who.is_out),
        "intention": who.intention,
        "resources": [*_resources(fight, who), *_counters(who, events)],
        "conditions": [
            {"id": name, "level": plain(who.level(name)) if traits[name].has_level else None}
            for name in who.conditions
        ],
        "traits": list(who.traits),
        "items": [_item(fight, item) for item in who.items],
        "stats": _stats(who, "combatant"),
        "reactions": reactions_of(who),
    }


def reactions_of(who: Combatant) -> list[str]:
    kinds = who.fight.game.maneuvers.values()
    return [kind.id for kind in kinds if kind.moments and who.has_any(kind.only_with)]


def _resources(fight: Fight, who: Combatant) -> Iterator[Data]:
    """Those that say something: what pays for maneuvers, and what is or was above zero."""
    game = fight.game
    spent = {name for kind in game.maneuvers.values() for cost in kind.costs for name in cost}
    for name in game.starts:
        spec = game.form.fields[name]
        if spec.owner != "combatant" or not who.has_any(spec.only_with):
            continue
        value, fresh = who.stat(name), fight.fresh_value(who, name)
        if (value or fresh) and (name in spent or not spec.quiet):
            most = game.maxima[name](who) if name in game.maxima and not spec.quiet else None
            yield {"id": name, "value": value, "most": most, "drains": bool(most and fresh)}


def _counters(who: Combatant, events: Sequence[Event]) -> Iterator[Data]:
    """A pack may count harm in a plain stat, so those that the account has changed show too."""
    changes = (one.data for one in events if one.kind == "change" and one.data["who"] == who.name)
    for name in dict.fromkeys(change["stat"] for change in changes):
        if name not in who.fight.game.starts and type(value := who.stat(name)) is int and value:
            yield {"id": name, "value": value, "most": None, "drains": False}


def _item(fight: Fight, item: Item) -> Data:
    return {
        "path": plain(item),
        "label": show(fight, item),
        "hands": item.hands,
        "at": item.at.plain(),
        "stats": _stats(item, "item"),
    }


def values_of(fight: Fight, who: Combatant) -> list[Data]:
    """Each number that is worked out for a combatant, with its parts if it has any."""
    found: list[Data] = []
    for name, value in fight.game.values.items():
        if value.owner != owner_kind(who):
            continue
        heard: list[Event] = []
        steps, fight.listener = fight.steps_this_turn, heard.append
        try:
            number = value.compute(who)
        except RuleError:
            continue
        finally:
            fight.steps_this_turn, fight.listener = steps, None
        if type(number) is int:
            own = [one.data for one in heard if one.kind == "explain" and one.data["hook"] == name]
            parts = parts_of(fight, own[-1]["rule"], own[-1]["parts"]) if own else []
            found.append({"label": value.label, "of": who.name, "value": number, "parts": parts})
    return found
