"""Runs work in processes of its own, by today's code or an earlier commit's, and gives its cost."""

from __future__ import annotations

import json
import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
_SCRATCH = TemporaryDirectory(prefix="rulewright-bench-")


class Cost(NamedTuple):
    """`amount` is in seconds of processor time, unless the work says otherwise."""

    amount: float
    answer: Any = None


Work = Callable[[], Cost]


def new_folder() -> Path:
    return Path(mkdtemp(dir=_SCRATCH.name))


class Tree:
    """A copy of the project, with a cache of its own. Commands run in it, on its code and packs."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._cache = folder, new_folder()

    def python(self, *arguments: object, is_cold: bool = False) -> Cost:
        """The cost of the whole process. The answer is what it printed."""
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(f"{self.folder}/{to}" for to in ("compiler", "runtime")),
            "RULEWRIGHT_CACHE": str(new_folder() if is_cold else self._cache),
            # An installed package has its bytecode.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": f"{_SCRATCH.name}/bytecode",
        }
        command = [sys.executable, *map(str, arguments)]
        before = _spent_by_children()
        ran = subprocess.run(
            command, capture_output=True, encoding="utf-8", env=environment, cwd=self.folder
        )
        assert ran.returncode == 0, f"{command} failed:\n{ran.stderr}"
        return Cost(_spent_by_children() - before, ran.stdout)

    def command(self, *arguments: object, is_cold: bool = False) -> Work:
        return lambda: self.python("-m", "rulewright", *arguments, is_cold=is_cold)

    def trial(self, script: str, *arguments: object) -> Work:
        """A script beside this one, which measures itself and prints a `Cost` as JSON."""
        return lambda: Cost(*json.loads(self.python(HERE / script, *arguments).answer))


def _spent_by_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@cache
def today_and(commit: str) -> tuple[Tree, Tree]:
    """Today's code and that commit's, both with that commit's packs and examples."""
    today, then = new_folder(), new_folder()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=then, check=True)
    for name in ("compiler", "runtime", "schemas", "starters"):
        shutil.copytree(ROOT / name, today / name)
    for name in ("content", "examples"):
        shutil.copytree(then / name, today / name)
    return Tree(today), Tree(then)


def by_the_clock(work: Work) -> Work:
    """For work that is spread over several processes."""

    def timed() -> Cost:
        start = time.perf_counter()
        answer = work().answer
        return Cost(time.perf_counter() - start, answer)

    return timed


def best_of(tries: int, *works: Work) -> list[Cost]:
    """They take turns, so that a slow spell of the machine falls on all of them."""
    rounds = [[work() for work in works] for _ in range(tries)]
    return [min(costs, key=lambda cost: cost.amount) for costs in zip(*rounds, strict=True)]
