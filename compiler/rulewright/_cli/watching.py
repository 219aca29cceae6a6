"""build --watch."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click

from .._diagnostics import ContentError, Report
from .._file_names import is_hidden
from .._loading.finding import find_pack, load_packs
from .._writing.builds import RECORD
from .common import Output
from .speech import words

_MILLISECONDS_TO_WAKE = 200


def keep_building(
    build: Callable[[], None], packs: Sequence[str], scenario: Path | None, output: Output
) -> None:
    places = {scenario.resolve()} if scenario else set()
    with suppress(KeyboardInterrupt):
        places |= _places_of(packs)
        while True:
            for _ in _saves_in(places):
                _attempt(build, output)
                if more := _places_of(packs) - places:
                    places = places | more
                    break
                click.echo(words("build.watching"), err=True)


def _saves_in(places: set[Path]) -> Iterator[None]:
    """Yields once as soon as it is watching, so that a file saved during a build is built too."""
    from watchfiles import watch

    def matters(_: object, name: str) -> bool:
        return any(_is_source(Path(name), place) for place in places)

    # An editor saves a file by putting another in its place, so its folder is what is watched.
    folders = {next(filter(Path.is_dir, (place, *place.parents))) for place in places}
    batches = watch(
        *folders,
        watch_filter=matters,
        rust_timeout=_MILLISECONDS_TO_WAKE,
        yield_on_timeout=True,
        # Shared and synced drives send no notices.
        force_polling=True,
        ignore_permission_denied=True,
    )
    yield from (None for number, changes in enumerate(batches) if changes or not number)


def _is_source(path: Path, place: Path) -> bool:
    """Leaves out hidden files, and what builds wrote."""
    if not path.is_relative_to(place) or path.is_dir():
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
