"""The pass that makes each habit a function, which tries first what costs least to know."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from rulewright_runtime.tooling import attribute_name

from .._model import rules as r
from .._model.expressions import Expr
from .._model.types import COMBATANT, FLAG
from .._model.walking import conjuncts, names_read
from . import program as p
from .formulas import knowing, lower
from .reading import Reading, Readings
from .rules import has_plain_prices
from .scope import Lowering, Scope

_ACTOR, _TRIGGER, _DRAFT, _MOVE, _MOVES, _QUESTION = map(
    p.Variable, ("actor", "trigger", "draft", "move", "moves", "question")
)


# What differs from one choice to the next, though nothing on the table has changed.
_OF_THE_MOMENT = {"trigger", "responds_to", "cost", "paid", "rt.chosen"}


class Memo(NamedTuple):
    """A part of a habit that a combatant can remember under `name`, by the runtime's `keeper`."""

    keeper: str
    name: str
    function: p.Member
    reading: Reading


def compile_tactics(program: p.Program, lowering: Lowering, readings: Readings) -> list[Memo]:
    rules, habits, answers = lowering.rules, dict[int, p.Expr](), dict[int, p.Expr]()
    memos: list[Memo] = []
    for tactics in rules.tactics:
        key, seen = tactics.head.key, Counter[str]()
        # Tactics are advice, not rules of the game, so they have no mutants.
        roles: dict[str, p.Expr] = {"actor": _ACTOR, "trigger": _TRIGGER, "origin": p.NONE}
        scope = Scope(lowering, key, p.Field(_ACTOR, "fight"), roles, _DRAFT, may_be_marked=False)
        functions = program.classes[key][0].functions
        for habit in (one for one in tactics.habits if isinstance(one, r.Habit)):
            seen[habit.maneuver] += 1
            name = f"{seen[habit.maneuver]}_{habit.maneuver}".removeprefix("1_")
            functions += _functions(program, scope, readings, habit, name, memos)
            habits[id(habit)] = p.tuple_of(p.Literal(habit.maneuver), p.Member(key, f"try_{name}"))
        for pair in tactics.answers:
            functions.append(_answer(scope, pair[1], f"answer_{pair[0]}"))
            answers[id(pair)] = p.Member(key, functions[-1].name)
    made: dict[str, p.Expr] = {}
    for tactics in rules.tactics:
        followed = list(rules.followed(tactics))
        # The first to give an answer wins, and its own come first.
        pairs = [
            pair for one in followed[::-1] if isinstance(one, r.Tactics) for pair in one.answers
        ]
        made[tactics.head.id] = p.call(
            "rt.Tactics",
            habits=p.tuple_of(*(habits[id(one)] for one in followed if isinstance(one, r.Habit))),
            answers=p.mapping({pair[0]: answers[id(pair)] for pair in pairs}),
        )
    assert isinstance(program.game, p.Call)
    program.game.keywords = [*program.game.keywords, ("tactics", p.mapping(made))]
    return memos


def _functions(
    program: p.Program,
    scope: Scope,
    readings: Readings,
    habit: r.Habit,
    name: str,
    memos: list[Memo],
) -> list[p.Function]:
    maneuver, actor = scope.rules.actions[habit.maneuver], p.Parameter(_ACTOR, COMBATANT)
    parameters = [actor, p.Parameter(_TRIGGER, maneuver.trigger_type or "None")]
    tests, search = _habit(scope, readings, habit)
    functions = [p.Function(f"find_{name}", parameters, "rt.Maneuver | None", search)]

    def remembered(keeper: str, function: str, reading: Reading) -> p.Expr | None:
        if scope.lowering.labels or not reading.names.isdisjoint(_OF_THE_MOMENT):
            return None
        member = f"{scope.rule[1]}__{function}_"
        memos.append(Memo(keeper, member, p.Member(scope.rule, function), reading))
        return p.Field(_ACTOR, member)

    searched = _of_a_search(program, readings, maneuver, search)
    finder = remembered("rt.unless_hopeless", f"find_{name}", searched)
    found = p.Call(finder, [_TRIGGER]) if finder else None
    found = found or p.Call(p.Member(scope.rule, f"find_{name}"), [_ACTOR, _TRIGGER])
    reading = readings.direct(tests, (_ACTOR,))
    is_costly = reading.has_a_loop or len(reading.uses) > 1
    if is_costly and (wants := remembered("rt.Kept", f"wants_{name}", reading)):
        answer = p.Run(p.all_of(tests), "return")
        functions.append(p.Function(f"wants_{name}", [actor], FLAG, [answer]))
        tests = [wants]
    tests = _may_pay(scope.rules, maneuver) + tests
    body = p.guarded(tests, [p.Run(found, "return")]) + [p.Run(p.NONE, "return")] * bool(tests)
    return [p.Function(f"try_{name}", parameters, "rt.Maneuver | None", body), *functions]


def _of_a_search(
    program: p.Program, readings: Readings, maneuver: r.Action, body: list[p.Statement]
) -> Reading:
    """With all that the maneuver's inputs and requirements read, and those of its first call."""

    def of_its_own(key: r.RuleKey) -> list[object]:
        made = program.classes[key][0]
        inputs = [one.value for one in made.attributes[0] if one.name == "inputs"]
        return [
            *inputs,
            *(one.body for one in made.functions if one.name in ("prepare", "why_not")),
        ]

    loop = next(one for one in body if isinstance(one, p.For))
    assert isinstance(loop.source, p.Call)
    parts = [loop.source.arguments[-1], loop.body, of_its_own(maneuver.head.key)]
    whole, seen = readings.direct(parts, (_ACTOR, p.Field(p.SELF, "actor"))), {maneuver.head.key}
    while callees := whole.makes - seen:
        seen |= callees
        whole.add(readings.direct([of_its_own(key) for key in sorted(callees)], ()))
    # The runtime's own choice of places depends on where everyone is.
    if any(one.named.type.base == "position" or one.within for one in maneuver.inputs):
        whole.anyones.add("at")
    return whole


def _answer(scope: Scope, answer: Expr, name: str) -> p.Function:
    roles = {key: p.Field(_QUESTION, key) for key in ("least", "most", "default")}
    who = p.Field(_QUESTION, "who")
    asked = replace(scope, fight=p.Field(who, "fight"), roles={**roles, "actor": who})
    body: list[p.Statement] = [p.Run(lower(asked, answer), "return")]
    return p.Function(name, [p.Parameter(_QUESTION, "rt.Question")], "object", body)


def _may_pay(rules: r.Rules, maneuver: r.Action) -> list[p.Expr]:
    """False where the actor surely cannot."""
    if not has_plain_prices(maneuver) or not all(price.amounts for price in maneuver.prices):
        return []

    def has_some(resource: str) -> p.Expr:
        names = filter(None, (resource, rules.stats[resource].stand_in))
        return p.Operation("or", [p.Field(_ACTOR, attribute_name(name)) for name in names])

    ways = [p.all_of([has_some(name) for name, _ in price.amounts]) for price in maneuver.prices]
    return [p.Operation("or", ways)] if ways else []


def _habit(
    scope: Scope, readings: Readings, habit: r.Habit
) -> tuple[list[p.Expr], list[p.Statement]]:
    """The tests that need no input, and the search for inputs that pass the others."""
    maneuver, tests = scope.rules.actions[habit.maneuver], conjuncts(habit.test)
    early = list(takewhile(lambda test: not names_read(test, "own"), tests))
    first = [lower(reduce(knowing, early[:n], scope), test) for n, test in enumerate(early)]
    # The rest may rely on the maneuver's being legal. What cannot fail need not wait for that.
    hooks = [one.named.hook for one in maneuver.inputs]
    are_as_given = scope.index.modifiers.keys().isdisjoint(hooks)
    rest = [lower(scope, test) for test in tests[len(early) :]]
    safe = list(
        takewhile(lambda x: are_as_given and not readings.may_fail(readings.direct(x)), rest)
    )
    once_legal = replace(scope, action=_MOVE)
    is_legal = p.op(":=", _MOVE, p.call("rt.if_legal", _DRAFT))
    later = [lower(once_legal, test) for test in tests[len(early) + len(safe) :]]
    found: p.Statement = p.Run(_MOVE, "return")
    if habit.score is not None:
        found = p.Run(p.method(_MOVES, "append", p.tuple_of(lower(once_legal, habit.score), _MOVE)))
    given = p.mapping({key: lower(scope, value) for key, value in habit.inputs})
    drafts = p.call("rt.drafts", p.Member(maneuver.head.key), _ACTOR, _TRIGGER, given)
    loop = p.For(_DRAFT, drafts, p.guarded([*safe, is_legal, *later], [found]))
    if habit.score is None:
        return first, [loop, p.Run(p.NONE, "return")]
    listed = p.Assign(_MOVES, p.call("rt.Scored"))
    return first, [listed, loop, p.Run(p.call("rt.best", _MOVES), "return")]
