"""What may be laid over the sheets of a case: all that a user can, and what a rule hints at."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...._model import expressions as e
from ...._model.folding import fold
from ...._model.rules import Effect, Rule, RuleKey, Rules, Stat
from ...._model.steps import Do
from ...._model.walking import walk
from ...._prose.text import capitalized, words_of
from .matchups import SIDES

_WHOSE = {"combatant": SIDES, "item": ("weapon",), "scene": ("scene",)}
_HOLDERS = {"quality": "qualities.", "trait": "traits."}
_DEEPEST = 2
Given = tuple[str, str, str]


class Circumstance(NamedTuple):
    owner: str
    path: str
    label: str
    # Its likeliest value; and of a choice, all its members with their labels.
    value: str
    members: list[tuple[str, str]] | None = None


def circumstance_of(rules: Rules, rule: Rule) -> Circumstance | None:
    head, label = rule.head, capitalized(words_of(rule.head.name))
    if isinstance(rule, Effect) and head.kind in ("condition", "trait", "quality"):
        if head.host or any(not one.type.optional for one in rule.carries):
            return None
        level = "1d6" if rule.level_is_dice else "1" if rule.level else "true"
        owner = "item" if head.kind == "quality" else "combatant"
        return Circumstance(owner, _HOLDERS.get(head.kind, "") + head.id, label, level)
    if not isinstance(rule, Stat) or head.kind == "option" or rule.by or head.host:
        return None
    members = [(name, words_of(one)) for name, one in rules.choices.get(rule.type.name, {}).items()]
    if rule.type.base == "choice" and members:
        return Circumstance(rule.owner, head.id, label, members[0][0], members)
    usual = rule.default if rule.start is None and type(rule.default) is int else 0
    value = {"flag": str(not rule.default).lower(), "whole": str(usual + 1)}.get(rule.type.base)
    return Circumstance(rule.owner, head.id, label, value) if value else None


def circumstances(rules: Rules, intention: str) -> list[Circumstance]:
    """`intention` is the word for one."""
    found = [circumstance_of(rules, one) for one in rules.in_order()]
    if members := [(name, words_of(one)) for name, one in rules.choices["intention"].items()]:
        found.append(Circumstance("combatant", "intention", intention, members[0][0], members))
    return sorted(filter(None, found), key=lambda one: one.label.casefold())


def suggested_by(rules: Rules, own: list[RuleKey]) -> list[Given]:
    """That someone has the rule, and then that each thing which it reads is otherwise."""
    found = [x for key in own for x in bearers_of(rules, key)]
    nodes: list[Any] = [x for key in own for x in walk(rules.by_key[key])]
    for _ in range(_DEEPEST + 1):
        found += (one for node in nodes for one in _hinted_by(rules, node))
        values = dict.fromkeys(one.name for one in nodes if isinstance(one, e.ValueOf))
        called = dict.fromkeys(
            x.action for x in nodes if isinstance(x, Do) and isinstance(x.action, str)
        )
        inner = [*(rules.values[x] for x in values), *(rules.actions[x].requires for x in called)]
        nodes = list(walk(inner))
    return list(dict.fromkeys([*found, *_a_heavy_blow(rules)]))


def _a_heavy_blow(rules: Rules) -> Iterator[Given]:
    """Many rules wait for one, so the attacker is made as able as a sheet allows."""
    able = (x for x in rules.stats.values() if x.owner == "combatant" and x.group and x.most)
    return (("attacker", x.head.id, str(x.most)) for x in able if x.default != x.least)


def bearers_of(rules: Rules, key: RuleKey, *values: str) -> Iterator[Given]:
    if key[0] == "intention":
        yield from ((side, "intention", key[1]) for side in SIDES)
    elif one := circumstance_of(rules, rules.by_key[key]):
        for value in values or (one.value,):
            yield from ((whose, one.path, value) for whose in _WHOSE[one.owner])
    for mark in rules.by_key[key].head.only_with:
        yield from bearers_of(rules, mark)


def _hinted_by(rules: Rules, node: object) -> Iterator[Given]:
    if isinstance(node, e.Binary) and (figure := fold(node.right)) is not None:
        read = node.left.operand if isinstance(node.left, e.Needed) else node.left
        if isinstance(read, e.Member) and read.access == "stat" and type(figure) is int:
            values = (str(figure + step) for step in (0, 1, -1))
            yield from bearers_of(rules, rules.stats[read.name].head.key, *values)
    elif isinstance(node, e.Constant) and isinstance(node.value, str):
        if node.type.name == "intention":
            yield from bearers_of(rules, ("intention", node.value))
        for stat in (one for one in rules.stats.values() if one.type.required == node.type):
            yield from bearers_of(rules, stat.head.key, node.value)
    elif isinstance(node, e.Member) and node.access in ("has", "level"):
        yield from bearers_of(rules, rules.borne(node.owner.type, node.name))
    elif isinstance(node, e.Member) and node.access == "named":
        # An action's number is often made of its weapon's stat of the same name.
        yield from (
            bearers_of(rules, ("stat", node.name)) if ("stat", node.name) in rules.by_key else ()
        )
    elif isinstance(node, e.Member) and node.access == "stat":
        yield from bearers_of(rules, rules.stats[node.name].head.key)
