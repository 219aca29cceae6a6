"""The tiny game of the diagnostics page, with its homebrew and its duel."""

import re

from conftest import ROOT, run, write
from rulewright._base.diagnostics import Report
from rulewright._load.nodes import plain
from rulewright._pipeline.compiling import compile_packs

PAGE = (ROOT / "docs/diagnostics.md").read_text(encoding="utf-8")
GAME = dict(re.findall(r"^```yaml\n# (\S+\.yaml)\n(.*?)^```", PAGE, re.M | re.S))
# Each code's example, with its language.
BLOCKS = {
    code: (language, block)
    for code, language, block in re.findall(
        r"^### (\S+)\n(?:(?!^#).)*?^```(\w+)\n(.*?)^```", PAGE, re.M | re.S
    )
}


def inn(rules=None, files=()):
    """`rules` is the homebrew's one file."""
    write(".", GAME | ({} if rules is None else {"house/rules.yaml": rules}) | dict(files))


def homebrew(name, *changes, bases=("inn",), more=""):
    extends = ", ".join(f'{base}: "*"' for base in bases)
    listed = "".join(f"  - {change}\n" for change in changes)
    text = f"id: {name}\nextends: {{{extends}}}\n{'changes:' * bool(changes)}\n{listed}{more}"
    write(name, {"pack.yaml": text})


def said(*command):
    ran = run(*(command or ("check", "house")), "--json")
    found = ran.json["diagnostics"] + ran.json.get("failures", [])
    assert ran.status == any(one.get("severity") == "error" for one in found)
    return found


def only(*command):
    (found,) = said(*command)
    return found


def words_of(diagnostic):
    return f"{diagnostic['message']}; {diagnostic['hint']}"


def stacked(*packs):
    """Every rule as plain data, by its path."""
    compiled = compile_packs(packs or ["house"], Report())
    return {rule.path: plain(rule.body) for rule in compiled.stack.rules}


def passes(steps, combatants="{ana: {}, bruno: {}}", pack="house"):
    write(".", {"it.yaml": f"pack: {pack}\ncombatants: {combatants}\nsteps: [{steps}]"})
    report = run("test", "it.yaml", "--json").json
    assert (report["failures"], report["passed"]) == ([], 1), report
