"""Conditions as values: immunity, inclusion, their moments, and the ways in which they end."""

import pytest

import rulewright
from conftest import run
from delve import SIDES, complaints, delve, played

BITE = "- turn: bruno\n- {do: strike, dice: [[15], [1]], expect: {ana.poisoned: %s}}"


def test_a_stat_may_name_the_condition_that_is_given():
    played(BITE % "true")


@pytest.mark.parametrize("given", ["{ana.immunities: [poisoned]}", "{ana.amulet: {from: amulet}}"])
def test_immunity_stops_a_giving(given):
    assert "ana cannot be poisoned." in played(BITE % "false", given)


def test_the_referee_overrules_an_immunity():
    played("- {set: {bruno.poisoned: true}, expect: {bruno.poisoned: true}}")


def test_a_condition_includes_others_for_as_long_as_it_lasts():
    played("""
        - {turn: ana, set: {bruno.prone: true}}
        - {do: hold, expect: {bruno.paralyzed: true, bruno.helpless: true}}
        - {set: {bruno.helpless: false}, expect: {bruno.helpless: true}}
        - {do: relax, expect: {bruno.paralyzed: false, bruno.helpless: false, bruno.prone: true}}
        """)


def test_what_it_includes_is_on_a_sheet_too_unless_it_is_immune():
    given = "{bruno.paralyzed: true, bruno.immunities: [prone]}"
    played("- expect: {bruno.helpless: true, bruno.prone: false}", given)


def test_a_save_comes_at_the_end_of_each_turn():
    played("""
        - turn: ana
        - do: hold
        - turn: bruno
        - {turn: ana, dice: [[11]], expect: {bruno.helpless: true}}
        - turn: bruno
        - {turn: ana, dice: [[12]], expect: {bruno.helpless: false, ana.concentrating: true}}
        """)


def test_two_saves_need_no_order_and_one_that_stacks_ends_alone():
    more = """
        conditions:
          cursed: {situation: true, stacks: true, level: X, save: {resist: X, ends_if: success}}
        """
    played(
        """
        - turn: ana
        - {turn: bruno, dice: [[10], [10], [20]], expect: {ana.cursed: 15, ana.poisoned: false}}
        """,
        "{ana.cursed: [5, 15], ana.poisoned: true}",
        more=more,
    )


@pytest.mark.parametrize("blow", ["{ana.health: 0}", "{ana.helpless: true}"])
def test_it_ends_with_what_gave_it(blow):
    played(f"[{{turn: ana}}, {{do: hold}}, {{set: {blow}, expect: {{bruno.paralyzed: false}}}}]")


def test_it_is_not_given_if_that_has_ended_already():
    steps = "[{turn: ana}, {do: hold, expect: {bruno.paralyzed: false}}]"
    played(steps, "{ana.immunities: [concentrating]}")


def test_rounds_end_as_the_bearers_turn_starts_and_a_loss_is_a_moment():
    played("""
        - turn: ana
        - {do: pray, dice: [[3]]}
        - turn: bruno
        - {turn: ana, expect: {ana.hasted: true}}
        - {turn: bruno, expect: {ana.hasted: true}}
        - {turn: ana, expect: {ana.hasted: false, ana.helpless: true, ana.blessed: true}}
        - {turn: bruno, expect: {ana.helpless: false, ana.blessed: true}}
        - {turn: ana, expect: {ana.blessed: false}}
        """)


def test_the_gain_of_any_condition_can_be_answered():
    more = """
        maneuvers:
          shrug:
            when: gains a condition
            by: actor
            steps: [{remove: trigger.condition}, {change: actor.health, by: -1}]
        """
    steps = """
        - turn: ana
        - {do: kindle, reactions: [{by: bruno, do: shrug}]}
        - expect: {bruno.burning: 0, bruno.health: 19}
        """
    played(steps, more=more)


def test_conditions_that_set_each_other_off_for_ever_meet_a_limit():
    ping = "{when: gains a, steps: [{remove: a}]}, {when: loses a, steps: [{give: a}]}"
    more = f"conditions: {{a: {{triggers: [{ping}]}}}}\nmaneuvers: {{go: {{steps: [{{give: a}}]}}}}"
    delve(more=more, scene=f"{SIDES}steps: [{{turn: ana}}, {{do: go}}]")
    (found,) = run("fight", "delve/scene.yaml", "--json").json["diagnostics"]
    assert found["code"] == "limit-depth"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("helpless: {forbid", "helpless: {includes: paralyzed, forbid", "circular"),
        ("includes: [helpless, prone]", "includes: [helpless, prune]", "unknown-name"),
        ("immune: [poisoned, burning]", "immune: [poisoned, burnin]", "unknown-choice"),
        ("when: loses hasted", "when: loses hastd", "unknown-name"),
        ("until: 3 rounds", "until: 3 runds", "unknown-name"),
        ("resist: 11, ends_if: success", "resist: 11, ends_if: sucess", "unknown-name"),
        ("resist: 11, ends_if", "ends_if", "missing-key"),
    ],
)
def test_mistakes_with_them(old, new, code):
    assert [found for found, *_ in complaints({old: new})] == [code]


def test_a_saved_sheet_keeps_its_rounds_and_leaves_out_what_is_included():
    game = rulewright.load(delve())
    sheets = {"a": {"side": "red", "hasted": {"until": "4 rounds"}}, "b": {"paralyzed": True}}
    saved = rulewright.Encounter(game, {"combatants": sheets}, players="all").sheets()
    assert saved["combatants"]["a"]["hasted"] == {"until": {"3 rounds": "a"}}
    assert "helpless" not in saved["combatants"]["b"]
    again = rulewright.Encounter(game, saved, players="all")
    assert again.get("b.helpless") is True
    assert again.sheets()["combatants"]["a"]["hasted"] == {"until": {"2 rounds": "a"}}


def test_someone_who_is_out_still_has_turns_until_the_rules_say_not():
    sheets = "combatants: {a: {side: red, health: 0, failures: 2}, b: {side: red}, c: {}}"
    delve(scene=f"{sheets}\ntactics: {{idle: {{habits: []}}}}")
    asked = run("odds", "delve/scene.yaml", "--of", "a.health", "--rounds", 2, "--json")
    # A 20 at once; or a 10 to 19, and then a 20.
    assert asked.json["distribution"] == {"0": "37/40", "1": "3/40"}
