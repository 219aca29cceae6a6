"""The files of a new pack: a homebrew, or a copy of a game."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from .._base.data import FORMAT, SCHEMAS, catalog
from .._base.diagnostics import ContentError, Report
from .._base.writing.guard import write
from .._base.yaml_text import yaml_inline, yaml_scalar
from .._load.assets import is_a_chapter
from .._load.bundles import files_of
from .._load.copies import BASES
from .._load.finding import ids_in, is_as_bundled
from .._load.folders import bundled_ids
from .._load.nodes import Scalar
from .._load.packs import MANIFESTS, Pack, pack_from_texts, topmost
from .._load.versions import edition_of
from .._pipeline.compiling import Compiled, check_packs
from .._pipeline.seals import seals_due
from .._play.examples.scenarios import examples_of
from .._play.examples.suites import Suite
from .data import data_of, read_data
from .splicing import spliced

Files = dict[str, str | bytes]
# Hidden, so that it is not read as part of the pack.
_SCHEMA_FOLDER = ".schemas"


def id_for(folder: Path, taken: list[str]) -> str:
    name = "_".join(re.findall(r"[^\W_]+", folder.resolve().name.lower()))[:56] or "my_rules"
    while name in (*taken, *bundled_ids()):
        name = f"my_{name}"
    return name


def with_schemas(files: Files) -> Files:
    """Each file names its schema, so that any YAML editor completes its keys."""
    names = [f"{kind}.schema.json" for kind in ("pack", "rules", "scenario")]
    marked: Files = {f"{_SCHEMA_FOLDER}/{name}": (SCHEMAS / name).read_bytes() for name in names}
    for name, content in files.items():
        is_marked = isinstance(content, bytes) or content.startswith("# yaml-language-server")
        if isinstance(content, str) and not (is_marked or is_a_chapter(name)):
            schema = f"{_SCHEMA_FOLDER}/{'pack' if name in MANIFESTS else 'rules'}.schema.json"
            way = "../" * name.count("/") or "./"
            content = f"# yaml-language-server: $schema={way}{schema}\n{content}"
        marked[name] = content
    return marked


def titled(files: Files, title: str) -> Files:
    name = next(one for one in MANIFESTS if one in files)
    manifest = str(files[name])
    return files | {name: spliced(manifest, read_data(manifest) | {"name": data_of(title)})}


def bases_to_carry(packs: list[Pack], folder: Path) -> Files:
    """Those that would not be found from the new folder."""
    beside = folder.resolve().parent
    others = (one for one in packs if not (one.folder and one.folder.resolve().parent == beside))
    return _carried([pack for pack in others if not is_as_bundled(pack)])


def unpacked(packs: list[Pack], folder: Path) -> Files:
    """A bundle's last pack. Its bases go inside it, where they serve no other pack."""
    beside = ids_in(folder.parent).values()
    bases = [one for one in packs[:-1] if one.id in beside or not is_as_bundled(one)]
    return {**files_of(packs[-1]), **_carried(bases)}


def would_stand_in(pack: Pack, folder: Path) -> bool:
    """Whether, in that folder, the packs beside it would take it for their base of the same id."""
    rivals = [name for other, name in ids_in(folder.parent).items() if other != folder]
    return pack.id in (*bundled_ids(), *rivals)


def _carried(bases: list[Pack]) -> Files:
    return {
        f"{BASES}/{pack.id}/{name}": raw for pack in bases for name, raw in files_of(pack).items()
    }


def start_pack(folder: Path, files: Files, force: bool = False) -> None:
    """The manifest goes last, so a folder that was left half written is no pack."""
    names = sorted(files, key=lambda name: name in MANIFESTS)
    write({folder / name: files[name] for name in names}, force=force)


def copy_of(compiled: Compiled, folder: Path) -> Files:
    *bases, pack = compiled.packs
    files: Files = {**pack.texts, **seals_due(compiled), **pack.assets}
    new_id = id_for(folder, [one.id for one in compiled.packs])
    for file in pack.files:
        is_manifest = file.source.inside in MANIFESTS
        named = file.top.get("id" if is_manifest else "pack")
        if isinstance(named, Scalar) and named == pack.id:
            lines, (_, line, column, length) = list(file.source.lines), named.span
            old = lines[line - 1]
            lines[line - 1] = old[: column - 1] + new_id + old[column - 1 + length :]
            files[file.source.inside] = "\n".join(lines)
    return files | bases_to_carry(bases, folder)


def homebrew_of(compiled: Compiled, folder: Path, language: str) -> Files:
    words, packs = catalog("cli", language), compiled.packs
    tops = topmost(packs)
    details = {
        "format": FORMAT,
        "id": id_for(folder, [pack.id for pack in packs]),
        "name": yaml_scalar(folder.resolve().name.replace("_", " ") or "-"),
        "language": language,
        "extends": yaml_inline({pack.id: range_around(pack.version) for pack in tops}),
        "base": tops[-1].id,
        # On terrain, a sheet with no place is given one.
        "place": "" if compiled.rules.terrain else ", at: [1, 0]",
        **_sample_change(compiled),
    }
    manifest = {"pack.yaml": words("new.manifest", **details)}
    for sample in _samples(compiled):
        texts = manifest | {
            "rules.yaml": words("new.rules", **details, **sample),
            "examples.yaml": words("new.examples", **details, **sample),
        }
        if homebrew := _passing(texts, packs):
            return {**texts, **seals_due(homebrew), **bases_to_carry(packs, folder)}
    return {**manifest, **bases_to_carry(packs, folder)}


def range_around(version: str) -> str:
    return f">={version},<{edition_of(version) + 1}"


def _sample_change(compiled: Compiled) -> dict[str, object]:
    rules = sorted(compiled.stack.rules, key=lambda rule: rule.section != "maneuvers")
    for rule in rules:
        for param in compiled.rules.by_key[rule.kind, rule.id].head.params:
            if type(param.value) is int:
                path = f"{rule.path}.params.{param.name}"
                return {"path": path, "was": param.value, "to": param.value + 1}
    return {"path": "maneuvers.some_maneuver.params.some_param", "was": 1, "to": 2}


def _samples(compiled: Compiled) -> Iterator[dict[str, str]]:
    """Costs and sheets to try for the sample maneuver, the most natural first."""
    rules = compiled.rules
    plain = (one for one in rules.actions.values() if one.prices and not one.moments)
    costs = Counter(name for one in plain for name, _ in one.prices[0].amounts)
    creatures = [f", from: {one.head.id}" for one in rules.blocks if one.head.kind == "creature"]
    name = "taunt"
    while name in rules.actions:
        name = f"my_{name}"
    for cost in (*(name for name, _ in costs.most_common(2)), "free"):
        for sheet in ("", *creatures[:2]):
            yield {"maneuver": name, "cost": cost, "sheet": sheet}


def _passing(texts: dict[str, str], bases: list[Pack]) -> Compiled | None:
    report = Report()
    pack = pack_from_texts(texts, "", report)
    assert pack is not None
    try:
        compiled = check_packs([*bases, pack], None, report)
    except ContentError:
        return None
    examples = [example for file in pack.files for example in examples_of(file)]
    is_clean = not any(one._span.source.pack == pack.id for one in report.diagnostics)
    is_sound = is_clean and not any(one.errors for one in Suite(compiled, set(), examples).run())
    return compiled if is_sound else None
