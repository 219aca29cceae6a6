"""Dice that explode, and rolls that keep the lowest: in fights, in odds and in print."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import rulewright
from conftest import run, write


def game(roll, reading="a.total", more=""):
    pack = f"""
        id: dice
        stats: {{score: {{}}, cursed: {{default: false}}}}
        values: {{done: {{decides: out, formula: score > 0}}}}
        maneuvers:
          throw:
            steps:
              - {{roll: a, {roll}}}
              - {{let: read, be: "{reading}"}}
              - {{set: actor.score, to: read}}
        combatants: {{ana: {{}}, bruno: {{}}}}
        steps: [{{turn: ana}}, {{do: throw}}]
        {more}
    """
    return write("dice", {"pack.yaml": pack})


def exploded(face, depth):
    """Each value that a d3 which shows this face can come to, with its chance."""
    if face < 3 or depth == 0:
        return [(face, Fraction(1))]
    return [(3 + n, p / 3) for again in (1, 2, 3) for n, p in exploded(again, depth - 1)]


def hands(low, depth):
    """Of 3d3, highest first, with the lowest die re-rolled if it shows `low` or less."""
    for *first, spare in product((1, 2, 3), repeat=4):
        least, *others = sorted(first)
        faces = [spare if least <= low else least, *others]
        for (a, p), (b, q), (c, r) in product(*(exploded(face, depth) for face in faces)):
            yield sorted((a, b, c), reverse=True), p * q * r / 81


READINGS = {
    "a.total": lambda kept, _: sum(kept),
    "a.total * 10 + count(d for d in a.rolled if d > 3)": lambda kept, rolled: (
        sum(kept) * 10 + sum(d > 3 for d in rolled)
    ),
    "first(a.kept) * 10 + first(a.rolled)": lambda kept, rolled: kept[0] * 10 + rolled[0],
}


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("lowest", ["false", "true"])
@pytest.mark.parametrize(("low", "depth"), [(0, 0), (0, 2), (2, 1), (3, 1)])
def test_odds_agree_with_brute_force(low, depth, lowest, reading):
    keys = f"keep: 2, lowest: {lowest}, explode: {depth}, reroll: {{showing: {low}, up_to: 1}}"
    game(f"dice: 3, sides: 3, {keys}", reading)
    wanted = Counter()
    for rolled, chance in hands(low, depth):
        wanted[READINGS[reading](rolled[1:] if lowest == "true" else rolled[:2], rolled)] += chance
    found = run("odds", "dice/pack.yaml", "--of", "ana.score", "--json").json["distribution"]
    assert {int(value): Fraction(chance) for value, chance in found.items()} == wanted


@pytest.mark.parametrize(
    ("roll", "mean"),
    [
        ("dice: 2, sides: 1, explode: 3", 8),
        ("dice: 1, sides: 6, explode: -1", Fraction(7, 2)),
        ("dice: 20, sides: 6, explode: 5", 70 * sum(Fraction(1, 6**n) for n in range(6))),
        ("dice: 1, sides: 600, explode: 1", Fraction(601, 2) * Fraction(601, 600)),
    ],
)
def test_the_mean_of_exploding_dice(roll, mean):
    game(roll)
    found = run("odds", "dice/pack.yaml", "--of", "ana.score", "--json").json["distribution"]
    assert sum(int(value) * Fraction(chance) for value, chance in found.items()) == mean


def test_dice_rolled_by_hand_are_asked_for_wave_by_wave():
    pack = game("dice: 3, sides: 6, explode: 2, keep: 2, lowest: true")
    sheets = {"combatants": {"ana": {}, "bruno": {}}}
    fight = rulewright.Encounter(rulewright.load(pack), sheets, players="all", hand_dice=True)
    fight.act("throw")
    for faces in ([6, 2, 6], [1, 6], [6]):
        assert (fight.prompt.name, fight.prompt.count) == ("dice", len(faces))
        fight.roll(faces)
    assert fight.get("ana.score") == 9
    assert [one.text for one in fight.events if one.kind in ("roll", "explode")] == [
        "Throw: ana rolls 3d6, worst 2: 2 6 6.",
        "ana rolls 6 and 6 again and adds 1 and 6.",
        "ana rolls 6 again and adds 6: the dice come to 9.",
    ]


@pytest.mark.parametrize(
    ("keys", "language", "words"),
    [
        ("explode: 2", "en", "is rolled again and added, at most 2 times"),
        ("explode: 2", "pt-BR", "no máximo 2 vezes"),
        ("explode: 2", "ru", "не больше 2 раз"),
        ("keep: 1, lowest: true", "en", "keep the lower"),
        ("keep: 1, lowest: false", "en", "keep the higher"),
        ("keep: 1, lowest: actor.cursed", "en", "the higher, or the lowest if you are cursed"),
        ("keep: 1, lowest: actor.cursed", "pt-BR", "os menores se"),
        ("keep: 1, lowest: actor.cursed", "ru", "», наименьшие"),
    ],
)
def test_how_a_roll_prints(keys, language, words):
    pack = game(f"dice: 2, sides: 6, {keys}")
    assert words in " ".join(run("show", pack, "throw", "--lang", language).out.split())


def test_lowest_needs_keep():
    (found,) = rulewright.check(game("dice: 2, sides: 6, lowest: true"))
    assert (found.code, found.hint) == ("missing-key", "add `keep:`")


def test_halving_a_whole_number_is_told_how():
    halved = "passives: {halved: {modify: {throw.read: {multiply: 1/2}}}}"
    (found,) = rulewright.check(game("dice: 2, sides: 6", more=halved))
    assert found.code == "fraction"
    assert "`type: fraction`" in found.hint


def test_a_trigger_says_whose_turn_it_waits_for():
    rest = (
        "passives: {rest: {triggers: [{when: end of turn, steps: [{set: bearer.score, to: 0}]}]}}"
    )
    assert (
        "At the end of your turn" in run("show", game("dice: 1, sides: 6", more=rest), "rest").out
    )
