"""Dice, tables with effects and stats by a choice, edited and played in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from test_workbench_page import box, button, play_a_round

from author import Author
from conftest import run
from delve import delve
from workbench import browser, save, serving, visiting  # noqa: F401


@pytest.fixture
def served():
    with serving(delve()) as served:
        yield served


def written():
    assert run("check", "delve", "--json").json["diagnostics"] == []
    return Path("delve/rules.yaml").read_text(encoding="utf-8")


def test_a_row_gets_an_effect_and_its_chance_follows_the_dice(browser, served):  # noqa: F811
    with visiting(browser, served, "rules/table/location") as page:
        entry = page.locator(".entry")
        page.locator(".sentences summary").last.click()
        page.get_by_role("button", name="1d20").click()
        page.keyboard.type("2d10")
        page.keyboard.press("Enter")
        expect(entry).to_contain_text("82%")
        Author(page).add("step", "you are prone")
        expect(entry).to_contain_text("You are prone")
        save(page, served)
    assert "give: prone" in written().partition("fumbles:")[0]


def test_bad_dice_are_marked_at_their_box(browser, served):  # noqa: F811
    with visiting(browser, served, "rules/item/brand") as page:
        box(page, "Damage").fill("2d")
        page.keyboard.press("Enter")
        expect(box(page, "Damage")).to_have_attribute("aria-invalid", "true")
        box(page, "Damage").fill("2к6+1 fire")
        page.keyboard.press("Enter")
        expect(page.locator(".entry")).to_contain_text("2d6+1 fire")


def test_a_creature_gets_one_more_member_of_a_stat(browser, served):  # noqa: F811
    with visiting(browser, served, "rules/creature/knight") as page:
        Author(page).add("combatant", "armor legs 5")
        expect(page.locator(".entry")).to_contain_text("legs 5")
        save(page, served)
    assert "legs: 5" in written()


def test_a_table_is_offered_as_a_step(browser, served):  # noqa: F811
    with visiting(browser, served, "rules/maneuver/relax") as page:
        Author(page).add("step", "hit location")
        expect(page.locator(".entry")).to_contain_text("Roll on Hit Location")


def test_the_percentile_game_is_played_on_the_fight_screen(browser):  # noqa: F811
    assert run("new", "mine", "--starter", "percentile").status == 0
    with serving("mine") as served, visiting(browser, served, "fight") as page:
        page.get_by_label("Who plays").select_option(label="Play all sides")
        button(page, "Start the fight").click()
        play_a_round(page)
        expect(page.get_by_text("hit points (head)").first).to_be_visible()
