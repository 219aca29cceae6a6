"""Fights that differ only in how their order of turns came about are merged, and no others."""

from fractions import Fraction

import pytest

from conftest import run, write

RULES = """
id: quick
stats: {haste: {}, mark: {}}
resources:
  life: {max: 1}
  action: {start: 1, reset: start of turn}
values:
  turn_order: {decides: order, formula: [haste]}
  down: {decides: out, formula: life == 0}
passives:
  rolling:
    triggers:
      - when: start of fight
        steps: [{roll: die, dice: d4}, {set: bearer.haste, to: die.total}]
maneuvers:
  hit:
    cost: action
    inputs: {target: enemy}
    steps:
      - {roll: blow, dice: d4}
      - {if: "blow.total <= CHANCE", then: [{change: target.life, by: -1}]}
tactics:
  eager: {default: true, habits: [{do: hit}]}
"""


def odds(chance, question):
    duel = "pack: ./quick\ncombatants: {ana: {}, bia: {}}"
    write(".", {"quick/pack.yaml": RULES.replace("CHANCE", chance), "duel.yaml": duel})
    found = run("odds", "duel.yaml", "--of", question, "--json").json["distribution"]
    return {value: Fraction(one) for value, one in found.items()}


@pytest.mark.parametrize(("chance", "of_haste"), [("2", lambda _: 2), ("actor.haste", int)])
def test_the_winner_is_as_worked_out_by_hand(chance, of_haste):
    wanted = 0
    for ana, bia in ((x, y) for x in range(1, 5) for y in range(1, 5)):
        hers, others = (Fraction(of_haste(one), 4) for one in (ana, bia))
        wanted += hers * (1 if ana >= bia else 1 - others) / (1 - (1 - hers) * (1 - others)) / 16
    assert odds(chance, "winner")["ana"] == wanted


def test_a_stat_of_the_order_can_still_be_asked_about():
    assert odds("2", "ana.haste") == dict.fromkeys("1234", Fraction(1, 4))
