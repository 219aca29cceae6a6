import re
from pathlib import Path

import pytest

import rulewright
from brawl import brawl
from conftest import ROOT
from rulewright import Encounter, IllegalMove, SheetError

SHEETS = {
    "ana": {"from": "sailor", "side": "red", "wits": 3},
    "bruno": {"side": "blue", "at": [1, 0]},
}


@pytest.fixture
def fight():
    return Encounter(rulewright.load(brawl()), {"combatants": SHEETS}, seed=1, players="all")


def test_every_public_name_is_documented():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    methods = [name for name in vars(Encounter) if not name.startswith("_")]
    assert [name for name in (*rulewright.__all__, *methods) if f"`{name}" not in page] == []


def test_every_kind_of_event_is_documented():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    source = "".join(one.read_text(encoding="utf-8") for one in ROOT.glob("runtime/**/*.py"))
    kinds = set(re.findall(r'\.report\(\s*"(\w+)"', source))
    assert len(kinds) > 15
    assert [kind for kind in kinds if f"`{kind}`" not in page] == []


def test_every_listed_move_can_be_taken_and_undone(fight):
    before, moves = (fight.sheets(), fight.events), fight.legal()
    assert (
        {move.maneuver for move in moves} == set(fight.prompt.answers) == {"punch", "smash", "step"}
    )
    for move in moves:
        fight.act(move.maneuver, move.inputs)
        assert fight.get("ana.action") == 0
        fight.undo()
        assert (fight.sheets(), fight.events) == before


@pytest.mark.parametrize(
    ("attempt", "error"),
    [
        (lambda fight: fight.act("duck"), IllegalMove),
        (lambda fight: fight.act("swing", {"target": "bruno"}), IllegalMove),
        (lambda fight: fight.act("punch", {"target": "ana"}), IllegalMove),
        (lambda fight: fight.act("pnch"), SheetError),
        (lambda fight: fight.act("punch", {"target": 3}), SheetError),
        (lambda fight: fight.answer(1), IllegalMove),
        (lambda fight: fight.roll([1, 2]), IllegalMove),
        (lambda fight: fight.undo(), IllegalMove),
        (lambda fight: fight.set("ana.brawn", 9), SheetError),
        (lambda fight: fight.add("ana", {}), SheetError),
        (lambda fight: fight.add("carla", 3), SheetError),
        (lambda fight: fight.remove("carla"), SheetError),
    ],
)
def test_a_refused_decision_changes_nothing(fight, attempt, error):
    before = fight.sheets(), fight.events, fight.prompt
    with pytest.raises(error):
        attempt(fight)
    assert (fight.sheets(), fight.events, fight.prompt) == before


def test_leaving_every_decision_to_tactics_is_the_unplayed_fight(fight):
    while fight.prompt:
        fight.auto()
    unplayed = Encounter(rulewright.load("brawl"), {"combatants": SHEETS}, seed=1)
    assert fight.outcome == unplayed.outcome
    assert fight.events == unplayed.events


def test_a_fight_from_a_file_is_logged_and_resumed():
    brawl()
    fight = rulewright.open_fight("duel.yaml", players="red", log=Path("it.log"))
    fight.act("step", {"to": [0, 1]})
    again = rulewright.resume("it.log")
    assert (again.events, again.prompt) == (fight.events, fight.prompt)
    assert rulewright.resume("it.log", players=()).outcome is not None


def test_wrong_content_comes_as_diagnostics():
    brawl({"+actor.wits": "+actor.wist"})
    with pytest.raises(rulewright.ContentError) as caught:
        rulewright.load("brawl")
    assert [str(one) for one in caught.value.diagnostics] == list(
        map(str, rulewright.check("brawl"))
    )
    assert caught.value.diagnostics[0].code == "unknown-name"
