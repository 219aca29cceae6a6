"""Turns one maneuver of a played fight, with all that it drew, into an example."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from rulewright_runtime import Game
from rulewright_runtime.tooling import (
    Action,
    Clock,
    Combatant,
    Dice,
    Driver,
    Fight,
    Maneuver,
    Question,
    Recorder,
    TacticsDriver,
    Waiting,
    find_combatant,
    given_inputs,
    plain,
    read_path,
    set_up,
    sheets_of,
)

from ...._base.diagnostics import Report
from ...._base.source import Source
from ...._base.yaml_text import yaml_inline
from ...._load.packs import read_file
from ...._pipeline.compiling import Compiled
from ...._play.examples.scenarios import examples_of
from ...._play.examples.suites import Suite
from .match import REFUSALS, Match

Data = dict[str, Any]


class _Scribe:
    """A driver that notes what another one decides, as the keys of a step."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.notes: Data = {}

    def roll(self, dice: Dice) -> Sequence[int] | int:
        faces = self._driver.roll(dice)
        self.notes.setdefault("dice", []).append(plain(faces))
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
            example = {"name": name, **table, "steps": _steps(match.game, table, turns, exchange)}
            if _passes(compiled, example):
                return example
    return None


def _replay(match: Match, number: int) -> _Exchange | None:
    recorder = Recorder(match.entries, match.seed, lambda _: False, False, None)
    scribe = _Scribe(recorder)
    fight = recorder.fight = Fight(match.game, scribe)
    set_up(fight, match.scenario)
    # A ruling can cut an action short only in a fight that is told.
    clock, fight.listener = Clock(fight), lambda _: None
    with suppress(Waiting):
        match.opening(clock)
        if not fight.round:
            clock.start_fight()
        while not clock.is_over():
            if (maneuver := clock.advance()) is None:
                continue
            if number == 0:
                return _watch(fight, scribe, maneuver)
            fight.perform(maneuver)
            number -= 1
    return None


def _watch(fight: Fight, scribe: _Scribe, maneuver: Maneuver) -> _Exchange:
    actor, before, readings = maneuver.actor.name, _state(fight), _readings(fight)
    exchange = _Exchange(actor, fight.round, sheets_of(fight), before, _call(maneuver), {actor})
    names = {one.name for one in fight.combatants}
    scribe.take()
    fight.listener = lambda event: exchange.involved.update(names & set(_texts(event.data)))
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
    for turns in dict.fromkeys((1, exchange.round)):
        for table in (
            dict(match.scenario),
            {"terrain": match.scenario.get("terrain"), **exchange.sheets},
        ):
            table = {key: part for key, part in table.items() if part and key != "max_rounds"}
            sheets = table["combatants"]
            few = {name: sheet for name, sheet in sheets.items() if name in exchange.involved}
            if len(few) < len(sheets):
                yield table | {"combatants": few}, turns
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
    return [*steps, *([{"set": differing}] if differing else []), exchange.step]


def _passes(compiled: Compiled, example: Data) -> bool:
    text = f"examples: [{yaml_inline(example)}]"
    file = read_file(Source("example.yaml", text), "rules", Report())
    if file is None or file.faulty:
        return False
    results = Suite(compiled, set(), list(examples_of(file))).run()
    return not any(result.errors or result.warnings for result in results)
