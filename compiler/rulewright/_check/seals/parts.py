"""A rule as the parts that print one by one, each generated, worded or silent."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..._base.data import LANGUAGES
from ..._base.source import Span
from ..._load.declarations import BLOCKS, Declaration
from ..._load.nodes import entries, listed
from ..._load.tables import parts_of_a_row
from ..._load.verbs import (
    BLOCKS_BY_NAME,
    BLOCKS_OF_STEPS,
    PARTS_OF_AN_EFFECT,
    keys_of_any_call,
    procedures_in,
    verb_of,
)
from ..._model.steps import OPERATIONS
from .logic import (
    Logic,
    digest_of,
    is_narration,
    logic_of,
    logic_of_rule,
    modifier_logic,
    step_logic,
)

# Each part of a stat line, and the keys that it is made from.
_STAT_LINE = {
    **{key: (key,) for key in ("type", "cost", "when", "inputs", "requires", "decides")},
    **{key: (key,) for key in ("default", "reset", "carries")},
    "who": ("by",),
    "given": ("inputs",),
    "most": ("max",),
    "start": ("start", "max"),
}
# What a whole rule's wording takes the place of.
_MECHANICS: tuple[str, ...] = (
    "steps",
    "modify",
    "triggers",
    "forbid",
    "as",
    "if",
    "habits",
    "answers",
)
_MECHANICS += ("includes", "immune", "save")


@dataclass(eq=False)
class Part:
    """Its words, if it has any, are `holder[key]`."""

    place: str
    logic: Logic
    holder: Any
    key: str = "wording"
    # Where the checked rules say that it was written.
    spans: tuple[Span, ...] = ()
    # The lists of steps or modifiers under it, each with the keys that lead there.
    inner: list[tuple[str, list[Part]]] = field(default_factory=list)
    # For a step: its verb, and the name that it gives to something.
    verb: str = ""
    names: str = ""

    @property
    def words(self) -> Any:
        return self.holder.get(self.key) if isinstance(self.holder, dict) else None

    @cached_property
    def digest(self) -> str:
        return digest_of(self.logic)

    @cached_property
    def is_silenced(self) -> bool:
        """By words that are empty in some language."""
        texts = [text for key, text in entries(self.words) if key in LANGUAGES] or [self.words]
        return any(text is not None and not text.strip() for text in texts)

    @cached_property
    def is_silent(self) -> bool:
        """A step that only leads into others is left out when they all are."""
        if self.words is not None or self.verb in ("do", "ladder", "give", "trade"):
            return self.is_silenced
        inner = [one for _, parts in self.inner for one in parts if not one.is_mute]
        return bool(inner) and all(one.is_silent for one in inner)

    @property
    def is_mute(self) -> bool:
        """It has no sentence of its own, as a rule."""
        return self.words is None and self.verb == "moment"

    @property
    def heading(self) -> Logic:
        """Its logic without the steps under it."""
        under = (*BLOCKS_OF_STEPS, *BLOCKS_BY_NAME, *PARTS_OF_AN_EFFECT)
        return {key: one for key, one in self.logic.items() if key not in under}

    def walk(self) -> Iterator[Part]:
        yield self
        for _, parts in self.inner:
            for part in parts:
                yield from part.walk()


class Outline:
    """`lists` has the parts that stand beside each other: the stat line, the steps, and so on."""

    def __init__(self, rule: Declaration) -> None:
        body, logic = rule.body, logic_of_rule(rule)
        self.logic = logic
        self.whole = Part("hidden", logic, body, "hidden")
        self.lists: dict[str, list[Part]] = {}
        self.phrases: list[Part] = []
        self.mechanics = Part("wording", {}, None)
        if rule.section in BLOCKS:
            return
        is_value = rule.section == "values"
        keys = set(logic) - {"of", "decides"} if is_value else _MECHANICS
        self.mechanics = Part("wording", {key: logic[key] for key in keys if key in logic}, body)
        self.phrases = [Part(key, self.mechanics.logic, body, key) for key in ("phrase", "denial")]
        rows = [parts_of_a_row(body, row) for _, row in entries(body.get("rows"))]
        self.lists = {
            "stat_line": list(_stat_line(body, logic)),
            "requires": [
                _requirement(x) for one in (body, *rows) for x in listed(one.get("requires"))
            ],
            "steps": [step for one in (body, *rows) for step in _steps(one.get("steps"))],
            "effects": list(_effects(body, {k: logic[k] for k in ("as", "if") if k in logic})),
        }

    @cached_property
    def parts(self) -> list[Part]:
        return [one for parts in self.lists.values() for part in parts for one in part.walk()]

    @cached_property
    def logics(self) -> list[Logic]:
        """All that a seal can say is there."""
        return [one.logic for one in self.parts] + [one.heading for one in self.parts if one.inner]

    @cached_property
    def digests(self) -> set[str]:
        return {one.digest for one in self.parts} | {
            digest_of(one.heading) for one in self.parts if one.inner
        }


def outline_of(rule: Declaration) -> Outline:
    # Kept on the body, so that a check after an edit goes through the edited rule alone.
    kept: dict[str, Outline] = vars(rule.body).setdefault("_outlines", {})
    if rule.section not in kept or kept[rule.section].whole.holder is not rule.body:
        kept = vars(rule.body)["_outlines"] = {rule.section: Outline(rule)}
    return kept[rule.section]


def _stat_line(body: Any, logic: Logic) -> Iterator[Part]:
    """Every part is listed, so that words which stand for a silent one can find it again."""
    for key, sources in _STAT_LINE.items():
        source = next((one for one in sources if one in logic), sources[0])
        if source in logic or key in body.get("stat_line", ()):
            own = {source: logic.get(source)}
            yield Part(f"stat_line.{key}", own, body.get("stat_line"), str(key))


def _requirement(node: Any) -> Part:
    mark = node.get("that", node.get("can", node))
    return Part("requires", logic_of(node), node, spans=(mark.span,))


def _effects(body: Any, shared: Logic) -> Iterator[Part]:
    yield from _modifiers(body.get("modify"), shared)
    for node in listed(body.get("forbid")):
        logic = logic_of(node) | {"rule": shared}
        yield Part(f"forbid.{node['what']}", logic, node, spans=(node["what"].span,))
    for node in listed(body.get("triggers")):
        logic, inner = logic_of(node) | {"rule": shared}, [("steps", _steps(node["steps"]))]
        yield Part(f"triggers.{node['when']}", logic, node, spans=(node["when"].span,), inner=inner)


def _modifiers(node: Any, shared: Logic) -> Iterator[Part]:
    for hook, written in entries(node):
        for one in listed(written):
            amounts = [amount for key, amount in entries(one) if key in OPERATIONS] or [one]
            logic = {"modify": {str(hook): modifier_logic(one)}, "rule": shared}
            yield Part(f"modify.{hook}", logic, one, spans=tuple(n.span for n in amounts))


def _steps(nodes: Any) -> list[Part]:
    return [_step(node) for node in listed(nodes) if not is_narration(node)]


def _step(node: Any) -> Part:
    if (verb := verb_of(node)) is None:
        verb, subject, own = "do", str(procedures_in(node)[0]), keys_of_any_call()
    else:
        subject, own = node[verb] if isinstance(node[verb], str) else "", list(node)
    names = subject if verb in ("let", "roll", "ask", "for_each") else node.get("as", "")
    held = {key: one for key, one in node.items() if key in own}
    inner = [(key, _steps(held[key])) for key in BLOCKS_OF_STEPS if key in held]
    for key in BLOCKS_BY_NAME:
        inner += [(f"{key}.{name}", _steps(steps)) for name, steps in entries(held.get(key))]
    inner += [("modify", list(_effects(held, {})))] if held.keys() & {*PARTS_OF_AN_EFFECT} else []
    is_named = verb in ("do", "give", "remove", "moment", "change", "set")
    place = f"steps.{names or (subject if is_named else 'if' if verb == 'then' else verb)}"
    return Part(place, step_logic(node), node, "wording", (node.span,), inner, verb, str(names))
