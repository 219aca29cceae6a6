"""Tables that are rolled on or picked from, whose rows have effects; and tables with two keys."""

from fractions import Fraction

import pytest

import rulewright
from conftest import run, write
from delve import SIDES, complaints, delve, played
from rulewright._prose.text import unlinked
from sentences import entries_of


def grid(name, language=None):
    (entry,) = (x for rule, x in entries_of("delve", language) if rule.head.key == ("table", name))
    return [list(map(unlinked, row)) for row in (entry.grid.headings, *entry.grid.rows)]


def test_a_row_takes_effect_and_the_account_names_it():
    account = played("""
        - turn: ana
        - {do: strike, dice: [[1], [1, 2]], expect: {ana.sword.hands: 0}}
        - {do: attack, with: {target: bruno, weapon: sword}, dice: [[1], [2, 2]]}
        - {do: attack, with: {target: bruno, weapon: sword}, dice: [[1], [6, 6]]}
        - expect: {ana.health: 17, ana.prone: false}
        """)
    assert "Fumbles (3): Dropped. It flies from your hand. Clang!" in account
    assert account.count("There is nothing to drop.") == 1
    assert "Fumbles (12): Cut yourself." in account


def test_a_modified_roll_stops_at_the_ends_of_its_table():
    played(
        "[{turn: ana}, {do: strike, dice: [[1], [5, 5]], expect: {ana.health: 17}}]",
        more="passives: {clumsy: {modify: {fumbles.roll: +9}}}",
    )


def test_it_prints_each_rows_chance_and_effect():
    delve()
    assert grid("fumbles")[::3] == [
        ["Roll", "Chance", "Lost", "Sound", "Effect"],
        ["11-12", "8.3%", "2", "—", "Cut yourself. Subtract the lost + 1 from your health."],
    ]
    assert grid("location", "ru")[3] == ["19-20", "Head", "10%", "3"]
    assert grid("fumbles", "pt-BR")[1][1] == "16,7%"


@pytest.mark.parametrize(
    ("old", "new", "at", "number"),
    [
        ("5-10:", "6-10:", "6-10", 5),
        ("2-4:", "3-4:", "3-4", 2),
        ("11-12:", "11:", "11", 12),
        ("on: 7-18", "on: 7-17", "19-20", 18),
    ],
)
def test_a_gap_that_can_be_rolled_is_an_error(old, new, at, number):
    ((code, text, message),) = complaints({old: new})
    assert (code, text[: len(at)]) == ("table", at)
    assert message == f"{number} can be rolled, and no row covers it"


def test_a_gap_that_cannot_be_rolled_is_none():
    rows = "{1: {a: 1}, 5: {a: 2}}"
    assert not complaints(
        more=f'tables: {{t: {{roll: "d[1,5]", columns: {{a: number}}, rows: {rows}}}}}'
    )
    assert grid("t")[1:] == [["1", "50%", "1"], ["5", "50%", "2"]]


def test_a_row_that_never_comes_up_is_a_warning():
    ((code, text, _),) = complaints({"      11-12:": "      13: {lost: 9}\n      11-12:"})
    assert (code, text) == ("never-rolled", "13: {lost: 9}")


def test_a_menu_is_picked_from_until_its_points_run_out():
    played("""
        - turn: ana
        - do: show_off
          answers: {stunts: [trip, extra_harm]}
          dice: [[3]]
          expect: {bruno.prone: true, bruno.health: 17}
        - turn: ana
        - {do: show_off, answers: {stunts: [extra_harm, extra_harm, none]}, dice: [[1], [1]]}
        - expect: {bruno.health: 15}
        """)


def test_a_menu_offers_only_what_is_allowed_and_can_be_paid_for():
    def offers(size, *answers):
        sheets = {"ana": {"side": "red"}, "bruno": {"size": size}}
        fight = rulewright.Encounter(game, {"combatants": sheets}, players=["red"])
        fight.act("show_off")
        for answer in answers:
            fight.answer(answer)
        return list(fight.prompt.answers)

    game = rulewright.load(delve({"{picks: 3}": "{picks: 5}"}))
    assert offers("medium") == ["trip", "extra_harm", None]
    assert offers("large") == offers("medium", "trip") == ["extra_harm", None]
    assert offers("medium", *["extra_harm"] * 4) == ["extra_harm", None]


def test_two_homebrews_each_add_a_row_to_a_menu():
    delve()
    for name, stat in (("bold", "strength"), ("wily", "failures")):
        row = f"{{{name}: {{points: 1, steps: [{{change: actor.{stat}, by: 1}}]}}}}"
        pack = f"id: {name}\nextends: {{delve: '*'}}\n"
        pack += f"changes: [{{change: tables.stunts.rows, add: {row}}}]"
        write(name, {"pack.yaml": pack})
    offered = []
    for packs in (["bold", "wily"], ["wily", "bold"]):
        sheets = {"combatants": {"ana": {"side": "red"}, "bruno": {}}}
        fight = rulewright.Encounter(rulewright.load(*packs), sheets, players=["red"])
        fight.act("show_off")
        offered.append(list(fight.prompt.answers))
        for answer in ("wily", "bold"):
            fight.answer(answer)
        assert (fight.get("ana.strength"), fight.get("ana.failures")) == (2, 1)
    assert offered == [["trip", "extra_harm", "bold", "wily", None]] * 2
    assert "Add 1 to your strength" in run("diff", "delve", "bold").out


def test_a_table_with_two_keys():
    played("""
        - turn: ana
        - {do: barge, dice: [[6]], expect: {bruno.health: 14}}
        - turn: bruno
        - {do: barge, expect: {ana.health: 20}}
        - turn: bruno
        - do: aimed_blow
          dice: [[10], [2], [5]]                    # 5, and 3 against mail, less 3 armor
          expect: {ana.limb_points.body: 3}
        """)
    assert grid("penetration") == [
        ["Margin / armor kind", "Cloth", "Mail", "Plate"],
        ["up to 4", "2", "1", "0"],
        ["5+", "4", "3", "1"],
    ]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("[2, 1, 0]", "[2, 1]", "table", "has 2 cells"),
        ("mail: 3, plate: 1", "mail: 3", "table", "no `plate`"),
        ("      large: [0, 1]\n", "", "table", "nothing for `large`"),
        ("[up to 0, 1+]", "[up to 0, 2+]", "table", "covers 1"),
        ("hit.total, target.suit]", "hit.total]", "missing-key", "two keys"),
        ("cost: points", "cost: pints", "unknown-name", "pints"),
        ("        repeats: true", "        on: 3", "misplaced", "`on`"),
    ],
)
def test_mistakes_in_tables(old, new, code, words):
    ((found, _, message),) = complaints({old: new})
    assert (found, words in message) == (code, True), message


def test_columns_may_still_be_called_as_the_parts_of_a_row_are():
    columns = "{steps: list of number, text: number, requires: flag, on: number, repeats: number}"
    row = "{steps: [1, 2], text: 4, requires: true, on: 8, repeats: 16}"
    formula = "sum(t[a].steps) + t[a].text + t[a].on + t[a].repeats if t[a].requires else 0"
    more = f"tables: {{t: {{columns: {columns}, rows: {{a: {row}}}}}}}\n"
    more += f'values: {{it: {{formula: "{formula}"}}}}'
    played("- expect: {ana.it: 31}", more=more)


def test_text_is_translated_and_never_computed_with():
    delve({"sound: Clang!": "sound: {en: Clang!, ru: Дзынь!}"})
    assert grid("fumbles", "ru")[1][3] == "Дзынь!"
    ((code, _, message),) = complaints(more="values: {it: {formula: motto + 1}}")
    assert (code, message) == ("type", "this is text, and a whole number is needed")


def test_the_odds_of_a_table_with_effects():
    script = "steps: [{do: fumbles, by: ana, with: {weapon: sword}}]"
    delve(scene=SIDES + script)
    found = run("odds", "delve/scene.yaml", "--of", "ana.health", "--json").json["distribution"]
    assert {value: Fraction(one) for value, one in found.items()} == {
        "17": Fraction(1, 12),
        "20": Fraction(11, 12),
    }


@pytest.mark.parametrize(
    ("path", "to", "printed"),
    [
        ("stunts.rows.trip.text", "Down you go.", "Down you go."),
        ("shove.rows.small.1+", "3d4", "3d4"),
        ("plain.rows.1.text", "Ow.", "Ow."),
        ("plain.rows.1.steps", "[give: prone]", "You are prone"),
    ],
)
def test_a_homebrew_changes_a_part_of_a_row(path, to, printed):
    delve(more="tables: {plain: {roll: d2, rows: {1: {name: A}, 2: {name: B}}}}")
    pack = f"id: mine\nextends: {{delve: '*'}}\nchanges: [{{change: tables.{path}, to: {to}}}]"
    write("mine", {"pack.yaml": pack})
    shown = run("show", "mine", path.partition(".")[0]).out
    assert printed in shown
    assert shown.count("Defined by") == 1


def test_the_account_gives_the_cell_of_a_table_with_two_keys():
    more = """
        tables: {dents: {roll: d2, across: armor_kind, rows: {1: [1, 2, 3], 2: [4, 5, 6]}}}
        maneuvers: {dent: {steps: [dents: actor.suit]}}
        """
    steps = "[turn: ana, {do: dent, dice: [[2]], expect: {ana.suit: mail}}]"
    assert "Dents (2): mail, 5." in played(steps, more=more)


def test_a_malformed_row_is_the_only_error():
    assert len(complaints({"{name: Stumble, lost: 1,": "{name: [], lost: 1,"})) == 1
