"""What many fights came to, and whether two ways of playing them agree."""

from __future__ import annotations

from collections import Counter
from math import sqrt
from statistics import fmean, pvariance

# For each thing that is counted, such as a side's wins, its value in each fight.
Tally = dict[str, list[int]]
# Two samples of the same game are further apart than this once in 16,000 times.
MOST_STANDARD_ERRORS = 4


def tally_of(endings: Counter[tuple[str | None, int]]) -> Tally:
    """From how often each winner came with each number of rounds."""
    fights = list(endings.elements())
    return {
        "red's wins": [int(winner == "red") for winner, _ in fights],
        "blue's wins": [int(winner == "blue") for winner, _ in fights],
        "rounds": [rounds for _, rounds in fights],
    }


def disagreements(one: Tally, other: Tally) -> list[str]:
    """Each mean that differs by more than sampling explains."""
    found = []
    for name, ours in one.items():
        theirs = other[name]
        error = sqrt(pvariance(ours + theirs) * (1 / len(ours) + 1 / len(theirs)))
        if abs(fmean(ours) - fmean(theirs)) > MOST_STANDARD_ERRORS * error:
            found.append(f"{name}: {fmean(ours):.3f} against {fmean(theirs):.3f}")
    return found
