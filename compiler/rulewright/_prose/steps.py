"""Steps as sentences."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self, assert_never

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.rules import Effect
from .._model.types import FLAG
from .._model.walking import find
from .calls import call_words
from .clauses import (
    ask_words,
    assign_words,
    chosen_words,
    conditions_words,
    giving_words,
    move_words,
    settings_words,
    stage_clause,
)
from .formulas import cases_of
from .modifiers import adjustments, worded_modifiers
from .moments import stage_words
from .names import bare, key_of, number_words
from .own_names import with_own_names
from .planning import WISH, all_of, planned
from .rolls import roll_words
from .speaker import Speaker
from .text import Clause, Grid, Sentence, capitalized, flattened, tidied, unlinked, words_of

_LONGEST_LEAD = 100


def _is_blank(step: s.Step) -> bool:
    """A name that is there only for other rules to modify."""
    if not isinstance(step.verb, s.Let) or step.wording is not None or step.test is not None:
        return False
    total = step.verb.sum
    is_constant = len(total.terms) == 1 and isinstance(total.terms[0][1], e.Constant)
    return is_constant and total.least is total.most is None


def _names_it_once(say: Speaker, loop: s.ForEach) -> bool:
    """Its lone step can then be said of "each" outright."""
    (first, *others), name = loop.steps or (None,), loop.entry.name
    if first is None or others or first.test is not None or first.wording is not None:
        return False
    uses = [one for one in find(e.Name, first) if key_of(one) == ("own", name)]
    is_plain = isinstance(first.verb, s.Remove | s.Assign) or (
        isinstance(first.verb, s.Give)
        and not say.rules.effect("condition", first.verb.condition).head.is_hidden
    )
    return is_plain and len(uses) == 1 and not any(one.order for one in find(e.Each, loop.source))


def _runs_of_like_steps(say: Speaker, steps: Iterable[s.Step]) -> Iterator[list[s.Step]]:
    """Plain givings to one bearer, removals or like settings in a row; any other step alone."""

    def kind(step: s.Step) -> object:
        verb = step.verb
        if isinstance(verb, s.Assign) and not (step.test or verb.adds) and step.wording is None:
            place, amount = verb.target, verb.amount
            is_a_stat = isinstance(place, e.Member) and place.access == "stat" and not place.index
            if is_a_stat and isinstance(amount, e.Constant) and amount.type.is_number:
                return key_of(vars(place)["owner"]), amount.value
        if step.test or step.wording is not None or not isinstance(verb, s.Give | s.Remove):
            return id(step)
        effect = say.rules.effect("condition", verb.condition)
        if isinstance(verb, s.Remove):
            return (
                id(step) if verb.where or effect.head.is_hidden else (s.Remove, key_of(verb.bearer))
            )
        is_plain = not (
            verb.until or verb.level or verb.carries or effect.phrase or effect.head.is_hidden
        )
        return (s.Give, key_of(verb.to)) if is_plain else id(step)

    return (list(run) for _, run in groupby(steps, kind))


def _own(named: s.Named, step: s.Step) -> e.Name:
    return e.Name(named.type, step.span, "own", named.name, named.label)


@dataclass(frozen=True)
class Steps(ABC):
    say: Speaker

    @abstractmethod
    def in_place(self, give: s.Give, effect: Effect, test: Expr | None) -> list[Clause]:
        """A giving, with all that its condition does."""

    def by(self, say: Speaker) -> Self:
        return replace(self, say=say)

    def sentence(self, clause: str, test: Expr | None = None, leads_on: bool = False) -> str:
        say = self.say
        if isinstance(test, e.Binary) and getattr(test.right, "access", "") == WISH:
            clause, test = say.words("modifier.if", change=clause, test=say(test.right)), test.left
        if test is not None:
            said = say(test)
            key = "step.guarded_long" if ", " in unlinked(said) else "step.guarded"
            clause = say.words(key, test=said, clause=clause)
        if leads_on:
            said = say.words("step.leading", clause=say.closed(clause, False))
        else:
            said = say.closed(say.words("step.sentence", clause=clause))
        whole = Sentence(say.grammar.smoothed(tidied(capitalized(said))))
        whole.clause = clause
        return whole

    def leading(
        self, clause: str, inner: tuple[Clause, ...], test: Expr | None = None
    ) -> list[Clause]:
        """A lone sentence goes on from the words that lead to it."""
        if len(inner) == 1 and isinstance(line := inner[0].line, Sentence):
            leads_on = line.endswith(":")
            both = self.say.words("step.then", lead=clause, clause=line.clause)
            if not leads_on or (test is None and len(unlinked(both)) <= _LONGEST_LEAD):
                return [replace(inner[0], line=self.sentence(both, test, leads_on))]
        return [Clause(self.sentence(clause, test, leads_on=True), inner)] if inner else []

    def whole(
        self, steps: tuple[s.Step, ...], inputs: Iterable[s.Named] = (), keeps_results: bool = False
    ) -> tuple[Clause, ...]:
        """All the steps of a rule or trigger, which are planned together."""
        steps = planned(steps, self.say.index, keeps_results)
        return self.by(with_own_names(self.say, steps, inputs)).clauses(steps)

    def clauses(self, steps: tuple[s.Step, ...]) -> tuple[Clause, ...]:
        found: list[Clause] = []
        for are_blank, run in groupby(steps, _is_blank):
            if are_blank:
                told = [one for one in run if not self._goes_without_saying(one)]
                found += [Clause(self.sentence(self._blanks(told)))] if told else []
                continue
            for step, *alike in _runs_of_like_steps(self.say, run):
                if alike:
                    together = (
                        settings_words if isinstance(step.verb, s.Assign) else conditions_words
                    )
                    found.append(Clause(self.sentence(together(self.say, [step, *alike]))))
                elif step.wording is None:
                    found += self._step(step)
                elif step.wording:
                    found.append(Clause(self.say.text(step.wording)))
        return tuple(found)

    def _goes_without_saying(self, blank: s.Step) -> bool:
        """It is nothing until another rule, which says so, makes it something."""
        let, index = blank.verb, self.say.index
        assert isinstance(let, s.Let)
        is_changed = index.modifiers.get(let.named.hook) or index.passed.get(let.named.hook)
        is_nothing = not fold(let.sum.terms[0][1])
        return is_nothing and bool(is_changed or let.named.name in index.set_by_others)

    def _only_renames(self, let: s.Let, step: s.Step) -> bool:
        """It only hands a number from inside one of its calls on to other rules."""
        index, (_, lone) = self.say.index, let.sum.terms[0]
        is_plain = not (let.sum.terms[1:] or let.sum.least or let.sum.most or step.test)
        is_changed = index.modifiers.get(let.named.hook) or index.passed.get(let.named.hook)
        inner = bare(lone.owner) if isinstance(lone, e.Member) and lone.access == "named" else None
        return is_plain and not is_changed and getattr(inner, "access", "") == "named"

    def _blanks(self, steps: Iterable[s.Step]) -> str:
        say, by_value, flags = self.say, dict[str, list[str]](), []
        for step in steps:
            let = step.verb
            assert isinstance(let, s.Let)
            value = let.sum.terms[0][1]
            if let.named.type.base == "flag":
                flags.append(say.statement(_own(let.named, step), bool(fold(value)))[0])
            else:
                by_value.setdefault(say(value), []).append(say(_own(let.named, step)))
        said = [
            say.words("step.let", name=names[0], formula=value)
            if not names[1:]
            else say.words("step.let_each", names=say.words.join(names), formula=value)
            for value, names in by_value.items()
        ]
        return say.words(
            "step.blank", names="; ".join([*said, *flags]) if said else say.words.join(flags)
        )

    def _step(self, step: s.Step) -> list[Clause]:
        say, words, verb = self.say.after(step.test), self.say.words, step.verb

        def plain(*clauses: str) -> list[Clause]:
            first = self.sentence(clauses[0], step.test)
            rest = [*map(self.sentence, clauses[1:])]
            return [Clause(" ".join([first, *rest]) if rest else first)]

        def leading(clause: str, steps: tuple[s.Step, ...]) -> list[Clause]:
            return self.leading(clause, self.clauses(steps), step.test)

        match verb:
            case s.Let() if self._only_renames(verb, step):
                return []
            case s.Let():
                return self.defined(_own(verb.named, step), verb.sum, step.test)
            case s.Roll():
                return plain(*roll_words(say, verb))
            case s.Ask():
                return plain(ask_words(say, verb))
            case s.Assign():
                return plain(assign_words(say, verb))
            case s.Give():
                effect = say.rules.effect("condition", verb.condition)
                is_told_here = effect.head.is_hidden and not effect.phrase
                if is_told_here and (inside := self.in_place(verb, effect, step.test)):
                    return inside
                return plain(giving_words(say, verb))
            case s.Remove():
                condition = say.rule("condition", verb.condition)
                clause = say.about("step.remove", verb.bearer, condition=condition)
                giving = say.calling(
                    ("local", "it"),
                    say.around("formula.givings", say.head("giving"), what=condition),
                )
                for one in say.rules.effect("condition", verb.condition).carries:
                    giving = giving.calling(
                        (("local", "it"), one.name, "carried"),
                        None
                        if one.type == FLAG or one.label in say.taken
                        else say.the(say.noun(one.label)),
                    )
                return plain(
                    words("step.where", clause=clause, test=giving(verb.where))
                    if verb.where and verb.where.span.length
                    else clause
                )
            case s.Move():
                return plain(move_words(say, verb))
            case s.Do():
                return self._call(verb, step.test)
            case s.Branch():
                then = (
                    self.by(say.after(verb.test)).clauses(verb.then[:1])
                    if not verb.then[1:]
                    else self.clauses(verb.then)
                )
                said = self.leading(words("step.if", test=say(verb.test)), then, step.test)
                other = words("step.else") if said else words("step.if", test=say.denial(verb.test))
                return said + leading(other, verb.otherwise)
            case s.Repeat():
                key = "step.repeat" if fold(verb.times) is not None else "step.repeat_counted"
                lead = words(key, times=say.phrase(verb.times))
                if verb.counter is not None:
                    lead = words("step.counting", clause=lead, name=say(_own(verb.counter, step)))
                inner = self.clauses(verb.steps)
                if verb.counter is None and (each := self._once_for_each(verb.times, inner)):
                    return self.leading(each, inner, step.test)
                return (
                    [Clause(self.sentence(lead, step.test, leads_on=True), inner)] if inner else []
                )
            case s.ForEach():
                each, inside_it = self.say.for_each(entry := _own(verb.entry, step), verb.source)
                if _names_it_once(say, verb) and step.test is None:
                    return list(self.by(say.calling(key_of(entry), each)).clauses(verb.steps))
                return self.leading(
                    words("step.for_each", each=each),
                    self.by(inside_it).clauses(verb.steps),
                    step.test,
                )
            case s.Ladder():
                key = "step.ladder_cumulative" if verb.cumulative else "step.ladder"
                return [self._ladder(words(key, number=say(verb.number)), verb, step.test)]
            case s.Trade():
                return self._trade(verb, step)
            case s.Chosen():
                return plain(chosen_words(say, verb)) if verb.cases else []
            case s.Outcome():
                return list(self.clauses(verb.steps))
            case s.Rank():
                return self._rank(verb, step.test)
            case s.Moment():
                return plain(clause) if (clause := stage_clause(self.say, verb)) else []
            case s.Cancel():
                return plain(words("step.cancel", action=say(verb.action)))
            case s.StopIf():
                return [Clause(self.sentence(words("step.stop"), all_of([step.test, verb.test])))]
            case s.Adjust():
                said_of_it = adjustments(replace(say, understood=frozenset()), verb)
                return (plain(*said_of_it) if said_of_it else []) + worded_modifiers(
                    say, verb.modifiers
                )
            case s.Afterwards():
                answered = say.called.get("answered")
                lead = (
                    words("step.afterwards_of", action=answered)
                    if answered
                    else words("step.afterwards")
                )
                return leading(lead, verb.steps)
            case s.Say():
                return []
            case s.Resume():
                return plain(say.about("step.resume", verb.who))
            case _:
                assert_never(verb)

    def _once_for_each(self, times: Expr, inner: tuple[Clause, ...]) -> str:
        """Words to go before a lone step that is repeated."""
        if inner[1:] or not inner or inner[0].inner or inner[0].grid or fold(times) is not None:
            return ""
        said = self.say.phrase(times)
        if getattr(times, "storage", "") == "level":
            return self.say.words("step.so_many_times", times=said)
        is_plural = "plural" in getattr(said, "traits", ())
        return self.say.words("step.once_for_each", things=said) if is_plural else ""

    def defined(self, name: Expr, total: s.Sum, test: Expr | None = None) -> list[Clause]:
        """What a name or a value is. Several cases, or a long test, are set out as a list."""
        say, words, lone = self.say, self.say.words, bare(total.terms[0][1])
        if name.type.base == "flag" and (known := say.known(lone)) is not None:
            said = words("step.blank", names=say.statement(name, bool(known))[0])
            return [Clause(self.sentence(said, test))]
        if name.type.base == "flag":
            return [
                Clause(self.sentence(words("step.let_flag", state=say(name), test=say(lone)), test))
            ]
        subject, cases = say(name), cases_of(lone)
        if (
            isinstance(name, e.ValueOf)
            and say.index.modifiers.get(name.name)
            and not total.terms[1:]
            and fold(lone) is not None
        ):
            said = words("step.let", name=subject, formula=self.sum(total))
            return [Clause(self.sentence(words("step.blank", names=said), test))]
        if len(total.terms) > 1 or len(cases) < 3:
            return [
                Clause(
                    self.sentence(words("step.let", name=subject, formula=self.sum(total)), test)
                )
            ]
        lead = self.sentence(
            self._limited(words("step.let_cases", name=subject), total), test, leads_on=True
        )
        lines = (
            self.sentence(
                words("step.case", test=say(case), value=say(value))
                if case
                else words("step.last_case", value=say(value))
            )
            for case, value in cases
        )
        return [Clause(lead, tuple(map(Clause, lines)))]

    def sum(self, total: s.Sum) -> str:
        return self._limited(self.say.summed([term for _, term in total.terms])[0], total)

    def _limited(self, said: str, total: s.Sum) -> str:
        if total.least is not None and total.most is not None:
            least, most = self.say.phrase(total.least), self.say.phrase(total.most)
            return self.say.words("limit.both", head=said, least=least, most=most)
        for key, limit in (("limit.least", total.least), ("limit.most", total.most)):
            said = said if limit is None else self.say.limited(key, said, limit)
        return said

    def _call(self, call: s.Do, test: Expr | None) -> list[Clause]:
        say = self.say
        speaker = say.after(test) if say.grammar.has_plain_pronouns else say
        line = self.sentence(call_words(speaker, call), test)
        inside = worded_modifiers(say, call.modifiers)
        within = self.by(say.calling("enclosing", call.result.name if call.result else None))
        for moment, steps in call.during:
            label, name = say.index.moment_labels[moment], stage_words(say, moment)
            key = "moment.labelled" if label else "moment.own_stage"
            lead = say.words(key, label=words_of(label), name=name)
            inside += self.leading(lead, within.clauses(steps))
        return [Clause(line, tuple(inside))]

    def _trade(self, trade: s.Trade, step: s.Step) -> list[Clause]:
        say, ask = self.say, trade.question
        assert ask.who is not None
        assert ask.most is not None
        most, amount = ask.most, _own(ask.named, step)
        if isinstance(most, e.Function) and not most.span.length:
            most = most.arguments[0]
        least = {"least": say.phrase(ask.least)} if ask.least else {}
        key = "step.trade" if least else "step.trade_freely"
        clause = say.about(key, ask.who, what=say.after_naming(ask.who)(trade.place), **least)
        if key_of(most) != key_of(trade.place):
            clause = say.words("step.up_to", clause=clause, most=say.phrase(most))
        if not trade.rungs:
            clause = say.words("step.traded", clause=clause, name=say(amount))
            return [Clause(self.sentence(clause, step.test))]
        ladder = s.Ladder(amount, False, trade.rungs)
        return [self._ladder(say.words("step.trade_for", clause=clause), ladder, step.test)]

    def _rank(self, rank: s.Rank, test: Expr | None) -> list[Clause]:
        """Each of the tied reads it as its own."""
        say, lines = self.say, []
        if [(one.test, one.score) for one in rank.measures] == [(None, None)]:
            return [Clause(self.sentence(say.about("step.rank_by_lots", rank.who), test))]
        for measure in rank.measures:
            call, it = measure.call, e.Name(rank.who.type, rank.who.span, "local", "it", "")
            results = [call.result.name] if call and call.result else []
            each = replace(say, you=it, understood=frozenset(results), taken=frozenset())
            said = each(measure.score) if measure.score else say.words("step.by_lots")
            if call is not None:
                said = say.words("step.measured", call=call_words(each, call), score=said)
            if measure.test is not None:
                said = say.words("step.provided", clause=said, test=each(measure.test))
            lines.append(Clause(self.sentence(said)))
        lead = self.sentence(say.about("step.rank", rank.who), test, leads_on=True)
        return [Clause(lead, tuple(lines))]

    def _ladder(self, lead: str, ladder: s.Ladder, test: Expr | None) -> Clause:
        words, rows = self.say.words, []
        line = self.sentence(lead, test, leads_on=True)
        heading = capitalized(self.say.closed(self.say(ladder.number), False))
        for rung, above in zip(ladder.rungs, (*ladder.rungs[1:], None), strict=False):
            is_open = above is None or ladder.cumulative
            reach = (
                "open" if is_open else "one" if above and above.least == rung.least + 1 else "span"
            )
            least, most = number_words(rung.least), above and number_words(above.least - 1)
            effect = " ".join(map(flattened, self.clauses(rung.steps))) or words("step.nothing")
            rows.append((words(f"range.{reach}", least=least, most=most), effect))
        return Clause(line, grid=Grid((heading, words("step.effect")), tuple(rows)))
