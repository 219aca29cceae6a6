"""Whether each change of a homebrew means in a new edition of its base what it meant before."""

from __future__ import annotations

from typing import Any

from .._base.diagnostics import Report
from .._base.yaml_text import yaml_inline
from .._load.changes import pin_names
from .._load.declarations import Declaration, RuleId
from .._load.edits import Edit, origin_of, spelt
from .._load.moves import relocated
from .._load.nodes import Mapping, Scalar, entries, listed
from .._load.paths import callee_of
from .._load.renames import Renames
from .._load.verbs import inputs_after, procedures_in
from .homebrew import Homebrew, Rewrite, Written

# These may be written anew with no change to what a rule does. Seals watch over them.
_WORDS = ("name", "text", "wording", "phrase", "denial", "stat_line", "rulings", "describes")
_PATHS = ("change", "remove", "before", "after")


Rules = dict[RuleId, Declaration]


def _in_full(step: Any, rules: Rules) -> Any:
    """A call as `do` and `with`, less any input that is handed on under its own name."""
    verbs = procedures_in(step)
    if not (callee := callee_of(verbs[0] if verbs else str(step.get("do")), rules)):
        return step
    given = inputs_after(step[verbs[0]], callee.body) if verbs else {}
    given |= dict(entries(step.get("with")))
    specs = dict(entries(callee.body.get("inputs")))
    is_asked = {key: not _has_a_default(spec) for key, spec in specs.items()}
    rest = {key: one for key, one in step.items() if key not in verbs}
    told = {key: one for key, one in given.items() if one != key or not is_asked.get(key)}
    return rest | {"do": callee.id, "with": told}


def _has_a_default(spec: Any) -> bool:
    parts = dict(entries(spec))
    return "default" in parts or str(parts.get("type", spec)).startswith("optional")


def _logic(node: Any, rules: Rules, renames: Renames | None = None, is_a_step: bool = True) -> Any:
    """With `renames`, in the ids of today."""
    if isinstance(node, dict):
        node = _in_full(node, rules) if is_a_step else node
        pairs = ((key, one) for key, one in node.items() if key not in _WORDS)
        parts = {_logic(k, rules, renames): _logic(x, rules, renames, False) for k, x in pairs}
        return parts["add"] if [*parts] == ["add"] else parts
    if isinstance(node, list):
        return [_logic(one, rules, renames) for one in node]
    said = spelt(node)
    return spelt(renames.reworded(said)) if renames and said else said


def _footing(change: Mapping, edit: Edit) -> Any:
    """What the change counts on: what it replaces, or the entry that it goes beside."""
    if edit.action == "insert":
        there = listed(edit.old) if edit.is_ordered else []
        index = [*map(origin_of, there), None].index(edit.before) if there else 0
        return there[index - ("before" not in change)] if there else None
    is_a_whole_rule = edit.action == "delete" and not edit.path
    return None if is_a_whole_rule or not {*edit.path}.isdisjoint(_WORDS) else edit.old


class Carrier:
    """`old` and `new` are one homebrew, over each edition."""

    def __init__(self, old: Homebrew, new: Homebrew, report: Report) -> None:
        self._old, self._new, self._report = old, new, report
        self._renames, earlier = new.unchanged.renames, old.unchanged.renames.moved
        self._moved = {was: now for was, now in self._renames.moved.items() if was not in earlier}

    def rewrites(self) -> list[Rewrite]:
        """The paths that must be written otherwise. Each change that cannot be is reported."""
        found: list[Rewrite] = []
        for written in self._old.written:
            if written.path[0] == "changes" and written.edits:
                change = self._carried(written)
                keys = (key for key in _PATHS if change.get(key) != written.node.get(key))
                found += [(written.file, (*written.path, key), str(change[key])) for key in keys]
        return found

    def _is_the_same(self, path: str, other: str) -> bool:
        one, two = map(self._old.reader.place_at, (path, other))
        return bool(one and two and (one.rule.key, one.path) == (two.rule.key, two.path))

    def _pinned(self, change: Mapping) -> Mapping:
        """So that a number follows its entry, even if no `check` has ever pinned it."""
        pins = {str(name): one for name, one in self._old.reader.pins.items()}
        names = pin_names(change)
        pinned = {x: Scalar.at(pins[y], change[x].span) for x, y in names.items() if y in pins}
        return Mapping.at(change.span, {**change, **pinned})

    def _carried(self, written: Written) -> Mapping:
        change: Mapping = written.node
        move = relocated(change, self._moved, self._is_the_same)
        ways = [move[1]] if move else [change, self._pinned(change)]
        found = next((one for one in ways if self._keeps_its_meaning(written, one)), None)
        if found is None:
            self._say_why_not(written, ways[0])
        return found or change

    def _footings(self, written: Written, change: Mapping) -> list[tuple[Any, Any]]:
        """In each edition. A `was` that no longer holds is a difference like any other."""
        edits = self._new.reader.edits_of({k: one for k, one in change.items() if k != "was"})
        pairs = zip(written.edits, edits, strict=True) if len(edits) == len(written.edits) else ()
        return [(_footing(change, old), _footing(change, new)) for old, new in pairs]

    def _differs(self, old: Any, new: Any) -> bool:
        then, now = ({x.key: x for x in one.unchanged.rules} for one in (self._old, self._new))
        return _logic(new, now) not in (_logic(old, then), _logic(old, then, self._renames))

    def _keeps_its_meaning(self, written: Written, change: Mapping) -> bool:
        pairs = self._footings(written, change)
        return bool(pairs) and not any(self._differs(*pair) for pair in pairs)

    def _say_why_not(self, written: Written, change: Mapping) -> None:
        path = change["change" if "change" in change else "remove"]
        for old, new in self._footings(written, change):
            if self._differs(old, new):
                details = {"path": path, "old": yaml_inline(old), "new": yaml_inline(new)}
                also = [new.span] if new is not None else []
                return self._report.error("upgrade.differs", path.span, also=also, **details)
        parts = path.split(".")
        for size in range(len(parts), 1, -1):
            if place := self._new.reader.place_at(".".join(parts[:size])):
                details = {"path": path, "there": place.shown, "new": yaml_inline(place.node)}
                return self._report.error(
                    "upgrade.gone", path.span, also=[place.node.span], **details
                )
        return self._report.error("upgrade.no-rule", path.span, path=".".join(parts[:2]))
