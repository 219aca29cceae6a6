"""What the constructs of the language do in a fight."""

import pytest

from brawl import brawl, example
from conftest import run, write

PUNCH = "- turn: ana\n- do: punch\n  with: {target: bruno}\n  dice: [[3, 3]]\n"


def passes(steps, changes=(), combatants="", **files):
    brawl(changes, **files)
    write(".", {"it.yaml": example(steps, combatants)})
    report = run("test", "it.yaml", "--json").json
    assert (report["failures"], report["diagnostics"], report["passed"]) == ([], [], 1)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("5 / 3 * (1 + 50%)", "5/2"),
        ("floor(-7 / 2)", "-4"),
        ("ceil(7 / 2)", "4"),
        ("2 + 3 × 4 − 1", "13"),
        ("2 - (3 - 4)", "3"),
        ("-(2 + 3) * 2", "-10"),
        ("1 if brawn ≥ 3 and not out_cold else 2", "1"),
        ("sum(n * n for n in numbers(1, 4) if n != 2)", "26"),
        ("max(n for n in numbers(1, 0))", "0"),
        ("first(one for one in combatants by -one.brawn).brawn", "4"),
        ("count([1, 2, 3] - [2] + [4])", "3"),
        ("guard without wits", "4"),
        ("blows[7].damage + blows[3].damage + blows[-9].damage", "9"),
        ("distance(position(0, 0, 0), position(1, 2, 0))", "2"),
        ("distance(position(100000000000000001, 0, 0), position(100000000000000004, 4, 0))", "5"),
        ("distance(position(0, 0, 0), position(100000000000000, 10000000, 0))", "100000000000000"),
        ("toward(self, position(10, 0, 0), 3).x", "3"),
        ("maneuvers.punch.bonus + options.toughness", "6"),
    ],
)
def test_formulas(formula, value):
    more = f'values:\n  it: {{formula: "{formula}"}}'
    passes(f"- expect: {{ana.it: {value}}}", more=more)


def test_modifiers_apply_in_the_published_order_however_they_are_written():
    more = """
    passives:
      a: {modify: {guard: {at_most: 25}}}
      b: {modify: {guard: {multiply: 3}}}
      c: {modify: {guard: "+1"}}
      d: {modify: {guard: {drop: wits}}}
      e: {modify: {guard: {drop: wits}}}
      f: {modify: {guard: {set: 10, if: self.brawn == 4}}}
    """
    passes("- expect: {ana.guard: 15, bruno.guard: 25}", more=more)


def test_a_calls_modifier_does_not_reach_a_reaction_inside_it():
    more = """
    maneuvers:
      riposte:
        cost: reaction
        when: swing.declared
        by: target
        steps: [{do: swing, with: {target: trigger.actor}}]
    """
    # 6 + 4 against 7 is a margin of 3 and deals 2. With Punch's +1 it would deal 4.
    steps = """
- turn: ana
- do: punch
  with: {target: bruno}
  reactions: [{by: bruno, do: riposte}]
  dice: [[3, 3], [1, 1]]
  expect: {ana.grit: 13}
"""
    passes(steps, more=more)


@pytest.mark.parametrize("has_acted", [False, True])
@pytest.mark.parametrize("edge", ["start", "end"])
def test_a_duration_ends_at_the_bearers_next_turn(has_acted, edge):
    steps = "- turn: bruno\n" * has_acted + (
        "- turn: ana\n- do: smash\n  with: {target: bruno}\n  dice: [[6, 6]]\n"
        "- expect: {bruno.dazed: true, bruno.dazed.culprit: ana}\n"
        f"- turn: bruno\n- expect: {{bruno.dazed: {edge == 'end'}}}\n"
        "- turn: ana\n- expect: {bruno.dazed: false}"
    )
    passes(steps, {"until: end of next turn": f"until: {edge} of next turn"})


def test_a_reaction_adjusts_its_trigger_and_acts_afterwards():
    steps = """
- set: {bruno.grit: 10}
- turn: ana
- do: punch
  with: {target: bruno}
  reactions: [{by: bruno, do: duck}]
  dice: [[1, 2]]
  expect: {bruno.grit: 11, bruno.reaction: 0}
"""
    passes(steps)


def test_refusals_give_their_reasons():
    passes(PUNCH + "- {do: punch, with: {target: bruno}, refused: you have no action left}")
    passes("- turn: ana\n- {do: punch, by: bruno, refused: it is not your turn}")
    passes("- set: {bruno.at: [3, 0]}\n- turn: ana\n- {do: punch, refused: bruno is too far away}")
    passes("- turn: ana\n- {do: step, with: {to: [4, 0]}, refused: and the limit is 3}")


def test_can_refuses_with_the_callees_reason():
    more = """
    maneuvers:
      wind_up:
        cost: action
        inputs: {target: enemy}
        requires: [{can: swing}]
        steps: [{change: actor.grit, by: -1}]
    """
    steps = """
- turn: ana
- set: {bruno.at: [2, 0]}
- {do: wind_up, refused: bruno is too far away}
- set: {bruno.at: [1, 0]}
- {do: wind_up, expect: {ana.grit: 14}}
"""
    passes(steps, more=more)


def test_tactics_follow_other_tactics():
    more = """
    tactics:
      shy:
        habits:
          - {do: step, with: {to: [0, 3]}, if: actor.grit < 5}
          - follow: rowdy
    """
    steps = """
- turn: carla
- {auto: carla, dice: [[6, 6]], expect: {ana.grit: 7}}
- set: {carla.grit: 4}
- turn: carla
- {auto: carla, expect: {carla.at: [0, 3]}}
"""
    passes(steps, combatants="  carla: {side: blue, tactics: shy}\n", more=more)


def test_ids_may_be_python_words_or_in_any_script():
    more = """
    stats: {class: {default: 2}, сила: {default: 3}}
    maneuvers:
      none_at_all: {steps: [{let: lambda, be: actor.class + actor.сила}]}
    """
    passes("- turn: ana\n- {do: none_at_all, expect: {result.lambda: 5}}", more=more)


@pytest.mark.parametrize(
    ("more", "steps", "code", "words"),
    [
        (
            "maneuvers: {echo: {when: before maneuver, steps: [{say: again}]}}\n"
            "tactics: {parrot: {habits: [{do: echo}]}}",
            "- turn: carla\n- {do: step, reactions: tactics, expect: {ana.grit: 1}}",
            "limit-depth",
            "Echo (dora) → Echo (carla)",
        ),
        (
            "tables: {short: {key: n, columns: {x: number}, rows: {1-2: {x: 1}}}}\n"
            'values: {it: {formula: "short[brawn].x"}}\ntactics: {parrot: {habits: []}}',
            "- expect: {ana.it: 1}",
            "no-row",
            "no row for 3",
        ),
        (
            "procedures: {flood: {steps: [{roll: all, dice: 999999999, sides: 6}]}}\n"
            "tactics: {parrot: {habits: []}}",
            "- {do: flood, by: ana, expect: {ana.grit: 1}}",
            "limit-dice",
            "limit",
        ),
    ],
)
def test_a_rule_that_cannot_go_on_is_reported_with_its_place(more, steps, code, words):
    brawl(more=more)
    parrots = "  carla: {tactics: parrot}\n  dora: {tactics: parrot}\n"
    write(".", {"it.yaml": example(steps, parrots)})
    (failure,) = run("test", "it.yaml", "--json").json["failures"]
    assert failure["code"] == code
    assert words in failure["message"]
    assert failure["file"] == ("it.yaml" if code == "limit-depth" else "brawl/more.yaml")
