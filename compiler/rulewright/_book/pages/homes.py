"""Which rules a book prints, and which of them print inside another's entry."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property

from ..._model.rules import Choice, Effect, Rule, RuleKey, Rules, Stat
from ..._model.steps import Assign
from ..._model.uses import Uses
from ..._model.walking import find

# What only serves other rules, and how many entries may share one that prints in the first of them.
_HELPERS, _MOST_SHARING = ("procedure", "value", "condition", "table", "choice"), 2
_MOST_BORROWING = 5
# A rule that can give more conditions than this only lists them.
_MOST_CONDITIONS = 4


class Homes:
    """`apart` are rules that must have entries of their own."""

    def __init__(
        self, rules: Rules, uses: Uses, apart: Collection[RuleKey], has_rulings: bool
    ) -> None:
        self._rules, self._uses, self._apart = rules, uses, apart
        self._has_rulings = has_rulings
        self._chosen = dict(rules.layout.under)
        self._hosts: dict[RuleKey, RuleKey] = {}

    def is_for_readers(self, rule: Rule) -> bool:
        """Tactics and bookkeeping are not, nor is a list that only names its members."""
        key = rule.head.key
        if rule.head.is_hidden or key in self._uses.only_for_tactics:
            return False
        if key in self._apart or (rule.head.rulings and self._has_rulings):
            return True
        if isinstance(rule, Effect) and key[0] == "condition" and not rule.is_situation:
            says = rule.head.text or rule.head.wording or rule.includes or rule.head.params
            return bool(says or rule.modifiers or rule.triggers or rule.bans)
        if isinstance(rule, Choice):
            users = self._uses.needed_by.get(key, ())
            return bool(rule.head.text or rule.is_ordered or any(x[0] == "maneuver" for x in users))
        if isinstance(rule, Stat) and rule.head.kind == "stat":
            is_on_a_sheet = rule.owner == "combatant" and rule.head.id not in self._assigned
            is_a_figure = is_on_a_sheet and not rule.reset and rule.type.base != "flag"
            return not rule.quiet and bool(rule.head.text or is_a_figure)
        return True

    @cached_property
    def _assigned(self) -> set[str]:
        return {one.target.name for one in find(Assign, list(self._rules.by_key.values()))}

    def host_of(self, key: RuleKey) -> RuleKey:
        """The rule whose entry has this one: itself, unless it prints inside another."""
        if key not in self._hosts:
            # So that rules which use each other in a circle end the search.
            self._hosts[key] = key
            self._hosts[key] = self._host_found(key)
        return self._hosts[key]

    def _host_found(self, key: RuleKey) -> RuleKey:
        rule = self._rules.by_key[key]
        if key in self._apart:
            return key
        if key in self._chosen:
            chosen = self._rules.by_key.get(self._chosen[key] or key, rule)
            return self.host_of(chosen.head.key) if self._can_hold(chosen) else key
        is_looked_up = getattr(rule, "decides", "") or (
            isinstance(rule, Effect) and rule.is_situation
        )
        if key[0] not in _HELPERS or is_looked_up or key in (self._rules.layout.screen or ()):
            return key
        hooking = {*self._uses.named_by.get(key, ())} - {*self._uses.needed_by.get(key, ())}
        if key[0] == "procedure" and len(hooking) > 1:
            return key
        users = [
            one
            for one in self._uses.needed_by.get(key, ())
            if one not in self._uses.only_for_tactics
        ]
        if key[0] == "condition":
            users = [one for one in users if not self._lists_conditions(one)]
        hosts = [self._rules.by_key[one] for one in dict.fromkeys(map(self.host_of, users))]
        near = [x for x in hosts if x.head.span.source is rule.head.span.source and x is not rule]
        is_foldable = near and len(hosts) <= _MOST_SHARING and all(map(self._can_hold, hosts))
        return near[0].head.key if is_foldable else key

    def _lists_conditions(self, key: RuleKey) -> bool:
        return sum(kind == "condition" for kind, _ in self._uses.needs(key)) > _MOST_CONDITIONS

    def _can_hold(self, rule: Rule) -> bool:
        return rule.head.kind not in (
            "stat",
            "option",
            "choice",
            "item",
            "creature",
        ) and self.is_for_readers(rule)

    def parts_of(self, key: RuleKey) -> list[RuleKey]:
        """Those that print inside its entry, each after the first that needs it."""
        own = self._parts.get(key, [])
        return [*dict.fromkeys([*self._needed_from(key, own, {key}), *own])]

    @cached_property
    def _parts(self) -> dict[RuleKey, list[RuleKey]]:
        found: dict[RuleKey, list[RuleKey]] = {}
        for rule in filter(self.is_for_readers, self._rules.in_order()):
            if (host := self.host_of(rule.head.key)) != rule.head.key:
                found.setdefault(host, []).append(rule.head.key)
        return found

    def borrowed_by(self, key: RuleKey) -> list[RuleKey]:
        """What it and its parts call, and other entries print. Not what many rules use."""
        found = [key, *self.parts_of(key)]
        own = len(found)
        for user in found:
            called = (
                x for x in self._uses.called_outright(user) if x[0] != "value" and x not in found
            )
            found += [x for x in called if len(self._uses.needed_by[x]) <= _MOST_BORROWING]
        return found[own:]

    def _needed_from(
        self, key: RuleKey, among: Collection[RuleKey], seen: set[RuleKey]
    ) -> Iterator[RuleKey]:
        for other in self._uses.needs(key):
            if other in among and other not in seen:
                seen.add(other)
                yield other
                yield from self._needed_from(other, among, seen)
