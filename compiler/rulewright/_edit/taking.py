"""Takes the chosen changes of a friend's, on a copy of the draft, and says what came of it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from rulewright_runtime.tooling import fold

from .._load.declarations import RuleId
from .checked import Problem
from .companions import bring_examples, bring_translations
from .data import refusal
from .friends import Friend, Merger, Offer
from .namesakes import Naming
from .project import Project


class Taking:
    """`choices` has, by each offer's id, "theirs", "mine" or "both". A clash needs one."""

    def __init__(
        self, project: Project, friend: Friend, choices: Mapping[str, str], language: str | None
    ) -> None:
        self._project, self._trial, self._language = project, project.scratch(), language
        merger = Merger(self._trial, friend, language)
        chosen = [(one, choices.get(one.theirs.id, "")) for one in merger.offers]
        for offer, choice in chosen:
            if offer.state == "clash" and choice not in offer.ways:
                raise refusal("unsettled", offer.theirs.rule)
        self._left = [x for x, choice in chosen if x.ways and choice not in ("theirs", "both")]
        twins = [x for x, choice in chosen if choice == "both" in x.ways and not x.theirs.edit]
        self._names = {one.theirs.rule: self._naming(friend, one) for one in twins}
        if twins:
            friend = friend.with_new_names(self._names, language)
            merger = Merger(self._trial, friend, language)
            choices = self._carried(chosen, merger.offers)
        self._friend, self.taken = friend, merger.take(choices)

    def _naming(self, friend: Friend, offer: Offer) -> Naming:
        (section, name), rules = offer.theirs.rule, friend.after.rules
        used = {x.id for stack in (self._project.stack, friend.after.stack) for x in stack.rules}
        stem = "_".join(re.findall(r"[^\W_]+", f"{name[:36]} {rules.id[:24]}"))
        ids = (f"{stem}{f'_{number}' * (number > 1)}" for number in count(1))
        bodies = offer.theirs.data, self._project.get((section, name))
        unnamed = friend.after.stack.sections[section][name].default_name
        theirs, mine = ((body or {}).get("name") or unnamed for body in bodies)

        def marked(title: Any) -> Any:
            if isinstance(title, dict):
                return {language: marked(one) for language, one in title.items()}
            return f"{title} ({rules.name})"

        is_alike = fold(str(theirs)) == fold(str(mine))
        return next(x for x in ids if x not in used), marked(theirs) if is_alike else theirs

    def _carried(self, chosen: list[tuple[Offer, str]], offers: list[Offer]) -> dict[str, str]:
        """An offer's id changes with its words, but not its place among those of its rule."""

        def places(rules: list[RuleId]) -> list[tuple[RuleId, int]]:
            counters: dict[RuleId, Iterator[int]] = defaultdict(count)
            return [(rule, next(counters[rule])) for rule in rules]

        now = {rule: (rule[0], new) for rule, (new, _) in self._names.items()}
        old = places([now.get(one.theirs.rule, one.theirs.rule) for one, _ in chosen])
        by_place = dict(zip(old, (choice for _, choice in chosen), strict=True))
        new = zip(offers, places([one.theirs.rule for one in offers]), strict=True)
        return {one.theirs.id: by_place.get(place, "") for one, place in new}

    @property
    def breaks(self) -> list[Problem]:
        """The errors that the draft would gain."""
        known = {one.message for one in self._project.checked(self._language).diagnostics}
        found = self._trial.checked(self._language).problems
        errors = (one for one in found if one.diagnostic.severity == "error")
        return [one for one in errors if one.diagnostic.message not in known]

    @property
    def needed(self) -> list[Offer]:
        """Those that were left, and that give a name which would be missing."""
        missing = {x for one in self.breaks for x in re.findall(r"\w+", one.diagnostic._name)}

        def name_of(offer: Offer) -> object:
            edit = offer.theirs.edit
            return edit.path[-1] if edit and edit.path else offer.theirs.rule[1]

        return [
            one for one in self._left if one.theirs.status != "removed" and name_of(one) in missing
        ]

    def finish(self) -> dict[str, int]:
        """As one edit of the draft. Gives how many things of each sort came along."""
        trial, theirs = self._trial, self._friend.own_packs
        examples, failing = bring_examples(trial, theirs)
        moved = {".".join(rule): f"{rule[0]}.{new}" for rule, (new, _) in self._names.items()}
        taken = [*((one.rule[1], one.data) for one in self.taken), *examples]
        translations = bring_translations(trial, theirs, taken, moved)
        with self._project.draft.editing():
            self._project.draft.put(trial.texts)
        found = {"examples": len(examples), "failing": failing, "translations": translations}
        return {"count": len(self.taken), **found}
