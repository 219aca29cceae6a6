"""Each printed form of the draft, its bundle and its Python."""

from __future__ import annotations

from collections.abc import Callable

from ...._base.data import catalog
from ...._base.diagnostics import Report
from ...._book.edition import Choices, Edition
from ...._load.bundles import bundle_of, zipped
from ...._model.paper import NAMED_SIZES
from ...._pipeline.compiling import Compiled
from ...._play.sharing import for_a_bundle
from ..desk import Desk
from ..jobs import Download, Job
from ..routing import Call, Json

_MADE: dict[str, Callable[[Edition], bytes]] = {
    "book.pdf": Edition.pdf,
    "page.html": lambda edition: edition.page().encode(),
    "cover.pdf": Edition.cover,
    "cards.pdf": Edition.cards,
    "screen.pdf": Edition.screen,
    "sheets.pdf": Edition.sheets,
}
_FILES = {name.partition(".")[0]: name for name in _MADE}


def _package(compiled: Compiled) -> bytes:
    folder = compiled.rules.id
    return zipped({f"{folder}/{name}": text.encode() for name, text in compiled.package.items()})


def _download(desk: Desk, asked: Json) -> Json:
    compiled, kind, words = desk.compiled(), asked["kind"], catalog("workbench")
    rules = compiled.rules
    if kind == "bundle":
        name = f"{rules.id}-{rules.version}.zip"
        return desk.jobs.start(lambda _: Download(name, bundle_of(for_a_bundle(compiled.packs))))
    if kind == "python":
        return desk.jobs.start(lambda _: Download(f"{rules.id}-python.zip", _package(compiled)))
    changes = asked.get("changes") if asked.get("changes") in ("marked", "only") else None
    paper, name = asked.get("paper") if asked.get("paper") in NAMED_SIZES else None, _FILES[kind]
    choices = Choices(
        paper,
        bool(asked.get("low_ink")),
        changes,
        for_players=asked.get("edition") == "players",
        backs=bool(asked.get("backs")),
    )

    def work(job: Job) -> Download:
        edition = Edition(compiled, Report(), choices)
        job.progress(0, 3, words("download.compiling"))
        _ = compiled.game
        job.progress(1, 3, words("download.composing"))
        _ = edition.book
        job.progress(2, 3, words("download.typesetting"))
        return Download(f"{rules.id}-{name}", _MADE[name](edition))

    return desk.jobs.start(work)


CALLS = [Call("download", _download)]
