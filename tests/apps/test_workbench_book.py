"""The Book tab: by its calls, and in Chromium."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from brawl import DUEL, brawl
from conftest import run, write
from rulewright._edit.data import read_data
from workbench import PHONE, browser, either, on_the_site_too, save, serving, visiting  # noqa: F401

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(params=["brawl", "brawl.zip"])
def served(request):
    """A game that is edited in place, and a homebrew that has never been saved."""
    run("bundle", brawl(duel=DUEL), "-o", "brawl.zip")
    with serving(request.param, "en") as served:
        yield served


def titles(served):
    return [one["title"] for one in served.call("book.outline")["chapters"]]


def move(served, title, to):
    places = {one["title"]: one["place"] for one in served.call("book.outline")["chapters"]}
    served.call("book.move", place=places[title], to=places[to])


def type_into(served, file, text):
    was = served.call("book.chapter", file=file)["text"]
    return served.call("book.write", file=file, was=was, text=text)


def printed(folder):
    assert run("build", folder, "--to", "markdown", "-o", "out").status == 0
    return next(Path("out").rglob("reference.md")).read_text("utf-8")


def test_the_front_of_the_book_is_edited_and_outlasts_the_first_save(served):
    texts = {"name": "Briga: 2", "text": "One.\n\nTwo.", "credits": "Ana", "id": "Briga Boa"}
    for key, text in texts.items():
        front = served.call("book.front", key=key, text=text)["front"]
    assert front == {"texts": texts | {"id": "briga_boa"}, "problems": {}}
    assert "needs a title" in served.call("book.front", 409, key="name", text=" ")["error"]
    for name in ("tronos", "?!", "nul"):
        served.call("book.front", 409, key="id", text=name)
    state = served.call("save", folder="elsewhere")
    assert (state["name"], state["id"]) == ("Briga: 2", "briga_boa")
    assert run("check", state["folder"]).status == 0
    faulty = served.call("book.front", key="text", text="At {nothing}.")["front"]["problems"]
    assert list(faulty) == ["text"]


def test_a_text_that_is_typed_in_another_language_stands_beside_the_first():
    with serving(brawl(), "pt-BR") as served:
        served.call("book.front", key="name", text="Briga")
        name = read_data(served.desk.project.texts["pack.yaml"])["name"]
    assert name == {"en": "Tavern Brawl", "pt-BR": "Briga"}


def test_a_chapter_is_added_written_moved_and_printed(served):
    before = titles(served)
    file = served.call("book.add", title="Actions")["file"]
    assert file == "actions_2.md", "it hides no other file's stem"
    mentions = served.call("book.mentions")
    typed = [
        next(one["typed"] for one in mentions[sort] if one["title"] == title)
        for sort, title in (("link", "Duck"), ("param", "Punch: bonus"), ("placed", "Sailor"))
    ]
    assert type_into(served, file, "# Bar\n\nTo {} is {}.\n\n{}".format(*typed))["problems"] == []
    assert titles(served) == [*before, "Bar"]
    words, sailor = served.finish("book.page", place=["", file])["result"]["parts"]
    assert [one["text"] for one in words["line"]] == ["To ", "Duck", " is 1."]
    assert sailor["title"] == "Sailor" and sailor["block"]
    for title, to in (("Bar", before[0]), (before[-1], before[1]), (before[0], "Bar")):
        order = titles(served)
        order.insert(order.index(to), order.pop(order.index(title)))
        move(served, title, to)
        assert titles(served) == order
    book = printed(served.call("save", folder="house")["folder"])
    places = [book.index(f"# {title}\n") for title in order]
    assert places == sorted(places) and "yaml-language-server" not in book
    served.call("book.remove", file=file)
    assert "Bar" not in titles(served) and served.call("state")["errors"] == 0


def test_all_that_can_be_inserted_is_sound(served):
    mentions, file = served.call("book.mentions"), served.call("book.add", title="All")["file"]
    text = "\n\n".join(one["typed"] for found in mentions.values() for one in found)
    assert type_into(served, file, text)["problems"] == []
    assert served.finish("book.page", place=["", file])["state"] == "done"


def test_moving_a_chapter_leaves_a_homebrews_rules_beside_their_kin():
    brawl()
    rules = "maneuvers: {jab: {from: punch}}\nvalues: {poise: {formula: wits}}"
    write("house", {"pack.yaml": "id: house\nextends: {brawl: '1'}", "rules.yaml": rules})
    with serving("house", "en") as served:
        move(served, "House Rules", titles(served)[0])
        listed = read_data(served.desk.project.texts["pack.yaml"])["chapters"]
        page = served.finish("book.page", place=["brawl", "actions.yaml"])["result"]
    assert listed == ["rules.yaml", "brawl/actions"]
    assert "Jab" in [one.get("title") for one in page["parts"]]


@pytest.mark.parametrize("pack", ["brawl", "brawl.zip"])
def test_a_chapter_with_an_error_is_still_there_after_a_restart(pack):
    run("bundle", brawl(), "-o", "brawl.zip")
    with serving(pack, "en") as served:
        file = served.call("book.add", title="Бар")["file"]
        type_into(served, file, "# Бар\n\nA [[pnuch]].")
    with serving(pack, "en") as served:
        (fault,) = served.call("book.chapter", file=file)["problems"]
        last = served.call("book.outline")["chapters"][-1]
        assert served.call("book.page", 409, place=last["place"])["waiting"]
    assert (fault["line"], fault["column"], fault["length"]) == (3, 5, 5)
    assert (last["title"], last["is_faulty"]) == ("Бар", True)


def test_two_tabs_lose_nothing_of_each_others(served):
    file, was = served.call("book.add", title="Bar")["file"], "# Bar\n\nOne.\n\nTwo.\n"
    type_into(served, file, was)
    type_into(served, file, was.replace("One", "Um"))
    both = served.call("book.write", file=file, was=was, text=was.replace("Two", "Dois"))
    assert (both["text"], both["is_merged"]) == ("# Bar\n\nUm.\n\nDois.\n", True)
    clashing = {"file": file, "was": was, "text": was.replace("One", "Uno")}
    assert served.call("book.write", 409, **clashing)["theirs"] == both["text"]
    assert served.call("book.write", **clashing, keep="mine")["text"] == "# Bar\n\nUno.\n\nDois.\n"
    for name in ("pack.yaml", "../out.md"):
        served.call("book.write", 409, file=name, was="", text="x")


@on_the_site_too
def test_a_designer_writes_a_chapter_beside_its_page(browser, either):  # noqa: F811
    Image.new("RGB", (8, 8)).save(picture := BytesIO(), "PNG")
    (Path(brawl()) / "map.png").write_bytes(picture.getvalue())
    with either("brawl") as served, visiting(browser, served, "book") as page:
        page.get_by_label("Title").fill(MARKUP)
        page.get_by_role("button", name="New chapter").click()
        page.get_by_role("dialog").get_by_label("Title").fill("At the bar")
        page.keyboard.press("Enter")
        text, proof = page.get_by_label("The chapter's text"), page.locator(".printed")
        expect(text).to_be_focused()
        page.keyboard.insert_text(f"\n![Map](map.png)\n\n{MARKUP} To ")
        for tool, search in (("Link to a rule", "duc"), ("Place a rule", "punch")):
            page.get_by_role("button", name=tool).click()
            page.get_by_role("searchbox").fill(search)
            page.keyboard.press("Enter")
            expect(text).to_be_focused()
        expect(proof).to_contain_text(f"{MARKUP} To Duck")
        expect(proof).to_contain_text("A straight punch, at +1.")
        expect(proof.get_by_alt_text("Map")).to_have_js_property("naturalWidth", 8)
        page.keyboard.insert_text("[[dcuk]]")
        page.get_by_role("button", name="Line 9").click()
        page.keyboard.insert_text("smash")
        save(page, served)
        assert Path("brawl/at_the_bar.md").read_text("utf-8").endswith("\n\n[[smash]]\n")
        page.get_by_role("button", name="Undo edit").click()
        expect(page.get_by_role("button", name="Line 9")).to_be_visible()
        expect(page.locator("#bar .home")).to_have_text(MARKUP)
        assert page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize("locale", ["ru", pytest.param("pt-BR", marks=pytest.mark.slow)])
def test_no_screen_scrolls_sideways_on_a_phone(browser, locale):  # noqa: F811
    fits = "[...document.querySelectorAll('html, #bar, nav, main > div')].every(one => one.scrollWidth <= one.clientWidth)"  # noqa: E501
    screens = {"start": ".tile", "changes": ".change", "import": ".pasted", "book": ".chapters"}
    screens |= {"book//bar.md": ".faults .notice", "download": ".tile"}
    with serving(brawl()) as served:
        served.desk.project.set(("items", "bottle", "damage"), 3)
        type_into(served, served.call("book.add", title="Bar")["file"], "[[nothing]]" * 9)
        served.call("cells.preview", target="items", text="Name,Damage\nBottel,1")
        with visiting(browser, served, "start", PHONE, locale) as page:
            for place, part in screens.items():
                page.goto(f"{served.address}#{place}")
                expect(page.locator(part).first).to_be_visible()
                assert page.evaluate(fits), place


@pytest.mark.slow
def test_a_chapter_is_marked_up_moved_and_removed_in_the_browser(browser):  # noqa: F811
    with serving(brawl()) as served, visiting(browser, served, "book") as page:
        page.get_by_label("Id").fill("Bar Fight")
        page.keyboard.press("Tab")
        expect(page.get_by_label("Id")).to_have_value("bar_fight")
        type_into(served, file := served.call("book.add", title="Bar")["file"], "# Bar\n\nOne")
        page.get_by_label("Number of the chapter Bar").select_option(label="2")
        expect(page.get_by_label("Number of the chapter Bar")).to_be_focused()
        page.get_by_role("button", name="Move up: Bar").click()
        expect(page.locator(".chapters a").first).to_have_text("Bar")
        page.locator(".chapters a").first.click()
        text = page.get_by_label("The chapter's text")
        expect(text).to_be_focused()
        for key in ("ArrowLeft", "Shift+Home"):
            page.keyboard.press(key)
        for tool in ("Bold", "List"):
            page.get_by_role("button", name=tool).click()
        expect(page.locator(".printed li strong")).to_have_text("One")

        page.route("**/api/state", lambda route: route.abort())
        type_into(served, file, "# Bar\n\nTheirs")
        page.keyboard.insert_text("!")
        page.get_by_role("button", name="Take theirs").click()
        expect(text).to_have_value("# Bar\n\nTheirs\n")
        page.get_by_role("button", name="Remove").click()
        page.get_by_role("dialog").get_by_role("button", name="Remove").click()
        expect(page.locator(".chapters a").first).to_have_text("Actions")
