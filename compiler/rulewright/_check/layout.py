"""A stack's titles, chapters, pictures and other choices for its book."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from rulewright_runtime.tooling import SheetError, read_terrain

from .._base.diagnostics import from_problem
from .._load.declarations import KIND_OF_SECTION, Declaration, label_of
from .._load.nodes import Mapping, Scalar, entries, is_true, listed, plain
from .._load.packs import MANIFESTS, SHEET_KEYS, File, Pack, asset_path
from .._model.expressions import Template
from .._model.layout import ChanceTable, Chapter, Layout, Picture, PrintedExample
from .._model.types import MANEUVER_TYPE
from .context import Checker, Scope
from .labels import label_for, label_in, notation_in
from .pictures import format_of
from .stat_blocks import shown_id, stat_block_of
from .texts import prose, stands

_ON_SHEETS = ("stats", "resources", "values", "conditions")


def _as_rule(pack: Pack) -> Declaration:
    return Declaration("pack", pack.manifest["id"], Mapping.at(pack.manifest.span))


def title_of(checker: Checker, pack: Pack) -> str:
    if "name" in pack.manifest:
        return label_in(checker, pack.manifest, "", _as_rule(pack))
    return label_of(pack.id)


def unit_of(checker: Checker) -> str:
    packs = [pack for pack in checker.stack.packs if "unit" in pack.manifest]
    return label_in(checker, packs[-1].manifest, "", _as_rule(packs[-1]), "unit") if packs else ""


def terrain_of(checker: Checker) -> tuple[Any, ...]:
    manifests = (pack.manifest for pack in checker.stack.packs)
    layers = [one["terrain"] for one in manifests if "terrain" in one]
    try:
        read_terrain(*layers)
    except SheetError as error:
        checker.report.add(from_problem(error.problems[0], layers[-1].span))
    return tuple(map(plain, layers))


def grammar_of(checker: Checker) -> dict[str, dict[str, str]]:
    """A later pack has the last word."""
    files = (file for pack in checker.stack.packs for file in pack.files if file.sound("words"))
    return {
        " ".join(name.lower().split()): {
            str(key): " ".join(one.split()) for key, one in entries(forms)
        }
        for file in files
        for name, forms in entries(file.top.get("words"))
    }


def prose_of(checker: Checker, pack: Pack, body: Any, key: str) -> Template:
    return prose(checker, body, key, Scope(_as_rule(pack)))


def _stem(file: File) -> str:
    return file.source.inside.rpartition(".")[0]


def _files_known_to(checker: Checker, pack: Pack) -> dict[str, File]:
    """Its own by their names, and its bases' by those too, or as `base/name`."""
    kin = {pack.id, *checker.stack.ancestry[pack.id]}
    files = [file for one in checker.stack.packs if one.id in kin for file in one.files]
    return {name: one for one in files for name in (f"{one.source.pack}/{_stem(one)}", _stem(one))}


def _file_named(checker: Checker, pack: Pack, name: Scalar) -> File | None:
    known = _files_known_to(checker, pack)
    return known.get(checker.look_up("unknown-name.chapter", name, known))


def chapters_of(checker: Checker) -> tuple[Chapter, ...]:
    """The files that a pack lists take the places of those among them that came before."""
    order: list[tuple[Pack, File]] = []
    for pack in checker.stack.packs:
        named = (_file_named(checker, pack, name) for name in listed(pack.manifest.get("chapters")))
        rank = {file.source: n for n, file in enumerate(named) if file is not None}
        inherited = [n for n, (_, file) in enumerate(order) if file.source in rank]
        start = inherited[0] if inherited else len(order)
        order += [(pack, file) for file in pack.files]
        chosen = sorted((p for p in order if p[1].source in rank), key=lambda p: rank[p[1].source])
        order = [pair for pair in order if pair[1].source not in rank]
        order[start:start] = chosen
    return tuple(_chapter(checker, pack, file) for pack, file in order)


def _chapter(checker: Checker, pack: Pack, file: File) -> Chapter:
    written = file.top.get("chapter") if file.sound("chapter") else None
    body = written if isinstance(written, dict) else {"name": written} if written else {}
    has_rules = any(section in KIND_OF_SECTION for section in file.top)
    if "name" in body:
        name = label_in(checker, body, "", _as_rule(pack))
    elif file.source.inside in MANIFESTS or not has_rules or "joins" in body:
        name = title_of(checker, pack)
    else:
        stem = PurePosixPath(_stem(file)).name
        name = label_for(checker, stem, _as_rule(pack), label_of(stem).capitalize())
    sheets = [asset_path(one) for one in map(file.top.get, SHEET_KEYS) if isinstance(one, Scalar)]
    host = _file_named(checker, pack, body["joins"]) if "joins" in body else None
    is_current = stands(checker, _as_rule(pack), body, "text")
    return Chapter(
        file.source,
        name,
        prose_of(checker, pack, body, "text") if is_current else (),
        tuple(f"{pack.id}/{one}" for one in dict.fromkeys([file.source.inside, *sheets])),
        _picture(checker, pack, body, "picture"),
        None if host is None else host.source,
    )


def _picture(checker: Checker, pack: Pack, body: Any, key: str) -> Picture | None:
    if key not in body or (data := pack.assets.get(asset_path(body[key]))) is None:
        return None
    if kind := format_of(data):
        caption = label_in(checker, body, "", _as_rule(pack), "caption")
        return Picture(data, kind, caption, body[key].span)
    checker.error("picture.format", body[key].span, name=body[key])
    return None


def layout_of(checker: Checker) -> Layout:
    settings: dict[str, Any] = {}
    for pack in checker.stack.packs:
        for key, node in entries(book := pack.manifest.get("book")):
            if key == "cover":
                settings[key] = _picture(checker, pack, book, key)
            elif key == "stat_block":
                settings[key] = stat_block_of(checker, _as_rule(pack), node)
            elif key == "filters":
                settings[key] = tuple(filter(None, (shown_id(checker, one) for one in node)))
            elif key == "icons":
                settings[key] = (*settings.get(key, ()), *_icons(checker, node))
            else:
                settings[key] = _setting(checker, key, node)
    examples, chances = tuple(_printed_examples(checker)), tuple(_chance_tables(checker))
    return Layout(**settings, examples=examples, chances=chances)


def _chance_tables(checker: Checker) -> Iterator[ChanceTable]:
    for pack in checker.stack.packs:
        for file in (file for file in pack.files if not file.faulty):
            for body in listed(file.top.get("chances")):
                rule, rows = _as_rule(pack), body["rows"]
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


def _setting(checker: Checker, key: str, node: Any) -> Any:
    if key == "colour" and not re.fullmatch("#[0-9a-fA-F]{6}", node):
        checker.error("colour", node.span, name=node)
    if key not in ("screen", "sheet"):
        is_list = isinstance(node, list)
        return (
            is_true(node) if key == "low_ink" else tuple(map(str, node)) if is_list else str(node)
        )
    rules = [one for one in checker.stack.rules if key == "screen" or one.section in _ON_SHEETS]
    known = {one.path if key == "screen" else str(one.id): one for one in rules}
    removed = {name for edit in checker.stack.removals for name in (edit.shown, edit.rule[1])}
    names = [checker.renames.current(name, [*known, *removed]) for name in node]
    for name in names:
        if name not in known and name not in removed:
            checker.error("unknown-name.rule", name.span, name=name, known=known)
    found = [known[name] for name in dict.fromkeys(names) if name in known]
    return tuple((one.kind, str(one.id)) if key == "screen" else str(one.id) for one in found)


def _printed_examples(checker: Checker) -> Iterator[PrintedExample]:
    for pack in checker.stack.packs:
        for file in (file for file in pack.files if not file.faulty):
            for body in listed(file.top.get("examples")):
                if is_true(body.get("print")):
                    name = label_in(checker, body, "", _as_rule(pack))
                    text = prose_of(checker, pack, body, "text")
                    labels = tuple(_names_in_example(checker, pack, body, file.top))
                    yield PrintedExample(body["name"].span, name, text, labels)


def _names_in_example(
    checker: Checker, pack: Pack, body: Any, top: Any
) -> Iterator[tuple[str, str]]:
    """A name of one or two letters may as well be a word, and is left alone."""
    sheets = list(entries(body.get("combatants") or top.get("combatants")))
    for name in (name for name, _ in sheets if len(name) > 2):
        proper = name[0].upper() + label_of(name)[1:]
        yield str(name), label_for(checker, name, _as_rule(pack), proper)
    items = [
        name for _, one in sheets if isinstance(one, dict) for name, _ in entries(one.get("items"))
    ]
    items += [
        path.split_at(".")[-1] for path, one in entries(body.get("given")) if isinstance(one, dict)
    ]
    used = set(re.findall(r"\w+", str(plain(body.get("steps")))))
    used -= {str(rule.id) for rule in checker.stack.rules if rule.kind == "item"}
    for name in dict.fromkeys(name for name in items if name in used and len(name) > 2):
        yield label_of(name), label_for(checker, name, _as_rule(pack))
