"""Rules that are well formed and cannot do what they mean; and their look-alikes that can."""

import pytest

from inn import inn, said

INTENTIONS = """
choices: {maneuver_type: {members: [attack, rest]}}
intentions: {calm: {default: true, allows: [rest]}}
passives:
  keeping_to_it:
    forbid:
      - {what: maneuver, if: type != none and type not in bearer.intention.allows, because: calm}
"""
DRUNK = "conditions: {drunk: {modify: {swing.damage: -1}%s}}\n"
DRINK = "maneuvers: {drink: {steps: [{give: drunk%s}]}}\n"
LIFT = "values: {lift: {params: {each: %s}, formula: brawn * each, %s}}"
KICK = "maneuvers: {kick: {type: attack, text: Kick.}}\n"


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        (KICK, "never-allowed"),
        (KICK + "intentions: {angry: {allows: [attack]}}", None),
        (KICK + "changes: [{change: intentions.calm.allows, add: attack}]", None),
        ("maneuvers: {a: {cost: 11 grit, text: A.}}", "never-allowed"),
        ("maneuvers: {a: {cost: action + action, text: A.}}", "never-allowed"),
        ("maneuvers: {a: {params: {n: 11}, cost: {grit: n}, text: A.}}", "never-allowed"),
        ("maneuvers: {a: {cost: 11 grit or action, text: A.}}", None),
        ("maneuvers: {a: {cost: 11 grit, text: A.}, b: {steps: [{do: a}]}}", None),
        (DRUNK % "", "never-given"),
        (DRUNK % "" + "creatures: {monk: {drunk: false}}", "never-given"),
        (DRUNK % ", triggers: [{when: end of turn, steps: [{give: drunk}]}]", "never-given"),
        (DRUNK % "" + "creatures: {sot: {drunk: true}}", None),
        (DRUNK % "" + DRINK % "", "never-ended"),
        (DRUNK % ", permanent: true" + DRINK % "", None),
        (DRUNK % "" + DRINK % ", until: end of round", None),
        (DRUNK % "" + DRINK % "" + "procedures: {nap: {steps: [{remove: drunk}]}}", None),
        ("maneuvers: {a: {from: punch, params: {bonsu: 2}}}", "unused-param"),
        ("changes: [{remove: maneuvers.punch.steps.swing.modify}]", "unused-param"),
        ('maneuvers: {a: {params: {n: 2}, text: "Take {n}.", steps: [{say: ow}]}}', "unused-param"),
        ('maneuvers: {a: {params: {n: 2}, text: "Take {n}."}}', None),
        ("stats: {a: {params: {n: 2}}}\nvalues: {b: {formula: stats.a.n}}", None),
        (LIFT % (-2, "text: At −2D."), "typed-param"),
        (LIFT % ("1/2", "text: 50 % more."), "typed-param"),
        (LIFT % (1.5, 'text: {en: More., pt-BR: "1,5 vezes."}'), "typed-param"),
        (LIFT % (2, 'text: "Up to 12, or 2.5, on a d2."'), None),
        (LIFT % (2, "rulings: {source: The source says 2.}"), None),
        (LIFT % (2, "wording: It grows."), "dropped-param"),
        (LIFT % (2, "hidden: true"), "dropped-param"),
    ],
)
def test_a_warning_and_its_look_alikes(rules, code):
    inn(rules, {"inn/intentions.yaml": INTENTIONS})
    assert [(one["severity"], one["code"]) for one in said()] == [("warning", code)] * bool(code)


def test_a_homebrews_number_does_not_make_its_bases_prose_wrong():
    base = LIFT % (2, "text: Up to 3 sacks.")
    inn("changes: [{change: values.lift.params.each, to: 3}]", {"inn/lift.yaml": base})
    assert said() == []
