"""The small game of the language reference, as a pack that tests can bend."""

import re

from conftest import ROOT, write

DUEL = """
pack: brawl
combatants:
  ana: {from: sailor, side: red, wits: 3}
  bruno: {side: blue, at: [1, 0], brawn: 4}
"""


def brawl_files():
    page = (ROOT / "docs/language.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```yaml\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    names = ("pack", "stats", "values", "actions", "effects", "samples")
    return {f"{name}.yaml": block for name, block in zip(names, blocks, strict=True)}


def brawl(changes=(), **more_files):
    """Writes the pack and a duel. Each change is a text that it has once, and what replaces it."""
    files = brawl_files()
    for old, new in dict(changes).items():
        (name,) = [name for name, text in files.items() if old in text]
        assert files[name].count(old) == 1, old
        files[name] = files[name].replace(old, new)
    write(".", {"duel.yaml": DUEL})
    return write("brawl", files | {f"{name}.yaml": text for name, text in more_files.items()})


def example(steps, combatants=""):
    """An example file with one example."""
    lines = "\n".join("      " + line for line in steps.strip("\n").split("\n"))
    return f"{DUEL}{combatants}examples:\n  - name: it\n    steps:\n{lines}\n"
