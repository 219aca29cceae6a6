"""What of a fight's state the rules ever touch."""

from __future__ import annotations

from typing import NamedTuple

from . import expressions as e
from .first_order import only_for_the_order
from .rules import Rules
from .steps import Assign, Rank
from .types import WHOLE
from .walking import walk


class Reach(NamedTuple):
    """What of a fight the rules can change, and whether they ever read the round's number."""

    changing: frozenset[str]
    reads_round: bool
    # The combatants' whole numbers that rules only ever set outright.
    noted: frozenset[str]
    only_for_the_order: frozenset[str]


def reach_of(rules: Rules) -> Reach:
    changing, reads_round = {name for name, stat in rules.stats.items() if stat.reset}, False
    set_outright, adjusted = set[str](), set(changing)
    for node in walk(list(rules.by_key.values())):
        if isinstance(node, Assign):
            changing.add(node.target.name)
            (adjusted if node.adds else set_outright).add(node.target.name)
        elif isinstance(node, Rank):
            changing.add(node.stat)
            adjusted.add(node.stat)
        elif isinstance(node, e.Name) and (node.storage, node.name) == ("role", "round"):
            reads_round = True
    prices = (price for action in rules.actions.values() for price in action.prices)
    changing |= {name for price in prices for name, _ in price.amounts}
    changing |= {stat.stand_in for stat in rules.stats.values()}
    if rules.maxima_read:
        changing |= {name for name, stat in rules.stats.items() if stat.maximum is not None}
    stats = (rules.stats[name] for name in (set_outright - adjusted) & rules.stats.keys())
    noted = (
        one.head.id
        for one in stats
        if (one.head.kind, one.owner, one.type) == ("stat", "combatant", WHOLE) and not one.by
    )
    return Reach(
        frozenset(rules.as_fields(changing)),
        reads_round,
        frozenset(noted),
        only_for_the_order(rules, changing),
    )
