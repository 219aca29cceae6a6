"""`new` writes packs that work as they stand, and the sample homebrews stay sound."""

import re
from itertools import product
from pathlib import Path

import pytest

from conftest import FIRST_PACKS, ROOT, run, write
from rulewright._base.data import LANGUAGES

STARTERS = ("d20", "percentile", "pool", "successes")
# Tronos takes as long as all the others together, so it is tried in one language alone.
SMALL_PACKS = [pack for pack in FIRST_PACKS if pack != "tronos"]
HOMEBREWS = ("duelists", "friday_table", "miracles")


def new(*arguments):
    ran = run("new", *arguments)
    assert ran.status == 0, ran.err
    return ran


def assert_clean(pack):
    assert run("check", pack, "--json").json["diagnostics"] == []


def assert_passes(pack, *flags):
    ran = run("test", pack, *flags)
    assert (ran.status, ran.err) == (0, "")
    assert re.search(r"^[1-9]\d* passed, 0 failed$", ran.out, re.M)
    return ran.out


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(("pack", "language"), [*product(SMALL_PACKS, LANGUAGES), ("tronos", "ru")])
@pytest.mark.slow
def test_a_new_homebrew_works_as_it_stands(pack, language):
    new("mine", "--extends", pack, "--lang", language)
    assert f"language: {language}\n" in Path("mine/pack.yaml").read_text(encoding="utf-8")
    assert_clean("mine")
    name = re.search(r"- name: (.*)", Path("mine/examples.yaml").read_text(encoding="utf-8"))[1]
    # The base's examples are the same in every language, so once is enough for them.
    assert_passes("mine", *(() if language == "en" else ("--only", name)))


@pytest.mark.parametrize("pack", [*SMALL_PACKS, pytest.param("srd5", marks=pytest.mark.slow)])
def test_the_suggested_change_can_be_switched_on(pack):
    new("mine", "--extends", pack)
    rules = Path("mine/rules.yaml")
    text = re.sub(r"^#(?=changes|  )", "", rules.read_text(encoding="utf-8"), flags=re.M)
    rules.write_text(text, encoding="utf-8")
    assert_clean("mine")
    assert "Changed:" in run("diff", pack, "mine").out


@pytest.mark.parametrize("pack", [*SMALL_PACKS, pytest.param("srd5", marks=pytest.mark.slow)])
def test_a_copy_is_sound_under_another_id(pack):
    new("mine", "--copy", pack)
    assert_clean("mine")
    assert_passes("mine")
    assert "\nid: mine\n" in Path("mine/pack.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", STARTERS)
def test_a_starter_is_a_whole_game(kind):
    new("mine", "--starter", kind)
    assert_clean("mine")
    assert "Not reached: 0 rules, 0 branches." in assert_passes("mine", "--coverage")
    fights = [run("fight", "mine/fight.yaml", "--seed", seed, "--json") for seed in range(12)]
    assert {fight.json["winner"] for fight in fights} == {"red", "blue"}


def test_the_percentile_game_is_short_and_all_of_its_rules_print_themselves():
    files = (ROOT / "starters/percentile").glob("*.yaml")
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    assert text.count("\n") < 200
    assert not re.search(r"\b(wording|stat_line|hidden):", text)


@pytest.mark.parametrize(
    ("kind", "old", "tuned", "told"),
    [
        ("pool", "default: 6", "default: 8", "d8, best 3"),
        ("successes", "default: 10", "default: 12", "d12"),
        ("percentile", "roll: d10\n", "roll: d12\n", "1d12"),
        ("d20", "params: {base: 10}", "params: {base: 12}", "armor class 15"),
    ],
)
def test_a_starter_follows_its_numbers(kind, old, tuned, told):
    new("mine", "--starter", kind)
    edit("mine/rules.yaml", old, tuned)
    assert_clean("mine")
    assert told in run("fight", "mine/fight.yaml", "--seed", 1).out


@pytest.mark.parametrize(
    "folder", ["My Rules", "mesa-de-sábado", "Наш стол", "2024", "3d6", "pool", "tronos", "no", "+"]
)
@pytest.mark.parametrize("way", [("--starter", "pool"), ("--extends", "preparo")])
def test_any_folder_name_gives_a_sound_id(folder, way):
    new(folder, *way)
    assert_clean(f"./{folder}")


def test_the_commands_that_it_suggests_reach_the_new_pack():
    suggested = new("tronos", "--starter", "pool").out.splitlines()[1].split()[1:]
    assert run(*suggested).out.startswith("my_tronos: ")


def test_a_base_from_elsewhere_is_carried_along():
    new("games/mine", "--starter", "d20")
    new("house", "--extends", "games/mine")
    Path("games").rename(".gone")
    assert_clean("house")
    assert_passes("house")


@pytest.mark.parametrize("there", ["pack.yaml", "rules.yaml", "examples.yaml"])
@pytest.mark.parametrize("way", [("--starter", "pool"), ("--extends", "preparo")])
def test_nothing_is_overwritten(there, way):
    before = contents(write("mine", {there: "# A year of work.\n"}))
    ran = run("new", "mine", *way)
    assert ran.status == 1
    assert f"mine/{there}" in ran.err
    assert contents("mine") == before


def test_a_copy_overwrites_nothing():
    before = contents(write("mine", {"turns.yaml": "# A year of work.\n"}))
    assert run("new", "mine", "--copy", "preparo").status == 1
    assert contents("mine") == before


def test_other_files_in_the_folder_are_left_alone():
    write("mine", {"notes.txt": "Ideas.\n"})
    new("mine", "--starter", "pool")
    assert Path("mine/notes.txt").read_text(encoding="utf-8") == "Ideas.\n"


@pytest.mark.parametrize(
    ("way", "said"),
    [
        ((), "d20, percentile, pool, successes"),
        (("--starter", "pool", "--copy", "preparo"), "Give one of"),
        (("--starter", "sucesses"), "successes"),
        (("--extends", "trono"), "tronos"),
    ],
)
def test_a_wrong_request_writes_nothing(way, said):
    ran = run("new", "mine", *way)
    assert ran.status != 0
    assert said in ran.err
    assert not Path("mine").exists()


@pytest.mark.slow
@pytest.mark.parametrize("name", HOMEBREWS)
def test_a_sample_homebrew_is_clean_and_proved(name):
    pack = ROOT / "examples" / name
    assert_clean(pack)
    assert "Not reached: 0 rules, 0 branches." in assert_passes(pack, "--coverage")


@pytest.mark.parametrize(("name", "told"), [("duelists", "Lunge"), ("miracles", "Smite")])
def test_new_maneuvers_are_used_in_a_fight(name, told):
    assert f"uses {told}" in run("fight", ROOT / "examples" / name / "fight.yaml", "--seed", 1).out


def test_the_tronos_homebrews_stack():
    ran = run("check", ROOT / "examples/friday_table", ROOT / "examples/duelists", "--json")
    assert ran.json["diagnostics"] == []
