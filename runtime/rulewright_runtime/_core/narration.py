"""Tells a fight as its referee would."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from .actions import Text
from .dice import Roll, dice_words
from .dice_codes import DiceCode
from .errors import RuleError
from .events import Event
from .geometry import Position, Zone
from .limits import MOST_DIGITS
from .pieces import Combatant, Effect, Item, Piece
from .table import Table

# Sums are not bounded as they are made, and Python refuses to print the very longest.
_TOO_LONG_TO_SHOW = 10 ** (4 * MOST_DIGITS)
_TWO_SIGNS = re.compile(r"([-+−])−(?=[0-9])")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text from a pack, with nothing left in it that a terminal would obey or refuse."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_sign(text: str) -> str:
    """An author writes `−{penalty}`, and the penalty may be below zero."""
    return _TWO_SIGNS.sub(lambda found: "−" if found[1] == "+" else "+", text)


class OneOf(NamedTuple):
    """In a text: a member of a choice, or a list of them."""

    choice: str
    value: object


def show(fight: Table, value: object, choice: str = "") -> str:
    """A value in a reader's words. `choice` names the list that a named choice belongs to."""
    match value:
        case None:
            return fight.phrases("word.none")
        case bool():
            return fight.phrases("word.yes" if value else "word.no")
        case int() | Fraction():
            if max(abs(value.numerator), value.denominator) >= _TOO_LONG_TO_SHOW:
                raise RuleError("limit-digits", limit=MOST_DIGITS)
            return str(value).replace("-", "−")
        case Item():
            return fight.game.form.item_labels.get(value.name) or value.name.replace("_", " ")
        case Piece():
            return value.name
        case OneOf():
            return show(fight, value.value, value.choice)
        case Zone():
            return value.name.replace("_", " ")
        case Position():
            return f"({', '.join(show(fight, part) for part in value.plain())})"
        case DiceCode():
            return value.written(lambda tag: fight.game.form.tags.get(tag, tag)).replace("-", "−")
        case Roll():
            return str(value.total)
        case Effect():
            return fight.game.form.conditions[value.id].label
        case tuple() | list():
            listed = fight.phrases.join(show(fight, entry, choice) for entry in value)
            return listed or fight.phrases("word.none")
        case str():
            return fight.game.form.choices.get(choice, {}).get(value, value)
    return str(getattr(value, "name", value))


def tell(fight: Table, text: Text) -> str:
    if isinstance(text, tuple):
        return "".join(one if isinstance(one, str) else show(fight, one) for one in text)
    return text if isinstance(text, str) else text()


def describe_inputs(actor: Combatant, rule: str, given: Mapping[str, Any]) -> str:
    """What follows a maneuver's name: ` on bruno with sword`."""
    clauses: dict[str, str] = {}
    fight, others = actor.fight, []
    for spec in fight.game.actions[rule].inputs:
        value = given.get(spec.name)
        if value in (None, False, (), actor.at):
            continue
        shown, base = show(fight, value, spec.kind.choice), spec.kind.base
        is_destination = base == "position" and spec.name == "to"
        if (base in ("combatant", "item") or is_destination) and base not in clauses:
            clauses[base] = fight.phrases(f"input.{base}", value=shown)
        else:
            key = "input.flag" if value is True else "input.other"
            others.append(fight.phrases(key, input=spec.label, value=shown))
    return "".join(clauses.values()) + (f" ({'; '.join(others)})" if others else "")


def _whose(fight: Table, piece: object) -> str:
    if isinstance(piece, Item) and piece.owner is not None:
        return fight.phrases("word.owned", owner=piece.owner.name, item=show(fight, piece))
    return fight.phrases("word.narrator") if piece is None else show(fight, piece)


def _roll_key(fight: Table, data: Mapping[str, Any], words: dict[str, str]) -> str:
    """Fills in the dice and their faces. Those of unlike dice stay in their order."""
    count, keep, lowest, faces = (data[key] for key in ("count", "keep", "lowest", "faces"))
    dice = words.get("dice", f"{count}d{data['sides']}")
    words["dice"] = dice_words(fight.phrases, dice, count, keep, lowest)
    if faces is None:
        return "roll_total"
    is_mixed = "dice" in data and len([one for one in data["dice"].parts if one.sides]) > 1
    shown = [show(fight, one) for one in (faces if is_mixed else sorted(faces, reverse=not lowest))]
    if data["total"] is not None and not is_mixed and (dropped := shown[keep:]):
        shown[keep:] = [f"({' '.join(dropped)})"]
    words["faces"] = " ".join(shown)
    return "roll_faces" if data["total"] is None or [*faces] == [data["total"]] else "roll"


def describe(fight: Table, kind: str, data: Mapping[str, Any]) -> str:
    form = fight.game.form
    words = {key: show(fight, value) for key, value in data.items() if key != "with"}
    words["who"] = _whose(fight, data.get("who"))
    key = kind
    if data.get("by_tag"):
        words["total"] = words["by_tag"]
    match kind:
        case "maneuver" | "reaction":
            words["inputs"] = describe_inputs(data["who"], data["rule"], data["with"])
        case "roll":
            key = _roll_key(fight, data, words)
        case "reroll" | "explode":
            key = f"{kind}_faces" if data["total"] is None else kind
        case "answer":
            words["answer"] = show(fight, data["answer"], data["choice"])
        case "change":
            spec = form.fields[data["stat"]]
            words["stat"] = spec.label
            words |= {end: show(fight, data[end], spec.kind.choice) for end in ("old", "new")}
            key = "change" if spec.kind.base == "whole" else "become"
            if isinstance(data["new"], bool) and spec.owner != "scene":
                key, words["condition"] = "give" if data["new"] else "remove", spec.label
        case "intention":
            words["intention"] = show(fight, data["intention"], "intention")
        case "hands":
            key = {0: "hands_none", 1: "hands_one"}.get(data["hands"], "hands")
        case "give" | "remove" | "immune":
            trait = form.conditions[data["condition"]]
            words["condition"] = trait.label
            key = "give_level" if kind == "give" and trait.has_level else kind
        case "move" if isinstance(data["to"], Zone):
            key = "move_to_zone"
        case "area":
            key = f"{data['shape']}"
        case "move_item":
            words["item"] = _whose(fight, data["item"])
            key = "hand_over" if isinstance(data["to"], Combatant) else "drop"
        case "explain":
            key = "explain_value" if data["label"] == data["rule"] else kind
        case "end":
            key = "draw" if data["winner"] is None else "end"
    # A line break would let a pack's words pass for the account's own.
    return printable(one_sign(" ".join(fight.phrases(f"event.{key}", **words).split())))


_MARGINS = {
    "prelude": "",
    "round": "\n",
    "aftermath": "\n",
    "end": "\n",
    "turn": "  ",
    "resumed": "  ",
}


def narrate(event: Event) -> str:
    """An event as a line of the account, indented under what caused it."""
    return _MARGINS.get(event.kind, "    " + "  " * event.depth) + event.text
