"""What each word of a formula stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..._base.source import Span
from ..._load.declarations import KIND_OF_SECTION, Declaration
from ..._load.nodes import Scalar, listed
from ..._model import expressions as e
from ..._model import types as t
from ..._model.rules import Rules
from ..._model.walking import walk
from .shapes import Spot
from .symbols import ACTIONS, EFFECTS, Symbol, Symbols

Mention = tuple[Span, Symbol | None]

_CHAIN = re.compile(r"(?<![\w.])(?:\.?[^\W\d]\w*)(?:\.\w+)*")
_LOOP_VARIABLE = re.compile(r"\bfor +(\w+) +in\b")


def _last_word(owner: e.Expr) -> str:
    if isinstance(owner, e.Needed):
        return _last_word(owner.operand)
    if isinstance(owner, e.ValueOf) and owner.arguments:
        return ""
    if isinstance(owner, e.Name | e.Member | e.ValueOf):
        return owner.name
    return owner.column if isinstance(owner, e.Cell) else ""


def hooked_by(spot: Spot, symbols: Symbols) -> Declaration | None:
    """The action or value whose names a modifier, trigger, ban or reaction sees."""
    around = list(spot.outwards())
    # An `if` or `as` for the whole rule sees what its hooks see.
    for outer in around[1].walk() if spot.path[2:] in (["if"], ["as"]) else around:
        is_hook = outer.key is not None and outer.path[2:-1] == ["modify"]
        for text in [outer.key] if is_hook else listed(outer.get("when") or outer.get("what")):
            name = re.sub(r"^(before|after) +|\..*", "", str(text))
            is_value = is_hook and "." not in str(text)
            if found := symbols.declaration(name, *(("values",) if is_value else ACTIONS)):
                return found
    return None


class Formulas:
    """Types come from the last rules that had no error. They are looked up by word and not by
    place, so they stay of use while the text moves."""

    def __init__(self, symbols: Symbols, rules: Rules | None) -> None:
        self._symbols, self._rules = symbols, rules
        self._owners: dict[tuple[str, str], dict[tuple[str | None, str], t.Type]] = {}

    def _types_in(self, rule: Declaration) -> dict[tuple[str | None, str], t.Type]:
        """For `a.b`, the type of `a`. For a member of a choice, that choice, under None."""
        if rule.key not in self._owners:
            found = self._owners[rule.key] = {}
            for node in walk(self._rules and self._rules.by_key.get((rule.kind, rule.id))):
                if isinstance(node, e.Member) and node.access == "latest":
                    found[node.condition, node.name] = t.Type("effect", node.condition)
                elif isinstance(node, e.Member | e.ValueOf):
                    found[_last_word(node.owner), node.name] = node.owner.type
                elif isinstance(node, e.Cell):
                    for word in ("", _last_word(node.key)):
                        found.setdefault((word, node.column), t.choice(node.table))
                elif isinstance(node, e.Constant) and node.type.base == "choice":
                    found[None, str(node.value)] = node.type
        return self._owners[rule.key]

    def mentions(self, spot: Spot, rule: Declaration, start: int, end: int) -> Iterator[Mention]:
        text: Scalar = spot.node
        variables = _LOOP_VARIABLE.findall(text)
        for chain in _CHAIN.finditer(text, start, end):
            words, offset = chain[0].split("."), chain.start()
            is_term = text[:offset].rstrip().endswith(" without")
            for number, word in enumerate(words):
                if number:
                    yield text.part(offset, len(word)), self._after_a_dot(rule, words[: number + 1])
                elif word and word not in variables and not is_term:
                    yield text.part(offset, len(word)), self._bare(spot, rule, word)
                offset += len(word) + 1

    def _bare(self, spot: Spot, rule: Declaration, word: str) -> Symbol | None:
        symbols, choice = self._symbols, self._types_in(rule).get((None, word))
        trigger = next((one for one in spot.outwards() if one.shape.name == "trigger"), None)
        habit = next((one.get("do") for one in spot.outwards() if one.field.key == "habits"), None)
        sees_a_hook = rule.section in EFFECTS or spot.path[2:3] == ["by"]
        seen = hooked_by(spot, symbols) if sees_a_hook else symbols.declaration(habit, "maneuvers")
        has_an_owner = rule.section in ("values", "resources")
        owner = str(rule.body.get("of", "combatant")) if has_an_owner else "scene"
        is_a_table = word in symbols.stack.sections["tables"]
        return (
            (trigger and symbols.in_steps(rule, trigger, word))
            or symbols.part(rule, word)
            or symbols.part(seen, word)
            or (choice and symbols.chosen(choice.name, word))
            or symbols.member(word, owner, "scene")
            or (symbols.rule(word, "tables") if is_a_table else None)
        )

    def _after_a_dot(self, rule: Declaration, words: list[str]) -> Symbol | None:
        symbols, (before, word) = self._symbols, words[-2:]
        owner = self._types_in(rule).get((before, word))
        if words[0] in KIND_OF_SECTION and len(words) == 2 and (not owner or before == "options"):
            return symbols.rule(word, before)
        if words[0] in KIND_OF_SECTION and len(words) == 3 and not owner:
            return symbols.part(symbols.declaration(before, words[0]), word)
        if owner is None:
            is_in_doubt = symbols.is_named_by_an_action(word)
            return None if is_in_doubt else symbols.member(word, "combatant", "item", "scene")
        if owner.base == "choice":
            return symbols.part(symbols.declaration(owner.name, "tables"), word, "column")
        if owner.base in ("action", "effect"):
            sections = ACTIONS if owner.base == "action" else ("conditions",)
            return symbols.part(symbols.declaration(owner.name, *sections), word)
        return symbols.member(word, owner.base)
