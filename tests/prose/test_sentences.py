"""Rules with no words of their own read as a rulebook's do."""

import re

import pytest
from ruamel.yaml import YAML

from conftest import PACKS, ROOT, compiled, run, write
from overrides import PLAYED, overrides_of
from rulewright._base.data import LANGUAGES
from rulewright._prose.parts import as_generated
from rulewright._prose.text import unlinked
from sentences import entries_of, lines_of, mechanics

CARELESS = ROOT / "tests/careless"
STARTERS = ("d20", "percentile", "pool", "successes")
PRINTED = YAML(typ="safe").load(ROOT / "tests/prose/printed.yaml")
FAULTS = {
    "brackets inside brackets": r"[(\[][^)\]]*[(\[]",
    "a chain of possessives": r"\w's \w+'s",
    "an id": r"\w_\w",
    "a name for a result": r"(?i)call this|chame o|назовите",
    "a blank that is not filled": r"[{}]",
    "a doubled word": r"(?i)\b(the|a|your|de|do|da) \1\b",
    "a preposition apart from its article": r"\b(de|em|por) (o|os|as)\b",
    "a doubled mark": r",[,.:;]|  ",
}


def faults_in(entries):
    lines = [unlinked(fact.text) for entry in entries for fact in entry.facts]
    lines += [line for entry in entries for line in lines_of(entry.mechanics)]
    assert lines
    return [(name, x) for name, fault in FAULTS.items() for x in lines if re.search(fault, x)]


def overrides_in(folder):
    texts = (path.read_text(encoding="utf-8") for path in folder.glob("*.yaml"))
    return re.findall(r"(?<![.\w])(?:wording|stat_line|hidden):", "".join(texts))


@pytest.mark.parametrize(
    ("game", "rule", "sentence"),
    [
        ("brawl", "release", "Each combatant is no longer restrained, where you are the caster."),
        (
            "brawl",
            "weapon_attack",
            "With advantage alone, roll 2d20 and keep the higher. "
            "With disadvantage alone, roll 2d20 and keep the lower. Otherwise, roll a d20.",
        ),
        ("brawl", "prone", "Each weapon attack on you from within 5 ft has advantage."),
        (
            "brawl",
            "defeated",
            "You are defeated if you are dead, or you have no hp left "
            "and no combatant on your side has hp left.",
        ),
        (
            "brawl",
            "web",
            "Each combatant within 10 ft of the spot is restrained, with you as the caster.",
        ),
        ("rixa", "aparar", "Faça um teste, com luta como o atributo e a especialidade da arma."),
        (
            "rixa",
            "defesa",
            "Sua defesa é 6 + sua luta, menos 1 a cada 3 pontos inteiros da sua carga.",
        ),
        ("draka", "атака", "Вычтите вред из здоровья цели."),
        ("draka", "оглушён", "Вы получаете −2 к защите."),
    ],
)
def test_a_careless_game_reads_well(game, rule, sentence):
    assert sentence in mechanics(CARELESS / game, rule)


@pytest.mark.parametrize("game", ["brawl", "rixa", "draka"])
def test_a_careless_game_has_none_of_the_usual_faults(game):
    assert faults_in([entry for _, entry in entries_of(CARELESS / game)]) == []


@pytest.mark.parametrize("pack", PACKS)
def test_nor_has_a_bundled_pack_without_its_own_words(pack):
    wording, rules = compiled(pack).wording(), compiled(pack).rules
    entries = [wording.fresh_entry(as_generated(rule)) for rule in rules.in_order()]
    assert faults_in(entries) == []


def test_a_hidden_rule_is_defined_where_it_is_cited():
    (entry,) = [entry for rule, entry in entries_of(CARELESS / "brawl") if rule.head.id == "save"]
    assert "your mod for the ability" in unlinked(entry.mechanics[1].line)
    assert [fact.label for fact in entry.facts if fact.key == "term"] == ["Mod"]


def test_a_phrase_about_another_agrees_with_the_reader():
    assert mechanics(ROOT / "tests/sealed/ferry", "overboard")[0].startswith("You are overboard if")


def test_a_form_that_is_not_known_is_not_guessed():
    pack = (CARELESS / "draka/pack.yaml").read_text(encoding="utf-8")
    pack += "  бравада: {steps: [{change: actor.кураж, by: 1}]}\n"
    write("one", {"pack.yaml": pack})
    write("other", {"pack.yaml": pack + "words: {кураж: {gender: m, dative: куражу}}"})
    assert mechanics("one", "бравада") == ["Прибавьте 1 к вашему значению «кураж»."]
    assert mechanics("other", "бравада") == ["Прибавьте 1 к вашему куражу."]


@pytest.mark.parametrize(
    ("pack", "language"), [(pack, language) for pack in PRINTED for language in PRINTED[pack]]
)
def test_a_bundled_rule_prints_from_its_steps(pack, language):
    found = {f"{x.head.kind} {x.head.id}": entry for x, entry in entries_of(pack, language)}
    worded = {name for (_, name), counted in overrides_of(pack).items() if counted.total()}
    for name, lines in PRINTED[pack][language].items():
        assert name not in worded
        assert list(lines_of(found[f"maneuver {name}"].mechanics)) == lines


def test_tronos_words_little_by_hand():
    found = overrides_of("tronos")
    played = [counted.total() for (section, _), counted in found.items() if section in PLAYED]
    assert sum(counted.total() for counted in found.values()) <= 140
    assert played.count(0) >= len(played) * 3 / 4


def test_the_examples_of_the_language_have_no_overrides():
    for folder in (ROOT / "examples/cinderhall", *(ROOT / "starters" / one for one in STARTERS)):
        assert overrides_in(folder) == []
        assert faults_in([entry for _, entry in entries_of(folder)]) == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_is_the_same_game_in_each_language(name, language):
    def fought(folder):
        fights = run("sim", f"{folder}/fight.yaml", "--fights", 30, "--seed", 1, "--json").json
        return re.findall(r"(?<=: )[\d.]+", str(fights))

    def comments(folder):
        texts = "".join(
            path.read_text(encoding="utf-8") for path in folder.glob("[a-z]*[!s]s.yaml")
        )
        return {*re.findall(r"(?:#|name:|text:) (?!yaml-lang)(.*[a-z]{3}.*)", texts)}

    run("new", "english", "--starter", name, "--lang", "en")
    run("new", "other", "--starter", name, "--lang", language)
    report = run("test", "other", "--json").json
    assert (report["failures"], report["diagnostics"]) == ([], [])
    assert comments(write("other", {})).isdisjoint(comments(write("english", {})))
    assert sorted(fought("other")) == sorted(fought("english")) != []
    assert faults_in([entry for _, entry in entries_of("other")]) == []
