"""The book, the cards, the screen and the sheets as PDF."""

import json
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from brawl import brawl
from conftest import ROOT, run, write
from printed import EVERYTHING, build, fonts_in, pages_of, png, squeezed, text_of

BOOK, CARDS = "build/brawl/reference.pdf", "build/brawl/cards.pdf"
SCREEN, SHEETS = "build/brawl/screen.pdf", "build/brawl/sheets.pdf"


def punch_named(name, text="A straight punch."):
    named = f"  punch:\n    name: {json.dumps(name)}\n"
    return brawl({"  punch:\n": named, "A straight punch, at +{bonus}.": json.dumps(text)})


def bookmarks(reader, entries=None):
    for entry in reader.outline if entries is None else entries:
        if isinstance(entry, list):
            yield from bookmarks(reader, entry)
        else:
            yield entry.title, reader.get_destination_page_number(entry) + 1


def test_a_whole_book_has_true_page_numbers_and_its_own_fonts():
    build("stamina", "pdf,screen", "--lang", "ru")
    reader, pages = (
        PdfReader("build/stamina/reference.pdf"),
        pages_of("build/stamina/reference.pdf"),
    )
    places = dict(bookmarks(reader))
    parry = places["Парирование"]
    assert "Парирование" in pages[parry - 1]
    index = "".join(pages[places["Указатель"] - 1 :])
    assert re.search(rf"Парирование\.*{parry}\D", index)
    references = re.findall(r"Парирование\(с\.(\d+)\)", "".join(pages))
    assert set(references) == {str(parry)}
    assert re.search(rf"Указатель\.*{places['Указатель']}", pages[1])
    assert set(fonts_in("build/stamina/reference.pdf").values()) == {True}
    assert len(PdfReader("build/stamina/screen.pdf").pages) <= 2


def test_the_same_rules_give_the_same_bytes():
    brawl()
    build("brawl", EVERYTHING)
    build("brawl", EVERYTHING, "--check")
    brawl({"{bonus: 1}": "{bonus: 2}"})
    assert run("build", "brawl", "--to", "pdf", "--check").status == 1


@pytest.mark.parametrize(("options", "width"), [((), 595), (("--paper", "letter"), 612)])
def test_paper(options, width):
    brawl()
    build("brawl", "pdf,cards,sheets", *options)
    for path in (BOOK, CARDS, SHEETS):
        assert {round(page.mediabox.width) for page in PdfReader(path).pages} == {width}


def test_low_ink_has_no_colour():
    def colours():
        streams = (page.get_contents().get_data() for page in PdfReader(BOOK).pages)
        found = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:scn|rg)", b" ".join(streams))
        return [one for one in found if len(set(one)) > 1]

    brawl()
    build("brawl", "pdf")
    assert colours()
    build("brawl", "pdf", "--low-ink")
    assert not colours()


def test_accents_and_cyrillic_are_drawn():
    punch_named("Punch", "ÍNDICE AÇÃO Парирование")
    build("brawl", "pdf,cards")
    for path in (BOOK, CARDS):
        assert "ÍNDICEAÇÃOПарирование" in text_of(path)


@pytest.mark.parametrize("letter", ["😀", "漢", "\U00016d45"])
def test_a_letter_is_drawn_or_named(letter):
    brawl({"A straight punch,": f"A {letter} punch,"})
    ran = run("build", "brawl", "--to", "pdf", "--json")
    if ran.status == 0:
        assert letter != "\U00016d45"
        assert letter in text_of(BOOK)
    else:
        (error,) = ran.json["diagnostics"]
        assert f"U+{ord(letter):04X}" in error["message"]
        assert (
            Path(error["file"])
            .read_text("utf-8")
            .split("\n")[error["line"] - 1][error["column"] - 1]
            == letter
        )


def test_a_long_table_keeps_every_row_and_repeats_its_header():
    rows = "".join(f"      {n}: {{prize: {7000 + n}}}\n" for n in range(1, 121))
    brawl(
        loot=f"tables:\n  loot:\n    key: luck\n    columns: {{prize: number}}\n    rows:\n{rows}"
    )
    build("brawl", "pdf,screen")
    for path in (BOOK, SCREEN):
        pages = [page for page in pages_of(path) if re.search(r"7[01]\d\d", page)]
        assert all(f"{n}{7000 + n}" in "".join(pages) for n in range(1, 121))
        assert all("LuckPrize" in page for page in pages)
        assert "".join(pages).count("LuckPrize") > 1


@pytest.mark.slow
def test_a_wide_table_keeps_every_column():
    names = [f"heading{letter}" for letter in "abcdefghijklmnop"]
    cells = ", ".join(f"{name}: {8000 + n}" for n, name in enumerate(names))
    rows = "".join(f"      {n}: {{{cells}}}\n" for n in range(1, 20))
    columns = ", ".join(f"{name}: number" for name in names)
    brawl(wide=f"tables:\n  wide:\n    key: luck\n    columns: {{{columns}}}\n    rows:\n{rows}")
    build("brawl", "pdf")
    assert all(text_of(BOOK).count(str(8000 + n)) >= 19 for n in range(len(names)))
    assert text_of(BOOK).count("Luck") > 2


def test_a_long_maneuver_goes_on_to_more_cards():
    words = [f"word{n}x" for n in range(400)]
    punch_named("Punch", " ".join(words))
    build("brawl", "cards", "--cards", "punch")
    text = text_of(CARDS)
    assert re.findall(r"word\d+x", text) == words
    assert "continued" in text
    assert "smash" not in text.lower()


def test_cards_are_nine_to_a_sheet():
    brawl()
    build("brawl", "cards")
    assert len(pages_of(CARDS)) == 1
    brawl(more="maneuvers: {jab: {from: punch}}")
    build("brawl", "cards")
    assert len(pages_of(CARDS)) == 2


def test_an_unknown_card_is_an_error():
    brawl()
    ran = run("build", "brawl", "--to", "cards", "--cards", "pnuch")
    assert (ran.status, "`punch`" in ran.err) == (1, True)
    assert run("build", "brawl", "--cards", "punch").status == 2


def test_a_packs_text_is_never_markup():
    nasty = '= <b> """ | #panic("x") $x$ *b* _c_ @d \\ // /* ] `e`'
    punch_named(nasty, nasty)
    build("brawl", EVERYTHING)
    for path in (BOOK, CARDS, SCREEN):
        assert squeezed(nasty).lower() in text_of(path).lower()


def test_sheets_are_blank_or_filled_in():
    brawl()
    build("brawl", "sheets")
    blank, creatures = pages_of(SHEETS)
    assert "BrawnWits" in blank
    assert "guard6" in creatures
    build("brawl", "sheets", "--scenario", "duel.yaml")
    ana, bruno, _ = pages_of(SHEETS)
    assert all(one in ana for one in ("Ana", "Brawn3", "Guard7", "Grit15", "Bottle12Jagged1"))
    assert all(one in bruno for one in ("Bruno", "Guard6", "Grit20"))


def test_a_wrong_scenario_is_an_error_at_its_place():
    brawl()
    write(".", {"duel.yaml": "pack: brawl\ncombatants:\n  ana: {brwan: 3}"})
    ran = run("build", "brawl", "--to", "sheets", "--scenario", "duel.yaml")
    assert (ran.status, "duel.yaml:3:9" in ran.err) == (1, True)


@pytest.mark.slow
def test_each_tronos_character_takes_one_page():
    scenario = ROOT / "examples/duel.yaml"
    build("tronos", "sheets,screen", "--scenario", scenario, "--lang", "pt-BR", "--paper", "letter")
    pages = pages_of("build/tronos/sheets.pdf")
    assert ["Ana" in pages[0], "Bruno" in pages[1], "Criaturas" in pages[2]] == [True] * 3
    assert len(pages_of("build/tronos/screen.pdf")) <= 2


def test_pictures_print_and_a_damaged_one_is_named():
    brawl(lore="chapter: {name: The Inn, picture: inn.png}")
    write("brawl", {"inn.png": png()})
    build("brawl", "pdf")
    assert any("/XObject" in page["/Resources"] for page in PdfReader(BOOK).pages)
    before = Path(BOOK).read_bytes()
    write("brawl", {"inn.png": png()[:30]})
    ran = run("build", "brawl", "--to", "pdf")
    assert (ran.status, "error[picture]" in ran.err, "lore.yaml:1" in ran.err) == (1, True, True)
    assert Path(BOOK).read_bytes() == before


def test_a_pack_with_no_rules_prints():
    write("bare", {"pack.yaml": "id: bare"})
    build("bare", EVERYTHING)
    assert "bare" in text_of("build/bare/reference.pdf").lower()


def test_without_typst_the_extra_is_named(monkeypatch):
    monkeypatch.setattr("rulewright._book.typesetting.find_spec", lambda name: None)
    brawl()
    ran = run("build", "brawl", "--to", "pdf")
    assert (ran.status, "rulewright[pdf]" in ran.err) == (1, True)
