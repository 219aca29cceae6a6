"""What a spreadsheet's cell means, in whichever language and notation it was typed."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from collections.abc import Mapping as AnyMapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

from rulewright_runtime.tooling import figure_in, fold, identify

from .._base.data import LANGUAGES, catalog
from .._base.diagnostics import Report
from .._base.source import Source
from .nodes import Mapping, Node, Scalar
from .nodes import Sequence as List
from .yaml_reader import parse

_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}([.,][0-9]{3})+")
_DECIMAL = re.compile(r"([-+−–]?[0-9]*)[.,]([0-9]+) ?(%?)")
# Thousands that can be nothing else: set off by spaces, or followed by the other mark.
_GROUPED = re.compile(
    r"([-+−]?[1-9][0-9]{0,2}(?:(?: [0-9]{3})+|(?:\.[0-9]{3})+(?=,)|(?:,[0-9]{3})+(?=\.)))"
    r"([.,][0-9]+)?"
)
_EXPONENT = re.compile(r"[-+]?[0-9]+([.,][0-9]+)?[eE][-+][0-9]{1,2}")
_MONTH = (
    "(jan|fe[bv]|mar|a[pb]r|ma[yi]|ju[nl]|a[ug][go]|se[pt]|o[cu]t|nov|de[cz]"
    r"|янв|февр?|мар|апр|ма[йя]|ию[нл]|авг|сент?|окт|нояб?|дек)\.?"
)
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-/. ]{_MONTH}([-/. ][0-9]{{2,4}})?|{_MONTH}[-/.][0-9]{{2,4}}"
    r"|([0-9]{1,2}([-/.])[0-9]{1,2}\5([0-9]{2}){1,2}|[0-9]{4}([-/.])[0-9]{1,2}\7[0-9]{1,2})"
    r"( [0-9:]+)?",
    re.IGNORECASE,
)
_FAILURE = re.compile(r"#[^\sa-zа-я#]+[!?]|#N/[AD]|#Н/Д|#{3,}")
_WITH_LEVEL = re.compile(
    r"(.+?)(?:\s*[(\[]\s*(\S+?|[0-9dкд][^()]*?)\s*[)\]]"
    r"|[\s:=]+([-+−]?[0-9.]+|true|false|[-+−]?[0-9]*[dDкКдД][0-9%F].*))"
)
# The styles of cells in which a workbook has lost what was typed.
SPOILT = ("date", "uncomputed", "uncalculated")
_MOST_COMMAS_IN_A_NAME = 3
_LARGEST_DENOMINATOR = 1000
_DASHES = re.compile("[–—−]?|:?-+:?")


@cache
def spreadsheet_words() -> dict[str, list[str]]:
    """The fixed headings and flags, with their names in every language."""
    keys = catalog("cli", LANGUAGES[0]).under("spreadsheet.")
    return {
        key: [
            word for code in LANGUAGES for word in catalog("cli", code).parts(f"spreadsheet.{key}")
        ]
        for key in keys
    }


def is_blank(cell: Scalar) -> bool:
    return _DASHES.fullmatch(cell) is not None and cell.style != "uncomputed"


def is_number(text: str) -> bool:
    return re.fullmatch(r"\W*[0-9][0-9 .,/]*(\W*|\s*\w{1,3}\.?)", text) is not None


def is_open_to_change(text: str) -> bool:
    """Whether a spreadsheet, in some language, would take it for a formula, a number or a date."""
    figures = re.fullmatch(r"[\W\d]*\d[\W\d]*|[0-9.,]+[eE][-+]?[0-9]+|[0-9: ]+[apAP][mM]?", text)
    day = re.fullmatch(rf"[\W\d]*{_MONTH}[^\W\d]*[\W\d]*", text, re.IGNORECASE)
    return bool(re.match("['=+@-]", text) or figures or (day and re.search("[0-9]", text)))


def is_remark(cell: Scalar) -> bool:
    """`#1` and `#A1` are numbers, and `#REF!` is a formula that has failed."""
    is_numbered = re.match(r"#([0-9]|\w{1,3}-?[0-9]+$)", cell)
    return cell.startswith("#") and not is_numbered and not _FAILURE.fullmatch(cell)


def _as_number(text: str) -> str:
    """With a point for its decimals and nothing between its thousands; other text as it is."""
    if grouped := _GROUPED.fullmatch(text):
        text = re.sub("[ .,]", "", grouped[1]) + (grouped[2] or "")
    elif _EXPONENT.fullmatch(text):
        text = f"{Decimal(text.replace(',', '.')):f}"
    if decimal := _DECIMAL.fullmatch(text):
        whole = decimal[1] if decimal[1][-1:].isdigit() else decimal[1] + "0"
        text = f"{whole}.{decimal[2]}".rstrip("0").rstrip(".") + decimal[3]
    return _as_fraction(text)


def _as_fraction(text: str) -> str:
    """A spreadsheet shows 3/2 as `1 1/2`, and keeps 1/3 as fifteen digits."""
    if mixed := re.fullmatch(r"([-−]?)([0-9]{1,9}) +([0-9]{1,9}/[1-9][0-9]{0,8})", text):
        return "-" * len(mixed[1]) + str(int(mixed[2]) + Fraction(mixed[3]))
    if re.fullmatch(r"-?[0-9]{1,6}\.[0-9]{9,20}", text):
        simple = Fraction(text).limit_denominator(_LARGEST_DENOMINATOR)
        if abs(simple - Fraction(text)) < Fraction(1, 10 ** min(len(text.partition(".")[2]), 14)):
            return str(simple)
        return f"{Decimal(text):.12f}".rstrip("0").rstrip(".")
    return text


def without_notation(cell: Scalar, notations: Collection[str]) -> Scalar:
    """A figure as the book prints it, such as `15 m` for `{n} m`, without the rest."""
    return Scalar.at(figure, cell.span) if (figure := figure_in(cell, notations)) else cell


class Cells:
    def __init__(self, other_names: AnyMapping[str, Sequence[str]], report: Report) -> None:
        self._other_names, self._report = other_names, report

    def text(self, cell: Scalar) -> Scalar:
        if cell.style in SPOILT:
            self._report.error(f"spreadsheet.{cell.style}", cell.span)
        elif _FAILURE.fullmatch(cell):
            self._report.error("spreadsheet.failed", cell.span, found=cell)
        return Scalar.at(cell, cell.span, '"' if cell in ("null", "~") else "")

    def value(self, cell: Scalar, is_flag: bool = False, is_stat: bool = False) -> Node:
        if cell[:1] in ("{", "[") and cell[-1:] in ("}", "]"):
            return self._as_yaml(cell)
        text: str = self.text(cell)
        if _THOUSANDS.fullmatch(cell) and cell.style != "number":
            self._report.error("spreadsheet.number", cell.span, found=cell)
        elif _DATE.fullmatch(cell) and cell.style != "date":
            self._report.error("spreadsheet.date", cell.span)
        else:
            text = _as_number(text)
        if is_stat and re.fullmatch(r"[-+]?[0-9]{1,18}(\.[0-9]+)? ?%", text):
            text = _as_number(f"{Decimal(text[:-1]) / 100:f}")
        for flag, marks in (("true", "1✓✔☑"), ("false", "0✗✘☐")) if is_flag else ():
            if fold(text) in (*marks, *map(fold, spreadsheet_words()[flag])):
                text = flag
        return Scalar.at(text, cell.span)

    def _as_yaml(self, cell: Scalar) -> Node:
        found = Report()
        top = parse(Source("", "cell: " + " ".join(cell.split("\n"))), found)
        if top is None or found.errors:
            self._report.error("spreadsheet.brackets", cell.span)
            return Scalar.at("", cell.span)
        return _placed(top["cell"], cell)

    def listing(self, cell: Scalar, known: Collection[str]) -> list[tuple[Scalar, Scalar | None]]:
        """`Cruel 2, Two-Handed, Critical (3)` as ids, each with its number if it has one."""
        found: dict[Scalar, Scalar | None] = {}
        for part in self._parts(self.text(cell), known):
            name, level = self.entry(part, known)
            # A name that is merely listed twice means what it does once.
            if name in found and found[name] != level:  # type: ignore[index]
                self._report.error("duplicate.key", part.span, name=name)
            found[Scalar.at(name, part.span)] = level
        return list(found.items())

    def entries(self, cell: Scalar, known: Collection[str]) -> list[Scalar]:
        """Of a list that may have unknown names, so that only a known one is parted at an `and`."""
        found, cell = [], self.text(cell)
        for group in re.finditer(r"(?:[^,;|\n(]|\([^()]*\)?)+", cell):
            whole = _stretch(cell, *group.span())
            parts = list(self._parts(whole, known))
            found += parts if any(self.entry(x, known)[0] in known for x in parts) else [whole]
        return list(filter(None, found))

    def entry(self, part: Scalar, known: Collection[str]) -> tuple[str, Scalar | None]:
        name = identify(text := part.rstrip("."), known, self._other_names)
        if name in known or not (split := _WITH_LEVEL.fullmatch(text)):
            return name, None
        level = Scalar.at(split[2] or split[3], part.span)
        return identify(split[1], known, self._other_names), level

    def _parts(self, cell: Scalar, known: Collection[str]) -> Iterator[Scalar]:
        """A comma or an `and` parts two names, unless it is inside one."""
        conjunctions = "|".join(spreadsheet_words()["and"])
        for group in re.finditer(r"[^;|\n]+", cell):
            marks = list(re.finditer(rf",(?: (?:{conjunctions}) )?| (?:{conjunctions}) ", group[0]))
            starts = [group.start() + at for at in (0, *(mark.end() for mark in marks))]
            ends = [*(group.start() + mark.start() for mark in marks), group.end()]
            first = 0
            while first < len(starts):
                reach = range(first, min(first + _MOST_COMMAS_IN_A_NAME + 1, len(ends)))
                tried = {last: _stretch(cell, starts[first], ends[last]) for last in reach}
                fitting = (n for n, one in tried.items() if self.entry(one, known)[0] in known)
                last = max(fitting, default=first)
                yield from filter(None, [tried[last]])
                first = last + 1


def _stretch(cell: Scalar, start: int, end: int) -> Scalar:
    text = cell[start:end].strip()
    if "\n" in cell:
        return Scalar.at(text, cell.span)
    column = cell.span.column + cell.find(text, start)
    return Scalar.at(text, cell.span._replace(column=column, length=len(text) or 1))


def _placed(node: Any, cell: Scalar) -> Node:
    if isinstance(node, Mapping):
        return Mapping.at(
            cell.span, ((_placed(k, cell), _placed(v, cell)) for k, v in node.items())
        )
    if isinstance(node, List):
        return List.at(cell.span, (_placed(entry, cell) for entry in node))
    return Scalar.at(node, cell.span)
