"""Names that a sentence may need and its user should never have to give: inputs, results, ids."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

from rulewright_runtime.tooling import words_in

from ..._check.labels import LONGEST_ID, ROLES
from ..._check.members import BUILT_IN
from ..._check.syntax import KEYWORDS
from ..._load.declarations import SECTION_OF_KIND, Declaration
from ..._load.verbs import keys_of_any_call, own_verbs
from ..._model.rules import Action, Habit, Rule
from ..._model.steps import Do
from ..._model.walking import names_read, walk
from ..._pipeline.compiling import Compiled
from ..data import ABSENT, Path, part_at, with_part

_USUAL = {"combatant": ("target", "other combatant"), "item": ("weapon", "held item")}
_RESERVED = {*KEYWORDS, *ROLES, *(x for one in BUILT_IN.values() for x in one)}
_RESERVED |= {"true", "false", "none", "maneuver", "sheet", "name", "text", "from", "count"}


def free_id(title: str, taken: Collection[str], otherwise: str) -> str:
    """An id for a name. Numbers that lead it go last, since an id starts with a letter."""
    words = words_in(title)
    first = next((n for n, word in enumerate(words) if word[0].isalpha()), None)
    words = [otherwise, *words] if first is None else words[first:] + words[:first]
    stem = "_".join(words)[: LONGEST_ID - 4].rstrip("_")
    stem = stem if stem.isidentifier() else otherwise
    names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(one for one in names if one not in taken and one not in _RESERVED)


def ids_in(compiled: Compiled) -> set[str]:
    return {*(name for _, name in compiled.rules.by_key), *compiled.rules.renamed, *own_verbs()}


def parts_of(data: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    yield path, data
    inner = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data if isinstance(data, list) else ())
    )
    for key, one in inner:
        yield from parts_of(one, (*path, key))


def words_used(body: Any, but_at: Path = ("",)) -> set[str]:
    texts = (x for at, x in parts_of(body) if isinstance(x, str) and at[: len(but_at)] != but_at)
    return {word for text in texts for word in re.findall(r"\w+", text)}


def names_given(data: Any) -> set[str]:
    naming = ("as", "let", "roll", "ask", "for_each", "give")
    return {x for at, x in parts_of(data) if at and at[-1] in naming and isinstance(x, str)}


def callee_of(step: Any) -> str | None:
    """The key, or the value of `do`, that names what a step calls."""
    if not isinstance(step, dict) or "do" in step:
        return step.get("do") if isinstance(step, dict) else None
    is_a_call = step.keys().isdisjoint(own_verbs())
    return next((key for key in step if key not in keys_of_any_call()), None) if is_a_call else None


def _calls_in(body: Any, actions: Collection[str]) -> Iterator[tuple[Path, str]]:
    for path, one in parts_of(body):
        is_a_step = path and isinstance(path[-1], int) and path[0] not in ("habits", "requires")
        if is_a_step and "by" not in path and (callee := callee_of(one)) in actions:
            yield path, str(callee)


def with_spare_names(compiled: Compiled, rule: Declaration, body: Any) -> Any:
    taken = {*(body.get("inputs") or ()), *(body.get("params") or ())}
    taken |= names_given(body)
    for path, callee in _calls_in(body, compiled.rules.actions):
        if "as" not in part_at(body, path):
            taken.add(name := free_id(callee, {*taken, *words_used(body)}, "result"))
            body = with_part(body, (*path, "as"), name)
    if rule.kind != "maneuver":
        return body
    own = compiled.rules.actions.get(rule.id)
    had = {x.named.type.base for x in own.inputs if x.named.name in taken} if own else set()
    for base in _USUAL:
        is_wanted = base not in had and not (base == "combatant" and "when" in body)
        if is_wanted and (usual := usual_input(compiled, base)) and usual[0] not in taken:
            body = with_part(body, ("inputs", usual[0]), usual[1])
    return body


def usual_input(compiled: Compiled, base: str) -> tuple[str, str] | None:
    """The name and the type that the game's own maneuvers give such an input."""
    rules = compiled.rules
    found = Counter(
        (one.named.name, one.spelling)
        for action in rules.actions.values()
        for one in action.inputs
        if action.head.kind == "maneuver" and one.named.type.base == base
        if not (one.has_own_list or one.named.type.optional)
    )
    has_items = any(one.owner == "item" for one in rules.stats.values())
    return max(
        found, key=found.__getitem__, default=_USUAL[base] if has_items or base != "item" else None
    )


def tidied(compiled: Compiled, old: Any, was: Rule, new: Any, now: Rule) -> Any:
    """Without the spare names that went unused, or the inputs and params that no longer are."""
    named_before = {x for at, x in parts_of(old) if at[-1:] == ("as",) and isinstance(x, str)}
    for path, _ in _calls_in(new, compiled.rules.actions):
        name = (step := part_at(new, path)).get("as")
        is_read = name in names_read(now, "own") or "during" in step
        if name and name not in named_before and not is_read:
            new = with_part(new, (*path, "as"), ABSENT)
    spare = with_spare_names(
        compiled, compiled.stack.sections[SECTION_OF_KIND[was.head.kind]][was.head.id], old
    )
    unread = {*(spare.get("inputs") or ())} - {*(old.get("inputs") or ())}
    left = names_read(was, "own") - names_read(now, "own")
    if (
        left
        and isinstance(now, Action)
        and now.head.kind == "maneuver"
        and not _is_called(compiled, now)
    ):
        unread |= left
    own = (words_used(old) - words_used(new)) & {one.name for one in was.head.params}
    own -= _params_read_elsewhere(compiled, was) if own else set()
    for key, names in (("inputs", unread - names_read(now, "own")), ("params", own)):
        for name in sorted(names & {*(new.get(key) or ())}):
            is_meant = key == "inputs" and new[key][name] != (spare.get(key) or {}).get(name)
            # In `by`, a name is one of what is answered.
            if not is_meant and name not in words_used(new | {"by": None}, (key, name)):
                new = with_part(new, (key, name), ABSENT)
        new = with_part(new, (key,), ABSENT) if new.get(key) == {} else new
    return new


def _is_called(compiled: Compiled, maneuver: Action) -> bool:
    nodes = walk(list(compiled.rules.by_key.values()))
    called = (
        x.action if isinstance(x, Do) else x.maneuver for x in nodes if type(x) in (Do, Habit)
    )
    return maneuver.head.id in called


def _params_read_elsewhere(compiled: Compiled, rule: Rule) -> set[str]:
    """Or quoted in another's text."""
    written = " ".join(text for pack in compiled.packs for text in pack.texts.values())
    return set(re.findall(rf"\b{re.escape(rule.head.id)}\.(\w+)", written))
