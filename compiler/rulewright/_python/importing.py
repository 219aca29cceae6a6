"""Runs a generated package straight from memory."""

from __future__ import annotations

import importlib
import importlib.abc
import importlib.machinery
import itertools
import marshal
import sys
from collections.abc import Mapping
from functools import lru_cache
from types import ModuleType

from rulewright_runtime.tooling import Game

_serial = itertools.count()


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, package: str, files: Mapping[str, bytes], probe: object) -> None:
        self._probe = probe
        self.modules = {
            f"{package}.{name.removesuffix('.py')}".removesuffix(".__init__"): text
            for name, text in files.items()
        }

    def find_spec(
        self, name: str, path: object, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self.modules:
            return None
        return importlib.machinery.ModuleSpec(name, self, is_package="." not in name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["probe"] = self._probe
        exec(marshal.loads(self.modules[module.__name__]), vars(module))


def compiled_code(files: Mapping[str, str]) -> dict[str, bytes]:
    return {name: _compiled(name, text) for name, text in files.items()}


@lru_cache(maxsize=256)
def _compiled(name: str, text: str) -> bytes:
    return marshal.dumps(compile(text, f"<{name}>", "exec"))


def import_game(files: Mapping[str, bytes], probe: object = None) -> Game:
    package = f"_rulewright_built_{next(_serial)}"
    finder = _Finder(package, files, probe)
    sys.meta_path.insert(0, finder)
    try:
        game: Game = importlib.import_module(package).GAME
        return game
    finally:
        sys.meta_path.remove(finder)
        for name in finder.modules:
            sys.modules.pop(name, None)
