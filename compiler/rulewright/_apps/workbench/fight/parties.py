"""Carries combatants from one fight to the next, and saves them in the draft as scenarios."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

from rulewright_runtime import Game
from rulewright_runtime.tooling import Form, Kind, pieces, read_value

from ...._base.data import catalog
from ...._base.file_names import is_portable
from ...._edit.data import data_of
from ...._edit.project import Project
from ...._model.footprints import Footprints
from ...._pipeline.compiling import Compiled
from ..jobs import Refused
from .match import Match
from .references import with_names
from .sheets import preview_of

Data = dict[str, Any]
_LONGEST_NAME = 60


def _rolled_for_order(compiled: Compiled) -> set[str]:
    """The stats that settle the order of turns, and that a fight sets for itself."""
    footprints, values = Footprints(compiled.rules, compiled.index), compiled.rules.values
    orders = [("value", name) for name, one in values.items() if one.decides == "order"]
    starts = [("moment", one) for one in (pieces.START_OF_FIGHT, pieces.START_OF_ROUND)]
    read = {name for one in orders for name in footprints.of_unit(one).reads}
    written = (footprints.closed(footprints.of_unit(one)).writes for one in starts)
    stats = compiled.rules.stats
    return {
        name for some in written for name in some & read & stats.keys() if not stats[name].start
    }


def survivors(match: Match, began_with: Data) -> Data:
    """The table as the next fight finds it: with its harm and losses, and without what lasts only
    for a turn, a round or a fight. Everyone is back in the place that it began from."""
    game, scenario = match.ruleset.game, match.encounter.sheets()
    passing = {name.partition(".")[0] for some in game.resets.values() for name in some}
    passing |= _rolled_for_order(match.ruleset.compiled)

    def settle(sheet: Data, first: Any) -> None:
        first = first if isinstance(first, dict) else {}
        for name in passing:
            sheet.pop(name, None)
        sheet |= {name: first[name] for name in first.keys() & {*passing, "at"}}
        for name in sheet.keys() & game.form.conditions.keys():
            givings = sheet[name] if isinstance(sheet[name], list) else [sheet[name]]
            lasting = [one for one in givings if not (isinstance(one, dict) and "until" in one)]
            if not lasting:
                del sheet[name]
            elif lasting != givings:
                sheet[name] = lasting
        for item in sheet.get("items", {}).values():
            settle(item, None)

    for name, sheet in scenario["combatants"].items():
        if name in began_with["combatants"]:
            del sheet["at"]
        settle(sheet, began_with["combatants"].get(name))
    for item in scenario.get("ground", {}).values():
        settle(item, None)
    settle(scenario.get("scene", {}), began_with.get("scene"))
    return {key: part for key, part in scenario.items() if part}


def _members(scenario: Data, side: str) -> list[str]:
    return [name for name, one in scenario["combatants"].items() if one.get("side", name) == side]


def party_of(form: Form, scenario: Data, side: str) -> Data:
    if not (members := _members(scenario, side)):
        raise Refused(catalog("workbench_fight")("keep.nobody", side=side))
    others = dict.fromkeys(scenario["combatants"].keys() - members)
    alone = with_names(form, scenario, others)
    for sheet in alone["combatants"].values():
        sheet["side"] = side
    # Their places, and so the terrain, say who stands with whom. A maximum may read an option.
    kept = ("terrain", "options", "combatants", "allow")
    return {key: alone[key] for key in kept if alone.get(key)}


def _free_name(name: str, taken: Collection[str]) -> str:
    names = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(one for one in names if one not in taken)


def with_party(game: Game, scenario: Data, party: Data, side: str) -> Data:
    """The party takes the place of those who are on that side."""
    form, leaving = game.form, _members(scenario, side)
    preview = preview_of(game, scenario)
    places = [preview["places"].get(name) for name in leaving]
    rest, names = with_names(form, scenario, dict.fromkeys(leaving)), dict[str, str]()
    for name in party["combatants"]:
        namesakes = party["combatants"].keys() - {name}
        names[name] = _free_name(name, {*rest["combatants"], *names.values(), *namesakes})
    party = with_names(form, party, names)
    free, spots = _places(places, preview), dict[str, Any]()
    for name, sheet in party["combatants"].items():
        if (spot := str(sheet.pop("at", name))) not in spots:
            spots[spot] = next(free, None)
        sheet |= {"side": side} | ({} if spots[spot] is None else {"at": spots[spot]})
    is_first = list(scenario["combatants"])[:1] == leaving[:1]
    one, other = (party, rest) if is_first else (rest, party)
    allowed = Kind("combatant", is_list=True)
    joined = {
        "options": party.get("options", {}) | rest.get("options", {}),
        "combatants": one["combatants"] | other["combatants"],
        "allow": [
            x for some in (rest, party) for x in read_value(form, allowed, some.get("allow", []))
        ],
    }
    return {key: part for key, part in (rest | joined).items() if part}


def _places(vacated: list[Any], preview: Data) -> Iterator[Any]:
    """Terrain finds room for any more by itself. Without it, they line up below everyone."""
    known = list({str(one): one for one in vacated if one is not None}.values())
    yield from known
    if preview["terrain"] is None:
        taken = list(preview["places"].values()) or [[0, 0]]
        x = known[0][0] if known else min(one[0] for one in taken)
        yield from ([x, y] for y in count(min(one[1] for one in taken) - 1, -1))


def save(project: Project, name: str, scenario: Data, is_party: bool, replaces: bool) -> str:
    """Puts it in the draft, and gives the name of its file."""
    words = catalog("workbench_fight")
    stem = re.sub(r"[^\w-]+", "_", data_of(name)).strip("_-")[:_LONGEST_NAME]
    file = f"{stem}.{'party' if is_party else 'fight'}.yaml"
    if not stem or not is_portable(file):
        raise Refused(words("keep.bad_name"))
    twin = next((one for one in project.texts if one.casefold() == file.casefold()), None)
    if twin and not replaces:
        raise Refused(words("keep.taken", file=twin), taken=True)
    project.rewrite([(twin or file, (), data_of(scenario))])
    return twin or file
