"""Rows as rulebooks write them; and sentences that must not mislead."""

import pytest

from conftest import run
from inn import inn, only, passes, said, words_of


def table(*keys):
    rows = ", ".join(f'"{key}": {{it: {number}}}' for number, key in enumerate(keys))
    inn(
        f"tables: {{falls: {{key: roll, columns: {{it: number}}, rows: {{{rows}}}}}}}\n"
        "stats: {die: {}}\nvalues: {row: {formula: 'falls[die].it'}}"
    )


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        (("01–60", "61–00"), {1: 0, 60: 0, 61: 1, 100: 1}),
        (("01-99", "00"), {99: 0, 100: 1}),
        (("00-09", "10-99"), {0: 0, 99: 1}),
        (("10 or lower", "11,12", "13 or higher"), {-3: 0, 11: 1, 12: 1, 40: 2}),
        (("3, 4 ou 5", "6 ou 7"), {4: 0, 7: 1}),
        (("5 и ниже", "6 и выше"), {5: 0, 6: 1}),
        (("11-36", "41-66"), {36: 0, 41: 1}),
    ],
)
def test_rows_work_and_print_as_typed(keys, rows):
    table(*keys)
    passes(
        ", ".join(f"{{set: {{ana.die: {k}}}, expect: {{ana.row: {v}}}}}" for k, v in rows.items())
    )
    printed = run("show", "house", "falls").out
    assert all(key in printed for key in keys)


@pytest.mark.parametrize(
    ("keys", "words"), [(("11-35", "41-66"), "36"), (("1-6", "11-16"), "7"), (("1,3",), "skips")]
)
def test_a_real_gap_is_still_an_error(keys, words):
    table(*keys)
    assert words in only()["message"]


def test_a_banned_maneuver_that_a_table_calls_is_no_cause_for_a_warning():
    inn(
        """
        maneuvers: {stumble: {steps: [{change: actor.grit, by: -1}]}}
        passives: {never: {forbid: [{what: maneuver, if: maneuver == stumble, because: no}]}}
        tables: {fumbles: {key: roll, columns: {what: maneuver}, rows: {0+: {what: stumble}}}}
        changes:
          - change: maneuvers.punch.steps
            add: [{let: fumble, be: "fumbles[actor.brawn].what"}, {do: fumble}]
        """
    )
    assert said() == []


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("values: {it: {formula: 'items[1].hands'}}", "no numbered entries"),
        ("values: {it: {formula: 7 % 2}}", "remainder"),
        ("values: {it: {formula: brawn % 2}}", "remainder"),
        ("values: {it: {formula: 2d6 + 1 > 7}}", "roll"),
    ],
)
def test_a_hint_names_the_real_cause(rules, words):
    inn(rules)
    assert words in words_of(only())


@pytest.mark.parametrize(
    ("step", "printed"),
    [
        ("{do: swing, modify: {damage: -less}}", "+1 to the damage"),
        ("{do: swing, modify: {damage: +less}}", "−1 to the damage"),
        ("{do: swing, modify: {damage: -less}, wording: 'Swing at −{less}.'}", "Swing at +1."),
        ("{change: target.grit, by: actor.brawn - less}", "brawn + 1"),
        ("{repeat: -less, steps: [{do: swing}]}", "1 time:"),
    ],
)
def test_signs_and_plurals_in_the_book(step, printed):
    inn(f"maneuvers: {{jab: {{params: {{less: -1}}, inputs: {{target: enemy}}, steps: [{step}]}}}}")
    assert printed in run("show", "house", "jab").out


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("en", {1: "1 fight,", 2: "2 fights,"}),
        ("pt-BR", {1: "1 combate,", 2: "2 combates,"}),
        ("ru", {21: "21 бой,", 2: "2 боя,", 11: "11 боёв,"}),
    ],
)
def test_a_count_has_its_languages_plural(language, counts):
    inn()
    for count, words in counts.items():
        assert words in run("sim", "duel.yaml", "--fights", count, "--lang", language).out
    assert " 1 file in " in run("build", "house", "--to", "markdown").out


def test_with_nothing_to_suggest_the_sentence_is_whole():
    inn()
    assert "nothing else to choose" in run("export", "house", "--only", "a", "-o", "a.csv").err
