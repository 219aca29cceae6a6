"""Checks one rule as it might be, among the others as they are, in a few milliseconds."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from .._base.diagnostics import ContentError, Diagnostic, Report
from .._base.source import Source, Span
from .._load.declarations import Declaration, is_well_shaped
from .._load.nodes import Mapping, Scalar, Sequence
from .._model.expressions import Expr
from .._model.rules import Action, Rule, RuleKey, Rules
from .._model.types import Type
from .consistency import check_trigger_reads
from .context import Checker, Reading, Scope
from .formulas import infer
from .in_passing import guests_of

Path = tuple[str | int, ...]
# They would stand in for the generated sentences, or belong to none.
_OWN_WORDS = frozenset({"wording", "stat_line", "rulings", "describes"})
_BY_NAME = ("params", "inputs", "with", "terms", "modify", "rows", "columns", "carries")


class Trial:
    """Each part of the body is given a line of its own, so that a span tells its path.

    What only the whole game shows, such as a circle of values, is left to the whole check.
    Raises ContentError for a body of the wrong shape.
    """

    def __init__(self, checker: Checker, rules: Rules, original: Declaration, body: Any) -> None:
        self._paths: list[Path] = []
        self._lines: list[str] = []
        self._source = Source(original.path, pack=original.pack)
        vars(self._source)["lines"] = self._lines
        self.declaration = rule = replace(original, body=self._node(body, ()), is_sound=True)
        if not is_well_shaped(rule, shape := Report()):
            raise ContentError(shape.diagnostics)
        self.checker = own = _apart(checker, original)
        own.sections[rule.section][rule.id] = rule
        guests = guests_of(own, rule)
        for guest in guests:
            own.sections[guest.section][guest.id] = guest
            if guest.kind != "procedure":
                own.members["combatant"][guest.id] = guest
        found = filter(None, map(own.rule, (rule, *guests)))
        self.checked: dict[RuleKey, Rule] = {one.head.key: one for one in found}
        for check in own.deferred:
            check()
        self.rule = self.checked[rule.kind, rule.id]
        if isinstance(self.rule, Action):
            check_trigger_reads(rules, self.rule, own.report)
        self.errors: list[Diagnostic] = [x for x in own.report.diagnostics if x.severity == "error"]
        self._readings, own.readings = own.readings or [], None

    def _span(self, path: Path, text: str = "") -> Span:
        self._paths.append(path)
        self._lines.append(text)
        return Span(self._source, len(self._paths), 1, len(text) or 1)

    def _node(self, data: Any, path: Path) -> Any:
        if isinstance(data, dict):
            has_names = bool(path) and path[-1] in _BY_NAME
            pairs = (
                (Scalar.at(key, self._span((*path, key), key)), self._node(inner, (*path, key)))
                for key, inner in data.items()
                if has_names or key not in _OWN_WORDS
            )
            return Mapping.at(self._span(path), pairs)
        if isinstance(data, list):
            entries = (self._node(one, (*path, number)) for number, one in enumerate(data))
            return Sequence.at(self._span(path), entries)
        return Scalar.at(data or "", self._span(path, data or ""))

    def path_of(self, span: Span) -> Path | None:
        return self._paths[span.line - 1] if span.source is self._source else None

    @cached_property
    def readings(self) -> dict[Path, list[Reading]]:
        """For each formula, what its parts were read as, the parts before the whole."""
        found: dict[Path, list[Reading]] = {}
        for one in self._readings:
            if (path := self.path_of(one.syntax.span)) is not None:
                found.setdefault(path, []).append(one)
        return found

    def read(self, text: str, scope: Scope, hint: Type | None = None) -> Expr | None:
        """A formula that is not in the rule. None if it is wrong there."""
        self.checker.report = report = Report()
        found = infer(self.checker, Scalar.at(text, Span(Source("", text))), scope, hint)
        return None if report.errors or found.type.is_invalid else found


def _apart(checker: Checker, rule: Declaration) -> Checker:
    """A copy that has yet to check this rule, and whose work changes nothing of the original's."""
    own = copy(checker)
    own.report, own.deferred, own.readings = Report(), [], []
    own.sections = {name: dict(rules) for name, rules in checker.sections.items()}
    own.members = {name: dict(rules) for name, rules in checker.members.items()}
    for name, kept in vars(checker).items():
        if isinstance(kept, dict | list) and getattr(own, name) is kept:
            setattr(own, name, copy(kept))
    own.stack = copy(checker.stack)
    own.stack.glossary = glossary = copy(checker.stack.glossary)
    glossary.wanted, glossary.used = {}, set()
    sections = (own.sections[name].values() for name in ("conditions", "resources", "procedures"))
    guests = [x for section in sections for x in section if x.host and x.host.key == rule.key]
    for one in (rule, *guests):
        own.checked.pop((one.kind, one.id), None)
        own.rule_labels.pop(one.key, None)
    for guest in guests:
        del own.sections[guest.section][guest.id]
        if guest.kind != "procedure":
            own.members["combatant"].pop(guest.id, None)
    own.params.pop((rule.kind, rule.id), None)
    own.variants = {key: one for key, one in own.variants.items() if key[0] != rule.key}
    return own
