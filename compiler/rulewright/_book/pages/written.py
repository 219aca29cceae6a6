"""The blocks of a written chapter as passages."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..._model.layout import Words, Written
from ..._prose.entries import Wording
from ..._prose.text import Clause, Grid, emphatic, link, strong, unlinked, words_of
from .model import Passage


class WrittenPassages:
    """`kept` takes out of a line its links to what does not print."""

    def __init__(self, wording: Wording, kept: Callable[[str], str]) -> None:
        self._wording, self._kept = wording, kept

    def of(self, block: Written) -> Iterator[Passage]:
        match block.kind:
            case "heading":
                line = unlinked(self._line(block.words))
                yield Passage("heading", Clause(line), level=min(max(block.number - 1, 1), 3))
            case "paragraph":
                yield Passage("paragraph", Clause(self._line(block.words)))
            case "picture":
                yield Passage("picture", picture=block.picture)
            case "table":
                headings, *rows = (
                    tuple(self._line(x.words) for x in row.inner) for row in block.inner
                )
                yield Passage("table", Clause("", grid=Grid(headings, tuple(rows))))
            case "sidebar":
                yield Passage(
                    "sidebar", inner=tuple(x for one in block.inner for x in self.of(one))
                )
            case _:
                after: list[Passage] = []
                yield Passage("list", self._list("", block, after))
                yield from after

    def _list(self, lead: str, block: Written, after: list[Passage]) -> Clause:
        """What no line of a list can hold, such as a picture, goes `after` it."""
        items = tuple(self._item(one, after) for one in block.inner)
        return Clause(lead, items, None, block.number if block.kind == "numbers" else None)

    def _item(self, item: Written, after: list[Passage]) -> Clause:
        clause = Clause("")
        for block in item.inner:
            if block.words and not clause.inner:
                clause = Clause(f"{clause.line} {self._line(block.words)}".lstrip())
            elif block.kind in ("bullets", "numbers") and not clause.inner:
                clause = self._list(clause.line, block, after)
            else:
                after += self.of(block)
        return clause

    def _line(self, stretches: tuple[Words, ...]) -> str:
        return "".join(map(self._stretch, stretches))

    def _stretch(self, words: Words) -> str:
        say = self._wording.say
        said = "".join(words_of(x) if isinstance(x, str) else say.text((x,)) for x in words.text)
        if words.rule in self._wording.rules.by_key and words.rule:
            name = self._wording.rules.by_key[words.rule].head.name
            said = link(words.rule, unlinked(said) or name)
        said = self._kept(said)
        said = emphatic(said) if words.is_emphatic else said
        return strong(said) if words.is_strong else said
