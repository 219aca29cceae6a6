"""A class for each rule."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import assert_never

from rulewright_runtime.tooling import WORK_OF_AN_ATTEMPT, attribute_name

from .._model import expressions as e
from .._model import rules as r
from .._model.form import kind_of
from .._model.lending import lending_call
from .._model.scaffolding import only_for_questions
from .._model.steps import Do, Named
from .._model.walking import conjuncts, find, names_read
from .effects import write_bans, write_moment
from .expressions import Python
from .hooks import HookWriter
from .module import Lines, Module, quoted, tuple_of
from .steps import StepWriter, construction, own

_BLANKS = {"whole": "0", "fraction": "0", "flag": "False", "list": "()", "dice": "rt.Roll()"}
_OWN_ROLES = {
    "actor": "self.actor",
    "origin": "self.origin",
    "trigger": "self.trigger",
    "hooked": "self",
}


@dataclass
class Method:
    signature: str
    body: list[str]
    is_static: bool = False
    is_remembered: bool = False


@dataclass
class Class:
    name: str
    base: str
    doc: list[str]
    # Groups of statements, with a blank line between groups.
    attributes: list[list[str]] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)

    def add(self, signature: str, body: Lines, is_static: bool = False) -> None:
        if body.lines:
            self.methods.append(Method(signature, body.lines, is_static))


def classes_of(module: Module, rule: r.Rule) -> Iterator[Class]:
    head, build = rule.head, module.build
    made = Class(
        build.names.classes[head.key],
        "rt.Definition",
        [f"{head.name}.", "", *build.wording.plain_mechanics(rule), "", head.span.place],
        [
            [f"id = {quoted(head.id)}", f"name = {quoted(head.name)}"],
            [
                f"{build.names.params[*head.key, p.name]} = {module.literal(p.value)}"
                for p in head.params
            ],
        ],
    )
    yield made
    match rule:
        case r.Action():
            _action(module, rule, made)
        case r.Value():
            _value(module, rule, made)
        case r.Table():
            _table(module, rule, made)
        case r.Stat():
            _resource(module, rule, made)
        case r.Effect():
            yield from (_trigger(module, rule, trigger) for trigger in rule.triggers)
        case r.Tactics():
            _tactics(module, rule, made)
        case r.Choice() | r.Block():
            pass
        case _:
            assert_never(rule)


def _started(python: Python) -> Lines:
    out = Lines()
    out.lines += python.probes.reached(python.rule)
    return out


@contextmanager
def _counting_work(out: Lines, python: Python) -> Iterator[None]:
    """Rules that each read several others multiply the work, so they count towards its limit."""
    start, before = len(out.lines), python.module.lookups
    yield
    if (lookups := python.module.lookups - before) > 1:
        out.add(f"{python.fight}.count_work({lookups})")
        out.lines.insert(start, out.lines.pop())


def _declarations(module: Module, named: tuple[Named, ...], head: r.Head) -> list[str]:
    lines = []
    for one in named:
        blank = "None" if one.type.optional else _BLANKS.get(one.type.base)
        if blank is None:
            is_result = one.type.base == "action"
            kind = f", lambda: {module.annotation(one.type)}" if is_result else ""
            blank = f"rt.not_yet({quoted(head.span.place)}{kind})"
        lines.append(f"{attribute_name(one.name)}: {module.annotation(one.type)} = {blank}")
    return lines


def _input(python: Python, spec: r.Input) -> str:
    named = spec.named
    parts = [quoted(named.name), quoted(named.label), python.module.literal(kind_of(named.type))]
    for key in ("default", "among", "least", "most", "within"):
        if (expr := getattr(spec, key)) is not None:
            parts.append(f"{key}=lambda self: {python(expr)}")
    return f"    rt.Input({', '.join(parts)}),"


def _action(module: Module, action: r.Action, made: Class) -> None:
    head, is_maneuver = action.head, action.head.kind == "maneuver"
    python = Python(module, head.key, "self.fight", _OWN_ROLES, self_is=head.key)
    made.base = "rt.Maneuver" if is_maneuver else "rt.Action"
    if action.type:
        made.attributes[0].append(f"type = {quoted(action.type)}")
    if is_maneuver:
        costs = tuple(tuple(name for name, _ in price.amounts) for price in action.prices)
        made.attributes[0].append(f"costs = {module.literal(costs)}")
    if action.moments:
        made.attributes[0].append(f"moments = {module.literal(action.moments)}")
    if action.inputs:
        made.attributes[0] += ["inputs = (", *(_input(python, spec) for spec in action.inputs), ")"]
    declared = [f"actor: {module.sibling('sheets', 'Combatant')}"]
    if action.trigger_type is not None:
        declared.append(f"trigger: {module.annotation(action.trigger_type)}")
    made.attributes.append(
        declared
        + _declarations(module, (*(one.named for one in action.inputs), *action.named), head)
    )

    made.add("prices(self) -> rt.Prices", _prices(python, action))
    prepare = Lines()
    for spec in action.inputs:
        HookWriter(prepare, python, spec.named, own(spec.named), "self.actor").write(None)
    made.add("prepare(self) -> None", prepare)
    made.add("why_not(self) -> str | None", _why_not(python, action))
    run, finish = _started(python), Lines()
    writer = StepWriter(run, python, only_for_questions(action.steps))
    writer.moment(f"before {head.id}")
    writer.write(action.steps)
    made.add("run(self) -> None", run)
    write_moment(finish, python, f"after {head.id}")
    made.add("finish(self) -> None", finish)


def _prices(python: Python, action: r.Action) -> Lines:
    """Nothing when each way to pay is one of each of its resources, which the runtime assumes."""
    out = Lines()
    amounts = [amount for price in action.prices for _, amount in price.amounts]
    is_plain = all(isinstance(amount, e.Constant) and amount.value == 1 for amount in amounts)
    if is_plain and all(price.test is None for price in action.prices) and not python.probes.is_on:
        return out
    for price in action.prices:
        parts = (
            f"({quoted(name)}, {python.probes.seen(('resource', name), python(amount))})"
            for name, amount in price.amounts
        )
        if price.test is None:
            out.add(f"yield {tuple_of(parts)}")
        else:
            with out.block(f"if {python.test(price.test)}"):
                out.add(f"yield {tuple_of(parts)}")
    return out


def _why_not(python: Python, action: r.Action) -> Lines:
    out = Lines()
    call = lending_call(python.module.build.rules, action)
    if sum(isinstance(need, r.Possibility) for need in action.requires) + (call is not None) > 1:
        out.add(f"self.fight.count_work({WORK_OF_AN_ATTEMPT})")
    for need in action.requires:
        guards = [] if need.test is None else [python.test(need.test, as_conjunct=True)]
        if isinstance(need, r.Possibility):
            fails, reason = f"(reason := {_reason_against(python, need.call)})", "reason"
            guards += filter(None, [python.probes.keeps(python.rule, need.span, "ban")])
        else:
            fails = python.probes.branch(python.rule, need.span, python.negated(need.that))
            reason = python.text(need.reason)
        with out.block(f"if {' and '.join([*guards, fails])}"):
            out.add(f"return {reason}")
    write_bans(out, python, action.head.id)
    if call is not None:
        out.add(f"return {_reason_against(python, call)}")
    elif out.lines:
        out.add("return None")
    return out


def _reason_against(python: Python, call: Do) -> str:
    made = construction(python, call)
    return f"{made}.why_not()" if isinstance(call.action, str) else f"rt.why_not_chosen({made})"


def _trigger(module: Module, effect: r.Effect, trigger: r.Trigger) -> Class:
    head, name = effect.head, quoted(effect.head.id)
    level = f"self.item.qualities.get({name}, 0)" if head.kind == "quality" else "self.effect.level"
    roles = {
        "hooked": "self.trigger",
        "bearer": "self.actor",
        "item": "self.item",
        "effect": "self.effect",
        "level": level,
    }
    declared = [
        f"actor: {module.sibling('sheets', 'Combatant')}",
        f"trigger: {module.annotation(trigger.host)}",
    ]
    made = Class(
        module.build.names.triggers[id(trigger)],
        "rt.Trigger",
        [f"{head.name}: {trigger.moment}.", "", trigger.span.place],
        [
            [f"id = {name}", f"name = {quoted(head.name)}"],
            declared + _declarations(module, trigger.named, head),
        ],
    )
    run = Lines()
    StepWriter(run, Python(module, head.key, "self.fight", roles)).write(trigger.steps)
    made.add("run(self) -> None", run)
    return made


def _of_an_owner(module: Module, rule: r.Value | r.Stat) -> tuple[Python, str]:
    python = Python(module, rule.head.key, "owner.fight", {"self": "owner"})
    return python, f"owner: {module.sibling('sheets', rule.owner.capitalize())}"


def _value(module: Module, value: r.Value, made: Class) -> None:
    (python, owner), build, kind = (
        _of_an_owner(module, value),
        module.build,
        module.annotation(value.named.type),
    )
    parameters = [owner]
    parameters += [
        f"{build.names.local(i.named.name)}: {module.annotation(i.named.type)}"
        for i in value.inputs
    ]
    if value.head.id in build.index.read_without:
        parameters.append("without_: dict[str, str] | None = None")
    if value.head.id in build.index.read_unlimited:
        parameters.append("unlimited_: bool = False")
    out = _started(python)
    out.add(f"result: {kind}")
    # A value of the scene with inputs is mere arithmetic, which its caller's label stands for.
    is_telling = value.owner != "scene" or not value.inputs
    with _counting_work(out, python):
        HookWriter(out, python, value.named, "result", "owner", is_telling).write(value.sum)
    out.add("return result")
    made.add(f"compute({', '.join(parameters)}) -> {kind}", out, is_static=True)
    is_plain = len(parameters) == 1 + len(value.inputs) and not (
        build.explains or build.probes.is_on
    )
    made.methods[-1].is_remembered = is_plain and _is_costly(value)


def _is_costly(value: r.Value) -> bool:
    """Remembering costs about as much as reading one other value."""
    return any(find(e.Each, value.sum)) or len(list(find(e.ValueOf, value.sum))) > 1


def _resource(module: Module, stat: r.Stat, made: Class) -> None:
    for name, expr in (("maximum", stat.maximum), ("start", stat.start)):
        if expr is not None:
            python, owner = _of_an_owner(module, stat)
            out = Lines()
            with _counting_work(out, python):
                out.lines += [f"result: int = {python(expr)}", "return result"]
            made.add(f"{name}({owner}) -> int", out, is_static=True)


def _row_pattern(row: r.Row, key: str) -> str:
    if row.id or row.least == row.most:
        return quoted(row.id) if row.id else str(row.least)
    if row.least is None or row.most is None:
        return f"_ if {key} >= {row.least}" if row.most is None else f"_ if {key} <= {row.most}"
    return f"_ if {row.least} <= {key} <= {row.most}"


def _table(module: Module, table: r.Table, made: Class) -> None:
    python, is_numbered = Python(module, table.head.key, "fight"), table.key.type.is_number
    key = module.build.names.local(table.key.name) if is_numbered else "row"
    parameters = f"fight: rt.Fight, {key}: " + ("int, place_: str" if is_numbered else "str")
    for column in table.columns:
        out, kind = _started(python), module.annotation(column.type)
        out.add(f"result: {kind}")
        with out.block(f"match {key}"):
            for row in table.rows:
                with out.block(f"case {_row_pattern(row, key)}"):
                    for line in python.probes.reached(python.rule, row.span, "row"):
                        out.add(line)
                    with _counting_work(out, python):
                        out.add(f"result = {python(row.cells[column.name])}")
            with out.block("case _"):
                place = "place_" if is_numbered else quoted(table.head.span.place)
                out.add(f"raise rt.no_row({quoted(table.head.id)}, {key}, {place})")
        out.add("return result")
        made.add(f"column_{column.name}({parameters}) -> {kind}", out, is_static=True)


def _tactics(module: Module, tactics: r.Tactics, made: Class) -> None:
    # Tactics are advice, not rules of the game, so they have no mutants.
    python = Python(module, tactics.head.key, "self.fight", _OWN_ROLES, is_probed=False)
    lines = ["tactics = rt.Tactics(", "    habits=("]
    followed = list(module.build.rules.followed(tactics))
    # The first to give an answer wins, and its own come first.
    answers = dict(
        pair for one in followed[::-1] if isinstance(one, r.Tactics) for pair in one.answers
    )
    for habit in (one for one in followed if isinstance(one, r.Habit)):
        parts = [quoted(habit.maneuver)]
        if habit.inputs:
            pairs = ", ".join(f"{quoted(key)}: {python(value)}" for key, value in habit.inputs)
            parts.append(f"inputs=lambda self: {{{pairs}}}")
        tests = conjuncts(habit.test)
        early = next((n for n, test in enumerate(tests) if names_read(test, "own")), len(tests))
        for key, group in (("worth_trying", tests[:early]), ("wanted", tests[early:])):
            if group:
                parts.append(f"{key}=lambda self: {' and '.join(map(python.conjunct, group))}")
        if habit.score is not None:
            parts.append(f"score=lambda self: {python(habit.score)}")
        lines.append(f"        rt.Habit({', '.join(parts)}),")
    roles = {
        "actor": "question.who",
        **{key: f"question.{key}" for key in ("least", "most", "default")},
    }
    asked = Python(module, tactics.head.key, "question.who.fight", roles, is_probed=False)
    lines += ["    ),", "    answers={"]
    lines += [
        f"        {quoted(name)}: lambda question: {asked(answer)},"
        for name, answer in answers.items()
    ]
    made.attributes.append([*lines, "    },", ")"])
