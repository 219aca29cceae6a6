"""Packs on top of packs: changes, clashes, versions, renaming, and sharing."""

import shutil
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conftest import run, write
from inn import GAME, homebrew, inn, only, passes, said, stacked, words_of

BONUS = "maneuvers.punch.params.bonus"
STEPS = "maneuvers.punch.steps"
ARMORY = """
stats: {harm: {of: item, name: {en: Harm, pt-BR: Dano}}}
qualities: {keen: {name: Afiada, text: Sharp.}, long: {text: Long.}}
items:
  club: {Dano: 1, qualities: {Afiada: true}}
  mace: {from: club}
translations: [{en: Punch, pt-BR: Soco}]
"""


@pytest.fixture(autouse=True)
def game(in_a_folder_of_its_own):
    inn(files={"inn/armory.yaml": ARMORY})


def to(value, path=BONUS):
    return f"{{change: {path}, to: {value}}}"


def prefer(packs, path=BONUS):
    return f"{{change: {path}, prefer: {packs}}}"


def saying(word):
    return f"{{change: {STEPS}, add: {{say: {word}}}}}"


def punch(*packs):
    return stacked(*packs)["maneuvers.punch"]


@pytest.mark.parametrize("path", [BONUS, "Maneuvers.SOCO.Params.Bônus"])
def test_a_change_leaves_its_siblings(path):
    expected = stacked("inn")
    homebrew("house", to(3, path), to("force * 2", "procedures.swing.steps.damage.be"))
    expected["maneuvers.punch"]["params"]["bonus"] = "3"
    expected["procedures.swing"]["steps"][2]["be"] = "force * 2"
    assert stacked() == expected
    passes("{turn: ana}, {do: punch, expect: {bruno.grit: 3}}")


def test_two_packs_each_add_a_quality():
    homebrew("a", "{change: items.club.qualities, add: {heavy: 2}}")
    homebrew("b", "{change: items.club.qualities, add: long}")
    for order in permutations("ab"):
        assert set(stacked(*order)["items.club"]["qualities"]) == {"keen", "heavy", "long"}


def test_a_stat_that_the_base_calls_by_its_name():
    homebrew(
        "house", "{change: items.club.harm, was: 1, to: 2}", "{remove: items.club.qualities.keen}"
    )
    assert stacked()["items.club"] == {"harm": "2", "qualities": {}}


def test_an_inherited_quality_can_be_removed():
    homebrew("house", "{remove: items.mace.qualities.keen}")
    sheets = "{ana: {items: {club: {from: club}, mace: {from: mace}}}}"
    passes("{expect: {ana.club.keen: true, ana.mace.keen: false}}", sheets)


CLASHES = [
    (to(3), to(5)),
    (to(3), to("{bonus: 5}", "maneuvers.punch.params")),
    (to(3), "{remove: maneuvers.punch}"),
    (to(2, "items.club.harm"), to(3, "items.club.dano")),
    (
        to("+bonus * 2", f"{STEPS}.1.modify.damage"),
        to("+bonus * 3", f"{STEPS}.swing.modify.damage"),
    ),
    (to("a part", "maneuvers.punch.text"), to("apart", "maneuvers.punch.text")),
    (
        "{change: items.club.qualities, add: {heavy: 1}}",
        "{change: items.club.qualities, add: {heavy: 2}}",
    ),
    (saying("one"), saying("two")),
]


@pytest.mark.parametrize(("one", "other"), CLASHES)
def test_a_clash_names_both_until_a_pack_decides(one, other):
    homebrew("a", one)
    homebrew("b", other)
    for order in permutations("ab"):
        (found,) = [one for one in said("check", *order) if one["severity"] == "error"]
        assert found["code"] == "conflict"
        assert {found["file"], found["related"][0]["file"]} == {"a/pack.yaml", "b/pack.yaml"}
    path = found["message"].split("`")[-2]
    for winner in "ab":
        homebrew("house", prefer(winner, path), bases="ab")
        assert stacked() == stacked(winner)


@pytest.mark.parametrize(("one", "other"), CLASHES[:3])
@pytest.mark.parametrize("names", ["ab", "ba"])
def test_a_pack_decides_with_a_value_of_its_own(one, other, names):
    homebrew(names[0], one)
    homebrew(names[1], other)
    homebrew("house", to(7), bases="ab")
    assert (said(), punch()["params"]) == ([], {"bonus": "7"})


def test_a_pack_decides_by_removing():
    homebrew("a", to(3))
    homebrew("b", "{remove: maneuvers.punch}")
    homebrew("house", "{remove: maneuvers.punch}", bases="ab")
    assert "maneuvers.punch" not in stacked()


def test_packs_that_agree_do_not_clash():
    homebrew("a", to(3))
    homebrew("b", to('"+5"'))
    homebrew("c", to(5), bases="a")
    assert int(punch("b", "c")["params"]["bonus"]) == 5


TAUNT = "maneuvers.taunt"


def taunting(name, sting):
    rule = f"{{params: {{sting: {sting}}}, steps: [{{change: actor.grit, by: -sting}}]}}"
    homebrew(name, more=f"maneuvers: {{taunt: {rule}}}")


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_new_rules_of_one_id_clash_unless_they_agree(order):
    taunting("a", 1)
    taunting("b", 2)
    found = only("check", *order)
    assert (found["code"], "both add `maneuvers.taunt`" in found["message"]) == ("conflict", True)
    taunting("b", 1)
    assert said("check", *order) == []


@pytest.mark.parametrize(("winner", "sting"), [("a", "1"), ("b", "2"), ("c", "3")])
def test_a_pack_decides_between_new_rules_of_one_id(winner, sting):
    for number, name in enumerate("abc", 1):
        taunting(name, number)
    homebrew("house", prefer(winner, TAUNT), bases="abc")
    assert (said(), stacked()[TAUNT]["params"]) == ([], {"sting": sting})


def test_changes_go_to_the_new_rule_that_stands():
    taunting("a", 1)
    taunting("b", 2)
    homebrew("c", to("Jeer", f"{TAUNT}.name"), bases="b")
    homebrew("house", prefer("a", TAUNT), to("Ha.", f"{TAUNT}.text"), bases="ac")
    taunt = stacked()[TAUNT]
    assert (taunt["name"], taunt["text"], taunt["params"]) == ("Jeer", "Ha.", {"sting": "1"})


def test_a_pack_that_lacks_one_of_two_new_rules_cannot_decide():
    taunting("a", 1)
    taunting("b", 2)
    homebrew("house", prefer("a", TAUNT), bases="a")
    assert "conflict" in [one["code"] for one in said("check", "house", "b")]


def test_packs_that_decide_differently_clash_in_turn():
    homebrew("a", to(3))
    homebrew("b", to(5))
    homebrew("c", prefer("a", "maneuvers.soco"), bases="ab")
    homebrew("d", prefer("b"), bases="ab")
    assert "`c` and `d` decide" in only("check", "d", "c")["message"]
    homebrew("house", prefer("a"), bases="cd")
    assert (said(), punch()["params"]) == ([], {"bonus": "3"})


@pytest.mark.parametrize("order", list(permutations("abc")))
def test_steps_at_one_point_go_in_the_preferred_order(order):
    for name in "abc":
        homebrew(name, saying(name))
    homebrew("house", prefer(f"[{', '.join(order)}]", STEPS), bases="abc")
    assert tuple(step["say"] for step in punch()["steps"][1:]) == order


def test_steps_of_one_file_go_in_as_written():
    homebrew("house", saying("b"), saying("a"))
    assert punch()["steps"][1:] == [{"say": "b"}, {"say": "a"}]


SWING = "procedures.swing.steps"
APART = [
    to(3),
    to("Jab", "maneuvers.punch.name.en"),
    to("Удар", "maneuvers.punch.name.ru"),
    to(4, "stats.brawn.default"),
    to(6, "stats.brawn.max"),
    to("force + 1", f"{SWING}.3.be"),
    to("actor.brawn * 2", f"{SWING}.force.be"),
    to(2, "items.club.harm"),
    to(3, "items.mace.harm"),
    f"{{remove: {SWING}.landing}}",
    f"{{change: {SWING}, before: force, add: {{say: one}}}}",
    f"{{change: {SWING}, after: force, add: {{say: two}}}}",
    f"{{change: {SWING}, before: damage, add: {{say: three}}}}",
    f"{{change: {SWING}, add: {{say: four}}}}",
    "{change: items.club.qualities, add: {heavy: 2}}",
    "{change: items.club.qualities, add: long}",
    "{remove: items.club.qualities.keen}",
    "{change: maneuvers.punch.rulings, add: {fair: No biting.}}",
    "{remove: values.out_cold}",
]


@settings(suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(APART), min_size=2, unique=True), st.data())
def test_packs_that_touch_different_fields_stack_the_same_in_any_order(changes, data):
    homebrew("house", *changes)
    # Packs are stacked by their ids, so the changes are dealt out anew as well.
    homes = data.draw(
        st.lists(st.sampled_from("abc"), min_size=len(changes), max_size=len(changes))
    )
    dealt = list(zip(data.draw(st.permutations(changes)), homes, strict=True))
    for name in "abc":
        homebrew(name, *(change for change, home in dealt if home == name))
    assert stacked(*data.draw(st.permutations(["a", "b", "c", "inn"]))) == stacked()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (to(2, "maneuvers.punch.params.bonsu"), "`bonus`?"),
        (to(2, "maneuvers.pnuch.params.bonus"), "`punch`?"),
        (to(2, "maneuver.punch.params.bonus"), "`maneuvers`?"),
        (to(2, "punch.params.bonus"), "`maneuvers.punch`"),
        (to(2, "items.club.ham"), "`harm`?"),
        (to("+2", f"{STEPS}.1.modify.damge"), "`damage`?"),
        (to(2, f"{BONUS}.more"), "no `more`"),
        (to("{say: a}", f"{STEPS}.2"), "no `2`"),
        (to(2, '""'), "leads nowhere"),
        (to(""), "empty"),
        (prefer("inn", "maneuvers.pnuch"), "`punch`?"),
        ("{remove: maneuvers.punch.text}", "no `text`"),
        ("{change: maneuvers, add: {kick: {text: Kick.}}}", "under `maneuvers:`"),
        ("{change: maneuvers.punch.params, add: {bonus: 2}}", "already there"),
        ("{change: maneuvers.punch.cost, add: grit}", "replace it with `to`"),
        (f"{{change: {BONUS}, add: 2}}", "replace it with `to`"),
        (f"{{change: {STEPS}, add: }}", "empty"),
        (f"{{change: {STEPS}, after: swign, add: {{say: a}}}}", "`swing`?"),
        (f"{{change: {BONUS}}}", "one of `to`"),
        ("{remove: stats.brawn}", "use it: procedures.swing"),
        ("{remove: qualities.keen}", "use it: items.club"),
    ],
)
def test_a_slip_in_a_change_alters_nothing(change, words):
    homebrew("house", change)
    found = only()
    assert (found["severity"], found["file"]) == ("error", "house/pack.yaml")
    assert words in words_of(found)


@pytest.mark.parametrize("name", ["punch", "Punch", "swing"])
def test_a_new_rule_cannot_take_an_id(name):
    inn(f"maneuvers: {{{name}: {{text: Mine.}}}}")
    found = said()[0]
    assert (found["code"], found["severity"]) == ("duplicate", "error")


@pytest.mark.parametrize(
    "template",
    [
        "changes: [{{change: maneuvers.{punch}.params.{bonus}, was: 1, to: 2}}]",
        "changes: [{{change: procedures.swing.steps.force.be, was: actor.{brawn}, to: 3}}]",
        "changes: [{{change: procedures.{swing}.steps, after: {damage}, add: {{say: ow}}}}]",
        "changes: [{{remove: qualities.{heavy}}}]",
        "maneuvers: {{kick: {{from: {punch}, params: {{{bonus}: 3}}}}}}",
        "maneuvers: {{duck: {{when: {swing}.{landing}, steps: [{{say: ow}}]}}}}",
        "passives: {{might: {{modify: {{{swing}.{damage}: +bearer.{brawn}}}}}}}",
        "tactics: {{shy: {{habits: [{{do: {punch}}}]}}}}",
        "combatants: {{ana: {{{brawn}: 3}}}}\nsteps: [{{expect: {{ana.brawn: 3}}}}]",
        "combatants: {{ana: {{}}}}\nsteps: [{{expect: {{ana.{brawn}: 2}}}}]",
    ],
)
def test_homebrew_outlives_a_renaming(template):
    former = {"punch": "jab", "bonus": "extra", "swing": "blow", "damage": "hurt"}
    former |= {"landing": "touch", "brawn": "muscle", "heavy": "big"}
    renamed = {old: new for new, old in former.items()} | {"jab": "hit", "hit": "punch"}
    base = GAME["inn/pack.yaml"].replace("{muscle: brawn}", str(renamed))
    inn(template.format(**{new: new for new in former}), {"inn/pack.yaml": base})
    expected = stacked()
    assert said() == []
    inn(template.format(**former), {"inn/pack.yaml": base})
    assert {(one["code"], one["file"]) for one in said()} == {("renamed", "house/rules.yaml")}
    assert stacked() == expected
    assert run("test", "house").status == 0


@pytest.mark.parametrize(
    ("packs", "code", "words"),
    [
        (
            {"a": "extends: {gone: 1}", "b": "extends: {gone: 1}"},
            "unknown-pack",
            "house → a → gone",
        ),
        ({"a": "extends: {b: 0}", "b": "extends: {a: 0}"}, "circular", "house → a → b → a"),
        ({"a": "extends: {a: 0}", "b": ""}, "circular", "a → a"),
        ({"a": "extends: {inn: 2.1}", "b": ""}, "version", "2.0.0, and this pack asks for 2.1"),
        ({"a": "extends: {inn: newest}", "b": ""}, "version", "`newest`"),
        ({"a": "format: 2\nnovelty: 1", "b": ""}, "format", "format 2"),
        ({"a": "format: 1.1", "b": ""}, "format", "format 1.1"),
    ],
)
def test_a_bad_dependency_is_one_error(packs, code, words):
    write(".", {f"{name}/pack.yaml": f"id: {name}\n{text}" for name, text in packs.items()})
    write("a", {"more.yaml": "novelty: 1"} if code == "format" else {})
    homebrew("house", bases="ab")
    found = only()
    assert found["code"] == code
    assert words in found["message"]


@pytest.mark.parametrize("versions", ["2", "2.0", "2.x", "2.*", "“≥2, <3”", '">=1.10 <3"', ""])
def test_ways_to_write_a_range_of_versions(versions):
    write("house", {"pack.yaml": f"id: house\nextends:\n  inn: {versions}"})
    assert said() == []


def test_differing_copies_of_a_base_are_not_chosen_between():
    shutil.copytree("inn", "inn - Copy")
    write("inn - Copy", {"more.yaml": "stats: {luck: {}}"})
    assert "stats.luck" not in stacked()
    Path("inn").rename("the inn")
    assert only()["code"] == "duplicate"


def test_a_bundle_plays_and_unpacks_as_the_pack():
    homebrew("house", to(3), more="items: dados/as armas.csv")
    write("house", {"dados/as armas.csv": "Name;Dano\r\nMaça;2\r\n".encode("windows-1252")})
    write("house", {"ação.yml": "stats: {força: {}}".encode("utf-16")})
    expected = stacked()
    for name in ("um pacote é.zip", "again.zip"):
        assert run("bundle", "house", "-o", name).status == 0
    assert Path("um pacote é.zip").read_bytes() == Path("again.zip").read_bytes()
    shutil.rmtree("inn")
    shutil.rmtree("house")
    assert stacked("um pacote é.zip") == expected
    passes("{turn: ana}, {do: punch, expect: {bruno.grit: 5}}", pack="um pacote é.zip")
    assert said("unpack", "again.zip", "-o", "de um amigo") == []
    assert stacked("de um amigo/house") == expected
    write("de um amigo/house", {"pack.yaml": "id: mine"})
    assert only("unpack", "again.zip", "-o", "de um amigo")["code"] == "unwritable"


@pytest.mark.parametrize("command", ["check", "unpack"])
def test_a_damaged_bundle_is_refused(command):
    run("bundle", "house", "-o", "house.zip")
    whole = Path("house.zip").read_bytes()
    for damaged in (whole[:60], whole[:-30], whole[:300] + bytes(20) + whole[320:]):
        write(".", {"house.zip": damaged})
        assert only(command, "house.zip")["code"] == "bundle"


def test_diff_tells_what_changed_and_its_reverse():
    homebrew("house", to(3), "{remove: items.mace}", more="stats: {luck: {}}")
    forth, back = (
        run("diff", *pair, "--json").json for pair in (("inn", "house"), ("house", "inn"))
    )
    ids = [[one["id"] for one in forth[status]] for status in ("changed", "added", "removed")]
    assert ids == [["punch"], ["luck"], ["mace"]]
    assert (back["added"], back["removed"]) == (forth["removed"], forth["added"])
    assert "  Punch: bonus 1 to 3" in run("diff", "inn", "house").out
    assert "- **Punch**: bonus" in run("diff", "inn", "house", "--markdown").out
    run("bundle", "house", "-o", "house.zip")
    assert run("diff", "house", "house.zip", "--json").json["changed"] == []


def test_a_bases_example_that_changes_is_news():
    steps = "steps: [{turn: ana}, {do: punch, expect: {bruno.grit: 7}}]"
    write("inn", {"proof.yaml": f"combatants: {{ana: {{}}, bruno: {{}}}}\n{steps}"})
    homebrew("house", to(3))
    ran = run("test", "house", "--json")
    assert (ran.status, ran.json["failed"], len(ran.json["changed"])) == (0, 0, 1)
