"""The terms that a reader meets far from where they are explained."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from ..._model.rules import Effect, Rule, RuleKey, Rules
from ..._prose.text import Entry, unlinked
from .alphabet import order_of
from .linking import links_in
from .model import Chapter, Term

_KINDS = ("resource", "value", "condition", "stat")
_FEWEST = 12
# In letters.
_LONGEST_MEANING = 120
# An abbreviation that leads into it is none.
_FIRST_SENTENCE = re.compile(r".{5,}?[.!?](?= |$)")


def terms_of(
    chapters: list[Chapter], printed: Mapping[RuleKey, Entry], rules: Rules
) -> tuple[Term, ...]:
    """Those that other chapters name, or all in a small book. No stat of a group is one."""
    stats = rules.stats.values()
    groups = {rules.label(one.group).casefold() for one in stats if one.group}
    # A stat that shares a group's name would pass for it.
    grouped = {one.head.key for one in stats if one.group or one.head.name.casefold() in groups}
    home = {key: number for number, chapter in enumerate(chapters) for key in chapter.keys}
    named_in: dict[RuleKey, set[int]] = defaultdict(set)
    for key, number in home.items():
        for other in links_in(printed[key]) if key[0] not in ("creature", "item") else ():
            named_in[other].add(number)
    keys = [key for key in home if key[0] in _KINDS and key not in grouped]
    every = [
        Term(printed[x].title, said, x)
        for x in keys
        if (said := next(_meanings(printed[x], rules.by_key[x]), ""))
    ]
    far = [
        x
        for x in every
        if x.rule[0] == "resource" or len(named_in[x.rule] - {home[x.rule]}) > (x.rule[0] == "stat")
    ]
    return tuple(sorted(far if far[_FEWEST:] else every, key=lambda one: order_of(one.name)))


def _meanings(entry: Entry, rule: Rule) -> Iterator[str]:
    """Only what is whole: a sentence of its text, or all that it does."""
    said = [x[0] for line in entry.prose[:1] if (x := _FIRST_SENTENCE.match(unlinked(line)))]
    if entry.mechanics and not any(one.inner or one.grid for one in entry.mechanics):
        whole = " ".join(unlinked(x.line) for x in entry.mechanics)
        if entry.key[0] == "condition" or len(whole) <= _LONGEST_MEANING // 2:
            said.insert(0 if isinstance(rule, Effect) and rule.modifiers else 1, whole)
    return (one for one in said if len(one) <= _LONGEST_MEANING)
