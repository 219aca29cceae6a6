"""check, list and show."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import shorten
from typing import Any

import click

from rulewright_runtime.tooling import fold, spellings

from ..._base.diagnostics import ContentError, diagnose
from ..._base.source import Source, Span
from ..._base.yaml_text import yaml_inline
from ..._load.declarations import KIND_OF_SECTION, SECTION_OF_KIND
from ..._load.nodes import entries
from ..._model.listing import listing_of
from ..._model.rules import Rule, Rules
from ..._pipeline.compiling import Compiled, Playable, compile_packs
from ..._pipeline.pins import keep_pins
from ..._play.examples.suites import check_with_examples
from .common import Output, command, packs_argument
from .speech import words


@command("check")
@packs_argument
def check(output: Output, packs: tuple[str, ...]) -> None:
    compiled = check_with_examples(packs, output.report)
    keep_pins(compiled, output.report)
    rules = compiled.rules
    output.say(words("check.fine", pack=rules.id, count=len(rules.by_key)))


def _listing(rule: Rule) -> dict[str, Any]:
    return listing_of(rule) | {"file": rule.head.span.source.path, "line": rule.head.span.line}


@command("list")
@packs_argument
def list_rules(output: Output, packs: tuple[str, ...]) -> None:
    rules = compile_packs(packs, output.report, output.spoken).rules.in_order()
    output.document["rules"] = [_listing(rule) for rule in rules]
    width = max((len(rule.head.id) for rule in rules), default=0)
    for section, kind in KIND_OF_SECTION.items():
        if heads := [rule.head for rule in rules if rule.head.kind == kind]:
            output.say(f"{section}:")
            for head in heads:
                params = ", ".join(f"{p.name} {str(p.value).lower()}" for p in head.params)
                notes = [
                    params and f"({params})",
                    "" if head.is_automated else words("list.manual"),
                ]
                output.say("  ".join([f"  {head.id:<{width}}", head.name, *filter(None, notes)]))


@command("show")
@packs_argument
@click.argument("name", metavar="ID")
def show(output: Output, packs: tuple[str, ...], name: str) -> None:
    compiled = compile_packs(packs, output.report, output.spoken)
    listings = output.document["rules"] = []
    for rule, text in printed_rules(compiled, name):
        path = f"{SECTION_OF_KIND[rule.head.kind]}.{rule.head.id}"
        about = (one for one in compiled.stale if path in (one.pieces[0].owner, *one.causes))
        output.report.extend(one.diagnostic for one in about)
        sources = list(_sources(compiled, rule))
        listings.append(_listing(rule) | {"text": text, "sources": sources})
        output.say("\n" * (len(listings) > 1) + text + "\n")
        for source in sources:
            line = words(f"show.{source['action']}", **source)
            output.say(line + (words("show.was", **source) if source["was"] else ""))


def _sources(compiled: Compiled, rule: Rule) -> Iterator[dict[str, Any]]:
    """Which pack defined the rule or its host, set each param, and changed anything else."""
    head = compiled.rules.by_key[rule.head.host or rule.head.key].head
    section = SECTION_OF_KIND[head.kind]
    path = f"{section}.{head.id}"

    def source(action: str, path: str, span: Span, new: Any = None, old: Any = None) -> Any:
        return {
            "action": action,
            "path": path,
            "pack": span.source.pack,
            "place": f"{span.source.portable_name}:{span.line}",
            "value": None if new is None else shorten(yaml_inline(new), 60, placeholder="…"),
            "was": None if old is None else shorten(yaml_inline(old), 60, placeholder="…"),
        }

    yield source("derived" if head.parent else "defined", path, head.span, head.parent or None)
    edits = [edit for edit in compiled.stack.edits if edit.rule == (section, head.id)]
    for name, value in entries(compiled.stack.sections[section][head.id].body.get("params")):
        if not any(edit.path == ("params", name) for edit in edits):
            yield source("put", f"{path}.params.{name}", value.span, value)
    for edit in edits:
        old = edit.old if edit.action == "put" else None
        yield source(edit.action, edit.shown, edit.span, edit.new, old)


def printed_rules(compiled: Playable, name: str) -> list[tuple[Rule, str]]:
    from ..._book.pages.terminal import render_entry
    from ..._book.stat_blocks import printed_entry

    found, wording = rules_named(compiled.rules, name), compiled.wording()
    return [(x, render_entry(printed_entry(compiled, wording, x), wording.words)) for x in found]


def rules_named(rules: Rules, name: str) -> list[Rule]:
    """Each rule with this id or name, which may follow its section and a dot."""
    section, _, bare = name.partition(".")
    kind = KIND_OF_SECTION.get(section, section)
    kind, bare = (kind, bare) if kind in SECTION_OF_KIND and bare else ("", name)
    among = [rule for rule in rules.in_order() if kind in ("", rule.head.kind)]
    # What a table does when it is rolled on is in its own entry.
    among = [rule for rule in among if rule.head.host != ("table", rule.head.id)]
    found = [rule for rule in among if rule.head.id == bare] or [
        rule
        for rule in among
        if fold(bare) in map(fold, spellings([rule.head.id], rules.other_names))
    ]
    if not found:
        known, span = [rule.head.id for rule in among], Span(Source(rules.id))
        details = {"name": bare, "known": known, "other_names": rules.other_names}
        raise ContentError([diagnose("unknown-name.shown", span, **details)])  # type: ignore[arg-type]
    return found
