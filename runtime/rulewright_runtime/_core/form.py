"""What a game's sheets may hold, and how plain data is read as its values."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from .dice_codes import DiceCode
from .dice_notation import read_dice, spellings_of_a_tag
from .errors import Problem, SheetError
from .geometry import Position
from .limits import MOST_DIGITS
from .phrases import runtime_phrases
from .spelling import identify

_DIGITS = f"[0-9]{{1,{MOST_DIGITS}}}"
_WHOLE = re.compile(rf"[-+]?{_DIGITS}")
_FRACTION = re.compile(rf"[-+]?{_DIGITS}(\.{_DIGITS}|/(?!0+$){_DIGITS})?")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Decimal(Fraction):
    """A fraction that was written with a decimal mark, and is printed with one."""

    def __neg__(self) -> Decimal:
        return Decimal(-self.numerator, self.denominator)


class Kind(NamedTuple):
    """A type: whole, fraction, flag, choice, unrolled (dice), text, combatant, item or position."""

    base: str
    choice: str = ""
    optional: bool = False
    is_list: bool = False


@dataclass(frozen=True)
class Field:
    """A stat, resource or option. `owner` is combatant, item, scene or options."""

    label: str
    owner: str
    kind: Kind
    least: int | None = None
    most: int | None = None
    quiet: bool = False
    # How a figure may be written, as in `{n} ft`: first in the game's language, then in its others.
    notations: tuple[str, ...] = ()
    # The traits, or an item's qualities, of which its owner needs one to have it at all.
    only_with: tuple[str, ...] = ()
    # It names items of its owner's.
    is_of_own_items: bool = False


@dataclass(frozen=True)
class Trait:
    """A quality, a condition or a trait."""

    label: str
    has_level: bool = False
    stacks: bool = False
    quiet: bool = False
    carries: Mapping[str, Kind] = field(default_factory=dict)
    level_is_dice: bool = False
    includes: tuple[str, ...] = ()
    # No rule runs it.
    is_narrated: bool = False


@dataclass(frozen=True)
class Form:
    fields: Mapping[str, Field]
    conditions: Mapping[str, Trait]
    qualities: Mapping[str, Trait]
    # For each choice, the label of each of its members.
    choices: Mapping[str, Mapping[str, str]]
    tactics: Sequence[str]
    moments: Sequence[str]
    items: Mapping[str, Mapping[str, Any]]
    creatures: Mapping[str, Mapping[str, Any]]
    # What people may type in place of an id: its names in each language, and its former ids.
    other_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # What a fight calls the items that the pack names.
    item_labels: Mapping[str, str] = field(default_factory=dict)
    # What a part of some dice may be tagged with, each with its label.
    tags: Mapping[str, str] = field(default_factory=dict)
    # The stats that are by a choice, each with that choice.
    indexed: Mapping[str, str] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    # That of each pack that has one, as it is written.
    terrain: Sequence[Any] = ()
    # In a fight: the zones or the marks of its map.
    places: Mapping[str, Position] = field(default_factory=dict)

    def with_places(self, places: Mapping[str, Position]) -> Form:
        return replace(self, places=places) if places else self

    def left_to_the_narrator(self, traits: Collection[str]) -> list[str]:
        return [self.traits[one].label for one in traits if self.traits[one].is_narrated]

    def fields_in(self, stat: str) -> dict[str, str]:
        """For each member of the choice that a stat is by, its field."""
        return {member: f"{stat}.{member}" for member in self.choices[self.indexed[stat]]}

    def read_dice(self, raw: object) -> DiceCode:
        def tag_of(words: str) -> str:
            tags = (self.identify(one, self.tags) for one in spellings_of_a_tag(words))
            if (tag := next((one for one in tags if one in self.tags), None)) is None:
                raise SheetError(Problem("bad-dice.tag", raw, {"tag": words}, self.tags))
            return str(tag)

        return read_dice(raw, tag_of)

    def identify(self, typed: Any, known: Collection[str]) -> Any:
        return identify(typed, known, self.other_names)

    def pick(self, typed: object, known: Collection[str], code: str, **details: object) -> str:
        """The id that is meant. Raises the problem with this code if there is none."""
        name = self.identify(typed, known)
        if not isinstance(name, str) or name not in known:
            raise SheetError(Problem(code, typed, details, known, self.other_names))
        return str(name)

    def fields_of(self, owner: str) -> dict[str, Field]:
        return self._fields_by_owner.get(owner, {})

    def stats_of(self, owner: str) -> set[str]:
        """Its fields, and the stats by a choice that some of them make up."""
        fields = self.fields_of(owner)
        return {*fields, *(name.partition(".")[0] for name in fields if self.indexed)}

    @cached_property
    def _fields_by_owner(self) -> dict[str, dict[str, Field]]:
        found: dict[str, dict[str, Field]] = {}
        for name, spec in self.fields.items():
            found.setdefault(spec.owner, {})[name] = spec
        return found


def text_of(raw: object) -> str:
    return str(raw).strip().replace("−", "-").replace("–", "-")


def is_nothing(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and raw in ("", "none", "null", "~"))


def wrong_type(raw: object, wanted: str) -> SheetError:
    return SheetError(Problem("wrong-type", raw, {"wanted": runtime_phrases()(f"kind.{wanted}")}))


def read_whole(raw: object) -> int:
    if not _WHOLE.fullmatch(text_of(raw)):
        raise wrong_type(raw, "whole")
    return int(text_of(raw))


def read_flag(raw: object) -> bool:
    if text_of(raw).lower() not in _FLAGS:
        raise wrong_type(raw, "flag")
    return _FLAGS[text_of(raw).lower()]


def read_position(form: Form, raw: object) -> Position:
    if form.places and isinstance(raw, str | int):
        if (name := identify(str(raw), form.places, {})) not in form.places:
            raise SheetError(Problem("unknown-name.place", raw, known=form.places))
        return form.places[name]
    if not isinstance(raw, list | tuple) or len(raw) not in (2, 3):
        raise wrong_type(raw, "position")
    return Position(*(read_whole(part) for part in raw))


def read_mapping(raw: object) -> Mapping[str, Any]:
    if is_nothing(raw):
        return {}
    if not isinstance(raw, Mapping):
        raise wrong_type(raw, "mapping")
    return raw


def read_value(form: Form, kind: Kind, raw: Any) -> Any:
    """Plain data as a value of this kind. Combatants and items stay as their names."""
    if kind.is_list:
        if not isinstance(raw, list | tuple):
            raise wrong_type(raw, "list")
        return tuple(read_value(form, kind._replace(is_list=False), entry) for entry in raw)
    members = form.choices.get(kind.choice, {})
    if kind.optional and is_nothing(raw):
        return None
    match kind.base:
        case "whole":
            return read_whole(raw)
        case "flag":
            return read_flag(raw)
        case "position":
            return read_position(form, raw)
        case "unrolled" if isinstance(raw, str | int | DiceCode):
            return form.read_dice(raw)
        case "text" if isinstance(raw, str | int):
            return str(raw)
        case "fraction" if _FRACTION.fullmatch(text_of(raw)):
            return (Decimal if "." in text_of(raw) else Fraction)(text_of(raw))
        case "choice" if isinstance(raw, str):
            return form.pick(raw, members, "unknown-choice", choice=kind.choice)
        case "combatant" | "item" if isinstance(raw, str):
            return raw
    raise wrong_type(raw, kind.base)


def figure_in(text: str, notations: Collection[str]) -> str | None:
    """The number in a figure as the book prints it, such as `15 m` for `{n} m`."""
    typed = text_of(text).replace(" ", "").casefold()
    for notation in notations:
        before, _, after = text_of(notation).replace(" ", "").casefold().partition("{n}")
        lead, tail = re.escape(before) + "?" * (before == "+"), re.escape(after.rstrip("."))
        found = (before or after) and re.fullmatch(rf"{lead}(-?[0-9.,/]+){tail}\.?", typed)
        # A bare negative number is the value itself.
        if found and (before != "-" or after):
            return found[1]
    return None


def read_field(form: Form, spec: Field, raw: object) -> Any:
    figure = figure_in(raw, spec.notations) if spec.notations and isinstance(raw, str) else None
    value = read_value(form, spec.kind, figure if figure and _FRACTION.fullmatch(figure) else raw)
    if spec.least is not None and value < spec.least:
        raise SheetError(Problem("out-of-range.low", raw, {"what": spec.label, "end": spec.least}))
    if spec.most is not None and value > spec.most:
        raise SheetError(Problem("out-of-range.high", raw, {"what": spec.label, "end": spec.most}))
    return value


def by_member(form: Form, stat: str, raw: Any) -> dict[str, Any]:
    """The fields that a stat by a choice is given: by name, all in their order, or one for all."""
    fields, choice = form.fields_in(stat), form.indexed[stat]
    if isinstance(raw, Mapping):
        named = [form.pick(key, fields, "unknown-choice", choice=choice) for key in raw]
        for number, key in enumerate(raw):
            if named[number] in named[:number]:
                raise SheetError(Problem("duplicate.spelling", key, {"what": named[number]}))
        return dict(zip(map(fields.__getitem__, named), raw.values(), strict=True))
    if not isinstance(raw, list | tuple):
        return dict.fromkeys(fields.values(), raw)
    if len(raw) != len(fields):
        details = {"what": stat, "found": len(raw), "wanted": len(fields)}
        raise SheetError(Problem("missing.members", raw, details | {"all": ", ".join(fields)}))
    return dict(zip(fields.values(), raw, strict=True))


def read_level(form: Form, trait: Trait, name: str, raw: object) -> Any:
    """The level that a sheet gives a quality or condition; None when it says false."""
    word = text_of(raw).lower()
    if _FLAGS.get(word) is False:
        return None
    if not trait.has_level:
        if word not in _FLAGS:
            raise SheetError(Problem("level.unwanted", raw, {"what": name}))
        return 1
    if trait.level_is_dice and word not in _FLAGS and not is_nothing(raw):
        return form.read_dice(raw)
    if word in _FLAGS or is_nothing(raw) or read_whole(raw) < 0:
        raise SheetError(Problem("level.missing", raw, {"what": name}))
    return read_whole(raw)
