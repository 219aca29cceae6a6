"""The list of changes, a friend's homebrew and spreadsheets: by their calls, and in Chromium."""

from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from brawl import brawl
from conftest import run, write
from editions import editions
from editions import house as first_edition_house
from rulewright._edit.exporting import as_xlsx
from rulewright._edit.project import Project
from workbench import browser, serving, visiting  # noqa: F401

BONUS = ("maneuvers", "punch", "params", "bonus")
SWING = ("procedures", "swing", "steps")
MARKUP = "<img src=x onerror=alert(1)>"
FRIEND = f"""
changes:
  - {{change: maneuvers.punch.params.bonus, to: 3}}
  - {{change: items.bottle.damage, to: 4}}
  - {{change: procedures.swing.steps, before: total, add: {{say: Whoosh.}}}}
  - {{remove: passives.jostling}}
maneuvers:
  jab: {{from: punch, name: {MARKUP}}}
"""


def homebrew(name, rules=""):
    brawl()
    files = {"pack.yaml": f"id: {name}\nextends: {{brawl: '1'}}\n", "rules.yaml": rules}
    return write(name, {file: text for file, text in files.items() if text})


def bundle(pack):
    assert run("bundle", pack, "-o", "friend.zip").status == 0
    return {"name": "friend.zip", "content": b64encode(Path("friend.zip").read_bytes()).decode()}


def parts(answer):
    return {
        f"{card['title']}: {part['lines'][0]}": part
        for card in answer["cards"]
        for part in card["parts"]
    }


@pytest.fixture(params=["house", "brawl"])
def served(request):
    """A homebrew, and a game that is edited in place."""
    homebrew("house")
    with serving(request.param, "en") as served:
        yield served


def test_changes_are_told_in_game_words_and_each_can_be_reverted(served):
    project = served.desk.project
    texts = project.texts
    project.set(BONUS, 2)
    project.set(("items", "bottle", "damage"), 3)
    project.set(("items", "bottle", "qualities", "jagged"), 2)
    project.set(SWING, [{"change": "actor.grit", "by": "-1"}, *project.get(SWING)])
    project.set((*SWING, 2, "sides"), 8)
    project.remove(("values", "speed"))
    project.copy(("maneuvers", "step"), "hop")
    told = parts(served.call("changes.list"))
    assert set(told) == {
        "Punch: Bonus 1 to 2",
        "Bottle: Damage 2 to 3",
        "Bottle: Jagged 1 to 2",
        "Swing: Gains “Subtract 1 from your grit.”, before "
        "“Apply any rule that acts when a swing is declared.”",
        "Swing: “Roll 2d6.” becomes “Roll 2d8.”",
        "Speed: Taken out of the game",
        "Hop: Added to the game",
    }
    for line, part in list(told.items()):
        served.call("changes.revert", id=part["id"])
        del told[line]
        left = parts(served.call("changes.list")).values()
        assert {one["id"] for one in left} == {one["id"] for one in told.values()}
    assert project.texts == texts
    assert "changed since" in served.call("changes.revert", 409, id=part["id"])["error"]


def test_a_fact_is_told_beside_its_own_revert_in_any_language():
    with serving(homebrew("house"), "ru") as served:
        served.desk.project.set(("maneuvers", "punch", "cost"), "2 action")
        served.desk.project.set(BONUS, 2)
        (card,) = served.call("changes.list")["cards"]
    lines = [line.partition(",")[0] for part in card["parts"] for line in part["lines"]]
    assert sorted(lines) == ["Bonus: было 1", "Цена: было action"]


def test_a_phrase_is_quoted_while_the_rules_have_errors():
    wrong = "changes: [{change: items.bottle.damage, to: a lot}]"
    with serving(homebrew("house", wrong), "en") as served:
        told = parts(served.call("changes.list"))
    assert list(told) == ["Bottle: Under “damage”, “2” becomes “a lot”"]


def test_changes_that_are_wrong_can_still_be_reverted():
    wrong = "changes: [{change: items.mug.damage, to: 1}, {change: items.bottle.damage, to: x}]"
    with serving(homebrew("house", wrong), "en") as served:
        found = served.call("changes.list")
        assert found["has_errors"]
        for one in (parts(found)["Bottle: Damage 2 to x"], *found["strays"]):
            served.call("changes.revert", id=one["id"])
        served.desk.project.save()
    assert run("check", "house").status == 0


@pytest.mark.parametrize(("side", "bonus"), [("mine", "2"), ("theirs", "3")])
def test_a_friends_changes_are_taken_as_ticked(served, side, bonus):
    project = served.desk.project
    project.set(BONUS, 2)
    project.set(("items", "bottle", "damage"), 4)
    assert served.finish("friend.read", **bundle(homebrew("ana", FRIEND)))["state"] == "done"
    offers = served.call("friend.offers")
    punch, bottle, swing, jostling, jab = parts(offers).values()
    assert (punch["state"], punch["mine"], bottle["state"]) == ("clash", ["Bonus 1 to 2"], "had")
    choices, revision = {swing["id"]: "theirs", jab["id"]: "theirs"}, offers["revision"]
    assert "clash" in served.call("friend.take", 422, choices=choices, revision=revision)["error"]
    served.call("friend.take", choices=choices | {punch["id"]: side}, revision=revision)
    assert (project.get(BONUS), project.get((*SWING, 2))) == (bonus, {"say": "Whoosh."})
    assert project.get(("maneuvers", "jab", "from")) == "punch"
    assert jostling["state"] == "new"
    assert ("passive", "jostling") in project.checked().compiled.rules.by_key


def test_a_friends_changes_to_another_version_of_the_game():
    upload = bundle(homebrew("ana", FRIEND))
    homebrew("house")
    brawl({"{bonus: 1}": "{bonus: 5}", "  jostling:": "  shoving:"})
    with serving("house", "en") as served:
        served.finish("friend.read", **upload)
        punch, _, _, jostling, _ = parts(served.call("friend.offers")).values()
    assert (punch["mine"], jostling["state"]) == (["Your game has “5” here"], "unfit")


def test_a_file_that_is_no_homebrew_of_this_game_is_refused(served):
    other = bundle(write("other", {"pack.yaml": "id: other"}))
    assert "`brawl`" in served.finish("friend.read", **other)["error"]
    damaged = served.finish("friend.read", name="notes.zip", content="AAAA")["diagnostics"][0]
    assert (damaged["code"], damaged["file"]) == ("bundle", "notes.zip")


def test_cells_are_previewed_and_then_applied(served):
    project = served.desk.project
    asked = {"target": "items", "text": "Name\tDamage\nBottle\t3\nBar Stool\t4\nMug\tlots\n"}
    preview = served.call("cells.preview", **asked)
    assert [(row["name"], row["status"], row["cells"]) for row in preview["rows"][:2]] == [
        ("Bottle", "changed", [["2", "3"]]),
        ("Bar Stool", "added", [[None, "4"]]),
    ]
    assert [len(row["problems"]) for row in preview["rows"]] == [0, 0, 1]
    assert [row["ticked"] for row in preview["rows"]] == [True, True, False]
    assert project.unsaved == []
    asked |= {"rows": ["bottle", "bar_stool"], "revision": preview["revision"]}
    assert served.call("cells.apply", **asked) == {"count": 2}
    assert project.get(("items", "bottle")) == {"damage": "3", "qualities": {"jagged": "1"}}
    assert project.checked().compiled
    served.call("cells.apply", 409, **asked)


def test_a_workbook_replaces_the_ranges_of_a_table(served):
    rows = [["Margin", "Damage"], ["up to -1", "0"], ["0+", "3"]]
    content = b64encode(as_xlsx({"blows": rows})).decode()
    asked = {"target": "tables.blows", "name": "blows.xlsx", "content": content}
    preview = served.call("cells.preview", **asked)
    assert [row["status"] for row in preview["rows"]] == ["same", "added", "removed", "removed"]
    ticked = [row["id"] for row in preview["rows"] if row["ticked"]]
    assert not {"0-3", "4+"} & {*ticked}, "nothing is removed unless asked"
    served.call("cells.apply", **asked, rows=["0+", "0-3", "4+"], revision=preview["revision"])
    assert list(served.desk.project.get(("tables", "blows", "rows"))) == ["up to -1", "0+"]


def test_a_doubtful_cell_is_named(served):
    refused = served.call("cells.preview", 422, target="items", text="Name,Damge\nMug,1")
    assert "B1" in refused["error"]


def test_a_designer_imports_and_reverts_in_the_browser(browser):  # noqa: F811
    bundle(homebrew("ana", FRIEND))
    house = homebrew("house", "changes: [{change: maneuvers.punch.params.bonus, to: 2}]")
    with serving(house) as served, visiting(browser, served, "import") as page:
        page.get_by_label("Choose a bundle…").set_input_files("friend.zip")
        expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
        page.get_by_role("checkbox", name="Taken out").uncheck()
        page.get_by_role("radio", name="Theirs").press("Space")
        page.get_by_role("button", name="Take the ticked changes").press("Enter")
        page.get_by_role("button", name="Revert: Bottle: Damage 2 to 4").press("Enter")
        expect(page.get_by_role("button", name="Bring it back")).to_be_focused()
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Revert: Swing").click()
        expect(page.get_by_role("heading", name="Swing")).to_be_hidden()

        page.get_by_role("link", name="Import").click()
        page.get_by_label("Paste cells").fill("Name\tDamage\nBottle\t5\nStool\t3")
        expect(page.locator("del")).to_have_text("4")
        page.get_by_role("checkbox", name="Bottle").uncheck()
        page.get_by_role("button", name="Take the ticked rows").click()
        expect(page.get_by_role("link", name="Stool")).to_be_visible()
        served.desk.project.save()
    saved = Project.open("house")
    assert [saved.get(BONUS), saved.get(("items", "bottle", "damage"))] == ["3", "4"]
    assert run("check", "house").status == 0


def test_a_button_moves_to_the_new_edition_or_says_why_not(browser):  # noqa: F811
    editions()
    first_edition_house(
        "{change: maneuvers.punch.params.reach, to: 3}", "{change: stats.muscle.default, to: 3}"
    )
    with serving("house") as served, visiting(browser, served, "changes") as page:
        move = page.get_by_role("button", name="Move to the new edition")
        move.click()
        expect(page.get_by_role("status").filter(has_text="the new edition has")).to_be_visible()
        page.get_by_role("button", name="Revert: Punch").click()
        expect(page.get_by_role("button", name="Bring it back")).to_be_focused()
        move.click()
        expect(page.get_by_role("button", name="Go back")).to_be_focused()
        expect(move).to_be_hidden()
        served.desk.project.save()
    assert "stats.brawn.default" in Path("house/rules.yaml").read_text("utf-8")
