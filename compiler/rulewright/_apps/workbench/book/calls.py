"""The front of the book, and its chapters."""

from __future__ import annotations

import re

from rulewright_runtime.tooling import reader_language, words_in

from ...._base.data import catalog
from ...._base.diagnostics import Diagnostic, as_json
from ...._base.file_names import is_portable
from ...._book.proofs import chapters_with_pages
from ...._edit import chapters
from ...._edit.chapters import Place, place_of
from ...._edit.front_matter import TEXTS, front_text, manifest_name, set_front_text, set_id
from ...._edit.merging import merged_file
from ...._load.folders import bundled_ids
from ...._load.nodes import entries
from ...._prose.text import words_of
from ..desk import Desk
from ..jobs import Refused
from ..routing import Call, Json
from . import mentions, pages

_LONGEST_ID = 64


def _refusal(key: str, **details: object) -> Refused:
    return Refused(catalog("workbench_book")(key, **details))


def _expect_same_pack(desk: Desk, asked: Json) -> None:
    if asked.get("opening", desk.opening) != desk.opening:
        raise Refused(catalog("workbench_book")("other_pack"), gone=True)


def _faults_in(desk: Desk, file: str) -> list[Diagnostic]:
    own = desk.project.packs[-1].id, file
    found = desk.checked().diagnostics
    return [one for one in found if (one._span.source.pack, one._span.source.inside) == own]


def _titles(desk: Desk) -> dict[Place, str]:
    """While there are errors: as they last were, but with today's written chapters."""
    project, titles = desk.project, dict[Place, str]()
    written, is_sound = chapters.written_chapters(project), desk.checked().compiled is not None
    if sound := desk.last_sound():
        bases = {pack.id for pack in project.packs[:-1]}
        by_source = {one.source: one for one in sound.rules.chapters}
        for source in chapters_with_pages(sound.rules):
            place = Place(source.pack if source.pack in bases else "", source.inside)
            if place.base or by_source[source].files or place.file in written:
                titles[place] = words_of(by_source[source].name)
    for file in written:
        if not is_sound or Place("", file) not in titles:
            heading = re.match(r"\s*# +(.+)", project.texts[file])
            titles[Place("", file)] = heading[1] if heading else file
    return titles


def _front(desk: Desk) -> Json:
    project, language = desk.project, reader_language.get()
    starts = {key.span.line: str(key) for key, _ in entries(project.packs[-1].manifest)}
    faults: dict[str, list[Json]] = {}
    for one in _faults_in(desk, manifest_name(project)):
        line = max((line for line in starts if line <= one.line), default=0)
        faults.setdefault(starts.get(line, ""), []).append(as_json(one) | {"file": None})
    texts = {key: front_text(project, key, language) for key in TEXTS}
    return {"texts": texts | {"id": project.packs[-1].id}, "problems": faults}


def _outline(desk: Desk, _: Json) -> Json:
    project = desk.project
    written, sound = chapters.written_chapters(project), desk.last_sound()
    credits = zip(sound.rules.packs, sound.rules.credits, strict=True) if sound else ()
    names = {pack: words_of(one.name) for pack, one in credits}
    listed = [
        {
            "place": place,
            "title": title,
            "base": names.get(place.base, place.base),
            "is_written": (is_written := not place.base and place.file in written),
            "is_faulty": is_written
            and any(one.severity == "error" for one in _faults_in(desk, place.file)),
        }
        for place, title in _titles(desk).items()
    ]
    return {"front": _front(desk), "chapters": listed, "state": desk.state()}


def _set_front(desk: Desk, asked: Json) -> Json:
    _expect_same_pack(desk, asked)
    project, key, language = desk.project, asked["key"], reader_language.get()
    project.refresh()
    if key == "id":
        set_id(project, _usable_id(desk, asked["text"]))
    elif key == "name" and not asked["text"].strip():
        raise _refusal("front.no_title")
    else:
        with project.rewording(language):
            set_front_text(project, TEXTS[TEXTS.index(key)], asked["text"], language)
    return _outline(desk, asked)


def _usable_id(desk: Desk, typed: str) -> str:
    *bases, pack = desk.project.packs
    if typed == pack.id:
        return typed
    name = "_".join(words_in(typed))[:_LONGEST_ID]
    if not name or not is_portable(name):
        raise _refusal("front.bad_id")
    if name in (*bundled_ids(), *(one.id for one in bases)):
        raise _refusal("front.taken_id", name=name)
    return name


def _move(desk: Desk, asked: Json) -> Json:
    """`place` goes to where `to` is."""
    _expect_same_pack(desk, asked)
    if (compiled := desk.checked().compiled) is None:
        raise _refusal("chapters.errors_first")
    order, place, to = list(_titles(desk)), Place(*asked["place"]), Place(*asked["to"])
    if place not in order or to not in order:
        raise _refusal("chapters.gone")
    order.insert(order.index(to), order.pop(order.index(place)))
    chapters.set_order(desk.project, compiled.rules, order)
    return _outline(desk, asked)


def _add(desk: Desk, asked: Json) -> Json:
    _expect_same_pack(desk, asked)
    if not asked["title"].strip():
        raise _refusal("chapters.no_title")
    compiled = desk.checked().compiled
    rules = compiled.rules if compiled else None
    file = chapters.add_chapter(desk.project, asked["title"], rules, list(_titles(desk)))
    return {"file": file, "state": desk.state()}


def _written(desk: Desk, asked: Json) -> str:
    _expect_same_pack(desk, asked)
    desk.project.refresh()
    if asked["file"] not in chapters.written_chapters(desk.project):
        raise Refused(catalog("workbench_book")("chapters.gone"), gone=True)
    return str(asked["file"])


def _remove(desk: Desk, asked: Json) -> Json:
    chapters.remove_chapter(desk.project, _written(desk, asked))
    return desk.state()


def _chapter(desk: Desk, asked: Json) -> Json:
    file = _written(desk, asked)
    return {
        "text": desk.project.texts[file],
        "is_on_disk": file in desk.project.draft.saved,
        "problems": [
            as_json(one) | {"file": None, "length": one._span.length}
            for one in _faults_in(desk, file)
        ],
        "state": desk.state(),
    }


def _write(desk: Desk, asked: Json) -> Json:
    """`was` is the text that the typed one was made from. Edits made elsewhere since are kept."""
    file, project = _written(desk, asked), desk.project
    was, typed = map(chapters.as_a_chapter, (asked["was"], asked["text"]))
    theirs = chapters.as_a_chapter(project.texts[file])
    text = merged_file(file, was, typed, theirs, asked.get("keep"))
    if text is None:
        raise Refused(catalog("workbench_book")("editor.clash"), theirs=theirs)
    if text != theirs:
        chapters.write_chapter(project, file, text)
    return _chapter(desk, asked) | {"is_merged": text != typed}


def _page(desk: Desk, asked: Json) -> Json:
    compiled, place = desk.checked().compiled, Place(*asked["place"])
    if compiled is None:
        raise Refused(catalog("workbench_book")("page.waiting"), waiting=True)
    sources = {place_of(one.source, compiled.rules): one.source for one in compiled.rules.chapters}
    if place not in sources:
        raise _refusal("chapters.gone")
    return pages.start_proof(desk, compiled, sources[place])


def _mentions(desk: Desk, _: Json) -> Json:
    sound = desk.last_sound()
    return mentions.mentions_in(sound) if sound else {"link": [], "placed": [], "param": []}


CALLS = [
    Call("book.outline", _outline),
    Call("book.front", _set_front),
    Call("book.move", _move),
    Call("book.add", _add),
    Call("book.remove", _remove),
    Call("book.chapter", _chapter),
    Call("book.write", _write),
    Call("book.page", _page),
    Call("book.mentions", _mentions),
]
