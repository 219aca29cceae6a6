"""Notes in a homebrew which entry each number in its changes stands for, so that it stays so."""

from __future__ import annotations

from pathlib import Path

from .._base.data import catalog
from .._base.diagnostics import ContentError, Report
from .._base.writing.guard import write
from .._base.yaml_text import yaml_scalar
from .._load.nodes import Scalar, entries
from .._load.packs import Pack, topmost
from .compiling import Compiled

_FILE = "rulewright-pins.yaml"


def _pinned_in(pack: Pack) -> dict[str, str]:
    return {str(k): str(v) for file in pack.files for k, v in entries(file.top.get("pinned"))}


def _editable(compiled: Compiled) -> list[Pack]:
    """A bundle or a log carries its bases with it, so nothing moves there."""
    return [pack for pack in topmost(compiled.packs) if pack.folder and not pack.is_bundled]


def keep_pins(compiled: Compiled, report: Report) -> None:
    for pack in _editable(compiled):
        pins = compiled.stack.pins.get(pack.id, {})
        if pins != _pinned_in(pack):
            try:
                _write_pins(pack, pins)
            except ContentError:
                _warn(pack, pins, report)


def _write_pins(pack: Pack, pins: dict[Scalar, str]) -> None:
    assert pack.folder is not None
    own = next((file.top for file in pack.files if file.source.inside == _FILE), None)

    def objection(path: Path) -> str | None:
        return None if own is not None and set(own) == {"pinned"} else "unwritable.exists"

    lines = [f"  {yaml_scalar(name)}: {yaml_scalar(pinned)}\n" for name, pinned in pins.items()]
    text = f"# {catalog('cli', pack.language)('build.pins')}\npinned:\n{''.join(lines)}"
    write({pack.folder / _FILE: text}, objection)


def _warn(pack: Pack, pins: dict[Scalar, str], report: Report) -> None:
    for name in pins.keys() - _pinned_in(pack).keys():
        report.warning("base-moved.unpinned", name.span, pinned=pins[name])
