"""Questions that a rule puts to a combatant or to the narrator."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from .actions import Text
from .form import Kind


class Question(NamedTuple):
    """`who` is None for the narrator. A number has `least` and `most`; the rest have `among`."""

    name: str
    text: Text
    who: Any
    kind: Kind
    default: Any
    among: Sequence[Any] = ()
    least: int = 0
    most: int = 0

    @property
    def answers(self) -> Sequence[Any]:
        """Every legal answer."""
        if self.kind.base == "whole" and not self.among:
            return range(self.least, max(self.most, self.least) + 1)
        return (False, True) if self.kind.base == "flag" and not self.among else self.among

    @property
    def fallback(self) -> Any:
        """The default, or the legal answer nearest to it."""
        answers = self.answers
        if isinstance(answers, range):
            return min(max(self.default, answers[0]), answers[-1])
        return self.default if self.default in answers or not answers else answers[0]
