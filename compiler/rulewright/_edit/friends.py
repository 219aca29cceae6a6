"""Someone else's homebrew, as changes to pick from."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from .._base.diagnostics import ContentError, Report
from .._base.source import Source, Span
from .._load.bundles import packs_in_bundle
from .._load.clashes import edits_clash
from .._load.declarations import RuleId
from .._load.edits import spelt
from .._load.finding import with_bases
from .._load.packs import Pack, with_bases_in
from .._pipeline.compiling import Compiled, check_packs
from .data import ABSENT, data_of, refusal
from .differing import Reader
from .homebrew import Homebrew
from .languages import written_in
from .namesakes import Naming, with_new_names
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
    """Some packs, and what they change in these games. Raises ContentError if they have errors."""

    def __init__(self, packs: list[Pack], games: Collection[str], language: str | None) -> None:
        self._shared, self._packs = [pack for pack in packs if pack.id in games], packs
        self.own_packs = [pack for pack in packs if pack.id not in games]
        self._sides: dict[str | None, tuple[Compiled, Compiled]] = {}
        self.before, self.after = self.sides(language)
        self.alterations = list(self._alterations(self.own_packs))

    @classmethod
    def read(
        cls, raw: bytes, name: str, games: Collection[str], own_language: str, language: str | None
    ) -> Friend:
        """A bundle. Its texts are taken in `own_language` wherever it has them so."""
        packs = _packs_in(raw, name)
        shared = [pack for pack in packs if pack.id in games]
        if not shared or not all(set(pack.bases) <= set(games) for pack in shared):
            raise refusal("other-game", name, game=", ".join(games))
        for number, pack in enumerate(packs):
            if pack.id not in games and pack.language != own_language:
                alone = check_packs(with_bases_in(packs, pack), None, Report())
                packs[number] = written_in(alone, own_language).packs[-1]
        return cls(packs, games, language)

    def with_new_names(self, names: Mapping[RuleId, Naming], language: str | None) -> Friend:
        games = [pack.id for pack in self._shared]
        return Friend(with_new_names(self._packs, games, names), games, language)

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
    can_have_both: bool = False

    @property
    def ways(self) -> tuple[str, ...]:
        """What may be chosen."""
        if self.state == "clash":
            return ("mine", "theirs", "both") if self.can_have_both else ("mine", "theirs")
        return ("theirs",) if self.state == "new" else ()


class Merger:
    def __init__(self, project: Project, friend: Friend, language: str | None = None) -> None:
        self._project, self._friend, self._review = project, friend, Review(project, language)
        self.offers = list(map(self._offer, friend.alterations))

    def _offer(self, theirs: Alteration) -> Offer:
        review = self._review
        mine = [one for one in review.alterations if one.rule == theirs.rule]
        if theirs.edit is None:
            if (body := review.body_now(theirs.rule)) is ABSENT and not mine:
                return Offer(theirs, "new")
            is_same = body is not ABSENT and spelt(body) == spelt(theirs.data)
            # The rows of a spreadsheet cannot be given other ids.
            section, name = theirs.rule
            is_written = not self._friend.after.stack.sections[section][name].id.span.source.cells
            both = is_written and body is not ABSENT
            return Offer(theirs, "had") if is_same else Offer(theirs, "clash", tuple(mine), both)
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
        if theirs.status == "removed":
            return self._removal(theirs, clashes)
        has_moved = "was" in theirs.data and spelt(theirs.data["was"]) != spelt(edit.old)
        if has_moved and not clashes and edit.action == "put" and spelt(edit.old) == aim[-1]:
            return Offer(theirs, "had")
        both = edit.action == "insert" and all(
            x.edit and x.edit.action == "insert" for x in clashes
        )
        return Offer(theirs, "clash" if clashes or has_moved else "new", clashes, both)

    def _removal(self, theirs: Alteration, clashes: tuple[Alteration, ...]) -> Offer:
        """It has no `was`, so the rule that they knew is compared with the one that is here."""
        section, name = theirs.rule
        known, here = self._friend.before.stack.sections[section].get(name), self._project.stack
        if name not in here.sections[section]:
            return Offer(theirs, "had")
        is_altered = known is not None and spelt(known.body) != spelt(
            here.sections[section][name].body
        )
        return Offer(theirs, "clash" if clashes or is_altered else "new", clashes)

    def take(self, choices: Mapping[str, str]) -> list[Alteration]:
        """By each offer's id: "theirs" takes it, and "both" keeps what it clashes with too."""
        chosen = [(one, choices.get(one.theirs.id)) for one in self.offers if one.ways]
        taken = [one.theirs for one, choice in chosen if choice in ("theirs", "both")]
        lost = {mine.id for one, choice in chosen if choice == "theirs" for mine in one.mine}
        kept = [*(one for one in self._review.alterations if one.id not in lost), *taken]
        rules = dict.fromkeys(one.rule for one in taken)
        self._project.set_rules({rule: self._review.body_with(rule, kept) for rule in rules})
        return taken
