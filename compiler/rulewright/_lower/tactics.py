"""The pass that makes functions of habits, which try first what costs least to know."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import groupby, takewhile
from typing import NamedTuple

from rulewright_runtime.tooling import attribute_name

from .._model import rules as r
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.types import COMBATANT, FLAG
from .._model.walking import conjuncts, names_read
from . import program as p
from .formulas import has_any, knowing, lower
from .reading import Reading, Readings
from .scope import Lowering, Scope
from .searches import ACTOR, TRIGGER, parameters_of, search_for

_MOVE, _QUESTION = p.Variable("move"), p.Variable("question")
_A_MANEUVER = "rt.Maneuver | None"


class Memo(NamedTuple):
    """A habit's test, which a combatant remembers under `name`."""

    name: str
    function: p.Member
    reading: Reading


def compile_tactics(program: p.Program, lowering: Lowering, readings: Readings) -> list[Memo]:
    rules, habits = lowering.rules, _Habits(readings)
    answers = dict[int, p.Expr]()
    for tactics in rules.tactics:
        key = tactics.head.key
        # Tactics are advice, not rules of the game, so they have no mutants.
        roles: dict[str, p.Expr] = {"actor": ACTOR, "trigger": p.NONE, "origin": p.NONE}
        scope = Scope(lowering, key, p.Field(ACTOR, "fight"), roles, may_be_marked=False)
        functions = program.classes[key][0].functions
        functions += habits.functions_of(scope, tactics)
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
        # What it has a habit of its own for is not ruled out by the tactics that it follows.
        own = {one.maneuver for one in tactics.habits if isinstance(one, r.Habit)}
        never = {x for one in followed if isinstance(one, r.Tactics) for x in one.never} - own
        dropped = p.tuple_of(*map(p.Literal, sorted(never.union(tactics.never))))
        made[tactics.head.id] = p.call(
            "rt.Tactics",
            **{
                key: p.tuple_of(*(starts[id(one)] for one in followed if id(one) in starts))
                for key, starts in (("on_turn", habits.on_turn), ("reactions", habits.reactions))
            },
            answers=p.mapping({pair[0]: answers[id(pair)] for pair in pairs}),
            **{"never": dropped} if never or tactics.never else {},
        )
    assert isinstance(program.game, p.Call)
    program.game.keywords = [*program.game.keywords, ("tactics", p.mapping(made))]
    return habits.memos


class _Habits:
    def __init__(self, readings: Readings) -> None:
        self._readings = readings
        # What the runtime calls, by the first habit that it stands for.
        self.on_turn: dict[int, p.Expr] = {}
        self.reactions: dict[int, p.Expr] = {}
        self.memos: list[Memo] = []

    def functions_of(self, scope: Scope, tactics: r.Tactics) -> list[p.Function]:
        """One for each reaction, and one for all the habits of a turn between two `follow`s."""
        functions: list[p.Function] = []
        seen = Counter[str]()

        def numbered(name: str) -> str:
            seen[name] += 1
            return f"{seen[name]}_{name}".removeprefix("1_")

        for _, run in groupby(tactics.habits, type):
            start, turn = len(functions), list[tuple[r.Habit, p.Statement]]()
            for habit in (one for one in run if isinstance(one, r.Habit)):
                maneuver, name = scope.rules.actions[habit.maneuver], numbered(habit.maneuver)
                inner = scope.plus(trigger=TRIGGER) if maneuver.moments else scope
                tests, search, helpers = self._habit(inner, habit, name)
                if maneuver.moments:
                    body = p.guarded(tests, [p.Run(search, "return")])
                    body += [p.Run(p.NONE, "return")] * bool(tests)
                    parameters = parameters_of(maneuver)
                    functions.append(p.Function(f"try_{name}", parameters, _A_MANEUVER, body))
                    function = p.Member(scope.rule, f"try_{name}")
                    self.reactions[id(habit)] = p.tuple_of(p.Literal(habit.maneuver), function)
                else:
                    is_found = p.all_of([*tests, p.op(":=", _MOVE, search)])
                    turn.append((habit, p.If(is_found, [p.Run(_MOVE, "return")])))
                functions += helpers
            if turn:
                name, actor = f"on_{numbered('turn ')[:-1]}", p.Parameter(ACTOR, COMBATANT)
                body = [*(line for _, line in turn), p.Run(p.NONE, "return")]
                functions.insert(start, p.Function(name, [actor], _A_MANEUVER, body))
                self.on_turn[id(turn[0][0])] = p.Member(scope.rule, name)
        return functions

    def _habit(
        self, scope: Scope, habit: r.Habit, name: str
    ) -> tuple[list[p.Expr], p.Expr, list[p.Function]]:
        """The tests that need no input, the call of the search, and the functions of those."""
        maneuver, written = scope.rules.actions[habit.maneuver], conjuncts(habit.test)
        early = list(takewhile(lambda test: not names_read(test, "own"), written))
        tests = [lower(reduce(knowing, early[:n], scope), test) for n, test in enumerate(early)]
        body, helpers = search_for(scope, self._readings, habit, written[len(early) :], name)
        parameters = parameters_of(maneuver)
        functions = [p.Function(f"find_{name}", parameters, _A_MANEUVER, body), *helpers]
        arguments = [one.variable for one in parameters]
        search = p.Call(p.Member(scope.rule, f"find_{name}"), arguments)
        cheap = list(takewhile(lambda test: not self._readings.direct(test).has_a_loop, tests))
        costly = [lower(scope, test) for test in early[len(cheap) :]]
        reading = self._readings.direct(costly, ACTOR)
        if costly and not scope.lowering.labels and TRIGGER not in p.nodes_of(costly):
            wants, answer = f"wants_{name}", p.Run(p.all_of(costly), "return")
            functions.append(p.Function(wants, parameters[:1], FLAG, [answer]))
            memo = Memo(f"{scope.rule[1]}__{wants}_", p.Member(scope.rule, wants), reading)
            self.memos.append(memo)
            tests = [*cheap, p.Field(ACTOR, memo.name)]
        marked = has_any(ACTOR, maneuver.head.only_with)
        return [*marked, *_may_pay(scope.rules, maneuver), *tests], search, functions


def _answer(scope: Scope, answer: Expr, name: str) -> p.Function:
    roles = {key: p.Field(_QUESTION, key) for key in ("least", "most", "default")}
    who = p.Field(_QUESTION, "who")
    asked = replace(scope, fight=p.Field(who, "fight"), roles={**roles, "actor": who})
    body: list[p.Statement] = [p.Run(lower(asked, answer), "return")]
    return p.Function(name, [p.Parameter(_QUESTION, "rt.Question")], "object", body)


def _may_pay(rules: r.Rules, maneuver: r.Action) -> list[p.Expr]:
    """False where the actor surely cannot."""

    def has_some(resource: str) -> p.Expr:
        names = filter(None, (resource, rules.stats[resource].stand_in))
        return p.Operation("or", [p.Field(ACTOR, attribute_name(name)) for name in names])

    ways = [
        [has_some(x) for x, n in price.amounts if (fold(n) or 0) > 0 and not rules.stats[x].by]
        for price in maneuver.prices
    ]
    return [p.Operation("or", list(map(p.all_of, ways)))] if ways and all(ways) else []
