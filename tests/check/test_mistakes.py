"""A designer's mistakes, in every section of real packs, give diagnostics and never a crash."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from conftest import PACKS, ROOT, compiled
from inn import inn, said
from rulewright._base.diagnostics import ContentError, Report
from rulewright._book.building import BACK_ENDS
from rulewright._book.edition import Edition
from rulewright._load.nodes import Mapping, Scalar, Sequence, as_nodes, entries
from rulewright._load.packs import File
from rulewright._load.schema import validate
from rulewright._pipeline.compiling import check_packs
from rulewright._play.examples.checking import ExampleChecker

GAMES = {name: name for name in PACKS} | {"brawl": ROOT / "tests/format_1/brawl"}
WRONG = ["nmber", "flag", "item", "list of nmber", "optional flag", "fraction", "3", "1/2", "true"]
WRONG += ["null", "actor", ["a"], [], {"a": "1"}, {}]


def places_in(node, path=()):
    yield path
    inner = enumerate(node) if isinstance(node, list) else entries(node)
    for key, part in inner:
        yield from places_in(part, (*path, key))


def with_a_mistake(node, path, mistake):
    parts = list(enumerate(node)) if isinstance(node, list) else entries(node)
    changed = []
    for key, part in parts:
        if key != path[0]:
            changed.append((key, part))
        elif path[1:]:
            changed.append((key, with_a_mistake(part, path[1:], mistake)))
        elif mistake == "wrong key":
            changed.append((Scalar.at(f"{key}x", part.span), part))
        elif mistake != "deleted":
            changed.append((key, as_nodes(mistake, part.span)))
    if isinstance(node, list):
        return Sequence.at(node.span, (part for _, part in changed))
    return Mapping.at(node.span, changed)


@cache
def targets(game, section):
    """A whole rule and a type are chosen more often than the many parts of steps."""
    found = [
        (file, path)
        for file in compiled(GAMES[game]).packs[-1].files
        for path in places_in(file.top.get(section), (section,))
        if path[1:]
    ]
    types = [
        one for one in found if {"type", "of", "inputs", "columns", "carries"} & {*one[1][-2:]}
    ]
    return list(filter(None, [found, types, [one for one in found if len(one[1]) <= 3]]))


def make_mistakes(game, section, count):
    random, (pack,) = Random(f"{game} {section}"), compiled(GAMES[game]).packs
    refused = 0
    for _ in range(count):
        file, path = random.choice(random.choice(targets(game, section)))
        mistake = random.choice(
            ["deleted", "wrong key", random.choice(WRONG), random.choice(WRONG)]
        )
        top, report = with_a_mistake(file.top, path, mistake), Report()
        faulty = validate(top, "pack" if file.source.inside == "pack.yaml" else "rules", report)
        mistaken = File(file.source, top, faulty)
        files = [mistaken if one is file else one for one in pack.files]
        try:
            found = check_packs([replace(pack, files=files)], None, report)
            # What the checker lets through, every later stage must be able to use.
            assert found.game.id == pack.id
            ExampleChecker(found.rules).check_file(mistaken, report)
            report.raise_errors()
            assert BACK_ENDS["markdown"](Edition(found, Report()))
        except ContentError as error:
            assert all(one.hint and one.file for one in error.diagnostics)
            refused += 1
        except Exception as error:
            error.add_note(f"{file.source.path}: {path} = {mistake}")
            raise
    return refused


def sweep(game, count):
    keys = {key for file in compiled(GAMES[game]).packs[-1].files for key in file.top}
    sections = [one for one in sorted(keys) if targets(game, one)]
    assert sum(make_mistakes(game, one, count) for one in sections) > len(sections) * count / 4


@pytest.mark.parametrize(("game", "count"), [("brawl", 6), ("preparo", 1)])
def test_a_few_mistakes_in_each_section(game, count):
    sweep(game, count)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_many_mistakes_in_each_section(game):
    sweep(game, {"brawl": 60, "tronos": 1}.get(game, 6))


@pytest.mark.parametrize(
    "rules",
    [
        "stats: {damage: {of: item, type: nmber}}\nitems: {club: {damage: 1}}",
        "stats: {damage: {type: list of nmber}}\ncreatures: {ogre: {damage: [1]}}",
        "conditions: {tied: {carries: {foe: nmber}, text: a}}\ncreatures: {a: {tied: {foe: 1}}}",
    ],
)
def test_a_sheet_that_uses_a_stat_of_an_unknown_type(rules):
    inn(rules)
    (error,) = [one for one in said() if one["severity"] == "error"]
    assert "`number`" in error["hint"]
