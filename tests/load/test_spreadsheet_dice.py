"""Dice, hit locations and tables with effects, in spreadsheets."""

from pathlib import Path

import pytest

from conftest import run, write
from delve import delve
from inn import only, said, words_of

SWORDS = "name;damage;qualities;lore\nEpee;{};Flaming (1d4 fire);Long, thin\n"


def house(rules, **files):
    delve()
    files = {f"{name}.csv": text for name, text in files.items()}
    write("house", {"pack.yaml": "id: house\nextends: {delve: '*'}", "rules.yaml": rules} | files)


def shown(name):
    ran = run("show", "house", name)
    assert ran.status == 0, ran.err
    return " ".join(ran.out.split())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1d8", "1d8"),
        ("D8 + 1", "1d8+1"),
        ("2к6−1", "2d6−1"),
        ("1d8 Slashing", "1d8 slashing"),
        ("1d6 piercing plus 1d4 fire", "1d6 piercing + 1d4 fire"),
        ("1d8 slashing damage", "1d8 slashing"),
        ("1d8+1d6 fire", "1d8 + 1d6 fire"),
        ("1", "1"),
    ],
)
def test_damage_as_dice(typed, meant):
    house("items: a.csv", a=SWORDS.format(typed))
    assert f"damage {meant}, lore “Long, thin” Qualities: Flaming 1d4 fire" in shown("epee")


@pytest.mark.parametrize("bad", ["2d", "0d0", "999999d6", "1d8 (1d10)", "1d8 fier", "1-8"])
def test_bad_dice_name_their_cell(bad):
    house("items: a.csv", a=SWORDS.format(bad))
    assert (only()["code"], only()["message"][:7]) == ("bad-dice", "cell B2")


@pytest.mark.parametrize(
    "content",
    [
        "name,Armor (head),Armor (body)\nOgre,1,4",
        "name,body armor,HEAD ARMOR,armor.legs\nOgre,4,1,",
        "name;armor\nOgre;head 1, body 4",
        "name,armor\nOgre,0/4/1",
        'name,armor\nOgre,"{body: 4, head: 1}"',
    ],
)
def test_a_stat_by_a_choice(content):
    house("creatures: a.csv", a=content)
    assert "body 4, head 1)" in shown("ogre")


@pytest.mark.parametrize(
    ("content", "cell"),
    [("name,Armor (haed)\nOgre,1", "B1"), ("name;armor\nOgre;haed 1, body 4", "B2")],
)
def test_an_unknown_location_names_its_cell(content, cell):
    house("creatures: a.csv", a=content)
    assert only()["message"].startswith(f"cell {cell}")
    assert "head" in words_of(only())


@pytest.mark.parametrize("heading", ["Name", "id"])
def test_the_locations_may_be_in_a_spreadsheet_too(heading):
    rules = """
        creatures: a.csv
        stats: {hide: {by: zone}}
        tables:
          scars: {roll: d2, across: zone, rows: c.csv}
          zone: {roll: d6, rows: b.csv}
        """
    zones = f"d6,{heading}\n1-5,Left flank\n6,Tail"
    house(rules, a="name,Hide (tail)\nOgre,3", b=zones, c="d2,Left flank,Tail\n1,1,2\n2,3,4")
    assert "hide (tail 3)" in shown("ogre").lower()
    assert "2 50% 3 4" in shown("scars")


def test_a_skill_may_have_a_percent_sign():
    house("creatures: a.csv", a="name;strength\nOgre;65%")
    assert "strength 65" in shown("ogre")


OMENS = "tables: {omens: {roll: 2d6, columns: {harm: dice, sound: text}, rows: a.csv}}"
ROWS = "2d6;Name;Text;Harm;Sound;Steps\n2–6;Ill;A crow.;1d4;Caw;[{give: prone}]\n%s;Fair;;0;;\n"


def test_rows_with_words_and_effects():
    house(OMENS, a=ROWS % "7+")
    assert "41.7%" in shown("omens")
    assert "Ill. A crow. You are prone." in shown("omens")


def test_a_gap_that_can_be_rolled_names_a_cell():
    house(OMENS, a=ROWS % "8+")
    assert only()["message"] == "cell A3: 7 can be rolled, and no row covers it"


def book():
    assert said("build", "delve", "--to", "markdown") == []
    return sorted(Path("build/delve/reference.md").read_text(encoding="utf-8").split("\n"))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "part", ["items", "creatures", "location", "fumbles", "stunts", "penetration", "shove"]
)
def test_what_is_exported_reads_back_the_same(part, language):
    folder = delve()
    expected = book()
    assert said("export", "delve", "--only", part, "-o", "delve/a.csv", "--lang", language) == []
    lines = (folder / "rules.yaml").read_text(encoding="utf-8").split("\n")
    start = next(n for n, line in enumerate(lines) if line in (f"{part}:", f"  {part}:"))
    start = start if part in ("items", "creatures") else lines.index("    rows:", start)
    inner = " " * (lines[start].index(lines[start].strip()) + 1)
    end = next(n for n in range(start + 1, len(lines)) if not lines[n].startswith(inner))
    lines[start:end] = [f"{lines[start]} a.csv"]
    write(folder, {"rules.yaml": "\n".join(lines)})
    assert book() == expected
