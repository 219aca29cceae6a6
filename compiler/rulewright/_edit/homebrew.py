"""A pack's `changes`: what each one does, and how they are rewritten when a rule is edited."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .._base.diagnostics import Report
from .._load.declarations import RuleId
from .._load.edits import Edit
from .._load.nodes import Mapping, Sequence, entries, listed
from .._load.packs import MANIFESTS, File, Pack
from .._load.stacking import Stack, stack_packs
from .data import ABSENT, Path, as_list, data_of
from .differing import Differ, Reader, Wanted

# The name of a file, a path in it, and what is to be there.
Rewrite = tuple[str, Path, Any]


@dataclass(frozen=True)
class Written:
    """An entry of `changes`, or an option that the manifest sets."""

    file: str
    path: Path
    node: Any
    edits: tuple[Edit, ...]

    @property
    def rule(self) -> RuleId | None:
        return self.edits[0].rule if self.edits else None

    def value_path(self, edit: Edit) -> Path:
        """Where the edit's new value is written."""
        if self.path[0] == "options":
            return self.path
        if "to" in self.node or edit.action == "insert":
            return (*self.path, "to" if "to" in self.node else "add")
        keys = [key for key, node in entries(self.node.get("add")) if node is edit.new]
        return (*self.path, "add", str(keys[0])) if keys else self.path


def _changes_in(file: File) -> list[Any]:
    return listed(file.top.get("changes")) if file.sound("changes") else []


def without(pack: Pack, dropped: Collection[tuple[str, Path]]) -> Pack:
    """The pack as if some changes and options were not written."""

    def thinned(file: File) -> File:
        name, top = file.source.inside, Mapping.at(file.top.span, file.top)
        if not (changes := _changes_in(file)):
            return file
        kept = (one for n, one in enumerate(changes) if (name, ("changes", n)) not in dropped)
        top["changes"] = Sequence.at(top.span, kept)
        return replace(file, top=top)

    manifest = Mapping.at(pack.manifest.span, pack.manifest)
    gone = {path[1] for _, path in dropped if path[0] == "options"}
    options = (pair for pair in entries(manifest.get("options")) if pair[0] not in gone)
    manifest["options"] = Mapping.at(manifest.span, options)
    return replace(pack, manifest=manifest, files=list(map(thinned, pack.files)))


class Homebrew:
    """Of the last of these packs."""

    def __init__(self, packs: list[Pack], earlier: Homebrew | None = None) -> None:
        *self._bases, self._pack = packs
        # Most edits touch nothing but `changes`, and so leave what those are read against.
        if earlier and "unchanged" in vars(earlier) and earlier._footing == self._footing:
            self.unchanged = earlier.unchanged

    @property
    def _footing(self) -> list[object]:
        def is_only_changes(file: File) -> bool:
            settles = any("prefer" in dict(entries(one)) for one in _changes_in(file))
            return set(file.top) <= {"changes"} and not file.faulty and not settles

        sources = [file.source for file in self._pack.files if not is_only_changes(file)]
        return [*map(id, self._bases), *sources, self._pack.assets, self._pack.is_whole]

    def _places(self) -> Iterator[tuple[str, Path, Any]]:
        for file in self._pack.files:
            name = file.source.inside
            for key, _ in entries(self._pack.manifest.get("options")) if name in MANIFESTS else ():
                yield name, ("options", str(key)), key
            for number, change in enumerate(_changes_in(file)):
                yield name, ("changes", number), change

    def stack_without(self, dropped: Collection[tuple[str, Path]]) -> Stack:
        return stack_packs([*self._bases, without(self._pack, dropped)], Report())

    @cached_property
    def unchanged(self) -> Stack:
        """What its changes are read against. Its settlements of clashes stand."""
        places = self._places()
        return self.stack_without(
            {(f, p) for f, p, n in places if "prefer" not in dict(entries(n))}
        )

    @cached_property
    def reader(self) -> Reader:
        return Reader(self._pack, self.unchanged)

    @cached_property
    def written(self) -> list[Written]:
        found = []
        for name, path, node in self._places():
            if path[0] == "options":
                edits = self.reader.edits_of_option(node, self._pack.manifest["options"][node])
            else:
                edits = self.reader.edits_of(node)
            found.append(Written(name, path, node, tuple(edits)))
        return found

    def starting_body(self, rule: RuleId) -> Any:
        """The rule without the pack's changes to it, but with those to its parent."""
        declared = self.reader.root(rule).rule
        if not declared.parent:
            return declared.body
        own = {(one.file, one.path) for one in self.written if one.rule == rule}
        return self.stack_without(own).sections[rule[0]].get(rule[1], declared).body

    def rewrites(self, rule: RuleId, body: Any) -> tuple[list[Rewrite], list[dict[str, Any]]]:
        """What makes a rule into this body: rewrites of its changes, and the new changes."""
        own = [one for one in self.written if one.rule == rule]
        whole = {edit.path for one in own for edit in one.edits if edit.action == "put"}
        wanted = Differ(self.reader, whole).of_rule(rule, self.starting_body(rule), body)
        rewrites = [rewrite for one in own for rewrite in _brought_in_line(one, wanted)]
        return rewrites, [one.entry for one in wanted]


def _brought_in_line(written: Written, wanted: list[Wanted]) -> list[Rewrite]:
    """Takes from `wanted` what this entry can go on saying."""
    found: list[Rewrite] = []
    taken: list[Wanted] = []
    for edit in written.edits:
        aim, place = (edit.path, edit.action, edit.before), written.value_path(edit)
        match = next((one for one in wanted if (one.path, one.action, one.before) == aim), None)
        old = data_of(edit.new)
        is_same = match and match.new == (as_list(old) if edit.action == "insert" else old)
        if place == written.path and written.path[0] == "changes" and not is_same:
            wanted += taken
            return [(written.file, written.path, ABSENT)]
        if match is not None:
            wanted.remove(match)
            taken.append(match)
        if not is_same:
            found.append((written.file, place, ABSENT if match is None else match.new))
    return found if taken else [(written.file, written.path, ABSENT)]
