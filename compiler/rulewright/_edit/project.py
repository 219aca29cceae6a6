"""Edits to an open pack. A path is a section, an id, and keys or indexes from 0.

Values are plain data, with every number and flag as text. An edit that cannot be made raises
ContentError and changes nothing; one that makes the rules wrong is made, and shows in `checked`.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from typing import Any

from .._base.diagnostics import ContentError
from .._load.declarations import KIND_OF_SECTION, Declaration, RuleId
from .._load.decoding import cleaned
from .._load.nodes import Mapping
from .._load.stacking import Stack
from .data import ABSENT, AnyPath, as_list, data_of, part_at, read_data, refusal, with_part
from .homebrew import Homebrew, Rewrite
from .rule_text import rule_text, with_rule_text
from .splicing import spliced
from .workspace import Workspace

# Where `default` is a claim to be the one that everybody starts with.
_WITH_ONE_DEFAULT = ("intentions", "tactics")


class Project(Workspace):
    _homebrew: Homebrew | None = None

    @property
    def stack(self) -> Stack:
        """Every rule as the draft leaves it, even while there are errors."""
        if "stack" not in self._known:
            checked = self._any_checked
            self._known["stack"] = checked.stack if checked else self.homebrew.stack_without(())
        return self._known["stack"]  # type: ignore[no-any-return]

    @property
    def homebrew(self) -> Homebrew:
        if "homebrew" not in self._known:
            self._known["homebrew"] = self._homebrew = Homebrew(self.packs, self._homebrew)
        return self._known["homebrew"]  # type: ignore[no-any-return]

    def _rule(self, path: AnyPath) -> Declaration:
        rules = self.stack.sections.get(str(path[0]), {}) if path[1:] else {}
        if not rules or path[1] not in rules:
            raise refusal("nowhere", path[:2])
        return rules[str(path[1])]

    def home_of(self, rule: Declaration, even_if_changed: bool = False) -> str | None:
        """The draft's file that has this rule written out; None for a base's or a spreadsheet's."""
        pack = self.packs[-1]
        file = next((one for one in pack.files if one.source is rule.id.span.source), None)
        if file is None or even_if_changed:
            return None if file is None else file.source.inside
        if any(edit.rule == rule.key for edit in self.stack.edits):
            return None
        rows = part_at(file.top, (*rule.key, "rows"))
        has_cells = isinstance(rows, str) and isinstance(rule.body.get("rows"), Mapping)
        return None if has_cells else file.source.inside

    def get(self, path: AnyPath, default: Any = None) -> Any:
        """Of the pack's own rule, what is written; of a base's, what it has come to."""
        rule = self._rule(path)
        body = rule.body
        if name := self.home_of(rule):
            file = next(one for one in self.packs[-1].files if one.source.inside == name)
            written = file.top[rule.section][rule.id]
            body = written if isinstance(written, Mapping) else body
        found = part_at(data_of(body), path[2:])
        return default if found is ABSENT else found

    def set(self, path: AnyPath, value: Any) -> None:
        """Any field, or with a path of two parts the whole rule. Only what differs is written."""
        body = with_part(self.get(path[:2]), path[2:], data_of(value))
        self.set_rules({self._rule(path).key: body})

    def remove(self, path: AnyPath) -> None:
        """A field, an entry of a list, or a whole rule."""
        if self.get(path, ABSENT) is ABSENT:
            raise refusal("nowhere", path)
        self.set(path, ABSENT)

    def create(self, section: str, name: str, body: Any, file: str | None = None) -> None:
        name = data_of(name)
        if section not in KIND_OF_SECTION:
            raise refusal("nowhere", section)
        if not name.isidentifier():
            raise refusal("id", name)
        if name.lower() in map(str.lower, self.homebrew.unchanged.sections[section]):
            raise refusal("taken", name)
        self.rewrite([(file or self.file_for(section), (section, name), data_of(body))])

    def copy(self, path: AnyPath, name: str) -> None:
        """A rule under a new id. It takes neither the name nor the rulings."""
        dropped = ("name", "rulings", *("default",) * (path[0] in _WITH_ONE_DEFAULT))
        body = {key: inner for key, inner in self.get(path[:2]).items() if key not in dropped}
        self.create(str(path[0]), name, body, self.home_of(self._rule(path)))

    def yaml_of(self, path: AnyPath) -> str:
        """The rule's id and all that is under it, with its comments."""
        rule = self._rule(path)
        source = rule.id.span.source
        return rule_text("" if source.cells else source.text, rule.key, self.get(path[:2]))

    def set_yaml(self, path: AnyPath, text: str) -> None:
        """The diagnostics for text that is not YAML count its own lines."""
        rule, text = self._rule(path), textwrap.dedent(cleaned(text))
        typed = read_data(text, rule.path)
        if list(typed) != [rule.id]:
            raise refusal("one-rule", rule.path, name=rule.id)
        if (name := self.home_of(rule)) is None:
            self.set_rules({rule.key: typed[rule.id]})
            return
        data = with_part(read_data(self.texts[name], name), rule.key, typed[rule.id])
        text = with_rule_text(self.texts[name], rule.key, text, data)
        with self.draft.editing():
            self.draft.put(self.texts | {name: text})

    def add_example(self, example: dict[str, Any], table: dict[str, Any] | None = None) -> str:
        """`example` has `name`, `steps` and the like; `table` has `combatants`, `scene` and so on.
        It joins a file of saved examples that has the same table. Gives that file's name."""
        example, table = data_of(example), data_of(table or {})
        for number in range(1, len(self.texts) + 2):
            name = f"played{f'_{number}' * (number > 1)}.examples.yaml"
            there = self._data_in(name)
            if name not in self.texts or (
                there and {**there, "examples": 0} == {**table, "examples": 0}
            ):
                break
        examples = [*as_list((there or {}).get("examples")), example]
        self.rewrite([(name, (), {**table, "examples": examples})])
        return name

    def _data_in(self, name: str) -> dict[str, Any] | None:
        try:
            return dict(read_data(self.texts[name])) if name in self.texts else {}
        except ContentError:
            return None

    def file_for(self, section: str) -> str:
        """Where a new rule or change goes: with the most of its kind, or else in a plain place."""
        shape = list if section == "changes" else dict
        files = {file.source.inside: file for file in self.packs[-1].files}
        sizes = {
            name: len(file.top[section])
            for name, file in files.items()
            if isinstance(file.top.get(section), shape)
            if section != "options" or not (name.startswith("pack.") or "combatants" in file.top)
        }
        if sizes:
            return max(sizes, key=sizes.__getitem__)
        stem = "changes" if section == "changes" else "rules"
        names = (f"{stem}{f'_{n}' * (n > 1)}.yaml" for n in range(1, len(self.texts) + 2))
        return next(
            name
            for name in names
            if name not in self.texts or (name in files and not files[name].top.get(section))
        )

    def set_rules(self, bodies: dict[RuleId, Any]) -> None:
        """Gives each rule its body, whether it is here, removed or new. ABSENT removes one."""
        rewrites: list[Rewrite] = []
        changes: list[tuple[str, Any]] = []
        for key, body in bodies.items():
            if body is not ABSENT and not isinstance(body, dict):
                raise refusal("one-rule", key, name=key[1])
            rule = self.stack.sections[key[0]].get(key[1])
            if rule and (name := self.home_of(rule)):
                rewrites.append((name, key, body))
            elif self.homebrew.reader.has(key):
                more, new = self._as_changes(key, body)
                rewrites += more
                changes += new
            elif body is not ABSENT:
                rewrites.append((self.file_for(key[0]), key, body))
        self.rewrite(rewrites, changes)

    def _as_changes(self, rule: RuleId, body: Any) -> tuple[list[Rewrite], list[tuple[str, Any]]]:
        are_sound = all(file.sound("changes") for file in self.packs[-1].files)
        if not are_sound or not all(pack.is_whole for pack in self.packs):
            raise refusal("unread", rule)
        own = [one for one in self.homebrew.written if one.rule == rule]
        if body is ABSENT and (name := self.home_of(self.homebrew.reader.root(rule).rule, True)):
            return [(name, rule, ABSENT), *((one.file, one.path, ABSENT) for one in own)], []
        rewrites, new = self.homebrew.rewrites(rule, body)
        files = [one.file for one in own if one.path[0] == "changes"] or [self.file_for("changes")]
        return rewrites, [(files[-1], change) for change in new]

    def rewrite(self, rewrites: list[Rewrite], changes: Iterable[tuple[str, Any]] = ()) -> None:
        """Puts data at paths in the draft's files, and adds entries to `changes`."""
        data: dict[str, Any] = {}

        def opened(name: str) -> Any:
            if name not in data:
                data[name] = read_data(self.texts[name], name) if name in self.texts else {}
            return data[name]

        # From the end, so that no removal shifts the entries that are still to be rewritten.
        for name, path, value in sorted(rewrites, key=_place_among_changes, reverse=True):
            data[name] = with_part(opened(name), path, value)
        for name, change in changes:
            top = opened(name)
            top["changes"] = [*as_list(top.get("changes")), change]
        texts = dict(self.texts)
        for name, top in data.items():
            touched = {path[0] for there, path, _ in rewrites if there == name and path}
            top = {key: inner for key, inner in top.items() if inner or key not in touched}
            texts[name] = spliced(texts.get(name, ""), top, name)
            if not top and name not in self.draft.saved:
                del texts[name]
        with self.draft.editing():
            self.draft.put(texts)


def _place_among_changes(rewrite: Rewrite) -> int:
    path = rewrite[1]
    return int(path[1]) if path[:1] == ("changes",) else 0
