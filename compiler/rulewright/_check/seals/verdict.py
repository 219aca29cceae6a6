"""Holds the words of a stack against their seals."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from ..._base.data import LANGUAGES
from ..._base.diagnostics import ContentError, Report
from ..._base.writing.cache import Shelf
from ..._load.declarations import Declaration
from ..._load.packs import Pack, with_bases_in
from ..._load.stacking import Lapses, Stack, stack_packs
from .facts import OWN, Ground
from .lines import Seal, are_alike, seals_in
from .pieces import HIDDEN, MOST_FACTS, TEXT, Finder, Piece

# How many seals are tried for words that are not just as they were sealed.
_MOST_TRIED = 200
_IMPLIED = Shelf("seals", 40)


@dataclass(frozen=True)
class Finding:
    """The seal that was made for some words, whose it is, and what of it no longer holds."""

    seal: Seal
    # A pack's id; none for the seal of the rule that this one was derived from.
    pack: str
    broken: tuple[str, ...]
    # False where a pack has none, and they were made from its rules before others changed those.
    is_stored: bool = True


class Verdict:
    def __init__(self, stack: Stack, report: Report, looks_back: bool = True) -> None:
        self.stack, self.ground = stack, Ground(stack)
        self.findings: dict[Piece, Finding] = {}
        finder, owners = Finder(stack.glossary), dict[str, list[Piece]]()
        for rule in sorted(stack.rules, key=self._generations):
            owners[rule.path] = finder.in_rule(rule) if rule.is_sound else []
        for file in (file for pack in stack.packs for file in pack.files if not file.faulty):
            for piece in finder.in_file(file):
                owners.setdefault(piece.owner, []).append(piece)
        self._owners = owners
        self.pieces = [piece for pieces in owners.values() for piece in pieces]
        self.stored = {pack.id: list(seals_in(pack, report)) for pack in stack.packs}
        self._seals: list[tuple[str, bool, dict[str, list[Seal]]]] = []
        for pack in stack.packs:
            self._seals.append((pack.id, True, self._by_owner(self.stored[pack.id])))
            if looks_back and (implied := self._implied_by(pack)):
                self._seals.append((pack.id, False, self._by_owner(implied)))
        for owner, pieces in owners.items():
            if (rule_there := self.ground.rules.get(owner)) and self._spoke_for_parts(rule_there):
                pieces.append(finder.text_of(rule_there))
                self.pieces.append(pieces[-1])
            if pieces:
                self._judge(owner, pieces)
        self.stale = [one for one in self.pieces if one in self.findings and self._is_stale(one)]
        self._report_unknown_paths(report)

    def _generations(self, rule: Declaration) -> int:
        parent = self.ground.rules.get(f"{rule.section}.{rule.parent}")
        return 0 if parent is None else 1 + self._generations(parent)

    def _spoke_for_parts(self, rule: Declaration) -> bool:
        """Its text stood for silent parts, which are gone now, or it would be a piece already."""
        if not rule.is_sound or "text" not in rule.body:
            return False
        if any((one.kind, one.place) == (TEXT, "text") for one in self._owners[rule.path]):
            return False
        seals = (seal for _, _, by_owner in self._seals for seal in by_owner.get(rule.path, ()))
        theirs = self._owners.get(f"{rule.section}.{rule.parent}", ())
        return any(one.kind == TEXT and "part" in dict(one.facts) for one in seals) or any(
            one.kind == TEXT and one.covers and one.text is rule.body["text"] for one in theirs
        )

    def _is_stale(self, piece: Piece) -> bool:
        return piece in self.findings and bool(self.findings[piece].broken)

    def _implied_by(self, pack: Pack) -> list[Seal]:
        """Words with no seal are right for the rules as their own pack has them."""
        own = with_bases_in(self.stack.packs, pack)
        ids = {one.id for one in own}
        is_changed = self.stack.rivals or any(edit.pack not in ids for edit in self.stack.edits)
        if pack.is_bundled or len(own) == len(self.stack.packs) or not is_changed:
            return []
        if not any(one.text.span.source.pack == pack.id for one in self.pieces):
            return []
        key = repr([(one.texts, one.assets) for one in own])
        if (seals := _IMPLIED.load(key)) is None:
            seals = []
            with suppress(ContentError):
                alone = Verdict(stack_packs(own, Report()), Report(), looks_back=False)
                new = (one for one in alone.pieces if one not in alone.findings)
                seals = [alone.ground.seal_for(one) for one in new if _pack_of(one) == pack.id]
            _IMPLIED.store(key, seals)
        return list(seals)

    def _by_owner(self, seals: Iterable[Seal]) -> dict[str, list[Seal]]:
        """Those of a rule or file that is gone go under their words, which may have moved."""
        found: dict[str, list[Seal]] = defaultdict(list)
        for seal in seals:
            section, _, name = seal.owner.partition(".")
            owner = seal.owner
            if owner not in self._owners:
                owner = f"{section}.{self.ground.renamed.get(name, name)}"
            found[owner if owner in self._owners else seal.sketch].append(seal)
        found.pop("-", None)
        return found

    def _judge(self, owner: str, pieces: list[Piece]) -> None:
        for pack, is_stored, by_owner in self._seals:
            sketches = dict.fromkeys(one.sketch for one in pieces)
            seals = [seal for key in (owner, *sketches) for seal in by_owner.get(key, ())]
            is_top = pack == self.stack.packs[-1].id

            def is_its_own(piece: Piece, pack: str = pack, is_top: bool = is_top) -> bool:
                return _pack_of(piece) == pack or (is_top and piece in self.findings)

            self._match(pieces, seals, is_its_own, pack, is_stored)
        rule = pieces[0].rule
        if rule is not None and (theirs := self._owners.get(f"{rule.section}.{rule.parent}")):
            spans = {one.text.span for one in theirs}
            inherited = [one for one in pieces if one.kind != HIDDEN]
            seals = [self.findings[p].seal if self._is_stale(p) else self._seal(p) for p in theirs]
            self._match(inherited, seals, lambda piece: piece.text.span in spans, "", True)

    def _match(
        self,
        pieces: list[Piece],
        seals: list[Seal],
        is_its_own: Callable[[Piece], bool],
        pack: str,
        is_stored: bool,
    ) -> None:
        """Words are right if any pack's seal holds for them. Each seal serves one piece."""

        def settle(piece: Piece, seal: Seal, is_rewritten: bool = False) -> None:
            broken = self.ground.broken_facts(seal, piece) or [""] * is_rewritten
            known = self.findings.get(piece)
            # A seal from before the words described something cannot vouch for that.
            unseen = {self.ground.name_of(one, piece) for one in piece.describes} - {
                *dict(seal.facts)
            }
            if known is None or (
                known.broken and (pack or not broken) and unseen.isdisjoint(known.broken)
            ):
                self.findings[piece] = Finding(seal, pack, tuple(broken), is_stored)

        waiting, by_logic = [], defaultdict[tuple[str, ...], list[Seal]](list)
        for seal in seals:
            by_logic[seal.kind, seal.sketch, seal.logic].append(seal)
        for piece in pieces:
            if same := by_logic.get((piece.kind, piece.sketch, piece.part.digest)):
                holding = (s for s in same[:_MOST_TRIED] if not self.ground.broken_facts(s, piece))
                same.remove(seal := next(holding, same[0]) if same[1:] else same[0])
                settle(piece, seal)
            elif piece not in self.findings or self._is_stale(piece):
                waiting.append(piece)
        left = [seal for group in by_logic.values() for seal in group]

        def has_its_words(piece: Piece, seal: Seal) -> bool:
            return are_alike(piece.sketch, seal.sketch) and (
                seal.sketch != "-" or is_its_own(piece)
            )

        def is_still_broken(piece: Piece, seal: Seal) -> bool:
            """To rewrite a translation is to bring it up to date."""
            is_there = seal.is_broken and seal.place == piece.place and is_its_own(piece)
            return is_there and piece.kind not in LANGUAGES

        tests: tuple[Callable[[Piece, Seal], bool], ...] = (
            lambda p, s: has_its_words(p, s) and self.ground.matches(s.logic, p.part.logic),
            lambda p, s: has_its_words(p, s) and s.place == p.place,
            lambda p, s: has_its_words(p, s) and (s.sketch == p.sketch or is_its_own(p)),
            is_still_broken,
        )
        for test in tests if left else ():
            for piece in list(waiting):
                fitting = (s for s in left[:_MOST_TRIED] if s.kind == piece.kind and test(piece, s))
                if (found := next(fitting, None)) is not None:
                    left.remove(found)
                    waiting.remove(piece)
                    settle(piece, found, is_rewritten=test is is_still_broken)

    def _report_unknown_paths(self, report: Report) -> None:
        """One that was there when it was sealed has been taken away, which is only a change."""
        for piece in (one for one in self.pieces if one.describes and self.stack.is_whole):
            known = dict(self.findings[piece].seal.facts) if piece in self.findings else {}
            for path in piece.describes:
                name = self.ground.name_of(path, piece)
                if name not in known and self.ground.place_of(name, piece) is None:
                    try:
                        self.ground.find(path)
                    except ContentError as error:
                        report.extend(error.diagnostics)

    @property
    def unsealed(self) -> list[Piece]:
        findings = ((one, self.findings.get(one)) for one in self.pieces)
        new = (one for one, found in findings if not found or not (found.is_stored or found.broken))
        return [one for one in new if one.kind != TEXT or one.covers or one.describes]

    @property
    def outgrown(self) -> list[Piece]:
        """Words that hold, and now rest on something more or less than their seal says."""
        top = self.stack.packs[-1].id
        own = ((p, one) for p, one in self.findings.items() if one.pack == top and not one.broken)
        return [piece for piece, one in own if one.seal.facts != self._seal(piece).facts]

    def _seal(self, piece: Piece) -> Seal:
        finding = self.findings.get(piece)
        return self.ground.seal_for(piece, finding.seal if finding and not finding.broken else None)

    def seals_to_keep(self, is_accepted: Callable[[Piece], bool] = lambda _: False) -> list[Seal]:
        """What the last pack's file should now hold."""
        top, seals = self.stack.packs[-1].id, []
        for piece in self.pieces:
            finding = self.findings.get(piece)
            if finding is not None and finding.broken and not is_accepted(piece):
                seal = replace(finding.seal, owner=piece.owner, place=piece.place, is_broken=True)
                seals += [seal] * (finding.pack == top)
            elif not finding or finding.broken or finding.pack == top or not finding.is_stored:
                seals.append(self._seal(piece))
        return [one for one in seals if one.facts or one.kind != TEXT]

    @property
    def lapses(self) -> Lapses:
        """Stale words, and with them whatever only those words told the reader of."""
        lapses = Lapses()
        for piece in self.stale:
            where = piece.rule.path if piece.rule else ""
            lapses.causes.setdefault(where, set()).update(self.causes_of(piece))
            if piece.source is not None:
                lapses.translations.add((where, piece.text.span))
                continue
            for part in (piece.part, *piece.silent_parts):
                lapses.words.add((where, id(part.holder), part.key))
            if piece.kind != TEXT:
                for rule in islice(self.ground.hidden_under(piece), MOST_FACTS):
                    lapses.words.add((rule.path, id(rule.body), "hidden"))
                    lapses.revealed.add(rule.key)
        return lapses

    def causes_of(self, piece: Piece) -> list[str]:
        """The paths of the rules whose change has broken its seal."""
        # By its rule, since the part itself may be gone.
        names = (name.split(".") for name in self.findings[piece].broken if "." in name)
        rules = (self.ground.place_of(".".join(n[: 1 if n[0] == OWN else 2]), piece) for n in names)
        found = [place.rule.path for place in rules if place]
        return list(dict.fromkeys(found or [piece.owner] * (piece.rule is not None)))


def _pack_of(piece: Piece) -> str:
    return piece.text.span.source.pack
