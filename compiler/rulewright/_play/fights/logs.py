"""A fight's log: a line of JSON that carries the packs, then one for each roll and decision."""

from __future__ import annotations

import json
import operator
import os
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulewright_runtime.tooling import Entry

from ..._base.data import LANGUAGES
from ..._base.diagnostics import ContentError, Report, diagnose
from ..._base.file_names import is_on_the_network, shown_path, way_between
from ..._base.source import Source, Span
from ..._base.writing.cache import Shelf
from ..._base.writing.guard import append, check_free, write
from ..._base.writing.locks import sole_use_of
from ..._base.writing.refusals import writing_to
from ..._base.yaml_text import yaml_inline
from ..._check.seals.lines import FILE as SEALS
from ..._load.bundles import is_bundle
from ..._load.copies import bundled_copies
from ..._load.decoding import read_bytes
from ..._load.finding import read_place, with_bases
from ..._load.folders import manifest_of
from ..._load.packs import Pack, pack_from_texts, read_file
from ..._load.versions import edition_of
from ..._pipeline.compiling import check_packs
from ..examples.scenarios import table_of
from ..sharing import for_a_log
from .log_entries import entries_in, parsed
from .setup import Setup

LOG_FORMAT = 1
LARGEST_LOG = 100_000_000
LONGEST_LOG = 500_000
# Where a log's packs were. It stays on this machine, since a log is passed to other people.
_PLACES = Shelf("places", 1000)


class Log:
    """Only one run of a fight writes its log: another is refused, at once or when it writes."""

    def __init__(self, path: Path, heading: str = "", force: bool = False) -> None:
        self._path, self._heading, self._force = path, heading, force
        self._size = 0
        self._is_held = False

    @staticmethod
    def create(path: Path, setup: Setup, force: bool = False) -> Log:
        heading = json.dumps(_heading_of(setup))
        log = Log(path, heading + "\n", force)
        check_free([path], log._objection, force)
        own = (pack for pack in setup.compiled.packs if not pack.is_bundled)
        places = {
            pack.id: [way_between(path.resolve().parent, place := pack.place.resolve()), str(place)]
            for pack in own
            if pack.place
        }
        if places:
            _PLACES.keep(heading, json.dumps(places).encode())
        return log

    def _objection(self, path: Path) -> str | None:
        """A log is replaced only by the same fight, and only if nobody played in it."""
        with path.open("rb") as file:
            if file.read(17) != b'{"rulewright_log"':
                return "unwritable.exists"
            file.seek(0)
            old, new = parsed(file.readline(LARGEST_LOG)), json.loads(self._heading)
            is_played = any(b'"by_hand"' in line for line in file)
        with suppress(KeyError, TypeError):
            ours, theirs = ((one["seed"], one["scenario"]["name"]) for one in (new, old))
            if ours == theirs and not is_played and not old["players"]:
                return None
        return "unwritable.log"

    @contextmanager
    def held(self) -> Iterator[None]:
        if self._is_held:
            yield
            return
        if self._heading:
            with writing_to(self._path):
                self._path.parent.mkdir(parents=True, exist_ok=True)
        elif not os.path.isfile(self._path):
            # Whoever reads or writes it says what is wrong.
            yield
            return
        with sole_use_of(self._path):
            self._is_held = True
            try:
                yield
            finally:
                self._is_held = False

    def begin(self) -> None:
        """Waits for the fight's first entry, so that one which cannot start replaces no log."""
        if self._heading:
            with self.held():
                write({self._path: self._heading}, self._objection, self._force)
            self._size, self._heading = len(self._heading), ""

    def reopen(self, report: Report, language: str | None = None) -> Setup:
        """Drops a last line that a crash cut short."""
        with self.held(), writing_to(self._path):
            setup, raw = from_log(self._path, report, language), self._path.read_bytes()
            if not raw.endswith(b"\n"):
                whole, _, last = raw.rpartition(b"\n")
                raw = (raw if parsed(last) is not None else whole) + b"\n"
                write({self._path: raw}, force=True)
            self._size = len(raw)
        return setup

    def add(self, entry: Entry) -> None:
        with self.held():
            self.begin()
            self._size = append(self._path, json.dumps(entry) + "\n", self._size)


def _heading_of(setup: Setup) -> dict[str, Any]:
    # The scenario's `pack` may be a path, and a file inside a pack may hold other things.
    top = setup.scenario.top
    fought = table_of(top) | {key: top[key] for key in ("steps", "max_rounds") if key in top}
    return {
        "rulewright_log": LOG_FORMAT,
        "seed": setup.seed,
        "language": setup.compiled.rules.language,
        "players": sorted(setup.players),
        "hand_dice": setup.hand_dice,
        "watches_maxima": True,
        "scenario": {
            "name": setup.name,
            "text": "".join(f"{key}: {yaml_inline(one)}\n" for key, one in fought.items() if one),
        },
        "packs": [
            {
                "id": pack.id,
                "files": pack.texts,
                "assets": {name: b64encode(raw).decode() for name, raw in pack.assets.items()},
            }
            for pack in for_a_log(setup.compiled.packs)
        ],
    }


def from_log(path: Path, report: Report, language: str | None = None) -> Setup:
    source = Source(shown_path(path))
    try:
        if (raw := read_bytes(path, source.path, report, LARGEST_LOG)) is None:
            raise ContentError(report.diagnostics)
        if raw.count(b"\n") > LONGEST_LOG:
            raise ContentError([diagnose("limit-log", Span(source), limit=LONGEST_LOG)])
        first, *lines = raw.decode("utf-8-sig").split("\n")
        heading = parsed(first)
        if heading["rulewright_log"] != LOG_FORMAT:
            details = {"found": heading["rulewright_log"], "newest": LOG_FORMAT}
            raise ContentError([diagnose("log.format", Span(source), **details)])
        packs = [_carried(one, source, report) for one in heading["packs"]]
        scenario = read_file(Source(source.path, heading["scenario"]["text"]), "rules", report)
        if scenario is None or not packs or None in packs or heading["language"] not in LANGUAGES:
            raise ValueError
        stack = with_bases([pack for pack in packs if pack], report)
        setup = Setup(
            check_packs(stack, language or heading["language"], report),
            scenario,
            operator.index(heading["seed"]),
            [str(side) for side in heading["players"]],
            bool(heading["hand_dice"]),
            entries_in(lines, source),
            _places_of(heading, [pack for pack in packs if pack], path),
            str(heading["scenario"]["name"]),
            bool(heading.get("watches_maxima")),
        )
        if _have_changed(setup):
            report.warning("log.rules-differ", Span(source))
    except OSError as error:
        raise ContentError(
            [diagnose("unreadable.file", Span(source), reason=error.strerror)]
        ) from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ContentError([diagnose("log.damaged", Span(source))]) from error
    return setup


def _places_of(heading: Any, packs: list[Pack], log: Path) -> dict[str, Path]:
    """Where each pack's edition is now, if it can be found. The oldest logs say themselves."""
    known, beside = json.loads(_PLACES.get(json.dumps(heading)) or "{}"), log.resolve().parent
    places = {}
    for logged, pack in zip(heading["packs"], packs, strict=True):
        name, edition = Path(logged["id"]).name, edition_of(pack.version)
        ways = known.get(name) or [logged.get("folder") or ""]
        tried = [beside / way for way in ways if way and not is_on_the_network(way)]
        bundled = bundled_copies(name)
        tried += [*(one.place for one in bundled), beside / name]
        others = [one.place.resolve() for one in bundled if edition_of(one.version) != edition]
        tried = [one for one in tried if one.resolve() not in others]
        if place := next((one for one in tried if manifest_of(one) or is_bundle(one)), None):
            places[name] = place
    return places


def _carried(logged: Any, log: Source, report: Report) -> Pack | None:
    assets = {name: b64decode(text) for name, text in logged["assets"].items()}
    return pack_from_texts(logged["files"], f"{log.path}/{logged['id']}", report, assets.get)


def _unsealed(pack: Pack) -> Pack:
    """A build writes seals, and changes no rule by that."""
    return replace(pack, files=[file for file in pack.files if file.source.inside != SEALS])


def _have_changed(setup: Setup) -> bool:
    logged, now = setup.compiled.packs, []
    for pack in logged:
        place = setup.folders.get(pack.id)
        there = [pack] if place is None else read_place(place, Report(), skims=not pack.assets)
        now += [one for one in there or () if one.id == pack.id and one.bases == pack.bases]
    if len(now) != len(logged):
        return True
    try:
        sides = (map(_unsealed, for_a_log(packs)) for packs in (logged, now))
        return not all(map(Pack.is_same_as, *sides))
    except ContentError:
        return True
