"""The calls of the Changes and Import views."""

from __future__ import annotations

from base64 import b64decode
from typing import Any

from starlette.routing import Route

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._base.diagnostics import Diagnostic, as_json
from ...._edit.data import ABSENT, part_at
from ...._edit.friends import Friend, Merger, Offer, games_of
from ...._edit.pasting import Pasted, Row
from ...._edit.project import Project
from ...._edit.review import Review
from ...._edit.upgrading import steps_ahead, upgrade_homebrew
from ...._load.declarations import BLOCKS
from ..desk import Desk, Refused
from ..jobs import Job
from ..routing import Json, call
from ..stale import stale_list
from .words import Teller


def _teller(project: Project) -> Teller:
    language = reader_language.get()
    return Teller(project.before(language), project.checked(language).compiled)


def _changes(desk: Desk, _: Json) -> Json:
    project = desk.project
    review, teller = Review(project, reader_language.get()), _teller(project)
    return {
        "cards": teller.cards(review.alterations),
        "strays": [{"id": one.id, "text": teller.value(one.data)} for one in review.strays],
        "stale": stale_list(desk),
        "editions": [one._asdict() for one in steps_ahead(project)],
        "is_homebrew": len(project.packs) > 1,
        "has_errors": project.checked(reader_language.get()).compiled is None,
    }


def _revert(desk: Desk, asked: Json) -> Json:
    review = Review(desk.project, reader_language.get())
    if asked["id"] not in [one.id for one in (*review.alterations, *review.strays)]:
        raise Refused(catalog("workbench_changes")("stale"))
    review.revert(asked["id"])
    return {"revision": desk.project.revision}


def _upgrade(desk: Desk, _: Json) -> Json:
    upgrade_homebrew(desk.project)
    return {"revision": desk.project.revision}


def _unrevert(desk: Desk, asked: Json) -> Json:
    _expect_revision(desk, asked)
    desk.project.draft.undo()
    return {}


def _expect_revision(desk: Desk, asked: Json) -> None:
    """What was previewed is what is done."""
    if asked["revision"] != desk.project.revision:
        raise Refused(catalog("workbench_changes")("stale"))


def _read_friend(desk: Desk, asked: Json) -> Json:
    raw, games, kept = b64decode(asked["content"]), games_of(desk.project), desk.kept

    def work(job: Job) -> Json:
        friend = Friend(raw, str(asked["name"]), games, reader_language.get())
        job.progress(1, 1)
        kept["friend"] = friend
        return {}

    return desk.jobs.start(work)


def _offers(desk: Desk, _: Json) -> Json | None:
    if (friend := desk.kept.get("friend")) is None:
        return None
    merger = Merger(desk.project, friend, reader_language.get())
    offers, teller = {one.theirs.id: one for one in merger.offers}, _teller(desk.project)
    cards = Teller(*friend.sides(reader_language.get())).cards(friend.alterations)
    for part in (part for card in cards for part in card["parts"]):
        offer = offers[part["id"]]
        part |= {"state": offer.state, "mine": _mine(offer, teller)}
    return {"name": friend.after.rules.name, "cards": cards, "revision": desk.project.revision}


def _mine(offer: Offer, teller: Teller) -> list[str]:
    words, edit = catalog("workbench_changes"), offer.theirs.edit
    if offer.state != "clash":
        return []
    if edit is None:
        return [words("friend.same_id")]
    return [teller.sentence(one) for one in offer.mine] or [
        words("friend.moved", value=teller.value(edit.old))
    ]


def _take(desk: Desk, asked: Json) -> Json:
    _expect_revision(desk, asked)
    count = Merger(desk.project, desk.kept["friend"], reader_language.get()).take(asked["choices"])
    del desk.kept["friend"]
    return {"count": count}


def _forget(desk: Desk, _: Json) -> Json:
    desk.kept.pop("friend", None)
    return {}


def _targets(desk: Desk, _: Json) -> list[tuple[str, str]]:
    words, project = catalog("workbench_changes"), desk.project
    teller = Teller(None, project.checked(reader_language.get()).compiled)
    tables = [
        (rule.path, words("cells.table", name=teller.title(rule.key)))
        for rule in project.stack.sections["tables"].values()
    ]
    blocks = [(section, words(f"cells.{section}")) for section in BLOCKS]
    return blocks + sorted(tables, key=lambda pair: pair[1])


def _pasted(desk: Desk, asked: Json) -> Pasted:
    raw = b64decode(asked["content"]) if "content" in asked else asked["text"].encode()
    name = asked.get("name") or catalog("workbench_changes")("cells.pasted")
    return Pasted(desk.project, raw, name, asked["target"])


def _preview(desk: Desk, asked: Json) -> Json:
    project, language, pasted = desk.project, reader_language.get(), _pasted(desk, asked)
    teller, section = Teller(None, project.checked(language).compiled), asked["target"]
    keys = list(dict.fromkeys(key for row in pasted.rows for key in row.cells))
    keys = [key for key in keys if key != "name" or any(map(_is_renamed, pasted.rows))]
    trial, usual = project.scratch(), pasted.usual
    pasted.apply(trial, usual)
    known = {one.message for one in project.checked(language).diagnostics}
    problems = [
        one for one in trial.checked(language).problems if one.diagnostic.message not in known
    ]

    def described(row: Row) -> Json:
        is_block = section in BLOCKS
        name = teller.title((section, row.id)) if is_block else teller.label(row.id)
        path = (section, row.id) if is_block else (*section.split("."), "rows", row.id)
        own = [one for one in problems if one.path[: len(path)] == path]
        problems[:] = [one for one in problems if one not in own]
        return {
            "id": row.id,
            "name": row.new.get("name", name) if row.status == "added" else name,
            "status": row.status,
            "ticked": row.id in usual and all(p.diagnostic.severity != "error" for p in own),
            "cells": [_cell(row, key, teller) for key in keys],
            "problems": [_placeless(one.diagnostic) for one in own],
        }

    return {
        "headings": [teller.label(key) for key in keys],
        "rows": list(map(described, pasted.rows)),
        "problems": list(
            map(_placeless, (*pasted.warnings, *(one.diagnostic for one in problems)))
        ),
        "revision": project.revision,
    }


def _is_renamed(row: Row) -> bool:
    return row.status == "changed" and part_at(row.old, ["name"]) != part_at(row.new, ["name"])


def _cell(row: Row, key: str, teller: Teller) -> list[str | None]:
    """The old value if it is to go, and the new."""
    old, new = part_at(row.old, [key]), part_at(row.new, [key])
    shown_old = None if old is ABSENT or old == new else teller.value(old)
    return [shown_old, None if new is ABSENT else teller.value(new)]


def _placeless(diagnostic: Diagnostic) -> dict[str, Any]:
    """Its file is one that the rows have yet to be written to."""
    return as_json(diagnostic) | {"file": None}


def _apply(desk: Desk, asked: Json) -> Json:
    _expect_revision(desk, asked)
    return {"count": _pasted(desk, asked).apply(desk.project, asked["rows"])}


ROUTES: list[Route] = [
    call("changes.list", _changes),
    call("changes.revert", _revert),
    call("changes.upgrade", _upgrade),
    call("changes.unrevert", _unrevert),
    call("friend.read", _read_friend),
    call("friend.offers", _offers),
    call("friend.take", _take),
    call("friend.forget", _forget),
    call("cells.targets", _targets),
    call("cells.preview", _preview),
    call("cells.apply", _apply),
]
