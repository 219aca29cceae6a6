"""The things that a name can stand for: rules, and the named parts of a rule."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rulewright_runtime.tooling import identify

from ..._base.source import Span
from ..._load.declarations import Declaration, RuleId
from ..._load.nodes import Scalar, entries, listed
from ..._load.stacking import Stack
from ..._model.types import ANY_CONDITION
from .shapes import Shape, Spot

# A rule's names are those that its formulas read; the others have namespaces of their own.
Part = Literal["name", "moment", "member", "column"]
ACTIONS = ("procedures", "maneuvers")
EFFECTS = ("qualities", "conditions", "traits", "intentions", "passives")
_OWNER_OF_SECTION = {
    "conditions": "combatant",
    "traits": "combatant",
    "qualities": "item",
    "options": "options",
}
_MEMBERS = ("stats", "resources", "values", *_OWNER_OF_SECTION)

_PART_OF_KEYS: dict[str, Part] = {
    "params": "name",
    "inputs": "name",
    "carries": "name",
    "columns": "column",
    "rows": "member",
    "members": "member",
}
# The key of each kind of step that gives a name.
_NAMING_KEY = {
    "let_step": "let",
    "roll_step": "roll",
    "ask_step": "ask",
    "for_each_step": "for_each",
    "do_step": "as",
    "verb_step": "as",
    "repeat_step": "as",
    "trade_step": "as",
}


@dataclass(frozen=True)
class Symbol:
    """Two are the same if they are written at one place, whichever stack they were found in."""

    written_at: str
    span: Span = field(compare=False)
    rule: RuleId = field(compare=False)

    @staticmethod
    def of(rule: Declaration, name: Scalar | None = None) -> Symbol:
        span = (rule.id if name is None else name).span
        return Symbol(span.shown, span, rule.key)


def members_of(stack: Stack, owner: str) -> dict[str, Declaration]:
    """What may follow the dot of a combatant, an item, the scene or the options."""
    return {
        name: rule
        for section in _MEMBERS
        for name, rule in stack.sections[section].items()
        if owner == _OWNER_OF_SECTION.get(section, rule.body.get("of", "combatant"))
    }


def _named_in_steps(spot: Spot) -> Iterator[tuple[Part, Scalar]]:
    for step in spot.walk():
        if isinstance(name := step.get(_NAMING_KEY.get(step.shape.name, "")), Scalar):
            yield "name", name
        elif step.shape.name == "moment_step" and isinstance(name := step.get("moment"), Scalar):
            yield "moment", name
        elif step.shape.name == "slots_step":
            yield from (("name", name) for name, _ in entries(step.get("slots")))


def _parts_of(rule: Declaration) -> Iterator[tuple[Part, Scalar]]:
    for key, part in _PART_OF_KEYS.items():
        node = rule.body.get(key)
        names = listed(node) if isinstance(node, list) else [name for name, _ in entries(node)]
        yield from ((part, name) for name in names if isinstance(name, Scalar))
    for key in ("level", "key"):
        if isinstance(name := rule.body.get(key), Scalar):
            yield "name", name
    shape = Shape.of_file("rules").inner(rule.section).inner(rule.id)
    yield from _named_in_steps(Spot(rule.body, shape))


class Symbols:
    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self._parts = {rule.key: list(_parts_of(rule)) for rule in stack.rules}
        self._members = {
            owner: members_of(stack, owner) for owner in ("combatant", "item", "scene", "options")
        }

    @cached_property
    def defined(self) -> dict[str, Symbol]:
        """By the place where each is written. What is inherited belongs to the parent."""
        found: dict[str, Symbol] = {}
        for rule in sorted(self.stack.rules, key=lambda rule: bool(rule.parent)):
            for name in (None, *(name for _, name in self._parts[rule.key])):
                symbol = Symbol.of(rule, name)
                found.setdefault(symbol.written_at, symbol)
        return found

    def declaration(self, name: object, *sections: str) -> Declaration | None:
        """By its id or, as scripts and paths may, by a name that it prints as."""
        rules = {id_: one for part in sections for id_, one in self.stack.sections[part].items()}
        if not isinstance(name, str):
            return None
        return rules.get(identify(name, rules, self.stack.other_names))

    def rule(self, name: object, *sections: str) -> Symbol | None:
        rule = self.declaration(name, *sections)
        return None if rule is None else Symbol.of(rule)

    def part(self, rule: Declaration | None, name: str, part: Part = "name") -> Symbol | None:
        if rule is None:
            return None
        names = (one for kind, one in self._parts[rule.key] if kind == part and one == name)
        return next((Symbol.of(rule, one) for one in names), None)

    def names_of(self, rule: Declaration | None) -> list[str]:
        return [name for part, name in self._parts[rule.key] if part == "name"] if rule else []

    def in_steps(self, rule: Declaration, spot: Spot, name: str) -> Symbol | None:
        names = (one for kind, one in _named_in_steps(spot) if kind == "name" and one == name)
        return next((Symbol.of(rule, one) for one in names), None)

    def member(self, name: str, *owners: str) -> Symbol | None:
        for members in (self._members.get(owner, {}) for owner in owners):
            if name in members:
                return Symbol.of(members[name])
        return None

    def chosen(self, choice: str, name: str) -> Symbol | None:
        """A member of a choice, a row of a table, or a rule whose id is used as a value."""
        if (rule := self.declaration(choice, "choices", "tables")) is not None:
            return self.part(rule, name, "member")
        sections = {"maneuver": "maneuvers", "intention": "intentions", "resource": "resources"}
        sections[ANY_CONDITION] = "conditions"
        return self.rule(name, sections.get(choice, "stats"))

    def is_named_by_an_action(self, name: str) -> bool:
        rules = (rule for section in ACTIONS for rule in self.stack.sections[section].values())
        return any(self.part(rule, name) for rule in rules)
