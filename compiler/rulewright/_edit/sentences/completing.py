"""What may be typed next in a formula or in a rule's YAML: what the checker would take there."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ..._base.diagnostics import ContentError
from ..._check.bare_names import GLOBALS
from ..._check.functions import FUNCTIONS, TERRAIN_FUNCTIONS
from ..._prose.text import words_of
from .editing import Editing

_PROBE = "zq_probe"
_MOST = 40


class Completion(NamedTuple):
    """It takes the place of so many letters before the cursor."""

    text: str
    label: str
    reach: int


def completions(
    editing: Editing, text: str, cursor: int, body_with: Callable[[str], Any]
) -> list[Completion]:
    """`body_with` gives the rule's body for a text."""
    start = re.search(r"\w*$", text[:cursor]).start()  # type: ignore[union-attr]
    before, typed, after = text[:start], text[start:cursor], re.sub(r"^\w+", "", text[cursor:])
    rest, line_end, later = after.partition("\n")
    unclosed = ")" * ((line := before.rpartition("\n")[2] + rest).count("(") - line.count(")"))
    for ending in (unclosed, ": x", ": {}"):
        with suppress(ContentError):
            if found := _known_for(
                editing,
                body_with(
                    before + _PROBE + ending * (not unclosed) + rest + unclosed + line_end + later
                ),
            ):
                return _fitting(editing, *found, typed)
    return []


def _known_for(editing: Editing, body: Any) -> tuple[str, list[str]] | None:
    """What is typed of a name before the cursor's word, and the names that would do."""
    if not isinstance(body, dict):
        return None
    try:
        found = editing.as_if(body).trial.errors
    except ContentError as error:
        found = list(error.diagnostics)
    for complaint in (one for one in found if _PROBE in one._name):
        is_bare = complaint.code == "unknown-name" and "actor" in complaint._known
        others = (
            (*GLOBALS, *(f"{one}(" for one in (*FUNCTIONS, *TERRAIN_FUNCTIONS))) if is_bare else ()
        )
        return complaint._name.partition(_PROBE)[0], [*complaint._known, *others]
    return None


def _fitting(editing: Editing, lead: str, known: list[str], typed: str) -> list[Completion]:
    names = {name: one.head.name for (_, name), one in editing.wording.rules.by_key.items()}
    wanted = (lead + typed).casefold()
    found = [
        Completion(one, words_of(names.get(one, "")), len(wanted))
        for one in dict.fromkeys(map(str, known))
        if _PROBE not in one and not one.endswith("_")
        if wanted in one.casefold() or names.get(one, "").casefold().startswith(wanted)
    ]
    return sorted(found, key=lambda one: not one.text.startswith(wanted))[:_MOST]
