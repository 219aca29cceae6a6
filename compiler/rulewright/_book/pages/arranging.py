"""What prints in each chapter, and in what order."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePosixPath

from ..._base.source import Source, Span
from ..._model.layout import Chapter, Printed, Written
from ..._model.rules import Action, Rule, RuleKey, Rules

# A chapter's opening text, a block that was written, a rule, or an example's or a table's place.
Item = Chapter | Written | RuleKey | Span


class Arrangement:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._families = rules, _families(rules)
        self._by_source = {chapter.source: chapter for chapter in rules.chapters}
        blocks = [x for chapter in rules.chapters for x in chapter.blocks if x.placed]
        # A homebrew has the last word on where a rule goes.
        blocks.sort(key=lambda one: rules.packs.index(one.span.source.pack))
        self._placed: dict[Printed, Written] = {one.placed: one for one in blocks if one.placed}
        self._beside: dict[RuleKey, list[RuleKey]] = {}
        self._find_kin()

    @property
    def placed_rules(self) -> list[RuleKey]:
        return [one for one in self._rules.by_key if one in self._placed]

    def chapters(self) -> Iterator[tuple[Chapter, list[Item]]]:
        for source, family in self._families.items():
            if source not in self._placed:
                yield family[0], [*self._of_a_family(family)]

    def _of_a_family(self, family: list[Chapter]) -> Iterator[Item]:
        members = [family[0], *(one for one in family[1:] if one.source not in self._placed)]
        yield from (one for one in members if one.text or one.picture)
        for member in members:
            yield from (x for block in member.blocks for x in self._of_a_block(block))
            for rule in self._rules.in_chapter(member):
                if rule.head.key not in self._placed and rule.head.key not in self._moved:
                    yield from self._with_its_kin(rule.head.key)
        layout, sources = self._rules.layout, [one.source for one in members]
        spans = [*(one.span for one in layout.examples), *(one.span for one in layout.chances)]
        yield from (one for one in spans if one.source in sources and one not in self._placed)

    def _of_a_block(self, block: Written) -> Iterator[Item]:
        what = block.placed
        if what is None:
            yield block
        elif self._placed[what] is not block:
            return
        elif isinstance(what, Source):
            yield from self._of_a_family(self._families.get(what, [self._by_source[what]]))
        else:
            yield from [what] if isinstance(what, Span) else self._with_its_kin(what)

    def _with_its_kin(self, key: RuleKey) -> list[RuleKey]:
        return [key, *self._beside.get(key, ())]

    def _find_kin(self) -> None:
        """A homebrew's loose rule follows the one that it starts from, or else the last like it."""
        loose = {x for one in self._rules.chapters if one.is_loose for x in one.files}
        shown = [one for one in self._rules.in_order() if not one.head.is_hidden]
        settled = {x.head.key: x for x in shown if x.head.span.source.portable_name not in loose}
        homes: dict[tuple[str, str], dict[Source, list[RuleKey]]] = {}
        for key, rule in settled.items():
            homes.setdefault(_sort_of(rule), {}).setdefault(rule.head.span.source, []).append(key)
        self._moved: set[RuleKey] = set()
        for rule in (
            x for x in shown if x.head.key not in settled and x.head.key not in self._placed
        ):
            alike = max(homes.get(_sort_of(rule), {}).values(), key=len, default=[None])
            parent = rule.head.kind, rule.head.parent
            if kin := parent if parent in settled else alike[-1]:
                self._beside.setdefault(kin, []).append(rule.head.key)
                self._moved.add(rule.head.key)


def _sort_of(rule: Rule) -> tuple[str, str]:
    """Rules that are looked for among their like. Any other is of a sort of its own."""
    kind = rule.head.kind
    if kind in ("maneuver", "quality", "intention", "trait", "item", "creature", "condition"):
        return kind, rule.type if isinstance(rule, Action) else ""
    return kind, getattr(rule, "group", "") or rule.head.id


def _families(rules: Rules) -> dict[Source, list[Chapter]]:
    """Each chapter's own file, followed by the files that print in it."""
    by_source = {chapter.source: chapter for chapter in rules.chapters}
    by_stem = {_stem(chapter.source): chapter for chapter in rules.chapters if chapter.files}

    def host_of(chapter: Chapter) -> Chapter:
        passed = [chapter]
        while True:
            pack, stem = _stem(chapter.source)
            host = by_stem.get((pack, stem.removesuffix(".examples")), chapter)
            host = host if chapter.files else chapter
            chapter = by_source[chapter.joins] if chapter.joins else host
            if chapter in passed:
                # Files that join each other in a circle print under the first of them.
                return min(passed[passed.index(chapter) :], key=rules.chapters.index)
            passed.append(chapter)

    hosts = {chapter.source: host_of(chapter) for chapter in rules.chapters}
    families = {c.source: [c] for c in rules.chapters if hosts[c.source] is c}
    for chapter in rules.chapters:
        if chapter.source not in families:
            families[hosts[chapter.source].source].append(chapter)
    return families


def _stem(source: Source) -> tuple[str, str]:
    return source.pack, str(PurePosixPath(source.inside).with_suffix(""))
