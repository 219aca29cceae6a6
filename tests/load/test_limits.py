"""The figures of docs/limits.md, and the roundabout ways to pass a limit.

The plain way past each one is in test_diagnostics_page.py.
"""

import re
import struct
from pathlib import Path

import pytest

from conftest import ROOT, compiled, run, write
from inn import PAGE, inn, only, said
from printed import png
from rulewright._base import diagnostics as _diagnostics
from rulewright._book import typesetting
from rulewright._check import consistency, context, pictures, steps, syntax
from rulewright._load import assets, decoding, grids, markdown, nodes, packs, stacking, yaml_reader
from rulewright._model import dice
from rulewright._play import allowance
from rulewright._play.fights import logs
from rulewright._play.odds import inquiry, sweeps
from rulewright_runtime import Encounter
from rulewright_runtime._core import limits as fights

LIMITS = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
FIGURES = {
    "file-size": [decoding.LARGEST_FILE, packs.LARGEST_ASSET, logs.LARGEST_LOG],
    "pack-size": [packs.LARGEST_RULES, assets.LARGEST_PACK],
    "unpacked": [assets.LARGEST_PACK],
    "chapter": [markdown.LONGEST_CHAPTER, markdown.DEEPEST_BLOCK // 2],
    "files": [packs.MOST_FILES],
    "packs": [packs.MOST_PACKS],
    "nodes": [nodes.MOST_NODES],
    "nesting": [yaml_reader.DEEPEST_NESTING],
    "cells": [grids.MOST_CELLS],
    "pixels": [pictures.MOST_PIXELS, pictures.MOST_PIXELS_IN_A_BOOK],
    "log": [logs.LONGEST_LOG],
    "errors": [_diagnostics.MOST_ERRORS],
    "formula": [syntax.DEEPEST_FORMULA],
    "digits": [fights.MOST_DIGITS],
    "steps": [steps.DEEPEST_STEPS, fights.MOST_STEPS_IN_A_TURN],
    "rungs": [steps.MOST_RUNGS],
    "dependencies": [context.DEEPEST_DEPENDENCY, fights.DEEPEST_DERIVATION],
    "rivals": [consistency.MOST_RIVALS],
    "changes": [stacking.MOST_CHANGES_TO_A_RULE],
    "book": [allowance.FOR_A_BOOK],
    "combatants": [fights.MOST_COMBATANTS],
    "items": [fights.MOST_ITEMS],
    "rounds": [fights.DEFAULT_ROUNDS, fights.MOST_ROUNDS],
    "dice": [fights.MOST_DICE, fights.MOST_SIDES],
    "parts": [fights.MOST_PARTS_OF_DICE],
    "table-dice": [dice.MOST_ADDITIONS],
    "explosions": [fights.MOST_EXPLOSIONS],
    "repeats": [fights.MOST_REPEATS],
    "list": [fights.MOST_LIST_ENTRIES, fights.MOST_OF_ONE_ITEM],
    "map": [fights.MOST_SQUARES],
    "way": [4 * fights.MOST_SQUARES],
    "zones": [fights.MOST_ZONES],
    "print": [typesetting.MOST_ENTRIES, typesetting.MOST_CARDS, typesetting.MOST_BYTES],
    "depth": [fights.DEEPEST_CHAIN],
    "maneuvers": [fights.MOST_MANEUVERS_IN_A_TURN],
    "resumed": [fights.MOST_RESUMED_TURNS],
    "work": [fights.MOST_WORK_IN_A_TURN],
    "account": [fights.MOST_LINES_TOLD, fights.LETTERS_IN_A_LINE],
    "sweep": [inquiry.MOST_VALUES_SWEPT, sweeps.MOST_CASES_SWEPT],
    "odds": [allowance.FOR_ODDS, allowance.FOR_A_MATCHUP],
}


def test_the_page_has_the_figures_of_the_code():
    printed = {}
    for figures, code in re.findall(r"\| ([\d,; ]+) \| `limit-(\S+)` \|", LIMITS):
        printed.setdefault(code, []).extend(map(int, figures.replace(",", "").split(";")))
    assert printed == FIGURES
    assert f"may take {allowance.FOR_A_FIGURE_OF_BALANCE:,}" in LIMITS
    assert f"every {nodes.LETTERS_IN_A_VALUE} letters" in LIMITS
    assert set(re.findall(r"limit-[\w-]+", LIMITS)) == set(re.findall(r"limit-[\w-]+", PAGE))


def each(count, line):
    """`#` is each number, and `@` the next."""
    return "".join(line.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))


def in_a_punch(steps, more=""):
    return f"changes: [{{change: maneuvers.punch.steps, add: [{steps}]}}]\n{more}"


LONG = "word " * 20_000
REPEATED = {
    "alias": f"values:\n  v: {{formula: 1, text: &t {LONG}}}\n"
    + each(100, "  v#: {formula: 1, text: *t}\n"),
    "from": f"values:\n  v: {{formula: 1, text: {LONG}}}\n" + each(100, "  v#: {from: v}\n"),
    "block": f"items:\n  i: {{text: {LONG}}}\n" + each(100, "  i#: {from: i}\n"),
    "follow": f"tactics:\n  t: {{habits: [{each(500, '{do: punch}, ')}]}}\n"
    + each(200, "  t#: {habits: [{follow: t}]}\n"),
    "column": "tables:\n  t:\n    key: k\n"
    f"    columns: {{{each(600, 'c#: {type: number, formula: k}, ')}}}\n"
    f"    rows: {{{each(600, '#: {}, ')}}}\n",
}


@pytest.mark.parametrize("way", REPEATED)
def test_what_is_repeated_counts_each_time(way):
    inn(REPEATED[way])
    assert only()["code"] == "limit-nodes"


def test_files_that_are_too_large_together():
    text = f"translations:\n  - {{en: a, ru: &t {LONG}}}\n" + each(45, "  - {en: a#, ru: *t}\n")
    inn(text, {"house/more.yaml": text})
    assert only()["code"] == "limit-nodes"


@pytest.mark.parametrize("order", [1, -1], ids=["downwards", "upwards"])
def test_a_chain_is_too_long_in_either_order(order):
    links = [f"  v{n}: {{formula: v{n + 1}}}\n" for n in range(30)] + ["  v30: {formula: 1}\n"]
    inn("values:\n" + "".join(links[::order]))
    assert only()["code"] == "limit-dependencies"


@pytest.mark.parametrize("section", ["items", "passives"])
def test_a_long_chain_of_from_is_no_circle(section):
    inn(f"{section}:\n" + each(22, "  r#: {from: r@}\n") + "  r22: {text: The first.}")
    assert {one["code"] for one in said()} == {"limit-dependencies"}


def test_a_jpeg_has_its_pixels_counted():
    frame = b"\xff\xc0\x00\x11\x08" + struct.pack(">HH", 9000, 9000) + bytes(10)
    decoy = b"\xff\xe1\x00\x0b\xff\xc0\x00\x11\x08\x00\x01\x00\x01"
    inn("chapter: {picture: a.jpg}", {"house/a.jpg": b"\xff\xd8" + decoy + b"\xff" + frame})
    assert only()["code"] == "limit-pixels"


def test_a_picture_counts_each_time_that_it_is_used():
    inn(files={"house/a.png": png()[:16] + struct.pack(">II", 5000, 5000) + png()[24:]})
    write("house", {f"{n}.yaml": "chapter: {picture: a.png}" for n in range(9)})
    assert "in all" in only()["message"]


def test_the_cases_of_a_sweep_multiply():
    inn()
    axes = ("--vary", "ana.brawn=1..50", "--vary", "bruno.brawn=1..50")
    assert only("odds", "duel.yaml", *axes)["code"] == "limit-sweep"


FANNED_OUT = {
    "values": in_a_punch(
        "{let: a, be: actor.v0(1)}",
        "values:\n"
        + each(18, "  v#: {inputs: {n: number}, formula: v@(n) + v@(n + 1) + v@(n + 2)}\n")
        + "  v18: {inputs: {n: number}, formula: brawn + n}",
    ),
    "tables": in_a_punch(
        "{let: a, be: 't0[1].c'}",
        "tables:\n"
        + each(18, "  t#: {key: k, columns: {c: number}, rows: {1: {c: 't@[k].c + t@[k].c'}}}\n")
        + "  t18: {key: k, columns: {c: number}, rows: {1: {c: k}}}",
    ),
    "requirements": in_a_punch(
        "{do: p0}",
        "procedures:\n"
        + each(18, "  p#: {requires: [{can: p@}, {can: p@}], steps: [{say: a}]}\n")
        + "  p18: {steps: [{say: a}]}",
    ),
    "inputs": f"maneuvers: {{m: {{inputs: {{{each(40, 'f#: flag, ')}}}, steps: [{{say: a}}],"
    " requires: [{that: actor.brawn > 9, else: weak}]}}\n"
    "changes: [{change: tactics.rowdy.habits, to: [{do: m}]}]",
    "dice": in_a_punch("{repeat: 100, steps: [{roll: r, dice: 1000, sides: 6}]}"),
}


@pytest.mark.parametrize("way", FANNED_OUT)
def test_work_that_multiplies_is_counted(way, monkeypatch):
    monkeypatch.setattr(fights, "MOST_WORK_IN_A_TURN", 5_000)
    inn(FANNED_OUT[way])
    assert only("fight", "duel.yaml", "--seed", 1)["code"] == "limit-work"


def test_a_person_with_two_weapons_can_list_moves_in_a_crowd():
    crowd = {f"p{n}": {"from": "peasant", "side": "blue", "at": [30 + n, 0]} for n in range(19)}
    crowd["ana"] = {"from": "duelist", "side": "red", "at": [0, 0], "intention": "kill"}
    fight = Encounter(compiled("tronos").game, {"combatants": crowd}, seed=1, players=["red"])
    while fight.prompt.kind != "turn":
        fight.decline() if fight.prompt.kind == "reaction" else fight.answer(fight.prompt.default)
    assert "double_attack" not in {move.maneuver for move in fight.legal()}
    fight.set("p0.at", [1, 0])
    assert fight.inputs("double_attack")[0].answers == ["p0"]


@pytest.mark.slow
def test_a_person_can_list_moves_in_the_largest_crowd():
    others = range(fights.MOST_COMBATANTS - 1)
    crowd = {f"p{n}": {"from": "soldier", "side": "blue", "at": [1, 0]} for n in others}
    crowd["ana"] = {"from": "duelist", "side": "red", "intention": "kill", "initiative": 50}
    fight = Encounter(compiled("tronos").game, {"combatants": crowd}, seed=1, players="all")
    while fight.prompt.kind != "turn":
        fight.auto()
    assert "double_attack" in {move.maneuver for move in fight.legal()}
    assert len(fight.inputs("double_attack")[0].answers) == len(others)


def test_a_way_that_changes_one_default_is_found_among_millions():
    flags = each(24, "f#: {default: false}, ")
    inn(
        f"maneuvers: {{m: {{inputs: {{{flags}}}, steps: [{{say: a}}],"
        " requires: [{that: f0, else: shy}]}}"
    )
    sheets = {"combatants": {"ana": {}, "bruno": {}}}
    (move,) = Encounter(compiled(Path("house").resolve()).game, sheets, players="all").legal("m")
    assert [name for name, value in move.inputs.items() if value] == ["f0"]


def test_asking_about_a_fight_uses_up_nothing(monkeypatch):
    monkeypatch.setattr(fights, "MOST_WORK_IN_A_TURN", 100)
    inn()
    sheets = {"combatants": {"ana": {}, "bruno": {}}}
    encounter = Encounter(compiled(Path("inn").resolve()).game, sheets, players="all")
    assert all(encounter.legal() for _ in range(50))


@pytest.mark.parametrize(
    ("times", "growth"), [(40, "a# * a#"), (40, "1 / a# + a#"), (300, "a# * 99999999999999999")]
)
def test_a_number_that_grows_from_name_to_name(times, growth):
    lets = each(times, f"{{let: a@, be: {growth}}}, ")
    inn(in_a_punch(f"{{let: a0, be: actor.brawn}}, {lets}{{say: '{{a{times}}}'}}"))
    assert only("fight", "duel.yaml", "--seed", 1)["code"] == "limit-digits"


def test_many_uses_of_a_former_id_still_work():
    inn("values:\n" + each(250, "  v#: {formula: muscle}\n"))
    assert run("check", "house").status == 0
