"""The Balance view, and the opponent that looks ahead."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from conftest import run
from gambit import gambit
from workbench import PHONE, browser, either, on_the_site_too, save, serving, visiting  # noqa: F401


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@on_the_site_too
def test_two_things_are_compared_with_no_file_to_write(browser, either):  # noqa: F811
    gambit("stumble")
    with either("gambit") as served, visiting(browser, served, "balance", PHONE) as page:
        verdict = page.locator(".compared .notice.good")
        page.get_by_label("Second: which").select_option(label="Stumble")
        expect(page.locator(".compared")).to_contain_text("red never took Stumble")
        page.get_by_label("Second").first.select_option(label="At every chance")
        page.get_by_label("Second: which").select_option(label="Stumble")
        expect(page.locator(".compared")).to_contain_text("At every chance: Stumble")
        expect(verdict).to_contain_text("The second gives less")
        page.get_by_label("Side").select_option(label="blue")
        page.get_by_label("Measure").select_option(label="Harm taken")
        expect(page.locator(".compared h3")).to_have_text("Harm that blue takes in a fight")
        expect(verdict).to_contain_text("The second gives more")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_change_is_compared_with_the_rules_before_it():
    gambit()
    with serving("gambit") as served:
        assert "before" not in served.finish("balance.open")["result"]["things"]
        served.desk.project.set(("resources", "life", "max"), 4)
        opened = served.finish("balance.open")["result"]
        things = [{"kind": "before"}, {"kind": "usual"}]
        asked = {"scenario": opened["fights"][0]["scenario"], "side": "red", "of": "rounds"}
        found = served.finish("balance.compare", **asked, things=things)["result"]
    assert "before" in opened["things"]
    assert found["difference"]["high"] < -3


@pytest.mark.slow
def test_a_search_is_stopped_and_kept_and_the_report_is_downloaded(browser):  # noqa: F811
    gambit("prime", "smash")
    with serving("gambit") as served, visiting(browser, served, "balance/search") as page:
        button(page, "Search").click()
        expect(page.get_by_text("The best so far")).to_be_visible()
        button(page, "Stop, and show what there is").click()
        expect(page.locator(".balance ol")).to_contain_text("Use Smash")
        button(page, "Add these tactics to my rules").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Found")
        save(page, served)

        page.goto(f"{served.address}#balance/report")
        button(page, "Make the report").click()
        expect(page.get_by_role("heading", name="What dominates")).to_be_visible()
        button(page, "Stop, and show what there is").click()
        with page.expect_download() as download:
            button(page, "Download it, with tables of weapons").click()
        assert "What going first is worth" in Path(download.value.path()).read_text("utf-8")
    assert run("sim", "duel.yaml", "--vary", "red.tactics=usual,found", "--fights", 5).status == 0


def test_the_computer_looks_ahead_in_a_fight(browser):  # noqa: F811
    gambit(extra="  slay: {cost: action, inputs: {target: enemy}, steps: [blow: [target, 1, 11]]}")
    with serving("gambit") as served, visiting(browser, served, "fight") as page:
        page.get_by_label("How the computer plays").select_option(label="Looks ahead a little")
        button(page, "Start the fight").click()
        button(page, "End turn").click()
        expect(page.get_by_role("log")).to_contain_text("uses Slay")
