"""What the book says, whatever its format."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from brawl import DUEL, brawl
from conftest import PACKS, ROOT, compiled, run, write
from printed import build, markdown, png, with_book
from rulewright._model.expressions import Param
from rulewright._model.index import Index
from rulewright._model.walking import find
from rulewright._prose.entries import Wording

PRINTED_PUNCH = f"""{DUEL}examples:
  - name: A plain punch
    print: true
    text: Ana swings at Bruno.
    steps:
      - turn: ana
      - do: punch
        with: {{target: bruno}}
        dice: [[2, 3]]
        expect: {{bruno.grit: 18}}
"""
HOUSE_RULES = """
id: house
name: House Rules
extends: {brawl: "1"}
changes:
  - {change: maneuvers.punch.params.bonus, to: 2}
  - remove: passives.jostling
maneuvers:
  jab: {from: punch, text: Quicker than a Punch.}
"""


@pytest.mark.parametrize("pack", PACKS)
def test_each_param_changes_its_rules_text(pack):
    rules = compiled(pack).rules
    index, checked = Index(rules), 0
    for rule in rules.by_key.values():
        for param in rule.head.params:
            before = Wording(rules, index).entry(rule)
            mentions = [one for one in find(Param, rule) if one.rule == param.rule]
            mentions = [param, *(one for one in mentions if one.name == param.name)]
            was = param.value
            try:
                for one in mentions:
                    object.__setattr__(one, "value", not was if isinstance(was, bool) else was + 1)
                assert Wording(rules, index).entry(rule) != before, (rule.head.id, param.name)
            finally:
                for one in mentions:
                    object.__setattr__(one, "value", was)
            assert not rule.head.is_hidden
            checked += 1
    assert checked > 5


OTHER_LANGUAGES = dict.fromkeys(PACKS, ("pt-BR",)) | {"stamina": ("ru",), "srd5": ()}


@pytest.mark.parametrize(
    ("pack", "language"),
    [(pack, own) for pack in PACKS for own in ("en", *OTHER_LANGUAGES[pack])],
)
def test_a_bundled_book_is_whole_and_shows_no_code(pack, language):
    assert build(pack, "json", "--lang", language, "--json").json["diagnostics"] == []
    document = json.loads(Path(f"build/{pack}/reference.json").read_text(encoding="utf-8"))
    parts = [part for chapter in document["chapters"] for part in chapter["parts"]]
    in_book = {one.get("rule") for part in parts for one in (part, *part.get("rows", ()))}
    texts = [rule["text"] for rule in document["rules"] if rule["key"] in in_book]
    accounts = [line["text"] for part in parts for line in part.get("account", ())]
    assert len(texts) > 30
    assert accounts
    code = r"\S*(?:\w_\w|[a-z]{2}\.[a-z]{2}|[=!<>]=|[{}*])\S*"
    assert re.findall(code, "\n".join(texts + accounts)) == []


def test_json_follows_its_schema():
    brawl(**{"actions.examples": PRINTED_PUNCH})
    build("brawl", "json")
    document = json.loads(Path("build/brawl/reference.json").read_text(encoding="utf-8"))
    schema = json.loads((ROOT / "schemas/reference.schema.json").read_text(encoding="utf-8"))
    Draft202012Validator(schema).validate(document)
    (punch,) = [rule for rule in document["rules"] if rule["id"] == "punch"]
    assert punch["params"] == {"bonus": 1}
    assert punch["definition"]["steps"] == [{"do": "swing", "modify": {"total": "+bonus"}}]
    assert "A straight punch, at +1." in punch["text"]


def test_what_only_a_compiler_can_print():
    brawl()
    page = markdown()
    assert "| [Drunk](#intention-drunk) | ● |  | ● |" in page
    assert re.search(r"\*Found on:\* \[Bottle\]", page, re.I)
    assert "*Modified by:* [dazed]" in page.partition("### Swing")[2].partition("###")[0]
    assert "**Computed:** guard 6" in page.partition("### Sailor")[2]


def test_a_printed_example_is_a_real_run_in_its_chapter():
    brawl(**{"actions.examples": PRINTED_PUNCH})
    chapter = markdown().partition("## Actions")[2].partition("\n## ")[0]
    assert "Example: A plain punch" in chapter
    assert "9 against 6." in chapter
    assert "Bruno: grit 20 → 18." in chapter


@pytest.mark.parametrize(("bonus", "is_told"), [(1, True), (0, False)])
def test_an_example_whose_figures_a_homebrew_changes_loses_its_text(bonus, is_told):
    brawl(**{"actions.examples": PRINTED_PUNCH})
    change = f"changes: [{{change: maneuvers.punch.params.bonus, to: {bonus}}}]"
    write("house", {"pack.yaml": f"id: house\nextends: {{brawl: '1'}}\n{change}"})
    page = markdown("house")
    assert (f"{8 + bonus} against 6." in page, "Ana swings at" in page) == (True, is_told)


def test_an_example_that_no_longer_holds_is_left_out():
    brawl({"{bonus: 1}": "{bonus: 3}"}, **{"actions.examples": PRINTED_PUNCH})
    assert "warning[print]" in build("brawl", "markdown").err
    assert "A plain punch" not in markdown()


def test_the_pack_decides_chapters_pictures_and_appendices():
    settings = "chapters: [effects, actions]\nbook: {appendices: [credits], cover: art/front.png}"
    with_book(
        settings,
        tricks="chapter: {joins: actions}\nmaneuvers: {jab: {from: punch}}",
        lore="chapter: {name: The Inn, text: It leaks., picture: art/front.png, caption: At dusk}",
    )
    write("brawl", {"art/front.png": png()})
    page = markdown()
    headings = re.findall(r"^## (.*)", page, re.M)
    assert headings[3:5] == ["Effects", "Actions"]
    assert headings[-1] == "Credits"
    assert not {"Tricks", "Index"} & set(headings)
    assert "### Jab" in page.partition("## Actions")[2].partition("\n## ")[0]
    (name,) = re.findall(r"!\[At dusk\]\((.*)\)", page)
    assert Path("build/brawl", name).read_bytes() == png()


def test_files_that_join_each_other_still_print():
    brawl(
        a="chapter: {joins: b}\nmaneuvers: {jab: {from: punch}}",
        b="chapter: {joins: a}\nmaneuvers: {hook: {from: punch}}",
    )
    assert re.findall(r"^### (Jab|Hook)", markdown(), re.M) == ["Jab", "Hook"]


def test_a_homebrew_prints_clean_marked_or_alone():
    brawl()
    write("house", {"pack.yaml": HOUSE_RULES})
    clean, marked = markdown("house"), markdown("house", "--changes", "marked")
    supplement = markdown("house", "--changes", "only")
    assert "A straight punch, at +2." in clean
    assert "**Changed**" not in clean
    for page in (marked, supplement):
        assert "> **Changed**\n> - Bonus 1 to 2" in page
        assert "> **New**" in page
        assert "## Removed Rules\n\n- Jostling" in page
        assert set(re.findall(r"\]\(#([^)]+)\)", page)) <= set(re.findall(r'id="([^"]+)"', page))
    assert "### Smash" in marked
    assert re.findall(r"^### (.*)", supplement, re.M) == ["Punch", "Jab"]
    assert "Changes to Tavern Brawl" in supplement


def test_a_game_has_no_changes_to_print():
    brawl()
    ran = run("build", "brawl", "--changes", "only")
    assert (ran.status, "error[print]" in ran.err) == (1, True)


def test_a_missing_translation_warns_and_falls_back():
    brawl()
    assert "warning[untranslated]" in build("brawl", "markdown", "--lang", "ru").err
    page = markdown("brawl", "--lang", "ru")
    assert "A straight punch, at +1." in page
    assert "## Содержание" in page
