"""Choices, stats, options, resources and values: what sheets hold, and what follows from it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulewright_runtime.tooling import DiceCode, SheetError, by_member, read_field, read_whole

from .._base.diagnostics import from_problem
from .._load.declarations import Declaration
from .._load.nodes import Scalar, Sequence, entries, is_true, listed
from .._model import types as t
from .._model.expressions import Constant, Expr, Member, Name
from .._model.form import field_of
from .._model.rules import Choice, Input, Stat, Value
from .._model.steps import Named
from .._model.types import Type
from .bare_names import role
from .context import Checker, Scope
from .dice import looks_like_dice
from .formulas import optional_formula
from .labels import check_id, in_language, is_text, label_for, label_in, notation_in, notations_in
from .members import by_of
from .params import scope_of
from .phrases import phrase_of
from .spellings import core_of, read_type
from .sums import check_sum
from .texts import head_of

_BLANKS: dict[str, Any] = {"whole": 0, "fraction": 0, "flag": False, "list": ()}
_BLANKS |= {"unrolled": DiceCode(), "text": ""}


def check_choice(checker: Checker, rule: Declaration) -> Choice:
    return Choice(
        head_of(checker, rule), checker.choices.get(rule.id, {}), rule.id in checker.ordered
    )


def check_stat(checker: Checker, rule: Declaration) -> Stat:
    body, written = rule.body, rule.body.get("default")
    first = next((x for _, x in entries(written)), next(iter(listed(written)), None))
    sample = str(first if "by" in body else written)
    is_own = (
        core_of(body.get("type", "")) == "own item" and body.get("of", "combatant") == "combatant"
    )
    if "type" in body:
        kind = read_type(checker, body["type"], narrowed=is_own)
    elif looks_like_dice(sample):
        kind = t.UNROLLED
    else:
        kind = t.FLAG if sample.lower() in ("true", "false", "yes", "no") else t.WHOLE
    least, most = (read_whole(body[end]) if end in body else None for end in ("min", "max"))
    is_numbered = "min" in body or "max" in body or "group" in body
    if is_numbered and kind != t.WHOLE and not kind.is_invalid:
        kind = checker.error("type.limits", rule.id.span, found=checker.describe(kind)).type
    stat = Stat(
        head_of(checker, rule),
        "options" if rule.kind == "option" else str(body.get("of", "combatant")),
        kind,
        least=least,
        most=most,
        group=str(body.get("group", "")),
        reset=str(body.get("reset", "")),
        quiet=is_true(body.get("quiet")),
        by=_by(checker, rule, "group", "type" * (kind.base == "list")),
        notations=notations_in(checker, rule),
        is_of_own_items=is_own,
    )
    if kind.is_invalid or ("by" in body and not stat.by):
        return replace(stat, default=None, type=t.INVALID)
    if not stat.by:
        return replace(stat, default=_default(checker, rule, stat, written))
    form = replace(checker.form_so_far, indexed={stat.head.id: stat.by})
    try:
        given = by_member(form, stat.head.id, written)
    except SheetError as error:
        checker.report.add(from_problem(error.problems[0], rule.id.span))
        given = {}
    fields = form.fields_in(stat.head.id).items()
    return replace(
        stat, default={x: _default(checker, rule, stat, given.get(f)) for x, f in fields}
    )


def _by(checker: Checker, rule: Declaration, *not_with: str) -> str:
    if (by := rule.body.get("by")) is None:
        return ""
    for key in (key for key in not_with if key in rule.body):
        checker.error("misplaced.by-a-choice", rule.body.key(key).span, name=key)
    if by not in checker.unsure_choices:
        known = [name for name, members in checker.choices.items() if members and " " not in name]
        checker.look_up("unknown-name.choice", by, known)
    return by_of(checker, rule)


def _default(checker: Checker, rule: Declaration, stat: Stat, written: Any) -> Any:
    kind, span = stat.type, stat.head.span
    if written is None and kind.optional:
        return None
    if written is None and kind.base in _BLANKS:
        if kind.base != "whole":
            return _BLANKS[kind.base]
        written = str(max(stat.least or 0, min(stat.most or 0, 0)))
    if (kind.entry or kind).base in ("combatant", "item") and written not in ([], "none"):
        checker.error("type.piece-default", span)
        return None
    if written is None:
        checker.error("missing-key.plain", span, name="default")
        return None
    members = checker.choices.get((kind.entry or kind).name, {})
    if isinstance(written, Sequence):
        written = Sequence.at(
            written.span, (checker.renames.current(one, members) for one in written)
        )
    elif members:
        written = checker.renames.current(written, members)
    # Only the tags of dice may go by their names.
    form = replace(checker.form_so_far, other_names={}) if members else checker.form_so_far
    if kind.base == "text" and is_text(written) and not (kind.optional and written == "none"):
        written = in_language(checker, written, rule)
    try:
        return read_field(form, field_of(stat), written)
    except SheetError as error:
        checker.report.add(from_problem(error.problems[0], span))
        return None


def owner_scope(checker: Checker, rule: Declaration) -> Scope:
    owner = role(checker, "self", t.OWNERS[rule.body.get("of", "combatant")], rule.id.span)
    return replace(scope_of(checker, rule).plus({"self": owner}), implicit_owner=owner)


def check_resource(checker: Checker, rule: Declaration) -> Stat:
    body, scope, by = rule.body, owner_scope(checker, rule), _by(checker, rule, "stand_in")
    if "by" in body:
        which = Named(
            by or str(body["by"]), label_for(checker, by, rule), t.choice(by) if by else t.INVALID
        )
        scope = scope.plus({which.name: local_name(which, rule)})
    maximum, start = (
        optional_formula(checker, body, key, scope, t.WHOLE) for key in ("max", "start")
    )
    if (stand_in := body.get("stand_in")) is not None:
        stand_in = checker.look_up("unknown-name.resource", stand_in, spendable(checker))
        if stand_in in spendable(checker) and "by" in checker.sections["resources"][stand_in].body:
            checker.error("misplaced.by-a-choice", stand_in.span, name="stand_in")
    return Stat(
        head_of(checker, rule),
        str(body.get("of", "combatant")),
        t.WHOLE,
        least=0,
        reset=str(body.get("reset", "")),
        quiet=is_true(body.get("quiet")),
        maximum=maximum,
        start=start or maximum or Constant(t.WHOLE, rule.id.span, 0),
        stand_in=str(stand_in or ""),
        by=by,
        notations=notations_in(checker, rule),
    )


def spendable(checker: Checker) -> list[str]:
    resources = checker.sections["resources"]
    return [
        name for name, rule in resources.items() if rule.body.get("of", "combatant") == "combatant"
    ]


def local_name(named: Named, rule: Declaration) -> Expr:
    return Name(named.type, rule.id.span, "local", named.name, named.label)


def check_value(checker: Checker, rule: Declaration) -> Value:
    body, inputs = rule.body, []
    for name, written in entries(rule.body.get("inputs")):
        check_id(checker, name, hides_roles=True)
        details = written if isinstance(written, dict) else {"type": written}
        for key in set(details) - {"type", "name", "notation"}:
            checker.error("misplaced.value-input", details[key].span, name=key)
        kind = read_type(checker, details["type"], results=True) if "type" in details else t.WHOLE
        inputs.append(Input(Named(str(name), label_in(checker, details, name, rule), kind), ""))
    scope = owner_scope(checker, rule).plus(
        {i.named.name: local_name(i.named, rule) for i in inputs}
    )
    total, kind = check_sum(checker, body, "formula", rule.id, scope)
    head, owner = head_of(checker, rule), str(body.get("of", "combatant"))
    terms = tuple(term for term, _ in total.terms if term)
    named = Named(head.id, head.name, kind, head.id, notation_in(checker, body, rule), terms)
    if "decides" in body and not _can_decide(body["decides"], kind, owner, inputs):
        checker.error(f"type.decides-{body['decides']}", body["decides"].span)
    phrases = (phrase_of(checker, scope, key) for key in ("phrase", "denial"))
    return Value(head, owner, tuple(inputs), named, total, str(body.get("decides", "")), *phrases)


def check_it_orders(checker: Checker, stat: Scalar) -> None:
    """A tie stays broken only if the order of turns ends with the stat that notes the outcome."""
    for value in checker.checked.values():
        if isinstance(value, Value) and value.decides == "order":
            last = getattr(value.sum.terms[0][1], "entries", [None])[-1:]
            if any(
                isinstance(x, Member)
                and (x.name, x.type) == (stat, t.WHOLE)
                and isinstance(x.owner, Name)
                for x in last
            ):
                return
    checker.error("misplaced.rank", stat.span, name=stat)


def _can_decide(what: str, kind: Type, owner: str, inputs: list[Input]) -> bool:
    is_rank = (kind.entry or kind).is_number and not (kind.entry or kind).optional
    is_right = is_rank if what == "order" else kind == (t.WHOLE if what == "reach" else t.FLAG)
    return owner == "combatant" and not inputs and (is_right or kind.is_invalid)
