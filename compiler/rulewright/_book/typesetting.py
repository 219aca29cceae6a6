"""Makes a PDF of a Typst project, and says what stands in the way in a user's terms."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

from .._base.diagnostics import ContentError, diagnose
from .._base.source import Source, Span
from .._base.writing.guard import scratch_folder
from .._model.layout import Picture
from .._pipeline.compiling import Compiled

# Typst holds a whole document in memory: a few gigabytes at these limits.
MOST_ENTRIES, MOST_CARDS, MOST_BYTES = 4_000, 1_500, 10_000_000
# Typst's own fonts have all of these.
_SURELY_DRAWN = re.compile("[ -~\u00a0-\u017f\u0400-\u045f\u200b–—‘’“”…•−→]")
# Only PDF/A makes a missing glyph an error, and it wants a date.
_GLYPH_PROBE = b"""#set document(date: datetime(year: 2000, month: 1, day: 1))
#for letter in json("letters.json") [#letter #parbreak()]"""


def compile_project(files: Mapping[str, bytes], system_fonts: bool = False, **more: Any) -> bytes:
    """Raises RuntimeError. The folder holds nothing else, and Typst cannot read outside it."""
    import typst

    with scratch_folder(files) as folder:
        main, root = str(folder / "main.typ"), str(folder)
        pdf: bytes = typst.compile(main, root=root, ignore_system_fonts=not system_fonts, **more)
        return pdf


def typeset(project: Mapping[str, bytes], compiled: Compiled, others: list[Source]) -> bytes:
    """`others` are the files besides the packs that its text came from."""
    manifest = Span(compiled.packs[-1].manifest.span.source)
    if find_spec("typst") is None:
        raise ContentError([diagnose("missing-extra.plain", manifest, extra="pdf")])
    if len(project["data.json"]) > MOST_BYTES:
        raise ContentError([diagnose("limit-print.text", manifest, limit=MOST_BYTES)])
    letters = sorted(set(_SURELY_DRAWN.sub("", project["data.json"].decode())))
    # The machine's fonts are the last resort, so that most books are the same everywhere.
    unusual = _not_drawn(letters, system_fonts=False)
    if missing := _not_drawn(unusual, system_fonts=True):
        sources = [*others, *compiled.sources]
        raise ContentError(
            [
                diagnose(
                    "print.glyph",
                    _place_of(one, sources) or manifest,
                    letter=one,
                    code=f"{ord(one):04X}",
                )
                for one in missing
            ]
        )
    try:
        return compile_project(project, system_fonts=bool(unusual))
    except RuntimeError as error:
        rules = compiled.rules
        pictures = (rules.layout.cover, *(chapter.picture for chapter in rules.chapters))
        damaged = [diagnose("picture.damaged", p.span) for p in pictures if p and _is_damaged(p)]
        failure = diagnose("print.failed", manifest, reason=error)
        raise ContentError(damaged or [failure]) from error


def _not_drawn(letters: list[str], system_fonts: bool) -> list[str]:
    probe = {"main.typ": _GLYPH_PROBE, "letters.json": json.dumps(letters).encode()}
    try:
        if letters:
            compile_project(probe, system_fonts, pdf_standards="a-2b")
    except RuntimeError as error:
        said = getattr(error, "diagnostic", "")
        return [one for one in letters if one in said or f"\\u{{{ord(one):x}}}" in said]
    return []


def _place_of(letter: str, sources: list[Source]) -> Span | None:
    for source in sources:
        for number, line in enumerate(source.lines, 1):
            if letter in line and not line.lstrip().startswith("#"):
                return Span(source, number, line.index(letter) + 1)
    return None


def _is_damaged(picture: Picture) -> bool:
    name = f"picture.{picture.format}"
    try:
        compile_project({"main.typ": f'#image("{name}")'.encode(), name: picture.data})
    except RuntimeError:
        return True
    return False
