"""Typical mistakes on the way through the tutorial. Each message says where, and what to do."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from brawl import DUEL, brawl, example
from conftest import ROOT, run, write

RULES, EXAMPLES = "my_rules/rules.yaml", "my_rules/examples.yaml"


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def write_files_of(page):
    write(".", {re.match(r"# (\S+)", block)[1]: block for block in blocks(page, "yaml")})


def mistype(path, right, wrong):
    text = Path(path).read_text(encoding="utf-8")
    assert text.count(right) == 1
    Path(path).write_text(text.replace(right, wrong), encoding="utf-8")


def only_error(*arguments):
    ran = run(*arguments)
    assert ran.status == 1
    assert ran.err.count("error[") == 1, ran.err
    return ran.err


@pytest.fixture
def my_rules():
    write(".", {"my_rules/pack.yaml": "id: my_rules\nextends: {tronos: '1'}\n"})
    write_files_of("tutorial.md")


TYPED = {
    "a tab": ("    cost: primary", "\tcost: primary", 11, "indent with spaces"),
    "no space after a colon": ("cost: primary", "cost:primary", 11, "a space after the colon"),
    "no space after a dash": ("- do: attack", "-do: attack", 19, "look at the line above"),
    "a line out of line": ("    to: 1", "  to: 1", 4, "must start in the same column"),
    "a colon in a text": ("strength, and", "strength: and", 9, "in double quotes"),
    "a space in an id": ("wild_swing:", "wild swing:", 7, "as in `two_handed`"),
    "a capital": ("type: attack", "Type: attack", 10, "did you mean `type`?"),
    "dice for a number": ("to: 1", "to: -1D", 4, "write a number such as 2"),
    "no sign": ("+extra_damage", "3", 20, "write `+3` to add it"),
    "a section twice": ("  taunt:", "maneuvers:\n  taunt:", 24, "move into it whatever you need"),
}


@pytest.mark.parametrize(("right", "wrong", "line", "cure"), TYPED.values(), ids=TYPED)
def test_a_slip_in_the_rules(my_rules, right, wrong, line, cure):
    mistype(RULES, right, wrong)
    said = only_error("check", "my_rules")
    assert f"{RULES}:{line}:" in said
    assert cure in said


def test_too_few_dice(my_rules):
    mistype(EXAMPLES, "[[4, 3, 1]]", "[[4, 3]]")
    said = only_error("test", "my_rules", "--only", "hits hard")
    assert f"{EXAMPLES}:18:" in said
    assert "give exactly 3 faces" in said


def test_notepad_adds_txt(my_rules):
    Path(RULES).rename(f"{RULES}.txt")
    assert "rename it to `rules.yaml`" in only_error("check", "my_rules")


def test_a_file_is_named_for_the_pack(my_rules):
    assert "give the folder that has pack.yaml" in only_error("check", RULES)


def test_the_terminal_is_inside_the_pack(my_rules, monkeypatch):
    monkeypatch.chdir("my_rules")
    assert "`.` if you are in it" in only_error("check", "my_rules")
    assert run("check", ".").status == 0


@pytest.mark.parametrize(
    ("page", "pack", "language"),
    [("tutorial.md", "my_rules", "en"), ("tutorial.pt-BR.md", "minha_mesa", "pt-BR")],
)
def test_the_tutorial_shows_its_error_as_it_is(page, pack, language):
    write(pack, {"pack.yaml": f"id: {pack}\nextends: {{tronos: '1'}}\n"})
    write_files_of(page)
    assert run("check", pack, "--json").json["diagnostics"] == []
    mistype(f"{pack}/rules.yaml", "off_balance", "of_balance")
    (shown,) = blocks(page, "text")
    assert shown in only_error("check", pack, "--lang", language)


def test_the_cookbook_teaches_nothing_that_draws_a_warning():
    write_files_of("cookbook.md")
    assert run("check", "cookbook", "--json").json["diagnostics"] == []


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("[4, 3, 1]", "[[4, 3, 1]]"),
        ("4, 3, 1", "[[4, 3, 1]]"),
        ("[[4, 3, 1], 6]", "[[4, 3, 1], [6]]"),
        ("[4 3 1, 6 2]", "[[4, 3, 1], [6, 2]]"),
    ],
)
def test_a_roll_without_its_own_brackets(my_rules, typed, cure):
    mistype(EXAMPLES, "[[4, 3, 1]]", typed)
    said = only_error("test", "my_rules")
    assert f"{EXAMPLES}:18:" in said
    assert f"write `{cure}`" in said


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("primary action", "primary"),
        ("2 Primary Actions", "primary"),
        ("reaction or secondary action", "secondary"),
        ("{primary action: 1}", "primary"),
        ("reação", "reaction"),
    ],
)
def test_a_cost_as_the_book_prints_it(my_rules, typed, meant):
    mistype(RULES, "cost: primary", f"cost: {typed}")
    assert f"did you mean `{meant}`?" in only_error("check", "my_rules")


@pytest.mark.parametrize("typed", ["penalty_dice", "penalty_die"])
def test_a_path_that_skips_params(my_rules, typed):
    mistype(RULES, "params.penalty_dice", typed)
    assert "`maneuvers.counter_attack.params.penalty_dice`?" in only_error("check", "my_rules")


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("side: blue", "side: red", "bruno cannot be the target: you are both on side red"),
        ("target: bruno", "target: ana", "it takes someone other than you"),
        ("brawn: 4}", "grit: 0}\n  caio: {side: blue}", "being out of the fight"),
    ],
)
def test_a_refused_target_has_a_reason(right, wrong, reason):
    brawl()
    steps = "- turn: ana\n- {do: punch, with: {target: bruno}, expect: {ana.action: 0}}"
    write(".", {"it.yaml": example(steps).replace(right, wrong)})
    assert reason in only_error("test", "it.yaml")


def test_changed_examples_of_a_base_are_not_all_printed():
    cases = "".join(
        f"  - {{name: case {n}, steps: [{{expect: {{ana.guard: 7}}}}]}}\n" for n in range(14)
    )
    brawl(cases=f"{DUEL}examples:\n{cases}")
    changes = "changes: [{change: values.guard.params.base, to: 5}]"
    write("house", {"pack.yaml": f"id: house\nextends: {{brawl: '1'}}\n{changes}"})
    said = run("test", "house").out
    assert said.count("  case ") == 10
    assert "and 4 more" in said
    assert len(run("test", "house", "--json").json["changed"]) == 14


@pytest.mark.parametrize(
    ("text", "warnings"), [("1d12", 0), ("1к6", 0), ("1D{bonus}", 0), ("+1D", 1), ("1 die", 1)]
)
def test_dice_notation_is_not_a_typed_param(text, warnings):
    brawl({"A straight punch,": f"A punch of {text},"})
    found = run("check", "brawl", "--json").json["diagnostics"]
    assert [one["code"] for one in found] == ["typed-param"] * warnings


@pytest.mark.parametrize(("language", "word"), [("pt-BR", "manobra"), ("ru", "манёвр")])
@pytest.mark.parametrize("pack", ["brawl", "house"])
def test_a_rule_written_twice_is_named_in_the_language(language, word, pack):
    brawl()
    write("house", {"pack.yaml": "id: house\nextends: {brawl: '1'}\n"})
    write(pack, {"more.yaml": "maneuvers: {punch: {text: Again.}}"})
    (found,) = run("check", pack, "--lang", language, "--json").json["diagnostics"]
    assert word in found["message"]
    assert "maneuver" not in found["message"]


@pytest.mark.parametrize(
    ("right", "wrong", "word"),
    [
        ("  swing:\n", "  step: {steps: []}\n  swing:\n", "процедура"),
        ("{default: true, allows", "{allows", "намерение"),
        ("as: target", "as: weapon", "состояние"),
    ],
)
def test_a_kind_of_rule_is_named_in_the_language(right, wrong, word):
    brawl({right: wrong})
    assert f"«{word}»" in run("check", "brawl", "--lang", "ru").err


@pytest.mark.parametrize("arguments", ["--help --lang ru", "--lang=ru --help", "--lang ru check x"])
def test_the_language_may_come_before_any_command(arguments):
    command = [sys.executable, "-m", "rulewright", *arguments.split()]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert ran.returncode == ("check" in arguments)
    assert "пакет" in ran.stdout + ran.stderr
    assert "the language of messages" not in ran.stdout
