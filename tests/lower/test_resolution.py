"""Results that must not depend on order, names or language, and numbers that add up."""

import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

from brawl import DUEL, brawl, brawl_files
from conftest import run, write
from inn import inn, only, passes, said
from rulewright._base.diagnostics import Report
from rulewright._base.source import Source
from rulewright._base.yaml_text import yaml_inline
from rulewright._load.yaml_reader import parse


def outcomes(*flags):
    """Each fight's winner, and every number in it."""
    fights = [run("fight", "duel.yaml", "--seed", seed, "--json", *flags).json for seed in (1, 2)]
    return [
        (
            fight["winner"],
            [(one["kind"], re.findall(r"\d+", str(numbers_of(one)))) for one in fight["events"]],
        )
        for fight in fights
    ]


def numbers_of(event):
    return {key: event[key] for key in sorted(event) if isinstance(event[key], int | list)}


def shuffled(node, chance):
    if isinstance(node, dict):
        return {key: shuffled(node[key], chance) for key in chance.sample(list(node), len(node))}
    return [shuffled(one, chance) for one in node] if isinstance(node, list) else node


@pytest.mark.parametrize("seed", range(4))
def test_files_and_keys_in_any_order(seed):
    brawl()
    expected, chance = outcomes(), random.Random(seed)
    for name, text in brawl_files().items():
        if name != "pack.yaml":
            Path("brawl", name).unlink()
            for section, rules in shuffled(parse(Source(name, text), Report()), chance).items():
                for rule in rules:
                    text = yaml_inline({section: {rule: rules[rule]}})
                    write("brawl", {f"{chance.random()}.yaml": text})
    assert outcomes() == expected


@pytest.mark.parametrize("prefix", ["aa", "zz", "я"])
def test_rules_by_other_ids(prefix):
    brawl()
    expected = outcomes()
    ids = re.compile(r"\b(?=(smash|duck|jagged|dazed|swing|guard|wits|keeping_to_it|sober)\b)")
    write("brawl", {name: ids.sub(prefix, text) for name, text in brawl_files().items()})
    write(".", {"duel.yaml": ids.sub(prefix, DUEL)})
    assert outcomes() == expected


@pytest.mark.parametrize("language", ["pt-BR", "ru"])
def test_another_language(language):
    brawl(more="translations: [{en: Smash, pt-BR: Arrebentar, ru: Ахнуть}]")
    assert outcomes("--lang", language) == outcomes()


def test_a_fraction_stays_exact_until_a_rule_rounds_it():
    inn("""
        values:
          third: {formula: 5 / 3}
          down: {formula: floor(third)}
          up: {formula: ceil(third)}
        passives: {boost: {modify: {third: {multiply: 150%}}}}
        """)
    passes("{expect: {ana.third: 5/2, ana.down: 2, ana.up: 3}}")


def test_fighters_who_counter_each_other_for_free():
    inn("""
        maneuvers:
          counter:
            when: before swing
            by: target
            steps: [{do: swing, with: {target: trigger.actor}}]
        changes: [{change: tactics.rowdy.habits, add: {do: counter}}]
        """)
    found = only("fight", "duel.yaml")
    assert found["code"] == "limit-depth"
    assert {"Counter (ana)", "Counter (bruno)"} <= set(found["message"].split(" → "))


@pytest.mark.parametrize(
    ("rules", "chain"),
    [
        ("values: {a: {formula: b}, b: {formula: c}, c: {formula: a}}", "abc"),
        (
            "values: {a: {formula: 1}, b: {formula: a}}\npassives: {p: {modify: {a: +bearer.b}}}",
            "ab",
        ),
        ("procedures: {a: {steps: [{do: b}]}, b: {steps: [{do: a}]}}", "ab"),
        ("maneuvers: {a: {from: b}, b: {from: a}}", "ab"),
        ("items: {a: {from: b}, b: {from: a}}", "ab"),
    ],
)
def test_a_circle_is_named(rules, chain):
    inn(rules)
    found = said()[0]
    assert found["code"] == "circular"
    assert set(re.findall(r"\w+", found["message"].partition(": ")[2])) >= set(chain)


def test_the_overlap_and_the_gap_of_a_table():
    rows = "".join(f"      {one}: {{harm: 1}}\n" for one in ("12", "1–6", "6–10"))
    inn(f"tables:\n  falls:\n    key: n\n    columns: {{harm: number}}\n    rows:\n{rows}")
    found = [(one["line"], one["message"]) for one in said()]
    assert found == [(6, "no row covers 11"), (8, "two rows both cover 6")]


@pytest.mark.parametrize("brawn", [0, 4])
def test_a_look_up_past_either_end_has_its_place(brawn):
    inn(
        "tables: {might: {key: n, columns: {extra: number}, rows: {1-3: {extra: 1}}}}\n"
        'passives: {mighty: {modify: {swing.damage: "+might[force].extra"}}}',
        {"duel.yaml": f"pack: house\ncombatants: {{ana: {{brawn: {brawn}}}, bruno: {{}}}}"},
    )
    found = only("fight", "duel.yaml")
    assert (found["code"], found["file"], found["line"]) == ("no-row", "house/rules.yaml", 2)
    assert f"for {brawn}" in found["message"]


@pytest.mark.parametrize("command", ["replay", "resume"])
def test_a_log_keeps_the_rules_of_a_spreadsheet_that_has_changed(command):
    inn(
        "tables: {might: {key: n, columns: {extra: number}, rows: might.csv}}\n"
        'passives: {mighty: {modify: {swing.damage: "+might[force].extra"}}}',
        {"house/might.csv": "n;extra\n0+;1"},
    )
    played = run("fight", "duel.yaml", "--log", "duel.log", "--json").json["events"]
    write(".", {"house/might.csv": "n;extra\n0+;5"})
    again = run(command, "duel.log", "--json").json
    assert again["events"] == played
    assert ["have changed" in one["message"] for one in again["diagnostics"]] == [True]


MODIFIERS = [
    "+2",
    "-1/2",
    "{multiply: 3/2}",
    "{drop: wits}",
    "{set: 9}",
    "{at_least: 8}",
    "{at_most: 5}",
]


@pytest.mark.parametrize("seed", range(8))
def test_the_parts_of_an_explained_number_add_up(seed):
    chosen = random.Random(seed).sample(MODIFIERS, 4)
    passives = "".join(f"  p{n}: {{modify: {{edge: {one}}}}}\n" for n, one in enumerate(chosen))
    inn(
        "values: {edge: {terms: {third: 1/3, wits: brawn, toll: -1}, min: 2, max: 12}}\n"
        f"passives:\n{passives}  keen: {{modify: {{swing.damage: +ceil(bearer.edge)}}}}"
    )
    told = run("fight", "duel.yaml", "--explain").out.replace("−", "-")
    sums = re.findall(r"· .*: (\S+) = (.*)", told)
    assert len(sums) > 1
    for total, parts in sums:
        amounts = re.sub(r"\[.*?\]| ", "", parts)
        assert sum(map(Fraction, re.findall(r"[-+]?[\d/.]+", amounts))) == Fraction(total), parts
