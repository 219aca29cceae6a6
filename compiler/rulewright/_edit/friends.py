"""Someone else's homebrew, as changes to pick from."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from .._base.diagnostics import ContentError, Report
from .._base.source import Source, Span
from .._load.bundles import packs_in_bundle
from .._load.clashes import edits_clash
from .._load.edits import spelt
from .._load.finding import with_bases
from .._load.packs import Pack
from .._pipeline.compiling import Compiled, check_packs
from .data import ABSENT, data_of, refusal
from .differing import Reader
from .homebrew import Homebrew
from .project import Project
from .review import Alteration, Review, alterations_between, as_written


def games_of(project: Project) -> list[str]:
    """The ids of the packs that a friend's homebrew may be built on."""
    return [pack.id for pack in project.packs[:-1] or project.packs]


def _packs_in(raw: bytes, name: str) -> list[Pack]:
    report = Report()
    packs = packs_in_bundle(raw, name, report)
    if packs is None or (packs := with_bases(packs, report)) is None:
        raise ContentError(report.diagnostics)
    return packs


class Friend:
    """A bundle, and what it changes in these games. Raises ContentError if it has errors."""

    def __init__(self, raw: bytes, name: str, games: Collection[str], language: str | None) -> None:
        packs = _packs_in(raw, name)
        shared = [pack for pack in packs if pack.id in games]
        if not shared or not all(set(pack.bases) <= set(games) for pack in shared):
            raise refusal("other-game", name, game=", ".join(games))
        self._shared, self._packs = shared, packs
        self._sides: dict[str | None, tuple[Compiled, Compiled]] = {}
        self.before, self.after = self.sides(language)
        self.alterations = list(self._alterations([one for one in packs if one.id not in games]))

    def sides(self, language: str | None) -> tuple[Compiled, Compiled]:
        """The game without it and with it."""
        if language not in self._sides:
            after = check_packs(self._packs, language, Report())
            self._sides[language] = check_packs(self._shared, after.rules.language, Report()), after
        return self._sides[language]

    def _alterations(self, own: list[Pack]) -> Iterator[Alteration]:
        stack, ids = self.after.stack, {pack.id for pack in own}
        reader = Reader(stack.packs[-1], self.before.stack)
        bodies = {rule.key: data_of(rule.body) for rule in stack.rules}
        edited = dict.fromkeys(edit.rule for edit in stack.edits if edit.pack in ids)
        homebrew = Homebrew(stack.packs) if len(own) == 1 else None
        for rule in filter(reader.has, edited):
            old = homebrew.starting_body(rule) if homebrew else reader.root(rule).node
            yield from alterations_between(reader, rule, old, bodies.get(rule, ABSENT))
        written = {rule.key: data_of(rule.body) for pack in own for rule in as_written(pack)}
        for rule in (rule.key for rule in stack.rules if rule.pack in ids):
            body = bodies[rule] if rule in edited else written.get(rule, bodies[rule])
            yield Alteration(rule, None, body)


@dataclass(frozen=True)
class Offer:
    """`mine` is what it clashes with; nothing, if it is the game itself that has moved on."""

    theirs: Alteration
    state: Literal["new", "had", "clash", "unfit"]
    mine: tuple[Alteration, ...] = ()


class Merger:
    def __init__(self, project: Project, friend: Friend, language: str | None = None) -> None:
        self._project, self._review = project, Review(project, language)
        self.offers = list(map(self._offer, friend.alterations))

    def _offer(self, theirs: Alteration) -> Offer:
        review = self._review
        mine = [one for one in review.alterations if one.rule == theirs.rule]
        if theirs.edit is None:
            if (body := review.body_now(theirs.rule)) is ABSENT and not mine:
                return Offer(theirs, "new")
            is_same = body is not ABSENT and spelt(body) == spelt(theirs.data)
            return Offer(theirs, "had") if is_same else Offer(theirs, "clash", tuple(mine))
        # Their path is followed again, in this copy of the game.
        edits = review.reader.edits_of(theirs.data)
        if len(edits) != 1 or any(one.edit is None for one in mine):
            return Offer(theirs, "unfit")
        edit = replace(edits[0], span=Span(Source("")))
        theirs = replace(theirs, edit=edit)
        aim = edit.path, edit.action, edit.before, spelt(edit.new)
        own = [(one, one.edit) for one in mine if one.edit]
        if any((e.path, e.action, e.before, spelt(e.new)) == aim for _, e in own):
            return Offer(theirs, "had")
        clashes = tuple(one for one, other in own if edits_clash(edit, other))
        has_moved = "was" in theirs.data and spelt(theirs.data["was"]) != spelt(edit.old)
        if has_moved and not clashes and edit.action == "put" and spelt(edit.old) == aim[-1]:
            return Offer(theirs, "had")
        return Offer(theirs, "clash" if clashes or has_moved else "new", clashes)

    def take(self, choices: Mapping[str, str]) -> int:
        """By each offer's id: "theirs" takes it, and a clash needs that or "mine". Gives how
        many were taken."""
        for offer in self.offers:
            if offer.state == "clash" and choices.get(offer.theirs.id) not in ("mine", "theirs"):
                raise refusal("unsettled", offer.theirs.rule)
        open_offers = (one for one in self.offers if one.state in ("new", "clash"))
        taken = [one for one in open_offers if choices.get(one.theirs.id) == "theirs"]
        lost = {mine.id for one in taken for mine in one.mine}
        kept = [one for one in self._review.alterations if one.id not in lost]
        kept += [one.theirs for one in taken]
        rules = dict.fromkeys(one.theirs.rule for one in taken)
        self._project.set_rules({rule: self._review.body_with(rule, kept) for rule in rules})
        return len(taken)
