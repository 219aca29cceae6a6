"""The calls of the workbench's Fight view."""

from pathlib import Path

import pytest

from brawl import brawl
from conftest import PACKS, run
from workbench import serving

DUEL = {
    "combatants": {
        "ana": {"from": "sailor", "side": "red", "wits": 3},
        "bruno": {"side": "blue", "at": [1, 0], "brawn": 4},
    }
}


class Table:
    def __init__(self, served):
        self.served, self.fight = served, None

    def start(self, players=("all",), scenario=DUEL):
        self.fight = self.served.call("table/start", scenario=scenario, players=players, seed=1)
        return self

    def call(self, name, /, **asked):
        return self.served.call(f"table/{name}", version=self.fight["version"], **asked)

    def decide(self, order, **details):
        self.fight = self.call("decide", order=order, **details)
        return self

    def refusal(self, order, **details):
        return self.call("decide", status=409, order=order, **details)["error"]

    def punch(self):
        return self.decide("act", id="punch").decide("decline")

    def reopen(self):
        self.fight = self.served.call("table/open")["fight"]
        return self

    def edit(self, path, value):
        self.served.desk.project.set(path.split("."), value)
        return self.reopen()

    def sheet(self, name):
        return next(one for one in self.fight["board"]["combatants"] if one["name"] == name)

    @property
    def told(self):
        return [line["text"] for line in self.fight["account"]]

    @property
    def reasons(self):
        return {one["id"]: one["reason"] for one in self.fight["decision"]["maneuvers"]}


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
    sums = [line for line in table.punch().fight["account"] if line["kind"] == "explain"]
    sums += table.call("values", name="ana")["values"]
    assert {"total", "guard"} <= {one["label"] for one in sums}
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
    table.start(players=()).decide("auto").decide("players", players=["blue"])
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
