"""Makes a YAML text say something else, and leaves all that still holds as it was written."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from .._base.diagnostics import ContentError
from .data import ABSENT, is_same, matched, refusal
from .layout import Layout, folded_lines, inline, is_foldable, scalar
from .outline import Entry, Part, column_of, line_end, outline, read_data


def spliced(text: str, data: dict[str, Any], shown: str = "") -> str:
    """The result is read back, so a layout that cannot be kept is refused, never mangled."""
    if not re.search(r"(?m)^\s*[^#\s]", text):
        text += "\n" * bool(text.rpartition("\n")[2]) + "{}\n"
    if is_same(read_data(text, shown), data):
        return text
    # A folded text would swallow an indented comment that follows it.
    for may_fold in (True, False):
        with suppress(ContentError, ValueError):
            result = without_idle_anchors(_Splicer(text, may_fold).document(data))
            if is_same(read_data(result, shown), data):
                return result
    raise refusal("layout", shown)


def _parts(part: Part) -> Iterator[Part]:
    yield part
    for entry in part.entries:
        yield from _parts(entry.value)


def without_idle_anchors(text: str) -> str:
    """The loader takes a text's unused anchor for a slip."""
    parts = list(_parts(outline(text))) if "&" in text else []
    used = {part.anchor for part in parts if part.kind == "alias"}
    for part in reversed(parts):
        if part.kind == "scalar" and part.anchor and part.anchor not in used:
            text = text[: part.start] + re.sub(r"\A&\S+ *", "", text[part.start :])
    return text


class _Slot(NamedTuple):
    """An entry as it is to be, and the number of the old one that it comes from."""

    old: int | None
    key: str | None
    data: Any


def _slots(part: Part, data: Any) -> list[_Slot]:
    old = [entry.value.data for entry in part.entries]
    if isinstance(data, dict):
        numbers = {key: number for number, key in enumerate(part.data)}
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

    def document(self, data: dict[str, Any]) -> str:
        top = outline(self._text)
        new = self._kept(top, data, 0)
        if new is None and not data:
            gaps = (self._text[one.end : other.start] for one, other in pairwise(top.entries))
            new = "{}" + "".join(map(_comments, gaps))
        elif new is None:
            new = self._layout.entries(data, column_of(self._text, top.start), 0)
        return self._text[: top.start] + new + self._text[top.end :]

    def _kept(self, part: Part, data: Any, depth: int) -> str | None:
        """None if nothing of it can stay."""
        written: str | None = self._text[part.start : part.end]
        if part.kind == "alias":
            return written if is_same(self._anchored.get(part.anchor or "", ABSENT), data) else None
        if part.kind == "scalar" or not part.entries:
            written = written if is_same(part.data, data) else None
        elif type(data) is not type(part.data) or not data:
            written = None
        elif not is_same(part.data, data) or re.search(r"[&*]\S", written or ""):
            written = (self._block if part.is_block else self._flow)(part, data, depth)
        if part.anchor and written is not None:
            self._anchored[part.anchor] = data
        return written

    def _head(self, entry: Entry, key: str | None) -> str:
        if entry.key is None or key == entry.key.data:
            return self._text[entry.start : entry.opening]
        return scalar(key, True) + self._text[entry.key.end : entry.opening]

    def _block(self, part: Part, data: Any, depth: int) -> str:
        text, entries, slots = self._text, part.entries, _slots(part, data)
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
        return text[part.start : entries[0].start] + written.lstrip() + carried

    def _line(self, entry: Entry, slot: _Slot, indent: int, depth: int) -> str:
        text, old, head = self._text, entry.value, self._head(entry, slot.key)
        lead, rest = text[entry.opening : old.start], text[old.end : line_end(text, old.end)]
        new = self._kept(old, slot.data, depth + 1)
        if new is None and old.style in (">", "|") and self._may_fold:
            new = self._refilled(old, slot.data)
        if new is None and old.style in ("'", '"') and isinstance(slot.data, str):
            is_simple = old.style == "'" and slot.data.isprintable()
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

    def _refilled(self, part: Part, data: Any) -> str | None:
        """A text under `>` or `|`, with the lines that still hold at its start and its end."""
        header, *lines = self._text[part.start : part.end].split("\n")
        if not lines or not is_foldable(data) or part.anchor:
            return None
        indent = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
        if part.style == "|":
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

    def _flow(self, part: Part, data: Any, depth: int) -> str | None:
        text, entries, slots = self._text, part.entries, _slots(part, data)
        opening, closing = text[part.start : entries[0].start], text[entries[-1].end : part.end]
        if not closing:
            # A lone pair in a list needs no braces.
            return text[part.start : part.end] if is_same(part.data, data) else None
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

    def _in_brackets(self, entries: list[Entry], slot: _Slot, depth: int) -> str:
        if slot.old is not None:
            entry = entries[slot.old]
            if (new := self._kept(entry.value, slot.data, depth + 1)) is not None:
                lead = self._text[entry.opening : entry.value.start]
                return self._head(entry, slot.key) + lead + new
        key = "" if slot.key is None else scalar(slot.key, True) + ": "
        return key + inline(slot.data, True)
