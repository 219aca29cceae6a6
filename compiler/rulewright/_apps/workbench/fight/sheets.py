"""What a fight can be set up from: the pack's form, its stat blocks and its scenarios."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from rulewright_runtime import Game, RuleError, SheetError
from rulewright_runtime.tooling import (
    Fight,
    Kind,
    SheetReader,
    TacticsDriver,
    Trait,
    attribute_name,
    by_member,
    groups_in,
    one_by_one,
    plain,
    read_mapping,
    set_up,
)

from ...._base.data import catalog
from ...._base.diagnostics import Report
from ...._base.source import Source
from ...._edit.data import data_of
from ...._edit.splicing import spliced
from ...._load import nodes
from ...._load.packs import File, read_file
from ...._model.rules import Block, Rules, Stat
from ...._pipeline.compiling import Playable
from ...._play.examples.scenarios import table_of
from .board import reactions_of
from .terrain import terrain_of

Data = dict[str, Any]


def stock(compiled: Playable, game: Game) -> Data:
    form, rules = game.form, compiled.rules
    blocks = [one for one in rules.in_order() if isinstance(one, Block)]
    return {
        "fields": [
            _field(rules, game, x, name)
            for x in _stats_in_order(rules)
            for name in rules.fields_of(x.head.id)
            if name in form.fields
        ],
        "conditions": _traits(rules, form.conditions),
        "traits": _traits(rules, form.traits),
        "qualities": _traits(rules, form.qualities),
        "choices": {name: dict(members) for name, members in form.choices.items()},
        "tactics": {one.head.id: one.head.name for one in rules.tactics},
        "reactions": {name: one.name for name, one in game.maneuvers.items() if one.moments},
        "usual": {key: game.combatant.defaults[key] for key in ("intention", "tactics")},
        "creatures": _blocks(game, blocks, "creature"),
        "items": _blocks(game, blocks, "item"),
        "scenarios": [*_scenarios(compiled, game)],
    }


def _stats_in_order(rules: Rules) -> list[Stat]:
    written = {one.head.id: one for one in rules.in_order() if isinstance(one, Stat)}
    return list((written | rules.stats).values())


def _kind(kind: Kind) -> Data:
    return {
        "type": kind.base,
        "choice": kind.choice,
        "optional": kind.optional,
        "is_list": kind.is_list,
    }


def _field(rules: Rules, game: Game, stat: Stat, name: str) -> Data:
    spec = game.form.fields[name]
    piece = {"combatant": game.combatant, "item": game.item}.get(spec.owner, game.scene)
    is_resource = name in game.starts
    return _kind(spec.kind) | {
        "id": name,
        "label": spec.label,
        "owner": spec.owner,
        "group": rules.label(stat.group) if stat.group else "",
        "is_resource": is_resource,
        "only_with": spec.only_with,
        "is_of_own_items": spec.is_of_own_items,
        "least": spec.least,
        "most": spec.most,
        "default": None if is_resource else plain(piece.defaults[attribute_name(name)]),
    }


def _traits(rules: Rules, traits: Mapping[str, Trait]) -> Data:
    return {
        name: {
            "label": trait.label,
            "has_level": trait.has_level,
            "level_type": "unrolled" if trait.level_is_dice else "whole",
            "quiet": trait.quiet,
            "carries": {
                key: _kind(kind) | {"label": rules.label(key)}
                for key, kind in trait.carries.items()
            },
        }
        for name, trait in traits.items()
    }


def _blocks(game: Game, blocks: list[Block], kind: str) -> Data:
    known, reader = (
        game.form.items if kind == "item" else game.form.creatures,
        SheetReader(game.form),
    )
    return {
        one.head.id: {"label": one.head.name, "sheet": reader.expand(kind, {"from": one.head.id})}
        for one in blocks
        if one.head.kind.startswith(kind) and one.head.id in known
    }


def _scenarios(compiled: Playable, game: Game) -> Iterator[Data]:
    """Whole fights first, then a pair of creatures, then parties and the sheets of examples."""
    files = [file for pack in reversed(compiled.packs) for file in pack.files]
    found: dict[str, list[Data]] = {"fight": [], "party": [], "example": []}
    for file in files:
        if not nodes.entries(file.top.get("combatants")):
            continue
        table = table_of(file.top) | {x: file.top[x] for x in ("max_rounds",) if x in file.top}
        scenario = as_edited(game, nodes.plain(table))
        sides = {str(sheet.get("side", name)) for name, sheet in scenario["combatants"].items()}
        kind = "example" if "examples" in file.top else "fight" if len(sides) > 1 else "party"
        if kind != "example" or len(scenario["combatants"]) > 1:
            name = PurePosixPath(file.source.inside).name.partition(".")[0]
            entry = {"kind": kind, "label": name.replace("_", " "), "scenario": scenario}
            found[kind].append(entry)
    yield from found["fight"]
    yield {"kind": "pair", "label": "", "scenario": {"combatants": _pair(compiled.rules, game)}}
    yield from (*found["party"], *found["example"])


def as_a_file(scenario: Data) -> File:
    source = Source(catalog("workbench_fight")("setup.title"), spliced("", data_of(scenario)))
    file = read_file(source, "scenario", report := Report())
    report.raise_errors()
    assert file is not None
    return file


def as_edited(game: Game, table: Data) -> Data:
    """As the set-up's form has it: a sheet for each combatant, and a key for each field."""
    reader = SheetReader(game.form)
    sheets, groups = {}, groups_in(game.form, table["combatants"])
    places = preview_of(game, table)["places"] if groups else {}
    for name, raw in one_by_one(game.form, table["combatants"]).items():
        sheet = sheets[name] = reader.by_ids("creature", raw if isinstance(raw, dict) else {})
        for group in (group for group, members in groups.items() if name in members):
            sheet.setdefault("side", group)
            sheet |= {"at": places[name]} if name in places else {}
        if "from" in sheet:
            sheet["from"] = game.form.identify(sheet["from"], game.form.creatures)
    scene = dict(table.get("scene") or {})
    for stat in scene.keys() & game.form.indexed.keys():
        with reader.collecting():
            scene = by_member(game.form, stat, scene.pop(stat)) | scene
    return table | {"combatants": sheets} | ({"scene": scene} if scene else {})


def _pair(rules: Rules, game: Game) -> Data:
    blocks = [one.head.id for one in rules.in_order() if isinstance(one, Block)]
    creatures = [name for name in blocks if name in game.form.creatures]
    words, sheets = catalog("workbench_fight"), {}
    for number, which in enumerate(("first", "second")):
        sheet: Data = {"from": creatures[number % len(creatures)]} if creatures else {}
        sheets[words(f"pair.{which}")] = sheet | {
            "side": words(f"pair.{which}_side"),
        }
        sheets[words(f"pair.{which}")] |= {} if game.form.terrain else {"at": [number, 0]}
    return sheets


def preview_of(game: Game, scenario: object) -> Data:
    """What is wrong with it, its terrain, and where those stand whose sheets do not say."""
    fight, problems = Fight(game, TacticsDriver(0)), []
    try:
        set_up(fight, read_mapping(scenario))
    except (SheetError, RuleError) as error:
        problems = str(error).split("\n")
    places = {one.name: one.at.plain() for one in fight.combatants}
    return {
        "problems": problems,
        "terrain": terrain_of(fight),
        "places": places,
        "reactions": {one.name: reactions_of(one) for one in fight.combatants},
        "out": [] if problems else _those_out(fight),
    }


def _those_out(fight: Fight) -> list[str]:
    try:
        return [one.name for one in fight.combatants if one.is_out]
    except RuleError:
        return []
