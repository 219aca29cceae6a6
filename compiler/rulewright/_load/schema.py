"""Checks the shape of a file against its JSON Schema, and says what is wrong in plain words."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, TypeChecker, ValidationError, validators

from rulewright_runtime.tooling import nearest

from .._base.data import SCHEMAS, catalog
from .._base.diagnostics import MOST_ERRORS, Report
from .nodes import Mapping, Node, Scalar, entries
from .tables import OF_A_ROW

# The keys that lead to a part of a file.
NodePath = tuple[str | int, ...]
# Among the verbs of a step, it stands for any procedure of the game. No key is spelt so.
A_PROCEDURE = "\0"


def _is_text(_: TypeChecker, node: object) -> bool:
    return isinstance(node, Scalar) and not node.is_null


def _matches(pattern: str) -> Any:
    compiled = re.compile(pattern, re.IGNORECASE)
    return lambda _, node: isinstance(node, Scalar) and compiled.fullmatch(node) is not None


_TYPES = Draft202012Validator.TYPE_CHECKER.redefine_many(
    {
        "string": _is_text,
        "number": _matches(r"[-+−]?[0-9]+(\.[0-9]+)?"),
        "integer": _matches(r"[-+−]?[0-9]{1,18}"),
        "boolean": _matches("true|false|yes|no"),
        "null": lambda _, node: isinstance(node, Scalar) and node.is_null,
    }
)


def _by_verb(validator: Any, verbs: dict[str, Any], node: Any, _: Any) -> Iterator[ValidationError]:
    """Picks a step's schema by its verb: far faster than trying each, and the error is precise."""
    if isinstance(node, Mapping):
        verb = next((key for key in node if key in verbs), None)
        if verb is not None:
            yield from validator.descend(node, verbs[verb])
        elif (
            A_PROCEDURE in verbs and node.keys() - (own := verbs[A_PROCEDURE]["properties"]).keys()
        ):
            # Only the checker knows which of the other keys is a procedure.
            shared = Mapping.at(node.span, ((k, one) for k, one in node.items() if k in own))
            yield from validator.descend(shared, verbs[A_PROCEDURE])
        else:
            yield ValidationError("")


def _needed(_: Any, keys: list[str], node: Any, __: Any) -> Iterator[ValidationError]:
    if isinstance(node, Mapping) and "from" not in node and not set(keys) <= set(node):
        yield ValidationError("")


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, {"byVerb": _by_verb, "needed": _needed}, type_checker=_TYPES
)


@cache
def schema_file(name: str) -> Any:
    return json.loads((SCHEMAS / name).read_text(encoding="utf-8"))


def _inline(schema: Any, file: str, definitions: dict[str, Any]) -> Any:
    """The schema with each reference replaced by its target, which saves a look-up per node."""
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        other_file, _, name = schema["$ref"].partition("#/$defs/")
        file = other_file or file
        if (key := f"{file}#{name}") not in definitions:
            definitions[key] = {}
            definitions[key].update(_inline(schema_file(file)["$defs"][name], file, definitions))
        return definitions[key]
    inlined = {}
    for keyword, part in schema.items():
        if keyword == "properties":
            inlined[keyword] = {key: _inline(one, file, definitions) for key, one in part.items()}
        elif keyword == "allOf":
            inlined["byVerb"] = {
                case["if"]["required"][0]: _inline(case["then"], file, definitions) for case in part
            }
            if "$ref" in (other := schema["anyOf"][-1]):
                inlined["byVerb"][A_PROCEDURE] = _inline(other, file, definitions)
        elif keyword == "else":
            # What a rule needs unless it is derived; see `_needed`.
            inlined["needed"] = part["required"]
        elif keyword not in ("$defs", "$schema", "title", "description", "anyOf", "if"):
            inlined[keyword] = _inline(part, file, definitions)
    return inlined


@cache
def _validator(name: str) -> Any:
    file = f"{name}.schema.json"
    return _Validator(_inline(schema_file(file), file, {}))


def schema_of_section(section: str) -> Any:
    """That of one rule in it."""
    return _validator("rules").schema["properties"][section]["additionalProperties"]


def schema_of_part(schema: Any, node: object, key: str | None) -> Any:
    """That of a key of this node, or with None of an entry of it."""
    if key is None:
        return schema.get("items", {})
    inner = own_schema(schema, node).get("properties", {}).get(key)
    inner = schema.get("additionalProperties") if inner is None else inner
    return inner or {}


def own_schema(schema: Any, node: object) -> Any:
    """A step's is that of its verb."""
    verbs = schema.get("byVerb", {})
    found = (verbs[key] for key, _ in entries(node) if key in verbs)
    return next(found, verbs.get(A_PROCEDURE, schema)) if verbs else schema


def validate(top: Mapping, name: str, report: Report) -> set[NodePath]:
    """Reports every fault of shape, and returns where they are, two keys deep."""
    faulty: set[NodePath] = set()
    unknown: list[str]
    for error in _validator(name).iter_errors(top):
        path = tuple(error.absolute_path)
        if _is_in_a_column(top, path):
            continue
        if report.is_full:
            report.overflow(top.span)
            return {
                (),
                *((key,) for key in top),
                *((k, n) for k in top for n, _ in entries(top[k])),
            }
        if (rolls := _rolls_without_brackets(top, path, error)) is not None:
            report.error("wrong-shape.dice", rolls.span, rolls=_in_brackets(rolls))
            unknown = []
        elif _is_a_figure_in_braces(top, path):
            _report_type(error.instance, _key_of(top, path), "string", report)
            unknown = []
        else:
            unknown = _report(error, _key_of(top, path), report)
        faulty |= {(*path, key)[:2] for key in unknown} or {path[:2]}
    return faulty


def _is_in_a_column(top: Mapping, path: NodePath) -> bool:
    """A column may be called as a part of a row is, and its cells are then formulas."""
    if path[:1] + path[2:3] != ("tables", "rows") or not path[4:] or path[4] not in OF_A_ROW:
        return False
    cell, columns = _node_at(top, path[:5]), _node_at(top, path[:2]).get("columns")
    is_plain = all(isinstance(one, Scalar) for one in (cell if isinstance(cell, list) else [cell]))
    return is_plain and isinstance(columns, Mapping) and path[4] in columns


def _is_a_figure_in_braces(top: Mapping, path: NodePath) -> bool:
    """Only a cell of text may be a mapping, of its languages."""
    if len(path) != 5 or path[:1] + path[2:3] != ("tables", "rows"):
        return False
    column = dict(entries(_node_at(top, path[:2]).get("columns"))).get(path[4], "text")
    kind = column.get("type") if isinstance(column, Mapping) else column
    return kind != "text" and isinstance(_node_at(top, path), Mapping)


def _node_at(top: Node, path: NodePath) -> Any:
    node: Any = top
    for step in path:
        node = node[step]
    return node


def _rolls_without_brackets(top: Node, path: NodePath, error: Any) -> Any:
    """A script's `dice`, where it has a face in place of a list of faces."""
    is_face = isinstance(error.instance, Scalar) and re.fullmatch("[0-9][0-9, ]*", error.instance)
    if not is_face or error.validator_value != "array" or "dice" not in path[-2:]:
        return None
    is_entry = isinstance(path[-1], int)
    return _node_at(top, path[:-1] if is_entry else path) if path[-1 - is_entry] == "dice" else None


def _in_brackets(rolls: Node) -> str:
    """Bare faces are taken for one roll, unless other rolls stand beside them."""
    groups = [rolls]
    if isinstance(rolls, list) and not all(isinstance(one, str) and one.isdigit() for one in rolls):
        groups = list(rolls)
    faces = (", ".join(re.findall("[0-9]+", str(group))) for group in groups)
    return "[" + ", ".join(f"[{roll}]" for roll in faces) + "]"


def _key_of(top: Node, path: NodePath) -> Scalar | None:
    node = _node_at(top, path[:-1])
    return node.key(path[-1]) if path and isinstance(node, Mapping) else None  # type: ignore[arg-type]


def _report(error: Any, key: Scalar | None, report: Report) -> list[str]:
    """Returns the keys that do not belong, if that is the fault."""
    node, schema, wanted = error.instance, error.schema, error.validator_value
    allowed = schema.get("properties", {})
    unknown = [name for name in node if name not in allowed] if isinstance(node, Mapping) else []
    heading = node.span if key is None else key.span
    match error.validator:
        case "additionalProperties":
            if "en" in allowed and node.is_flow and all(value == "" for value in node.values()):
                report.error("yaml.quote", node.span)
            else:
                for name in unknown[: MOST_ERRORS + 1]:
                    _report_unknown_key(node.key(name), allowed, report)
            return unknown
        case "required" | "needed":
            misspelt = {nearest(name, allowed) for name in unknown[:MOST_ERRORS]}
            for name in wanted:
                if name not in node and name not in misspelt:
                    report.error("missing-key.plain", heading, name=name)
        case "byVerb":
            first = next((name for name in node if name != "if"), "if")
            span = node.key(first).span if first in node else node.span
            report.error(
                "unknown-step", span, name=first, known=[x for x in wanted if x != A_PROCEDURE]
            )
        case "enum":
            report.error("unknown-choice.fixed", node.span, name=node, known=wanted)
        case "minItems" | "minProperties":
            report.error("empty", heading)
        case "pattern":
            report.error("unknown-choice.fixed", node.span, name=node, known=[wanted.strip("^$")])
        case _:
            _report_type(node, key, wanted, report)
    return []


def _report_unknown_key(key: Scalar, allowed: Any, report: Report) -> None:
    """A key of the level above or below is most likely indented wrongly."""
    sections = _validator("rules").schema["properties"]
    is_top = "maneuvers" in allowed
    if nearest(key, allowed) is None and not is_top and key in sections:
        report.error("unknown-key.section", key.span, name=key)
    elif nearest(key, allowed) is None and is_top:
        report.error("unknown-key.top", key.span, name=key, known=allowed)
    else:
        report.error("unknown-key.plain", key.span, name=key, known=allowed)


def _report_type(node: Node, key: Scalar | None, wanted: str | list[str], report: Report) -> None:
    if (
        isinstance(node, Scalar)
        and "string" not in wanted
        and re.match(r"[\w.]+:\S|-[^\W\d]", node)
    ):
        report.error("yaml.space-missing", node.span)
        return
    phrases = catalog("diagnostics")
    types = [wanted] if isinstance(wanted, str) else wanted
    hidden = {"null", *(("number", "boolean") if "string" in types else ())}
    words = phrases.join((phrases(f"shape.{one}") for one in types if one not in hidden), "or")
    if isinstance(node, Scalar):
        found = "null" if node.is_null else "string"
    else:
        found = "object" if isinstance(node, Mapping) else "array"
    what = phrases("shape.this") if key is None else f"`{key}`"
    example = phrases(f"shape.example.{types[0]}")
    found = f"`{node}`" if found == "string" else phrases(f"shape.{found}")
    report.error(
        "wrong-shape.plain", node.span, what=what, wanted=words, found=found, example=example
    )
