"""Checked rules of every kind, with their texts in one language."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import DiceCode

from .._base.source import Span
from .expressions import Expr, Param, Phrase, Template
from .layout import Chapter, Credit, Layout, Picture
from .steps import Do, Modifier, Named, Step, Sum
from .types import Type

# A rule's kind and id.
RuleKey = tuple[str, str]


@dataclass(frozen=True)
class Ruling:
    id: str
    text: Template
    options: tuple[str, ...]
    # Those of them that a homebrew has set, so that the ruling no longer holds as it is written.
    overruled_by: tuple[str, ...] = ()
    # It changes what the game's source says, and does not just fill a gap.
    departs: bool = False


@dataclass(frozen=True)
class Head:
    """What rules of every kind have."""

    kind: str
    id: str
    name: str
    text: Template
    params: tuple[Param, ...]
    rulings: tuple[Ruling, ...]
    span: Span = field(compare=False)
    # The rule that it was derived from.
    parent: str = ""
    # False for a rule that is only text, which the narrator applies.
    is_automated: bool = True
    # The author's own words for its mechanics, and for parts of its stat line.
    wording: Template | None = None
    stat_line: tuple[tuple[str, Template], ...] = ()
    is_hidden: bool = False
    # For a table that is hidden because the rules which it illustrates have changed.
    is_left_out: bool = False
    # The rule that declares it in passing, and prints it.
    host: RuleKey | None = None
    # The traits, or an item's qualities, of which one is needed to have this at all.
    only_with: tuple[RuleKey, ...] = ()

    @property
    def key(self) -> RuleKey:
        return self.kind, self.id


@dataclass(frozen=True)
class Choice:
    head: Head
    members: Mapping[str, str]
    is_ordered: bool = False


@dataclass(frozen=True)
class Stat:
    """A stat, a resource or an option. Only a resource has `maximum` and `start`."""

    head: Head
    owner: str
    type: Type
    default: Any = 0
    least: int | None = None
    most: int | None = None
    group: str = ""
    reset: str = ""
    quiet: bool = False
    maximum: Expr | None = None
    start: Expr | None = None
    stand_in: str = ""
    # The choice that it has one number for each member of. Its default may then be by member.
    by: str = ""
    # First in the language being built, and then in any other.
    notations: tuple[str, ...] = ()
    is_of_own_items: bool = False

    @property
    def notation(self) -> str:
        return "".join(self.notations[:1])


@dataclass(frozen=True)
class Input:
    named: Named
    # The type as its author spelt it, such as `held item`.
    spelling: str
    default: Expr | None = None
    among: Expr | None = None
    least: Expr | None = None
    most: Expr | None = None
    within: Expr | None = None
    has_own_list: bool = False
    # It may be none, and other rules that need it then keep out.
    is_dispensable: bool = False


@dataclass(frozen=True)
class Value:
    head: Head
    owner: str
    inputs: tuple[Input, ...]
    named: Named
    sum: Sum
    decides: str
    # How a use of it reads, and how the opposite does.
    phrase: Phrase = ()
    denial: Phrase = ()


@dataclass(frozen=True)
class Row:
    """A named row has an `id`; a numbered one has `least` and `most`, either of them open."""

    id: str
    label: str
    least: int | None
    most: int | None
    cells: Mapping[str, Expr]
    span: Span = field(compare=False)
    # Its numbers as they were written, where a reader of this language can read that.
    typed: str = ""
    text: Template = ()
    # On a menu: it may be picked more than once.
    repeats: bool = False

    def covers(self, number: int) -> bool:
        return (self.least is None or self.least <= number) and (
            self.most is None or number <= self.most
        )


@dataclass(frozen=True)
class Table:
    """One that rules use as a verb also has a procedure of its id, with the effects of its rows."""

    head: Head
    key: Named
    columns: tuple[Named, ...]
    rows: tuple[Row, ...]
    # With two keys: the second, and what picks each column, as that would pick a row.
    across: Named | None = None
    headings: tuple[Row, ...] = ()
    # The dice that are rolled on it, where they are always the same.
    dice: DiceCode | None = None
    is_menu: bool = False
    # The column that says how many picks each row of a menu takes.
    cost: str = ""
    is_ordered: bool = False

    @property
    def entry_label(self) -> str:
        """What one of its named rows is: a hit location, in a table called Hit Location."""
        return self.key.label or self.head.name.lower()


@dataclass(frozen=True)
class Requirement:
    that: Expr
    test: Expr | None
    reason: Template
    wording: Template | None
    span: Span = field(compare=False)


@dataclass(frozen=True)
class Possibility:
    """A requirement that a call could be made."""

    call: Do
    test: Expr | None
    wording: Template | None
    span: Span = field(compare=False)


@dataclass(frozen=True)
class Price:
    amounts: tuple[tuple[str, Expr], ...]
    test: Expr | None
    # Which one, of each resource that is by a choice.
    indexes: tuple[tuple[str, Expr], ...] = ()


@dataclass(frozen=True)
class Action:
    """A procedure or a maneuver."""

    head: Head
    inputs: tuple[Input, ...]
    requires: tuple[Requirement | Possibility, ...]
    steps: tuple[Step, ...]
    # Everything that its steps name, in order.
    named: tuple[Named, ...]
    type: str = ""
    prices: tuple[Price, ...] = ()
    moments: tuple[str, ...] = ()
    trigger_type: Type | None = None
    reactors: Expr | None = None
    phrase: Phrase = ()
    # What other rules call its actor.
    doer: str = ""
    # The resource that counts its uses. Each price has one of it.
    limit: str = ""
    # That of a table: what its rows require, by their places in it.
    row_requires: tuple[tuple[int, Requirement], ...] = ()


@dataclass(frozen=True)
class Trigger:
    moment: str
    host: Type
    role: Expr
    test: Expr | None
    steps: tuple[Step, ...]
    named: tuple[Named, ...]
    before: tuple[str, ...]
    after: tuple[str, ...]
    wording: Template | None
    span: Span = field(compare=False)
    is_a_save: bool = False


@dataclass(frozen=True)
class Ban:
    what: str
    role: Expr
    test: Expr | None
    reason: Template
    wording: Template | None
    span: Span = field(compare=False)


@dataclass(frozen=True)
class Effect:
    """A quality, condition, trait, Intention or passive rule."""

    head: Head
    level: str
    carries: tuple[Named, ...]
    modifiers: tuple[Modifier, ...]
    triggers: tuple[Trigger, ...]
    bans: tuple[Ban, ...]
    stacks: bool = False
    quiet: bool = False
    allows: tuple[str, ...] = ()
    is_default: bool = False
    # A condition that sheets or the referee give; and one that is not meant to end.
    is_situation: bool = False
    is_permanent: bool = False
    phrase: Phrase = ()
    denial: Phrase = ()
    level_is_dice: bool = False
    includes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Block:
    """An item or a creature: a sheet to start from."""

    head: Head
    sheet: Mapping[str, Any]
    # What it calls those of its items that it names.
    item_names: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Habit:
    maneuver: str
    inputs: tuple[tuple[str, Expr], ...]
    test: Expr | None
    score: Expr | None


@dataclass(frozen=True)
class Tactics:
    head: Head
    # An id stands for the habits of other tactics.
    habits: tuple[Habit | str, ...]
    answers: tuple[tuple[str, Expr], ...]
    is_default: bool
    never: tuple[str, ...] = ()


Rule = Choice | Stat | Value | Table | Action | Effect | Block | Tactics


@dataclass
class Rules:
    """A whole stack of packs, checked."""

    id: str
    name: str
    version: str
    language: str
    text: Template
    credits: tuple[Credit, ...]
    chapters: tuple[Chapter, ...]
    layout: Layout
    by_key: dict[tuple[str, str], Rule]
    # For each choice, stat group, named table and built-in list, its members' labels.
    choices: Mapping[str, Mapping[str, str]]
    # What people may type in place of each id; and for each former id, the id that it has now.
    other_names: Mapping[str, tuple[str, ...]]
    renamed: Mapping[str, str]
    # Each rule's own text, less the differences of mere spelling.
    definitions: Mapping[tuple[str, str], Any]
    # The labels of params, terms and other small names, by their ids.
    labels: dict[str, str] = field(default_factory=dict)
    # Each moment's triggers, in the order in which they run.
    triggers: dict[str, list[tuple[Effect, Trigger]]] = field(default_factory=dict)
    # The resources, each after those that its formulas read.
    resource_order: tuple[str, ...] = ()
    # All that the resources' maxima depend on; and who is out, if a condition ends with that.
    maxima_read: tuple[str, ...] = ()
    # For each rule that has lost words to a broken seal, the rules whose change broke it.
    lapsed: Mapping[RuleKey, tuple[RuleKey, ...]] = field(default_factory=dict)
    # The unit of distance, with its plurals; and the grammar of names, by how each prints.
    unit: str = ""
    words: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # What a part of some dice may be tagged with, each with its label.
    tags: Mapping[str, str] = field(default_factory=dict)
    # That of each pack that has one, as it is written.
    terrain: tuple[Any, ...] = ()
    # The ids of its packs, bases first.
    packs: tuple[str, ...] = ()

    def _of_class(self, wanted: type) -> Iterator[Any]:
        return (rule for _, rule in sorted(self.by_key.items()) if isinstance(rule, wanted))

    def __post_init__(self) -> None:
        self.stats: dict[str, Stat] = {rule.head.id: rule for rule in self._of_class(Stat)}
        self.values: dict[str, Value] = {rule.head.id: rule for rule in self._of_class(Value)}
        self.tables: dict[str, Table] = {rule.head.id: rule for rule in self._of_class(Table)}
        self.actions: dict[str, Action] = {rule.head.id: rule for rule in self._of_class(Action)}
        self.effects: list[Effect] = list(self._of_class(Effect))
        self.blocks: list[Block] = list(self._of_class(Block))
        self.tactics: list[Tactics] = list(self._of_class(Tactics))

    def label(self, name: str) -> str:
        return self.labels.get(name) or name.replace("_", " ")

    def fields_of(self, stat: str) -> dict[str, str]:
        """What a sheet holds for it: itself, or one field for each member, with that member."""
        if not (by := self.stats[stat].by if stat in self.stats else ""):
            return {stat: ""}
        return {f"{stat}.{member}": member for member in self.choices[by]}

    def as_fields(self, names: Iterable[str]) -> list[str]:
        return [field for name in names for field in self.fields_of(name)]

    def choice_label(self, name: str) -> str:
        if name in self.tables:
            return self.tables[name].entry_label
        own = self.by_key.get(("choice", name))
        return own.head.name if own else self.label(name)

    @property
    def conditions(self) -> list[Effect]:
        return [one for one in self.effects if one.head.kind == "condition"]

    def borne(self, owner: Type, name: str) -> RuleKey:
        """The quality, condition or trait that follows the dot of an item or a combatant."""
        kinds = ("quality",) if owner.base == "item" else ("trait", "condition")
        return next(((one, name) for one in kinds if (one, name) in self.by_key), (kinds[-1], name))

    def only_for(self, mark: RuleKey) -> list[Rule]:
        """The rules that a trait or a quality gives its bearer."""
        return self._by_mark.get(mark, [])

    @cached_property
    def _by_mark(self) -> dict[RuleKey, list[Rule]]:
        found: dict[RuleKey, list[Rule]] = {}
        for rule in self.by_key.values():
            for mark in rule.head.only_with:
                found.setdefault(mark, []).append(rule)
        return found

    def effect(self, kind: str, name: str) -> Effect:
        found = self.by_key[kind, name]
        assert isinstance(found, Effect)
        return found

    def followed(self, tactics: Tactics, seen: set[str] | None = None) -> Iterator[Habit | Tactics]:
        """The tactics, then their habits, with all that they follow in its place, once."""
        seen = set() if seen is None else seen
        yield tactics
        for habit in tactics.habits:
            if not isinstance(habit, str):
                yield habit
            elif habit not in seen:
                seen.add(habit)
                other = self.by_key["tactics", habit]
                assert isinstance(other, Tactics)
                yield from self.followed(other, seen)

    @property
    def pictures(self) -> list[Picture]:
        found = (self.layout.cover, *(x for chapter in self.chapters for x in chapter.pictures))
        return list(filter(None, found))

    def in_order(self) -> list[Rule]:
        return [rule for chapter in self.chapters for rule in self.in_chapter(chapter)]

    def in_chapter(self, chapter: Chapter) -> list[Rule]:
        """Its rules in the order in which they were written, with its spreadsheets' last."""
        files = (self._by_file.get(name, ()) for name in chapter.files)
        return [one for file in files for one in sorted(file, key=lambda x: x.head.span[1:3])]

    @cached_property
    def _by_file(self) -> dict[str, list[Rule]]:
        found: dict[str, list[Rule]] = {}
        for rule in self.by_key.values():
            found.setdefault(rule.head.span.source.portable_name, []).append(rule)
        return found
