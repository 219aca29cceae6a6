"""What the machine may do to a command. Each says so plainly, and the old files stay whole."""

import errno
import io
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path

import pytest

from conftest import ROOT, run, write
from inn import inn, only, said, stacked
from rulewright._apps.cli.main import main
from rulewright._base.file_names import is_portable
from rulewright._base.writing import locks, replacing

BUILD = ("build", "house", "--to", "python,markdown")
OLD = {"house/old.yaml": "stats: {luck: {}}"}
WRITERS = [
    "build house",
    "build house --to pdf",
    "bundle house -o kept.zip",
    "unpack kept.zip -o unpacked",
    "new fresh --copy house",
    "export house -o items.csv",
    "translate house --lang ru -o ru.yaml",
    "fight duel.yaml --seed 2 --log kept.log --force",
    "fight duel.yaml --seed 2 --save kept.yaml",
    "odds duel.yaml --csv kept.csv",
]
# Ends the process with no clean-up, as a kill does, once it has changed so many files.
KILLED = """
import os, pathlib, sys
from rulewright._apps.cli.main import main
left = int(sys.argv.pop(1))
def fatal(change):
    def changed(path, *more, **options):
        global left
        change(path, *more, **options)
        if "cache" not in path.parts and not (left := left - 1):
            os._exit(9)
    return changed
method = sys.argv.pop(1)
setattr(pathlib.Path, method, fatal(getattr(pathlib.Path, method)))
main()
"""


def everything(folder="."):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def failing(monkeypatch, method, number, when=lambda *_: True):
    """The tests may run as root, whom nothing is refused, so the refusal is put in by hand."""
    usual = getattr(Path, method)

    def refused(path, *more, **options):
        if when(path, *more):
            raise OSError(number, os.strerror(number))
        return usual(path, *more, **options)

    monkeypatch.setattr(Path, method, refused)


def built_and_then_edited():
    """The next build has a file to add, one to delete, and some to replace."""
    inn(files=OLD)
    assert run(*BUILD).status == 0
    Path("house/old.yaml").unlink()
    write("house", {"new.yaml": "items: {club: {}}"})
    assert run(*BUILD, "-o", "clean").status == 0
    return everything("build/house"), everything("clean/house")


def in_a_process(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, *arguments], check=False, **options)


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_a_disk_that_takes_nothing(number, monkeypatch):
    built_and_then_edited()
    run("bundle", "house", "-o", "kept.zip")
    run("fight", "duel.yaml", "--seed", 1, "--log", "kept.log", "--save", "kept.yaml")
    run("odds", "duel.yaml", "--of", "ana.grit", "--csv", "kept.csv")
    write("house", {"more.yaml": "changes: [{change: maneuvers.punch.params.bonus, to: 2}]"})
    before = everything()

    def leaves_a_stub(path, *_):
        if number == errno.ENOSPC:
            path.touch()
        return True

    failing(monkeypatch, "write_bytes", number, leaves_a_stub)
    for command in WRITERS:
        ran = run(*command.split())
        assert (ran.status, "error[unwritable]" in ran.err) == (1, True), command
        assert os.strerror(number) in ran.err
        assert everything() == before, command


def test_a_folder_that_cannot_be_made():
    inn(files={"build": "a file"})
    assert only(*BUILD)["code"] == "unwritable"


@pytest.mark.parametrize("target", [".", "house", "duel.yaml/inside"])
def test_a_place_that_cannot_be_a_file(target):
    inn()
    before = everything()
    assert only("fight", "duel.yaml", "--seed", 1, "--save", target)["code"] == "unwritable"
    assert everything() == before


def test_a_file_that_is_held_for_a_moment_is_replaced_all_the_same(monkeypatch):
    _, new = built_and_then_edited()
    refusals = iter([True, True])
    failing(
        monkeypatch,
        "replace",
        errno.EACCES,
        lambda _, to: to.name == "reference.md" and next(refusals, False),
    )
    assert (said(*BUILD), everything("build/house")) == ([], new)


@pytest.mark.parametrize("command", ["new fresh --copy house", "unpack house.zip -o fresh"])
def test_a_new_pack_that_was_killed_is_finished_by_the_same_command(command):
    inn(files=OLD)
    run("bundle", "house", "-o", "house.zip")
    assert run(*command.split()).status == 0
    whole = everything("fresh")
    shutil.rmtree("fresh")
    assert in_a_process("-c", KILLED, "1", "replace", *command.split()).returncode == 9
    assert run(*command.split()).status == 0
    assert {k: v for k, v in everything("fresh").items() if not k.endswith(".draft")} == whole


def test_a_save_of_two_files_that_was_killed_is_finished_by_whoever_reads_the_pack():
    inn("stats: {luck: {default: 1}}", {"house/more.yaml": "stats: {pluck: {default: 1}}"})
    saving = KILLED.replace("main()\n", "") + (
        "from rulewright._edit.project import Project\n"
        "project = Project.open('house')\n"
        "for name in ('luck', 'pluck'): project.set(('stats', name, 'default'), 2)\n"
        "project.save()"
    )
    assert in_a_process("-c", saving, "2", "replace").returncode == 9
    assert (
        sum(
            raw.count(b": 2}")
            for name, raw in everything("house").items()
            if name.endswith(".yaml")
        )
        == 1
    )
    assert [stacked()[f"stats.{name}"] for name in ("luck", "pluck")] == [{"default": "2"}] * 2
    assert sorted(everything("house")) == ["more.yaml", "pack.yaml", "rules.yaml"]


def test_a_file_that_another_program_has_open_undoes_the_whole_build(monkeypatch):
    monkeypatch.setattr(replacing, "PAUSES", ())
    old, _ = built_and_then_edited()
    failing(monkeypatch, "replace", errno.EACCES, lambda _, to: to.name == "reference.md")
    assert only(*BUILD)["file"] == "build/house/reference.md"
    assert everything("build/house") == old


def test_a_file_that_cannot_be_deleted_is_left_to_the_next_build(monkeypatch):
    _, new = built_and_then_edited()
    with monkeypatch.context() as patch:
        failing(patch, "unlink", errno.EACCES, lambda path: path.name == "old.py")
        assert only(*BUILD)["file"] == "build/house/old.py"
    assert said(*BUILD) == []
    assert everything("build/house") == new


def test_a_log_that_fills_the_disk_can_be_resumed(monkeypatch):
    inn()
    whole = run("fight", "duel.yaml", "--seed", 1, "--json").json["events"]

    def is_full(path, mode="r", *_):
        return mode == "ab" and path.read_bytes().count(b"\n") > 3

    with monkeypatch.context() as patch:
        failing(patch, "open", errno.ENOSPC, is_full)
        assert only("fight", "duel.yaml", "--seed", 1, "--log", "a.log")["code"] == "unwritable"
    assert run("resume", "a.log", "--json").json["events"] == whole


@pytest.mark.parametrize("moment", ["2 write_bytes", "3 replace"])
def test_the_next_build_finishes_one_that_was_killed(moment):
    old, new = built_and_then_edited()
    assert in_a_process("-c", KILLED, *moment.split(), *BUILD).returncode == 9
    left = everything("build/house")
    assert any(name.endswith(".draft") for name in left)
    for name in (*old, *new):
        assert left.get(name) in (old.get(name), new.get(name)) or name.endswith(".json")
    # What the killed build added is still known to be a build's own.
    write("house", {"new.yaml": "items: {mace: {}}"})
    assert said(*BUILD) == said(*BUILD, "-o", "clean") == []
    assert everything("build/house") == everything("clean/house")


def test_a_killed_save_leaves_the_old_file_and_a_draft_that_is_cleared_later():
    inn(files={"saves/kept.yaml": "old"})
    save = ("fight", "duel.yaml", "--seed", "1", "--save", "saves/kept.yaml", "--force")
    assert in_a_process("-c", KILLED, "1", "write_bytes", *save).returncode == 9
    assert everything("saves")["kept.yaml"] == b"old"
    (draft,) = Path("saves").glob(".*")
    run(*save)
    assert draft.exists(), "a draft this new may be another writer's"
    os.utime(draft, (time.time() - 3600,) * 2)
    run(*save)
    assert list(everything("saves")) == ["kept.yaml"]


def test_a_build_gives_way_to_one_that_is_writing(monkeypatch):
    old, new = built_and_then_edited()
    monkeypatch.setattr(locks, "SECONDS_OF_PATIENCE", 0)
    with locks.turn_in(Path("build/house")):
        assert "another build" in only(*BUILD)["message"]
    assert everything("build/house") == old
    assert said(*BUILD) == []
    assert everything("build/house") == new


def test_builds_at_once_take_turns():
    write(".", {"count": "0"})

    def add_one(_):
        with locks.turn_in(Path()):
            count = int(Path("count").read_text("utf-8"))
            time.sleep(0.002)
            write(".", {"count": str(count + 1)})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(20)))
    assert everything() == {"count": b"20"}


def test_a_closed_pipe():
    inn()
    reading, writing = os.pipe()
    os.close(reading)
    done = in_a_process("-m", "rulewright", "list", "house", stdout=writing, text=True)
    os.close(writing)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("Stopped early")


def on_a_console(monkeypatch, command, encoding, kind=io.BytesIO):
    streams = [io.TextIOWrapper(one, encoding) for one in (io.BytesIO(), kind(), io.BytesIO())]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
        monkeypatch.setattr(sys, name, stream)
    monkeypatch.setattr(sys, "argv", ["rulewright", *command.split()])
    with pytest.raises(SystemExit) as stop:
        copy_context().run(main)
    return stop.value.code, *(one.buffer.getvalue().decode(encoding) for one in streams[1:])


def test_output_sent_to_a_full_disk(monkeypatch):
    class Full(io.BytesIO):
        def write(self, raw):
            if raw:
                raise OSError(errno.ENOSPC, "No space left on device")
            return 0

    inn()
    status, _, err = on_a_console(monkeypatch, "list house", "utf-8", Full)
    assert (status, err.count("\n")) == (1, 1)
    assert "No space left on device" in err


@pytest.mark.parametrize(
    ("encoding", "language", "shown", "is_owned_up_to"),
    [
        ("cp1251", "ru", "Удар -1", False),
        ("cp1252", "ru", "???? -1", True),
        ("cp437", "pt", "Açao -1", True),
        ("cp850", "pt", "Ação -1", False),
    ],
)
def test_a_console_that_is_not_utf_8(encoding, language, shown, is_owned_up_to, monkeypatch):
    inn("items: {club: {name: {en: Club, ru: Удар −1, pt-BR: Ação −1}}}")
    status, out, err = on_a_console(monkeypatch, f"show house club --lang {language}", encoding)
    assert (status, shown in out) == (0, True)
    assert ("PYTHONIOENCODING" in err, "??" in err) == (is_owned_up_to, False)


def bundle_with(files):
    inn()
    run("bundle", "house", "-o", "house.zip")
    with zipfile.ZipFile("house.zip", "a") as bundle:
        for name, text in files.items():
            bundle.writestr(f"house/{name}", text)


@pytest.mark.parametrize(
    "names", ["con.yaml", "AUX.rules.yaml", "lpt1/a.yaml", "why?.yaml", "a./b.yaml", "a.yml A.yml"]
)
def test_a_file_that_windows_cannot_have(names):
    bundle_with({name: f"chapter: Part {n}" for n, name in enumerate(names.split())})
    assert only("check", "house.zip")["code"] == only("unpack", "house.zip", "-o", "out")["code"]
    assert only("check", "house.zip")["code"] == "file-name"
    assert not Path("out").exists()


@pytest.mark.parametrize("twin", ["AÇÃO.yaml", "ac\u0327a\u0303o.yaml", "PACK.yaml"])
def test_files_of_a_folder_that_would_be_one_elsewhere(twin):
    inn(files={"house/ação.yaml": "chapter: One"})
    if Path("house", twin).exists():
        pytest.skip("they are one file here too")
    write("house", {twin: "id: house" if twin == "PACK.yaml" else "chapter: Two"})
    assert only()["code"] == "file-name"


def test_a_build_has_only_names_that_every_system_can_have():
    stems = ("con!", "_aux", "a-b", "A_B", "ℌ", "h", "Game", "__init__", "x" * 200)
    files = {f"{stem}.yaml": f"stats: {{s{n}: {{}}}}" for n, stem in enumerate(stems)}
    write("odd", files | {"pack.yaml": "id: nul-"})
    assert said("build", "odd", "--to", "python,html") == []
    names = [name.lower() for name in everything("build")]
    assert all(map(is_portable, names))
    assert len(set(names)) == len(names)
    assert sum(name.endswith(".py") for name in names) == len(stems) + 3


def test_paths_may_be_written_as_on_windows():
    inn("items: 'sheets\\arms.csv'", {"house/sheets/arms.csv": "id,name\nclub,Club\n"})
    write("fights", {"one.yaml": "pack: '..\\house'\ncombatants: {a: {items: {c: {from: club}}}}"})
    assert said("fight", "fights/one.yaml", "--seed", 1) == []


def test_workers_are_spawned_and_no_code_counts_on_posix():
    sources = [*ROOT.glob("compiler/**/*.py"), *ROOT.glob("runtime/**/*.py")]
    code = "\n".join(path.read_text("utf-8") for path in sources)
    assert set(re.findall(r"get_context\((.*?)\)", code)) == {'"spawn"'}
    posix = r"import (fcntl|pwd|resource|termios)|os\.(fork|getuid|killpg)|SIG(ALRM|KILL|PIPE|HUP)"
    assert not re.search(rf'{posix}|"/(tmp|dev)\b|(read_text|write_text)\(\)', code)
