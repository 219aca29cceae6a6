"""fight, its log, and a person at the table."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from brawl import DUEL, brawl
from conftest import run, write

QUESTION = {
    "      - change: target.grit\n        by: -damage": """
      - {ask: shrug, who: target, text: "Shrug off how much?", max: "min(damage, 2)", default: 0}
      - {let: doubles, be: count(one for one in dice.kept if one == 6) == 2, if: total > 13}
      - {change: target.grit, by: shrug - damage}"""
}


def play(*lines, command=("fight", "duel.yaml", "--seed", 1, "--log", "it.log"), flags=()):
    ran = run(
        *command, "--play", "all", "--force", *flags, typed="".join(f"{line}\n" for line in lines)
    )
    assert ran.status == 0, ran.err
    return ran.out


def replayed():
    return run("replay", "it.log").out


def test_a_seed_gives_one_fight():
    brawl()
    one, again, other = (run("fight", "duel.yaml", "--seed", n).out for n in (1, 1, 2))
    assert one == again != other
    assert "ana uses Smash on bruno with bottle." in one


def test_a_replay_goes_by_the_rules_in_its_log():
    brawl()
    fought = run("fight", "duel.yaml", "--seed", 1, "--log", "it.log", "--json").json
    assert run("replay", "it.log", "--json").json == fought
    brawl({"{default: 5,": "{default: 1,"})
    later = run("replay", "it.log", "--json").json
    assert [one["code"] for one in later.pop("diagnostics")] == ["log"]
    assert later.items() <= fought.items()
    assert run("fight", "duel.yaml", "--seed", 1, "--json").json["events"] != fought["events"]


def test_a_log_cut_anywhere_resumes_to_the_same_end():
    brawl(QUESTION)
    fought = run("fight", "duel.yaml", "--seed", 3, "--log", "it.log").out
    whole = Path("it.log").read_bytes()
    for size in range(whole.index(b"\n"), len(whole), 97):
        Path("cut.log").write_bytes(whole[:size])
        assert run("resume", "cut.log").out == fought
        assert Path("cut.log").read_bytes() == whole


def test_scripted_steps_open_a_fight_and_replay():
    brawl()
    steps = "steps:\n  - turn: bruno\n  - {do: punch, dice: [[6, 6]]}\n"
    write(".", {"duel.yaml": DUEL + steps})
    fought = run("fight", "duel.yaml", "--seed", 1, "--log", "it.log").out
    assert "bruno rolls 2d6: 6 6 = 12" in fought.partition("ana's turn")[0]
    assert replayed() == fought


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: ["not a log"],
        lambda lines: [lines[0], "[]", *lines[1:]],
        lambda lines: [lines[0], '{"at": 1, "do": "nothing"}'],
        lambda lines: [lines[0], '{"at": 1, "set": 3}'],
        lambda lines: [*lines[:2], '{"at": 3, "roll": [9, 9]}'],
        lambda lines: [*lines[:2], '{"at": 3, "roll": "66"}'],
        lambda lines: [json.dumps(json.loads(lines[0]) | {"rulewright_log": 2})],
        lambda lines: [json.dumps(json.loads(lines[0]) | {"packs": [3]})],
    ],
)
def test_a_damaged_log_is_refused(damage):
    brawl()
    run("fight", "duel.yaml", "--seed", 1, "--log", "it.log")
    lines = damage(Path("it.log").read_text(encoding="utf-8").split("\n"))
    write(".", {"it.log": "\n".join(lines) + "\n"})
    assert run("replay", "it.log").status == 1


def test_a_log_replaces_nothing_but_a_log_and_only_once_the_fight_starts():
    brawl()
    assert run("fight", "duel.yaml", "--log", "duel.yaml").status == 1
    run("fight", "duel.yaml", "--seed", 1, "--log", "it.log")
    before = replayed()
    ran = run("fight", "duel.yaml", "--play", "rde", "--log", "it.log", "--force")
    assert (ran.status, replayed()) == (1, before)
    assert "`red`" in ran.err


def test_the_menu_has_what_is_legal_and_the_rest_says_why_not():
    brawl()
    said = play("punch", "", "why", "smash", "pnch")
    assert "1 Punch" in said.partition("> ")[0]
    assert said.count("Smash: you have no action left") == 2
    assert "Does bruno react to ana's swing?" in said
    assert "That is not on the menu" in said


def test_inputs_are_asked_for_only_when_there_is_a_choice():
    brawl()
    said = play("step", "9 9", "0 2")
    assert "and the limit is 3" in said
    assert "ana moves 2 to (0, 2)." in said


def test_undo_takes_back_a_decision_in_the_log_too():
    brawl()
    play("smash", "duck", "undo", "undo", "undo", "step to=0 1")
    assert "Smash" not in replayed()
    assert "ana moves 1 to (0, 1)." in replayed()


def test_dont_ask_stands_until_it_is_lifted():
    brawl()
    asked = "Does bruno react"
    assert play("punch", "never", "", "", "punch").count(asked) == 1
    assert play("punch", "never", "", "", "ask", "punch").count(asked) == 2


def test_dice_by_hand_as_faces_or_as_a_total():
    brawl(QUESTION)
    said = play("punch", "", "1 2 3", "13", "6", "2", flags=["--hand-dice"])
    assert "not a roll of 2d6" in said
    assert "cannot come to 13" in said
    assert "bruno: grit 20 → 18." in said
    assert "needs the faces" not in said
    said = play("punch", "", "11", "", "6 6", "6 5", flags=["--hand-dice"])
    assert "needs the faces" in said
    assert "do not come to 11" in said
    assert "bruno: grit 20 → 11." in replayed()


def test_the_referee_can_set_add_remove_and_allow():
    brawl()
    said = play(
        *(
            "set bruno.grit 7",
            "set ana.grit 99",
            "set ana.guard 1",
            "set ana.dazed {culprit: bruno}",
        ),
        *("add carla side: blue, wits: 1", "add dora {brwan: 1}", "remove bruno"),
        *("step to=0 1", "allow step to=0 9", "save now.yaml", "undo"),
    )
    for refusal in ("the most is 15", "cannot be set", "did you mean `brawn`?"):
        assert refusal in said
    assert "ana moves 8 to (0, 9)." in said
    for line in ("bruno: grit 20 → 7.", "ana is now dazed.", "brings in carla", "takes bruno out"):
        assert line in replayed()
    assert "allows" not in replayed()
    check = (
        "steps: [{expect: {ana.at: [0, 9], carla.wits: 1, ana.dazed: false, ana.bottle.jagged: 1}}]"
    )
    write(".", {"now.yaml": Path("now.yaml").read_text(encoding="utf-8") + check})
    assert run("test", "now.yaml").out == "1 passed, 0 failed\n"


def test_a_played_fight_can_be_left_resumed_and_finished():
    brawl(QUESTION)
    play("punch", "duck", "quit")
    said = play(*["auto"] * 200, command=("resume", "it.log"))
    assert "bruno reacts with Duck." in said
    assert " wins in round " in said
    assert run("replay", "it.log", "--json").json["finished"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_fight_loses_nothing(how):
    brawl()
    command = [sys.executable, "-m", "rulewright", "fight", "duel.yaml", "--play", "all"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        process.stdin.write("step to=0 2\n")
        process.stdin.flush()
        assert any("ana moves" in line for line in process.stdout)
        process.send_signal(how)
        assert "Traceback" not in process.communicate()[1]
    assert "ana moves 2" in run("resume", "duel-1.log", "--auto").out
