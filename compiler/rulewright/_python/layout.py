"""Python text that knows where it may break, and lays itself out within the line's width."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

WIDTH = 100
INDENT = "    "
# Python's levels of binding, loosest first.
LAMBDA, IF, OR, AND, NOT, COMPARE, ADD, MULTIPLY, SIGN, ATOM = range(10)


class Code(NamedTuple):
    """`flat` is all of it on one line. Broken, it is `head`, its `parts` a line each, and `tail`.

    `shape` is "list" for parts with commas, "chain" for parts that need brackets around them to be
    broken, and "string" for a literal, which is broken between its words.
    """

    flat: str
    level: int = ATOM
    shape: str = ""
    head: str = ""
    parts: Sequence[Code] = ()
    tail: str = ""


def quoted(text: str) -> str:
    """The only way in which a pack's text reaches Python."""
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    escaped = (
        "\\" + one if one in '"\\' else one if one.isprintable() else ascii(one)[1:-1]
        for one in text
    )
    return f'"{"".join(escaped)}"'


def string(text: str) -> Code:
    return Code(quoted(text), ATOM, "string")


def around(before: str, code: Code, after: str = "", level: int | None = None) -> Code:
    flat, level = before + code.flat + after, code.level if level is None else level
    return Code(flat, level, code.shape, before + code.head, code.parts, code.tail + after)


def listed(head: str, parts: Sequence[Code], tail: str, has_commas: bool = True) -> Code:
    is_a_single = has_commas and head == "(" and len(parts) == 1
    flat = head + ", ".join([one.flat for one in parts]) + "," * is_a_single + tail
    return Code(flat, ATOM, "list" if has_commas else "bracket", head, parts, tail)


def chain(parts: Sequence[Code], level: int) -> Code:
    return Code(" ".join([one.flat for one in parts]), level, "chain", "", parts)


def binding(code: Code, level: int) -> Code:
    return code if code.level >= level else listed("(", [code], ")", has_commas=False)


def _pieces(code: Code, room: int) -> list[Code]:
    """A string's literal as several. It is cut after spaces, which no escape has inside it."""
    inner = code.flat[len(code.head) + 1 : len(code.flat) - len(code.tail) - 1]
    pieces = [""]
    for word in re.findall(r"[^ ]+ *| +", inner):
        if pieces[-1] and len(pieces[-1]) + len(word) + 2 > room:
            pieces.append("")
        pieces[-1] += word
    return [Code(f'"{one}"') for one in pieces]


def lines_of(code: Code, indent: str, is_enclosed: bool = False) -> list[str]:
    """`is_enclosed` where brackets around it already let its lines run on."""
    if len(indent) + len(code.flat) <= WIDTH or not (code.parts or code.shape == "string"):
        return [indent + code.flat]
    head, parts, tail, inner = code.head, code.parts, code.tail, indent + INDENT
    if code.shape in ("chain", "string"):
        is_bare = is_enclosed and tail in ("", ",") and (not head or _is_an_operator(head, code))
        if code.shape == "string":
            parts = _pieces(code, WIDTH - len(inner) - len(head) * is_bare - 1)
        if is_bare:
            parts = [around(head, parts[0]), *parts[1:]]
            parts[-1] = around("", parts[-1], tail)
            return [line for part in parts for line in lines_of(part, indent, True)]
        head, tail = f"{head}(", f"){tail}"
        if len(inner) + len(together := " ".join([one.flat for one in parts])) <= WIDTH:
            parts = [Code(together)]
    elif code.shape == "list":
        together = ", ".join([one.flat for one in parts])
        is_a_call = head.endswith("(") and head[-2:-1].isidentifier()
        if is_a_call and len(inner) + len(together) <= WIDTH:
            parts = [Code(together)]
        else:
            parts = [around("", one, ",") for one in parts]
    body = [line for part in parts for line in lines_of(part, inner, True)]
    return [indent + head, *body, indent + tail]


def _is_an_operator(head: str, code: Code) -> bool:
    """After `and` or `or`, a comparison or a sum reads on without brackets."""
    return head in ("and ", "or ", "if ", "else ") and code.level > NOT
