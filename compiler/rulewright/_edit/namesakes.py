"""New ids for a friend's rules, so that they can stand beside yours."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from .._base.diagnostics import Report
from .._load.declarations import RuleId
from .._load.packs import MANIFESTS, Pack, pack_from_texts
from .._pipeline.compiling import check_packs
from .._play.examples.checking import ExampleChecker
from .._play.examples.suites import is_about
from .data import data_of
from .splicing import spliced
from .upgrading import with_todays_ids

# A rule's new id, and its new name.
Naming = tuple[str, Any]


def with_new_names(
    packs: list[Pack], games: Collection[str], names: Mapping[RuleId, Naming]
) -> list[Pack]:
    """The checker finds each use of a former id, so a param that is spelt like it stays."""
    packs = [one if one.id in games else _renamed(one, names) for one in packs]
    compiled = check_packs(packs, None, report := Report())
    examples = ExampleChecker(compiled.rules)

    def brought_up_to_date(pack: Pack) -> Pack:
        for file in (one for one in pack.files if is_about(one, pack)):
            examples.check_file(file, report)
        sources = (file.source for file in pack.files)
        return _with(
            pack, {x.inside: with_todays_ids(x, report.diagnostics, compiled) for x in sources}
        )

    return [one if one.id in games else brought_up_to_date(one) for one in packs]


def _renamed(pack: Pack, names: Mapping[RuleId, Naming]) -> Pack:
    tops, renamed = {file.source.inside: data_of(file.top) for file in pack.files}, {}
    for (section, old), (new, title) in names.items():
        for top in tops.values():
            if isinstance(rules := top.get(section), dict) and old in rules:
                rules[old] = {"name": title} | (rules[old] or {}) | {"name": title}
                top[section] = {new if name == old else name: one for name, one in rules.items()}
                renamed[old] = new
    manifest = next(top for name, top in tops.items() if name in MANIFESTS)
    manifest |= {"renamed": (manifest.get("renamed") or {}) | renamed} if renamed else {}
    return _with(pack, {name: spliced(pack.texts[name], top, name) for name, top in tops.items()})


def _with(pack: Pack, texts: dict[str, str]) -> Pack:
    rewritten = pack_from_texts(texts, pack.id, report := Report(), pack.assets.get)
    report.raise_errors()
    assert rewritten is not None
    return rewritten
