"""Lists the public surface, a line for each thing. Run it to write `surface.txt` afresh."""

import ast
import inspect
import json
import os
import shutil
from dataclasses import fields, is_dataclass
from tempfile import TemporaryDirectory

import click

import rulewright
import rulewright_runtime
from conftest import PACKS, ROOT, compiled, run
from rulewright._apps.cli.main import cli
from rulewright._python.names import Names

PINNED = (ROOT / "tests/surface.txt").read_text(encoding="utf-8").splitlines()
# Run in a copy of the files of format 1.
JSON_COMMANDS = [
    "check house",
    "build house --to json",
    "accept house",
    "upgrade house",
    "list house",
    "show house punch",
    "test house --coverage --mutate",
    "fight duel.yaml --seed 1",
    "replay duel.jsonl",
    "resume duel.jsonl",
    "odds swing.yaml --of bruno.grit",
    "odds swing.yaml --of bruno.grit --vary ana.wits=1,2",
    "sim duel.yaml --fights 2",
    "search duel.yaml --seconds 0 --jobs 1",
    "balance house --seconds 0 --jobs 1",
    "diff brawl house --odds",
    "new fresh --extends brawl",
    "bundle house -o again.zip",
    "unpack house.zip -o unpacked",
    "export brawl -o brawl.xlsx",
    "translate brawl --lang ru",
    "check nowhere",
]
# To a program, a game is only its id, name and language.
_SHOWN = {"Game": ["id", "name", "language"]}


def flags():
    context = click.Context(cli)
    for name in cli.list_commands(context):
        yield f"command {name}"
        for param in cli.get_command(context, name).params:
            yield from (f"flag {name} {flag}" for flag in param.opts if flag.startswith("-"))


def json_keys():
    before = os.getcwd()
    with TemporaryDirectory() as folder:
        os.chdir(shutil.copytree(ROOT / "tests/format_1", f"{folder}/copy"))
        try:
            documents = [
                (line.split()[0], run(*line.split(), "--json").out) for line in JSON_COMMANDS
            ]
        finally:
            os.chdir(before)
    for name, text in documents:
        for key, value in json.loads(text).items():
            yield f"json {name} {key}"
            entries = value if isinstance(value, list) else [value]
            is_record = all(isinstance(one, dict) for one in entries)
            if is_record and entries:
                # The manual shows few inner keys, so one is public only once it is listed by hand.
                inner = (f"json {name} {key}.{k}" for k in set.intersection(*map(set, entries)))
                yield from (line for line in inner if line in PINNED)


def _signature(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return ""
    bare = [one.replace(annotation=one.empty) for one in parameters if one.name[0] != "_"]
    return str(
        inspect.Signature([p.replace(default="…") if p.default is not p.empty else p for p in bare])
    )


def _members(kind):
    names = {
        name for base in kind.__mro__ if "rulewright" in base.__module__ for name in vars(base)
    }
    names |= {one.name for one in fields(kind)} if is_dataclass(kind) else set()
    return sorted(name for name in names if name[0] != "_")


def python_names():
    for name in rulewright.__all__:
        thing = getattr(rulewright, name)
        is_called = inspect.isfunction(thing) or name == "Encounter"
        yield f"python {name}{_signature(thing) if is_called else ''}"
        for member in _members(thing) if inspect.isclass(thing) else ():
            found = getattr(thing, member, None)
            if member in _SHOWN.get(name, [member]):
                signature = _signature(found) if inspect.isfunction(found) else ""
                yield f"python {name}.{member}{signature}"


def pack_names():
    """What each book prints, and the classes and constants of its maneuvers."""
    for pack in PACKS:
        names = Names(rules := compiled(pack).rules)
        for head in (rule.head for rule in rules.by_key.values() if not rule.head.is_hidden):
            yield f"rule {pack} {head.kind} {head.id}"
            yield from (f"param {pack} {head.id}.{one.name}" for one in head.params)
        package = ast.parse((ROOT / f"build/{pack}/__init__.py").read_text("utf-8"))
        yield from (f"built {pack} {name}" for name in ast.literal_eval(package.body[-1].value))
        for (kind, rule, _), constant in names.params.items():
            if kind == "maneuver":
                yield f"built {pack} {names.classes[kind, rule]}.{constant}"


def surface():
    return {
        *flags(),
        *json_keys(),
        *python_names(),
        *(f"runtime {name}" for name in rulewright_runtime.__all__),
        *pack_names(),
    }


if __name__ == "__main__":
    (ROOT / "tests/surface.txt").write_text("\n".join(sorted(surface())) + "\n", encoding="utf-8")
