"""The workbench in Chromium, as a designer uses it."""

import re
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from brawl import brawl, example
from conftest import run
from rulewright._apps.workbench.download import calls as downloads
from workbench import TABLET, browser, serving, visiting  # noqa: F401

BONUS = "params: {bonus: 1}"
ACTIONS = Path("brawl/actions.yaml")
EXAMPLE = """
- turn: ana
- {do: punch, with: {target: bruno}, dice: [[1, 1]], expect: {bruno.grit: 18}}
"""


@pytest.fixture
def served():
    brawl({BONUS: f"{BONUS}   # keep it small"}, examples=example(EXAMPLE))
    with serving("brawl") as served:
        yield served


@pytest.fixture
def page(browser, served):  # noqa: F811
    with visiting(browser, served, "rules/maneuver/punch") as page:
        expect(page.locator(".entry")).to_contain_text("at +1")
        yield page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page, label):
    return page.get_by_label(label, exact=True).first


def tab_to(page, control):
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the Tab key never reaches {control}")


def retype(page, text):
    page.keyboard.press("Control+A")
    page.keyboard.type(text)


def add(holder, menu, choice):
    holder.get_by_label(menu).last.select_option(label=choice)
    button(holder, "Add").click()


def save(page):
    page.keyboard.press("Control+S")
    expect(page.locator("#toasts")).to_contain_text("Saved in")


def expect_more_harm(page, side):
    chart = page.locator(".outcome:not(.stale)").get_by_role("figure", name=f"Harm to the {side}")
    before, after = chart.locator("tbody td:first-of-type").nth(0), chart.locator("tbody tr").nth(1)
    expect(after).not_to_contain_text(before.inner_text())
    assert float(after.locator("td").first.inner_text()) > float(before.inner_text())


def play_a_round(page):
    decision, account = page.get_by_role("region", name="Decision"), page.get_by_role("log")
    expect(account).to_contain_text("Round 1")
    for _ in range(40):
        told = account.inner_text()
        if re.search("Round 2|wins in round 1", told):
            assert " uses " in told
            return
        with page.expect_response("**/table/decide") as response:
            button(decision, "Let tactics decide").click()
        expect(account).to_contain_text(response.value.json()["account"][-1]["text"])
    pytest.fail("the round never ends")


@pytest.mark.slow
def test_a_designers_whole_errand(browser):  # noqa: F811
    with serving() as served, visiting(browser, served) as page:
        page.get_by_role("button", name="Tronos").click()
        entry, keys = page.locator(".entry"), page.keyboard

        # Lower Counter-Attack's penalty, by keyboard.
        expect(page.get_by_role("searchbox")).to_be_visible()
        keys.press("/")
        keys.type("counter-attack")
        keys.press("ArrowDown")
        keys.press("Enter")
        expect(entry).to_contain_text("at −2D")
        tab_to(page, box(page, "Penalty dice"))
        retype(page, "1")
        expect(entry).to_contain_text("at −1D")
        expect_more_harm(page, "attacker")

        # Make a quality, with a mistake in it, and fix that.
        button(page, "New rule").click()
        box(page.get_by_role("dialog"), "Name").fill("Keen")
        page.get_by_role("dialog").get_by_label("Kind").select_option(label="Quality")
        button(page, "Create").click()
        expect(entry).to_contain_text("Keen")
        add(page, "Add a field…", "Modifiers")
        keys.type("attack.weapon_damage\n")
        keys.type("+item.raech")
        modifier = box(page, "Attack: weapon damage")
        expect(modifier).to_have_accessible_description(re.compile("did you mean `reach`"))
        retype(page, "+item.reach")
        expect(entry).to_contain_text("weapon damage")
        expect(modifier).not_to_have_attribute("aria-invalid", "true")

        # Give it to a weapon, with the mouse.
        page.get_by_role("searchbox").fill("arming")
        page.get_by_role("link", name="Arming sword").click()
        add(page, "Add a quality…", "Keen")
        expect(entry).to_contain_text("Keen")
        expect_more_harm(page, "target")

        # Play a round.
        page.get_by_role("link", name="Fight", exact=True).click()
        page.get_by_label("Seed").fill("1")
        page.get_by_label("Who plays").select_option(label="Play all sides")
        button(page, "Start the fight").click()
        play_a_round(page)

        page.get_by_role("link", name="Download", exact=True).click()
        page.get_by_label("Your changes").select_option(label="Only the changes")
        with page.expect_download(timeout=300_000) as download:
            page.get_by_role("button", name="Book PDF").click()
        printed = " ".join(one.extract_text() for one in PdfReader(download.value.path()).pages)
        assert "Keen" in printed
        assert "−1D" in printed

        button(page, "Save").click()
        expect(page.get_by_label("Folder")).to_be_focused()
        keys.type("friday table\n")
        expect(page.locator("#toasts")).to_contain_text("Saved in")

    assert run("check", "friday table", "--json").json["diagnostics"] == []
    written = "".join(path.read_text("utf-8") for path in Path("friday table").glob("*.yaml"))
    assert "maneuvers.counter_attack.params.penalty_dice" in written
    assert len(written.splitlines()) < 40


def test_an_edit_shows_the_examples_that_fail_and_keeps_its_comment(page):
    before = ACTIONS.read_text("utf-8")
    examples = page.get_by_role("region", name="Worked examples")
    expect(examples).to_contain_text("Every example passes")
    box(page, "Bonus").fill("")
    expect(box(page, "Bonus")).to_have_attribute("aria-invalid", "true")
    box(page, "Bonus").fill("5")
    expect(examples).to_contain_text("Examples that now fail: 1 of 1")
    save(page)
    assert ACTIONS.read_text("utf-8") == before.replace("{bonus: 1}", "{bonus: 5}")


def test_steps_are_added_from_the_names_that_are_valid_there_and_moved(page):
    add(page, "Add a step…", "Add to a number")
    page.keyboard.type("target.gr")
    offered = "node => [...node.list.options].map(one => one.value)"
    assert box(page, "Change").evaluate(offered) == ["target.grit"]
    page.keyboard.type("it")
    page.keyboard.press("Tab")
    page.keyboard.type("-bonus")
    button(page, "Move up: Steps 2").click()
    expect(page.locator(".entry li").first).to_contain_text("grit")
    button(page, "YAML").click()
    expect(box(page, "YAML")).to_have_value(re.compile(r"keep it small.*-bonus.*swing", re.S))


def test_a_table_is_a_grid_and_rules_are_copied_and_removed(page, served):
    page.get_by_role("navigation", name="Rules").get_by_label("Kind").select_option(label="Table")
    page.get_by_role("link", name="Blows Table").click()
    box(page, "0-3, Damage").fill("3")
    box(page, "Row 4+").fill("5+")
    page.keyboard.press("Tab")
    expect(page.locator(".trouble")).to_be_visible()
    box(page, "Add a row…").fill("4")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("7")
    expect(page.locator(".entry td")).to_contain_text(["3", "4", "7"])
    button(page, "Copy").click()
    page.keyboard.type("Kicks\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Kicks")
    button(page, "Remove").click()
    button(page.get_by_role("dialog"), "Remove").click()
    expect(page.get_by_role("link", name="Kicks")).to_be_hidden()
    button(page, "Undo edit").click()
    expect(page.get_by_role("link", name="Kicks")).to_be_visible()
    assert served.desk.project.get(["tables", "kicks", "rows", "4"]) == {"damage": "7"}


def test_unsaved_work_survives_a_reload_even_if_it_is_not_yet_yaml(page):
    box(page, "Bonus").fill("4")
    page.reload()
    expect(page.locator(".entry")).to_contain_text("at +4")
    expect(box(page, "Bonus")).to_have_value("4")
    button(page, "YAML").click()
    box(page, "YAML").fill("punch: {cost: [")
    expect(page.locator(".editor .notice.error")).to_be_visible()
    page.reload()
    expect(box(page, "YAML")).to_have_value("punch: {cost: [")
    assert BONUS in ACTIONS.read_text("utf-8")


def test_a_file_changed_by_an_editor_is_reloaded_or_shown_as_a_conflict(page):
    original = ACTIONS.read_text("utf-8")
    ACTIONS.write_text(original.replace("{bonus: 1}", "{bonus: 2}"), "utf-8")
    expect(box(page, "Bonus")).to_have_value("2")
    box(page, "Bonus").fill("3")
    expect(page.locator(".entry")).to_contain_text("at +3")
    ACTIONS.write_text(original.replace("{bonus: 1}", "{bonus: 9}"), "utf-8")
    button(page, "Save").click()
    expect(page.locator(".differences .theirs")).to_contain_text("bonus: 9")
    expect(page.locator(".differences .mine")).to_contain_text("bonus: 3")
    button(page, "Take theirs").click()
    expect(box(page, "Bonus")).to_have_value("9")
    assert "bonus: 9" in ACTIONS.read_text("utf-8")


def test_a_second_tab_follows_the_first_and_cannot_overwrite_it_unseen(page, served):
    second = page.context.new_page()
    second.goto(page.url)
    box(page, "Bonus").fill("2")
    expect(box(second, "Bonus")).to_have_value("2")
    # The second tab now hears nothing, as when its computer sleeps.
    second.route("**/api/state", lambda route: route.abort())
    expect(second.locator("#alerts")).to_contain_text("not answering")
    box(page, "Bonus").fill("3")
    expect(page.locator(".entry")).to_contain_text("at +3")
    box(second, "Bonus").fill("4")
    expect(second.get_by_role("dialog")).to_contain_text("bonus: 3")
    button(second, "Keep mine").click()
    expect(box(page, "Bonus")).to_have_value("4")


def test_a_long_job_shows_progress_leaves_the_page_alive_and_can_be_cancelled(page, monkeypatch):
    may_end = Event()
    monkeypatch.setitem(downloads._MADE, "book.pdf", lambda _: may_end.wait() and b"")
    page.get_by_role("link", name="Download").click()
    page.get_by_role("button", name="Book PDF").click()
    expect(page.get_by_role("progressbar", name="Book")).to_have_attribute("value", "2")
    page.go_back()
    box(page, "Bonus").fill("2")
    expect(page.locator(".entry")).to_contain_text("at +2")
    with page.expect_response("**/api/cancel"):
        button(page.locator("#jobs"), "Cancel").click()
    expect(page.get_by_role("progressbar", name="Book")).to_be_hidden()
    may_end.set()


def test_a_packs_text_is_never_markup(browser):  # noqa: F811
    markup = "<img src=x onerror=alert(1)></textarea><script>alert(2)</script>"
    texts = ("Tavern Brawl", "Fists, bottles and bad decisions.", "A straight punch, at +{bonus}.")
    named = {"  punch:\n": f"  punch:\n    name: {markup}\n"}
    brawl(dict.fromkeys(texts, markup) | named)
    with serving("brawl") as served, visiting(browser, served, "start") as page:
        for place, part in (
            ("start", ".tiles"),
            ("rules", ".overview"),
            ("rules/maneuver/punch", ".entry"),
        ):
            page.goto(f"{served.address}#{place}")
            expect(page.locator(part).first).to_contain_text(markup)
            assert page.locator("body script, img[src=x]").count() == 0


@pytest.mark.parametrize(("locale", "word"), [("pt-PT", "Salvar"), ("ru", "Сохранить")])
def test_the_page_speaks_the_browsers_language_and_fits_a_tablet(browser, served, locale, word):  # noqa: F811
    with visiting(browser, served, "rules/maneuver/smash", TABLET, locale) as page:
        expect(page.locator(".entry")).to_be_visible()
        expect(button(page, word)).to_be_in_viewport(ratio=1)
        assert not re.search(r"\b(key|form|rule|odds|panel)\.\w", page.locator("body").inner_text())
        assert page.locator(".editor").evaluate("node => node.scrollWidth <= node.clientWidth")
        page.locator("#bar select").select_option(label="English")
        expect(button(page, "Save")).to_be_visible()


def test_save_says_what_it_left_out(page):
    button(page, "YAML").click()
    box(page, "YAML").fill(box(page, "YAML").input_value().replace("{bonus: 1}", "{bonus: 7"))
    button(page, "Save").click()
    expect(page.get_by_text("without your last edit to: Punch")).to_be_visible()
    expect(page.locator("#bar [role=status]")).to_contain_text("Unsaved")


def test_an_edit_whose_request_failed_is_saved(page):
    page.route("**/rule/edit", lambda route: route.abort(), times=1)
    box(page, "Bonus").fill("7")
    expect(page.locator(".editor [role=alert]")).to_contain_text("not answering")
    button(page, "Save").click()
    expect(page.get_by_text("Saved in")).to_be_visible()
    assert "{bonus: 7}" in ACTIONS.read_text("utf-8")


def test_a_value_that_is_typed_stays_when_its_field_is_made_longer(page):
    slot = page.locator("""[data-path='["inputs","target"]']""")
    slot.locator("input").first.fill("ally")
    slot.locator(".tools button").first.click()
    expect(page.locator("""[data-path='["inputs","target","type"]'] input""")).to_have_value("ally")
