"""Steps as statements. Where other rules may have a say, it leaves a hook for the next pass."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from typing import assert_never

from rulewright_runtime.tooling import attribute_name

from .._model import expressions as e
from .._model import steps as s
from .._model.form import kind_of
from .._model.shorthand import primitives
from .._model.types import COMBATANT, DURING_MANEUVER, FRACTION, UNROLLED
from .._model.walking import find
from . import program as p
from .formulas import field_of, figure, has_any, lower, maybe, members_of, spoken, test, tests, text
from .hooks import Moment, Number
from .scope import Scope, place_of

# Steps that only name, narrate or lead to others: leaving one out says nothing of the examples.
_NEVER_LEFT_OUT = (s.Let, s.Roll, s.Ask, s.Say, s.Branch, s.Ladder, s.ForEach, s.Afterwards)


_ROLLER, _DICE, _IT = p.Variable("roller_"), p.Variable("dice_"), p.Variable("it", is_authors=True)


def own(named: s.Named) -> p.Field:
    return p.Field(p.SELF, attribute_name(named.name))


def _mods(scope: Scope, modifiers: tuple[s.Modifier, ...]) -> list[p.Expr]:
    mods: list[p.Expr] = []
    for one in modifiers:
        hook, operation = p.Literal(one.target.hook), p.Literal(one.operation)
        amount = lower(scope, one.amount)
        if any(call.name == e.ROLLED for call in find(e.Function, one.amount)):
            amount = p.Lambda(_ROLLER, lower(scope.plus(roller=_ROLLER), one.amount))
        mod = p.call("rt.Mod", hook, operation, amount, scope.rule_name)
        if guards := tests(scope, one.test) + scope.unless_left_out("modifier", one.span):
            some = p.op("if", p.Display("[]", [mod]), p.all_of(guards), p.Display("[]", []))
            mods.append(p.op("*", some))
        else:
            mods.append(mod)
    return mods


def _moment_of(scope: Scope, end: s.Expiry) -> p.Expr:
    return p.call("rt.in_rounds", lower(scope, end.count)) if end.count else p.Literal(end.moment)


def construction(scope: Scope, call: s.Do) -> p.Expr:
    """The callee, made but not yet run."""
    arguments = [lower(scope, call.by), p.SELF, p.tuple_of(*_mods(scope, call.modifiers))]
    if not isinstance(call.action, str):
        offered: dict[str, p.Expr] = {
            key: p.tuple_of(p.Literal(kind_of(one.type.required)), lower(scope, one))
            for key, one in call.inputs
        }
        return p.call("rt.chosen", lower(scope, call.action), *arguments, p.mapping(offered))
    if call.passes_trigger:
        arguments.append(p.Field(p.SELF, "trigger"))
    elif not call.modifiers:
        arguments.pop()
    inputs = [(attribute_name(key), lower(scope, value)) for key, value in call.inputs]
    return p.Call(p.Member(scope.rules.actions[call.action].head.key), arguments, inputs)


class Steps:
    """Lowers the steps of one function."""

    def __init__(self, scope: Scope, untold: frozenset[str] = frozenset()) -> None:
        """`untold` are the names that explanations leave out."""
        self._scope, self._untold, self._numbers = scope, untold, count(1)

    def block(self, steps: tuple[s.Step, ...]) -> list[p.Statement]:
        scope, body = self._scope, []
        for step, verb in primitives(steps):
            if isinstance(verb, s.Say):
                guards = [p.Field(scope.fight, "listener"), *tests(scope.unmarked, step.test)]
            else:
                guards = tests(scope, step.test)
            if not isinstance(verb, _NEVER_LEFT_OUT):
                guards += scope.unless_left_out("step", step.span)
            body += p.guarded(guards, self._verb(step, verb))
        return body

    def _temporary(self, purpose: str) -> p.Variable:
        return p.Variable(f"{purpose}_{next(self._numbers)}_")

    def _on_the_fight(
        self, name: str, /, *arguments: p.Expr, **keywords: p.Expr | None
    ) -> list[p.Statement]:
        return [p.Run(p.method(self._scope.fight, name, *arguments, **keywords))]

    def _verb(self, step: s.Step, verb: s.Primitive) -> list[p.Statement]:
        scope = self._scope
        match verb:
            case s.Let():
                named, is_telling = verb.named, verb.named.name not in self._untold
                return [Number(scope, named, own(named), verb.sum, is_telling)]
            case s.Roll():
                return self._roll(verb, step)
            case s.Ask():
                return [p.Assign(own(verb.named), self._ask(verb, step))]
            case s.Assign():
                return self._assign(verb)
            case s.Give():
                return self._give(verb)
            case s.Remove():
                where = maybe(scope, verb.where)
                bearer, condition = lower(scope, verb.bearer), p.Literal(verb.condition)
                which = where and p.Lambda(_IT, where)
                return self._on_the_fight("remove", bearer, condition, which=which)
            case s.Move():
                ends = lower(scope, verb.what), lower(scope, verb.to)
                if verb.how in ("walk", "push"):
                    return self._on_the_fight(verb.how, p.SELF, *ends)
                return self._on_the_fight("move" if verb.how else "move_item", *ends)
            case s.Do():
                return self._call(verb, place_of(step.span))
            case s.Branch():
                then = self.block(verb.then)
                return [p.If(test(scope, verb.test), then, self.block(verb.otherwise))]
            case s.ForEach():
                entry = self._temporary("entry")
                noted = [p.Assign(own(verb.entry), entry)] if verb.entry.name else []
                source = p.method(
                    scope.fight, "counted", p.SELF, place_of(step.span), lower(scope, verb.source)
                )
                return [p.For(entry, source, [*noted, *self.block(verb.steps)])]
            case s.Ladder():
                return self._ladder(verb)
            case s.Moment() if verb.id == DURING_MANEUVER:
                is_halted = p.method(scope.fight, "is_interrupted", p.SELF)
                return [p.If(is_halted, [p.Run(None, "return")])]
            case s.Moment():
                return [Moment(scope, verb.id, may_halt=True)]
            case s.Cancel():
                return self._on_the_fight("cancel", lower(scope, verb.action))
            case s.StopIf():
                return [p.If(test(scope, verb.test), [p.Run(None, "return")])]
            case s.Adjust():
                action = lower(scope, verb.action)
                return [p.Run(p.method(action, "adjust", *_mods(scope, verb.modifiers)))]
            case s.Afterwards():
                name, closure = self._closure("afterwards", verb.steps)
                later = p.Field(p.Field(p.SELF, "trigger"), "later")
                return [closure, p.Assign(later, p.tuple_of(name), "+")]
            case s.Say():
                return self._on_the_fight("say", text(scope, verb.text))
            case s.Resume():
                return self._on_the_fight("resume", lower(scope, verb.who))
            case s.Rank():
                return self._rank(verb, step)
            case _:
                assert_never(verb)

    def _rank(self, rank: s.Rank, step: s.Step) -> list[p.Statement]:
        scope, body, measures = self._scope, list[p.Statement](), list[p.Expr]()
        it = p.Parameter(_IT, COMBATANT)
        for measure in rank.measures:
            scoring = self._call(measure.call) if measure.call else []
            score = p.Literal(1) if measure.score is None else lower(scope, measure.score)
            scoring.append(p.Run(score, "return"))
            if measure.test is not None:
                scoring = [p.If(test(scope, measure.test), scoring), p.Run(p.Literal(0), "return")]
            name = self._temporary("measure")
            lots = p.call("rt.Lots", p.Literal(rank.label), place_of(step.span), name)
            measures.append(lots if measure.score is None else name)
            body.append(p.Function(name.name, [it], FRACTION, scoring))
        who, stat = lower(scope, rank.who), p.Literal(rank.stat)
        return [*body, p.Run(p.call("rt.break_ties", who, stat, *measures))]

    def _closure(self, purpose: str, steps: tuple[s.Step, ...]) -> tuple[p.Variable, p.Function]:
        name = self._temporary(purpose)
        return name, p.Function(name.name, [], "None", self.block(steps))

    def _call(self, call: s.Do, *place: p.Expr) -> list[p.Statement]:
        made = construction(self._scope, call)
        if call.result is None or not call.during:
            is_named = isinstance(call.action, str)
            run = p.method(made, "call", *place) if is_named else p.call("rt.call_chosen", made)
            return [p.Assign(own(call.result), run) if call.result else p.Run(run)]
        body: list[p.Statement] = [p.Assign(result := own(call.result), made)]
        for moment, steps in call.during:
            name, closure = self._closure("during", steps)
            passed = p.Literal(moment), p.Literal("run"), name, p.Field(p.SELF, "name")
            body += [closure, p.Run(p.method(result, "adjust", p.call("rt.Mod", *passed)))]
        return [*body, p.Run(p.method(result, "call"))]

    def _roll(self, roll: s.Roll, step: s.Step) -> list[p.Statement]:
        scope, named, again = self._scope, roll.named, roll.reroll or s.Reroll(None, None, None)
        first = p.SELF, lower(scope, roll.by), place_of(step.span)
        shared = {key: maybe(scope, vars(roll)[key]) for key in ("keep", "lowest", "explode")}
        is_summed = (scope.rule[1], named.name) in scope.index.summed
        shared["is_summed"] = None if is_summed else p.Literal(False)
        shared["label"] = p.Literal(named.label) if roll.has_own_label else None
        dice, showing = lower(scope, roll.count), maybe(scope, again.showing)
        # Scripted dice would never notice a larger die, so this mutant is a smaller one.
        is_a_figure = isinstance(roll.sides, e.Constant | e.Param)
        sides = figure(scope, vars(roll)["sides"], -1) if is_a_figure else maybe(scope, roll.sides)
        body: list[p.Statement] = []
        if sides and not again.where:
            up_to = showing and (maybe(scope, again.up_to) or dice)
            shared |= {"reroll_showing": showing, "reroll_up_to": up_to}
            made = p.method(scope.fight, "roll", *first, count=dice, sides=sides, **shared)
            return [p.Assign(own(named), made)]
        if sides:
            dice = p.call("rt.dice_of", dice, sides)
        elif roll.count.type == UNROLLED and (
            scope.index.modifiers.get(named.hook) or scope.index.passed.get(named.hook)
        ):
            total = s.Sum((("", roll.count),))
            body, dice = [Number(scope, replace(named, type=UNROLLED), _DICE, total)], _DICE
        where = p.op("<=", _IT, showing) if showing else maybe(scope, again.where)
        shared |= {
            "reroll": where and p.Lambda(_IT, where),
            "reroll_up_to": maybe(scope, again.up_to),
        }
        return [*body, p.Assign(own(named), p.method(scope.fight, "throw", *first, dice, **shared))]

    def _ask(self, ask: s.Ask, step: s.Step) -> p.Expr:
        scope, kind = self._scope, ask.named.type
        among = maybe(scope, ask.among)
        among = among or (members_of(scope, kind.name) if kind.base == "choice" else None)
        question = p.call(
            "rt.Question",
            p.Literal(ask.named.name),
            text=spoken(scope, ask),
            who=maybe(scope, ask.who) or p.NONE,
            kind=p.Literal(kind_of(kind)),
            default=lower(scope, ask.default),
            among=p.tuple_of(p.op("*", among), p.NONE) if among and kind.optional else among,
            least=maybe(scope, ask.least),
            most=maybe(scope, ask.most),
        )
        return p.method(scope.fight, "ask", question, place_of(step.span))

    def _assign(self, assign: s.Assign) -> list[p.Statement]:
        scope, target, amount = self._scope, assign.target, assign.amount
        if assign.adds:
            sign, amount = ("-", amount.operand) if isinstance(amount, e.Unary) else ("+", amount)
            value: p.Expr = p.op(sign, lower(scope, target), lower(scope, amount))
        else:
            value = lower(scope, amount)
        if isinstance(target, e.Name) or target.access == "named":
            grows = target.type.is_number or target.type.base in ("list", "position")
            return [p.Assign(lower(scope, target), p.call("rt.bounded", value) if grows else value)]
        owner = lower(scope, target.owner)
        if target.access != "stat":
            return self._on_the_fight(f"set_{target.name}", owner, value)
        head, field = (
            scope.rules.stats[target.name].head,
            field_of(scope, target.name, target.index),
        )
        put = scope.reached(rule=head.key) + self._on_the_fight("put", owner, field, value)
        return p.guarded(has_any(owner, head.only_with), put)

    def _give(self, give: s.Give) -> list[p.Statement]:
        scope = self._scope
        ends = [
            p.tuple_of(_moment_of(scope, x), maybe(scope, x.whose) or p.NONE) for x in give.until
        ]
        carried = {key: lower(scope, value) for key, value in give.carries}
        return scope.reached(rule=("condition", give.condition)) + self._on_the_fight(
            "give",
            lower(scope, give.to),
            p.Literal(give.condition),
            level=maybe(scope, give.level),
            until=p.tuple_of(*ends) if ends else None,
            carries=p.mapping(carried) if carried else None,
        )

    def _ladder(self, ladder: s.Ladder) -> list[p.Statement]:
        scope, height = self._scope, self._temporary("rung")
        rungs: list[p.Statement] = []
        for rung in ladder.rungs:
            is_reached = p.op(">=", height, p.Literal(rung.least))
            body = scope.reached(rung.span, "rung") + self.block(rung.steps)
            rungs = (
                [*rungs, p.If(is_reached, body)]
                if ladder.cumulative
                else [p.If(is_reached, body, rungs)]
            )
        return [p.Assign(height, lower(scope, ladder.number)), *rungs]
