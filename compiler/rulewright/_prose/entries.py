"""Each rule as an entry of the reference: its stat line, its prose and its mechanics."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import assert_never

from .._base.data import catalog
from .._base.grammar import Grammar
from .._model import rules as r
from .._model.expressions import Constant, Expr, ListOf, Name, Param, Phrase, ValueOf
from .._model.index import Index
from .._model.rules import RuleKey
from .._model.steps import Ask
from .._model.types import OWNERS
from .._model.uses import Uses
from .._model.walking import find
from .blocks import BlockSpeaker
from .calls import input_words
from .effects import StepSpeaker
from .formulas import without_its_minus
from .reactions import speaker_for
from .speaker import Speaker
from .stat_lines import StatLines
from .tables import grid_of
from .text import Clause, Entry, Fact, Facts, Grid, capitalized, flattened, unlinked, words_of

# The key of a fact that says what a hidden rule is, and how many of those an entry may have.
TERM, _MOST_TERMS = "term", 8


class Wording:
    def __init__(
        self, rules: r.Rules, index: Index, entries: dict[RuleKey, Entry] | None = None
    ) -> None:
        self.rules, self.index = rules, index
        self.words = catalog("book", rules.language)
        self.say = Speaker(rules, index, self.words, Grammar(rules.language, rules.words))
        self.steps = StepSpeaker(self.say)
        # For where it is plain whose number is meant, and there is no use for "the" and "your".
        self._terse = Grammar(rules.language, rules.words, is_terse=True)
        self.blocks = BlockSpeaker(self.say, index)
        self.facts = StatLines(self.say, self.blocks)
        self._entries = {} if entries is None else entries

    @cached_property
    def uses(self) -> Uses:
        return Uses(self.rules)

    def part_label(self, expr: Expr) -> str:
        """What an explanation calls one part of a sum. A plain number is just its rule's."""
        if isinstance(expr, Param):
            return self.rules.label(expr.name)
        if isinstance(expr, ValueOf) and not self.rules.values[expr.name].phrase:
            expr = replace(expr, arguments=(), unlimited=False)
        if isinstance(expr, Constant):
            return ""
        say = replace(self.say, grammar=self._terse)
        return unlinked(say.closed(say(expr), False))

    def spoken(self, rule: RuleKey, part: r.Requirement | r.Ban | Ask | tuple[RuleKey, ...]) -> str:
        """What play says of a refusal or a question that has no words of its own."""
        say = self.say
        if isinstance(part, tuple):
            return self.words("ban.only_with", marks=unlinked(self.facts.marks(part)))
        if isinstance(part, Ask):
            key = "step.yes_or_no" if part.named.type.base == "flag" else "step.which"
            name = say.noun(part.named.label)
            return capitalized(self.words(key, name=say.grammar.clause_in(name) or name))
        if isinstance(part, r.Ban):
            head = self.rules.by_key[self.rules.by_key[rule].head.host or rule].head
            return self.words("ban.because", rule=words_of(head.name))
        return unlinked(say.closed(say.denial(part.that), False))

    def term(self, name: str) -> str:
        return self.say.term(name)

    def plain_mechanics(self, rule: r.Rule) -> list[str]:
        """The stat line and mechanics as lines of plain text."""
        entry = self.entry(rule)
        facts = [f"{name}: {value}." for _, name, value in entry.facts]
        return [unlinked(line) for line in (*facts, *map(flattened, entry.mechanics))]

    def paragraphs(self, text: Phrase) -> tuple[str, ...]:
        parts = (" ".join(part.split()) for part in re.split(r"\n+", self.say.text(text)))
        return tuple(filter(None, parts))

    def entry(self, rule: r.Rule) -> Entry:
        if rule.head.key not in self._entries:
            self._entries[rule.head.key] = self.fresh_entry(rule)
        return self._entries[rule.head.key]

    def fresh_entry(self, rule: r.Rule) -> Entry:
        """Also of a rule that is not as these rules have it. It defines what is hidden."""
        entry, terms = self._own_entry(rule), list[Fact]()
        waiting = list(self.say.notes.cited)
        for key in waiting:
            if key != rule.head.key and len(terms) < _MOST_TERMS:
                hidden = self._own_entry(self.rules.by_key[key])
                waiting += [one for one in self.say.notes.cited if one not in waiting]
                facts = (f"{x.label}: {x.text}." for x in hidden.facts if x.key == "requires")
                grid = [flattened(Clause("", grid=hidden.grid)).lstrip()] if hidden.grid else []
                if said := " ".join(
                    [*hidden.prose, *facts, *map(flattened, hidden.mechanics), *grid]
                ):
                    terms.append(Fact(TERM, capitalized(hidden.title), said.removesuffix(".")))
        return replace(entry, facts=(*entry.facts, *terms))

    def _own_entry(self, rule: r.Rule) -> Entry:
        head, notes = rule.head, self.say.notes
        notes.clear()
        entry = Entry(
            head.key,
            words_of(head.name),
            self.words(f"kind.{head.kind}"),
            prose=self.paragraphs(head.text),
            rulings=tuple(map(self._ruling, head.rulings)),
        )
        facts: Facts = iter(())
        match rule:
            case r.Action() if head.host is not None:
                pass
            case r.Action():
                facts = self.facts.of_action(rule)
                inputs, is_called = (one.named for one in rule.inputs), head.kind == "procedure"
                said = (
                    self.steps.by(speaker_for(self.say, rule)).whole(rule.steps, inputs, is_called)
                    if head.wording is None
                    else ()
                )
                entry = replace(entry, mechanics=said, are_steps=True)
            case r.Effect():
                facts = self.facts.of_effect(rule)
                title = f"{entry.title} ({rule.level})" if rule.level else entry.title
                entry = replace(
                    entry,
                    title=title,
                    mechanics=(*self.steps.effect(rule), *self.granted(head))
                    if head.wording is None
                    else (),
                )
            case r.Value():
                facts = self.facts.of_value(rule)
                entry = replace(
                    entry, mechanics=self.definition(rule) if head.wording is None else ()
                )
            case r.Stat():
                facts = self.facts.of_stat(rule)
            case r.Choice():
                key = "in_order" if rule.is_ordered else "members"
                facts = iter([(key, ", ".join(map(words_of, rule.members.values())))])
            case r.Table():
                facts = self.facts.of_table(rule)
                entry = replace(entry, grid=None if head.is_left_out else self._grid(rule))
            case r.Block():
                facts = self.blocks.facts(rule)
            case r.Tactics():
                entry = replace(
                    entry,
                    mechanics=tuple(self._habits(rule)) if head.wording is None else (),
                    are_steps=True,
                )
            case _:
                assert_never(rule)
        if head.wording is not None:
            lines = self.paragraphs(head.wording)
            steps = [line.removeprefix(f"{number}. ") for number, line in enumerate(lines, 1)]
            are_steps = {*steps}.isdisjoint(lines)
            mechanics = tuple(map(Clause, steps if are_steps else lines))
            entry = replace(entry, mechanics=mechanics, are_steps=are_steps)
        marks = [("only_with", self.facts.marks(head.only_with))]
        return replace(entry, facts=self._stat_line(head, chain(marks, facts)))

    def granted(self, head: r.Head) -> Iterator[Clause]:
        """What is `only_with` a trait or a quality."""
        shown = (one for one in self.rules.only_for(head.key) if not getattr(one, "quiet", False))
        rules = [one.head for one in shown if not one.head.is_hidden]
        for key, is_used in (("entry.gives_use", True), ("entry.gives", False)):
            if names := [self.say.rule(*x.key) for x in rules if (x.kind == "maneuver") == is_used]:
                key += "_item" * (head.kind == "quality" and not is_used)
                yield Clause(self.steps.sentence(self.words(key, what=self.say.listed(names))))

    def _grid(self, table: r.Table) -> Grid:
        return grid_of(self.steps, self.facts, table)

    def definition(self, value: r.Value) -> tuple[Clause, ...]:
        span, lone = value.head.span, value.sum.terms[0][1]
        if (
            value.decides == "order"
            and not value.sum.terms[1:]
            and not self.index.modifiers.get(value.head.id)
            and value.sum.least is value.sum.most is None
        ):
            each = replace(self.say, grammar=self._terse)
            first, *others = map(each.phrase, lone.entries if isinstance(lone, ListOf) else [lone])
            said = [self.words("entry.order", what=first)]
            said += [
                self.words("entry.order_ties", what=self.words("entry.order_then").join(others))
            ] * bool(others)
            return (Clause(" ".join(map(self.steps.sentence, said))),)
        owner = Name(
            OWNERS[value.owner], span, "role", "scene" if value.owner == "scene" else "self", ""
        )
        inputs = tuple(
            Name(x.named.type, span, "local", x.named.name, x.named.label) for x in value.inputs
        )
        use = ValueOf(value.named.type, span, owner, value.head.id, inputs)
        # It is named even if it is hidden, or is not as these rules have it.
        values = self.rules.values | {
            value.head.id: replace(value, head=replace(value.head, is_hidden=False))
        }
        rules = copy(self.rules)
        rules.values = values
        return tuple(self.steps.by(replace(self.say, rules=rules)).defined(use, value.sum))

    @cached_property
    def _params_read(self) -> set[tuple[str, str, str]]:
        params = find(Param, list(self.rules.by_key.values()))
        return {(one.kind, one.rule, one.name) for one in params}

    def _stat_line(self, head: r.Head, generated: Facts) -> tuple[Fact, ...]:
        say, own, facts = self.say, dict(head.stat_line), {}
        notes = say.notes
        heard, cited = set(notes.heard), dict(notes.cited)
        for key, text in generated:
            facts[key] = say.closed(text, False)
            if key in own:
                notes.heard.intersection_update(heard)
                notes.cited = dict(cited)
            heard, cited = set(notes.heard), dict(notes.cited)
        facts |= {key: say.text(text) for key, text in own.items()}
        # No param that counts goes unprinted, even one that only other rules read.
        facts["figures"] = ", ".join(
            self.words("entry.stat", name=words_of(self.rules.label(one.name)), value=say(one))
            for one in head.params
            if one not in notes.heard and (one.kind, one.rule, one.name) in self._params_read
        )
        return tuple(Fact(k, self.words(f"fact.{k}"), text) for k, text in facts.items() if text)

    def numbers(self, rule: r.Rule) -> dict[str, str]:
        """A stat block's stats and qualities, or a table's cells, each under its label."""
        if isinstance(rule, r.Table):
            grid = self._grid(rule)
            return {
                f"{row[0]}, {heading.lower()}": cell
                for row in grid.rows
                for heading, cell in zip(grid.headings[1:], row[1:], strict=True)
            }
        return self.blocks.numbers(rule) if isinstance(rule, r.Block) else {}

    def _setting(self, name: str) -> str:
        option = self.rules.by_key["option", name]
        assert isinstance(option, r.Stat)
        value = self.say.value(option.default, option.type)
        return self.words("entry.setting", option=self.say.stat(name), value=value)

    def _ruling(self, ruling: r.Ruling) -> str:
        text = " ".join(self.paragraphs(ruling.text))
        text = self.words("entry.ruling_departs", text=text) if ruling.departs else text
        if ruling.overruled_by:
            settings = self.words.join(map(self._setting, ruling.overruled_by))
            return self.words("entry.ruling_overruled", text=text, settings=settings)
        options = self.words.join(map(self.say.stat, ruling.options))
        return self.words("entry.ruling_option", text=text, options=options) if options else text

    def habit(self, habit: r.Habit | str) -> Clause:
        if isinstance(habit, str):
            clause = self.words("entry.follow", tactics=self.say.rule("tactics", habit))
            return Clause(self.steps.sentence(clause))
        inputs = self.rules.actions[habit.maneuver].inputs
        labels = {one.named.name: one.named.label for one in inputs}
        clause = self.words("entry.use", action=self.say.action(habit.maneuver))
        if details := input_words(self.say, dict(habit.inputs), labels):
            clause = self.words("step.with", clause=clause, details=self.words.join(details))
        if habit.score is not None:
            least = without_its_minus(habit.score)
            key = "entry.least" if least else "entry.best"
            clause = self.words(key, clause=clause, score=self.say(least or habit.score))
        return Clause(self.steps.sentence(clause, habit.test))

    def _habits(self, tactics: r.Tactics) -> Iterator[Clause]:
        yield from map(self.habit, tactics.habits)
        for name, answer in tactics.answers:
            clause = self.words(
                "entry.answer", question=words_of(self.rules.label(name)), answer=self.say(answer)
            )
            yield Clause(self.steps.sentence(clause))
        for name in tactics.never:
            yield Clause(
                self.steps.sentence(self.words("entry.never", action=self.say.action(name)))
            )
