"""Names in every language of a pack, its translations, and the language of messages."""

from pathlib import Path

import pytest

from conftest import run, write
from inn import homebrew, inn, only, passes, said, stacked

NAMES = """
stats:
  injuries: {}
  wounds: {name: {en: wounds, pt-BR: Ferimento}}
  stance: {type: stance, default: upright}
choices: {stance: {members: [upright, seated]}}
options: {cap: {default: 3}}
translations:
  - {en: injuries, pt-BR: Lesão, ru: Лёгкая рана, also: [lesões]}
  - {en: Punch, pt-BR: Soco Rápido, ru: Удар}
  - {en: bonus, pt-BR: acréscimo}
  - {en: target, pt-BR: alvo}
  - {en: seated, pt-BR: sentado}
  - {en: cap, pt-BR: teto máximo}
"""


@pytest.fixture(autouse=True)
def game(in_a_folder_of_its_own):
    inn(files={"inn/names.yaml": NAMES})


@pytest.mark.parametrize("name", ["Lesão", "LESAO", "lesa\u0303o", "lesões", "легкая-РАНА"])
def test_a_name_works_wherever_its_id_does(name):
    assert [one["id"] for one in run("show", "inn", name, "--json").json["rules"]] == ["injuries"]
    homebrew("house", f"{{change: stats.{name}.max, to: 9}}", more="creatures: c.csv")
    write("house", {"c.csv": f"Nome;{name}\nOgro;4"})
    assert stacked()["stats.injuries"] == {"max": "9"}
    steps = f"{{set: {{c.{name}: 1}}}}, {{expect: {{a.injuries: 2, b.{name}: 4, c.injuries: 1}}}}"
    passes(steps, f"{{a: {{{name}: 2}}, b: {{from: OGRO}}, c: {{}}}}")


def test_params_inputs_options_and_choices_by_their_names():
    homebrew(
        "house",
        "{change: maneuvers.soco rapido.params.Acrescimo, to: 2}",
        more="options: {Teto Maximo: 5}\nmaneuvers: {kick: {from: удар, params: {Acréscimo: 4}}}",
    )
    steps = "{turn: a}, {do: Soco Rápido, with: {Alvo: b}}, {turn: b}, {do: kick}, "
    steps += "{expect: {b.grit: 6, a.grit: 4, a.stance: seated, options.cap: 5}}"
    passes(steps, "{a: {stance: Sentado}, b: {}}")


def test_a_name_for_two_things_is_refused_and_an_id_wins():
    inn("stats: {scars: {name: Lesão}, marks: {name: brawn}}\ncombatants: {a: {lesao: 1}}")
    assert only()["code"] == "unknown-name"
    inn("stats: {marks: {name: brawn}}")
    passes("{expect: {a.brawn: 5, a.marks: 0}}", "{a: {Brawn: 5}}")


def test_one_stat_by_two_names_on_a_sheet():
    inn("combatants: {a: {injuries: 1, Lesão: 2}}")
    assert only()["code"] == "duplicate"


def test_a_suggestion_may_be_a_name():
    assert only("show", "inn", "lezao")["hint"] == "did you mean `Lesão`?"


def test_a_name_in_one_language_leaves_the_others():
    inn("changes: [{change: resources.grit.name.ru, to: Стойкость}]")
    names = [run("show", "house", "grit", "--json", "--lang", code).json for code in ("en", "ru")]
    assert [one["rules"][0]["name"] for one in names] == ["grit", "Стойкость"]


def test_a_translation_for_one_rule_alone():
    inn("""
        stats: {a: {text: Light}, b: {text: Light}}
        translations: [{en: Light, pt-BR: Luz}, {en: Light, pt-BR: Leve, in: stats.b}]
        """)
    for name, text in {"stats.a": "Luz", "stats.b": "Leve"}.items():
        assert text in run("show", "house", name, "--lang", "pt-BR").out


def test_a_translation_is_checked_like_its_text():
    inn('translations: [{en: Slow to swing., ru: "Медленно: {bonsu}"}]')
    assert only()["code"] == "unknown-name"


def test_what_translate_lists_is_all_that_a_book_needs():
    inn('stats: {luck: {text: "Odd: #1, \\"or\\" [not]\\nat all"}}')
    assert said("translate", "house", "--lang", "ru", "-o", "house/ru.yaml") == []
    assert {one["code"] for one in said("build", "house", "--lang", "ru")} == {"untranslated"}
    filled = Path("house/ru.yaml").read_text(encoding="utf-8").replace("ru:\n", "ru: Слово\n")
    write("house", {"ru.yaml": filled.replace("\n", "\r\n").encode("utf-16")})
    assert said("build", "house", "--lang", "ru") == []
    assert run("translate", "house", "--lang", "ru", "--json").json["missing"] == 0


@pytest.mark.parametrize(("locale", "code"), [("pt_BR.UTF-8", "pt-BR"), ("ru_RU.CP1251", "ru")])
def test_messages_follow_the_locale_unless_a_language_is_asked_for(locale, code, monkeypatch):
    inn("stats: {luck: {defualt: 1}}")
    english, asked = only(), only("check", "house", "--lang", code)
    assert (asked["code"], asked["line"]) == (english["code"], english["line"])
    assert asked["hint"] != english["hint"]
    monkeypatch.setenv("LC_ALL", locale)
    assert (only(), only("check", "house", "--lang", "en")) == (asked, english)


def test_a_file_called_pack_yaml_does_not_hide_its_folder():
    words = "translations: [{en: Shove, pt-BR: Empurrão}]"
    rules = "id: inn\nmaneuvers: {shove: {text: Push.}}"
    write("inn", {"pack.yaml": rules, "translations/pack.yaml": words})
    assert "Empurrão" in run("show", "inn", "shove", "--lang", "pt-BR").out
