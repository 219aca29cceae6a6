"""The use of a procedure or maneuver, by its own phrase where it has one."""

from __future__ import annotations

from typing import Any

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.rules import Action, Table
from .._model.walking import find, names_read
from .formulas import PHRASE
from .modifiers import passed_modifiers
from .names import bare, is_role, key_of
from .planning import substituted
from .speaker import Speaker


def call_words(say: Speaker, call: s.Do) -> str:
    """What the phrase has no blank for follows it, so that nothing goes unsaid."""
    callee = say.rules.actions[call.action] if isinstance(call.action, str) else None
    # An input that is simply handed on, or is its default, goes without saying.
    defaults = {one.named.name: one.default for one in callee.inputs} if callee else {}
    # So does the action that the step answers, or is inside.
    at_hand = "trigger", ("own", say.called.get("enclosing"))
    told = {
        key: one
        for key, one in call.inputs
        if not _is_implied(key, one, defaults.get(key)) and key_of(one) not in at_hand
    }
    if callee is not None and callee.head.host is not None:
        clause = _on_a_table(say, call, say.rules.tables[callee.head.id], told)
    elif callee is not None and callee.phrase:
        clause = _by_its_phrase(say, call, callee, told)
    else:
        what = say.action(callee.head.id) if callee else say(_chosen(call))
        is_made = callee is not None and _is_a_kind_of_roll(say, callee)
        what = say.grammar.determined("a", say.as_a_noun(what)) if is_made else what
        if (target := told.get("target")) is not None and target.type.base == "combatant":
            what = say.around(
                "uses.target", say.as_a_noun(what), who=say.phrase(told.pop("target"))
            )
        clause = say.about("step.make" if is_made else "step.do", call.by, action=what)
    labels = {one.named.name: one.named.label for one in callee.inputs} if callee else {}
    details = [
        *input_words(say, told, labels),
        *passed_modifiers(say, call.modifiers, callee.head.id if callee else ""),
    ]
    if not details:
        return clause
    is_long = any(", " in one for one in details)
    return say.words(
        "step.with",
        clause=clause,
        details="; ".join(details) if is_long else say.words.join(details),
    )


def _on_a_table(say: Speaker, call: s.Do, table: Table, told: dict[str, Expr]) -> str:
    """Takes out of `told` the inputs that it says."""
    name, given = say.rule(*table.head.key), dict(call.inputs)
    if table.is_menu:
        picks = told.pop("picks", None)
        key = (
            "spend"
            if table.cost
            else "pick_one"
            if picks is None or fold(picks) == 1
            else "pick"
            if fold(picks) is not None
            else "pick_counted"
        )
        return say.about(
            f"table.{key}", call.by, table=name, count=say.phrase(picks) if picks else "1"
        )
    if table.key.name not in given:
        return say.about("table.roll", call.by, table=name)
    told.pop(table.key.name, None)
    return say.about("table.apply", call.by, table=name, row=say.phrase(given[table.key.name]))


def _is_a_kind_of_roll(say: Speaker, callee: Action) -> bool:
    """One "makes" an attack or a save. A name like a heading's is "resolved" instead."""
    words = callee.head.name.split()
    called = (say.rules.actions.get(str(one.action)) for one in find(s.Do, callee.steps))
    rolls = find(s.Roll, [callee.steps, *(one.steps for one in called if one)])
    return bool(rolls) and not words[2:] and not words[0].endswith("ing")


def _chosen(call: s.Do) -> Expr:
    assert not isinstance(call.action, str)
    return call.action


def _is_implied(name: str, given: Expr, default: Expr | None) -> bool:
    given = bare(given)
    if isinstance(given, e.Name) and given.name == name:
        return default is None
    return (
        isinstance(given, e.Constant)
        and isinstance(default, e.Constant)
        and given.value == default.value
    )


def input_words(say: Speaker, given: dict[str, Expr], labels: dict[str, str]) -> list[str]:
    """Each as it reads after "with"."""
    said = []
    for name, value in given.items():
        label, own = say.noun(labels.get(name) or say.rules.label(name), value.type), bare(value)
        own_label = (
            say.rules.values[own.name].head.name
            if isinstance(own, e.ValueOf)
            else getattr(own, "label", "")
        )
        is_namesake = own_label == label
        if isinstance(own, e.Constant) and own.value is None:
            said.append(say.words("step.given_none", name=label))
        elif value.type.base != "flag":
            words, binding = say.said(value)
            key = "_alone" if is_namesake else "_long" if binding < PHRASE else ""
            said.append(say.words(f"step.given{key}", value=words, name=say.the(label)))
        elif clause := say.grammar.clause_in(label):
            known = say.known(value)
            given_so = say.words(
                "step.given_that", clause=clause if known is not False else say.untrue(clause)
            )
            if known is None and not is_namesake:
                given_so = say.words("modifier.if", change=given_so, test=say(value))
            said += [given_so] * (known is not None or not is_namesake)
        elif (known := say.known(value)) is not None:
            said.append(say.words("modifier.flag" if known else "modifier.flag_not", what=label))
        elif is_namesake and isinstance(own, e.Name):
            said.append(say.words("step.given_flag", what=label))
        else:
            said.append(say.words("modifier.flag_if", what=label, test=say(value)))
    return said


def _by_its_phrase(say: Speaker, call: s.Do, callee: Action, told: dict[str, Expr]) -> str:
    """Takes out of `told` the inputs that it says."""
    given: dict[tuple[str, str], Expr] = {("role", "actor"): call.by}
    for spec in callee.inputs:
        value = dict(call.inputs).get(spec.named.name) or substituted(spec.default, given)
        assert value is not None
        given["own", spec.named.name] = value
    explicit, parts, test = set(told), list[Any](), None
    for part in callee.phrase:
        inner = part.parts if isinstance(part, e.OptionalPart) else (part,)
        names = names_read(inner, "own")
        if isinstance(part, e.OptionalPart):
            flags = [given["own", name] for name in names if given["own", name].type.base == "flag"]
            is_last = part is callee.phrase[-1] and len(flags) == 1
            if not names <= explicit or not all(
                fold(one) or (is_last and fold(one) is None) for one in flags
            ):
                continue
            test = flags[0] if is_last and fold(flags[0]) is None else None
            for flag in flags:
                say.known(flag)
            # A flag only decides whether its part is there.
            inner = tuple(
                one for one in inner if not (isinstance(one, e.Name) and one.type.base == "flag")
            )
        parts += (_in_its_notation(say, callee, one, given) for one in inner)
        # A blank that only agrees with an input does not say what that is.
        for name in names_read(
            [
                x
                for x in (part.parts if isinstance(part, e.OptionalPart) else inner)
                if not _only_agrees(x)
            ],
            "own",
        ):
            told.pop(name, None)
    said = say.filled_in(substituted(tuple(parts), given), callee.head)
    said = said if test is None else say.words("modifier.if", change=said, test=say(test))
    if say.is_you(call.by) or any(_is_the_actor(one) and not _only_agrees(one) for one in parts):
        return said
    if any(map(_is_the_actor, parts)):
        return say.words("step.subject", who=say.phrase(call.by), clause=said)
    return say.words("step.by_another", who=say.phrase(call.by), clause=said)


def _in_its_notation(
    say: Speaker, callee: Action, part: object, given: dict[tuple[str, str], Expr]
) -> object:
    named = next(
        (
            x.named
            for x in callee.inputs
            if isinstance(part, e.Name) and key_of(part) == ("own", x.named.name)
        ),
        None,
    )
    if named is None or not named.notation or fold(figure := given["own", named.name]) is None:
        return part
    return named.notation.replace("{n}", say.value(say.known(figure), figure.type))


def _only_agrees(part: object) -> bool:
    return isinstance(part, e.Blank) and "|" in part.form


def _is_the_actor(part: object) -> bool:
    return is_role(part.filling if isinstance(part, e.Blank) else part, "actor")
