"""One rule's own lines, taken out of a file and put back."""

from __future__ import annotations

import textwrap
from contextlib import suppress
from typing import Any

from .._base.diagnostics import ContentError
from .._load.declarations import RuleId
from .._load.nodes import Mapping, in_place
from .._load.yaml_reader import line_end
from .data import is_same, part_at, read_data, read_nodes
from .layout import Layout
from .splicing import column_of, spliced


def _stretch(text: str, rule: RuleId) -> tuple[int, int, int] | None:
    """Its start, end and indent, if it has lines of its own."""
    top = read_nodes(text)
    rules = in_place(top, rule[0]) if rule[0] in top else None
    if not isinstance(rules, Mapping) or rules.is_flow or rules.is_alias or rule[1] not in rules:
        return None
    start = rules.key(rule[1]).start
    indent = column_of(text, start)
    return start - indent, line_end(text, in_place(rules, rule[1]).end), indent


def rule_text(text: str, rule: RuleId, body: Any) -> str:
    """`id:` and the body, as much like what this file has for the rule as can be."""
    with suppress(ContentError):
        if text and (stretch := _stretch(text, rule)):
            start, end, indent = stretch
            lines = text[start:end].split("\n")
            own = "".join(line.removeprefix(" " * indent) + "\n" for line in lines)
            return spliced(own, {rule[1]: body})
    return Layout().entry(rule[1], body, 0, 1) + "\n"


def with_rule_text(text: str, rule: RuleId, typed: str, data: dict[str, Any]) -> str:
    """A file that says `data`, with the rule as it was typed where that is possible."""
    if stretch := _stretch(text, rule):
        start, end, indent = stretch
        lines = textwrap.indent(textwrap.dedent(typed).strip("\n"), " " * indent)
        with suppress(ContentError, ValueError):
            result = text[:start] + lines + text[end:]
            if is_same(part_at(read_data(result), rule[:1]), data[rule[0]]):
                return spliced(result, data)
    return spliced(text, data)
