"""What a new rule may start from: the shapes that the game's own rules have most often."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._load.declarations import KIND_OF_SECTION, Declaration
from ..._pipeline.compiling import Compiled
from ..._prose.text import capitalized, unlinked, words_of
from ..data import as_list, data_of
from .choosing import whole
from .editing import Editing
from .modifiers import host_in, roles_in_use, with_its_usual_role
from .outline import blocks_of
from .spare_names import callee_of, words_used

# The least that passes the checker, for the kinds that need something.
_BLANK: dict[str, dict[str, Any]] = {
    "choices": {"members": ["a", "b"]},
    "options": {"default": "0"},
    "values": {"formula": "0"},
    "tables": {"key": "n", "columns": {"result": "number"}, "rows": {"0+": {"result": "0"}}},
    "procedures": {"steps": []},
    "maneuvers": {"cost": "free", "steps": []},
    "tactics": {"habits": []},
}
_MOST = {
    "maneuvers": 4,
    "reactions": 2,
    "qualities": 2,
    "conditions": 2,
    "passives": 1,
    "traits": 1,
}
_MOST_NAMED = 3


class Pattern(NamedTuple):
    section: str
    body: dict[str, Any]
    # The rules that have this shape. A new one goes where most of them are.
    kin: list[Declaration]
    title: str = ""
    sentences: str = ""


def blank_pattern(compiled: Compiled | None, section: str) -> Pattern:
    kin = list(compiled.stack.sections[section].values()) if compiled else []
    return Pattern(section, _BLANK.get(section, {}), kin)


def patterns_of(compiled: Compiled) -> Iterator[Pattern]:
    alike: dict[tuple[str, str], list[tuple[Declaration, Any]]] = defaultdict(list)
    for rule in compiled.stack.rules:
        if rule.section in _MOST and not compiled.rules.by_key[rule.kind, rule.id].head.is_hidden:
            body = data_of(rule.body)
            sort = "reactions" if "when" in body else rule.section
            if shape := _shape_of(compiled, rule.section, body):
                alike[sort, shape].append((rule, body))
    wording = compiled.wording()
    for sort, most in _MOST.items():
        groups = sorted((x for (own, _), x in alike.items() if own == sort), key=len, reverse=True)
        for group in (x for n, x in enumerate(groups[:most]) if x[1:] or not n):
            rule, body = min(group, key=lambda pair: len(repr(pair[1])))
            start = (
                _maneuver(group, body)
                if rule.section == "maneuvers"
                else _effect(compiled, rule, body)
            )
            if editing := Editing(compiled, wording, rule, body).if_sound(start):
                yield Pattern(
                    rule.section, start, [one for one, _ in group], *_described(editing, sort)
                )


def _shape_of(compiled: Compiled, section: str, body: Any) -> str:
    if section == "maneuvers":
        callees = [callee_of(one) for one in as_list(body.get("steps"))[:1]]
        verb = next((x for x in callees if x in compiled.rules.actions), "")
        return str(body["when"]) if "when" in body else f"{body.get('type')} {verb}" * bool(verb)
    moments = (one.get("when") for one in as_list(body.get("triggers")))
    hooks = (key for key, one in (body.get("modify") or {}).items() if _adds(one))
    return str(next(hooks, None) or next(moments, ""))


def _maneuver(group: list[tuple[Declaration, Any]], body: Any) -> dict[str, Any]:
    costs = Counter(one["cost"] for _, one in group if isinstance(one.get("cost"), str))
    start = {key: body[key] for key in ("type", "when", "by") if key in body}
    start["cost"] = max(costs, key=costs.__getitem__, default="free")
    if "when" in body:
        return start | {"steps": []}
    step = body["steps"][0]
    own = {key: step[key] for key in ("do", "with", callee_of(step)) if key in step}
    params = {
        key: one
        for key, one in (body.get("params") or {}).items()
        if key in words_used([own, body.get("inputs")])
    }
    needs = {"params": params, "inputs": body.get("inputs")}
    return start | {key: one for key, one in needs.items() if one} | {"steps": [own]}


def _effect(compiled: Compiled, rule: Declaration, body: Any) -> dict[str, Any]:
    start = {"situation": "true"} if rule.section == "conditions" else {}
    hook = _shape_of(compiled, rule.section, body)
    roles = roles_in_use(compiled, rule.section)[host_in(hook)]
    if hook not in (body.get("modify") or ()):
        return start | {"triggers": [with_its_usual_role({"when": hook}, roles) | {"steps": []}]}
    level = {"level": "X"} if rule.section == "qualities" else {}
    return level | start | {"modify": {hook: with_its_usual_role("+X" if level else "+1", roles)}}


def _described(editing: Editing, sort: str) -> tuple[str, str]:
    lines = [
        x
        for block in blocks_of(editing)
        if block.path[0] in ("steps", "effects", "facts")
        for x in block.lines
    ]
    said = [whole(x) for x in lines if x.path[0] not in ("type", "cost")]
    step = next(iter(editing.at(("steps",)) or ()), None)
    verb = editing.wording.rules.actions.get(callee_of(step) or "")
    title = editing.words(f"pattern.{sort}", verb=words_of(verb.head.name) if verb else "")
    return capitalized(title), capitalized(unlinked(" ".join(said)))


def named_kin(compiled: Compiled, pattern: Pattern) -> list[str]:
    heads = (
        compiled.rules.by_key[KIND_OF_SECTION[one.section], one.id].head for one in pattern.kin
    )
    return [capitalized(words_of(one.name)) for one in heads][:_MOST_NAMED]


def _adds(modifier: Any) -> bool:
    return "add" in modifier if isinstance(modifier, dict) else str(modifier)[:1] in "+-"
