"""The steps that give and remove conditions: one that is named, or one that a formula chooses."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .._load.nodes import Mapping, Scalar, listed
from .._load.verbs import PARTS_OF_AN_EFFECT
from .._model import expressions as e
from .._model import steps as s
from .._model import types as t
from .._model.expressions import Expr
from .._model.types import Type
from .context import Checker, Frame, Scope
from .formulas import formula, optional_formula
from .members import carried_types, level_type
from .moments import check_expiry
from .typing_rules import coerce, fits

_ANY = t.choice(t.ANY_CONDITION).or_none


@dataclass
class Givings:
    checker: Checker
    scope: Scope
    frame: Frame
    # Checks a formula in which dice may stand for a number.
    amount: Callable[[Any, Type], Expr]

    def _condition(self, typed: Scalar) -> tuple[Scalar, Mapping | None]:
        conditions = self.checker.sections["conditions"]
        name = self.checker.look_up("unknown-name.condition", typed, conditions)
        rule = conditions.get(name)
        return name, rule.body if rule and rule.is_sound else None

    def _chosen(self, typed: Scalar, case: Callable[[str], s.Give | s.Remove]) -> s.Verb | None:
        """None if it is just a condition's id."""
        conditions, own = self.checker.sections["conditions"], self.scope.names.get(typed)
        is_held = own is not None and own.type.name == t.ANY_CONDITION
        if typed in conditions or not (is_held or re.search(r"[.(\[ ]", typed)):
            return None
        which, name = (
            formula(self.checker, typed, self.scope, _ANY),
            f"which_{len(self.frame.named)}_",
        )
        held = self.frame.named[name] = s.Named(name, "", _ANY)
        known = (x for x in self.checker.choices[t.ANY_CONDITION] if conditions[x].is_sound)
        return s.Chosen(which, held, tuple(map(case, known)))

    def give(self, node: Any, to: Expr, giver: Expr) -> s.Verb | None:
        checker = self.checker
        until = tuple(check_expiry(checker, x, to, self.scope) for x in listed(node.get("until")))
        if chosen := self._chosen(
            node["give"], lambda x: self._any_giving(x, node, to, giver, until)
        ):
            return chosen
        host = self.scope.rule.host or self.scope.rule
        name, condition = self._condition(
            checker.variants.get((host.key, node["give"]), node["give"])
        )
        declares = node.keys() & {*PARTS_OF_AN_EFFECT}
        # One that would declare another rule's condition has been told so.
        if condition is None or (declares and checker.sections["conditions"][name].host is None):
            return None
        if ("level" in condition) != ("level" in node):
            key = "missing" if "level" in condition else "in-place" if declares else "unwanted"
            checker.error(f"level.{key}", name.span, name=name)
        for key in () if declares else sorted({"name", "carries"} & node.keys()):
            checker.error("misplaced.in-a-giving", node.key(key).span, name=key)
        level = self.amount(node["level"], level_type(condition)) if "level" in node else None
        return s.Give(str(name), to, level, until, self._carried(name, node))

    def _carried(self, name: Scalar, node: Any) -> tuple[tuple[str, Expr], ...]:
        checker, kinds = self.checker, carried_types(self.checker, name)
        given: dict[Any, Any] = checker.renames.keyed(node.get("with"), kinds)
        for key in given:
            if key not in kinds:
                checker.error(
                    "unknown-name.carried", key.span, name=key, condition=name, known=kinds
                )
        carries = []
        for key, kind in kinds.items():
            if key in given:
                carries.append((key, formula(checker, given[key], self.scope, kind)))
            elif kind.optional:
                carries.append((key, e.Constant(t.NONE, name.span, None)))
            elif set(given) <= set(kinds):
                checker.error("missing-key.input", name.span, name=key, rule=name)
        return tuple(carries)

    def _any_giving(
        self, name: str, node: Any, to: Expr, giver: Expr, until: tuple[s.Expiry, ...]
    ) -> s.Give:
        """It takes what it has a use for. A combatant that it must carry is the giver."""
        checker, nowhere = self.checker, node["give"].span._replace(length=0)
        condition, level = checker.sections["conditions"][name].body, None
        if "level" in condition:
            level = (
                self.amount(node["level"], t.WHOLE)
                if "level" in node
                else e.Constant(t.WHOLE, nowhere, 1)
            )
            level = coerce(checker, level, level_type(condition))
        carries, given = [], node.get("with") or {}
        for key, kind in carried_types(checker, name).items():
            value: Expr = e.Constant(kind.or_none, nowhere, None)
            if key in given:
                value = formula(checker, given[key], self.scope, kind)
            elif not kind.optional:
                value = (
                    giver
                    if fits(checker, giver.type, kind)
                    else e.Needed(kind, node["give"].span, value, key)
                )
            carries.append((key, value))
        return s.Give(name, to, level, until, tuple(carries), is_chosen=True)

    def remove(self, node: Any, bearer: Expr) -> s.Verb | None:
        checker = self.checker
        if chosen := self._chosen(node["remove"], lambda name: s.Remove(name, bearer, None)):
            if "where" in node:
                checker.error("misplaced.where", node.key("where").span)
            return chosen
        name, condition = self._condition(node["remove"])
        if condition is None:
            return None
        it = e.Name(Type("effect", str(name)), name.span, "local", "it", checker.words("role.it"))
        where = optional_formula(checker, node, "where", self.scope.plus({"it": it}), t.FLAG)
        return s.Remove(str(name), bearer, where)
