"""The book is laid out for its reader: its editions, its entries and its links."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from brawl import brawl, maneuver
from conftest import LIGHT_PACKS, compiled, run, write
from printed import as_read, build, entry, markdown, pages_of, squeezed, text_of, with_book
from rulewright._base.diagnostics import Report
from rulewright._book.edition import Choices, Edition
from rulewright._book.pages.alphabet import by_letter
from rulewright._book.pages.linking import links_in
from rulewright._book.pages.markdown import markdown_files
from rulewright._book.pages.model import Article, passages_in
from rulewright._pipeline.compiling import compile_packs
from rulewright._prose.text import Entry

PLAYERS = ("--edition", "players")
FUMBLE = """
procedures:
  fumble:
    steps: [{change: actor.grit, by: -7}, {give: rattled, until: end of fight}]
conditions: {rattled: {modify: {guard: -3}}}
""" + maneuver("fumble: ")


@cache
def tronos(for_players):
    return Edition(compiled("tronos"), Report(), Choices(for_players=for_players)).book


def page_of(book):
    return markdown_files(book)["reference.md"]


def headings(page):
    return re.findall(r"^## (.*)", page, re.M)


def test_the_players_edition_of_tronos_is_short_and_has_all_that_they_can_do():
    book = tronos(True)
    page = page_of(book)
    assert len([one for one in as_read(page).split() if re.search(r"\w", one)]) <= 14_000
    assert headings(page)[1:3] == ["A Turn at a Glance", "A Sample Round"]
    assert headings(page)[-1] == "Glossary"
    played = {x for x in tronos(False).by_key if x[0] in ("maneuver", "quality", "intention")}
    assert played <= book.by_key.keys()
    assert set(re.findall(r"\]\(#([^)]+)\)", page)) <= set(re.findall(r'id="([^"]+)"', page))


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Disarm", ["4 or more", "lands north, east, south or west", "The prize passes to you"]),
        ("Knock Down", ["Your footing is", "is thrown 2 m for each six"]),
        ("Grapple", ["At level 3, you are both helpless", "the hold loosens by one level"]),
        ("Break Object", ["Breaking by Hand.", "At 0 it breaks"]),
        ("Entangling", ["Your MOV is at most 1 m", "Struggle against the difficulty"]),
        ("MOV", ["Your pace is 3", "metres lost to bulk are", "On rough terrain"]),
        ("Dodge", ["you have taken no movement maneuver", "Take a fatigue, if you can"]),
    ],
)
def test_one_entry_resolves_it(title, words):
    assert [one for one in words if one not in entry(page_of(tronos(True)), title)] == []


@pytest.mark.parametrize("for_players", [True, False])
def test_nothing_is_printed_that_only_a_program_needs(for_players):
    page = as_read(page_of(tronos(for_players)))
    idle = (
        r"^(?:Procedure|Value|Maneuver|Rule|Stat)\b(?: ·|$)"
        "|Intentions: any|Default:|Tactics|rough guess|usually your"
    )
    assert re.findall(idle, page.replace("usually your armor", ""), re.M) == []


def test_the_narrators_edition_adds_rulings_creatures_and_chances():
    whole, short = (as_read(page_of(tronos(one))) for one in (False, True))
    for words in (
        "## Rulings",
        "### Warhorse",
        "### Chances of a Test",
        "Cap on degrees",
        "### Falls",
    ):
        assert (words in whole, words in short) == (True, False), words


def test_a_ruling_on_a_hidden_rule_prints_under_the_rule_that_uses_it():
    more = FUMBLE.replace(
        "  fumble:\n", "  fumble:\n    hidden: true\n    rulings: {ouch: It smarts.}\n"
    )
    brawl(more=more)
    assert "It\n\n- It smarts." in as_read(markdown())


def test_a_helper_prints_in_the_entry_and_on_the_card_of_the_rule_that_needs_it():
    brawl(more=FUMBLE)
    build("brawl", "cards", "--cards", "it")
    for words in ("Subtract 7 from your grit", "−3 to your guard"):
        assert words in entry(markdown(), "It")
        assert squeezed(words) in text_of("build/brawl/cards.pdf")


def test_the_author_can_say_where_a_rule_prints_and_for_whom():
    with_book(
        "book: {under: {none: fumble, duck: jostling}, narrator: [smash, values.yaml]}", more=FUMBLE
    )
    whole, short = markdown(), markdown("brawl", *PLAYERS)
    assert "Subtract 7" in entry(whole, "Fumble")
    assert "Jostling." in entry(whole, "Duck")
    for words in ("Smash", "Your guard is"):
        assert (
            words in as_read(whole),
            words in entry(short, "Punch") + as_read(short).partition("## Actions")[2],
        ) == (True, False)


@pytest.mark.parametrize(
    ("setting", "words"), [("true", "Subtract 3 from"), ("false", "Subtract 1 from")]
)
def test_players_read_a_rule_as_their_table_plays_it(setting, words):
    steps = [
        "{change: target.grit, by: -3, if: options.cruel}",
        "{change: target.grit, by: -1, if: not options.cruel}",
    ]
    brawl(more=f"options: {{cruel: {{default: {setting}}}}}\n" + maneuver(*steps))
    said = entry(markdown("brawl", *PLAYERS), "It")
    assert (said.count("Subtract"), words in said, "cruel" in said) == (1, True, False)
    assert entry(markdown(), "It").count("cruel") == 2


def test_the_sample_round_is_a_real_one_by_the_rules_as_they_stand():
    for bonus in (1, 40):
        with_book("book: {sample: {Ola: sailor, Pia: sailor}}")
        Path("brawl/actions.yaml").write_text(
            Path("brawl/actions.yaml")
            .read_text("utf-8")
            .replace("dice.total + actor[ability]", f"dice.total + {bonus}"),
            "utf-8",
        )
        story = as_read(markdown()).partition("## A Sample Round")[2].partition("\n## ")[0]
        assert "Ola (sailor) has guard 6" in story
        first, second, dice, total = map(
            int, re.search(r"gets (\d) and (\d), which make (\d+)\. (\d+) against", story).groups()
        )
        assert (dice, total) == (first + second, dice + bonus)


def test_the_turn_takes_one_page():
    build("stamina", "pdf", *PLAYERS)
    pages = pages_of("build/stamina/reference.pdf")
    names = [
        squeezed(x.head.name)
        for x in compiled("stamina").rules.actions.values()
        if x.head.kind == "maneuver"
    ]
    assert [one for one in names if one.lower() not in pages[2].lower()] == []
    assert "ASampleRound" in pages[2] + pages[3]


def squares_in(page, caption):
    name = re.search(rf"!\[{caption}.*?\]\((.*?)\)", page)[1]
    path = re.search(r'<path d="(.*?)"', Path("build/brawl", name).read_text("utf-8"))[1]
    return {(int(x), int(y)) for x, y in re.findall(r"M(-?\d+) (-?\d+)", path)}


@pytest.mark.parametrize(("reach", "count"), [(1, 9), (2, 21)])
def test_a_diagram_of_reach_follows_the_rules(reach, count):
    brawl({"distance(self, other) <= 1": f"distance(self, other) <= {reach}"})
    assert len(squares_in(markdown(), "Reach: bottle")) == count


def test_a_diagram_of_an_area_has_the_squares_that_a_fight_catches():
    step = "{for_each: one, in: 'cone(actor, target, 3)', steps: [{change: one.grit, by: -1}]}"
    brawl(more=maneuver(step))
    drawn = squares_in(markdown(), "A cone of 3")
    places = [(x, y) for x in range(-1, 5) for y in range(-2, 3) if (x, y) != (0, 0)]
    sheets = {"me": {}} | {f"c{n}": {"at": one} for n, one in enumerate(places)}
    hurt = {f"c{n}.grit": 10 - (one in drawn) for n, one in enumerate(places)}
    steps = [
        {"turn": "me"},
        {"do": "it", "with": {"target": f"c{places.index((1, 0))}"}, "expect": hurt},
    ]
    write(".", {"it.yaml": json.dumps({"pack": "brawl", "combatants": sheets, "steps": steps})})
    assert (len(drawn), run("test", "it.yaml").status) == (7, 0)


def test_links_come_from_the_logic_and_not_from_the_spelling():
    more = """
stats: {heft: {name: Size, text: Of a body.}, caliber: {name: Size, of: item, text: Of a tool.}}
maneuvers:
  it:
    inputs: {target: enemy}
    text: No mere Step.
    steps: [{swing: target, if: actor.heft > 0}]
    wording: Make two swings, or step back, by your size.
"""
    brawl(more=more)
    said = markdown().partition("### It\n")[2].partition("\n##")[0]
    assert re.findall(r"\[(\w+)\]\(#([\w-]+)", said) == [
        ("swings", "procedure-swing"),
        ("size", "stat-heft"),
    ]


def followed(book):
    def of(part):
        clauses = tuple(one.clause for one in passages_in([part]))
        return links_in(Entry(("", ""), "", "", mechanics=clauses)) | links_in(part.entry)

    articles = (x for chapter in book.chapters for x in chapter.parts if isinstance(x, Article))
    return {x.entry.key: of(x) - {one.rule for one in passages_in([x])} for x in articles}


@pytest.mark.parametrize(
    "pack",
    [pytest.param("tronos", marks=pytest.mark.slow), *(x for x in LIGHT_PACKS if x != "srd5")],
)
def test_in_every_language_an_entry_links_to_what_it_calls(pack):
    other = compile_packs([pack], Report(), "ru" if pack == "stamina" else "pt-BR")
    for edition in (Edition(compiled(pack), Report()), Edition(other, Report())):
        book, uses = edition.book, edition.wording.uses
        printed = {one.rule for chapter in book.chapters for one in passages_in(chapter.parts)}
        for key, links in followed(book).items():
            called = {x for x in uses.called_outright(key) if x[0] in ("procedure", "maneuver")}
            assert called - printed <= links, key


def test_a_notation_links_to_the_rule_that_gives_it_a_meaning():
    assert (
        "[−2D](#procedure-test)" in page_of(tronos(True)).partition("### Counter-Attack")[2][:900]
    )


def test_names_go_in_the_order_of_their_alphabet():
    names = ["Удар 10", "Йод", "Боинг", "Икра", "Удар 2", "Бой", "Ёж", "Еда", "Égua", "Eixo"]
    assert by_letter(names, str) == [
        ("E", ["Égua", "Eixo"]),
        ("Б", ["Боинг", "Бой"]),
        ("Е", ["Еда", "Ёж"]),
        ("И", ["Икра"]),
        ("Й", ["Йод"]),
        ("У", ["Удар 2", "Удар 10"]),
    ]


def test_a_homebrews_rules_print_beside_their_kin():
    brawl()
    rules = """
maneuvers: {hook: {type: attack, text: Wide.}, jab: {from: punch}}
passives: {closing_time: {text: All out.}}
"""
    write("house", {"pack.yaml": "id: house\nextends: {brawl: '1'}", "rules.yaml": rules})
    titles = re.findall(r"^###? (.*)", markdown("house", "--lang", "pt-BR"), re.M)
    assert titles[titles.index("Punch") :][:5] == ["Punch", "Jab", "Smash", "Hook", "Step"]
    assert titles[titles.index("Closing Time") - 1] == "Regras da Casa"


def test_the_homebrewery_gets_pages_and_no_stray_marks():
    build("stamina", "homebrewery")
    pages = Path("build/stamina/homebrewery.md").read_text("utf-8").split("\n\\page\n")
    assert len(pages) > 5
    assert max(map(len, pages)) < 5000
    assert [one for one in pages if "<a " in one or one.strip().splitlines()[-1][0] == "#"] == []
    brawl({"A straight punch, at +{bonus}.": '":- left"'})
    build("brawl", "homebrewery")
    assert "\n&#58;- left\n" in Path("build/brawl/homebrewery.md").read_text("utf-8")


def test_an_account_says_what_a_roll_was_for_and_what_came_of_it():
    run("new", "game", "--starter", "percentile")
    steps = "[{turn: a}, {do: strike, dice: [[30], [1]]}]"
    sheets = "{a: {melee: 50, items: {it: {hands: 1}}}, b: {evasion: 50}}"
    write(".", {"it.yaml": f"pack: game\nmax_rounds: 1\ncombatants: {sheets}\nsteps: {steps}"})
    told = " ".join(run("fight", "it.yaml", "--seed", 1).out.split())
    assert "attack (blow): a rolls 1d100: 30. Outcome: success." in told
    assert "attack (defense): b rolls 1d100: 1. Outcome: critical." in told
