"""Items, creatures and tables from CSV and .xlsx: the clean file's rules, or the cell at fault."""

import datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Border, Side

from conftest import run, write
from inn import inn, only, passes, said, stacked, words_of
from rulewright._load.bundles import zipped

STATS = """
stats:
  harm: {of: item, name: {en: Harm, pt-BR: Dano, ru: Урон}}
  weight: {of: item, type: fraction, name: {en: Weight, pt-BR: Peso, ru: Вес}}
  rare: {of: item, default: false}
qualities:
  two_handed: {name: {en: Two-Handed, pt-BR: Duas Mãos, ru: Двуручное}, text: Long.}
  critical: {name: {en: Critical, pt-BR: Crítico}, level: X, text: Sharp.}
"""
ITEMS = "items: a.csv"
TABLE = "tables: {falls: {key: roll, columns: {share: fraction}, rows: a.csv}}"
CLEAN = (
    "name,harm,weight,rare,qualities\n"
    'Maça,2,1.5,true,"heavy 2, two_handed, critical 3"\n'
    "Ram,-1,1200,false,\n"
)
SEMICOLONS = (
    "name;harm;weight;rare;qualities\n"
    "Maça;2;1,5;true;Heavy 2, Duas Mãos, Crítico (3)\n"
    "Ram;-1;1200;false;\n"
)


def sheet(content, rules=ITEMS):
    name = "a.xlsx" if content[:2] == b"PK" else "a.csv"
    inn(rules.replace("a.csv", name), {"inn/stats.yaml": STATS, f"house/{name}": content})


def workbook(merged=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
        for extent in merged:
            page.merge_cells(extent)
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        SEMICOLONS,
        SEMICOLONS.replace("\n", "\r\n").encode("windows-1252"),
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
        ("sep=;\r\n" + SEMICOLONS).encode("utf-8-sig"),
        "Armas, 2ª edição;;;;\n\n" + SEMICOLONS.replace("\n", "\n;;;;\n\n"),
        "Name\n" + SEMICOLONS,
        "".join(f";{line};\n" for line in SEMICOLONS.splitlines()),
        SEMICOLONS.replace("name;harm;weight", " NOME ;dáno:;PESO"),
        SEMICOLONS.replace("name;harm;weight", "Название;УРОН;Вес"),
        SEMICOLONS.replace("Ram", "# Siege\nNAME;Harm;Weight;Rare;Qualities\nRam"),
        SEMICOLONS.replace("true", "VERDADEIRO").replace("false", "ЛОЖЬ"),
        SEMICOLONS.replace("true", "✓").replace("false;", "0;—"),
        SEMICOLONS.replace("2;1,5", "2,00;1,5E+00").replace("1200", "1\xa0200"),
        SEMICOLONS.replace("1,5", "150%").replace("1200", "1.200,00").replace("-1", "'-1"),
        "#;" + SEMICOLONS.replace("\nM", "\n#1;M").replace("\nR", "\n#2;R"),
        SEMICOLONS.replace(";", " | ").replace("\nM", "\n---|---|---|---|---\nM"),
        workbook(
            notes=[["By the smith"]],
            arms=[
                ["Price list"],
                [],
                ["Name", "Dano", "Weight", "Rare", "Qualities"],
                ["Maça", 2.0, 1.5, True, "Heavy: 2\nДвуручное; Critical [3]"],
                ["Ram", "-1", 1200, False],
            ],
        ),
    ],
    ids=lambda content: "",
)
def test_a_sheet_reads_the_same_however_it_was_saved(content):
    sheet(CLEAN)
    clean = stacked()
    assert clean["items.maça"]["qualities"] == {"heavy": "2", "two_handed": "true", "critical": "3"}
    sheet(content)
    assert stacked() == clean
    assert {one["code"] for one in said()} <= {"encoding"}


def test_a_name_makes_an_id():
    sheet("name;harm\n9mm Pistol;1\n#1 Sword;2\nМеч (ржавый);3\nnull;4")
    ids = {path for path in stacked() if path.startswith("items.")}
    assert ids == {"items.item_9mm_pistol", "items.item_1_sword", "items.меч_ржавый", "items.null"}


def test_a_merged_cell_counts_in_each_of_its_rows():
    rows = [["Arms"], ["name", "weight", "harm"], ["A", 1, 7], ["B", 2], ["C", 3]]
    sheet(workbook(merged=["A1:C1", "C3:C4"], arms=rows))
    assert [stacked()[f"items.{name}"].get("harm") for name in "abc"] == ["7", "7", None]


@pytest.mark.parametrize(
    ("content", "rules", "cell", "words"),
    [
        ("name;hram\nA;1", ITEMS, "B1", "`harm`?"),
        ("name;harm;Dano\nA;1;2", ITEMS, "C1", "twice"),
        ("name;harm\nA;1\n\na;2", ITEMS, "A4", "more than one item"),
        ("name;harm\nA;1,5", ITEMS, "B2", "whole number"),
        ("name;weight\nA;1.000", ITEMS, "B2", "thousands or a decimal"),
        ("name;weight\nA;01/fev", ITEMS, "B2", "date"),
        ("name;harm\nA;#DIV/0!", ITEMS, "B2", "has failed"),
        ("name;harm\n#REF!;1", ITEMS, "A2", "has failed"),
        ("name;harm\nA;1\nB;2\nTotal;3", ITEMS, "A4", "totals"),
        ("name;harm\nSwords;\nA;1", ITEMS, "A2", "a title"),
        ("name;harm\n;1", ITEMS, "B2", "no name"),
        ("A;1\nname;harm\nB;2", ITEMS, "A1", "above the headings"),
        ("name,harm\nA,1,5", ITEMS, "C2", "no heading"),
        ("name,weight,harm\nA,1,5,\nB,1,2", ITEMS, "A2", "comma may have split"),
        ('name;text\nA;"Big\nB;"Small', ITEMS, "A2", "never closed"),
        ("name;qualities\nA;Heavy", ITEMS, "B2", "needs a level"),
        ("name;qualities\nA;Duas Mãos 2", ITEMS, "B2", "has no level"),
        ("name;qualities\nA;Heavy 1, Critco (2)", ITEMS, "B2", "`Crítico`?"),
        ("a;b\n1;2", ITEMS, "A1", "names of its columns"),
        *((f"roll;share\n{date};1", TABLE, "A2", "date") for date in ("6-Jan", "06.янв", "1/6/24")),
        ("roll;share\n1;2024-01-02", TABLE, "B2", "date"),
        ("roll;share\n1;{a: 1}", TABLE, "B2", "must be"),
        ("roll;share\n1-6;1\n6-10;2", TABLE, "A3", "both cover 6"),
        ("roll;share\n1;1\n1,0;2", TABLE, "A3", "twice"),
        (workbook(a=[["name", "harm"], ["A", "=1+1"]]), ITEMS, "a!B2", "no saved result"),
        (workbook(a=[["roll", "share"], [datetime.date(2024, 1, 6), 1]]), TABLE, "a!A2", "date"),
    ],
    ids=lambda part: part if len(part) < 5 else "",
)
def test_what_is_doubtful_names_its_cell(content, rules, cell, words):
    sheet(content, rules)
    found = only()
    assert found["message"].startswith(f"cell {cell}: ")
    assert words in words_of(found)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "names of its columns"),
        ("name;harm", "empty"),
        (b"PK\x03\x04 and no more", "not a spreadsheet"),
        (workbook(a=[["name", "harm"], ["A", 1]], b=[["name", "harm"], ["B", 1]]), "a.xlsx#"),
    ],
    ids=["empty", "header alone", "no zip", "two sheets"],
)
def test_a_file_with_nothing_to_go_by(content, words):
    sheet(content)
    assert words in words_of(only())


@pytest.mark.parametrize(
    "ranges",
    [
        ("up to 0", "1-3", "4+"),
        ("≤0", "1 – 3", "≥4"),
        ("<1", "1..3", ">3"),
        ("0 or less", "+1 to +3", "4 or more"),
        ("0 ou menos", "de 1 a 3", "4 ou mais"),
        ("до 0", "от 1 до 3", "4 и больше"),
    ],
)
def test_ways_to_write_a_range(ranges):
    rows = "".join(f"{one};{share}\n" for one, share in zip(ranges, ("0", ",5", "1"), strict=True))
    sheet(f"Roll;Share\n{rows}", TABLE + '\nvalues: {it: {formula: "falls[brawn].share"}}')
    sheets = "{a: {brawn: 0}, b: {brawn: 1}, c: {brawn: 3}, d: {brawn: 4}}"
    passes("{expect: {a.it: 0, b.it: 1/2, c.it: 1/2, d.it: 1}}", sheets)


EXPORTED = """
items:
  club: {name: "=Club; \\"big\\", old", text: "#1\\nof two", harm: -1, weight: 1.125, rare: true}
  maul: {name: "'+Maul", from: club, qualities: {heavy: 2, two_handed: true, critical: 0}}
creatures:
  ogre: {name: Огр, brawn: 5, at: [1, 2], items: {maul: {from: maul, hands: 2}}}
  imp: {name: "@imp", items: {stick: {harm: 1}}}
tables:
  falls:
    key: roll
    columns: {share: fraction}
    rows: {up to -1: {share: -1/2}, 0 to 6: {share: roll / 2}, 7+: {share: 0.5}}
"""


@pytest.mark.parametrize("language", [(), ("--lang", "pt-BR"), ("--lang", "ru")])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_what_is_exported_reads_back_the_same(kind, language):
    inn(EXPORTED, {"inn/stats.yaml": STATS})
    expected = stacked()
    names = {
        part: f"{part}.csv" if kind == "csv" else "all é.xlsx"
        for part in ("items", "creatures", "falls")
    }
    for part, name in names.items():
        if not Path("house", name).exists():
            chosen = ("--only", part) * (kind == "csv")
            assert said("export", "house", "-o", f"house/{name}", *chosen, *language) == []
    rules = "items: {items}\ncreatures: {creatures}\n".format(**names)
    write("house", {"rules.yaml": rules + TABLE.replace("a.csv", names["falls"])})
    assert (said(), stacked()) == ([], expected)


def test_an_export_has_no_formula_and_replaces_no_file():
    inn(EXPORTED, {"inn/stats.yaml": STATS})
    run("export", "house", "-o", "all.xlsx")
    run("export", "house", "-o", "items.csv", "--only", "items")
    cells = [cell for page in load_workbook("all.xlsx") for row in page for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert "'=Club" in Path("items.csv").read_text(encoding="utf-8")
    assert only("export", "house", "--only", "items", "-o", "all.xlsx")["code"] == "unwritable"


def patched(raw, part, old, new):
    with ZipFile(BytesIO(raw)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def items():
    return {path[6:]: body for path, body in stacked().items() if path.startswith("items.")}


FIRST = "xl/worksheets/sheet1.xml"
ARMS = [["name", "harm"], ["A", 7]]
FORMULA = workbook(a=[["name", "harm"], ["A", "=3+4"]])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (patched(FORMULA, FIRST, b"</f><v", b"</f><v>0</v><x"), "did not calculate"),
        (
            patched(
                FORMULA, "xl/workbook.xml", b"schemas.openxmlformats.org", b"purl.oclc.org/ooxml"
            ),
            "Strict Open XML",
        ),
        ("Axe,8,\nClub,6,\nname,harm,weight\nSword,7,1", "above the headings"),
        ("Axe,Heavy 1\nname,qualities\nSword,Heavy 2", "above the headings"),
        (
            "name,harm\nA,1\nB,2".replace("harm", "harm,Price").replace("1", "1,40"),
            "headings: {Price: none}",
        ),
    ],
    ids=lambda part: "",
)
def test_what_would_be_misread_is_refused_by_its_cause(content, words):
    sheet(content)
    found = said()
    assert found and all(one["severity"] == "error" and words in words_of(one) for one in found)


def test_a_date_in_an_asian_format_is_a_date():
    raw = workbook(a=[["name", "harm"], ["A", datetime.date(2026, 1, 4)]])
    sheet(patched(raw, "xl/styles.xml", b'<xf numFmtId="164"', b'<xf numFmtId="31"'))
    assert "into a date" in only()["message"]


def far_below(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for page in (book.active, book.create_sheet("notes")):
        page.row_dimensions[1_000_000].height = 30
        page["XFD900000"].border = Border(top=Side("thin"))
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        far_below(ARMS),
        patched(
            workbook(items=[["name", "harm"], ["B", 1]], a=ARMS),
            "xl/workbook.xml",
            b'sheetId="1" state="visible"',
            b'sheetId="1" state="hidden"',
        ),
        "# Ref,Name,Harm\n#A1,A,7\n# a note,,\n",
        "Weapon,Harm (points)\nA,7",
        "Version,2\n\nname,harm,weight\nA,7,-",
    ],
    ids=lambda part: "",
)
def test_the_table_is_found(content):
    sheet(content)
    assert (items(), said()) == ({"a": {"name": "A", "harm": "7"}}, [])


def test_a_hidden_sheet_counts_when_it_is_named():
    hidden = patched(
        workbook(old=ARMS, new=[["name"]]),
        "xl/workbook.xml",
        b'"1" state="visible"',
        b'"1" state="hidden"',
    )
    sheet(hidden, "items: a.csv#old")
    assert list(items()) == ["a"]


@pytest.mark.parametrize(
    "content",
    ["name,text\nA,One\u2028two", workbook(a=[["name", "text"], ["A", "One_x000B_two"]])],
    ids=["csv", "xlsx"],
)
def test_a_line_break_inside_a_cell(content):
    sheet(content)
    assert items() == {"a": {"name": "A", "text": "One\ntwo"}}


@pytest.mark.parametrize("text", ["½ price", "3 m²", "MAÇA, LANÇA, ARPÃO E FACÃO"])
def test_any_letters_of_windows_1252(text):
    sheet(f"name;text\nA;{text}".encode("windows-1252"))
    assert (items()["a"]["text"], "Windows-1252" in only()["message"]) == (text, True)


def test_columns_that_the_rules_lack():
    content = "name;Remarks;Price;Dmg;twoWords\nA;rusty;40;7;2"
    rules = f"{ITEMS}\nheadings: {{price: none, Dmg: harm}}\nstats: {{two_words: {{of: item}}}}"
    sheet(content, rules)
    assert items() == {"a": {"name": "A", "harm": "7", "two_words": "2"}}
    assert "`Remarks` is left out" in only()["message"]


def test_a_table_as_the_book_prints_it():
    columns = "{far: {notation: '{n} m'}, bonus: {notation: '+{n}D'}, kinds: list of kind}"
    rules = "choices: {kind: {members: [fire, cold, acid]}}\n"
    rules += f"tables: {{ranges: {{key: step, key_name: range, columns: {columns}, rows: a.csv}}}}"
    sheet(
        "Range;Far;Bonus;Kinds\n1 (short);15 m;+2D;fire, cold\n2+;30 m;−1D;Fire, cold and acid",
        rules,
    )
    assert stacked()["tables.ranges"]["rows"] == {
        "1": {"name": "short", "far": "15", "bonus": "2", "kinds": ["fire", "cold"]},
        "2+": {"far": "30", "bonus": "-1", "kinds": ["fire", "cold", "acid"]},
    }


BEARS = """
items: {bite: {name: 'Werebear, Bear Form Bite'}, claw: {name: 'Werebear, Bear Form Claw'}}
creatures: a.csv
"""


@pytest.mark.parametrize("mark", [";", ","])
def test_names_with_commas_in_a_list(mark):
    sheet(f'name,items\nBear,"Werebear, Bear Form Bite{mark} Werebear, Bear Form Claw"', BEARS)
    assert list(stacked()["creatures.bear"]["items"]) == ["bite", "claw"]


def test_an_error_in_a_list_names_its_own_cell():
    sheet(
        'name,text,items\nBear,"Big,\nbrown","Werebear, Bear Form Bite; Tusk"\nTusker,Old,', BEARS
    )
    assert only()["message"].startswith("cell C2: ")


@pytest.mark.parametrize(("language", "printed"), [("en", "1.25"), ("pt-BR", "1,25")])
def test_a_decimal_prints_as_it_was_written(language, printed):
    sheet("name;weight\nA;1,25\nB;5/4")
    assert printed in run("show", "house", "a", "--lang", language).out
    assert "5/4" in run("show", "house", "b", "--lang", language).out


def test_an_added_accent_makes_another_name():
    arms = "items: {maca: {name: Maça, harm: 1}%s}\ncreatures: a.csv"
    sheet("name;items\nOgre;Maçã", arms % "")
    assert "Maçã" in only()["message"]
    for typed, meant in (("Maçã", "apple"), ("MAÇA", "maca"), ("maca", "maca")):
        sheet(f"name;items\nOgre;{typed}", arms % ", apple: {name: Maçã}")
        assert list(stacked()["creatures.ogre"]["items"]) == [meant]


def test_named_rows_under_no_heading_and_a_column_by_its_translated_label():
    rules = "tables: {odds: {columns: {bonus_dice: number}, rows: a.csv}}\n"
    sheet("\tDados bônus\nEasy\t3", rules + "translations: [{en: bonus dice, pt-BR: dados bônus}]")
    assert stacked()["tables.odds"]["rows"] == {"easy": {"name": "Easy", "bonus_dice": "3"}}
