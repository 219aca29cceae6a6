"""A habit's search for a legal way to take its maneuver, as loops over the inputs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rulewright_runtime.tooling import attribute_name

from .._model import rules as r
from .._model.expressions import Constant, Expr
from .._model.lending import lending_call
from .._model.types import COMBATANT, FLAG
from .._model.walking import conjuncts, names_read
from .._model.ways import walked_to
from . import program as p
from .formulas import lower
from .reading import Readings
from .scope import Scope

ACTOR, TRIGGER, _MOVE, _MOVES = map(p.Variable, ("actor", "trigger", "move", "moves"))
# Python allows only so many blocks inside each other.
_MOST_INPUTS_UNROLLED = 8


class Search(NamedTuple):
    body: list[p.Statement]
    # The test that it calls, if it has one of its own.
    helpers: list[p.Function]


def _variable(spec: r.Input) -> p.Variable:
    return p.Variable(spec.named.name, is_authors=True)


def _can_be_unrolled(scope: Scope, maneuver: r.Action, given: dict[str, Expr]) -> bool:
    """Each input is given, has a default, or is one of a list; and no rule modifies it."""

    def is_plain(spec: r.Input) -> bool:
        kind = spec.named.type
        has_one_value = spec.named.name in given or spec.default is not None
        is_modified = spec.named.hook in scope.index.modifiers
        return kind.base != "list" and not is_modified and (has_one_value or bool(spec.among))

    return len(maneuver.inputs) <= _MOST_INPUTS_UNROLLED and all(map(is_plain, maneuver.inputs))


def search_for(
    scope: Scope, readings: Readings, habit: r.Habit, tests: list[Expr], name: str
) -> Search:
    """`tests` are those that need an input. Any of them may rely on the maneuver's being legal."""
    maneuver, given = scope.rules.actions[habit.maneuver], dict(habit.inputs)
    kind, trigger = p.Member(maneuver.head.key), scope.roles["trigger"]
    is_unrolled = _can_be_unrolled(scope, maneuver, given)
    variables: dict[str, p.Expr] = {one.named.name: _variable(one) for one in maneuver.inputs}
    scope = replace(scope, action=variables if is_unrolled else _MOVE)
    found: p.Statement = p.Run(_MOVE, "return")
    if habit.score is not None:
        found = p.Run(p.method(_MOVES, "append", p.tuple_of(lower(scope, habit.score), _MOVE)))
    helpers: list[p.Function] = []
    if is_unrolled:
        lowered = [lower(scope, one) for one in tests]
        risky = list(filter(readings.may_fail, lowered))
        safe = [one for one in lowered if one not in risky]
        # A mutant of a requirement is met in the maneuver, and so is what it explains.
        if not scope.lowering.is_marked and not scope.lowering.labels:
            safe += [one for one in _needs(scope, readings, maneuver) if one not in safe]
        inputs = [(attribute_name(one.named.name), _variable(one)) for one in maneuver.inputs]
        answering: list[p.Expr] = [p.NONE, p.tuple_of(), trigger] * bool(maneuver.moments)
        made = p.call("rt.if_legal", p.Call(kind, [ACTOR, *answering], inputs))
        last: list[p.Expr] = [p.op(":=", _MOVE, made)]
        if risky:
            helpers.append(_test_of_inputs(maneuver, f"suits_{name}", risky))
            test = p.Member(scope.rule, helpers[0].name)
            known = [one.variable for one in helpers[0].parameters]
            last = [p.call("rt.may_hold", test, *known), *last, p.Call(test, known)]
        body = _loops(scope, maneuver, given, safe, p.guarded(last, [found]))
    else:
        chosen = p.mapping({key: lower(scope, value) for key, value in given.items()})
        ways = p.call("rt.legal_ways", kind, ACTOR, trigger, chosen)
        body = [p.For(_MOVE, ways, p.guarded([lower(scope, one) for one in tests], [found]))]
    if habit.score is None:
        return Search([*body, p.Run(p.NONE, "return")], helpers)
    best = p.Run(p.call("rt.best", _MOVES), "return")
    return Search([p.Assign(_MOVES, p.call("rt.Scored")), *body, best], helpers)


def parameters_of(maneuver: r.Action) -> list[p.Parameter]:
    answered = [p.Parameter(TRIGGER, maneuver.trigger_type)] * bool(maneuver.moments)
    return [p.Parameter(ACTOR, COMBATANT), *answered]


def _test_of_inputs(maneuver: r.Action, name: str, tests: list[p.Expr]) -> p.Function:
    inputs = [p.Parameter(_variable(one), one.named.type) for one in maneuver.inputs]
    body: list[p.Statement] = [p.Run(p.all_of(tests), "return")]
    return p.Function(name, [*parameters_of(maneuver), *inputs], FLAG, body)


def _plain(scope: Scope, readings: Readings, expr: Expr | None) -> p.Expr | None:
    """The formula, if it takes no loop, cannot fail, and needs no action to have been made."""
    assert isinstance(scope.action, dict)
    unknown = {"origin"} | ({"trigger"} - scope.roles.keys())
    if (
        expr is None
        or names_read(expr, "own") - scope.action.keys()
        or names_read(expr, "role") & unknown
    ):
        return None
    reading = readings.direct(lowered := lower(scope, expr))
    return None if reading.has_a_loop or readings.may_fail(reading) else lowered


def _plain_requirements(scope: Scope, readings: Readings, action: r.Action) -> Iterator[p.Expr]:
    for need in action.requires:
        where = _plain(scope, readings, need.test)
        if isinstance(need, r.Requirement) and (where or need.test is None):
            for part in conjuncts(need.that):
                if test := _plain(scope, readings, part):
                    yield p.op("or", p.op("not", where), test) if where else test


def _needs(scope: Scope, readings: Readings, maneuver: r.Action) -> Iterator[p.Expr]:
    """What can be tested, before the maneuver is made, of its requirements and its first call's."""
    yield from _plain_requirements(
        scope := replace(scope, rule=maneuver.head.key), readings, maneuver
    )
    call = lending_call(scope.rules, maneuver)
    if (
        call is None
        or not isinstance(call.action, str)
        or _plain(scope, readings, call.by) != ACTOR
    ):
        return
    callee, given, inputs = scope.rules.actions[call.action], dict(call.inputs), dict[str, p.Expr]()
    inner = replace(scope, rule=callee.head.key, roles={"actor": ACTOR}, action=inputs)
    for spec in callee.inputs:
        name, hook = spec.named.name, spec.named.hook
        where, value = (scope, given[name]) if name in given else (inner, spec.default)
        is_modified = hook in scope.index.modifiers or hook in scope.index.passed
        # A test of a mere constant would be noise.
        is_telling = value is not None and not isinstance(value, Constant) and not is_modified
        if is_telling and (known := _plain(where, readings, value)):
            inputs[name] = known
    yield from _plain_requirements(inner, readings, callee)


def _loops(
    scope: Scope,
    maneuver: r.Action,
    given: dict[str, Expr],
    tests: list[p.Expr],
    body: list[p.Statement],
) -> list[p.Statement]:
    """None of the tests can fail, so each stands as far out as its inputs allow."""
    of_the_maneuver = replace(scope, rule=maneuver.head.key, may_be_marked=True)
    walked = walked_to(scope.rules, maneuver)
    is_free = [one.default is None and one.named.name not in given for one in maneuver.inputs]
    for number, spec in reversed(list(enumerate(maneuver.inputs))):
        here = [one for one in tests if _variable(spec) in p.nodes_of(one)]
        tests = [one for one in tests if one not in here]
        value = given.get(spec.named.name) or spec.default
        if spec.among is not None:
            is_listed = p.op("in", _variable(spec), lower(of_the_maneuver, spec.among))
            here = [one for one in here if one != is_listed]
        body = p.guarded([*_bounds(of_the_maneuver, spec, value, walked), *here], body)
        if value is None:
            source = _candidates(of_the_maneuver, spec, is_inner=any(is_free[:number]))
            body = [p.For(_variable(spec), source, body)]
        elif spec.named.name not in given:
            body = [p.Assign(_variable(spec), lower(of_the_maneuver, value)), *body]
    chosen = [p.Assign(p.Variable(key, True), lower(scope, one)) for key, one in given.items()]
    return [*chosen, *p.guarded(tests, body)]


def _candidates(scope: Scope, spec: r.Input, is_inner: bool) -> p.Expr:
    assert spec.among is not None
    found = lower(scope, spec.among)
    if is_inner:
        found = p.method(scope.fight, "through", found)
    if spec.named.type.base == "combatant":
        found = p.call("rt.nearest_first", ACTOR, found)
    return p.tuple_of(p.op("*", found), p.NONE) if spec.named.type.optional else found


def _bounds(scope: Scope, spec: r.Input, value: Expr | None, walked: set[str]) -> list[p.Expr]:
    """What the input's value must pass. With no `value`, it has come from the input's own list."""
    variable, tests = _variable(spec), list[p.Expr]()
    for operator, end in (("in", value and spec.among), (">=", spec.least), ("<=", spec.most)):
        tests += [p.op(operator, variable, lower(scope, end))] if end else []
    if spec.named.name in walked:
        limit = [lower(scope, spec.within)] if spec.within else []
        tests.append(p.method(scope.fight, "can_walk", ACTOR, variable, *limit))
    elif spec.within is not None:
        far = p.method(scope.fight, "distance", p.Field(ACTOR, "at", ("at",)), variable)
        tests.append(p.op("<=", far, lower(scope, spec.within)))
    if spec.named.type.optional:
        return [p.op("or", p.op("is", variable, p.NONE), p.all_of(tests))] if tests else []
    may_be_none = value is not None and (value.type.optional or value.type.base == "none")
    return [p.op("is not", variable, p.NONE)] * may_be_none + tests
