"""Each translated catalog must be able to stand in for the English one."""

import re
import tomllib
from functools import cache
from string import Formatter

import pytest

from conftest import PACKS, ROOT, run
from rulewright._base.data import LANGUAGES, catalog
from rulewright._base.grammar import FORMS
from rulewright_runtime._core.spelling import fold

FOLDERS = {
    "runtime": ROOT / "runtime/rulewright_runtime/locale",
    **{
        path.parent.name: path.parent
        for path in ROOT.glob("compiler/rulewright/_base/locale/*/en.toml")
    },
}
# Words that people may type: a language has as many of them as it needs.
WORD_LISTS = ("play.declining", "play.going_back", "spreadsheet.")

each_catalog = pytest.mark.parametrize("name", sorted(FOLDERS))
each_translation = pytest.mark.parametrize("language", LANGUAGES[1:])


def flattened(table, prefix=""):
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from flattened(entry, f"{prefix}{key}.")
        else:
            yield prefix + key, entry


def text_of(name, language):
    return (FOLDERS[name] / f"{language}.toml").read_text(encoding="utf-8")


@cache
def entries(name, language):
    return dict(flattened(tomllib.loads(text_of(name, language))))


def placeholders(entry, language):
    """Those of a message and its hint count together, since both are given the same details."""
    parts = entry if isinstance(entry, list) else [entry]
    found = (field for part in parts for field in Formatter().parse(part))
    return {
        (name, "" if "|" in spec or spec in FORMS[language] else spec)
        for _, name, spec, _ in found
        if name is not None
    }


def described(name, language, describe):
    """Over the keys that both have, so that a missing key fails only one test."""
    english, translated = entries(name, "en"), entries(name, language)
    keys = [key for key in english if key in translated]
    return [{key: describe(key, side[key]) for key in keys} for side in (translated, english)]


@each_translation
@each_catalog
def test_a_translation_has_the_keys_of_english(name, language):
    assert entries(name, language).keys() == entries(name, "en").keys()


@each_translation
@each_catalog
def test_a_translation_has_the_placeholders_of_english(name, language):
    translated, _ = described(name, language, lambda _, entry: placeholders(entry, language))
    _, english = described(name, language, lambda _, entry: placeholders(entry, "en"))
    # Only Portuguese has to say whose turn "seu" is not.
    for side in (translated, english):
        side.pop("until.yours_not_its", None)
    assert translated == english


@each_translation
@each_catalog
def test_a_translated_entry_has_as_many_parts_as_english(name, language):
    def shape(key, entry):
        if isinstance(entry, str):
            return "text"
        return bool(entry) if key.startswith(WORD_LISTS) else len(entry)

    translated, english = described(name, language, shape)
    assert translated == english


@each_translation
@each_catalog
def test_a_translation_says_that_it_is_model_written(name, language):
    assert "model-written" in text_of(name, language).partition("\n\n")[0].lower()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_of_a_played_fight_starts_a_line_with_each_order(language):
    cli = entries("cli", language)
    orders = {key: word for key, word in cli.items() if key.startswith("order.")}
    assert len(set(map(fold, orders.values()))) == len(orders)
    del orders["order.help"]
    assert [line.split()[0] for line in cli["play.help"].splitlines()[:-1]] == [*orders.values()]


def test_no_spreadsheet_word_means_two_things():
    meanings = {}
    for language in LANGUAGES:
        for key, words in entries("cli", language).items():
            for word in words if key.startswith("spreadsheet.") else ():
                assert meanings.setdefault(fold(word), key) == key, word


@each_translation
def test_a_new_homebrew_is_written_in_the_language_and_passes(language, tmp_path):
    assert run("new", "house", "--extends", PACKS[0], "--lang", language).status == 0
    opening = entries("cli", language)["new.rules"].splitlines()[0]
    assert opening in (tmp_path / "house/rules.yaml").read_text(encoding="utf-8")
    assert run("check", "house").status == 0
    assert run("test", "house").status == 0


def test_every_sentence_that_the_prose_names_is_in_the_catalog():
    sources = (path.read_text("utf-8") for path in ROOT.glob("compiler/rulewright/_prose/*.py"))
    keys = {key for text in sources for key in re.findall(r'words\(\s*"([\w.]+)"', text)}
    assert len(keys) > 50
    assert [key for key in sorted(keys) if key not in catalog("book", "en")] == []
