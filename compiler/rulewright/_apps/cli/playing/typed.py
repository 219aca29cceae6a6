"""Reads what a player types."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rulewright_runtime import IllegalMove, Prompt
from rulewright_runtime.tooling import fold, nearest

from ...._base.diagnostics import Report
from ...._base.source import Source
from ...._load.nodes import plain
from ...._load.yaml_reader import parse
from ..speech import words

_INPUT = re.compile(r"\s+(\w+)\s*=\s*")


def value_of(text: str) -> Any:
    """A value as a sheet would have it. A place needs no brackets."""
    if re.fullmatch(r"\(?[-−]?\d+([ ,]+[-−]?\d+){1,2}\)?", text):
        return re.findall(r"[-−]?\d+", text)
    report = Report()
    top = parse(Source("", f"value: {text}"), report)
    if top is None:
        raise IllegalMove(f"{report.diagnostics[0].message}; {report.diagnostics[0].hint}")
    return plain(top["value"])


def with_inputs(line: str) -> tuple[str, dict[str, Any]]:
    """`light attack target=bruno weapon=sword`"""
    name, *rest = _INPUT.split(line)
    return name, {key: value_of(text) for key, text in zip(rest[::2], rest[1::2], strict=True)}


def named(text: str, ids: Sequence[Any], labels: Sequence[str]) -> list[Any]:
    """Those that are called just this; or else those whose names start with it."""
    wanted = fold(text)
    names = [(one, (fold(str(one)), fold(label))) for one, label in zip(ids, labels, strict=True)]
    return [one for one, both in names if wanted in both] or [
        one for one, both in names if wanted and any(name.startswith(wanted) for name in both)
    ]


def answer_to(prompt: Prompt, text: str) -> Any:
    """A number from the menu, a name or its start, or a value that is not on the menu."""
    if not text:
        return prompt.default
    if not has_menu(prompt):
        return value_of(text)
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(prompt.answers):
        return prompt.answers[int(text) - 1]
    found = named(text, prompt.answers, prompt.labels)
    return found[0] if len(found) == 1 else value_of(text)


def has_menu(prompt: Prompt) -> bool:
    """Numbers are typed as themselves, since a numbered list of numbers would mislead."""
    return bool(prompt.labels) and not any(type(one) is int for one in prompt.answers)


def not_understood(text: str, known: Sequence[str]) -> IllegalMove:
    match = nearest(text, known)
    return IllegalMove(words("play.near", name=match) if match else words("play.unknown"))
