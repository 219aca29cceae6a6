"""test, with its coverage and its mutants."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ..._base.diagnostics import as_json, kind_in_words
from ..._lower.probes import Site
from ..._play.examples.probing import Survey
from ..._play.examples.running import Result
from ..._play.examples.suites import Suite, gather
from .common import Output, command
from .speech import words

_MOST_CHANGES_SHOWN = 10


@command("test")
@click.argument("targets", metavar="PACK-or-FILE...", nargs=-1, required=True)
@click.option("--coverage", is_flag=True, help=words("option.coverage"))
@click.option("--mutate", is_flag=True, help=words("option.mutate"))
@click.option("--only", default="", metavar="WORDS", help=words("option.only"))
@click.option("--within", multiple=True, metavar="FILE", help=words("option.within"))
@click.option("--narrate", is_flag=True, help=words("option.narrate"))
def test(
    output: Output,
    targets: tuple[str, ...],
    coverage: bool,
    mutate: bool,
    only: str,
    within: tuple[str, ...],
    narrate: bool,
) -> None:
    output.document |= {"passed": 0, "failed": 0, "failures": [], "changed": []}
    runs = [(suite, suite.run(narrate, only)) for suite in gather(targets, output.report)]
    for _, results in runs:
        for result in results:
            _report(output, result, narrate)
    for suite, results in runs:
        results += _report_bases(output, suite, only)
    if only and not any(results for _, results in runs):
        raise click.BadParameter(words("test.no_match", words=only), param_hint="--only")
    if coverage or mutate:
        surveys = [_survey(suite, results, within) for suite, results in runs]
        if coverage:
            _report_coverage(output, surveys)
        if mutate:
            _report_mutants(output, surveys)
    output.say(
        words("test.summary", passed=output.document["passed"], failed=output.document["failed"])
    )


def _report_bases(output: Output, suite: Suite, only: str) -> list[Result]:
    results = list(suite.run_bases(only))
    changed = [result for result in results if result.errors]
    output.document["passed"] += len(results) - len(changed)
    if results:
        names = words.join(pack.id for pack in suite.bases)
        key = "test.base_changed" if changed else "test.base_same"
        output.say(words(key, packs=names, count=len(results), changed=len(changed)))
    for result in changed[:_MOST_CHANGES_SHOWN]:
        example, first = result.example, result.errors[0]
        output.say(f"  {example.name} ({example.span.source.portable_name}:{example.span.line})")
        output.say(f"    {first.message}")
    if rest := changed[_MOST_CHANGES_SHOWN:]:
        output.say("  " + words("test.base_more", count=len(rest)))
    output.document["changed"] += [
        {**as_json(result.errors[0]), "name": result.example.name} for result in changed
    ]
    return results


def _survey(suite: Suite, results: list[Result], within: tuple[str, ...]) -> Survey:
    judged = [source for source in suite.compiled.sources if source.pack in suite.packs]
    for name in within:
        if not any(Path(source.inside).name == Path(name).name for source in judged):
            raise click.BadParameter(words("test.no_file", name=name), param_hint="--within")
    names = {Path(name).name for name in within}
    judged = [source for source in judged if not names or Path(source.inside).name in names]
    return Survey(suite.compiled, [one.example for one in results if not one.errors], judged)


def _report(output: Output, result: Result, narrate: bool) -> None:
    example = result.example
    if narrate:
        output.say(
            "\n".join([f"== {example.name}", *(line.strip("\n") for line in result.account), ""])
        )
    output.report.extend(result.warnings)
    output.document["failed" if result.errors else "passed"] += 1
    if result.errors:
        output.failed = True
        output.say(words("test.failed", name=example.name, place=example.span.shown))
        for error in result.errors:
            output.show(error)
        output.document["failures"].append(
            {
                "name": example.name,
                **as_json(result.errors[0]),
                "diagnostics": list(map(as_json, result.errors)),
            }
        )


def _listed(output: Output, sites: list[Site], group: str) -> list[dict[str, Any]]:
    listing = []
    for site in sites:
        span, text = site.span, words(f"{group}.{site.kind}", old=site.old, new=site.new)
        listing.append(
            {
                "rule": site.rule[1],
                "file": span.source.path,
                "line": span.line,
                "column": span.column,
                "text": text,
            }
        )
        output.say(f"{span.shown}: {site.rule[1]}: {text}")
    return listing


def _report_coverage(output: Output, surveys: list[Survey]) -> None:
    heads = [head for survey in surveys for head in survey.uncovered_rules()]
    for head in heads:
        kind = kind_in_words(head.kind)
        output.say(words("test.uncovered", place=head.span.shown, kind=kind, id=head.id))
    branches = _listed(
        output, [site for survey in surveys for site in survey.untaken_branches()], "branch"
    )
    output.document |= {"uncovered": [head.id for head in heads], "uncovered_branches": branches}
    output.say(words("test.coverage", rules=len(heads), branches=len(branches)))


def _report_mutants(output: Output, surveys: list[Survey]) -> None:
    count = sum(len(survey.mutants) for survey in surveys)
    sites = [site for survey in surveys for site in survey.survivors()]
    output.document |= {
        "mutants": count,
        "survived": len(sites),
        "survivors": _listed(output, sites, "mutant"),
    }
    output.say(
        words("test.mutants", survived=len(sites), count=count, share=len(sites) / max(count, 1))
    )
