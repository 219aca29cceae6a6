"""Consoles that cannot show every character, and output that nobody reads any more."""

from __future__ import annotations

import codecs
import errno
import os
import sys
import unicodedata
from contextlib import suppress

import click

from rulewright_runtime.tooling import printable

from ..._base.data import catalog
from .speech import words

_STAND_INS = {
    **dict.fromkeys("−–—•·", "-"),
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("‘’", "'"),
    **{"→": "->", "×": "x", "±": "+/-", "≥": ">=", "≤": "<=", "█": "#"},
}


class Console:
    """A character that it cannot show gets a stand-in. One that has none is owned up to."""

    def __init__(self) -> None:
        self._has_lost_text = False
        codecs.register_error("stand-in", self._stand_in)
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="replace" if stream is sys.stdin else "stand-in")

    def _stand_in(self, error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        letter = error.object[error.start]
        bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
        self._has_lost_text |= letter not in _STAND_INS and (letter.isalpha() or not bare)
        return _STAND_INS.get(letter) or bare or "?", error.start + 1

    def own_up(self) -> None:
        encoding = getattr(sys.stdout, "encoding", "utf-8")
        if self._has_lost_text and not encoding.lower().startswith("utf"):
            notice = words("main.console", encoding=encoding)
            if notice.encode(encoding, "ignore").decode(encoding) != notice:
                notice = catalog("cli", "en")("main.console", encoding=encoding)
            _last_words(notice)


def report_failure(error: OSError) -> None:
    # A closed pipe is EINVAL on Windows.
    is_closed = error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None
    reason = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
    _last_words(words("main.closed") if is_closed else words("main.failed", reason=reason))
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _last_words(text: str) -> None:
    with suppress(OSError):
        click.echo(printable(text), err=True)
