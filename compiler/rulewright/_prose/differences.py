"""What differs between two sets of rules, in the words of the game.

Logic is compared as it is generated, so that no hand-written words can hide a change.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from .._base.data import catalog
from .._base.lining_up import lined_up
from .._model import rules as r
from .._model import steps as s
from .._model.expressions import Param, Phrase, Template, Unary
from .._model.likeness import shape_of, with_calls_spelt_out
from .._model.rules import Head, Rule, RuleKey
from .._model.types import Type
from .._model.walking import find, walk
from .aligning import Aligner, Change, Line, told
from .entries import TERM, Wording
from .modifiers import change_words
from .parts import Part, as_generated
from .text import capitalized, flattened, unlinked, words_of

# Facts that follow from other rules, and are reported with those.
_BORROWED_FACTS = ("intentions", "modified_by", "found_on", TERM)
# What each part of a stat line is made from, where that may quote a param or name a rule.
_MADE_FROM = {
    "type": ("type",),
    "cost": ("prices",),
    "when": ("moments", "reactors"),
    "who": ("reactors",),
    "inputs": ("inputs",),
    "given": ("inputs",),
    "most": ("most", "maximum"),
    "start": ("start",),
    "stand_in": ("stand_in",),
    "allows": ("allows",),
    "carries": ("carries",),
}
_IN_ANY_ORDER = ("moments", "allows", "carries")


@dataclass(frozen=True)
class Difference:
    status: Literal["changed", "added", "removed"]
    head: Head
    changes: tuple[Change, ...] = ()


class Errata:
    def __init__(self, before: Wording, after: Wording) -> None:
        self.before, self.after, self.words = before, after, after.words
        old, new = before.rules, after.rules
        self.renamed = {k: str(v) for k, v in {**old.renamed, **new.renamed}.items()}
        self.aligner = Aligner(after)
        latest = {self._latest(key): key for key in old.by_key if key not in new.by_key}
        # For each rule, what it was before.
        self.was = {
            key: key if key in old.by_key else latest.get(self._latest(key)) for key in new.by_key
        }
        self.gone = old.by_key.keys() - set(self.was.values())

    def _latest(self, key: RuleKey) -> RuleKey:
        return key[0], self.renamed.get(key[1], key[1])

    def differences(self) -> list[Difference]:
        old, new, found = self.before.rules, self.after.rules, []
        for rule in new.in_order():
            if (was := self.was[key := rule.head.key]) is None:
                found.append(Difference("added", rule.head))
            elif old.definitions[was] != new.definitions[key] or key in new.lapsed:
                changes = tuple(_Comparison(self, old.by_key[was], rule).changes())
                found += [Difference("changed", rule.head, changes)] if changes else []
        return found + [
            Difference("removed", r.head) for r in old.in_order() if r.head.key in self.gone
        ]

    def reprinted(self) -> set[RuleKey]:
        """The rules whose entries read otherwise, if only because they quote another's figure."""

        def printed(wording: Wording, key: RuleKey) -> object:
            entry = wording.entry(rule := wording.rules.by_key[key])
            facts = [one for one in entry.facts if one.key not in _BORROWED_FACTS]
            return rule.head.is_hidden, replace(entry, facts=tuple(facts))

        shown = (key for key, rule in self.after.rules.by_key.items() if not rule.head.is_hidden)
        return {
            key
            for key in shown
            if (was := self.was[key]) and printed(self.before, was) != printed(self.after, key)
        }


class _Comparison:
    def __init__(self, errata: Errata, old: Rule, new: Rule) -> None:
        self._errata, self._words, self._aligner = errata, errata.words, errata.aligner
        self._sides = (errata.before, old), (errata.after, new)
        self._bare = [(wording, as_generated(rule)) for wording, rule in self._sides]

    def _shape(self, node: object) -> Any:
        return shape_of(node, self._errata.renamed)

    def changes(self) -> list[Change]:
        old, new = (rule for _, rule in self._sides)
        found = [*self._by_name(*map(self._params, self._sides)), *self._facts()]
        if not new.head.is_left_out and self._figures(old) != self._figures(new):
            figures = [wording.numbers(rule).items() for wording, rule in self._sides]
            found += self._by_name(*({k: (k, v) for k, v in one} for one in figures))
        found += self._mechanics()
        return [*found, *self._own_words(bool(found)), *self._lapses(bool(found))]

    def _figures(self, rule: Rule) -> object:
        if isinstance(rule, r.Table):
            rows = [
                (row.id, row.label, row.least, row.most, sorted(row.cells.items()))
                for row in rule.rows
            ]
            # All else about its rows is told by how they print.
            if rule.head.id in self._sides[1][0].rules.actions or any(x.text for x in rule.rows):
                return object()
            return set(self._shape(rows)), {(one.label, one.notation) for one in rule.columns}
        return rule.head.key[0] in ("item", "creature") and object()

    def _params(self, side: tuple[Wording, Rule]) -> dict[str, tuple[str, str]]:
        """Each with its label, in the notation of what it modifies, where that has one."""
        wording, rule = side
        said = {one.name: wording.say(one) for one in rule.head.params}
        for modifier in find(s.Modifier, rule):
            amount = modifier.amount
            amount = amount.operand if isinstance(amount, Unary) else amount
            if not isinstance(amount, Param) or (amount.kind, amount.rule) != rule.head.key:
                continue
            if modifier.operation == "add" and modifier.target.notation:
                say = wording.say
                said[amount.name] = change_words(say, modifier, say.noun(""), say.the)
        values = {one.name: one.value for one in rule.head.params}
        is_tuned = self._param_values(self._sides[0][1]), self._param_values(self._sides[1][1])
        return {
            self._shape(name): (words_of(wording.rules.label(name)), text)
            for name, text in said.items()
            if any(one.get(self._shape(name)) != values[name] for one in is_tuned)
        }

    def _param_values(self, rule: Rule) -> dict[str, object]:
        return {self._shape(one.name): one.value for one in rule.head.params}

    def _by_name(
        self, old: Mapping[str, tuple[str, str]], new: Mapping[str, tuple[str, str]]
    ) -> Iterator[Change]:
        """Each has its label and its text."""
        for key in dict.fromkeys([*old, *new]):
            (label, was), (name, now) = (side.get(key, ("", "")) for side in (old, new))
            name, was, now = name or label, unlinked(was), unlinked(now)
            if was != now:
                yield told(self._words, was, now, name)

    def _facts(self) -> Iterator[Change]:
        def made_from(rule: Rule, key: str) -> object:
            parts = {name: self._shape(getattr(rule, name, None)) for name in _MADE_FROM[key]}
            is_free = key == "inputs"
            return [set(v or ()) if k in _IN_ANY_ORDER or is_free else v for k, v in parts.items()]

        old, new = (rule for _, rule in self._bare)
        skipped = {key for key in _MADE_FROM if made_from(old, key) == made_from(new, key)}
        skipped |= {*_BORROWED_FACTS, "stats", "qualities", "traits", "requires", "figures"}
        if isinstance(old, r.Choice) and isinstance(new, r.Choice) and old.members == new.members:
            skipped.add("members")
        sides = []
        for wording, rule in self._bare:
            entry = wording.fresh_entry(rule)
            facts = [("name", self._words("book.name"), entry.title), *entry.facts]
            facts += [
                (key, self._words(f"diff.{key}"), text) for key, text in _unlisted(wording, rule)
            ]
            sides.append({k: (label.lower(), text) for k, label, text in facts if k not in skipped})
        return self._by_name(*sides)

    def _lines(self, side: int, parts: tuple[Part, ...]) -> list[Line]:
        return [Line(*self._bare[side], part, self._errata.renamed) for part in parts]

    def _in_lists(self, old: tuple[Part, ...], new: tuple[Part, ...]) -> list[Change]:
        return list(self._aligner.changes(self._lines(0, old), self._lines(1, new)))

    def _mechanics(self) -> Iterator[Change]:
        old, new = (rule for _, rule in self._bare)
        for change in self._in_lists(getattr(old, "requires", ()), getattr(new, "requires", ())):
            label = self._words("diff.requirement")
            said = self._by_name({"": (label, change.old)}, {"": (label, change.new)})
            yield from (replace(one, spans=change.spans) for one in said)
        for key in ("modifiers", "bans", "triggers", "habits"):
            yield from self._in_lists(getattr(old, key, ()), getattr(new, key, ()))
        if isinstance(old, r.Action) and isinstance(new, r.Action):
            yield from self._steps(old.steps, new.steps)
        elif isinstance(old, r.Value | r.Tactics) and isinstance(new, r.Value | r.Tactics):
            yield from self._in_order(*(self._formulas(*side) for side in self._bare))

    def _formulas(self, wording: Wording, rule: Rule) -> list[tuple[object, str]]:
        lines = [flattened(one) for one in wording.fresh_entry(rule).mechanics]
        if isinstance(rule, r.Value):
            return [(self._shape(rule.sum), lines[0])]
        assert isinstance(rule, r.Tactics)
        shapes = [*map(self._shape, rule.answers), *rule.never]
        answers = zip(shapes, lines[len(rule.habits) :], strict=True)
        return sorted(answers, key=repr)

    def _steps(self, old: tuple[s.Step, ...], new: tuple[s.Step, ...]) -> list[Change]:
        """Steps that only went into a procedure of their own, or came back, are the same."""
        errata, found = self._errata, self._in_lists(old, new)
        added = {key for key, was in errata.was.items() if was is None}
        callees = [
            {
                call.action: as_generated(callee)
                for call in find(s.Do, steps)
                if isinstance(call.action, str)
                if (callee := wording.rules.actions[call.action]).head.key in keys
            }
            for wording, steps, keys in (
                (errata.before, old, errata.gone),
                (errata.after, new, added),
            )
        ]
        if not any(callees):
            return found
        spelt_out = self._in_lists(*map(with_calls_spelt_out, (old, new), callees))
        if len(spelt_out) >= len(found):
            return found
        for key, moved in zip(("merged", "split"), callees, strict=True):
            names = self._words.join(words_of(one.head.name) for one in moved.values())
            sides = (names, "") if key == "merged" else ("", names)
            spelt_out += [Change("", *sides, self._words(f"diff.{key}", rules=names))] * bool(moved)
        return spelt_out

    def _in_order(
        self, old: list[tuple[object, str]], new: list[tuple[object, str]]
    ) -> Iterator[Change]:
        """Each text comes after what it is told apart by."""
        sources = lined_up([k for k, _ in old], [k for k, _ in new], lambda *_: 1, in_order=True)
        texts = [(text, "") for at, (_, text) in enumerate(old) if at not in sources.values()]
        for at, (key, text) in enumerate(new):
            old_key, old_text = old[sources[at]] if at in sources else (None, "")
            texts += [(old_text, text)] * (old_key != key)
        for was, now in (map(unlinked, pair) for pair in texts):
            if was != now:
                yield told(self._words, was, now)

    def _said(self, wording: Wording, text: Phrase) -> tuple[object, str]:
        parts = (
            " ".join(one.split()) if isinstance(one, str) else self._shape(one) for one in text
        )
        return tuple(parts), " ".join(wording.paragraphs(text))

    def _own_words(self, has_changed: bool) -> Iterator[Change]:
        """Words that are gone with their seal are not quoted, since they are no longer true."""
        (before, old), (after, new) = self._sides
        is_lapsed = new.head.key in after.rules.lapsed
        was, now = (
            {"": h.text} | {one.id: one.text for one in h.rulings} for h in (old.head, new.head)
        )
        for key in dict.fromkeys([*was, *now]):
            if now.get(key) or not is_lapsed:
                yield from self._in_order(
                    *(
                        [self._said(wording, texts[key])] if texts.get(key) else []
                        for wording, texts in ((before, was), (after, now))
                    )
                )
        known = {self._said(before, text)[0] for text in _wordings(old) + _spoken(old)}
        # A new step or requirement comes with its words for play, which are no news of their own.
        news = _wordings(new) + ([] if has_changed else _spoken(new))
        for shape, text in dict(self._said(after, text) for text in news).items():
            if shape not in known:
                yield Change("", "", unlinked(text), self._words("diff.reads", new=unlinked(text)))

    def _lapses(self, has_changed: bool) -> Iterator[Change]:
        (_, old), (after, new) = self._sides
        if (causes := after.rules.lapsed.get(new.head.key)) is None:
            return
        others = [after.rules.by_key[key].head.name for key in causes if key != new.head.key]
        lost = {
            "table": new.head.is_left_out and not old.head.is_left_out,
            "text": old.head.text and not new.head.text and not new.head.is_left_out,
            "rulings": not new.head.is_left_out
            and {one.id for one in old.head.rulings} - {one.id for one in new.head.rulings},
            "words": others and not has_changed and len(_wordings(old)) > len(_wordings(new)),
        }
        for key in (key for key, is_lost in lost.items() if is_lost):
            text = self._words(f"diff.lapsed_{key}")
            if others:
                text = self._words(
                    "diff.see", change=text, rules=self._words.join(map(words_of, others))
                )
            yield Change("", text, "", text)


def _wordings(rule: Rule) -> list[Template]:
    """Its author's words for the mechanics."""
    texts = [rule.head.wording, *(text for _, text in rule.head.stat_line)]
    for node in walk(rule) if rule.head.is_automated else ():
        texts += [getattr(node, key, None) for key in ("wording", "phrase", "denial")]
    return [text for text in texts if text]


def _spoken(rule: Rule) -> list[Template]:
    """What it says in play: its reasons for a refusal, its questions and its narration."""
    nodes = walk(rule) if rule.head.is_automated else ()
    texts = (n.text if isinstance(n, s.Ask | s.Say) else getattr(n, "reason", ()) for n in nodes)
    return [text for text in texts if text]


def _unlisted(wording: Wording, rule: Rule) -> Iterator[tuple[str, str]]:
    """What is so of a rule, though its stat line does not say."""
    yes = wording.words("value.yes")
    yield "usual", yes * getattr(rule, "is_default", False)
    if isinstance(rule, r.Stat):
        yield "group", rule.group and words_of(wording.rules.label(rule.group))
        yield "holds", _type_words(wording, rule.type) if rule.head.kind != "resource" else ""


def _type_words(wording: Wording, kind: Type) -> str:
    phrases = catalog("diagnostics", wording.rules.language)
    entry = "" if kind.entry is None else _type_words(wording, kind.entry)
    said = phrases(f"type.{kind.base}", name=kind.name, entry=entry)
    return phrases("type.optional", type=said) if kind.optional else said


def title_of(difference: Difference) -> str:
    return capitalized(words_of(difference.head.name))
