"""The `do` step: its callee, its inputs, and the modifiers that it passes."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from .._load.declarations import Declaration
from .._load.nodes import Mapping, Scalar, as_nodes, entries, listed
from .._load.verbs import inputs_after, own_verbs, procedures_in
from .._model import types as t
from .._model.expressions import Expr, Needed, Param
from .._model.rules import Action
from .._model.steps import Do, Modifier
from .._model.types import Type
from .context import Checker, Frame, Scope
from .formulas import formula, infer, optional_formula
from .modifiers import check_modifier, find_hook, written_modifiers
from .typing_rules import coerce, fits


def check_call(
    checker: Checker, node: Any, scope: Scope, by: Expr, caller: Frame
) -> tuple[Do | None, Type]:
    """The call, and the type of its result."""
    chosen = t.choice(t.ANY_MANEUVER)
    choices = ((name, one.type) for name, one in scope.names.items() if one.type.base == "choice")
    held = [name for name, kind in choices if kind.required == chosen]
    name = checker.renames.current(node["do"], [*held, *checker.action_ids])
    if "." in name or name in held:
        return _chosen_call(checker, node, scope, by, caller), t.action(t.ANY_MANEUVER)
    if (declaration := checker.action_declaration(name)) is None:
        return None, checker.error(
            "unknown-name.action", name.span, name=name, known=checker.action_ids
        ).type
    callee = checker.rule(declaration, name.span)
    if not isinstance(callee, Action):
        return None, t.INVALID
    frame = checker.frames[name]
    caller.calls |= {frame.id, *frame.calls}
    if callee.trigger_type is not None:
        trigger = scope.names.get("trigger")
        if trigger is None or not fits(checker, trigger.type, callee.trigger_type):
            checker.error("misplaced.reaction", name.span, name=name)
    modifiers = passed_modifiers(checker, node.get("modify"), scope, frame, 0)
    inputs = _inputs(checker, node, scope, callee)
    return Do(frame.id, by, inputs, modifiers, None, bool(callee.moments)), t.action(frame.id)


def as_a_call(checker: Checker, step: Mapping) -> Mapping | None:
    """The `do` that a step stands for, when its verb is a procedure."""
    keys = procedures_in(step)
    meant = {key: checker.renames.current(key, checker.action_ids) for key in keys}
    verb = next((key for key in keys if meant[key] in checker.action_ids), None)
    if verb is None:
        known = [*own_verbs(), *checker.sections["procedures"]]
        checker.error("unknown-step", keys[0].span, name=keys[0], known=known)
        return None
    for stray in (key for key in keys if key is not verb):
        checker.error("unknown-key.beside-a-verb", stray.span, name=stray, verb=verb)
    callee = checker.action_declaration(meant[verb])
    assert callee is not None
    if keys[1:] or (given := _by_name(checker, verb, step[verb], callee)) is None:
        return None
    for key, _ in entries(step.get("with")):
        if key in given:
            checker.error("duplicate.input", key.span, name=key)
    shared = {key: one for key, one in step.items() if key is not verb}
    given |= dict(entries(step.get("with")))
    return as_nodes({**shared, "do": meant[verb], "with": given}, step.span)  # type: ignore[no-any-return]


def _by_name(
    checker: Checker, verb: Scalar, written: Any, callee: Declaration
) -> dict[Any, Any] | None:
    inputs, given = entries(callee.body.get("inputs")), inputs_after(written, callee.body)
    is_whole = isinstance(written, Mapping) or any(one is written for one in given.values())
    if not is_whole and (spare := listed(written)[len(inputs) :]) and callee.is_sound:
        wanted = ", ".join(name for name, _ in inputs)
        key = "type.too-many-inputs" if inputs else "type.no-inputs"
        checker.error(key, spare[0].span, name=verb, wanted=wanted)
        return None
    parts = (part for one in given.values() for part in listed(one) or [one] * isinstance(one, str))
    if (
        misfit := next((x for x in parts if not isinstance(x, Scalar) or x.is_null), None)
    ) is not None:
        checker.error("wrong-shape.input", misfit.span, name=verb)
        return None
    return given


def _inputs(
    checker: Checker, node: Any, scope: Scope, callee: Action
) -> tuple[tuple[str, Expr], ...]:
    name, wanted = node["do"], {one.named.name: one for one in callee.inputs}
    given: dict[Any, Any] = checker.renames.keyed(node.get("with"), wanted)
    unknown = [key for key in given if key not in wanted]
    for key in unknown:
        checker.error("unknown-name.input", key.span, name=key, rule=name, known=wanted)
    inputs = []
    for key, spec in wanted.items():
        own = scope.names.get(key)
        if key in given:
            inputs.append((key, formula(checker, given[key], scope, spec.named.type)))
        elif spec.default is not None:
            continue
        elif own is not None and fits(checker, own.type.required, spec.named.type):
            own = own if isinstance(own, Param) else replace(own, span=name.span)
            if isinstance(handed := coerce(checker, own, spec.named.type), Needed):
                handed = replace(handed, written=key)
                if not _is_ever_tested(key, scope):
                    checker.report.warning("no-value.handed-on", name.span, name=key, rule=name)
            inputs.append((key, handed))
        elif not unknown:
            checker.error("missing-key.input", name.span, name=key, rule=name)
    return tuple(inputs)


def _is_ever_tested(name: str, scope: Scope) -> bool:
    test = rf"\b{re.escape(name)} *(!=|==?|≠) *none\b|\bnone *(!=|==?|≠) *{re.escape(name)}\b"
    return re.search(test, str(scope.rule.body)) is not None


def _chosen_call(checker: Checker, node: Any, scope: Scope, by: Expr, caller: Frame) -> Do:
    caller.calls.add("*")
    which = formula(checker, node["do"], scope, t.choice(t.ANY_MANEUVER))
    maneuvers = checker.sections["maneuvers"].values()
    known = {key for rule in maneuvers for key, _ in entries(rule.body.get("inputs"))}
    given = checker.renames.keyed(node.get("with"), known)
    inputs = tuple((str(key), infer(checker, value, scope)) for key, value in given.items())
    for key in given:
        if key not in known:
            checker.error("unknown-name.input", key.span, name=key, rule=node["do"], known=known)
    frame = checker.frames[t.ANY_MANEUVER]
    return Do(
        which, by, inputs, passed_modifiers(checker, node.get("modify"), scope, frame, 0), None
    )


def passed_modifiers(
    checker: Checker, node: Any, scope: Scope, frame: Frame, already_known: int
) -> tuple[Modifier, ...]:
    """`already_known` counts the frame's names that are worked out, and so past changing."""
    modifiers: list[Modifier] = []
    for key, value in entries(node):
        if (hook := find_hook(checker, key, frame)) is None:
            continue
        assert isinstance(hook.host, Frame)
        if hook.host is frame and list(frame.named).index(hook.named.name) < already_known:
            checker.error("too-late", key.span, name=hook.named.name)
        elif hook.host is not frame and not frame.calls & {hook.host.id, "*"}:
            checker.error("unreachable", key.span, host=hook.host.id, callee=frame.id)
        for written in written_modifiers(checker, value):
            for misplaced in sorted({"as", "overrides"} & set(written)):
                checker.error("misplaced.in-call", written[misplaced].span, name=misplaced)
            test = optional_formula(checker, written, "if", scope, t.FLAG)
            modifiers += check_modifier(checker, hook, written, scope, test, None)
    return tuple(modifiers)
