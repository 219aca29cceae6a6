"""Explains a number as its parts. Only rules compiled for explaining call this."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from .narration import show
from .pieces import Piece


class Tally:
    """Watches a number change. Each part is the change itself, so the parts always add up."""

    def __init__(self, who: Piece, hook: str, label: str, rule: str) -> None:
        self._who, self._hook, self._label, self._rule = who, hook, label, rule
        self._parts: list[dict[str, Any]] = []
        self._value: int | Fraction = 0
        self._before: int | Fraction = 0

    def drop(self, rule: str) -> Any:
        """Takes the latest part away again, and gives what is left."""
        self.part(self._before, rule, "drop")
        return self._value

    def part(self, value: Any, rule: str, operation: str = "add", label: str = "") -> None:
        self._before = self._value
        if value != self._value:
            amount, self._value = value - self._value, value
            self._parts.append(
                {"amount": amount, "rule": rule, "operation": operation, "label": label}
            )

    def done(self, is_telling: bool) -> None:
        """A number that is one part, handed on unchanged, explains nothing."""
        fight, parts = self._who.fight, self._parts
        is_modified = any(part["rule"] != self._rule for part in parts)
        is_news = is_modified or (is_telling and len(parts) > 1)
        if is_news and fight.listener is not None and not fight.pondering:
            fight.report(
                "explain",
                who=self._who,
                hook=self._hook,
                label=self._label,
                rule=self._rule,
                value=self._value,
                parts=parts,
                sum=" ".join(map(self._shown, parts)).removeprefix("+ "),
            )

    def _shown(self, part: dict[str, Any]) -> str:
        fight = self._who.fight
        is_own = part["rule"] == self._rule and part["label"]
        source = fight.phrases(
            f"tally.{part['operation']}", source=part["label"] if is_own else part["rule"]
        )
        return f"{'−' if part['amount'] < 0 else '+'} {show(fight, abs(part['amount']))} [{source}]"
