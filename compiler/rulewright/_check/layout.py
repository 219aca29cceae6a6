"""A stack's choices for its book."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from .._load.assets import asset_path
from .._load.declarations import label_of
from .._load.nodes import Scalar, entries, is_true, listed, plain
from .._load.packs import Pack
from .._model.layout import ChanceTable, Font, Layout, PrintedExample
from .._model.paper import LONGEST_SIDE, NAMED_SIZES, SHORTEST_SIDE, Paper, paper_of
from .._model.rules import RuleKey
from .._model.types import MANEUVER_TYPE
from .chapters import files_that_print, picture_at
from .context import Checker
from .labels import label_for, label_in, notation_in
from .stat_blocks import shown_id, stat_block_of
from .titles import as_rule, prose_of
from .writing import rule_named, thing_named

_ON_SHEETS = ("stats", "resources", "values", "conditions")
# A homebrew adds to these. Any other of its settings replaces its base's.
_ADDED_TO = ("icons", "fonts", "margins", "narrator", "under")
_OF_THE_PAGE = ("paper", "margins", "columns", "type_size")
# In millimetres, and in points.
_BOUNDS = {"bleed": (0, 20), "spine": (0, 100), "margins": (3, 80), "type_size": (6, 24)}


def layout_of(checker: Checker) -> Layout:
    settings: dict[str, Any] = {}
    for pack in checker.stack.packs:
        for key, node in entries(pack.manifest.get("book")):
            found = _setting(checker, pack, key, node)
            settings[key] = (*settings.get(key, ()), *found) if key in _ADDED_TO else found
            settings |= {"span": node.span} if key in _OF_THE_PAGE else {}
    examples, chances = tuple(_printed_examples(checker)), tuple(_chance_tables(checker))
    return Layout(**settings, examples=examples, chances=chances)


def _setting(checker: Checker, pack: Pack, key: str, node: Any) -> Any:
    match key:
        case "paper":
            return _paper(checker, node)
        case "cover":
            return picture_at(checker, pack, node, None)
        case "colour" if not re.fullmatch("#[0-9a-fA-F]{6}", node):
            return checker.error("colour", node.span, name=node)
        case "low_ink":
            return is_true(node)
        case "columns":
            return int(node)
        case "bleed" | "spine" | "type_size":
            return _length(checker, key, node)
        case "margins":
            sides = (
                node
                if entries(node)
                else dict.fromkeys(("inside", "outside", "top", "bottom"), node)
            )
            return [(str(side), _length(checker, key, one)) for side, one in sides.items()]
        case "fonts":
            return [(str(use), tuple(_fonts(pack, files))) for use, files in entries(node)]
        case "stat_block":
            return stat_block_of(checker, as_rule(pack), node)
        case "filters":
            return tuple(filter(None, (shown_id(checker, one) for one in node)))
        case "icons":
            return _icons(checker, node)
        case "screen" | "turn":
            return tuple(dict.fromkeys(filter(None, (rule_named(checker, one) for one in node))))
        case "narrator":
            files = files_that_print(checker, pack)
            return filter(None, (thing_named(checker, one, files) for one in node))
        case "under":
            return _homes(checker, node)
        case "sample":
            return tuple(_cast(checker, node))
        case "sheet":
            return _on_a_sheet(checker, node)
    return tuple(map(str, node)) if isinstance(node, list) else str(node)


def _paper(checker: Checker, node: Scalar) -> Paper:
    if (paper := paper_of(node)) is None:
        bounds = {"least": SHORTEST_SIDE, "most": LONGEST_SIDE}
        checker.error("paper.size", node.span, name=node, sizes=", ".join(NAMED_SIZES), **bounds)
    return paper or Paper()


def _length(checker: Checker, key: str, node: Scalar) -> float:
    (least, most), unit = _BOUNDS[key], "pt" if key == "type_size" else "mm"
    found = re.fullmatch(rf"(\d{{1,3}}(?:[.,]\d{{1,3}})?) ?(?:{unit})?", node)
    if not found or not least <= (length := float(found[1].replace(",", "."))) <= most:
        checker.error("paper.length", node.span, name=node, least=least, most=most, unit=unit)
        return least
    return length


def _fonts(pack: Pack, files: Any) -> Iterator[Font]:
    for name in listed(files):
        if (data := pack.assets.get(asset_path(name))) is not None:
            yield Font(data, name.span)


def _homes(checker: Checker, node: Any) -> Iterator[tuple[RuleKey, RuleKey | None]]:
    for home, names in entries(node):
        host = None if home == "none" else rule_named(checker, home)
        parts = [rule_named(checker, one) for one in listed(names)]
        yield from ((one, host) for one in parts if one and (host or home == "none"))


def _cast(checker: Checker, node: Any) -> Iterator[tuple[str, str]]:
    for name, creature in entries(node):
        if found := rule_named(checker, Scalar.at(f"creatures.{creature}", creature.span)):
            yield str(name), found[1]


def _on_a_sheet(checker: Checker, node: Any) -> tuple[str, ...]:
    known = {str(one.id) for one in checker.stack.rules if one.section in _ON_SHEETS}
    removed = {edit.rule[1] for edit in checker.stack.removals}
    names = [checker.renames.current(name, known | removed) for name in node]
    for name in (one for one in names if one not in known | removed):
        checker.error("unknown-name.rule", name.span, name=name, known=known)
    return tuple(str(name) for name in dict.fromkeys(names) if name in known)


def _chance_tables(checker: Checker) -> Iterator[ChanceTable]:
    for pack in checker.stack.packs:
        for file in (file for file in pack.files if not file.faulty):
            for body in listed(file.top.get("chances")):
                rule, rows = as_rule(pack), body["rows"]
                down, across = (notation_in(checker, body[k], rule) for k in ("rows", "columns"))
                yield ChanceTable(
                    body["name"].span,
                    label_in(checker, body, "", rule),
                    prose_of(checker, pack, body, "text"),
                    label_in(checker, rows, "", rule),
                    (down or "{n}", across or "{n}"),
                )


def _icons(checker: Checker, node: Any) -> Iterator[tuple[str, str]]:
    known = checker.choices.get(MANEUVER_TYPE, {})
    for name, icon in entries(node):
        yield str(checker.look_up("unknown-name.rule", name, known)), str(icon)


def _printed_examples(checker: Checker) -> Iterator[PrintedExample]:
    for pack in checker.stack.packs:
        for file in (file for file in pack.files if not file.faulty):
            for body in listed(file.top.get("examples")):
                if is_true(body.get("print")):
                    name = label_in(checker, body, "", as_rule(pack))
                    text = prose_of(checker, pack, body, "text")
                    labels = tuple(_names_in_example(checker, pack, body, file.top))
                    yield PrintedExample(
                        body["name"].span, name, text, labels, "edition" not in body
                    )


def _names_in_example(
    checker: Checker, pack: Pack, body: Any, top: Any
) -> Iterator[tuple[str, str]]:
    """A name of one or two letters may as well be a word, and is left alone."""
    sheets = list(entries(body.get("combatants") or top.get("combatants")))
    for name in (name for name, _ in sheets if len(name) > 2):
        proper = name[0].upper() + label_of(name)[1:]
        yield str(name), label_for(checker, name, as_rule(pack), proper)
    items = [
        name for _, one in sheets if isinstance(one, dict) for name, _ in entries(one.get("items"))
    ]
    items += [
        path.split_at(".")[-1] for path, one in entries(body.get("given")) if isinstance(one, dict)
    ]
    used = set(re.findall(r"\w+", str(plain(body.get("steps")))))
    used -= {str(rule.id) for rule in checker.stack.rules if rule.kind == "item"}
    for name in dict.fromkeys(name for name in items if name in used and len(name) > 2):
        yield label_of(name), label_for(checker, name, as_rule(pack))
