"""What can go wrong while a fight runs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from .phrases import runtime_phrases
from .spelling import spellings, suggestion


class RuleError(Exception):
    """A rule cannot go on. `place` is where it was written, as `pack/file:line:column`."""

    def __init__(self, code: str, place: str = "", /, **details: object) -> None:
        self.code = code
        self.place = place
        self.message, self.hint = runtime_phrases().parts(f"error.{code}", **details)
        super().__init__(f"{place}: {self.message}" if place else self.message)


class IllegalMove(Exception):
    """A maneuver, answer or ruling was refused. Nothing has changed; the text says why."""

    # The very key or value at fault, where there is one.
    _where: object = None


@dataclass(frozen=True)
class Problem:
    """Something wrong in plain data. `where` is the very key or value at fault."""

    code: str
    where: object
    details: dict[str, object] = field(default_factory=dict)
    known: Iterable[str] = ()
    other_names: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def meant(self) -> str | None:
        return suggestion(str(self.where), spellings(self.known, self.other_names))

    def explain(self) -> tuple[str, str]:
        """The message and its hint."""
        phrases = runtime_phrases()
        known = sorted(self.known)
        listed = ", ".join(known[:12]) + ("…" if len(known) > 12 else "") or phrases("word.none")
        message, hint = phrases.parts(
            f"problem.{self.code}", name=self.where, known=listed, **self.details
        )
        if match := self.meant:
            hint = phrases("problem.did-you-mean", name=match)
        return message, hint


class SheetError(Exception):
    """Sheets, inputs or paths that do not fit the game."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = problems
        super().__init__(*problems)

    def __str__(self) -> str:
        return "\n".join("; ".join(problem.explain()) for problem in self.problems)
