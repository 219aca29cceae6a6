"""Turns one maneuver of a played fight, with all that it drew, into an example."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from rulewright_runtime import Event, Game
from rulewright_runtime.tooling import (
    Action,
    Clock,
    Combatant,
    Dice,
    Driver,
    Fight,
    Maneuver,
    Question,
    TacticsDriver,
    find_combatant,
    given_inputs,
    plain,
    read_path,
    set_up,
    sheets_of,
)

from ...._pipeline.compiling import Compiled
from ...._play.examples.scenarios import examples_of
from .match import Match
from .pacing import REFUSALS
from .pruning import pruned
from .references import with_names

Data = dict[str, Any]


class _Scribe:
    """A driver that notes what another one decides, as the keys of a step."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.notes: Data = {}

    def roll(self, dice: Dice) -> Sequence[int] | int:
        faces = self._driver.roll(dice)
        self.notes.setdefault("dice", []).append(_as_faces(dice, faces))
        return faces

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        return self._driver.faces(dice, total)

    def answer(self, question: Question) -> Any:
        answer = self._driver.answer(question)
        asked = self.notes.setdefault("answers", {}).setdefault(question.name, [])
        asked.append((plain(answer), answer == question.fallback))
        return answer

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        chosen = self._driver.choose(actor, kinds, trigger)
        if chosen is not None and trigger is not None:
            self.notes.setdefault("reactions", []).append({"by": actor.name} | _call(chosen))
        return chosen

    def take(self) -> Data:
        """Answers that were all the default go without saying."""
        notes, self.notes = self.notes, {}
        answers = {}
        for name, asked in notes.pop("answers", {}).items():
            values = [value for value, _ in asked]
            if not all(is_default for _, is_default in asked):
                answers[name] = values if values[1:] or isinstance(values[0], list) else values[0]
        return notes | ({"answers": answers} if answers else {})


def _as_faces(dice: Dice, rolled: Sequence[int] | int) -> list[int]:
    """An example needs faces. For a typed total any will do, since no rule has looked at them."""
    if not isinstance(rolled, int):
        return list(rolled)
    kept = [(rolled + number) // dice.keep for number in range(dice.keep)]
    return kept + [dice.sides if dice.lowest else 1] * (dice.number - dice.keep)


def _call(maneuver: Maneuver) -> Data:
    given = plain(given_inputs(maneuver))
    return {"do": maneuver.id} | ({"with": given} if given else {})


@dataclass
class _Exchange:
    actor: str
    round: int
    sheets: Data
    before: Data
    step: Data
    # Those whom the account of it names.
    involved: set[str] = field(default_factory=set)


def example_of(match: Match, compiled: Compiled, number: int, name: str) -> Data | None:
    """The shortest example that passes, of the fight's maneuver with this number, from 0."""
    exchange = _replay(match, number) if 0 <= number < len(match.exchanges) else None
    if exchange is None:
        return None
    for table, turns in _openings(match, exchange):
        with suppress(*REFUSALS):
            steps = _steps(match.ruleset.game, table, turns, exchange)
            example = {"name": _free_name(compiled, name), **table, "steps": steps}
            if (
                shortest := pruned(compiled, example, match.exchanges[number], exchange.involved)
            ) is not None:
                return shortest
    return None


def _free_name(compiled: Compiled, name: str) -> str:
    taken = {one.name for file in compiled.packs[-1].files for one in examples_of(file)}
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(one for one in names if one not in taken)


def _replay(match: Match, number: int) -> _Exchange | None:
    with match.rerun(_Scribe) as clock:
        fight = clock.fight
        assert isinstance(fight.driver, _Scribe)
        if not fight.round:
            clock.start_fight()
        while not clock.is_over() or clock.is_overruled():
            if (maneuver := clock.advance()) is None:
                continue
            if number == 0:
                return _watch(fight, fight.driver, maneuver)
            fight.perform(maneuver)
            number -= 1
    return None


def _watch(fight: Fight, scribe: _Scribe, maneuver: Maneuver) -> _Exchange:
    actor, before, readings = maneuver.actor.name, _state(fight), _readings(fight)
    exchange = _Exchange(actor, fight.round, sheets_of(fight), before, _call(maneuver), {actor})
    names = {one.name for one in fight.combatants}
    scribe.take()

    def hear(event: Event) -> None:
        if event.kind != "explain":
            exchange.involved.update(names & set(_texts(event.data)))

    fight.listener = hear
    fight.perform(maneuver)
    fight.listener = None
    after = {path: plain(read_path(fight, path)) for path in readings}
    expected = {path: value for path, value in after.items() if value != readings[path]}
    # A blow that misses proves something too.
    for one in fight.combatants:
        for stat in fight.game.maxima if one.name in exchange.involved - {actor} else ():
            if after.get(path := f"{one.name}.{stat}"):
                expected[path] = after[path]
    exchange.step |= scribe.take() | {"expect": expected or {f"{actor}.at": after[f"{actor}.at"]}}
    return exchange


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data.partition(".")[0]
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)


def _state(fight: Fight) -> Data:
    """All that `set` can reach, by path."""
    form, sheets = fight.game.form, sheets_of(fight)["combatants"]
    state = {
        f"{owner}.{name}": fight.scene.stat(name)
        for owner in ("scene", "options")
        for name in form.fields_of(owner)
    }
    for one in fight.combatants:
        own = {"at": one.at} | ({"intention": one.intention} if one.intention else {})
        own |= {name: sheets[one.name].get(name, False) for name in form.conditions}
        # Resources come last, since their maxima follow from the rest.
        names = sorted(form.fields_of("combatant"), key=lambda name: name in fight.game.starts)
        own |= {name: one.stat(name) for name in names if one.has_any(form.fields[name].only_with)}
        state |= {f"{one.name}.{name}": value for name, value in own.items()}
    for item in fight.items:
        own = {"hands": item.hands} | {
            name: item.stat(name)
            for name, x in form.fields_of("item").items()
            if item.has_any(x.only_with)
        }
        state |= {f"{plain(item)}.{name}": value for name, value in own.items()}
    flat: Data = plain(state)
    return flat


def _readings(fight: Fight) -> Data:
    """What is worth expecting, by path: all but the bookkeeping that a pack keeps quiet."""
    form = fight.game.form
    quiet = {name for name, one in form.fields.items() if one.quiet}
    quiet |= {name for name, one in form.conditions.items() if one.quiet}
    paths = [path for path in _state(fight) if path.rpartition(".")[2] not in quiet]
    paths += [f"{plain(item)}.owner" for item in fight.items]
    # Only an item's first owner still finds it once it has changed hands.
    firsts = [(who, item) for who, items in fight.first_items.items() for item in items]
    kept = {plain(item) for who, item in firsts if plain(item.owner) == who}
    paths = [path for path in paths if path.count(".") < 2 or path.rpartition(".")[0] in kept]
    return {path: plain(read_path(fight, path)) for path in paths}


def _openings(match: Match, exchange: _Exchange) -> Iterator[tuple[Data, int]]:
    """The sheets as they were set up read best; as they stood, they are the most faithful."""
    scenario = match.start.scenario
    for turns in dict.fromkeys((1, exchange.round)):
        for table in (scenario, {"terrain": scenario.get("terrain"), **exchange.sheets}):
            table = {key: part for key, part in table.items() if part and key != "max_rounds"}
            absent = dict.fromkeys(table["combatants"].keys() - exchange.involved)
            if absent:
                yield with_names(match.ruleset.game.form, table, absent), turns
            yield table, turns


def _steps(game: Game, table: Data, turns: int, exchange: _Exchange) -> list[Data]:
    """Starts the actor's turn, sets whatever then differs from the fight, and acts."""
    scribe = _Scribe(TacticsDriver(0))
    fight, steps = Fight(game, scribe), list[Data]()
    set_up(fight, table)
    clock = Clock(fight)
    for _ in range(turns):
        clock.end_turn()
        if fight.round:
            clock.end_round()
        clock.start_round()
        clock.start_turn(find_combatant(fight, exchange.actor))
        steps.append({"turn": exchange.actor} | scribe.take())
    now = _state(fight)
    differing = {path: was for path, was in exchange.before.items() if now.get(path, was) != was}
    absent = exchange.sheets["combatants"].keys() - table["combatants"].keys()
    differing = {path: was for path, was in differing.items() if absent.isdisjoint(_texts(was))}
    return [*steps, *([{"set": differing}] if differing else []), exchange.step]
