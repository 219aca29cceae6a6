"""The HTML site and the single page, opened from their files in Chromium."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from brawl import brawl
from conftest import ROOT, run, write
from printed import build
from wilds import wilds

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def opened(browser, pack, width=1200):
    page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
    page.goto(Path(f"build/{pack}/html/index.html").resolve().as_uri())
    return page


def test_every_link_stays_in_the_folder_and_leads_somewhere():
    build("stamina", "html", "--lang", "ru")
    site = {path.name: path.read_text("utf-8") for path in Path("build/stamina/html").iterdir()}
    links = {
        (target or name, anchor)
        for name, text in site.items()
        for target, anchor in re.findall(r'(?:href|src)="(?!data:)([^"#]*)#?([^"]*)"', text)
    }
    assert len(links) > 100
    for target, anchor in links:
        assert not anchor or f'id="{anchor}"' in site[target]
        assert target in site


def test_search_ignores_case_and_accents_and_opens_the_rule(browser):
    brawl({"  smash:\n": "  smash:\n    name: Ação Brutal\n"})
    build("brawl", "html")
    page = opened(browser, "brawl")
    page.fill("#search", "nowhere")
    assert page.inner_text("#results") == "No rule has those words."
    page.fill("#search", "ACAO")
    page.press("#search", "Enter")
    page.wait_for_url("**#maneuver-smash")
    assert "Ação Brutal" in page.inner_text(":target")


def test_a_packs_text_is_never_script(browser):
    nasty = "</script><img src=x onerror=\"document.title='run'\"> \" ' &amp;"
    brawl({"  smash:\n": f"  smash:\n    name: {json.dumps(nasty)}\n"})
    build("brawl", "html")
    page = opened(browser, "brawl")
    page.fill("#search", "onerror")
    assert nasty in page.inner_text("#results")
    assert page.locator("img").count() == 0
    page.click("#results a")
    page.wait_for_url("**#maneuver-smash")
    assert nasty in page.inner_text(":target")
    assert page.locator("img:not([src$='.svg'])").count() == 0


@pytest.mark.slow
def test_no_page_is_wider_than_a_phone(browser):
    build("stamina", "html", "--lang", "ru")
    page = opened(browser, "stamina", width=360)
    for path in Path("build/stamina/html").glob("*.html"):
        page.goto(path.resolve().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name


def test_a_rebuild_drops_the_pages_of_a_deleted_chapter():
    brawl(more="maneuvers: {jab: {from: punch}}")
    build("brawl", "html")
    write("build/brawl/html", {"mine.html": "Jab"})
    Path("brawl/more.yaml").unlink()
    build("brawl", "html")
    site = Path("build/brawl/html")
    assert [path.name for path in site.iterdir() if "Jab" in path.read_text("utf-8")] == [
        "mine.html"
    ]


def test_the_site_is_not_written_through_a_link():
    brawl()
    Path("elsewhere").mkdir()
    Path("build/brawl").mkdir(parents=True)
    Path("build/brawl/html").symlink_to(Path("elsewhere").resolve())
    assert run("build", "brawl", "--to", "html").status == 1
    assert list(Path("elsewhere").iterdir()) == []


def test_creatures_are_filtered_and_sorted(browser):
    wilds()
    build("wilds", "html")
    page = opened(browser, "wilds")
    page.fill("#search", "Moss Ox")
    page.press("#search", "Enter")
    names = page.locator("table.listing tbody:visible tr > :first-child")
    for heading, wanted in (("Skill", "Knight Moss Ox Hound"), ("Size", "Hound Knight Moss Ox")):
        page.get_by_role("button", name=heading).click()
        assert " ".join(names.all_inner_texts()) == wanted
    page.locator(".filters input").fill("THICK")
    assert names.all_inner_texts() == ["Moss Ox"]
    assert page.locator("#creature-hound").is_hidden()
    assert page.locator("#creature-moss_ox").is_visible()


HOUSE = """
id: house
extends: {brawl: "1"}
changes: [{change: maneuvers.punch.params.bonus, to: 2}]
stats: {wings: {}}
maneuvers:
  soar: {requires: [{that: actor.wings > 0}], steps: [{change: actor.grit, by: 1}]}
  counter_punch: {from: punch, name: Counter-Punch}
  parry: {from: punch, name: Парирование}
procedures:
  trial:
    inputs: {extra: {default: 0, notation: "{n}D"}}
    steps: [{roll: it, dice: extra, sides: 6}]
"""


def on_a_phone(browser, **how):
    """The file is alone in its folder, and every request that it makes is noted."""
    if not Path("sent.html").exists():
        brawl()
        write("house", {"pack.yaml": HOUSE, "more.yaml": "options: {sober: {default: true}}"})
        write(
            ".",
            {
                "party.yaml": "pack: house\n"
                "combatants: {ana: {from: sailor, wings: 1}, bruno: {grit: 7}}"
            },
        )
        build("house", "page", "--scenario", "party.yaml")
        Path("build/house/reference.html").rename("sent.html")
    page = browser.new_page(viewport={"width": 360, "height": 700}, offline=True, **how)
    page.troubles = []
    page.on(
        "request", lambda one: page.troubles.extend([one.url] * (not one.is_navigation_request()))
    )
    page.on("pageerror", lambda error: page.troubles.append(error))
    page.goto(Path("sent.html").resolve().as_uri())
    return page


def test_the_page_needs_nothing_else_and_has_the_house_rules_first(browser):
    page = on_a_phone(browser)
    assert page.locator("main h2").first.inner_text() == "House Rules"
    assert "Bonus 1 to 2" in page.inner_text("#house-rules")
    build("house", "page", "--edition", "players", "-o", "players")
    assert "Sober" in Path("players/house/reference.html").read_text("utf-8")
    assert page.evaluate("[...document.images].map((one) => one.naturalWidth > 0)") == [True]
    for tab in ("Ana", "Rules"):
        page.click(f".tabs >> text={tab}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.troubles == []


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("counterpunch", "Counter-Punch"),
        ("counter punch", "Counter-Punch"),
        ("-2D", "Trial"),
        ("парировать", "Парирование"),
        ("punches", "Punch"),
    ],
)
def test_search_finds_the_rule_first(browser, typed, found):
    page = on_a_phone(browser)
    page.click(".tabs >> text=Ana")
    page.fill("#search", typed)
    page.press("#search", "Enter")
    page.wait_for_selector(":target")
    assert found in page.locator(":target h2").inner_text()


def test_a_term_opens_in_place(browser):
    page = on_a_phone(browser)
    link = page.locator("#maneuver-punch a", has_text="swing").first
    link.click()
    assert "Roll 2d6" in page.inner_text("#maneuver-punch .peek")
    assert "#" not in page.url
    page.click(".peek >> text=Close")
    assert page.locator(".peek").count() == 0


def test_a_character_has_its_numbers_its_maneuvers_and_bars_that_are_remembered(browser):
    page = on_a_phone(browser)
    page.click(".tabs >> text=Bruno")
    ana, bruno = (page.locator(f"#character-{n}") for n in (1, 2))
    assert ("Soar" in ana.text_content(), "Soar" in bruno.text_content()) == (True, False)
    assert "Guard 6" in " ".join(bruno.inner_text().split())
    assert bruno.locator("output").inner_text() == "7/10"
    for box, left in ((5, "4/10"), (5, "5/10"), (0, "9/10")):
        bruno.locator(".bar input").nth(box).click()
        page.reload()
        assert bruno.locator("output").inner_text() == left
    assert (ana.is_hidden(), ana.locator("output").text_content()) == (True, "15/15")


def test_the_page_can_be_read_with_scripts_off(browser):
    page = on_a_phone(browser, java_script_enabled=False)
    assert page.locator("#search").is_hidden()
    assert all(page.locator(one).is_visible() for one in ("#maneuver-punch", "#character-2"))
    page.locator("#maneuver-punch a", has_text="swing").first.click()
    assert page.url.endswith("#procedure-swing")


@pytest.mark.slow
def test_the_page_of_tronos_can_be_sent_in_a_chat(browser):
    build("tronos", "page", "--lang", "pt-BR", "--scenario", ROOT / "examples/skirmish.yaml")
    path = Path("build/tronos/reference.html")
    assert path.stat().st_size < 2_000_000
    page = browser.new_page(viewport={"width": 360, "height": 700}, offline=True)
    page.goto(path.resolve().as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.fill("#search", "contra ataque")
    assert page.locator("#results b").first.inner_text() == "Contra-Ataque"
