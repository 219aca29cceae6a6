"""The calls that import a friend's homebrew."""

from __future__ import annotations

from base64 import b64decode

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._book.pages.data import entry_data
from ...._book.stat_blocks import printed_entry
from ...._edit.friends import Friend, Merger, Offer, games_of
from ...._edit.taking import Taking
from ...._load.declarations import KIND_OF_SECTION, RuleId
from ...._pipeline.compiling import Compiled
from ..desk import Desk
from ..jobs import Job, Refused
from ..routing import Call, Json
from .previews import expect_revision
from .words import Teller, teller_of


def _read(desk: Desk, asked: Json) -> Json:
    raw, games, kept = b64decode(asked["content"]), games_of(desk.project), desk.kept
    written_in = desk.project.packs[-1].language

    def work(job: Job) -> Json:
        friend = Friend.read(raw, str(asked["name"]), games, written_in, reader_language.get())
        job.progress(1, 1)
        kept["friend"] = friend
        return {}

    return desk.jobs.start(work)


def printed(compiled: Compiled | None, rule: RuleId) -> Json | None:
    found = compiled and compiled.rules.by_key.get((KIND_OF_SECTION[rule[0]], rule[1]))
    if compiled is None or not found:
        return None
    return entry_data(printed_entry(compiled, compiled.wording(), found))


def _offers(desk: Desk, _: Json) -> Json | None:
    if (friend := desk.kept.get("friend")) is None:
        return None
    merger, sides = (
        Merger(desk.project, friend, reader_language.get()),
        friend.sides(reader_language.get()),
    )
    offers, teller = {one.theirs.id: one for one in merger.offers}, teller_of(desk.project)
    cards = Teller(*sides).cards(friend.alterations)
    for part in (part for card in cards for part in card["parts"]):
        offer = offers[part["id"]]
        rule, is_whole = offer.theirs.rule, offer.theirs.status != "changed"
        is_mine_shown = is_whole and offer.state == "clash"
        part |= {
            "state": offer.state,
            "ways": offer.ways,
            "is_a_rule": is_whole,
            "mine": _mine(offer, teller),
            "entry": printed(sides[1], rule) if is_whole and offer.ways else None,
            "my_entry": printed(desk.checked().compiled, rule) if is_mine_shown else None,
        }
    return {"name": sides[1].rules.name, "cards": cards, "revision": desk.project.revision}


def _mine(offer: Offer, teller: Teller) -> list[str]:
    words, edit = catalog("workbench_changes"), offer.theirs.edit
    if offer.state != "clash":
        return []
    if edit is None:
        return [words("friend.same_id")]
    if offer.mine:
        return [teller.sentence(one) for one in offer.mine]
    return [
        words("friend.moved", value=teller.value(edit.old))
        if edit.path
        else words("friend.altered")
    ]


def _take(desk: Desk, asked: Json) -> Json:
    expect_revision(desk, asked)
    words, friend, language = (
        catalog("workbench_changes"),
        desk.kept["friend"],
        reader_language.get(),
    )
    taking = Taking(desk.project, friend, asked["choices"], language)
    if not taking.taken:
        raise Refused(words("nothing_ticked"))
    if taking.breaks and not asked.get("anyway"):
        raise _warning(taking, Teller(desk.last_sound(), friend.sides(language)[1]))
    brought = taking.finish()
    del desk.kept["friend"]
    return brought


def _warning(taking: Taking, teller: Teller) -> Refused:
    needed = [
        {"id": one.theirs.id, "title": teller.title(one.theirs.rule)} for one in taking.needed
    ]
    breaks = [
        {
            "title": teller.title((str(one.path[0]), str(one.path[1]))) if one.path[1:] else "",
            "message": one.diagnostic.message,
        }
        for one in taking.breaks
    ]
    return Refused(catalog("workbench_changes")("friend.breaks"), breaks=breaks, needed=needed)


def _forget(desk: Desk, _: Json) -> Json:
    desk.kept.pop("friend", None)
    return {}


CALLS = [
    Call("friend.read", _read),
    Call("friend.offers", _offers),
    Call("friend.take", _take),
    Call("friend.forget", _forget),
]
