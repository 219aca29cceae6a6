"""A pack's files as they are on disk and as they are to be."""

from __future__ import annotations

import os
import re
from difflib import SequenceMatcher
from pathlib import Path

from .._base.diagnostics import ContentError, Diagnostic, Report, diagnose, span_of
from .._base.file_names import is_inside, shown_path
from .._base.source import Source, Span
from .._base.writing.guard import write
from .._base.writing.replacing import finish_save
from .._check.seals.lines import FILE as SEALS
from .._load.decoding import as_typed, cleaned, decode, read_bytes
from .._load.folders import as_on_disk, language_of, yaml_files
from .._load.packs import LARGEST_ASSET, MANIFESTS, MOST_FILES
from .data import refusal
from .merging import Side, merged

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
    """`texts` is replaced and never changed, so an old one is a snapshot."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.texts: dict[str, str] = {}
        # Each file as it was when its draft was begun.
        self.saved: dict[str, str] = {}
        self._raw: dict[str, bytes] = {}
        # For a file that has changed under its draft: what it now says, or None if it is gone.
        self.conflicts: dict[str, str | None] = {}
        self._disk: dict[str, bytes] = {}
        self.diagnostics: list[Diagnostic] = []
        self.refresh()

    @property
    def unsaved(self) -> list[str]:
        return sorted(name for name, text in self.texts.items() if self.saved.get(name) != text)

    def asset(self, name: str) -> bytes | None:
        if self.folder is None or (path := as_on_disk(self.folder, name)) is None:
            return None
        return read_bytes(path, name, Report(), LARGEST_ASSET) if self._holds(path) else None

    def _holds(self, path: Path) -> bool:
        assert self.folder is not None
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder))

    def _read(self) -> dict[str, str | None]:
        report, texts, self._disk = Report(), {}, {}
        assert self.folder is not None
        finish_save(self.folder)
        paths, language = yaml_files(self.folder, report), language_of(self.folder)
        for _, path in zip(range(MOST_FILES), paths, strict=False):
            name = cleaned(path.relative_to(self.folder).as_posix())
            name = name.lower() if name.lower() in MANIFESTS else name
            raw = read_bytes(path, shown_path(path), report)
            texts[name] = None if raw is None else decode(raw, shown_path(path), report, language)
            self._disk[name] = raw or b""
        self.diagnostics = report.diagnostics
        return texts

    def refresh(self) -> list[str]:
        """Takes in what has changed on disk, and gives the names of the files that it reloaded."""
        if self.folder is None:
            return []
        there, unsaved, reloaded = self._read(), self.unsaved, []
        self.conflicts = {}
        for name in sorted({*there, *self._raw}):
            if self._disk.get(name) == self._raw.get(name):
                continue
            text = there.get(name)
            is_only_respelt = text is not None and text == self.saved.get(name)
            # Nobody can be asked to choose between seals. The next save makes up what these lack.
            is_contested = name in unsaved and name != SEALS
            if is_contested and text != self.texts[name] and not is_only_respelt:
                if self._merge(name, text, None):
                    reloaded.append(name)
                else:
                    self.conflicts[name] = text
            else:
                self._rebase(name, text, keeps_mine=name in unsaved)
                reloaded.append(name)
        return reloaded

    def _merge(self, name: str, theirs: str | None, winner: Side | None) -> bool:
        both = theirs and merged(self.saved.get(name, ""), self.texts[name], theirs, winner)
        if both:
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
            self.texts = self.texts | {name: text}
        self.refresh()

    @property
    def unsaved_edits(self) -> dict[str, tuple[str | None, str]]:
        return {name: (self.saved.get(name), self.texts[name]) for name in self.unsaved}

    def _rebase(self, name: str, theirs: str | None, keeps_mine: bool) -> None:
        def updated(files: dict[str, str]) -> dict[str, str]:
            others = {key: text for key, text in files.items() if key != name}
            return others if theirs is None else others | {name: theirs}

        self._raw.pop(name, None)
        self._raw |= {name: self._disk[name]} if name in self._disk else {}
        self.saved = updated(self.saved)
        self.texts = self.texts if keeps_mine else updated(self.texts)

    def settle(self, name: str, side: Side) -> None:
        if name not in self.conflicts:
            raise refusal("nowhere", name)
        if not self._merge(name, theirs := self.conflicts.pop(name), side):
            self._rebase(name, theirs, keeps_mine=side == "mine")

    def place_of(self, name: str) -> Path:
        """Where a file is written. A link inside the pack is written through, and stays."""
        assert self.folder is not None
        if not is_inside(name):
            raise ContentError([diagnose("outside-pack.path", Span(Source(name)))])
        path = as_on_disk(self.folder, name) or self.folder / name
        if not self._holds(path):
            raise ContentError([diagnose("outside-pack.link", span_of(path))])
        return Path(os.path.realpath(path))

    def save(self) -> list[str]:
        assert self.folder is not None
        self.refresh()
        if self.conflicts:
            spans = [span_of(self.folder / name) for name in self.conflicts]
            raise ContentError([diagnose("unwritable.changed", span) for span in spans])
        names_written, files, language = self.unsaved, {}, language_of(self.folder)
        for name in names_written:
            written = as_typed(self._raw.get(name, b""), language)
            files[self.place_of(name)] = typed_like(written, self.texts[name])
        read = {self.place_of(name): self._raw[name] for name in self.unsaved if name in self.saved}

        def objection(path: Path) -> str | None:
            if path not in read:
                return "unwritable.exists"
            return None if path.read_bytes() == read[path] else "unwritable.changed"

        write(files, objection, together_in=self.folder)
        self.refresh()
        return names_written
