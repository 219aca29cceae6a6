"""What the Fight view keeps: parties and set-ups in the pack, and the table across a restart."""

import json
import os
from pathlib import Path

import pytest

from brawl import brawl
from conftest import run, write
from fight_table import DUEL, at_the_table
from rulewright._edit.data import read_data

MORE = """
stats:
  friend: {type: optional combatant}
  borrowed: {type: optional item}
  alertness: {default: 0}
passives:
  waking:
    triggers:
      - {when: start of fight, steps: [{change: bearer.alertness, by: bearer.wits}]}
"""
CREW = {
    "options": {"toughness": 6},
    "combatants": {
        "ana": {"from": "sailor", "side": "red", "wits": 3, "friend": "bia"},
        "bia": {"side": "red", "at": [0, 0], "friend": "bruno", "borrowed": "ana.bottle"},
        "bruno": {"side": "blue", "at": [1, 0], "dazed": {"culprit": "ana"}},
    },
}


@pytest.fixture(autouse=True)
def pack(tmp_path, monkeypatch, in_a_folder_of_its_own):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    brawl({"formula: [wits, brawn]": "formula: [alertness, wits, brawn]"}, more=MORE)


def scenario_called(table, label):
    return next(one for one in table.reopen().opened["stock"]["scenarios"] if one["label"] == label)


def test_a_party_is_carried_to_the_next_fight_with_its_wounds():
    with at_the_table() as table:
        table.start(scenario=CREW).decide("set", path="ana.grit", value=4)
        table.decide("set", path="bia.dazed", value={"culprit": "ana", "until": "2 rounds"})
        table.decide("act", id="step")
        file = table.call("save", side="red", name="The crew")["file"]
        table.served.desk.project.save()
        ana, bia = read_data(Path("brawl", file).read_text("utf-8"))["combatants"].values()
        assert (ana["from"], ana["grit"], ana["friend"]) == ("sailor", "4", "bia")
        assert not {"action", "alertness"} & ana.keys()
        assert not {"friend", "dazed"} & bia.keys()
        assert run("check", "brawl").status == run("fight", f"brawl/{file}").status == 0

        party = scenario_called(table, "The crew")
        assert party["kind"] == "party"
        brought = table.call("bring", scenario=DUEL, party=party["scenario"], side="blue")
        table.start(**brought)
        sheets = {one["name"]: one for one in table.fight["board"]["combatants"]}
        assert {name: (one["side"], one["at"]) for name, one in sheets.items()} == {
            "ana": ("red", [0, 0]),
            "ana_2": ("blue", [1, 0]),
            "bia": ("blue", [1, -1]),
        }
        assert sheets["ana_2"]["stats"]["grit"] == 4
        assert sheets["bia"]["stats"]["borrowed"] == "ana_2.bottle"


@pytest.mark.parametrize("name", ["Emboscada à noite", "pack", "../Засада"])
def test_a_saved_set_up_is_the_same_fight_at_the_command_line(name):
    with at_the_table() as table:
        file = table.start(scenario=CREW, players=()).call("save", scenario=CREW, name=name)["file"]
        table.served.desk.project.save()
        while table.reopen().fight["decision"]:
            table.decide("round")
    told = run("fight", f"brawl/{file}", "--seed", 1).out
    assert [line.strip() for line in told.splitlines() if line] == table.told


def test_saving_replaces_nothing_unasked_and_keeps_nothing_wrong():
    with at_the_table() as table:
        table.start().call("save", side="red", name="crew")
        assert table.call("save", status=409, side="blue", name="Crew")["taken"]
        assert (
            table.call("save", side="blue", name="Crew", replaces=True)["file"] == "crew.party.yaml"
        )
        assert list(scenario_called(table, "crew")["scenario"]["combatants"]) == ["bruno"]
        assert "name of a file" in table.call("save", status=409, name="?!")["error"]
        wrong = {"combatants": {"ana": {"brawn": 9}}}
        assert "brawn" in table.call("save", status=409, name="it", scenario=wrong)["error"]
        assert table.served.desk.project.unsaved == ["crew.party.yaml"]


def test_keeping_a_party_does_not_interrupt_the_fight():
    with at_the_table() as table:
        table.start().call("save", side="red", name="crew")
        assert table.punch().fight["notice"] == ""


def test_the_next_fight_starts_from_the_last_and_asks_before_it_drops_a_set_up():
    with at_the_table() as table:
        grit = table.start().punch().sheet("bruno")["stats"]["grit"]
        table.call("preview", scenario=CREW, is_edited=True)
        assert table.call("next", status=409)["is_edited"]
        table.call("next", replaces=True)
        table.start(scenario=table.reopen().opened["setup"]["scenario"])
        assert table.sheet("bruno")["stats"]["grit"] == grit < 20


def test_references_follow_a_new_name_and_let_go_of_someone_who_leaves():
    with at_the_table() as table:

        def patches(new):
            found = table.served.call("table/references", scenario=CREW, names={"ana": new})
            return {".".join(path[1:]): value for path, value in found["patches"]}

        assert patches("eva") == {"bia.borrowed": "eva.bottle", "bruno.dazed": {"culprit": "eva"}}
        assert patches(None) == {"bia.borrowed": None, "bruno.dazed": None}


def played(table):
    table.start(typed_dice=["red"], muted={"ana": ["duck"]}).punch().decide("roll", text="6 5")
    return table.decide("decline").decide("act", id="punch").decide("decline").punch()


def but_for_the_version(opened):
    return opened["setup"], opened["fight"] | {"version": 0}


def test_a_fight_and_its_set_up_outlast_the_server():
    with at_the_table() as table:
        played(table).decide("roll", text="2 2").decide("undo").call("preview", scenario=CREW)
        before, old = but_for_the_version(table.reopen().opened), table.fight
    with at_the_table() as table:
        assert but_for_the_version(table.reopen().opened) == before
        assert table.fight["decision"]["typed"] == "2 2"
        assert "Punch (brawn): ana rolls 2d6: 6 5 = 11." in table.decide("undo").told
        table.fight = old
        assert "changed" in table.refusal("decline")


def test_a_fight_keeps_its_own_rules_across_a_restart():
    with at_the_table() as table:
        told = played(table).edit("maneuvers.punch.params.bonus", 9).told
        table.served.desk.project.save()
    with at_the_table() as table:
        assert (table.reopen().told, table.fight["notice"]) == (told, "changed")
        told = table.decide("roll", text="1 1").decide("carry_on").told
    with at_the_table() as table:
        assert (table.reopen().told, table.fight["notice"]) == (told, "")
        assert table.why("against")[0]["parts"]
        assert table.decide("again").fight["board"]["round"] == 1


def test_a_fight_follows_a_new_homebrew_to_its_folder():
    with at_the_table("stamina") as table:
        scenario = table.reopen().opened["stock"]["scenarios"][0]["scenario"]
        told = table.start(scenario=scenario).decide("auto").told
        table.served.call("save", folder="house")
    with at_the_table("house") as table:
        assert table.reopen().told == told


def stored(name):
    (file,) = Path(os.environ["RULEWRIGHT_CACHE"]).glob(f"*.{name}.json")
    return file


def test_the_sheets_are_offered_when_a_fights_rules_are_gone():
    with at_the_table() as table:
        grit = played(table).sheet("bruno")["stats"]["grit"]
    stored("rules").unlink()
    brawl({"bonus: 1": "bonus: 2"})
    with at_the_table() as table:
        assert (table.reopen().fight, table.opened["notice"]) == (None, "salvaged")
        salvaged = table.opened["stock"]["scenarios"][0]["scenario"]
        assert salvaged["combatants"]["bruno"]["grit"] == grit


@pytest.mark.parametrize("text", ["{", "[]", json.dumps({"format": 2, "setup": None})])
def test_what_cannot_be_read_is_set_aside(text):
    with at_the_table() as table:
        table.start()
    stored("table").write_text(text)
    with at_the_table() as table:
        assert table.reopen().opened["notice"] == "unread"
        assert table.start().fight["notice"] == ""
    assert stored("unread-*").read_text() == text


def test_a_fight_that_cannot_be_stored_says_so_and_goes_on(monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(write(".", {"a_file": "x"}) / "a_file"))
    with at_the_table() as table:
        assert table.start().punch().fight["notice"] == "unkept"
