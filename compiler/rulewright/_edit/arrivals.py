"""What others have written since a draft's earlier states, which an undo must not take back."""

from __future__ import annotations

from typing import NamedTuple

from .._check.seals.lines import FILE as SEALS
from .merging import merged_file


class Arrival(NamedTuple):
    """None stands for a file that is not there."""

    name: str
    old: str | None
    new: str | None
    # How many states of the history are older than it.
    depth: int

    def brought_into(self, texts: dict[str, str]) -> dict[str, str]:
        if self.new is None:
            return {name: text for name, text in texts.items() if name != self.name}
        mine, both = texts.get(self.name), None
        if self.old is not None and mine is not None and mine != self.old and self.name != SEALS:
            both = merged_file(self.name, self.old, mine, self.new, "theirs")
        return texts | {self.name: self.new if both is None else both}
