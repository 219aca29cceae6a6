"""Which rolls may have their total read. The account adds up no other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from .expressions import PART, Expr, Function, Member, Name, ValueOf
from .rules import Rule, Rules
from .steps import Do, Roll
from .walking import find, walk

# The rule that a name of dice belongs to, and the name. A hooked one may be any rule's.
Holder = tuple[str, str]
_ANY_RULE = "*"


def _holder(rule: Rule, dice: Name | Member) -> Holder:
    if isinstance(dice, Member):
        return dice.owner.type.name, dice.name
    return _ANY_RULE if dice.storage == "hooked" else rule.head.id, dice.name


def _handed_on(rules: Rules, node: object) -> Iterator[tuple[Expr, Holder | None]]:
    """Each formula in a node that adds nothing up by itself, and the name that receives it."""
    match node:
        case Member(name="kept" | "rolled"):
            is_a_part = isinstance(node.owner, Function) and node.owner.name == PART
            yield vars(node.owner)["arguments"][0] if is_a_part else node.owner, None
        case Roll() if node.count.type.base == "dice":
            yield node.count, None
        case ValueOf():
            for given, wanted in zip(node.arguments, rules.values[node.name].inputs, strict=False):
                yield given, (node.name, wanted.named.name)
        case Do(action=str(callee)):
            yield from ((given, (callee, name)) for name, given in node.inputs)


def summed_rolls(rules: Rules) -> set[Holder]:
    summed: set[Holder] = set()
    givers: dict[Holder, set[Holder]] = defaultdict(set)
    for rule in rules.by_key.values():
        nodes = walk(rule)
        dice = [one for one in nodes if isinstance(one, Name | Member) and one.type.base == "dice"]
        handed = {id(a): b for node in nodes if dice for a, b in _handed_on(rules, node)}
        for one in dice:
            if id(one) not in handed:
                summed.add(_holder(rule, one))
            elif receiver := handed[id(one)]:
                givers[receiver].add(_holder(rule, one))
                givers[_ANY_RULE, receiver[1]].add(_holder(rule, one))
    waiting = list(summed)
    while waiting:
        found = givers[waiting.pop()] - summed
        summed |= found
        waiting += found
    return {
        (rule.head.id, roll.named.name)
        for rule in rules.by_key.values()
        for roll in find(Roll, rule)
        if not summed.isdisjoint({(rule.head.id, roll.named.name), (_ANY_RULE, roll.named.name)})
    }
