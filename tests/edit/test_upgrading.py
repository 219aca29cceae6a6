"""`upgrade` moves a homebrew or a scenario to a new edition whole, or writes nothing."""

from pathlib import Path

import pytest

from conftest import run, write
from editions import SECOND, editions, house, on_disk
from inn import passes, said, stacked

SIDES = "combatants: {a: {muscle: 1}, b: {at: [1, 0]}}"
PUNCH = "[{turn: a}, {do: punch, expect: {b.grit: %s}}]"


def text(name):
    return Path(name).read_text("utf-8")


def refused(name="house"):
    before = on_disk()
    ran = run("upgrade", name, "--json")
    assert (ran.status, ran.json["files"], on_disk()) == (1, [], before)
    return [one for one in ran.json["diagnostics"] if one["severity"] == "error"]


def test_every_change_is_carried_over_and_the_comments_stay():
    editions()
    house(
        "{change: maneuvers.punch.params.bonus, was: 1, to: 0}  # Gentler.",
        "{change: maneuvers.punch.steps.force.be, to: actor.muscle + bonus + 1}",
        "{change: maneuvers.punch.steps.2.be, to: 7}",
        "{change: maneuvers.punch.steps, after: damage, add: {say: Ouch.}}",
        "{change: tables.hurts.rows.3+.harm, to: 6}",
        "{change: maneuvers.kick.steps.2.by, to: -5}",
        "{remove: maneuvers.rest}",
        more=f"{SIDES}\nsteps: {PUNCH % 3}\n",
    )
    assert run("test", "house").status == 0
    written = run("upgrade", "house", "--json").json["files"]
    assert {"house/pack.yaml", "house/rules.yaml"} <= {*written}
    assert said() == []
    assert run("test", "house").status == 0
    assert stacked()["maneuvers.kick"]["steps"][0] == {"change": "target.grit", "by": "-5"}
    assert text("house/pack.yaml") == '# Ours.\nid: house\nextends: {moor: ">=2.0.0,<3"}\n'
    for kept in ("# Gentler.", "actor.brawn + bonus + 1", "procedures.land.steps, after: damage"):
        assert kept in text("house/rules.yaml")
    before = on_disk()
    assert (run("upgrade", "house", "--json").json["files"], on_disk()) == ([], before)


def test_each_change_that_cannot_carry_over_is_shown_with_what_stands_there():
    editions()
    house(
        "{change: maneuvers.punch.params.bonus, to: 0}",
        "{change: maneuvers.punch.params.reach, to: 3}",
        "{change: maneuvers.rest.steps, add: {say: Ah.}}",
        "{change: maneuvers.rest.steps.2.to, to: false}",
        "{change: maneuvers.shout.cost, to: free}",
        more="passives: {tired: {if: bearer.done, forbid: [{what: kick}]}}\n",
    )
    found = {one["line"]: one["message"] for one in refused()}
    assert list(found) == [4, 5, 6, 7, 8]
    assert "had `1`, and the new edition has `2`" in found[4]
    assert all("by: 2" in found[line] for line in (5, 6))
    assert "no `maneuvers.shout`" in found[7]
    assert "`done`" in found[8]


def test_its_own_examples_must_still_pass():
    editions()
    house(more="combatants: {a: {grit: 1}}\nsteps: [{turn: a}, {do: rest, expect: {a.grit: 2}}]")
    assert [one["code"] for one in refused()] == ["example"]


def test_an_id_that_has_gone_to_another_rule_is_not_taken_for_it():
    editions(SECOND.replace("{brawn: {default: 2}}", "{brawn: {default: 2}, muscle: {}}"))
    house(more="values: {might: {formula: 2 * muscle}}")
    (found,) = refused()
    assert (found["line"], found["column"], "`brawn`" in found["message"]) == (2, 31, True)


def test_a_homebrew_waits_for_one_that_it_extends():
    editions()
    house(name="club")
    house(extends='{moor: "1", club: "0"}')
    assert [one["code"] for one in refused()] == ["version"]
    write("club-1", {"pack.yaml": "{id: club, version: 1.0.0, extends: {moor: '1'}}"})
    assert run("upgrade", "club-1").status == 0
    assert run("upgrade", "house").status == 0
    assert said() == []


@pytest.mark.parametrize(("old", "new"), [("moor@1", "moor@2"), ("./moor-1", "moor-2")])
def test_a_scenario_names_the_new_edition_and_its_ids(old, new):
    editions()
    write(".", {"it.yaml": f"pack: {old}  # Ours.\r\n{SIDES}\r\nsteps: {PUNCH % 9}\r\n".encode()})
    assert run("upgrade", "it.yaml", "--json").json["files"] == ["it.yaml"]
    first, second, *_ = Path("it.yaml").read_bytes().decode().split("\r\n")
    assert (first.replace("./", ""), second) == (
        f"pack: {new}  # Ours.",
        SIDES.replace("muscle", "brawn"),
    )
    assert said("test", "it.yaml") == []


@pytest.mark.parametrize("sheet", ["{done: true}", "{grit: 9}"])
def test_a_party_that_cannot_be_seated_stays_as_it_is(sheet):
    editions(SECOND.replace("grit: {max: 10}", "grit: {max: 8}"))
    write(".", {"it.yaml": f"pack: moor@1\ncombatants: {{a: {sheet}, b: {{}}}}"})
    assert run("fight", "it.yaml").status == 0
    assert [one["file"] for one in refused("it.yaml")] == ["it.yaml"]


def test_a_saved_party_moves_on_with_its_wounds():
    editions(
        SECOND.replace("{brawn: {default: 2}}", "{brawn: {default: 2}, done: {default: false}}")
    )
    write(".", {"it.yaml": f"pack: moor@1\nmax_rounds: 1\n{SIDES}\nsteps: {PUNCH % 9}"})
    run("fight", "it.yaml", "--save", "party.yaml")
    saved = text("party.yaml")
    assert "grit: 7" in saved
    assert run("upgrade", "party.yaml").status == 0
    assert text("party.yaml") == saved.replace("moor-1", "moor-2").replace("muscle", "brawn")


def test_a_bundled_pack_is_not_upgraded():
    assert [one["code"] for one in refused("shinobi")] == ["upgrade"]


SPELLINGS = """
id: moor
version: %s
resources: {grit: {max: 10}}
values: {guard: {formula: 1}}
procedures:
  land:
    inputs: {target: combatant, force: number}
    steps: [{change: target.grit, by: -force}]
maneuvers:
  punch: {inputs: {target: enemy}, steps: [%s]}
passives:
  wary: {modify: {guard: %s}}
"""


@pytest.mark.parametrize("call", ["{land: [target, 2]}", "{land: {force: 2}}"])
def test_a_change_finds_its_place_however_the_new_edition_spells_it(call):
    first = SPELLINGS % ("1.0.0", "{do: land, with: {target: target, force: 2}}", "{add: +1}")
    write(".", {"moor-1/pack.yaml": first, "moor-2/pack.yaml": SPELLINGS % ("2.0.0", call, "+1")})
    house(
        "{change: maneuvers.punch.steps.land.with.force, to: 5}",
        "{change: maneuvers.punch.steps, after: land, add: {say: Ouch.}}",
        "{change: passives.wary.modify.guard.add, to: +3}",
    )
    assert run("upgrade", "house").status == 0
    passes("{turn: ana}, {do: punch, expect: {bruno.grit: 5, ana.guard: 4}}")
