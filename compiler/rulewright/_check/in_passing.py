"""Rules that another declares in passing: a given condition, a limit's counter, a table's verb."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .._load.declarations import BLOCKS, Declaration
from .._load.edits import spelt
from .._load.nodes import Mapping, Scalar, as_nodes, entries, is_true
from .._load.tables import is_a_verb
from .._load.verbs import PARTS_OF_AN_EFFECT, steps_in
from .context import Checker
from .dice import looks_like_dice
from .labels import label_of_rule
from .spellings import NARROWED, core_of

_LIMIT = re.compile(r"(.+) per (turn|round|fight)")
_WORDS = ("name", "text", "because", "wording", "phrase", "denial", "say", "rulings", "describes")
_TIMES = {"once": "1", "twice": "2"}
_RESETS = {"turn": {"reset": "start of turn"}, "round": {"reset": "start of round"}, "fight": {}}
_TAKEN = {"resource": "duplicate.counter", "condition": "duplicate.given-condition"}
_TAKEN |= {"procedure": "duplicate.table-verb"}


def counter_of(maneuver: str) -> str:
    return f"{maneuver}_uses"


def declare_in_passing(checker: Checker) -> None:
    hosts = [one for one in checker.stack.rules if one.is_sound and one.section not in BLOCKS]
    # One with an error may have been a verb, and its uses are no further errors.
    for table in (one for one in checker.sections["tables"].values() if not one.is_sound):
        verb = Declaration("procedures", table.id, as_nodes({}, table.id.span), is_sound=False)
        checker.sections["procedures"].setdefault(table.id, verb)
    for host in sorted(hosts, key=lambda one: (bool(one.parent), one.key)):
        for guest in guests_of(checker, host):
            twin = checker.sections[guest.section].setdefault(guest.id, guest)
            if twin is guest or _is_inherited(guest, twin):
                continue
            if guest.id.span == twin.id.span and guest.kind == "condition":
                _declare_a_variant(checker, guest, host)
                continue
            details: dict[str, Any] = {"name": guest.id, "also": [twin.id.span]}
            key = _TAKEN[guest.kind]
            checker.error(key, guest.id.span, **details)


def guests_of(checker: Checker, host: Declaration) -> list[Declaration]:
    return [*_conditions_of(checker, host), *_counter(checker, host), *_verb(checker, host)]


def _declare_a_variant(checker: Checker, guest: Declaration, host: Declaration) -> None:
    """A rule that starts `from` another, and tunes its effect, gives a condition of its own."""
    name = re.compile(rf"(?<!'give': ')\b{guest.id}\b")
    logic = (_logic_of(one.body) for one in checker.stack.rules if one.section not in BLOCKS)
    if any(name.search(str(one)) for one in logic):
        checker.error("duplicate.variant", host.id.span, name=guest.id, also=[guest.id.span])
        return
    variant = replace(guest, id=Scalar.at(f"{host.id}_{guest.id}", guest.id.span))
    if checker.sections[guest.section].setdefault(variant.id, variant) is not variant:
        checker.error("duplicate.given-condition", host.id.span, name=variant.id)
    checker.rule_labels[variant.key] = label_of_rule(checker, guest)
    checker.variants[host.key, str(guest.id)] = variant.id


def _logic_of(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(k): _logic_of(one) for k, one in node.items() if k not in _WORDS}
    return [_logic_of(one) for one in node] if isinstance(node, list) else str(node)


def _check_whose_actor(checker: Checker, node: Any) -> None:
    """In an effect on someone else, a bare `actor` would be taken for the giver."""
    for key, part in entries(node) if isinstance(node, dict) else enumerate(node):
        if key in (*_WORDS, "as"):
            continue
        if not isinstance(part, Scalar):
            _check_whose_actor(checker, part)
        elif found := re.search(r"(?<![\w.])actor\b", part):
            checker.error("misplaced.actor", part.part(found.start(), len(found[0])))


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


def _conditions_of(checker: Checker, host: Declaration) -> Iterator[Declaration]:
    for step in steps_in(host.body):
        if isinstance(step.get("give"), Scalar) and step.keys() & {*PARTS_OF_AN_EFFECT}:
            parts = {k: one for k, one in step.items() if k in ("name", *PARTS_OF_AN_EFFECT)}
            if step.get("to", "actor") not in ("actor", "bearer"):
                _check_whose_actor(checker, parts)
            carries = {key: _type_of(one, host) for key, one in entries(step.get("with"))}
            carries |= dict(entries(step.get("carries")))
            body = as_nodes({**parts, "carries": carries}, step.span)
            yield Declaration("conditions", step["give"], body, host=host)


def _type_of(formula: Any, host: Declaration) -> str:
    """As far as it shows before any formula is checked."""
    if formula in ("actor", "bearer"):
        return "combatant"
    if looks_like_dice(str(dict(entries(host.body.get("params"))).get(str(formula), formula))):
        return "dice"
    written = (
        dict(entries(host.body.get("inputs"))).get(formula) if isinstance(formula, str) else {}
    )
    spec = written if isinstance(written, dict) else {"type": written} if written else {}
    if "type" not in spec:
        return "flag" if spec.get("default", formula) in ("true", "false") else "number"
    spelling = " ".join(spec["type"].split())
    core = core_of(spelling)
    return spelling.replace(core, NARROWED[core][0].base) if core in NARROWED else spelling


def _verb(checker: Checker, host: Declaration) -> Iterator[Declaration]:
    """Its inputs are the keys that are not rolled for, or the picks; and then the table's own."""
    body = host.body
    if host.section != "tables" or not is_a_verb(body):
        return
    inputs: dict[Any, Any] = {}
    if is_true(body.get("menu")):
        inputs["picks"] = {"default": Scalar.at("1", host.id.span._replace(length=0))}
    elif "roll" not in body:
        inputs[body.get("key", "row")] = {"type": _key_type(host)}
    if (across := body.get("across")) is not None:
        is_a_choice = any(across in checker.sections[one] for one in ("choices", "tables"))
        inputs[across] = across if is_a_choice else "number"
    inputs |= dict(entries(body.get("inputs")))
    verb = Declaration("procedures", host.id, as_nodes({"inputs": inputs}, host.id.span), host=host)
    checker.rule_labels[verb.key] = label_of_rule(checker, host)
    yield verb


def _key_type(table: Declaration) -> str:
    has_numbers = any(re.search(r"(?<!\w)[0-9]", row) for row in table.body["rows"])
    return "number" if has_numbers else table.body.get("key", table.id)


def _counter(checker: Checker, host: Declaration) -> Iterator[Declaration]:
    if host.section != "maneuvers" or (limit := host.body.get("limit")) is None:
        return
    if (found := _LIMIT.fullmatch(limit)) is None:
        checker.error("syntax.limit", limit.span)
        return
    times = Scalar.at(_TIMES.get(found[1], found[1]), limit.part(0, len(found[1])))
    body: Mapping = as_nodes({"max": times, "quiet": True, **_RESETS[found[2]]}, limit.span)
    body.update(pair for pair in host.body.items() if pair[0] == "only_with")
    counter = Declaration("resources", Scalar.at(counter_of(host.id), limit.span), body, host=host)
    checker.rule_labels[counter.key] = checker.words(
        "limit.uses", name=label_of_rule(checker, host)
    )
    yield counter
