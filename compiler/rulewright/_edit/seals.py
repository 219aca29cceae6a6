"""What a draft's hand-written words are held against, between one save and the next."""

from __future__ import annotations

from collections.abc import Callable

from .._check.seals.lines import FILE, are_alike
from .._check.seals.pieces import Piece
from .._check.seals.verdict import Verdict
from .._pipeline.seals import seals_due
from .checked import Checked
from .draft import Texts


class SavedSeals:
    """Words that were saved with no seal stand for the logic that was saved with them."""

    def __init__(self) -> None:
        self._saved: Texts | None = None
        self._checked: Checked | None = None
        self._due: Texts = {}

    def note(self, saved: Texts, checked: Checked) -> None:
        self._saved, self._checked = saved, checked

    def added_to(self, texts: Texts, saved: Texts, check: Callable[[Texts], Checked]) -> Texts:
        if texts.get(FILE) != saved.get(FILE):
            return texts
        if saved != self._saved:
            self.note(saved, check(saved))
        if self._checked is not None:
            compiled, self._checked = self._checked.compiled, None
            self._due = seals_due(compiled) if compiled else {}
        return texts | self._due


def rewritten(before: Verdict, after: Verdict) -> set[Piece]:
    """The stale words that an edit has taken further from their seal than a typo would."""
    places = {(one.owner, one.kind, one.place) for one in before.stale}
    untouched = {(one.owner, one.place, str(one.text)) for one in before.pieces}
    return {
        one
        for one in after.stale
        if (one.owner, one.kind, one.place) in places
        and (one.owner, one.place, str(one.text)) not in untouched
        and not are_alike(one.sketch, after.findings[one].seal.sketch)
    }
