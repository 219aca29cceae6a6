"""Writes sheets as a scenario file that a person can read and edit."""

from __future__ import annotations

from io import StringIO
from pathlib import Path

from rulewright_runtime import Encounter

from ..._base.data import FORMAT
from ..._base.diagnostics import Report
from ..._base.file_names import way_between
from ..._base.writing.guard import check_free, write
from ..._base.writing.stamps import Stamp, is_unedited
from ..._load.bundles import bundle_of
from ..._load.nodes import plain
from ..._load.packs import File, comes_with_rulewright
from ..._load.versions import edition_of
from ..examples.scenarios import read_scenario, table_of
from .setup import Setup


class SheetFile:
    """Is refused at once, and not when the fight is over, if the file may not be replaced."""

    def __init__(self, path: Path, setup: Setup, force: bool = False) -> None:
        self._path, self._setup, self._force = path, setup, force
        self._stamp = Stamp(f"sheets of {setup.compiled.rules.id} from {setup.name}")
        check_free([path], self._objection, force)

    def _objection(self, path: Path) -> str | None:
        """A fight may be saved over the saved sheets that it started from."""
        is_its_start = path.name == self._setup.name and is_unedited(path)
        if is_its_start and _table_in(read_scenario(path, Report())) == _table_in(
            self._setup.scenario
        ):
            return None
        return self._stamp.objection(path)

    def save(self, encounter: Encounter) -> None:
        from ruamel.yaml import YAML

        setup = self._setup
        if any(not pack.place and pack.id not in setup.folders for pack in setup.compiled.packs):
            # The log came from elsewhere, and is all that there is of its packs.
            bundle = self._path.with_suffix(".rules.zip")
            write({bundle: bundle_of(setup.compiled.packs)}, force=self._force)
            names = [bundle.name]
        else:
            names = _pack_names(setup, self._path.parent)
        yaml, text = YAML(typ="safe", pure=True), StringIO()
        yaml.default_flow_style, yaml.allow_unicode, yaml.width = None, True, 100
        yaml.representer.sort_base_mapping_type_on_output = False
        pack = names[0] if len(names) == 1 else names
        yaml.dump({"format": FORMAT, "pack": pack, **encounter.sheets()}, text)
        write({self._path: self._stamp.on_yaml(text.getvalue())}, self._objection, self._force)


def _table_in(scenario: File) -> object:
    return plain(table_of(scenario.top))


def _pack_names(setup: Setup, beside: Path) -> list[str]:
    """The packs as a file in that folder would name them. Bundled bases go without saying."""
    packs, names = setup.compiled.packs, []
    extended = {name for pack in packs for name in pack.manifest.get("extends") or ()}
    for pack in packs:
        folder = pack.place or setup.folders[pack.id]
        if comes_with_rulewright(folder):
            names += [f"{pack.id}@{edition_of(pack.version)}"] * (pack.id not in extended)
        else:
            names.append(way_between(beside, folder))
    return list(dict.fromkeys(names))
