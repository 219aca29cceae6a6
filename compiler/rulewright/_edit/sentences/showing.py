"""A rule's lines as data for the page, with each part found in the sentence that prints it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from ..._prose.text import runs, unlinked
from ..data import Path, with_part
from .editing import Editing
from .fields import action_part
from .outline import blocks_of
from .parts import Block, Line, Part

Json = dict[str, Any]
Stretch = tuple[int, int]
# In letters: a word is taken for another form of itself if they differ only in so short an ending.
_ENDING = 2


class View:
    """`parts` has every part, by the id that the page knows it by."""

    def __init__(self, editing: Editing) -> None:
        self.editing = editing
        self.parts: dict[str, Part] = {}
        self.line_of: dict[str, Path] = {}
        self.blocks = [self._block(one) for one in blocks_of(editing)]

    def id_of(self, path: Path) -> str:
        """A row goes by its place, so that it is the same row after it is renamed."""
        rows = self.editing.at(("rows",))
        if path[:1] == ("rows",) and path[1:] and isinstance(rows, dict) and path[1] in rows:
            path = ("rows", list(rows).index(path[1]), *path[2:])
        return "/".join(map(str, path))

    def _block(self, block: Block) -> Json:
        name = self.id_of(block.path)
        return {
            "id": name,
            "label": block.label,
            "style": block.style,
            "lines": [self._line(one) for one in block.lines],
            "adders": [self._part(f"{name}+", block.path, one) for one in block.adders],
        }

    def _line(self, line: Line) -> Json:
        name, said = self.id_of(line.path), line.say()
        parts = [*filter(None, line.parts()), *self._tools(line)]
        inside = [
            x
            for x in parts
            if (x.text and x.kind in ("choice", "number", "yaml")) or x.text == said != ""
        ]
        plain, owners = _Placing(said).of(inside)
        every = {id(x): self._part(name, line.path, x) for one in parts for x in one.with_inner()}
        pieces = groupby(zip(plain, owners, strict=True), lambda pair: id(pair[1]))
        return {
            "id": name,
            "label": line.label,
            "runs": [
                ["".join(x for x, _ in letters), every.get(owner, {}).get("id")]
                for owner, letters in pieces
            ],
            "parts": list(every.values()),
            "blocks": [self._block(one) for one in line.blocks()],
        }

    def _tools(self, line: Line) -> Iterator[Part]:
        editing, words = self.editing, self.editing.words
        if line.order is not None:
            number, count = line.order
            for key, other in (("up", number - 1), ("down", number + 1)):
                if 0 <= other < count:
                    body = partial(_swapped, editing, line.path, other)
                    yield action_part(key, words(f"line.{key}"), body, (*line.path[:-1], other))
        if line.can_go:
            yield action_part("remove", words("line.remove"), partial(_removed, editing, line.path))

    def _part(self, line: str, path: Path, part: Part) -> Json:
        key = part.key.removeprefix(".".join(map(str, path)) + ".")
        is_a_cell = path[:1] == ("rows",) and part.kind in ("text", "prose") and not path[3:]
        name = f"{line}#{'cell' if is_a_cell and path[1:] else key}"
        while name in self.parts:
            name += "'"
        self.parts[name], self.line_of[name] = part, path
        return {
            "id": name,
            "role": part.key if part.kind == "action" else "",
            "label": part.label,
            "kind": part.kind,
            "text": unlinked(part.text),
            "value": part.value,
            "has_offers": part.offers is not None,
            "formula": part.formula and self.editing.at(part.formula),
        }


def _swapped(editing: Editing, path: Path, other: int) -> Any:
    there, body = (*path[:-1], other), editing.roomy
    return with_part(editing.having(path, body.at(there)), there, body.at(path))


def _removed(editing: Editing, path: Path) -> Any:
    body = editing.lacking(path)
    return {key: one for key, one in body.items() if key != "by"} if path == ("when",) else body


class _Placing:
    """The generator is free to reword and inflect, so a part that is not found is shown beside."""

    def __init__(self, line: str) -> None:
        self._plain, self._links = "", dict[object, list[Stretch]]()
        for text, key in runs(line):
            self._links.setdefault(key, []).append(
                (len(self._plain), len(self._plain + unlinked(text)))
            )
            self._plain += unlinked(text)
        self._owners: list[Part | None] = [None] * len(self._plain)

    def of(self, parts: Iterable[Part]) -> tuple[str, list[Part | None]]:
        self._place_all(parts, (0, len(self._plain)))
        return self._plain, self._owners

    def _place_all(self, parts: Iterable[Part], within: Stretch) -> None:
        # A short one could be found inside a long one.
        for part in sorted(
            parts, key=lambda one: -len(unlinked(one.text).split()) * (one.kind != "number")
        ):
            found = self._find(part, within)
            self._place_all(part.inner, found or within)
            if found or (found := (part.inner and self._find_by_link(part, within)) or None):
                self._claim(part, found)

    def _claim(self, part: Part, stretch: Stretch) -> None:
        for is_free, places in groupby(range(*stretch), lambda at: self._owners[at] is None):
            free = list(places) if is_free else []
            inked = [at for at in free if self._plain[at] not in " ,:;()"]
            for at in range(inked[0], inked[-1] + 1) if inked else ():
                self._owners[at] = part

    def _is_free(self, stretch: Stretch, within: Stretch) -> bool:
        return within[0] <= stretch[0] < stretch[1] <= within[1] and not any(
            self._owners[slice(*stretch)]
        )

    def _find(self, part: Part, within: Stretch) -> Stretch | None:
        for pattern in _patterns(part):
            found = (x.span() for x in re.finditer(pattern, self._plain, re.IGNORECASE))
            if stretch := next((x for x in found if self._is_free(x, within)), None):
                return stretch
        return None if part.inner else self._find_by_link(part, within)

    def _find_by_link(self, part: Part, within: Stretch) -> Stretch | None:
        linked = (x for _, key in runs(part.text) if key for x in self._links.get(key, ()))
        return next((x for x in linked if self._is_free(x, within)), None)


def _patterns(part: Part) -> Iterator[str]:
    text = unlinked(part.text).strip()
    if part.kind == "number":
        size = re.escape(text.lstrip("+-−"))
        yield rf"(?<![\w/])[+−]?{size}(?![0-9/])(?:[^\W\d]{{1,2}}\b(?-i:(?<![a-zа-я])))?"
        return
    words = text.split()
    # Also without its article, or the words for its owner.
    for start in (0, 1, 2)[: max(1, min(len(words), 1 if part.inner else 3))]:
        own = words[start:]
        if own and (not start or len(" ".join(own)) > _ENDING):
            yield r"(?<!\w)" + r"\s".join(map(re.escape, own)) + r"(?!\w)"
            yield r"(?<!\w)" + r"\s".join(map(_in_any_form, own))


def _in_any_form(word: str) -> str:
    return (
        re.escape(word) + r"(?!\w)"
        if len(word) <= 2 * _ENDING
        else re.escape(word[:-_ENDING]) + r"\w{0,4}(?!\w)"
    )
