"""When the Fight view asks about reactions, and how the others are taken."""

from collections import Counter
from functools import cache

import pytest

from brawl import brawl
from conftest import compiled
from fight_table import DUEL, at_the_table
from rulewright._apps.workbench.fight.match import Match, Start
from rulewright._apps.workbench.fight.preferences import Preferences
from rulewright._apps.workbench.fight.ruleset import Ruleset
from rulewright_runtime import Encounter, IllegalMove

MORE = """
maneuvers:
  shout:
    when: [before maneuver, after maneuver]
    steps: [{say: "{actor} shouts."}]
  jab:
    cost: reaction
    when: [before maneuver, after maneuver]
    steps: [{change: trigger.actor.grit, by: -1}]
  step_in:
    cost: reaction
    when: swing.declared
    by: target.allies
    steps: [{set: trigger.target, to: actor}]
"""
THREE = {"combatants": DUEL["combatants"] | {"carla": {"side": "blue", "at": [1, 1], "wits": 1}}}


@pytest.fixture
def table():
    brawl(more=MORE)
    with at_the_table() as table:
        yield table.start(scenario=THREE)


def asked(table):
    return [(one["who"], one["id"]) for one in table.chances(matters=True)]


def punch(table):
    return table.decide("act", id="punch", **{"with": {"target": "bruno"}})


def test_one_question_covers_all_that_matters_about_a_maneuver(table):
    assert asked(punch(table)) == [("bruno", "jab"), ("bruno", "duck"), ("carla", "step_in")]
    assert table.fight["decision"]["text"] == "Does anyone react to ana's Punch?"
    assert not any("rolls" in line for line in table.told)
    assert table.decide("decline").waiting == ("turn", "ana")
    assert {one["moment"] for one in table.fight["chances"]} == {"After ana's Punch"}


def test_an_earlier_reaction_of_the_question_comes_in_its_own_place(table):
    question = punch(table).fight["chances"]
    (jab,) = table.chances(id="jab", matters=True)
    table.decide("back_to", at=jab["at"]).decide("act", id="jab")
    assert table.sheet("ana")["stats"]["grit"] == 14
    assert asked(table) == [("carla", "step_in")]
    assert table.decide("undo").fight["chances"] == question


def test_a_reaction_that_was_not_asked_about_is_taken_by_going_back(table):
    table.start(scenario=THREE, players=["red"]).decide(
        "act", id="step", **{"with": {"to": [-3, 0]}}
    )
    later = table.decide("decline").told
    assert table.waiting == ("turn", "ana")
    first = table.chances(id="shout")[0]
    assert table.decide("back_to", at=first["at"]).waiting == ("reaction", "ana")
    assert len(table.told) < len(later)
    assert table.decide("undo").told == later
    table.decide("back_to", at=first["at"]).decide("act", id="shout")
    assert [line for line in table.told if "hout" not in line] == later != table.told
    assert "has passed" in table.refusal("back_to", at=first["at"])


def test_a_ruling_may_do_away_with_the_chance_that_was_gone_back_to(table):
    shout = punch(table).chances(id="shout", who="carla")[0]
    table.decide("back_to", at=shout["at"]).decide("remove", name="carla")
    assert (table.waiting, asked(table)) == (("reaction", "bruno"), [("bruno", "duck")])


def test_policies_and_mutes_change_in_the_middle_of_a_question(table):
    punch(table).decide("prefer", muted={"bruno": ["jab"]}, policies={"carla": "never"})
    assert asked(table) == [("bruno", "duck")]
    assert table.chances(who="bruno", id="jab")
    table.decide("prefer", policies={"carla": "every"})
    assert asked(table) == [("carla", "jab"), ("carla", "shout")]
    table.decide("prefer", policies={"bruno": "never", "carla": "never"})
    assert table.waiting == ("turn", "ana")
    assert table.chances(id="duck")


def test_tactics_can_react_for_someone_who_is_played(table):
    table.decide("set", path="bruno.grit", value=7)
    punch(table.decide("prefer", policies={"bruno": "tactics", "carla": "never"}))
    assert "bruno reacts with Duck." in table.told
    assert table.waiting == ("turn", "ana")


def test_a_habit_is_asked_about_once_in_a_round():
    brawl({"      - do: smash": "      - do: shout\n      - do: smash"}, more=MORE)
    with at_the_table() as table:
        table.start().decide("act", id="step", **{"with": {"to": [0, 1]}})
        assert set(asked(table)) == {("bruno", "shout")}
        table.decide("decline").decide("set", path="ana.action", value=1)
        assert table.decide("act", id="step").waiting == ("turn", "ana")
        table.decide("decline").decide("decline").decide("act", id="step")
        assert table.waiting == ("reaction", "bruno")


TWO_AGAINST_TWO = {
    "combatants": {
        "ana": {"from": "soldier", "side": "red", "at": [0, 0]},
        "bia": {"from": "spearman", "side": "red", "at": [0, 2]},
        "caio": {"from": "raider", "side": "blue", "at": [6, 0]},
        "davi": {"from": "soldier", "side": "blue", "at": [6, 2]},
    }
}


@cache
def tronos():
    return Ruleset(compiled("tronos"), None)


def prompts(seed, players, reacts, policy="matters"):
    """The match at each decision of a person who follows tactics, or does so but never reacts."""
    policies = dict.fromkeys(TWO_AGAINST_TWO["combatants"], policy)
    match = Match(tronos(), Start(TWO_AGAINST_TWO, seed), Preferences([players], [], policies))
    while prompt := match.encounter.prompt:
        yield prompt.kind, match
        if prompt.kind == "reaction" and not reacts:
            match.decide(Encounter.decline)
        else:
            match.leave_to_tactics(whole_round=False)
    yield "end", match


@pytest.mark.parametrize("players", ["red", pytest.param("all", marks=pytest.mark.slow)])
@pytest.mark.parametrize("reacts", [True, False])
def test_under_a_quarter_of_the_decisions_in_tronos_are_about_reactions(players, reacts):
    kinds = Counter(kind for seed in range(1, 7) for kind, _ in prompts(seed, players, reacts))
    del kinds["end"]
    assert 0 < kinds["reaction"] < kinds.total() / 4


def test_no_reaction_in_tronos_is_out_of_reach():
    plain = Encounter(tronos().game, TWO_AGAINST_TWO, seed=1, players="all")
    every = set()
    while prompt := plain.prompt:
        if prompt.kind == "reaction":
            every |= {(plain._waiting.at, prompt.who, one) for one in prompt.answers}
        plain.decline() if prompt.kind == "reaction" else plain.auto()
    offered, taken = set(), set()
    for _, match in prompts(1, "all", reacts=False):
        for chance in list(match.encounter.chances):
            offered |= {(chance.at, chance.who, kind.id) for kind in chance.legal}
            for kind in set(chance.legal) - taken:
                twin = Match.from_data(tronos(), match.as_data())
                twin.go_back_to(chance.at)
                twin.encounter.act(kind.id)
                assert any(one.data.get("rule") == kind.id for one in twin.encounter.events)
                taken.add(kind)
    assert offered == every
    assert len(taken) > 7


@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_tactics_would_take_in_tronos_is_asked_about(seed):
    *_, (_, match) = prompts(seed, "all", reacts=True)
    alone = Encounter(tronos().game, TWO_AGAINST_TWO, seed=seed)
    assert [one.text for one in match.encounter.events] == [one.text for one in alone.events]


def test_a_feint_with_nothing_to_call_off_is_refused_in_words():
    match = next(
        match
        for kind, match in prompts(1, "all", reacts=False, policy="every")
        if kind == "reaction" and "feint" in (one.id for one in match.encounter._waiting.kinds)
    )
    match.go_back_to(match.encounter.chances[-1].at)
    match.prefer(Preferences(["all"]))
    with pytest.raises(IllegalMove, match=r"about to be thwarted\. Not even the referee"):
        match.decide(lambda fight: fight.act("feint", allow=True))
