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
from workbench import browser, either, on_the_site_too, save, serving, visiting  # noqa: F401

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
ARMED = """
changes: [{change: procedures.swing.steps, before: total, add: {say: Whoosh.}}]
qualities:
  keen: {text: It bites., modify: {swing.damage: +1}}
items:
  axe: {damage: 3, qualities: {keen: true}}
maneuvers:
  jab: {cost: action, params: {keen: 2}, steps: [{change: actor.grit, by: keen}]}
translations: [{en: It bites., pt-BR: Morde.}]
combatants: {ana: {side: red, items: {axe: {from: axe}}}, bruno: {side: blue, at: [1, 0]}}
examples: [{name: An axe is keen, steps: [{expect: {ana.axe.keen: true}}]}]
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
    assert "changed since" in served.call("changes.revert", 409, id="0" * 16)["error"]


@pytest.mark.parametrize("pack", ["house", "brawl", "brawl.zip"])
def test_a_revert_is_done_once_and_brought_back_once_even_after_a_save(pack):
    homebrew("house")
    run("bundle", "brawl", "-o", "brawl.zip")
    with serving(pack, "en") as served:
        project = served.desk.project
        project.set(BONUS, 2)
        (part,) = parts(served.call("changes.list")).values()
        done, again = (served.call("changes.revert", id=part["id"]) for _ in range(2))
        project.set(("maneuvers", "step", "text"), "Mine.")
        served.call("save", folder="new")
        assert (done, project.get(BONUS)) == (again, "1")
        for _ in range(2):
            served.call("changes.unrevert", **done)
        assert (project.get(BONUS), project.get(("maneuvers", "step", "text"))) == ("2", "Mine.")
        served.call("undo")
        assert (project.get(BONUS), project.unsaved) == ("1", [])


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


def take(served, status=200, leaving=(), clashes="both", **more):
    offers = served.call("friend.offers")
    choices = {
        part["id"]: clashes if part["state"] == "clash" else "theirs"
        for line, part in parts(offers).items()
        if not line.startswith(leaving)
    }
    return served.call("friend.take", status, choices=choices, revision=offers["revision"], **more)


def test_two_rules_of_one_id_and_two_steps_at_one_point_can_both_be_kept(served):
    project = served.desk.project
    project.create("qualities", "keen", {"text": "Mine."})
    steps = project.get(SWING)
    project.set(SWING, [*steps[:2], {"say": "Mine."}, *steps[2:]])
    served.finish("friend.read", **bundle(homebrew("ana", ARMED)))
    told = parts(served.call("friend.offers"))
    keen, axe = told["Keen: Added to the game"], told["Axe: Added to the game"]
    assert [keen[side]["prose"][0][0]["text"] for side in ("my_entry", "entry")] == [
        "Mine.",
        "It bites.",
    ]
    assert "keen" in str(axe["entry"])
    assert take(served)["examples"] == 1
    assert project.get(("qualities", "keen")) == {"text": "Mine."}
    assert project.get(("qualities", "keen_ana", "name")) == "Keen (ana)"
    assert project.get(("items", "axe", "qualities")) == {"keen_ana": "true"}
    assert project.get(("maneuvers", "jab", "params")) == {"keen": "2"}, "a param is not the rule"
    assert project.get(SWING)[2:4] == [{"say": "Mine."}, {"say": "Whoosh."}]
    project.save()
    assert run("test", project.folder).status == 0
    assert "Morde." in run("show", project.folder, "keen_ana", "--lang", "pt-BR").out


def test_to_leave_out_what_another_rule_needs_is_warned_of_first(served):
    served.finish("friend.read", **bundle(homebrew("ana", ARMED)))
    assert "Nothing is ticked" in take(served, 409, leaving="")["error"]
    warning = take(served, 409, leaving="Keen")
    assert [[one["title"] for one in warning[key]] for key in ("breaks", "needed")] == [
        ["Axe"],
        ["Keen"],
    ]
    assert served.desk.project.unsaved == []
    take(served, leaving="Keen", anyway=True)
    assert served.call("state")["errors"] == 1


def test_examples_and_translations_come_only_with_what_is_taken(served):
    served.finish("friend.read", **bundle(homebrew("ana", ARMED)))
    brought = take(served, leaving=("Keen", "Axe"))
    assert brought == {"count": 2, "examples": 0, "failing": 1, "translations": 0}
    served.call("undo")
    assert served.desk.project.unsaved == []


def test_a_friend_who_writes_in_another_language_is_read_in_mine(served):
    ana = homebrew("ana", ARMED.replace("text: It bites.", "text: Morde."))
    write(ana, {"pack.yaml": "id: ana\nlanguage: pt-BR\nextends: {brawl: '1'}"})
    served.finish("friend.read", **bundle(ana))
    assert take(served)["translations"] == 1
    assert served.desk.project.get(("qualities", "keen", "text")) == "It bites."


@pytest.mark.parametrize("pack", ["house", "brawl"])
def test_to_remove_what_was_changed_and_saved_is_a_clash(pack):
    upload = bundle(homebrew("ana", "changes: [{remove: passives.jostling}]"))
    homebrew("house")
    (earlier := Project.open(pack)).set(("passives", "jostling", "text"), "Mine.")
    earlier.save()
    with serving(pack, "en") as served:
        served.finish("friend.read", **upload)
        (part,) = parts(served.call("friend.offers")).values()
        assert (part["ways"], part["my_entry"]["title"]) == (["mine", "theirs"], "Jostling")
        take(served, clashes="theirs")
        assert "jostling" not in served.desk.project.stack.sections["passives"]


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


def test_a_name_that_is_pasted_twice_is_named(served):
    asked = {"target": "items", "text": "Name,Damage\nMug,1\nBottle,3\nmug,2"}
    preview = served.call("cells.preview", **asked)
    last = preview["rows"][-1]
    assert (last["name"], last["line"], last["repeats"], last["ticked"]) == ("mug", 4, 2, False)
    every = [row["id"] for row in preview["rows"]]
    served.call("cells.apply", **asked, rows=every, revision=preview["revision"])
    assert served.desk.project.get(("items", "mug", "damage")) == "1"
    rows = served.call("cells.preview", target="tables.blows", text="Margin,Damage\n4+,1\n4+,2")
    assert rows["problems"][0]["message"] == "“4+”, in row 3, is also in row 2."


def test_a_sheet_and_the_meaning_of_each_column_can_be_chosen(served):
    sheets = {
        "Mugs": [["Name", "Damge", "Price"], ["Mug", "1", "5"]],
        "Stools": [["Name", "Damage"], ["Stool", "2"]],
        "Odd": [["Golpe", "Coisa", ""], ["4", "Keg", "7"]],
    }
    asked = {"target": "items", "name": "bar.xlsx", "content": b64encode(as_xlsx(sheets)).decode()}
    preview = served.call("cells.preview", **asked)
    assert (preview["sheets"], preview["sheet"], preview["problems"]) == ([*sheets], "Mugs", [])
    assert [(one["key"], one["is_doubtful"]) for one in preview["columns"]] == [
        ("name", False),
        ("damage", True),
        ("#", True),
    ]
    asked |= {"sheet": "Odd", "columns": {0: "damage", 1: "#"}}
    headless, nameless = served.call("cells.preview", **asked)["problems"]
    assert "first row" in headless["message"] and "names the rows" in nameless["message"]
    asked["columns"] = {1: "name", 2: "damage"}
    preview = served.call("cells.preview", **asked)
    assert [one["heading"] for one in preview["columns"]] == ["Golpe", "Coisa", "Column C"]
    served.call("cells.apply", **asked, rows=["keg"], revision=preview["revision"])
    assert served.desk.project.get(("items", "keg")) == {"name": "Keg", "damage": "7"}


def test_nearly_the_name_of_a_rule_is_offered_as_a_match(served):
    project = served.desk.project
    project.create("items", "longsword", {"damage": 4})
    asked = {"target": "items", "text": "Name,Damage\nLong Sword,5\nLong Bow,2"}
    rows = served.call("cells.preview", **asked)["rows"]
    assert [(row["status"], row["like"]) for row in rows] == [
        ("added", "Longsword"),
        ("added", None),
    ]
    asked["matches"] = chosen = [rows[0]["id"]]
    served.call("cells.apply", **asked, rows=chosen, revision=project.revision)
    assert project.get(("items", "longsword")) == {"damage": "5"}
    assert "long_sword" not in project.stack.sections["items"]


@on_the_site_too
def test_a_designer_imports_and_reverts_in_the_browser(browser, either):  # noqa: F811
    bundle(homebrew("ana", FRIEND))
    house = homebrew("house", "changes: [{change: maneuvers.punch.params.bonus, to: 2}]")
    with either(house) as served, visiting(browser, served, "import") as page:
        page.get_by_label("Choose a bundle…").set_input_files("friend.zip")
        expect(page.get_by_role("heading", name=MARKUP).first).to_be_visible()
        page.get_by_role("checkbox", name="Taken out").uncheck()
        page.get_by_role("radio", name="Theirs").press("Space")
        page.get_by_role("button", name="Take the ticked changes").press("Enter")
        page.get_by_role("button", name="Revert: Bottle: Damage 2 to 4").press("Enter")
        expect(page.get_by_role("button", name="Bring it back")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="Changes")).to_be_focused()
        page.get_by_role("button", name="Revert: Swing").dblclick(delay=150)
        expect(page.get_by_role("heading", name="Swing")).to_be_hidden()
        expect(page.locator(".change")).to_have_count(3)

        page.get_by_role("link", name="Import").click()
        page.get_by_label("Paste cells").fill("Name\tDamage\nBottle\t5\nStool\t3")
        expect(page.locator("del")).to_have_text("4")
        for name in ("Bottle", "Stool"):
            page.get_by_role("checkbox", name=name).uncheck()
        page.get_by_role("button", name="Take the ticked rows").click()
        expect(page.get_by_text("Nothing is ticked")).to_be_visible()
        page.get_by_role("link", name="Download").click()
        expect(page.locator(".tile").first).to_be_visible()
        page.get_by_role("link", name="Import").click()
        page.get_by_role("checkbox", name="Stool").check()
        page.get_by_role("button", name="Take the ticked rows").click()
        expect(page.get_by_role("link", name="Stool")).to_be_visible()
        save(page, served)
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


@pytest.mark.slow
def test_a_warning_offers_what_was_left_out_in_the_browser(browser):  # noqa: F811
    bundle(homebrew("ana", ARMED))
    with serving(homebrew("house")) as served, visiting(browser, served, "import") as page:
        page.get_by_label("Choose a bundle…").set_input_files("friend.zip")
        expect(page.locator(".printed", has_text="It bites.")).to_be_visible()
        page.locator(".change", has_text="It bites.").get_by_role("checkbox").uncheck()
        page.get_by_role("button", name="Take the ticked changes").click()
        page.get_by_role("button", name="Take that too").click()
        expect(page.get_by_text("Changes taken: 4. Examples: 1. Translations: 1.")).to_be_visible()
        assert served.call("state")["errors"] == 0
