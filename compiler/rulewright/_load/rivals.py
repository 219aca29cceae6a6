"""Decides between rules of one id, from homebrews that do not know of each other."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations

from rulewright_runtime.tooling import fold

from .._base.diagnostics import Report
from .changes import changes_of
from .clashes import Ancestry, Preference, report_clashes, standing
from .declarations import Declaration, RuleId
from .edits import Edit
from .nodes import listed
from .packs import Pack

Rivals = dict[RuleId, list[Declaration]]


def rivals_among(rules: list[Declaration], ancestry: Ancestry) -> Rivals:
    """An id that a pack repeats from itself or from a base is a mistake, and is not among them."""
    namesakes: Rivals = defaultdict(list)
    for rule in rules:
        namesakes[rule.key].append(rule)

    def are_strangers(one: str, other: str) -> bool:
        is_related = one in {other, *ancestry[other]} or other in ancestry[one]
        return bool(ancestry[one] and ancestry[other]) and not is_related

    return {
        key: group
        for key, group in namesakes.items()
        if len(group) > 1
        if all(are_strangers(one.pack, other.pack) for one, other in combinations(group, 2))
    }


def losers_among(
    rivals: list[Declaration], packs: list[Pack], ancestry: Ancestry, report: Report
) -> list[Declaration]:
    """All but one. Adding a rule clashes, and is decided, as replacing it whole would be."""
    path = rivals[0].path
    additions = {
        Edit(one.pack, one.id.span, one.key, (), path, "put", one.body): one for one in rivals
    }
    preferences = [
        Preference(pack.id, change["change"], tuple(listed(change["prefer"])))
        for pack in packs
        for change in changes_of(pack)
        if "prefer" in change and fold(change.get("change", "")) == fold(path)
    ]
    report_clashes(list(additions), preferences, ancestry, report)
    winner = min(standing(list(additions), preferences, ancestry), key=lambda edit: edit.pack)
    return [rule for edit, rule in additions.items() if edit is not winner]
