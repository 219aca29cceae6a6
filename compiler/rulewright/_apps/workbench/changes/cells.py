"""The calls that import a spreadsheet or pasted cells."""

from __future__ import annotations

from base64 import b64decode

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._base.diagnostics import Diagnostic
from ...._edit.columns import Columns
from ...._edit.data import ABSENT, part_at
from ...._edit.pasting import Paste, Pasted, Row
from ...._load.declarations import BLOCKS
from ...._load.grids import cell_name
from ...._load.headings import LEFT_OUT
from ...._prose.text import capitalized
from ..desk import Desk
from ..jobs import Refused
from ..routing import Call, Json
from .previews import expect_revision, placeless
from .words import Teller

# A hint that names one of these would have its reader edit the pack's YAML.
_YAML_KEYS = ("`headings`", "`traits`")


def _teller(desk: Desk) -> Teller:
    return Teller(None, desk.last_sound())


def _start(desk: Desk, _: Json) -> Json:
    words, teller = catalog("workbench_changes"), _teller(desk)
    tables = [
        (rule.path, words("cells.table", name=teller.title(rule.key)))
        for rule in desk.project.stack.sections["tables"].values()
    ]
    blocks = [(section, words(f"cells.{section}")) for section in BLOCKS]
    targets = blocks + sorted(tables, key=lambda pair: pair[1])
    return {"targets": targets, "kept": desk.kept.get("cells")}


def _pasted(desk: Desk, asked: Json) -> Pasted:
    paste = Paste(
        b64decode(asked["content"])
        if "content" in asked
        else asked["text"].encode(errors="replace"),
        asked.get("name") or catalog("workbench_changes")("cells.pasted"),
        asked["target"],
        asked.get("sheet", ""),
        {int(number): key for number, key in asked.get("columns", {}).items()},
        asked.get("matches", ()),
    )
    return Pasted(desk.project, paste)


def _preview(desk: Desk, asked: Json) -> Json:
    """The paste is kept until it is taken or dismissed."""
    desk.kept["cells"] = asked
    project, language, pasted = desk.project, reader_language.get(), _pasted(desk, asked)
    teller, target = _teller(desk), asked["target"]
    keys = list(dict.fromkeys(key for row in pasted.rows for key in row.cells))
    keys = [key for key in keys if key != "name" or any(map(_is_renamed, pasted.rows))]
    trial, usual = project.scratch(), pasted.usual
    pasted.apply(trial, usual)
    known = {one.message for one in project.checked(language).diagnostics}
    problems = [
        one for one in trial.checked(language).problems if one.diagnostic.message not in known
    ]

    def title(name: str) -> str:
        return teller.title((target, name)) if target in BLOCKS else teller.label(name)

    def described(row: Row) -> Json:
        path = (target, row.id) if target in BLOCKS else (*target.split("."), "rows", row.id)
        own = [one for one in problems if one.path[: len(path)] == path]
        problems[:] = [one for one in problems if one not in own]
        return {
            "id": row.key,
            "name": row.typed if row.status in ("added", "repeated") else title(row.id),
            "typed": row.typed,
            "line": row.line,
            "status": row.status,
            "like": row.like and title(row.like),
            "is_matched": row.like == row.id,
            "repeats": row.repeats,
            "ticked": row.key in usual and all(p.diagnostic.severity != "error" for p in own),
            "cells": [_cell(row, key, teller) for key in keys],
            "problems": [placeless(one.diagnostic) for one in own],
        }

    return {
        "sheets": pasted.sheets,
        "sheet": pasted.sheet,
        **_columns(pasted.columns, teller),
        "headings": [teller.label(key) for key in keys],
        "rows": list(map(described, pasted.rows)),
        "problems": [*_faults(pasted), *(placeless(one.diagnostic) for one in problems)],
        "revision": project.revision,
    }


def _columns(found: Columns | None, teller: Teller) -> Json:
    if found is None:
        return {"columns": [], "meanings": []}
    words = catalog("workbench_changes")

    def label(key: str) -> str:
        return capitalized(": ".join(map(teller.label, key.split("."))))

    columns = [
        {
            "number": one.number,
            "heading": one.heading
            or words("cells.column", letter=cell_name(0, one.number + 1)[:-1]),
            "sample": one.sample,
            "key": one.key,
            "is_doubtful": one.is_doubtful,
        }
        for one in found.columns
    ]
    meanings = {LEFT_OUT: words("cells.left_out")} | {key: label(key) for key in found.keys}
    # One that holds several things, by the pack's own `headings`.
    meanings |= {one.key: one.heading for one in found.columns if one.key not in meanings}
    return {"columns": columns, "meanings": list(meanings.items())}


def _faults(pasted: Pasted) -> list[Json]:
    words, found = catalog("workbench_changes"), pasted.report.diagnostics
    faults = list(map(_in_the_screens_words, found))
    if not pasted.rows and pasted.columns and not pasted.columns.names_its_rows:
        faults = [{"message": words("cells.no_names")}]
    elif [one.code for one in found] == ["empty"]:
        faults = [{"severity": "warning", "message": words("cells.no_rows")}]
    if pasted.columns and not pasted.columns.knows_a_heading:
        faults.insert(0, {"severity": "warning", "message": words("cells.no_headings")})
    return faults


def _in_the_screens_words(fault: Diagnostic) -> Json:
    words, is_twice = catalog("workbench_changes"), fault.code == "duplicate" and fault._related
    if is_twice and fault._related[0].line != fault.line:
        typed = fault._span.source.lines[fault.line - 1][fault.column - 1 :][: fault._span.length]
        said = words("cells.repeated", name=typed, line=fault.line, first=fault._related[0].line)
        return {"message": said, "hint": words("cells.keep_one")}
    is_for_yaml = any(key in fault.hint for key in _YAML_KEYS)
    return placeless(fault) | ({"hint": words("cells.correct_it")} if is_for_yaml else {})


def _is_renamed(row: Row) -> bool:
    return row.status == "changed" and part_at(row.old, ["name"]) != part_at(row.new, ["name"])


def _cell(row: Row, key: str, teller: Teller) -> list[str | None]:
    """The old value if it is to go, and the new."""
    old, new = part_at(row.old, [key]), part_at(row.new, [key])
    shown_old = None if old is ABSENT or old == new else teller.value(old)
    return [shown_old, None if new is ABSENT else teller.value(new)]


def _apply(desk: Desk, asked: Json) -> Json:
    expect_revision(desk, asked)
    if not (count := _pasted(desk, asked).apply(desk.project, asked["rows"])):
        raise Refused(catalog("workbench_changes")("nothing_ticked"))
    return _forget(desk, asked) | {"count": count}


def _forget(desk: Desk, _: Json) -> Json:
    desk.kept.pop("cells", None)
    return {}


CALLS = [
    Call("cells.start", _start),
    Call("cells.preview", _preview),
    Call("cells.apply", _apply),
    Call("cells.forget", _forget),
]
