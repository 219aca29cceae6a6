"""Whole packs: starting one, opening it, saving it, and what changed on disk meanwhile."""

from __future__ import annotations

import base64
import os
from difflib import unified_diff
from pathlib import Path

from rulewright_runtime.tooling import reader_language

from ...._base.data import BUNDLED_PACKS, catalog
from ...._base.diagnostics import ContentError, Report, diagnose
from ...._base.source import Source, Span
from ...._edit.languages import written_in
from ...._edit.starters import starter, starter_names
from ...._edit.starting import (
    Files,
    copy_of,
    homebrew_of,
    start_pack,
    titled,
    unpacked,
    with_schemas,
)
from ...._load.bundles import packs_in_bundle
from ...._load.folders import bundled_ids, read_pack
from ...._load.glossary import Glossary
from ...._load.packs import MANIFESTS, pack_from_texts
from ...._pipeline.compiling import compile_packs
from ...._pipeline.pins import keep_pins
from ..desk import Desk
from ..jobs import Refused
from ..recent import recent, remember
from ..routing import Call, Json
from .folders import folder_for, free_name, homebrews_of, is_taken, packs_under

# They teach the YAML, and here would only be changes that nobody asked for.
_SAMPLES = ("rules.yaml", "examples.yaml")


def _card(folder: Path, opened_as: str) -> Json:
    card = {"pack": opened_as, "name": folder.name, "text": ""}
    if (skimmed := read_pack(folder, Report(), skims=True)) is None:
        return card
    # Only the files that quote its opening words can translate them, so only those are read.
    opening = str(skimmed.manifest.get("text", ""))[:30]
    texts = {k: v for k, v in skimmed.texts.items() if k in MANIFESTS or (opening and opening in v)}
    glossary = Glossary([pack_from_texts(texts, "", Report()) or skimmed])
    for key in {"name", "text"} & {*skimmed.manifest}:
        versions = glossary.versions(skimmed.manifest[key], "")
        card[key] = versions.get(reader_language.get()) or next(iter(versions.values()))
    return card


def _start(desk: Desk, _: Json) -> Json:
    own = recent() if desk.home is None else packs_under(desk.home)
    return {
        "recent": [_card(one, str(one)) | {"folder": desk.shown(one)} for one in own],
        "games": [_card(BUNDLED_PACKS / name, name) for name in bundled_ids()],
        "starters": starter_names(),
    }


def _homebrews(desk: Desk, _: Json) -> list[Json]:
    """Those that may have been meant, when it is the game itself that was opened."""
    folders = [] if desk.project.folder else homebrews_of(desk.project.packs[-2].id)
    return [_card(folder, str(folder)) for folder in folders]


def _keep_unsaved_work(desk: Desk, asked: Json) -> None:
    if desk.has_unsaved_work and not asked.get("discard"):
        raise Refused(catalog("workbench")("start.unsaved"), unsaved=True)


def _open(desk: Desk, asked: Json) -> Json:
    _keep_unsaved_work(desk, asked)
    desk.open(os.path.expanduser(asked["pack"].strip()))
    return desk.state()


def _new_folder(desk: Desk, typed: str) -> Path:
    folder = Path(os.path.abspath(os.path.expanduser(typed.strip())))
    if desk.home is not None and (folder.parent != desk.home or folder.name.startswith(".")):
        raise Refused(catalog("workbench_site")("folder.plain"))
    if is_taken(folder) or folder.resolve().is_relative_to(BUNDLED_PACKS.resolve()):
        raise ContentError([diagnose("unwritable.folder-in-use", Span(Source(str(folder))))])
    return folder


def _unpacked(asked: Json, folder: Path) -> tuple[Path, Files]:
    raw, report = base64.b64decode(asked["content"]), Report()
    if not (packs := packs_in_bundle(raw, asked["source"], report)):
        raise ContentError(report.diagnostics)
    folder = folder_for(packs[-1], folder)
    return folder, unpacked(packs, folder)


def _files_of_new_pack(asked: Json, folder: Path) -> Files:
    kind, source = asked["kind"], asked["source"]
    if kind == "game":
        name = {one: one for one in starter_names()}[source]
        return copy_of(starter(name, reader_language.get(), Report()), folder)
    compiled = compile_packs([source], Report())
    if kind != "homebrew":
        return copy_of(written_in(compiled, reader_language.get()), folder)
    files = homebrew_of(compiled, folder, reader_language.get())
    return {name: text for name, text in files.items() if name not in _SAMPLES}


def _create(desk: Desk, asked: Json) -> Json:
    _keep_unsaved_work(desk, asked)
    folder = _new_folder(desk, asked["folder"])
    if asked["kind"] == "bundle":
        folder, files = _unpacked(asked, folder)
    else:
        title = " ".join(asked.get("title", "").split()) or folder.name.replace("_", " ")
        files = with_schemas(titled(_files_of_new_pack(asked, folder), title))
    start_pack(folder, files)
    desk.open(str(folder))
    return desk.state()


def _save(desk: Desk, asked: Json) -> Json:
    project = desk.project
    project.save(None if project.folder else _new_folder(desk, asked["folder"]))
    assert project.folder is not None
    remember(project.folder)
    if compiled := desk.checked().compiled:
        keep_pins(compiled, Report())
    return desk.state()


def _undo(desk: Desk, _: Json) -> Json:
    desk.project.draft.undo()
    return desk.state()


def _conflict(desk: Desk, asked: Json) -> Json:
    theirs, mine = desk.project.draft.conflicts[asked["file"]], desk.project.texts[asked["file"]]
    lines = unified_diff((theirs or "").splitlines(), mine.splitlines(), lineterm="", n=2)
    return {"theirs": theirs, "lines": list(lines)[2:]}


def _settle(desk: Desk, asked: Json) -> Json:
    """Only against the version that the page showed."""
    project = desk.project
    project.refresh()
    if asked["file"] in project.draft.conflicts:
        if project.draft.conflicts[asked["file"]] != asked["theirs"]:
            raise Refused(catalog("workbench")("conflict.again"))
        project.draft.settle(asked["file"], "mine" if asked["keep"] == "mine" else "theirs")
    return desk.state()


CALLS = [
    Call("start", _start),
    Call("homebrews", _homebrews),
    Call("free_folder", lambda _, asked: free_name(asked["name"]), locks=False),
    Call("open", _open),
    Call("create", _create),
    Call("save", _save),
    Call("undo", _undo),
    Call("conflict", _conflict),
    Call("settle", _settle),
]
