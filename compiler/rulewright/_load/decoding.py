"""Turns a file's bytes into clean text, however an editor or a spreadsheet saved them."""

from __future__ import annotations

import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .._base.diagnostics import Report
from .._base.source import Source, Span

LARGEST_FILE = 4_000_000

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Windows saves each language in. A pack in English may have names in any of them.
_CODE_PAGES = {"pt-BR": "cp1252", "ru": "cp1251"}
# Rich text, and Word's files old and new.
_DOCUMENTS = (b"{\\rtf", b"\xd0\xcf\x11\xe0", b"PK\x03\x04")
LINE_ENDS = re.compile("(?<!\r)\r*\n|[\r\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# What is left of UTF-8 that an editor once read as a code page and saved, or could not read.
# The search is ten times as fast when every branch starts with one plain letter.
_GARBLED = re.compile(
    "\ufffd|Ã[¡-º]|â€|вЂ"
    + "".join(f"|{first}[^\x00-\x7f][ÐÑ][^\x00-\x7f]" for first in "ÐÑ")
    + "".join(f"|{first}[^\x00-\x7fА-яёЁ][РС][^\x00-\x7fА-яёЁ]" for first in "РС")
)


def read_bytes(path: Path, shown: str, report: Report, limit: int = LARGEST_FILE) -> bytes | None:
    whole_file = Span(Source(shown))
    try:
        if os.path.exists(path) and not path.is_file():
            report.error("unreadable.not-a-file", whole_file)
        elif path.stat().st_size > limit:
            report.error("limit-file-size", whole_file, limit=limit)
        else:
            return path.read_bytes()
    except OSError as error:
        report.error("unreadable.file", whole_file, reason=error.strerror)
    return None


def read_text(path: Path, shown: str, report: Report, language: str = "") -> str | None:
    raw = read_bytes(path, shown, report)
    return None if raw is None else decode(raw, shown, report, language)


def decode(raw: bytes, shown: str, report: Report, language: str = "") -> str | None:
    if raw.startswith(_DOCUMENTS):
        report.error("encoding.document", Span(Source(shown)))
        return None
    if (decoded := _decoded(raw, language)) is None:
        report.error("encoding.unknown", Span(Source(shown)))
        return None
    if decoded.code_page:
        first = next((at for at, letter in enumerate(decoded.text) if not letter.isascii()), 0)
        span = span_at(Source(shown, decoded.text), first)
        report.warning("encoding.guessed", span, name=f"Windows-{decoded.code_page[2:]}")
    elif decoded.garbled_at is not None:
        report.warning("encoding.garbled", span_at(Source(shown, decoded.text), decoded.garbled_at))
    return decoded.text


def as_typed(raw: bytes, language: str = "") -> str:
    """As an editor would show it, before it is cleaned. Empty if it is no text."""
    return decoded.typed if (decoded := _decoded(raw, language)) else ""


class _Decoded(NamedTuple):
    typed: str
    text: str
    code_page: str
    garbled_at: int | None


@lru_cache(maxsize=256)
def _decoded(raw: bytes, language: str) -> _Decoded | None:
    """`language` is that of the file's pack, where it is known."""
    # A translation is in the language that it names as a key.
    pages = [
        page
        for code, page in _CODE_PAGES.items()
        if language == code or language not in _CODE_PAGES or f"{code}:".encode() in raw
    ]
    encoding = _encoding_of(raw, pages)
    try:
        text = cleaned(typed := raw.decode(encoding))
    except UnicodeDecodeError:
        return None
    garbled = None if text.isascii() else _GARBLED.search(text)
    return _Decoded(
        typed, text, encoding * (encoding in pages), garbled.start() if garbled else None
    )


def _encoding_of(raw: bytes, pages: list[str]) -> str:
    # The detector takes long to start, and nearly every file is plain UTF-8.
    if b"\0" not in raw and raw.decode(errors="ignore").encode() == raw:
        return "utf-8-sig"
    from chardet import detect

    found = detect(
        raw,
        max_bytes=len(raw) + 1,
        compat_names=False,
        include_encodings=[*_UNICODE, *pages],
        no_match_encoding=pages[0],
    )
    return found["encoding"] or "utf-8"


def span_at(source: Source, offset: int) -> Span:
    before = source.text[:offset].split("\n")
    return Span(source, len(before), len(before[-1]) + 1)


def cleaned(text: str) -> str:
    if text.isascii() and "\r" not in text:
        return text.removesuffix("\x1a")
    if any(mark in text for mark in "\r\x85\u2028\u2029"):
        text = LINE_ENDS.sub("\n", text)
    text = _INVISIBLE.sub("", text).removesuffix("\x1a")
    text = text.replace("\u2010", "-").replace("\u2011", "-")
    return _ODD_SPACES.sub(" ", unicodedata.normalize("NFC", text))
