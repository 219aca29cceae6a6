"""A small game with one of each kind of hand-written words, and the ways to look at its book."""

import re
import shutil
from pathlib import Path

from conftest import ROOT, run, write

SEALED = ROOT / "tests/sealed"
RULES, SEALS = Path("ferry/rules.yaml"), Path("ferry/rulewright-seals.yaml")


def ferry(is_sealed=True):
    shutil.copytree(SEALED / "ferry", "ferry")
    if not is_sealed:
        SEALS.unlink()


def edit(*pairs, file=RULES):
    text = Path(file).read_text(encoding="utf-8")
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    Path(file).write_text(text, encoding="utf-8")


def house(*changes, base="ferry", more=""):
    listed = "".join(f"  - {change}\n" for change in changes)
    text = f'id: house\nextends: {{{base}: "*"}}\n{"changes:" * bool(changes)}\n{listed}{more}'
    write("house", {"pack.yaml": text})


def stale(pack="ferry", *command):
    """The messages of its `stale-wording` warnings."""
    ran = run(*(command or ["check"]), pack, "--json")
    assert ran.status == 0, ran.out
    return [one["message"] for one in ran.json["diagnostics"] if one["code"] == "stale-wording"]


def book(pack="ferry", *options):
    ran = run("build", pack, "-o", "out", "--to", "markdown", "--json", *options)
    assert ran.status == 0, ran.out
    text = Path(ran.json["files"][0]).read_text(encoding="utf-8")
    return re.sub(r"\[([^]]*)\]\([^)]*\)|\\", r"\1", text)
