"""New packs: their titles and languages, and finding a homebrew again."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from brawl import brawl
from conftest import run, write
from rulewright._edit.data import read_data
from workbench import browser, serving, visiting  # noqa: F401

BONUS = ("maneuvers", "punch", "params", "bonus")
TRANSLATED = """
translations:
  - {en: "A straight punch, at +{bonus}.", pt-BR: "Um soco direto, com +{bonus}."}
  - {en: "{target} is too far away", pt-BR: "{target} está longe demais"}
  - {en: A bout., pt-BR: Uma luta.}
  - {en: A fight., pt-BR: Uma luta.}
  - {en: Pull up a stool., pt-BR: Puxe um banco.}
procedures:
  bout: {text: A bout., steps: []}
  fight: {text: A fight., inputs: {x: combatant}, phrase: "start {x:possessive} fight", steps: []}
combatants: {ana: {side: red}, bruno: {side: blue, at: [5, 0]}}
examples:
  - name: far
    steps: [{turn: ana}, {do: punch, with: {target: bruno}, refused: too far}]
"""


def manifest(folder):
    return read_data(Path(folder, "pack.yaml").read_text("utf-8"))


def call_in(language, served, name, **asked):
    path, headers = f"/{served.token}/api/{name}", {"X-Language": language}
    response = served.request("POST", path, json.dumps(asked), **headers)
    assert response.status == 200, response.content


def bundled_brawl():
    assert run("bundle", brawl(), "-o", "brawl.zip").status == 0
    Path("brawl").rename(".brawl")
    return "brawl.zip"


@pytest.mark.parametrize(
    ("kind", "source"), [("game", "d20"), ("copy", "brawl"), ("homebrew", "brawl")]
)
def test_a_new_pack_has_its_title_and_the_language_of_the_page(kind, source):
    brawl()
    with serving() as served:
        call_in("ru", served, "create", kind=kind, source=source, title="Сталь: №1", folder="new")
        assert served.call("state")["name"] == "Сталь: №1"
    assert manifest("new")["language"] == "ru"
    assert run("check", "new", "--json").json["diagnostics"] == []
    assert kind != "game" or not manifest("new")["text"].isascii()


def test_a_copy_is_written_in_its_translation_and_keeps_the_original():
    brawl({"credits:": "chapters: [intro.md]\ncredits:"}, pt=TRANSLATED)
    write("brawl", {"intro.md": "# Bar\n\n> Pull up\n> a stool.\n"})
    assert run("test", "brawl").status == 0
    with serving() as served:
        call_in("pt-BR", served, "create", kind="copy", source="brawl", title="Bar", folder="bar")
    assert "text: Um soco direto" in Path("bar/actions.yaml").read_text("utf-8")
    assert Path("bar/intro.md").read_text("utf-8") == "# Bar\n\n> Puxe um banco.\n"
    for rule, text in {"punch": "A straight punch", "bout": "A bout", "fight": "A fight"}.items():
        assert text in run("show", "bar", rule, "--lang", "en").out
    assert "até −1" in run("show", "bar", "blows").out
    assert run("test", "bar").status == 0


def test_a_homebrew_that_is_begun_by_serve_takes_the_pages_language_and_keeps_it():
    game = bundled_brawl()
    with serving(game) as served:
        served.call("words", chosen="pt-BR")
        assert served.call("state")["unsaved"] == []
        served.desk.project.set(BONUS, 2)
        served.call("words", chosen="ru")
    with serving(game) as served:
        served.call("words", chosen="en")
        served.call("save", folder="casa")
    with serving(game) as served:
        assert served.call("homebrews")[0]["name"] == "casa"
        assert served.call("free_folder", name="casa") == "casa_2"
    assert [manifest("casa")[key] for key in ("language", "name")] == ["pt-BR", "casa"]


@pytest.mark.slow
def test_a_game_offers_its_homebrews_and_a_folder_that_is_free(browser, monkeypatch):  # noqa: F811
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(Path(".cache").resolve()))
    game = bundled_brawl()
    with serving(game) as served:
        assert served.call("homebrews") == []
        served.desk.project.set(BONUS, 2)
        served.call("save", folder="my_brawl")
    with serving(game) as served, visiting(browser, served, "changes") as page:
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_label("Folder")).to_have_value("my_brawl_2")
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Open my brawl").click()
        expect(page.locator("#bar .home")).to_have_text("my brawl")
        expect(page.get_by_text("You have house rules")).to_be_hidden()

        page.locator("#bar .home").click()
        page.get_by_role("button", name="New game").click()
        page.get_by_label("Title").fill("Aço & Sal")
        page.keyboard.press("Enter")
        expect(page.locator("#bar .home")).to_have_text("Aço & Sal")
    assert manifest("aço_sal")["name"] == "Aço & Sal"
