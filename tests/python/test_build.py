"""The generated Python and Markdown."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from brawl import brawl
from conftest import PACKS, ROOT, run, write

NASTY = '<script>x</script> """ | # $ {{{{a}}}} \\ *b* [c](d) `e` \x1b[31m'


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def test_one_param_changes_the_class_the_reference_and_the_fight():
    def faces_of_the_rule(*packs):
        assert run("build", *packs, "-o", "out").status == 0
        files = contents(f"out/{packs[-1]}")
        code = files["attack_maneuvers.py"].decode().partition("class CounterAttack")[2]
        page = files["reference.md"].decode().partition("### Counter-Attack")[2]
        duel = (ROOT / "examples/duel.yaml").read_text(encoding="utf-8")
        write(".", {"duel.yaml": re.sub(r"(?m)^pack: .*", f"pack: {packs[-1]}", duel)})
        events = run("fight", "duel.yaml", "--seed", 1, "--json").json["events"]
        start = next(n for n, one in enumerate(events) if one.get("rule") == "counter_attack")
        kept = next(one["keep"] for one in events[start:] if one["kind"] == "roll")
        return re.search(r"PENALTY_DICE = (\d)", code)[1], re.search(r"−(\d)D", page)[1], kept

    change = "changes: [{change: maneuvers.counter_attack.params.penalty_dice, was: 2, to: 1}]"
    write("gentle", {"pack.yaml": f"id: gentle\nextends: {{tronos: '>=1'}}\n{change}"})
    *printed, kept = faces_of_the_rule("tronos")
    assert printed == ["2", "2"]
    assert faces_of_the_rule("gentle") == ("1", "1", kept + 1)


@pytest.mark.slow
def test_the_same_input_gives_the_same_bytes():
    for seed in ("1", "2"):
        command = [sys.executable, "-m", "rulewright", "build", "tronos", "-o", seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert contents("1/tronos") == contents("2/tronos")


def nasty_brawl():
    text = json.dumps(NASTY)
    named = f"  punch:\n    name: {text}\n"
    brawl({"  punch:\n": named, "A straight punch, at +{bonus}.": text, "you are dazed": text})


def test_generated_code_passes_ruff_and_mypy():
    nasty_brawl()
    for pack in ("brawl", *PACKS):
        assert run("build", pack, "-o", "out", "--to", "python").status == 0
    for tool in (["ruff", "check", "--isolated"], ["mypy", "--strict"]):
        environment = os.environ | {"MYPYPATH": str(ROOT / "runtime")}
        done = subprocess.run(
            [sys.executable, "-m", *tool, "out"], capture_output=True, text=True, env=environment
        )
        assert done.returncode == 0, done.stdout


def test_a_packs_text_stays_text():
    nasty_brawl()
    assert run("build", "brawl", "-o", "out").status == 0
    code = "import json, brawl; print(json.dumps(brawl.Punch.name))"
    name = subprocess.check_output([sys.executable, "-c", code], cwd="out")
    assert json.loads(name) == NASTY
    markdown = Path("out/brawl/reference.md").read_text(encoding="utf-8")
    html = MarkdownIt().enable("table").render(markdown)
    assert "&lt;script&gt;x&lt;/script&gt; &quot;&quot;&quot; | # $ {{a}} \\ *b* [c](d) `e`" in html
    assert "<script" not in html
    assert "\x1b" not in markdown + run("show", "brawl", "punch").out + run("list", "brawl").out


@pytest.mark.parametrize("pack", PACKS)
def test_every_link_of_the_reference_has_its_anchor(pack):
    assert run("build", pack, "--to", "markdown").status == 0
    page = Path(f"build/{pack}/reference.md").read_text(encoding="utf-8")
    links = set(re.findall(r"\]\(#([^)]+)\)", page))
    assert len(links) > 20
    assert links <= set(re.findall(r'<a id="([^"]+)">', page))


def test_a_failed_build_leaves_the_previous_output():
    brawl()
    run("build", "brawl")
    before = contents("build/brawl")
    brawl({"{bonus: 1}": "{bonus: 2}", "+actor.wits": "+actor.wist"})
    assert run("build", "brawl").status == 1
    assert contents("build/brawl") == before


def test_check_fails_on_stale_output_and_writes_nothing():
    brawl()
    run("build", "brawl")
    assert run("build", "brawl", "--check").status == 0
    before = contents("build/brawl")
    brawl({"{bonus: 1}": "{bonus: 2}"})
    assert run("build", "brawl", "--check").status == 1
    assert contents("build/brawl") == before


def test_a_rebuild_removes_its_own_files_and_no_others():
    brawl(more="maneuvers: {shout: {steps: [{change: actor.grit, by: -1}]}}")
    run("build", "brawl")
    write("build/brawl", {"notes.py": "mine"})
    assert "more.py" in contents("build/brawl")
    Path("brawl/more.yaml").unlink()
    run("build", "brawl")
    after = contents("build/brawl")
    assert "more.py" not in after
    assert after["notes.py"] == b"mine"
    assert not any(b"Shout" in text for text in after.values())
    brawl(notes="stats: {luck: {}}")
    assert run("build", "brawl").status == 1
    assert contents("build/brawl") == after


def test_a_built_pack_runs_on_the_standard_library_alone():
    brawl()
    run("build", "brawl")
    code = (
        f"import sys; sys.path += ['build', {str(ROOT / 'runtime')!r}]\n"
        "from brawl import GAME; from rulewright_runtime import Encounter\n"
        "sheets = {'a': {'brawn': 5}, 'b': {'brawn': 1}}\n"
        "print(Encounter(GAME, {'combatants': sheets}).outcome.winner)"
    )
    assert subprocess.check_output([sys.executable, "-I", "-S", "-c", code], text=True) == "a\n"


def test_list_gives_costs_params_and_what_intentions_allow():
    brawl()
    rules = {one["id"]: one for one in run("list", "brawl", "--json").json["rules"]}
    punch = {"kind": "maneuver", "type": "attack", "cost": [["action"]], "params": {"bonus": 1}}
    assert punch.items() <= rules["punch"].items()
    assert rules["drunk"]["allows"] == ["attack", "movement"]
