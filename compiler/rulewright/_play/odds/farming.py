"""Has a job's parts played by other processes, here or on a cluster."""

from __future__ import annotations

import gc
import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from importlib import metadata
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Protocol

from ..._base.data import catalog

# A task is as many batches as take about this long: short for Ctrl-C, long beside its overhead.
_SECONDS_IN_A_TASK = 0.3
SECONDS_OF_PATIENCE = 10.0


class Job(Protocol):
    def worker(self) -> Any:
        """Something with a method `play`, which takes one part."""


class NoWorkers(Exception):
    """Its text says why."""


class Farm(NamedTuple):
    # Starts these parts, and gives a future.
    submit: Callable[[Sequence[Any]], Any]
    workers: int
    # Raises NoWorkers if it is no use to wait any longer.
    check: Callable[[], None] = lambda: None


_here = threading.local()


def play_batches(packed: bytes, parts: Sequence[Any]) -> tuple[list[Any], float]:
    """Runs in a worker, which keeps its job from one task to the next."""
    if getattr(_here, "digest", None) != (digest := sha256(packed).digest()):
        _here.worker, _here.digest = pickle.loads(packed).worker(), digest
    start = time.perf_counter()
    return list(map(_here.worker.play, parts)), time.perf_counter() - start


def _start_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)


@contextmanager
def handling(number: signal.Signals, handler: Any) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, usual)


@contextmanager
def processes(job: Job, count: int) -> Iterator[Farm]:
    packed = pickle.dumps(job)
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_process)
    try:
        # Ctrl-C reaches every process, and is the parent's to handle. These are born deaf to it.
        with handling(signal.SIGINT, signal.SIG_IGN):
            for _ in range(count):
                pool.submit(play_batches, packed, range(0))
        yield Farm(lambda parts: pool.submit(play_batches, packed, parts), count)
    finally:
        with handling(signal.SIGINT, signal.SIG_IGN):
            pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(job: Job, address: str) -> Iterator[Farm]:
    """The job is itself a task, so that the scheduler can make it again if its worker dies."""
    from distributed import Client

    client: Any = Client(address, timeout=SECONDS_OF_PATIENCE, set_as_default=False)  # type: ignore[no-untyped-call]
    with client:
        _check_cluster(client)
        packed = client.submit(bytes, pickle.dumps(job))
        yield Farm(
            lambda parts: client.submit(play_batches, packed, parts, pure=False),
            sum(client.nthreads().values()),
            lambda: _check_cluster(client),
        )


def _check_cluster(client: Any) -> None:
    words, ours = catalog("diagnostics"), metadata.version("rulewright")
    try:
        client.wait_for_workers(1, timeout=SECONDS_OF_PATIENCE)
    except TimeoutError:
        raise NoWorkers(words("word.no-workers")) from None
    # The scheduler needs it too, to unpack the tasks.
    theirs = client.run(metadata.version, "rulewright", on_error="return")
    theirs[client.scheduler.address] = None
    with suppress(metadata.PackageNotFoundError):
        theirs[client.scheduler.address] = client.run_on_scheduler(metadata.version, "rulewright")
    for place in (place for place, version in theirs.items() if version != ours):
        raise NoWorkers(words("word.not-installed", place=place, version=ours))


def farmed_out(parts: Sequence[Any], farm: Farm) -> Iterator[Any]:
    """Only a few tasks are under way at once, so memory does not grow with the fights."""
    waiting, size, under_way = parts, 1, set[Any]()
    finished: SimpleQueue[Any] = SimpleQueue()
    while waiting or under_way:
        while waiting and len(under_way) <= 1.5 * max(farm.workers, 1):
            under_way.add(future := farm.submit(waiting[:size]))
            future.add_done_callback(finished.put)
            waiting = waiting[size:]
        under_way.remove(future := _next_of(finished, farm))
        batches, seconds = future.result()
        size = max(1, min(2 * size, int(len(batches) * _SECONDS_IN_A_TASK / max(seconds, 1e-6))))
        yield from batches


def _next_of(finished: SimpleQueue[Any], farm: Farm) -> Any:
    """Waits in short spells, since on Windows Ctrl-C ends no wait."""
    while True:
        deadline = time.monotonic() + SECONDS_OF_PATIENCE
        while time.monotonic() < deadline:
            with suppress(Empty):
                return finished.get(timeout=_SECONDS_IN_A_TASK)
        farm.check()
