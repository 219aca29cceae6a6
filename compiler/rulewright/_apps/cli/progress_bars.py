"""A bar for each task that is under way. They are wiped when the work ends."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .speech import words

if TYPE_CHECKING:
    from rich.progress import Progress


class ProgressBars:
    @cached_property
    def _bars(self) -> Progress:
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True)
        is_dumb = not console.is_interactive
        return Progress(console=console, transient=True, redirect_stdout=False, disable=is_dumb)

    def track(self, task: str, parts: Iterable[Any], count: int) -> Iterator[Any]:
        bars = self._bars
        bar = bars.add_task(words(f"progress.{task}"), total=count)
        try:
            bars.start()
            for part in parts:
                yield part
                bars.advance(bar)
        finally:
            if bars.task_ids == [bar]:
                bars.stop()
            bars.remove_task(bar)
