"""A stack's chapters, in their order."""

from __future__ import annotations

from pathlib import PurePosixPath
from typing import Any

from .._base.source import Source, Span
from .._load.assets import SHEET_KEYS, asset_path
from .._load.declarations import KIND_OF_SECTION, label_of
from .._load.nodes import Mapping, Scalar, is_true, listed
from .._load.packs import MANIFESTS, File, Pack
from .._model.layout import Chapter, Picture, Printed
from .context import Checker
from .labels import in_language, label_for, label_in
from .pictures import format_of
from .texts import stands
from .titles import as_rule, prose_of, title_of
from .writing import Writing


def _stem(source: Source) -> str:
    return source.inside.rpartition(".")[0]


def _files_of(pack: Pack) -> list[File]:
    """With a stand-in for each written chapter."""
    return [*(File(one, Mapping.at(Span(one))) for one in pack.chapters), *pack.files]


def _files_known_to(checker: Checker, pack: Pack) -> dict[str, File]:
    """Its own by their names, and its bases' by those too, or as `base/name`."""
    kin = {pack.id, *checker.stack.ancestry[pack.id]}
    files = [file for one in checker.stack.packs if one.id in kin for file in _files_of(one)]
    return {
        folder + name: one
        for one in files
        for folder in (f"{one.source.pack}/", "")
        for name in (one.source.inside, _stem(one.source))
    }


def _file_named(checker: Checker, pack: Pack, name: Scalar) -> File | None:
    known = _files_known_to(checker, pack)
    name = Scalar.at(asset_path(name), name.span) if name.lower().endswith(".md") else name
    if (name := checker.renames.current(name, known)) not in known:
        stems = [one for one in known if not one.lower().endswith((".yaml", ".yml"))]
        checker.error("unknown-name.chapter", name.span, name=name, known=stems)
    return known.get(name)


def chapters_of(checker: Checker) -> tuple[Chapter, ...]:
    """The files that a pack lists take the places of those among them that came before."""
    order: list[tuple[Pack, File]] = []
    for pack in checker.stack.packs:
        named = (_file_named(checker, pack, name) for name in listed(pack.manifest.get("chapters")))
        rank = {file.source: n for n, file in enumerate(named) if file is not None}
        inherited = [n for n, (_, file) in enumerate(order) if file.source in rank]
        start = inherited[0] if inherited else len(order)
        order += [(pack, file) for file in _files_of(pack)]
        chosen = sorted((p for p in order if p[1].source in rank), key=lambda p: rank[p[1].source])
        order = [pair for pair in order if pair[1].source not in rank]
        order[start:start] = chosen
    writers = {pack.id: _writing(checker, pack) for pack in checker.stack.packs if pack.chapters}
    return tuple(
        _written(checker, pack, file.source, writers[pack.id])
        if file.source in pack.chapters
        else _chapter(checker, pack, file)
        for pack, file in order
    )


def _writing(checker: Checker, pack: Pack) -> Writing:
    others = _printed_things(checker, pack)
    return Writing(checker, as_rule(pack), others, lambda *both: picture_at(checker, pack, *both))


def files_that_print(checker: Checker, pack: Pack) -> dict[str, Printed]:
    """Each goes by its whole name, so that it is never taken for a rule."""
    return {
        name: one.source
        for name, one in _files_known_to(checker, pack).items()
        if name.endswith(one.source.inside)
        if not one.top or not one.top.keys().isdisjoint([*KIND_OF_SECTION, "chapter"])
    }


def _printed_things(checker: Checker, pack: Pack) -> dict[str, Printed]:
    """All but rules, by name."""
    files, found = _files_known_to(checker, pack), files_that_print(checker, pack)
    for file in (one for name, one in files.items() if name == one.source.portable_name):
        examples = (x for x in listed(file.top.get("examples")) if is_true(x.get("print")))
        for body in () if file.faulty else (*examples, *listed(file.top.get("chances"))):
            names = checker.stack.glossary.versions(body["name"], as_rule(pack).path).values()
            found |= dict.fromkeys(map(str, names), body["name"].span)
    return found


def _written(checker: Checker, pack: Pack, source: Source, writing: Writing) -> Chapter:
    blocks = writing.blocks(pack.chapters[source])
    if blocks and (blocks[0].kind, blocks[0].number) == ("heading", 1):
        title, *rest = blocks
        if all(isinstance(part, str) for words in title.words for part in words.text or [None]):
            name = "".join(str(part) for words in title.words for part in words.text)
            return Chapter(source, name, (), (), blocks=tuple(rest))
    return Chapter(source, _name_of_a_file(checker, pack, source), (), (), blocks=blocks)


def _name_of_a_file(checker: Checker, pack: Pack, source: Source) -> str:
    stem = PurePosixPath(_stem(source)).name
    return label_for(checker, stem, as_rule(pack), label_of(stem).capitalize())


def _chapter(checker: Checker, pack: Pack, file: File) -> Chapter:
    written = file.top.get("chapter") if file.sound("chapter") else None
    body = written if isinstance(written, dict) else {"name": written} if written else {}
    has_rules = any(section in KIND_OF_SECTION for section in file.top)
    is_listed = _stem(file.source) in listed(pack.manifest.get("chapters"))
    is_loose = bool(pack.bases) and not (body or is_listed)
    if "name" in body:
        name = label_in(checker, body, "", as_rule(pack))
    elif file.source.inside in MANIFESTS or not has_rules or "joins" in body:
        name = title_of(checker, pack)
    elif is_loose:
        name = checker.words("book.house_rules")
    else:
        name = _name_of_a_file(checker, pack, file.source)
    sheets = [asset_path(one) for one in map(file.top.get, SHEET_KEYS) if isinstance(one, Scalar)]
    host = _file_named(checker, pack, body["joins"]) if "joins" in body else None
    is_current = stands(checker, as_rule(pack), body, "text")
    return Chapter(
        file.source,
        name,
        prose_of(checker, pack, body, "text") if is_current else (),
        tuple(f"{pack.id}/{one}" for one in dict.fromkeys([file.source.inside, *sheets])),
        picture_at(checker, pack, body.get("picture"), body.get("caption")),
        None if host is None else host.source,
        is_loose=is_loose,
    )


def picture_at(checker: Checker, pack: Pack, name: Scalar | None, caption: Any) -> Picture | None:
    if name is None or (data := pack.assets.get(asset_path(name))) is None:
        return None
    if kind := format_of(data):
        said = " ".join(in_language(checker, caption, as_rule(pack)).split()) if caption else ""
        return Picture(data, kind, said, name.span)
    checker.error("picture.format", name.span, name=name)
    return None
