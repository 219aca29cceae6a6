"""A whole rule as blocks of lines: its name, what its kind of rule says, and its other keys."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..._load.schema import schema_of_section
from ..._model import rules as r
from ..._model import types as t
from ..._prose.text import capitalized, flattened, words_of
from ..data import Path
from .actions import ActionLines
from .blanks import blank, formula_part
from .editing import Editing
from .effects import effect_block
from .fields import flag_part, menu_part, names_of, number_part, plain_part, set_part, text_part
from .habits import habits_block
from .parts import Block, Line, Offer, Part
from .sheets import field_line, sheet_block, value_part
from .tables import TableLines, members_block

_OF_AN_EFFECT = ("modify", "triggers", "forbid", "includes", "immune", "save")
_SAID = {
    r.Action: ("type", "cost", "limit", "when", "by", "inputs", "requires", "steps"),
    r.Effect: _OF_AN_EFFECT,
    r.Value: ("formula", "terms", "cases", "min", "max"),
    r.Table: ("rows", "columns"),
    r.Choice: ("members",),
    r.Tactics: ("habits",),
}
_LONG_TEXTS = ("text", "wording")
_NOT_OFFERED = (
    "name",
    "text",
    "from",
    "wording",
    "hidden",
    "level_type",
    "doer",
    "key",
    "across",
    "as",
)


def blocks_of(editing: Editing) -> Iterator[Block]:
    head, words = editing.rule.head, editing.words
    name = text_part(
        editing, ("name",), editing.key_label("name"), shown=capitalized(words_of(head.name))
    )
    text = text_part(editing, ("text",), words("key.text"), is_long=True)
    yield Block(
        ("head",),
        [field_line((x,), one, can_go=False) for x, one in (("name", name), ("text", text))],
        style="head",
    )
    yield from mechanics_of(editing)
    if params := editing.at(("params",)):
        yield Block(
            ("params",), [_param(editing, name) for name in params], words("block.params"), "facts"
        )
    if not isinstance(editing.rule, r.Block):
        yield _others(editing)


def mechanics_of(editing: Editing) -> Iterator[Block]:
    rule, words = editing.rule, editing.words
    if isinstance(rule, r.Action):
        yield from ActionLines(editing, rule).blocks()
    elif isinstance(rule, r.Effect):
        block = effect_block(editing, editing.wording.steps, (), rule)
        block.label = words("block.steps")
        yield block
    elif isinstance(rule, r.Value):
        yield Block(("formula",), [_definition(editing, rule)], words("block.definition"))
    elif isinstance(rule, r.Table):
        yield from TableLines(editing, rule).blocks()
    elif isinstance(rule, r.Choice):
        yield members_block(editing, rule)
    elif isinstance(rule, r.Tactics):
        yield habits_block(editing, rule)
    elif isinstance(rule, r.Block):
        yield sheet_block(editing, (), "item" if rule.head.kind == "item" else "combatant")


def _definition(editing: Editing, value: r.Value) -> Line:
    say = editing.wording.say

    def parts() -> Iterator[Part]:
        for at in (one for one in editing.trial.readings if one[0] in _SAID[r.Value]):
            yield formula_part(
                editing, say, at, editing.key_label(at[-1] if isinstance(at[-1], str) else at[0])
            )
        for key in (
            x for x in ("min", "max") if x not in editing.body and value.named.type.is_number
        ):
            yield blank(editing, say, (key,), editing.key_label(key), t.WHOLE, "0")

    return Line(
        ("formula",),
        lambda: " ".join(map(flattened, editing.wording.definition(value))),
        parts,
        can_go=False,
    )


def _param(editing: Editing, name: str) -> Line:
    path, label = ("params", name), words_of(editing.wording.rules.label(name))
    is_a_flag = editing.at(path) in ("true", "false")
    part = (flag_part if is_a_flag else number_part)(editing, path, label)
    rename = Part("id", editing.words("line.rename"), "text", value=name, declares=path)
    return Line(path, lambda: part.text, lambda: [part, rename], label=capitalized(label))


def _others(editing: Editing) -> Block:
    schemas = schema_of_section(editing.declaration.section)["properties"]
    said = ("name", "text", "params", *_SAID.get(type(editing.rule), ()))
    lines = [
        line
        for key in editing.body
        if key not in said
        for line in _lines(editing, key, schemas.get(key, {}))
    ]

    def offers(_: int | None) -> Iterator[Offer]:
        for key in (x for x in schemas if x not in (*said, *editing.body, *_NOT_OFFERED)):
            # Another Intention, or other tactics, is the default already.
            if key == "default" and not isinstance(editing.rule, r.Stat):
                continue
            part, label = _part(editing, (key,), schemas[key]), _label(editing, key)
            first = {"flag": "true", "number": "1"}.get(part.kind) or {
                "level": "X",
                "notation": "{n}",
            }.get(key)
            if first:
                yield Offer(partial(editing.having, (key,), first), label, (key,))
            elif part.offers and any(True for _ in part.offers(None)):
                yield Offer(None, f"{label}…", (key,), more=part.offers)

    adder = Part("add", editing.words("add.setting"), offers=offers)
    return Block(("others",), lines, editing.words("block.others"), "facts", [adder])


def _label(editing: Editing, key: str) -> str:
    return editing.words(f"key.{key}") if f"key.{key}" in editing.words else editing.key_label(key)


def _lines(editing: Editing, key: str, schema: Any) -> Iterator[Line]:
    if key != "rulings":
        yield field_line((key,), _part(editing, (key,), schema))
        return
    for name, ruling in editing.at((key,)).items():
        path = (key, name, *["text"] * (isinstance(ruling, dict) and "text" in ruling))
        yield field_line(
            (key, name), text_part(editing, path, editing.words("key.ruling"), is_long=True)
        )


def _part(editing: Editing, path: Path, schema: Any) -> Part:
    key, rule, say = str(path[-1]), editing.rule, editing.wording.say
    label, kinds = _label(editing, key), schema.get("type")
    if "en" in schema.get("properties", ()):
        return text_part(editing, path, label, key in _LONG_TEXTS)
    if path in editing.trial.readings:
        return formula_part(editing, say, path, label)
    if key == "default" and isinstance(rule, r.Stat):
        return value_part(editing, path, label, rule.type)
    if "enum" in schema:
        return menu_part(
            editing,
            path,
            label,
            {x: editing.words(f"member.{x.replace(' ', '_')}") for x in schema["enum"]},
        )
    if kinds in ("boolean", "integer"):
        return (flag_part if kinds == "boolean" else number_part)(editing, path, label)
    if (names := _names_for(editing, key)) is not None:
        return (set_part if key in ("allows", "only_with", "never") else menu_part)(
            editing, path, label, names
        )
    if editing.at(path) is None and key in ("if", "max", "start"):
        return blank(editing, say, path, label, t.FLAG if key == "if" else t.WHOLE, "true")
    return (
        plain_part(editing, path, label)
        if kinds == "string"
        else Part("yaml", label, "yaml", editing.words("in_yaml"))
    )


def _names_for(editing: Editing, key: str) -> dict[str, str] | None:
    rules, words = editing.wording.rules, editing.words
    choices = {
        x: rules.choice_label(x)
        for x in rules.choices
        if ("choice", x) in rules.by_key or x in rules.tables
    }
    groups = {x.group: rules.label(x.group) for x in rules.stats.values() if x.group}
    if key == "type":
        plain = {x: words(f"member.{x}") for x in ("number", "fraction", "flag", "dice", "text")}
        return plain | choices | groups
    kinds = {"from": editing.rule.head.kind, "stand_in": "resource", "never": "maneuver"}
    kinds["only_with"] = "quality" if editing.at(("of",)) == "item" else "trait"
    others = {
        "by": choices,
        "group": groups,
        "allows": dict(rules.choices.get(t.MANEUVER_TYPE, {})),
    }
    return names_of(editing, kinds[key]) if key in kinds else others.get(key)
