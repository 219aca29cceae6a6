"""Each page is followed from top to bottom: its files are written and its commands are run."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from brawl import brawl
from conftest import ROOT, run, write

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])


def blocks_of(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def follow_console(block):
    for session in re.split(r"^\$ ", block, flags=re.M)[1:]:
        command, *lines = session.rstrip("\n").split("\n")
        program, *arguments = shlex.split(command)
        assert program == "rulewright"
        typed = "".join(line[2:] + "\n" for line in lines if line.startswith("> "))
        ran = run(*arguments, typed=typed)
        said = ran.out + ran.err
        assert ran.status == any(line.startswith(("error[", "FAILED")) for line in lines), said
        for line in lines:
            assert line.strip() in said


# These compile Tronos many times over.
LONG = ("tutorial.pt-BR.md", "odds.md", "cookbook.md")


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(one, id=one.name, marks=[pytest.mark.slow] * (one.name in LONG))
        for one in PAGES
    ],
)
def test_a_page_can_be_followed(page):
    followed = 0
    shutil.copytree(ROOT / "examples", "examples")
    for language, block in blocks_of(page):
        named = re.match(r"# (\S+\.(yaml|csv))\n", block)
        if named and page.name != "language.md":
            write(".", {named[1]: block if named[2] == "yaml" else block[named.end() :]})
        elif language == "console":
            follow_console(block)
        elif language == "python" and page.name != "README.md":
            if '"build"' in block:
                assert run("build", "tronos").status == 0
            subprocess.run([sys.executable, "-c", block], check=True, capture_output=True)
        followed += 1
    assert followed == page.read_text(encoding="utf-8").count("\n```") // 2


def test_the_readme_shows_a_rule_as_it_is():
    blocks = dict(blocks_of(ROOT / "README.md"))
    for language, whole in {
        "yaml": (ROOT / "content/tronos/attack_maneuvers.yaml").read_text("utf-8"),
        "python": (ROOT / "build/tronos/attack_maneuvers.py").read_text("utf-8"),
        "text": run("show", "tronos", "light_attack").out,
    }.items():
        for part in re.split(r" *\.\.\.\n", blocks[language]):
            assert part in whole


def test_the_language_reference_is_a_game():
    brawl()
    assert run("check", "brawl", "--json").json["diagnostics"] == []
    assert run("fight", "duel.yaml", "--seed", 1, "--json").json["winner"] in ("red", "blue")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        other = page.parent / target if target else page
        assert other.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", other.read_text(encoding="utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]
