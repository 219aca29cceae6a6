"""Gathers the rules of several packs into one set, derives rules, and applies changes."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import (
    COMBATANT_KEYS,
    DEEPEST_DERIVATION,
    ITEM_KEYS,
    TRAITS,
    fold,
    identify,
    identify_key,
)

from .._base.diagnostics import ContentError, Report, diagnose, kind_in_words
from .._base.source import Span
from .belongings import by_name
from .changes import ChangeReader, changes_of
from .clashes import Preference, report_clashes, standing, undisputed
from .declarations import BLOCKS, KIND_OF_SECTION, Declaration, RuleId, declared_in, is_well_shaped
from .edits import Edit, applied, derived
from .glossary import Glossary
from .nodes import Mapping, Scalar, Sequence, entries, listed, plain
from .packs import Pack
from .paths import Paths
from .renames import Renames
from .rivals import Rivals, losers_among, rivals_among
from .sheet_reading import CellsRead
from .sizes import refuse_if_too_large
from .spreadsheets import fill_from_spreadsheets

MOST_CHANGES_TO_A_RULE = 200
_PROSE_KEYS = ("name", "text", "rulings")


@dataclass
class Lapses:
    """Hand-written words that no longer stand for their logic, and so are not to be printed."""

    # Each by its rule's path, the `id` of the mapping that has it, and its key there.
    words: set[tuple[str, int, str]] = field(default_factory=set)
    # Each by its rule's path, and where it is written.
    translations: set[tuple[str, Span]] = field(default_factory=set)
    # For each rule that has lost words, the paths of the rules whose change is why.
    causes: dict[str, set[str]] = field(default_factory=dict)
    # The hidden rules that those words stood for.
    revealed: set[RuleId] = field(default_factory=set)

    def has(self, rule: Declaration, holder: object, key: str) -> bool:
        where = rule.path if rule.section in KIND_OF_SECTION else ""
        return (where, id(holder), key) in self.words

    def standing(self, rule: Declaration) -> Any:
        """Its body as plain data, without these words."""

        def kept(node: Any) -> Any:
            if not isinstance(node, dict):
                return list(map(kept, node)) if isinstance(node, list) else str(node)
            return {
                str(key): kept(one)
                for key, one in node.items()
                if not self.has(rule, node, key)
                if (rule.path, getattr(one, "span", None)) not in self.translations
            }

        return (
            kept(rule.body)
            if rule.path in self.causes or rule.key in self.revealed
            else plain(rule.body)
        )


@dataclass
class Stack:
    packs: list[Pack]
    glossary: Glossary
    sections: dict[str, dict[str, Declaration]]
    other_names: dict[str, tuple[str, ...]]
    # For each pack, all that it extends at any depth.
    ancestry: dict[str, set[str]]
    edits: list[Edit] = field(default_factory=list)
    rivals: Rivals = field(default_factory=dict)
    cells_read: CellsRead = field(default_factory=dict)
    # For each pack: what its `pinned` should say.
    pins: dict[str, dict[Scalar, str]] = field(default_factory=dict)
    # False when rules may be missing or wrong because of errors already reported.
    is_whole: bool = True
    lapses: Lapses = field(default_factory=Lapses)

    def lapse(self, lapses: Lapses) -> None:
        self.lapses, self.glossary.lapsed = lapses, lapses.translations

    def respell(self) -> None:
        """Once every name has been looked up, the rules are put in the ids of today."""
        copies: dict[int, Any] = {}
        for rule in self.rules if self.renames.followed else ():
            if (body := self.renames.respelt(rule.body, copies)) is not rule.body:
                self.sections[rule.section][rule.id] = replace(rule, body=body)
        words = self.lapses.words
        words |= {(where, id(copies[old]), key) for where, old, key in words if old in copies}

    @cached_property
    def renames(self) -> Renames:
        return Renames(self.packs)

    @property
    def rules(self) -> list[Declaration]:
        return [rule for section in self.sections.values() for rule in section.values()]

    @property
    def removals(self) -> list[Edit]:
        return [edit for edit in self.edits if edit.action == "delete" and not edit.path]


def stack_packs(packs: list[Pack], report: Report) -> Stack:
    ancestry: dict[str, set[str]] = {}
    for pack in packs:
        ancestry[pack.id] = set(pack.bases).union(*(ancestry[name] for name in pack.bases))
    stack = Stack(packs, Glossary(packs), {name: {} for name in KIND_OF_SECTION}, {}, ancestry)
    declared = _declare(stack, report)
    stack.other_names = stack.glossary.other_names(declared.values())
    declared = _with_ids_for_keys(declared, stack.other_names)
    if stack.is_whole:
        _read_changes(stack, declared, report)
    rules = _View(declared, stack.edits, stack, report).rules
    refuse_if_too_large(rules.values())
    for key, rule in rules.items():
        is_as_written = rule is declared[key] or not rule.is_sound
        stack.sections[key[0]][key[1]] = rule if is_as_written else _reshaped(rule, report)
    if stack.edits:
        changed = (rule for rule in stack.rules if rule is not declared[rule.key])
        for name, names in stack.glossary.other_names(changed).items():
            stack.other_names[name] = tuple(sorted({*names, *stack.other_names.get(name, ())}))
    _add_former_names(stack, declared.values(), report)
    _drop_idle_habits(stack, report)
    return stack


def _declare(stack: Stack, report: Report) -> dict[RuleId, Declaration]:
    written = []
    for pack in stack.packs:
        stack.is_whole &= pack.is_whole
        for file in pack.files:
            for key, section in entries(file.top):
                if (key,) in file.faulty and isinstance(section, Mapping | Sequence):
                    stack.is_whole = False
            written += declared_in(file, report)
    errors_before = report.errors
    written = fill_from_spreadsheets(stack.packs, written, stack.glossary, stack.cells_read, report)
    stack.rivals = rivals_among(written, stack.ancestry)
    for group in stack.rivals.values():
        losers = set(map(id, losers_among(group, stack.packs, stack.ancestry, report)))
        written = [rule for rule in written if id(rule) not in losers]
    stack.is_whole &= report.errors == errors_before
    declared: dict[RuleId, Declaration] = {}
    spellings: dict[RuleId, Declaration] = {}
    for rule in written:
        declared.setdefault(rule.key, rule)
        if (twin := spellings.setdefault((rule.section, rule.id.lower()), rule)) is not rule:
            code = "duplicate.rule" if twin.pack == rule.pack else "duplicate.base-rule"
            details = {"name": rule.id, "kind": kind_in_words(rule.kind), "also": [twin.id.span]}
            report.error(code, rule.id.span, **details)
    return declared


def _with_ids_for_keys(
    declared: dict[RuleId, Declaration], other_names: dict[str, tuple[str, ...]]
) -> dict[RuleId, Declaration]:
    """A stat block may call a stat or a quality by its name; a change must find it by any."""
    ids = {section: {n for home, n in declared if home == section} for section in KIND_OF_SECTION}
    stats = {name: declared["stats", name].body for name in ids["stats"]}
    stats |= {name: declared["resources", name].body for name in ids["resources"]}
    of_items = {name for name, body in stats.items() if body.get("of") == "item"}
    of_combatants = {n for n, body in stats.items() if body.get("of", "combatant") == "combatant"}
    known = {
        "items": of_items | {*ITEM_KEYS, *_PROSE_KEYS},
        "creatures": of_combatants | ids["conditions"] | {*COMBATANT_KEYS, TRAITS, *_PROSE_KEYS},
    }

    def block(section: str, body: Any) -> Any:
        if not isinstance(body, Mapping):
            return body
        body = _keyed(body, known[section], other_names)
        if isinstance(body.get("qualities"), Mapping):
            body["qualities"] = _keyed(body["qualities"], ids["qualities"], other_names)
        if section == "creatures" and ids["traits"] and TRAITS in body:
            body[TRAITS] = _keyed(by_name(body[TRAITS]), ids["traits"], other_names)
        if section == "creatures" and isinstance(items := body.get("items"), Mapping):
            body["items"] = Mapping.at(items.span, {k: block("items", v) for k, v in items.items()})
        return body

    return {
        key: replace(rule, body=block(key[0], rule.body)) if key[0] in BLOCKS else rule
        for key, rule in declared.items()
    }


def _keyed(
    node: Mapping, known: Collection[str], other_names: dict[str, tuple[str, ...]]
) -> Mapping:
    keyed = Mapping.at(node.span)
    for typed, inner in entries(node):
        name = identify_key(typed, known, other_names)
        keyed[typed if name in node or name in keyed else Scalar.at(name, typed.span)] = inner
    return keyed


def _add_former_names(stack: Stack, declared: Collection[Declaration], report: Report) -> None:
    renamed = stack.renames.new
    written = [[rule.id, rule.body] for rule in (*declared, *stack.rules) if renamed]
    words = set(re.findall(r"\w+", str(written)))
    for old, new in renamed.items():
        if new not in words and stack.is_whole:
            report.error("unknown-name.plain", new.span, name=new, known=words)
        stack.other_names[str(new)] = (*stack.other_names.get(new, ()), old)
    # Under a homebrew, what has moved may also have been removed.
    own = [
        one for one in stack.renames.moved.values() if one.span.source.pack == stack.packs[-1].id
    ]
    for path in own if stack.is_whole else ():
        try:
            Paths({x.key: x for x in stack.rules}, stack.other_names, stack.renames).find(
                path, False
            )
        except ContentError as error:
            report.extend(error.diagnostics)


def _read_changes(stack: Stack, declared: dict[RuleId, Declaration], report: Report) -> None:
    edits: list[Edit] = []
    preferences: list[Preference] = []
    for pack in stack.packs:
        if not any(changes_of(pack)) and not entries(pack.manifest.get("options")):
            continue
        # A pack with no bases changes whatever it is stacked with.
        seen = stack.ancestry[pack.id] or {one.id for one in stack.packs if not one.bases}
        inherited = [one for one in edits if one.pack in seen]
        visible = {
            key: rule
            for key, rule in declared.items()
            if any(one.pack == pack.id or one.pack in seen for one in stack.rivals.get(key, [rule]))
        }
        if any("prefer" in change for change in changes_of(pack)):
            rules = _View(visible, undisputed(inherited, stack.ancestry), stack, Report()).rules
            paths = Paths(rules, stack.other_names, stack.renames)
            preferences += _preferences(pack, stack.ancestry[pack.id], paths, inherited, report)
        own = [one for one in preferences if one.judge in {pack.id, *seen}]
        before = undisputed(standing(inherited, own, stack.ancestry), stack.ancestry)
        rules = _View(visible, before, stack, Report()).rules
        reader = ChangeReader(pack, rules, stack.other_names, stack.renames, report)
        edits += reader.edits()
        stack.pins[pack.id] = reader.pins
        _refuse_too_many(edits)
    between_rivals = {fold(group[0].path) for group in stack.rivals.values()}
    preferences = [one for one in preferences if fold(one.path) not in between_rivals]
    stack.edits = standing(edits, preferences, stack.ancestry)
    stack.is_whole = not report_clashes(edits, preferences, stack.ancestry, report)


def _refuse_too_many(edits: list[Edit]) -> None:
    """Each change to a rule is compared with every other, to find the clashes."""
    counts = Counter[RuleId]()
    for edit in edits:
        counts[edit.rule] += 1
        if counts[edit.rule] > MOST_CHANGES_TO_A_RULE:
            raise ContentError([diagnose("limit-changes", edit.span, limit=MOST_CHANGES_TO_A_RULE)])


def _preferences(
    pack: Pack, bases: set[str], paths: Paths, inherited: list[Edit], report: Report
) -> Iterator[Preference]:
    for change in (one for one in changes_of(pack) if "prefer" in one and "change" in one):
        names = tuple(listed(change["prefer"]))
        for name in (name for name in names if name not in bases):
            report.error("unknown-pack.preferred", name.span, name=name, known=bases)
        preference = Preference(pack.id, change["change"], names)
        try:
            place = paths.find(change["change"], may_be_new=True)
        except ContentError as error:
            # What one of the packs has replaced goes by the path that the other one wrote.
            if any(fold(edit.shown) == fold(preference.path) for edit in inherited):
                yield preference
            else:
                report.extend(error.diagnostics)
        else:
            yield replace(preference, place=(place.rule.key, *place.path))


class _View:
    """The rules as some edits leave them. A derived rule follows the changes to its parent."""

    def __init__(
        self, declared: dict[RuleId, Declaration], edits: list[Edit], stack: Stack, report: Report
    ) -> None:
        self._declared, self._stack, self._report = declared, stack, report
        self._edits: dict[RuleId, list[Edit]] = defaultdict(list)
        self._done: dict[RuleId, Declaration] = {}
        self._ids: dict[str, set[str]] = defaultdict(set)
        for section, name in declared:
            self._ids[section].add(name)
        removed = set()
        for edit in edits:
            if edit.action == "delete" and not edit.path:
                removed.add(edit.rule)
            else:
                self._edits[edit.rule].append(edit)
        self.rules = {key: self._rule(key, ()) for key in declared if key not in removed}

    def _rule(self, key: RuleId, chain: tuple[str, ...]) -> Declaration:
        if key not in self._done:
            rule = self._declared[key]
            if rule.is_sound and "from" in rule.body and rule.section not in BLOCKS:
                rule = self._derive(rule, (*chain, str(rule.id)))
            if rule.is_sound and key in self._edits:
                rule = replace(rule, body=applied(rule.body, self._edits[key]))
            self._done[key] = rule
        return self._done[key]

    def _derive(self, rule: Declaration, chain: tuple[str, ...]) -> Declaration:
        typed = rule.body["from"]
        known = self._ids[rule.section]
        name = self._stack.renames.current(typed, known)
        name = identify(name, known, self._stack.other_names)
        if name not in known:
            if self._stack.is_whole:
                self._report.error("unknown-name.rule", typed.span, name=typed, known=known)
        elif name not in chain and len(chain) > DEEPEST_DERIVATION:
            self._report.error("limit-dependencies", typed.span, limit=DEEPEST_DERIVATION)
        elif name in chain:
            self._report.error("circular.derived", typed.span, chain=" → ".join((*chain, name)))
        elif (parent := self._rule((rule.section, name), chain)).is_sound:
            body = derived(parent.body, self._in_the_terms_of(parent, rule.body))
            return replace(rule, body=body, parent=str(name))
        return replace(rule, is_sound=False)

    def _in_the_terms_of(self, parent: Declaration, own: Mapping) -> Mapping:
        """A param under another name, or a former one, is the parent's and not a new one."""
        body = Mapping.at(own.span, own)
        for part in ("params", "inputs", "terms", "columns"):
            known = dict(entries(parent.body.get(part)))
            if isinstance(own.get(part), Mapping):
                body[part] = _keyed(own[part], known, self._stack.other_names)
        return self._in_current_keys(body, parent.body) if self._stack.renames.new else body

    def _in_current_keys(self, own: Any, theirs: Any) -> Any:
        if not isinstance(own, Mapping) or not isinstance(theirs, Mapping):
            return own
        keyed = self._stack.renames.keyed(own, theirs).items()
        return Mapping.at(
            own.span, ((k, self._in_current_keys(v, theirs.get(k))) for k, v in keyed)
        )


def _reshaped(rule: Declaration, report: Report) -> Declaration:
    """A change may have given it a wrong shape."""
    if "from" in rule.body and rule.section not in BLOCKS:
        report.error("misplaced.from", rule.body.key("from").span)
        return replace(rule, is_sound=False)
    return replace(rule, is_sound=is_well_shaped(rule, report))


def _drop_idle_habits(stack: Stack, report: Report) -> None:
    """Tactics are only advice, so a maneuver may be removed from under them."""
    tactics = stack.sections["tactics"]
    for removal in (edit for edit in stack.removals if edit.rule[0] == "maneuvers"):
        users, known = [], [removal.rule[1], *stack.sections["maneuvers"]]
        for name, rule in tactics.items():
            habits = listed(rule.body.get("habits")) if rule.is_sound else []
            kept = [
                habit
                for habit in habits
                if "do" not in habit or stack.renames.current(habit["do"], known) != known[0]
            ]
            never = listed(rule.body.get("never")) if rule.is_sound else []
            left = [one for one in never if stack.renames.current(one, known) != known[0]]
            if len(kept) + len(left) < len(habits) + len(never):
                users.append(name)
                body = Mapping.at(rule.body.span, rule.body)
                body |= {"never": Sequence.at(rule.body.span, left)} if never else {}
                body["habits"] = Sequence.at(rule.body.span, kept)
                tactics[name] = replace(rule, body=body)
        if users:
            details = {"name": removal.rule[1], "users": ", ".join(users)}
            report.warning("removed.habit", removal.span, **details)
