"""Former ids. One is followed only where it is looked up and nothing has that name, so a pack's
own rule or local name may be spelt like it."""

from __future__ import annotations

import re
from collections.abc import Collection
from collections.abc import Mapping as AnyMapping
from typing import Any

from .._base.diagnostics import Diagnostic, Report, diagnose
from .._base.source import Span
from .edits import origin_of
from .nodes import Mapping, Scalar, Sequence, entries
from .packs import Pack

_WORD = re.compile(r"(\w+)")


class Renames:
    def __init__(self, packs: list[Pack]) -> None:
        listed = [pair for pack in packs for pair in entries(pack.manifest.get("renamed"))]
        steps = {str(old): new for old, new in listed if "." not in old}
        # For the former path of a step or a row, where it is now.
        self.moved: dict[Scalar, Scalar] = {old: new for old, new in listed if "." in old}
        self.moves_followed: set[tuple[Span, Scalar]] = set()

        def latest(name: Scalar) -> Scalar:
            seen = set()
            while name in steps and name not in seen:
                seen.add(name)
                name = steps[name]
            return name

        # For each former id, the id that it has now, however often it was renamed.
        self.new = {old: latest(new) for old, new in steps.items()}
        self.followed: set[tuple[Span, str]] = set()

    def successor(self, name: str, span: Span) -> Scalar | None:
        """For a name that was looked up in vain. Renames that go in a circle lead nowhere."""
        if name not in self.new or self.new[name] in self.new:
            return None
        self.followed.add((span, str(name)))
        return self.new[name]

    def current(self, typed: Scalar, known: Collection[str]) -> Scalar:
        """The one of `known` that it is today, else itself. It may be of several words."""
        if not isinstance(typed, Scalar) or self.reworded(typed) == typed or typed in known:
            return typed
        words = _pieces(typed)
        for name in sorted(known):
            pairs = list(zip(words, theirs := _pieces(name), strict=False))
            if len(words) == len(theirs) and all(b in (a, self.new.get(a)) for a, b in pairs):
                for word, now in zip(_WORD.finditer(typed), theirs[1::2], strict=True):
                    if word[0] != now:
                        self.followed.add((typed.part(word.start(), len(word[0])), word[0]))
                return Scalar.at(name, typed.span, typed.style)
        return typed

    def keyed(self, node: Any, known: Collection[str]) -> dict[Scalar, Any]:
        """A mapping by its current keys. A former one is left as it is beside its successor."""
        free = [name for name in known if name not in dict(entries(node))] if self.new else ()
        return {key if key in known else self.current(key, free): one for key, one in entries(node)}

    def reworded(self, text: str) -> str:
        """With every word that is a former id replaced, whatever it stands for."""
        return _WORD.sub(lambda word: self.new.get(word[0], word[0]), text) if self.new else text

    def respelt(self, node: Any, copies: dict[int, Any]) -> Any:
        """With the ids that were followed. `copies` gains each changed part, by its former `id`."""
        new: Any
        if isinstance(node, Mapping):
            pairs = ((self.respelt(k, copies), self.respelt(v, copies)) for k, v in node.items())
            new = Mapping.at(node.span, pairs)
        elif isinstance(node, Sequence):
            new = Sequence.at(node.span, (self.respelt(entry, copies) for entry in node))
        else:

            def spelt(word: re.Match[str]) -> str:
                old = word[0]
                place = old in self.new and node.part(word.start(), len(old))
                return self.new[old] if (place, old) in self.followed else old

            new = Scalar.at(_WORD.sub(spelt, node), node.span, node.style)
        if new == node:
            return node
        new.origin, copies[id(node)] = origin_of(node), new
        return new

    def warnings(self) -> list[Diagnostic]:
        now = self.new | {str(old): new for old, new in self.moved.items()}
        followed = sorted(self.followed | self.moves_followed, key=str)
        return [_warning(span, old, now[old]) for span, old in followed]


def _pieces(text: str) -> list[str]:
    """Its words, and at the even places what stands around them."""
    return [piece.strip() for piece in _WORD.split(text)]


def _warning(span: Span, old: str, new: Any) -> Diagnostic:
    pack = new.span.source.pack
    return diagnose("renamed", span, "warning", old=old, new=new, pack=pack, also=[new.span])


def warn_of_former_names(
    respelt: list[tuple[Any, str]], renamed: AnyMapping[str, str], report: Report
) -> None:
    for typed, name in respelt:
        if isinstance(typed, Scalar) and typed in renamed and renamed[typed] == name:
            report.add(_warning(typed.span, typed, renamed[typed]))
