"""The starter games, each as a pack written in the reader's language."""

from __future__ import annotations

import re
import tomllib
from typing import Any

from .._base.data import LANGUAGES, STARTERS
from .._base.diagnostics import Report
from .._load.packs import pack_from_texts
from .._pipeline.compiling import Compiled, check_packs, compile_packs

_COMMENT = re.compile(r"(.*\S)  +(# .*)")


def starter_names() -> list[str]:
    return sorted(one.name for one in STARTERS.iterdir() if one.is_dir())


def starter(name: str, language: str, report: Report) -> Compiled:
    if language == LANGUAGES[0]:
        return compile_packs([str(STARTERS / name)], report)
    glossary = tomllib.loads((STARTERS / f"{language}.toml").read_text(encoding="utf-8"))
    texts = {
        path.name: _translated(path.read_text(encoding="utf-8"), glossary)
        for path in (STARTERS / name).glob("*.yaml")
        if not path.name.startswith("rulewright-")
    }
    used = {*re.findall(r"[^\W_]+", "".join(texts.values()))}
    words = [f"  {word}: {forms}" for word, forms in glossary["words"].items() if word in used]
    texts["rules.yaml"] += "\n".join(["", glossary["words_comment"], "words:", *words, ""])
    pack = pack_from_texts(texts, "", report)
    assert pack is not None
    return check_packs([pack], None, report)


def _translated(text: str, glossary: dict[str, Any]) -> str:
    """Whole texts come before the ids in them, and a comment keeps its column."""
    known: dict[str, str] = glossary["ids"] | glossary["texts"]
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")

    def said(words: str) -> str:
        return pattern.sub(lambda found: known[found[0]], words)

    def line_of(line: str) -> str:
        if (found := _COMMENT.fullmatch(line)) is None:
            return said(line)
        return f"{said(found[1]):{found.start(2) - 2}}  {said(found[2])}"

    return "\n".join(map(line_of, text.split("\n")))
