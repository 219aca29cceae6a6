"""Rules with no mechanics of their own, which print a row each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from ..._model.rules import Block, Stat
from ..._prose.entries import Wording
from ..._prose.text import Entry, Fact, capitalized, unlinked, words_of
from .model import ListedRow, Listing

# As many as fit in one column of a page, beside the name.
_MOST_COLUMNS = 4
# Takes out of a line its links to what does not print.
Kept = Callable[[str], str]


def _said(facts: Iterable[Fact]) -> list[str]:
    return [f"{fact.label}: {fact.text}." for fact in facts]


def stat_lists(wording: Wording, entries: list[Entry], kept: Kept) -> Iterator[Listing]:
    """A list for each group of stats, under its range."""

    def group_of(entry: Entry) -> str:
        return getattr(wording.rules.by_key[entry.key], "group", "")

    for group, run in groupby(entries, group_of):
        alike = list(run)
        rows = (ListedRow(x.key, (), " ".join([*x.prose, *_said(x.facts)])) for x in alike)
        title = group and capitalized(words_of(wording.rules.label(group)))
        ranges = {_range_of(wording, wording.rules.stats[x.key[1]]) for x in alike if group}
        yield Listing((), tuple(rows), title, kept(ranges.pop()) if len(ranges) == 1 else "")


def _range_of(wording: Wording, stat: Stat) -> str:
    if stat.least is None or stat.most is None:
        return ""
    ends = {"least": stat.least, "most": stat.most, "usual": stat.default}
    key = "book.range" if stat.default == stat.least else "book.range_and_usual"
    return wording.words(key, **{x: wording.say.figure(one, stat) for x, one in ends.items()})


def item_tables(wording: Wording, entries: list[Entry], kept: Kept) -> Iterator[Listing]:
    """A table for each run of items that have much the same stats."""
    group: list[tuple[Entry, dict[str, str]]] = []
    for entry in entries:
        block = wording.rules.by_key[entry.key]
        assert isinstance(block, Block)
        stats = wording.blocks.item_stats(block)
        if group and not _are_alike(stats, group[0][1]):
            yield _table(wording, group, kept)
            group = []
        group.append((entry, stats))
    yield _table(wording, group, kept)


def _are_alike(one: dict[str, str], other: dict[str, str]) -> bool:
    shared = len(one.keys() & other.keys())
    return bool(shared) == bool(one or other) and 2 * shared >= min(len(one), len(other))


def _table(wording: Wording, group: list[tuple[Entry, dict[str, str]]], kept: Kept) -> Listing:
    say, stats = wording.say, wording.rules.stats
    uses = Counter(name for _, own in group for name in own)
    commonest = {name for name, n in uses.most_common(_MOST_COLUMNS) if 2 * n >= len(group)}
    columns = [name for name in uses if name in commonest]
    rows = []
    for entry, own in group:
        rest = wording.blocks.stat_list(
            {name: text for name, text in own.items() if name not in columns}
        )
        traits = [fact.text for fact in entry.facts if fact.key == "qualities"]
        lead = [f"{capitalized(text)}." for text in (*traits, rest) if text]
        facts = [fact for fact in entry.facts if fact.key not in ("stats", "qualities")]
        cells = (
            own.get(n)
            or ("—" if stats[n].default is None else say.figure(stats[n].default, stats[n]))
            for n in columns
        )
        notes = " ".join([*lead, *_said(facts), *entry.prose])
        rows.append(ListedRow(entry.key, tuple(map(kept, cells)), kept(notes)))
    headings = (wording.words("book.name"), *(unlinked(say.stat(name)) for name in columns))
    # A note that is left out of a row would leave its reader to guess.
    usual = {
        x: say.figure(stats[x].default, stats[x])
        for x in uses
        if x not in columns and stats[x].default
    }
    shared = (
        wording.words("book.unless_noted", stats=wording.blocks.stat_list(usual)) if usual else ""
    )
    return Listing(
        tuple(map(capitalized, headings)) if columns else (), tuple(rows), "", kept(shared)
    )
