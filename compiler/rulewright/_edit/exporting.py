"""Items, creatures and tables as spreadsheets that a pack can read back."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable
from io import BytesIO, StringIO
from typing import Any

from rulewright_runtime.tooling import SheetReader, identify, printable, read_flag

from .._base.catalogs import locale_of
from .._base.data import catalog
from .._base.yaml_text import yaml_inline
from .._load.cells import is_open_to_change
from .._load.declarations import BLOCKS, KIND_OF_SECTION
from .._load.grids import LONGEST_TITLE
from .._load.nodes import entries, is_true
from .._load.tables import columns_of, has_named_rows
from .._model.form import form_of
from .._model.index import Index
from .._model.rules import Head
from .._pipeline.compiling import Compiled

Rows = list[list[str]]
_WHOLE = re.compile(r"-?(0|[1-9][0-9]{0,14})")


class Exporter:
    """In the pack's own language, columns and qualities go by their ids; else by their names."""

    def __init__(self, compiled: Compiled, uses_names: bool) -> None:
        self._stack, self._rules, self._uses_names = compiled.stack, compiled.rules, uses_names
        self._reader = SheetReader(form_of(self._rules, Index(self._rules)))
        self._words = catalog("cli", self._rules.language if uses_names else "en")

    @property
    def parts(self) -> list[str]:
        blocks = [section for section in BLOCKS if self._stack.sections[section]]
        return blocks + [f"tables.{name}" for name in self._rules.tables]

    def rows(self, part: str) -> Rows:
        records = self._blocks(part) if part in BLOCKS else self._table(part.partition(".")[2])
        headings = list(dict.fromkeys(key for record in records for key in record))
        headings.sort(key=lambda heading: heading == self._own("text"))
        return [headings, *([record.get(key, "") for key in headings] for record in records)]

    def _own(self, key: str) -> str:
        return self._words.parts(f"spreadsheet.{key}")[0]

    def _called(self, name: str, label: str, rivals: Any) -> str:
        """Its label, as long as that reads back as nothing else."""
        is_clear = identify(label, rivals, self._rules.other_names) == name
        return label if self._uses_names and is_clear and "," not in label else name

    def _text(self, node: Any, where: str) -> str:
        glossary = self._stack.glossary
        return glossary.pick(glossary.versions(node, where), self._rules.language, where).strip()

    def _blocks(self, section: str) -> list[dict[str, str]]:
        kind, form, records = KIND_OF_SECTION[section], self._reader.form, []
        fields: dict[str, Any] = {**form.fields_of("item" if kind == "item" else "combatant")}
        fields |= form.conditions if kind == "creature" else {}
        for name, rule in self._stack.sections[section].items():
            head: Head = self._rules.by_key[kind, name].head
            record = {self._own("id"): str(name), self._own("name"): ""}
            if self._uses_names:
                record[self._own("name")] = head.name
            for key, node in self._reader.by_ids(kind, rule.body).items():
                if key in fields:
                    record[self._called(key, fields[key].label, fields)] = self._cell(node)
                elif key in ("name", "text"):
                    record[self._own(key)] = self._text(node, rule.path)
                elif key != "rulings":
                    spell = {"qualities": self._qualities, "items": self._items}.get(
                        key, self._cell
                    )
                    record[self._own(key)] = spell(node)
            records.append(record)
        return records

    def _cell(self, node: Any) -> str:
        if not isinstance(node, str):
            return yaml_inline(node)
        if node.lower() in ("true", "false") and self._uses_names:
            return self._own(str(read_flag(node)).lower())
        return node + "0" if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", node) else str(node)

    def _qualities(self, node: Any) -> str:
        known = self._reader.form.qualities
        return ", ".join(
            self._called(name, known[name].label, known) + ("" if is_true(level) else f" ({level})")
            for name, level in entries(node)
        )

    def _items(self, node: Any) -> str:
        items = entries(node)
        if any(set(item or ()) - {"hands"} != {"from"} or item["from"] != n for n, item in items):
            return yaml_inline(node)
        return ", ".join(n + (f" ({one['hands']})" if "hands" in one else "") for n, one in items)

    def _table(self, name: str) -> list[dict[str, str]]:
        table, rule = self._rules.tables[name], self._stack.sections["tables"][name]
        labels = {column.name: column.label for column in table.columns if not table.across}
        texts = {column.name for column in table.columns if column.type.base == "text"}
        columns = columns_of(rule.body, self._rules.choices.get(rule.body.get("across", ""), ()))
        records = []
        for key, row in entries(rule.body["rows"]):
            record = {rule.body.get("key", "id" if has_named_rows(rule.body) else "roll"): str(key)}
            for column, cell in (
                zip(columns, row, strict=True) if isinstance(row, list) else entries(row)
            ):
                is_words = column in ("name", "text") and column not in columns
                said = (
                    self._text(cell, rule.path) if is_words or column in texts else self._cell(cell)
                )
                heading = (
                    self._called(column, labels[column], labels) if column in labels else column
                )
                record[self._own(column) if is_words else heading] = said
            records.append(record)
        return records


def _inert(text: str) -> str:
    """A spreadsheet would run these as formulas. The apostrophe is dropped when it is read."""
    text = printable(text.lstrip())
    is_risky = re.match(r"[=+@-]|'['=+@-]", text) and not _WHOLE.fullmatch(text)
    return "'" + text if is_risky else text


def csv_for(rows: Rows, language: str) -> bytes:
    """For a spreadsheet in this language; one in another may garble none of it either."""
    from babel.numbers import get_decimal_symbol

    mark = get_decimal_symbol(locale_of(language))

    def kept(text: str) -> str:
        if re.fullmatch(r"-?0\.[0-9]+|-?[1-9][0-9]*\.([0-9]{1,2}|[0-9]{3}[0-9]*[1-9])", text):
            # Three decimals would be thousands where the other mark is used.
            return text.replace(".", mark) + "0" * (len(text.partition(".")[2]) == 3)
        return "'" + text if is_open_to_change(text) and not _WHOLE.fullmatch(text) else text

    # Where the decimal mark is a comma, a spreadsheet expects semicolons. It may split at both,
    # so every text is in quotes.
    cells = ([kept(printable(one.lstrip())) for one in row] for row in rows)
    typed = ([int(one) if _WHOLE.fullmatch(one) else one for one in row] for row in cells)
    return _csv(typed, delimiter=";" if mark == "," else ",", quoting=csv.QUOTE_NONNUMERIC)


def as_csv(rows: Rows) -> bytes:
    return _csv(map(_inert, row) for row in rows)


def _csv(rows: Iterable[Iterable[object]], **dialect: Any) -> bytes:
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    # Without the mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: dict[str, Rows]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for part, rows in sheets.items():
        sheet = book.create_sheet(part.rpartition(".")[2][:LONGEST_TITLE])
        for number, row in enumerate(rows, 1):
            for column, text in enumerate(row, 1):
                _fill(sheet.cell(number, column), text)
        for heading, texts in zip(sheet[1], zip(*rows, strict=True), strict=True):
            heading.font = Font(bold=True)
            sheet.column_dimensions[heading.column_letter].width = min(max(map(len, texts)) + 3, 50)
        sheet.freeze_panes = "B2"
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _fill(cell: Any, text: str) -> None:
    if _WHOLE.fullmatch(text):
        cell.value = int(text)
    elif text:
        cell.value = printable("'" + text if text[0] == "'" else text)
        cell.data_type, cell.number_format = "s", "@"
