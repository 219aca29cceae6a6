"""The game that the harnesses play."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def yaml_blocks(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^```yaml\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


BRAWL = {
    path.name: path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "tests/helpers/brawl_pack").glob("*.yaml"))
}
DUEL = """
pack: brawl
max_rounds: 2
combatants:
  ana: {from: sailor, side: red, wits: 3}
  bruno: {side: blue, at: [1, 0], brawn: 4}
"""
PUNCH = DUEL.replace("max_rounds: 2", "max_rounds: 1") + (
    "steps: [{turn: ana}, {do: smash, with: {target: bruno, weapon: bottle}}]"
)
# Stands for the pack in a log, so that mutations are not spent on its text.
PACK_FILES = b'"PACK_FILES"'
