"""The calls of the workbench's Fight view."""

from pathlib import Path

import pytest

from brawl import brawl
from conftest import PACKS, compiled, run, scenario_of
from fight_table import DUEL, Table, at_the_table
from rulewright._apps.workbench.fight.account import explained_account
from rulewright._apps.workbench.fight.match import Match, Start
from rulewright._apps.workbench.fight.preferences import Preferences
from rulewright._apps.workbench.fight.ruleset import Ruleset
from rulewright._edit.data import read_data
from workbench import serving


@pytest.fixture
def table():
    brawl()
    with serving("brawl") as served:
        yield Table(served).start()


def test_a_turn_lists_every_maneuver_with_the_reason_for_each_refusal(table):
    assert table.reasons == {"punch": None, "smash": None, "step": None}
    table.decide("set", path="bruno.at", value=[5, 0])
    assert table.reasons["punch"] == "bruno is too far away"
    assert "too far away" in table.refusal("act", id="punch")
    table.decide("act", id="punch", allow=True)
    assert table.reasons == {"duck": None}


def test_a_plan_fills_in_legal_inputs_and_says_why_a_choice_is_not(table):
    table.decide("add", name="carla", sheet={"side": "blue", "at": [4, 0]})
    target, weapon = table.call("plan", id="smash")["inputs"]
    assert (target["value"], weapon["value"]) == ("bruno", "ana.bottle")
    assert [one["reason"] for one in target["options"]] == [None, "carla is too far away"]
    assert table.call("plan", id="step", **{"with": {"to": [-2, 2]}})["reason"] is None
    too_far = table.call("plan", id="step", **{"with": {"to": [9, 0]}})
    assert too_far["reason"]
    assert too_far["inputs"][0]["within"] == 3


def test_the_parts_of_a_number_add_up(table):
    sums = table.punch().why("against")
    sums += table.call("values", name="ana")["values"]
    assert {"total", "defense", "guard"} <= {one["label"] for one in sums}
    assert all(sum(part["amount"] for part in one["parts"]) == one["value"] for one in sums)


def test_rulings_are_undone_one_at_a_time(table):
    first = table.fight["board"]
    table.decide("set", path="bruno.dazed", value={"culprit": "ana"})
    assert table.sheet("bruno")["conditions"] == [{"id": "dazed", "level": None}]
    assert table.decide("remove", name="bruno").fight["outcome"]["winner"] == "red"
    assert table.decide("undo").sheet("bruno")["conditions"]
    assert table.decide("undo").fight["board"] == first
    assert not table.fight["can_undo"]


def test_a_stat_shows_beside_the_resources_once_it_has_changed(table):
    def shown():
        return {one["id"]: one["value"] for one in table.sheet("ana")["resources"]}

    assert shown() == {"grit": 15, "action": 1, "reaction": 1}
    table.decide("set", path="ana.wits", value=1)
    assert shown()["wits"] == 1


def test_a_watched_fight_goes_by_maneuvers_or_rounds_to_the_same_end(table):
    table.start(players=())
    for count in (1, 2):
        assert len(table.decide("auto").fight["exchanges"]) == count
    assert len(table.decide("undo").fight["exchanges"]) == 1
    while table.fight["decision"]:
        table.decide("auto")
    by_maneuvers = table.told
    assert table.start(players=()).decide("round").fight["board"]["round"] == 2
    while table.fight["decision"]:
        table.decide("round")
    assert table.told == by_maneuvers


def test_a_side_can_be_taken_over(table):
    table.start(players=()).decide("auto").decide("prefer", players=["blue"])
    assert table.fight["decision"]["who"] == "bruno"
    assert len(table.fight["exchanges"]) == 1


def test_a_decision_from_an_old_picture_of_the_fight_is_not_taken(table):
    old = table.fight
    latest = table.decide("decline").fight
    table.fight = old
    assert table.call("decide", status=409, order="decline")["fight"] == latest


def test_wrong_sheets_are_explained_and_leave_the_fight_alone(table):
    wrong = {"combatants": {"ana": {"brawn": 9}, "bruno": {"from": "sailer"}}}
    assert len(table.call("preview", scenario=wrong)["problems"]) == 2
    assert "sailor" in table.call("start", status=409, scenario=wrong)["error"]
    alone = {"combatants": {"ana": {}}}
    assert "two sides" in table.call("start", status=409, scenario=alone)["error"]
    assert table.refusal("set", path="ana.grit", value="lots")
    assert table.fight == table.reopen().fight


def test_a_fight_keeps_its_rules_until_the_user_chooses(table):
    told, grit = table.punch().told, table.sheet("bruno")["stats"]["grit"]
    table.edit("values.can_reach.formula", "distance(self, other) == 0")
    assert (table.told, table.fight["notice"]) == (told, "changed")
    assert (
        table.edit("values.can_reach.formula", "distance(self, other) <= 1").fight["notice"] == ""
    )
    table.edit("maneuvers.punch.params.bonus", 9).decide("again")
    assert (table.fight["notice"], table.fight["exchanges"]) == ("", [])
    assert table.punch().sheet("bruno")["stats"]["grit"] < grit


def test_a_fight_carries_on_from_the_same_turn_by_new_rules(table):
    table.punch().decide("decline").punch().decide("decline")
    told, board = table.told, table.fight["board"]
    table.edit("items.bottle.damage", 9).decide("carry_on")
    assert (table.told[:-1], table.fight["notice"]) == (told, "")
    now = table.fight["board"]
    assert (now["round"], now["active"]) == (board["round"], board["active"]) == (2, "ana")
    assert [one["stats"] for one in now["combatants"]] == [
        one["stats"] for one in board["combatants"]
    ]
    assert table.sheet("ana")["items"][0]["stats"]["damage"] == 9
    assert table.why("against")[0]["parts"]
    table.decide("act", id="punch")
    assert "between maneuvers" in table.refusal("carry_on")
    assert table.decide("decline").decide("decline").fight["board"]["active"] == "bruno"


def test_a_draft_with_errors_leaves_the_fight_playable(table):
    assert table.edit("values.can_reach.formula", "nonsense").fight["notice"] == "faulty"
    assert table.punch().fight["exchanges"]
    table.call("example", status=422, number=0, name="it")


def test_a_saved_exchange_passes_and_notices_a_change(table):
    table.decide("act", id="punch")
    assert table.fight["exchanges"] == []
    table.decide("act", id="duck")
    file = table.call("example", number=0, name="A punch: ducked", keep=True)["file"]
    table.served.desk.project.save()
    assert "duck" in Path("brawl", file).read_text(encoding="utf-8")
    assert run("test", "brawl").status == 0
    table.edit("maneuvers.punch.params.bonus", 20).served.desk.project.save()
    assert run("test", "brawl").status == 1


def test_a_maneuver_that_the_referee_allowed_is_no_example(table):
    table.punch().decide("act", id="punch", allow=True).decide("decline")
    assert "referee" in table.call("example", status=409, number=1, name="it", keep=True)["error"]
    assert not table.served.desk.project.unsaved


def test_an_example_has_only_what_its_exchange_needs_and_a_name_of_its_own(table):
    carla = {"side": "blue", "at": [5, 5], "grit": 3}
    table.start(scenario={"combatants": DUEL["combatants"] | {"carla": carla}})
    for path, value in {"carla.grit": 2, "ana.grit": 4, "ana.brawn": 5, "bruno.grit": 11}.items():
        table.decide("set", path=path, value=value)
    table.punch()
    for _ in range(2):
        table.fight = table.call("example", number=0, name="A punch", keep=True)["fight"]
    first, second = read_data(table.served.desk.project.texts["played.examples.yaml"])["examples"]
    assert (first["name"], second["name"]) == ("A punch", "A punch (2)")
    assert list(first["combatants"]) == ["ana", "bruno"]
    assert first["steps"][1] == {"set": {"ana.brawn": "5", "bruno.grit": "11"}}


def test_the_last_blow_can_be_overruled(table):
    table.decide("set", path="bruno.grit", value=1).punch()
    ended = table.fight
    assert ended["outcome"]["winner"] == "red"
    assert table.refusal("set", path="bruno.grit", value="lots")
    assert table.reopen().fight == ended
    assert table.decide("set", path="ana.grit", value=9).fight["outcome"]["winner"] == "red"
    assert table.decide("set", path="bruno.grit", value=2).waiting == ("turn", "ana")
    assert table.decide("decline").punch().why("ana: grit")[0]["value"] == 9
    assert "bruno" in table.call("example", number=1, name="it")["text"]
    for _ in range(5):
        table.decide("undo")
    assert table.told == [line["text"] for line in ended["account"]]
    assert table.decide("add", name="carla", sheet={"side": "blue"}).fight["outcome"] is None


def test_an_ally_or_the_fallen_is_a_target_only_when_picked():
    more = """
        maneuvers:
          shove: {inputs: {target: combatant}, steps: [{swing: target}]}
          sweep:
            inputs: {targets: {type: list of combatant, from: actor.others}}
            steps: [{for_each: one, in: targets, steps: [{swing: one}]}]
          cheer: {inputs: {target: ally}, steps: [{change: target.grit, by: 1}]}
    """
    brawl(more=more)
    others = {"carla": {"side": "red", "at": [0, 1]}, "dead": {"at": [-1, 0], "grit": 0}}
    with at_the_table() as table:

        def usual(maneuver):
            return table.call("plan", id=maneuver)["inputs"][0]["value"]

        table.start(scenario={"combatants": DUEL["combatants"] | others})
        assert [usual(one) for one in ("shove", "sweep", "cheer")] == ["bruno", ["bruno"], "carla"]
        table.decide("set", path="bruno.at", value=[5, 0])
        assert (usual("shove"), table.call("plan", id="shove")["lacking"]) == (None, "target")
        picked = table.call("plan", id="shove", **{"with": {"target": "carla"}})
        assert (picked["lacking"], picked["reason"]) == (None, None)


def test_an_allowed_maneuver_with_nothing_to_work_on_is_refused_in_words():
    more = """
        maneuvers:
          revenge:
            requires: [{that: actor.dazed, else: nobody has dazed you}]
            steps: [{change: actor.dazed.culprit.grit, by: -1}]
    """
    brawl(more=more)
    with at_the_table() as table:
        before = table.start().fight
        said = table.refusal("act", id="revenge", allow=True)
        assert "nobody has dazed you. Not even the referee" in said
        assert table.reopen().fight == before


def test_a_number_is_traced_to_sheets_dice_and_rules(table):
    table.decide("act", id="punch").decide("act", id="duck")
    total, defense = table.why("against")
    assert {"amount": 1, "source": "Punch"} in total["parts"]
    dice, brawn = total["reads"]
    assert dice["note"].startswith("The dice that count")
    assert (brawn["value"], brawn["note"]) == (3, "From the sheet of ana.")
    assert [one["amount"] for one in defense["parts"]] == [6, 2]
    assert [one["source"] for one in defense["reads"][0]["parts"]] == ["base", "wits"]
    count, *faces, _ = table.why("rolls")
    assert (count["value"], count["note"]) == (2, "The rule swing gives this number.")
    assert [one["note"] for one in faces] == ["A die showed this."] * 2


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.slow
def test_every_number_of_a_bundled_packs_fight_is_explained(pack):
    match = Match(Ruleset(compiled(pack), None), Start(scenario_of(pack), 1), Preferences())
    while match.encounter.prompt:
        match.leave_to_tactics(whole_round=True)
    lines = explained_account(match, 1)
    assert sum(len(line["why"]) for line in lines) > 20
    for line in lines:
        for shown, why in zip(line["pieces"][1::2], line["why"], strict=True):
            assert shown.lstrip("−") in str(why["value"]), line
            is_vague = why["note"].startswith(("It comes from", "So it stood"))
            assert not is_vague and (why["note"] or why["parts"] or why["reads"]), line


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.slow
def test_each_bundled_pack_is_played_and_gives_examples(pack):
    with serving(pack) as served:
        scenario = served.call("table/open")["stock"]["scenarios"][0]["scenario"]
        table = Table(served).start(scenario=scenario)
        while len(table.fight["exchanges"]) < 2 and table.fight["decision"]:
            if not table.fight["exchanges"]:
                for one in table.fight["decision"].get("maneuvers", ()):
                    assert table.call("plan", id=one["id"])["reason"] == one["reason"]
            table.decide("auto")
        last = len(table.fight["exchanges"]) - 1
        file = table.call("example", number=last, name="it", keep=True)["file"]
        served.desk.project.save(Path("house"))
    assert run("test", f"house/{file}").status == 0
