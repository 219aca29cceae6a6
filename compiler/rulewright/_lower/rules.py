"""A class for each rule, and for each trigger."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from rulewright_runtime.tooling import WORK_OF_AN_ATTEMPT, attribute_name

from .._base.grammar import Grammar
from .._model import expressions as e
from .._model import rules as r
from .._model.form import kind_of
from .._model.lending import lending_call
from .._model.scaffolding import only_for_questions
from .._model.steps import Do, Named
from .._model.types import COMBATANT, OWNERS, WHOLE, Type
from .._model.ways import walked_to
from . import program as p
from .formulas import field_of, has_any, is_looked_up, knowing, lower, qualities, spoken, tests
from .hooks import Bans, Moment, Number
from .scope import Lowering, Scope, of_an_action, place_of
from .steps import Steps, construction, own
from .telling import purposes_in, with_outcomes_told

OWNER, _RESULT = p.Variable("owner"), p.Variable("result")
_BLANKS: dict[str, p.Expr] = {
    "whole": p.Literal(0),
    "fraction": p.Literal(0),
    "flag": p.Literal(False),
    "list": p.Literal(()),
    "dice": p.call("rt.Roll"),
    "unrolled": p.call("rt.DiceCode"),
    "text": p.Literal(""),
}


def classes_of(lowering: Lowering, rule: r.Rule) -> Iterator[p.Class]:
    made = _class(p.Member(rule.head.key), "rt.Definition", rule.head)
    yield made
    match rule:
        case r.Action():
            _action(of_an_action(lowering, rule.head.key), rule, made)
        case r.Value():
            made.functions.append(_value(_of_an_owner(lowering, rule), rule))
        case r.Stat():
            made.functions += _bounds(_of_an_owner(lowering, rule), rule)
        case r.Table():
            _table(Scope(lowering, rule.head.key, p.Variable("fight")), rule, made)
        case r.Effect():
            yield from (_trigger(lowering, rule, *one) for one in enumerate(rule.triggers, 1))
        case r.Choice() | r.Block() | r.Tactics():
            pass
        case _:
            assert_never(rule)


def _class(name: p.Member, base: str, head: r.Head) -> p.Class:
    names = [p.Attribute("id", p.Literal(head.id)), p.Attribute("name", p.Literal(head.name))]
    return p.Class(name, base, [names])


def _method(name: str, result: str, body: list[p.Statement]) -> p.Function:
    return p.Function(name, [p.Parameter(p.SELF)], result, body)


def _declarations(
    scope: Scope, head: r.Head, trigger: Type | None, named: tuple[Named, ...]
) -> list[p.Attribute]:
    """Until its step has run, a number reads as zero, and what has no zero as an error."""
    declared = [p.Attribute("fight", None, p.FIGHT), p.Attribute("actor", None, COMBATANT)]
    declared += [p.Attribute("trigger", None, trigger)] if trigger else []
    for one in named:
        blank = p.NONE if one.type.optional else _BLANKS.get(one.type.base)
        if blank is None:
            callee = scope.rules.actions.get(one.type.name)
            kind = p.Member(callee.head.key) if callee else p.Library("rt.Maneuver")
            is_result = one.type.base == "action"
            blank = p.call("rt.not_yet", place_of(head.span), *[p.Lambda(None, kind)] * is_result)
        declared.append(p.Attribute(attribute_name(one.name), blank, one.type))
    return declared


def _input(scope: Scope, spec: r.Input, walked: set[str]) -> p.Expr:
    formulas = {key: getattr(spec, key) for key in ("default", "among", "least", "most", "within")}
    made: dict[str, p.Expr | None] = {
        key: one and p.Lambda(p.SELF, lower(scope, one)) for key, one in formulas.items()
    }
    if isinstance(spec.default, e.Constant) and not scope.is_marked:
        made["default"] = p.call("rt.Fixed", lower(scope, spec.default))
    named = spec.named
    made["is_walked_to"] = p.Literal(True) if named.name in walked else None
    # Play says "you dive" where the book says "whether you dive".
    label = Grammar(scope.rules.language, {}).clause_in(named.label) or named.label
    return p.call("rt.Input", *map(p.Literal, (named.name, label, kind_of(named.type))), **made)


def _action(scope: Scope, action: r.Action, made: p.Class) -> None:
    head, is_maneuver = action.head, action.head.kind == "maneuver"
    made.base = "rt.Maneuver" if is_maneuver else "rt.Action"
    costs = tuple(tuple(name for name, _ in price.amounts) for price in action.prices)
    facts = {"type": action.type, "costs": is_maneuver and costs, "moments": action.moments}
    facts["only_with"] = tuple(name for _, name in head.only_with)
    facts["_purposes"] = purposes_in(scope.rules, action)
    made.attributes[0] += [p.Attribute(key, p.Literal(one)) for key, one in facts.items() if one]
    walked = walked_to(scope.rules, action) if is_maneuver and action.inputs else set()
    if inputs := [_input(scope, spec, walked) for spec in action.inputs]:
        made.attributes[0].append(p.Attribute("inputs", p.tuple_of(*inputs)))
    named = (*(one.named for one in action.inputs), *action.named)
    made.attributes.append(_declarations(scope, head, action.trigger_type, named))
    untold = only_for_questions(action.steps) if scope.lowering.labels else frozenset()
    before = Moment(scope, f"before {head.id}", may_halt=True)
    made.functions += [
        _method("prices", "rt.Prices", _prices(scope, action)),
        _method(
            "prepare", "None", [Number(scope, x.named, own(x.named), None) for x in action.inputs]
        ),
        _method("why_not", "rt.Text | None", _why_not(scope, action)),
        _method(
            "run",
            "None",
            [
                *scope.reached(),
                before,
                *Steps(scope, untold).block(with_outcomes_told(action.steps)),
            ],
        ),
        _method("finish", "None", [Moment(scope, f"after {head.id}")]),
    ]


def _has_plain_prices(action: r.Action) -> bool:
    """Each way to pay is one of each of its resources, which the runtime assumes."""
    amounts = [amount for price in action.prices for _, amount in price.amounts]
    are_ones = all(isinstance(amount, e.Constant) and amount.value == 1 for amount in amounts)
    return are_ones and all(price.test is None and not price.indexes for price in action.prices)


def _prices(scope: Scope, action: r.Action) -> list[p.Statement]:
    body: list[p.Statement] = []
    for price in action.prices if scope.is_marked or not _has_plain_prices(action) else ():
        parts = (
            p.tuple_of(
                field_of(scope, name, dict(price.indexes).get(name)),
                scope.mark("seen", None, lower(scope, one), False, ("resource", name)),
            )
            for name, one in price.amounts
        )
        body += p.guarded(tests(scope, price.test), [p.Run(p.tuple_of(*parts), "yield")])
    return body


def _why_not(scope: Scope, action: r.Action) -> list[p.Statement]:
    body: list[p.Statement] = []
    lender, reason = lending_call(scope.rules, action), p.Variable("reason")
    if sum(isinstance(need, r.Possibility) for need in action.requires) + (lender is not None) > 1:
        body.append(p.Run(p.method(scope.fight, "count_work", p.Literal(WORK_OF_AN_ATTEMPT))))
    for test in has_any(scope.roles["actor"], marks := action.head.only_with):
        refusal = p.Literal(scope.lowering.spoken(scope.rule, marks))
        reached = [
            line
            for one in marks
            for line in p.guarded(has_any(scope.roles["actor"], (one,)), scope.reached(rule=one))
            if scope.is_marked
        ]
        body += [p.If(p.op("not", test), [p.Run(refusal, "return")]), *reached]
    for need in action.requires:
        guards, inner = tests(scope, need.test), knowing(scope, need.test)
        if isinstance(need, r.Possibility):
            guards += scope.unless_left_out("ban", need.span)
            guards.append(p.op(":=", reason, _reason_against(inner, need.call)))
            body += p.guarded(guards, [p.Run(reason, "return")])
        else:
            guards.append(scope.mark("branch", need.span, p.op("not", lower(inner, need.that))))
            body += p.guarded(guards, [p.Run(spoken(inner, need), "return")])
    last = p.NONE if lender is None else _reason_against(scope, lender)
    return [*body, Bans(scope, action.head.id), p.Run(last, "return")]


def _reason_against(scope: Scope, call: Do) -> p.Expr:
    # No step runs, so only what modifies an input can matter.
    wanted = tuple(one for one in call.modifiers if one.target.hook in scope.lowering.input_hooks)
    made = construction(scope, replace(call, modifiers=wanted))
    is_named = isinstance(call.action, str)
    return p.method(made, "why_not") if is_named else p.call("rt.why_not_chosen", made)


def _trigger(lowering: Lowering, effect: r.Effect, number: int, trigger: r.Trigger) -> p.Class:
    head = effect.head
    roles: dict[str, p.Expr] = {
        role: p.Field(p.SELF, name)
        for role, name in {
            "hooked": "trigger",
            "bearer": "actor",
            "item": "item",
            "effect": "effect",
        }.items()
    }
    of_a_quality = p.method(qualities(roles["item"]), "get", p.Literal(head.id), p.Literal(0))
    roles["level"] = of_a_quality if head.kind == "quality" else p.Field(roles["effect"], "level")
    scope = Scope(lowering, head.key, p.Field(p.SELF, "fight"), roles)
    made = _class(p.Member(head.key, trigger=number), "rt.Trigger", head)
    made.attributes.append(_declarations(scope, head, trigger.host, trigger.named))
    made.functions.append(_method("run", "None", Steps(scope).block(trigger.steps)))
    return made


def _of_an_owner(lowering: Lowering, rule: r.Value | r.Stat) -> Scope:
    return Scope(lowering, rule.head.key, p.Field(OWNER, "fight"), {"self": OWNER})


def _giving(
    name: str, parameters: list[p.Parameter], result: Type, body: list[p.Statement]
) -> p.Function:
    return p.Function(name, parameters, result, [*body, p.Run(_RESULT, "return")])


def _value(scope: Scope, value: r.Value) -> p.Function:
    parameters = [p.Parameter(OWNER, OWNERS[value.owner])]
    parameters += [p.Parameter(p.Variable(x.named.name, True), x.named.type) for x in value.inputs]
    if value.head.id in scope.index.read_without:
        parameters.append(p.Parameter(p.Variable("without_"), "dict[str, str] | None", p.NONE))
    if value.head.id in scope.index.read_unlimited:
        parameters.append(p.Parameter(p.Variable("unlimited_"), "bool", p.Literal(False)))
    # A value of the scene with inputs is mere arithmetic, which its caller's label stands for.
    is_telling = value.owner != "scene" or not value.inputs
    number = Number(scope, value.named, _RESULT, value.sum, is_telling)
    return _giving("compute", parameters, value.named.type, [*scope.reached(), number])


def _bounds(scope: Scope, stat: r.Stat) -> Iterator[p.Function]:
    for name, expr in (("maximum", stat.maximum), ("start", stat.start)):
        if expr is not None:
            owner = p.Parameter(OWNER, OWNERS[stat.owner])
            which = [p.Parameter(p.Variable(stat.by, True), "str")] if stat.by else []
            amount = lower(scope, expr)
            for test in has_any(OWNER, stat.head.only_with) if amount != p.Literal(0) else ():
                amount = p.op("if", amount, test, p.Literal(0))
            yield _giving(name, [owner, *which], WHOLE, [p.Assign(_RESULT, amount)])


def _is_its_row(row: r.Row, key: p.Variable) -> p.Expr:
    if row.id or row.least == row.most:
        return p.op("==", key, p.Literal(row.id or row.least))
    least, most = p.Literal(row.least), p.Literal(row.most)
    if row.least is None or row.most is None:
        return p.op(">=", key, least) if row.most is None else p.op("<=", key, most)
    return p.op("<=", least, key, most)


def _table(scope: Scope, table: r.Table, made: p.Class) -> None:
    is_numbered, place = table.key.type.is_number, p.Variable("place_")
    key = p.Variable(table.key.name, table.key.name != "row")
    parameters = [p.Parameter(p.Variable("fight"), p.FIGHT), p.Parameter(key, table.key.type)]
    parameters += [p.Parameter(place, "str")] * is_numbered
    # A table has no gaps, so the last row of one that has every key needs no test.
    bounds = [end for row in table.rows for end in (row.least, row.most)]
    is_whole = not is_numbered or bounds.count(None) == 2
    made.attributes.append([])
    for column in table.columns:
        name, cells = f"column_{column.name}", [row.cells[column.name] for row in table.rows]
        if is_looked_up(scope, table, column.name):
            rows = {row.id: lower(scope, one) for row, one in zip(table.rows, cells, strict=True)}
            made.attributes[-1].append(p.Attribute(name, p.mapping(rows), p.ByRow(column.type)))
            continue
        body = scope.reached()
        for row, cell in zip(table.rows, cells, strict=True):
            found = [*scope.reached(row.span, "row"), p.Run(lower(scope, cell), "return")]
            is_last = is_whole and row is table.rows[-1]
            body += p.guarded([] if is_last else [_is_its_row(row, key)], found)
        if not is_whole:
            body.append(p.Run(p.call("rt.no_row", p.Literal(table.head.id), key, place), "raise"))
        made.functions.append(p.Function(name, parameters, column.type, body))
    if table.across is not None:
        made.functions.append(_cell_of_two(table, table.across, parameters))


def _cell_of_two(table: r.Table, across: Named, parameters: list[p.Parameter]) -> p.Function:
    second, place = p.Variable("across_"), p.Variable("place_")
    body: list[p.Statement] = []
    for column, heading in zip(table.columns, table.headings, strict=True):
        looked_up = p.Member(table.head.key, f"column_{column.name}")
        found = p.Call(looked_up, [one.variable for one in parameters])
        body.append(p.If(_is_its_row(heading, second), [p.Run(found, "return")]))
    body.append(p.Run(p.call("rt.no_row", p.Literal(table.head.id), second, place), "raise"))
    wanted = [*parameters[:2], p.Parameter(second, across.type), p.Parameter(place, "str")]
    return p.Function("cell", wanted, table.columns[0].type, body)
