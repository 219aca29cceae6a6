"""Makes half-typed text readable, so that help goes on while a file is broken.

Nothing mended is ever reported or saved, and every line stays where it was.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..._base.diagnostics import Report
from ..._base.source import Source
from ..._load.nodes import Mapping, Scalar, Sequence
from ..._load.packs import MANIFESTS, File, Pack
from ..._load.schema import validate
from ..._load.verbs import procedures_in
from ..._load.yaml_reader import parse
from .games import Game
from .open_files import OpenFiles
from .shapes import Shape, Spot

# Stands for the word at the cursor. No name is like it, so the checker says which names would do.
PROBE = "qzxqjxzq"
_MOST_LINES_DROPPED = 12
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# What the checker wants before it reads further, though the schemas do not require it.
_COMPANIONS = {"requirement": ("that", "else"), "change": ("change", "to")}


def closers(text: str) -> str:
    """What would close the brackets and the quote that are open at its end."""
    waiting: list[str] = []
    for found in re.finditer(r"""[][(){}"']""", text):
        mark, is_after_a_word = found[0], text[: found.start()][-1:].isalnum()
        if waiting and mark == waiting[-1]:
            waiting.pop()
        elif mark in _CLOSERS:
            waiting.append(_CLOSERS[mark])
        elif mark in "\"'" and mark in waiting:
            del waiting[waiting.index(mark) :]
        elif mark in "\"'" and not is_after_a_word:
            waiting.append(mark)
    return "".join(reversed(waiting))


def parsed(lines: list[str], kept: int = -1) -> tuple[str, Mapping] | None:
    """The text less the lines that YAML stumbles on. None if it is the `kept` one at fault."""
    lines = list(lines)
    for _ in range(_MOST_LINES_DROPPED):
        text, report = "\n".join(lines), Report()
        if (top := parse(Source("", text), report)) is not None:
            return text, top
        fault = min(report.diagnostics[0].line, len(lines)) - 1
        fault = next((n for n in range(fault, -1, -1) if lines[n].strip()), kept)
        if fault == kept:
            break
        lines[fault] = ""
    return None


def _fits(spot: Spot) -> bool:
    node, shape = spot.node, spot.shape
    if not isinstance(node, Scalar):
        return shape.allows("array" if isinstance(node, list) else "object")
    if node.is_null:
        return shape.allows("null") and "enum" not in shape.schema
    if "enum" in shape.schema:
        return node in shape.schema["enum"]
    if shape.allows("string") or (shape.allows("boolean") and node in ("true", "false")):
        return True
    return shape.allows("integer") and node.lstrip("+-").isdigit()


def _filler(spot: Spot, key: str) -> Any:
    shape, span = spot.shape.inner(key), spot.node.span
    # As text, `rows` would name a spreadsheet.
    if shape.allows("string") and key != "rows":
        return Scalar.at("+0", span)
    return Sequence.at(span) if shape.allows("array") else Mapping.at(span)


def _has_a_procedure(spot: Spot) -> bool:
    return spot.shape.name == "verb_step" and any(PROBE not in x for x in procedures_in(spot.node))


def _needed(spot: Spot, written: Iterable[str]) -> list[str]:
    if spot.shape.verbs:
        return [] if _has_a_procedure(spot) else ["then", "if"]
    schema, has = spot.shape.schema, set(written)
    needed = [*schema.get("required", ()), *(key for key in spot.node if PROBE in key)]
    needed += () if "from" in has else schema.get("else", {}).get("required", ())
    first, second = _COMPANIONS.get(spot.shape.name, ("", ""))
    return needed + [second] * (first in has and not has & {"add", "prefer"})


def in_shape(spot: Spot) -> Any:
    """A copy without what does not fit the schema, and with a filler for what it requires."""
    if isinstance(spot.node, Scalar):
        return spot.node
    fitting = list(filter(_fits, spot.children()))
    if isinstance(spot.node, Sequence):
        return Sequence.at(spot.node.span, map(in_shape, fitting))
    shape = spot.shape if _has_a_procedure(spot) else spot.shape.verbs.get("then", spot.shape)
    own = [one for one in fitting if not shape.is_closed or one.key in shape.keys]
    mended = Mapping.at(spot.node.span, ((one.key, in_shape(one)) for one in own))
    for key in _needed(spot, mended):
        if key not in mended and (key in shape.keys or not shape.is_closed):
            mended[Scalar.at(key, spot.node.span)] = _filler(replace(spot, shape=shape), key)
    return mended


def mended_file(file: File, schema: str) -> File:
    if not file.faulty:
        return file
    top = in_shape(Spot(file.top, Shape.of_file(schema)))
    return File(file.source, top, validate(top, schema, Report()))


def mended_texts(opened: OpenFiles) -> OpenFiles:
    texts = dict(opened.texts)
    for path in filter(opened.is_ours, opened.texts):
        if opened.file(path, Report()) is None and (found := parsed(texts[path].split("\n"))):
            texts[path] = found[0]
    return OpenFiles(texts)


def mended_packs(opened: OpenFiles, game: Game) -> list[Pack]:
    """They claim to be whole, or the checker would keep quiet about unknown names."""

    def mended(file: File) -> File:
        return mended_file(file, "pack" if file.source.inside in MANIFESTS else "rules")

    packs = (opened.packs(game, Path(), Report()) if game else None) or []
    return [replace(pack, files=list(map(mended, pack.files)), is_whole=True) for pack in packs]
