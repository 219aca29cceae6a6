"""The HTML site, opened from its folder in Chromium."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from brawl import brawl
from conftest import run, write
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
    assert page.locator("img").count() == 0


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
