"""Rules with no mechanics of their own, which print a row each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from ..._model.rules import Block
from ..._prose.entries import Wording
from ..._prose.text import Entry, Fact, capitalized, unlinked, words_of
from .model import ListedRow, Listing

# As many as fit in one column of a page, beside the name.
_MOST_COLUMNS = 4


def _said(facts: Iterable[Fact]) -> list[str]:
    return [f"{fact.label}: {fact.text}." for fact in facts]


def glossary(wording: Wording, entries: list[Entry]) -> Iterator[Listing]:
    """What all the stats of a group share is said once, above them."""

    def group_of(entry: Entry) -> str:
        return getattr(wording.rules.by_key[entry.key], "group", "")

    for number, (group, run) in enumerate(groupby(entries, group_of)):
        alike = list(run)
        shared = [f for f in alike[0].facts if group and all(f in one.facts for one in alike)]
        rows = (
            ListedRow(
                one.key, (), " ".join([*one.prose, *_said(f for f in one.facts if f not in shared)])
            )
            for one in alike
        )
        title = group and capitalized(words_of(wording.rules.label(group)))
        # Or it would seem to be more of the group before it.
        title = title or capitalized(wording.words("book.other_stats")) * (number > 0)
        yield Listing((), tuple(rows), title, " ".join(_said(shared)))


def item_tables(wording: Wording, entries: list[Entry]) -> Iterator[Listing]:
    """A table for each run of items that have much the same stats."""
    group: list[tuple[Entry, dict[str, str]]] = []
    for entry in entries:
        block = wording.rules.by_key[entry.key]
        assert isinstance(block, Block)
        stats = wording.blocks.item_stats(block)
        if group and not _are_alike(stats, group[0][1]):
            yield _table(wording, group)
            group = []
        group.append((entry, stats))
    yield _table(wording, group)


def _are_alike(one: dict[str, str], other: dict[str, str]) -> bool:
    shared = len(one.keys() & other.keys())
    return bool(shared) == bool(one or other) and 2 * shared >= min(len(one), len(other))


def _table(wording: Wording, group: list[tuple[Entry, dict[str, str]]]) -> Listing:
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
        rows.append(ListedRow(entry.key, tuple(cells), notes))
    headings = (wording.words("book.name"), *(unlinked(say.stat(name)) for name in columns))
    return Listing(tuple(map(capitalized, headings)) if columns else (), tuple(rows))
