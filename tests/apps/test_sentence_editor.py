"""The sentence editor, through its calls: what it offers, what it writes and what it refuses."""

from difflib import ndiff
from pathlib import Path

import pytest

from brawl import brawl
from conftest import run, write
from delve import delve
from designer import Designer
from rulewright._apps.workbench.jobs import Refused
from rulewright._apps.workbench.rules import calls, effects
from rulewright._base.diagnostics import ContentError
from rulewright._edit.sentences.ranges import making_way
from rulewright_runtime.tooling import speaking

STEP, FACT, EFFECT = "Add a sentence", "Add a type, a limit or a trigger", "Add an effect"


@pytest.fixture
def you():
    brawl({"params: {bonus: 1}": "params: {bonus: 1}   # keep it small"})
    return Designer("brawl")


def saved(you, name="actions.yaml"):
    you.desk.project.save()
    return Path("brawl", name).read_text("utf-8")


def test_a_sentence_is_found_by_its_words_and_only_its_line_is_written(you):
    before = Path("brawl/actions.yaml").read_text("utf-8").splitlines()
    you.open("maneuver", "punch").pick(STEP, "subtract 2 from target grit")
    assert "Subtract 2 from the target's grit." in you.sentences
    # The swing would take a `weapon` by its name, so none may be added unasked.
    assert you.body["inputs"] == {"target": "enemy"}
    after = saved(you).splitlines()
    assert [one for one in ndiff(before, after) if one[0] in "+-"] == [
        "+       - change: target.grit",
        "+         by: -2",
    ]


def test_an_input_comes_and_goes_with_the_sentence_that_needs_it(you):
    you.new("Taunt").pick(STEP, "subtract 1 from target grit")
    assert list(you.body["inputs"]) == ["target"]
    you.type("Remove", within="Subtract")
    assert "inputs" not in you.body


def test_a_reaction_to_being_the_target_has_no_target_of_its_own(you):
    you.new("Flinch").pick(FACT, "swing you are the target")
    assert (you.body["by"], you.body.get("inputs")) == ("target", None)


def test_a_condition_is_built_from_choices(you):
    you.open("maneuver", "punch").pick("Add a requirement", "target's grit less than 5")
    you.pick("the target's grit is less than 5", "or", "you are dazed")
    assert you.body["requires"] == [{"that": "target.grit < 5 or actor.dazed"}]


def test_a_sentence_that_begins_with_if_leads_to_its_condition(you):
    part = you.open("maneuver", "punch").part(STEP)
    first = you.offers(part, query="if the target is dazed, it falls")[0]
    assert (first["label"], first["left_over"]) == ("If…", "the target is dazed")


def test_a_figure_is_typed_as_people_do_and_a_word_is_refused(you):
    you.open("maneuver", "punch").type("1", " −2 ", within="Bonus")
    assert you.body["params"] == {"bonus": "-2"}
    with pytest.raises(ContentError, match="two"):
        you.type("-2", "two", within="Bonus")


def test_a_formula_is_completed_and_its_mistakes_are_told(you):
    part = you.open("maneuver", "punch").part("1", within="Resolve")
    assert you.complete("target.gr|", part=part["id"]) == ["grit"]
    with pytest.raises(Refused, match="did you mean `grit`"):
        you.send(part, formula="target.girt")
    you.send(part, formula="target.grit")
    assert you.body["steps"][0]["modify"] == {"total": "+target.grit"}


def test_the_yaml_is_completed_too(you):
    text = you.open("maneuver", "punch").rule["yaml"].replace("+bonus", "+target.gr|")
    assert you.complete(text) == ["grit"]


@pytest.mark.parametrize(
    ("name", "made"), [("2-handed sword", "handed_sword_2"), ("Punch", "punch_2")]
)
def test_an_id_is_made_for_any_name(you, name, made):
    assert you.new(name, "item").about["id"] == made
    assert (you.rule["title"], you.rule["state"]["errors"]) == (name, 0)


def test_a_rule_from_a_pattern_lands_beside_its_kin(you):
    patterns = calls._patterns(you.desk, {})
    you.new("Jab", pattern=next(n for n, x in enumerate(patterns) if "Punch" in x["like"]))
    assert "jab:" in saved(you)


def test_a_homebrews_new_rule_prints_in_the_chapter_of_its_kin():
    you = Designer("stamina").new("Soaked", "condition").new("Lunge", pattern=0)
    chapters = calls._outline(you.desk, {})["chapters"]
    (own,) = (one for one in chapters if "lunge" in [x["id"] for x in one["rules"]])
    assert "maneuver" in [x["kind"] for x in own["rules"] if not x["is_changed"]]


def test_a_rule_shows_what_uses_it_and_what_it_uses(you):
    found = calls._uses(you.desk, {"kind": "procedure", "id": "swing"})
    titles = {side: [one["title"] for one in rules] for side, rules in found.items()}
    assert "Punch" in titles["used_by"] and "Blows" in titles["uses"]


def test_a_new_id_is_followed_everywhere_and_old_homebrew_goes_on_working(you):
    change = "changes: [{change: procedures.swing.text, to: Wild.}]"
    write(
        "house",
        {
            "pack.yaml": "format: 1\nid: house\nname: H\nextends: {brawl: '*'}\n",
            "a.yaml": change,
        },
    )
    assert run("check", "house").status == 0
    now = calls._rename(you.desk, {"kind": "procedure", "id": "swing", "to": "Wild Blow"})
    assert (now["id"], now["state"]["errors"]) == ("wild_blow", 0)
    assert "do: swing" not in saved(you)
    assert run("check", "brawl", "--json").json["diagnostics"] == []
    assert run("test", "brawl").status == run("check", "house").status == 0


def test_a_params_new_id_is_followed_in_formulas_and_texts(you):
    you.open("maneuver", "punch").type("Its id", "Edge", within="Bonus")
    text = saved(you)
    assert all(one in text for one in ("{edge: 1}   # keep it small", "+edge", "at +{edge}"))


def test_a_text_is_shown_and_written_in_the_pages_language():
    with speaking("ru"):
        you = Designer("stamina").open("maneuver", "shove")
        text = you.parts[1]["value"]
        assert text and text != you.body["text"]
        you.send(you.parts[1], value="Оттолкните врага.")
        assert "Оттолкните врага." in str(you.rule["entry"])
        assert you.desk.project.packs[-1].language == "ru"


def test_a_creature_gets_an_item_by_its_name():
    you = Designer(delve()).open("creature", "knight")
    you.pick("Add a stat, a trait or an item", "brand")
    assert you.body["items"]["brand"]["from"] == "brand"


@pytest.mark.parametrize(
    ("old", "new", "others"),
    [
        ("4-6", "3-7", ["1-2", "8+"]),
        ("4-6", "5", ["1-4", "6+"]),
        ("4-6", "", ["1-6", "7+"]),
        ("4-6", "four", ["1-3", "7+"]),
        ("", "10+", ["1-3", "7-9"]),
        ("", "1", ["2-3", "7+"]),
    ],
)
def test_a_range_makes_way_for_its_neighbour(old, new, others):
    assert list(making_way({"a": "1-3", "b": "7+"}, new, old).values()) == others


def test_rows_are_changed_added_and_removed_one_at_a_time(you):
    you.open("table", "blows").type("4+", "6+").type("Add a row: 4, 5-7 or 8+", "0-1")
    assert list(you.body["rows"]) == ["up to -1", "0-1", "2-5", "6+"]
    you.type("Remove", within="0-1")
    assert list(you.body["rows"]) == ["<= 1", "2-5", "6+"]
    with pytest.raises(ContentError, match="2-5"):
        you.type("6+", "2-5")
    you = Designer(delve()).open("table", "location").type("7-18", "5-16")
    assert [one["on"] for one in you.body["rows"].values()] == ["1-4", "5-16", "17-20"]


def test_other_words_for_a_comparison_find_the_same_one(you):
    you.open("maneuver", "punch").pick("Add a requirement", "target's grit 5 or more")
    assert you.body["requires"] == [{"that": "target.grit >= 5"}]


@pytest.fixture(scope="module")
def tronos():
    return Designer("tronos")


def test_a_reaction_is_not_offered_what_its_moment_cannot_know(tronos):
    def claims(moment):
        tronos.new("Riposte").pick(FACT, f"{moment}, you are the target")
        found = tronos.offers(tronos.part("Add a requirement"), query="the attack misses")
        return [one["label"] for one in found]

    assert "the attack misses" not in claims("an attack is declared")
    assert "the attack misses" in claims("after an attack")


def test_a_level_goes_when_the_last_use_of_it_does(tronos):
    tronos.new("Pick", "quality").pick("Add a setting", "level")
    tronos.pick(EFFECT, "attack with this item ignores X armor")
    assert (tronos.body["level"], tronos.body["modify"]["attack.armor"]["add"]) == ("X", "-X")
    assert "level" not in tronos.type("Remove", within="armor").body


def test_what_happens_to_someone_does_not_read_as_their_deed(tronos):
    tronos.new("Deep Cuts", "passive").pick(EFFECT, "after each damage, victim")
    assert tronos.sentences[-1].endswith("Damage in which you are the victim:")


@pytest.mark.slow
def test_a_new_reaction_is_compared_on_the_same_target(tronos):
    tronos.new("Sneer").pick(FACT, "an attack misses, you are the target")
    tronos.pick(STEP, "you take a fatigue").pick("Add a requirement", "weapon has defensive")
    asked = {"attack": "light_attack", "weapon": "arming_sword", "answer": "sneer"}
    job = tronos.desk.jobs.by_id[effects._odds(tronos.desk, asked)["job"]]
    found = job.status(patience=120)["result"]
    assert found["before"]["target"] == found["after"]["target"]


def test_a_column_that_is_worked_out_shows_its_figures_and_its_formula(tronos):
    tronos.open("table", "life_bars")
    assert tronos.sentences[tronos.sentences.index("7") + 1 :].count("84") == 1
    tronos.type("1", "0", within="Wounds: ")
    assert tronos.body["columns"]["wounds"]["formula"] == "per_wound * (endurance - 0)"
    assert "91" in tronos.sentences
