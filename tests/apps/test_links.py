"""A homebrew as a link: what it carries, what is refused, and what its reader can do with it."""

import json
import random
import re
import zlib
from base64 import b64encode, urlsafe_b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from brawl import brawl
from conftest import ROOT, run, write
from rulewright import ContentError
from rulewright._base.diagnostics import Report
from rulewright._load.bundles import zipped
from rulewright._load.finding import load_packs
from rulewright._load.links import LONGEST_LINK, link_of, packs_in_link
from workbench import PHONE, browser, either, on_the_site_too, serving, visiting  # noqa: F401

MARKUP = "<img src=x onerror=alert(1)>"
SITE = "https://example.org/rules/"
HOUSE = f"""
id: house
name: "Casa {MARKUP}"
extends: {{preparo: "2"}}
maneuvers:
  gloat: {{text: "Sneer. {MARKUP}", cost: free, steps: [{{change: actor.hit_points, by: 1}}]}}
changes:
  - {{change: stats.armor.default, to: 7}}  # Thick skins.
"""


def packs_of(folder):
    return load_packs([str(folder)], Path(), Report())


def house(**more):
    return write("house", {"pack.yaml": HOUSE, **more})


def link_to(files, packs=("house",), format=1):
    contents = json.dumps({"format": format, "packs": packs}).encode()
    return as_a_link(zipped({"rulewright-bundle.json": contents, **files}))


def as_a_link(raw):
    return urlsafe_b64encode(zlib.compress(raw)).decode()


def refusal_of(link):
    with pytest.raises(ContentError) as caught:
        packs_in_link(link)
    return caught.value.diagnostics[0]


def test_it_carries_its_own_files_and_any_base_that_a_reader_lacks():
    packs = packs_of(ROOT / "examples/friday_table")
    assert len(link := link_of(packs)) < 2000
    assert [one.texts for one in packs_in_link(link)] == [one.texts for one in packs]
    brawl()
    packs = packs_of(write("mine", {"pack.yaml": "id: mine\nextends: {brawl: '1'}"}))
    assert [one.texts for one in packs_in_link(link_of(packs))] == [one.texts for one in packs]


def test_a_stored_link_opens():
    link = (ROOT / "tests/stored/friday_table.link").read_text("utf-8")
    *_, pack = packs_in_link(link)
    assert (pack.id, sorted(pack.texts)) == (
        "friday_table",
        ["changes.yaml", "examples.yaml", "pack.yaml"],
    )


@pytest.mark.parametrize("typed", ["{}.", "{}).", "{}==", " {}\n", "{}%20", "{}>"])
def test_what_a_chat_puts_around_it_does_no_harm(typed):
    link = link_of(packs_of(house()))
    folded = "\r\n".join([link[:70], link[70:]])
    assert packs_in_link(typed.format(folded))[-1].texts == {"pack.yaml": HOUSE.lstrip()}


def test_no_cut_or_changed_letter_goes_unnoticed():
    link = link_of(packs := packs_of(house()))
    for end in range(len(link) - 2):
        assert "cut short" in refusal_of(link[:end]).message
    for place in range(len(link) - 2):
        try:
            read = packs_in_link(link[:place] + "AB"[link[place] == "A"] + link[place + 1 :])
        except ContentError:
            continue
        assert read[-1].texts == packs[-1].texts


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("A" * (LONGEST_LINK + 1), "bundle"),
        (as_a_link(bytes(10_000_000)), "limit-unpacked"),
        (as_a_link(b"id: house"), "bundle"),
        (link_to({"house/pack.yaml": b"id: house", "house/../../x.yaml": b""}), "bundle"),
        (link_to({"house/pack.yaml": b"id: house", "\0": b""}), "bundle"),
        (link_to({"house/pack.yaml": b"id: house"}, format=2), "format"),
        (link_to({"house/pack.yaml": b"id: !!python/object:os.system x"}), "yaml"),
        (link_to({"house/pack.yaml": b"id: house\nextends: {brawl: '1'}"}), "unknown-pack"),
        (link_to({"house/pack.yaml": b"id: house\nchapters: [../secret.md]"}), "outside-pack"),
    ],
    ids=range(9),
)
def test_it_is_as_untrusted_as_any_pack(link, code):
    brawl()
    Path("secret.md").write_text("# Secret")
    assert refusal_of(link).code == code


def test_a_private_scenario_stays_behind():
    house(**{"ambush.yaml": "pack: house\ncombatants: {traitor: {side: red}}"})
    with serving("house", site=SITE) as served:
        made = served.call("link.make")
    assert (made["site"], list(packs_in_link(made["link"])[-1].texts)) == (SITE, ["pack.yaml"])


@pytest.mark.parametrize(
    ("site", "size", "reason"), [("", 0, "serve --site"), (SITE, 20_000, "too long for a link")]
)
def test_a_file_is_offered_where_a_link_will_not_do(browser, site, size, reason):  # noqa: F811
    noise = b64encode(random.Random(1).randbytes(size)).decode()
    house(**{"more.yaml": f"# {noise}\nstats: {{luck: {{}}}}"})
    with serving("house", site=site) as served, visiting(browser, served, "changes") as page:
        page.get_by_role("button", name="Share").click()
        expect(page.get_by_role("dialog")).to_contain_text(reason)
        with page.expect_download() as download:
            page.get_by_role("button", name="Download as a file").click()
        assert run("check", download.value.path()).status == 0


def test_the_sites_address_must_be_one():
    assert "whole address" in run("serve", "--site", "javascript:alert(1)").err


@on_the_site_too
def test_a_reader_reads_plays_and_keeps_it_and_loses_nothing(browser, either):  # noqa: F811
    link = link_of(packs_of(house()))
    mine = "id: house\nname: Mine\nextends: {preparo: '2'}\n"
    write("house", {"pack.yaml": mine})
    with either("house") as served, visiting(browser, served, "book", PHONE) as page:

        def press(name):
            page.get_by_role("button", name=re.compile(f"^{name}")).first.click()

        page.get_by_label("Title").fill("Mine, unsaved")
        page.keyboard.press("Tab")
        expect(page.locator("#bar .home")).to_have_text("Mine, unsaved")
        page.goto(f"{served.address}#link/{link[:-9]}")
        expect(page.get_by_role("alert").filter(has_text="cut short")).to_be_visible()

        page.goto(f"{served.address}#link/{link}")
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Casa {MARKUP}")
        expect(page.locator(".change")).to_contain_text(["0 to 7", f"Sneer. {MARKUP}"])
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        press("Read")
        book = page.frame_locator("iframe").frame_locator("iframe")
        book.get_by_label("Search the rules").fill("sneer")
        book.locator("#results").get_by_role("link", name="Gloat").click()
        expect(
            book.get_by_text(f"Sneer. {MARKUP}").locator("visible=true").first
        ).to_be_in_viewport()
        assert page.locator("img[src=x]").count() == book.locator("img[src=x]").count() == 0

        page.get_by_role("link", name="What it changes").click()
        press("Play")
        expect(page.locator("#toasts")).to_contain_text("unsaved edits to Mine, unsaved")
        press("Start the fight")
        expect(page.get_by_role("region", name="Decision")).to_be_visible()
        expect(page.locator("#bar .home")).to_have_text(f"Casa {MARKUP}")

        page.goto(f"{served.address}#link/{link}")
        press("Keep")
        expect(page.locator("#toasts")).to_contain_text("house_2")
        page.locator("#bar .home").click()
        press("Mine")
        expect(page.locator("#bar .home")).to_have_text("Mine, unsaved")
        served.to_disk(page)
    assert Path("house/pack.yaml").read_text("utf-8") == mine
    assert Path("house_2/house/pack.yaml").read_text("utf-8") == HOUSE.lstrip()
