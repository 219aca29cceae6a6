"""What a stack of packs still lacks in a language."""

from __future__ import annotations

from collections import defaultdict

from .._base.diagnostics import Report
from .._base.source import Source
from .._base.yaml_text import yaml_scalar
from .._load.glossary import Wanted
from .._load.packs import Pack
from .._pipeline.compiling import Compiled


def _wanted(compiled: Compiled) -> list[Wanted]:
    order = {chapter.source: number for number, chapter in enumerate(compiled.rules.chapters)}
    wanted = compiled.stack.glossary.wanted.values()
    return sorted(wanted, key=lambda one: (order.get(one.text.span.source, 0), one.text.span[1:3]))


def warn_of_untranslated(compiled: Compiled, report: Report) -> None:
    by_file: dict[Source, list[Wanted]] = defaultdict(list)
    for wanted in _wanted(compiled):
        by_file[wanted.text.span.source].append(wanted)
    for source, texts in by_file.items():
        details = {"count": len(texts), "language": compiled.rules.language, "pack": source.pack}
        report.warning("untranslated", texts[0].text.span, **details)


def warn_of_unused_translations(compiled: Compiled, pack: Pack, report: Report) -> None:
    glossary = compiled.stack.glossary
    for entry in glossary.entries:
        if entry.span.source.pack == pack.id and id(entry) not in glossary.used:
            report.warning("unused-translation", entry.span)


def skeleton(compiled: Compiled) -> tuple[str, int]:
    """A file of translations to fill in, and how many it has."""
    lines, where, wanted = ["translations:"], "", _wanted(compiled)
    for one in wanted:
        if one.where != where:
            lines += [""] * bool(where) + [f"  # {(where := one.where)}"]
        lines.append(f"  - {one.language}: {yaml_scalar(one.text.strip())}")
        lines.append(f"    {compiled.rules.language}:")
    return "\n".join(lines) + "\n", len(wanted)
