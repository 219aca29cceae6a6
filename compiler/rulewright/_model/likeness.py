"""Whether two pieces of checked rules come to the same, whatever their words and order."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass, replace
from typing import Any

from rulewright_runtime.tooling import DiceCode

from . import expressions as e
from . import steps as s
from .footprints import ANYTHING, CHANCE, Footprint, Footprints
from .index import Index
from .rules import Action, Rules, Trigger
from .walking import find, names_read, rewritten

_NOT_LOGIC = {"span", "type", "label", "wording", "reason", "text", "has_own_label", "host", "told"}
_UNORDERED = {"terms", "inputs", "modifiers", "until", "carries", "during", "without"}
_UNORDERED |= {"amounts", "before", "after", "overrides"}
_COMMUTING = ("+", "*", "and", "or", "==", "!=")


def shape_of(node: Any, renamed: Mapping[str, str]) -> Any:
    """Equal for the same logic. A param counts by its name, and an id by its latest."""
    match node:
        case str() if renamed:
            return re.sub(r"\w+", lambda word: renamed.get(word[0], word[0]), node)
        case tuple() | list():
            return tuple(shape_of(one, renamed) for one in node)
        case e.Needed():
            return shape_of(node.operand, renamed)
        case e.Param():
            return shape_of((node.kind, node.rule, node.name), renamed)
        case s.Named():
            return shape_of(node.name, renamed)
        case e.Binary() if node.operator in _COMMUTING and node.left.type.base != "list":
            return node.operator, _in_any_order(shape_of(list(_operands(node)), renamed))
        case _ if not is_dataclass(node) or isinstance(node, DiceCode):
            return node
    parts = {key: one for key, one in vars(node).items() if key not in _NOT_LOGIC}
    parts |= {"target": node.target.hook} if isinstance(node, s.Modifier) else {}
    parts |= {"named": ()} if isinstance(node, Trigger) else {}
    shapes = ((key, shape_of(one, renamed)) for key, one in parts.items())
    return type(node).__name__, *(_in_any_order(v) if k in _UNORDERED else v for k, v in shapes)


def _in_any_order(shapes: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(sorted(shapes, key=repr))


def _operands(chain: e.Binary) -> Iterator[e.Expr]:
    for side in (chain.left, chain.right):
        is_more = isinstance(side, e.Binary) and side.operator == chain.operator not in ("==", "!=")
        yield from _operands(side) if isinstance(side, e.Binary) and is_more else [side]


class Order:
    """Tells the steps and triggers whose order can change a fight."""

    def __init__(self, rules: Rules, index: Index) -> None:
        self._footprints, self._index = Footprints(rules, index), index
        self._known: dict[int, tuple[object, Footprint]] = {}

    def _footprint(self, part: s.Step | Trigger) -> Footprint:
        if id(part) not in self._known:
            hooks = (let.named.hook for let in find(s.Let, part))
            hooked = [pair for hook in hooks for pair in self._index.modifiers.get(hook, ())]
            found = self._footprints.closed(self._footprints.direct([part, *hooked]))
            found.reads |= names_read(part, "own")
            found.writes |= {one.target.name for one in find(s.Assign, part)}
            # The dice do not care which of them is thrown first.
            found.writes -= {CHANCE}
            self._known[id(part)] = part, found
        return self._known[id(part)][1]

    def matters(self, one: s.Step | Trigger, other: s.Step | Trigger) -> bool:
        if isinstance(one, Trigger) and isinstance(other, Trigger) and one.moment != other.moment:
            return False
        for first, second in ((one, other), (other, one)):
            mine, theirs = self._footprint(first), self._footprint(second)
            only_names = isinstance(getattr(second, "verb", None), s.Let)
            if isinstance(first, s.Step) and find(s.StopIf, first) and not only_names:
                return True
            if find(s.Ask, first) and any(find(kind, second) for kind in (s.Ask, s.Roll, s.Do)):
                return True
            if mine.writes & (theirs.reads | theirs.writes) or ANYTHING in mine.writes:
                return True
        return False


def with_calls_spelt_out(
    steps: tuple[s.Step, ...], callees: Mapping[str, Action]
) -> tuple[s.Step, ...]:
    """Each plain call to one of these is replaced by its steps, as before they were split off."""
    results: set[str] = set()

    def spelt_out(block: tuple[s.Step, ...], is_whole: bool = False) -> Iterator[s.Step]:
        for step in block:
            call = step.verb
            callee = callees.get(str(call.action)) if isinstance(call, s.Do) else None
            if (
                not isinstance(call, s.Do)
                or callee is None
                or call.modifiers
                or call.during
                or callee.requires
                or (find(s.StopIf, callee) and not (is_whole and step is block[-1]))
            ):
                yield step
            else:
                results.update([call.result.name] if call.result else ())
                inner = _as_called(callee, call)
                yield from (
                    [replace(step, verb=s.Branch(step.test, inner, ()), test=None)]
                    if step.test
                    else inner
                )

    def in_blocks(node: Any) -> Any:
        blocks = (
            key for key in ("steps", "then", "otherwise") if not isinstance(node, e.Conditional)
        )
        changed = {key: tuple(spelt_out(vars(node)[key])) for key in blocks if key in vars(node)}
        return replace(node, **changed)

    def by_its_own_name(node: Any) -> Any:
        is_result = isinstance(node, e.Member) and getattr(node.owner, "name", "") in results
        if is_result and node.access == "named" and isinstance(node.owner, e.Name):
            return e.Name(node.type, node.span, "own", node.name, node.label)
        return node

    return rewritten(tuple(spelt_out(rewritten(steps, in_blocks), True)), by_its_own_name)


def _as_called(callee: Action, call: s.Do) -> tuple[s.Step, ...]:
    given = {one.named.name: one.default for one in callee.inputs} | dict(call.inputs)

    def in_the_callers_terms(node: Any) -> Any:
        if isinstance(node, e.Name) and (node.storage, node.name) == ("role", "actor"):
            return call.by
        is_input = isinstance(node, e.Name) and node.storage == "own"
        return (is_input and given.get(node.name)) or node

    return rewritten(callee.steps, in_the_callers_terms)
