"""What a referee looks up most: the tables, how a blow is worked out, and what changes one."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ..._model.rules import Effect, RuleKey, Rules
from ..._model.steps import Assign
from ..._model.walking import find
from ..._prose.entries import Wording
from .articles import length_of, run_in
from .model import Book, Passage
from .summaries import slots_of

# In letters.
_LONGEST_PROCEDURE, _LONGEST_SITUATION = 900, 260
_MOST_SITUATIONS = 24


def _most_modified(rules: Rules) -> str:
    hooks = (one.target.hook for effect in rules.effects for one in effect.modifiers)
    counts = Counter(hook.partition(".")[0] for hook in hooks if "." in hook)
    return next((name for name, _ in counts.most_common(1)), "")


def on_the_screen(book: Book, wording: Wording) -> list[RuleKey]:
    rules, keys = wording.rules, book.layout.screen
    slots = slots_of(rules)
    if keys is None:
        resources = {x for x, one in rules.stats.items() if one.maximum} - slots
        hurting = (
            x.key
            for x in book.entries
            if x.key[0] == "procedure" and length_of(x) <= _LONGEST_PROCEDURE
            if x.key[1] == _most_modified(rules)
            or any(one.target.name in resources for one in find(Assign, rules.by_key[x.key]))
        )
        keys = (*list(hurting)[:3], *(one.key for one in book.entries if one.key[0] == "table"))
    return [key for key in dict.fromkeys(keys) if key in book.by_key]


def turn_of(book: Book, wording: Wording) -> list[Passage]:
    slots = slots_of(wording.rules)
    return [
        run_in(x, x.title) for x in book.entries if x.key[0] == "resource" and x.key[1] in slots
    ]


def situations_of(book: Book, wording: Wording) -> list[Passage]:
    """The conditions and general rules that change the action which most rules change."""
    rules, action = wording.rules, _most_modified(wording.rules)
    found = [
        run_in(replace(entry, prose=(), facts=()), entry.title)
        for entry in book.entries
        if entry.key[0] in ("condition", "passive") and length_of(entry) <= _LONGEST_SITUATION
        if isinstance(rule := rules.by_key[entry.key], Effect)
        if any(one.target.hook.startswith(f"{action}.") for one in rule.modifiers)
    ]
    return found[:_MOST_SITUATIONS]
