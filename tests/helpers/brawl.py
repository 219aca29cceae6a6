"""A small game that tests can bend."""

from conftest import ROOT, run, write

DUEL = """
pack: brawl
combatants:
  ana: {from: sailor, side: red, wits: 3}
  bruno: {side: blue, at: [1, 0], brawn: 4}
"""


def brawl_files():
    names = [f"{one}.yaml" for one in ("pack", "stats", "values", "actions", "effects", "samples")]
    folder = ROOT / "tests/helpers/brawl_pack"
    return {name: (folder / name).read_text(encoding="utf-8") for name in names}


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


TURN = "- turn: ana\n"


def passes(more, steps, combatants="", changes=()):
    brawl(changes, more=more)
    write(".", {"it.yaml": example(steps, combatants)})
    report = run("test", "it.yaml", "--json").json
    assert (report["failures"], report["diagnostics"], report["passed"]) == ([], [], 1)


def maneuver(*steps, **keys):
    more = "".join(f"    {key}: {value}\n" for key, value in keys.items())
    listed = "".join(f"      - {one}\n" for one in steps)
    return f"maneuvers:\n  it:\n    inputs: {{target: enemy}}\n{more}    steps:\n{listed}"
