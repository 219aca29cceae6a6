"""Rules that another declares in passing: a condition where it is given, and a limit's counter."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from .._load.declarations import BLOCKS, Declaration
from .._load.edits import spelt
from .._load.nodes import Mapping, Scalar, as_nodes, entries
from .._load.verbs import PARTS_OF_AN_EFFECT, steps_in
from .context import Checker
from .labels import label_of_rule
from .spellings import NARROWED, core_of

_LIMIT = re.compile(r"(.+) per (turn|round|fight)")
_TIMES = {"once": "1", "twice": "2"}
_RESETS = {"turn": {"reset": "start of turn"}, "round": {"reset": "start of round"}, "fight": {}}


def counter_of(maneuver: str) -> str:
    return f"{maneuver}_uses"


def declare_in_passing(checker: Checker) -> None:
    hosts = [one for one in checker.stack.rules if one.is_sound and one.section not in BLOCKS]
    for host in sorted(hosts, key=lambda one: (bool(one.parent), one.key)):
        for guest in (*_conditions_of(host), *_counter(checker, host)):
            twin = checker.sections[guest.section].setdefault(guest.id, guest)
            if twin is not guest and not _is_inherited(guest, twin):
                details: dict[str, Any] = {"name": guest.id, "also": [twin.id.span]}
                key = (
                    "duplicate.counter" if guest.kind == "resource" else "duplicate.given-condition"
                )
                checker.error(key, guest.id.span, **details)


def _is_inherited(guest: Declaration, twin: Declaration) -> bool:
    """A rule that starts `from` another gives the same condition, if it is still the same."""
    if guest.host is None or twin.host is None or guest.id.span != twin.id.span:
        return False
    words = set(re.findall(r"\w+", str(guest.body)))
    one, other = (
        (spelt(rule.body), {k: spelt(v) for k, v in entries(host.body.get("params")) if k in words})
        for rule, host in ((guest, guest.host), (twin, twin.host))
    )
    return one == other


def _conditions_of(host: Declaration) -> Iterator[Declaration]:
    for step in steps_in(host.body):
        if isinstance(step.get("give"), Scalar) and step.keys() & {*PARTS_OF_AN_EFFECT}:
            parts = {k: one for k, one in step.items() if k in ("name", *PARTS_OF_AN_EFFECT)}
            carries = {key: _type_of(one, host) for key, one in entries(step.get("with"))}
            carries |= dict(entries(step.get("carries")))
            body = as_nodes({**parts, "carries": carries}, step.span)
            yield Declaration("conditions", step["give"], body, host=host)


def _type_of(formula: Any, host: Declaration) -> str:
    """As far as it shows before any formula is checked."""
    if formula in ("actor", "bearer"):
        return "combatant"
    written = (
        dict(entries(host.body.get("inputs"))).get(formula) if isinstance(formula, str) else {}
    )
    spec = written if isinstance(written, dict) else {"type": written} if written else {}
    if "type" not in spec:
        return "flag" if spec.get("default", formula) in ("true", "false") else "number"
    spelling = " ".join(spec["type"].split())
    core = core_of(spelling)
    return spelling.replace(core, NARROWED[core][0].base) if core in NARROWED else spelling


def _counter(checker: Checker, host: Declaration) -> Iterator[Declaration]:
    if host.section != "maneuvers" or (limit := host.body.get("limit")) is None:
        return
    if (found := _LIMIT.fullmatch(limit)) is None:
        checker.error("syntax.limit", limit.span)
        return
    times = Scalar.at(_TIMES.get(found[1], found[1]), limit.part(0, len(found[1])))
    body: Mapping = as_nodes({"max": times, "quiet": True, **_RESETS[found[2]]}, limit.span)
    counter = Declaration("resources", Scalar.at(counter_of(host.id), limit.span), body, host=host)
    checker.rule_labels[counter.key] = checker.words(
        "limit.uses", name=label_of_rule(checker, host)
    )
    yield counter
