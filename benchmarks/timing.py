"""How a trial measures itself, in the process that `measuring.py` started for it."""

from __future__ import annotations

import gc
import json
import sys
import time
from collections.abc import Callable
from typing import Any


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    gc.collect()
    # As the command line has it.
    gc.set_threshold(1_000_000)
    start = time.process_time()
    answer = work()
    return time.process_time() - start, answer


def run_trial(trials: dict[str, Any]) -> None:
    """The first argument names a function, which is given the rest. Prints its cost and answer."""
    name, *arguments = sys.argv[1:]
    print(json.dumps(trials[name](*arguments), default=str, sort_keys=True))
