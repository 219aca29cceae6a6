"""Work that is kept between runs. Whatever goes wrong here costs only time."""

from __future__ import annotations

import os
import pickle
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import rulewright_runtime

from ..data import SCHEMAS
from ..diagnostics import ContentError
from .guard import write


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    named = os.environ.get("RULEWRIGHT_CACHE")
    return Path(named or user_cache_path("rulewright", appauthor=False))


@cache
def _compiler_digest() -> str:
    """Its own files stand for its version, so that a checkout that is being edited is safe too."""
    digest = sha256(sys.version.encode())
    for folder in (Path(__file__).parents[2], Path(rulewright_runtime.__file__).parent, SCHEMAS):
        for parent, _, names in sorted(os.walk(folder)):
            for name in sorted(names):
                if name.endswith((".py", ".jinja", ".toml", ".json")):
                    digest.update(Path(parent, name).read_bytes())
    return digest.hexdigest()


@dataclass(frozen=True)
class Shelf:
    """Entries of one kind. Past `most`, the oldest go."""

    suffix: str
    most: int

    def _file(self, key: str) -> Path:
        name = sha256(key.encode(errors="surrogatepass")).hexdigest()
        return cache_folder() / f"{name}.{self.suffix}"

    def get(self, key: str) -> bytes | None:
        with suppress(OSError):
            raw = (file := self._file(key)).read_bytes()
            if raw[:32] == _seal(file, raw[32:]):
                return raw[32:]
        return None

    def keep(self, key: str, content: bytes) -> None:
        with suppress(OSError, ContentError):
            file = self._file(key)
            write({file: _seal(file, content) + content}, force=True)
            if len(kept := list(file.parent.glob(f"*.{self.suffix}"))) > self.most:
                for old in sorted(kept, key=os.path.getmtime)[: -self.most * 3 // 4]:
                    old.unlink()

    def load(self, key: str) -> Any:
        """What this very compiler stored under the key, or None."""
        with suppress(Exception):
            return pickle.loads(self.get(_compiler_digest() + key) or b"")
        return None

    def store(self, key: str, work: object) -> None:
        # It may be too deep, or another thread may be adding to it.
        with suppress(RuntimeError):
            self.keep(_compiler_digest() + key, pickle.dumps(work, pickle.HIGHEST_PROTOCOL))


def _seal(file: Path, content: bytes) -> bytes:
    return sha256(file.name.encode() + content).digest()
