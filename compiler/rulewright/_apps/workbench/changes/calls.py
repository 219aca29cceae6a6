"""The calls of the Changes view."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._edit.draft import Texts
from ...._edit.merging import merged_file
from ...._edit.review import Review
from ...._edit.upgrading import steps_ahead, upgrade_homebrew
from ..desk import Desk
from ..jobs import Refused
from ..routing import Call, Json
from ..stale import stale_list
from . import cells, friends
from .words import teller_of

_UPGRADE = "upgrade"


class _Done(NamedTuple):
    """The last thing done here, which can be taken back whatever has been done since."""

    id: str
    before: Texts
    after: Texts


def _changes(desk: Desk, _: Json) -> Json:
    project = desk.project
    review, teller = Review(project, reader_language.get()), teller_of(project)
    return {
        "cards": teller.cards(review.alterations),
        "strays": [{"id": one.id, "text": teller.value(one.data)} for one in review.strays],
        "stale": stale_list(desk),
        "editions": [one._asdict() for one in steps_ahead(project)],
        "is_homebrew": len(project.packs) > 1,
        "has_errors": project.checked(reader_language.get()).compiled is None,
    }


def _do(desk: Desk, name: str, edit: Callable[[], object]) -> Json:
    before = desk.project.texts
    edit()
    if desk.project.texts != before:
        desk.kept["done"] = _Done(name, before, desk.project.texts)
    return {"id": name}


def _revert(desk: Desk, asked: Json) -> Json:
    review, done = Review(desk.project, reader_language.get()), desk.kept.get("done")
    if asked["id"] in [one.id for one in (*review.alterations, *review.strays)]:
        return _do(desk, asked["id"], lambda: review.revert(asked["id"]))
    if done is None or done.id != asked["id"]:
        raise Refused(catalog("workbench_changes")("stale"))
    return {"id": done.id}


def _upgrade(desk: Desk, _: Json) -> Json:
    return _do(desk, _UPGRADE, lambda: upgrade_homebrew(desk.project))


def _unrevert(desk: Desk, asked: Json) -> Json:
    """To ask twice is to ask once."""
    project, done = desk.project, desk.kept.get("done")
    if done is None or done.id != asked["id"]:
        raise Refused(catalog("workbench_changes")("stale"))
    project.refresh()
    texts = dict(project.texts)
    for name in (one for one, text in done.before.items() if done.after.get(one) != text):
        old, base, now = done.before[name], done.after.get(name), texts.get(name)
        both = old if now in (None, base) else merged_file(name, base or "", old, texts[name])
        if both is None:
            raise Refused(catalog("workbench_changes")("changed_again"))
        texts[name] = both
    with project.draft.editing():
        project.draft.put(texts)
    desk.kept["done"] = done._replace(before={}, after={})
    return {}


CALLS = [
    Call("changes.list", _changes),
    Call("changes.revert", _revert),
    Call("changes.upgrade", _upgrade),
    Call("changes.unrevert", _unrevert),
    *friends.CALLS,
    *cells.CALLS,
]
