"""Whether a maneuver may be taken, why not, and all the ways in which it may."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

from .actions import Action, Input, Maneuver, Price
from .geometry import Position, away, distance, toward
from .limits import WORK_OF_AN_ATTEMPT
from .narration import show
from .pieces import Combatant, Item
from .spelling import attribute_name

# A wide range of numbers is sampled: only what is listed is bounded, not what is legal.
_MOST_NUMBERS_LISTED = 24
# Inputs multiply, so after this many refusals only one default is changed at a time.
_MOST_REFUSED_COMBINATIONS = 100
_MOST_TRIED_FOR_A_DEFAULT = 24


def payment(actor: Combatant, price: Price) -> dict[str, int] | str:
    """What would be spent, with stand-ins; or the resource that runs short."""
    stand_ins = actor.fight.game.stand_ins
    if len(price) == 1 and 0 < price[0][1] <= actor.stat(price[0][0]):
        return dict(price)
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


def choose_price(maneuver: Maneuver) -> dict[str, int] | str:
    """The first way to pay that the actor can afford and the rules allow; or why there is none."""
    fight, actor = maneuver.fight, maneuver.actor
    short, forbidden = None, None
    for price in maneuver.prices():
        spent = payment(actor, price)
        if isinstance(spent, str):
            key = "refusal.too-little" if actor.stat(spent) else "refusal.none-left"
            short = short or fight.phrases(
                key,
                resource=fight.game.form.fields[spent].label,
                needs=dict(price)[spent],
                has=actor.stat(spent),
            )
            continue
        maneuver.cost, maneuver.paid = tuple(dict(price)), tuple(spent)
        reason = fight.game.why_not_maneuver(maneuver)
        if reason is None:
            return spent
        forbidden = forbidden or reason
    return forbidden or short or fight.phrases("refusal.no-way-to-pay")


def _why_not_now(kind: type[Maneuver], actor: Combatant, trigger: Action | None) -> str | None:
    fight = actor.fight
    if actor.is_out:
        return fight.phrases("refusal.out")
    if kind.moments:
        return fight.phrases("refusal.only-a-reaction") if trigger is None else None
    if trigger is not None:
        return fight.phrases("refusal.not-a-reaction")
    return None if fight.active is actor else fight.phrases("refusal.not-your-turn")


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


def why_not_input(draft: Action, spec: Input, value: Any) -> str | None:
    fight = draft.fight
    key = None
    details: dict[str, object] = {}
    if value is None:
        key = None if spec.kind.optional else "missing"
    elif spec.among is not None:
        among = spec.among(draft)
        chosen = value if spec.kind.is_list else (value,)
        if len(set(chosen)) < len(chosen) or any(entry not in among for entry in chosen):
            key = _why_not_among(draft.actor, value, among)
            details = {"side": draft.actor.side}
    if key is None and value is not None:
        size = len(value) if spec.kind.is_list else value
        if spec.least is not None and size < (least := spec.least(draft)):
            key, details = "too-low", {"end": least}
        elif spec.most is not None and size > (most := spec.most(draft)):
            key, details = "too-high", {"end": most}
        elif spec.within is not None:
            far, reach = distance(draft.actor.at, value), spec.within(draft)
            if far > reach:
                key, details = "too-far", {"far": far, "end": reach}
    if key is None:
        return None
    shown = show(fight, value, spec.kind.choice)
    return fight.phrases(f"refusal.input.{key}", input=spec.label, value=shown, **details)


def _positions(actor: Combatant, reach: int) -> list[Position]:
    """Places worth naming: beside, on and away from each other combatant, and the compass."""
    here, places = actor.at, []
    for other in sorted(actor.others, key=lambda one: (one.side == actor.side, _far(actor, one))):
        places.append(toward(here, other.at, min(reach, _far(actor, other) - 1)))
        places.append(toward(here, other.at, reach))
        places.append(away(here, other.at, reach))
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        places.append(Position(here.x + x * reach, here.y + y * reach, here.z))
    return [*dict.fromkeys(place for place in places if place != here), here]


def _far(actor: Combatant, other: Any) -> int:
    return distance(actor.at, other.at)


def candidates(draft: Action, spec: Input) -> Sequence[Any]:
    """The values to try for an input: enemies before allies, and the nearest first."""
    actor, kind = draft.actor, spec.kind
    found: Sequence[Any] = ()
    if spec.among is not None:
        found = spec.among(draft)
    elif kind.base == "flag":
        found = (False, True)
    elif kind.base == "choice":
        found = tuple(draft.fight.game.form.choices[kind.choice])
    elif kind.base == "position":
        found = _positions(actor, 1 if spec.within is None else max(spec.within(draft), 0))
    elif kind.base == "whole" and spec.most is not None and not kind.is_list:
        numbers = range(0 if spec.least is None else spec.least(draft), spec.most(draft) + 1)
        found = numbers[:: len(numbers) // _MOST_NUMBERS_LISTED + 1]
    if kind.base == "combatant" and len(found) > 1:
        found = sorted(
            found, key=lambda one: (one.is_out, one.side == actor.side, _far(actor, one))
        )
    if kind.is_list:
        whole = [tuple(found[:size]) for size in range(len(found), 1, -1)]
        found = [*whole, *((entry,) for entry in found)]
    return [*found, None] if kind.optional else found


def new_draft(kind: type[Action], actor: Combatant, trigger: Action | None) -> Action:
    """An action with no inputs yet, from which the bounds and defaults of inputs are read."""
    draft = object.__new__(kind)
    draft.__dict__.update(actor=actor, fight=actor.fight, trigger=trigger, given={})
    return draft


def _fillings(
    draft: Action,
    specs: Sequence[Input],
    given: Mapping[str, Any],
    varied: Mapping[str, int | None],
    trusted: Container[str],
) -> Iterator[dict[str, Any] | str]:
    """Each way to fill in the inputs, or the reason that a way fails.

    `varied` has the inputs that may leave their defaults, and how many values to try for each.
    """
    if not specs:
        yield {}
        return
    spec, attribute = specs[0], attribute_name(specs[0].name)
    values: Sequence[Any]
    if spec.name in given:
        values = (given[spec.name],)
    elif spec.default is None:
        values = candidates(draft, spec) or (None,)
    else:
        others = candidates(draft, spec)[: varied[spec.name]] if spec.name in varied else ()
        values = tuple(dict.fromkeys((spec.default(draft), *others)))
    for value in values:
        if spec.name not in trusted and (reason := why_not_input(draft, spec, value)):
            yield reason
            continue
        setattr(draft, attribute, value)
        for rest in _fillings(draft, specs[1:], given, varied, trusted):
            yield rest if isinstance(rest, str) else {attribute: value, **rest}


def attempts(
    kind: type[Maneuver],
    actor: Combatant,
    trigger: Action | None = None,
    given: Mapping[str, Any] | None = None,
    every_way: bool = False,
    allowed_anyway: bool = False,
) -> Iterator[Maneuver | str]:
    """For each way to fill in the inputs not given: the legal maneuver, or why it is refused.

    An input that has a default keeps it, unless `every_way` asks for the others too.
    """
    if not allowed_anyway and (reason := _why_not_now(kind, actor, trigger)) is not None:
        yield reason
        return
    given = given or {}
    variable = kind.inputs if every_way else ()
    usual = [spec.name for spec in variable if spec.default and spec.name not in given]
    if not usual:
        yield from _judged(kind, actor, trigger, given, {}, allowed_anyway)
        return
    found, refused = [], 0
    for attempt in _judged(kind, actor, trigger, given, dict.fromkeys(usual), allowed_anyway):
        yield attempt
        if not isinstance(attempt, str):
            found.append(attempt.given)
        elif (refused := refused + 1) == _MOST_REFUSED_COMBINATIONS:
            break
    else:
        return
    for varied in ({}, *({name: _MOST_TRIED_FOR_A_DEFAULT} for name in usual)):
        for attempt in _judged(kind, actor, trigger, given, varied, allowed_anyway):
            if not isinstance(attempt, str) and attempt.given not in found:
                found.append(attempt.given)
                yield attempt


def _judged(
    kind: type[Maneuver],
    actor: Combatant,
    trigger: Action | None,
    given: Mapping[str, Any],
    varied: Mapping[str, int | None],
    allowed_anyway: bool,
) -> Iterator[Maneuver | str]:
    trusted = given if allowed_anyway else ()
    draft = new_draft(kind, actor, trigger)
    for filling in _fillings(draft, kind.inputs, given, varied, trusted):
        actor.fight.count_work(WORK_OF_AN_ATTEMPT + len(kind.inputs))
        if isinstance(filling, str):
            yield filling
            continue
        maneuver = kind(actor, None, (), trigger, **filling)
        maneuver.origin, maneuver.waived = maneuver, allowed_anyway
        spent = {} if allowed_anyway else choose_price(maneuver)
        if isinstance(spent, str):
            yield spent
        else:
            yield (None if allowed_anyway else maneuver.why_not()) or maneuver


def surely_unaffordable(kind: type[Maneuver], actor: Combatant) -> bool:
    if kind.prices is not Maneuver.prices:
        return False
    stand_ins = actor.fight.game.stand_ins
    for cost in kind.costs:
        for name in cost:
            if not (actor.stat(name) or (name in stand_ins and actor.stat(stand_ins[name]))):
                break
        else:
            return False
    return True


def legal(
    kind: type[Maneuver],
    actor: Combatant,
    trigger: Action | None = None,
    given: Mapping[str, Any] | None = None,
    every_way: bool = False,
) -> Iterator[Maneuver]:
    if not surely_unaffordable(kind, actor):
        for attempt in attempts(kind, actor, trigger, given, every_way):
            if not isinstance(attempt, str):
                yield attempt


def first_legal(
    kind: type[Maneuver],
    actor: Combatant,
    trigger: Action | None = None,
    given: Mapping[str, Any] | None = None,
) -> Maneuver | str:
    """The first legal way to take it, defaults preferred; or why the likeliest way is refused."""
    reason = None
    for every_way in (False, True):
        for attempt in attempts(kind, actor, trigger, given, every_way):
            if not isinstance(attempt, str):
                return attempt
            reason = reason or attempt
    return actor.fight.phrases("refusal.named", name=kind.name, reason=reason)


def spending(maneuver: Maneuver) -> dict[str, int]:
    """What a chosen maneuver takes from each resource."""
    spent = choose_price(maneuver)
    if not isinstance(spent, str):
        return spent
    # The referee has allowed it: it costs what can be paid.
    prices: Iterable[Any] = maneuver.prices()
    price = next(iter(prices), ())
    spent = payment(maneuver.actor, price)
    spent = dict(price) if isinstance(spent, str) else spent
    maneuver.cost, maneuver.paid = tuple(name for name, _ in price), tuple(spent)
    return spent
