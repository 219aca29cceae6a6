"""Alterations in the words of the game, a card for each rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ...._base.data import catalog
from ...._edit.review import Alteration
from ...._edit.touching import touched
from ...._load.declarations import KIND_OF_SECTION, RuleId, label_of
from ...._model.index import Index
from ...._pipeline.compiling import Compiled
from ...._prose.aligning import Change
from ...._prose.differences import Errata
from ...._prose.entries import Wording
from ...._prose.text import capitalized, words_of

_LONGEST_VALUE = 300


def _adds_a_name(one: Alteration) -> bool:
    """The book would tell it as the whole list, twice."""
    return one.edit is not None and one.edit.action == "insert" and isinstance(one.edit.new, str)


class Teller:
    """While either side has errors, a change is told by its place and its values."""

    def __init__(self, before: Compiled | None, after: Compiled | None) -> None:
        self._words = catalog("workbench_changes")
        self._sides = [side.rules for side in (after, before) if side]
        self._bodies = [
            {rule.key: rule.body for rule in side.stack.rules} for side in (before, after) if side
        ]
        self._heads = {
            key: rule.head for side in self._sides[::-1] for key, rule in side.by_key.items()
        }
        choices = (members for side in self._sides for members in side.choices.values())
        self._members = {name: words_of(label) for one in choices for name, label in one.items()}
        self._changes: dict[tuple[str, str], tuple[Change, ...]] = {}
        if before and after:
            old, new = (Wording(side.rules, Index(side.rules)) for side in (before, after))
            self._changes = {one.head.key: one.changes for one in Errata(old, new).differences()}

    def title(self, rule: RuleId) -> str:
        head = self._heads.get((KIND_OF_SECTION[rule[0]], rule[1]))
        return capitalized(words_of(head.name) if head else label_of(rule[1]))

    def label(self, name: str) -> str:
        if f"key.{name}" in self._words:
            return self._words(f"key.{name}")
        for kind in ("stat", "resource", "quality", "condition", "maneuver", "procedure"):
            if head := self._heads.get((kind, name)):
                return words_of(head.name)
        return words_of(self._sides[0].label(name)) if self._sides else label_of(name)

    def value(self, data: Any) -> str:
        if isinstance(data, dict):
            text = ", ".join(
                self.label(key) + ("" if inner == "true" else f": {self._inner(inner)}")
                for key, inner in data.items()
            )
        elif isinstance(data, list):
            text = "; ".join(map(self.value, data))
        elif f"value.{data}" in self._words:
            text = self._words(f"value.{data}")
        else:
            text = self._members.get(str(data), str(data))
        text = "—" if data is None or not text else text
        return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"

    def _inner(self, data: Any) -> str:
        return f"({self.value(data)})" if isinstance(data, dict | list) else self.value(data)

    def plainly(self, one: Alteration) -> str:
        if one.edit is None or one.status == "removed":
            return self._words(f"whole.{one.status}")
        edit = one.edit
        place = " › ".join(map(self.label, edit.shown.split(".")[2:])) or self.title(one.rule)
        key = "insert" if edit.action == "put" and edit.old is None else edit.action
        old, new = self.value(edit.old), self.value(edit.new)
        return capitalized(self._words(f"plain.{key}", place=place, old=old, new=new))

    def _is_about(self, change: Change, one: Alteration) -> bool:
        keys = one.edit.shown.split(".")[2:] if one.edit else []
        if change.spans:
            old, new = (bodies.get(one.rule) for bodies in self._bodies)
            return one.edit is not None and not change.spans.isdisjoint(touched(one.edit, old, new))
        what = change.what.lower()
        if one.rule[0] == "tables" and len(keys) == 3:
            return what == f"{self.label(keys[1])}, {self.label(keys[2])}".lower()
        is_own_fact = len(keys) == 1 or keys[:1] in (["params"], ["qualities"])
        return is_own_fact and what == self.label(keys[-1]).lower()

    def sentence(self, one: Alteration) -> str:
        changes = self._changes.get((KIND_OF_SECTION[one.rule[0]], one.rule[1]), ())
        said = (capitalized(change.text) for change in changes if self._is_about(change, one))
        return next(said, None) or self.plainly(one)

    def cards(self, alterations: Iterable[Alteration]) -> list[dict[str, Any]]:
        by_rule: dict[RuleId, list[Alteration]] = defaultdict(list)
        for one in alterations:
            by_rule[one.rule].append(one)
        return [self._card(rule, group) for rule, group in by_rule.items()]

    def _causes(
        self, changes: Iterable[Change], group: list[Alteration]
    ) -> tuple[dict[str, list[Change]], list[Change]]:
        """The book tells what differs in a whole rule. Each of its sentences goes to its cause,
        where that is plain; the others are left over."""
        left = list(changes)
        told = {one.id: [c for c in left if self._is_about(c, one)] for one in group}
        left = [change for change in left if not any(change in said for said in told.values())]
        if len(untold := [one for one in group if not told[one.id]]) == 1:
            (one,) = untold
            # A param's new value also shows in the sentences that quote it.
            told[one.id] = [c for c in left if len(group) == 1 or not (c.old and c.new)]
            left = [change for change in left if change not in told[one.id]]
        for one in filter(_adds_a_name, group):
            told[one.id] = []
        return told, left

    def _card(self, rule: RuleId, group: list[Alteration]) -> dict[str, Any]:
        kind = KIND_OF_SECTION[rule[0]]
        told, left = self._causes(self._changes.get((kind, rule[1]), ()), group)
        return {
            "rule": rule,
            "title": self.title(rule),
            "kind": kind,
            "kind_name": catalog("book")(f"kind.{kind}"),
            "status": group[0].status,
            "notes": [capitalized(change.text) for change in left],
            "parts": [
                {
                    "id": one.id,
                    "lines": [capitalized(change.text) for change in told[one.id]]
                    or [self.plainly(one)],
                }
                for one in group
            ],
        }
