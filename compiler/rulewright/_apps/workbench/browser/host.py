"""What the worker's script calls. It keeps all that is under `KEPT` in the browser's storage."""

from __future__ import annotations

import gc
import json
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...._base.diagnostics import ContentError
from ...._base.writing.guard import write
from ..calls import CALLS, file_of
from ..desk import Desk
from ..routing import Call, Json
from . import shelf
from .turns import Turns, on_alarm

# What is stored is filed by these paths, and by digests of them.
KEPT = Path("/kept")
_HOME, _STATE, _OPEN = KEPT / "packs", KEPT / "state", KEPT / "open.json"


class Host:
    def __init__(self, site: str) -> None:
        gc.set_threshold(1_000_000)
        os.environ["XDG_STATE_HOME"] = str(_STATE)
        os.makedirs(_HOME, exist_ok=True)
        os.chdir(_HOME)
        self._desk = desk = Desk(site=site)
        self._jobs = desk.jobs = Turns(desk.lock)
        desk.home, self._has_resumed = _HOME, False
        self._calls = {one.name: one for one in (*CALLS, *shelf.CALLS)}

    def answer(self, name: str, body: str, language: str) -> tuple[int, str]:
        desk = self._desk
        # The words come first, and settle the language of a homebrew that is not yet begun.
        if not self._has_resumed and name != "words":
            self._has_resumed = True
            Call("", _resume).answer(desk, "", language)
        answer = self._calls[name].answer(desk, body, language)
        if self._has_resumed and desk.opening:
            write({_OPEN: json.dumps({"pack": desk.place, "opening": desk.opening})}, force=True)
        return answer

    def file(self, name: str) -> tuple[bytes, str] | None:
        found = file_of(self._desk, name)
        return (found.content, found.media) if found else None

    def has_jobs(self) -> bool:
        return bool(self._jobs.waiting)

    def run_job(
        self, pause: Callable[[], Any] | None = None, start_turn: Callable[[], None] = lambda: None
    ) -> None:
        """`pause` gives a promise, of the job's next turn."""
        from pyodide.ffi import can_run_sync, run_sync  # type: ignore[import-not-found]

        # An alarm that is raised just as a job pauses is heard by the next call instead.
        pausing = on_alarm(lambda: pause and can_run_sync() and run_sync(pause()))
        signal.signal(signal.SIGTERM, pausing)
        start_turn()
        self._jobs.waiting.popleft()()


def _resume(desk: Desk, _: Json) -> None:
    """A reload may end the worker. Under its old number, the pack is the same one to the page."""
    with suppress(OSError, ContentError):
        was = json.loads(_OPEN.read_bytes())
        desk.opening = was["opening"] - bool(was["pack"])
        if was["pack"]:
            desk.open(was["pack"])
