"""The maneuvers that one combatant could ever take."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulewright_runtime.tooling import Combatant

from .._model import expressions as e
from .._model.folding import fold_with
from .._model.lending import lending_call
from .._model.rules import Action, Requirement, RuleKey, Rules
from .._model.steps import Assign
from .._model.walking import conjuncts, find
from .._prose.names import is_role


def maneuvers_of(rules: Rules, who: Combatant) -> list[RuleKey]:
    """All but those that ask for a trait that it lacks, or a stat that no rule could give it."""
    changing = {one.target.name for one in find(Assign, list(rules.by_key.values()))}
    modified = {x.target.hook for one in rules.effects for x in one.modifiers}

    def fixed(expr: e.Expr) -> Any:
        if not isinstance(expr, e.Member) or not is_role(expr.owner, "actor", "self"):
            return None
        stat = rules.stats.get(expr.name) if expr.access == "stat" else None
        is_fixed = stat and stat.start is None and not stat.by and expr.name not in changing
        return who.stat(expr.name) if is_fixed else None

    def needs(test: e.Expr) -> Iterator[e.Expr]:
        for part in conjuncts(test):
            is_its_own = isinstance(part, e.ValueOf) and is_role(part.owner, "actor", "self")
            if isinstance(part, e.ValueOf) and is_its_own and part.name not in modified:
                yield from needs(rules.values[part.name].sum.terms[0][1])
            else:
                yield part

    def is_barred(action: Action) -> bool:
        own = (x.that for x in action.requires if isinstance(x, Requirement) and x.test is None)
        if any(fold_with(part, fixed) is False for test in own for part in needs(test)):
            return True
        call = lending_call(rules, action)
        callee = call and is_role(call.by, "actor") and rules.actions.get(str(call.action))
        return isinstance(callee, Action) and is_barred(callee)

    return [
        one.head.key
        for one in rules.in_order()
        if isinstance(one, Action) and one.head.kind == "maneuver"
        if who.has_any(tuple(name for _, name in one.head.only_with)) and not is_barred(one)
    ]
