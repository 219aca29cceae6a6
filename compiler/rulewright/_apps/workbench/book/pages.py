"""A chapter's page as data, and the pictures on it."""

from __future__ import annotations

from hashlib import sha256

from ...._base.source import Source
from ...._book.pages.articles import CROSS_FACTS
from ...._book.pages.data import line_data, part_data, picture_data
from ...._book.pages.model import Listing, anchor, passages_in
from ...._book.proofs import Proofs
from ...._pipeline.compiling import Compiled
from ...._prose.text import capitalized, words_of
from ..desk import Desk
from ..jobs import Download, Job
from ..routing import Json

_MEDIA = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}


def start_proof(desk: Desk, compiled: Compiled, source: Source) -> Json:
    proofs = desk.kept.get("proofs")
    if proofs is None or not proofs.serves(compiled):
        proofs = desk.kept["proofs"] = Proofs(compiled)
    served: dict[str, Download] = desk.kept.setdefault("pictures", {})

    def work(_: Job) -> Json:
        if (chapter := proofs.chapter(compiled, source)) is None:
            return {"parts": None}
        every = [chapter.picture, *(one.picture for one in passages_in(chapter.parts))]
        names = {one: sha256(one.data).hexdigest() for one in every if one}
        served.update({x: Download(x, one.data, _MEDIA[one.format]) for one, x in names.items()})
        listed = (row.key for one in chapter.parts if isinstance(one, Listing) for row in one.rows)
        heads = {anchor(key): compiled.rules.by_key[key].head for key in listed}
        return {
            "titles": {name: capitalized(words_of(head.name)) for name, head in heads.items()},
            "title": chapter.title,
            "prose": list(map(line_data, chapter.prose)),
            "picture": picture_data(names, chapter.picture),
            "parts": [part_data(names, one) for one in chapter.parts],
            "cross_facts": CROSS_FACTS,
            "colour": compiled.rules.layout.colour,
        }

    return desk.jobs.start(work)
