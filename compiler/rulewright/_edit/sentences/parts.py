"""What the editor shows of a rule. Nothing is worked out until it is looked at."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ..data import Path

# Given the number that a new sentence should have, if the user has typed one.
Offers = Callable[[int | None], Iterable["Offer"]]


@dataclass
class Offer:
    """A choice. It gives the rule's new body, or leads on to `more` choices.

    With no `label`, it goes by the sentence that the new body has `at` that path.
    """

    body: Callable[[], Any] | None = None
    label: Callable[[], str] | str | None = None
    at: Path = ()
    group: Callable[[], str] | str = ""
    # Other words that it may be looked for by.
    keywords: str = ""
    more: Offers | None = None
    # The lower, the earlier in the list.
    rank: float = 0


@dataclass
class Part:
    """`key` tells it from the others of its line. `text` is how it prints, if it is there at all.

    A `choice` has `offers`. So may a `number`; that, a `text`, a `prose` and a `flag` are `typed`
    over their `value`. An `action` is typed with nothing, and `yaml` is edited as that.
    """

    key: str
    label: str
    kind: Literal["choice", "number", "text", "prose", "flag", "action", "yaml"] = "choice"
    text: str = ""
    offers: Offers | None = None
    value: str = ""
    typed: Callable[[str], Any] | None = None
    # The formula that it is a part of.
    formula: Path | None = None
    # An id that it declares, and that other rules may have used.
    declares: Path | None = None
    inner: list[Part] = field(default_factory=list)
    # Where its line is afterwards, if it moves it.
    leads_to: Path | None = None

    def with_inner(self) -> Iterator[Part]:
        yield self
        for one in self.inner:
            yield from one.with_inner()


@dataclass
class Line:
    path: Path
    say: Callable[[], str]
    parts: Callable[[], Iterable[Part | None]] = tuple
    blocks: Callable[[], Iterable[Block]] = tuple
    label: str = ""
    # Its place among those that it can trade places with, and how many they are.
    order: tuple[int, int] | None = None
    can_go: bool = True


@dataclass
class Block:
    """`style` is `steps`, `list`, `facts`, `head` or `grid`, whose lines hold their cells."""

    path: Path
    lines: list[Line]
    label: str = ""
    style: str = "list"
    adders: list[Part] = field(default_factory=list)


def line_at(blocks: Iterable[Block], path: Path) -> Line | None:
    for line in (one for block in blocks for one in block.lines):
        if line.path == path:
            return line
        if line.path == path[: len(line.path)] and (found := line_at(line.blocks(), path)):
            return found
    return None
