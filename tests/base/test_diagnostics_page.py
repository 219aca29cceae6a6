"""Each code in docs/diagnostics.md: its wrong example gives it, and its right one gives nothing."""

import base64
import json
import math
import re
import shlex
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from conftest import ROOT, run, write
from inn import BLOCKS, GAME, PAGE
from rulewright._play import allowance

# Examples that are too long to print. Each is made to the size that its cell gives.
DESCRIBED = {
    code: {"wrong": wrong, "right": right}
    for code, wrong, right in re.findall(
        r"^\| `([\w-]+)` \| .*?(\d[\d,]*).*? \| .*?(\d[\d,]*).*? \|$", PAGE, re.M
    )
}
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="
)
CHECK, FIGHT = "check house", "fight duel.yaml --seed 1"


def codes_from(command):
    ran = run(*shlex.split(command), "--json")
    return {one["code"] for one in ran.json["diagnostics"] + ran.json.get("failures", [])}


def follow(language, block, side):
    commands = re.findall(r"^# rulewright (.*)", block, re.M) or [CHECK] * (language == "yaml")
    parts = re.findall(
        r"^# (wrong|right|both)(?:: (\S+))?(?: in (\S+))?\n((?:[^#].*\n)+)", block, re.M
    )
    assert side in [part[0] for part in parts]
    for _, name, encoding, text in (part for part in parts if part[0] in (side, "both")):
        if language == "sh":
            commands += re.findall(r"^rulewright (.*)", text, re.M)
        else:
            write(".", {name or "house/rules.yaml": text.encode(encoding or "utf-8")})
    return set().union(*map(codes_from, commands))


def rules(text, command=CHECK, **files):
    write("house", {"rules.yaml": text} | files)
    return command


def in_a_punch(steps, more=""):
    return rules(f"changes: [{{change: maneuvers.punch.steps, add: [{steps}]}}]\n{more}", FIGHT)


def chain(length, brackets=0):
    links = (
        f"  v{n}: {{formula: {'abs(' * brackets}v{n + 1}{')' * brackets}}}\n" for n in range(length)
    )
    return rules(f"values:\n{''.join(links)}  v{length}: {{formula: 1}}")


def pictures(megabytes):
    for n in range(5):
        picture = PNG + bytes(megabytes * 200_000)
        write("house", {f"{n}.png": picture, f"{n}.yaml": f"chapter: {{picture: {n}.png}}"})
    return CHECK


def files(count):
    write("house", {f"{n}.yaml": "format: 1" for n in range(count - 1)})
    return CHECK


def padded_bundle(megabytes):
    run("bundle", "house", "-o", "house.zip")
    with zipfile.ZipFile("house.zip", "a", zipfile.ZIP_DEFLATED, compresslevel=1) as bundle:
        bundle.writestr("house/notes.txt", bytes(megabytes * 1_000_000))
    return "check house.zip"


def aliases(depth):
    steps = "&s0 {say: again}"
    for n in range(depth):
        steps = f"&s{n + 1} {{repeat: 1, steps: [{steps}{f', *s{n}' * 8}]}}"
    return rules(f"procedures: {{echo: {{steps: [{steps}]}}}}")


def edited_log(face):
    run(*in_a_punch("{roll: luck, dice: 1, sides: 6}").split(), "--log", "duel.log")
    heading, *entries = Path("duel.log").read_text(encoding="utf-8").splitlines()
    entries = [json.loads(entry) for entry in entries]
    next(entry for entry in entries if "roll" in entry)["roll"] = [face]
    write(".", {"duel.log": "\n".join([heading, *map(json.dumps, entries), ""])})
    return "replay duel.log"


def rounds(count):
    write(".", {"duel.yaml": f"{GAME['duel.yaml']}max_rounds: {count}"})
    return FIGHT


def each(count, line):
    return "".join(line.replace("#", str(n)) for n in range(count))


def bases(count):
    write(".", {f"p{n}/pack.yaml": f"id: p{n}" for n in range(count)})
    write("house", {"pack.yaml": f"id: house\nextends: {{{each(count, 'p#: 0, ')}}}"})
    return CHECK


def long_chapter(letters):
    write("house", {"pack.yaml": "id: house\nchapters: [long.md]", "long.md": "a" * letters})
    return CHECK


def wide_picture(side):
    picture = PNG[:16] + side.to_bytes(4) * 2 + PNG[24:]
    return rules("chapter: {picture: a.png}", **{"a.png": picture})


def chances(cells):
    values = f"values: 1..{math.isqrt(cells)}"
    table = f"name: Grit, of: a.grit, rows: {{name: R, {values}}}, columns: {{{values}}}"
    fight = "combatants: {a: {}, b: {}}, steps: [{do: swing, by: a, with: {target: b}}]"
    return rules(f"chances: [{{{table}, {fight}}}]", "build house")


def nested_lists(depth):
    formula = "sum(" * depth + "1" + each(depth, " for x# in numbers(1, 1000))")
    return in_a_punch(f"{{let: a, be: '{formula}'}}")


def long_log(lines):
    run(*FIGHT.split(), "--log", "duel.log")
    write(".", {"duel.log": Path("duel.log").read_bytes() + b"\n" * lines})
    return "replay duel.log"


def sheets(more):
    write(".", {"duel.yaml": f"pack: house\nmax_rounds: 1\ncombatants: {{{more}}}"})
    return FIGHT


def on_terrain(terrain):
    write(".", {"duel.yaml": f"pack: house\nterrain: {terrain}\ncombatants: {{ana: , bruno: }}"})
    return FIGHT


def hemmed_in(far):
    ring = [(far + x, far + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    foes = "".join(f", b{n}: {{side: b, at: [{x}, {y}]}}" for n, (x, y) in enumerate(ring))
    steps = "steps: [{turn: ana}, {do: pace, with: {target: b4}}]\nmax_rounds: 1"
    write(
        ".", {"duel.yaml": f"pack: house\nterrain: squares\ncombatants: {{ana: {foes}}}\n{steps}"}
    )
    pace = "{inputs: {target: enemy}, steps: [{say: '{way(actor, target)}'}]}"
    return rules(f"maneuvers: {{pace: {pace}}}", FIGHT)


MAKERS = {
    "limit-print": lambda n: rules(f"items: {{{each(n, 'i#: {}, ')}}}", "build house --to cards"),
    "limit-map": lambda n: on_terrain({"map": ["." * n] * n}),
    "limit-zones": lambda n: on_terrain({"zone": 1, "zones": [f"z{x}" for x in range(n)]}),
    "limit-way": hemmed_in,
    "limit-packs": bases,
    "limit-changes": lambda n: rules(
        f"changes: [{each(n, '{change: maneuvers.punch.steps, add: {say: ow#}}, ')}]"
    ),
    "limit-rungs": lambda n: in_a_punch(f"{{ladder: 1, rungs: {{{each(n, '#: [{say: a}], ')}}}}}"),
    "limit-rivals": lambda n: rules(
        f"passives: {{p: {{triggers: [{each(n, '{when: end of turn, steps: [{say: a}]}, ')}]}}}}"
    ),
    "limit-errors": lambda n: rules(
        f"values: {{{each(n, 'v#: {formula: 1234567890123456789}, ')}}}"
    ),
    "limit-chapter": long_chapter,
    "limit-pixels": wide_picture,
    "limit-book": chances,
    "limit-sweep": lambda n: f"odds duel.yaml --vary ana.grit=1..{n}",
    "limit-work": nested_lists,
    "limit-account": lambda n: in_a_punch(
        f"{{repeat: {n // 1000}, steps: [{{say: {'ow ' * 4000}}}]}}"
    ),
    "limit-log": long_log,
    "limit-combatants": lambda n: sheets(each(n, "c#: {}, ")),
    "limit-items": lambda n: sheets(f"a: {{}}, b: {{items: {{{each(n, 'i#: {}, ')}}}}}"),
    "log-mismatch": edited_log,
    "limit-file-size": lambda n: rules("chapter: " + "a" * n),
    "limit-files": files,
    "limit-pack-size": pictures,
    "limit-unpacked": padded_bundle,
    "limit-cells": lambda n: rules("items: a.csv", **{"a.csv": "id,name\nclub,Club\n" + "," * n}),
    "limit-nodes": aliases,
    "limit-nesting": lambda n: rules("choices: {a: {members: " + "[" * n + "b]}}"),
    "limit-formula": lambda n: rules(f"values: {{a: {{formula: {'(' * n}1{')' * n}}}}}"),
    "limit-digits": lambda n: rules(f"values: {{a: {{formula: {'9' * n}}}}}"),
    "limit-steps": lambda n: in_a_punch("{repeat: 1, steps: [" * n + "{say: ow}" + "]}" * n),
    "limit-dependencies": chain,
    "limit-recursion": lambda n: chain(n, brackets=19),
    "limit-dice": lambda n: in_a_punch(f"{{roll: luck, dice: {n}, sides: 6}}"),
    "limit-parts": lambda n: in_a_punch(
        "{let: pool, be: 0d2}, "
        f"{{repeat: {n}, as: n, steps: [{{set: pool, to: 'pool + dice(1, n + 1)'}}]}}"
    ),
    "limit-table-dice": lambda n: rules(f"tables: {{t: {{roll: {n}d100, rows: {{1+: }}}}}}"),
    "limit-explosions": lambda n: in_a_punch(f"{{roll: luck, dice: 1, sides: 6, explode: {n}}}"),
    "limit-repeats": lambda n: in_a_punch(f"{{repeat: {n}, steps: [{{let: a, be: 1}}]}}"),
    "limit-list": lambda n: in_a_punch(
        "{let: a, be: 'numbers(1, 1000)'}, "
        f"{{repeat: {n // 1000 - 1}, steps: [{{set: a, to: 'a + numbers(1, 1000)'}}]}}"
    ),
    "limit-depth": lambda n: rules(
        f"maneuvers: {{echo: {{when: before maneuver, cost: {n} grit, steps: [{{say: again}}]}}}}\n"
        "changes: [{change: tactics.rowdy.habits, add: {do: echo}}]",
        FIGHT,
    ),
    "limit-maneuvers": lambda n: rules(
        f"maneuvers: {{hum: {{cost: {n} action, steps: [{{say: hum}}]}}}}\n"
        "changes: [{change: tactics.rowdy.habits, add: {do: hum}}]",
        FIGHT,
    ),
    "limit-resumed": lambda n: rules(
        "maneuvers:\n  nod:\n    cost: action\n    inputs: {target: enemy}\n"
        f"    steps: [{{change: actor.grit, by: -{n}}}, {{set: target.action, to: 1}},"
        " {resume: target}]\n"
        "changes: [{change: tactics.rowdy.habits, to: [{do: nod}]}]",
        FIGHT,
    ),
    "limit-rounds": rounds,
}


@pytest.mark.parametrize("side", ["wrong", "right"])
@pytest.mark.parametrize("code", [*BLOCKS, *DESCRIBED])
def test_an_example(code, side, monkeypatch):
    if code == "missing-extra":
        monkeypatch.setitem(sys.modules, "typst", None)
    if (code, side) == ("limit-book", "wrong"):
        monkeypatch.setattr(allowance, "FOR_A_BOOK", 100_000)
    write(".", GAME | {"house/sign.png": PNG, "house/sign.gif": b"GIF89a"})
    if code in BLOCKS:
        found = follow(*BLOCKS[code], side)
    else:
        found = codes_from(MAKERS[code](int(DESCRIBED[code][side].replace(",", ""))))
    found -= {"limit-digits"} if code == "limit-errors" else set()
    assert found == ({code} if side == "wrong" else set())


def test_every_code_is_on_the_page():
    def catalog(path):
        return tomllib.loads((ROOT / path).read_text(encoding="utf-8"))

    def is_diagnostic(entry):
        return isinstance(entry, list) or (
            isinstance(entry, dict) and any(map(is_diagnostic, entry.values()))
        )

    runtime = catalog("runtime/rulewright_runtime/locale/en.toml")
    tables = (
        catalog("compiler/rulewright/_base/locale/diagnostics/en.toml"),
        runtime["error"],
        runtime["problem"],
    )
    codes = {code for table in tables for code, entry in table.items() if is_diagnostic(entry)}
    assert codes == {*BLOCKS, *DESCRIBED}
