"""What the manual promises to programs."""

import re

from conftest import ROOT
from surface import PINNED, surface


def test_the_surface_is_the_pinned_one():
    now = surface()
    assert sorted(set(PINNED) - now) == [], "these were public, and must keep working"
    assert sorted(now - set(PINNED)) == [], (
        "if these are meant to be public, add them to surface.txt"
    )


def test_the_manual_lists_it():
    commands, api = ((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("commands", "api"))
    commands = commands.partition("\n## ")[0]
    rows = {found[1]: found[0] for found in re.finditer(r"^\| `(\w+)[ `].*", commands, re.M)}
    for line in PINNED:
        kind, name, *rest = line.split(" ", 2)
        if kind == "command":
            assert name in rows
        elif kind == "flag" and rest[0] not in ("--json", "--lang", "--output"):
            assert re.search(rf"{rest[0]}\b", rows[name]), line
        elif kind == "json" and not rest[0].startswith("diagnostics") and "." not in rest[0]:
            assert f"`{rest[0]}`" in rows[name], line
        elif kind == "python":
            assert re.search(rf"\b{name.partition('(')[0].rpartition('.')[2]}\b", api), line
