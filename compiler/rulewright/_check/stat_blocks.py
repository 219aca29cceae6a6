"""A pack's layout of its stat blocks."""

from __future__ import annotations

import re
from typing import Any

from .._load.declarations import Declaration
from .._load.nodes import Scalar, listed
from .._model import types as t
from .._model.layout import BlockPart, Line, Slot, slots_in
from .._model.rules import Stat, Value
from .context import Checker
from .labels import in_language, label_in

_KINDS = ("subtitle", "line", "heading", "grid", "items")
_COMPANIONS = {"name": "line", "rows": "grid", "if": "items"}
_TOKEN = re.compile(r"\{([^{}]*)\}|[\[\]{}]")


def _shown(checker: Checker, owner: str) -> dict[str, Stat | Value]:
    rules = (one for one in checker.checked.values() if isinstance(one, Stat | Value))
    return {one.head.id: one for one in rules if one.owner == owner}


def _found(checker: Checker, typed: Scalar, owner: str) -> Stat | Value | None:
    """None for one that a homebrew has removed, which then prints nothing."""
    known = _shown(checker, owner)
    name = checker.renames.current(typed, known)
    is_removed = any(edit.rule[1] == name for edit in checker.stack.removals)
    if name not in known and not is_removed and not checker.report.errors:
        checker.error(f"unknown-name.shown-{owner}", typed.span, name=typed, known=known)
    return known.get(name)


def shown_id(checker: Checker, typed: Scalar, owner: str = "combatant") -> str:
    rule = _found(checker, typed, owner)
    if isinstance(rule, Value) and rule.inputs:
        checker.error("type.shown-with-inputs", typed.span, name=typed)
    return rule.head.id if rule else ""


def _line(checker: Checker, pack: Declaration, node: Any, owner: str = "combatant") -> Line:
    versions = checker.stack.glossary.versions(node, pack.path).values()
    lines = {text: _parsed(checker, text, owner) for text in versions}
    return lines[in_language(checker, node, pack)]


def _parsed(checker: Checker, text: Scalar, owner: str) -> Line:
    outer: list[Any] = []
    parts, done = outer, 0
    for found in _TOKEN.finditer(text):
        parts.append(text[done : found.start()])
        done, span = found.end(), text.part(found.start(), len(found[0]))
        if found[1] is not None:
            parts.append(Slot(shown_id(checker, Scalar.at(found[1].strip(), span), owner)))
        elif found[0] == "[" and parts is outer:
            parts = []
        elif found[0] == "]" and parts is not outer:
            outer.append(tuple(parts))
            parts = outer
        else:
            checker.error("syntax.block-line", span)
    if parts is not outer:
        checker.error("syntax.block-line", text.span)
    return (*outer, text[done:])


def _labelled(checker: Checker, line: Line, label: str, written: Any) -> BlockPart:
    first = next(slots_in(line), None)
    if first is None and not label:
        checker.error("missing-key.plain", written.span, name="name")
    rule = _shown(checker, "combatant").get(first.id) if first else None
    return BlockPart("line", label or (rule.head.name if rule else ""), (line,))


def _grid(checker: Checker, body: Any) -> BlockPart:
    known = [name for name, members in checker.choices.items() if members and " " not in name]
    choice, rows = checker.look_up("unknown-name.choice", body["grid"], known), []
    is_a_group = any(getattr(x, "group", "") == choice for x in checker.checked.values())
    for typed in listed(body.get("rows")) or [choice]:
        if is_a_group and checker.renames.current(typed, [choice]) == choice:
            rows.append(str(choice))
        elif choice in known and (rule := _found(checker, typed, "combatant")):
            takes = [one.named.type for one in rule.inputs] if isinstance(rule, Value) else []
            if takes != [t.choice(choice)] and getattr(rule, "by", "") != choice:
                checker.error("type.grid-row", typed.span, name=typed, choice=choice)
            rows.append(rule.head.id)
    return BlockPart("grid", of=str(choice), rows=tuple(rows))


def _part(checker: Checker, pack: Declaration, body: Any) -> BlockPart | None:
    if isinstance(body, Scalar):
        if body in ("traits", "items") and body not in _shown(checker, "combatant"):
            return BlockPart(str(body))
        line = _line(checker, pack, body) if "{" in body else (Slot(shown_id(checker, body)),)
        return _labelled(checker, line, "", body)
    if len(kinds := [key for key in _KINDS if key in body]) != 1:
        checker.error("missing-key.block-part", body.span, known=_KINDS)
        return None
    for key in (key for key, kind in _COMPANIONS.items() if key in body and kind not in body):
        checker.error("misplaced.companion", body.key(key).span, name=key, key=_COMPANIONS[key])
    match kinds[0]:
        case "heading":
            return BlockPart("heading", label_in(checker, body, "", pack, "heading"))
        case "subtitle":
            return BlockPart("subtitle", lines=(_line(checker, pack, body["subtitle"]),))
        case "line":
            label = label_in(checker, body, "", pack)
            return _labelled(checker, _line(checker, pack, body["line"]), label, body)
        case "grid":
            return _grid(checker, body)
    lines = tuple(_line(checker, pack, one, "item") for one in body["items"])
    flag = shown_id(checker, body["if"], "item") if "if" in body else ""
    return BlockPart("items", lines=lines, of=flag)


def stat_block_of(checker: Checker, pack: Declaration, written: Any) -> tuple[BlockPart, ...]:
    return tuple(filter(None, (_part(checker, pack, one) for one in written)))
