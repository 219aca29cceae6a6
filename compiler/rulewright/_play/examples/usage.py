"""How much of what a step gives has been used: in one fight, or in any outcome of many."""

from __future__ import annotations

from typing import Any

from ..._base.data import catalog
from ..._base.diagnostics import ContentError, Diagnostic, diagnose
from ..._base.source import Span
from ..._load.nodes import Mapping, entries, is_true, listed


class Refusal(ContentError):
    """The rules do not allow a step's `do`, or one of its reactions."""


def failure(key: str, span: Span, **details: Any) -> ContentError:
    return ContentError([diagnose(f"example.{key}", span, **details)])


class Usage:
    """Reactions and answers go by the `id` of their nodes."""

    def __init__(self, step: Mapping) -> None:
        self.step = step
        self.taken: set[int] = set()
        # Why a reaction was refused, and what was wrong with an answer.
        self.reasons: dict[int, str] = {}
        self.wrong_answers: dict[int, ContentError] = {}
        # The questions whose answers have all been asked for.
        self.answered: set[str] = set()
        self.rolls = 0

    def check(self) -> list[Diagnostic]:
        """Fails on dice or reactions that were left over; warns of answers that were."""
        for key, error in self.wrong_answers.items():
            if key not in self.taken:
                raise error
        reactions = self.step.get("reactions")
        for written in [] if reactions == "tactics" else listed(reactions):
            if id(written) not in self.taken and not is_true(written.get("refused")):
                reason = self.reasons.get(id(written), catalog("diagnostics")("word.no-moment"))
                raise Refusal(failure("never-offered", written.span, reason=reason).diagnostics)
        if unused := listed(self.step.get("dice"))[self.rolls :]:
            raise failure("dice-unused", unused[0].span)
        return [
            diagnose("example.answer-unused", name.span, "warning", name=name)
            for name, _ in entries(self.step.get("answers"))
            if name not in self.answered
        ]
