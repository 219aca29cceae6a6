"""What is kept between calls. Every tab of the browser sees the same desk."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from threading import RLock
from typing import Any

from rulewright_runtime.tooling import reader_language

from ..._base.data import catalog
from ..._base.diagnostics import ContentError
from ..._edit.checked import Checked
from ..._edit.new_homebrew import begin_in, stand_in_names
from ..._edit.project import Project
from ..._load.assets import is_a_chapter
from ..._load.packs import Pack
from ..._pipeline.compiling import Compiled
from .jobs import Jobs, Refused
from .recent import remember
from .unsaved import Unsaved


class Desk:
    # Where every pack is, if that is not for its user to choose.
    home: Path | None = None

    def __init__(self, language: str | None = None, site: str = "") -> None:
        """`site` is the address that shared links lead to."""
        self.language, self.site = language, site
        self.lock = RLock()
        self.jobs = Jobs(self.lock)
        self._project: Project | None = None
        self._unsaved: Unsaved | None = None
        # How many packs have been opened, so that a tab can tell that its own is gone.
        self.opening = 0
        self.opened_as = ""
        # What the views run after each call, to keep their own work on the open pack.
        self.keepers: list[Callable[[], None]] = []
        # What each view keeps about the open pack, under the view's name.
        self.kept: dict[str, Any] = {}
        self._last_sound: Compiled | None = None

    def open(self, name: str, sets_aside: bool = False) -> None:
        """What is unsaved in the open pack is dropped, or set aside until it is opened again."""
        project = Project.open(name, reader_language.get())
        if self._unsaved is not None and sets_aside and not self._unsaved.keep():
            raise Refused(catalog("workbench")("start.save_first"))
        if self._unsaved is not None and not sets_aside:
            self._unsaved.drop()
        self.close()
        self._project, self._unsaved = project, Unsaved(project, name)
        self.opening, self.opened_as = self.opening + 1, name
        self.kept["restored"] = self._unsaved.restore() and project.revision
        if project.folder:
            remember(project.folder)

    def close(self) -> None:
        self._project = self._unsaved = self._last_sound = None
        self.opened_as, self.kept, self.keepers = "", {}, []

    @property
    def place(self) -> str:
        """What the open pack would be opened by, or nothing."""
        return str((self._project and self._project.folder) or self.opened_as)

    def shown(self, folder: Path) -> str:
        return str(folder.relative_to(self.home) if self.home else folder)

    def speak(self, language: str) -> None:
        """A homebrew that is not yet begun will be in the language of the page."""
        project = self._project
        if project and not (project.folder or project.unsaved or project.draft.history):
            begin_in(project.draft, project.packs[:-1], language)

    def keep_unsaved(self) -> None:
        if self._unsaved is not None:
            self._unsaved.keep()
        for keep in self.keepers:
            keep()

    @property
    def project(self) -> Project:
        if self._project is None:
            raise Refused(catalog("workbench")("nothing_open"))
        return self._project

    @property
    def has_unsaved_work(self) -> bool:
        return self._project is not None and bool(self._project.unsaved)

    def checked(self) -> Checked:
        """The draft, in the page's language."""
        checked = self.project.checked(reader_language.get())
        self._last_sound = checked.compiled or self._last_sound
        return checked

    def compiled(self) -> Compiled:
        """Raises ContentError while the draft has errors."""
        checked = self.checked()
        if checked.compiled is None:
            raise ContentError(checked.diagnostics)
        return checked.compiled

    def last_sound(self) -> Compiled | None:
        """The draft when it last had no errors."""
        sound = self.checked().compiled or self._last_sound
        return sound or self.project.before(reader_language.get())

    def state(self) -> dict[str, Any]:
        """Also takes in whatever has changed on disk."""
        state = {"opening": 0, "here": str(Path.cwd()), "is_in_browser": self.home is not None}
        if (project := self._project) is None:
            return state
        if reloaded := project.refresh():
            self.kept["reloaded"] = {"revision": project.revision, "files": reloaded}
        checked, sound, folder = self.checked(), self.last_sound(), project.folder
        bases = sound.rules.credits[:-1] if sound else ()
        is_untitled = not folder and _is_untitled(checked.packs)
        name = bases[-1].name if bases and is_untitled else sound and sound.rules.name
        errors = [one for one in checked.diagnostics if one.severity == "error"]
        return state | {
            "opening": self.opening,
            "name": name or (folder.name if folder else ""),
            "is_untitled": is_untitled,
            "id": checked.packs[-1].id if checked.packs else "",
            "folder": folder and self.shown(folder),
            "bases": [one.name for one in bases],
            "revision": project.revision,
            "unsaved": project.unsaved,
            "can_undo": bool(project.draft.history),
            "errors": len(errors),
            "are_errors_in_chapters": all(is_a_chapter(one.file) for one in errors),
            "conflicts": sorted(project.draft.conflicts),
            "is_restored": self.kept.get("restored") == project.revision and bool(project.unsaved),
            "reloaded": self.kept.get("reloaded"),
        }


def _is_untitled(packs: list[Pack]) -> bool:
    if not packs:
        return True
    *bases, pack = packs
    return bool(pack.manifest.get("name") == stand_in_names(bases, pack.language)["name"])
