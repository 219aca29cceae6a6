"""The checked rules turned inside out: for each hook, moment and action, what acts on it."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from .expressions import Member, Name, ValueOf
from .folding import fold
from .rules import Action, Ban, Effect, Rules
from .steps import Adjust, Assign, Do, Give, Modifier, Moment, Remove
from .totals import summed_rolls
from .walking import walk

_NOTED = frozenset((Do, Adjust, Assign, Give, Moment, ValueOf, Name, Member, Remove))


class Index:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.modifiers: dict[str, list[tuple[Effect, Modifier]]] = defaultdict(list)
        self.bans: dict[str, list[tuple[Effect, Ban]]] = defaultdict(list)
        self.reactions: dict[str, list[Action]] = defaultdict(list)
        # For each hook, the operations that some call or reaction passes to it.
        self.passed: dict[str, set[str]] = defaultdict(set)
        # For each moment, the conditions that may end at it.
        self.expiring: dict[str, set[str]] = defaultdict(set)
        self.moment_labels: dict[str, str] = {}
        # The names of any action that a rule other than itself reads.
        self.read_by_others: set[str] = set()
        # Those that such a rule sets or changes; and the names of the results of calls.
        self.set_by_others: set[str] = set()
        self.results: set[str] = set()
        # The conditions that a formula reads, or that a step removes.
        self.conditions_named: set[str] = set()
        self.read_without: set[str] = set()
        self.read_unlimited: set[str] = set()
        # Resources that something costs more than one of, so that a price of one needs its number.
        self.spent_in_numbers = {
            name
            for action in rules.actions.values()
            for price in action.prices
            for name, amount in price.amounts
            if (fold(amount) or 0) > 1
        }
        for effect in rules.effects:
            for modifier in effect.modifiers:
                self.modifiers[modifier.target.hook].append((effect, modifier))
            for ban in effect.bans:
                self.bans[ban.what].append((effect, ban))
        for action in rules.actions.values():
            for moment in action.moments:
                self.reactions[moment].append(action)
        for node in walk(list(rules.by_key.values())):
            if type(node) in _NOTED:
                self._note(node)

    @cached_property
    def summed(self) -> set[tuple[str, str]]:
        return summed_rolls(self._rules)

    def _note(self, node: object) -> None:
        match node:
            case Do() | Adjust():
                for modifier in node.modifiers:
                    self.passed[modifier.target.hook].add(modifier.operation)
                self.results |= (
                    {node.result.name} if isinstance(node, Do) and node.result else set()
                )
                for moment, _ in getattr(node, "during", ()):
                    self.passed[moment].add("run")
            case Assign(target=Name(storage="hooked") | Member(access="named")):
                self.set_by_others.add(node.target.name)
            case Give():
                for expiry in node.until:
                    self.expiring[expiry.moment].add(node.condition)
            case Name(storage="hooked") | Member(access="named"):
                self.read_by_others.add(node.name)
            case Member(access="has" | "level" | "givings" | "latest"):
                self.conditions_named.add(node.condition or node.name)
            case Remove():
                self.conditions_named.add(node.condition)
            case Moment():
                self.moment_labels[node.id] = node.label
            case ValueOf():
                self.read_without |= {node.name} if node.without else set()
                self.read_unlimited |= {node.name} if node.unlimited else set()
