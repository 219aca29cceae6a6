"""The lowered program, and the shorthand that is spelt out before it."""

import subprocess
import sys
from typing import get_args

from conftest import compiled
from inn import inn
from rulewright._check.steps import Steps
from rulewright._load.schema import A_PROCEDURE, schema_of_section
from rulewright._lower import program as p
from rulewright._lower.passes import lower_rules
from rulewright._lower.probes import Probes
from rulewright._model import steps as s
from rulewright._model.index import Index


def test_the_passes_leave_no_hook_and_no_mark():
    rules = compiled("stamina").rules
    for probes in (None, Probes()):
        functions = lower_rules(rules, Index(rules), probes).all_functions
        nodes = list(p.nodes_of(functions))
        assert len(nodes) > 1000
        assert not [one for one in nodes if isinstance(one, p.Marked)]
        bodies = (one.body for one in nodes if isinstance(one, p.If | p.For | p.Function))
        assert not [one for body in bodies for one in body if isinstance(one, p.Pending)]


def test_it_can_be_printed():
    inn()
    command = [sys.executable, "-m", "rulewright._apps.lowered", "inn", "punch"]
    printed = subprocess.check_output(command, text=True)
    assert "(Function 'run'" in printed
    assert "'swing.damage'" in printed


def test_each_verb_of_the_schema_is_checked_and_has_a_class():
    verbs = set(schema_of_section("procedures")["properties"]["steps"]["items"]["byVerb"])
    # These two are checked as a `do`, and as `let`s.
    verbs -= {A_PROCEDURE, "slots"}
    assert verbs == {name[6:] for name in vars(Steps) if name.startswith("check_")}
    # `change` and `set` share one. A table's row, and a condition that is chosen, have their own.
    assert len(get_args(s.Verb)) == len(verbs) - 1 + 2
