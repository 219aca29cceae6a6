"""What the benchmarks work out by hand or with icepool is what Rulewright plays."""

from collections import Counter
from random import Random

import pytest
from baselines import MECHANICS, small_duels
from simulating import simulated
from tallies import disagreements, tally_of
from trials import icepool_mechanic, our_mechanic
from tronos_duel import Duel, seeded_dice, tronos_duels

import rulewright
from conftest import ROOT

DUEL = ROOT / "examples/duel.yaml"


@pytest.mark.parametrize("name", MECHANICS)
def test_a_common_mechanic_has_the_odds_that_icepool_gives(name):
    assert our_mechanic(name)[1] == icepool_mechanic(name)[1]


def streaky_dice(seed):
    """Whole handfuls come up very low or all sixes, which leads to what fair dice seldom do."""
    draw = Random(seed).random

    def roll(count):
        highest = (1, 1, 2, 3, 4, 6, 6, None)[int(draw() * 8)]
        return [1 + int(draw() * highest) if highest else 6 for _ in range(count)]

    return roll


@pytest.mark.parametrize(
    ("dice", "seed", "told"),
    [
        (seeded_dice, 5, "Power Attack"),
        (seeded_dice, 2, "Quick Attack"),
        (streaky_dice, 1, "shield is left"),
        (streaky_dice, 100, "Counter-Attack with dagger"),
        (streaky_dice, 46, "Precise Attack"),
        (streaky_dice, 51361, "dagger comes free"),
    ],
)
def test_the_same_dice_give_the_same_tronos_duel(dice, seed, told):
    roll, handfuls = dice(seed), []

    def noted(count):
        handfuls.append(roll(count))
        return handfuls[-1]

    duel = Duel(noted)
    ending = duel.play()
    fight = rulewright.open_fight(DUEL, players="all", hand_dice=True)
    while (prompt := fight.prompt) is not None:
        fight.roll(handfuls.pop(0)) if prompt.kind == "dice" else fight.auto()
    assert not handfuls
    assert (fight.outcome.winner, fight.outcome.rounds) == ending
    for name, fighter in (("ana", duel.red), ("bruno", duel.blue)):
        for resource in ("health", "injuries", "wounds"):
            assert fight.get(f"{name}.{resource}") == getattr(fighter, resource)
    assert any(told in event.text for event in fight.events)


@pytest.mark.parametrize(
    ("file", "by_hand"), [(DUEL, tronos_duels), (ROOT / "benchmarks/duel/duel.yaml", small_duels)]
)
def test_a_duel_by_hand_is_won_as_often_and_lasts_as_long(file, by_hand):
    _, endings, _ = simulated(file, 300)
    assert disagreements(tally_of(endings), tally_of(by_hand(3000))) == []


def test_other_odds_or_a_longer_fight_disagree():
    usual = tally_of(Counter({("red", 2): 600, ("blue", 3): 400}))
    even = tally_of(Counter({("red", 2): 500, ("blue", 2): 100, ("blue", 3): 400}))
    longer = tally_of(Counter({("red", 3): 600, ("blue", 3): 400}))
    assert disagreements(usual, even) == [
        "red's wins: 0.600 against 0.500",
        "blue's wins: 0.400 against 0.500",
    ]
    assert disagreements(usual, longer) == ["rounds: 2.400 against 3.000"]
