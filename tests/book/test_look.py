"""Paper, bleed, fonts, themes, the cover, and the backs of cards."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from brawl import brawl
from conftest import ROOT, run, write
from inn import only
from printed import build, font, fonts_in, pages_of, png, text_of, with_book
from rulewright._base.diagnostics import Report
from rulewright._book.edition import Edition
from rulewright._pipeline.compiling import compile_packs

BOOK = "build/brawl/reference.pdf"


def millimetres(box):
    return [round(float(one) * 25.4 / 72, 1) for one in box]


def places_of(page):
    """Each stretch of text, with how many millimetres from the left and the bottom it starts."""
    found = []

    def note(text, matrix, own, *_):
        x, y = (own[4] * matrix[n] + own[5] * matrix[n + 2] + matrix[n + 4] for n in (0, 1))
        found.extend([(text.strip(), *millimetres((x, y)))] * bool(text.strip()))

    page.extract_text(visitor_text=note)
    return found


def refused(kinds="pdf"):
    found = run("build", "brawl", "--to", kinds, "--json").json["diagnostics"]
    (error,) = found
    return error, Path(error["file"]).read_text("utf-8").split("\n")[error["line"] - 1]


def test_cinderhall_can_go_to_a_print_shop():
    build(ROOT / "examples/cinderhall", "pdf,cover")
    book, cover = (f"build/cinderhall/{one}.pdf" for one in ("reference", "cover"))
    pages = PdfReader(book).pages
    for page in pages:
        assert millimetres(page.mediabox) == millimetres(page.bleedbox) == [0, 0, 154, 216]
        assert millimetres(page.trimbox) == [3, 3, 151, 213]
    (wrap,) = PdfReader(cover).pages
    assert millimetres(wrap.trimbox) == [3, 3, round(299 + 0.052 * len(pages), 1), 213]
    for path in (book, cover):
        assert set(fonts_in(path).values()) == {True}
        assert all(name.startswith("NewCM") for name in fonts_in(path))
        assert b"/Suspects" not in Path(path).read_bytes()
    assert "Whatyouneed" in text_of(book)


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("A5", [148, 210]),
        ("6x9", [152.4, 228.6]),
        ("6 by 9 inches", [152.4, 228.6]),
        ('"17,5 × 24 cm"', [175, 240]),
    ],
)
def test_any_size_of_paper(paper, size):
    with_book(f"book: {{paper: {paper}}}")
    build("brawl", "pdf")
    assert {(*millimetres(one.mediabox)[2:],) for one in PdfReader(BOOK).pages} == {(*size,)}


def test_loose_sheets_stay_on_a_printers_paper():
    brawl()
    build("brawl", "cards", "--paper", "6x9")
    assert millimetres(PdfReader("build/brawl/cards.pdf").pages[0].mediabox)[2:] == [215.9, 279.4]


def test_margins_mirror_each_other():
    with_book("book: {paper: a5, margins: {inside: 30, outside: 10mm}}")
    build("brawl", "pdf")
    lefts = [min(x for _, x, _ in places_of(page)) for page in PdfReader(BOOK).pages[2:6]]
    assert [round(one) for one in lefts] == [30, 10, 30, 10]


@pytest.mark.parametrize("columns", [1, 2])
def test_one_column_or_two(columns):
    with_book(
        f"book: {{columns: {columns}}}", lore=f"chapter: {{name: Lore, text: {'ale ' * 2500}}}"
    )
    build("brawl", "pdf")
    starts = {
        x > 100
        for p in PdfReader(BOOK).pages
        for text, x, _ in places_of(p)
        if text.startswith("ale ale")
    }
    assert len(starts) == columns


@pytest.mark.parametrize(
    ("theme", "families"),
    [("classic", {"Libertinus"}), ("quiet", {"NewCM"}), ("dossier", {"Libertinus", "DejaVu"})],
)
def test_a_theme_prints_every_alphabet_in_its_own_fonts(theme, families):
    pack = f"id: brawl\nbook: {{theme: {theme}}}"
    write("brawl", {"pack.yaml": pack, "lore.yaml": "chapter: {name: Ação Удар, text: Ação Удар}"})
    build("brawl", "pdf")
    assert {re.match("Libertinus|NewCM|DejaVu", one)[0] for one in fonts_in(BOOK)} == families


def test_fonts_from_the_packs_folder_are_embedded_and_travel():
    with_book("book: {fonts: {text: [fonts/a.ttf], headings: fonts/b.ttf}}")
    write("brawl", {"fonts/a.ttf": font("Bricks"), "fonts/b.ttf": font("Slabs")})
    run("bundle", "brawl", "-o", "it.zip")
    build("it.zip", "pdf")
    assert {"Bricks": True, "Slabs": True}.items() <= fonts_in(BOOK).items()


@pytest.mark.parametrize(
    ("second", "words"),
    [(b"not a font", "damaged"), (font("Bricks")[:-300], "damaged"), (font("Slabs"), "Bricks")],
    ids=["none", "cut short", "another family"],
)
def test_a_font_that_will_not_do_is_named(second, words):
    with_book("book:\n  fonts:\n    text:\n      - a.ttf\n      - b.ttf")
    write("brawl", {"a.ttf": font("Bricks"), "b.ttf": second})
    error, line = refused()
    assert (error["code"], words in error["message"], "b.ttf" in line) == ("font", True, True)


@pytest.mark.parametrize("kind", ["pdf", "page"])
def test_a_damaged_picture_in_a_chapter_is_named(kind):
    with_book("chapters: [a.md]")
    write("brawl", {"a.md": "Fine.\n\n![It](a.png)", "a.png": png()[:45]})
    error, line = refused(kind)
    assert (error["code"], line) == ("picture", "![It](a.png)")


def test_a_photograph_is_made_lighter_for_a_phone():
    with_book("book: {cover: photo.png}")
    Image.effect_noise((3000, 2000), 20).convert("RGB").save("brawl/photo.png", compress_level=1)
    assert Path("brawl/photo.png").stat().st_size > 5_000_000
    build("brawl", "page")
    page = Path("build/brawl/reference.html").read_text("utf-8")
    (embedded,) = re.findall(r"image/webp;base64,([^\"]*)", page)
    assert (Image.open(BytesIO(b64decode(embedded))).size, len(page) < 700_000) == (
        (1200, 800),
        True,
    )


def test_a_page_that_cannot_hold_a_table_says_which():
    row = "{incomprehensibilities: {counterrevolutionaries: 1}}"
    table = f"tables: {{long: {{columns: {{counterrevolutionaries: number}}, rows: {row}}}}}"
    with_book("book: {paper: 70x100mm, type_size: 13}", long=table)
    error, line = refused()
    assert (error["code"], "70x100mm" in line) == ("paper", True)
    assert "Counterrevolutionaries" in error["message"]
    with_book("book: {paper: a6, columns: 2}")
    assert "leave 3" in refused()[0]["message"]


@pytest.mark.parametrize(
    "setting", ["paper: a9", "paper: 15x21", "bleed: 50", "margins: wide", "columns: 3"]
)
def test_a_measure_out_of_bounds_is_an_error_at_its_place(setting):
    with_book(f"book:\n  {setting}")
    found = only("check", "brawl")
    assert Path(found["file"]).read_text("utf-8").split("\n")[found["line"] - 1].strip() == setting


def test_each_back_is_behind_its_front():
    words = " ".join(["ale"] * 420)
    brawl({"A straight punch, at +{bonus}.": words})
    build("brawl", "cards", "--backs", "--cards", "punch,jagged,sober,bottle")

    def cells(page, is_turned):
        found = {}
        for text, x, y in places_of(page):
            column = int(((210 - x if is_turned else x) - 10.5) // 63)
            found.setdefault((column, int((280.5 - y) // 88)), []).append(text.lower())
        return {cell: "".join(texts) for cell, texts in found.items()}

    front, back = PdfReader("build/brawl/cards.pdf").pages
    fronts, backs = cells(front, False), cells(back, True)
    assert fronts.keys() == backs.keys()
    pairs = [
        ("punch", "continued"),
        ("jagged", "quality"),
        ("sober", "intention"),
        ("bottle", "item"),
    ]
    for cell, (name, behind) in zip([(0, 0), (1, 0), (2, 0), (0, 1)], pairs, strict=True):
        assert (name in fronts[cell], behind in backs[cell]) == (True, True)


def test_the_screen_has_how_a_blow_is_worked_out_and_what_changes_it():
    brawl()
    build("brawl", "screen")
    (screen,) = pages_of("build/brawl/screen.pdf")
    assert "Subtractthedamagefrom" in screen
    assert "Dazed.Youleavewits" in screen


def test_a_sheet_has_what_a_player_needs():
    more = """
stats: {hardy: {default: false}, padding: {of: item}, keen: {of: item, default: 7}}
resources: {scars: {max: wits, start: 0}}
items: {knife: {damage: 0, keen: 7}, coat: {padding: 2}}
"""
    brawl(more=more)
    write(
        ".",
        {
            "duel.yaml": "pack: brawl\n"
            "combatants: {ana: {items: {knife: {from: knife}, coat: {from: coat}}}}"
        },
    )
    build("brawl", "sheets", "--scenario", "duel.yaml")
    sheet = pages_of("build/brawl/sheets.pdf")[0]
    assert "hardy" in sheet.lower().partition("conditions")[0]
    assert "KeenDamageQualitiesKnife70" in sheet
    assert "PaddingQualitiesCoat2" in sheet
    blank = Edition(compile_packs(["brawl"], Report()), Report())._blocks.filler.sheet(None)
    assert {one.label: one.boxes for one in blank.tracks} == {"Grit": 25, "Scars": 5}
