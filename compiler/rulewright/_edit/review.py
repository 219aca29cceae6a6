"""What a draft changes: a homebrew from its bases, or a game from how it was opened."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal

from .._base.diagnostics import Report
from .._load.declarations import Declaration, RuleId, declared_in
from .._load.edits import Edit, applied
from .._load.nodes import Mapping, Scalar, entries
from .._load.packs import Pack
from .data import ABSENT, data_of, part_at, read_data, refusal
from .differing import Differ, Reader
from .homebrew import Written
from .project import Project
from .rule_text import rule_text


@dataclass(frozen=True)
class Alteration:
    """One thing that is different about a rule. `edit` is None for a new rule."""

    rule: RuleId
    edit: Edit | None
    # The entry of `changes` that says it, or a new rule's body.
    data: Any

    @property
    def id(self) -> str:
        """The same for as long as it says the same, so a stale page cannot hit another."""
        return sha256(repr((self.rule, self.data)).encode()).hexdigest()[:16]

    @property
    def status(self) -> Literal["added", "removed", "changed"]:
        if self.edit is None:
            return "added"
        return "removed" if self.edit.action == "delete" and not self.edit.path else "changed"


def as_written(pack: Pack) -> list[Declaration]:
    """Its rules before any is derived or changed, but for those that need a spreadsheet."""
    rules = (rule for file in pack.files for rule in declared_in(file, Report()))
    return [rule for rule in rules if not isinstance(rule.body.get("rows"), Scalar)]


def alterations_between(reader: Reader, rule: RuleId, old: Any, new: Any) -> Iterator[Alteration]:
    for wanted in Differ(reader).of_rule(rule, old, new):
        for edit in reader.edits_of(wanted.entry):
            yield Alteration(rule, edit, wanted.entry)


class Review:
    def __init__(self, project: Project, language: str | None = None) -> None:
        self._project, self._pack = project, project.packs[-1]
        self._is_homebrew = len(project.packs) > 1
        self._old_pack = self._pack
        if self._is_homebrew:
            self.reader = project.homebrew.reader
        elif (original := project.original(language)).packs:
            self._old_pack = original.packs[-1]
            self.reader = Reader(self._pack, original.stack, as_written(self._old_pack))
        else:
            self.reader = Reader(self._pack, project.stack, as_written(self._pack))
        self.alterations = list(self._of_homebrew() if self._is_homebrew else self._of_game())

    def _start(self, rule: RuleId) -> Mapping:
        homebrew = self._project.homebrew
        return homebrew.starting_body(rule) if self._is_homebrew else self.reader.root(rule).node  # type: ignore[no-any-return]

    def body_now(self, rule: RuleId) -> Any:
        return (
            self._project.get(rule) if rule[1] in self._project.stack.sections[rule[0]] else ABSENT
        )

    def _of_homebrew(self) -> Iterator[Alteration]:
        own = [rule.key for rule in self._project.stack.rules if rule.pack == self._pack.id]
        for rule in dict.fromkeys(one.rule for one in self._project.homebrew.written):
            if rule is not None and rule not in own:
                yield from alterations_between(
                    self.reader, rule, self._start(rule), self.body_now(rule)
                )
        yield from (Alteration(rule, None, self.body_now(rule)) for rule in own)

    def _of_game(self) -> Iterator[Alteration]:
        now = [rule.key for rule in self._project.stack.rules]
        # A file that cannot be read has not lost its rules.
        for rule in self.reader.rule_ids if self._pack.is_whole else filter(self.reader.has, now):
            yield from alterations_between(
                self.reader, rule, self._start(rule), self.body_now(rule)
            )
        new = (rule for rule in now if not self.reader.has(rule))
        yield from (Alteration(rule, None, self.body_now(rule)) for rule in new)

    @property
    def strays(self) -> list[Alteration]:
        """Entries of `changes` that lead to no rule."""
        return [stray for stray, _ in self._strays()]

    def _strays(self) -> Iterator[tuple[Alteration, Written]]:
        for one in self._project.homebrew.written if self._pack.is_whole else ():
            if one.rule is None and "prefer" not in dict(entries(one.node)):
                yield Alteration(("changes", one.file), None, data_of(one.node)), one

    def body_with(self, rule: RuleId, alterations: Iterable[Alteration]) -> Any:
        """What a rule is with just these."""
        own = [one for one in alterations if one.rule == rule]
        if new := [one.data for one in own if one.edit is None]:
            return new[-1]
        if any(one.status == "removed" for one in own) or not self._is_inherited(rule):
            return ABSENT
        return data_of(applied(self._start(rule), [one.edit for one in own if one.edit]))

    def _is_inherited(self, rule: RuleId) -> bool:
        if not self.reader.has(rule):
            return False
        return not self._is_homebrew or self.reader.root(rule).rule.pack != self._pack.id

    def revert(self, name: str) -> None:
        """Takes back the alteration that has this id."""
        project = self._project
        for stray, written in self._strays():
            if stray.id == name:
                return project.rewrite([(written.file, written.path, ABSENT)])
        one = next((one for one in self.alterations if one.id == name), None)
        if one is None:
            raise refusal("nowhere", "changes")
        body = self.body_with(one.rule, (other for other in self.alterations if other is not one))
        if one.status == "removed" and not project.homebrew.reader.has(one.rule):
            return self._put_back(one.rule, body)
        return project.set_rules({one.rule: body})

    def _put_back(self, rule: RuleId, body: Any) -> None:
        """A game's own rule returns to its place in its file, with its comments."""
        project, source = self._project, self.reader.root(rule).rule.id.span.source
        if source.inside not in project.texts:
            return project.set_rules({rule: body})
        old = list(read_data(source.text)[rule[0]])
        there = part_at(read_data(project.texts[source.inside]), rule[:1])
        pairs = list(there.items()) if isinstance(there, dict) else []
        earlier = [n + 1 for n, (name, _) in enumerate(pairs) if name in old[: old.index(rule[1])]]
        pairs.insert(max(earlier, default=0), (rule[1], body))
        with project.draft.editing():
            project.rewrite([(source.inside, rule[:1], dict(pairs))])
            project.set_yaml(rule, rule_text(source.text, rule, body))
        return None
