"""Files that a release wrote or read. They open with the same results: never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest

from conftest import ROOT, run

STORED = ROOT / "tests/format_1"
GAMES = sorted(one.parent.name for one in STORED.glob("packs/*/expected.json"))
# What happened, apart from how it is worded.
FACTS = {
    "roll": ("who", "faces", "total"),
    "maneuver": ("who", "rule"),
    "reaction": ("who", "rule"),
    "change": ("who", "stat", "new"),
    "give": ("who", "condition"),
    "remove": ("who", "condition"),
    "move": ("who", "to"),
    "answer": ("who", "answer"),
    "out": ("who",),
    "end": ("winner", "rounds"),
}


def as_rolled(told):
    """Whether the faces are added up is a matter of telling."""
    return [line.rpartition(" ")[0] if line.startswith("roll ") else line for line in told]


def facts(*command):
    return as_rolled(
        " ".join([one["kind"], *(json.dumps(one.get(key)) for key in FACTS[one["kind"]])])
        for one in run(*command, "--json").json["events"]
        if one["kind"] in FACTS
    )


@pytest.fixture(params=GAMES)
def game(request):
    shutil.copytree(STORED / "packs" / request.param, ".", dirs_exist_ok=True)
    return json.loads(Path("expected.json").read_text("utf-8"))


@pytest.mark.parametrize("log", ["seeded.jsonl", "played.jsonl"])
def test_a_stored_log_tells_the_same_fight(game, log):
    assert facts("replay", log) == as_rolled(game[log])


def test_stored_sheets_fight_as_they_did(game):
    assert facts("fight", "saved.yaml", "--seed", 3) == as_rolled(game["saved.yaml"])


@pytest.mark.parametrize("pack", ["house", "house.zip"])
def test_a_stored_homebrew_patches_the_same_steps(game, pack):
    _, fighters = Path("fight.yaml").read_text("utf-8").split("\n", 1)
    Path("ours.yaml").write_text(f"pack: {pack}\n{fighters}", "utf-8")
    assert facts("fight", "ours.yaml", "--seed", game["house_seed"]) == as_rolled(game["house"])


@pytest.fixture
def stored():
    shutil.copytree(
        STORED, ".", ignore=shutil.ignore_patterns("packs", "faults"), dirs_exist_ok=True
    )
    return json.loads(Path("expected.json").read_text("utf-8"))


@pytest.mark.parametrize("pack", ["brawl", "house", "house.zip", "friday_table"])
def test_a_pack_of_format_1_opens_whole(stored, pack):
    rules = run("list", pack, "--json").json
    assert [one for one in rules["diagnostics"] if one["severity"] == "error"] == []
    params = {one["id"]: one["params"] for one in rules["rules"]}
    for name, wanted in stored["params"][pack.removesuffix(".zip")].items():
        assert wanted.items() <= params[name].items()


def test_scenarios_of_format_1_play_as_they_did(stored):
    assert run("test", "house", "--json").json["passed"] == stored["examples"]
    assert (
        run("odds", "swing.yaml", "--of", "bruno.grit", "--json").json["distribution"]
        == stored["odds"]
    )
    fought = run("fight", "duel.yaml", "--seed", 1, "--json").json
    assert [fought["winner"], fought["rounds"]] == stored["outcome"]


def test_a_log_of_format_1_replays_without_its_packs(stored):
    for folder in ("brawl", "house"):
        shutil.rmtree(folder)
    told = run("replay", "duel.jsonl", "--json").json
    assert [told["winner"], told["rounds"]] == stored["outcome"]


@pytest.mark.parametrize("log", ["frail.jsonl", "by_hand.jsonl"])
def test_a_log_that_met_a_fault_keeps_every_roll_and_decision(log):
    """In one a maximum was lowered. In the other, pools were given as totals and then as faces."""
    shutil.copytree(STORED / "faults", ".", dirs_exist_ok=True)
    assert facts("replay", log) == as_rolled(
        json.loads(Path("expected.json").read_text("utf-8"))[log]
    )
    assert run("replay", log, "--save", "it.yaml").status == run("fight", "it.yaml").status == 0


def test_a_homebrew_with_pins_seals_a_chapter_and_a_party_opens_and_its_log_replays():
    shutil.copytree(ROOT / "tests/stored", ".", dirs_exist_ok=True)
    assert run("build", "club", "--to", "markdown", "--json").json["diagnostics"] == []
    book = Path("build/club/reference.md").read_text("utf-8")
    assert all(one in book for one in ("We heal 2 with", "Feel 2 better."))
    assert "Never use Evade." in run("show", "club", "tactics.stubborn").out
    ended = run("replay", "club_duel.jsonl", "--json").json
    assert (ended["winner"], ended["rounds"], len(ended["events"])) == (None, 2, 45)
    assert run("sim", "club_duel.yaml", "--fights", 1, "--json").json["draws"] == 1
