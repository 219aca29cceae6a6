"""Stats and resources by a choice; and choices that are in order."""

import pytest

import rulewright
from conftest import run, write
from delve import SIDES, complaints, delve, played


@pytest.mark.parametrize(
    ("given", "armor"),
    [
        ("{}", "{legs: 0, body: 3, head: 2}"),
        ("{ana.armor.legs: 5}", "{legs: 5, body: 3, head: 2}"),
        ("{ana.armor: {Head: 7}}", "{legs: 0, body: 3, head: 7}"),
        ("{ana.armor: 4}", "{legs: 4, body: 4, head: 4}"),
        ("{ana.armor: [1, 2, 3]}", "{legs: 1, body: 2, head: 3}"),
    ],
)
def test_a_sheet_gives_one_member_or_all(given, armor):
    played(f"- expect: {{ana.armor: {armor}}}", given)


def test_each_member_has_its_own_maximum_and_is_changed_alone():
    account = played("""
        - turn: ana
        - do: aimed_blow
          dice: [[20], [9]]
          expect:
            bruno.limb_points: {legs: 5, body: 7, head: 0}
            bruno.limb_points.head.max: 4
            bruno.crippled: 1
            bruno.total_armor: 3
        - turn: bruno
        - {do: mend, expect: {bruno.limb_points: {legs: 5, body: 7, head: 1}, bruno.crippled: 0}}
        - {set: {bruno.strength: -1}, expect: {bruno.limb_points: {legs: 3, body: 5, head: 1}}}
        - {set: {bruno.limb_points: 2, bruno.armor.head: 9}, expect: {bruno.limb_points.head: 2}}
        - expect: {bruno.total_armor: 11}
        """)
    assert "Hit Location: head." in account
    assert "bruno: limb points (head) 4 → 0." in account


def test_a_cost_is_paid_from_the_member_that_is_chosen():
    played("""
        - turn: ana
        - {do: smite, with: {circle: third}, refused: no slots (third) left}
        - {do: smite, with: {circle: first}, dice: [[2], [1]], expect: {ana.slots.first: 1}}
        """)


@pytest.mark.parametrize(
    ("old", "new", "at"),
    [
        ("armor: {head: 2,", "armor: {haed: 2,", "haed"),
        ("target.armor[spot.row]", "target.armor[haed]", "haed"),
        ("target.armor[spot.row]", "target.armor.haed", "haed"),
        ("{first: 2,", "{frist: 2,", "frist"),
    ],
)
def test_an_unknown_member_is_an_error_at_its_place(old, new, at):
    ((code, text, message),) = complaints({old: new})
    assert (code, text[: len(at)], at in message) == ("unknown-choice", at, True)


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("target.armor[spot.row]", "target.armor", "say which"),
        ("target.limb_points[spot.row]", "target.limb_points", "say which"),
        ("slots[circle]\n    params", "slots\n    params", "`slots[level]`"),
        ("armor: 1\n", "armor: [1, 2]\n", "legs, body, head"),
        ("{by: location, min: 0}", "{by: locaton, min: 0}", "`location`"),
        ("large], ordered: true}", "large]}", "ordered: true"),
    ],
)
def test_mistakes_with_them(old, new, hint):
    delve({old: new})
    assert hint in run("check", "delve", "--json").json["diagnostics"][0]["hint"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("size > small and large >= size", "true"),
        ("size + 1", "large"),
        ("size - 7", "small"),
        ("size - small + size.rank", "3"),
        ("max(small, size, first(x.size for x in enemies))", "medium"),
        ("first(x for x in combatants by x.size)", "bruno"),
        ("[x for x in size if x != size]", "[small, large]"),
    ],
)
def test_a_choice_that_is_in_order(formula, value):
    played(f"- expect: {{ana.it: {value}}}", more=f'values: {{it: {{formula: "{formula}"}}}}')


def test_two_homebrews_cannot_both_add_the_largest_size():
    delve({"      large: [0, 1]\n": "      large: [0, 1]\n"})
    for name in ("huge", "vast"):
        changes = f"[{{change: choices.circle.members, add: [{name}]}}]"
        write(name, {"pack.yaml": f"id: {name}\nextends: {{delve: '*'}}\nchanges: {changes}"})
    assert [x["code"] for x in run("check", "huge", "vast", "--json").json["diagnostics"]] == [
        "conflict"
    ]


def test_they_are_saved_by_member_and_have_odds():
    game = rulewright.load(delve(scene=f"{SIDES}steps: [{{turn: ana}}, {{do: aimed_blow}}]"))
    fight = rulewright.Encounter(
        game, {"combatants": {"a": {"from": "knight"}, "b": {}}}, players="all"
    )
    fight.set("a.limb_points.legs", 1)
    saved = fight.sheets()
    assert saved["combatants"]["a"]["limb_points"] == {"legs": 1}
    assert rulewright.Encounter(game, saved, players="all").get("a.limb_points") == {
        "legs": 1,
        "body": 8,
        "head": 5,
    }
    asked = run("odds", "delve/scene.yaml", "--of", "bruno.limb_points[head] < 4", "--json")
    assert asked.json["distribution"] == {"false": "9/10", "true": "1/10"}


def test_tactics_pay_with_one_member_after_another():
    tactics = "tactics: {zealot: {default: true, habits: [do: smite]}}"
    turn = "{turn: ana}, {auto: ana, dice: [[2], [4]]}"
    spent = "{expect: {ana.slots: {first: 0, second: 0, third: 0}}}"
    played(f"[{turn}, {turn}, {turn}, {spent}]", tactics=tactics)


def test_the_odds_of_all_members_together():
    steps = "steps: [turn: ana, do: mend]"
    delve(it="combatants: {ana: {limb_points: 1}, bruno: {}}\n" + steps)
    ran = run("odds", "delve/it.yaml", "--of", "sum(ana.limb_points)", "--json")
    assert ran.json["distribution"] == {"6": "1"}
