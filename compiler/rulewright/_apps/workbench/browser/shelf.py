"""What a file manager would do for the packs in a browser: copy them out and in, and delete."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ...._base.data import catalog
from ...._base.diagnostics import ContentError, Report
from ...._base.file_names import is_inside
from ...._base.source import Source, Span
from ...._base.writing.guard import as_bytes, forget, forget_folder
from ...._edit.new_homebrew import first_files
from ...._edit.project import Project
from ...._edit.starting import Files, id_for, start_pack
from ...._load.bundles import unzipped, zipped
from ...._load.folders import bundled_ids
from ...._load.packs import MANIFESTS
from ..desk import Desk
from ..jobs import Download, Refused
from ..routing import Call, Json
from ..share.calls import LINKED
from ..start.folders import free_name, packs_under
from ..unsaved import Unsaved, kept_file, kept_folder


def _home(desk: Desk) -> Path:
    assert desk.home is not None
    return desk.home


def _edited(name: str, folder: Path | None) -> Project | None:
    """The pack with its unsaved edits, if it has any."""
    if not kept_file(folder, str(Path(name).absolute()), "unsaved").exists():
        return None
    Unsaved(project := Project.open(name), name).restore()
    return project


def _everything(home: Path) -> Iterator[tuple[Path, str | bytes]]:
    yield from ((path, path.read_bytes()) for path in home.rglob("*") if path.is_file())
    for folder in packs_under(home):
        if project := _edited(str(folder), folder):
            yield from ((folder / name, project.texts[name]) for name in project.unsaved)
    for name in (*bundled_ids(), *map(str, kept_folder().glob(LINKED.format("*")))):
        if project := _edited(name, None):
            folder = home / free_name(f"unsaved_{Path(name).stem}")
            files = first_files(project.texts, project.packs[:-1], folder)
            yield from ((folder / inside, content) for inside, content in files.items())


def _back_up(desk: Desk, _: Json) -> Json:
    """Every pack as a folder, as it stands in its draft, with its errors too."""
    home = _home(desk)
    files = {path.relative_to(home).as_posix(): as_bytes(one) for path, one in _everything(home)}
    return desk.jobs.start(lambda _: Download("rulewright-packs.zip", zipped(files)))


def _folders_in(asked: Json) -> dict[PurePosixPath, Files]:
    report = Report()
    try:
        files = unzipped(b64decode(asked["content"]), Span(Source(asked["name"])), report)
    except ValueError:
        files = {}
    if files is None:
        raise ContentError(report.diagnostics)
    paths = {PurePosixPath(name): raw for name, raw in files.items() if is_inside(name)}
    packs = {path.parent for path in paths if path.name.lower() in MANIFESTS}
    return {
        top: {str(x.relative_to(top)): raw for x, raw in paths.items() if x.is_relative_to(top)}
        for top in sorted(packs)
        if packs.isdisjoint(top.parents)
    }


def _bring_in(desk: Desk, asked: Json) -> Json:
    """Each in a new folder, so that none replaces a pack that is here."""
    if not (folders := _folders_in(asked)):
        raise Refused(catalog("workbench_site")("shelf.no_pack"))
    for top, files in folders.items():
        name = free_name(id_for(Path(top.name or Path(asked["name"]).stem), []))
        start_pack(_home(desk) / name, files)
    return {"count": len(folders)}


def _delete(desk: Desk, asked: Json) -> Json:
    folder = {str(one): one for one in packs_under(_home(desk))}[asked["pack"]]
    if desk.place == str(folder):
        desk.close()
    for file in kept_folder().glob(kept_file(folder, "", "*").name):
        forget(file)
    forget_folder(folder)
    return desk.state()


CALLS = [
    Call("shelf.back_up", _back_up),
    Call("shelf.bring_in", _bring_in),
    Call("shelf.delete", _delete),
]
