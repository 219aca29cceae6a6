"""Qualities, conditions, Intentions and passive rules: bundles of modifiers, triggers and bans."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulewright_runtime.tooling import END_OF_TURN

from .._base.diagnostics import kind_in_words
from .._base.source import Span
from .._load.declarations import Declaration
from .._load.nodes import Scalar, entries, is_true, listed
from .._model import types as t
from .._model.expressions import Binary, Expr, ListOf, Name
from .._model.rules import Ban, Effect, Trigger, Value
from .._model.steps import Modifier, Named
from .._model.types import CHANGE, CLOCK, GAINING, SHEET
from .actions import maneuver_types
from .bare_names import role
from .context import Checker, Frame, Scope, invalid
from .formulas import infer, optional_formula
from .labels import check_id, label_for
from .members import built_in, carried_types, level_type
from .modifiers import check_modifier, effect_ids, find_hook, written_modifiers
from .moments import find_moment, hooked_scope
from .params import scope_of
from .phrases import phrase_of
from .stats import local_name
from .steps import Steps
from .texts import head_of, template, wording
from .typing_rules import coerce


def check_effect(checker: Checker, rule: Declaration) -> Effect:
    return _Effect(checker, rule).check()


class _Effect:
    def __init__(self, checker: Checker, rule: Declaration) -> None:
        self.checker, self.rule, self.body = checker, rule, rule.body
        kinds = carried_types(checker, rule.id) if rule.kind in ("condition", "trait") else {}
        self.carries = tuple(
            Named(name, label_for(checker, name, rule), kind) for name, kind in kinds.items()
        )
        span = rule.id.span
        own: dict[str, Expr] = {
            c.name: Name(c.type, span, "carried", c.name, c.label) for c in self.carries
        }
        for name, _ in entries(self.body.get("carries")):
            check_id(checker, name, hides_roles=True)
            if name in ("level", "until"):
                checker.error("bad-id.reserved", name.span, name=name)
        if (level := self.body.get("level")) is not None:
            check_id(checker, level, hides_roles=True)
            own[str(level)] = Name(level_type(self.body), span, "level", str(level), str(level))
        elif "level_type" in self.body:
            checker.error("missing-key.plain", self.body.key("level_type").span, name="level")
        self.scope, self.figures = scope_of(checker, rule).plus(own), own

    def check(self) -> Effect:
        body = self.body
        modifiers = (
            one for entry in entries(body.get("modify")) for one in self._modifiers(*entry)
        )
        triggers = (self._trigger(written) for written in listed(body.get("triggers")))
        saves = [self._trigger(body["save"], is_a_save=True)] if "save" in body else []
        bans = [*map(self._ban, listed(body.get("forbid"))), self._immunity()]
        bearer = role(self.checker, "bearer", t.COMBATANT, self.rule.id.span)
        with_bearer = self.scope.plus({"bearer": bearer})
        return Effect(
            head_of(self.checker, self.rule, self.figures),
            str(body.get("level", "")),
            self.carries,
            tuple(modifiers),
            tuple(filter(None, (*triggers, *saves))),
            tuple(filter(None, bans)),
            is_true(body.get("stacks")),
            is_true(body.get("quiet")),
            maneuver_types(self.checker, listed(body.get("allows"))),
            is_true(body.get("default")),
            is_true(body.get("situation")),
            is_true(body.get("permanent")),
            phrase_of(self.checker, with_bearer),
            phrase_of(self.checker, with_bearer, "denial"),
            level_type(body) == t.UNROLLED,
            tuple(filter(None, map(self._included, listed(body.get("includes"))))),
        )

    def _included(self, typed: Scalar) -> str:
        checker, known = self.checker, self.checker.choices[t.ANY_CONDITION]
        if (name := checker.look_up("unknown-name.condition", typed, known)) not in known:
            return ""
        for key, kind in carried_types(checker, name).items():
            if not kind.optional:
                checker.error("type.included", typed.span, name=name, key=key)
        return str(name)

    def _immunity(self) -> Ban | None:
        if (written := self.body.get("immune")) is None:
            return None
        checker, frame, kind = self.checker, self.checker.frames[CHANGE], t.choice(t.ANY_CONDITION)
        outer = hooked_scope(checker, self.scope, frame, frame.input_count)
        whose, test, scope = self._borne({}, frame, outer, written.span)
        is_one = isinstance(written, str) and written.isidentifier()
        listing = infer(checker, written, scope, kind if is_one else t.list_of(kind))
        if listing.type.base != "list":
            listing = ListOf(
                t.list_of(kind), listing.span, (coerce(checker, listing, kind.or_none),)
            )
        nowhere, listing = (
            written.span._replace(length=0),
            coerce(checker, listing, t.list_of(kind)),
        )
        is_listed = Binary(
            t.FLAG, nowhere, "in", Name(kind, nowhere, "hooked", "condition", ""), listing
        )
        test = Binary(t.FLAG, nowhere, "and", test, is_listed) if test else is_listed
        return Ban(GAINING, whose, test, (), None, written.span)

    def _value_scope(self, value: Value) -> Scope:
        owner = role(self.checker, "self", t.OWNERS[value.owner], self.rule.id.span)
        inputs = {one.named.name: local_name(one.named, self.rule) for one in value.inputs}
        return replace(self.scope, names={"self": owner, **inputs, **self.scope.names})

    def _usual_role(self, host: Frame | Value, scope: Scope, span: Span) -> Expr:
        checker, kind = self.checker, self.rule.kind
        if isinstance(host, Value):
            owner = scope.names["self"]
            if (
                kind == "passive"
                or host.owner == "combatant"
                or (host.owner, kind) == ("item", "quality")
            ):
                return owner
            if host.owner == "item":
                return built_in(checker, owner, "owner", t.COMBATANT.or_none, span)
            return checker.error("missing-key.role", span)
        if host.id == CLOCK:
            return role(checker, "combatants", t.list_of(t.COMBATANT), span)
        inputs = list(host.named.values())[: host.input_count]
        items = [one for one in inputs if one.type.base == "item" and kind == "quality"]
        if len(items) > 1:
            return checker.error("missing-key.role", span)
        if items:
            return Name(items[0].type, span, "hooked", items[0].name, items[0].label)
        return scope.names["actor"]

    def _borne(
        self, written: Any, host: Frame | Value, scope: Scope, span: Span
    ) -> tuple[Expr, Expr | None, Scope]:
        """Whose rule counts, the test that it must pass, and the names that its formulas have."""
        checker, kind = self.checker, self.rule.kind
        named = written.get("as", self.body.get("as"))
        whose = (
            self._usual_role(host, scope, span) if named is None else infer(checker, named, scope)
        )
        base = (whose.type.entry or whose.type).base
        allowed = {"quality": ("combatant", "item"), "passive": ("combatant", "item", "scene")}
        if base not in (*allowed.get(kind, ("combatant",)), "invalid"):
            whose = checker.error(
                "type.role",
                whose.span,
                kind=kind_in_words(kind),
                found=checker.describe(whose.type),
            )
        roles = {}
        if kind != "passive" or base in ("combatant", "invalid"):
            roles["bearer"] = role(checker, "bearer", t.COMBATANT, span)
        if kind == "quality" or base == "item":
            roles["item"] = role(checker, "item", t.ITEM, span)
        scope = scope.plus(roles)
        shared, own = (
            optional_formula(checker, one, "if", scope, t.FLAG) for one in (self.body, written)
        )
        test = Binary(t.FLAG, own.span, "and", shared, own) if shared and own else shared or own
        return whose, test, scope

    def _modifiers(self, key: Any, node: Any) -> Iterator[Modifier]:
        if (hook := find_hook(self.checker, key)) is None:
            return
        if isinstance(hook.host, Value):
            outer = self._value_scope(hook.host)
        else:
            outer = hooked_scope(self.checker, self.scope, hook.host, hook.position)
        for written in written_modifiers(self.checker, node):
            whose, test, scope = self._borne(written, hook.host, outer, key.span)
            yield from check_modifier(self.checker, hook, written, scope, test, whose)

    def _trigger(self, written: Any, is_a_save: bool = False) -> Trigger | None:
        checker, when = self.checker, written.get("when") or Scalar.at(END_OF_TURN, written.span)
        node, written = written, {} if is_a_save else written
        before, after = (effect_ids(checker, written.get(side)) for side in ("before", "after"))
        if (opening := find_moment(checker, when)) is None:
            return None
        outer = hooked_scope(checker, self.scope, opening.frame, opening.knows)
        whose, test, scope = self._borne(written, opening.frame, outer, when.span)
        doer = scope.names.get("bearer")
        if doer is None:
            found = checker.describe(whose.type)
            doer = checker.error(
                "type.role", whose.span, kind=kind_in_words(self.rule.kind), found=found
            )
        frame = Frame(str(self.rule.id))
        checking = Steps(checker, scope, frame, doer or invalid(when.span), has_hooks=False)
        steps = checking.save(node, self.rule) if is_a_save else checking.block(node["steps"])
        return Trigger(
            opening.moment,
            t.action(opening.frame.id),
            whose,
            test,
            steps,
            tuple(frame.named.values()),
            before,
            after,
            wording(checker, written, scope),
            when.span,
            is_a_save,
        )

    def _ban(self, written: Any) -> Ban | None:
        checker, known = self.checker, [*self.checker.action_ids, t.ANY_MANEUVER, SHEET]
        what = checker.look_up("unknown-name.action", written["what"], known)
        if what not in known or (frame := checker.frame(what, what.span)) is None:
            return None
        outer = hooked_scope(checker, self.scope, frame, frame.input_count)
        whose, test, scope = self._borne(written, frame, outer, what.span)
        reason = template(checker, written["because"], scope) if "because" in written else ()
        return Ban(str(what), whose, test, reason, wording(checker, written, scope), what.span)
