"""Lines up the steps or effects of two versions of a rule, and says what is left over."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import combinations, pairwise
from typing import Any

from rulewright_runtime.tooling import Phrases

from .._base.lining_up import LONGEST_LIST, lined_up
from .._base.source import Span
from .._model import rules as r
from .._model import steps as s
from .._model.likeness import Order, shape_of
from .._model.walking import walk
from .entries import Wording
from .moments import moment_words
from .parts import Part, clauses_of, unprinted_of
from .text import flattened, unlinked

# Two sentences that share this much are one that was edited.
_ALIKE = 0.6


@dataclass(frozen=True)
class Change:
    """`old` is empty for what was added, and `new` for what was taken away."""

    what: str
    old: str
    new: str
    text: str
    # Where the parts that it tells of are written, in either version.
    spans: frozenset[Span] = frozenset()


def told(words: Phrases, was: str, now: str, what: str = "") -> Change:
    """Of a sentence; or of a value, if it has a name."""
    key = ("value" if what else "text") + ("" if was and now else "_added" if now else "_removed")
    return Change(what, was, now, words(f"diff.{key}", what=what, old=was, new=now))


@dataclass(eq=False)
class Line:
    """A part of one version."""

    wording: Wording
    rule: r.Rule
    part: Part
    renamed: Mapping[str, str]
    within: r.Trigger | None = None

    @cached_property
    def shape(self) -> Any:
        return shape_of(self.part, self.renamed)

    @property
    def verb(self) -> Any:
        return getattr(self.part, "verb", self.part)

    @cached_property
    def subject(self) -> Any:
        """What it is about, which an edit seldom changes."""
        keys = ("named", "result", "entry", "target", "condition", "action", "id", "what")
        verb, found = self.verb, None
        if isinstance(verb, s.Modifier | r.Trigger):
            found = verb.moment if isinstance(verb, r.Trigger) else verb.target.hook
        found = found or next(
            filter(None, (getattr(verb, k, None) for k in (*keys, "maneuver"))), None
        )
        return type(verb), shape_of(found, self.renamed)

    def _said(self, is_whole: bool) -> str:
        if isinstance(self.part, s.Step) and isinstance(self.part.verb, s.Moment):
            steps, words = self.wording.steps, self.wording.words
            clause = words(
                "step.moment_for_rules", moment=moment_words(steps.say, self.part.verb.id)
            )
            return unlinked(steps.sentence(clause, self.part.test))
        clauses = clauses_of(self.wording, self.rule, self.part, self.within)
        said = map(flattened, clauses) if is_whole else (one.line for one in clauses[:1])
        return unlinked(" ".join(said))

    @cached_property
    def sentence(self) -> str:
        return self._said(is_whole=True)

    @cached_property
    def lead(self) -> str:
        """Without the steps under it."""
        return self._said(is_whole=not self.blocks)

    @cached_property
    def blocks(self) -> dict[str, tuple[str, list[Line]]]:
        """The lists of steps under it, each with what sets it apart from the others."""
        verb, wording = self.verb, self.wording
        found: dict[str, tuple[str, Sequence[s.Step]]] = {}
        match verb:
            case s.Branch():
                found = {"": ("", verb.then), "else": (wording.words("step.else"), verb.otherwise)}
            case s.Repeat() | s.ForEach() | s.Afterwards() | r.Trigger():
                found = {"": ("", verb.steps)}
            case s.Ladder() | s.Trade():
                found = {str(one.least): (str(one.least), one.steps) for one in verb.rungs}
            case s.Do():
                found = {
                    m: (unlinked(moment_words(wording.say, m)), steps) for m, steps in verb.during
                }
        within = verb if isinstance(verb, r.Trigger) else self.within
        return {
            shape_of(key, self.renamed): (
                label,
                [replace(self, part=p, within=within) for p in steps],
            )
            for key, (label, steps) in found.items()
        }

    @cached_property
    def heading(self) -> Any:
        verb = self.verb
        under = ("steps", "rungs", "during", *("then", "otherwise") * isinstance(verb, s.Branch))
        if isinstance(verb, str):
            return verb
        bare = replace(verb, **{key: () for key in under if key in vars(verb)})
        return replace(self.part, verb=bare) if isinstance(self.part, s.Step) else bare


class Aligner:
    def __init__(self, after: Wording) -> None:
        self._words, self._order = after.words, Order(after.rules, after.index)

    def changes(self, old: list[Line], new: list[Line]) -> Iterator[Change]:
        shapes = [one.shape for one in old], [one.shape for one in new]
        sources = lined_up(*shapes, lambda was, now: _likeness(old[was], new[now]))
        pairs = {new[now]: old[was] for now, was in sources.items()}
        kept = set(pairs.values())
        for line in (one for one in old if one not in kept and one.sentence):
            yield _about(line, told(self._words, line.sentence, ""))
        for at, line in enumerate(new):
            if line in pairs:
                yield from self._edits(pairs[line], line)
            elif line.sentence:
                later = (one for one in new[at + 1 :] if one in pairs and one.lead)
                is_in_order = isinstance(line.part, s.Step | r.Habit | str)
                yield _about(line, self._gain(line, next(later, None) if is_in_order else None))
        yield from self._moves(old, [one for one in new if one in pairs], pairs)

    def _gain(self, line: Line, following: Line | None) -> Change:
        gain = told(self._words, "", line.sentence)
        if following is None:
            return gain
        return replace(gain, text=self._words("diff.placed", change=gain.text, next=following.lead))

    def _edits(self, old: Line, new: Line) -> Iterator[Change]:
        if old.shape == new.shape:
            return
        if shape_of(old.heading, old.renamed) != shape_of(new.heading, new.renamed):
            yield from (_about(old, change) for change in self._reworded(old, new))
        for key in dict.fromkeys([*old.blocks, *new.blocks]):
            (label, was), (other, now) = (one.blocks.get(key, ("", [])) for one in (old, new))
            lead = " ".join(filter(None, [new.lead, other or label]))
            found = list(self.changes(was, now))
            if not found and (key in old.blocks) != (key in new.blocks):
                # A rung with nothing on it still ends the one below.
                yield told(self._words, old.sentence, new.sentence)
            for change in found:
                yield replace(change, text=self._words("diff.under", lead=lead, change=change.text))

    def _reworded(self, old: Line, new: Line) -> Iterator[Change]:
        """Where the sentences are the same, it says more, until they are not."""
        sides = old, new
        for details in _more_about(old, new):
            was, now = (
                self._words("step.detailed", what=one.lead, details="; ".join(more))
                if more
                else one.lead
                for one, more in zip(sides, details, strict=True)
            )
            if was != now:
                yield told(self._words, unlinked(was), unlinked(now))
                return

    def _moves(self, old: list[Line], new: list[Line], pairs: dict[Line, Line]) -> Iterator[Change]:
        rank = {line: at for at, line in enumerate(old)}
        if all(rank[pairs[a]] < rank[pairs[b]] for a, b in pairwise(new)):
            return
        named: set[Line] = set()
        for first, second in combinations(new[: 2 * LONGEST_LIST], 2):
            is_swapped = rank[pairs[first]] > rank[pairs[second]]
            if is_swapped and named.isdisjoint((first, second)) and self._matters(first, second):
                named |= {first, second}
                text = self._words("diff.moved", first=first.lead, second=second.lead)
                yield Change("", second.lead, first.lead, text)

    def _matters(self, one: Line, other: Line) -> bool:
        if isinstance(one.part, s.Step | r.Trigger) and isinstance(other.part, s.Step | r.Trigger):
            return self._order.matters(one.part, other.part)
        return isinstance(one.part, r.Habit | str)


def _about(line: Line, change: Change) -> Change:
    span = getattr(line.part, "span", None)
    return replace(change, spans=frozenset([span] if span else ()))


def _more_about(old: Line, new: Line) -> Iterator[list[list[str]]]:
    """What each has and the other lacks: nothing; then in words; then as it is written."""

    def written(line: Line) -> list[str]:
        spans = (node.span for node in walk(line.heading) if hasattr(node, "type"))
        inside = (span for span in spans if span.line <= len(span.source.lines))
        return [one.source.lines[one.line - 1][one.column - 1 :][: one.length] for one in inside]

    yield [[], []]
    for tell in (lambda line: unprinted_of(line.wording, line.part), written):
        was, now = (list(dict.fromkeys(tell(one))) for one in (old, new))
        yield [[one for one in was if one not in now], [one for one in now if one not in was]]


def _likeness(old: Line, new: Line) -> float:
    if type(old.verb) is not type(new.verb):
        return 0
    has_one_subject = old.subject == new.subject and old.subject[1] is not None
    words = SequenceMatcher(None, old.sentence.split(), new.sentence.split(), autojunk=False)
    score = has_one_subject + words.ratio()
    return score if score >= _ALIKE else 0
