"""Alterations in the words of the game, a card for each rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._edit.project import Project
from ...._edit.review import Alteration
from ...._edit.touching import touched
from ...._load.declarations import KIND_OF_SECTION, RuleId, label_of
from ...._model.index import Index
from ...._pipeline.compiling import Compiled
from ...._prose.aligning import Change, told
from ...._prose.differences import Errata
from ...._prose.entries import Wording
from ...._prose.text import capitalized, words_of

_LONGEST_VALUE = 300
# Keys that the book has a word for. Its sentences about them are known by that word.
_FACTS = ("type", "cost", "allows", "when", "qualities", "traits", "items", "default")
_FLAGS = {"true": "value.yes", "false": "value.no"}


def _adds_a_name(one: Alteration) -> bool:
    """The book would tell it as the whole list, twice."""
    return one.edit is not None and one.edit.action == "insert" and isinstance(one.edit.new, str)


def teller_of(project: Project) -> Teller:
    language = reader_language.get()
    return Teller(project.before(language), project.checked(language).compiled)


class Teller:
    """While either side has errors, a change is told by its place and its values."""

    def __init__(self, before: Compiled | None, after: Compiled | None) -> None:
        self._words, self._book = catalog("workbench_changes"), catalog("book")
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
        if name in _FACTS:
            return self._book(f"fact.{name}").lower()
        if f"key.{name}" in self._words:
            return self._words(f"key.{name}")
        for kind in ("stat", "resource", "quality", "condition", "trait", "maneuver", "procedure"):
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
        elif data in _FLAGS:
            text = self._book(_FLAGS[data])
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
        is_new = edit.action == "insert" or (edit.action == "put" and edit.old is None)
        old = "" if is_new else self.value(edit.old)
        new = "" if edit.action == "delete" else self.value(edit.new)
        if " " not in old + new:
            return capitalized(told(self._book, old, new, place).text)
        # Phrases need quotes to show where they end.
        change = told(self._book, old, new).text
        return capitalized(self._book("diff.under", lead=place, change=change))

    def _is_about(self, change: Change, one: Alteration) -> bool:
        keys = one.edit.shown.split(".")[2:] if one.edit else []
        if change.spans:
            old, new = (bodies.get(one.rule) for bodies in self._bodies)
            return one.edit is not None and not change.spans.isdisjoint(touched(one.edit, old, new))
        what = change.what.lower()
        if one.rule[0] == "tables" and len(keys) == 3:
            return what == f"{self.label(keys[1])}, {self.label(keys[2])}".lower()
        is_own_fact = len(keys) == 1 or keys[:1] in (["params"], ["qualities"], ["traits"])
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
        caused = {one.id: [c for c in left if self._is_about(c, one)] for one in group}
        left = [change for change in left if not any(change in said for said in caused.values())]
        if len(untold := [one for one in group if not caused[one.id]]) == 1:
            (one,) = untold
            # A param's new value also shows in the sentences that quote it.
            caused[one.id] = [c for c in left if len(group) == 1 or not (c.old and c.new)]
            left = [change for change in left if change not in caused[one.id]]
        for one in filter(_adds_a_name, group):
            caused[one.id] = []
        return caused, left

    def _card(self, rule: RuleId, group: list[Alteration]) -> dict[str, Any]:
        kind = KIND_OF_SECTION[rule[0]]
        caused, left = self._causes(self._changes.get((kind, rule[1]), ()), group)
        return {
            "rule": rule,
            "title": self.title(rule),
            "kind": kind,
            "kind_name": self._book(f"kind.{kind}"),
            "status": group[0].status,
            "notes": [capitalized(change.text) for change in left],
            "parts": [
                {
                    "id": one.id,
                    "lines": [capitalized(change.text) for change in caused[one.id]]
                    or [self.plainly(one)],
                }
                for one in group
            ],
        }
