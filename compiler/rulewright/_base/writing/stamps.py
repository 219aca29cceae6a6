"""A last line by which an output is known again: what it is of, and that nobody has edited it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from .guard import as_bytes

_STAMPED = re.compile(rb"(.*\n)(?:#|<!--) rulewright ([0-9a-f]+) ([0-9a-f]+)(?: -->)?\n(.*)", re.S)
_LARGEST_OUTPUT = 100_000_000


def digest(content: str | bytes) -> str:
    """Git and editors change line ends, and that is no edit."""
    return sha256(as_bytes(content).replace(b"\r\n", b"\n")).hexdigest()[:16]


@dataclass(frozen=True)
class Stamp:
    """`subject` is the same for two outputs if the later may replace the earlier."""

    subject: str

    def on_yaml(self, text: str) -> str:
        return self._on(text, "# {}\n")

    def on_markup(self, text: str) -> str:
        return self._on(text, "<!-- {} -->\n")

    def _on(self, text: str, comment: str) -> str:
        text = text.removesuffix("\n") + "\n"
        return text + comment.format(f"rulewright {digest(self.subject)} {digest(text)}")

    def objection(self, path: Path) -> str | None:
        if (subject := _unedited_subject(path)) is None:
            return "unwritable.exists"
        return None if subject == digest(self.subject) else "unwritable.other"


def is_unedited(path: Path) -> bool:
    return _unedited_subject(path) is not None


def _unedited_subject(path: Path) -> str | None:
    if path.stat().st_size > _LARGEST_OUTPUT:
        return None
    found = _STAMPED.fullmatch(path.read_bytes().replace(b"\r\n", b"\n"))
    return found[2].decode() if found and digest(found[1] + found[4]) == found[3].decode() else None
