"""The workbench in Chromium, as a designer uses it."""

import re
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from author import Author, Typist
from brawl import brawl, example
from conftest import run
from rulewright._apps.workbench.download import calls as downloads
from rulewright._edit.project import Project
from workbench import PHONE, TABLET, browser, either, on_the_site_too, save, serving, visiting  # noqa: F401

BONUS = "params: {bonus: 1}"
ACTIONS = Path("brawl/actions.yaml")
EXAMPLE = """
- turn: ana
- {do: punch, with: {target: bruno}, dice: [[1, 1]], expect: {bruno.grit: 18}}
"""


@pytest.fixture
def served(either):  # noqa: F811
    brawl({BONUS: f"{BONUS}   # keep it small"}, examples=example(EXAMPLE))
    with either("brawl") as served:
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


def bonus(page):
    return page.locator(".sentences .blank.number").first


def set_bonus(page, value):
    bonus(page).click()
    page.keyboard.type(f"{value}\n")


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
        button(decision, "Let tactics decide").click()
        expect(account).not_to_have_text(told, use_inner_text=True)
    pytest.fail("the round never ends")


@pytest.mark.slow
@on_the_site_too
def test_a_designers_whole_errand(browser, either):  # noqa: F811
    with either() as served, visiting(browser, served) as page:
        page.get_by_role("button", name="Tronos").click()
        entry, keys = page.locator(".entry"), page.keyboard

        # Lower Counter-Attack's penalty, by keyboard.
        expect(page.get_by_role("searchbox")).to_be_visible()
        keys.press("/")
        keys.type("counter-attack")
        keys.press("ArrowDown")
        keys.press("Enter")
        expect(entry).to_contain_text("−2D")
        Typist(page).tab_to(page.locator(".blank", has_text="−2D"))
        keys.press("ArrowDown")
        expect(entry).to_contain_text("−1D")
        expect_more_harm(page, "attacker")

        # The tutorial's maneuver.
        you = Author(page)
        you.new("Wild Swing", pattern="Attack, with a twist")
        you.add("step", "+3 bonus damage")
        you.add("step", "you leave agility out")
        you.reads("You leave Agility out of your combat defense.")
        expect_more_harm(page, "target")

        # Make a quality, and give it to a weapon.
        you.new("Keen", "quality")
        you.add("effect", "attack with this item +2 weapon damage")
        page.get_by_role("searchbox").fill("arming")
        page.get_by_role("link", name="Arming sword").first.click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Arming sword")
        you.add("item", "keen")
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
        served.to_disk(page)

    assert run("check", "friday table", "--json").json["diagnostics"] == []
    written = "".join(path.read_text("utf-8") for path in Path("friday table").glob("*.yaml"))
    assert "maneuvers.counter_attack.params.penalty_dice" in written
    assert len(written.splitlines()) < 55


@on_the_site_too
def test_an_edit_shows_the_examples_that_fail_and_keeps_its_comment(page, served):
    before = ACTIONS.read_text("utf-8")
    examples = page.get_by_role("region", name="Worked examples")
    expect(examples).to_contain_text("Every example passes")
    set_bonus(page, "lots")
    expect(page.get_by_role("dialog")).to_contain_text("lots")
    page.keyboard.press("Control+A")
    page.keyboard.type("5\n")
    expect(examples).to_contain_text("Examples that now fail: 1 of 1")
    save(page, served)
    assert ACTIONS.read_text("utf-8") == before.replace("{bonus: 1}", "{bonus: 5}")


@on_the_site_too
def test_a_sentence_is_added_by_its_words_and_moved(page):
    Author(page).add("step", "subtract 2 from the target's grit")
    page.get_by_role("button", name="Move up: Subtract 2").click()
    expect(page.locator(".entry li").first).to_contain_text("grit")
    button(page, "YAML").click()
    expect(box(page, "YAML")).to_have_value(re.compile(r"keep it small.*-2.*swing", re.S))


@on_the_site_too
def test_a_formula_is_one_click_away_and_is_completed(page):
    bonus(page).click()
    button(page, "As a formula").click()
    page.keyboard.press("Control+A")
    page.keyboard.type("actor.br")
    page.locator(".completions").get_by_role("option", name="brawn").click()
    button(page, "Apply").click()
    Author(page).reads("your brawn")


@on_the_site_too
def test_removing_a_rule_first_names_those_that_need_it(page):
    page.locator(".links").get_by_role("link", name="Swing").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Swing")
    button(page, "Remove").click()
    page.get_by_role("dialog").get_by_role("link", name="Punch").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Punch")


@on_the_site_too
def test_a_table_is_a_grid_and_rules_are_copied_and_removed(page, served):
    page.get_by_role("navigation", name="Rules").get_by_label("Kind").select_option(label="Table")
    page.get_by_role("link", name="Blows Table").click()
    box(page, "Row 0-3").fill("4+")
    page.keyboard.press("Enter")
    expect(page.locator(".sentences [role=alert]")).to_contain_text("4+")
    box(page, "Row 0-3").fill("0-4")
    box(page, "0-3, Damage").click()
    expect(box(page, "0-4, Damage")).to_be_focused()
    page.keyboard.press("Control+A")
    page.keyboard.type("7\n")
    expect(page.locator(".entry td")).to_contain_text(["0-4", "7", "5"])
    button(page, "Copy").click()
    page.keyboard.type("Kicks\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Kicks")
    button(page, "Remove").click()
    button(page.get_by_role("dialog"), "Remove").click()
    expect(page.get_by_role("link", name="Kicks")).to_be_hidden()
    button(page, "Undo edit").click()
    expect(page.get_by_role("link", name="Kicks")).to_be_visible()
    save(page, served)
    assert Project.open("brawl").get(["tables", "kicks", "rows", "0-4"]) == {"damage": "7"}


@on_the_site_too
def test_unsaved_work_survives_a_reload_even_if_it_is_not_yet_yaml(page, served):
    set_bonus(page, 4)
    Author(page).settle()
    page.reload()
    expect(page.locator(".entry")).to_contain_text("at +4")
    expect(bonus(page)).to_have_text("+4")
    button(page, "YAML").click()
    box(page, "YAML").fill("punch: {cost: [")
    expect(page.locator(".editor .notice.error")).to_be_visible()
    page.reload()
    expect(box(page, "YAML")).to_have_value("punch: {cost: [")
    served.to_disk(page)
    assert BONUS in ACTIONS.read_text("utf-8")


def test_a_file_changed_by_an_editor_is_reloaded_or_shown_as_a_conflict(page):
    original = ACTIONS.read_text("utf-8")
    ACTIONS.write_text(original.replace("{bonus: 1}", "{bonus: 2}"), "utf-8")
    expect(bonus(page)).to_have_text("+2")
    set_bonus(page, 3)
    expect(page.locator(".entry")).to_contain_text("at +3")
    ACTIONS.write_text(original.replace("{bonus: 1}", "{bonus: 9}"), "utf-8")
    button(page, "Save").click()
    expect(page.locator(".differences .theirs")).to_contain_text("bonus: 9")
    expect(page.locator(".differences .mine")).to_contain_text("bonus: 3")
    button(page, "Take theirs").click()
    expect(bonus(page)).to_have_text("+9")
    assert "bonus: 9" in ACTIONS.read_text("utf-8")


def test_a_second_tab_follows_the_first_and_cannot_overwrite_it_unseen(page, served):
    second = page.context.new_page()
    second.goto(page.url)
    set_bonus(page, 2)
    expect(bonus(second)).to_have_text("+2")
    # The second tab now hears nothing, as when its computer sleeps.
    second.route("**/api/state", lambda route: route.abort())
    expect(second.locator("#alerts")).to_contain_text("not answering")
    set_bonus(page, 3)
    expect(page.locator(".entry")).to_contain_text("at +3")
    set_bonus(second, 4)
    expect(second.get_by_role("dialog").get_by_role("alert")).to_contain_text("changed")
    expect(bonus(second)).to_have_text("+3")
    second.keyboard.press("Enter")
    expect(bonus(page)).to_have_text("+4")


def test_a_long_job_shows_progress_leaves_the_page_alive_and_can_be_cancelled(page, monkeypatch):
    may_end = Event()
    monkeypatch.setitem(downloads._MADE, "book.pdf", lambda _: may_end.wait() and b"")
    page.get_by_role("link", name="Download").click()
    page.get_by_role("button", name="Book PDF").click()
    expect(page.get_by_role("progressbar", name="Book")).to_have_attribute("value", "2")
    page.go_back()
    set_bonus(page, 2)
    expect(page.locator(".entry")).to_contain_text("at +2")
    with page.expect_response("**/api/cancel"):
        button(page.locator("#jobs"), "Cancel").click()
    expect(page.get_by_role("progressbar", name="Book")).to_be_hidden()
    may_end.set()


@on_the_site_too
def test_a_packs_text_is_never_markup(browser, either):  # noqa: F811
    markup = "<img src=x onerror=alert(1)></textarea><script>alert(2)</script>"
    texts = ("Tavern Brawl", "Fists, bottles and bad decisions.", "A straight punch, at +{bonus}.")
    named = {"  punch:\n": f"  punch:\n    name: {markup}\n"}
    brawl(dict.fromkeys(texts, markup) | named)
    with either("brawl") as served, visiting(browser, served, "start") as page:
        for place, part in (
            ("start", ".tiles"),
            ("rules", ".overview"),
            ("rules/maneuver/punch", ".entry"),
        ):
            page.goto(f"{served.address}#{place}")
            expect(page.locator(part).first).to_contain_text(markup)
            assert page.locator("body script, img[src=x]").count() == 0


@pytest.mark.parametrize(
    ("locale", "word", "size"), [("pt-PT", "Salvar", PHONE), ("ru", "Сохранить", TABLET)]
)
@on_the_site_too
def test_the_page_speaks_the_browsers_language_and_fits(browser, served, locale, word, size):  # noqa: F811
    with visiting(browser, served, "rules/maneuver/smash", size, locale) as page:
        expect(page.locator(".entry")).to_be_visible()
        expect(button(page, word)).to_be_in_viewport(ratio=1)
        assert not re.search(r"\b(key|form|rule|odds|panel)\.\w", page.locator("body").inner_text())
        assert page.locator(".editor").evaluate("node => node.scrollWidth <= node.clientWidth")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.locator("#bar select").select_option(label="English")
        expect(button(page, "Save")).to_be_visible()


@on_the_site_too
def test_save_says_what_it_left_out(page):
    button(page, "YAML").click()
    box(page, "YAML").fill(box(page, "YAML").input_value().replace("{bonus: 1}", "{bonus: 7"))
    button(page, "Save").click()
    expect(page.get_by_text("without your last edit to: Punch")).to_be_visible()
    expect(page.locator("#bar [role=status]")).to_contain_text("Unsaved")


def test_yaml_whose_request_failed_is_saved(page):
    button(page, "YAML").click()
    page.route("**/rule/edit", lambda route: route.abort(), times=1)
    box(page, "YAML").fill(box(page, "YAML").input_value().replace("{bonus: 1}", "{bonus: 7}"))
    expect(page.locator(".editor [role=alert]")).to_contain_text("not answering")
    button(page, "Save").click()
    expect(page.get_by_text("Saved in")).to_be_visible()
    assert "{bonus: 7}" in ACTIONS.read_text("utf-8")


@on_the_site_too
def test_a_name_that_is_still_being_typed_is_saved(page, served):
    box(page, "Name").fill("Haymaker")
    save(page, served)
    assert "name: Haymaker" in ACTIONS.read_text("utf-8")
