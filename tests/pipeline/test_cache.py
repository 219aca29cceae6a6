"""The cache never changes a result."""

import os
from pathlib import Path

import pytest

from brawl import brawl
from conftest import run, write
from inn import homebrew, inn, passes
from rulewright._base.writing import cache
from rulewright._load import packs
from rulewright._pipeline import caching as _caching
from rulewright._pipeline import compiling


@pytest.fixture(autouse=True)
def compilations(in_a_folder_of_its_own, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", "cache")
    counted, compile_packs = [], _caching.compile_packs
    monkeypatch.setattr(
        _caching, "compile_packs", lambda *a: counted.append(a) or compile_packs(*a)
    )
    return counted


def fight(*options):
    ran = run("fight", "duel.yaml", "--seed", 1, *options)
    assert ran.status == 0, ran.err
    return ran.out + ran.err


def test_unchanged_packs_are_compiled_once_and_keep_their_warnings(compilations):
    brawl({"{bonus: 1}": "{bonus: 1, spare: 7}"})
    first = fight()
    assert "unused-param" in first
    assert fight("--log", "duel.log") == first
    assert len(compilations) == 1
    assert run("replay", "duel.log").out in first


def test_any_change_is_seen():
    def rewrite(name, old, new):
        before, path = fight(), Path(name)
        was = path.stat()
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))
        assert fight() != before

    brawl({"items:\n  bottle: {damage: 2, qualities: {jagged: 1}}": "items: items.csv"})
    write("brawl", {"items.csv": "id,damage\nbottle,2"})
    rewrite("brawl/actions.yaml", "{bonus: 1}", "{bonus: 4}")
    rewrite("brawl/items.csv", "2", "9")
    assert fight("--lang", "ru") != fight()
    write("brawl", {"more.yaml": "maneuvers: {punch: {}}"})
    assert run("fight", "duel.yaml").status == 1


def test_another_compiler_does_not_use_it(compilations, monkeypatch):
    brawl()
    fight()
    monkeypatch.setattr(cache, "_compiler_digest", lambda: "newer")
    fight()
    assert len(compilations) == 2


@pytest.mark.parametrize(
    "spoil", [lambda raw: b"", lambda raw: raw[:-9], lambda raw: raw.replace(b"Punch", b"Pinch")]
)
def test_a_damaged_entry_costs_only_time(spoil):
    brawl()
    first = fight()
    (entry,) = Path("cache").glob("*.compiled")
    entry.write_bytes(spoil(entry.read_bytes()))
    assert fight() == first


def test_a_cache_that_cannot_be_written_costs_only_time(compilations):
    brawl()
    Path("cache").write_text("a file is in the way")
    assert fight() == fight()
    assert len(compilations) == 2


CHANGES = [
    "{change: maneuvers.punch.params.bonus, to: 3}",
    # Each of these is found out in a rule of the base, which has not changed.
    "{remove: stats.brawn}",
    "{change: stats.brawn, to: {default: true}}",
    "{change: procedures.shove.steps.push.be, to: 3}",
]
WORDED = "procedures: {shove: {steps: [{let: push, be: 2, wording: Push hard.}]}}"


@pytest.fixture
def afresh(monkeypatch):
    """Runs a command as a new process would, and gives all it said and the files it parsed."""
    monkeypatch.setattr(packs, "_SHORTEST_KEPT", 0)
    parsed, read = [], packs._read
    monkeypatch.setattr(packs, "_read", lambda one, *a: parsed.append(one.path) or read(one, *a))

    def ran(*command, cache="cache"):
        monkeypatch.setenv("RULEWRIGHT_CACHE", cache)
        packs._read_before.cache_clear()
        parsed.clear()
        said = run(*command, "--json")
        built = {path: path.read_bytes() for path in Path("build").rglob("*.*")}
        return (said, built), list(parsed)

    return ran


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize(
    "command", ["check house", "list house", "show house punch", "build house"]
)
def test_an_edited_homebrew_is_all_that_is_read_again(afresh, command, change):
    inn(files={"inn/worded.yaml": WORDED})
    homebrew("house")
    afresh(*command.split())
    homebrew("house", change)
    warm, parsed = afresh(*command.split())
    assert {Path(name).parts[0] for name in parsed} == {"house"}
    assert warm == afresh(*command.split(), cache="empty")[0]
    assert warm[0].status == ("brawn" in change)
    if command.startswith("check"):
        assert ("stale-wording" in warm[0].out) == ("shove" in change)


def test_a_kept_file_is_reported_at_the_place_where_it_now_is(afresh):
    rules = "values: {lift: {formula: brwan}}"
    for name in ("house", "home"):
        inn(files={f"{name}/{name}.yaml": rules})
        homebrew(name)
        (said, _), parsed = afresh("check", name)
        assert [one["file"] for one in said.json["diagnostics"]] == [f"{name}/{name}.yaml"]
    assert parsed == ["home/pack.yaml"]


def test_what_is_wrong_in_a_file_is_said_each_time_in_the_language_of_its_reader(afresh):
    inn("stats: {luck: {defualt: 1}}")
    english, russian = (afresh("check", "house", "--lang", one)[0] for one in ("en", "ru"))
    assert english != russian == afresh("check", "house", "--lang", "ru", cache="empty")[0]


def test_the_words_of_a_base_without_seals_follow_an_edit_to_that_base(afresh):
    for figure, is_stale in (("2", True), ("3", False), ("2", True)):
        inn(files={"inn/worded.yaml": WORDED.replace("2", figure)})
        homebrew("house", "{change: procedures.shove.steps.push.be, to: 3}")
        (said, _), _ = afresh("check", "house")
        assert ("stale-wording" in said.out) == is_stale


def test_kept_bytecode_follows_an_edit(monkeypatch):
    monkeypatch.setattr(compiling, "_SHORTEST_KEPT", 0)
    inn()
    for bonus in (2, 3, 2):
        homebrew("house", f"{{change: maneuvers.punch.params.bonus, to: {bonus}}}")
        passes(f"{{turn: ana}}, {{do: punch, expect: {{bruno.grit: {8 - bonus}}}}}")
    assert list(Path("cache").glob("*.code"))
