"""Someone who only uses the workbench is covered by seals, and never has to hear of them."""

import pytest
from playwright.sync_api import expect

from conftest import run
from ferry import SEALED, SEALS, book, edit, ferry, house, stale
from workbench import browser, serving, visiting  # noqa: F401

SOAKED = {"kind": "condition", "id": "soaked"}
WEAKER = ("add: -chill,", "add: -2 * chill,")


def retype(served, old, new, rule=SOAKED):
    was = served.call("rule", **rule)
    assert old in was["yaml"]
    return served.call(
        "rule/edit", **rule, version=was["version"], yaml=was["yaml"].replace(old, new)
    )


@pytest.mark.parametrize("is_sealed", [True, False])
def test_an_edit_shows_the_old_words_beside_the_new_and_a_save_keeps_that(is_sealed):
    ferry(is_sealed)
    with serving("ferry") as served:
        rule = retype(served, *WEAKER)
        (one,) = rule["stale"]
        assert (one["old"], one["title"]) == ("Your blows have {chill} less force.", "Soaked")
        assert "−2" in one["new"]
        assert "less force" not in str(rule["entry"])
        assert rule["state"]["unsaved"] == ["rules.yaml"]
        assert served.call("outline")["stale"] == served.call("changes.list")["stale"] == [one]
        state = served.call("save")
        assert (state["unsaved"], state["reloaded"]) == ([], None)
        assert len(stale()) == 1
        served.call("undo")
        assert served.call("outline")["stale"] == []
        assert len(retype(served, "add: -chill,", "add: chill,")["stale"]) == 1


def test_a_rule_shows_the_words_of_others_that_it_has_made_stale():
    ferry()
    with serving("ferry") as served:
        rule = retype(served, "2 * brawn", "3 * brawn", {"kind": "value", "id": "heave"})
        assert {one["id"] for one in rule["stale"]} == {"heave", "blow", "footing", "forces"}


def test_accepting_is_an_edit_that_can_be_undone_or_saved():
    ferry()
    with serving("ferry") as served:
        (one,) = retype(served, *WEAKER)["stale"]
        served.call("accept", seal=one["seal"])
        assert "less force" in str(served.call("rule", **SOAKED)["entry"])
        assert SEALS.read_bytes() == (SEALED / SEALS).read_bytes()
        served.call("undo")
        assert served.call("outline")["stale"] == [one]
        served.call("accept", seal=one["seal"])
        served.call("save")
    assert stale() == []


def test_what_was_not_shown_is_not_accepted():
    ferry()
    with serving("ferry") as served:
        (one,) = retype(served, *WEAKER)["stale"]
        retype(served, "-2 * chill", "chill")
        served.call("accept", 409, seal=one["seal"])
        assert len(served.call("outline")["stale"]) == 1


@pytest.mark.parametrize("is_saved", [False, True])
def test_rewriting_the_words_clears_it_and_mending_a_typo_does_not(is_saved):
    ferry()
    with serving("ferry") as served:
        retype(served, *WEAKER)
        if is_saved:
            served.call("save")
        assert len(retype(served, "less force.", "less forces.")["stale"]) == 1
        assert retype(served, "{chill} less forces", "twice {chill} less force")["stale"] == []
        served.call("save")
    assert "twice 1 less force" in book()


def test_a_draft_that_is_saved_with_errors_keeps_the_seals_of_its_last_sound_state():
    ferry(is_sealed=False)
    with serving("ferry") as served:
        retype(served, "add: -chill,", "add: -2 * chil,")
        served.call("save")
    edit("* chil,", "* chill,")
    assert len(stale()) == 1


def test_a_build_meanwhile_asks_nobody_to_choose_between_seals():
    ferry()
    with serving("ferry") as served:
        (one,) = retype(served, *WEAKER)["stale"]
        served.call("accept", seal=one["seal"])
        edit("Land a Blow on an enemy.\n", "Hit an enemy hard.\n")
        run("build", "ferry")
        assert served.call("save")["conflicts"] == []
    assert stale() == []


def test_a_new_homebrew_is_saved_with_what_it_accepted():
    ferry()
    run("bundle", "ferry", "-o", "ferry.zip")
    with serving("ferry.zip") as served:
        (one,) = retype(served, *WEAKER)["stale"]
        served.call("accept", seal=one["seal"])
        served.call("save", folder="ours")
    assert stale("ours") == []


def test_the_button(browser):  # noqa: F811
    ferry()
    edit(*WEAKER)
    with serving("ferry") as served, visiting(browser, served, "rules/condition/soaked") as page:
        expect(page.locator(".lapse")).to_contain_text("Your blows have {chill} less force.")
        expect(page.locator(".entry")).to_contain_text("−2")
        page.get_by_role("button", name="The old words are right: Soaked").click()
        expect(page.locator(".entry")).to_contain_text("Your blows have 1 less force.")
        expect(page.locator(".lapse")).to_have_count(0)


def test_each_of_a_rules_changes_is_told_in_the_games_words():
    ferry()
    house(
        "{change: maneuvers.brace.steps.2.if, to: actor.nerve < 3}",
        "{change: maneuvers.brace.steps, add: {give: soaked, if: actor.nerve > 5}}",
        "{change: maneuvers.brace.steps.1.by, to: paces + 1}",
        "{change: maneuvers.shove.requires.1.that, to: actor.nerve > 0}",
        "{change: maneuvers.shove.requires, add: {that: actor.brawn > 1, else: too weak}}",
    )
    with serving("house") as served:
        cards = served.call("changes.list")["cards"]
    lines = [line for card in cards for part in card["parts"] for line in part["lines"]]
    wanted = ["less than 3", "more than 5", "2 + 1", "nerve is more than 0", "brawn is more than 1"]
    assert [sum(words in line for line in lines) for words in wanted] == [1] * 5
    assert not any("actor." in line for line in lines)
    assert [card["notes"] for card in cards] == [[], []]
