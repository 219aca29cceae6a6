"""Each page is followed from top to bottom: its files are written and its commands are run."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from brawl import DUEL
from conftest import ROOT, run, write
from inn import BLOCKS
from rulewright._apps.cli.main import cli
from rulewright._base.data import LANGUAGES

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])


def blocks_of(page):
    """Every block of code that a reader sees, however it is fenced or indented."""
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return [(one.info, one.content) for one in tokens if one.type in ("fence", "code_block")]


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


def follow_python(block):
    if '"build"' in block:
        assert run("build", "tronos").status == 0
    subprocess.run([sys.executable, "-c", block], check=True, capture_output=True)


def follow_file(block):
    heading, _, rest = block.partition("\n")
    write(".", {heading[2:]: block if heading.endswith(".yaml") else rest})


def follow_chapter(block, name):
    write(".", {name: block})


def follow_mistake(block):
    """The line that the error quotes is typed into its file, checked, and put back."""
    name, number, typed = re.search(r"--> (\S+?):(\d+):.*\n.*\n *\d+ \| (.*)", block).groups()
    path = Path(name)
    right = path.read_text("utf-8")
    lines = right.split("\n")
    lines[int(number) - 1] = typed
    path.write_text("\n".join(lines), "utf-8")
    said = (run("check", path.parent, "--lang", language).err for language in LANGUAGES)
    assert any(block in one for one in said)
    path.write_text(right, "utf-8")


def follow_serve(block):
    """It would never end, so only its arguments are read."""
    for line in block.splitlines():
        _, name, *arguments = shlex.split(line, comments=True)
        cli.get_command(None, name).make_context(name, arguments)


# Each is told by a pattern for its language and its first lines.
FOLLOWED = {
    r"console\n\$ ": follow_console,
    r"python\n": follow_python,
    r"\w+\n# \S+\.(yaml|csv)\n": follow_file,
    r"markdown \S+\.md\n": follow_chapter,
    r"text\nerror\[": follow_mistake,
    r"sh\nrulewright serve": follow_serve,
    r"json\n": json.loads,
}
CANNOT_BE_RUN = {
    "what needs the network": r"(sh|powershell)\n.*(uv/install|uv tool install).*\n\Z",
    "what runs the tests or the benchmarks": r"\w*\n((make |python benchmarks/).*\n)+\Z",
    "a setting of an editor": r"lua\nvim\.|yaml\n# yaml-language-server: .*\n\Z",
    "a diagram": r"text\n.*(→|->).*(→|->)",
}


def checked_elsewhere(page):
    """The blocks of this page that another test takes, got from where that test gets them."""
    return {
        "README.md": lambda: readme_quotes().values(),  # test_the_readme_shows_a_rule_as_it_is
        "language.md": language_blocks,  # test_the_language_reference_is_a_game
        # test_an_example, in test_diagnostics_page.py
        "diagnostics.md": lambda: [block for _, block in BLOCKS.values()],
    }.get(page.name, list)()


def ways_to_follow(page):
    """For each block that is left to this test, a function that follows it."""
    ways, taken = [], list(checked_elsewhere(page))
    for language, block in blocks_of(page):
        whole = f"{language}\n{block}"
        if block in taken or any(re.match(one, whole) for one in CANNOT_BE_RUN.values()):
            continue
        follow = next((way for one, way in FOLLOWED.items() if re.match(one, whole)), None)
        assert follow, f"nothing checks this block of {page.name}:\n{whole}"
        ways.append(partial(follow, block, *language.split()[1:]))
    return ways


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_block_goes_unchecked(page):
    ways_to_follow(page)


@pytest.mark.parametrize(
    "text", ["```yaml\nid: a\n```", "```\nid: a\n```", "- ```sh\n  rulewright list\n  ```", "    a"]
)
def test_a_block_that_nothing_checks_is_noticed(text):
    with pytest.raises(AssertionError, match="nothing checks"):
        ways_to_follow(write(".", {"page.md": f"A page.\n\n{text}\n"}) / "page.md")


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
    shutil.copytree(ROOT / "examples", "examples")
    for follow in ways_to_follow(page):
        follow()


def test_each_mechanic_of_the_cookbook_is_at_most_fifteen_lines():
    blocks = [block for _, block in blocks_of(ROOT / "docs/cookbook.md")]
    recipes = [block for block in blocks if block.startswith("# mine/")]
    assert len(recipes) > 10
    assert [block for block in recipes if block.count("\n") > 15] == []


@pytest.mark.parametrize("pack", [pytest.param("cookbook", marks=pytest.mark.slow), "mine"])
def test_the_recipes_of_the_cookbook_do_what_they_say(pack):
    for _, block in blocks_of(ROOT / "docs/cookbook.md"):
        if block.startswith(f"# {pack}/"):
            follow_file(block)
    shutil.copytree(Path(__file__).parent / "cookbook_examples" / pack, pack, dirs_exist_ok=True)
    ran = run("test", pack, "--coverage", "--json")
    assert ran.status == 0, ran.out
    if pack == "cookbook":
        assert ran.json["uncovered"] == []


def readme_quotes():
    blocks = blocks_of(ROOT / "README.md")
    return {kind: block for kind, block in blocks if kind in ("yaml", "python", "text")}


def test_the_readme_shows_a_rule_as_it_is():
    blocks = readme_quotes()
    for language, whole, after in [
        ("yaml", (ROOT / "content/tronos/movement.yaml").read_text("utf-8"), "\n  protect:"),
        ("python", (ROOT / "build/tronos/movement.py").read_text("utf-8"), "\n\nclass "),
        ("text", run("show", "tronos", "dodge").out, "\nDefined by"),
    ]:
        assert blocks[language] + after in whole


def language_blocks():
    return [block for _, block in blocks_of(ROOT / "docs/language.md")]


def test_the_language_reference_is_a_game():
    blocks = language_blocks()
    names = (
        "pack" if one.startswith("# pack.yaml") else f"part_{n}" for n, one in enumerate(blocks)
    )
    write("brawl", {f"{name}.yaml": block for name, block in zip(names, blocks, strict=True)})
    write(".", {"duel.yaml": DUEL})
    for rule, printed in re.findall(r"^  (\w+): +# prints: (.*)", blocks[0], re.MULTILINE):
        assert printed in run("show", "brawl", rule).out
    assert run("check", "brawl", "--json").json["diagnostics"] == []
    assert run("fight", "duel.yaml", "--seed", 1, "--json").json["winner"] in ("red", "blue")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"^```.*?^```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        other = page.parent / target if target else page
        assert other.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", other.read_text(encoding="utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]
