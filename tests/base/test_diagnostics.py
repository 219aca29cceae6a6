"""Wrong content gets a code, a place and a hint, and never a traceback."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from brawl import brawl, brawl_files
from conftest import ROOT, run, write
from rulewright._base.diagnostics import ContentError, Report
from rulewright._load.packs import pack_from_texts
from rulewright._pipeline.compiling import check_packs


def errors():
    ran = run("check", "brawl", "--json")
    assert ran.status == 1
    return [one for one in ran.json["diagnostics"] if one["severity"] == "error"]


def marked(diagnostic):
    line = Path(diagnostic["file"]).read_text(encoding="utf-8").split("\n")[diagnostic["line"] - 1]
    return line[diagnostic["column"] - 1 :]


@pytest.mark.parametrize(
    ("old", "new", "code", "at", "hint"),
    [
        ("+actor.wits", "+actor.wist", "unknown-name", "wist", "`wits`"),
        ("cost: reaction", "cots: reaction", "unknown-key", "cots", "`cost`"),
        ("cost: reaction", "cost: reactoin", "unknown-name", "reactoin", "`reaction`"),
        ("give: dazed", "give: Dázed", "unknown-name", "Dázed", "`dazed`"),
        ("{total: +bonus}", "{totl: +bonus}", "unknown-name", "totl", "`total`"),
        ("{total: +bonus}", "{total: bonus}", "syntax", "bonus", "+bonus"),
        ("{total: +bonus}", "{total: +bonus / 2}", "fraction", "", "floor"),
        ("{total: +bonus}", "{total: +1.25}", "fraction", "", "ceil"),
        ("when: swing.declared", "when: swing.declard", "unknown-name", "swing", "declared"),
        ("type: defense", "type: defence", "unknown-choice", "defence", "`defense`"),
        ("be: target.guard", "be: target.guard +", "syntax", "", "finish"),
        ("be: target.guard", "be: __import__(os)", "unknown-name", "__import__", ""),
        ("if: crowded", "if: bearer.brawn", "type", "bearer.brawn", "> 0"),
        ("0-3: {damage: 2}", "0-4: {damage: 2}", "table", "4+", "shorter"),
        ("0-3: {damage: 2}", "0-2: {damage: 2}", "table", "4+", "longer"),
        ("wits: wits}", "wits: guard}", "circular", "guard", "share"),
        ("{jagged: 1}", "{jagged: true}", "level", "true", "number"),
        ("until: end of next turn", "until: end of next trun", "unknown-name", "end", "next turn"),
        ("  punch:\n", "  2h:\n", "bad-id", "2h", "letter"),
        ("      - do: punch\n", "      - follow: rowdy\n", "circular", "rowdy", "share"),
        ("      - do: punch\n", "      - {do: punch, follow: a}\n", "missing-key", "{", "one"),
    ],
)
def test_a_mistake_is_placed_and_has_a_hint(old, new, code, at, hint):
    brawl({old: new})
    found = errors()[0]
    assert found["code"] == code
    assert marked(found).startswith(at)
    assert hint in found["hint"]


def test_every_error_is_reported_in_one_run_and_only_once():
    brawl(
        {
            "+actor.wits": "+actor.wist",
            "cost: action\n    params": "cots: action\n    params",
            "grit == 0": "grit ==",
        }
    )
    assert sorted(one["code"] for one in errors()) == ["syntax", "unknown-key", "unknown-name"]


def test_the_printed_form():
    brawl({"+actor.wits": "+actor.wist"})
    assert re.search(
        r"error\[unknown-name\]: a combatant has nothing called `wist`\n"
        r"  --> brawl/actions.yaml:\d+:34\n"
        r"   \|\n"
        r"\d\d \|         modify: \{defense: \+actor.wist\}\n"
        r"   \| {34}\^\^\^\^\n"
        r"   = did you mean `wits`\?\n",
        run("check", "brawl").err,
    )


@pytest.mark.parametrize(
    "rules",
    [
        "passives:\n  a: {modify: {guard: {set: 1}}}\n  b: {modify: {guard: {set: 2%s}}}",
        "passives:\n  a: {triggers: [{when: start of turn, steps: [{set: bearer.grit, to: 1}]}]}\n"
        "  b: {triggers: [{when: start of turn%s, steps: [{change: bearer.grit, by: 1}]}]}",
    ],
)
def test_rules_whose_order_matters_must_settle_it(rules):
    brawl(more=rules % "")
    (found,) = errors()
    assert (found["code"], len(found["related"])) == ("conflict", 1)
    brawl(more=rules % (", overrides: a" if "modify" in rules else ", after: a"))
    assert run("check", "brawl").status == 0


@pytest.mark.parametrize(
    ("language", "shared"), [("en", "the dice and questions"), ("ru", "кости и вопросы")]
)
def test_triggers_that_both_roll_are_told_so_in_the_readers_language(language, shared):
    rolling = "{triggers: [{when: start of turn, steps: [{roll: luck, dice: 1, sides: 6}]}]}"
    brawl(more=f"passives:\n  a: {rolling}\n  b: {rolling}")
    (found,) = run("check", "brawl", "--json", "--lang", language).json["diagnostics"]
    assert found["message"].endswith(shared)


@pytest.mark.parametrize(
    "text",
    [
        "a: " + "[" * 100_000,
        "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10)),
        "values: {it: {formula: " + "(" * 5000 + "1" + ")" * 5000 + "}}",
        "values: {it: {formula: " + "1 + " * 5000 + "1}}",
        "values: {it: {formula: " + "9" * 5000 + "}}",
    ],
    ids=["nesting", "aliases", "brackets", "chain", "digits"],
)
def test_input_past_a_limit_is_refused_by_name(text):
    brawl(more=text)
    assert errors()[0]["code"].startswith("limit")
    assert max(map(len, run("check", "brawl").err.split("\n"))) < 200


def test_a_link_out_of_the_pack_is_not_followed():
    write(".", {"secret.yaml": "stats: {secret: {}}"})
    (brawl() / "link.yaml").symlink_to("../secret.yaml")
    assert errors()[0]["code"] == "outside-pack"


def test_wrong_usage_and_unknown_names():
    assert run("check").status == 2
    assert run("chek").status == 2
    assert "python" in run("build", "tronos", "--to", "pyton").err
    assert "`tronos`" in run("check", "tronnos").err
    brawl()
    assert "`punch`" in run("show", "brawl", "pnch").err


WORDS = sorted(set(re.findall(r"\w+|[^\w\s]", "".join(brawl_files().values()))))


@settings(max_examples=250, suppress_health_check=list(HealthCheck))
@given(st.data())
@pytest.mark.slow
def test_no_slip_of_the_pen_gives_a_traceback(data):
    files = brawl_files()
    name = data.draw(st.sampled_from(sorted(files)))
    slip = data.draw(st.sampled_from(list(re.finditer(r"\w+|[^\w\s]", files[name]))))
    word = data.draw(st.sampled_from(["", "[]", "{}", "none", *WORDS]))
    files[name] = files[name][: slip.start()] + word + files[name][slip.end() :]
    report = Report()
    try:
        pack = pack_from_texts(files, "brawl", report)
        assert check_packs(pack and [pack], None, report).game.actions
    except ContentError as error:
        assert all(one.hint and one.line >= 1 <= one.column for one in error.diagnostics)
        assert any(one.severity == "error" for one in error.diagnostics)


def test_every_schema_field_is_described():
    def undescribed(schema, place):
        fields = dict(schema.get("properties", {})) | dict(schema.get("$defs", {}))
        fields |= {key: schema[key] for key in ("items", "additionalProperties") if key in schema}
        for key, inner in fields.items():
            if isinstance(inner, dict):
                yield from [f"{place}.{key}"] * (not inner.get("description"))
                yield from undescribed(inner, f"{place}.{key}")

    from jsonschema import Draft202012Validator

    for path in ROOT.glob("schemas/*.json"):
        schema = json.loads(path.read_text(encoding="utf-8"))
        Draft202012Validator.check_schema(schema)
        assert list(undescribed(schema, path.name)) == []


def test_every_diagnostic_that_the_code_names_has_its_sentences():
    path = ROOT / "compiler/rulewright/_base/locale/diagnostics/en.toml"
    catalog = tomllib.loads(path.read_text(encoding="utf-8"))
    source = "".join(one.read_text(encoding="utf-8") for one in ROOT.glob("compiler/**/*.py"))
    keys = set(re.findall(r'(?:\.error|\.warning|diagnose|_stop)\(\s*"([\w.-]+)"', source))
    assert len(keys) > 100
    for key in keys:
        code, _, variant = key.partition(".")
        assert len(catalog[code][variant] if variant else catalog[code]) == 2, key
