"""Turns a file's text into nodes, with plain sentences for what YAML cannot read."""

from __future__ import annotations

import re
from collections.abc import Collection
from copy import copy
from typing import Any

from .._base.diagnostics import ContentError, Report, diagnose
from .._base.source import Source, Span
from .decoding import span_at
from .nodes import LETTERS_IN_A_VALUE, MOST_NODES, Mapping, Node, Scalar, Sequence
from .pasted import Swap, likely_swaps, outside_texts, swapped
from .prose import PROSE, STAND_INS, masked, unmasked
from .yaml_events import DEEPEST_NESTING, Event, Fault, parsed

_UNPRINTABLE = re.compile(f"[{STAND_INS}\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Tabs that would set how deep a key or an entry is. Any other is as good as a space.
_INDENT_WITH_A_TAB = re.compile(r" *\t\s*(- |[^#\s].*:(\s|$))|\t\s*[^#\s]")
# The line after it sets how deep its text is.
_OPENS_A_TEXT = re.compile(r":\s+[>|][-+]?\s*$")
_MARK_OF_A_VALUE = re.compile(r"[,\[{]|:(?=\s)|^ *(?:- |(?=\w+:\s))", re.MULTILINE)
_LONG_MINUS = re.compile(r"[–—‒][0-9.]+")
_VALUE = r"^[ -]*[\w.-]+:\s+"
_SIGN_FIRST = re.compile(
    _VALUE + r"([>|][-+0-9]*\s*[^\s#]|[-?&]( |$)|[,\]}])|:\s+[{\[].*[}\]]\s*[^\s,}\]#]"
)
_COLON = re.compile(r"\s*:")
_MOST_SECOND_THOUGHTS = 50
# A larger text is given fewer second thoughts.
_SHORT_TEXT = 10_000
_COMMENT_IN_PROSE, _COMMENT_IN_A_VALUE = re.compile(r" +#\w"), re.compile(r" +#\d| #\w")


def parse(source: Source, report: Report) -> Mapping | None:
    """The file's top mapping; None when the file cannot be read at all."""
    try:
        if bad := _UNPRINTABLE.search(source.text):
            span = span_at(source, bad.start())
            raise ContentError([diagnose("yaml.character", span, code=f"{ord(bad[0]):04X}")])
        if has_too_many_values([source.text]):
            raise ContentError([diagnose("limit-nodes.file", Span(source), limit=MOST_NODES)])
        top = _built(source, report)
    except ContentError as error:
        report.add(error.diagnostics[0])
        return None
    if top is None or (isinstance(top, Scalar) and top.is_null):
        report.error("yaml.empty", Span(source))
    elif not isinstance(top, Mapping):
        report.error("yaml.top", top.span)
    else:
        return top
    return None


def has_too_many_values(texts: Collection[str]) -> bool:
    """By the marks that each bring in a value, since the parser is slow to count so far."""
    if sum(1 + sum(map(text.count, ",[{:\n")) for text in texts) <= MOST_NODES:
        return False
    return sum(_MARK_OF_A_VALUE.subn("", text)[1] for text in texts) > MOST_NODES


def line_end(text: str, offset: int) -> int:
    found = text.find("\n", offset)
    return len(text) if found < 0 else found


def past_colon(text: str, key: Scalar) -> int:
    return colon.end() if (colon := _COLON.match(text, key.end)) else key.end


def as_meant(text: str) -> str:
    # First, since a `#` after a tab is always a comment.
    text = masked(text)
    if "\t" in text:
        lines = text.split("\n")
        text = "\n".join(
            line
            if _INDENT_WITH_A_TAB.match(line) or _OPENS_A_TEXT.search(above)
            else line.replace("\t", " ")
            for above, line in zip(["", *lines], lines, strict=False)
        )
    swaps = likely_swaps(text)
    tries = max(_MOST_SECOND_THOUGHTS * _SHORT_TEXT // max(len(text), _SHORT_TEXT), 1)
    for _ in range(tries if swaps else 0):
        extents, is_whole, is_in_brackets = _scalars_of(swapped(text, swaps))
        start, reached = extents[-1] if extents else (0, 0)
        last = [swap for swap in swaps if swap[0] == start]
        if is_whole or is_in_brackets or not last or not text.startswith(",", reached):
            # The swaps before a fault were right, so the error that is reported is the real one.
            kept: list[Swap] = [swap for swap in swaps if is_whole or swap[0] < reached]
            return swapped(text, outside_texts(kept, extents))
        # A text that opens with a quotation, as in: “No”, he said.
        swaps.remove(last[0])
    return text


def _scalars_of(text: str) -> tuple[list[tuple[int, int]], bool, bool]:
    """Where each is; whether all was read; and if not, whether it stopped inside brackets."""
    events, fault = parsed(text)
    extents, are_brackets = [], []
    for event in events:
        if event.kind == "scalar":
            extents.append((event.start, event.end))
        elif event.kind in ("mapping", "list"):
            are_brackets.append(bool(event.style))
        elif event.kind == "end":
            are_brackets.pop()
    return extents, fault is None, any(are_brackets)


def _built(source: Source, report: Report) -> Node | None:
    events, fault = parsed(as_meant(source.text))
    builder = _Builder(source, found := Report())
    builder.add(events)
    if fault is not None:
        raise _explain(source, fault)
    top = builder.finish()
    report.extend(found.diagnostics)
    return top


def _explain(source: Source, fault: Fault) -> ContentError:
    problem, context, span = fault.problem, fault.context, Span(source, fault.line, fault.column)
    line = source.lines[min(span.line, len(source.lines)) - 1]
    if "\\t" in problem or line.lstrip(" ").startswith("\t"):
        key = "tab"
    elif line.lstrip().startswith("```"):
        key = "fence"
    elif "escape" in problem:
        key = "backslash"
    elif re.match(_VALUE + r"""("[^"]*"|'[^']*')\s*[^\s#]""", line):
        key = "quote-inside"
    elif _SIGN_FIRST.search(line) or "any token" in problem:
        key = "quote"
    elif "flow" in context or "quoted" in context:
        key = "quote-open" if "quoted" in context else "bracket-open"
    elif "simple key" in context:
        key = "colon-missing"
    elif "mapping values" in problem and (cramped := _cramped_line_before(source, span.line)):
        key, span = "colon-missing", cramped
    elif "mapping values" in problem and line.count(":") > 1:
        key = "colon-in-text"
    elif "block" in context or "mapping values" in problem or "not allowed here" in problem:
        key = "indentation"
    else:
        key = "other"
    return ContentError([diagnose(f"yaml.{key}", span)])


def _cramped_line_before(source: Source, line: int) -> Span | None:
    """`cost:primary` or `cost primary`, which YAML notices only on the line after."""
    for number in range(min(line, len(source.lines)) - 1, 0, -1):
        text = source.lines[number - 1]
        if text.strip() and not text.lstrip().startswith("#"):
            is_cramped = not re.search(r":( |$)", text)
            return Span(source, number, len(text) - len(text.lstrip()) + 1) if is_cramped else None
    return None


class _Builder:
    """Builds nodes from events without recursion, so that no nesting can overflow the stack."""

    def __init__(self, source: Source, report: Report) -> None:
        self._source, self._report = source, report
        self._open: list[tuple[Mapping | Sequence, int]] = []
        self._keys: list[Scalar | None] = []
        self._anchors: dict[str, tuple[Node, int]] = {}
        # `&more text` names an anchor, and would lose its first word.
        self._idle_anchors: dict[str, Span] = {}
        self._size = 0
        self._top: Node | None = None

    def _stop(self, key: str, span: Span, **details: Any) -> ContentError:
        return ContentError([diagnose(key, span, **details)])

    def add(self, events: list[Event]) -> None:
        text = self._source.text
        for event in events:
            length = event.end - event.start if text.find("\n", event.start, event.end) < 0 else 1
            span = Span(self._source, event.line, event.column, max(length, 1))
            if event.kind == "alias":
                self._alias(event, span)
            elif event.kind == "end":
                self._close(event)
            elif event.kind != "document":
                self._node(event, span)
            elif self._top is not None:
                raise self._stop("yaml.documents", span)
            if self._size > MOST_NODES:
                raise self._stop("limit-nodes.file", span, limit=MOST_NODES)

    def finish(self) -> Node | None:
        if self._idle_anchors:
            raise self._stop("yaml.quote", next(iter(self._idle_anchors.values())))
        return self._top

    def _close(self, event: Event) -> None:
        node, size_before = self._open.pop()
        self._keys.pop()
        if not node.is_flow:
            node.end = line_end(self._source.text, node.end)
        # A lone pair in a list has no closing brace.
        elif event.end > event.start:
            node.end = event.end
        self._done(node, size_before)

    def _alias(self, event: Event, span: Span) -> None:
        if (anchor := event.anchor or "") not in self._anchors:
            raise self._stop("yaml.alias", span, name=anchor)
        node, size = self._anchors[anchor]
        self._idle_anchors.pop(anchor, None)
        self._size += size
        if self._size <= MOST_NODES and len(self._open) + _depth(node) > DEEPEST_NESTING:
            raise self._stop("limit-nesting", span, limit=DEEPEST_NESTING)
        alias = copy(node)
        alias.start, alias.end, alias.is_alias = event.start, event.end, True
        # An anchor is inside something that is still open, or it would be in another document.
        parent = self._open[-1][0]
        key = len(parent) if isinstance(parent, Sequence) else self._keys[-1]
        self._add(alias if key is None else node)
        if key is not None:
            parent.aliases = parent.aliases or {}
            parent.aliases[key], parent.end = alias, alias.end

    def _node(self, event: Event, span: Span) -> None:
        if event.has_tag:
            raise self._stop("yaml.tag", span)
        self._size += 1
        if event.kind == "scalar":
            if event.style == '"' and _SURROGATE.search(event.value):
                raise self._stop("yaml.character", span, code="D800")
            if event.style in (">", "|") and not event.value and self._has_digit_after(span):
                raise self._stop("yaml.quote", span)
            text = "-" + event.value[1:] if _LONG_MINUS.fullmatch(event.value) else event.value
            scalar = Scalar.at(unmasked(text), span, event.style)
            scalar.start, scalar.end = event.start, event.end
            if event.style in (">", "|"):
                scalar.end = event.start + len(self._source.text[event.start : event.end].rstrip())
            if event.anchor:
                scalar.anchor, self._idle_anchors[event.anchor] = event.anchor, span
            self._size += (more := len(text) // LETTERS_IN_A_VALUE)
            self._done(scalar, self._size - 1 - more)
            return
        if len(self._open) >= DEEPEST_NESTING:
            raise self._stop("limit-nesting", span, limit=DEEPEST_NESTING)
        node = Mapping.at(span) if event.kind == "mapping" else Sequence.at(span)
        node.start, node.anchor, node.is_flow = event.start, event.anchor, bool(event.style)
        self._open.append((node, self._size - 1))
        self._keys.append(None)

    def _has_digit_after(self, span: Span) -> bool:
        return self._source.lines[span.line - 1][span.column :][:1].isdigit()

    def _done(self, node: Node, size_before: int) -> None:
        if node.anchor:
            self._anchors[node.anchor] = (node, self._size - size_before)
        if self._open:
            self._add(node)
        else:
            self._top = node

    def _add(self, node: Node) -> None:
        parent, key = self._open[-1][0], self._keys[-1]
        if isinstance(parent, Sequence):
            if parent and _brackets_open(node) < 0 < max(map(_brackets_open, parent[-4:])):
                raise self._stop("yaml.comma", node.span, name=node)
            self._warn_if_cut_short(node, False)
            parent.append(node)
        elif key is None:
            if not isinstance(node, Scalar):
                raise self._stop("yaml.quote", node.span)
            self._keys[-1] = node
        else:
            self._keys[-1] = None
            self._put(parent, key, node)
        parent.end = node.end

    def _put(self, parent: Mapping, key: Scalar, node: Node) -> None:
        end = key.span.column - 1 + key.span.length
        after_key = self._source.lines[key.span.line - 1][end : end + 200]
        is_alone = parent.is_flow and node == "" and not after_key.lstrip().startswith(":")
        if is_alone and re.match(r"[\w.]+:\S", key):
            raise self._stop("yaml.space-missing", key.span)
        if is_alone and parent:
            raise self._stop("yaml.comma", key.span, name=key)
        if key == "<<" and not key.style:
            raise self._stop("yaml.merge", key.span)
        if key in parent:
            first = key if self._report.is_full else parent.key(key)
            self._report.error("duplicate.key", key.span, name=key, also=[first.span])
            return
        if isinstance(node, Scalar) and not node.style and not node:
            node.span = key.span
            if not node.anchor:
                node.start = node.end = past_colon(self._source.text, key)
            if re.match(r": #\w", after_key):
                self._report.warning("yaml.hash", key.span._replace(length=len(key + after_key)))
        self._warn_if_cut_short(node, key in PROSE)
        parent[key] = node

    def _warn_if_cut_short(self, node: Node, is_prose: bool) -> None:
        if isinstance(node, Scalar) and node and not node.style:
            comment = _COMMENT_IN_PROSE if is_prose else _COMMENT_IN_A_VALUE
            is_cut = comment.match(self._source.text, node.end)
            if is_cut and (is_prose or not re.fullmatch(r"[-+0-9./%]+|true|false", node)):
                last = node.part(len(node) - 1, 1)
                self._report.warning("yaml.hash", last._replace(column=last.column + 2))


def _brackets_open(node: Node) -> int:
    return node.count("(") - node.count(")") if isinstance(node, Scalar) and not node.style else 0


def _depth(node: Node) -> int:
    """Each node keeps its own, since aliases may lead to it a great many times."""
    if isinstance(node, Scalar):
        return 0
    if "_depth" not in vars(node):
        inner = node.values() if isinstance(node, dict) else node
        vars(node)["_depth"] = 1 + max(map(_depth, inner), default=0)
    return int(vars(node)["_depth"])
