"""Names that are missing for a reason: a base has renamed them, or a pack has removed them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from collections.abc import Mapping as AnyMapping
from dataclasses import replace
from typing import Any

from .._base.diagnostics import Diagnostic, Report, diagnose
from .._base.source import Span
from .nodes import Mapping, Scalar, Sequence
from .packs import Pack, renamings
from .stacking import Stack


def _unknown(found: list[Diagnostic]) -> list[Diagnostic]:
    return [one for one in found if one.code.startswith("unknown") and one._name]


def _renamed(span: Span, old: str, new: Any) -> Diagnostic:
    pack = new.span.source.pack
    return diagnose("renamed", span, "warning", old=old, new=new, pack=pack, also=[new.span])


def warn_of_former_names(
    respelt: list[tuple[Any, str]], renamed: AnyMapping[str, str], report: Report
) -> None:
    for typed, name in respelt:
        if isinstance(typed, Scalar) and typed in renamed and renamed[typed] == name:
            report.add(_renamed(typed.span, typed, renamed[typed]))


def with_new_names(
    packs: list[Pack], found: list[Diagnostic]
) -> tuple[list[Pack], list[Diagnostic]]:
    """The packs with a former id replaced wherever it was reported as unknown, and a warning
    for each. Going by the errors leaves alone every other use of the same word."""
    known, swaps = renamings(packs), []
    for error in _unknown(found):
        for word in set(re.findall(r"\w+", error._name)) & set(known):
            swaps.append((error._span, word, known[word]))
    if not swaps:
        return packs, []
    done: list[tuple[Span, str, Scalar]] = []
    packs = [
        replace(
            pack,
            manifest=_swapped(pack.manifest, swaps, done),
            files=[replace(file, top=_swapped(file.top, swaps, done)) for file in pack.files],
        )
        for pack in packs
    ]
    warnings = [_renamed(*swap) for swap in done]
    return packs, warnings


def _swapped(node: Any, swaps: list[Any], done: list[Any]) -> Any:
    if isinstance(node, Mapping):
        pairs = ((_swapped(k, swaps, done), _swapped(v, swaps, done)) for k, v in node.items())
        return Mapping.at(node.span, pairs)
    if isinstance(node, Sequence):
        return Sequence.at(node.span, (_swapped(entry, swaps, done) for entry in node))
    places = {}
    for span, old, new in swaps:
        if node.span.source is span.source and old in node:
            for word in re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", node):
                place = node.part(word.start(), len(old))
                if span.holds(place) or span == node.span:
                    places[word.span()] = new
                    done.append((place, old, new))
    text = str(node)
    for (start, end), new in sorted(places.items(), reverse=True):
        text = text[:start] + new + text[end:]
    return node.respelt(text, places) if places else node


def blamed_on_removals(stack: Stack, found: list[Diagnostic]) -> Iterator[Diagnostic]:
    """One error at each removal, naming its users, in place of one at each use."""
    left = list(found)
    for removal in stack.removals:
        name = removal.rule[1]
        uses = [one for one in _unknown(left) if name in re.findall(r"\w+", one._name)]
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
