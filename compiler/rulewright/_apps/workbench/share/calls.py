"""Making a link of the draft, and what the reader of one can do with it."""

from __future__ import annotations

from pathlib import Path

from rulewright_runtime.tooling import reader_language

from ...._base.diagnostics import Report
from ...._base.writing.guard import write
from ...._base.writing.stamps import digest
from ...._book.edition import Choices, Edition
from ...._edit.friends import Friend
from ...._edit.starting import start_pack, unpacked
from ...._load.finding import is_as_bundled
from ...._load.links import bundle_in_link, link_of, packs_in_link
from ...._pipeline.compiling import check_packs
from ...._play.sharing import for_a_bundle
from ..changes.friends import printed
from ..changes.words import Teller
from ..desk import Desk
from ..jobs import Download, Job
from ..routing import Call, Json
from ..start.folders import folder_for, free_name
from ..unsaved import kept_folder

LINKED = "link-{}.zip"


def _make(desk: Desk, _: Json) -> Json:
    return {"link": link_of(for_a_bundle(desk.compiled().packs)), "site": desk.site}


def _look(desk: Desk, asked: Json) -> Json:
    """What it changes. Nothing is written, and the open pack stays open."""
    packs, language = packs_in_link(asked["link"]), reader_language.get()

    def work(_: Job) -> Json:
        games, cards = [one.id for one in packs[:-1] if is_as_bundled(one)], []
        if games:
            friend = Friend(packs, games, language)
            after = friend.after
            cards = Teller(friend.before, after).cards(friend.alterations)
        else:
            after = check_packs(packs, language, Report())
        for card in cards:
            card["entry"] = card["status"] == "added" and printed(after, tuple(card["rule"]))
        rules = after.rules
        return {
            "name": rules.name,
            "text": "".join(part for part in rules.text if isinstance(part, str)),
            "bases": [one.name for one in rules.credits[: len(games)]],
            "cards": cards,
        }

    return desk.jobs.start(work)


def _read(desk: Desk, asked: Json) -> Json:
    packs = packs_in_link(asked["link"])

    def work(_: Job) -> Download:
        compiled = check_packs(packs, reader_language.get(), Report())
        page = Edition(compiled, Report(), Choices(for_players=True)).page()
        return Download(f"{compiled.rules.id}-page.html", page.encode())

    return desk.jobs.start(work)


def _play(desk: Desk, asked: Json) -> Json:
    bundle = bundle_in_link(asked["link"])
    write({(file := kept_folder() / LINKED.format(digest(bundle))): bundle}, force=True)
    return _switch(desk, file)


def _keep(desk: Desk, asked: Json) -> Json:
    packs = packs_in_link(asked["link"])
    folder = folder_for(packs[-1], Path(free_name(packs[-1].id)).absolute())
    start_pack(folder, unpacked(packs, folder))
    return _switch(desk, folder)


def _switch(desk: Desk, place: Path) -> Json:
    aside = desk.has_unsaved_work and desk.place != str(place) and desk.state()
    desk.open(str(place), sets_aside=True)
    return {"state": desk.state(), "set_aside": aside and aside["name"]}


CALLS = [
    Call("link.make", _make),
    Call("link.look", _look),
    Call("link.read", _read),
    Call("link.play", _play),
    Call("link.keep", _keep),
]
