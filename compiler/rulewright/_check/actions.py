"""Procedures and maneuvers: inputs, requirements, costs and the moments of reactions."""

from __future__ import annotations

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from .._load.declarations import Declaration
from .._load.nodes import Scalar, entries, is_true, listed
from .._model import types as t
from .._model.expressions import Constant, Expr, Name
from .._model.rules import Action, Input, Possibility, Requirement, Table
from .._model.steps import Ask, Named
from .._model.types import CLOCK
from .._model.walking import find, names_read
from .bare_names import role
from .calls import check_call
from .context import Checker, Frame, Scope, has_one_of
from .costs import prices_of
from .formulas import formula, infer, optional_formula
from .in_passing import counter_of
from .labels import check_id, label_in, notation_in
from .members import built_in
from .moments import Opening, find_moment, hooked_scope
from .narrated import ask_the_narrator
from .params import params_of, scope_of
from .phrases import phrase_of
from .spellings import NARROWED, core_of, read_type
from .steps import Steps
from .table_verbs import TableVerb
from .texts import head_of, template, wording
from .typing_rules import coerce


def actor_scope(checker: Checker, scope: Scope, trigger: t.Type | None) -> Scope:
    span = scope.rule.id.span
    roles = {"actor": t.COMBATANT, "origin": t.action(t.ANY_MANEUVER).or_none, "trigger": trigger}
    return scope.plus(
        {name: role(checker, name, kind, span) for name, kind in roles.items() if kind}
    )


def own_names(inputs: list[Named], rule: Declaration) -> dict[str, Expr]:
    return {one.name: Name(one.type, rule.id.span, "own", one.name, one.label) for one in inputs}


def check_action(checker: Checker, rule: Declaration) -> Action:
    body, frame = rule.body, Frame(str(rule.id), is_maneuver=rule.kind == "maneuver")
    openings = _openings(checker, body)
    if "when" in body:
        frame.trigger_type = t.action(openings[0].frame.id) if openings else t.INVALID
    scope = actor_scope(checker, scope_of(checker, rule), frame.trigger_type)
    scope = replace(scope, trigger_knows=max((one.knows for one in openings), default=None))
    inputs = _inputs(checker, rule, scope)
    frame.named = {one.named.name: one.named for one in inputs}
    frame.input_count = len(inputs)
    scope = scope.plus(own_names([one.named for one in inputs], rule))
    if "steps" not in body and "text" not in body and rule.host is None:
        checker.error("missing-key.steps", rule.id.span)
    checking = Steps(checker, scope, frame, scope.names["actor"], has_hooks=True)
    head = head_of(checker, rule, {"actor": scope.names["actor"]})
    row_requires: list[tuple[int, Requirement]] = []
    if rule.host is not None:
        table = checker.rule(rule.host)
        verb = TableVerb(checking, rule.host, table) if isinstance(table, Table) else None
        steps, row_requires = (verb.steps(), verb.requires) if verb else ((), [])
    elif "steps" in body:
        steps = checking.block(body["steps"])
    else:
        head, steps = replace(head, is_automated=False), (ask_the_narrator(head, checker.words),)
        frame.named |= {one.named.name: one.named for one in find(Ask, steps)}
    checker.frames[frame.id] = frame
    requires = [_requirement(checker, one, scope) for one in listed(body.get("requires"))]
    prices = prices_of(checker, body.get("cost"), scope) if frame.is_maneuver else ()
    if limit := counter_of(frame.id) if "limit" in body else "":
        use = limit, Constant(t.WHOLE, body["limit"].span._replace(length=0), 1)
        prices = tuple(replace(one, amounts=(*one.amounts, use)) for one in prices)
    return Action(
        head,
        inputs,
        tuple(filter(None, requires)),
        steps,
        tuple(frame.named.values())[len(inputs) :],
        maneuver_types(checker, listed(body.get("type")))[0] if "type" in body else "",
        prices,
        tuple(one.moment for one in openings),
        frame.trigger_type,
        _reactors(checker, rule, openings),
        phrase_of(checker, scope),
        label_in(checker, body, "", rule, "doer"),
        limit,
        tuple(row_requires),
    )


def _openings(checker: Checker, body: Any) -> list[Opening]:
    openings: list[Opening] = []
    for written in listed(body.get("when")):
        if (opening := find_moment(checker, written)) is None:
            continue
        if openings and opening.frame is not openings[0].frame:
            checker.error("type.moments", written.span)
        openings.append(opening)
    return openings


def _reactors(checker: Checker, rule: Declaration, openings: list[Opening]) -> Expr | None:
    written, span = rule.body.get("by"), rule.id.span
    if not openings:
        if written is not None and "when" not in rule.body:
            checker.error("misplaced.by", written.span)
        return None
    frame, everyone = openings[0].frame, t.list_of(t.COMBATANT)
    scope = hooked_scope(
        checker, scope_of(checker, rule), frame, min(one.knows for one in openings)
    )
    if written is None and frame.id == CLOCK:
        return role(checker, "combatants", everyone, span)
    if written is None and frame.id == t.PASSING:
        return scope.names["watcher"]
    if written is None:
        return built_in(checker, scope.names["actor"], "others", everyone, span)
    who = infer(checker, written, scope)
    return who if who.type.base == "combatant" else coerce(checker, who, everyone)


def maneuver_types(checker: Checker, names: list[Scalar]) -> tuple[str, ...]:
    known = checker.choices.get(t.MANEUVER_TYPE)
    names = [checker.renames.current(name, known or ()) for name in names]
    for name in names if t.MANEUVER_TYPE not in checker.unsure_choices else ():
        if known is None:
            checker.error("unknown-choice.no-types", name.span, name=name)
        elif name not in known:
            checker.error(
                "unknown-choice.named", name.span, name=name, choice=t.MANEUVER_TYPE, known=known
            )
    return tuple(map(str, names))


def _inputs(checker: Checker, rule: Declaration, scope: Scope) -> tuple[Input, ...]:
    written = {
        name: body if isinstance(body, dict) else {"type": body}
        for name, body in entries(rule.body.get("inputs"))
    }
    named = [_named_input(checker, rule, name, body) for name, body in written.items()]
    scope = scope.plus(own_names(named, rule))
    inputs = {
        one.name: _input(checker, one, body, scope)
        for one, body in zip(named, written.values(), strict=True)
    }
    # An input comes after those that its default and its bounds read.
    needs = {name: names_read(one, "own") for name, one in inputs.items()}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        checker.error(
            "circular.rules", rule.body.key("inputs").span, chain=" → ".join(error.args[1])
        )
        return tuple(inputs.values())
    ordered: dict[str, Input] = {}
    while len(ordered) < len(inputs):
        name = next(one for one in inputs if one not in ordered and needs[one] <= set(ordered))
        ordered[name] = inputs[name]
    return tuple(ordered.values())


def _named_input(checker: Checker, rule: Declaration, name: Scalar, body: Any) -> Named:
    check_id(checker, name, hides_roles=True)
    if name in (params := params_of(checker, rule)):
        checker.error("duplicate.name", name.span, name=name, also=[params[name].span])
    kind = t.FLAG if body.get("default") in ("true", "false") else t.WHOLE
    if "type" in body:
        kind = read_type(checker, body["type"], narrowed=True, results=rule.kind == "procedure")
        if rule.kind == "maneuver" and kind.base in ("unrolled", "text") and "default" not in body:
            checker.error("missing-key.plain", name.span, name="default")
    if is_true(body.get("dispensable")):
        kind = kind.or_none
        if rule.kind != "procedure" or kind.base not in ("combatant", "item", "invalid"):
            checker.error("misplaced.dispensable", body.key("dispensable").span)
    is_usual = "name" not in body and f"input_name.{name}" in checker.words
    label = checker.words(f"input_name.{name}") if is_usual else label_in(checker, body, name, rule)
    return Named(str(name), label, kind, f"{rule.id}.{name}", notation_in(checker, body, rule))


def _input(checker: Checker, named: Named, body: Any, scope: Scope) -> Input:
    kind, span, spelling = (
        named.type,
        scope.rule.id.span,
        " ".join(body.get("type", "number").split()),
    )
    entry, is_chosen = (kind.entry or kind).required, scope.rule.kind == "maneuver"
    among = optional_formula(checker, body, "from", scope, t.list_of(entry))
    if among is None and core_of(spelling) in NARROWED:
        among = built_in(
            checker, scope.names["actor"], NARROWED[core_of(spelling)][1], t.list_of(entry), span
        )
    elif among is None and entry in (t.COMBATANT, t.ITEM):
        everything = "combatants" if entry == t.COMBATANT else "all_items"
        among = role(checker, everything, t.list_of(entry), span)
    # A maneuver whose default comes to none is refused for want of that input.
    default = infer(checker, body["default"], scope, kind) if "default" in body else None
    if default is not None and "type" not in body and not default.type.is_number:
        found = checker.describe(default.type)
        is_new = not default.type.is_invalid and default.type != kind
        default = checker.error("type.untyped", default.span, found=found) if is_new else default
    default = default and coerce(checker, default, kind.or_none if is_chosen else kind)
    is_dispensable = is_true(body.get("dispensable"))
    if default is None and kind.optional and not is_chosen and not is_dispensable:
        default = Constant(t.NONE, span, None)
    for key, fitting in (
        ("min", ("whole", "list")),
        ("max", ("whole", "list")),
        ("within", ("position",)),
    ):
        if key in body and kind.base not in (*fitting, "invalid"):
            checker.error("misplaced.bound", body[key].span, name=key, found=checker.describe(kind))
    for key in ("from", "min", "max", "within"):
        if key in body and not is_chosen:
            checker.error("misplaced.procedure-input", body[key].span, name=key)
    least, most, within = (
        optional_formula(checker, body, key, scope, t.WHOLE) for key in ("min", "max", "within")
    )
    among = among if is_chosen else None
    return Input(
        named, spelling, default, among, least, most, within, "from" in body, is_dispensable
    )


def _requirement(checker: Checker, body: Any, scope: Scope) -> Requirement | Possibility | None:
    if not has_one_of(checker, body, {"that": ("else",), "can": ("by", "with")}):
        return None
    if "can" in body:
        by = optional_formula(checker, body, "by", scope, t.COMBATANT) or scope.names["actor"]
        call, _ = check_call(checker, {**body, "do": body["can"]}, scope, by, Frame(""))
        test = optional_formula(checker, body, "if", scope, t.FLAG)
        words = wording(checker, body, scope)
        return None if call is None else Possibility(call, test, words, body["can"].span)
    return Requirement(
        formula(checker, body["that"], scope, t.FLAG),
        optional_formula(checker, body, "if", scope, t.FLAG),
        template(checker, body["else"], scope) if "else" in body else (),
        wording(checker, body, scope),
        body["that"].span,
    )
