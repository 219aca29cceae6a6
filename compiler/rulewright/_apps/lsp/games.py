"""Checks the games that the open files belong to."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from ..._base.diagnostics import ContentError, Diagnostic, Report
from ..._load.finding import find_pack
from ..._load.packs import File, Pack
from ..._pipeline.compiling import Compiled, check_packs
from ..._play.examples.checking import ExampleChecker
from ..._play.examples.scenarios import names_in
from .open_files import OpenFiles, pack_of, real_path

# The folders and bundles of the packs that are stacked.
Game = tuple[str, ...]


def game_of(path: Path, file: File | None, report: Report) -> Game:
    """The packs that a file names, or else the one that it is in. Empty if there is no telling."""
    folder = pack_of(path)
    names = names_in(file, path.parent) if file and file.sound("pack") else []
    if file and not names and not folder and not file.faulty:
        report.error("missing-key.pack", file.top.span)
    own_id = file.source.pack if file else ""
    places = [folder if name == own_id else find_pack(name, path.parent, report) for name in names]
    places = places or [folder]
    return tuple(str(real_path(place)) for place in places if place) if all(places) else ()


def file_at(path: Path, packs: list[Pack] | None) -> File | None:
    folder = pack_of(path)
    own = (pack for pack in packs or () if pack.folder and real_path(pack.folder) == folder)
    files = (file for pack in own for file in pack.files)
    return next((file for file in files if real_path(file.source.path) == path), None)


class Verdict:
    """What `check` would say of every pack and scenario that has a file open."""

    def __init__(self, opened: OpenFiles) -> None:
        self._opened, self._report = opened, Report()
        self._packs: dict[Game, list[Pack] | None] = {}
        self._checkers: dict[Game, ExampleChecker] = {}
        self.compiled: dict[Game, Compiled] = {}
        # The game that each open file's names belong to.
        self.games: dict[Path, Game] = {}
        paths = list(filter(opened.is_ours, opened.texts))
        for folder in sorted(set(filter(None, map(pack_of, paths)))):
            self._check_pack(folder)
        for path in paths:
            if (home := pack_of(path)) is not None:
                self.games.setdefault(path, (str(home),))
            elif (file := opened.file(path, self._report)) is not None:
                self._check_scenario(path, file)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self._report.diagnostics

    def _load(self, game: Game) -> list[Pack] | None:
        if game not in self._packs:
            # A report of its own, since the checker holds back once there is any error.
            report = Report()
            packs = self._packs[game] = self._opened.packs(game, Path(), report)
            with suppress(ContentError):
                self.compiled[game] = compiled = check_packs(packs, None, report)
                report.extend(one.diagnostic for one in compiled.stale)
                self._checkers[game] = ExampleChecker(compiled.rules)
            self._report.extend(report.diagnostics)
        return self._packs[game]

    def _check_pack(self, folder: Path) -> None:
        for pack in self._load((str(folder),)) or ():
            for file in pack.files if pack.folder == folder else ():
                self._check_scenario(real_path(file.source.path), file)

    def _check_scenario(self, path: Path, file: File) -> None:
        if game := game_of(path, file, self._report):
            self.games[path] = game
            self._load(game)
            if game in self._checkers and not file.faulty:
                self._checkers[game].check_file(file, self._report)
