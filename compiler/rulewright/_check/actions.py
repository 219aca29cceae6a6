"""Procedures and maneuvers: inputs, requirements, costs and the moments of reactions."""

from __future__ import annotations

import re
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from rulewright_runtime.tooling import nearest, spellings

from .._load.declarations import Declaration
from .._load.nodes import Scalar, entries, listed
from .._model import types as t
from .._model.expressions import Constant, Expr, Name
from .._model.rules import Action, Input, Possibility, Price, Requirement
from .._model.steps import Ask, Named
from .._model.types import CLOCK
from .._model.walking import find, names_read
from .bare_names import role
from .calls import check_call
from .context import Checker, Frame, Scope, has_one_of
from .formulas import formula, infer, optional_formula
from .in_passing import counter_of
from .labels import check_id, label_in, notation_in
from .members import built_in
from .moments import Opening, find_moment, hooked_scope
from .narrated import ask_the_narrator
from .params import params_of, scope_of
from .phrases import phrase_of
from .spellings import NARROWED, core_of, read_type
from .stats import spendable
from .steps import Steps
from .texts import head_of, template, wording
from .typing_rules import coerce

_WORD = r"(?!or\b)[^\W\d]\w*"
_SEVERAL_WORDS = re.compile(rf"\b{_WORD}( +{_WORD})+")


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
    if "steps" not in body and "text" not in body:
        checker.error("missing-key.steps", rule.id.span)
    checking = Steps(checker, scope, frame, scope.names["actor"], has_hooks=True)
    head = head_of(checker, rule)
    if "steps" in body:
        steps = checking.block(body["steps"])
    else:
        head, steps = replace(head, is_automated=False), (ask_the_narrator(head, checker.words),)
        frame.named |= {one.named.name: one.named for one in find(Ask, steps)}
    checker.frames[frame.id] = frame
    requires = [_requirement(checker, one, scope) for one in listed(body.get("requires"))]
    prices = _prices(checker, body.get("cost"), scope) if frame.is_maneuver else ()
    if limit := counter_of(frame.id) if "limit" in body else "":
        use = limit, Constant(t.WHOLE, body["limit"].span._replace(length=0), 1)
        prices = tuple(Price((*one.amounts, use), one.test) for one in prices)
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
    if default is None and kind.optional and not is_chosen:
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
    return Input(
        named, spelling, default, among if is_chosen else None, least, most, within, "from" in body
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


def _prices(checker: Checker, node: Any, scope: Scope) -> tuple[Price, ...]:
    prices = []
    for written in listed(node):
        if isinstance(written, dict):
            amounts = tuple(
                (_resource(checker, name, 0, len(name)), formula(checker, amount, scope, t.WHOLE))
                for name, amount in entries(written)
                if name != "if"
            )
            prices.append(Price(amounts, optional_formula(checker, written, "if", scope, t.FLAG)))
        else:
            prices += _spelt_prices(checker, written)
    return tuple(prices) or (Price((), None),)


def _spelt_prices(checker: Checker, text: Scalar) -> list[Price]:
    """`primary + secondary`, `primary or secondary`, `2 readiness` or `free`."""
    if _has_a_printed_name(checker, text):
        return []
    ways: list[dict[str, int]] = [{}]
    for found in re.finditer(r"(?:([0-9]{1,9}) +)?([^\s+]+)", text):
        if found[2] == "or":
            ways.append({})
        elif found[2] != "free":
            name = _resource(checker, text, *found.span(2))
            ways[-1][name] = ways[-1].get(name, 0) + int(found[1] or 1)
    return [
        Price(
            tuple((name, Constant(t.WHOLE, text.span, count)) for name, count in way.items()), None
        )
        for way in ways
    ]


def _has_a_printed_name(checker: Checker, text: Scalar) -> bool:
    """Reports a name of several words, such as `primary action`, as one mistake."""
    known, is_reported = {*spendable(checker), "free"}, False
    for found in _SEVERAL_WORDS.finditer(text):
        if not set(found[0].split()) <= known and _resource_meant(checker, found[0]):
            _resource(checker, text, *found.span())
            is_reported = True
    return is_reported


def _resource_meant(checker: Checker, typed: str) -> str | None:
    """The id of the resource that prints as this, or nearly so, in any language."""
    other_names = checker.stack.other_names
    ids = {name: one for one in spendable(checker) for name in spellings([one], other_names)}
    return ids.get(nearest(typed, ids) or "")


def _resource(checker: Checker, text: Scalar, start: int, end: int) -> str:
    span, known = text.part(start, end - start), spendable(checker)
    if (name := checker.renames.current(Scalar.at(text[start:end], span), known)) not in known:
        meant = _resource_meant(checker, name)
        checker.error("unknown-name.resource", span, name=name, known=known, meant=meant)
    return str(name)
