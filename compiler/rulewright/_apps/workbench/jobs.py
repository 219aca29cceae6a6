"""Work that takes a while. It runs beside the calls, and the page asks how far it has got."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from itertools import count
from threading import Event, Thread
from typing import Any

from ..._base.data import catalog
from ..._base.diagnostics import ContentError, as_json

_MOST_KEPT = 40


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes
    media: str = "application/octet-stream"


class Refused(Exception):
    """A call that cannot be done, with a sentence for the page. `details` go to the page too."""

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.details = details


class _Cancelled(Exception):
    pass


class Job:
    def __init__(self, calls: AbstractContextManager[Any]) -> None:
        self._calls = calls
        self.result: Any = None
        self._status: dict[str, Any] = {"state": "running", "done": 0, "total": 0, "label": ""}
        self._cancelled, self._over = Event(), Event()

    def progress(self, done: int, total: int, label: str = "", so_far: Any = None) -> None:
        """A cancelled job stops here. Any other waits here while a call is answered."""
        with self._calls:
            self._status = self._status | {"done": done, "total": total, "label": label}
            self._status |= {} if so_far is None else {"so_far": so_far}
        if self._cancelled.is_set():
            raise _Cancelled

    def cancel(self) -> None:
        self._cancelled.set()
        self._over.set()

    def status(self, patience: float = 0) -> dict[str, Any]:
        self._over.wait(patience)
        return {"state": "cancelled"} if self._cancelled.is_set() else self._status

    def run(self, work: Callable[[Job], Any]) -> None:
        try:
            self.progress(0, 0)
            self.result = result = work(self)
            shown = {"download": result.name} if isinstance(result, Download) else result
            self._status = {"state": "done", "result": shown}
        except _Cancelled:
            pass
        except Refused as refusal:
            self._status = {"state": "failed", "error": str(refusal), **refusal.details}
        except ContentError as error:
            self._status = {"state": "failed", **failure(error)}
        except Exception:
            logging.exception("A job failed")
            self._status = {"state": "failed", "error": catalog("workbench")("broken")}
        finally:
            self._over.set()


def failure(error: ContentError) -> dict[str, Any]:
    found = sorted(error.diagnostics, key=lambda one: one.severity)
    return {"error": found[0].message if found else "", "diagnostics": list(map(as_json, found))}


class Jobs:
    """Each in a thread."""

    # How long a page that asks about a job is kept waiting for it to end, in seconds.
    patience = 0.25

    def __init__(self, calls: AbstractContextManager[Any]) -> None:
        """`calls` is the lock that is held while a call is answered."""
        self._calls = calls
        self.by_id: dict[str, Job] = {}
        self._numbers = count(1)

    def start(self, work: Callable[[Job], Any]) -> dict[str, str]:
        """`work` returns JSON or a `Download`. It runs unlocked, so it must not use the desk."""
        name, job = str(next(self._numbers)), Job(self._calls)
        self.by_id[name] = job
        for old in list(self.by_id)[:-_MOST_KEPT]:
            self.by_id.pop(old).cancel()
        self._launch(partial(copy_context().run, job.run, work))
        return {"job": name}

    def _launch(self, run: Callable[[], None]) -> None:
        Thread(target=run, daemon=True).start()

    def status(self, name: str) -> dict[str, Any]:
        return self.by_id[name].status(self.patience)
