"""The calls of the Fight view."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import asdict

from rulewright_runtime import Encounter
from rulewright_runtime.tooling import find_combatant, read_whole

from ...._base.data import catalog
from ...._edit.data import data_of
from ...._edit.splicing import spliced
from ..desk import Desk
from ..jobs import Refused
from ..routing import Call, Json
from . import parties
from .account import account, explained_account, explanations
from .board import board, values_of
from .choices import chances, decision, plan
from .examples import example_of
from .match import Match, Start
from .pacing import REFUSALS
from .preferences import read_preferences
from .references import patches_for
from .sheets import as_edited, preview_of, stock
from .simulating import simulate
from .table import Table

_SEEDS = 10_000
# How many numbers deep an explanation goes; and one that is stored with its line.
_DEPTH, _STORED_DEPTH = 6, 1
_DECISIONS: dict[str, Callable[[Encounter, Json], None]] = {
    "act": lambda on, asked: on.act(asked["id"], asked.get("with"), allow=bool(asked.get("allow"))),
    "decline": lambda on, _: on.decline(),
    "answer": lambda on, asked: on.answer(asked["value"]),
    "set": lambda on, asked: on.set(str(asked["path"]), asked["value"]),
    "add": lambda on, asked: on.add(str(asked["name"]), asked["sheet"]),
    "remove": lambda on, asked: on.remove(str(asked["name"])),
}
_ORDERS: dict[str, Callable[[Match, Json], None]] = {
    "prefer": lambda on, asked: on.prefer(read_preferences(asdict(on.preferences) | asked)),
    "undo": lambda on, _: on.undo(),
    "back_to": lambda on, asked: on.go_back_to(asked["at"]),
    "roll": lambda on, asked: on.roll(str(asked["text"]) if "text" in asked else None),
    "auto": lambda on, _: on.leave_to_tactics(whole_round=False),
    "round": lambda on, _: on.leave_to_tactics(whole_round=True),
}


def _match(table: Table) -> Match:
    if table.match is None:
        raise Refused(catalog("workbench_fight")("no_fight"))
    return table.match


def _fight(table: Table) -> Json:
    match = _match(table)
    encounter = match.encounter
    table.keep()
    return {
        "version": table.version,
        "notice": "faulty" * table.is_faulty or "changed" * table.has_other_rules or table.trouble,
        "can_carry_on": table.has_other_rules and match.is_between_maneuvers,
        "seed": (table.first or match.start).seed,
        "preferences": asdict(match.preferences),
        "parties": (table.setup or {}).get("parties", {}),
        "board": board(match.fight, encounter.events),
        "account": account(match),
        "decision": decision(match),
        "chances": chances(match),
        "outcome": encounter.outcome and asdict(encounter.outcome),
        "can_undo": match.can_undo,
        "exchanges": match.exchanges,
    }


def _open(desk: Desk, _: Json) -> Json:
    table = Table.on(desk)
    latest, match = stock(table.ruleset.compiled, table.ruleset.game), table.match
    if table.salvaged:
        label = catalog("workbench_fight")("setup.salvaged")
        scenario = as_edited(table.ruleset.game, table.salvaged)
        latest["scenarios"].insert(0, {"kind": "fight", "label": label, "scenario": scenario})
    older = match and table.has_other_rules and stock(match.ruleset.compiled, match.ruleset.game)
    return {
        "stock": latest,
        "setup": table.setup,
        "notice": "faulty" * table.is_faulty or table.trouble,
        "fight": match and _fight(table),
        "fight_stock": match and (older or latest),
    }


# The set-up


def _preview(desk: Desk, asked: Json) -> Json:
    table = Table.on(desk)
    preview = preview_of(table.ruleset.game, asked["scenario"])
    table.setup = asked
    return preview


def _references(desk: Desk, asked: Json) -> Json:
    form = Table.on(desk).ruleset.game.form
    return {"patches": list(patches_for(form, asked["scenario"], asked["names"]))}


def _bring(desk: Desk, asked: Json) -> Json:
    game, side = Table.on(desk).ruleset.game, str(asked["side"]).strip()
    if not side:
        raise Refused(catalog("workbench_fight")("party.no_side"))
    return {"scenario": parties.with_party(game, asked["scenario"], asked["party"], side)}


def _survivors(table: Table) -> Json:
    match = _match(table)
    return parties.survivors(match, dict((table.first or match.start).scenario))


def _next(desk: Desk, asked: Json) -> Json:
    """A set-up of the combatants as the fight has left them."""
    table = Table.on(desk)
    match, setup = _match(table), table.setup or {}
    scenario = as_edited(table.ruleset.game, _survivors(table))
    is_spent = setup.get("scenario") in (scenario, (table.first or match.start).scenario)
    if setup.get("is_edited") and not is_spent and not asked.get("replaces"):
        raise Refused(catalog("workbench_fight")("ask.setup"), is_edited=True)
    carried = {"scenario": scenario, "seed": "", "is_edited": True, "is_carried_on": True}
    table.setup = setup | asdict(match.preferences) | carried
    return {}


def _save(desk: Desk, asked: Json) -> Json:
    """The given set-up or else the fight's survivors; with a `side`, those alone, as a party."""
    table, side = Table.on(desk), asked.get("side")
    scenario, game = asked.get("scenario") or _survivors(table), table.ruleset.game
    if problems := preview_of(game, scenario)["problems"]:
        raise Refused("\n".join(problems))
    scenario = parties.party_of(game.form, scenario, side) if side else scenario
    name, replaces = str(asked["name"]), bool(asked.get("replaces"))
    file = parties.save(desk.project, name, scenario, bool(side), replaces)
    if side and table.setup is not None:
        table.setup = table.setup | {"parties": table.setup.get("parties", {}) | {side: name}}
    return {"file": file}


def _start(desk: Desk, asked: Json) -> Json:
    table, seed = Table.on(desk), asked.get("seed")
    seed = secrets.randbelow(_SEEDS) if seed in (None, "") else read_whole(seed)
    match = Match(table.ruleset, Start(asked["scenario"], seed), read_preferences(asked))
    if len({one.side for one in match.fight.combatants}) < 2:
        raise Refused(catalog("workbench_fight")("one_side"))
    table.play(match)
    table.setup, table.first = asked | {"is_carried_on": False}, match.start
    return _fight(table)


# The fight


def _check_version(table: Table, asked: Json) -> None:
    if asked["version"] != table.version:
        raise Refused(catalog("workbench_fight")("moved_on"), fight=_fight(table))


def _decide(desk: Desk, asked: Json) -> Json:
    table, order, words = Table.on(desk), asked["order"], catalog("workbench_fight")
    match = _match(table)
    _check_version(table, asked)
    if order == "carry_on":
        if not match.is_between_maneuvers:
            raise Refused(words("changed.not_now"))
        text = words("changed.mark")
        mark = {"kind": "say", "text": text, "depth": 0, "pieces": [text]}
        past = [*explained_account(match, _STORED_DEPTH), mark]
        table.play(match.carried_on(table.ruleset, past))
    elif order == "again":
        table.play(match.again(table.ruleset, table.first or match.start))
    elif order in _ORDERS:
        _ORDERS[order](match, asked)
    else:
        match.decide(lambda encounter: _DECISIONS[order](encounter, asked))
    if order == "prefer" and table.setup is not None:
        table.setup = table.setup | asdict(match.preferences)
    elif table.setup is not None:
        table.setup = table.setup | {"is_carried_on": False}
    table.version += 1
    return _fight(table)


def _plan(desk: Desk, asked: Json) -> Json:
    return plan(_match(Table.on(desk)).encounter, asked["id"], asked.get("with", {}))


def _values(desk: Desk, asked: Json) -> Json:
    fight = _match(Table.on(desk)).fight
    return {"values": values_of(fight, find_combatant(fight, asked["name"]))}


def _explain(desk: Desk, asked: Json) -> Json:
    _check_version(table := Table.on(desk), asked)
    return {"numbers": explanations(_match(table), int(asked["line"]), _DEPTH)}


def _example(desk: Desk, asked: Json) -> Json:
    """The example as it would be written; with `keep`, it joins the draft."""
    # An example has to be proved by the draft itself, and not by earlier rules.
    compiled, table = desk.compiled(), Table.on(desk)
    _check_version(table, asked)
    match, number = _match(table), int(asked["number"])
    name = str(asked["name"]).strip() or match.exchanges[number]
    example = example_of(match, compiled, number, name)
    if example is None:
        raise Refused(catalog("workbench_fight")("example.impossible"))
    if not asked.get("keep"):
        return {"text": spliced("", data_of({"examples": [example]}))}
    file = desk.project.add_example(example)
    return {"file": file, "fight": _fight(Table.on(desk))}


def _refusing(name: str, handler: Callable[[Desk, Json], Json]) -> Call:
    def refusing(desk: Desk, asked: Json) -> Json:
        try:
            return handler(desk, asked)
        except REFUSALS as refusal:
            raise Refused(str(refusal)) from None

    return Call(f"table/{name}", refusing)


CALLS = [
    _refusing("open", _open),
    _refusing("preview", _preview),
    _refusing("references", _references),
    _refusing("bring", _bring),
    _refusing("next", _next),
    _refusing("save", _save),
    _refusing("start", _start),
    _refusing("simulate", simulate),
    _refusing("decide", _decide),
    _refusing("plan", _plan),
    _refusing("values", _values),
    _refusing("explain", _explain),
    _refusing("example", _example),
]
