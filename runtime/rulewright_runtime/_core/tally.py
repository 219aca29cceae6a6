"""Explains a number as its parts. Only rules compiled for explaining call this."""

from __future__ import annotations

from fractions import Fraction
from itertools import count
from typing import Any

from .narration import show
from .pieces import Piece

_BEGUN = count()


class Tally:
    """Watches a number change. Each part is the change itself, so the parts always add up."""

    def __init__(self, who: Piece, hook: str, label: str, rule: str) -> None:
        self.who, self.hook, self.label, self.rule = who, hook, label, rule
        # One that begins later and is done sooner was worked out on the way to this.
        self.begun = next(_BEGUN)
        self.parts: list[dict[str, Any]] = []
        self.value: int | Fraction = 0
        self._before: int | Fraction = 0

    def drop(self, rule: str) -> Any:
        """Takes the latest part away again, and gives what is left."""
        self.part(self._before, rule, "drop")
        return self.value

    def part(self, value: Any, rule: str, operation: str = "add", label: str = "") -> None:
        self._before = self.value
        if value != self.value:
            amount, self.value = value - self.value, value
            self.parts.append(
                {"amount": amount, "rule": rule, "operation": operation, "label": label}
            )

    def done(self, is_telling: bool) -> None:
        """A number that is one part, handed on unchanged, explains nothing."""
        fight, parts = self.who.fight, self.parts
        if fight.on_tally is not None:
            fight.on_tally(self)
        is_modified = any(part["rule"] != self.rule for part in parts)
        is_news = is_modified or (is_telling and len(parts) > 1)
        if is_news and fight.listener is not None and not fight.pondering:
            fight.report(
                "explain",
                who=self.who,
                hook=self.hook,
                label=self.label,
                rule=self.rule,
                value=self.value,
                parts=parts,
                sum=" ".join(map(self._shown, parts)).removeprefix("+ "),
            )

    def _shown(self, part: dict[str, Any]) -> str:
        fight = self.who.fight
        is_own = part["rule"] == self.rule and part["label"]
        source = fight.phrases(
            f"tally.{part['operation']}", source=part["label"] if is_own else part["rule"]
        )
        return f"{'−' if part['amount'] < 0 else '+'} {show(fight, abs(part['amount']))} [{source}]"
