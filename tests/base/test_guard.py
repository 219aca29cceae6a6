"""No command loses a file: each writes through one guard, which replaces only its own outputs."""

import ast
import json
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

import rulewright
from conftest import ROOT, run, write
from inn import inn, only, said
from rulewright._apps.cli.main import cli
from rulewright_runtime.tooling import INTERFACE

# Every flag that names a file to write. FILE stands for that file.
WRITERS = {
    "fight --log": "fight duel.yaml --seed 1 --log FILE",
    "fight --save": "fight duel.yaml --seed 1 --save FILE",
    "replay --save": "replay a.log --save FILE",
    "resume --save": "resume a.log --save FILE",
    "odds --csv": "odds duel.yaml --csv FILE",
    "odds --svg": "odds duel.yaml --svg FILE",
    "balance -o": "balance house -o FILE",
    "bundle -o": "bundle house -o FILE",
    "export -o": "export house -o FILE",
    "translate -o": "translate house --lang ru -o FILE",
}
# Those that name a folder, and a file that each writes there.
FOLDER_WRITERS = {
    "build -o": ("build house -o out", "out/house/reference.md"),
    "unpack -o": ("unpack a.zip -o out", "out/house/rules.yaml"),
    "new folder": ("new out --copy house", "out/rules.yaml"),
}
READERS = {"build --scenario", "replay log_path", "resume log_path"} | {
    f"{name} file" for name in ("fight", "search", "sim", "unpack")
}
MINE = "id,name\nclub,My own work\n"


@pytest.fixture(autouse=True)
def a_game(in_a_folder_of_its_own):
    inn("items: {club: {}}")
    assert said("fight", "duel.yaml", "--seed", 1, "--log", "a.log") == []
    assert said("bundle", "house", "-o", "a.zip") == []


def test_every_flag_that_takes_a_path_is_tried_here():
    context = click.Context(cli)
    flags = {
        f"{name} {param.opts[0]}"
        for name in cli.list_commands(context)
        for param in cli.get_command(context, name).params
        if isinstance(param.type, click.Path)
    }
    assert flags == {*WRITERS, *FOLDER_WRITERS, *READERS}


def test_nothing_but_the_guard_can_change_a_file():
    changing = {"write_text", "write_bytes", "unlink", "rename", "touch", "rmtree", "copyfile"}
    changing |= {"copytree", "TemporaryDirectory", "NamedTemporaryFile", "mkstemp", "replace_whole"}

    def changes_a_file(call):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        given = [*call.args, *(one.value for one in call.keywords)]
        modes = {one.value for one in given if isinstance(one, ast.Constant)}
        if name == "open":
            return bool(modes & {"w", "wb", "a", "ab", "x", "xb", "r+", "r+b"})
        # A text's `replace` takes two things, and a path's one.
        is_a_move = name == "replace" and isinstance(call.func, ast.Attribute) and len(given) == 1
        return (
            name in changing or is_a_move or ast.unparse(call.func) in ("os.replace", "os.remove")
        )

    found = {
        path.parent.name if path.parent.name == "writing" else f"{path.name}:{call.lineno}"
        for folder in ("compiler", "runtime")
        for path in (ROOT / folder).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and changes_a_file(call)
    }
    assert found == {"writing"}


@pytest.mark.parametrize("flag", [*WRITERS, *FOLDER_WRITERS])
def test_a_users_file_is_replaced_only_by_force(flag):
    command, name = FOLDER_WRITERS.get(flag) or (WRITERS[flag], "mine.csv")
    command = command.replace("FILE", name).split()
    write(".", {name: MINE})
    assert (only(*command)["code"], Path(name).read_text("utf-8")) == ("unwritable", MINE)
    assert said(*command, "--force") == []
    assert Path(name).read_bytes() != MINE.encode()


@pytest.mark.parametrize("flag", sorted(WRITERS.keys() - {"export -o", "translate -o"}))
def test_an_output_replaces_its_own_earlier_self_and_no_other_output(flag):
    command = WRITERS[flag].replace("FILE", "it").split()
    assert said(*command) == []
    before = Path("it").read_bytes()
    bonus(2)
    write(".", {"duel.yaml": "pack: house\ncombatants: {ana: {}, caio: {brawn: 5}}"})
    run("fight", "duel.yaml", "--seed", 2, "--log", "a.log", "--force")
    assert said(*command) == []
    assert Path("it").read_bytes() != before
    other = "fight --log" if flag == "odds --svg" else "odds --svg"
    assert only(*WRITERS[other].replace("FILE", "it").split())["code"] == "unwritable"


@pytest.mark.parametrize("flag", ["fight --save", "odds --csv", "odds --svg", "balance -o"])
def test_an_output_that_was_edited_stays(flag):
    command = WRITERS[flag].replace("FILE", "it").split()
    run(*command)
    Path("it").write_bytes(edited := Path("it").read_bytes() + b"# my note\n")
    assert (only(*command)["code"], Path("it").read_bytes()) == ("unwritable", edited)


@pytest.mark.parametrize(
    "command",
    [
        "replay a.log --save a.log",
        "bundle inn -o a.zip",
        "fight duel.yaml --seed 2 --log a.log",
        "fight duel.yaml --save duel.yaml",
        "fight other.yaml --save saved.yaml",
    ],
)
def test_an_output_of_something_else_stays(command):
    write(".", {"other.yaml": "pack: house\ncombatants: {dora: {}, caio: {}}"})
    run("fight", "duel.yaml", "--save", "saved.yaml")
    before = (path := Path(command.split()[-1])).read_bytes()
    assert (only(*command.split())["code"], path.read_bytes()) == ("unwritable", before)


def test_a_campaign_is_saved_over_the_sheets_that_it_started_from():
    write(".", {"short.yaml": Path("duel.yaml").read_text("utf-8") + "max_rounds: 1"})
    for start, grit in (("short.yaml", 7), ("saved.yaml", 4), ("saved.yaml", 1)):
        assert said("fight", start, "--save", "saved.yaml") == []
        assert f"grit: {grit}" in Path("saved.yaml").read_text("utf-8")


def test_saving_in_play_replaces_no_rules():
    before = Path("inn/pack.yaml").read_bytes()
    ran = run("fight", "duel.yaml", "--play", "all", typed="save inn/pack.yaml\nsave it.yaml\n")
    assert (Path("inn/pack.yaml").read_bytes(), Path("it.yaml").exists()) == (before, True)
    assert "already there" in ran.out + ran.err


def test_an_evenings_log_is_not_erased_by_the_same_command():
    command = ("fight", "duel.yaml", "--seed", 1, "--play", "all", "--log", "friday.log")
    run(*command, typed="punch\nquit\n")
    before, ran = Path("friday.log").read_bytes(), run(*command, typed="quit\n")
    assert (ran.status, Path("friday.log").read_bytes()) == (1, before)
    assert "rulewright resume friday.log" in ran.err
    with pytest.raises(rulewright.ContentError):
        rulewright.open_fight("duel.yaml", seed=1, log="friday.log")


def test_a_second_resume_is_refused_while_the_first_goes_on():
    run("fight", "duel.yaml", "--play", "all", "--log", "it.log", typed="quit\n")
    command = [sys.executable, "-u", "-m", "rulewright", "resume", "it.log"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, text=True) as first:
        assert first.stdout.read(1)
        assert "another run" in only("resume", "it.log", "--auto")["message"]
        first.communicate("punch\nquit\n")
    assert run("resume", "it.log", "--auto", "--json").json["finished"]
    assert not list(Path().glob(".*"))


def test_of_two_programs_with_one_log_the_one_that_is_behind_is_refused():
    one = rulewright.open_fight("duel.yaml", players="all", log="it.log")
    other = rulewright.resume("it.log")
    other.act("punch")
    with pytest.raises(rulewright.ContentError):
        one.decline()
    assert rulewright.resume("it.log").get("bruno.grit") == 7


def bonus(value):
    change = f"changes: [{{change: maneuvers.punch.params.bonus, to: {value}}}]"
    write("house", {"more.yaml": change})


def test_an_edited_build_is_never_lost():
    run("build", "house")
    page = Path("build/house/reference.md")
    page.write_bytes(edited := page.read_bytes() + b"\\page\n")
    bonus(41)
    assert "edited" in only("build", "house")["message"]
    assert page.read_bytes() == edited
    page.rename("build/house/mine.md")
    assert said("build", "house") == []


def test_other_line_ends_are_no_edit():
    run("build", "house")
    page = Path("build/house/reference.md")
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    bonus(41)
    assert (said("build", "house"), "41" in page.read_text("utf-8")) == ([], True)


def test_what_the_first_release_built_is_set_aside_since_it_may_have_been_edited():
    record = json.dumps({"format": 1, "files": {"markdown": ["reference.md"]}})
    write("build/house", {"rulewright-build.json": record, "reference.md": "mine"})
    assert only("build", "house")["severity"] == "warning"
    assert Path("build/house/earlier-build/reference.md").read_text("utf-8") == "mine"
    assert said("build", "house") == []


def test_no_stale_output_stays():
    def site():
        return "".join(page.read_text("utf-8") for page in Path("build/house/html").glob("*.html"))

    run("build", "house", "--to", "markdown,html", "--lang", "ru")
    run("build", "house", "--to", "cards", "--cards", "punch", "--paper", "letter")
    cards = Path("build/house/cards.pdf").read_bytes()
    bonus(41)
    stale = {Path(one["file"]).suffix for one in said("build", "house", "--check")}
    assert {".html", ".pdf"} <= stale
    assert said("build", "house") == said("build", "house", "--check") == []
    assert "+41" in site() and 'lang="ru"' in site()
    run("build", "house", "--to", "cards", "--cards", "punch", "--paper", "letter", "-o", "fresh")
    assert cards != Path("build/house/cards.pdf").read_bytes()
    assert Path("build/house/cards.pdf").read_bytes() == Path("fresh/house/cards.pdf").read_bytes()


def test_an_output_that_cannot_be_made_again_is_removed():
    run("build", "house", "--to", "sheets", "--scenario", "duel.yaml")
    os.remove("duel.yaml")
    assert only("build", "house")["code"] == "stale"
    assert not Path("build/house/sheets.pdf").exists()


@pytest.mark.parametrize("pack", ["preparo", "tronos"])
def test_the_committed_record_names_only_committed_files(pack):
    record = json.loads((ROOT / f"build/{pack}/rulewright-build.json").read_text("utf-8"))
    assert set(record["files"]) == {"python", "markdown"}


CHECKED = f"check_built_for({INTERFACE})"


@pytest.mark.parametrize(
    "aged",
    [
        {CHECKED: "check_built_for(1)"},
        {CHECKED: "True", f"    built_for={INTERFACE},\n": "", "    allows={},\n": ""},
        {CHECKED: "True", "rt.Input(": "rt.Habit("},
    ],
    ids=["another version", "the first release", "a name that is gone"],
)
def test_a_package_that_does_not_fit_the_runtime_asks_to_be_built_again(aged):
    run("build", "house")
    for path in Path("build/house").glob("*.py"):
        for new, old in aged.items():
            path.write_text(path.read_text("utf-8").replace(new, old), "utf-8")
    done = subprocess.run([sys.executable, "-c", "import house"], cwd="build", stderr=-1, text=True)
    assert "ImportError" in done.stderr and "run `rulewright build` again" in done.stderr
