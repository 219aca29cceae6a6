"""A stranger's pack stays text in every output, and stays inside its folder."""

import ast
import csv
import io
import json
import os
import re
import sys
import zipfile
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from openpyxl import load_workbook

from conftest import run, write
from inn import inn, only, said
from printed import png, text_of

# Code in each language that Rulewright writes. Had it run, `owned` would be a name, tag or link.
CODE = (
    '=owned() """+owned()+""" \'+owned()+\' \\" </title></script><owned owned="1">" owned="1 '
    '[a](owned:) ![a](owned) #panic("owned") $owned$ {%owned%} ]]> \x1b]0;owned\x07\x9b2J\u202e'
    "\nowned()\r# <owned>"
)
OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]")
# `TEXT` is where braces would be a placeholder. Every other free text of the language is `NAME`.
PACK = """
id: evil
name: NAME
text: TEXT
credits: TEXT
book: {cover: a.png}
"""
RULES = """
chapter: {name: NAME, text: TEXT, picture: a.png, caption: NAME}
choices:
  maneuver_type: {members: {attack: NAME}}
stats:
  brawn: {name: NAME, text: TEXT, default: 2}
  edge: {of: item, name: NAME}
resources:
  grit: {name: NAME, max: 6}
  action: {max: 1, reset: start of turn}
values:
  out_cold: {decides: out, formula: grit == 0, phrase: TEXT, denial: TEXT}
tables:
  blows:
    name: NAME
    columns: {force: {type: number, name: NAME}}
    rows: {light: {name: NAME, force: 1}}
conditions:
  sore:
    name: NAME
    permanent: true
    modify: {punch.harm: {add: 1, wording: TEXT}}
    forbid: [{what: maneuver, if: bearer.brawn > 9, because: TEXT}]
maneuvers:
  punch:
    name: NAME
    type: attack
    cost: action
    rulings: {doubt: TEXT}
    stat_line: {cost: TEXT}
    inputs: {target: {type: enemy, name: NAME}}
    requires: [{that: actor.brawn > 0, else: TEXT}]
    steps:
      - {roll: luck, dice: 1, sides: 2, name: NAME}
      - {ask: hard, text: TEXT, default: true, name: NAME}
      - {moment: landing, name: NAME}
      - {let: harm, be: luck.total, name: NAME}
      - {say: TEXT}
      - {give: sore, to: target, wording: TEXT}
      - {change: target.grit, by: -harm}
items:
  club: {name: NAME, text: TEXT, edge: 1}
creatures:
  ogre: {name: NAME, items: {NAME: {from: club}}}
combatants: &sheets
  NAME: {from: ogre, side: NAME}
  bruno: {}
examples:
  - {name: NAME, text: TEXT, print: true, combatants: *sheets, steps: [{expect: {bruno.grit: 6}}]}
"""


def evil(code=CODE):
    def filled(text):
        written = {"NAME": code, "TEXT": code.replace("{", "{{").replace("}", "}}")}
        return re.sub("NAME|TEXT", lambda found: json.dumps(written[found[0]]), text)

    duel = "pack: evil\ncombatants: {NAME: {from: ogre, side: NAME}, bruno: {}}"
    write("evil", {"pack.yaml": filled(PACK), "it's #1 $x.yaml": filled(RULES), "a.png": png()})
    write(".", {"duel.yaml": filled(duel)})


def done(command):
    ran = run(*command.split())
    assert ran.status == 0, ran.err
    return ran.out + ran.err


def files(pattern):
    found = [path.read_text("utf-8") for path in Path().glob(pattern)]
    assert any("owned" in text for text in found)
    return found


def assert_inert(page):
    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            addresses = (value for key, value in attributes if key in ("href", "src"))
            assert "owned" not in " ".join([tag, *dict(attributes), *addresses])

    Reader().feed(page)


def test_python_markdown_html_and_json():
    evil()
    done("build evil --to python,markdown,html,json")
    done("balance evil -o build/balance.html")
    for source in files("build/evil/*.py"):
        assert "owned" not in {getattr(node, "id", "") for node in ast.walk(ast.parse(source))}
    (markdown,) = files("build/evil/reference.md")
    for page in (*files("build/**/*.html"), MarkdownIt().enable("table").render(markdown)):
        assert_inert(page)
    (script,) = files("build/evil/html/rules.js")
    assert "<" not in script
    assert json.loads(script.removeprefix("const RULES = ").removesuffix(";\n"))
    (data,) = files("build/evil/reference.json")
    assert "</title></script>" in str(json.loads(data))


def test_typst():
    evil(OBEYED.sub("", CODE))
    done("build evil --to pdf,cards,screen,sheets --scenario duel.yaml")
    for name in ("reference", "cards", "screen", "sheets"):
        assert '#panic("owned")$owned$' in text_of(f"build/evil/{name}.pdf").lower(), name


def test_charts_and_spreadsheets():
    evil()
    done("odds duel.yaml --csv odds.csv --svg bars.svg")
    done("odds duel.yaml --vary bruno.grit=1..2 --svg lines.svg")
    done("export evil --only items -o items.csv")
    done("export evil --lang en -o all.xlsx")
    for chart in files("*.svg"):
        ElementTree.fromstring(chart)
        assert_inert(chart)
    for table in files("*.csv"):
        assert not OBEYED.search(table)
        cells = [cell for row in csv.reader(io.StringIO(table)) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]
    cells = [cell for sheet in load_workbook("all.xlsx") for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if "owned" in str(cell.value)} == {"s"}


@pytest.mark.parametrize("start", [" =", "\t=", "\r+", "\n@"])
def test_a_formula_behind_a_space(start):
    inn(files={"duel.yaml": f"pack: inn\ncombatants: {{a: {{side: {json.dumps(start + 'x')}}}}}"})
    done("odds duel.yaml --csv odds.csv")
    assert list(csv.reader(io.StringIO(Path("odds.csv").read_text("utf-8"))))[1][0][0] == "'"


def test_the_terminal():
    evil()
    for command in (
        "list evil",
        "show evil punch",
        "test evil --coverage",
        "fight duel.yaml --seed 1 --explain --log a.log --save saved.yaml",
        "replay a.log",
        "fight saved.yaml --seed 1 --json",
        "odds duel.yaml",
        "sim duel.yaml --fights 5 --seed 1",
        "translate evil --lang ru",
    ):
        assert not OBEYED.search(done(command)), command
    played = run("fight", "duel.yaml", "--seed", 1, "--play", "all", typed="1\n1\nquit\n")
    write("evil", {"wrong.yaml": f"{json.dumps(CODE)}: 1"})
    for ran in (played, run("check", "evil")):
        assert "owned" in ran.out + ran.err
        assert not OBEYED.search(ran.out + ran.err)


@pytest.mark.parametrize(
    "place",
    [
        "stats: {ID: {}}",
        "values: {v: {params: {ID: 1}, formula: 1}}",
        "values: {v: {terms: {ID: 1}}}",
        "values: {v: {inputs: {ID: number}, formula: 1}}",
        "choices: {c: {members: [ID]}}",
        "stats: {s: {group: ID}}",
        "tables: {t: {key: ID, columns: {c: number}, rows: {1: {c: 1}}}}",
        "tables: {t: {columns: {ID: number}, rows: {r: {ID: 1}}}}",
        "tables: {t: {columns: {c: number}, rows: {ID: {c: 1}}}}",
        "qualities: {q: {level: ID}}",
        "conditions: {c: {carries: {ID: number}}}",
        "procedures: {p: {inputs: {ID: number}, steps: [{say: a}]}}",
        "procedures: {p: {steps: [{let: ID, be: 1}]}}",
        "procedures: {p: {steps: [{moment: ID}]}}",
        "procedures: {p: {steps: [{roll: ID, dice: 1, sides: 6}]}}",
        "procedures: {p: {steps: [{ask: ID, text: a, default: true}]}}",
        "procedures: {p: {steps: [{repeat: 1, as: ID, steps: [{say: a}]}]}}",
        "procedures: {p: {steps: [{for_each: ID, in: combatants, steps: [{say: a}]}]}}",
        "procedures: {p: {steps: [{do: swing, with: {target: actor}, as: ID}]}}",
    ],
)
def test_an_id_is_only_ever_a_word(place):
    for code in ("a\nowned()", "a\n"):
        inn(place.replace("ID", json.dumps(code)))
        assert "bad-id" in {one["code"] for one in said()}, code


@pytest.mark.parametrize(
    "rules",
    [
        "chapter: !!python/object/apply:os.mkdir [owned]",
        "chapter: !include ../secret.txt",
        "%TAG ! tag:yaml.org,2002:python/\n---\nchapter: !name:os.mkdir",
        "values: {v: {formula: \"__import__('os').mkdir('owned')\"}}",
        "values: {v: {formula: self.__class__}}",
        "values: {v: {formula: self.fight}}",
        "values: {v: {formula: 1, text: '{self.__class__}'}}",
    ],
)
def test_tags_and_formulas_run_nothing(rules):
    inn(rules)
    assert run("build", "house").status == 1
    assert sorted(os.listdir()) == ["duel.yaml", "house", "inn"]


@pytest.mark.parametrize("key", ["colour", "paper", "icons", "appendices"])
def test_a_setting_of_the_book_is_one_of_those_known(key):
    code = json.dumps("#000000; } owned {")
    value = {"icons": f"{{attack: {code}}}", "appendices": f"[{code}]"}.get(key, code)
    write("odd", {"pack.yaml": f"id: odd\nbook: {{{key}: {value}}}"})
    assert run("build", "odd", "--to", "html").status == 1


_watchers = []
sys.addaudithook(
    lambda event, details: event == "open" and _watchers and _watchers[0].append(details[0])
)


@pytest.fixture
def secrets():
    """Files beside the pack, which the test fails for opening."""
    names = {"secret.png": png(), "secret.csv": "id,name\nsecret,Secret\n", "secret.yaml": "a: b"}
    write("private", names)
    _watchers.append(opened := [])
    yield Path("private").resolve()
    _watchers.clear()
    places = (os.path.realpath(one) for one in opened if not isinstance(one, int))
    assert not [place for place in places if "private" in Path(os.fsdecode(place)).parts[-2:]]


@pytest.mark.parametrize(
    "way", ["../private/", "..\\private\\", "a/../../private/", "{}/", "C:/", "link/", ".hidden/"]
)
def test_a_picture_or_sheet_outside_the_pack(way, secrets):
    way = way.format(secrets)
    inn(f"chapter: {{picture: '{way}secret.png'}}\nitems: '{way}secret.csv'")
    if way == "link/":
        Path("house/link").symlink_to(secrets)
    for command in ("build house", "bundle house", "new copy --copy house"):
        assert "outside-pack" in {one["code"] for one in said(*command.split())}


@pytest.mark.parametrize("name", ["secret.png", "secret.csv", "secret.yaml"])
def test_a_file_that_is_a_link(name, secrets):
    named = {"secret.png": "chapter: {picture: secret.png}", "secret.csv": "items: secret.csv"}
    inn(named.get(name))
    Path("house", name).symlink_to(secrets / name)
    assert "outside-pack" in {one["code"] for one in said()}


def test_a_pack_on_the_network_is_not_looked_for():
    inn("pack: '\\\\127.0.0.1\\share'\ncombatants: {a: {}}")
    assert only()["code"] == "outside-pack"


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_a_picture_that_is_a_script(name):
    inn(f"chapter: {{picture: {name}}}", {f"house/{name}": "<svg><script>owned()</script></svg>"})
    assert only("build", "house", "--to", "html")["code"] == "picture"


def bundle_with(entries):
    inn()
    done("bundle house -o house.zip")
    with zipfile.ZipFile("house.zip", "a") as bundle:
        for name, text in entries.items():
            bundle.writestr(name, text)


@pytest.mark.parametrize(
    "name", ["../a.yaml", "house/../../a.yaml", "house/..\\..\\a.yaml", "/a.yaml", "C:a.yaml"]
)
def test_a_bundle_entry_that_leads_out(name):
    bundle_with({name: "chapter: Out"})
    before = set(Path().rglob("*"))
    assert only("unpack", "house.zip", "-o", "deep/out")["code"] == "bundle"
    assert set(Path().rglob("*")) == before


def test_a_bundle_unpacks_no_link_program_or_hidden_file():
    link = zipfile.ZipInfo("house/link.yaml")
    link.create_system, link.external_attr = 3, 0o120777 << 16
    bundle_with({link: "chapter: a", "house/run.bat": "a", "house/.ci/a.yml": "chapter: a"})
    done("unpack house.zip -o out")
    assert sorted(os.listdir("out/house")) == ["bases", "link.yaml", "pack.yaml"]
    assert not Path("out/house/link.yaml").is_symlink()


@pytest.mark.parametrize("name", ["conftest.py", ".git/a.txt"])
def test_a_program_is_not_carried_as_a_spreadsheet(name):
    bundle_with({"house/a.yaml": f"items: {name}", f"house/{name}": "owned()"})
    assert run("unpack", "house.zip", "-o", "out").status == 1
    assert not Path("out").exists()


def test_a_workbook_cannot_read_another_file(secrets):
    inn("items: {club: {name: Club}}")
    done("export house -o honest.xlsx")
    entity = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{(secrets / "secret.csv").as_uri()}">]>'.encode()
    with zipfile.ZipFile("honest.xlsx") as honest, zipfile.ZipFile("house/a.xlsx", "w") as bent:
        for name in honest.namelist():
            xml = honest.read(name)
            bent.writestr(name, entity + xml.replace(b"Club", b"&x;") if b"Club" in xml else xml)
    inn("items: a.xlsx")
    assert only()["code"] == "spreadsheet"


@pytest.mark.parametrize(
    "carried",
    [
        {"../../a.yaml": "chapter: a"},
        {"a.yaml": "items: ../private/secret.csv"},
        {"a.yaml": "stats: {'a = owned()': {}}"},
        {"a.yaml": "chapter: !!python/name:os.mkdir"},
    ],
)
def test_the_packs_in_a_log_are_held_to_the_same_rules(carried, secrets):
    inn()
    done("fight duel.yaml --seed 1 --log a.log")
    first, rest = Path("a.log").read_text("utf-8").split("\n", 1)
    heading = json.loads(first)
    heading["packs"][-1]["files"] |= carried
    write(".", {"a.log": f"{json.dumps(heading)}\n{rest}"})
    assert run("replay", "a.log").status == 1


@pytest.mark.parametrize(
    "entry", [{"set": "ana.__class__", "to": 1}, {"set": "ana.fight", "to": 1}, {"do": "__init__"}]
)
def test_an_entry_of_a_log_reaches_only_the_game(entry):
    inn()
    done("fight duel.yaml --seed 1 --log a.log")
    first = Path("a.log").read_text("utf-8").split("\n")[0]
    write(".", {"a.log": f"{first}\n{json.dumps({'at': 1} | entry)}\n"})
    assert run("replay", "a.log").status == 1


def test_a_build_folder_that_came_with_the_pack(secrets):
    inn()
    names = ["../../private/secret.csv", "html/../../../duel.yaml", str(secrets / "secret.png")]
    record = {"files": {"python": names, "markdown": ["reference.md"]}}
    write("build/house", {"rulewright-build.json": json.dumps(record)})
    Path("build/house/.rulewright.lock").symlink_to(secrets / "made")
    Path("build/house/reference.md").symlink_to(secrets / "secret.yaml")
    done("build house")
    assert Path("duel.yaml").exists()
    assert len(os.listdir(secrets)) == 3
    assert (secrets / "secret.yaml").stat().st_size == len("a: b")
