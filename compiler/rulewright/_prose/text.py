"""The parts of a printed rule, whatever the format.

A line is a string in which a link to a rule, or a stretch in bold or italics, sits between control
characters. A pack's own text cannot forge one, since `words_of` strips them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulewright_runtime.tooling import printable

from .._model.rules import RuleKey

_LINK = re.compile("\x01(\\w+):(\\w+)\x02([^\x03]*)\x03")
_EMPHATIC, _STRONG = "\x04", "\x05"
_STYLE = re.compile(f"([{_EMPHATIC}{_STRONG}])")
_SPARE_COMMA = re.compile(r",(?=[,.:;)])")


def words_of(text: str) -> str:
    return printable(text)


def link(key: RuleKey, label: str) -> str:
    return f"\x01{key[0]}:{key[1]}\x02{words_of(label)}\x03"


def runs(line: str) -> Iterator[tuple[str, RuleKey | None]]:
    """The line's stretches of text, each with the rule that it links to, if any."""
    done = 0
    for found in _LINK.finditer(line):
        yield line[done : found.start()], None
        yield found[3], (found[1], found[2])
        done = found.end()
    yield line[done:], None


def emphatic(line: str) -> str:
    return f"{_EMPHATIC}{line}{_EMPHATIC}"


def strong(line: str) -> str:
    return f"{_STRONG}{line}{_STRONG}"


class Run(NamedTuple):
    text: str
    rule: RuleKey | None
    is_emphatic: bool
    is_strong: bool


def styled_runs(line: str) -> Iterator[Run]:
    is_on = {_EMPHATIC: False, _STRONG: False}
    for text, rule in runs(line):
        for part in filter(None, _STYLE.split(text)):
            if part in is_on:
                is_on[part] = not is_on[part]
            else:
                yield Run(part, rule, is_on[_EMPHATIC], is_on[_STRONG])


def unlinked(line: str) -> str:
    return _STYLE.sub("", "".join(text for text, _ in runs(line)))


def tidied(line: str) -> str:
    """A comma that closes a clause gives way to the mark after it."""
    return _SPARE_COMMA.sub("", line)


def capitalized(line: str) -> str:
    start = line.index("\x02") + 1 if line.startswith("\x01") else 0
    return line[:start] + line[start : start + 1].upper() + line[start + 1 :]


@dataclass(frozen=True)
class Grid:
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Clause:
    """A sentence, with the sentences or the table that it leads into."""

    line: str
    inner: tuple[Clause, ...] = ()
    grid: Grid | None = None
    # The number of the first of `inner`, if they are numbered.
    counts_from: int | None = None


# Each part of a stat line: its key in the catalog, and its text.
Facts = Iterator[tuple[str, str]]


class Fact(NamedTuple):
    key: str
    label: str
    text: str


class BlockLine(NamedTuple):
    """Of a stat block. Its `kind` is subtitle, fact, heading, feature or grid."""

    kind: str
    label: str = ""
    text: str = ""
    grid: Grid | None = None


@dataclass(frozen=True)
class Entry:
    """One rule. `facts` is its stat line; `are_steps` says that its mechanics come in order."""

    key: RuleKey
    title: str
    kind: str
    facts: tuple[Fact, ...] = ()
    prose: tuple[str, ...] = ()
    mechanics: tuple[Clause, ...] = ()
    are_steps: bool = False
    grid: Grid | None = None
    rulings: tuple[str, ...] = ()
    icon: str = ""
    # In a homebrew's book: that it is new or changed, and how.
    mark: str = ""
    changes: tuple[str, ...] = ()
    block: tuple[BlockLine, ...] = ()

    @property
    def is_one_sentence(self) -> bool:
        return [(one.inner, one.grid) for one in self.mechanics] == [((), None)]


def flattened(clause: Clause) -> str:
    """A clause and all under it on one line, as a table's cell needs."""
    cells = [f"{row[0]}: {' '.join(row[1:])}" for row in clause.grid.rows] if clause.grid else []
    inner = [*map(flattened, clause.inner), *cells]
    if not inner[1:]:
        return " ".join([clause.line, *inner])
    # A step ends with a semicolon until the last of them, so that no brackets are needed.
    *others, last = inner
    return " ".join([clause.line, *(one.removesuffix(".") + ";" for one in others), last])


class Sentence(str):
    """A lone generated sentence, which knows how it reads after other words."""

    clause: str

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)
