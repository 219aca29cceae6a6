"""Dice as values: how they are typed, worked with, rolled, told and printed."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest

import rulewright
from brute_force import brute_force
from conftest import run, write
from delve import complaints, delve, played
from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs
from rulewright._play.examples.scenarios import read_scenario
from rulewright_runtime import SheetError
from rulewright_runtime.tooling import read_dice
from sentences import mechanics


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2d6+3", "2d6+3"),
        ("-1d4", "-1d4"),
        ("D3", "1d3"),
        ("d%", "1d100"),
        ("4dF", "4dF"),
        ("2к6", "2d6"),
        ("2Д6 − 1", "2d6-1"),
        ("1 d 8 + 1d6 - 1", "1d8+1d6-1"),
        ("3 + d6 + d6", "2d6+3"),
        ("1d6-1d6", "1d6-1d6"),
        ("7", "7"),
        ("0d6", "0"),
        ("d6!", "1d6!"),
        ("d66", "1d66"),
        ("3d[1, 0, 0, -1]", "3d[-1,0,0,1]"),
        ("2d10+6 piercing + 1d6 fire", "2d10+6 piercing + 1d6 fire"),
        ("1d8 (cold) plus 1d6 fire + 2", "1d8+2 cold + 1d6 fire"),
        ("1d8 + 1d6 fire", "1d8 + 1d6 fire"),
        ("2d6+1+1d6 fire", "2d6+1 + 1d6 fire"),
        ("3 + 1d6 fire + 1d4", "1d6 fire + 1d4+3 fire"),
        ("(1d8+1) + 2 fire", "(1d8+1) + 2 fire"),
        ("1d8 cold + 2 fire", "1d8 cold + 2 fire"),
        ("1d4 cold - 1d4 fire", "1d4 cold - 1d4 fire"),
    ],
)
def test_dice_are_read_as_they_are_typed(typed, meant):
    assert str(read_dice(typed, str)) == meant
    assert read_dice(meant, str) == read_dice(typed, str)


@pytest.mark.parametrize(
    "typed",
    [
        "2d",
        "0d0",
        "999999d6",
        "d1001",
        "",
        "d",
        "1d6+",
        "1d6 1d8",
        "1d6x10",
        "1d8/1d10",
        "1-8",
        "1.5d6",
    ],
)
def test_bad_dice_are_refused(typed):
    with pytest.raises(SheetError) as refusal:
        read_dice(typed, str)
    assert refusal.value.problems[0].code.startswith("bad-dice")


@pytest.mark.parametrize("bad", ["2d", "0d0", "999999d6"])
@pytest.mark.parametrize(
    "place",
    [
        "sword: {damage: 1d8 slashing",
        "type: dice, default: 1d4",
        "params: {fury: 1d6 fire",
        "small: [1d4",
        "roll: 2d6",
        "target.health, by: -1d4",
    ],
)
def test_bad_dice_are_an_error_where_they_are_written(place, bad):
    start = place[: max(place.rfind("1d"), place.rfind("2d"))]
    ((code, text, message),) = complaints({place: start + bad})
    assert (code, text[: len(bad)], bad in message) == ("bad-dice", bad, True)


@pytest.mark.parametrize(
    ("formula", "code", "hint"),
    [
        ("1d6 * 2", "type", "dice(3, d6)"),
        ("max(1d6, 3)", "type", "luck.total"),
        ("2d20kh1", "syntax", "keep: 1"),
        ("1d6 small", "unknown-name", "fire"),
        ("1d6 fier", "unknown-name", "`fire`"),
    ],
)
def test_dice_are_no_number(formula, code, hint):
    delve(more=f'values: {{it: {{formula: "{formula}"}}}}')
    (found,) = run("check", "delve", "--json").json["diagnostics"]
    assert (found["code"], hint in found["hint"]) == (code, True)


def test_dice_cannot_be_added_to_a_value():
    ((code, text, _),) = complaints(more="passives: {luck: {modify: {total_armor: +1d4}}}")
    assert (code, text) == ("type", "+1d4}}}")


def test_a_name_that_looks_like_dice_is_still_that_name():
    more = """
        stats: {d6: {default: 40}}
        values: {it: {formula: d6 + dice(2)}, dice: {inputs: {n: number}, formula: n}}
        passives: {p: {modify: {it: +bearer.dice(1)}}}
        """
    changes = {'"+dice(circle.rank, fury)"': "+fury"}
    played("- expect: {ana.it: 43}", changes=changes, more=more)


@pytest.mark.parametrize(
    ("formula", "meant"),
    [
        ("doubled(2d6+3)", "4d6+3"),
        ("dice(strength, 8) + strength", "2d8+2"),
        ("dice(3, d6 fire) - 1", "3d6-1 fire"),
        ("stepped(d4 + d12, 1)", "1d6+1d12"),
        ("stepped(d10, -9)", "1d4"),
        ("stepped(d12, 1, [6, 12, 20])", "1d20"),
        ("1d8 + strength slashing + 1d6 fire", "1d8+2 slashing + 1d6 fire"),
        ("first(items).damage + 1d6 fire + 1", "1d8+1 slashing + 1d6 fire"),
        ("dice(strength, 1d6 poison) - 2d6 fire", "2d6 poison - 2d6 fire"),
        ("dice(strength, 6) + 1d6 fire + strength", "2d6+2 + 1d6 fire"),
        ("strength + dice(2, 4) fire", "2d4+2 fire"),
        ("1d6 if strength > 5 else 3", "3"),
        ("(2d6+1).max + (2d6+1).min + (2d6 + d4).count + (4dF).average", "19"),
    ],
)
def test_arithmetic_on_dice(formula, meant):
    played(f"- expect: {{ana.it: {meant}}}", more=f'values: {{it: {{formula: "{formula}"}}}}')


def test_tagged_parts_are_rolled_in_order_and_resisted_apart():
    account = played(
        """
        - turn: ana
        - do: strike
          dice: [[15], [3, 4], [5], [2]]      # 7 + 6 + 2 piercing, and half of 5 + 2 fire
          expect: {bruno.health: 2}
        """,
        "{ana.items: {brand: {from: brand, hands: 1}}}",
    )
    assert "2d10+8 piercing + 1d6 fire + 1d4 fire: 4 3 5 2 = 15 piercing + 7 fire." in account


def test_a_critical_doubles_the_dice_and_not_the_bonus():
    played("[{turn: ana}, {do: strike, dice: [[20], [8, 1]], expect: {bruno.health: 9}}]")


def test_dice_that_modify_a_number_are_rolled_as_it_is_worked_out():
    account = played(
        """
        - turn: ana
        - {do: strike, dice: [[6], [3], [1]], expect: {bruno.health: 17}}
        - turn: ana
        - do: smite
          with: {circle: second}
          dice: [[9], [4], [4], [1], [6, 6]]   # 9 + 2, blessed 4, less 4; 1 + 2, and half of 12
          expect: {bruno.health: 8, ana.slots: {first: 2, second: 0, third: 0}}
        """,
        "{ana.blessed: true}",
    )
    assert "blessed: ana rolls 1d4: 3." in account


def test_a_level_may_be_dice():
    played("""
        - turn: ana
        - {do: kindle, expect: {bruno.burning: 1d6}}
        - turn: bruno
        - {turn: ana, dice: [[5]], expect: {bruno.health: 15}}
        """)


def rolling(*steps, read="r.total"):
    pack = f"""
        id: dice
        choices: {{kind: {{members: [base, gear]}}}}
        maneuvers: {{throw: {{steps: [{", ".join(steps)}, {{let: read, be: "{read}"}}]}}}}
        combatants: {{ana: {{}}, bruno: {{}}}}
        steps: [{{turn: ana}}, {{do: throw}}]
    """
    return write("dice", {"pack.yaml": pack}) / "pack.yaml"


def odds(file, of="result.read"):
    ran = run("odds", file, "--of", of, "--json")
    assert ran.status == 0, ran.err
    return {int(value): Fraction(chance) for value, chance in ran.json["distribution"].items()}


HANDLINGS = [
    "",
    "keep: 2",
    "keep: 1, lowest: true",
    "explode: 1",
    "explode: 1, keep: 1",
    "reroll: {where: it != 2}",
    "reroll: {where: it > 1, up_to: 1}, keep: 2",
    "reroll: {showing: 1, up_to: 2}, explode: 1",
]
READINGS = [
    "r.total * 10 + r[gear].total",
    "count(x for x in r.kept if x > 1) * 10 + sum(r[base].rolled)",
    "first(r.kept) * 10 + count(r.rolled)",
]


@pytest.mark.parametrize("handling", HANDLINGS)
@pytest.mark.parametrize("is_pushed", [False, True])
def test_the_odds_of_unlike_dice_are_those_of_brute_force(handling, is_pushed):
    dice = '"2d2 base + d[0,3,3] - d2 + 1 gear"'
    first = [f"{{roll: first, dice: {dice}}}", "{let: seen, be: first.total > 5}"] * is_pushed
    for read in READINGS:
        file = rolling(
            *first, f"{{roll: r, dice: {'first' if is_pushed else dice}, {handling}}}", read=read
        )
        scenario = read_scenario(file, Report())
        wanted = brute_force(compile_packs(["dice"], Report()), scenario, ["result.read"], 3000)
        assert odds(file) == {value: chance for (value,), chance in wanted.items()}


@pytest.mark.parametrize(
    "read",
    [
        "r.total * 100 + first.total",
        "first.total * 100 + r.total + first(first.kept) * 10000",
        "count(x for x in again.kept if x == 3) * 100 + r[gear].total - other.total",
    ],
)
def test_every_throw_of_a_pushed_pool_can_still_be_read(read):
    file = rolling(
        '{roll: first, dice: "d3 + d2 gear"}',
        "{stop_if: first.total == 4}",
        "{roll: r, dice: first, reroll: {where: it == 2}, explode: 1}",
        "{roll: again, dice: r, reroll: {showing: 1}}",
        "{roll: other, dice: first, reroll: {where: it == 3}}",
        read=read,
    )
    scenario = read_scenario(file, Report())
    wanted = brute_force(compile_packs(["dice"], Report()), scenario, ["result.read"], 3000)
    assert odds(file) == {value: chance for (value,), chance in wanted.items()}


def chances(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items()}


def test_a_push_of_what_was_seen_is_that_of_icepool():
    sixes = "count(x for x in {}.kept if x == 6)"
    file = rolling(
        "{roll: first, dice: 4d6 base + 2d6 gear}",
        f'{{stop_if: "{sixes.format("first")} > 0"}}',
        "{roll: r, dice: first, reroll: {where: it != 1 and it != 6}}",
        read=f"{sixes.format('r')} * 10 + count(x for x in r[gear].kept if x == 1)",
    )
    pushed = icepool.Die([1, *[icepool.d6] * 4])
    base, gear = (pushed.map(lambda x, n=n: 10 * (x == 6) + n * (x == 1)) for n in (0, 1))
    no_six = Fraction(5, 6) ** 6
    wanted = Counter({value: no_six * p for value, p in chances(4 @ base + 2 @ gear).items()})
    wanted[0] += 1 - no_six
    assert odds(file) == wanted


def test_own_faces_are_asked_for_by_hand():
    rolling("{roll: r, dice: 2dF+1}")
    sheets = {"combatants": {"ana": {}, "bruno": {}}}
    fight = rulewright.Encounter(rulewright.load("dice"), sheets, players="all", hand_dice=True)
    fight.act("throw")
    assert "2dF" in fight.prompt.text
    with pytest.raises(rulewright.IllegalMove, match="2dF"):
        fight.roll([2, 0])
    fight.roll([-1, -1])
    assert fight.events[-1].text == "Throw: ana rolls 2dF+1: −1 −1 = −1."


@pytest.mark.parametrize(
    ("keys", "language", "words"),
    [
        ("dice: 2к6+3", "en", "Roll 2d6+3."),
        ("dice: d8+d6, explode: true, keep: 1", "en", "as often as it does. Keep the higher."),
        ("dice: 9d6, reroll: {where: it != 1 and it != 6}", "en", "do not show 1 or 6 are"),
        ("dice: 9d6, reroll: {where: it != 1 and it != 6}", "pt-BR", "não mostram 1 ou 6"),
        ("dice: 9d6, reroll: {where: it != 1 and it != 6}", "ru", "не выпало 1 или 6"),
        (
            "dice: 3d6, reroll: {where: it > 4, up_to: 1}",
            "en",
            "if the face is more than 4, lowest",
        ),
    ],
)
def test_how_a_roll_prints(keys, language, words):
    rolling(f"{{roll: r, {keys}}}")
    assert words in mechanics("dice", "throw", language)[0]


def test_a_saved_sheet_keeps_its_dice():
    sheet = {
        "burning": "1d6 fire",
        "items": {"club": {"damage": "2к4−1", "qualities": {"flaming": "d4"}}},
    }
    game = rulewright.load(delve())
    saved = rulewright.Encounter(
        game, {"combatants": {"a": sheet, "b": {}}}, players="all"
    ).sheets()
    assert saved["combatants"]["a"]["burning"] == "1d6 fire"
    assert saved["combatants"]["a"]["items"]["club"] == {
        "damage": "2d4-1",
        "qualities": {"flaming": "1d4"},
    }
    assert rulewright.Encounter(game, saved, players="all").sheets() == saved


def test_dice_so_many_times_have_their_plain_number_as_often():
    file = rolling('{roll: r, dice: "dice(3, 1d2+1)"}', read="r.total")
    assert (min(odds(file)), max(odds(file))) == (6, 9)
