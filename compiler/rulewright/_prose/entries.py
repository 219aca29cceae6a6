"""Each rule as an entry of the reference: its stat line, its prose and its mechanics."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import assert_never

from .._base.data import catalog
from .._model import rules as r
from .._model.allowing import is_open_to_every_intention
from .._model.expressions import Constant, Expr, Param, Template, ValueOf
from .._model.index import Index
from .._model.lending import lending_call
from .._model.rules import RuleKey
from .._model.steps import Named
from .._model.types import MANEUVER_TYPE, choice
from .._model.walking import find
from .blocks import BlockSpeaker
from .effects import effect_clauses
from .formulas import Speaker, number_words
from .steps import StepSpeaker
from .tables import grid_of
from .text import Clause, Entry, Fact, Facts, flattened, unlinked, words_of


class Wording:
    def __init__(
        self, rules: r.Rules, index: Index, entries: dict[RuleKey, Entry] | None = None
    ) -> None:
        self.rules, self.index = rules, index
        self.words = catalog("book", rules.language)
        self.say = Speaker(rules, self.words)
        self.steps = StepSpeaker(self.say, index)
        self.blocks = BlockSpeaker(self.say, index)
        self._entries = {} if entries is None else entries

    def part_label(self, expr: Expr) -> str:
        """What an explanation calls one part of a sum. A plain number is just its rule's."""
        if isinstance(expr, Param):
            return self.rules.label(expr.name)
        if isinstance(expr, ValueOf) and not self.rules.values[expr.name].phrase:
            expr = replace(expr, arguments=(), unlimited=False)
        said = "" if isinstance(expr, Constant) else unlinked(self.say(expr))
        for key in ("owner.you", "formula.the"):
            before, _, after = self.words.raw(key).partition("{what}")
            said = said.removeprefix(before).removesuffix(after)
        return said

    def term(self, name: str) -> str:
        return self.say.term(name)

    def plain_mechanics(self, rule: r.Rule) -> list[str]:
        """The stat line and mechanics as lines of plain text."""
        entry = self.entry(rule)
        facts = [f"{name}: {value}." for _, name, value in entry.facts]
        return [unlinked(line) for line in (*facts, *map(flattened, entry.mechanics))]

    def paragraphs(self, text: Template) -> tuple[str, ...]:
        parts = (" ".join(part.split()) for part in re.split(r"\n+", self.say.text(text)))
        return tuple(filter(None, parts))

    def entry(self, rule: r.Rule) -> Entry:
        if rule.head.key not in self._entries:
            self._entries[rule.head.key] = self.fresh_entry(rule)
        return self._entries[rule.head.key]

    def fresh_entry(self, rule: r.Rule) -> Entry:
        """Also of a rule that is not as these rules have it."""
        head = rule.head
        self.say.heard.clear()
        entry = Entry(
            head.key,
            words_of(head.name),
            self.words(f"kind.{head.kind}"),
            prose=self.paragraphs(head.text),
            rulings=tuple(map(self._ruling, head.rulings)),
        )
        facts: Facts = iter(())
        in_prose = set(self.say.heard)
        match rule:
            case r.Action():
                facts = self._action_facts(rule)
                entry = replace(entry, mechanics=self.steps.clauses(rule.steps), are_steps=True)
            case r.Effect():
                facts = self._effect_facts(rule)
                title = f"{entry.title} ({rule.level})" if rule.level else entry.title
                entry = replace(
                    entry, title=title, mechanics=tuple(effect_clauses(self.say, self.index, rule))
                )
            case r.Value():
                facts = self._value_facts(rule)
                formula = self.words("step.let", name=entry.title, formula=self.steps.sum(rule.sum))
                entry = replace(entry, mechanics=(Clause(self.steps.sentence(formula)),))
            case r.Stat():
                facts = self._stat_facts(rule)
            case r.Choice():
                facts = iter([("members", ", ".join(map(words_of, rule.members.values())))])
            case r.Table():
                entry = replace(entry, grid=None if head.is_left_out else grid_of(self.say, rule))
            case r.Block():
                facts = self.blocks.facts(rule)
            case r.Tactics():
                entry = replace(entry, mechanics=tuple(self._habits(rule)), are_steps=True)
            case _:
                assert_never(rule)
        if head.wording is not None:
            self.say.heard.intersection_update(in_prose)
            mechanics = tuple(map(Clause, self.paragraphs(head.wording)))
            entry = replace(entry, mechanics=mechanics, are_steps=False)
        return replace(entry, facts=self._stat_line(head, facts))

    @cached_property
    def _params_read(self) -> set[tuple[str, str, str]]:
        params = find(Param, list(self.rules.by_key.values()))
        return {(one.kind, one.rule, one.name) for one in params}

    def _stat_line(self, head: r.Head, generated: Facts) -> tuple[Fact, ...]:
        say, own, facts = self.say, dict(head.stat_line), {}
        heard = set(say.heard)
        for key, text in generated:
            say.heard.intersection_update(heard if key in own else say.heard)
            facts[key], heard = text, set(say.heard)
        facts |= {key: say.text(text) for key, text in own.items()}
        # No param that counts goes unprinted, even one that only other rules read.
        facts["figures"] = ", ".join(
            self.words("entry.stat", name=words_of(self.rules.label(one.name)), value=say(one))
            for one in head.params
            if one not in say.heard and (one.kind, one.rule, one.name) in self._params_read
        )
        return tuple(Fact(k, self.words(f"fact.{k}"), text) for k, text in facts.items() if text)

    def numbers(self, rule: r.Rule) -> dict[str, str]:
        """A stat block's stats and qualities, or a table's cells, each under its label."""
        if isinstance(rule, r.Table):
            grid = grid_of(self.say, rule)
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
        if ruling.overruled_by:
            settings = self.words.join(map(self._setting, ruling.overruled_by))
            return self.words("entry.ruling_overruled", text=text, settings=settings)
        options = self.words.join(map(self.say.stat, ruling.options))
        return self.words("entry.ruling_option", text=text, options=options) if options else text

    def _types(self, names: tuple[str, ...]) -> str:
        return ", ".join(self.say.value(name, choice(MANEUVER_TYPE)) for name in names)

    def _action_facts(self, action: r.Action) -> Facts:
        say, words = self.say, self.words
        if action.type:
            yield "type", self._types((action.type,))
        if action.head.kind == "maneuver":
            ways = [self._price(price) for price in action.prices]
            is_plain = all(price.test is None for price in action.prices)
            yield "cost", words.join(ways, "or") if is_plain else words("entry.or_else").join(ways)
        if action.type and is_open_to_every_intention(self.rules, self.index, action):
            yield "intentions", words("entry.any_intention")
        elif action.type:
            allowing = (one for one in self.rules.effects if action.type in one.allows)
            yield "intentions", ", ".join(say.rule(*one.head.key) for one in allowing)
        yield "when", words.join(map(self.steps.moment, action.moments), "or")
        if action.reactors is not None:
            yield "who", say(action.reactors)
        yield "inputs", "; ".join(map(self._input, action.inputs))
        yield "requires", "; ".join(filter(None, self._requirements(action)))
        named = (*(one.named for one in action.inputs), *action.named)
        yield "modified_by", self._modified_by(*named)

    def requirement(self, need: r.Requirement | r.Possibility) -> str:
        if need.wording is not None:
            return self.say.text(need.wording)
        if isinstance(need, r.Possibility):
            callee = need.call.action
            what = self.say.action(callee) if isinstance(callee, str) else self.say(callee)
            clause = self.say.about("entry.possible", need.call.by, action=what)
        else:
            clause = self.say(need.that)
        if need.test is not None:
            clause = self.words("step.guarded", test=self.say(need.test), clause=clause)
        return clause

    def _requirements(self, action: r.Action) -> Iterator[str]:
        yield from map(self.requirement, action.requires)
        call = lending_call(self.rules, action)
        if (
            call is not None
            and isinstance(call.action, str)
            and any(self._requirements(self.rules.actions[call.action]))
        ):
            yield self.words("entry.possible_you", action=self.say.action(call.action))

    def _modified_by(self, *named: Named) -> str:
        keys = {
            effect.head.key for one in named for effect, _ in self.index.modifiers.get(one.hook, ())
        }
        heads = [self.rules.by_key[key].head for key in keys]
        heads.sort(key=lambda head: (head.name.casefold(), head.key))
        return ", ".join(self.say.rule(*head.key) for head in heads if not head.is_hidden)

    def _price(self, price: r.Price) -> str:
        parts = [
            self.say.stat(name)
            if self.say.known(amount) == 1 and name not in self.index.spent_in_numbers
            else self.words(
                "entry.amount", amount=self.say.factor(amount), what=self.say.stat(name)
            )
            for name, amount in price.amounts
        ]
        said = " + ".join(parts) or self.words("entry.free")
        return (
            said
            if price.test is None
            else self.words("modifier.if", change=said, test=self.say(price.test))
        )

    def _input(self, spec: r.Input) -> str:
        say, words, details = self.say, self.words, []
        key = "spelling." + spec.spelling.removeprefix("optional ").replace(" ", "_")
        if spec.has_own_list and spec.among is not None:
            details.append(words("answers.among", list=say.phrase(spec.among)))
        elif key in words:
            details.append(words(key))
        for bound in ("least", "most", "within", "default"):
            expr = getattr(spec, bound)
            if expr is not None and not (bound == "default" and expr.type.base == "none"):
                details.append(words(f"input.{bound}", value=say.phrase(expr)))
        details += [words("input.optional")] * spec.named.type.optional
        label = words_of(spec.named.label)
        return words("step.detailed", what=label, details=", ".join(details)) if details else label

    def _value_facts(self, value: r.Value) -> Facts:
        yield "of", self.words("owner_kind.item") if value.owner == "item" else ""
        yield "given", ", ".join(words_of(one.named.label) for one in value.inputs)
        yield "decides", value.decides and self.words(f"entry.decides_{value.decides}")
        yield "modified_by", self._modified_by(value.named)

    def _stat_facts(self, stat: r.Stat) -> Facts:
        say = self.say
        yield "of", self.words(f"owner_kind.{stat.owner}")
        if stat.start is None:
            yield "default", say.value(stat.default, stat.type)
            yield "least", "" if stat.least is None else number_words(stat.least)
            yield "most", "" if stat.most is None else number_words(stat.most)
        else:
            yield "most", "" if stat.maximum is None else say(stat.maximum)
            yield (
                "start",
                self.words("entry.full") if stat.start is stat.maximum else say(stat.start),
            )
        yield "reset", stat.reset and self.steps.moment(stat.reset)
        yield "stand_in", stat.stand_in and say.stat(stat.stand_in)

    def _effect_facts(self, effect: r.Effect) -> Facts:
        yield "allows", self._types(effect.allows)
        yield "carries", ", ".join(one.label for one in effect.carries)
        yield "stacks", self.words("value.yes") if effect.stacks else ""
        if effect.head.kind == "quality":
            having = self.blocks.items_with(effect.head.id)
            yield "found_on", ", ".join(self.say.rule(*block.head.key) for block in having)

    def habit(self, habit: r.Habit | str) -> Clause:
        if isinstance(habit, str):
            clause = self.words("entry.follow", tactics=self.say.rule("tactics", habit))
            return Clause(self.steps.sentence(clause))
        inputs = self.rules.actions[habit.maneuver].inputs
        labels = {one.named.name: one.named.label for one in inputs}
        clause = self.steps.detailed(
            self.say.action(habit.maneuver), [(labels[key], one) for key, one in habit.inputs]
        )
        if habit.score is not None:
            clause = self.words("entry.best", clause=clause, score=self.say(habit.score))
        return Clause(self.steps.sentence(clause, habit.test))

    def _habits(self, tactics: r.Tactics) -> Iterator[Clause]:
        yield from map(self.habit, tactics.habits)
        for name, answer in tactics.answers:
            clause = self.words(
                "entry.answer", question=words_of(self.rules.label(name)), answer=self.say(answer)
            )
            yield Clause(self.steps.sentence(clause))
