"""A rule as its reader needs it: no more of its stat line than tells, and all that resolves it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ..._model.expressions import Param
from ..._model.rules import Action, Rule, RuleKey, Stat
from ..._model.uses import Uses
from ..._model.walking import find
from ..._prose.entries import TERM, Wording
from ..._prose.text import (
    Clause,
    Entry,
    Fact,
    capitalized,
    emphatic,
    flattened,
    link,
    runs,
    strong,
    unlinked,
)
from .linking import Linker, links_in
from .model import Article, Passage, paragraph

_TAGS = ("type", "cost")
_OF_DATA = ("of", "decides", "carries", "default", "least", "stacks")
# These name other rules, and only a narrator looks for them.
CROSS_FACTS = ("modified_by", "found_on")
_FOLLOWED = ("procedure", "maneuver", "condition")
# In letters: steps that take less run on in one paragraph.
_LONGEST_RUN = 420


class Articles:
    def __init__(self, wording: Wording, uses: Uses, linker: Linker, is_for_players: bool) -> None:
        self._wording, self._words, self._rules = wording, wording.words, wording.rules
        self._uses, self._linker, self._is_for_players = uses, linker, is_for_players

    def entry(self, rule: Rule, entry: Entry) -> Entry:
        facts = filter(None, (self._fact(rule, one) for one in entry.facts))
        rulings = () if self._is_for_players else (*entry.rulings, *self._lent_rulings(rule))
        entry = replace(entry, title=capitalized(entry.title), facts=tuple(facts), rulings=rulings)
        return self._linker.entry(entry, [*self._uses.names(entry.key), *self._readers(entry.key)])

    def _fact(self, rule: Rule, fact: Fact) -> Fact | None:
        is_own = fact.key in dict(rule.head.stat_line)
        if fact.key == "inputs" and isinstance(rule, Action) and not is_own:
            is_chosen = rule.head.kind == "maneuver"
            fact = (
                fact._replace(text=self._wording.facts.choices_to_make(rule)) if is_chosen else fact
            )
        if fact.key == "start" and isinstance(rule, Stat) and not is_own:
            is_usual = rule.start is rule.maximum or unlinked(fact.text) == "0"
            return None if is_usual else fact
        is_idle = (
            fact.key in _OF_DATA
            or fact.key == "tactics"
            or (fact.key, rule.head.kind) == ("most", "stat")
        )
        if self._is_for_players:
            is_read = any(one.rule == rule.head.id for one in find(Param, rule))
            is_idle |= fact.key in CROSS_FACTS or (fact.key == "figures" and not is_read)
        return fact if fact.text and (is_own or not is_idle) else None

    def _lent_rulings(self, rule: Rule) -> Iterator[str]:
        """Those of the hidden rules that it is the first to use."""
        for hidden in map(
            self._rules.by_key.__getitem__, self._uses.hidden_under.get(rule.head.key, ())
        ):
            yield from self._wording.entry(hidden).rulings if hidden.head.rulings else ()

    def _readers(self, key: RuleKey) -> list[RuleKey]:
        """What a quality or a trait does is often said where it is read."""
        users = self._uses.named_by.get(key, ()) if key[0] in ("quality", "trait") else ()
        return [one for one in users if one[0] in ("maneuver", "procedure")]

    def article(
        self, entry: Entry, parts: Iterable[Entry], printed: Mapping[RuleKey, Entry]
    ) -> Article:
        whole = [entry, *parts]
        more = [*_terms(entry), *map(run_in, whole[1:])]
        tags = tuple({unlinked(x.text): x.text for x in entry.facts if x.key in _TAGS}.values())
        facts = tuple(one for one in entry.facts if one.key not in (*_TAGS, TERM))
        if others := [link(x, printed[x].title) for x in self._unlinked(whole) if x in printed]:
            more.append(Passage("note", Clause(self._words("book.see", rules=", ".join(others)))))
        return Article(replace(entry, facts=facts), tags, tuple(more))

    def _unlinked(self, whole: list[Entry]) -> list[RuleKey]:
        """What it needs, and its words do not name in this language."""
        at_hand = {key for one in whole for key in (one.key, *links_in(one))}
        needed = (x for one in whole for x in self._uses.called_outright(one.key))
        readers = self._readers(whole[0].key) if not whole[0].mechanics else []
        return [
            x for x in dict.fromkeys([*needed, *readers]) if x[0] in _FOLLOWED and x not in at_hand
        ]


def _terms(entry: Entry) -> Iterator[Passage]:
    return (paragraph(f"{strong(x.label + '.')} {x.text}.") for x in entry.facts if x.key == TERM)


def length_of(entry: Entry) -> int:
    """The letters of its mechanics."""
    return sum(len(unlinked(flattened(one))) for one in entry.mechanics)


def is_minor(entry: Entry) -> bool:
    """A definition of a line or two needs no heading."""
    is_flat = not any(one.inner or one.grid for one in entry.mechanics)
    return entry.key[0] in ("value", "resource") and is_flat and not entry.mark


def run_in(entry: Entry, title: str = "") -> Passage:
    """Its name leads into it, unless its first sentence has that name. With a `title` in place of
    the name, it is only quoted here."""
    lines = [*entry.prose]
    if tags := [one.text for one in entry.facts if one.key in _TAGS]:
        lines.insert(0, emphatic(capitalized(", ".join(tags)) + "."))
    lines += [
        f"{x.label}: {x.text}." for x in entry.facts if x.key not in (TERM, *CROSS_FACTS, *_TAGS)
    ]
    clauses, after = list(entry.mechanics), list[Passage]()
    is_flat = not any(one.inner or one.grid for one in clauses)
    if is_flat and (not clauses[1:] or sum(len(unlinked(x.line)) for x in clauses) <= _LONGEST_RUN):
        lines += [one.line for one in clauses]
    elif not clauses[1:]:
        lines.append(clauses[0].line)
        after = _led_into(clauses[0])
    else:
        after = [Passage("list", Clause("", tuple(clauses), None, 1 if entry.are_steps else None))]
    after += [Passage("table", Clause("", grid=entry.grid))] if entry.grid else []
    named = _with_its_name_strong(lines[0], entry) if lines and not title else ""
    lines[: bool(named)] = [named or strong(f"{title or entry.title}.")]
    inner = (paragraph(" ".join(lines)), *after, *_terms(entry))
    return Passage("rule", inner=inner, rule=None if title else entry.key)


def _led_into(clause: Clause) -> list[Passage]:
    found = [Passage("list", Clause("", clause.inner))] if clause.inner else []
    return found + ([Passage("table", Clause("", grid=clause.grid))] if clause.grid else [])


def _with_its_name_strong(line: str, entry: Entry) -> str:
    parts = list(runs(line))
    at = next((n for n, (_, key) in enumerate(parts) if key == entry.key), None)
    if at is None or parts[at][0].casefold() != entry.title.casefold():
        return ""
    parts[at] = strong(parts[at][0]), None
    return "".join(link(key, text) if key else text for text, key in parts)
