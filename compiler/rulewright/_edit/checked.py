"""What a draft comes to: its rules, and what is wrong with it, field by field."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .._base.diagnostics import ContentError, Diagnostic, Report
from .._base.source import Span
from .._load.declarations import KIND_OF_SECTION
from .._load.nodes import Mapping, Scalar, entries
from .._load.packs import Pack
from .._load.stacking import Stack, stack_packs
from .._pipeline.compiling import Compiled, check_packs
from .data import Path


@dataclass(frozen=True)
class Problem:
    """`path` is a section, an id and the keys to a field; empty for what is in no rule."""

    diagnostic: Diagnostic
    path: Path


def _spans(node: Any, path: Path) -> Iterator[tuple[Span, Path]]:
    """Parents first."""
    yield node.span, path
    for key, inner in entries(node):
        if isinstance(key, Scalar):
            yield key.span, (*path, str(key))
        yield from _spans(inner, (*path, str(key)))
    for number, inner in enumerate(node if isinstance(node, list) else ()):
        yield from _spans(inner, (*path, number))


class Checked:
    """`compiled` is None while there are errors."""

    def __init__(self, packs: list[Pack] | None, language: str | None, found: list[Diagnostic]):
        report = Report()
        report.extend(found)
        self.packs = packs or []
        self.compiled: Compiled | None
        try:
            self.compiled = check_packs(packs, language, report)
        except ContentError:
            self.compiled = None
        self.diagnostics = report.diagnostics

    @cached_property
    def stack(self) -> Stack:
        """Every rule as it is written, even while there are errors."""
        return self.compiled.stack if self.compiled else stack_packs(self.packs, Report())

    @cached_property
    def problems(self) -> list[Problem]:
        return [Problem(one, self.path_at(one._span)) for one in self.diagnostics]

    @cached_property
    def _fields(self) -> dict[Span, Path]:
        """A part that derived rules share goes to the rule that has it written."""
        fields: dict[Span, Path] = {}
        for rule in sorted(self.stack.rules, key=lambda rule: not rule.parent):
            fields.update(_spans(rule.body, rule.key))
            fields[rule.id.span] = rule.key
        return fields

    def path_at(self, span: Span) -> Path:
        files = (file for pack in self.packs for file in pack.files)
        file = next((one for one in files if one.source is span.source), None)
        if file is None:
            cells = (path for at, path in self._fields.items() if at.holds(span))
            return max(cells, key=len, default=())
        # The part that is being written there is the last to have started.
        started = [one for one in _spans(file.top, ()) if one[0][1:3] <= span[1:3]]
        start, path = max(reversed(started), key=lambda one: one[0][1:3], default=(span, ()))
        if path[1:] and path[0] in KIND_OF_SECTION and path[1] in self.stack.sections[str(path[0])]:
            rule = self.stack.sections[str(path[0])][str(path[1])]
            if rule.parent or rule.id.span.source is not span.source:
                return path
        if start in self._fields:
            return self._fields[start]
        if path[:1] == ("changes",) and path[1:] and isinstance(path[1], int):
            return self._changed_by(file.top["changes"][path[1]])
        return path if path[1:] and path[0] in KIND_OF_SECTION else ()

    def _changed_by(self, change: Any) -> Path:
        typed = change.get("change", change.get("remove")) if isinstance(change, Mapping) else None
        for edit in self.stack.edits if isinstance(typed, Scalar) else ():
            if edit.span == typed.span:  # type: ignore[union-attr]
                return self._fields.get(edit.new.span, edit.rule) if edit.new else edit.rule
        key = tuple(str(typed).split(".")[:2])
        return key if any(rule.key == key for rule in self.stack.rules) else ()
