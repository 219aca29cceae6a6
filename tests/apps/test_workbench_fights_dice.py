"""Dice that are rolled at the table and typed into the Fight view."""

import pytest

from brawl import brawl
from fight_table import at_the_table
from rulewright._apps.workbench.fight.typed_dice import read_roll
from rulewright_runtime import IllegalMove
from rulewright_runtime.tooling import Dice, speaking

THREE = Dice("ana", "Test", 3, 6, 3)
FUDGE = Dice("ana", "Test", 4, 3, 4, own_faces=(-1, 0, 1))


@pytest.mark.parametrize(
    "text",
    ["5 3 1", " 5,3, 1,", "5;3;1", "5+3+1", "5-3-1", "5.3.1", "5/3/1", "531", "[5, 3 and 1]"],
)
def test_faces_are_read_whatever_parts_them(text):
    assert read_roll(text, THREE, True) == [5, 3, 1]


def test_totals_noughts_signs_and_other_languages_are_read():
    assert read_roll("12", THREE, True) == 12
    assert read_roll("0 7", Dice("ana", "", 2, 10, 2), True) == [10, 7]
    assert read_roll("00", Dice("ana", "", 1, 100, 1), True) == [100]
    assert (
        read_roll("+ − 0 +", FUDGE, False) == read_roll("1,-1,0,+1", FUDGE, False) == [1, -1, 0, 1]
    )
    for language, text in (("pt-BR", "5, 3 e 1"), ("ru", "5, 3 и 1")):
        with speaking(language):
            assert read_roll(text, THREE, True) == [5, 3, 1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "Type what each die shows"),
        ("5 3", "Dice in this roll: 3. Numbers typed: 2."),
        ("5 3 7", "no face 7. Its faces are 1–6"),
        ("5 3 " + "9" * 5000, "no face 99"),
        ("19", "cannot come to 19. Their total is from 3 to 18"),
        ("3d6", "“d” is not a number"),
    ],
    ids=range(6),
)
def test_what_is_wrong_with_a_roll_is_said(text, said):
    with pytest.raises(IllegalMove, match=said):
        read_roll(text, THREE, True)


def test_a_total_is_not_mistaken_for_faces():
    with pytest.raises(IllegalMove, match="Numbers typed: 1"):
        read_roll("11", Dice("ana", "", 2, 6, 2), False)


@pytest.fixture
def table():
    brawl()
    with at_the_table() as table:
        yield table.start(typed_dice=["red"]).punch()


def test_only_the_chosen_side_types_its_dice(table):
    assert table.waiting == ("dice", "ana")
    assert "no face 7" in table.refusal("roll", text="7 1")
    assert "Punch (brawn): ana rolls 2d6: 6 1 = 7." in table.decide("roll", text="1, 6").told
    assert table.decide("decline").punch().waiting == ("turn", "bruno")
    assert table.decide("decline").punch().decide("roll").waiting == ("turn", "ana")
    assert sum("ana rolls" in line for line in table.told) == 2


def test_a_typed_total_is_explained_and_makes_an_example(table):
    total = table.decide("roll", text="12").why("against")[0]
    assert total["reads"][0]["value"] == 12
    assert table.why("rolls")[-1]["note"] == "This total was rolled at the table."
    assert "[6, 6]" in table.call("example", number=0, name="it")["text"]


def test_dice_that_are_taken_back_are_offered_again(table):
    def offered():
        return table.fight["decision"]["typed"]

    assert offered() == ""
    table.decide("roll", text="1, 6").decide("undo")
    assert offered() == "1, 6"
    table.decide("undo").decide("act", id="duck")
    assert offered() == "1, 6"
    table.decide("roll", text="2 6").decide("again").punch()
    assert offered() == "2 6"
    table.decide("roll").decide("decline").decide("decline").punch()
    assert offered() == ""


def test_a_watched_fight_waits_for_typed_dice(table):
    table.start(players=(), typed_dice=["red", "blue"]).decide("round")
    assert table.waiting == ("dice", "ana")
    assert table.decide("roll", text="3 3").decide("auto").waiting == ("dice", "bruno")
