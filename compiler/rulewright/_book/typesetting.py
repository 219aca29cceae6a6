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
from .._model.layout import Font, Layout
from .._pipeline.compiling import Compiled

# Typst holds a whole document in memory: a few gigabytes at these limits.
MOST_ENTRIES, MOST_CARDS, MOST_BYTES = 4_000, 1_500, 10_000_000
# Typst's own fonts have all of these.
_SURELY_DRAWN = re.compile("[ -~\u00a0-\u017f\u0400-\u045f\u200b–—‘’“”…•−→]")
# Only PDF/A makes a missing glyph an error, and it wants a date.
_GLYPH_PROBE = b"""#set document(date: datetime(year: 2000, month: 1, day: 1))
#for letter in json("letters.json") [#letter #parbreak()]"""

_MARKED, _NO_SUSPECTS = b"/MarkInfo<</Marked true", b"/Suspects false"
# What a template says, in millimetres, of a table that it cannot fit.
_TOO_WIDE = re.compile(r"too wide (\d+) (\d+) (.*?)\"?$", re.MULTILINE)


def compile_project(files: Mapping[str, bytes], system_fonts: bool = False, **more: Any) -> bytes:
    """Raises RuntimeError. The folder holds nothing else, and Typst cannot read outside it."""
    import typst

    with scratch_folder(files) as folder:
        fonts = typst.Fonts(include_system_fonts=system_fonts, font_paths=[str(folder)])
        pdf: bytes = typst.compile(
            str(folder / "main.typ"), root=str(folder), font_paths=fonts, **more
        )
    # Poppler complains of this entry, which only states the default. Spaces keep the offsets true.
    return pdf.replace(_MARKED + _NO_SUSPECTS, _MARKED + b" " * len(_NO_SUSPECTS))


def pages_in(pdf: bytes) -> int:
    return max(map(int, re.findall(rb"/Type ?/Pages\b[^>]*?/Count (\d+)", pdf)))


def _family_of(font: Font) -> str:
    import typst

    with scratch_folder({"font.ttf": font.data}) as folder:
        found = typst.Fonts(False, False, [str(folder)]).families()
    if not found or not _is_whole(font.data):
        raise ContentError([diagnose("font.damaged", font.span)])
    return str(found[0])


def _is_whole(font: bytes) -> bool:
    """Typst would draw nothing, and say nothing, for the letters of a file that was cut short."""
    start = int.from_bytes(font[12:16]) if font.startswith(b"ttcf") else 0
    tables = (start + 12 + 16 * n for n in range(int.from_bytes(font[start + 4 : start + 6])))
    ends = (
        int.from_bytes(font[x + 8 : x + 12]) + int.from_bytes(font[x + 12 : x + 16]) for x in tables
    )
    return max(ends, default=len(font) + 1) <= len(font)


def _font_files(layout: Layout) -> dict[str, bytes]:
    """The pack's fonts, and a file that names the family for each use."""
    files, families = {}, dict[str, str]()
    for use, fonts in dict(layout.fonts).items():
        for number, font in enumerate(fonts):
            if (found := _family_of(font)) != families.setdefault(use, found):
                raise ContentError(
                    [diagnose("font.family", font.span, found=found, family=families[use])]
                )
            files[f"{use}-{number}.ttf"] = font.data
    return files | {"fonts.json": json.dumps(families).encode()}


def typeset(project: Mapping[str, bytes], compiled: Compiled, others: list[Source]) -> bytes:
    """`others` are the files besides the packs that its text came from."""
    manifest = Span(compiled.packs[-1].manifest.span.source)
    if find_spec("typst") is None:
        raise ContentError([diagnose("missing-extra.plain", manifest, extra="pdf")])
    if len(project["data.json"]) > MOST_BYTES:
        raise ContentError([diagnose("limit-print.text", manifest, limit=MOST_BYTES)])
    letters = sorted(set(_SURELY_DRAWN.sub("", project["data.json"].decode())))
    # The machine's fonts are the last resort, so that most books are the same everywhere.
    fonts = _font_files(compiled.rules.layout)
    unusual = _not_drawn(letters, fonts, system_fonts=False)
    if missing := _not_drawn(unusual, fonts, system_fonts=True):
        sources = [*others, *compiled.sources, *(x for one in compiled.packs for x in one.chapters)]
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
        return compile_project({**project, **fonts}, system_fonts=bool(unusual))
    except RuntimeError as error:
        rules = compiled.rules
        if wide := _TOO_WIDE.search(str(error)):
            details = {"least": wide[1], "found": wide[2], "headings": wide[3]}
            span = rules.layout.span or manifest
            raise ContentError([diagnose("paper.table", span, **details)]) from error  # type: ignore[arg-type]
        raise ContentError([diagnose("print.failed", manifest, reason=error)]) from error


def _not_drawn(letters: list[str], fonts: Mapping[str, bytes], system_fonts: bool) -> list[str]:
    probe = {**fonts, "main.typ": _GLYPH_PROBE, "letters.json": json.dumps(letters).encode()}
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
