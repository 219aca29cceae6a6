"""Makes a YAML text say something else, and leaves all that still holds as it was written."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from .._base.diagnostics import ContentError
from .._load.nodes import Mapping, Node, Scalar, in_place
from .._load.yaml_events import parsed
from .._load.yaml_reader import as_meant, line_end, past_colon
from .data import ABSENT, data_of, is_same, matched, read_data, read_nodes, refusal
from .layout import Layout, folded_lines, inline, is_foldable, scalar

_THROUGH_A_DASH = re.compile(r"(?:\s|#.*|&\S+)*.")


def spliced(text: str, data: dict[str, Any], shown: str = "") -> str:
    """The result is read back, so a layout that cannot be kept is refused, never mangled."""
    if not re.search(r"(?m)^\s*[^#\s]", text):
        text += "\n" * bool(text.rpartition("\n")[2]) + "{}\n"
    if is_same(data_of(top := read_nodes(text, shown)), data):
        return text
    # A folded text would swallow an indented comment that follows it.
    for may_fold in (True, False):
        with suppress(ContentError, ValueError):
            result = _without_idle_anchors(_Splicer(text, may_fold).document(top, data))
            if is_same(read_data(result, shown), data):
                return result
    raise refusal("layout", shown)


def _without_idle_anchors(text: str) -> str:
    """The loader takes a text's unused anchor for a slip."""
    events = parsed(as_meant(text)).events if "&" in text else []
    used = {one.anchor for one in events if one.kind == "alias"}
    for one in reversed(events):
        if one.kind == "scalar" and one.anchor and one.anchor not in used:
            text = text[: one.start] + re.sub(r"\A&\S+ *", "", text[one.start :])
    return text


def column_of(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset) - 1


class _Entry(NamedTuple):
    """It starts at its key or dash. `opening` is just past its colon or dash."""

    start: int
    opening: int
    key: Scalar | None
    value: Node

    @property
    def end(self) -> int:
        return self.value.end


def _entries(text: str, node: Any) -> list[_Entry]:
    if isinstance(node, dict):
        return [_Entry(key.start, past_colon(text, key), key, in_place(node, key)) for key in node]
    values = [in_place(node, number) for number in range(len(node))]
    if node.is_flow:
        return [_Entry(one.start, one.start, None, one) for one in values]
    found: list[_Entry] = []
    for one in values:
        dash = _THROUGH_A_DASH.match(text, found[-1].end if found else node.start)
        assert dash is not None
        found.append(_Entry(dash.end() - 1, dash.end(), None, one))
    return found


class _Slot(NamedTuple):
    """An entry as it is to be, and the number of the old one that it comes from."""

    old: int | None
    key: str | None
    data: Any


def _slots(entries: list[_Entry], data: Any) -> list[_Slot]:
    old = [data_of(entry.value) for entry in entries]
    if isinstance(data, dict):
        numbers = {str(entry.key): number for number, entry in enumerate(entries)}
        slots = [_Slot(numbers.get(key), key, inner) for key, inner in data.items()]
    else:
        slots = [_Slot(n, None, inner) for n, inner in zip(matched(old, data), data, strict=True)]
    # An entry that has moved, or has a new key, keeps its text.
    free = sorted(set(range(len(old))) - {slot.old for slot in slots})
    for place, slot in enumerate(slots):
        twins = [number for number in free if old[number] == slot.data] if slot.old is None else []
        if twins and (slot.key is None or twins[0] == place):
            slots[place] = slot._replace(old=twins[0])
            free.remove(twins[0])
    return slots


def _comments(gap: str) -> str:
    """The whole lines of a gap between entries, if any is a comment."""
    lines = "".join("\n" + line for line in gap.split("\n")[1:-1])
    return lines.rstrip() if "#" in lines else ""


class _Splicer:
    """Each method gives the new text for the stretch of one part."""

    def __init__(self, text: str, may_fold: bool) -> None:
        self._text, self._layout, self._may_fold = text, Layout(may_fold), may_fold
        # What each anchor that has been written so far now stands for.
        self._anchored: dict[str, Any] = {}

    def document(self, top: Mapping, data: dict[str, Any]) -> str:
        new = self._kept(top, data, 0)
        if new is None and not data:
            gaps = (self._text[a.end : b.start] for a, b in pairwise(_entries(self._text, top)))
            new = "{}" + "".join(map(_comments, gaps))
        elif new is None:
            new = self._layout.entries(data, column_of(self._text, top.start), 0)
        return self._text[: top.start] + new + self._text[top.end :]

    def _kept(self, node: Node, data: Any, depth: int) -> str | None:
        """None if nothing of it can stay."""
        written: str | None = self._text[node.start : node.end]
        if node.is_alias:
            return written if is_same(self._anchored.get(node.anchor or "", ABSENT), data) else None
        old = data_of(node)
        if isinstance(node, Scalar) or not node:
            written = written if is_same(old, data) else None
        elif type(data) is not type(old) or not data:
            written = None
        elif not is_same(old, data) or re.search(r"[&*]\S", written or ""):
            written = (self._flow if node.is_flow else self._block)(node, data, depth)
        if node.anchor and written is not None:
            self._anchored[node.anchor] = data
        return written

    def _head(self, entry: _Entry, key: str | None) -> str:
        if entry.key is None or key == entry.key:
            return self._text[entry.start : entry.opening]
        return scalar(key, True) + self._text[entry.key.end : entry.opening]

    def _block(self, node: Node, data: Any, depth: int) -> str:
        text, entries = self._text, _entries(self._text, node)
        slots = _slots(entries, data)
        indent = column_of(text, entries[0].start)
        gaps = [text[line_end(text, a.end) : b.start] for a, b in pairwise(entries)]
        is_airy = all("\n\n" in gap for gap in gaps) if gaps else False
        is_airy |= (
            isinstance(data, dict)
            and (depth == 0 or (depth == 1 and not gaps))
            and all(isinstance(inner, dict | list) for inner in data.values())
        )
        usual = "\n" * (1 + is_airy) + " " * indent
        before, carried, kept = {}, "", {slot.old for slot in slots}
        for number, gap in enumerate([usual, *gaps]):
            if number in kept:
                before[number], carried = carried + gap, ""
            else:
                carried += _comments(gap)
        written = ""
        for slot in slots:
            if slot.old is None:
                written += usual + self._layout.entry(slot.key, slot.data, indent, depth)
            else:
                written += before[slot.old] + self._line(entries[slot.old], slot, indent, depth)
        return text[node.start : entries[0].start] + written.lstrip() + carried

    def _line(self, entry: _Entry, slot: _Slot, indent: int, depth: int) -> str:
        text, old, head = self._text, entry.value, self._head(entry, slot.key)
        lead, rest = text[entry.opening : old.start], text[old.end : line_end(text, old.end)]
        new = self._kept(old, slot.data, depth + 1)
        style = old.style if isinstance(old, Scalar) and not old.is_alias else ""
        if new is None and style in (">", "|") and self._may_fold:
            new = self._refilled(old, slot.data)
        if new is None and style in ("'", '"') and isinstance(slot.data, str):
            is_simple = style == "'" and slot.data.isprintable()
            doubled = slot.data.replace("'", "''")
            new = f"'{doubled}'" if is_simple else json.dumps(slot.data, ensure_ascii=False)
        if new is not None:
            return head + lead + new + rest
        new = self._layout.value(slot.key, slot.data, indent, depth)
        if "\n" not in new and "\n" not in lead:
            return head + (lead or " ") + new[1:] + rest
        remark = re.search(r" +#.*", lead.partition("\n")[0] + rest)
        first, end, others = new.partition("\n")
        return head + first + (remark[0] if remark else "") + end + others

    def _refilled(self, node: Node, data: Any) -> str | None:
        """A text under `>` or `|`, with the lines that still hold at its start and its end."""
        header, *lines = self._text[node.start : node.end].split("\n")
        if not lines or not is_foldable(data) or node.anchor:
            return None
        indent = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
        if header.startswith("|"):
            return "\n".join([header, *(" " * indent + line for line in data.split("\n"))])
        first: list[str] = []
        last: list[str] = []
        while lines and lines[0].strip() and data.startswith(lines[0][indent:] + " "):
            data = data[len(lines[0]) - indent + 1 :]
            first.append(lines.pop(0))
        while lines and lines[-1].strip() and data.endswith(" " + lines[-1][indent:]):
            data = data[: indent - len(lines[-1]) - 1]
            last.insert(0, lines.pop())
        return "\n".join([header, *first, *folded_lines(data, indent), *last])

    def _flow(self, node: Node, data: Any, depth: int) -> str | None:
        text, entries = self._text, _entries(self._text, node)
        slots = _slots(entries, data)
        opening, closing = text[node.start : entries[0].start], text[entries[-1].end : node.end]
        if not closing:
            # A lone pair in a list needs no braces.
            return text[node.start : node.end] if is_same(data_of(node), data) else None
        gaps = [text[a.end : b.start] for a, b in pairwise(entries)]
        usual = re.sub(r"\s*#.*", "", gaps[-1]) if gaps else ", "
        written, kept = opening, {slot.old for slot in slots}
        for place, slot in enumerate(slots, 1):
            gap = gaps[slot.old] if slot.old is not None and slot.old < len(gaps) else usual
            if place == len(slots):
                gap = gap + closing.lstrip(" ,") if "#" in gap else closing
            written += self._in_brackets(entries, slot, depth) + gap
        lost = "".join(_comments(gap) for number, gap in enumerate(gaps) if number not in kept)
        margin = "\n" + " " * column_of(text, entries[0].start)
        return written[:-1] + lost + margin + written[-1] if lost else written

    def _in_brackets(self, entries: list[_Entry], slot: _Slot, depth: int) -> str:
        if slot.old is not None:
            entry = entries[slot.old]
            if (new := self._kept(entry.value, slot.data, depth + 1)) is not None:
                lead = self._text[entry.opening : entry.value.start]
                return self._head(entry, slot.key) + lead + new
        key = "" if slot.key is None else scalar(slot.key, True) + ": "
        return key + inline(slot.data, True)
