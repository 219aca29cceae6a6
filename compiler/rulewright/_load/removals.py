"""Blames the removal of a rule for the names that are missing because of it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .._base.diagnostics import Diagnostic, diagnose
from .._base.source import Span
from .stacking import Stack


def _unknown(found: list[Diagnostic]) -> list[Diagnostic]:
    return [one for one in found if one.code.startswith("unknown") and one._name]


def blamed_on_removals(stack: Stack, found: list[Diagnostic]) -> Iterator[Diagnostic]:
    """One error at each removal, naming its users, in place of one at each use."""
    left = list(found)
    for removal in stack.removals:
        name = removal.rule[1]
        missing = (
            (one, f"{one._name} {stack.renames.reworded(one._name)}") for one in _unknown(left)
        )
        uses = [one for one, words in missing if name in re.findall(r"\w+", words)]
        uses = [one for one in uses if one.code != "unknown-path"]
        if uses:
            users = ", ".join(dict.fromkeys(_rule_at(stack, one._span) for one in uses))
            also = [one._span for one in uses[:8]]
            yield diagnose("removed.in-use", removal.span, name=name, users=users, also=also)
            left = [one for one in left if one not in uses]
    yield from left


def _rule_at(stack: Stack, span: Span) -> str:
    starts = {
        (rule.id.span.line, rule.id.span.column): rule.path
        for rule in stack.rules
        if rule.id.span.source is span.source and rule.id.span[1:3] <= span[1:3]
    }
    return starts[max(starts)] if starts else span.source.portable_name
