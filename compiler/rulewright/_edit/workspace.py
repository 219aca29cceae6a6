"""A pack that is open: what its draft checks as, over its bases and with its seals."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any, Self

from rulewright_runtime.tooling import reader_language

from .._base.diagnostics import ContentError, Diagnostic, Report
from .._base.file_names import shown_path
from .._base.source import Source, Span
from .._check.seals.pieces import Piece
from .._load.finding import find_pack, load_packs, with_bases
from .._load.packs import Pack, comes_with_rulewright
from .._pipeline.compiling import Compiled
from .._pipeline.seals import seals_due
from .checked import Checked
from .data import data_of, refusal
from .draft import Draft, Texts
from .new_homebrew import draft_over, first_files
from .seals import SavedSeals, rewritten


class Workspace:
    """Not for two threads at once; but a `Checked` never changes, and may be handed to a job."""

    def __init__(self, draft: Draft, bases: list[Pack]) -> None:
        self.draft, self._bases = draft, bases
        self._kept: tuple[int, dict[object, Any]] = draft.revision, {}
        self._opened: dict[object, Checked] = {}
        self._texts_at_opening = draft.texts
        self._extends: Any = None
        self._saved_seals = SavedSeals()

    @classmethod
    def open(cls, name: str, language: str | None = None, beside: Path = Path()) -> Self:
        """A folder is edited in place, even if it has errors. A bundled pack or a bundle gets a
        new homebrew over it, whose texts are in `language`."""
        report = Report()
        place = find_pack(name, beside, report)
        report.raise_errors()
        assert place is not None
        if place.is_dir() and not comes_with_rulewright(place):
            return cls(Draft(Path(os.path.abspath(place))), [])
        bases = load_packs([name], beside, report)
        report.raise_errors()
        assert bases is not None
        return cls(draft_over(bases, language or bases[-1].language), bases)

    @property
    def folder(self) -> Path | None:
        """None for a homebrew that has never been saved."""
        return self.draft.folder

    @property
    def texts(self) -> Texts:
        return self.draft.texts

    @property
    def unsaved(self) -> list[str]:
        return self.draft.unsaved

    @property
    def revision(self) -> int:
        return self.draft.revision

    @property
    def _known(self) -> dict[object, Any]:
        """What has been worked out since the draft last changed."""
        if self._kept[0] != self.revision:
            self._kept = self.revision, {}
        return self._kept[1]

    @property
    def _any_checked(self) -> Checked | None:
        """In whichever language it has been checked already."""
        return next((one for one in self._known.values() if isinstance(one, Checked)), None)

    def _packs_of(self, texts: Texts) -> tuple[list[Pack] | None, list[Diagnostic]]:
        report, folder = Report(), self.folder
        if (pack := self.draft.pack(report, texts)) is None:
            if not report.errors:
                shown = shown_path(folder or Path())
                report.error("unknown-pack.no-manifest", Span(Source(shown)), name=shown)
            return None, report.diagnostics
        extends = data_of(pack.manifest.get("extends"))
        # Bases are looked for again only when there is a reason to.
        known = self._bases if folder is None or extends == self._extends else []
        packs = with_bases([*known, pack], report)
        if packs is not None and not report.errors:
            self._bases, self._extends = packs[:-1], extends
        return packs, report.diagnostics

    def _loaded(self) -> tuple[list[Pack] | None, list[Diagnostic]]:
        if (key := ("packs", reader_language.get())) not in self._known:
            self._known[key] = self._packs_of(self._to_check())
        return self._known[key]  # type: ignore[no-any-return]

    def _to_check(self) -> Texts:
        return self.texts if self.texts == self.draft.saved else self._with_seals(self.texts)

    def _with_seals(self, texts: Texts) -> Texts:
        def check(saved: Texts) -> Checked:
            packs, diagnostics = self._packs_of(saved)
            return Checked(packs, None, diagnostics)

        return self._saved_seals.added_to(texts, self.draft.saved, check)

    @property
    def packs(self) -> list[Pack]:
        """The draft's pack, after its bases. Raises ContentError if they cannot be read."""
        packs, diagnostics = self._loaded()
        if packs is None:
            raise ContentError(diagnostics)
        return packs

    def checked(self, language: str | None = None) -> Checked:
        """The draft's rules in a language; its diagnostics are in the reader's."""
        if (key := ("checked", language, reader_language.get())) not in self._known:
            packs, diagnostics = self._loaded()
            self._known[key] = Checked(packs, language, diagnostics)
            if self.texts == self.draft.saved:
                self._saved_seals.note(self.texts, self._known[key])
        return self._known[key]  # type: ignore[no-any-return]

    def original(self, language: str | None = None) -> Checked:
        """What to compare the draft with: a homebrew's bases, or a game as it was opened."""
        packs = self._loaded()[0] or []
        language = language or (packs[-1].language if packs else None)
        if (key := (language, *map(id, packs[:-1]))) not in self._opened:
            old = packs[:-1] or self._packs_of(self._texts_at_opening)[0]
            self._opened[key] = Checked(old, language, [])
        return self._opened[key]

    def before(self, language: str | None = None) -> Compiled | None:
        return self.original(language).compiled

    def scratch(self) -> Self:
        """A copy to try edits on, which is never saved."""
        twin = copy(self)
        twin.draft = self.draft.scratch()
        return twin

    def refresh(self) -> list[str]:
        """As the draft's, but a change to a base or a spreadsheet makes a new revision too."""
        if self.folder is None:
            return []
        old, reloaded = self._loaded()[0] or [], self.draft.refresh()
        bases, self._extends = self._bases, ()
        new = self._packs_of(self._to_check())[0] or []
        if len(old) == len(new) and all(map(Pack.is_same_as, old, new)):
            self._bases = bases
        else:
            self.draft.revision += 1
        return reloaded

    def save(self, folder: Path | None = None) -> list[str]:
        """Gives the files written. A new homebrew needs a folder; no other pack takes one."""
        if self.folder is not None:
            self.refresh()
            self.draft.history = list(map(self._with_seals, self.draft.history))
            self.draft.put(self._to_save())
            return self.draft.save()
        if folder is None:
            raise refusal("no-folder", self.packs[-1].id)
        folder = Path(os.path.abspath(folder))
        self.draft = self.draft.saved_as(folder, first_files(self._to_save(), self._bases, folder))
        self._extends = ()
        return sorted(self.texts)

    def _to_save(self) -> Texts:
        compiled = (self._any_checked or self.checked()).compiled
        return self._with_seals(self.texts) | (seals_due(compiled) if compiled else {})

    def accept(self, is_wanted: Callable[[Piece], bool], language: str | None = None) -> None:
        """Says that some stale words of `checked(language)` are right."""
        if compiled := self.checked(language).compiled:
            with self.draft.editing():
                self.draft.put(self._with_seals(self.texts) | seals_due(compiled, is_wanted))

    @contextmanager
    def rewording(self, language: str | None = None) -> Iterator[None]:
        """An edit made with the new logic in view, so stale words that it rewrites are right."""
        with self.draft.editing():
            before = self.checked(language).compiled
            yield
            after = before and before.verdict.stale and self.checked(language).compiled
            if before and after and (pieces := rewritten(before.verdict, after.verdict)):
                self.accept(pieces.__contains__, language)
