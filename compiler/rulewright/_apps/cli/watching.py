"""build --watch."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import click

from ..._base.diagnostics import ContentError, Report
from ..._base.file_names import is_hidden
from ..._base.writing.builds import RECORD
from ..._load.finding import find_pack, load_packs
from .common import Output
from .speech import words

_MILLISECONDS_TO_WAKE = 200


def keep_building(
    build: Callable[[], None], packs: Sequence[str], scenario: Path | None, output: Output
) -> None:
    places = {scenario.resolve()} if scenario else set()
    with suppress(KeyboardInterrupt):
        while True:
            places |= _places_of(packs)
            with closing(_changes_in(places)) as changes:
                # The watch begins first, so that a file saved during the build is built too.
                next(changes)
                _attempt(build, output)
                click.echo(words("build.watching"), err=True)
                next(filter(None, changes))


def _changes_in(places: set[Path]) -> Generator[object, None, None]:
    """Gives none, at short intervals, while there are none."""
    from watchfiles import watch

    return watch(
        *{next(filter(Path.exists, (place, *place.parents))) for place in places},
        watch_filter=lambda _, name: any(_is_source(Path(name), place) for place in places),
        rust_timeout=_MILLISECONDS_TO_WAKE,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )


def _is_source(path: Path, place: Path) -> bool:
    """Leaves out hidden files, and what builds wrote."""
    if not path.is_relative_to(place):
        return False
    inner = [folder for folder in path.parents if place in folder.parents]
    is_output = any((folder / RECORD).exists() for folder in inner)
    return not is_output and not is_hidden("/".join(path.relative_to(place).parts))


def _attempt(build: Callable[[], None], output: Output) -> None:
    try:
        build()
    except ContentError as error:
        output.report.extend(error.diagnostics)
    for diagnostic in output.report.diagnostics:
        output.show(diagnostic)
    if output.report.errors:
        click.echo(words("build.kept"), err=True)
    output.report = Report()


def _places_of(names: Sequence[str]) -> set[Path]:
    named = {find_pack(name, Path(), Report()) or Path(name) for name in names}
    with suppress(ContentError):
        named |= {
            pack.folder
            for pack in load_packs(names, Path(), Report(), skims=True) or ()
            if pack.folder
        }
    return {place.resolve() for place in named}
