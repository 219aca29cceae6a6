"""A draft's written chapters, and an undo that outlasts what others write."""

from pathlib import Path

import pytest

from brawl import brawl
from conftest import write
from rulewright._base.diagnostics import ContentError
from rulewright._edit.chapters import remove_chapter, write_chapter, written_chapters
from rulewright._edit.project import Project

BONUS, DAMAGE = ("maneuvers", "punch", "params", "bonus"), ("items", "bottle", "damage")
INTRO = "# Intro\n\nFirst.\n\nSecond.\n\nThird.\n"


def edit_on_disk(name, old, new):
    path = Path("brawl", name)
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def game(listed="intro.md", more=""):
    brawl({"credits:": f"chapters: [{listed}]\n{more}credits:"})
    write("brawl", {"intro.md": INTRO})
    return Project.open("brawl")


def test_undo_takes_back_my_edits_and_leaves_what_an_editor_has_saved():
    project = game()
    for bonus in (2, 3):
        project.set(BONUS, bonus)
    project.save()
    edit_on_disk("samples.yaml", "damage: 2", "damage: 7")
    edit_on_disk("actions.yaml", "A straight punch", "A jab")
    write("brawl", {"more.yaml": "items: {mug: {damage: 1}}"})
    Path("brawl/effects.yaml").rename("brawl/moved.yaml")
    project.refresh()
    for bonus in "21":
        project.draft.undo()
        assert (project.get(BONUS), project.get(DAMAGE)) == (bonus, "7")
        assert "A jab" in project.get(("maneuvers", "punch", "text"))
        assert project.get(("items", "mug")) and project.checked().compiled
    assert project.unsaved == ["actions.yaml"]


def test_undo_passes_by_an_edit_that_another_has_written_over():
    project = game()
    project.set(DAMAGE, 5)
    project.set(BONUS, 2)
    project.save()
    edit_on_disk("actions.yaml", "{bonus: 2}", "{bonus: 9}")
    project.refresh()
    project.set(BONUS, 4)
    project.draft.undo()
    project.draft.undo()
    assert (project.get(BONUS), project.get(DAMAGE)) == ("9", "2")


@pytest.mark.parametrize("listed", ["intro.md", "intro", "./intro.md"])
def test_a_chapter_is_edited_undone_and_saved_with_its_line_ends(listed):
    project = game(listed)
    Path("brawl/intro.md").write_bytes(INTRO.replace("\n", "\r\n").encode())
    project.refresh()
    write_chapter(project, "intro.md", INTRO.replace("First", "See [[nothing]]"))
    (fault,) = project.checked().diagnostics
    assert (fault.file, fault.line) == ("brawl/intro.md", 3)
    project.draft.undo()
    assert (project.unsaved, project.checked().diagnostics) == ([], [])
    write_chapter(project, "intro.md", INTRO.replace("First", "Primeiro"))
    assert project.save() == ["intro.md"]
    assert Path("brawl/intro.md").read_bytes().startswith(b"# Intro\r\n\r\nPrimeiro.\r\n")


@pytest.mark.parametrize(("side", "kept"), [("mine", "Mine"), ("theirs", "Theirs")])
def test_a_chapter_that_changes_on_disk_is_merged_or_waits(side, kept):
    project = game()
    write_chapter(project, "intro.md", INTRO.replace("First", "Mine"))
    edit_on_disk("intro.md", "Third", "Last")
    assert project.refresh() == ["intro.md"]
    edit_on_disk("intro.md", "First", "Theirs")
    with pytest.raises(ContentError):
        project.save()
    project.draft.settle("intro.md", side)
    project.save()
    expected = INTRO.replace("First", kept).replace("Third", "Last")
    assert Path("brawl/intro.md").read_text("utf-8") == expected


def test_a_removed_chapter_leaves_the_book_and_keeps_its_file():
    project = game(more="book: {narrator: [intro.md]}\n")
    write_chapter(project, "intro.md", "# Gone")
    remove_chapter(project, "intro.md")
    assert project.save() == ["pack.yaml"]
    assert (project.checked().diagnostics, written_chapters(project)) == ([], [])
    assert Path("brawl/intro.md").read_text("utf-8") == INTRO
    project.draft.undo()
    assert project.texts["intro.md"] == "# Gone\n"


@pytest.mark.parametrize("listed", ["../secret.md", "link.md", ".hidden.md"])
def test_no_chapter_is_read_or_written_outside_the_pack(listed):
    write(".", {"secret.md": "# Secret"})
    write("brawl", {".hidden.md": "# Secret"})
    Path("brawl/link.md").symlink_to(Path("secret.md").resolve())
    project = game(listed)
    assert "Secret" not in "".join(project.texts.values())
    assert project.checked().diagnostics[0].code == "outside-pack"
    with pytest.raises(ContentError):
        write_chapter(project, listed, "Mine")
