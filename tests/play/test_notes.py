"""Keeping noted numbers apart from a fight's state changes nothing but how often rules are run."""

from dataclasses import replace
from pathlib import Path

import pytest

from conftest import ROOT, write
from rulewright._base.diagnostics import Report
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds import machine, sampling, simulation

PACK = """
id: omens
stats:
  omen: {default: 0}
resources:
  life: {max: LIFE}
  action: {start: 1, reset: start of turn}
values:
  down: {decides: out, formula: life == 0}
  speed: {decides: order, formula: omen}
  edge: {formula: floor(omen / 7)}
  tally:
    inputs: {number: number}
    formula: count([one for one in enemies if one.life > number])
passives:
  augury:
    triggers:
      - when: MOMENT
        steps:
          - {roll: sign, dice: 1, sides: 20}
          - {set: bearer.omen, to: sign.total}
maneuvers:
  strike:
    cost: action
    inputs: {target: enemy, force: {type: number, default: 1}}
    steps:
      - {roll: blow, dice: 1, sides: 3}
      - {let: harm, be: HARM}
      - MORE
      - {change: target.life, by: -harm}
tactics:
  plain:
    habits: [{do: strike, with: {force: FORCE}}]
"""
USUAL = {
    "LIFE": "8",
    "MOMENT": "start of fight",
    "HARM": "blow.total",
    "MORE": "{say: Ha!}",
    "FORCE": "1",
}
DUEL = "pack: omens\ncombatants: {ana: {side: red}, bruno: {side: blue}}"


def played(file, fights, monkeypatch, is_noting=True):
    """What came of them, and how many runs of the rules that took."""
    setup, runs, run = from_scenario(Path(file), 1, None, Report()), [], machine.Machine.run
    job = simulation.job_of(setup, fights, is_sent_away=False)
    assert job.reach.noted
    if not is_noting:
        job = replace(job, reach=job.reach._replace(noted=frozenset()))
    with monkeypatch.context() as patch:
        patch.setattr(machine.Machine, "run", lambda *both: runs.append(1) or run(*both))
        return list(map(simulation.Worker(job, setup.compiled.game).play, job.batches)), len(runs)


def omens(changes):
    text = PACK
    for blank, filling in (USUAL | changes).items():
        text = text.replace(blank, filling)
    write(".", {"omens/pack.yaml": text, "duel.yaml": DUEL})
    return "duel.yaml"


@pytest.mark.parametrize(
    "changes",
    [
        {"HARM": "blow.total + actor.edge"},
        {"HARM": "'max(actor.omen - target.omen - blow.total, 1)'"},
        {"HARM": "force", "FORCE": "1 + actor.edge"},
        {"HARM": "force", "FORCE": "1 + actor.tally(actor.omen) + actor.tally(3)"},
        {"LIFE": "5 + edge"},
        {"MOMENT": "start of round"},
        {"MORE": "{if: blow.total == 3, set: target.omen, to: actor.omen - 1}"},
        {"MORE": "{repeat: 40, steps: [{set: harm, to: 2 * harm - harm + 0 * actor.edge}]}"},
    ],
    ids=str,
)
def test_the_same_fights_come_of_it(changes, monkeypatch):
    file = omens(changes)
    assert played(file, 300, monkeypatch)[0] == played(file, 300, monkeypatch, False)[0]


def test_a_run_serves_all_the_fights_whose_notes_answer_alike(monkeypatch):
    file = omens({})
    assert played(file, 300, monkeypatch)[1] * 3 < played(file, 300, monkeypatch, False)[1]


def test_a_large_game_is_the_same_with_no_memory(monkeypatch):
    usual, runs = played(ROOT / "examples/duel.yaml", 150, monkeypatch)
    monkeypatch.setattr(sampling, "_MOST_REMEMBERED", 0)
    forgetful, more_runs = played(ROOT / "examples/duel.yaml", 150, monkeypatch)
    assert forgetful == usual
    assert more_runs > 2 * runs
