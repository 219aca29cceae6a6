"""Places where generated code can be watched or changed, for coverage and mutation tests.

A build for users has none of them. With `Probes`, the code calls a `probe` from its loader,
so that one compilation holds every mutant and each is switched on by its number.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from .._base.source import Span
from .._model.expressions import OPPOSITES
from .._model.rules import RuleKey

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


@dataclass(frozen=True)
class Site:
    """A mutant, which turns `old` into `new`; or, with `is_branch`, a way that the rule can go."""

    rule: RuleKey
    span: Span
    kind: str
    old: str = ""
    new: str = ""
    is_branch: bool = False


class NoProbes:
    """Each method gives back the code for the same thing, watched or not."""

    is_on = False

    def value(self, rule: RuleKey, span: Span, value: object, code: str, by: int = 1) -> str:
        return code

    def operation(self, rule: RuleKey, span: Span, name: str, *operands: str) -> str | None:
        return None

    def negation(self, rule: RuleKey, span: Span, code: str) -> str:
        return code

    def branch(self, rule: RuleKey, span: Span, test: str) -> str:
        return test

    def keeps(self, rule: RuleKey, span: Span, kind: str) -> str | None:
        """A test that is false for the mutant that leaves this step, modifier or ban out."""
        return None

    def reached(self, rule: RuleKey, span: Span | None = None, kind: str = "") -> list[str]:
        return []

    def seen(self, rule: RuleKey, code: str, only_if_true: bool = False) -> str:
        return code

    def seen_by_name(self, kind: str, name: str) -> str:
        return name


class Probes(NoProbes):
    is_on = True

    def __init__(self) -> None:
        self.sites: dict[Site, int] = {}

    def _number(self, site: Site) -> int:
        return self.sites.setdefault(site, len(self.sites))

    def value(self, rule: RuleKey, span: Span, value: object, code: str, by: int = 1) -> str:
        if not isinstance(value, int | Fraction):
            return code
        is_flag = isinstance(value, bool)
        new = not value if is_flag else value + by
        number = self._number(Site(rule, span, "value", str(value).lower(), str(new).lower()))
        return (
            f"probe.flip({number}, {code})" if is_flag else f"probe.shift({number}, {code}, {by})"
        )

    def operation(self, rule: RuleKey, span: Span, name: str, *operands: str) -> str | None:
        if name not in SWAPS:
            return None
        number = self._number(Site(rule, span, "operator", name, SWAPS[name]))
        listed = ", ".join(f"lambda: {one}" if name in ("and", "or") else one for one in operands)
        return f"probe.apply({number}, {name!r}, {listed})"

    def negation(self, rule: RuleKey, span: Span, code: str) -> str:
        return f"probe.flip({self._number(Site(rule, span, 'negation'))}, {code})"

    def branch(self, rule: RuleKey, span: Span, test: str) -> str:
        yes, no = (self._number(Site(rule, span, way, is_branch=True)) for way in ("true", "false"))
        return f"probe.branch({yes}, {no}, {test})"

    def keeps(self, rule: RuleKey, span: Span, kind: str) -> str | None:
        return f"probe.keeps({self._number(Site(rule, span, kind))}, {rule!r})"

    def reached(self, rule: RuleKey, span: Span | None = None, kind: str = "") -> list[str]:
        if span is None:
            return [f"probe.see({rule!r}, True)"]
        return [f"probe.reach({self._number(Site(rule, span, kind, is_branch=True))})"]

    def seen(self, rule: RuleKey, code: str, only_if_true: bool = False) -> str:
        return f"probe.see({rule!r}, {code}, {only_if_true})"

    def seen_by_name(self, kind: str, name: str) -> str:
        return f"probe.see_named({kind!r}, {name})"
