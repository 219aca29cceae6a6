"""What a search found, in words."""

from __future__ import annotations

from typing import NamedTuple

from .._base.data import catalog
from .._base.yaml_text import yaml_inline
from .._play.odds.showing import percent
from .._play.odds.statistics import Estimate
from .._play.search.finding import Hunt
from .._play.search.ideas import MOST_HABITS


class Told(NamedTuple):
    verdict: str
    # The play's sentences, under a heading for each of its tactics.
    play: dict[str, list[str]]
    notes: list[str]
    # To paste into a pack.
    tactics: str


def chance_in_words(chance: Estimate, places: int = 1) -> str:
    value, low, high = (percent(one, places) for one in chance)
    return catalog("balance")("between", value=value, low=low, high=high)


def told(hunt: Hunt) -> Told:
    found, search, words = hunt.finding, hunt.search, catalog("balance")
    assert found is not None
    verdict = words(
        "search.gain" if found.gain else "search.no_gain",
        side=search.side,
        before=chance_in_words(found.before),
        after=chance_in_words(found.after),
        fights=found.fights,
    )
    leaned_on = words.join(found.leans_on.values())
    notes = [
        leaned_on and words("search.leans_on", names=leaned_on),
        words("search.tried", plays=len(search.tried), fights=search.fights),
        words("search.not_tried", habits=MOST_HABITS, rounds=search.last_round),
        found.never_legal and words("search.never_legal", names=", ".join(found.never_legal)),
    ]
    play, lines = {}, ["tactics:"] * bool(found.tactics)
    for name, body in found.tactics.items():
        if sheets := words.join(sheet for sheet, own in found.sheets.items() if own == name):
            play[words("search.play", names=sheets)] = found.sentences[name]
        lines += [
            f"  {name}:",
            "    habits:",
            *(f"      - {yaml_inline(x)}" for x in body["habits"]),
        ]
        lines += [f"    {key}: {yaml_inline(x)}" for key, x in body.items() if key != "habits"]
    return Told(verdict, play, [one for one in notes if one], "".join(f"{x}\n" for x in lines))
