"""The pass that lets a program be watched or changed, for coverage and mutation tests.

The program then calls a `probe` from its loader, so that one compilation holds every mutant, and
each is switched on by its number.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .._base.source import Span
from .._model.expressions import OPPOSITES
from .._model.rules import RuleKey
from . import program as p

# What each operator or function is changed into.
SWAPS = {
    "+": "-",
    "-": "+",
    "*": "+",
    "/": "*",
    **OPPOSITES,
    "and": "or",
    "or": "and",
    "floor": "ceil",
    "ceil": "floor",
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
}
# That of an operator or a step which is not watched. No mutant has its number.
NO_SITE = -2


@dataclass(frozen=True)
class Site:
    """A mutant, which turns `old` into `new`; or, with `is_branch`, a way that the rule can go."""

    rule: RuleKey
    span: Span
    kind: str
    old: str = ""
    new: str = ""
    is_branch: bool = False


class Probes:
    def __init__(self, only: Collection[RuleKey] | None = None) -> None:
        """With `only`, other rules have no sites, so that most modules stay the same."""
        self.sites: dict[Site, int] = {}
        self._only = only

    def put_into(self, program: p.Program) -> None:
        for part in (*program.all_classes, *program.functions):
            self._probed(part)

    def _probed(self, node: Any) -> Any:
        if isinstance(node, list | tuple) and not isinstance(node, Span):
            return type(node)(map(self._probed, node))
        if node.__class__.__module__ != p.__name__ or isinstance(node, p.Literal):
            return node
        vars(node).update({key: self._probed(one) for key, one in vars(node).items()})
        return self._call(node) if isinstance(node, p.Marked) else node

    def _is_passed_over(self, mark: p.Marked) -> bool:
        return self._only is not None and mark.rule not in self._only

    def _number(self, mark: p.Marked, kind: str, old: str = "", new: str = "") -> p.Literal:
        assert mark.span is not None
        if self._is_passed_over(mark):
            return p.Literal(NO_SITE)
        site = Site(mark.rule, mark.span, kind, old, new, mark.kind in ("branch", "reached"))
        return p.Literal(self.sites.setdefault(site, len(self.sites)))

    def _call(self, mark: p.Marked) -> p.Expr:
        inner, rule, detail = mark.inner, p.Literal(mark.rule), mark.detail
        if self._is_passed_over(mark) and mark.kind not in ("operator", "kept"):
            return inner
        match mark.kind:
            case "value" if isinstance(value := detail[0], int | Fraction):
                new = not value if isinstance(value, bool) else value + detail[1]
                number = self._number(mark, "value", str(value).lower(), str(new).lower())
                if isinstance(value, bool):
                    return p.call("probe.flip", number, inner)
                return p.call("probe.shift", number, inner, p.Literal(detail[1]))
            case "operator" if isinstance(inner, p.Operation):
                number = self._number(mark, "operator", detail, SWAPS[detail])
                is_lazy = detail in ("and", "or")
                operands = (p.Lambda(None, one) if is_lazy else one for one in inner.operands)
                return p.call("probe.apply", number, p.Literal(detail), *operands)
            case "negation":
                return p.call("probe.flip", self._number(mark, "negation"), inner)
            case "branch":
                ways = (self._number(mark, way) for way in ("true", "false"))
                return p.call("probe.branch", *ways, inner)
            case "kept":
                return p.call("probe.keeps", self._number(mark, detail), rule)
            case "reached" if mark.span is not None:
                return p.call("probe.reach", self._number(mark, detail))
            case "reached" | "seen":
                return p.call("probe.see", rule, inner, p.Literal(detail is True))
            case "named":
                return p.call("probe.see_named", p.Literal(detail), inner)
        return inner
