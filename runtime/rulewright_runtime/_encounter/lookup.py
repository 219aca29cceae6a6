"""Finds the pieces and values of a fight by the names that people write."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._core.actions import Action
from .._core.errors import Problem, SheetError
from .._core.fight import Fight
from .._core.form import Form, Kind, read_mapping, read_value
from .._core.pieces import Combatant, Item, Piece


def find_combatant(fight: Fight, name: object) -> Combatant:
    for combatant in fight.combatants:
        if combatant.name == name:
            found: Combatant = combatant
            return found
    known = [combatant.name for combatant in fight.combatants]
    raise SheetError(Problem("unknown-name.combatant", name, known=known))


def find_item(fight: Fight, name: str, nearest_to: Combatant | None = None) -> Item:
    """`sword` is the holder's own or the only one; `ana.sword` and `ground.sword` say whose."""
    items: list[Item] = list(fight.items)
    whose, _, bare = name.rpartition(".")
    matches = [item for item in items if item.name == bare]
    if whose:
        owner = None if whose == "ground" else find_combatant(fight, whose)
        matches = [item for item in matches if item.owner is owner]
    elif len(matches) > 1:
        matches = [item for item in matches if item.owner is nearest_to] or matches
    if len(matches) > 1:
        raise SheetError(Problem("ambiguous", name))
    if not matches:
        raise SheetError(Problem("unknown-name.item", name, known={item.name for item in items}))
    return matches[0]


def resolve(fight: Fight, kind: Kind, value: Any, holder: Combatant | None = None) -> Any:
    """Swaps the names in a value that has been read for the pieces that they name."""
    if value is None or kind.base not in ("combatant", "item"):
        return value
    if kind.is_list:
        return tuple(resolve(fight, Kind(kind.base), entry, holder) for entry in value)
    if kind.base == "combatant":
        return find_combatant(fight, value)
    return find_item(fight, value, holder)


def read_in_fight(fight: Fight, kind: Kind, raw: object, holder: Combatant | None = None) -> Any:
    return resolve(fight, kind, read_value(fight.form, kind, raw), holder)


def find_action(fight: Fight, name: object) -> type[Action]:
    actions = fight.game.actions
    return actions[fight.game.form.pick(name, actions, "unknown-name.action")]


def read_inputs(action: type[Action], actor: Combatant, raw: object) -> dict[str, Any]:
    specs = {spec.name: spec for spec in action.inputs}
    given = {}
    for typed, entry in read_mapping(raw).items():
        name = actor.fight.game.form.pick(typed, specs, "unknown-name.input", rule=action.id)
        given[name] = read_in_fight(actor.fight, specs[name].kind, entry, actor)
    return given


def split_path(fight: Fight, path: str) -> tuple[Piece, list[str]]:
    """The piece that a dotted path is about, and the rest of the path."""
    first, *rest = path.split(".")
    if first in ("scene", "options"):
        return fight.scene, rest
    if first == "ground" and rest:
        return find_item(fight, f"ground.{rest[0]}"), rest[1:]
    combatant = find_combatant(fight, first)
    if len(rest) > 2 and rest[0] == "items":
        rest = rest[1:]
    if len(rest) > 1:
        # An item that has been dropped or taken still goes by its first owner's name.
        for item in (*combatant.items, *fight.first_items.get(combatant.name, ())):
            if item.name == rest[0]:
                return item, rest[1:]
    return combatant, rest


def owner_kind(piece: Piece) -> str:
    if isinstance(piece, Combatant):
        return "combatant"
    return "item" if isinstance(piece, Item) else "scene"


_BUILT_IN: Mapping[str, tuple[str, ...]] = {
    "combatant": ("at", "side", "intention", "items", "held", "is_out"),
    "item": ("at", "hands", "owner", "qualities"),
    "scene": (),
}


def read_path(fight: Fight, path: str) -> Any:
    """The value at a path such as `ana.at`, `ana.sword.stuck` or `scene.light`."""
    piece, rest = split_path(fight, path)
    return read_member(piece, rest)


def as_a_field(form: Form, names: list[str]) -> list[str]:
    """`skill` and `left`, as the one field `skill.left`."""
    stat = form.identify(names[0], form.indexed) if names[1:] and form.indexed else ""
    if stat not in form.indexed or names[1:] == ["max"]:
        return names
    fields, choice = form.fields_in(stat), form.indexed[stat]
    return [fields[form.pick(names[1], fields, "unknown-choice", choice=choice)], *names[2:]]


def read_member(piece: Piece, names: list[str]) -> Any:
    if not names:
        return piece
    game, owner = piece.fight.game, owner_kind(piece)
    name, *rest = as_a_field(game.form, names)
    fields = game.form.fields_of(owner) | (
        game.form.fields_of("options") if owner == "scene" else {}
    )
    values = {key: value for key, value in game.values.items() if value.owner == owner}
    traits = {"combatant": game.form.conditions, "item": game.form.qualities}.get(owner, {})
    if isinstance(piece, Combatant) and game.form.traits:
        name, *rest = rest if name == "traits" and rest else (name, *rest)
        traits = {**traits, **game.form.traits}
    if isinstance(piece, Item) and name == "qualities" and rest:
        name, *rest = rest
    stats = {*fields, *game.form.stats_of(owner)}
    name = game.form.identify(name, {*stats, *values, *traits, *_BUILT_IN[owner]})
    if name in stats and name in game.form.indexed:
        members = game.form.fields_in(name)
        return {member: read_member(piece, [name, member, *rest]) for member in members}
    if name in fields:
        if rest == ["max"] and name in game.maxima:
            return game.maxima[name](piece)
        found = piece.stat(name)
    elif name in values:
        found = values[name].compute(piece)
    elif name in game.form.traits and isinstance(piece, Combatant):
        if rest and rest[0] in traits[name].carries:
            found = piece.trait_figure(name, rest.pop(0))
        else:
            found = piece.trait_level(name) if traits[name].has_level else name in piece.traits
    elif name in traits and isinstance(piece, Combatant):
        if rest and rest[0] in traits[name].carries:
            latest = piece.effects(name)[-1:]
            found = latest[0].carries[rest.pop(0)] if latest else None
        else:
            found = piece.level(name) if traits[name].has_level else name in piece.conditions
    elif name in traits and isinstance(piece, Item):
        found = piece.qualities.get(name, 0) if traits[name].has_level else name in piece.qualities
    elif name in _BUILT_IN[owner]:
        found = getattr(piece, name)
    else:
        items = [item.name for item in getattr(piece, "items", ())]
        known = [*fields, *values, *traits, *_BUILT_IN[owner], *items]
        raise SheetError(
            Problem(f"unknown-name.on-{owner}", name, {}, known, game.form.other_names)
        )
    if rest and not isinstance(found, Piece):
        raise SheetError(Problem("unknown-name.inside", rest[0], {"what": name}))
    return read_member(found, rest) if rest else found
