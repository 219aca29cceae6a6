"""Writes each mutant of `test --mutate` into its pack's YAML, and sees what becomes of the book."""

import re
from functools import cache

from conftest import compiled
from rulewright._base.diagnostics import ContentError, Report
from rulewright._book.pages.compose import Exhibits, book_of
from rulewright._book.pages.markdown import markdown_files
from rulewright._check.seals.verdict import Verdict
from rulewright._edit.data import ABSENT, part_at, read_data, with_part
from rulewright._edit.splicing import spliced
from rulewright._load.nodes import entries
from rulewright._load.packs import pack_from_texts
from rulewright._load.stacking import stack_packs
from rulewright._lower.probes import Probes
from rulewright._model.index import Index
from rulewright._pipeline.compiling import check_packs
from rulewright._prose.entries import Wording
from rulewright._python.package import generate_package


@cache
def mutants_of(pack):
    generate_package(compiled(pack).wording(), probes := Probes(), False)
    return sorted((site for site in probes.sites if not site.is_branch), key=name_of)


def name_of(site):
    return f"{site.span.place} {site.rule[1]}: {site.kind} {site.old} {site.new}".strip()


def _places(node, path=()):
    yield node.span, path
    for key, inner in entries(node) or enumerate(node if isinstance(node, list) else ()):
        step = key if isinstance(key, int) else str(key)
        yield from [(key.span, (*path, step))] if hasattr(key, "span") else ()
        yield from _places(inner, (*path, step))


def _with_data(pack, site):
    """For a mutant that takes something out, or changes a figure that is not written."""
    source = site.span.source
    top = next(file.top for file in pack.files if file.source is source)
    paths = [path for span, path in _places(top) if span[1:3] == site.span[1:3]]
    data, path, new = read_data(source.text), next(iter(paths), ()), ABSENT
    if site.kind == "modifier":
        at = len(path) - path[::-1].index("modify") + 1
        path = path[: at + isinstance((*path, "")[at], int)]
    elif site.kind in ("trigger", "ban"):
        path = paths[-1][:-1]
    elif site.kind == "step":
        path = next(one for one in paths if isinstance(part_at(data, one), dict))
    elif site.kind == "operator":
        # The `and` that nobody wrote, between a whole rule's `if` and that of one of its parts.
        path = next(p for span, p in _places(top) if span.line == site.span.line and "if" in p)
        new = f"({part_at(data, (*path[:2], 'if'))}) or ({part_at(data, path)})"
    elif "cost" in path:
        ways = part_at(data, path).split(" or ")
        new = [dict.fromkeys(re.findall(r"\w+", way), site.new) for way in ways]
        new = new if isinstance(path[-1], str) and new[1:] else new[0]
    elif site.kind == "value":
        path, new = (*paths[-1], "start" if site.rule[0] == "resource" else "default"), site.new
    return spliced(source.text, with_part(data, path, new))


def _mutated(pack, site):
    source, line, column, length = site.span
    lines = list(source.lines)
    before, rest = lines[line - 1][: column - 1], lines[line - 1][column - 1 :]
    if site.kind == "negation":
        rest = re.sub(r"^not\b ?", "", rest)
    elif site.kind == "operator" and rest.startswith(site.old):
        rest = site.new + rest[len(site.old) :]
    elif site.kind == "value" and re.fullmatch(r"[-+]?[\d./%]+|true|false", rest[:length]):
        rest = site.new + rest[length:]
    else:
        return _with_data(pack, site)
    lines[line - 1] = before + rest
    return "\n".join(lines)


def book_text(packs):
    rules = check_packs(packs, None, Report()).rules
    wording = Wording(rules, Index(rules))
    # What only tactics go by is in `show`, and in no book: their figures, and the usual inputs.
    shown = [wording.entry(rules.by_key[key]) for key in sorted(wording.uses.only_for_tactics)]
    maneuvers = (wording.entry(x) for x in rules.actions.values() if x.head.kind == "maneuver")
    shown += [fact for one in maneuvers for fact in one.facts if fact.key == "inputs"]
    return markdown_files(book_of(wording, Exhibits())), shown


@cache
def _book_as_it_is(pack):
    return book_text(compiled(pack).packs)


def fate_of(name, site):
    """ "seal", "book", "refused" where the mutant is no valid pack, or "escaped"."""
    (pack,), report = compiled(name).packs, Report()
    text = _mutated(pack, site)
    assert text != site.span.source.text, name_of(site)
    mutant = pack_from_texts(
        pack.texts | {site.span.source.inside: text}, "", report, pack.assets.get
    )
    stack = stack_packs([mutant], report)
    assert not report.errors, (name_of(site), report.diagnostics[0].message)
    if Verdict(stack, report).stale:
        return "seal"
    try:
        return "escaped" if book_text([mutant]) == _book_as_it_is(name) else "book"
    except ContentError:
        return "refused"
