"""Which rules each rule is made of, and which it only names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from . import expressions as e
from . import steps as s
from .layout import slots_in
from .rules import Action, Ban, Block, Effect, Habit, Rule, RuleKey, Rules, Stat, Table, Trigger
from .types import ANY_CONDITION, ANY_MANEUVER
from .walking import walk

_KIND_OF_CHOICE = {ANY_MANEUVER: "maneuver", ANY_CONDITION: "condition", "intention": "intention"}


class Uses:
    """A hidden rule is looked through: what it uses counts for those that use it."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._direct = {
            key: {} if isinstance(rule, Block) else self._of(rule)
            for key, rule in rules.by_key.items()
        }
        self._seen_through: dict[tuple[RuleKey, bool], list[RuleKey]] = {}

    def needs(self, key: RuleKey) -> list[RuleKey]:
        """Those that it calls, works out, looks up or gives, in the order of their first use."""
        return self._through_the_hidden(key, True)

    def called_outright(self, key: RuleKey) -> list[RuleKey]:
        """Those of them that its own steps name."""
        return [one for one in self.needs(key) if self._direct[key].get(one)]

    def named_outright(self, key: RuleKey) -> list[RuleKey]:
        """With the hidden ones themselves, and not what those use."""
        return list(self._direct[key])

    def names(self, key: RuleKey) -> list[RuleKey]:
        """Those too that it only reads, changes, answers or forbids."""
        return self._through_the_hidden(key, False)

    @cached_property
    def needed_by(self) -> dict[RuleKey, list[RuleKey]]:
        return self._turned_round(True)

    @cached_property
    def named_by(self) -> dict[RuleKey, list[RuleKey]]:
        return self._turned_round(False)

    @cached_property
    def hidden_under(self) -> dict[RuleKey, list[RuleKey]]:
        """Each hidden rule, under the first that uses it."""
        found: dict[RuleKey, list[RuleKey]] = {}
        taken: set[RuleKey] = set()
        for rule in (x for x in self._rules.in_order() if not x.head.is_hidden):
            waiting = [] if rule.head.kind == "tactics" else [rule.head.key]
            for user in waiting:
                fresh = [x for x in self._direct[user] if x not in taken and self._is_hidden(x)]
                taken.update(fresh)
                waiting += fresh
            found[rule.head.key] = waiting[1:]
        return found

    @cached_property
    def only_for_tactics(self) -> set[RuleKey]:
        """The tactics, and the figures that nothing else reads and no layout shows."""
        layout, waiting = self._rules.layout, [one.head.key for one in self._rules.tactics]
        parts, found = layout.stat_block or (), set(waiting)
        shown = {slot.id for part in parts for line in part.lines for slot in slots_in(line)}
        shown |= {*(layout.sheet or ()), *(row for part in parts for row in part.rows)}
        for user in waiting:
            for key in (x for x in self.names(user) if x not in found and x[1] not in shown):
                is_a_figure = key[0] in ("value", "stat") and not getattr(
                    self._rules.by_key[key], "decides", ""
                )
                if is_a_figure and found.issuperset(self.named_by[key]):
                    found.add(key)
                    waiting.append(key)
        return found

    def _turned_round(self, is_needed: bool) -> dict[RuleKey, list[RuleKey]]:
        found: dict[RuleKey, list[RuleKey]] = defaultdict(list)
        for rule in (one for one in self._rules.in_order() if not one.head.is_hidden):
            for other in self._through_the_hidden(rule.head.key, is_needed):
                found[other].append(rule.head.key)
        return found

    def _through_the_hidden(self, key: RuleKey, only_needed: bool) -> list[RuleKey]:
        if (key, only_needed) not in self._seen_through:
            found, waiting = {key: None}, [key]
            for user in waiting:
                for other, is_needed in self._direct[user].items():
                    if other not in found and (is_needed or not only_needed):
                        found[other] = None
                        waiting += [other] * (is_needed and self._is_hidden(other))
            shown = [one for one in found if one != key and not self._is_hidden(one)]
            self._seen_through[key, only_needed] = shown
        return self._seen_through[key, only_needed]

    def _is_hidden(self, key: RuleKey) -> bool:
        return self._rules.by_key[key].head.is_hidden

    def _of(self, rule: Rule) -> dict[RuleKey, bool]:
        found: dict[RuleKey, bool] = {}
        for key, is_needed in (*self._of_the_whole(rule), *self._of_its_parts(rule)):
            if key in self._rules.by_key:
                found[key] = is_needed or found.get(key, False)
        return found

    def _of_the_whole(self, rule: Rule) -> Iterator[tuple[RuleKey, bool]]:
        yield from ((one, False) for one in rule.head.only_with)
        if isinstance(rule, Action):
            names = [name for price in rule.prices for name, _ in price.amounts]
            yield from ((("resource", one), False) for one in names)
            yield from ((self._hooked(one), False) for one in rule.moments)
            yield from ((("choice", one.named.type.name), True) for one in rule.inputs)
        elif isinstance(rule, Effect):
            yield from ((("condition", one), False) for one in rule.includes)
        elif isinstance(rule, Stat):
            yield from (((kind, rule.type.name), True) for kind in ("choice", "table"))
        elif isinstance(rule, Table):
            yield ("procedure", rule.head.id), rule.head.id in self._rules.actions

    def _of_its_parts(self, rule: Rule) -> Iterator[tuple[RuleKey, bool]]:
        for node in walk(rule):
            match node:
                case s.Do(action=str(name)) | Habit(maneuver=name):
                    head = self._rules.actions[name].head
                    yield head.host or head.key, True
                case s.Give():
                    yield ("condition", node.condition), True
                case e.ValueOf():
                    yield ("value", node.name), True
                case e.Cell():
                    yield ("table", node.table), True
                case s.Remove():
                    yield ("condition", node.condition), False
                case e.Member(access="stat" | "maximum") if node.name in self._rules.stats:
                    yield self._rules.stats[node.name].head.key, False
                case e.Member(access="has" | "level" | "givings" | "latest"):
                    yield self._rules.borne(node.owner.type, node.condition or node.name), False
                case e.Constant(value=str(name)) if node.type.name in _KIND_OF_CHOICE:
                    yield (_KIND_OF_CHOICE[node.type.name], name), False
                case s.Modifier(target=s.Named(hook=name)) | Trigger(moment=name) | Ban(what=name):
                    yield self._hooked(name), False

    def _hooked(self, hook: str) -> RuleKey:
        """The rule of `attack.damage`, `after attack` or `guard`."""
        name = hook.rpartition(" ")[2].partition(".")[0]
        return (
            self._rules.actions[name].head.key if name in self._rules.actions else ("value", name)
        )
