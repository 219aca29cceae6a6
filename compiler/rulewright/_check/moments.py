"""Moments, the names that are known at each, and durations that end at one."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from rulewright_runtime.tooling import pieces as clock

from .._load.nodes import Scalar
from .._model import types as t
from .._model.expressions import Expr, Name
from .._model.steps import Expiry
from .._model.types import CHANGE, CLOCK, FIXED_MOMENTS, change_in
from .bare_names import role
from .context import Checker, Frame, Scope
from .dice import rolled_at_once
from .formulas import infer
from .members import built_in, built_ins_of
from .seals.parts import outline_of
from .typing_rules import coerce

PERSONAL_DURATIONS = {
    "start of next turn": clock.START_OF_TURN,
    "end of next turn": clock.END_OF_NEXT_TURN,
    "before maneuver": "before maneuver",
    "after maneuver": "after maneuver",
}
SHARED_DURATIONS = {
    "end of this turn": clock.END_OF_TURN,
    "start of next round": clock.START_OF_ROUND,
    "end of round": clock.END_OF_ROUND,
    "end of fight": clock.END_OF_FIGHT,
}
OTHER_DURATIONS = ["3 rounds", f"actor {clock.IS_OUT}"]
CHANGES = [f"{verb} {clock.A_CONDITION}" for verb in (clock.GAINS, clock.LOSES)]
_IN_ROUNDS = re.compile(
    r"(?!(?:start|end|next|the|this) )(?P<count>.+?) rounds?( of (?P<whose>.+))?"
)
_WITH_SOMEONE = re.compile(rf"((?P<whose>.+) )?({clock.IS_OUT}|(?P<loses>{clock.LOSES}) \w+)")
_OF_AN_ACTION = r"(before|after) (\w+)|(\w+)\.(\w+)"


@dataclass(frozen=True)
class Opening:
    """A moment, the frame that opens it, and how many of that frame's names are known then."""

    moment: str
    frame: Frame
    knows: int


def _action_moments(checker: Checker) -> list[str]:
    around = [f"{side} {name}" for name in checker.action_ids for side in ("before", "after")]
    return around + [f"{one.id}.{name}" for one in checker.frames.values() for name in one.moments]


def _current(checker: Checker, written: Scalar) -> Scalar:
    """Goes by the rules as written, since the one that opens the moment may not be checked yet."""
    if checker.renames.reworded(written) == written:
        return written
    known = list(FIXED_MOMENTS)
    for rule in filter(None, map(checker.action_declaration, checker.action_ids)):
        known += [f"before {rule.id}", f"after {rule.id}"]
        parts = outline_of(rule).parts if rule.is_sound else []
        known += [f"{rule.id}.{one.holder['moment']}" for one in parts if one.verb == "moment"]
    return checker.renames.current(written, known)


def find_moment(checker: Checker, written: Scalar) -> Opening | None:
    moment, span = " ".join(_current(checker, written).split()), written.span
    if change := change_in(moment):
        what = (
            change[1] if change[1] == clock.A_CONDITION else _condition_at_the_end(checker, written)
        )
        return Opening(f"{change[0]} {what}", checker.frames[CHANGE], 1) if what else None
    found = re.fullmatch(_OF_AN_ACTION, moment)
    if moment in FIXED_MOMENTS and not (found and checker.action_declaration(found[2])):
        fixed = checker.frames[FIXED_MOMENTS[moment]]
        return Opening(moment, fixed, fixed.input_count)
    if found and checker.action_declaration(host := found[2] or found[3]):
        if (frame := checker.frame(host, span)) is None:
            return None
        if found[1]:
            return Opening(
                moment, frame, frame.input_count if found[1] == "before" else len(frame.named)
            )
        if found[4] in frame.moments:
            return Opening(moment, frame, frame.moments[found[4]])
    known = [*FIXED_MOMENTS, *CHANGES, *_action_moments(checker)]
    checker.error("unknown-name.moment", span, name=moment, known=known)
    return None


def _condition_at_the_end(checker: Checker, written: Scalar) -> str:
    """Empty if there is none of that id."""
    last, known = written.split()[-1], checker.sections["conditions"]
    typed = Scalar.at(last, written.part(written.rindex(last), len(last)))
    name = checker.look_up("unknown-name.condition", typed, known)
    return str(name) if name in known else ""


def hooked_scope(checker: Checker, own: Scope, frame: Frame, knows: int) -> Scope:
    """The names of a hooked action, under those of the rule that hooks it."""
    span, kind = own.rule.id.span, t.action(frame.id)
    hooked = role(checker, "hooked", kind, span)
    names: dict[str, Expr] = {}
    if frame.id != CLOCK:
        fixed = built_ins_of(checker, kind)
        names = {name: built_in(checker, hooked, name, one, span) for name, one in fixed.items()}
    named = list(frame.named.values())
    names |= {
        one.name: Name(one.type, span, "hooked", one.name, one.label) for one in named[:knows]
    }
    return replace(
        own,
        names={**names, "trigger": hooked, **own.names},
        too_early=frozenset(one.name for one in named[knows:]),
        trigger_knows=knows,
    )


def check_expiry(checker: Checker, written: Scalar, bearer: Expr, scope: Scope) -> Expiry:
    if written in SHARED_DURATIONS:
        return Expiry(SHARED_DURATIONS[written], None)
    found = re.fullmatch(
        rf"(?P<moment>{'|'.join(PERSONAL_DURATIONS)}|{_OF_AN_ACTION})( of (?P<whose>.+))?", written
    )
    found = found or _IN_ROUNDS.fullmatch(written) or _WITH_SOMEONE.fullmatch(written)
    if found is None:
        known = [
            *PERSONAL_DURATIONS,
            *SHARED_DURATIONS,
            *OTHER_DURATIONS,
            *_action_moments(checker),
        ]
        checker.error("unknown-name.duration", written.span, name=written, known=known)
        return Expiry("", None)
    whose = bearer
    if found["whose"]:
        whose = coerce(
            checker, infer(checker, written, scope, None, *found.span("whose")), t.COMBATANT
        )
    if found.re is _IN_ROUNDS:
        count = infer(checker, written, scope, t.WHOLE, *found.span("count"))
        count = (
            rolled_at_once(count) if count.type == t.UNROLLED else coerce(checker, count, t.WHOLE)
        )
        return Expiry(clock.ROUNDS, whose, count)
    if found.re is _WITH_SOMEONE:
        lost = found["loses"] and f"{clock.LOSES} {_condition_at_the_end(checker, written)}"
        return Expiry(lost or clock.IS_OUT, whose)
    moment = found["moment"]
    if moment in PERSONAL_DURATIONS:
        return Expiry(PERSONAL_DURATIONS[moment], whose)
    current = _current(checker, Scalar.at(moment, written.span, written.style))
    # The procedure that opens it may be the very one being checked.
    checker.deferred.append(lambda: find_moment(checker, current))
    return Expiry(str(current), whose)
