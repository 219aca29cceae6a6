"""All that a formula could name at some point of a rule, and what could be claimed of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from rulewright_runtime.tooling import read_terrain

from ..._check.context import Scope
from ..._check.members import built_ins_of, declared_members, member
from ..._check.typing_rules import fits
from ..._model import expressions as e
from ..._model import types as t
from ..._model.expressions import Expr
from ..._model.rules import RuleKey
from ..._model.types import Type
from ..._model.walking import names_read
from .editing import Editing

_HAS_MEMBERS = ("combatant", "item", "action", "dice")
_OBSCURE = ("origin", "responds_to", "paid", "cost", "reactions", "is_over", "side", "at", "rolled")
# Ranks: what a rule has named itself, what others read of an action, and what readers never see.
_OWN, _OFTEN_READ, _LAST = -40, -12, 1000
_MOST_MEMBERS = 12


class Thing(NamedTuple):
    text: str
    type: Type
    rank: float = 0
    # Whose it is, as a formula; and what must hold for that to be there at all.
    owner: str = ""
    guard: str = ""


def things_in(editing: Editing, scope: Scope) -> list[Thing]:
    if (key := ("things", id(scope))) not in editing.kept:
        editing.kept[key] = scope, _Things(editing, scope).found
    return editing.kept[key][1]  # type: ignore[no-any-return]


class _Things:
    def __init__(self, editing: Editing, scope: Scope) -> None:
        self._editing, self._scope, self._checker = editing, scope, editing.checker
        self._rules = editing.wording.rules
        names = sorted(scope.names.items(), key=lambda pair: pair[0] not in ("bearer", "item"))
        owners = [
            (self._thing(name, one, _LAST if name in _OBSCURE else _OWN), one)
            for name, one in names
            if not name.endswith("_") and not one.type.is_invalid
            # A param prints as its figure, so it could not be told from one.
            if not isinstance(one, e.Param) or one.type == t.FLAG
        ]
        self.found = [thing for thing, _ in owners]
        waiting: list[tuple[Thing, Expr, str]] = []
        for thing, expr in owners:
            if thing.type.base not in _HAS_MEMBERS or getattr(expr, "name", "") == "hooked":
                continue
            for name in self._names_after(expr):
                found = member(self._checker, expr, name, expr.span, expr.span)
                if isinstance(found, e.ValueOf) and self._rules.values[name].inputs:
                    waiting.append((thing, found, name))
                elif not found.type.is_invalid:
                    self.found += (own := list(self._after(thing, expr, name, found)))
                    owners += [(own[0], found)] * self._leads_on(thing, expr, found)
        for owner, value, name in waiting:
            self._add_a_call(owner, value, name)
        self._add_the_scene()

    def _thing(self, text: str, expr: Expr, rank: float, owner: str = "", guard: str = "") -> Thing:
        kind = expr.type.required if self._is_sure(expr) else expr.type
        return Thing(text, kind, rank, owner, guard)

    def _is_sure(self, expr: Expr) -> bool:
        """A rule that needs a dispensable input does not apply without one."""
        hooked = self._scope.names.get("trigger")
        host = expr.owner if isinstance(expr, e.Member) else hooked
        is_own = getattr(expr, "storage", "") == "own"
        action = None if is_own or host is None else self._rules.actions.get(host.type.name)
        name = getattr(expr, "name", "")
        return any(x.is_dispensable and x.named.name == name for x in getattr(action, "inputs", ()))

    def _names_after(self, owner: Expr) -> Iterator[str]:
        frame = self._checker.frames.get(owner.type.name) if owner.type.base == "action" else None
        yield from (name for name in (frame.named if frame else ()) if not name.endswith("_"))
        for name, rule in declared_members(self._checker, owner).items():
            if self._editing.is_for_rules((rule.kind, name)):
                yield name
        yield from built_ins_of(self._checker, owner.type.required)

    def _rank_of(self, key: RuleKey) -> int:
        """What is hidden and has a phrase is one of the game's own words all the same."""
        rule = self._rules.by_key[key]
        is_obscure = rule.head.is_hidden and not getattr(rule, "phrase", ())
        return _LAST * is_obscure - self._editing.popularity(key)

    def _rank(self, owner: Expr, name: str) -> float:
        if rule := declared_members(self._checker, owner).get(name):
            return self._rank_of((rule.kind, name))
        is_read = name in self._editing.wording.index.read_by_others
        return _LAST if name in _OBSCURE else _OFTEN_READ * is_read

    def _within(self, owner: Thing, name: str) -> tuple[str, str, str]:
        is_bare = (
            owner.text == "self" and self._scope.implicit_owner and name not in self._scope.names
        )
        tests = (owner.guard, f"{owner.text} != none" * owner.type.optional)
        return (
            name if is_bare else f"{owner.text}.{name}",
            owner.text,
            " and ".join(filter(None, tests)),
        )

    def _after(self, owner: Thing, expr: Expr, name: str, found: Expr) -> Iterator[Thing]:
        text, whose, guard = self._within(owner, name)
        rank = self._rank(expr, name) + _LAST * (owner.rank >= _LAST) + 3 * whose.count(".")
        yield self._thing(text, found, rank, whose, guard)
        stat = self._rules.stats.get(name) if getattr(found, "access", "") == "stat" else None
        if stat and stat.by and found.type.entry:
            for one in self._rules.choices[stat.by]:
                yield Thing(f"{text}.{one}", found.type.entry, rank, whose, guard)
        elif stat and stat.maximum:
            yield Thing(f"{text}.max", t.WHOLE, rank / 2, whose, guard)

    def _leads_on(self, owner: Thing, expr: Expr, found: Expr) -> bool:
        """What a reaction answers has its own actor and weapon. A call's are the caller's."""
        if owner.owner or owner.type.base != "action" or getattr(found, "name", "") in _OBSCURE:
            return False
        is_answered, name = owner.text == "trigger", getattr(found, "name", "")
        is_known = name in ("actor", "target") or name in self._editing.wording.index.read_by_others
        return is_known and found.type.base in (_HAS_MEMBERS if is_answered else ("action", "dice"))

    def _add_a_call(self, owner: Thing, value: Expr, name: str) -> None:
        assert isinstance(value, e.ValueOf)
        rule = self._rules.values[name]
        kinds = (one.named.type for one in rule.inputs)
        arguments = [filling(self._editing, self.found, one, owner.text) for one in kinds]
        # A figure that its phrase leaves out would be a guess that nobody sees.
        figures = {one.named.name for one in rule.inputs if one.named.type.is_number}
        if all(arguments) and (not rule.phrase or figures <= names_read(rule.phrase, "own")):
            text, whose, guard = self._within(owner, name)
            rank = self._rank(value.owner, name) + _LAST * (owner.rank >= _LAST)
            self.found.append(
                Thing(f"{text}({', '.join(arguments)})", value.type, rank, whose, guard)
            )

    def _add_the_scene(self) -> None:
        members, trial = self._checker.members, self._editing.trial
        texts = [*(f"options.{one}" for one in members["options"]), "round"]
        people = [x.text for x in self.found if _is_someone(x)][:3]
        texts += (f"distance({one}, {other})" for one, other in permutations(people, 2))
        for one, other, side in ((x, y, z) for x in people[:1] for y in people for z in _SIDES):
            texts.append(
                f"count(one for one in {one}.{side} if distance(one, {other}) <= {self._near})"
            )
        ranks = {text: -2 * text.startswith("distance") for text in texts}
        for name, rule in members["scene"].items():
            kinds = [x.named.type for x in getattr(self._rules.values.get(name), "inputs", ())]
            arguments = [filling(self._editing, self.found, one, "actor") for one in kinds]
            if all(arguments) and self._editing.is_for_rules((rule.kind, name)):
                text = f"{name}({', '.join(arguments)})" if kinds else name
                ranks[text] = self._rank_of((rule.kind, name)) + _OWN * bool(
                    kinds and kinds[0].base == "action"
                )
        for text, rank in ranks.items():
            if (expr := trial.read(text, self._scope)) is not None:
                self.found.append(Thing(text, expr.type, rank))

    @property
    def _near(self) -> int:
        return neighbouring(self._editing)


_SIDES = ("allies", "enemies")


def neighbouring(editing: Editing) -> int:
    """The distance to the next square."""
    return int(read_terrain(*editing.compiled.rules.terrain).square)


def _is_someone(thing: Thing) -> bool:
    return thing.type == t.COMBATANT and not thing.guard and thing.owner in ("", "trigger")


def fitting(editing: Editing, things: list[Thing], wanted: Type) -> Iterator[Thing]:
    """What is sure to be there, and of that type."""
    stand_in = {"position": t.COMBATANT, "unrolled": t.WHOLE}.get(wanted.base)

    @cache
    def is_fit(kind: Type) -> bool:
        return kind == stand_in or fits(editing.checker, kind, wanted)

    return (one for one in things if not one.guard and is_fit(one.type))


def filling(editing: Editing, things: list[Thing], wanted: Type, doer: str, number: int = 1) -> str:
    """The likeliest thing for an input that must be given; nothing if there is none."""
    if wanted.is_number or wanted.base in ("flag", "unrolled"):
        return {"flag": "true", "unrolled": "1d6"}.get(wanted.base, str(number))
    members = list(editing.checker.choices.get(wanted.name, ())) if wanted.base == "choice" else []
    is_oneself = doer in ("actor", "bearer", "self")
    liked = ("target", "trigger.actor", "actor") if is_oneself else ("bearer", "actor")
    found = sorted(
        (x for x in fitting(editing, things, wanted.required) if not (members and x.owner)),
        key=lambda x: (
            x.text == doer,
            x.type.base != wanted.base and wanted.base != "position",
            liked.index(x.text) if x.text in liked else len(liked),
            bool(x.owner),
        ),
    )
    return next(iter([*(one.text for one in found), *members]), "none" * wanted.optional)


def claims_in(editing: Editing, scope: Scope, number: int | None) -> Iterator[Thing]:
    """Conditions, each with a likely comparison and figure, which can then be changed."""
    things = things_in(editing, scope)
    known = {one.text for one in things}
    for thing in things:
        for later, text in enumerate(_claims_of(editing, thing, number, known)):
            whole = f"{thing.guard} and {text}" if thing.guard else text
            yield Thing(whole, t.FLAG, thing.rank + 4 * later, thing.owner)
    people = [one.text for one in things if _is_someone(one)][:4]
    for one, other in permutations(people, 2):
        for text in (
            f"{one} == {other}",
            f"{one} != {other}",
            *(f"{one} in {other}.{x}" for x in _SIDES),
        ):
            yield Thing(text, t.FLAG, 0, one)


def _claims_of(editing: Editing, thing: Thing, number: int | None, known: set[str]) -> list[str]:
    text, kind = thing.text, thing.type
    if kind.optional:
        return [f"{text} != none", f"{text} == none", *_is_one_of(editing, thing)]
    if kind == t.FLAG:
        return [text, f"not {text}"]
    if kind.is_number and (number is not None or text.startswith("distance(")):
        figure = neighbouring(editing) if number is None else number
        return [f"{text} {operator} {figure}" for operator in ("<=", ">", ">=", "<", "==")]
    if kind.is_number and not text.endswith(".max"):
        full = [f"{text} < {text}.max"] * (f"{text}.max" in known)
        return [f"{text} > 0", f"{text} == 0", *full]
    return [f"count({text}) > 0"] if kind.base == "list" else _is_one_of(editing, thing)


def _is_one_of(editing: Editing, thing: Thing) -> list[str]:
    members = (
        editing.checker.choices.get(thing.type.name, {}) if thing.type.base == "choice" else {}
    )
    return [f"{thing.text} == {one}" for one in list(members)[:_MOST_MEMBERS]]
