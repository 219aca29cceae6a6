"""Files as people write and save them: read as meant, or refused with the place and the cause."""

import codecs
import unicodedata
from pathlib import Path

import pytest

from conftest import run, write
from inn import GAME, inn, only, passes, said, stacked, words_of

RULES = {
    "windows-1252": "stats:\n  força:\n    name: Ação e reação\n    text: Não há perdão – é lei.\n",
    "windows-1251": "stats:\n  сила:\n    name: Парирование\n    text: Ещё один удар – и всё.\n",
}
FIGHTS = {
    "windows-1252": "pack: inn\ncombatants:\n  João: {side: leões}\n  Inês: {brawn: 3}\n",
    "windows-1251": "pack: inn\ncombatants:\n  Пётр: {side: львы}\n  Андрей: {brawn: 3}\n",
}
SAVINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "invisible marks": lambda text: text.replace(":", "\u200b:\u202c").encode(),
    "idle tabs": lambda text: text.replace("\n", "\t\n\t\n\t# note\n").encode(),
    "end-of-file mark": lambda text: text.encode() + b"\x1a",
}


def fought(file="duel.yaml"):
    return run("fight", file, "--seed", 1, "--json").json["events"]


@pytest.mark.parametrize("code_page", RULES)
@pytest.mark.parametrize("saving", [*SAVINGS, "code page"])
def test_a_file_reads_the_same_however_it_was_saved(saving, code_page):
    inn(RULES[code_page], {"duel.yaml": FIGHTS[code_page]})
    clean = stacked(), fought()
    save = SAVINGS.get(saving, lambda text: text.encode(code_page))
    inn(save(RULES[code_page]), {"duel.yaml": save(FIGHTS[code_page])})
    assert (stacked(), fought()) == clean
    for found in (said(), said("fight", "duel.yaml")):
        named = [code_page in one["message"].lower() for one in found]
        assert named == [True] * (saving == "code page")


@pytest.mark.parametrize(
    "raw",
    [
        "chapter: Парирование и ответный удар".encode("koi8-r"),
        "chapter: Парирование и ответный удар".encode("cp866"),
        "chapter: Ação e reação".encode("mac-roman"),
        "chapter: Ação e reação".encode("cp850"),
        "# Ação\n".encode() + "chapter: Reação".encode("windows-1252"),
        "chapter: Ação".encode("utf-16")[:-1],
        "chapter: Ação".encode().decode("windows-1252").encode(),
        "chapter: Удар".encode().decode("windows-1251").encode(),
        "chapter: A\ufffdo".encode(),
        b"{\\rtf1\\ansi chapter: Luck}",
        b"PK\x03\x04\x14\x00",
    ],
)
def test_garbled_text_never_passes_in_silence(raw):
    inn(raw)
    assert only()["code"] == "encoding"


def test_names_of_files_may_be_in_any_case_and_end_in_yml():
    write(
        ".", {"it/Pack.YML": "id: it", "it/A.Yaml": "stats: {a: {}}", "it/b.yml": "stats: {b: {}}"}
    )
    assert set(stacked("it")) == {"stats.a", "stats.b"}
    inn(files={"duel.yml": GAME["duel.yaml"]})
    assert fought("duel.yml") == fought()


def test_a_scenario_that_notepad_named():
    inn(files={"fray.yaml.txt": GAME["duel.yaml"]})
    assert only("fight", "fray.yaml")["code"] == "misnamed"


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
def test_folders_with_spaces_and_accents(on_disk):
    home, base, own = "Meus jogos (cópia) #2", "Таверна й", "regras da mesa ação"
    files = {
        f"{home}/{base}/pack.yaml": GAME["inn/pack.yaml"],
        f"{home}/{own}/pack.yaml": GAME["house/pack.yaml"] + "items: Dados\\armas né.csv",
        f"{home}/{own}/dados/armas né.csv": "id,qualities\nclub,heavy 1",
        f"{home}/duelo é.yaml": GAME["duel.yaml"].replace("house", own),
    }
    write(".", {unicodedata.normalize(on_disk, name): text for name, text in files.items()})
    assert "items.club" in stacked(f"{home}/{own}")
    assert said("build", f"{home}/{own}", "-o", "saída final") == []
    assert said("fight", f"{home}/duelo é.yaml", "--log", "a luta é.log") == []
    assert said("replay", "a luta é.log") == []


@pytest.mark.parametrize(
    "word", ["no", "on", "off", "y", "1:3", "1.10", "010", "1e3", "2024-01-06"]
)
def test_a_value_is_the_text_as_typed(word):
    inn(f"stats:\n  luck:\n    name: {word}")
    assert stacked()["stats.luck"] == {"name": word}
    inn(
        files={
            "duel.yaml": f"pack: inn\ncombatants: {{ana: {{side: {word}, brawn: 5}}, bruno: {{}}}}"
        }
    )
    assert run("fight", "duel.yaml", "--json").json["winner"] == word


def test_ids_and_versions_are_the_text_as_typed():
    inn(
        "choices: {on: {members: [no, yes, off]}}\nstats: {hit: {type: on, default: off}}",
        {"house/pack.yaml": "id: no\nversion: 1.10\nextends: {inn: 2}"},
    )
    passes("{expect: {no.hit: no, on.hit: off}}", "{no: {hit: no}, on: {}}")
    assert run("bundle", "house", "--json").json["files"] == ["no-1.10.zip"]


@pytest.mark.parametrize(
    ("files", "command", "places"),
    [
        ({"house/a.yaml": "stats:\n  luck:\n    max: 1\n    max: 2"}, (), "a.yaml:4 a.yaml:3"),
        ({"house/a.yaml": "stats: {}\n\nstats: {}"}, (), "a.yaml:3 a.yaml:1"),
        (
            {"house/a.yaml": "stats: {é: {}}", "house/b.yml": "stats: {e\u0301: {}}"},
            (),
            "b.yml:1 a.yaml:1",
        ),
        ({"house/a.yaml": "stats:\n  luck: {}\n  Luck: {}"}, (), "a.yaml:3 a.yaml:2"),
        (
            {"a.yaml": "pack: inn\ncombatants:\n  ana: {}\n  'ana': {}"},
            ("fight", "a.yaml"),
            "a.yaml:4 a.yaml:3",
        ),
        (
            {"a.yaml": "pack: inn\ncombatants:\n  a: {side: red}\n  b: {side: Red}"},
            ("fight", "a.yaml"),
            "a.yaml:4 a.yaml:3",
        ),
    ],
)
def test_what_is_written_twice_shows_both_places(files, command, places):
    inn(files=files)
    found = only(*command)
    assert found["code"] == "duplicate"
    both = [f"{Path(one['file']).name}:{one['line']}" for one in (found, *found["related"])]
    assert both == places.split()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("steps: [{EXPÉCT: {ana.grit: 1}}]", "expect"),
        ("Combatants: {}", "combatants"),
        ("examples: [{name: a, stpes: []}]", "steps"),
        ("combatants: {ana: {BRÁWM: 1}}", "brawn"),
    ],
)
def test_a_suggestion_ignores_case_and_accents(text, meant):
    inn(text, {"duel.yaml": f"pack: inn\n{text}"})
    for found in (only(), only("fight", "duel.yaml")):
        assert found["hint"] == f"did you mean `{meant}`?"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "empty"),
        ("# nothing yet\n---\n", 1, "empty"),
        ("# rules\n- a\n- b", 2, "section name"),
        ("just words", 1, "section name"),
        ("scene:\n\ta: 1", 2, "tab"),
        ("scene:\n  a: 1\n  \tb: 1", 3, "tab"),
        ("scene:\n    a: 1\n  b: 1", 3, "line up"),
        ("scene:\n  a:1\n  b: 1", 2, "space after the colon"),
        ("scene: {a: 1, b:1}", 1, "space is missing"),
        ("```yaml\nformat: 1\n```", 1, "backticks"),
        ("format: 1\n---\nformat: 1", 2, "second document"),
        ("scene: {a: 1", 1, "not closed"),
        ("scene:\n  a: {factor: 1,5}", 2, "split this at the comma"),
        ("scene:\n  a: {add: min(1, 2)}", 2, "split this at the comma"),
        ("scene:\n  a: [min(1, 2), 3]", 2, "split this at the comma"),
        ("scene:\n  a: {text: Hit, then run}", 2, "split this at the comma"),
        ('scene:\n  a: "C:\\Users\\ana"', 2, "backslash"),
    ],
)
def test_what_yaml_cannot_read_gets_a_plain_sentence(text, line, words):
    inn(text.encode(), {"duel.yaml": text.encode()})
    for found in (only(), only("fight", "duel.yaml"), only("test", "duel.yaml")):
        assert (found["code"], found["line"]) == ("yaml", line)
        assert words in words_of(found)


@pytest.mark.parametrize(
    "text",
    [
        "Regra  #três",
        "#1 rule",
        "Dano: 2",
        "Dano:",
        "{penalty}D less",
        "{penalty}",
        "[optional] rule",
        "*Bold* move",
        "&more to come",
        "!important",
        "> 3 hits",
        ">3",
        "- 1 to hit",
        "% of grit",
        "@home",
        '"Ow" he said',
        "'Tis so",
    ],
)
def test_a_text_that_yaml_would_bend_is_to_be_quoted(text):
    inn(
        f"stats:\n  luck:\n    text: {text}\n",
        {"duel.yaml": f"pack: inn\nexamples:\n  - text: {text}\n    name: it\n"},
    )
    for found in (said(), said("fight", "duel.yaml")):
        assert any(one["line"] == 3 and "quote" in one["hint"] for one in found)


def test_a_comment_is_no_cause_for_a_warning():
    inn("stats:\n  luck:  #new\n    text: Luck.  # see page 3\n    default: 2 #was 1\n")
    assert said() == []


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        *((f"{minus}1", -1) for minus in "−–—‐‑"),
        *((f"7 {minus} 2", 5) for minus in "−–—‐‑"),
        *((f"2\xa0{times}\u202f3", 6) for times in "×·⋅∗"),
        ("6 ÷ 4 + 50\xa0%", 2),
        ("1 if brawn ≥ 2 and brawn ⩽ 2 and brawn ≠ 3 else 0", 1),
        *((f"{opening}min(4, 5){closing}", 4) for opening, closing in ("“”", "‘’", "„“", "«»")),
    ],
)
def test_a_formula_pasted_from_a_document(formula, value):
    inn(f"values:\n  it: {{formula: {formula}}}")
    passes(f"{{expect: {{ana.it: {value}}}}}")


def test_a_scenario_pasted_from_a_document():
    scenario = """
        pack: “inn”
        combatants:
          “Ana”:\xa0{brawn: −1, at: [–1, —2], side: ‘red, of course’}
        steps:
          – turn: Ana
          • expect: {Ana.brawn: -1, Ana.at: [-1, -2], Ana.side: "red, of course"}
        """
    inn(files={"duel.yaml": scenario})
    assert run("test", "duel.yaml", "--json").json["passed"] == 1


@pytest.mark.parametrize(
    "text",
    ["“No”, he said", "Ação 😀 “a”, “b”", "«Нет», — сказал он", "— Sim – disse"],
)
def test_marks_inside_a_text_stay(text):
    inn(f"stats:\n  a: {{name: “A, b”}}\n  luck:\n    text: {text}\n    name: “Luck: good”\n")
    assert stacked()["stats.luck"] == {"text": text, "name": "Luck: good"}


@pytest.mark.parametrize("one", ["+1", '"+1"', "'+1'", "“+1”", "{add: +1}", '{add: "1"}'])
def test_plus_one_adds_one(one):
    inn(f"passives: {{mighty: {{modify: {{swing.damage: {one}}}}}}}")
    passes("{turn: ana}, {do: punch, expect: {bruno.grit: 4}}", '{ana: {brawn: "+4"}, bruno: {}}')


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("items: {club: {qualities: {heavy: }}}", "wrong-shape"),
        ("items: {club: {qualities: [heavy]}}", "wrong-shape"),
        ("combatants: {ana: {items: {club: {qualities: {heavy: yes}}}}}", "level"),
        ("combatants: {ana: {items: {club: {qualities: {heavy: 1.5}}}}}", "wrong-type"),
        ("combatants: {ana: {brawn: 1.25}}", "wrong-type"),
        ("combatants:\n  ana:\n    brawn: 1,25", "wrong-type"),
        ("changes: [{change: maneuvers.punch.params.bonus, to: 1.25}]", "fraction"),
        ("changes: [{change: maneuvers.punch.params.bonus, to: '1,25'}]", "syntax"),
        ("changes: [{change: maneuvers.punch.params.bonus, to: yes%}]", "type"),
        ("values:\n  it:\n    formula: brawn * 1,5", "syntax"),
    ],
)
def test_a_level_or_a_whole_number_is_never_guessed(text, code):
    inn(text)
    assert only()["code"] == code


@pytest.mark.parametrize("command", ["check", "test", "fight"])
@pytest.mark.parametrize("name", ["", "a" * 5000 + ".yaml", "inn/pack.yaml/a.yaml"], ids=len)
def test_a_path_that_cannot_be_is_refused(command, name):
    inn()
    assert run(command, name).status in (1, 2)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("text: Roll on table # 2 and lose a turn.", "Roll on table # 2 and lose a turn."),
        ("text: Regra #3: aplica. # a note", "Regra #3: aplica."),
        ("text: See\n      table # 2 and\n      stop  # a note", "See table # 2 and stop"),
        ("{text: Table # 2, default: 1} # a note", "Table # 2"),
        ("text: 'Quoted' # a note", "Quoted"),
        ("text:\n      en: Table # 2", {"en": "Table # 2"}),
        ("text: Tab\t\t# a note", "Tab"),
        ("text: Tab\t# a note", "Tab"),
        ("text: |-\n      \tOne\n      two", "\tOne\ntwo"),
        ("text:\tTab\n    default:\t1", "Tab"),
    ],
)
def test_a_hash_after_a_word_is_part_of_the_sentence(written, text):
    inn(f"stats:\n  luck:\n    {written}\n")
    assert (stacked()["stats.luck"]["text"], said()) == (text, [])


@pytest.mark.parametrize("odd", ["{text: Luck?}", "{text: http://a.example/b}"])
def test_repairs_hold_after_anything_that_yaml_allows(odd):
    inn(
        f"stats:\n  a: {odd}\n  b: {{name: “B, c”}}\n"
        "choices:\n  c:\n    members:\n      – x\n      – y"
    )
    assert (stacked()["stats.b"], stacked()["choices.c"]) == (
        {"name": "B, c"},
        {"members": ["x", "y"]},
    )


def test_a_later_version_of_yaml_gets_a_diagnostic():
    inn("%YAML 1.3\n---\nchapter: “A”")
    assert only()["code"] == "yaml"


@pytest.mark.parametrize(
    ("language", "word", "page"), [("ru", "ЩИТ", "cp1251"), ("pt-BR", "é", "cp1252")]
)
def test_a_single_word_is_read_in_the_code_page_of_its_packs_language(language, word, page):
    rules = "# " + "A long remark in English. " * 20 + f"\nstats: {{a: {{name: {word}}}}}"
    inn(rules.encode(page), {"house/pack.yaml": GAME["house/pack.yaml"] + f"language: {language}"})
    assert (stacked()["stats.a"], only()["code"]) == ({"name": word}, "encoding")
