"""Hand-written words print only for as long as the logic that they stand for stays."""

import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from conftest import PACKS, ROOT, compiled, run, write
from ferry import RULES, SEALED, SEALS, book, edit, ferry, house, stale
from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs

WEAKER = ("add: -chill,", "add: -2 * chill,")
SOAKED = "Your blows have 1 less force."
BLOW = "The target loses twice your brawn in footing."

# What is edited, the words that must go, and what must print instead.
CHANGES = {
    "a modifier": (*WEAKER, SOAKED, "−2"),
    "a worded step": ("by: -force", "by: -force - 1", BLOW, "force − 1"),
    "a silent step": ("be: actor.heave,", "be: actor.heave + 1,", BLOW, "your heave + 1"),
    "a hidden rule": ("{formula: 2 * brawn, h", "{formula: 3 * brawn, h", BLOW, "3 × your brawn"),
    "a table that illustrates it": (
        "{formula: 2 * brawn, h",
        "{formula: 3 * brawn, h",
        "Force by brawn",
        "Heave",
    ),
    "a text that describes it": ("by: -force", "by: force", "takes its force", "Add the force"),
    "a requirement": ("not actor.overboard", "actor.nerve > 0", "aboard", "nerve is more than 0"),
    "a new requirement": (
        "    requires:\n",
        "    requires:\n      - {that: actor.nerve > 0, else: you dare not}\n",
        "aboard",
        "nerve is more than 0",
    ),
    "a new step": (
        "{target: target}}\n",
        "{target: target}}\n      - {give: seasick}\n",
        "Land a Blow",
        "You are seasick",
    ),
    "a chapter's opening": ("{target: target}}", "{target: actor}}", "A shove costs", "Resolve"),
    "a ruling": ("{target: enemy}", "{target: ally}", "Friends cannot", "target (an ally)"),
    "a phrase": ("footing == 0", "footing <= 1", "have no", "at most 1"),
    "a text that stands for a silent part": (
        "what: maneuver,",
        "what: shove,",
        "nothing at all",
        "Shove",
    ),
    "a silent part that is taken out": (
        '    forbid: [{what: maneuver, because: you are seasick, wording: ""}]\n',
        "    modify: {blow.force: -1}\n",
        "nothing at all",
        "−1 to the force",
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_words_give_way_to_the_generated_sentence(change):
    old, new, gone, printed = CHANGES[change]
    ferry()
    assert gone in book()
    edit(old, new)
    assert stale()
    after = book()
    assert gone not in after
    assert printed in after


def test_the_text_of_a_rule_that_is_left_to_the_narrator_stays_since_it_is_the_rule():
    ferry()
    house("{remove: conditions.seasick.forbid}")
    assert ["still prints" in one for one in stale("house")] == [True]
    assert "nothing at all. The narrator applies" in book("house")


def test_a_steps_words_can_describe_another_rule():
    ferry()
    edit(
        "{remove: soaked}",
        "{remove: soaked, wording: Hit hard again., describes: conditions.soaked}",
    )
    assert "Hit hard again." in book()
    edit(*WEAKER)
    assert "You are no longer soaked." in book()


def test_a_table_that_rules_read_loses_only_its_text():
    ferry()
    edit(
        "describes: [values.heave]", "text: Read it to shove.\n    describes: maneuvers.shove.cost"
    )
    edit(
        "rows: {1: , 2: , 3: }",
        "rows: {1: {force: 1}, 2+: {force: 7}}",
        "{formula: 2 * brawn}\n",
        "number\n",
    )
    edit("be: actor.heave,", 'be: "forces[actor.brawn].force",')
    run("accept", "ferry")
    edit(
        "Put your shoulder into it.\n    cost: action", "Put your shoulder into it.\n    cost: free"
    )
    assert ["this text of `tables.forces`" in one for one in stale()] == [True]
    assert "Read it to shove" not in book()
    assert "| 2+ | 7 |" in book()


def test_a_warning_names_the_ruling_and_the_rule_whose_part_is_gone():
    ferry()
    house("{remove: maneuvers.shove.inputs}", "{change: maneuvers.shove.steps, to: [{do: brace}]}")
    told = "\n".join(stale("house"))
    assert "`maneuvers.shove.rulings.enemies` describes `maneuvers.shove`" in told
    assert "`rules.yaml` describes `maneuvers.shove`" in told


def test_a_ruling_says_so_where_a_homebrew_has_set_its_option():
    ferry()
    edit(
        "describes: maneuvers.shove.inputs}",
        "option: rough}",
        "stats:",
        "options: {rough: {default: false}}\nstats:",
    )
    assert "shoved. (Option: rough.)" in book()
    house(more="options: {rough: true}")
    assert "shoved. (This book departs from that: rough is set to yes.)" in book("house")


def test_check_build_and_show_put_the_old_words_beside_the_new():
    ferry()
    edit(*WEAKER)
    (message,) = stale()
    assert "old: Your blows have {chill} less force.\n  new: Each blow that" in message
    assert "−2 to the force" in message
    assert stale("ferry", "build") == [message]
    assert "old: Your blows" in run("show", "ferry", "soaked").err
    assert run("show", "ferry", "brace").err == ""


def test_no_output_keeps_the_old_words():
    ferry()
    edit(*WEAKER)
    assert run("build", "ferry", "-o", "out", "--to", "python,markdown,html,json").status == 0
    files = [path for path in Path("out").rglob("*") if path.is_file()]
    assert len(files) > 5
    assert not [path for path in files if b"less force" in path.read_bytes()]


def test_the_first_build_seals_and_nothing_else_does():
    ferry(is_sealed=False)
    for command in (["check"], ["build", "--check"], ["test"], ["list"]):
        run(*command, "ferry")
    assert not SEALS.exists()
    book()
    assert SEALS.read_bytes() == (SEALED / SEALS).read_bytes()
    assert run("build", "ferry", "-o", "out", "--to", "markdown", "--check").status == 0


def test_a_build_with_errors_seals_nothing():
    ferry(is_sealed=False)
    edit("by: -force", "by: -froce")
    assert run("build", "ferry").status == 1
    assert not SEALS.exists()


def test_building_again_does_not_clear_it_and_undoing_the_change_does():
    ferry()
    edit(*WEAKER)
    assert SOAKED not in book()
    assert SOAKED not in book()
    edit(*WEAKER[::-1])
    assert stale() == []
    assert SOAKED in book()
    assert SEALS.read_bytes() == (SEALED / SEALS).read_bytes()


@pytest.mark.parametrize("is_built", [False, True])
def test_mending_a_typo_does_not_clear_it(is_built):
    ferry()
    edit(*WEAKER)
    if is_built:
        book()
    edit("less force.", "less forces!")
    assert len(stale()) == 1


def test_words_that_are_rewritten_with_their_logic_are_new_words():
    ferry()
    edit(*WEAKER, "{chill} less force", "twice {chill} less force")
    assert stale() == []
    assert "twice 1 less force" in book()


def test_accept_takes_the_rules_that_it_is_given_or_all():
    ferry()
    edit(*WEAKER, "not actor.overboard", "actor.nerve > 0")
    assert run("accept", "ferry", "soaked", "--json").json["sealed"] == 1
    assert ["maneuvers.shove" in one for one in stale()] == [True]
    assert SOAKED in book()
    assert run("accept", "ferry", "--json").json["sealed"] == 1
    assert stale() == []
    assert run("accept", "ferry", "--json").json["sealed"] == 0
    assert run("accept", "ferry", "soakd", "--json").json["diagnostics"][0]["hint"].count("soaked")


def test_words_that_no_longer_pass_the_check_are_not_accepted():
    ferry()
    edit("add: -chill,", "add: -1,", "    params: {chill: 1}\n", "")
    assert len(stale()) == 1
    before = SEALS.read_bytes()
    assert run("accept", "ferry").status == 1
    assert SEALS.read_bytes() == before


def _reversed(data):
    if isinstance(data, dict):
        return {name: _reversed(data[name]) for name in reversed(data)}
    return [_reversed(one) for one in data] if isinstance(data, list) else data


def test_layout_comments_key_order_and_quoted_params_break_no_seal():
    ferry()
    edit("{chill: 1}", "{chill: 3}  # colder", "{formula: 2 * brawn, h", "{formula: 2*brawn, h")
    assert stale() == []
    data = _reversed(YAML(typ="safe").load(RULES.read_text(encoding="utf-8")))
    RULES.write_text(json.dumps(data, indent=3), encoding="utf-8")
    assert stale() == []
    assert "Your blows have 3 less force." in book()


def test_a_rule_keeps_its_seals_under_a_new_id_and_in_another_file():
    ferry()
    RULES.write_text(RULES.read_text(encoding="utf-8").replace("heave", "might"), encoding="utf-8")
    edit("name: Ferry Brawl", "name: Ferry Brawl\nrenamed: {heave: might}", file="ferry/pack.yaml")
    RULES.rename(moved := "ferry/deck.yaml")
    assert stale() == []
    edit("{formula: 2 * brawn, h", "{formula: 3 * brawn, h", file=moved)
    assert BLOW not in book()


def test_a_translation_that_its_source_has_left_behind_is_not_printed():
    ferry()
    edit("Wet through.", "Cold and wet to the bone.")
    assert len(stale()) == 1
    printed = book("ferry", "--lang", "pt-BR")
    assert "Encharcado" not in printed
    assert "Cold and wet" in printed
    assert "Cold and wet" in run("translate", "ferry", "--lang", "pt-BR").out
    edit("Encharcado.", "Gelado até os ossos.")
    assert stale() == []


def test_a_translation_that_spells_out_a_param_goes_when_that_changes():
    ferry()
    assert "Recupere dois" in book("ferry", "--lang", "pt-BR")
    edit("{paces: 2}", "{paces: 5}")
    assert "Regain 5 footing" in book("ferry", "--lang", "pt-BR")


def test_the_translation_of_stale_words_goes_with_them():
    ferry()
    edit("{target: target}}", "{target: actor}}")
    assert "Acerte" not in book("ferry", "--lang", "pt-BR")


@pytest.mark.parametrize("is_sealed", [True, False])
def test_a_homebrew_breaks_its_bases_seals_and_accepts_in_its_own_folder(is_sealed):
    ferry(is_sealed)
    house("{change: values.heave.formula, to: brawn + brawn}")
    assert BLOW not in book("house")
    run("accept", "house")
    assert BLOW in book("house")
    assert SEALS.exists() == is_sealed
    house("{change: values.heave.formula, to: brawn}")
    assert BLOW not in book("house")
    assert stale("ferry") == []


def test_a_homebrews_old_seal_does_not_vouch_for_what_its_base_describes_later():
    ferry(is_sealed=False)
    house("{change: conditions.soaked.modify.blow.force.add, to: chill}")
    assert "Land a Blow" in book("house")
    edit("    wording: Land a Blow", "    describes: conditions.soaked\n    wording: Land a Blow")
    book()
    assert "Land a Blow" not in book("house")
    run("accept", "house", "shove")
    assert "Land a Blow" in book("house")


def test_a_homebrew_that_brings_its_own_words_is_not_stale():
    ferry()
    place = "conditions.soaked.modify.blow.force"
    house(f"{{change: {place}.add, to: -2 * chill}}", f"{{change: {place}.wording, to: Weaker.}}")
    assert stale("house") == []
    assert "Weaker." in book("house")


def test_a_derived_rule_does_not_inherit_words_for_logic_that_it_replaces():
    ferry()
    house(more="maneuvers:\n  trip: {from: shove, steps: [{give: soaked, to: target}]}")
    assert "The target is soaked" in run("show", "house", "trip").out
    assert "Land a Blow" in run("show", "house", "shove").out


def test_a_bundle_is_verified_in_memory():
    ferry()
    edit(*WEAKER)
    run("bundle", "ferry", "-o", "ferry.zip")
    before = Path("ferry.zip").read_bytes()
    assert SOAKED not in book("ferry.zip")
    assert run("accept", "ferry.zip", "--json").json["diagnostics"][0]["code"] == "unwritable"
    assert Path("ferry.zip").read_bytes() == before


def test_a_read_only_folder_still_builds(monkeypatch):
    ferry(is_sealed=False)
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "ferry")
    assert SOAKED in book()
    assert not SEALS.exists()


def test_a_file_of_the_authors_is_never_taken_for_the_seals():
    ferry(is_sealed=False)
    write(".", {SEALS: "stats: {luck: {}}\n"})
    codes = [one["code"] for one in run("build", "ferry", "--json").json["diagnostics"]]
    assert codes == ["unsealed"]
    assert SEALS.read_text(encoding="utf-8") == "stats: {luck: {}}\n"


def test_seals_that_two_people_wrote_merge_line_by_line():
    ferry()
    base, versions = RULES.read_bytes(), []
    for change in (WEAKER, ("footing == 0", "footing <= 1")):
        RULES.write_bytes(base)
        SEALS.write_bytes((SEALED / SEALS).read_bytes())
        edit(*change)
        run("accept", "ferry")
        versions.append(SEALS.read_bytes())
    write(".", {"theirs": versions[0]})
    subprocess.run(["git", "merge-file", SEALS, SEALED / SEALS, "theirs"], check=True)
    edit(*WEAKER)
    assert stale() == []


def test_a_first_build_does_not_make_a_logged_fight_look_changed():
    ferry(is_sealed=False)
    write(".", {"duel.yaml": "pack: ferry\nmax_rounds: 1\ncombatants: {ana: {}, bruno: {}}"})
    run("fight", "duel.yaml", "--seed", "1", "--log", "duel.log")
    book()
    assert run("replay", "duel.log", "--json").json["diagnostics"] == []


def test_a_change_that_expects_a_ruling_is_met_by_one_that_now_describes():
    ferry()
    house("{change: maneuvers.shove.rulings.enemies, was: Friends cannot be shoved., to: Never.}")
    assert "Never." in book("house")


def test_a_copy_is_sealed_from_the_start():
    ferry(is_sealed=False)
    run("new", "mine", "--copy", "ferry")
    edit(*WEAKER, file="mine/rules.yaml")
    assert len(stale("mine")) == 1


@pytest.mark.parametrize("name", ["ferry", "tronos.zip", "stamina.zip"])
def test_seals_that_an_earlier_rulewright_wrote_all_hold(name):
    """These files are never written again: they stand for what users have stored."""
    verdict = compile_packs([str(SEALED / name)], Report()).verdict
    assert len(verdict.findings) == len(verdict.stored[name.removesuffix(".zip")]) > 15
    assert verdict.stale == []


def test_seals_that_an_earlier_rulewright_wrote_still_break():
    zipfile.ZipFile(SEALED / "stamina.zip").extractall(".")
    edit(
        "what: maneuver\n        because: you are helpless",
        "what: attack\n        because: you are helpless",
        file="stamina/stamina.yaml",
    )
    assert stale("./stamina")


SHIPPED = [
    path.parent for way in ("examples", "starters") for path in ROOT.glob(f"{way}/*/pack.yaml")
]


@pytest.mark.parametrize("pack", [*PACKS, *sorted(SHIPPED)], ids=lambda pack: Path(pack).name)
def test_every_pack_that_ships_is_sealed(pack):
    verdict = compiled(pack).verdict
    amiss = verdict.unsealed + verdict.outgrown + verdict.stale
    assert [(one.owner, one.place) for one in amiss] == []


def test_a_homebrew_of_tronos_prints_its_own_rules():
    house(
        "{change: maneuvers.dodge.steps.attempt.with.ability, to: will}",
        "{change: maneuvers.dodge.requires, add: {that: actor.armor_value < 12, else: too heavy}}",
        "{change: maneuvers.protect.steps, add: {change: actor.health, by: -7}}",
        "{change: conditions.prone.modify.attack.bonus_dice.add, to: -3}",
        "{change: procedures.take_damage.steps.past_wounds.be, to: amount - take_wounds * 5}",
        base="tronos",
    )
    whole, supplement = book("house"), book("house", "--changes", "only")
    for printed in (whole, supplement):
        for new in ("Will", "armor value is less than 12", "Subtract 7 from", "−3B", "taken × 5"):
            assert new in printed
        assert "Test Agility (Quickness).\n2. The result replaces" not in printed
        assert "Each wound takes your Endurance off it" not in printed
    assert "Read it under" not in whole
    assert "dice 1" not in supplement


# In each language, what the book gains, and what it loses.
WOUNDS = [
    (
        "en",
        ["Each wound takes 5 off", "subtracts 2 × your wounds", "| 7 | 21 | 21 | 5 | 30 | 72 |"],
        ["takes your Endurance off", "−1D for each of your wounds", "costs her a kept die"],
    ),
    (
        "pt-BR",
        ["Cada Lesão desconta 5", "subtrai 2 × suas Lesões", "| 7 | 21 | 21 | 5 | 30 | 72 |"],
        ["desconta seu Vigor", "−1D para cada ponto de suas Lesões", "que vale 4"],
    ),
]


@pytest.mark.slow
def test_two_changes_alter_how_wounds_work_and_the_whole_book_follows():
    house(
        "{change: tables.life_bars.columns.per_wound.formula, to: 5}",
        "{change: passives.wound_penalty.modify, to: {test.modifier: -2 * bearer.felt_wounds}}",
        base="tronos",
    )
    steps = """[{do: take_damage, by: a, with: {amount: 10}, answers: {take_wounds: 2}},
        {do: test, by: a, with: {ability: will}, dice: [[6, 6]],
         expect: {a.health: 12, a.injuries: 0, result.total: 8}}]"""
    write(".", {"it.yaml": f"pack: house\ncombatants: {{a: {{endurance: 4}}}}\nsteps: {steps}"})
    assert run("test", "it.yaml", "--json").json["failures"] == []
    for language, new, old in WOUNDS:
        before, after = (book(one, "--lang", language) for one in ("tronos", "house"))
        assert [(one in before, one in after) for one in new] == [(False, True)] * len(new)
        assert [(one in before, one in after) for one in old] == [(True, False)] * len(old)
