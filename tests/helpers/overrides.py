"""Counts where a pack words its mechanics by hand: `python tests/helpers/overrides.py tronos@1`."""

import re
import sys
from collections import Counter

from rulewright._base.diagnostics import Report
from rulewright._load.nodes import plain
from rulewright._pipeline.compiling import compile_packs

_CLAUSE_BREAK = re.compile(r"[.;:] |, (and|or|but|then) ")
PLAYED = ("maneuvers", "qualities", "intentions")


def _places(node, key):
    if isinstance(node, dict):
        yield from [node[key]] if key in node else ()
        node = [inner for name, inner in node.items() if name != key]
    if isinstance(node, list):
        for inner in node:
            yield from _places(inner, key)


def _logic(node):
    """What a rule says, without its words."""
    if isinstance(node, dict):
        words = ("text", "name", "rulings", "describes", "wording", "phrase", "stat_line")
        return " ".join(f"{key} {_logic(one)}" for key, one in node.items() if key not in words)
    return " ".join(map(_logic, node)) if isinstance(node, list) else str(node)


def rules_of(pack):
    files = compile_packs([pack], Report()).packs[-1].files
    tops = [plain(file.top) for file in files if not file.source.inside.startswith("rulewright-")]
    return {
        (section, name): body
        for top in tops
        for section, rules in top.items()
        if isinstance(rules, dict) and section not in ("chapter", "book", "combatants", "words")
        for name, body in rules.items()
        if isinstance(body, dict) or section in PLAYED
    }


def overrides_of(pack):
    """By rule: each `wording`, empty or not; a `stat_line`; a text that stands for a rule with
    only empty wordings; and a phrase of several clauses that only one other rule uses."""
    rules = rules_of(pack)
    words = {key: set(re.findall(r"\w+", _logic(body))) for key, body in rules.items()}
    counts = {}
    for key, body in rules.items():
        body = body or {}
        wordings = list(_places(body, "wording"))
        users = sum(key[1] in said for other, said in words.items() if other != key)
        long_phrases = [x for x in _places(body, "phrase") if _CLAUSE_BREAK.search(str(x))]
        counts[key] = Counter(
            wording=len(wordings),
            stat_line=int("stat_line" in body),
            text=int(bool(wordings) and not any(wordings) and "text" in body),
            phrase=len(long_phrases) * (users < 2),
        )
    return counts


if __name__ == "__main__":
    found = overrides_of(sys.argv[1])
    for (section, name), counted in found.items():
        if counted.total():
            print(f"{section}.{name}", dict(+counted))
    played = [counted for key, counted in found.items() if key[0] in PLAYED]
    print(dict(total := sum(found.values(), Counter())), total.total())
    print(f"{sum(not one.total() for one in played)} of {len(played)} played rules have none")
