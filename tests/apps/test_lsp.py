"""`rulewright lsp`, through a real client."""

import re
import sys
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from brawl import DUEL, brawl, example
from conftest import run, write
from editor import Editor, uri_of
from ferry import RULES, SEALS, ferry

pytestmark = pytest.mark.asyncio(loop_scope="module")

COMMAND = [sys.executable, "-m", "rulewright", "lsp"]
ACTIONS, EFFECTS, VALUES = "brawl/actions.yaml", "brawl/effects.yaml", "brawl/values.yaml"
HOUSE = "house/rules.yaml"
HOUSE_RULES = """\
changes:
  - change: maneuvers.punch.params.bonus
    to: 2
  - change: procedures.swing.steps
    add: {change: target.grit, by: -total}
maneuvers:
  jab:
    from: punch
  shove:
    cost: action
    inputs: {target: enemy}
    steps:
      - do: swing
        modify: {damage: -maneuvers.punch.bonus}
"""


@pytest_lsp.fixture(scope="module", config=ClientServerConfig([*COMMAND, "--lang", "en"]))
async def client(lsp_client: LanguageClient):
    capabilities = client_capabilities("visual-studio-code")
    capabilities.workspace.did_change_watched_files = None
    await lsp_client.initialize_session(lsp.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(client):
    brawl()
    write("house", {"pack.yaml": "id: house\nextends: {brawl: '1'}\n", "rules.yaml": HOUSE_RULES})
    yield (editor := Editor(client))
    for uri in list(editor.texts):
        editor.close(uri)


async def test_a_mistake_shows_before_it_is_saved_and_goes_when_fixed(editor):
    editor.retype(ACTIONS, "target.guard", "target.gaurd")
    (found,) = await editor.news_of(ACTIONS)
    assert (found.code, found.severity) == ("unknown-name", lsp.DiagnosticSeverity.Error)
    assert found.message.endswith("did you mean `guard`?")
    assert editor.marked(uri_of(ACTIONS), found.range) == "gaurd"
    editor.retype(ACTIONS, "target.guard", "target.guard + 1")
    assert await editor.news_of(ACTIONS) == []


async def test_stale_words_are_shown_beside_the_new_and_no_seal_is_written(editor):
    ferry()
    before = SEALS.read_bytes()
    editor.retype(RULES, "add: -chill,", "add: chill,")
    (found,) = await editor.news_of(RULES)
    assert (found.code, found.severity) == ("stale-wording", lsp.DiagnosticSeverity.Warning)
    assert "old: Your blows have {chill} less force.\n  new: Each blow that" in found.message
    assert SEALS.read_bytes() == before


async def test_only_the_last_of_quick_changes_is_checked(editor):
    for typed in ("g", "gu", "gua", "guar"):
        editor.retype(ACTIONS, "target.guard", f"target.{typed}")
    (found,) = await editor.news_of(ACTIONS)
    assert "`guar`" in found.message


async def test_an_edit_shows_in_other_files_until_it_is_abandoned(editor):
    editor.retype(VALUES, "  guard:", "  cover:")
    (found,) = await editor.news_of(EFFECTS)
    assert editor.marked(uri_of(EFFECTS), found.range) == "guard"
    editor.close(uri_of(VALUES))
    assert await editor.news_of(EFFECTS) == []


async def test_a_faulty_file_keeps_its_errors_when_closed_however_its_address_is_spelt(editor):
    text = "id: odd\nstats: {a: {type: nmber}}"
    write("pack(1)", {"pack.yaml": text, "more.yaml": "stats: {b: {}}"})
    uri = uri_of("pack(1)/pack.yaml").replace("%28", "(").replace("%29", ")")
    item = lsp.TextDocumentItem(uri, "yaml", 1, text)
    editor.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
    editor.type("pack(1)/more.yaml", "stats: {b: {}}")
    await editor.news_of("pack(1)/more.yaml")
    editor.client.text_document_did_close(
        lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri))
    )
    for name in "cd":
        editor.type("pack(1)/more.yaml", f"stats: {{{name}: {{}}}}")
        await editor.news_of("pack(1)/more.yaml")
    assert [one.code for one in editor.client.diagnostics[uri]] == ["unknown-name"]


async def test_a_homebrew_and_a_scenario_see_their_unsaved_base(editor):
    editor.type(HOUSE, HOUSE_RULES)
    editor.retype(ACTIONS, "{bonus: 1}", "{bonus: 1}\n    hidden: maybe")
    assert [one.code for one in await editor.news_of(ACTIONS)] == ["wrong-shape"]
    editor.type(ACTIONS, Path(ACTIONS).read_text("utf-8").replace("bonus", "edge"))
    assert "unknown-path" in [one.code for one in await editor.news_of(HOUSE)]
    editor.type("duel.yaml", DUEL)
    editor.retype("brawl/samples.yaml", "  sailor:", "  pirate:")
    (found,) = await editor.news_of("duel.yaml")
    assert editor.marked(uri_of("duel.yaml"), found.range) == "sailor"


async def test_files_that_were_never_saved_are_checked(editor):
    editor.type("brawl/new.yaml", example("- {do: pnch, by: ana, expect: {ana.grit: 1}}"))
    (found,) = await editor.news_of("brawl/new.yaml")
    assert "did you mean `punch`?" in found.message
    editor.type("new.yaml", "pack: [brawl\n")
    assert [one.code for one in await editor.news_of("new.yaml")] == ["yaml"]


async def test_a_change_on_disk_is_noticed(editor):
    editor.point_at(ACTIONS, "  punch:‸")
    assert await editor.news_of(ACTIONS) == []
    write("brawl", {"more.yaml": "stats: {wits: {}}"})
    event = lsp.FileEvent(uri_of("brawl/more.yaml"), lsp.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([event]))
    (found,) = await editor.news_of("brawl/stats.yaml")
    assert editor.shown(found.related_information[0].location) == "more.yaml: stats: {«wits»: {}}"


async def test_a_translated_manifest_is_a_file_of_its_pack(editor):
    text = "translations:\n  - {en: Tavern Brawl, ru: Драка}\n"
    write("brawl", {"ru/pack.yaml": text})
    editor.type("brawl/ru/pack.yaml", text)
    assert await editor.news_of("brawl/ru/pack.yaml") == []


@pytest.mark.parametrize("path", ["compose.yaml", "brawl/.github/ci.yaml"])
async def test_other_yaml_is_left_alone(editor, path):
    place = editor.type(path, "services: [\n‸")
    assert await editor.news_of(path) == []
    assert (await editor.offers(place), await editor.hover(place)) == ({}, None)


BEFORE = {
    "accents": "ação",
    "decomposed accents": "ac\u0327a\u0303o и\u0306",
    "Cyrillic": "Удар",
    "emoji": "🗡️👩‍🦰🎲",
    "invisible marks": "a\u200b\xadb\xa0c",
    "a line separator": "a\u2028      b",
}


def with_a_slip_after(text):
    return f'values:\n  v: {{text: "{text}", formula: wits + braw‸m}}\n'


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
async def test_positions_are_the_editors(editor, start, line_end):
    for name, text in BEFORE.items():
        typed = start + with_a_slip_after(text).replace("\n", line_end)
        place = editor.type("brawl/more.yaml", typed)
        uri, fixed = place["text_document"].uri, typed.replace("braw‸m", "brawn")
        (fix,) = await editor.fixes(place)
        assert editor.marked(uri, fix.diagnostics[0].range) == "brawm", name
        assert editor.edited(uri, fix.edit.changes[uri][0]) == fixed, name
        assert editor.edited(uri, (await editor.offers(place))["brawn"].text_edit) == fixed, name


@pytest.mark.parametrize("is_open", [True, False])
async def test_a_name_keeps_its_accents_on_a_line_with_a_byte_order_mark(editor, is_open):
    text = "\ufeffvalues: {v: {text: 🎲ж, formula: forc\u0327a + fe\u0301}}\r\n"
    write("brawl", {"more.yaml": text.encode()})
    editor.type(*(("brawl/more.yaml", text) if is_open else ("duel.yaml", DUEL)))
    found = await editor.news_of("brawl/more.yaml")
    marked = [editor.marked(uri_of("brawl/more.yaml"), one.range) for one in found]
    assert marked == ["forc\u0327a", "fe\u0301"]


# A file, a text in it, what is typed in its place, what must be offered, and what must not.
OFFERS = {
    "sections": (ACTIONS, "maneuvers:", "ma‸\nmaneuvers:", "tables values", "procedures cost"),
    "a manifest": ("brawl/pack.yaml", "name:", "‸\nname:", "extends", "id"),
    "a rule's keys": (ACTIONS, "  punch:\n", "  punch:\n    re‸\n", "requires when", "cost sides"),
    "verbs": (ACTIONS, "- moment: landing", "- ‸", "let give do if", "sides"),
    "a step's keys": (ACTIONS, "sides: 6", "‸", "sides keep", "dice be let"),
    "keys in braces": (ACTIONS, "{move: actor, to: to}", "{move: actor, ‸", "to if", "move"),
    "fixed words": ("brawl/stats.yaml", "{of: item}", "{of: ‸}", "item scene", "enemy"),
    "earlier steps": (ACTIONS, "target.guard", "‸", "total dice actor round floor", "damage"),
    "a combatant": (ACTIONS, "target.guard", "target.‸", "guard grit dazed held", "damage round"),
    "an item": (ACTIONS, "weapon.damage,", "weapon.d‸,", "damage jagged hands", "grit"),
    "a result": (ACTIONS, "ladder: blow.damage", "ladder: blow.‸", "total damage", "grit"),
    "a resource": (ACTIONS, "target.guard", "target.grit.‸", "max", "grit"),
    "a column": (ACTIONS, "defense].damage", "defense].‸", "damage", "grit"),
    "a table with no rows": (VALUES, "tables:", "tables:\n  t:\n    ‸", "rows key roll", "when"),
    "a loop": (ACTIONS, "target.guard", "sum(x.‸ for x in actor.held)", "damage", "grit"),
    "a rule's param": (ACTIONS, "target.guard", "maneuvers.punch.‸", "bonus", "total"),
    "a section's rules": (ACTIONS, "target.guard", "maneuvers.‸", "punch", "swing"),
    "a value's owner": (VALUES, "grit == 0", "‸ == 0", "grit self", "actor"),
    "a hook's names": (EFFECTS, "total >= defense", "‸", "total X bearer", "damage"),
    "hooks": (EFFECTS, "{swing.total: -1}", "{swing.‸}", "total defense", "dice"),
    "a modifier": (ACTIONS, "{total: +bonus}", "{total: ‸}", "bonus target", "defense"),
    "braces in text": (ACTIONS, "at +{bonus}.", "at +{‸", "bonus", "target"),
    "mere text": (ACTIONS, "A straight", "A, ‸", "", "bonus floor"),
    "a comment": (ACTIONS, "target.guard", "1 # target.‸", "", "guard"),
    "inputs": (ACTIONS, "{weapon: weapon}", "{weapon: weapon, ‸}", "ability", "weapon"),
    "conditions": (ACTIONS, "give: dazed", "give: ‸", "dazed", "jagged"),
    "costs": (ACTIONS, "cost: reaction", "cost: action + ‸", "grit reaction", "wits"),
    "an open bracket": (ACTIONS, "target.guard", "max(1, (target.‸", "guard", "damage"),
    "half a choice": (ACTIONS, "target.guard", "1 if target.‸", "dazed", "damage"),
    "an open brace": (ACTIONS, "by: +1, if: trigger.damage == 0}", "by: actor.‸", "wits", "total"),
    "a bracket in braces": (ACTIONS, "to: to}", "to: toward(actor, ‸}", "actor to", "target"),
    "an open quote": (ACTIONS, '{defense}."', "{target.‸", "guard", "damage"),
    "half a step": (ACTIONS, "- moment: landing", "- change: target.‸", "grit", "damage"),
    "a verb": (
        ACTIONS,
        "- do: swing\n        modify",
        "- ‸\n        modify",
        "swing trade",
        "guard",
    ),
    "after a verb": (
        ACTIONS,
        "- do: swing\n        modify",
        "- swing: ‸\n        modify",
        "target bonus",
        "total",
    ),
    "a verb's inputs": (
        ACTIONS,
        "- do: swing\n        modify",
        "- swing: {‸}\n        modify",
        "weapon ability",
        "total",
    ),
    "a verb's modifiers": (
        ACTIONS,
        "- do: swing\n        modify: {total",
        "- swing:\n        modify: {‸",
        "total defense",
        "guard",
    ),
    "an effect in place": (
        ACTIONS,
        "give: dazed",
        "give: shaken\n              modify: {‸}",
        "guard swing.total",
        "grit",
    ),
    "a case": (ACTIONS, "be: target.guard", "cases: [{if: target.‸}]", "dazed", "damage"),
    "a trade": (ACTIONS, "- moment: landing", "- trade: ‸", "damage", "blow"),
    "a slot": (
        ACTIONS,
        "- moment: landing",
        "- slots: {edge: 0}\n      - change: ‸",
        "edge",
        "blow",
    ),
    "no verb yet": (ACTIONS, "- moment: landing", "- if: ‸", "damage", "blow"),
    "no else yet": (ACTIONS, "requires:", "requires:\n      - that: ‸", "target", "total"),
    "a broken line above": (ACTIONS, "target.guard", "1\n  @@\n      - say: '{‸}'", "dice", "to"),
    "a change's path": (HOUSE, "params.bonus\n    to: 2", "params.‸", "bonus", "cost"),
    "a change's rule": (HOUSE, "punch.params.bonus", "‸", "punch duck", "swing"),
    "a change's formula": (HOUSE, "by: -total", "by: -‸", "damage ability", "bonus"),
    "a change's keys": (HOUSE, "by: -total", "‸", "by if", "sides"),
    "a creature": ("brawl/samples.yaml", "brawn: 3", "‸", "brawn side", "damage"),
    "a sheet": ("duel.yaml", "wits: 3", "‸", "wits tactics", "side damage"),
    "a sheet's start": ("duel.yaml", "sailor", "‸", "sailor", "bottle"),
    "a script": ("duel.yaml", "4}\n", "4}\nsteps:\n  - do: ‸", "punch", "dazed"),
    "a path": ("duel.yaml", "4}\n", "4}\nsteps:\n  - expect: {ana.‸", "grit guard", "damage"),
    "a result's path": (
        "duel.yaml",
        "4}\n",
        "4}\nsteps: [{do: swing, expect: {result.‸}}]",
        "total",
        "grit",
    ),
}


@pytest.mark.parametrize(("path", "old", "new", "wanted", "unwanted"), OFFERS.values(), ids=OFFERS)
async def test_completion(editor, path, old, new, wanted, unwanted):
    offers = set(await editor.offers(editor.retype(path, old, new)))
    assert offers >= set(wanted.split())
    assert not offers & set(unwanted.split())


async def test_completion_goes_on_while_other_files_are_broken(editor):
    write("brawl", {"more.yaml": "stats: ["})
    editor.retype(VALUES, "    min: 0", "    min: [0\n    mx: 3")
    assert "guard" in await editor.offers(editor.retype(ACTIONS, "target.guard", "target.‸"))


@pytest.mark.parametrize(
    ("old", "new", "label", "written"),
    [
        ("sides: 6", "si‸", "sides", "  sides: \n"),
        ("sides: 6", "si‸d: 6", "sides", "  sides: 6\n"),
        ("end of next turn", "end of r‸", "end of round", "until: end of round\n"),
        ("cost: reaction", "limit: once per r‸", "once per round", "limit: once per round\n"),
        ("swing.declared", "swing.‸", "swing.landing", "when: swing.landing\n"),
    ],
)
async def test_an_offer_replaces_what_was_typed(editor, old, new, label, written):
    offers = await editor.offers(editor.retype(ACTIONS, old, new))
    assert written in editor.edited(uri_of(ACTIONS), offers[label].text_edit)


async def test_hover_prints_the_rule_as_it_is_being_edited(editor):
    printed = run("show", "brawl", "punch").out.partition("\n\nDefined")[0]
    assert await editor.hover(editor.point_at(ACTIONS, "pu‸nch:")) == f"```text\n{printed}\n```"
    assert "at +7." in await editor.hover(editor.retype(ACTIONS, "{bonus: 1}", "{bo‸nus: 7}"))
    assert "at +7." in await editor.hover(editor.retype(ACTIONS, "{bonus: 1}", "{bo‸nus: 7}\n @"))
    assert await editor.hover(editor.point_at(ACTIONS, "A stra‸ight")) is None


async def test_hover_prints_a_rule_as_the_homebrew_has_it(editor):
    assert "at +2." in await editor.hover(editor.point_at(HOUSE, "from: pu‸nch"))


async def test_a_packs_text_cannot_leave_its_fence(editor):
    place = editor.type("brawl/more.yaml", "stats:\n  lu‸ck: {text: '``` ![x](y)'}")
    assert re.fullmatch(r"````text\n.*\n````", await editor.hover(place), re.S)


DEFINITIONS = [
    (ACTIONS, "target.gu‸ard", "values.yaml: «guard»:"),
    (ACTIONS, "weapon.damage‸", "stats.yaml: «damage»: {of: item}"),
    (ACTIONS, "ladder: blow.‸damage", "actions.yaml: - let: «damage»"),
    (ACTIONS, "defense].da‸mage", "values.yaml: columns: {«damage»: number}"),
    (ACTIONS, "bl‸ows[", "values.yaml: «blows»:"),
    (ACTIONS, "+{bo‸nus}", "actions.yaml: params: {«bonus»: 1}"),
    (ACTIONS, "{def‸ense: +", "actions.yaml: - let: «defense»"),
    (ACTIONS, "swing.decl‸ared", "actions.yaml: - moment: «declared»"),
    (ACTIONS, "{cul‸prit: actor", "effects.yaml: carries: {«culprit»: combatant}"),
    (ACTIONS, "type: def‸ense", "stats.yaml: members: [attack, «defense», movement]"),
    (EFFECTS, "if: to‸tal", "actions.yaml: - let: «total»"),
    (EFFECTS, "if: crow‸ded", "stats.yaml: «crowded»: {of: scene, default: false}"),
    (HOUSE, "do: sw‸ing", "actions.yaml: «swing»:"),
    (HOUSE, "params.bo‸nus", "actions.yaml: params: {«bonus»: 1}"),
    (HOUSE, "by: -to‸tal", "actions.yaml: - let: «total»"),
    (HOUSE, "target.gr‸it", "stats.yaml: «grit»:"),
    ("duel.yaml", "sai‸lor", "samples.yaml: «sailor»:"),
]


@pytest.mark.parametrize(("path", "marked", "wanted"), DEFINITIONS, ids=[d[1] for d in DEFINITIONS])
async def test_definition(editor, path, marked, wanted):
    assert await editor.definition(editor.point_at(path, marked)) == [wanted]


async def test_definition_leads_into_a_bundled_pack_from_a_broken_file(editor):
    write("mine", {"pack.yaml": "id: mine\nextends: {preparo: '2'}\n"})
    rule = next(
        r for r in run("list", "preparo", "--json").json["rules"] if r["kind"] == "maneuver"
    )
    place = editor.type("mine/a.yaml", f"maneuvers:\n  a:\n    from: ‸{rule['id']}\n    cost: [")
    assert await editor.definition(place) == [f"{Path(rule['file']).name}: «{rule['id']}»:"]


async def test_references_tell_like_names_apart(editor):
    editor.type("duel.yaml", DUEL + "ground: {mug: {damage: 1}}")
    assert await editor.references(editor.point_at("brawl/stats.yaml", "dam‸age: {")) == [
        "actions.yaml: - {change: blow.damage, by: weapon.«damage», if: blow.damage > 0}",
        "samples.yaml: bottle: {«damage»: 2, qualities: {jagged: 1}}",
        "duel.yaml: ground: {mug: {«damage»: 1}}",
    ]


async def test_references_reach_an_open_homebrew(editor):
    editor.type(HOUSE, HOUSE_RULES)
    assert await editor.references(editor.point_at(ACTIONS, "+bo‸nus"), with_definition=True) == [
        "actions.yaml: params: {«bonus»: 1}",
        "actions.yaml: text: A straight punch, at +{«bonus»}.",
        "actions.yaml: modify: {total: +«bonus»}",
        "rules.yaml: - change: maneuvers.punch.params.«bonus»",
        "rules.yaml: modify: {damage: -maneuvers.punch.«bonus»}",
    ]


@pytest.mark.parametrize(
    ("path", "right", "wrong"),
    [
        (ACTIONS, "sides: 6", "sieds: 6‸"),
        (ACTIONS, "weapon: optional item", "weapon: optional itme‸"),
        (ACTIONS, '"{total} against', '"{totl‸} against'),
        (ACTIONS, "cost: reaction", "cost: the reaction‸"),
        (HOUSE, "punch.params.bonus", "punch.bonus‸"),
        ("duel.yaml", "brawn: 4", "brwn: 4‸"),
    ],
)
async def test_a_quick_fix_writes_what_was_meant(editor, path, right, wrong):
    (fix,) = await editor.fixes(editor.retype(path, right, wrong))
    (edit,) = fix.edit.changes[uri_of(path)]
    assert editor.edited(uri_of(path), edit) == Path(path).read_text(encoding="utf-8")
    assert fix.title == f"Change to `{edit.new_text}`"


async def test_no_fix_is_made_up(editor):
    assert not await editor.fixes(editor.retype(ACTIONS, "target.guard", "target.zzzzz‸"))


@pytest_lsp.fixture(scope="module", config=ClientServerConfig([*COMMAND, "--stdio"]))
async def russian_client(lsp_client: LanguageClient):
    general = lsp.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"])
    params = lsp.InitializeParams(lsp.ClientCapabilities(general=general), locale="ru")
    assert (await lsp_client.initialize_session(params)).capabilities.position_encoding == "utf-8"
    yield
    await lsp_client.shutdown_session()


async def test_the_editor_picks_the_language_and_the_way_to_count(russian_client):
    brawl()
    editor, uri = Editor(russian_client, "utf-8"), uri_of("brawl/more.yaml")
    assert (await editor.hover(editor.point_at(ACTIONS, "pu‸nch:"))).startswith("Punch (Манёвр)")
    editor.type("brawl/more.yaml", with_a_slip_after("Удар 🎲"))
    (found,) = await editor.news_of("brawl/more.yaml")
    assert editor.marked(uri, found.range) == "brawm"
    assert "`brawm`" in found.message
    assert re.search("[а-я]", found.message)
