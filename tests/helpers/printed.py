"""Reads what a build printed."""

import re
import struct
import zlib
from io import BytesIO
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader

from brawl import brawl
from conftest import run

EVERYTHING = "python,markdown,homebrewery,page,html,json,pdf,cover,cards,screen,sheets"


def build(pack, kinds, *options):
    ran = run("build", pack, "--to", kinds, *options)
    assert ran.status == 0, ran.err
    return ran


def squeezed(text):
    """Without the spaces and hyphens at which lines may have been broken."""
    return re.sub("[\\s\u200b\u00ad\u2060]", "", text)


def pages_of(path):
    return [squeezed(page.extract_text()) for page in PdfReader(path).pages]


def text_of(path):
    return "".join(pages_of(path))


def png():
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", 4, 3, 8, 0, 0, 0, 0)
    parts = (head, b"IDAT" + zlib.compress(b"\0\x20\x60\xa0\xe0" * 3), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


def markdown(pack="brawl", *options):
    build(pack, "markdown", *options)
    return Path(f"build/{pack}/reference.md").read_text(encoding="utf-8")


def with_book(settings, **files):
    return brawl({"credits: Made for this manual.": f"credits: Ours.\n{settings}"}, **files)


def as_read(page):
    """Markdown as its reader sees it, less the marks of tables and lists."""
    page = re.sub(r"<!--.*?-->|<a id=.*?</a>|!\[.*?\]\(.*?\)|[*\\]", "", page)
    return re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", page)


def entry(page, title):
    return as_read(re.split(r"\n##+ ", page.partition(f"\n### {title}\n")[2])[0])


def font(family):
    """One whose every letter is a square."""
    pen, letters = TTGlyphPen(None), [chr(n) for n in range(32, 127)]
    pen.moveTo((50, 0))
    for corner in ((50, 450), (450, 450), (450, 0)):
        pen.lineTo(corner)
    pen.closePath()
    names, square = [".notdef", *(f"g{ord(one)}" for one in letters)], pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(one): f"g{ord(one)}" for one in letters})
    builder.setupGlyf(dict.fromkeys(names, square))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (500, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()


def fonts_in(path):
    """Each by its name, and whether it is embedded."""
    used = [
        x.get_object() for p in PdfReader(path).pages for x in p["/Resources"]["/Font"].values()
    ]
    described = [one["/DescendantFonts"][0].get_object()["/FontDescriptor"] for one in used]
    return {
        one["/FontName"].partition("+")[2]: any(key.startswith("/FontFile") for key in one)
        for one in described
    }
