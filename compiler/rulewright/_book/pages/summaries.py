"""Tables that are drawn from many rules at once."""

from __future__ import annotations

from collections.abc import Container

from ..._model.layout import SHAPES
from ..._model.rules import Action, Rule, RuleKey, Rules
from ..._model.types import MANEUVER_TYPE
from ..._prose.entries import Wording
from ..._prose.text import Grid, capitalized, words_of

_MARK = "●"


def icon_of(rules: Rules, rule: Rule) -> str:
    return icon_of_type(rules, rule.type) if isinstance(rule, Action) and rule.type else ""


def icon_of_type(rules: Rules, name: str) -> str:
    """The pack's choice for this type of maneuver, or else a shape by its place in their list."""
    place = list(rules.choices[MANEUVER_TYPE]).index(name)
    return dict(rules.layout.icons).get(name, SHAPES[place % len(SHAPES)])


def intentions_grid(wording: Wording) -> Grid | None:
    rules = wording.rules
    intentions = [
        rules.effect(*one.head.key) for one in rules.in_order() if one.head.kind == "intention"
    ]
    types = rules.choices.get(MANEUVER_TYPE, {})
    if not (intentions and types):
        return None
    headings = (wording.words("kind.intention"), *map(words_of, types.values()))
    rows = (
        (wording.say.rule(*one.head.key), *(_MARK * (name in one.allows) for name in types))
        for one in intentions
    )
    return Grid(tuple(map(capitalized, headings)), tuple(rows))


def slots_of(rules: Rules) -> set[str]:
    """What a turn is made of: the resources that pay for maneuvers, and that come back."""
    prices = (price for action in rules.actions.values() for price in action.prices)
    return {name for price in prices for name, _ in price.amounts if rules.stats[name].reset}


def maneuvers_by_type(wording: Wording, printed: Container[RuleKey]) -> list[tuple[str, str, Grid]]:
    """For each type, its label, its icon, and what each maneuver of it costs."""
    rules, words = wording.rules, wording.words
    types = {**rules.choices.get(MANEUVER_TYPE, {})}
    types[""] = words("book.other_maneuvers" if types else "book.maneuvers")
    rows: dict[str, list[tuple[str, str]]] = {name: [] for name in types}
    for rule in rules.in_order():
        if isinstance(rule, Action) and rule.head.kind == "maneuver" and rule.head.key in printed:
            entry = wording.entry(rule)
            cost = "".join(fact.text for fact in entry.facts if fact.key == "cost")
            rows[rule.type].append((capitalized(entry.title), cost))
    return [
        (
            capitalized(words_of(label)),
            name and icon_of_type(rules, name),
            Grid((words("kind.maneuver"), words("fact.cost")), tuple(rows[name])),
        )
        for name, label in types.items()
        if rows[name]
    ]


def notations_of(rules: Rules) -> dict[RuleKey, list[str]]:
    """Such as `{n}D`, each under the first procedure that takes an input so written."""
    owners: dict[str, RuleKey] = {}
    for rule in rules.in_order():
        if isinstance(rule, Action) and rule.head.kind == "procedure" and not rule.head.is_hidden:
            for one in (x.named.notation for x in rule.inputs):
                if one.partition("{n}")[2][:1].isalpha():
                    owners.setdefault(one, rule.head.key)
    return {key: [x for x in owners if owners[x] == key] for key in owners.values()}
