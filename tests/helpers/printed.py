"""Reads what a build printed."""

import re
import struct
import zlib

from pypdf import PdfReader

from conftest import run

EVERYTHING = "python,markdown,html,json,pdf,cards,screen,sheets"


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
