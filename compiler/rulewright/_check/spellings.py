"""Types as designers spell them."""

from __future__ import annotations

from .._load.nodes import Scalar
from .._model import types as t
from .._model.types import Type
from .context import Checker

_PLAIN = {
    "number": t.WHOLE,
    "fraction": t.FRACTION,
    "flag": t.FLAG,
    "position": t.POSITION,
    "combatant": t.COMBATANT,
    "item": t.ITEM,
}
# Types of inputs that also say where to choose from: a built-in list of the actor's.
NARROWED = {
    "enemy": (t.COMBATANT, "enemies"),
    "ally": (t.COMBATANT, "allies"),
    "other combatant": (t.COMBATANT, "others"),
    "own item": (t.ITEM, "items"),
    "held item": (t.ITEM, "held"),
}
# Kinds of rule that a designer may well take for types.
_NO_VALUES = ("quality", "trait", "passive", "creature", "stat")
TYPE_WORDS = frozenset({*_PLAIN, *NARROWED, "dice"})
# A choice of the game that has one of these names comes first.
OTHER_TYPES = {"text": t.TEXT, "dice to roll": t.UNROLLED}


def core_of(spelling: str) -> str:
    return " ".join(spelling.split()).removeprefix("optional ").removeprefix("list of ")


def read_type(
    checker: Checker, spelling: Scalar, narrowed: bool = False, results: bool = False
) -> Type:
    """`narrowed` admits `enemy` and the like; `results`, those of calls, and `dice` as a roll."""
    words, core = " ".join(spelling.split()), core_of(spelling)
    known = OTHER_TYPES | _PLAIN | {"dice": t.UNROLLED}
    known |= {name: t.choice(name) for name in checker.choices if name != "side"}
    known.setdefault("condition", known.pop(t.ANY_CONDITION))
    if narrowed:
        known |= {name: kind for name, (kind, _) in NARROWED.items()}
    if results:
        actions = {name: t.action(name) for name in checker.action_ids}
        own = {
            name: one for name, one in known.items() if name in checker.choices or name in _PLAIN
        }
        known |= actions | own | {"dice": t.DICE}
    if core not in known:
        span = spelling.part(len(spelling.rstrip()) - len(core), len(core))
        core = checker.renames.current(Scalar.at(core, span), known)
    if core in checker.unsure_choices:
        return t.INVALID
    if core not in known and core in _NO_VALUES:
        return checker.error("type.not-a-type", spelling.span, what=core).type
    if core not in known:
        return checker.error("unknown-name.type", spelling.span, name=core, known=known).type
    if words.startswith("optional list of "):
        return checker.error("type.optional-list", spelling.span).type
    if words.startswith("list of "):
        return t.list_of(known[core])
    return known[core].or_none if words.startswith("optional ") else known[core]
