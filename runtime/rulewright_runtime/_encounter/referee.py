"""What a referee may do outside the rules: set values, and add or remove combatants."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .._core.actions import Action, Ruling
from .._core.errors import IllegalMove, Problem, SheetError
from .._core.events import Event
from .._core.fight import Fight
from .._core.form import Kind, by_member, read_field, read_level, read_position, read_whole
from .._core.pieces import AFTER_RULING, START_OF_FIGHT, Combatant, Item, Piece
from .lookup import (
    as_a_field,
    find_combatant,
    owner_kind,
    read_in_fight,
    read_member,
    resolve,
    split_path,
)
from .setup import add_combatants, effect_from
from .sheets import SheetReader


def set_paths(fight: Fight, values: Mapping[str, Any]) -> None:
    """All at once, so that their order makes no difference."""
    fight.unsettled += 1
    try:
        values = {key: one for pair in values.items() for key, one in _by_field(fight, *pair)}
        places = [(*_place(fight, path), path) for path in values]
        for piece, name, path in sorted(places, key=lambda place: _rank(fight, place[1])):
            if not _set_member(fight, piece, name, values[path]):
                raise _not_settable(fight, path)
    finally:
        fight.unsettled -= 1
    fight.settle_maxima()
    fight.notice_who_is_out()


def _by_field(fight: Fight, path: str, raw: Any) -> list[tuple[str, Any]]:
    """A stat that is by a choice may be set whole."""
    form, (whose, _, last) = fight.game.form, path.rpartition(".")
    if (stat := form.identify(last, form.indexed)) not in form.indexed:
        return [(path, raw)]
    return [(f"{whose}.{field}", one) for field, one in by_member(form, stat, raw).items()]


def _place(fight: Fight, path: str) -> tuple[Piece, str]:
    piece, rest = split_path(fight, path)
    rest = rest[1:] if rest[:1] == ["qualities"] and len(rest) == 2 else rest
    read_member(piece, rest)
    rest = as_a_field(fight.game.form, rest)
    if len(rest) != 1:
        raise _not_settable(fight, path)
    form, owner = fight.game.form, owner_kind(piece)
    traits = {"combatant": form.conditions, "item": form.qualities}.get(owner, {})
    options = form.fields_of("options") if owner == "scene" else {}
    return piece, form.identify(rest[0], {*form.fields_of(owner), *options, *traits})


def _rank(fight: Fight, name: str) -> int:
    """An item that changes hands is let go of, and a resource is bounded by all the rest."""
    resources = list(fight.game.starts)
    return resources.index(name) + 1 if name in resources else -(name in ("owner", "at"))


def _not_settable(fight: Fight, path: str) -> IllegalMove:
    refusal = IllegalMove(fight.phrases("refusal.computed", path=path))
    refusal._where = path
    return refusal


def _set_member(fight: Fight, piece: Piece, name: str, raw: Any) -> bool:
    form = fight.form
    holder = piece if isinstance(piece, Combatant) else getattr(piece, "owner", None)
    owner = owner_kind(piece)
    spec = form.fields.get(name)
    if spec is not None and spec.owner.replace("options", "scene") == owner:
        if not piece.has_any(spec.only_with):
            raise SheetError(Problem("only-with.in-play", raw, {"what": name, "who": piece.name}))
        value = resolve(fight, spec.kind, read_field(form, spec, raw), holder)
        if name in fight.game.maxima and value > (most := fight.game.maxima[name](piece)):
            raise SheetError(Problem("out-of-range.high", raw, {"what": spec.label, "end": most}))
        fight.put(piece, name, value)
    elif isinstance(piece, Combatant) and name in form.conditions:
        effects = [effect_from(piece, one) for one in SheetReader(form).conditions(name, raw)]
        fight.remove(piece, name)
        for effect in effects:
            fight.put_on(piece, effect)
    elif isinstance(piece, Combatant) and name == "intention":
        fight.set_intention(piece, read_in_fight(fight, Kind("choice", "intention"), raw))
    elif isinstance(piece, Combatant) and name == "side":
        piece.side = str(raw)
    elif isinstance(piece, Combatant) and name == "at":
        if closed := fight.terrain.why_closed(place := read_position(form, raw)):
            raise SheetError(Problem(f"terrain.{closed}", raw, {"who": piece.name}))
        fight.move(piece, place)
    elif isinstance(piece, Item) and name in form.qualities:
        level = read_level(form, form.qualities[name], name, raw)
        others = {key: one for key, one in piece.qualities.items() if key != name}
        piece.qualities = others if level is None else others | {name: level}
    elif isinstance(piece, Item) and name == "hands":
        fight.set_hands(piece, read_whole(raw))
    elif isinstance(piece, Item) and name in ("at", "owner"):
        fight.move_item(
            piece, read_position(form, raw) if name == "at" else find_combatant(fight, raw)
        )
    else:
        return False
    return True


def _remove_combatant(fight: Fight, leaving: Combatant) -> None:
    """Its items go with it, and whatever refers to either is let go."""
    gone = (leaving, *leaving.items)

    def refers(value: Any) -> bool:
        return any(map(refers, value)) if isinstance(value, tuple) else value in gone

    fight.combatants = tuple(one for one in fight.combatants if one is not leaving)
    fight.order = tuple(one for one in fight.order if one is not leaving)
    fight.items = tuple(one for one in fight.items if one not in gone)
    fight.forget_all()
    for bearer in fight.combatants:
        for condition in tuple(bearer.conditions):
            fight.remove(bearer, condition, lambda one: refers((one.until, *one.carries.values())))
    for piece in (*fight.combatants, *fight.items, fight.scene):
        for stat, spec in fight.game.form.fields_of(owner_kind(piece)).items():
            if refers(value := piece.stat(stat)):
                left = tuple(one for one in value if one not in gone) if spec.kind.is_list else None
                fight.put(piece, stat, left)


@contextmanager
def _told_only_if_it_stands(fight: Fight) -> Iterator[None]:
    if (listener := fight.listener) is None:
        yield
        return
    held: list[Event] = []
    fight.listener = held.append
    try:
        yield
    finally:
        fight.listener = listener
    for event in held:
        listener(event)


def apply_ruling(fight: Fight, entry: Mapping[str, Any]) -> None:
    """The rules follow one that is `with_rules`. Any other changes only what it names."""
    is_followed = entry.get("with_rules", False)
    if "set" in entry:
        piece, name = _place(fight, _by_field(fight, entry["set"], entry["to"])[0][0])
        with _told_only_if_it_stands(fight):
            fight.report("referee_set", path=entry["set"], value=entry["to"])
            set_paths(fight, {entry["set"]: entry["to"]})
        if is_followed and isinstance(piece, Combatant):
            resource = name.partition(".")[0] if name in fight.game.starts else None
            fight.open(AFTER_RULING, Ruling(piece, resource=resource))
    elif "add" in entry:
        add_combatants(fight, {entry["add"]: entry["sheet"]})
        fight.report("referee_add", who=(newcomer := fight.combatants[-1]))
        if not is_followed:
            fight.starting += (newcomer,) * bool(fight.starting)
        elif others := fight.starting:
            fight.starting = (newcomer,)
            fight.open(START_OF_FIGHT, Action(newcomer))
            fight.starting = others
    else:
        fight.report("referee_remove", who=(leaving := find_combatant(fight, entry["remove"])))
        fight.gone.update((leaving, *leaving.items) if is_followed else ())
        _remove_combatant(fight, leaving)
    if is_followed:
        fight.settle_maxima()
        fight.notice_who_is_out()
