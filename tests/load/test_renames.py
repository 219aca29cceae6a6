"""A homebrew that was written for a base's former ids means what it would with today's."""

import re
from pathlib import Path

import pytest

from conftest import run, write
from inn import homebrew, inn, said, stacked

# Each id that ends in `_` was once spelt with `_old` there.
BASE = """
choices:
  maneuver_type: {members: [bold_]}
  mood_: {members: [calm_, cross]}
options:
  gentle_: {default: false}
stats:
  brawn_: {default: 2}
  temper: {type: mood_, default: cross}
resources:
  grit_: {max: 10}
values:
  lift_: {inputs: {load: number}, terms: {arms_: brawn_, legs: load}}
  manner_: {formula: temper}
tables:
  blows_: {key: roll, columns: {harm_: number}, rows: {1+: {harm_: 1}}}
conditions:
  dazed_: {carries: {by_whom_: combatant}, situation: true, permanent: true}
passives:
  steady_: {modify: {swing_.force_: +1}}
procedures:
  swing_:
    inputs: {victim_: combatant}
    steps:
      - {let: force_, terms: {base_: 1, more: actor.brawn_}}
      - moment: landing_
      - {ask: flinches_, text: "Does it flinch?", default: false}
      - {change: victim_.grit_, by: -force_}
maneuvers:
  punch_:
    type: bold_
    params: {bonus_: 1}
    inputs: {foe_: enemy}
    steps: [{do: swing_, with: {victim_: foe_}, modify: {force_: +bonus_}}]
tactics:
  rowdy_: {default: true, habits: [{do: punch_}]}
"""
_ID = re.compile(r"(\w+)_\b")


def steps(*written):
    return f"maneuvers: {{mine: {{steps: [{', '.join(written)}]}}}}"


@pytest.fixture(autouse=True)
def base():
    renamed = {f"{name}_old": name for name in _ID.findall(BASE)}
    write(
        "base", {"pack.yaml": f"id: base\nrenamed: {renamed}", "rules.yaml": _ID.sub(r"\1", BASE)}
    )
    homebrew("house", bases=["base"])


@pytest.mark.parametrize(
    "rules",
    [
        "values: {a: {formula: lift_(brawn_) without arms_ + self.grit_.max}}",
        "values: {a: {formula: 'blows_[2].harm_ + maneuvers.punch_.bonus_'}}",
        "values: {a: {formula: 'manner_ == calm_ or manner_ in [cross] or options.gentle_'}}",
        "stats: {a: {type: mood_, default: calm_}, b: {type: list of mood_, default: [calm_]}}",
        "resources: {a: {max: 1, stand_in: grit_}}",
        "tables: {a: {from: blows_, rows: {1+: {harm_: 2}}}}",
        "passives: {a: {from: steady_, modify: {swing_.force_: +2}}}",
        "passives: {a: {modify: {lift_: {drop: arms_},"
        " swing_.force_: {set: 1, overrides: steady_}}}}",
        "passives: {a: {forbid: [{what: punch_, if: foe_.dazed_, because: No way}]}}",
        "passives: {a: {triggers: [{when: after swing_, after: steady_,"
        " steps: [{say: '{force_}'}]}]}}",
        "intentions: {a: {allows: [bold_]}}",
        "maneuvers: {a: {type: bold_, cost: 2 grit_, text: A.,"
        " rulings: {b: {text: B., option: gentle_}}}}",
        "maneuvers: {a: {from: punch_, params: {bonus_: 2}, text: '{bonus_} more'}}",
        "tactics: {a: {habits: [{do: punch_, with: {foe_: actor}}, follow: rowdy_],"
        " answers: {flinches_: true}}}",
        steps("{give: dazed_, with: {by_whom_: actor}, until: swing_.landing_}"),
        steps("{remove: dazed_, if: actor.dazed_.by_whom_ == actor}"),
        steps("{do: swing_, with: {victim_: actor}, modify: {force_: {drop: base_}}}"),
        steps("{do: swing_, with: {victim_: actor}, as: a, during: {landing_: [say: ow]}}"),
        "changes: [{change: passives.steady_.modify.swing_.force_, to: +3}]",
        "changes: [{change: maneuvers.punch_.steps.swing_.with.victim_, to: actor}]",
        "changes: [{change: conditions.dazed_.modify.swing_.force_, to: -1}]",
    ],
)
def test_each_use_is_warned_of_at_its_place_and_builds_the_same(rules):
    def built():
        assert run("build", "house", "--to", "markdown,json").status == 0
        Path("house/rulewright-seals.yaml").unlink(missing_ok=True)
        return stacked(), Path("build/house/reference.md").read_text("utf-8")

    write("house", {"rules.yaml": _ID.sub(r"\1", rules)})
    expected = built()
    write("house", {"rules.yaml": (former := _ID.sub(r"\1_old", rules))})
    warned = [one["column"] for one in said() if one["code"] == "renamed"]
    assert warned == [word.start() + 1 for word in re.finditer(r"\w+_old", former)]
    assert built() == expected


@pytest.mark.parametrize(
    "rules",
    [
        steps("{let: brawn_old, be: 1}", "{change: actor.grit, by: brawn_old}"),
        "stats: {brawn_old: {}}\nvalues: {a: {formula: brawn_old + brawn}}",
        "maneuvers: {punch_old: {text: Mine.}}\ntactics: {a: {habits: [{do: punch_old}]}}",
        "values: {a: {params: {bonus_old: 2}, formula: bonus_old, text: Of brawn_old.}}",
    ],
)
def test_a_name_of_its_own_is_left_alone(rules):
    write("house", {"rules.yaml": rules})
    assert said() == []
    assert str(stacked()).count("_old") == rules.count("_old")


def test_one_formula_may_have_a_word_in_both_senses():
    write(
        "house",
        {
            "rules.yaml": steps(
                "{let: brawn_old, be: 1}", "{let: a, be: brawn_old + actor.brawn_old}"
            )
        },
    )
    assert [one["code"] for one in said()] == ["renamed"]
    assert stacked()["maneuvers.mine"]["steps"][1]["be"] == "brawn_old + actor.brawn"


def test_renames_in_a_circle_lead_nowhere():
    inn("values: {lift: {formula: muscle}}")
    manifest = Path("inn/pack.yaml")
    manifest.write_text(
        manifest.read_text().replace("muscle: brawn", "muscle: sinew, sinew: muscle")
    )
    assert {one["code"] for one in said()} == {"unknown-name"}
