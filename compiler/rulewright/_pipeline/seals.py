"""Writes a pack's seals, as a build does by itself and as `accept` does on request."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from .._base.diagnostics import ContentError, Report, diagnose, span_of
from .._base.file_names import shown_path
from .._base.writing.guard import write
from .._check.seals.lines import FILE, file_of
from .._check.seals.pieces import Piece
from .._check.seals.verdict import Verdict
from .._load.packs import Pack, pack_from_texts, topmost, with_bases_in
from .._load.stacking import stack_packs
from .compiling import Compiled, check_packs


def _seals_text(
    verdict: Verdict, is_accepted: Callable[[Piece], bool] = lambda _: False
) -> str | None:
    """The last pack's file of seals; None if the one that it has will do."""
    pack, seals = verdict.stack.packs[-1], verdict.seals_to_keep(is_accepted)
    return (
        None if sorted(seals) == sorted(verdict.stored[pack.id]) else file_of(seals, pack.language)
    )


def _is_free_for_seals(pack: Pack) -> bool:
    """No file of the author's has the name."""
    return all(set(file.top) <= {"seals"} for file in pack.files if file.source.inside == FILE)


def _with_file(pack: Pack, text: str) -> Pack:
    """Raises ContentError if that takes the pack past a limit."""
    report, shown = Report(), shown_path(pack.folder or Path())
    sealed = pack_from_texts(pack.texts | {FILE: text}, shown, report, pack.assets.get)
    report.raise_errors()
    assert sealed is not None
    return replace(sealed, folder=pack.folder)


def seals_due(
    compiled: Compiled, is_accepted: Callable[[Piece], bool] = lambda _: False
) -> dict[str, str]:
    """The last pack's file of seals, by its name, if it needs a new one and has room for that."""
    pack, text = compiled.packs[-1], _seals_text(compiled.verdict, is_accepted)
    if text is None or not _is_free_for_seals(pack):
        return {}
    try:
        _with_file(pack, text)
    except ContentError:
        return {}
    return {FILE: text}


def _write(pack: Pack, text: str) -> None:
    assert pack.folder is not None

    def objection(_: Path) -> str | None:
        return None if FILE in pack.texts and _is_free_for_seals(pack) else "unwritable.exists"

    write({pack.folder / FILE: text}, objection)


def keep_seals(compiled: Compiled, report: Report) -> None:
    """Seals new words, and marks the seals that are broken. What cannot be edited needs neither."""
    for pack in topmost(compiled.packs):
        if pack.folder is None or pack.is_bundled or not os.access(pack.folder, os.W_OK):
            continue
        own = with_bases_in(compiled.packs, pack)
        is_whole = len(own) == len(compiled.packs)
        verdict = compiled.verdict if is_whole else Verdict(stack_packs(own, Report()), Report())
        if (text := _seals_text(verdict)) is not None:
            try:
                _with_file(pack, text)
                _write(pack, text)
            except ContentError as error:
                reason = error.diagnostics[0].message
                report.warning("unsealed", span_of(pack.folder / FILE), reason=reason)


def accept_words(compiled: Compiled, is_wanted: Callable[[Piece], bool]) -> list[Piece]:
    """Gives those that were stale or had no seal. Words that are back must pass the check first."""
    verdict, pack = compiled.verdict, compiled.packs[-1]
    news = [one for one in verdict.unsealed + verdict.outgrown + verdict.stale if is_wanted(one)]
    if (text := _seals_text(verdict, is_wanted)) is not None:
        if pack.folder is None:
            raise ContentError([diagnose("unwritable.sealed-pack", span_of(pack.place or Path()))])
        check_packs([*compiled.packs[:-1], _with_file(pack, text)], None, Report())
        _write(pack, text)
    return news
