"""Puts a made-up word at the cursor, and mends the line and the formula around it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..._base.diagnostics import ContentError
from ..._check.syntax import parse_formula
from ..._load.declarations import KIND_OF_SECTION
from ..._load.nodes import Scalar
from .mending import PROBE, closers, parsed
from .shapes import Shape, Spot

_FORMULAS = ("formula", "arguments", "modifier", "one_modifier")
_BEFORE_A_KEY = re.compile(r"([ -]*|.*[{,] *)[\w.]*")


def is_formula(spot: Spot) -> bool:
    is_place = spot.key in ("change", "set") and spot.holder.shape.name.endswith("_step")
    return spot.shape.name in _FORMULAS or (is_place and spot.holder.shape.name != "script_step")


def is_prose(spot: Spot) -> bool:
    is_translation = spot.holder.shape.name == "translation"
    return is_translation or "text" in (spot.shape.name, spot.holder.shape.name)


def _ways_to_finish(before: str, after: str) -> Iterator[str]:
    """The line with the probe in it, the likeliest way first."""
    start, is_in_a_call = before + PROBE, ")" in closers(before)
    if _BEFORE_A_KEY.fullmatch(before) and not is_in_a_call and not re.match(r"[\w.]*:", after):
        yield f"{start}: {after}{closers(start + after)}"
    # Inside braces, a formula with a comma or a bracket needs quotes.
    value = re.fullmatch(r'(.*: +)([^:"]*[(\[][^:"]*)', before)
    braces = closers(value[1]) if value else ""
    quoted = [f'{value[1]}"{value[2]}{PROBE}"{braces}'] if value and braces else []
    yield from quoted if is_in_a_call and "," in before.rpartition("(")[2] else ()
    yield start + after
    yield start + after + closers(start + after)
    yield start + closers(start)
    yield from quoted


def probed_text(lines: list[str], index: int, before: str, after: str, shape: Shape) -> str | None:
    """The file with the probe between `before` and `after`, in a form that YAML can read."""
    for way in dict.fromkeys(_ways_to_finish(before, after)):
        if (found := parsed([*lines[:index], way, *lines[index + 1 :]], index)) is None:
            continue
        for spot in Spot(found[1], shape).walk():
            if PROBE in (spot.key or "") and spot.parent and spot.parent.shape.allows("object"):
                return found[0]
            if isinstance(spot.node, Scalar) and PROBE in spot.node:
                return found[0]
    return None


def _whole_formula(text: str, like: Scalar) -> str:
    """As much of it as can be read, with the probe in it."""
    start = text[: text.index(PROBE) + len(PROBE)]
    chain = re.split(r"[^\w.]", start)[-1].lstrip(".")
    unclosed = text + closers(text), start + closers(start)
    for way in (text, *unclosed, f"{start} else 0{closers(start)}"):
        try:
            parse_formula(Scalar.at(way, like.span))
        except ContentError:
            continue
        return _with_a_param(way)
    return _with_a_param(chain)


def _with_a_param(formula: str) -> str:
    """After a section comes a rule, which the checker looks for only if a param follows."""
    sections = "|".join(name for name in KIND_OF_SECTION if name != "options")
    return re.sub(rf"(?<![\w.])({sections})\.{PROBE}(?!\.)", r"\g<0>.param", formula)


def finished(spot: Spot) -> Scalar | None:
    """The value that has the probe, as the checker can read it. None where it is mere prose."""
    text: Scalar = spot.node
    if is_formula(spot):
        sign = "+" if spot.shape.name.endswith("modifier") else ""
        return Scalar.at(sign + _whole_formula(text, text), text.span)
    if not is_prose(spot):
        return text
    braced = re.search(rf"(?<!{{){{([^{{}}]*{PROBE}[^{{}}]*)", text)
    return braced and Scalar.at(f"{{{_whole_formula(braced[1], text)}}}", text.span)
