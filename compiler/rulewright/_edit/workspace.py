"""A pack that is open: its draft, its bases, checking it and saving it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from rulewright_runtime.tooling import reader_language

from .._base.data import FORMAT, catalog
from .._base.diagnostics import ContentError, Diagnostic, Report, diagnose, span_of
from .._base.file_names import shown_path
from .._base.source import Source, Span
from .._base.writing.guard import write
from .._base.yaml_text import yaml_inline, yaml_scalar
from .._check.seals.pieces import Piece
from .._load.finding import find_pack, load_packs, with_bases
from .._load.folders import manifest_of
from .._load.packs import Pack, pack_from_texts, topmost
from .._pipeline.compiling import Compiled
from .._pipeline.seals import seals_due
from .checked import Checked
from .data import data_of, read_data, refusal
from .draft import Draft
from .merging import Side
from .seals import SavedSeals, rewritten
from .splicing import spliced
from .starting import bases_to_carry, id_for, range_around, with_schemas


def _manifest_over(bases: list[Pack], language: str) -> str:
    tops = topmost(bases)
    name = id_for(Path(tops[-1].id), [pack.id for pack in bases])
    return catalog("cli", language)(
        "new.manifest",
        format=FORMAT,
        id=name,
        name=yaml_scalar(name.replace("_", " ")),
        language=language,
        extends=yaml_inline({pack.id: range_around(pack.version) for pack in tops}),
    )


class Workspace:
    """Not for two threads at once; but a `Checked` never changes, and may be handed to a job."""

    def __init__(self, draft: Draft, bases: list[Pack]) -> None:
        self._draft, self._bases = draft, bases
        # Grows whenever the draft changes, so that a caller can tell that its view is stale.
        self.revision = 0
        self._history: list[dict[str, str]] = []
        self._known: dict[object, Any] = {}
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
        is_bundled = Pack("", None, [], place).is_bundled  # type: ignore[arg-type]
        if place.is_dir() and not is_bundled:
            return cls(Draft(Path(os.path.abspath(place))), [])
        bases = load_packs([name], beside, report)
        report.raise_errors()
        assert bases is not None
        draft = Draft(None)
        draft.texts = draft.saved = {
            "pack.yaml": _manifest_over(bases, language or bases[-1].language)
        }
        return cls(draft, bases)

    @property
    def folder(self) -> Path | None:
        """None for a homebrew that has never been saved."""
        return self._draft.folder

    @property
    def texts(self) -> dict[str, str]:
        return self._draft.texts

    @property
    def unsaved(self) -> list[str]:
        return self._draft.unsaved

    @property
    def conflicts(self) -> dict[str, str | None]:
        """The files that changed on disk under unsaved edits, with what each now says."""
        return dict(self._draft.conflicts)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def _changed(self) -> None:
        self.revision += 1
        self._known = {}

    def _packs_of(self, texts: dict[str, str]) -> tuple[list[Pack] | None, list[Diagnostic]]:
        report, folder = Report(), self.folder
        report.extend(self._draft.diagnostics)
        is_read = not report.errors
        pack = pack_from_texts(texts, shown_path(folder or Path()), report, self._draft.asset)
        if pack is None:
            if not report.errors:
                shown = shown_path(folder or Path())
                report.error("unknown-pack.no-manifest", Span(Source(shown)), name=shown)
            return None, report.diagnostics
        pack = replace(pack, folder=folder, is_whole=pack.is_whole and is_read)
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

    def _to_check(self) -> dict[str, str]:
        return self.texts if self.texts == self._draft.saved else self._with_seals(self.texts)

    def _with_seals(self, texts: dict[str, str]) -> dict[str, str]:
        def check(saved: dict[str, str]) -> Checked:
            packs, diagnostics = self._packs_of(saved)
            return Checked(packs, None, diagnostics)

        return self._saved_seals.added_to(texts, self._draft.saved, check)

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
            if self.texts == self._draft.saved:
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
        twin._draft, twin._history = copy(self._draft), []
        return twin

    @contextmanager
    def editing(self) -> Iterator[None]:
        """The edits inside are made all or not at all, and are undone as one."""
        texts, steps = self.texts, len(self._history)
        try:
            yield
        except BaseException:
            self._put(texts)
            raise
        finally:
            del self._history[steps:]
        if self.texts != texts:
            self._history.append(texts)

    def _put(self, texts: dict[str, str]) -> None:
        if texts != self.texts:
            self._draft.texts = texts
            self._changed()

    def undo(self) -> None:
        if self._history:
            # A file that has since been saved stays, with nothing in it.
            emptied = dict.fromkeys(self._draft.saved, "{}\n")
            self._put(emptied | self._history.pop())

    @property
    def unsaved_edits(self) -> dict[str, tuple[str | None, str]]:
        """Each file's text when it was begun, and now."""
        return self._draft.unsaved_edits

    def restore(self, edits: dict[str, tuple[str | None, str]]) -> None:
        self._draft.restore(edits)
        self._changed()

    def discard(self) -> None:
        """Drops every unsaved edit."""
        with self.editing():
            self._put(self._draft.saved)
        self.refresh()

    def refresh(self) -> list[str]:
        """Takes in what others have written. Gives the files reloaded; see also `conflicts`."""
        if self.folder is None:
            return []
        old, faults = self._loaded()[0] or [], self._draft.diagnostics
        reloaded = self._draft.refresh()
        if reloaded:
            self._history = []
        bases, self._extends = self._bases, ()
        new = self._packs_of(self._to_check())[0] or []
        is_same = len(old) == len(new) and all(map(Pack.is_same_as, old, new))
        if reloaded or not is_same or len(faults) != len(self._draft.diagnostics):
            self._changed()
        else:
            self._bases = bases
        return reloaded

    def settle(self, name: str, side: Side) -> None:
        """That side wins where both changed one value. The rest of each one's work stays."""
        self._draft.settle(name, side)
        self._history = []
        self._changed()

    def save(self, folder: Path | None = None) -> list[str]:
        """Gives the files written. A new homebrew needs a folder; no other pack takes one."""
        if self.folder is None:
            if folder is None:
                raise refusal("no-folder", self.packs[-1].id)
            return self._save_new(Path(os.path.abspath(folder)))
        self.refresh()
        self._history = list(map(self._with_seals, self._history))
        texts, self._draft.texts = self.texts, self._to_save()
        try:
            return self._draft.save()
        finally:
            if self.texts != texts:
                self._changed()

    def _to_save(self) -> dict[str, str]:
        known = (one for key, one in self._known.items() if key[0] == "checked")  # type: ignore[index]
        compiled = (next(known, None) or self.checked()).compiled
        return self._with_seals(self.texts) | (seals_due(compiled) if compiled else {})

    def accept(self, is_wanted: Callable[[Piece], bool], language: str | None = None) -> None:
        """Says that some stale words of `checked(language)` are right."""
        if compiled := self.checked(language).compiled:
            with self.editing():
                self._put(self._with_seals(self.texts) | seals_due(compiled, is_wanted))

    @contextmanager
    def rewording(self, language: str | None = None) -> Iterator[None]:
        """An edit made with the new logic in view, so stale words that it rewrites are right."""
        with self.editing():
            before = self.checked(language).compiled
            yield
            after = before and before.verdict.stale and self.checked(language).compiled
            if before and after and (pieces := rewritten(before.verdict, after.verdict)):
                self.accept(pieces.__contains__, language)

    def _save_new(self, folder: Path) -> list[str]:
        # Any YAML that is there already would become part of the pack.
        if os.path.lexists(folder) and (not folder.is_dir() or _has_files(folder)):
            span = span_of(manifest_of(folder) or folder)
            raise ContentError([diagnose("unwritable.folder-in-use", span)])
        names = {
            "id": id_for(folder, [pack.id for pack in self._bases]),
            "name": data_of(folder.name.replace("_", " ")),
        }
        manifest = spliced(self.texts["pack.yaml"], read_data(self.texts["pack.yaml"]) | names)
        files = with_schemas({**self._to_save(), "pack.yaml": manifest})
        files |= bases_to_carry(self._bases, folder)
        draft = Draft(None)
        draft.folder = folder
        write({draft.place_of(name): content for name, content in files.items()})
        draft.refresh()
        self._draft, self._history, self._extends = draft, [], ()
        self._changed()
        return sorted(draft.texts)


def _has_files(folder: Path) -> bool:
    try:
        return any(not path.name.startswith(".") for path in folder.iterdir())
    except OSError:
        return True
