"""The calls of the Fight view."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass

from starlette.routing import Route

from rulewright_runtime import Encounter, Game
from rulewright_runtime.tooling import find_combatant, read_whole

from ...._base.data import catalog
from ...._edit.data import data_of
from ...._edit.splicing import spliced
from ...._pipeline.compiling import Compiled
from ..desk import Desk, Refused
from ..routing import Json, call
from .board import account, board, values_of
from .choices import decision, plan
from .examples import example_of
from .match import REFUSALS, Match
from .sheets import preview_of, stock

_SEEDS = 10_000
_DECISIONS: dict[str, Callable[[Encounter, Json], None]] = {
    "act": lambda on, asked: on.act(asked["id"], asked.get("with"), allow=bool(asked.get("allow"))),
    "decline": lambda on, _: on.decline(),
    "answer": lambda on, asked: on.answer(asked["value"]),
    "undo": lambda on, _: on.undo(),
    "set": lambda on, asked: on.set(str(asked["path"]), asked["value"]),
    "add": lambda on, asked: on.add(str(asked["name"]), asked["sheet"]),
    "remove": lambda on, asked: on.remove(str(asked["name"])),
}


@dataclass
class _Table:
    compiled: Compiled
    game: Game
    setup: Json | None = None
    match: Match | None = None
    # Counts changes, so that a decision made on an old picture of the fight is not taken.
    version: int = 0
    # The rules that the match is played by.
    played_by: Compiled | None = None
    # The match as it was set up, before any carrying on.
    first: Match | None = None
    is_faulty: bool = False

    @property
    def has_other_rules(self) -> bool:
        return self.played_by is not None and self.played_by is not self.compiled

    def play(self, match: Match) -> None:
        self.match, self.played_by = match, self.compiled
        self.version += 1


def _table(desk: Desk) -> _Table:
    """New fights go by the draft's rules; while it has errors, by the last that had none."""
    table: _Table | None = desk.kept.get("table")
    compiled = desk.last_sound() or desk.compiled()
    if table is None:
        table = desk.kept["table"] = _Table(compiled, compiled.instrumented(explains=True))
    elif compiled is not table.compiled:
        table.compiled, table.game = compiled, compiled.instrumented(explains=True)
        table.version += 1
        old = table.played_by
        if table.match and old and repr(old.rules.definitions) == repr(compiled.rules.definitions):
            table.match.retell(table.game)
            table.played_by = compiled
    table.is_faulty = not desk.checked().compiled
    return table


def _match(table: _Table) -> Match:
    if table.match is None:
        raise Refused(catalog("workbench_fight")("no_fight"))
    return table.match


def _account(match: Match) -> list[Json]:
    return [*match.past, *account(match.fight, match.encounter.events)]


def _fight(table: _Table) -> Json:
    match = _match(table)
    encounter = match.encounter
    return {
        "version": table.version,
        "notice": "faulty" * table.is_faulty or "changed" * table.has_other_rules,
        "can_carry_on": table.has_other_rules and match.is_between_maneuvers,
        "seed": (table.first or match).seed,
        "players": match.players,
        "board": board(match.fight, encounter.events),
        "account": _account(match),
        "decision": decision(encounter),
        "outcome": encounter.outcome and asdict(encounter.outcome),
        "can_undo": match.can_undo,
        "exchanges": match.exchanges,
    }


def _open(desk: Desk, _: Json) -> Json:
    table = _table(desk)
    return {
        "stock": stock(table.compiled, table.game),
        "setup": table.setup,
        "notice": "faulty" * table.is_faulty,
        "fight": table.match and _fight(table),
        "fight_stock": table.match and table.played_by and stock(table.played_by, table.match.game),
    }


def _preview(desk: Desk, asked: Json) -> Json:
    table = _table(desk)
    preview = preview_of(table.game, asked["scenario"])
    table.setup = asked
    return preview


def _players(asked: Json) -> list[str]:
    return [str(side) for side in asked.get("players", ())]


def _start(desk: Desk, asked: Json) -> Json:
    table, seed = _table(desk), asked.get("seed")
    seed = secrets.randbelow(_SEEDS) if seed in (None, "") else read_whole(seed)
    match = Match(table.game, asked["scenario"], seed, _players(asked))
    if len({one.side for one in match.fight.combatants}) < 2:
        raise Refused(catalog("workbench_fight")("one_side"))
    table.play(match)
    table.setup, table.first = asked, match
    return _fight(_table(desk))


def _check_version(table: _Table, asked: Json) -> None:
    if asked["version"] != table.version:
        raise Refused(catalog("workbench_fight")("moved_on"), fight=_fight(table))


def _decide(desk: Desk, asked: Json) -> Json:
    table, order = _table(desk), asked["order"]
    match = _match(table)
    _check_version(table, asked)
    if order == "players":
        match.hand_to(_players(asked))
    elif order == "carry_on":
        if not match.is_between_maneuvers:
            raise Refused(catalog("workbench_fight")("changed.not_now"))
        mark = {"kind": "say", "text": catalog("workbench_fight")("changed.mark"), "depth": 0}
        table.play(match.carried_on(table.game, [*_account(match), mark]))
    elif order == "again":
        first = table.first or match
        table.play(Match(table.game, first.scenario, first.seed, match.players))
    elif order in ("auto", "round"):
        match.watch(whole_round=order == "round")
    else:
        match.decide(lambda encounter: _DECISIONS[order](encounter, asked))
    table.version += 1
    return _fight(table)


def _plan(desk: Desk, asked: Json) -> Json:
    return plan(_match(_table(desk)).encounter, asked["id"], asked.get("with", {}))


def _values(desk: Desk, asked: Json) -> Json:
    fight = _match(_table(desk)).fight
    return {"values": values_of(fight, find_combatant(fight, asked["name"]))}


def _example(desk: Desk, asked: Json) -> Json:
    """The example as it would be written; with `keep`, it joins the draft."""
    # An example has to be proved by the draft itself, and not by earlier rules.
    compiled, table = desk.compiled(), _table(desk)
    _check_version(table, asked)
    match, number = _match(table), int(asked["number"])
    name = str(asked["name"]).strip() or match.exchanges[number]
    example = example_of(match, compiled, number, name)
    if example is None:
        raise Refused(catalog("workbench_fight")("example.impossible"))
    if not asked.get("keep"):
        return {"text": spliced("", data_of({"examples": [example]}))}
    file = desk.project.add_example(example)
    return {"file": file, "fight": _fight(_table(desk))}


def _route(name: str, handler: Callable[[Desk, Json], Json]) -> Route:
    def refusing(desk: Desk, asked: Json) -> Json:
        try:
            return handler(desk, asked)
        except REFUSALS as refusal:
            raise Refused(str(refusal)) from None

    return call(f"table/{name}", refusing)


ROUTES = [
    _route("open", _open),
    _route("preview", _preview),
    _route("start", _start),
    _route("decide", _decide),
    _route("plan", _plan),
    _route("values", _values),
    _route("example", _example),
]
