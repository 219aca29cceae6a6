"""A pack's files as they are on disk and as they are to be."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from difflib import SequenceMatcher
from pathlib import Path

from .._base.diagnostics import ContentError, Diagnostic, Report, diagnose, span_of
from .._base.file_names import is_inside, shown_path
from .._base.source import Source, Span
from .._base.writing.guard import write
from .._check.seals.lines import FILE as SEALS
from .._load.assets import is_a_chapter
from .._load.decoding import as_typed, cleaned
from .._load.folders import (
    OnDisk,
    as_on_disk,
    chapters_listed,
    language_of,
    pack_in,
    read_chapters,
    read_files,
)
from .._load.packs import Pack, pack_from_texts
from .arrivals import Arrival
from .data import refusal
from .merging import Side, merged_file

Texts = dict[str, str]

_LINE = re.compile("(\r*\n|[\r\x85\u2028\u2029])")


def typed_like(written: str, text: str) -> str:
    """A new text for a file, with its line ends, and the very letters of the lines that stay."""
    pieces = _LINE.split(written)
    lines, ends = pieces[::2], pieces[1::2]
    usual = max(ends, key=ends.count, default="\n") if len(set(ends)) > 1 else [*ends, "\n"][0]
    new = [[line, usual] for line in text.split("\n")]
    matcher = SequenceMatcher(None, list(map(cleaned, lines)), text.split("\n"), autojunk=False)
    for was, now, size in matcher.get_matching_blocks():
        for n in range(size):
            new[now + n] = [lines[was + n], ends[was + n] if was + n < len(ends) else usual]
    new[-1][1] = ""
    whole = "".join(map("".join, new))
    return whole if cleaned(whole) == text else text


class Draft:
    """`texts` is replaced and never changed, so an old one is a snapshot. It has the pack's YAML
    files and its written chapters.

    `typed` has the files that are open in an editor. They need not be readable on disk.
    """

    def __init__(self, folder: Path | None, typed: Mapping[str, str] | None = None) -> None:
        self.folder, self._typed = folder, dict(typed or {})
        self.texts: Texts = {}
        # Each file as it was when its draft was begun.
        self.saved: Texts = {}
        self._raw: dict[str, bytes] = {}
        # For a file that has changed under its draft: what it now says, or None if it is gone.
        self.conflicts: dict[str, str | None] = {}
        self._disk: dict[str, OnDisk] = {}
        self._is_too_large = False
        # What was wrong in reading the folder.
        self.diagnostics: list[Diagnostic] = []
        # What `undo` goes back to, the latest last.
        self.history: list[Texts] = []
        self._arrivals: list[Arrival] = []
        # Grows with every change, so that a caller can tell that its view is stale.
        self.revision = 0
        self.refresh()
        self.texts = self.texts | self._typed

    @property
    def unsaved(self) -> list[str]:
        return sorted(name for name, text in self.texts.items() if self.saved.get(name) != text)

    def pack(self, report: Report, texts: Texts | None = None) -> Pack | None:
        """As the loader would read it, if the draft or these texts were saved."""
        texts = self.texts if texts is None else texts
        report.extend(self.diagnostics)
        unread = {name: None for name, file in self._disk.items() if file.text is None}
        rules = {name: one for name, one in {**unread, **texts}.items() if not is_a_chapter(name)}
        chapters = {
            name: text.encode()
            for name, text in texts.items()
            if is_a_chapter(name) and text != self.saved.get(name)
        }
        if self.folder is None:
            own = {name: texts[name] for name in rules}
            return pack_from_texts(own, shown_path(Path()), report, chapters.get)
        return None if self._is_too_large else pack_in(self.folder, rules, report, False, chapters)

    def scratch(self) -> Draft:
        """A copy to try edits on, which is never saved."""
        twin = copy(self)
        twin.history, twin._arrivals = [], []
        return twin

    @contextmanager
    def editing(self) -> Iterator[None]:
        """The edits inside are made all or not at all, and are undone as one."""
        texts, steps = self.texts, len(self.history)
        try:
            yield
        except BaseException:
            self.put(texts)
            raise
        finally:
            del self.history[steps:]
        if self.texts != texts:
            self.history.append(texts)

    def put(self, texts: Texts) -> None:
        """It can be undone only if it is done while `editing`."""
        self.revision += texts != self.texts
        self.texts = texts

    def undo(self) -> None:
        """An edit that others have since written over is passed by."""
        texts = self.texts
        while self.history and texts == self.texts:
            # A file that has since been saved stays: with no rules in it, or as no chapter.
            texts = {
                name: one if is_a_chapter(name) else "{}\n" for name, one in self.saved.items()
            }
            texts |= self.history.pop()
            depth = len(self.history)
            for arrival in (one for one in self._arrivals if one.depth > depth):
                texts = arrival.brought_into(texts)
            self._arrivals = [
                x._replace(depth=min(x.depth, depth)) for x in self._arrivals if depth
            ]
        self.put(texts)

    def _note_arrival(self, name: str, old: str | None, new: str | None) -> None:
        if self.history and old != new:
            self._arrivals.append(Arrival(name, old, new, len(self.history)))

    def refresh(self) -> list[str]:
        """Takes in what others have written. Gives the files reloaded; see also `conflicts`."""
        if reloaded := self._reload():
            self.revision += 1
        return reloaded

    def _reload(self) -> list[str]:
        if self.folder is None:
            return []
        disk = read_files(self.folder, report := Report(), self._typed)
        self.revision += len(report.diagnostics) != len(self.diagnostics)
        self.diagnostics, self._is_too_large = report.diagnostics, disk is None
        if disk is None:
            return []
        listed = chapters_listed({name: file.text for name, file in disk.items()})
        disk |= read_chapters(self.folder, {*listed, *filter(is_a_chapter, self.texts)})
        self._disk, self.conflicts, unsaved, reloaded = disk, {}, self.unsaved, []
        for name in sorted({*disk, *self._raw}):
            raw, text = disk.get(name, (None, None))
            if raw == self._raw.get(name):
                continue
            is_only_respelt = text is not None and text == self.saved.get(name)
            # Nobody can be asked to choose between seals. The next save makes up what these lack.
            is_contested = name in unsaved and name != SEALS
            if is_contested and text != self.texts[name] and not is_only_respelt:
                if self._merge(name, text, None):
                    reloaded.append(name)
                else:
                    self.conflicts[name] = text
            else:
                if text != self.texts.get(name):
                    self._note_arrival(name, self.saved.get(name), text)
                self._rebase(name, text, keeps_mine=name in unsaved)
                reloaded.append(name)
        return reloaded

    def _merge(self, name: str, theirs: str | None, winner: Side | None) -> bool:
        base = self.saved.get(name, "")
        both = theirs and merged_file(name, base, self.texts[name], theirs, winner)
        if both:
            self._note_arrival(name, self.saved.get(name), theirs)
            self.texts = self.texts | {name: both}
            self._rebase(name, theirs, keeps_mine=True)
        return bool(both)

    def restore(self, edits: dict[str, tuple[str | None, str]]) -> None:
        """Takes up `unsaved_edits` again. What has changed on disk since is merged as ever."""
        for name, (saved, text) in edits.items():
            if saved != self.saved.get(name):
                self.saved = {key: one for key, one in self.saved.items() if key != name}
                self.saved |= {} if saved is None else {name: saved}
                self._raw[name] = b""
            self.put(self.texts | {name: text})
        self.refresh()

    @property
    def unsaved_edits(self) -> dict[str, tuple[str | None, str]]:
        """Each file's text when it was begun, and now."""
        # With no folder, nothing else keeps the manifest that the edits were made under.
        names = self.unsaved if self.folder or not self.unsaved else self.texts
        return {name: (self.saved.get(name), self.texts[name]) for name in names}

    def _rebase(self, name: str, theirs: str | None, keeps_mine: bool) -> None:
        def updated(files: Texts) -> Texts:
            others = {key: text for key, text in files.items() if key != name}
            return others if theirs is None else others | {name: theirs}

        self._raw.pop(name, None)
        self._raw |= {name: self._disk[name].raw} if name in self._disk else {}
        self.saved = updated(self.saved)
        self.texts = self.texts if keeps_mine else updated(self.texts)

    def settle(self, name: str, side: Side) -> None:
        """That side wins where both changed one value. The rest of each one's work stays."""
        if name not in self.conflicts:
            raise refusal("nowhere", name)
        if not self._merge(name, theirs := self.conflicts.pop(name), side):
            if side == "theirs":
                self._note_arrival(name, self.saved.get(name), theirs)
            self._rebase(name, theirs, keeps_mine=side == "mine")
        self.revision += 1

    def _place_of(self, name: str) -> Path:
        """Where a file is written. A link inside the pack is written through, and stays."""
        assert self.folder is not None
        if not is_inside(name):
            raise ContentError([diagnose("outside-pack.path", Span(Source(name)))])
        path = as_on_disk(self.folder, name) or self.folder / name
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder)):
            raise ContentError([diagnose("outside-pack.link", span_of(path))])
        return Path(os.path.realpath(path))

    def save(self) -> list[str]:
        assert self.folder is not None
        self.refresh()
        if self._is_too_large:
            raise ContentError(self.diagnostics)
        if self.conflicts:
            spans = [span_of(self.folder / name) for name in self.conflicts]
            raise ContentError([diagnose("unwritable.changed", span) for span in spans])
        names_written, files, language = self.unsaved, {}, language_of(self.folder)
        for name in names_written:
            written = as_typed(self._raw.get(name, b""), language)
            files[self._place_of(name)] = typed_like(written, self.texts[name])
        read = {self._place_of(one): self._raw[one] for one in names_written if one in self.saved}

        def objection(path: Path) -> str | None:
            if path not in read:
                return "unwritable.exists"
            return None if path.read_bytes() == read[path] else "unwritable.changed"

        write(files, objection, together_in=self.folder)
        self._reload()
        return names_written

    def saved_as(self, folder: Path, files: Mapping[str, str | bytes]) -> Draft:
        """The draft that takes over from this one, once these are written to a new folder."""
        draft = Draft(None)
        draft.folder, draft.revision = folder, self.revision
        write({draft._place_of(name): content for name, content in files.items()})
        draft.refresh()
        draft.history, draft._arrivals = list(self.history), list(self._arrivals)
        for name, text in draft.texts.items():
            draft._note_arrival(name, self.texts.get(name), text)
        return draft
