"""What leaves the machine in a bundle or a log, and what a friend's bundle does on arrival."""

import json
import shutil
import zipfile
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from conftest import run, write
from inn import homebrew, inn, only, passes, said, stacked
from rulewright._edit.project import Project
from workbench import serving

RULES = """
stats: {harm: {of: item, type: fraction}}
items: campaign.xlsx
tables: {falls: {key: roll, columns: {harm: number}, rows: falls.csv}}
headings: {Price: none}
"""


def campaign(note="SECRET note"):
    book = Workbook()
    book.properties.creator = "SECRET author"
    rows = [["SECRET title"], ["Name", "Harm", "# Notes", "Price"], ["Club", 1.125, note, 987654]]
    for row in [*rows, ["# SECRET row", 3], ["=Maul", 1 / 3]]:
        book.active.append(row)
    book.active["A5"].data_type, book.active["A3"].comment = "s", Comment("SECRET", "SECRET")
    book.create_sheet("SECRET plots").append(["SECRET villain"])
    hidden = book.create_sheet("items")
    hidden.sheet_state = "hidden"
    for row in (["Name", "Harm"], ["SECRET blade", 9]):
        hidden.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.fixture
def house():
    files = {
        "house/campaign.xlsx": campaign(),
        "house/falls.csv": "SECRET\nRoll,Harm,# Why\n1+,2,SECRET\n",
        "house/boss.yaml": "combatants: {SECRET_boss: {}, ana: {}}",
        "house/proof.yaml": "combatants: {a: {}}\nsteps: [{expect: {a.grit: 10}}]",
    }
    inn(RULES, files)
    return stacked()


def opened(raw):
    """All the bytes in it, at any depth of zips."""
    if not raw.startswith(b"PK"):
        return raw
    with zipfile.ZipFile(BytesIO(raw)) as archive:
        return b"".join(name.encode() + opened(archive.read(name)) for name in archive.namelist())


def test_a_bundle_has_only_what_the_rules_read_and_lists_it(house):
    ran = run("bundle", "house", "-o", "a.zip")
    inside = opened(Path("a.zip").read_bytes())
    assert b"SECRET" not in inside and b"987654" not in inside
    assert stacked("a.zip") == house
    assert run("test", "a.zip", "--json").json["passed"] == 1
    assert "house/campaign.xlsx (only the cells that the rules read)" in ran.out
    assert "only a scenario: house/boss.yaml" in ran.out
    run("bundle", "a.zip", "-o", "b.zip")
    assert Path("a.zip").read_bytes() == Path("b.zip").read_bytes()


def test_the_workbenchs_bundle_is_the_commands(house):
    run("bundle", "house", "-o", "a.zip")
    with serving("house") as served:
        assert served.finish("download", kind="bundle")["state"] == "done"
        (job,) = served.desk.jobs.by_id.values()
    assert job.result.content == Path("a.zip").read_bytes()


def test_a_log_has_only_what_the_rules_read_and_no_folder(house):
    for name in ("house", "inn"):
        shutil.move(name, f"SECRET home/{name}")
    write(".", {"duel.yaml": "# SECRET\npack: SECRET home/house\ncombatants: {a: {}, b: {}}"})
    told = run("fight", "duel.yaml", "--seed", 1, "--log", "logs/a.log").out
    text = Path("logs/a.log").read_text("utf-8")
    packs = json.loads(text.partition("\n")[0])["packs"]
    assets = [opened(b64decode(one)) for pack in packs for one in pack["assets"].values()]
    assert len(assets) == 2 and b"SECRET" not in b"".join([text.encode(), *assets])
    assert (run("replay", "logs/a.log").out, said("replay", "logs/a.log")) == (told, [])
    # On this machine the packs are still found.
    assert said("replay", "logs/a.log", "--save", "after.yaml") == said("fight", "after.yaml") == []
    write("SECRET home/house", {"campaign.xlsx": campaign("another note")})
    assert said("replay", "logs/a.log") == []
    write("SECRET home/house", {"falls.csv": "Roll,Harm\n1+,3\n"})
    assert "rules have changed" in only("replay", "logs/a.log")["message"]


def sword_of(pack):
    return stacked(pack)["items.sword"]["damage"]


@pytest.mark.parametrize("bundled", ["theirs", "preparo"])
def test_a_friends_base_serves_only_their_pack(bundled):
    homebrew("mine", bases=["preparo"])
    usual = sword_of("mine")
    homebrew("theirs", bases=["preparo"])
    run("new", "friend/preparo", "--copy", "preparo")
    for name, old, new in [
        ("pack.yaml", "id: my_preparo", "id: preparo"),
        ("samples.yaml", f"damage: {usual}", "damage: 30"),
    ]:
        path = Path("friend/preparo", name)
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    shutil.move("theirs", "friend")
    run("bundle", f"friend/{bundled}", "-o", "a.zip")
    (folder,) = run("unpack", "a.zip", "--json").json["files"]
    assert (sword_of("mine"), sword_of(folder)) == (usual, "30")


STEPS = "      - {let: force, be: actor.brawn}\n"
BLOW = "{turn: ana}, {do: punch, expect: {bruno.grit: %d}}"


def edit_base(old, new):
    text = Path("inn/pack.yaml").read_text("utf-8")
    assert old in text
    write("inn", {"pack.yaml": text.replace(old, new)})


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(
    "change",
    [
        "{change: procedures.swing.steps.1.be, to: 5}",
        "{change: procedures.swing.steps, after: 3, add: [{change: target.grit, by: 2 - 5}]}",
    ],
)
def test_a_numbered_change_follows_its_step(change, command):
    inn()
    homebrew("house", change)
    assert said(command, "house") == []
    passes(BLOW % 4)
    before = stacked()["procedures.swing"]["steps"]
    edit_base(STEPS, "      - {let: luck, be: 0}\n" + STEPS)
    assert stacked()["procedures.swing"]["steps"][1:] == before
    assert "has followed it" in only()["message"]


def test_a_numbered_change_follows_a_step_that_was_also_edited_but_not_one_that_is_gone():
    inn()
    homebrew("house", "{change: procedures.swing.steps.1.be, to: 5}")
    said()
    edit_base(STEPS, "      - {let: luck, be: 0}\n      - {let: force, be: luck + 1}\n")
    passes(BLOW % 4)
    edit_base("force", "might")
    assert (only()["code"], only()["severity"]) == ("base-moved", "error")


def test_the_editor_never_writes_a_number_alone():
    twins = "      - {change: target.grit, by: -1}\n"
    inn()
    edit_base(STEPS, STEPS + twins)
    project = Project.open("house")
    project.set(("procedures", "swing", "steps", 1, "by"), -2)
    project.save()
    assert "steps.2@" in "".join(project.texts.values())
    edit_base(STEPS, "      - {change: actor.grit, by: -1}\n" + STEPS)
    passes("{turn: ana}, {do: punch, expect: {ana.grit: 9, bruno.grit: 5}}")
