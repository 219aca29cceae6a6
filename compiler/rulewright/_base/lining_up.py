"""Which entry of an old list each entry of a new one is, or was made from."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from itertools import product

# Comparing each with each is for lists of the size that people write.
LONGEST_LIST = 150


def lined_up(
    old: Sequence[Hashable],
    new: Sequence[Hashable],
    likeness: Callable[[int, int], float],
    in_order: bool = False,
) -> dict[int, int]:
    """Old indexes by new ones. Equal entries go together, and then the likest that score above 0.

    `in_order` leaves out what has moved, so that the old indexes rise with the new.
    """
    spans = SequenceMatcher(None, old, new).get_opcodes()
    gaps = [(range(a, b), range(c, d)) for tag, a, b, c, d in spans if tag != "equal"]
    # Those that have kept their place go first, so that a repeated entry is not taken for moved.
    pairs = {c + n: a + n for tag, a, b, c, _ in spans if tag == "equal" for n in range(b - a)}
    left: dict[Hashable, deque[int]] = defaultdict(deque)
    for was in (was for gone, _ in gaps for was in gone):
        left[old[was]].append(was)
    moved = {now: left[new[now]].popleft() for _, come in gaps for now in come if left[new[now]]}
    free_old = {was for twins in left.values() for was in twins}
    free_new = set(range(len(new))) - pairs.keys() - moved.keys()
    for gone, come in gaps if in_order else [(range(len(old)), range(len(new)))]:
        candidates = sorted(free_old.intersection(gone)), sorted(free_new.intersection(come))
        pairs |= _likest(*candidates, likeness, in_order)
    return pairs if in_order else pairs | moved


def _likest(
    gone: list[int], come: list[int], likeness: Callable[[int, int], float], in_order: bool
) -> dict[int, int]:
    scores = {pair: likeness(*pair) for pair in product(gone[:LONGEST_LIST], come[:LONGEST_LIST])}
    pairs: dict[int, int] = {}
    for was, now in sorted(filter(scores.get, scores), key=lambda pair: -scores[pair]):
        is_free = now not in pairs and was not in pairs.values()
        if is_free and (not in_order or all((a < was) == (b < now) for b, a in pairs.items())):
            pairs[now] = was
    return pairs
