"""Runs the examples that are marked for print."""

from __future__ import annotations

import re
from copy import copy
from dataclasses import replace

from .._base.diagnostics import Report
from .._base.progress import tracked
from .._base.writing.cache import Shelf
from .._load.nodes import Mapping, Scalar
from .._load.packs import Pack
from .._model.layout import PrintedExample
from .._pipeline.compiling import Compiled, check_packs
from .._play.allowance import BookAllowance
from .._play.examples.scenarios import Example, examples_of, wants_refusal
from .._play.examples.suites import Suite
from .._prose.text import words_of

Account = tuple[tuple[int, str], ...]
# In a narrated run, a round is at the margin, a turn two spaces in, and what is done in it four.
_INDENT = 2
_SHELF = Shelf("figures", 20)
_Place = tuple[str, str, int, int]


def accounts_of(
    compiled: Compiled, report: Report, allowance: BookAllowance
) -> dict[PrintedExample, Account]:
    """An example loses its text where a homebrew has changed the figures that it tells of."""
    accounts, packs = _run(compiled, report, allowance), compiled.packs
    worded = {one.span.source.pack for one in accounts if one.text} - {packs[-1].id}
    as_written: dict[_Place, list[str]] = {}
    for last in (number for number, pack in enumerate(packs) if pack.id in worded):
        as_written = _figures_in(packs[: last + 1], compiled.rules.language, allowance) | as_written
    return {
        one if as_written.get(_place(one), _figures(x)) == _figures(x) else replace(one, text=()): x
        for one, x in accounts.items()
    }


def _place(example: PrintedExample) -> _Place:
    source, line, column, _ = example.span
    return source.pack, source.inside, line, column


def _figures_in(
    bases: list[Pack], language: str, allowance: BookAllowance
) -> dict[_Place, list[str]]:
    """They are kept between runs, or each build of a homebrew would compile its game twice."""
    key = ascii((language, [(pack.texts, pack.assets) for pack in bases]))
    kept: tuple[dict[_Place, list[str]], int] | None = _SHELF.load(key)
    # Kept work is paid for too. Work that would not fit is done again, to name the example.
    if kept is not None and allowance.spent + kept[1] <= allowance.most:
        allowance.spend(kept[1])
        return kept[0]
    spent_before = allowance.spent
    accounts = _run(check_packs(bases, language, Report()), Report(), allowance)
    found = {_place(one): _figures(x) for one, x in accounts.items()}
    _SHELF.store(key, (found, allowance.spent - spent_before))
    return found


def _figures(account: Account) -> list[str]:
    return [figure for _, line in account for figure in re.findall(r"\d+", line)]


def _run(
    compiled: Compiled, report: Report, allowance: BookAllowance
) -> dict[PrintedExample, Account]:
    wanted = {one.span: one for one in compiled.rules.layout.examples}
    files = [file for pack in compiled.packs for file in pack.files]
    examples = [one for file in files for one in examples_of(file) if one.span in wanted]
    suite = Suite(compiled, set(), list(map(_in_any_language, examples)))
    accounts = {}
    for result in tracked("examples", suite.results(narrated=True), len(examples)):
        allowance.check((example := result.example).span, result.operations)
        if result.errors:
            report.warning("print.example", example.span)
        else:
            printed = wanted[example.span]
            accounts[printed] = _account(result.account, dict(printed.labels))
    return accounts


def _in_any_language(example: Example) -> Example:
    """A refusal that is expected by its words would not be known in a translation."""

    def step(written: Mapping) -> Mapping:
        if not wants_refusal(written):
            return written
        loose = copy(written)
        loose["refused"] = Scalar.at("true", written["refused"].span)
        return loose

    refusal = example.refusal and Scalar.at("true", example.refusal.span)
    return replace(example, steps=list(map(step, example.steps)), refusal=refusal)


def _account(lines: list[str], names: dict[str, str]) -> Account:
    found = [line.lstrip("\n") for line in lines]
    account = [((len(line) - len(line.lstrip())) // _INDENT, line.strip()) for line in found]
    # The turn that only ends the one before it.
    while account[1:] and account[-1][0] <= 1:
        account.pop()
    # A lone round or turn goes without saying.
    for depth in (0, 1):
        if sum(one == depth for one, _ in account) <= 1:
            account = [pair for pair in account if pair[0] != depth]
    levels = sorted({depth for depth, _ in account})
    named = "|".join(map(re.escape, names)) or "(?!)"
    return tuple(
        (levels.index(depth), re.sub(rf"\b({named})\b", lambda one: words_of(names[one[0]]), text))
        for depth, text in account
    )
