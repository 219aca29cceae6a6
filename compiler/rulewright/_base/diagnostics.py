"""What is wrong with a user's files: one type for every stage, and its rendering."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from rulewright_runtime.tooling import (
    Problem,
    RuleError,
    SheetError,
    printable,
    spellings,
    suggestion,
)

from .data import catalog
from .file_names import shown_path
from .source import Source, Span

MOST_ERRORS = 200

_WIDEST_LINE = 110
_LONGEST_MESSAGE = 400
_MOST_NAMES_LISTED = 12


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning. `str()` gives it as the command line prints it."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str
    _span: Span
    _related: tuple[Span, ...] = ()
    # For a name that was not found: that name, and those that would have been.
    _name: str = field(default="", compare=False, repr=False)
    _known: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # What the hint suggests writing in place of that name.
    _meant: str = field(default="", compare=False, repr=False)

    @property
    def file(self) -> str:
        return self._span.source.path

    @property
    def line(self) -> int:
        return self._span.line

    @property
    def column(self) -> int:
        return self._span.column

    def __str__(self) -> str:
        spans = (self._span, *self._related)
        gutter = " " * max(len(str(span.line)) for span in spans)
        lines = [f"{self.severity}[{self.code}]: {self.message}"]
        for span in spans:
            lines += _excerpt(span, gutter)
        return printable("\n".join([*lines, f"{gutter} = {self.hint}"]))


def as_json(diagnostic: Diagnostic) -> dict[str, Any]:
    keys = ("severity", "code", "message", "hint", "file", "line", "column")
    related = [
        {"file": span.source.path, "line": span.line, "column": span.column}
        for span in diagnostic._related
    ]
    return {key: getattr(diagnostic, key) for key in keys} | {"related": related}


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(bool(unicodedata.combining(letter)) for letter in text)


def _excerpt(span: Span, gutter: str) -> list[str]:
    heading = f"{gutter}--> {span.shown}"
    if not span.source.text or span.line > len(span.source.lines):
        return [heading]
    line, start = span.source.lines[span.line - 1].replace("\t", " "), span.column - 1
    if start > _WIDEST_LINE - 30 and len(line) > _WIDEST_LINE:
        line, start = "…" + line[start - 40 :], 41
    line = _clip(line, _WIDEST_LINE)
    marks = " " * _width(line[:start]) + "^" * max(_width(line[start : start + span.length]), 1)
    return [heading, f"{gutter} |", f"{span.line:>{len(gutter)}} | {line}", f"{gutter} | {marks}"]


def _clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


class ContentError(Exception):
    """A pack, scenario or log is wrong. `diagnostics` has everything that was found."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n\n".join(map(str, self.diagnostics)))

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from a worker process."""
        return ContentError, (self.diagnostics,)


class Report:
    """Collects diagnostics, so that one run shows them all."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str, str], Diagnostic] = {}
        self._errors_listed = 0
        self.errors = 0

    @property
    def is_full(self) -> bool:
        """Further errors are only counted, since a hint takes time and nobody would read it."""
        return self._errors_listed >= MOST_ERRORS

    def overflow(self, span: Span) -> None:
        if (key := ("limit-errors", "", "")) not in self._found:
            self._found[key] = diagnose("limit-errors", span, limit=MOST_ERRORS)
        self.errors += 1

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda one: (one.file, one.line, one.column))

    def add(self, diagnostic: Diagnostic) -> None:
        key = diagnostic.code, diagnostic.message, diagnostic._span.shown
        is_error, is_new = diagnostic.severity == "error", key not in self._found
        if diagnostic.code == "limit-errors" or (is_error and is_new and self.is_full):
            self.overflow(diagnostic._span)
            return
        self._found.setdefault(key, diagnostic)
        self._errors_listed += is_error and is_new
        self.errors += is_error

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    def error(self, key: str, span: Span, /, **details: Any) -> None:
        if self.is_full:
            self.overflow(span)
        else:
            self.add(diagnose(key, span, **details))

    def warning(self, key: str, span: Span, /, **details: Any) -> None:
        self.add(diagnose(key, span, "warning", **details))

    def raise_errors(self) -> None:
        if self.errors:
            raise ContentError(self.diagnostics)


def diagnose(
    key: str,
    span: Span,
    severity: Literal["error", "warning"] = "error",
    /,
    *,
    also: Iterable[Span] = (),
    known: Iterable[str] | None = None,
    other_names: Mapping[str, Sequence[str]] | None = None,
    meant: str | None = None,
    **details: Any,
) -> Diagnostic:
    """The catalog's entry for `key`, whose first word is the code.

    With `known`, the hint suggests the nearest of them to `details["name"]`, if one is near.
    A caller that knows better says what was `meant`.
    """
    phrases = catalog("diagnostics")
    names = sorted(set(known or ()))
    listed = ", ".join(names[:_MOST_NAMES_LISTED]) + "…" * (len(names) > _MOST_NAMES_LISTED)
    shown = {name: _clip(str(detail), 160) for name, detail in details.items()}
    message, hint = phrases.parts(key, known=listed or phrases("word.none"), **shown)
    typed = str(details.get("name", ""))
    if match := meant or suggestion(typed, spellings(names, other_names or {})):
        hint = phrases("word.did-you-mean", name=match)
    code, message = key.partition(".")[0], _in_its_cell(message, span)
    about_the_name = typed, tuple(names), match or ""
    return Diagnostic(severity, code, message, hint, span, tuple(also), *about_the_name)


def span_of(path: Path) -> Span:
    """Where a diagnostic about a whole file or folder points."""
    return Span(Source(shown_path(path)))


def kind_in_words(kind: str) -> str:
    return catalog("diagnostics")(f"kind.{kind}")


def _in_its_cell(message: str, span: Span) -> str:
    message = _clip(message, _LONGEST_MESSAGE)
    cell = span.cell
    return catalog("diagnostics")("word.in-cell", cell=cell, message=message) if cell else message


def from_problem(problem: Problem, fallback: Span) -> Diagnostic:
    """The runtime points at the very node at fault, and a node knows its place."""
    message, hint = problem.explain()
    span = getattr(problem.where, "span", fallback)
    code, message = problem.code.partition(".")[0], _in_its_cell(message, span)
    names = str(problem.where), tuple(problem.known), problem.meant or ""
    return Diagnostic("error", code, message, _clip(hint, _LONGEST_MESSAGE), span, (), *names)


def from_rule_error(error: RuleError, sources: Iterable[Source], fallback: Span) -> Diagnostic:
    span = fallback
    if error.place:
        name, line, column = error.place.rsplit(":", 2)
        source = next((one for one in sources if one.portable_name == name), Source(name))
        span = Span(source, int(line), int(column))
    related = () if span == fallback else (fallback,)
    return Diagnostic("error", error.code, error.message, error.hint, span, related)


@contextmanager
def diagnosing(sources: Iterable[Source], fallback: Span) -> Iterator[None]:
    """Turns what the runtime raises into diagnostics."""
    try:
        yield
    except SheetError as error:
        report = Report()
        report.extend(from_problem(one, fallback) for one in error.problems[: MOST_ERRORS + 1])
        raise ContentError(report.diagnostics) from None
    except RecursionError:
        raise ContentError([diagnose("limit-recursion", fallback)]) from None
    except RuleError as error:
        raise ContentError([from_rule_error(error, sources, fallback)]) from None
