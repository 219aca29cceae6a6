"""bundle, unpack, export and translate: a pack in the forms that go to other people."""

from __future__ import annotations

from pathlib import Path

import click

from ..._base.diagnostics import ContentError, Report, diagnose, span_of
from ..._base.file_names import shown_path
from ..._base.writing.guard import write
from ..._edit.starting import start_pack, unpacked, would_stand_in
from ..._edit.translating import skeleton, warn_of_unused_translations
from ..._load.bundles import bundle_of, files_of, read_bundle
from ..._load.packs import Pack, topmost, with_bases_in
from ..._pipeline.compiling import compile_packs
from ..._play.examples.suites import check_with_examples
from ..._play.sharing import for_a_bundle
from .common import Output, command, force_option, one_of, packs_argument, path_type
from .speech import words


def _written(output: Output, *paths: Path) -> None:
    output.document["files"] = [shown_path(path) for path in paths]
    for path in paths:
        output.say(words("main.wrote", file=shown_path(path)))


@command("bundle")
@packs_argument
@click.option("-o", "--output", "file", type=path_type, metavar="FILE", help=words("option.bundle"))
@force_option
def bundle(output: Output, packs: tuple[str, ...], file: Path | None, force: bool) -> None:
    compiled = check_with_examples(packs, output.report)
    file = file or Path(f"{compiled.rules.id}-{compiled.rules.version}.zip")
    shared = for_a_bundle(compiled.packs)

    def objection(path: Path) -> str | None:
        if not (earlier := read_bundle(path, Report())):
            return "unwritable.exists"
        return None if earlier[-1].id == compiled.rules.id else "unwritable.other"

    write({file: bundle_of(shared)}, objection, force)
    _written(output, file)
    _list_contents(output, compiled.packs, shared)


def _list_contents(output: Output, packs: list[Pack], shared: list[Pack]) -> None:
    output.document["contents"] = [f"{one.id}/{name}" for one in shared for name in files_of(one)]
    for whole, pack in zip(packs, shared, strict=True):
        if whole.is_bundled:
            output.say("  " + words("bundle.base", pack=pack.id))
            continue
        kept = files_of(pack)
        for name in sorted(files_of(whole)):
            is_cut = pack.assets.get(name) != whole.assets.get(name)
            key = "cut" if is_cut else "whole" if name in kept else "left_out"
            output.say("  " + words(f"bundle.{key}", file=f"{pack.id}/{name}"))


@command("unpack")
@click.argument("file", type=path_type)
@click.option(
    "-o",
    "--output",
    "parent",
    type=path_type,
    default=".",
    metavar="DIR",
    help=words("option.unpack"),
)
@force_option
def unpack(output: Output, file: Path, parent: Path, force: bool) -> None:
    if not file.exists():
        span = span_of(file)
        raise ContentError([diagnose("unreadable.missing", span, name=file)])
    if not (packs := read_bundle(file, output.report)):
        raise ContentError(output.report.diagnostics)
    # A bundle of several packs side by side gives a folder for each.
    aside = parent / f"from_{file.stem}"
    tops = {
        (aside if would_stand_in(top, parent / top.id) else parent) / top.id: top
        for top in topmost(packs)
    }
    for folder, top in tops.items():
        start_pack(folder, unpacked(with_bases_in(packs, top), folder), force)
    _written(output, *tops)


@command("export")
@packs_argument
@click.option(
    "-o",
    "--output",
    "file",
    type=path_type,
    metavar="FILE",
    required=True,
    help=words("option.export"),
)
@click.option("--only", "wanted", multiple=True, metavar="PART", help=words("option.part"))
@force_option
def export(
    output: Output, packs: tuple[str, ...], file: Path, wanted: tuple[str, ...], force: bool
) -> None:
    from ..._edit.exporting import Exporter, as_xlsx, csv_for

    suffix = one_of(file.suffix, (".csv", ".xlsx"), "-o")
    compiled = compile_packs(packs, output.report, output.language)
    exporter = Exporter(compiled, uses_names=output.language is not None)
    known = {name.lower(): part for part in exporter.parts for name in (part.split(".")[-1], part)}
    parts = [known[one_of(name, known, "--only")] for name in wanted] or exporter.parts
    if not parts or (suffix == ".csv" and parts[1:]):
        raise click.UsageError(words("export.one_part", parts=", ".join(parts) or "-"))
    sheets = {part: exporter.rows(part) for part in parts}
    language = output.spoken or "en"
    content = csv_for(sheets[parts[0]], language) if suffix == ".csv" else as_xlsx(sheets)
    write({file: content}, force=force)
    _written(output, file)


@command("translate")
@packs_argument
@click.option(
    "-o", "--output", "file", type=path_type, metavar="FILE", help=words("option.skeleton")
)
@force_option
def translate(output: Output, packs: tuple[str, ...], file: Path | None, force: bool) -> None:
    if output.language is None:
        raise click.UsageError(words("translate.language"))
    compiled = compile_packs(packs, output.report, output.language)
    warn_of_unused_translations(compiled, compiled.packs[-1], output.report)
    text, output.document["missing"] = skeleton(compiled)
    if not output.document["missing"]:
        output.say(words("translate.done", language=output.language))
    elif file is None:
        output.say(text.rstrip())
    else:
        write({file: text}, force=force)
        _written(output, file)
