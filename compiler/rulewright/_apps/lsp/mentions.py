"""Every place in a file that names a rule, or a part of one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..._base.source import Span
from ..._load.declarations import KIND_OF_SECTION, Declaration
from ..._load.nodes import Scalar
from ..._load.packs import File
from ..._load.stacking import Stack
from ..._load.verbs import procedures_in
from ..._model.rules import Rules
from ..._model.types import MANEUVER_TYPE
from .formulas import Formulas, Mention, hooked_by
from .grafting import spot_at, walk_grafted
from .probing import is_formula, is_prose
from .shapes import Shape, Spot
from .symbols import ACTIONS, EFFECTS, Symbol, Symbols

# The sections in which the value of a key is looked for.
_SECTIONS_OF_VALUE = {
    "do": ACTIONS,
    "can": ACTIONS,
    "what": ACTIONS,
    "give": ("conditions",),
    "remove": ("conditions",),
    "only_with": ("traits", "qualities"),
    "traits": ("traits",),
    "rank": ("stats",),
    "stand_in": ("resources",),
    "option": ("options",),
    "intention": ("intentions",),
    "tactics": ("tactics",),
    "follow": ("tactics",),
    "never": ("maneuvers",),
    "overrides": EFFECTS,
    "before": EFFECTS,
    "after": EFFECTS,
}
# The same for the keys under a key.
_SECTIONS_OF_KEYS = {
    "qualities": ("qualities",),
    "traits": ("traits",),
    "cost": ("resources",),
    "options": ("options",),
}
_SECTION_OF_SHEET = {
    "sheet": "creatures",
    "creature": "creatures",
    "item_sheet": "items",
    "item": "items",
}
_MOMENT = re.compile(r"(?:before|after) +(\w+)|(\w+)\.(\w+)")


def _whole(text: Scalar) -> Span:
    return text.part(0, len(text))


def _words(text: Scalar) -> Iterator[tuple[Span, str]]:
    return ((text.part(word.start(), len(word[0])), word[0]) for word in re.finditer(r"\w+", text))


class Mentions:
    def __init__(self, stack: Stack, rules: Rules | None) -> None:
        self._symbols = Symbols(stack)
        self._formulas = Formulas(self._symbols, rules)

    def in_file(self, file: File, schema: str) -> Iterator[tuple[Span, Symbol]]:
        top, defined = Spot(file.top, Shape.of_file(schema)), self._symbols.defined
        for key, spot in walk_grafted(top, self._symbols.stack):
            found: list[Mention] = []
            for text, read in ((key, self._in_key), (spot.node, self._in_value)):
                if isinstance(text, Scalar) and text:
                    own = defined.get(text.span.shown)
                    found += [(text.span, own)] if own else read(text, spot)
            yield from ((span, symbol) for span, symbol in found if symbol)

    def _rule_of(self, spot: Spot) -> Declaration | None:
        section, name, *_ = *spot.path, "", ""
        return self._symbols.stack.sections.get(section, {}).get(name)

    def _callee(self, step: Spot) -> Declaration | None:
        symbols = self._symbols
        if step.get("adjust") == "trigger":
            return hooked_by(step, symbols)
        if step.get("give"):
            return symbols.declaration(step.get("give"), "conditions")
        verbs = procedures_in(step.node) if step.shape.name == "verb_step" else []
        return symbols.declaration(
            step.get("do") or step.get("can") or next(iter(verbs), None), *ACTIONS
        )

    def _in_key(self, key: Scalar, spot: Spot) -> Iterator[Mention]:
        symbols, holder = self._symbols, spot.holder
        under, outer = holder.field.key, holder.holder
        if key in holder.shape.keys:
            return
        if holder.shape.name == "verb_step":
            yield _whole(key), symbols.rule(key, *ACTIONS)
        elif holder.shape.name == "arguments":
            yield _whole(key), symbols.part(self._callee(outer), key)
        elif holder.shape.name in _SECTION_OF_SHEET or under == "scene":
            yield _whole(key), symbols.rule(key, "stats", "resources", "conditions")
        elif under in _SECTIONS_OF_KEYS:
            yield _whole(key), symbols.rule(key, *_SECTIONS_OF_KEYS[under])
        elif under == "modify" and "." in key:
            yield from self._dotted(key, is_moment=False)
        elif under == "modify" and not outer.shape.name.endswith("_step"):
            yield _whole(key), symbols.rule(key, "values")
        elif under in ("with", "modify", "during"):
            callee = self._callee(outer)
            yield _whole(key), symbols.part(callee, key, "moment" if under == "during" else "name")
        elif under in ("expect", "set", "given"):
            yield from self._in_a_scripts_path(key, outer)
        elif outer.key == "rows":
            yield _whole(key), symbols.part(self._rule_of(spot), key, "column")

    def _in_a_scripts_path(self, path: Scalar, step: Spot) -> Iterator[Mention]:
        first, *rest = path.split_at(".")
        if first == "result" and rest:
            yield rest[0].span, self._symbols.part(self._callee(step), rest[0])
        elif rest:
            owner = "item" if rest[1:] or first == "ground" else "combatant"
            owner = first if first in ("scene", "options") else owner
            yield rest[-1].span, self._symbols.member(rest[-1], owner)

    def _dotted(self, text: Scalar, is_moment: bool) -> Iterator[Mention]:
        """`swing.total`, `swing.declared` or `after swing`."""
        if found := _MOMENT.match(text):
            group = 1 if found[1] else 2
            action = self._symbols.declaration(found[group], *ACTIONS)
            yield (
                text.part(found.start(group), len(found[group])),
                self._symbols.rule(found[group], *ACTIONS),
            )
            if found[3]:
                part = self._symbols.part(action, found[3], "moment" if is_moment else "name")
                yield text.part(found.start(3), len(found[3])), part

    def _in_value(self, text: Scalar, spot: Spot) -> Iterator[Mention]:
        rule = self._rule_of(spot)
        if is_formula(spot) or is_prose(spot):
            braces = (found.span(1) for found in re.finditer(r"(?<!{){([^{}]*)}", text))
            for start, end in braces if is_prose(spot) else [(0, len(text))]:
                yield from self._formulas.mentions(spot, rule, start, end) if rule else ()
        elif spot.holder.shape.name == "change":
            yield from self._in_a_changes_path(text) if spot.key in ("change", "remove") else ()
        else:
            yield from self._in_a_name(text, spot, rule)

    def _in_a_name(self, text: Scalar, spot: Spot, rule: Declaration | None) -> Iterator[Mention]:
        symbols, key, holder = self._symbols, spot.field.key, spot.holder
        if key in _SECTIONS_OF_VALUE:
            yield _whole(text), symbols.rule(text, *_SECTIONS_OF_VALUE[key])
        elif key == "from" and (section := _SECTION_OF_SHEET.get(holder.shape.name)):
            yield _whole(text), symbols.rule(text, section)
        elif key == "from" and rule:
            yield _whole(text), symbols.rule(text, rule.section)
        elif key in ("when", "until"):
            yield from self._dotted(text, is_moment=True)
        elif key == "cost":
            yield from ((span, symbols.rule(word, "resources")) for span, word in _words(text))
        elif key == "allows" or (key == "type" and holder.shape.name == "maneuver"):
            yield _whole(text), symbols.chosen(MANEUVER_TYPE, text)
        elif key == "type" or holder.key in ("inputs", "carries", "columns"):
            for span, word in list(_words(text))[-1:]:
                yield span, symbols.rule(word, "choices", "tables", *ACTIONS)

    def _in_a_changes_path(self, path: Scalar) -> Iterator[Mention]:
        symbols, parts = self._symbols, path.split_at(".")
        if parts[0] not in KIND_OF_SECTION or not parts[1:]:
            return
        rule = symbols.declaration(parts[1], parts[0])
        yield parts[1].span, symbols.rule(parts[1], parts[0])
        for number, part in enumerate(parts[2:], 3):
            spot = spot_at(Scalar.at(".".join(parts[:number]), path.span), symbols.stack)
            if spot is None:
                continue
            if spot.key is None or spot.holder.key in ("params", "inputs", "carries"):
                yield part.span, symbols.part(rule, spot.key or part)
            else:
                yield from (
                    (part.span, found) for _, found in list(self._in_key(spot.key, spot))[-1:]
                )
