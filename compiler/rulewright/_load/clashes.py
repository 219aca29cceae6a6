"""Finds the edits that cannot both stand, and applies the decisions of packs that extend both."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from rulewright_runtime.tooling import fold

from .._base.diagnostics import Report
from .._base.source import Span
from .declarations import RuleId
from .edits import Edit, spelt
from .nodes import Scalar

Ancestry = Mapping[str, set[str]]
Pair = tuple[Edit, Edit]


@dataclass(frozen=True, eq=False)
class Preference:
    """Where edits clash at or under `path`, those of `packs` stand, in that order."""

    judge: str
    path: Scalar
    packs: tuple[Scalar, ...]
    # The rule and the keys that the path leads to, however it spells them.
    place: tuple[object, ...] = ()

    def covers(self, edit: Edit) -> bool:
        keys = zip(self.place, (edit.rule, *edit.path), strict=False)
        if self.place and all(one == other for one, other in keys):
            return True
        pairs = zip(self.path.split("."), edit.shown.split("."), strict=False)
        return all(fold(one) == fold(other) for one, other in pairs)


def edits_clash(one: Edit, other: Edit) -> bool:
    if not one.overlaps(other):
        return False
    short, long = sorted((one, other), key=lambda edit: len(edit.path))
    if len(short.path) < len(long.path):
        return short.action != "insert" and not short.action == long.action == "delete"
    if one.action == other.action == "insert":
        # Those of one file go in as they are written.
        is_apart = one.span.source is not other.span.source
        return is_apart and one.is_ordered and one.before == other.before
    return one.action != other.action or spelt(one.new) != spelt(other.new)


def clashing(edits: list[Edit], ancestry: Ancestry) -> Iterator[Pair]:
    """Edits come bases first, and one that is made on top of another is no clash."""
    by_rule: dict[RuleId, list[Edit]] = defaultdict(list)
    for edit in edits:
        by_rule[edit.rule].append(edit)
    for group in by_rule.values():
        for one, other in combinations(group, 2):
            if one.pack not in ancestry[other.pack] and edits_clash(one, other):
                yield one, other


def undisputed(edits: list[Edit], ancestry: Ancestry) -> list[Edit]:
    """Without a removal of what another pack alters, so that a third can still name it."""
    disputed = {_removal_in(pair) for pair in clashing(edits, ancestry)}
    return [edit for edit in edits if edit not in disputed]


def _removal_in(pair: Pair) -> Edit | None:
    wider = min(pair, key=lambda edit: (len(edit.path), edit.action != "delete"))
    return wider if wider.action == "delete" else None


def _fitting(pair: Pair, preferences: list[Preference], ancestry: Ancestry) -> list[Preference]:
    packs = {edit.pack for edit in pair}
    are_insertions = all(edit.action == "insert" for edit in pair)
    return [
        one
        for one in preferences
        if len(packs) == 2 and packs <= ancestry[one.judge]
        if all(map(one.covers, pair)) and 0 < len(packs & set(one.packs)) <= 1 + are_insertions
    ]


def _decisions(pair: Pair, preferences: list[Preference], ancestry: Ancestry) -> list[Preference]:
    """One for each outcome that is asked for. A pack overrules its bases, and a longer path of
    its own overrules a shorter one."""
    fitting, packs = _fitting(pair, preferences, ancestry), {edit.pack for edit in pair}

    def overrules(one: Preference, other: Preference) -> bool:
        is_longer = one.path.count(".") > other.path.count(".")
        return other.judge in ancestry[one.judge] or (one.judge == other.judge and is_longer)

    last = [one for one in fitting if not any(overrules(other, one) for other in fitting)]
    return list({tuple(n for n in one.packs if n in packs): one for one in last}.values())


def standing(edits: list[Edit], preferences: list[Preference], ancestry: Ancestry) -> list[Edit]:
    """Without those that lost, and with insertions in the preferred order."""
    kept, rankings = list(edits), []
    for pair in clashing(edits, ancestry):
        if not all(edit in kept for edit in pair):
            continue
        if not (decisions := _decisions(pair, preferences, ancestry)):
            if (removal := _removal_in(pair)) and _is_altered_by_a_judge(pair, edits, ancestry):
                kept.remove(removal)
        elif losers := [edit for edit in pair if edit.pack not in decisions[0].packs]:
            kept.remove(losers[0])
        else:
            rankings.append(sorted(pair, key=lambda edit: decisions[0].packs.index(edit.pack)))
    rankings = [pair for pair in rankings if all(edit in kept for edit in pair)]
    # With three packs or more, putting one pair right may upset another.
    places = {edit: number for number, edit in enumerate(kept)}
    for _ in {edit for pair in rankings for edit in pair}:
        before = dict(places)
        for first, second in rankings:
            places[first], places[second] = sorted((places[first], places[second]))
        if places == before:
            break
    kept.sort(key=places.__getitem__)
    return kept


def _is_altered_by_a_judge(pair: Pair, edits: list[Edit], ancestry: Ancestry) -> bool:
    return any(
        {edit.pack for edit in pair} <= ancestry[judge.pack]
        and judge.action == "put"
        and all(map(judge.overlaps, pair))
        for judge in edits
    )


def report_clashes(
    edits: list[Edit], preferences: list[Preference], ancestry: Ancestry, report: Report
) -> bool:
    """Whether any is left undecided."""
    errors_before, applied = report.errors, set()
    kept = standing(edits, preferences, ancestry)

    def clash(key: str, path: str, packs: tuple[str, str], spans: tuple[Span, Span]) -> None:
        key = "within" if packs[0] == packs[1] else key
        details = {"path": path, "one": packs[0], "other": packs[1], "also": spans[:1]}
        report.error(f"conflict.{key}", spans[1], **details)

    for pair in clashing(edits, ancestry):
        one, other = pair
        applied.update(_fitting(pair, preferences, ancestry))
        decisions = _decisions(pair, preferences, ancestry)
        path = max(pair, key=lambda edit: (len(edit.path), len(edit.shown))).shown
        if one.pack != other.pack and any(_is_overwritten(e, kept, ancestry) for e in pair):
            continue
        if len(decisions) > 1:
            first, second = decisions[:2]
            spans = first.path.span, second.path.span
            clash("preferences", path, (first.judge, second.judge), spans)
        elif not decisions and one in kept and other in kept:
            key = "order" if one.action == other.action == "insert" else "packs"
            key = "rules" if one.old is None and not one.path else key
            clash(key, path, (one.pack, other.pack), (one.span, other.span))
    for preference in preferences:
        if preference not in applied:
            report.warning("unused-change", preference.path.span)
    return report.errors > errors_before


def _is_overwritten(edit: Edit, edits: list[Edit], ancestry: Ancestry) -> bool:
    """A pack that extends this one's has replaced all that it did."""
    return any(
        edit.pack in ancestry[later.pack]
        and later.action != "insert"
        and len(later.path) <= len(edit.path)
        and later.overlaps(edit)
        for later in edits
    )
