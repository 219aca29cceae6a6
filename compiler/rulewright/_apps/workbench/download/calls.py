"""The book, the cards, the screen, the sheets and the bundle, made from the draft."""

from __future__ import annotations

from ...._base.data import catalog
from ...._base.diagnostics import Report
from ...._book.edition import Choices, Edition
from ...._load.bundles import bundle_of
from ...._play.sharing import for_a_bundle
from ..desk import Desk
from ..jobs import Download, Job
from ..routing import Json, call

_PDFS = {
    "book": Edition.pdf,
    "cards": Edition.cards,
    "screen": Edition.screen,
    "sheets": Edition.sheets,
}
_PAPERS = {"": None, "a4": "a4", "letter": "letter"}


def _download(desk: Desk, asked: Json) -> Json:
    compiled, kind, words = desk.compiled(), asked["kind"], catalog("workbench")
    rules = compiled.rules
    if kind == "bundle":
        name = f"{rules.id}-{rules.version}.zip"
        return desk.jobs.start(lambda _: Download(name, bundle_of(for_a_bundle(compiled.packs))))
    changes = asked.get("changes") if asked.get("changes") in ("marked", "only") else None
    choices = Choices(_PAPERS[asked.get("paper", "")], bool(asked.get("low_ink")), changes)
    typeset = _PDFS[kind]

    def work(job: Job) -> Download:
        edition = Edition(compiled, Report(), choices)
        job.progress(0, 3, words("download.compiling"))
        _ = compiled.game
        job.progress(1, 3, words("download.composing"))
        _ = edition.book
        job.progress(2, 3, words("download.typesetting"))
        return Download(f"{rules.id}-{kind}.pdf", typeset(edition))

    return desk.jobs.start(work)


ROUTES = [call("download", _download)]
