"""Chapters that are written in Markdown."""

import json
import re
from pathlib import Path

import pytest

from conftest import run, write
from inn import only
from printed import EVERYTHING, as_read, build, entry, markdown, png, squeezed, text_of, with_book

INTRO = """# At the Door

Leave your *knife* with the **landlord**.
A [[punch]] is at +{maneuvers.punch.bonus}, so [[duck|keep low]].

## What you need

- Two dice
  1. One red
  2. One white
- A table, to [hide](jostling) under

| Drink | Price |
|---|---|
| Ale | 3 |

> ### A tip
>
> Pay first.

![The sign](art/sign%20board.png)

![[smash]]

And that is all.
"""


def written(text=INTRO, listed="intro.md", **files):
    with_book(f"chapters: [{listed}, actions]", **files)
    write("brawl", {"intro.md": text, "art/sign board.png": png()})


def chapter(page, title):
    return page.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


def test_every_part_of_a_chapter_prints_in_every_format():
    written()
    build("brawl", EVERYTHING)
    own = chapter(markdown(), "At the Door")
    for part in (
        "Leave your *knife* with the **landlord**. "
        "A [Punch](#maneuver-punch) is at +1, so [keep low](#maneuver-duck).",
        "### What you need\n\n- Two dice\n  1. One red\n  2. One white\n"
        "- A table, to [hide](#passive-jostling)",
        "| Drink | Price |\n| --- | --- |\n| Ale | 3 |",
        "> #### A tip\n>\n> Pay first.",
        "![The sign](picture-1.png)",
    ):
        assert part in own
    assert own.index("The sign") < own.index("### Smash") < own.index("And that is all.")
    page = Path("build/brawl/reference.html").read_text("utf-8")
    assert "<i>knife</i> with the <b>landlord</b>" in page
    for words in ("What you need", "1.One red", "Ale3", "Pay first.", "The sign"):
        assert squeezed(words) in text_of("build/brawl/reference.pdf")
    assert "#" not in text_of("build/brawl/reference.pdf")
    document = json.loads(Path("build/brawl/reference.json").read_text("utf-8"))
    assert document["chapters"][0]["written"][-1]["line"] == [{"text": "And that is all."}]


def test_a_rule_that_is_placed_moves_and_the_rest_still_print():
    written()
    page = markdown()
    assert page.count("### Smash") == 1
    assert "### Punch" in chapter(page, "Actions")


def test_a_file_an_example_and_a_table_of_chances_can_be_placed():
    more = """
combatants: {ana: {}, bruno: {}}
examples:
  - name: A miss
    print: true
    steps: [{turn: ana}, {do: punch, dice: [[1, 1]], expect: {bruno.grit: 10}}]
chances:
  - name: Hitting
    combatants: {a: {}, b: {}}
    steps: [{do: swing, by: a, with: {target: b}}]
    of: result.total >= column
    rows: {vary: a.brawn, values: 1..2, name: Brawn}
    columns: {values: [8]}
"""
    written("![[Hitting]]\n![[effects.yaml]]\n![[a miss]]", more=more)
    page = markdown()
    assert re.search(r"### Hitting.*58%.*### Jagged.*Example: A miss", chapter(page, "Intro"), re.S)
    assert ("## Effects" in page, page.count("A miss")) == (False, 1)


@pytest.mark.parametrize(
    ("typed", "pointed_at", "words"),
    [
        ("A [[pnuch]] hurts.", "pnuch", "`punch`"),
        ("A [blow](pnuch) hurts.", "pnuch", "`punch`"),
        ("![[maneuvers.smsh]]", "maneuvers", "smash"),
        ("- One\n  at +{maneuvers.punch.bouns}.", "bouns", "bonus"),
        ("| a | b |\n|-|-|\n| [[punch]] | [[pnuch]] |", "pnuch", "`punch`"),
        ("![It](lost.png)", "lost", "lost.png"),
        ("![It](../duel.png)", "../", "folder"),
        ("![It](https://example.org/a.png)", "https", "folder"),
        ("![[punch]]\n\n![[Punch]]", "Punch", "twice"),
        ("> ![[punch]]", "punch", "line of its own"),
        ("![[intro.md]]", "intro", "`chapters`"),
    ],
)
def test_a_broken_reference_is_an_error_at_its_place(typed, pointed_at, words):
    written(text := f"# Title\n\nFine.\n\n{typed}\n")
    found = only("check", "brawl")
    assert (found["file"], found["line"]) == ("brawl/intro.md", text.count("\n"))
    assert text.split("\n")[found["line"] - 1][found["column"] - 1 :].startswith(pointed_at)
    assert words in found["message"] + found["hint"]


def test_html_and_typst_stay_text():
    nasty = [
        '<script>alert("x")</script> <img src=x onerror=y> <style>p{color:red}</style>',
        '#panic("x") #let a = {1} $x$ @b <c>',
        "[here](javascript:alert) `[[pnuch]] {a.b}` \x01maneuver:punch\x02forged\x03 \x0e0\x0f",
    ]
    written("\n\n".join([*nasty, "[Ours](https://example.org/)"]))
    build("brawl", "markdown,page")
    page = Path("build/brawl/reference.html").read_text("utf-8").partition("<script>const")[0]
    assert (
        re.findall(
            r"<script|<img src=x|p\{color|href=\"(?!#|data:)|>forged<",
            page.replace("&gt;p{color", ""),
        )
        == []
    )
    assert "Ours (https://example.org/)" in page
    assert "<script" not in markdown()
    written("\n\n".join(nasty[:2]))
    build("brawl", "pdf")
    assert all(squeezed(one) in text_of("build/brawl/reference.pdf") for one in nasty[:2])


def test_a_plain_text_and_a_file_that_is_not_listed_stay_as_they_were():
    with_book("", lore="chapter: {text: '## Not a *heading* [[punch]]'}")
    write("brawl", {"README.md": "[[nothing]]"})
    assert "\\#\\# Not a \\*heading\\* \\[\\[punch\\]\\]" in markdown()


@pytest.mark.parametrize(
    ("saved", "listed"),
    [
        (INTRO, "intro"),
        (INTRO.replace("\n", "\r\n").encode("utf-8-sig"), "intro.md"),
        (INTRO.encode("utf-16"), "./intro.md"),
        (f"---\ntags:\n  - draft\n---\n{INTRO}", "intro.md"),
        (INTRO.replace("# At the Door", "\n\nAt the Door\n==="), "intro.md"),
        (
            INTRO.replace("[[punch]]", "[[Punch]]").replace("![[smash]]", "![[ maneuvers.smash ]]"),
            "intro.md",
        ),
    ],
    ids=range(6),
)
def test_a_chapter_as_people_save_it(saved, listed):
    written()
    clean = markdown()
    written(saved, listed)
    assert markdown() == clean


def test_a_chapter_is_translated_by_its_paragraphs_and_a_changed_one_lapses():
    pairs = {
        "At the Door": "À Porta",
        "A [[punch]] is at +{maneuvers.punch.bonus}.": (
            "Um [[punch|soco]] tem +{maneuvers.punch.bonus}."
        ),
    }
    translations = "translations: " + json.dumps([{"en": x, "pt-BR": y} for x, y in pairs.items()])
    written(
        "# At the Door\n\nA [[punch]] is\nat +{maneuvers.punch.bonus}.\n\nPay first.",
        pt=translations,
    )
    assert "Um [soco](#maneuver-punch) tem +1." in chapter(
        markdown("brawl", "--lang", "pt-BR"), "À Porta"
    )
    wanted = run("translate", "brawl", "--lang", "pt-BR").out
    assert ("Pay first." in wanted, "At the Door" in wanted) == (True, False)
    write("brawl", {"intro.md": "# At the Door\n\nA [[punch]] is slow."})
    assert "is slow." in chapter(markdown("brawl", "--lang", "pt-BR"), "À Porta")


def test_a_homebrew_adds_a_chapter_and_its_bases_follow_its_rules():
    written()
    changes = (
        "changes: [{change: maneuvers.punch.params.bonus, to: 4}, {remove: passives.jostling}]"
    )
    pack = f"id: house\nextends: {{brawl: '1'}}\nchapters: [ours.md, actions]\n{changes}"
    write("house", {"pack.yaml": pack, "ours.md": "# Our Way\n\n![[smash]]"})
    page = markdown("house")
    assert "is at +4" in page
    assert "A table, to hide under" in page
    assert (page.count("### Smash"), "### Smash" in chapter(page, "Our Way")) == (1, True)
    supplement = markdown("house", "--changes", "only")
    assert "landlord" not in supplement


def test_a_chapter_for_the_narrator_keeps_its_words_from_players():
    with_book("chapters: [secret.md]\nbook: {narrator: [secret.md]}")
    write("brawl", {"secret.md": "# Secrets\n\nThe ale is water.\n\n![[punch]]"})
    assert "The ale is water." in markdown()
    short = markdown("brawl", "--edition", "players")
    assert ("The ale is water." in as_read(short), "straight punch" in entry(short, "Punch")) == (
        False,
        True,
    )


def test_a_bundle_carries_chapters_and_a_log_does_not():
    written()
    run("bundle", "brawl", "-o", "it.zip")
    assert run("build", "it.zip", "-o", "out", "--to", "markdown").status == 0
    assert Path("out/brawl/reference.md").read_text("utf-8") == markdown()
    run("fight", "duel.yaml", "--seed", 1, "--log", "it.log")
    heading = json.loads(Path("it.log").read_text("utf-8").partition("\n")[0])
    assert heading["packs"][0]["assets"]["intro.md"] == ""
    assert run("replay", "it.log", "--json").json["diagnostics"] == []
