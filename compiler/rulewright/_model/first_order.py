"""Whether the order of turns is settled as a fight starts, and by which stats."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from rulewright_runtime.tooling import START_OF_FIGHT

from . import expressions as e
from .rules import Effect, Rules
from .steps import Assign, Do, Rank
from .walking import walk


def only_for_the_order(rules: Rules, changing: Collection[str]) -> frozenset[str]:
    """The stats that nothing but the order reads once the fight has started, if that order can
    never change. Fights that differ only in these, and have the same order, are alike."""
    order = next((one for one in rules.values.values() if one.decides == "order"), None)
    if order is None:
        return frozenset()
    roots = [
        replace(rule, triggers=tuple(x for x in rule.triggers if x.moment != START_OF_FIGHT))
        if isinstance(rule, Effect)
        else rule
        for rule in rules.by_key.values()
        if rule is not order and rule.head.kind != "procedure"
    ]
    later, of_the_order = _reached(rules, roots), _reached(rules, [order])
    modified = {x.target.hook for effect in rules.effects for x in effect.modifiers}
    values = {order.head.id, *(one.name for one in of_the_order if isinstance(one, e.ValueOf))}
    if values & modified or any(isinstance(x, Rank) or x is order for x in later):
        return frozenset()
    if not all(map(_reads_only_stats, of_the_order)):
        return frozenset()
    own = {name for name in _stats_in(rules, of_the_order) if name in changing}
    is_idle = all(rules.stats[x].owner == "combatant" and not rules.stats[x].reset for x in own)
    is_idle &= all(rules.stats[name].start is None and not rules.stats[name].by for name in own)
    return frozenset(own if is_idle and own.isdisjoint(_stats_in(rules, later)) else ())


def _reached(rules: Rules, roots: Iterable[object]) -> list[object]:
    """Their nodes, with those of each procedure and value that they use."""
    nodes, seen = list(walk(list(roots))), set[int]()
    for node in nodes:
        used = rules.values[node.name] if isinstance(node, e.ValueOf) else None
        called = rules.actions.get(str(node.action)) if isinstance(node, Do) else None
        if (rule := used or called) and id(rule) not in seen:
            seen.add(id(rule))
            nodes += [rule, *walk(rule)]
    return [*nodes]


def _reads_only_stats(node: object) -> bool:
    if isinstance(node, e.Name):
        return node.storage == "local" or node.name in ("self", "scene", "options")
    return not isinstance(node, e.Member) or node.access == "stat"


def _stats_in(rules: Rules, nodes: Iterable[object]) -> set[str]:
    found = set()
    for node in nodes:
        if isinstance(node, e.ChosenStat):
            found |= {x for x, one in rules.stats.items() if one.group == node.which.type.name}
        elif isinstance(node, e.Member | Assign):
            found.add((node.target if isinstance(node, Assign) else node).name)
    return found & rules.stats.keys()
