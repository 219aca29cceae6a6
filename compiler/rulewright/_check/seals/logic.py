"""A rule's logic as it was written, less its words and all that is mere layout.

Stored seals hold its digests, so what it gives for a pack may never change. It reads the YAML and
not the checked rules, so that the rest of the compiler is free to.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from hashlib import sha256
from itertools import combinations
from typing import Any

from ..._load.declarations import BLOCKS, Declaration
from ..._load.edits import spelt
from ..._load.nodes import entries, is_true, listed
from ..._load.tables import parts_of_a_row
from ..._load.verbs import BLOCKS_OF_STEPS, procedures_in

# Text; a mapping; a list; or a tuple, for a list whose order makes no difference.
Logic = Any

_WORDS = frozenset(
    {"name", "text", "wording", "stat_line", "phrase", "denial", "rulings", "describes", "because"}
    | {"notation", "key_name", "hidden", "quiet", "id", "situation", "permanent", "params"}
    | {"doer"}
)
# Mappings whose keys are the author's own names.
_BY_NAME = frozenset(
    {"inputs", "terms", "with", "modify", "carries", "columns", "rows", "rungs", "during"}
    | {"answers", "cost", "qualities", "items", "slots"}
)
_ORDERED = frozenset({"steps", "then", "else", "afterwards", "triggers", "habits", "cost"})
_UNORDERED = frozenset(
    {"requires", "forbid", "when", "until", "allows", "drop", "before", "after", "overrides"}
    | {"includes"}
)
_WORD = re.compile(r"\w+")
_MOST_RENAMED_AT_ONCE = 4


def logic_of(node: Any, key: str = "") -> Logic:
    """`key` is what the node is written under."""
    if key == "members":
        return tuple(map(str, node))
    if key in _BY_NAME and isinstance(node, dict):
        return {spelt(name): _named(key, one) for name, one in node.items()}
    if isinstance(node, dict):
        words = _WORDS | {"else"} if "that" in node else _WORDS
        pairs = ((str(k), logic_of(one, k)) for k, one in node.items() if k not in words)
        return {name: one for name, one in pairs if one}
    if not isinstance(node, list):
        return spelt(node)
    entry = step_logic if key in BLOCKS_OF_STEPS else partial(logic_of, key=key * (key == "cost"))
    found = [entry(one) for one in node if not is_narration(one)]
    if key not in _ORDERED | _UNORDERED:
        return f"[{','.join(map(_in_a_formula, found))}]"
    if key == "triggers":
        found.sort(key=lambda trigger: str(trigger.get("when")))
    return found[0] if len(found) == 1 else found if key in _ORDERED else tuple(found)


def step_logic(step: Any) -> Logic:
    """A procedure that is used as a verb may have any name, and no inputs."""
    if not (verbs := procedures_in(step)):
        return logic_of(step)
    shared = logic_of({key: one for key, one in step.items() if key not in verbs})
    given = {str(verb): logic_of(step[verb], "with") or "" for verb in verbs}
    return shared | {"do": " ".join(sorted(given)), "given": given}


def _in_a_formula(logic: Logic) -> str:
    return logic if isinstance(logic, str) else _text(logic, {})


def _named(key: str, node: Any) -> Logic:
    """Each short form is spelt out, since giving it a name or a wording does just that."""
    if key == "modify":
        found = tuple(map(modifier_logic, listed(node)))
        return found[0] if len(found) == 1 else found
    if key == "slots" and isinstance(node, str):
        return {"be": spelt(node)}
    if key in ("inputs", "columns") and isinstance(node, str):
        return {"type": spelt(node)}
    if key == "rows":
        return {str(column): logic_of(cell) for column, cell in entries(node) if column != "name"}
    return logic_of(node, "steps" if key in ("rungs", "during") else "")


def modifier_logic(node: Any) -> Logic:
    return logic_of(node if isinstance(node, dict) else {"add": node})


def is_narration(step: Any) -> bool:
    return isinstance(step, dict) and "say" in step


def logic_of_rule(rule: Declaration) -> dict[str, Logic]:
    if rule.section in BLOCKS:
        words = ("name", "text", "rulings")
        return {str(k): spelt(one) for k, one in rule.body.items() if k not in words}
    logic: dict[str, Logic] = logic_of(rule.body)
    if is_true(rule.body.get("ordered")):
        logic["ordered"] = list(map(str, rule.body.get("members") or rule.body["rows"]))
    if rule.section == "tables":
        for name, row in entries(rule.body.get("rows")):
            logic["rows"][spelt(name)] = _row_logic(rule.body, row, logic["rows"][spelt(name)])
    if rule.section == "values" and "inputs" in logic:
        # Its users give them by position.
        logic["inputs"] = [{name: one} for name, one in logic["inputs"].items()]
    return logic


def _row_logic(table: Any, row: Any, cells: dict[str, Logic]) -> Logic:
    """Its description and its cells of text are words."""
    if isinstance(row, list):
        return logic_of(row)
    own = {str(key): logic_of(one, key) for key, one in parts_of_a_row(table, row).items()}
    columns = entries(table.get("columns"))
    words = {str(name) for name, x in columns if "text" in (x, dict(entries(x)).get("type"))}
    words |= {"text"} & own.keys()
    return {key: one for key, one in (cells | own).items() if key not in words}


def _text(logic: Logic, former: Mapping[str, str]) -> str:
    if isinstance(logic, dict):
        pairs = (f"{_text(key, former)}:{_text(one, former)}" for key, one in logic.items())
        return "{" + ",".join(sorted(pairs)) + "}"
    if isinstance(logic, list | tuple):
        texts = [_text(one, former) for one in logic]
        return "[" + ",".join(sorted(texts) if isinstance(logic, tuple) else texts) + "]"
    if former and logic:
        logic = _WORD.sub(lambda word: former.get(word[0], word[0]), logic)
    return json.dumps(logic)


def digest_of(logic: Logic, former: Mapping[str, str] | None = None) -> str:
    return sha256(_text(logic, former or {}).encode()).hexdigest()[:8]


def former_digests(logic: Logic, renamed: Mapping[str, str]) -> Iterator[str]:
    """What its digest was before some of these ids were renamed."""
    words = {word for text in strings_in(logic) for word in _WORD.findall(text)}
    swaps = [(new, old) for old, new in renamed.items() if new in words]
    if swaps[_MOST_RENAMED_AT_ONCE:]:
        yield digest_of(logic, dict(swaps))
    latest = swaps[-_MOST_RENAMED_AT_ONCE:]
    for count in range(1, len(latest) + 1):
        yield from (digest_of(logic, dict(some)) for some in combinations(latest, count))


def strings_in(logic: Logic) -> Iterator[str]:
    if isinstance(logic, str):
        yield logic
    elif logic:
        for one in (*logic, *logic.values()) if isinstance(logic, dict) else logic:
            yield from strings_in(one)
