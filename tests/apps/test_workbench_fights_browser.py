"""The workbench's Fight view, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from brawl import brawl
from conftest import run, write
from field import drawn, field
from workbench import browser, serving, visiting  # noqa: F401

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def served():
    brawl({"{target} is too far away": f"{{target}} is too far {MARKUP}"})
    with serving("brawl") as served:
        yield served


@pytest.fixture
def page(browser, served):  # noqa: F811
    with visiting(browser, served, "fight") as page:
        page.get_by_label("Seed").fill("1")
        yield page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab_to(page, control):
    expect(control).to_be_enabled()
    for _ in range(60):
        if control.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the Tab key never reaches {control}")


def press(page, name):
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")


def test_a_fight_is_played_with_the_mouse_and_an_exchange_is_saved(page, served):
    account, bruno = page.get_by_role("log"), page.get_by_role("article", name="bruno")
    page.get_by_label("Wits").fill("5")
    page.get_by_label("Who plays").select_option(label="Play all sides")
    button(page, "Start the fight").click()
    # The set-up has a button of the same name.
    expect(account).to_be_visible()
    button(page, "Add a combatant").click()
    page.get_by_role("dialog").get_by_label("Side").fill("blue")
    button(page, "Add").click()

    button(page, "Punch").click()
    expect(button(page, "bruno")).to_have_attribute("aria-pressed", "true")
    page.locator("svg [data-name=newcomer]").click()
    expect(button(page, "newcomer")).to_have_attribute("aria-pressed", "true")
    button(page, "Do it").click()
    button(page, "Duck").click()
    expect(account).to_contain_text("ana uses Punch on newcomer")
    account.locator("p", has_text="against").get_by_role("button").last.click()
    expect(account.get_by_role("table").first).to_contain_text("Duck")

    button(bruno, "Referee").click()
    page.get_by_label("New value").fill("4")
    button(page, "Set").click()
    expect(bruno).to_contain_text("4/15")
    page.reload()
    expect(bruno).to_contain_text("4/15")

    button(page, "Save as example").click()
    expect(page.get_by_role("dialog")).to_contain_text("do: duck")
    button(page, "Add to the pack").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    button(page, "Undo").click()
    expect(bruno).to_contain_text("15/15")
    served.desk.project.save()
    assert run("test", "brawl").status == 0


def test_a_fight_is_played_by_keyboard_and_a_reason_stays_text(page):
    press(page, "Start the fight")
    press(page, "Step")
    expect(button(page, "Do it")).to_be_focused()
    for axis in "xy":
        tab_to(page, page.get_by_label(axis, exact=True))
        page.keyboard.type("0")
    tab_to(page, page.get_by_role("application", name="Map"))
    for key in ("ArrowLeft", "ArrowLeft", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("article", name="ana")).to_contain_text("(−2, 1)")
    press(page, "Undo")
    expect(button(page, "Punch")).to_be_visible()

    tab_to(page, button(page.get_by_role("article", name="bruno"), "Referee"))
    page.keyboard.press("Enter")
    page.keyboard.type("Place")
    page.keyboard.press("Tab")
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem").first).to_contain_text(f"bruno is too far {MARKUP}")
    press(page, "Allow Punch")
    press(page, "Allow it anyway")
    expect(page.get_by_role("log")).to_contain_text("ana uses Punch on bruno")


def test_a_set_up_survives_a_reload_and_its_fight_is_watched_to_the_end(page):
    page.get_by_label("Who plays").select_option(label="Watch")
    page.get_by_label("Brawn").fill("9")
    page.get_by_role("application", name="Map").click(position={"x": 20, "y": 20})
    expect(page.get_by_role("alert").filter(has_text="brawn")).to_be_visible()
    expect(page.get_by_label("x", exact=True)).not_to_have_value("0")
    page.reload()
    expect(page.get_by_label("Brawn")).to_have_value("9")
    page.get_by_label("Brawn").fill("5")
    button(page, "Remove Bottle").click()
    page.get_by_text("Conditions", exact=True).click()
    button(page, "Add condition").click()
    button(page, "Start the fight").click()
    expect(page.get_by_role("article", name="ana")).to_contain_text("dazed")
    expect(page.get_by_role("article", name="ana")).not_to_contain_text("bottle")
    button(page, "Next maneuver").click()
    expect(button(page, "Undo")).to_be_enabled()
    button(page, "Finish the fight").click()
    expect(page.get_by_role("region", name="Decision")).to_contain_text("wins")


def test_terrain_is_drawn_and_a_walk_goes_round_its_walls(browser):  # noqa: F811
    field(drawn("Ab"))
    write("field", {"cave.yaml": json.dumps(drawn("...~.b A#...."))})
    with serving("field") as served, visiting(browser, served, "fight") as page:
        page.get_by_label("Load a scenario…").select_option(label="Cave")
        expect(page.locator("svg[role=application] .table-wall")).to_have_count(1)
        expect(page.locator("svg[role=application] .table-difficult")).to_have_count(1)
        button(page, "Start the fight").click()
        button(page, "Walk").click()
        expect(page.locator("svg .table-ends")).to_have_count(1)
        for axis, figure in (("x", "2"), ("y", "0")):
            page.get_by_label(axis, exact=True).fill(figure)
        button(page, "Do it").click()
        expect(page.get_by_role("log")).to_contain_text("a moves 4 to (2, 0)")
        points = page.locator("svg .table-trail").get_attribute("points")
        assert len(points.split()) == 5
