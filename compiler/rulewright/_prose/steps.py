"""Steps and modifiers as sentences."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import assert_never

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.index import Index
from .._model.types import FIXED_MOMENTS
from .._model.walking import find
from .formulas import Speaker, number_words
from .modifiers import passed_modifiers, without_its_minus, worded_modifiers
from .text import Clause, Grid, capitalized, flattened, words_of


def _is_blank(step: s.Step) -> bool:
    """A name that is there only for other rules to modify."""
    if not isinstance(step.verb, s.Let) or step.wording is not None or step.test is not None:
        return False
    terms = step.verb.sum.terms
    return len(terms) == 1 and isinstance(terms[0][1], e.Constant)


@dataclass(frozen=True)
class StepSpeaker:
    say: Speaker
    index: Index

    def sentence(self, clause: str, test: Expr | None = None, leads_on: bool = False) -> str:
        words = self.say.words
        if test is not None:
            clause = words("step.guarded", test=self.say(test), clause=clause)
        return capitalized(words("step.leading" if leads_on else "step.sentence", clause=clause))

    def clauses(self, steps: tuple[s.Step, ...]) -> tuple[Clause, ...]:
        found: list[Clause] = []
        for are_blank, run in groupby(steps, _is_blank):
            if are_blank:
                found.append(Clause(self.sentence(self._blanks(run))))
                continue
            for step in run:
                if step.wording is None:
                    found += self._step(step)
                elif step.wording:
                    found.append(Clause(self.say.text(step.wording)))
        return tuple(found)

    def _blanks(self, steps: Iterable[s.Step]) -> str:
        words, by_value = self.say.words, dict[str, list[str]]()
        for let in find(s.Let, list(steps)):
            by_value.setdefault(self.sum(let.sum), []).append(words_of(let.named.label))
        said = (
            words(
                f"step.blank_{'many' if names[1:] else 'one'}", name=words.join(names), value=value
            )
            for value, names in by_value.items()
        )
        return words("step.blank", names="; ".join(said))

    def _step(self, step: s.Step) -> list[Clause]:
        say, words, verb = self.say, self.say.words, step.verb

        def plain(clause: str) -> list[Clause]:
            return [Clause(self.sentence(clause, step.test))]

        def leading(clause: str, steps: tuple[s.Step, ...]) -> list[Clause]:
            inner = self.clauses(steps)
            return [Clause(self.sentence(clause, step.test, leads_on=True), inner)] if inner else []

        match verb:
            case s.Let():
                return plain(
                    words("step.let", name=words_of(verb.named.label), formula=self.sum(verb.sum))
                )
            case s.Roll():
                return plain(self._roll(verb))
            case s.Ask():
                return plain(self._ask(verb))
            case s.Assign():
                return plain(self._assign(verb))
            case s.Give():
                return plain(self._give(verb))
            case s.Remove():
                clause = say.about(
                    "step.remove", verb.bearer, condition=say.rule("condition", verb.condition)
                )
                return plain(
                    words("step.where", clause=clause, test=say(verb.where))
                    if verb.where
                    else clause
                )
            case s.Move():
                return plain(say.about("step.move", verb.what, to=say.phrase(verb.to)))
            case s.Do():
                inside = (
                    Clause(self.sentence(self.moment(moment), leads_on=True), self.clauses(steps))
                    for moment, steps in verb.during
                )
                return [
                    Clause(
                        self.sentence(self._do(verb), step.test),
                        (*worded_modifiers(say, verb.modifiers), *inside),
                    )
                ]
            case s.Branch():
                then = leading(words("step.if", test=say(verb.test)), verb.then)
                other = (
                    words("step.else") if then else words("step.if", test=say.denial(verb.test)[0])
                )
                return then + leading(other, verb.otherwise)
            case s.Repeat():
                key = "step.repeat" if verb.counter is None else "step.repeat_counting"
                counter = words_of(verb.counter.label) if verb.counter else ""
                return leading(words(key, times=say.factor(verb.times), name=counter), verb.steps)
            case s.ForEach():
                return leading(
                    words("step.for_each", name=words_of(verb.entry.label), list=say(verb.source)),
                    verb.steps,
                )
            case s.Ladder():
                return [self._ladder(verb, step.test)]
            case s.Moment():
                answers = [say.action(one.head.id) for one in self.index.reactions.get(verb.id, ())]
                return (
                    plain(words("step.moment", reactions=words.join(answers, "or")))
                    if answers
                    else []
                )
            case s.Cancel():
                return plain(words("step.cancel", action=say(verb.action)))
            case s.StopIf():
                return plain(words("step.guarded", test=say(verb.test), clause=words("step.stop")))
            case s.Adjust():
                passed = passed_modifiers(say, verb.modifiers)
                clause = words("step.adjust", action=say(verb.action), modifiers=passed)
                return (plain(clause) if passed else []) + worded_modifiers(say, verb.modifiers)
            case s.Afterwards():
                return leading(words("step.afterwards"), verb.steps)
            case s.Say():
                return []
            case s.Resume():
                return plain(say.about("step.resume", verb.who))
            case _:
                assert_never(verb)

    def sum(self, total: s.Sum) -> str:
        say, said = self.say, ""
        for _, term in total.terms:
            if len(total.terms) == 1:
                said = say(term)
            elif not said:
                said = say.factor(term)
            elif (size := without_its_minus(term)) is not None:
                said = say.words("operator.-", left=said, right=say.factor(size))
            else:
                said = say.words("operator.+", left=said, right=say.factor(term))
        for key, limit in (("limit.least", total.least), ("limit.most", total.most)):
            said = said if limit is None else say.words(key, formula=said, limit=say.phrase(limit))
        return said

    def _roll(self, roll: s.Roll) -> str:
        say, words = self.say, self.say.words
        has_sides = fold(roll.sides) is not None
        is_fixed = has_sides and fold(roll.count) is not None
        dice = words(
            "dice.fixed" if is_fixed else "dice.counted" if has_sides else "dice.sided",
            count=say.phrase(roll.count),
            sides=say.factor(roll.sides),
        )
        clause = say.about("step.roll", roll.by, dice=dice, name=words_of(roll.named.label))
        if roll.reroll is not None:
            clause = words(
                "dice.reroll",
                roll=clause,
                face=say.phrase(roll.reroll[0]),
                count=say.phrase(roll.reroll[1]),
            )
        if roll.explode is not None:
            clause = words("dice.explode", roll=clause, count=say.phrase(roll.explode))
        if roll.keep is None:
            return clause
        count = say.phrase(roll.keep)
        if roll.lowest is not None and say.known(roll.lowest) is None:
            return words("dice.keep_either", roll=clause, count=count, test=say(roll.lowest))
        is_lowest = roll.lowest is not None and say.known(roll.lowest)
        return words("dice.keep_lowest" if is_lowest else "dice.keep", roll=clause, count=count)

    def _ask(self, ask: s.Ask) -> str:
        say, words = self.say, self.say.words
        if ask.among is not None:
            answers = words("answers.among", list=say.phrase(ask.among))
        elif ask.most is not None:
            answers = words(
                "answers.range",
                least=say.phrase(ask.least) if ask.least else "0",
                most=say.phrase(ask.most),
            )
        else:
            answers = words(f"answers.{ask.named.type.base}")
        # A question that quotes the fight has nothing to quote here, so its name stands for it.
        is_fixed = all(isinstance(part, str) or fold(part) is not None for part in ask.text)
        name = words_of(ask.named.label)
        details = {
            "name": words("step.question", name=name, question=say.text(ask.text))
            if is_fixed
            else words("step.question_name", name=name),
            "answers": answers,
            "default": say.phrase(ask.default),
        }
        return (
            words("step.ask_narrator", **details)
            if ask.who is None
            else say.about("step.ask", ask.who, **details)
        )

    def _assign(self, assign: s.Assign) -> str:
        say, target, amount = self.say, assign.target, assign.amount
        if assign.adds:
            is_loss = isinstance(amount, e.Unary)
            amount = amount.operand if isinstance(amount, e.Unary) else amount
            return say.words(
                "step.lose" if is_loss else "step.gain", what=say(target), amount=say.phrase(amount)
            )
        if target.type.base == "flag":
            if isinstance(amount, e.Constant):
                return say.words(
                    "step.now", state=say(target) if amount.value else say.denial(target)[0]
                )
            return say.words("step.now_if", state=say(target), test=say(amount))
        return say.words("step.set", what=say(target), value=say(amount))

    def _give(self, give: s.Give) -> str:
        say, words = self.say, self.say.words
        condition = say.rule("condition", give.condition)
        if give.level is not None:
            condition = words("step.at_level", condition=condition, level=say.factor(give.level))
        carried = [
            (say.rules.label(key), one) for key, one in give.carries if one.type.base != "none"
        ]
        clause = say.about("step.give", give.to, condition=self.detailed(condition, carried))
        ends = words.join(map(self._expiry, give.until), "or")
        return words("step.until", clause=clause, end=ends) if ends else clause

    def detailed(self, what: str, details: list[tuple[str, Expr]]) -> str:
        listed = [
            self.say.words("step.detail", name=words_of(name), value=self.say(one))
            for name, one in details
        ]
        return (
            self.say.words("step.detailed", what=what, details="; ".join(listed))
            if listed
            else what
        )

    def _expiry(self, expiry: s.Expiry) -> str:
        say, key = self.say, f"until.{expiry.moment.replace(' ', '_')}"
        if expiry.whose is None:
            return say.words(key)
        if key in say.words:
            return say.words(
                key,
                turn=self._next("turn", expiry.whose),
                maneuver=self._next("maneuver", expiry.whose),
            )
        side, _, name = expiry.moment.partition(" ")
        if name:
            return say.words(
                f"until.{side}",
                action=say.owned(expiry.whose, say.words("until.next", action=say.action(name))),
            )
        return say.about("until.moment", expiry.whose, moment=self.moment(expiry.moment))

    def _next(self, what: str, whose: Expr) -> str:
        """Where `your` agrees with its noun, only the catalog can say it."""
        say = self.say
        if say.is_you(whose):
            return say.words(f"until.your_next_{what}")
        return say.owned(whose, say.words(f"until.next_{what}"))

    def moment(self, moment: str) -> str:
        say = self.say
        if moment in FIXED_MOMENTS and moment.removeprefix("after ") not in say.rules.actions:
            return say.words(f"moment.{moment.replace(' ', '_')}")
        side, _, name = moment.partition(" ")
        if name:
            return say.words(f"moment.{side}", action=say.action(name))
        host, _, name = moment.partition(".")
        if label := self.index.moment_labels[moment]:
            return say.words("moment.labelled", label=words_of(label))
        return say.words(
            "moment.inside", action=say.action(host), name=words_of(say.rules.label(name))
        )

    def _do(self, call: s.Do) -> str:
        say, labels = self.say, {}
        if isinstance(call.action, str):
            what = say.action(call.action)
            labels = {
                one.named.name: one.named.label for one in say.rules.actions[call.action].inputs
            }
        else:
            what = say(call.action)
        # An input that is simply handed on goes without saying.
        differing = [
            (labels.get(key, say.rules.label(key)), one)
            for key, one in call.inputs
            if not (isinstance(one, e.Name) and one.name == key)
        ]
        clause = say.about("step.do", call.by, action=self.detailed(what, differing))
        if passed := passed_modifiers(say, call.modifiers):
            clause = say.words("step.modified", clause=clause, modifiers=passed)
        if call.result is not None:
            clause = say.words("step.called", clause=clause, name=words_of(call.result.label))
        return clause

    def _ladder(self, ladder: s.Ladder, test: Expr | None) -> Clause:
        words, rows = self.say.words, []
        for rung, above in zip(ladder.rungs, (*ladder.rungs[1:], None), strict=False):
            reach = (
                "open"
                if above is None or ladder.cumulative
                else "one"
                if above.least == rung.least + 1
                else "span"
            )
            label = words(
                f"range.{reach}",
                least=number_words(rung.least),
                most=above and number_words(above.least - 1),
            )
            rows.append(
                (label, " ".join(map(flattened, self.clauses(rung.steps))) or words("step.nothing"))
            )
        lead = words(
            "step.ladder_cumulative" if ladder.cumulative else "step.ladder",
            number=self.say(ladder.number),
        )
        return Clause(
            self.sentence(lead, test, leads_on=True),
            grid=Grid((capitalized(self.say(ladder.number)), words("step.effect")), tuple(rows)),
        )
