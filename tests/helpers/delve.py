"""A game with dice as values, tables with effects, stats by a choice and conditions as values."""

from textwrap import dedent, indent

from conftest import ROOT, run, write

SIDES = """
combatants:
  ana: {from: knight, side: red}
  bruno: {from: imp, side: blue, at: [1, 0]}
"""


def delve(changes=(), **more_files):
    """Writes the pack. Each change is a text that its rules have once, and what replaces it."""
    folder = ROOT / "tests/helpers/delve_pack"
    files = {name: (folder / name).read_text("utf-8") for name in ("pack.yaml", "rules.yaml")}
    for old, new in dict(changes).items():
        assert files["rules.yaml"].count(old) == 1, old
        files["rules.yaml"] = files["rules.yaml"].replace(old, new)
    return write("delve", files | {f"{name}.yaml": text for name, text in more_files.items()})


def played(steps, given="{}", changes=(), **more_files):
    """Runs these steps as an example, and gives its account."""
    script = indent(dedent(steps).strip("\n"), " " * 6)
    example = f"{SIDES}examples:\n  - name: it\n    given: {given}\n    steps:\n{script}\n"
    delve(changes, example=example, **more_files)
    ran = run("test", "delve", "--narrate")
    assert (ran.status, ran.err) == (0, ""), ran.out + ran.err
    return ran.out


def complaints(changes=(), **more_files):
    """Each diagnostic as its code, the text at its place, and its message."""
    delve(changes, **more_files)
    found = run("check", "delve", "--json").json["diagnostics"]
    return [(one["code"], _text_at(one), one["message"]) for one in found]


def _text_at(diagnostic):
    with open(diagnostic["file"], encoding="utf-8") as file:
        return file.read().split("\n")[diagnostic["line"] - 1][diagnostic["column"] - 1 :]
