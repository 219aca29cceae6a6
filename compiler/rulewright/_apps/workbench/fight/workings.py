"""Traces a number back through the rules that gave it, while a fight is being played again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

from rulewright_runtime import RuleError
from rulewright_runtime.tooling import (
    Action,
    Fight,
    Maneuver,
    MixedRoll,
    Piece,
    Roll,
    Tally,
    attribute_name,
    plain,
)

from ...._base.data import catalog
from ...._model import expressions as e
from ...._model import steps as s
from ...._model.rules import Action as Procedure
from ...._model.rules import Rule
from ...._model.walking import find, walk
from ...._pipeline.compiling import Compiled

T = TypeVar("T")
Data = dict[str, Any]
# What a formula's names belong to: an action under way, or the owner of a value.
Owner = Action | Piece
# A value that has been worked out: when it was begun, and its id.
Loose = tuple[int, str, "Working"]
_MOST_LOOSE = 40
_READ = (e.Name, e.Member, e.ChosenStat, e.ValueOf, e.Param)


@dataclass(frozen=True)
class Working:
    label: str
    value: Any
    # The rule or the combatant that it belongs to.
    of: str = ""
    note: str = ""
    # Amounts that add up to it, each with its source.
    parts: list[Data] = field(default_factory=list)
    # The numbers that it was worked out from.
    reads: list[Working] = field(default_factory=list)

    def as_data(self, depth: int) -> Data:
        parts, reads = self.parts, self.reads
        # A number that is only handed on is explained by the one that it came from.
        while len(parts) == len(reads) == 1 and reads[0].value == self.value and reads[0].parts:
            parts, reads = reads[0].parts, reads[0].reads
        inner = [one.as_data(depth - 1) for one in reads] if depth else []
        return vars(self) | {"value": plain(self.value), "parts": parts, "reads": inner}


def parts_of(fight: Fight, rule: str, parts: list[Data]) -> list[Data]:
    def source(part: Data) -> str:
        name = part["label"] if part["rule"] == rule and part["label"] else part["rule"]
        return fight.phrases(f"tally.{part['operation']}", source=name)

    return [{"amount": plain(part["amount"]), "source": source(part)} for part in parts]


def _operands(expr: e.Expr) -> Iterator[e.Expr]:
    if isinstance(expr, _READ) and expr.type.is_number:
        yield expr
    inner: tuple[e.Expr, ...] = ()
    match expr:
        case e.ValueOf() | e.Function():
            inner = expr.arguments
        case e.Unary() | e.Needed():
            inner = (expr.operand,)
        case e.Binary():
            inner = expr.left, expr.right
        case e.Conditional():
            inner = expr.then, expr.otherwise
        case e.Cell():
            inner = (expr.key,)
    for one in inner:
        yield from _operands(one)


def _read(expr: e.Expr, owner: Owner) -> Any:
    """What a name or a path holds. None for a formula, or for what is out of reach."""
    try:
        match expr:
            case e.Constant() | e.Param():
                return expr.value
            case e.Needed():
                return _read(expr.operand, owner)
            case e.Name(storage="own"):
                return getattr(owner, attribute_name(expr.name))
            case e.Name(storage="hooked") if isinstance(owner, Action):
                return getattr(owner.trigger or owner, attribute_name(expr.name))
            case e.Name(storage="role", name="scene" | "options"):
                return owner.fight.scene
            case e.Name(storage="role", name="self"):
                return owner
            case e.Name(storage="role"):
                return getattr(owner, "actor" if expr.name == "bearer" else expr.name)
            case e.Member(access="stat" | "named" | "built_in", index=None):
                name = expr.name if expr.access == "built_in" else attribute_name(expr.name)
                return getattr(_read(expr.owner, owner), name)
            case e.ChosenStat() if which := _read(expr.which, owner):
                return _read(expr.owner, owner).rank(which)
    except (AttributeError, RuleError):
        pass
    return None


class Tracer:
    def __init__(self, compiled: Compiled, fight: Fight) -> None:
        self._rules, self._fight, self._words = compiled.rules, fight, catalog("workbench_fight")
        self._label = cache(compiled.wording().part_label)
        self._values = {
            one.named.hook or one.named.name: one for one in self._rules.values.values()
        }
        self._by_name: dict[str, list[Rule]] = {}
        with_steps: list[Rule] = [*self._rules.actions.values(), *self._rules.effects]
        for rule in with_steps:
            self._by_name.setdefault(rule.head.name, []).append(rule)
        # Values that no other number has yet been worked out from.
        self._loose: list[Loose] = []
        self._named: dict[tuple[Action, str], Working] = {}
        # Inputs that modifiers have changed, by their actor and hook.
        self._inputs: dict[tuple[Piece, str], Working] = {}
        fight.on_tally = self._hear

    def steps(self, wanted: type[T], action: Action) -> list[T]:
        return [one for rule in self._by_name.get(action.name, ()) for one in find(wanted, rule)]

    def under_way(self, wanted: type[T]) -> Iterator[tuple[Action, T]]:
        """The steps of one kind in the rules that are running, the innermost first."""
        for action in reversed(self._fight.under_way):
            yield from ((action, step) for step in self.steps(wanted, action))

    def _hear(self, tally: Tally) -> None:
        if self._fight.pondering:
            return
        parts = parts_of(self._fight, tally.rule, tally.parts)
        found = Working(tally.label, tally.value, tally.rule, parts=parts)
        inside = [one for one in self._loose if one[0] > tally.begun]
        self._loose = [one for one in self._loose if one[0] < tally.begun][-_MOST_LOOSE:]
        if value := self._values.get(tally.hook):
            found = self._summed(found, value.sum, tally.who, inside)
            found = replace(found, of=tally.who.name * (value.owner != "scene"))
            self._loose.append((tally.begun, value.head.id, found))
            return
        for action, let in self.under_way(s.Let):
            if (let.named.hook or let.named.name) == tally.hook and action.actor is tally.who:
                self._named[action, let.named.name] = self._summed(found, let.sum, action, inside)
                return
        self._inputs[tally.who, tally.hook] = found

    def _summed(self, found: Working, total: s.Sum, owner: Owner, values: list[Loose]) -> Working:
        formulas = [formula for _, formula in total.terms]
        reads = self._reads(formulas, owner, values)
        if found.parts:
            return replace(found, reads=reads)
        # A tally leaves out what adds nothing, which is all that there is to say of a nought.
        parts = [{"amount": 0, "source": x} for x in map(self._label, formulas) if x]
        note = "" if parts else self._words("why.written", rule=found.of)
        return replace(found, note=note, parts=parts, reads=reads)

    def _reads(self, formulas: list[e.Expr], owner: Owner, values: list[Loose]) -> list[Working]:
        found: dict[tuple[str, str], Working] = {}
        for expr in (one for formula in formulas for one in _operands(formula)):
            if isinstance(expr, e.ValueOf):
                working = next((x for _, name, x in reversed(values) if name == expr.name), None)
            else:
                working = self._of_a_name(expr, owner)
            # A plain nought adds nothing to an explanation.
            if working and (working.value or any(one["amount"] for one in working.parts)):
                found.setdefault((working.label, working.of), working)
        return list(found.values())

    def of(self, expr: e.Expr, owner: Action, value: Any, label: str = "") -> Working:
        """Of a formula of a running rule, which has just come to this value."""
        expr = expr.operand if isinstance(expr, e.Needed) else expr
        if (named := self._of_a_name(expr, owner)) and str(named.value) == str(value):
            return named
        if isinstance(expr, e.Constant):
            return Working(label, value, note=self._words("why.written", rule=owner.name))
        reads, formula = self._reads([expr], owner, self._loose), self._label(expr)
        if isinstance(expr, e.ValueOf) and reads and str(reads[0].value) == str(value):
            return reads[0]
        parts = [{"amount": plain(value), "source": formula}]
        return Working(label or formula, value, owner.name, parts=parts * bool(label), reads=reads)

    def as_read(self, expr: e.Expr, owner: Action, effect: Any) -> Working:
        """The same, where a bound or an earlier giving may have made its effect another."""
        return self._of_a_name(expr, owner) or self.of(expr, owner, effect)

    def _of_a_name(self, expr: e.Expr, owner: Owner) -> Working | None:
        words, value = self._words, _read(expr, owner)
        if type(value) not in (int, Fraction) or isinstance(expr, e.Constant):
            return None
        match expr:
            case e.Param():
                rule = self._rules.by_key[expr.kind, expr.rule].head.name
                return Working(self._label(expr), value, note=words("why.written", rule=rule))
            case e.Name(storage="own" | "hooked") if isinstance(owner, Action):
                holder = (owner.trigger or owner) if expr.storage == "hooked" else owner
                return self._in_action(holder, expr.name, expr.label, value)
            case e.Member(access="named"):
                return self._in_action(_read(expr.owner, owner), expr.name, expr.label, value)
            case e.Member(access="stat") | e.ChosenStat():
                name = expr.name if isinstance(expr, e.Member) else _read(expr.which, owner)
                whose = plain(_read(expr.owner, owner))
                label = self._fight.game.form.fields[name].label
                return Working(label, value, note=words("why.sheet", who=whose))
            case e.Member(name="total") if faces := _faces(_read(expr.owner, owner)):
                return Working(self._label(expr), value, note=words("why.total", sum=faces))
        return Working(self._label(expr), value, note=words("why.as_it_stood"))

    def _in_action(self, action: Action, name: str, label: str, value: Any) -> Working:
        words = self._words
        if (found := self._named.get((action, name))) is not None:
            if found.value == value:
                return found
            later = {"amount": plain(value - found.value), "source": words("why.later")}
            return replace(found, value=value, parts=[*found.parts, later])
        rule = self._rules.actions.get(action.id)
        if rule and any(one.named.name == name for one in rule.inputs):
            return self._of_an_input(action, rule, name, value)
        is_asked = any(one.named.name == name for one in self.steps(s.Ask, action))
        key = "answered" if is_asked else "by_rule" if value else "skipped"
        return Working(label, value, action.name, words(f"why.{key}", rule=action.name))

    def _of_an_input(self, action: Action, rule: Procedure, name: str, value: Any) -> Working:
        spec = next(one for one in rule.inputs if one.named.name == name)
        label, given = spec.named.label, action.given.get(attribute_name(name), value)
        origin: Working | None = None
        if isinstance(action, Maneuver) and action is action.origin:
            origin = Working(label, given, action.name, self._words("why.chosen"))
        elif action.caller and (formula := self._given(action.caller, action, name)):
            origin = self.of(formula, action.caller, given, label)
        elif spec.default is not None:
            origin = self.of(spec.default, action, given, label)
        changed = self._inputs.get((action.actor, spec.named.hook))
        if changed and changed.value == value and any(x["amount"] != given for x in changed.parts):
            return replace(changed, reads=[origin] if origin and given != value else [])
        note = self._words("why.by_rule", rule=action.name)
        return origin if origin and given == value else Working(label, value, action.name, note)

    def _given(self, caller: Action, action: Action, name: str) -> e.Expr | None:
        steps = [
            (step.span.place == vars(action).get("_called_at"), step.verb)
            for rule in self._by_name.get(caller.name, ())
            for step in walk(rule)
            if isinstance(step, s.Step) and isinstance(step.verb, s.Do)
            if step.verb.action == action.id
        ]
        call = max(steps, key=lambda pair: pair[0], default=(False, None))[1]
        return None if call is None else dict(call.inputs).get(name)


def _faces(roll: Any) -> str:
    """Asking for the faces of a roll that was typed as a total would stop the fight."""
    rolls = [one for _, one in roll.shares] if isinstance(roll, MixedRoll) else [roll]
    are_seen = all(isinstance(one, Roll) and one.is_seen for one in rolls)
    return " + ".join(map(str, roll.kept)) if are_seen else ""
