"""The base classes of generated procedures, maneuvers and triggers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from .errors import RuleError
from .form import Kind
from .pieces import Combatant, Effect
from .spelling import attribute_name

# Resources, and how much of each.
Price = tuple[tuple[str, int], ...]
Prices = Iterable[Price]
# A sentence that is put together only if somebody reads it: its words and values, or its maker.
Text = str | tuple[object, ...] | Callable[[], str]


@dataclass(slots=True)
class Mod:
    """A modifier passed to a call, or left on a trigger by a reaction."""

    hook: str
    operation: str
    value: Any
    rule: str


@dataclass(frozen=True)
class Fixed:
    """A default that is always the same."""

    value: Any

    def __call__(self, action: object) -> Any:
        return self.value


@dataclass(frozen=True)
class Input:
    """One input of an action. Each function is given the action, its earlier inputs filled in."""

    name: str
    label: str
    kind: Kind
    default: Callable[[Any], Any] | None = None
    among: Callable[[Any], Sequence[Any]] | None = None
    least: Callable[[Any], int] | None = None
    most: Callable[[Any], int] | None = None
    within: Callable[[Any], int] | None = None
    # A position that its actor goes to, so that there must be a way there.
    is_walked_to: bool = False

    @cached_property
    def attribute(self) -> str:
        return attribute_name(self.name)


_OPERATIONS: Mapping[str, Callable[[Any, Any], Any]] = {
    "set": lambda _, new: new,
    "add": lambda old, more: old + more,
    "multiply": lambda old, factor: old * factor,
    "at_least": max,
    "at_most": min,
}


class _NotYet:
    def __init__(self, place: str, blank: Callable[[], type[Action]] | None) -> None:
        self._place = place
        self._blank = blank

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name.rstrip("_")

    def __get__(self, action: Action | None, owner: type) -> Any:
        if action is None:
            return self
        if self._blank is None:
            raise RuleError("no-value", self._place, what=self._name)
        kind: Any = self._blank()
        blank = _never_made(kind).draft(action.actor, None)
        blank.cancelled = True
        return blank


@lru_cache(maxsize=256)
def _never_made(kind: Any) -> type[Action]:
    return type(kind.__name__, (kind,), kind._unset)


def not_yet(place: str, blank: Callable[[], type[Action]] | None = None) -> Any:
    """Stands for a name whose step has not run. A call that was not made reads as all zeros."""
    return _NotYet(place, blank)


class Definition:
    """A rule. Its params are its constants; an effect's modifiers are inlined where they apply."""

    id: ClassVar[str] = ""
    name: ClassVar[str] = ""


class Action(Definition):
    """A procedure under way. Its inputs and named values are its attributes."""

    inputs: ClassVar[tuple[Input, ...]] = ()
    # Where it makes several rolls: what each is for, by the place of the roll or of its call.
    _purposes: ClassVar[tuple[tuple[str, str], ...]] = ()

    # The `Fight`, which is built on top of the actions.
    fight: Any
    actor: Any
    given: dict[str, Any]
    cancelled: bool
    is_over: bool
    reactions: int
    trigger: Any
    # The chosen maneuver that this runs inside.
    origin: Maneuver | None
    caller: Action | None
    mods: tuple[Mod, ...]
    later: tuple[Callable[[], None], ...]

    # What each attribute starts as. Python reads one much faster if its class has none of the name.
    _blanks: ClassVar[dict[str, Any]] = {
        **dict.fromkeys(("actor", "fight", "given", "trigger", "origin", "caller")),
        **{"cancelled": False, "is_over": False, "reactions": 0, "mods": (), "later": ()},
    }
    # The inputs that have no blank, for a call that was not made.
    _unset: ClassVar[dict[str, _NotYet]] = {}
    # The blanks with the fixed defaults; and the other defaults, by attribute.
    _starts: ClassVar[dict[str, Any]] = _blanks
    _defaults: ClassVar[tuple[tuple[str, Callable[[Any], Any]], ...]] = ()

    def __init_subclass__(cls) -> None:
        own, inputs = dict(vars(cls)), {spec.attribute for spec in cls.inputs}
        cls._blanks, cls._unset = dict(cls._blanks), {}
        for name, declared in own.get("__annotations__", {}).items():
            if name in own and not declared.startswith("ClassVar"):
                if not isinstance(own[name], _NotYet):
                    cls._blanks[name] = own[name]
                elif name in inputs:
                    cls._unset[name] = own[name]
                else:
                    continue
                delattr(cls, name)
        defaults = {spec.attribute: spec.default for spec in cls.inputs if spec.default}
        fixed = {name: one.value for name, one in defaults.items() if isinstance(one, Fixed)}
        cls._starts = cls._blanks | fixed
        cls._defaults = tuple(pair for pair in defaults.items() if pair[0] not in fixed)

    @classmethod
    def draft(cls, actor: Any, trigger: Action | None) -> Self:
        """One with no inputs yet, from which the bounds and defaults of inputs are read."""
        draft = object.__new__(cls)
        own = draft.__dict__ = cls._blanks.copy()
        own["actor"], own["fight"], own["trigger"], own["given"] = actor, actor.fight, trigger, {}
        return draft

    def __init__(
        self,
        actor: Any,
        caller: Action | None = None,
        mods: tuple[Mod, ...] = (),
        trigger: Action | None = None,
        /,
        **given: Any,
    ) -> None:
        # Code that many classes share sets a key much faster than an attribute.
        own = self.__dict__ = self._starts | given
        own["actor"] = actor
        own["fight"] = actor.fight
        own["given"] = given
        own["trigger"] = trigger
        if caller is not None:
            own["caller"], own["origin"] = caller, caller.origin
            if caller.mods and caller.actor is actor:
                mods = caller.mods + mods
        own["mods"] = mods
        for name, default in self._defaults:
            if name not in given:
                own[name] = default(self)
        self.prepare()

    def prepare(self) -> None:
        """Applies the modifiers of the inputs."""

    def why_not(self) -> Text | None:
        """The first of its own requirements that fails, in the game's words."""
        return None

    def run(self) -> None:
        """The steps."""

    def finish(self) -> None:
        """The moment after it."""

    def call(self, place: str = "", checked: bool = False) -> Self:
        """Runs it, unpaid. It comes to nothing when its requirements fail."""
        own, fight, origin = self.__dict__, self.fight, self.origin
        fight.count_step()
        if fight.guide is not None:
            fight.guide.calling(self, place)
        if origin is not None:
            checked = checked or (origin.waived and origin.actor is self.actor)
            if origin.cancelled:
                own["cancelled"] = True
        if own["cancelled"]:
            pass
        elif fight.listener is not None:
            own["_called_at"] = place
            fight.attempt(self, checked)
        elif checked or self.why_not() is None:
            self.run()
        else:
            own["cancelled"] = True
        for steps in own["later"]:
            steps()
        own["is_over"] = True
        if not own["cancelled"]:
            self.finish()
        return self

    @property
    def halted(self) -> bool:
        if self.origin is not None and self.origin.cancelled:
            self.cancelled = True
        return self.cancelled

    @property
    def occasion(self) -> str:
        """What a roll is for: the rule that called for this one."""
        return (self.caller or self).name

    def _purpose(self, place: str) -> str:
        """For an account: with the stats that are tested, or else the name that the roll has."""
        own, fields = self.__dict__, self.fight.game.form.fields
        chosen = (own.get(one.attribute) for one in self.inputs if one.kind.base == "choice")
        details = [fields[one].label for one in chosen if isinstance(one, str) and one in fields]
        if place in dict(self._purposes):
            return f"{self.name} ({dict(self._purposes)[place]})"
        if not details and self.caller:
            details = [name for at, name in self.caller._purposes if at == own.get("_called_at")]
        return f"{self.occasion} ({', '.join(details)})" if details else self.occasion

    def adjust(self, *mods: Mod) -> None:
        self.mods += mods

    def adjusted(self, hook: str, operation: str, value: Any, tally: Any = None) -> Any:
        """The value after every passed modifier of one operation on one hook."""
        for mod in self.mods:
            if mod.hook == hook and mod.operation == operation:
                # Dice that are added to a number are rolled only as that is worked out.
                amount = mod.value(self.actor) if callable(mod.value) else mod.value
                value = _OPERATIONS[operation](value, amount)
                if tally is not None:
                    tally.part(value, mod.rule, operation)
        return value

    def run_passed(self, moment: str) -> None:
        for mod in self.mods:
            if mod.hook == moment and mod.operation == "run":
                mod.value()

    def dropped(self, hook: str) -> dict[str, str]:
        """The terms that passed modifiers drop, each with the rule that drops it."""
        return {m.value: m.rule for m in self.mods if m.hook == hook and m.operation == "drop"}


class Maneuver(Action):
    """A procedure that someone chooses and pays for; with `moments`, a reaction."""

    type: ClassVar[str | None] = None
    moments: ClassVar[tuple[str, ...]] = ()
    # The resources of each way to pay, whatever their amounts.
    costs: ClassVar[tuple[tuple[str, ...], ...]] = ((),)
    # The traits that it is for; none, if it is for everyone.
    only_with: ClassVar[tuple[str, ...]] = ()

    # What it was taken as, and what was spent: they differ when one slot stands in for another.
    cost: tuple[str, ...] = ()
    paid: tuple[str, ...] = ()
    # How much that takes from each resource, once it has been judged.
    spent: Mapping[str, int] | None = None
    # The referee has allowed it, so nothing that it calls for its actor is refused either.
    waived: bool = False

    _one_of_each: ClassVar[Prices]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._one_of_each = tuple(tuple((resource, 1) for resource in cost) for cost in cls.costs)

    def prices(self) -> Prices:
        """Each way to pay that is open to it, the usual one first."""
        return self._one_of_each

    @property
    def is_reaction(self) -> bool:
        return bool(self.moments)

    @property
    def responds_to(self) -> Maneuver | None:
        origin: Maneuver | None = None if self.trigger is None else self.trigger.origin
        return origin

    @property
    def aimed_at(self) -> Any:
        """Its `target`, when it has one that is a combatant."""
        target = self.__dict__.get("target")
        return target if isinstance(target, Combatant) else None


class Trigger(Action):
    """Steps that an effect runs at a moment. The actor is the effect's bearer."""

    item: Any
    effect: Effect

    @classmethod
    def fire(
        cls, bearer: Any, trigger: Action, item: Any = None, effect: Effect | None = None
    ) -> None:
        self, fight = object.__new__(cls), bearer.fight
        own = self.__dict__ = cls._blanks.copy()
        own["actor"], own["fight"], own["item"] = bearer, fight, item
        own["trigger"], own["origin"], own["effect"] = trigger, trigger.origin, effect
        fight.enter(self)
        if fight.listener is None:
            self.run()
        else:
            fight.attend(self, self.run)
        fight.chain.pop()


class Ruling(Action):
    """The referee has set something of its actor's: this resource, or else something other."""

    resource: str | None


class Change(Action):
    """Its actor has gained or lost a condition. `giving` is the latest, even if it is gone."""

    condition: str
    giving: Effect


class Passing(Action):
    """Its actor walks into, through or out of the reach of an enemy, the `watcher`."""

    watcher: Any

    def prepare(self) -> None:
        # The account calls it by the rule that it is part of.
        assert self.caller is not None
        rule = self.origin or self.caller
        self.__dict__.update(id=rule.id, name=rule.name)


def given_inputs(action: Action) -> dict[str, Any]:
    """The inputs that an action was made with, by the pack's names."""
    given = action.given
    return {spec.name: given[spec.attribute] for spec in action.inputs if spec.attribute in given}
