"""Verbs, and the shorthands that rules are written in: what they do, print and refuse."""

from pathlib import Path

import pytest

from brawl import DUEL, TURN, brawl, example, maneuver, passes
from conftest import run, write
from mutants import mutants_of
from sentences import mechanics

HURT = """
procedures:
  hurt:
    phrase: "{who} {who:you=lose|loses} {amount} grit[, and stumbles{hard}]"
    inputs: {who: combatant, amount: {default: 1}, hard: {default: false}}
    steps: [{change: who.grit, by: -amount * (2 if hard else 1)}]
"""


@pytest.mark.parametrize(
    ("step", "grit", "printed"),
    [
        ("hurt: target", 19, "The target loses 1 grit."),
        ("hurt: [target, 3]", 17, "The target loses 3 grit."),
        (
            "hurt: {amount: 3, who: target, hard: true}",
            14,
            "The target loses 3 grit, and stumbles.",
        ),
        ("{hurt: target, with: {hard: false}}", 19, "The target loses 1 grit."),
        (
            "{hurt: target, modify: {amount: +4}}",
            15,
            "The target loses 1 grit, with +4 to the amount.",
        ),
        (
            "{hurt: [target, 2, target.dazed]}",
            18,
            "The target loses 2 grit, and stumbles if the target is dazed.",
        ),
        ("{hurt: target, by: target}", 19, "The target does this: the target loses 1 grit."),
        ("{hurt: actor}", 20, "You lose 1 grit."),
    ],
)
def test_a_procedure_is_a_verb(step, grit, printed):
    passes(maneuver(step) + HURT, TURN + f"- {{do: it, expect: {{bruno.grit: {grit}}}}}")
    assert mechanics("brawl", "it") == [printed]


def test_an_effect_is_written_where_it_is_given():
    steps = """
- turn: ana
- {do: it, expect: {bruno.guard: 3, ana.guard: 7}}
- {turn: bruno, expect: {bruno.guard: 3}}
- {turn: ana, expect: {bruno.guard: 6, bruno.rattled: false}}
"""
    passes(maneuver(RATTLE, params="{loss: 3}"), steps)
    assert mechanics("brawl", "it") == [
        "Until the end of the target's next turn, the target has −3 to its guard."
    ]


def test_a_homebrew_tunes_an_effect_by_the_params_of_its_giver():
    brawl(more=maneuver(RATTLE, params="{loss: 3}"))
    changes = "changes: [{change: maneuvers.it.params.loss, to: 1}]"
    write("mine", {"pack.yaml": f"id: mine\nextends: {{brawl: '>=1'}}\n{changes}"})
    assert "−1 to its guard" in mechanics("mine", "it")[0]
    assert "loss 3 to 1" in run("diff", "brawl", "mine").out


RATTLE = "{give: rattled, to: target, until: end of next turn, modify: {guard: -loss}}"
STRONGER = "  more: {from: it, params: {loss: 5}}\n"


def test_a_derived_rule_gives_the_effect_with_its_own_numbers():
    steps = TURN + "- {do: more, expect: {bruno.guard: 1}}"
    passes(maneuver(RATTLE, params="{loss: 3}") + STRONGER, steps)
    assert "−5 to its guard" in mechanics("brawl", "more")[0]
    assert "−3 to its guard" in mechanics("brawl", "it")[0]


@pytest.mark.parametrize("name", ["rattled", "it_uses"])
def test_what_a_rule_declares_can_be_shown(name):
    brawl(more=maneuver(RATTLE, params="{loss: 3}", limit="once per turn"))
    assert "maneuvers.it.params.loss = 3" in run("show", "brawl", name).out


def test_an_effect_that_a_loop_gives_is_told_of_one_bearer():
    trigger = "{when: start of turn, steps: [{change: bearer.grit, by: -1}]}"
    give = f"{{give: hexed, to: foe, until: end of round, triggers: [{trigger}]}}"
    brawl(more=maneuver(f"{{for_each: foe, in: actor.enemies, steps: [{give}]}}"))
    assert mechanics("brawl", "it")[0].endswith("subtract 1 from that enemy's grit.")


@pytest.mark.parametrize("phrase", ["dazed by {culprit}", "{bearer} is dazed by {culprit}"])
def test_the_phrase_of_a_condition_is_said_of_its_bearer(phrase):
    changes = {
        "carries: {culprit: combatant}": f"carries: {{culprit: combatant}}\n    phrase: '{phrase}'"
    }
    brawl(changes, more=maneuver("{change: target.grit, by: -1, if: target.dazed(actor)}"))
    assert mechanics("brawl", "it")[0].startswith("If the target is dazed by you, ")


def test_slots_are_there_to_be_modified():
    more = """
procedures:
  shove:
    inputs: {target: combatant}
    steps:
      - slots: {force: 1, wild: {be: false, name: a wild shove}}
      - {change: target.grit, by: -force * (3 if wild else 1)}
""" + maneuver("{shove: target, modify: {force: +1, wild: {set: true}}}")
    passes(more, TURN + "- {do: it, expect: {bruno.grit: 14}}")
    assert mechanics("brawl", "shove")[0] == "Unless a rule says otherwise, the force is 1."


@pytest.mark.parametrize(("grit", "nerve"), [(1, 0), (5, 1), (15, 3)])
def test_the_first_case_that_fits_gives_the_value(grit, nerve):
    cases = "[{if: grit < 3, then: 0}, {if: grit < 9, then: 1}, {else: wits}]"
    more = f"values: {{nerve: {{cases: {cases}}}}}"
    passes(more, f"- {{set: {{ana.grit: {grit}}}, expect: {{ana.nerve: {nerve}}}}}")
    assert mechanics("brawl", "nerve")[1:] == [
        "If your grit is less than 3: 0.",
        "If your grit is less than 9: 1.",
        "Otherwise: your wits.",
    ]


@pytest.mark.parametrize(("answer", "mine", "theirs"), [(0, 15, 20), (1, 14, 18), (3, 12, 15)])
def test_a_trade_buys_its_rung(answer, mine, theirs):
    rungs = "{1: [{change: target.grit, by: -2}], 2: [{change: target.grit, by: -5}]}"
    step = f"{{trade: actor.grit, as: effort, max: 3, rungs: {rungs}}}"
    expected = f"{{ana.grit: {mine}, bruno.grit: {theirs}}}"
    passes(
        maneuver(step), TURN + f"- {{do: it, answers: {{effort: {answer}}}, expect: {expected}}}"
    )
    assert mechanics("brawl", "it")[0] == (
        "You may give up some of your grit, up to 3, to buy one of these:"
    )


def test_no_more_of_a_resource_is_traded_than_there_is():
    brawl(more=maneuver("{trade: actor.grit, as: effort, max: 30}"))
    write(".", {"it.yaml": example(TURN + "- {do: it, answers: {effort: 16}}")})
    assert run("test", "it.yaml", "--json").json["failed"] == 1


@pytest.mark.parametrize(
    ("limit", "next_round", "printed"),
    [("twice per fight", "true", "twice a fight"), ("2 per round", "false", "twice a round")],
)
def test_a_limit_of_use(limit, next_round, printed):
    steps = f"""
- turn: ana
- do: it
- do: it
- {{do: it, refused: true}}
- turn: bruno
- turn: ana
- {{do: it{", refused: true" * (next_round == "true")}}}
"""
    passes(maneuver("{change: target.grit, by: -1}", limit=limit), steps)
    assert f"Limit: {printed}" in run("show", "brawl", "it").out


@pytest.mark.parametrize(
    ("formula", "value"),
    [("1 per 2 brawn", 1), ("-3 per 2 grit", -21), ("2 per wits", 6), ("1 per wits (grit + 3)", 6)],
)
def test_a_rate(formula, value):
    passes(f"values: {{it: {{formula: {formula}}}}}", f"- expect: {{ana.it: {value}}}")


def test_only_the_written_figures_of_a_rate_are_mutated():
    brawl(more="values: {it: {formula: 3 per 2 brawn}}")
    sites = [site for site in mutants_of(Path("brawl").resolve()) if site.rule[1] == "it"]
    assert sorted(site.old for site in sites) == ["2", "3"]


def test_a_condition_that_carries_a_combatant_is_a_relation():
    more = maneuver("{give: dazed, to: target, with: {culprit: actor}, until: end of fight}")
    more += """
values:
  blames: {formula: dazed(first(others))}
  blames_self: {formula: dazed(self)}
"""
    steps = """
- {turn: ana, expect: {bruno.blames: false}}
- {do: it, expect: {bruno.blames: true, bruno.blames_self: false, ana.blames: false}}
"""
    passes(more, steps)
    assert "you are dazed with you as the culprit" in mechanics("brawl", "blames_self")[0]


TIES = """
stats: {place: {quiet: true}, luck: {}}
passives:
  opening:
    triggers: [{when: start of fight, steps: [{rank: place, by: [it.luck, lots]}]}]
"""
EVEN = {"formula: [wits, brawn]": "formula: [1, place]"}


@pytest.mark.parametrize(
    ("luck", "dice", "order"),
    [
        (0, "[[1], [3]]", "caio, ana, bruno"),
        (0, "[[2], [2]]", "bruno, caio, ana"),
        (-1, "[[2]]", "bruno, ana, caio"),
    ],
)
def test_a_tie_is_broken_by_each_measure_in_turn(luck, dice, order):
    steps = f"- {{open: start of fight, dice: {dice}}}\n"
    steps += f"- {{turn: ana, expect: {{fight.order: [{order}]}}}}"
    passes(TIES, steps, f"  caio: {{side: blue, luck: {luck}}}\n", EVEN)


def test_one_who_comes_late_to_a_settled_tie_meets_all_of_it():
    """Each rolls and is ranked before the next has rolled."""
    more = TIES.replace("[{rank", "[{set: bearer.ready, to: 1}, {rank").replace(
        "luck: {}", "luck: {}, ready: {}"
    )
    brawl({"formula: [wits, brawn]": "formula: [ready, place]"}, more=more)
    write(".", {"it.yaml": f"{DUEL}  caio: {{side: blue}}\nsteps: [open: start of fight]"})
    found = run("odds", "it.yaml", "--of", "caio.place", "--json").json["distribution"]
    assert found == dict.fromkeys("012", "1/3")


@pytest.mark.parametrize(
    ("more", "pointed_at", "words"),
    [
        (maneuver("hrut: target") + HURT, "hrut", "hurt"),
        (maneuver("hurt: [target, 1, true, 4]") + HURT, "4]", "who, amount, hard"),
        (maneuver("hurt: 3") + HURT, "3", "combatant"),
        (maneuver("{hurt: target, amount: 3}") + HURT, "amount: 3", "under `with`"),
        (maneuver("{hurt: target, with: {who: actor}}") + HURT, "who: actor", "twice"),
        (maneuver("hurt: {who: {a: b}}") + HURT, "{a: b}", "must be a formula"),
        (HURT.replace("{amount}", "{amuont}"), "amuont", "amount"),
        (HURT.replace("{amount}", "{amount:genitive}"), "genitive", "possessive"),
        (HURT.replace("you=", "thou="), "thou=", "plural"),
        (HURT.replace("{hard}]", "]"), "[, and", "optional part"),
        (
            maneuver("{give: dazed, until: end of fight, modify: {guard: -1}}"),
            "dazed",
            "another id",
        ),
        (maneuver("{give: rattled, until: end of fight, modify: {gaurd: -1}}"), "gaurd", "guard"),
        (maneuver("say: Boo.", limit="once in a while"), "once in", "once per turn"),
        (maneuver("say: Boo.", limit="tims per turn"), "tims", "tims"),
        (maneuver("{trade: target.dazed, as: x}"), "dazed", "dazed"),
        ("values: {it: {cases: [{if: dazed, then: 1}]}}", "{if:", "`else`"),
        ("values: {it: {cases: [{if: dazed, then: 1}, {else: self}]}}", "1}", "combatant"),
        (
            maneuver(RATTLE.replace("guard: -loss", "swing.total: -actor.wits")),
            "actor",
            "giver: actor",
        ),
        (maneuver("{let: loss, be: 2}", RATTLE), "loss", "with: {loss: loss}"),
        (maneuver(RATTLE.replace("-loss}", "-1}, level: 2")), "rattled", "under `conditions`"),
        (maneuver(RATTLE, "remove: rattled", params="{loss: 3}") + STRONGER, "more", "write out"),
        (TIES, "place, by", "[initiative, place]"),
    ],
)
def test_a_mistake_is_told_at_its_own_place(more, pointed_at, words):
    brawl(more=more)
    found = run("check", "brawl", "--json").json["diagnostics"]
    (error,) = [one for one in found if one["severity"] == "error"]
    line = more.lstrip("\n").split("\n")[error["line"] - 1]
    assert error["file"].endswith("more.yaml")
    assert pointed_at in line[max(error["column"] - 8, 0) : error["column"] + len(pointed_at) + 8]
    assert words in f"{error['message']} {error['hint']}"
