"""Whether a maneuver may be taken, why not, and all the ways in which it may."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from .actions import Action, Input, Maneuver, Price, Text
from .geometry import Position
from .limits import WORK_OF_AN_ATTEMPT
from .narration import show, tell
from .pieces import Combatant, Item
from .spelling import attribute_name
from .table import Table

M = TypeVar("M", bound=Maneuver)
C = TypeVar("C", bound=Combatant)
# A wide range of numbers is sampled: only what is listed is bounded, not what is legal.
_MOST_NUMBERS_LISTED = 24
# Inputs multiply, so after this many refusals only one default is changed at a time.
_MOST_REFUSED_COMBINATIONS = 100
_MOST_TRIED_FOR_A_DEFAULT = 24


def payment(actor: Combatant, price: Price) -> dict[str, int] | str:
    """What would be spent, with stand-ins; or the resource that runs short."""
    for resource, amount in price:
        if not 0 < amount <= getattr(actor, attribute_name(resource)):
            break
    else:
        return dict(price)
    stand_ins = actor.fight.game.stand_ins
    spent: dict[str, int] = {}
    # Those with no stand-in are served first, since the others can go elsewhere.
    for resource, amount in sorted(price, key=lambda part: part[0] in stand_ins):
        for source in (resource, stand_ins.get(resource)):
            if source is not None and amount > 0:
                taken = min(amount, actor.stat(source) - spent.get(source, 0))
                if taken > 0:
                    spent[source] = spent.get(source, 0) + taken
                    amount -= taken
        if amount > 0:
            return resource
    return spent


def _shortage(actor: Combatant, price: Price, resource: str) -> str:
    fight: Table = actor.fight
    return fight.phrases(
        "refusal.too-little" if actor.stat(resource) else "refusal.none-left",
        resource=fight.game.form.fields[resource].label,
        needs=dict(price)[resource],
        has=actor.stat(resource),
    )


def _resources(fields: Iterable[str]) -> tuple[str, ...]:
    """Of one that is by a choice, the whole."""
    return tuple(name.partition(".")[0] for name in fields)


def why_not_paid(maneuver: Maneuver) -> Text | None:
    """Gives it the first way to pay that the actor can afford and the rules allow."""
    fight: Table = maneuver.fight
    short: Text | None = None
    forbidden = None
    for price in maneuver.prices():
        spent = payment(maneuver.actor, price)
        if isinstance(spent, str):
            short = short or partial(_shortage, maneuver.actor, price, spent)
            continue
        maneuver.cost, maneuver.paid = tuple(dict(price)), tuple(spent)
        if fight.game.form.indexed:
            maneuver.cost, maneuver.paid = _resources(maneuver.cost), _resources(maneuver.paid)
        if (reason := fight.game.why_not_maneuver(maneuver)) is None:
            maneuver.spent = spent
            return None
        forbidden = forbidden or reason
    return forbidden or short or partial(fight.phrases, "refusal.no-way-to-pay")


def _why_not_now(is_reaction: bool, actor: Combatant, trigger: Action | None) -> str | None:
    """The key of a refusal."""
    if actor.is_out:
        return "out"
    if is_reaction:
        return "only-a-reaction" if trigger is None else None
    if trigger is not None:
        return "not-a-reaction"
    return None if actor.fight.active is actor else "not-your-turn"


def _why_not_among(actor: Combatant, value: Any, among: Sequence[Any]) -> str:
    if isinstance(value, Item) and value.owner is actor and value.hands == 0:
        return "not-held"
    if not isinstance(value, Combatant):
        return "not-among"
    if value is actor:
        return "oneself"
    # A list of the pack's own may leave someone out for any reason, so none is given for it.
    are_enemies, are_allies = tuple(among) == actor.enemies, tuple(among) == actor.allies
    if value.is_out:
        return "out" if are_enemies or are_allies else "not-among"
    if value.side == actor.side:
        return "same-side" if are_enemies else "not-among"
    return "other-side" if are_allies and among else "not-among"


def _refusal(draft: Action, spec: Input, value: Any, key: str, **details: object) -> str:
    fight: Table = draft.fight
    if key == "not-among" and spec.among is not None:
        key = _why_not_among(draft.actor, value, spec.among(draft))
    shown, side = show(fight, value, spec.kind.choice), draft.actor.side
    return fight.phrases(
        f"refusal.input.{key}", input=spec.label, value=shown, side=side, **details
    )


def _why_not_input(draft: Action, spec: Input, value: Any) -> Text | None:
    if value is None:
        return None if spec.kind.optional else partial(_refusal, draft, spec, value, "missing")
    size, is_list = value, spec.kind.is_list
    if is_list:
        size = len(value)
    if spec.among is not None:
        among = spec.among(draft)
        if len({*value} & {*among}) < size if is_list else value not in among:
            return partial(_refusal, draft, spec, value, "not-among")
    if spec.least is not None and size < (end := spec.least(draft)):
        return partial(_refusal, draft, spec, value, "too-low", end=end)
    if spec.most is not None and size > (end := spec.most(draft)):
        return partial(_refusal, draft, spec, value, "too-high", end=end)
    if spec.is_walked_to and (key := draft.fight.why_no_way(draft.actor, value)):
        return partial(_refusal, draft, spec, value, key, end=draft.fight.terrain.square)
    if spec.within is not None:
        fight, here, end = draft.fight, draft.actor.at, spec.within(draft)
        direct = fight.distance(here, value)
        if (far := fight.way(here, value, draft.actor) if spec.is_walked_to else direct) > end:
            key = "too-far" if far == direct else "too-long"
            return partial(_refusal, draft, spec, value, key, far=far, end=end)
    return None


def _positions(actor: Combatant, reach: int, walker: Combatant | None) -> list[Position]:
    """Places worth naming: beside, on and away from each other combatant, and the compass."""
    fight, here, places = actor.fight, actor.at, []
    for other in sorted(actor.others, key=lambda one: (one.side == actor.side, _far(actor, one))):
        places.append(fight.toward(here, other.at, min(reach, _far(actor, other) - 1), walker))
        places.append(fight.toward(here, other.at, reach, walker))
        places.append(fight.away(here, other.at, reach, walker))
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)) if fight.terrain.square else ():
        end = Position(here.x + x * reach, here.y + y * reach, here.z)
        places.append(fight.toward(here, end, reach, walker))
    places += (one for one in fight.terrain.places.values() if fight.distance(here, one) <= reach)
    return [*dict.fromkeys(place for place in places if place != here), here]


def _far(actor: Combatant, other: Any) -> int:
    far: int = actor.fight.distance(actor.at, other.at)
    return far


def nearest_first(actor: Combatant, some: Sequence[C]) -> Sequence[C]:
    """Enemies before allies, and those who are out last."""
    if len(some) < 2:
        return some
    return sorted(some, key=lambda one: (one.is_out, one.side == actor.side, _far(actor, one)))


def candidates(draft: Action, spec: Input) -> Sequence[Any]:
    """The values to try for an input, the likeliest first."""
    actor, kind = draft.actor, spec.kind
    found: Sequence[Any] = ()
    if spec.among is not None:
        found = spec.among(draft)
    elif kind.base == "flag":
        found = (False, True)
    elif kind.base == "choice":
        found = tuple(draft.fight.game.form.choices[kind.choice])
    elif kind.base == "position":
        reach = actor.fight.terrain.square if spec.within is None else max(spec.within(draft), 0)
        found = _positions(actor, reach, actor if spec.is_walked_to else None)
    elif kind.base == "whole" and spec.most is not None and not kind.is_list:
        numbers = range(0 if spec.least is None else spec.least(draft), spec.most(draft) + 1)
        found = numbers[:: len(numbers) // _MOST_NUMBERS_LISTED + 1]
    if kind.base == "combatant":
        found = nearest_first(actor, found)
    if kind.is_list:
        whole = [tuple(found[:size]) for size in range(len(found), 1, -1)]
        found = [*whole, *((entry,) for entry in found)]
    return [*found, None] if kind.optional else found


def _fillings(
    draft: Action,
    given: Mapping[str, Any],
    varied: Mapping[str, int | None],
    trusted: Container[str],
    start: int = 0,
) -> Iterator[Text | None]:
    """Fills in the draft in each way. Gives None for a way that is allowed, or else why it is not.

    `varied` has the inputs that may leave their defaults, and how many values to try for each.
    """
    own = draft.__dict__
    for number, spec in enumerate(draft.inputs[start:], start + 1):
        values: Sequence[Any]
        if spec.name in given:
            values = (given[spec.name],)
        elif spec.default is None:
            values = candidates(draft, spec) or (None,)
        elif spec.name in varied:
            others = candidates(draft, spec)[: varied[spec.name]]
            values = tuple(dict.fromkeys((spec.default(draft), *others)))
        else:
            values = (spec.default(draft),)
        # Only a real choice needs a level of its own.
        for value in values:
            if spec.name not in trusted and (reason := _why_not_input(draft, spec, value)):
                draft.fight.count_work(WORK_OF_AN_ATTEMPT)
                yield reason
                continue
            own[spec.attribute] = draft.given[spec.attribute] = value
            if len(values) == 1:
                break
            yield from _fillings(draft, given, varied, trusted, number)
        else:
            return
    draft.fight.count_work(WORK_OF_AN_ATTEMPT + len(draft.inputs))
    yield None


def _judged(draft: M, allowed_anyway: bool = False) -> M | Text:
    maneuver = type(draft)(draft.actor, None, (), draft.trigger, **draft.given)
    maneuver.origin, maneuver.waived = maneuver, allowed_anyway
    return maneuver if allowed_anyway else why_not_paid(maneuver) or maneuver.why_not() or maneuver


def if_legal(maneuver: M) -> M | None:
    """A habit's maneuver, whose inputs are in bounds, if it is wanted, paid for and allowed."""
    if maneuver.id in maneuver.actor.habits_dropped:
        return None
    maneuver.origin = maneuver
    maneuver.fight.count_work(WORK_OF_AN_ATTEMPT)
    return None if why_not_paid(maneuver) or maneuver.why_not() else maneuver


def legal_ways(
    kind: type[M], actor: Combatant, trigger: Action | None, given: Mapping[str, Any]
) -> Iterator[M]:
    """For a habit whose inputs take more to choose than going through their lists."""
    draft = kind.draft(actor, trigger)
    for reason in _fillings(draft, given, {}, ()):
        if reason is None and (found := if_legal(kind(actor, None, (), trigger, **draft.given))):
            yield found


def attempts(
    kind: type[Maneuver],
    actor: Combatant,
    trigger: Action | None = None,
    given: Mapping[str, Any] | None = None,
    every_way: bool = False,
    allowed_anyway: bool = False,
) -> Iterator[Maneuver | Text]:
    """For each way to fill in the inputs not given: the legal maneuver, or why it is refused.

    An input that has a default keeps it, unless `every_way` asks for the others too.
    """
    if not allowed_anyway and (key := _why_not_now(bool(kind.moments), actor, trigger)):
        yield partial(actor.fight.phrases, f"refusal.{key}")
        return
    known = given or {}

    def tried(varied: Mapping[str, int | None]) -> Iterator[Maneuver | Text]:
        draft = kind.draft(actor, trigger)
        for reason in _fillings(draft, known, varied, known if allowed_anyway else ()):
            yield reason or _judged(draft, allowed_anyway)

    variable = kind.inputs if every_way else ()
    usual = [spec.name for spec in variable if spec.default and spec.name not in known]
    found, refused = [], 0
    for attempt in tried(dict.fromkeys(usual)):
        yield attempt
        if isinstance(attempt, Maneuver):
            found.append(attempt.given)
        elif usual and (refused := refused + 1) == _MOST_REFUSED_COMBINATIONS:
            break
    else:
        return
    for varied in ({}, *({name: _MOST_TRIED_FOR_A_DEFAULT} for name in usual)):
        for attempt in tried(varied):
            if isinstance(attempt, Maneuver) and attempt.given not in found:
                found.append(attempt.given)
                yield attempt


def _surely_unaffordable(kind: type[Maneuver], actor: Combatant) -> bool:
    stand_ins = actor.fight.game.stand_ins
    return kind.prices is Maneuver.prices and not any(
        all(actor.stat(name) or actor.stat(stand_ins.get(name, name)) for name in cost)
        for cost in kind.costs
    )


def legal(
    kind: type[Maneuver],
    actor: Combatant,
    trigger: Action | None = None,
    given: Mapping[str, Any] | None = None,
    every_way: bool = False,
) -> Iterator[Maneuver]:
    if not _surely_unaffordable(kind, actor):
        for attempt in attempts(kind, actor, trigger, given, every_way):
            if isinstance(attempt, Maneuver):
                yield attempt


def first_legal(
    kind: type[Maneuver],
    actor: Combatant,
    trigger: Action | None = None,
    given: Mapping[str, Any] | None = None,
) -> Maneuver | str:
    """The first legal way to take it, defaults preferred; or why the likeliest way is refused."""
    fight: Table = actor.fight
    reason = None
    for every_way in (False, True):
        for attempt in attempts(kind, actor, trigger, given, every_way):
            if isinstance(attempt, Maneuver):
                return attempt
            reason = reason or tell(fight, attempt)
    return fight.phrases("refusal.named", name=kind.name, reason=reason)


def spending(maneuver: Maneuver) -> Mapping[str, int]:
    """What a chosen maneuver takes from each resource."""
    why_not_paid(maneuver)
    if maneuver.spent is not None:
        return maneuver.spent
    # The referee has allowed it: it costs what can be paid.
    prices: Iterable[Any] = maneuver.prices()
    price = next(iter(prices), ())
    spent = payment(maneuver.actor, price)
    spent = dict(price) if isinstance(spent, str) else spent
    maneuver.cost, maneuver.paid = _resources(dict(price)), _resources(spent)
    return spent
