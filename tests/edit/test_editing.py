"""A pack that is open for editing: its own rules, a base's rules, and saving."""

import os
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from test_splicing import paths_in

from brawl import brawl
from conftest import run, write
from rulewright import ContentError
from rulewright._base.diagnostics import Report
from rulewright._edit.data import ABSENT, part_at, read_data, with_part
from rulewright._edit.draft import Draft
from rulewright._edit.project import Project

BONUS = ("maneuvers", "punch", "params", "bonus")
SWING = ("procedures", "swing", "steps")
WINCE = {"say": "Ouch."}


def game():
    return Project.open(str(brawl()))


def house(changes="", name="house", manifest=""):
    brawl()
    write(name, {"pack.yaml": f"id: {name}\nextends: {{brawl: '1'}}\n{manifest}"})
    write(name, {"changes.yaml": changes} if changes else {})
    return Project.open(name)


def changes(project):
    return read_data(project.texts["changes.yaml"]).get("changes", [])


def refusal(action, *arguments):
    with pytest.raises(ContentError) as raised:
        action(*arguments)
    return raised.value.diagnostics[0]


def on_disk():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_an_own_rule_is_saved_in_its_line_and_nowhere_else():
    path = brawl() / "actions.yaml"
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    path.chmod(0o640)
    project, before = Project.open("brawl"), on_disk()
    project.set(BONUS, 3)
    assert (project.unsaved, on_disk()) == (["actions.yaml"], before)
    assert project.save() == ["actions.yaml"]
    expected = before[path].decode("utf-16").replace("{bonus: 1}", "{bonus: 3}").encode()
    assert (project.unsaved, on_disk()) == ([], before | {path: expected})
    assert path.stat().st_mode & 0o777 == 0o640 or os.name == "nt"


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("set", BONUS, 2), "{change: maneuvers.punch.params.bonus, was: 1, to: 2}"),
        (("set", ("maneuvers", "step", "text"), "Go."), "{change: maneuvers.step.text, to: Go.}"),
        (("set", (*BONUS[:3], "more"), 2), "{change: maneuvers.punch.params, add: {more: 2}}"),
        (
            ("set", (*SWING, 1, "sides"), 8),
            "{change: procedures.swing.steps.dice.sides, was: 6, to: 8}",
        ),
        (
            ("set", ("tables", "blows", "rows", "0-3", "damage"), 3),
            "{change: tables.blows.rows.0-3.damage, was: 2, to: 3}",
        ),
        (
            ("add", SWING, 2, WINCE),
            "{change: procedures.swing.steps, before: total, add: [{say: Ouch.}]}",
        ),
        (
            ("add", ("intentions", "drunk", "allows"), 2, "defense"),
            "{change: intentions.drunk.allows, add: defense}",
        ),
        (
            ("remove", ("intentions", "drunk", "allows", 1)),
            "{remove: intentions.drunk.allows.movement, was: movement}",
        ),
        (("remove", ("maneuvers", "duck")), "{remove: maneuvers.duck}"),
    ],
)
def test_an_edit_to_a_base_is_the_smallest_change(edit, expected):
    project = house()
    if edit[0] == "add":
        _, path, index, entry = edit
        edit = "set", path, [*project.get(path)[:index], entry, *project.get(path)[index:]]
    getattr(project, edit[0])(*edit[1:])
    assert changes(project) == [read_data(expected)]
    assert project.checked().compiled


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_base_rule_comes_to_what_was_asked_and_can_go_back(choices):
    project = house()
    rules = [SWING[:2], BONUS[:2], ("maneuvers", "smash"), ("conditions", "dazed")]
    rules += [("tables", "blows"), ("creatures", "sailor"), ("tactics", "rowdy")]
    rule = choices.draw(st.sampled_from(rules))
    original = project.get(rule)
    for _ in range(3):
        body = project.get(rule)
        path = choices.draw(st.sampled_from(list(paths_in(body)) or [("text",)]))
        old, news = part_at(body, path), [ABSENT, "7", {"say": "x"}]
        news += [old[::-1], [*old[:1], WINCE, *old[1:]]] if isinstance(old, list) else []
        news += [old | {"extra": "1"}] if isinstance(old, dict) else []
        wanted = with_part(body, path, choices.draw(st.sampled_from(news[::-1])))
        project.set(rule, wanted)
        assert project.get(rule) == wanted
    project.set(rule, original)
    assert project.get(rule) == original
    assert project.unsaved == []


def test_changes_written_by_hand_are_updated_where_they_stand():
    written = """\
        changes:
          # Too weak
          - {change: maneuvers.Punch.params.bonus, to: 2}  # says Ana
          - change: items.bottle
            add: {text: Green., hands: 1}
          - {change: maneuvers.step.steps, to: [{say: one}, {say: two}]}
        """
    project = house(written, manifest="options: {toughness: 6}\n")
    project.set(BONUS, 3)
    project.remove(("items", "bottle", "hands"))
    project.set(("maneuvers", "step", "steps", 1, "say"), "three")
    project.set(("options", "toughness", "default"), 7)
    expected = dedent(written).replace("2}", "3}").replace(", hands: 1", "").replace("two", "three")
    assert project.texts["changes.yaml"] == expected
    assert project.texts["pack.yaml"].endswith("options: {toughness: 7}\n")


def test_a_derived_rule_gets_only_its_own_difference():
    brawl(more="maneuvers: {jab: {from: punch, text: Quick.}}")
    project = house()
    project.set(BONUS, 2)
    project.set(("maneuvers", "jab", "cost"), "reaction")
    assert [one["change"] for one in changes(project)] == [".".join(BONUS), "maneuvers.jab.cost"]
    assert project.get(("maneuvers", "jab", "params", "bonus")) == "2"


def test_a_rule_from_a_spreadsheet_is_edited_by_a_change():
    write(brawl(gear="items: gear.csv"), {"gear.csv": "id,damage\nstool,3\n"})
    project = Project.open("brawl")
    project.set(("items", "stool", "damage"), 4)
    assert changes(project) == [{"change": "items.stool.damage", "was": "3", "to": "4"}]
    assert project.checked().compiled


@pytest.mark.parametrize("opened", [game, house])
def test_rules_are_created_copied_and_removed(opened):
    project = opened()
    texts = project.texts
    project.create("items", "табурет", {"damage": 3})
    project.copy(("maneuvers", "punch"), "jab")
    assert project.get(("maneuvers", "jab")) == project.get(("maneuvers", "punch"))
    assert {("item", "табурет"), ("maneuver", "jab")} <= set(
        project.checked().compiled.rules.by_key
    )
    assert "already" in refusal(project.create, "items", "Bottle", {}).message
    assert "id" in refusal(project.create, "items", "../x", {}).message
    project.remove(("items", "табурет"))
    project.remove(("maneuvers", "jab"))
    assert project.texts == texts


def test_a_rule_is_read_and_replaced_as_text():
    project, guard = game(), ("values", "guard")
    text, old = project.yaml_of(guard), project.texts["values.yaml"]
    assert text.startswith(
        "guard:\n  params: {base: 4}\n  terms: {base: base, wits: wits}     # or"
    )
    project.set_yaml(guard, text.replace("min: 0", "# Never less\n  min:  1"))
    assert project.texts["values.yaml"] == old.replace("min: 0", "# Never less\n    min:  1")
    assert refusal(project.set_yaml, guard, "guard:\n  min: [1").line == 2
    assert "`guard`" in refusal(project.set_yaml, guard, "other: {min: 1}").message
    project = house()
    project.set_yaml(guard, text.replace("4", "5"))
    assert changes(project) == [{"change": "values.guard.params.base", "was": "4", "to": "5"}]
    assert project.yaml_of(guard) == text.replace("4", "5")


@pytest.mark.parametrize("opened", [game, house])
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ((*SWING, 2, "be"), "dice.total + " + "1 + " * 30 + "actor.brwn"),
        (("tables", "blows", "rows", "4+", "damage"), "margn"),
        (("maneuvers", "punch", "cots"), "action"),
        (("maneuvers", "punch", "text"), "At +{bonsu}."),
        (("items", "bottle", "qualities", "jaged"), 1),
    ],
)
def test_an_error_is_given_at_its_field(opened, path, value):
    project = opened()
    project.set(path, value)
    assert [one.path for one in project.checked().problems] == [path]
    project.draft.undo()
    assert (project.checked().problems, project.unsaved) == ([], [])


def test_a_bundled_pack_becomes_a_homebrew_of_the_differences():
    project = Project.open("preparo")
    rule = next(one for one in project.stack.rules if "params" in one.body and not one.parent)
    path = (*rule.key, "params", next(iter(rule.body["params"])))
    project.set(path, 9)
    assert "folder" in refusal(project.save).message
    write("taken", {"notes.yaml": "mine"})
    assert refusal(project.save, Path("taken")).code == "unwritable"
    assert project.save(Path("Our Table")) == ["changes.yaml", "pack.yaml"]
    assert project.packs[-1].id == "our_table"
    assert run("diff", "preparo", "Our Table", "--json").json["changed"][0]["id"] == rule.id


def test_a_homebrew_of_a_bundle_carries_its_bases(tmp_path):
    run("bundle", brawl(), "-o", "brawl.zip")
    project = Project.open("brawl.zip")
    project.set(BONUS, 2)
    project.save(tmp_path / "far/away")
    project.set(BONUS, 3)
    assert project.save() == ["changes.yaml"]
    assert "+3" in run("show", "far/away", "punch").out


def test_a_file_changed_elsewhere_is_reloaded_if_nothing_in_it_is_unsaved():
    mine, theirs = game(), Project.open("brawl")
    mine.set(BONUS, 2)
    theirs.set(("values", "guard", "min"), 1)
    theirs.save()
    assert mine.refresh() == ["values.yaml"]
    assert (mine.get(("values", "guard", "min")), mine.get(BONUS)) == ("1", "2")


def test_a_changed_base_is_noticed():
    mine, base = house(), Project.open("brawl")
    assert mine.get(BONUS) == "1"
    base.set(BONUS, 4)
    base.save()
    mine.refresh()
    assert mine.get(BONUS) == "4"


@pytest.mark.parametrize(("side", "kept"), [("mine", "2"), ("theirs", "5")])
@pytest.mark.parametrize("opened", [game, house])
def test_a_file_changed_on_both_sides_waits_to_be_settled(opened, side, kept):
    mine = opened()
    theirs = Project.open(str(mine.folder))
    mine.set(BONUS, 2)
    for bonus in (4, 5):
        theirs.set(BONUS, bonus)
        (name,), before = theirs.save(), on_disk()
        assert refusal(mine.save).code == "unwritable"
        assert (mine.draft.conflicts, on_disk()) == ({name: theirs.texts[name]}, before)
        # Settling one version gives no leave to replace the next.
        mine.draft.settle(name, "mine" if bonus == 4 else side)
    mine.save()
    assert Project.open(str(mine.folder)).get(BONUS) == kept


def test_a_file_deleted_under_an_edit_is_a_conflict():
    project = game()
    project.set(BONUS, 2)
    Path("brawl/actions.yaml").unlink()
    project.refresh()
    assert project.draft.conflicts == {"actions.yaml": None}


def test_a_failed_save_leaves_every_file_as_it_was(monkeypatch):
    project, before, write_bytes = game(), on_disk(), Path.write_bytes
    project.set(BONUS, 2)
    project.set(("values", "guard", "min"), 1)

    def fill_the_disk(path, content):
        if b"can_reach:" in content:
            raise OSError(28, "No space left on device")
        write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert "No space" in refusal(project.save).message
    assert (on_disk(), len(project.unsaved)) == (before, 2)


@pytest.mark.parametrize("name", ["../out.yaml", "{}/out.yaml", "door/out.yaml", "link.yaml"])
def test_nothing_is_written_outside_the_pack(name, tmp_path):
    project = game()
    write("outside", {"kept.yaml": "mine"})
    project.create("items", "stool", {"damage": 1}, name.format(tmp_path))
    Path("brawl/door").symlink_to(tmp_path / "outside")
    Path("brawl/link.yaml").symlink_to(tmp_path / "outside/kept.yaml")
    before = on_disk()
    assert refusal(project.save).code in ("outside-pack", "unwritable")
    assert on_disk() == before


def test_a_pack_with_a_broken_file_opens_and_keeps_it():
    project = house("changes: [oops")
    assert project.checked().diagnostics[0].code == "yaml"
    assert "cannot be read" in refusal(project.set, BONUS, 2).message
    assert project.save() == []


def test_a_file_that_is_not_text_is_not_written_over():
    write(brawl(), {"rules.yaml": b"{\\rtf1 my notes}"})
    project, before = Project.open("brawl"), on_disk()
    project.create("items", "stool", {"damage": 1}, "rules.yaml")
    assert (refusal(project.save).code, on_disk()) == ("unwritable", before)


def test_an_editors_text_stands_in_for_a_file_that_is_not_text():
    folder = Path(write(brawl(), {"rules.yaml": b"{\\rtf1 my notes}"})).resolve()
    assert not Draft(folder).pack(report := Report()).is_whole
    assert [one.code for one in report.diagnostics] == ["encoding"]
    pack = Draft(folder, {"rules.yaml": "items: {stool: {damage: 1}}"}).pack(report := Report())
    assert (pack.is_whole, report.diagnostics) == (True, [])
    assert "stool" in pack.texts["rules.yaml"]


def test_edits_are_kept_while_the_folder_is_past_a_limit(monkeypatch):
    project, before = game(), on_disk()
    project.set(BONUS, 2)
    with monkeypatch.context() as patch:
        patch.setattr("rulewright._load.folders.MOST_FILES", 2)
        assert (refusal(project.save).code, on_disk()) == ("limit-files", before)
        assert [one.code for one in project.checked().diagnostics] == ["limit-files"]
    assert "actions.yaml" in project.save()
    assert Project.open("brawl").get(BONUS) == "2"


def test_examples_with_one_table_share_a_file():
    project = house()
    table = {"combatants": {"ana": {"side": "red"}, "bo": {"side": "blue", "at": [1, 0]}}}
    steps = [{"expect": {"ana.grit": 10}}]
    names = [project.add_example({"name": name, "steps": steps}, table) for name in "ab"]
    names.append(project.add_example({"name": "c", "steps": steps}, table | {"scene": {}}))
    assert names == ["played.examples.yaml"] * 2 + ["played_2.examples.yaml"]
    project.save()
    assert run("test", "house").status == 0
