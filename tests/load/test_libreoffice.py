"""Files as LibreOffice really saves them in English, Brazilian and Russian."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from conftest import run, write
from inn import inn, said, stacked
from office import CODE_PAGES, LOCALES, SOFFICE, saved_again

pytestmark = pytest.mark.skipif(SOFFICE is None, reason="LibreOffice is not installed")
each_language = pytest.mark.parametrize("language", LOCALES)

STATS = """
stats:
  weight: {of: item, type: fraction, name: {en: Weight, pt-BR: Peso, ru: Вес}}
  rare: {of: item, default: false}
"""
COLUMNS = "key: roll, columns: {share: fraction}"
RULES = """
items:
  a: {name: Maça, weight: 0.125, rare: true, qualities: {heavy: 2}}
  b: {name: "1e5", weight: 1/4, rare: false, text: "=1+1"}
  c: {name: Mar 5, weight: 1.125, text: "12:30"}
  d: {name: Меч, weight: -2.5, text: "50%"}
  e: {name: "007", weight: 1234.5, text: "'Tis so"}
tables:
  falls: {COLUMNS, rows: {1-2: {share: 1/3}, "3,4": {share: 12/11}, 5+: {share: 0.5}}}
""".replace("COLUMNS", COLUMNS)


def rules_from(items, falls):
    rules = f"items: {items}\ntables: {{falls: {{{COLUMNS}, rows: {falls}}}}}"
    write("house", {"rules.yaml": rules})
    assert said() == []
    return stacked()


@each_language
def test_what_is_exported_in_any_language_comes_back_as_the_same_rules(language):
    inn(RULES, {"inn/stats.yaml": STATS})
    expected = stacked()
    for code in LOCALES:
        run("export", "house", "--lang", code, "-o", f"out/all-{code}.xlsx")
        for part in ("items", "falls"):
            run("export", "house", "--lang", code, "--only", part, "-o", f"out/{part}-{code}.csv")
    tables = sorted(Path("out").glob("*.csv"))
    saved_again(tables, language, "csv", "house")
    saved_again(tables, language, "xlsx", "house")
    saved_again(sorted(Path("out").glob("*.xlsx")), language, "xlsx", "house")
    for code in LOCALES:
        for kind in ("csv", "xlsx"):
            assert rules_from(f"items-{code}.{kind}", f"falls-{code}.{kind}") == expected
        assert rules_from(f"all-{code}.xlsx", f"all-{code}.xlsx") == expected


@each_language
def test_a_designers_own_sheet(language):
    name = {"en": "Épée", "pt-BR": "MAÇA", "ru": "МЕЧ"}[language]
    book = Workbook()
    for row in [
        ["Armory"],
        [],
        ["Name", "Weight (kg)", "Rare", "Qualities"],
        [name, "=1/3", "=1>0", '=IF(B4>5,"heavy 1","")'],
        ["Axe", 1.25, False, '=IF(B5>1,"heavy 1","")'],
        ["Bow", 1.5],
    ]:
        book.active.append(row)
    book.active["B6"].number_format = "# ?/?"
    book.active.row_dimensions[900_000].height = 30
    book.save("arms.xlsx")
    inn(
        files={
            "inn/stats.yaml": STATS,
            "house/pack.yaml": f"id: house\nlanguage: {language}\nextends: {{inn: '2'}}",
        }
    )
    saved_again(["arms.xlsx"], language, "xlsx", "house")
    saved_again(["house/arms.xlsx"], language, "csv", "house", CODE_PAGES[language])
    assert ("1,25" in Path("house/arms.csv").read_text("latin-1")) == (language != "en")
    for file, bow in (("arms.xlsx", "1.5"), ("arms.csv", "3/2")):
        write("house", {"rules.yaml": f"items: {file}"})
        assert [body for path, body in stacked().items() if path.startswith("items.")] == [
            {"name": name, "weight": "1/3", "rare": "true"},
            {"name": "Axe", "weight": "1.25", "rare": "false", "qualities": {"heavy": "1"}},
            {"name": "Bow", "weight": bow},
        ]
        assert [one["code"] for one in said()] == ["encoding"] * file.endswith("csv")
