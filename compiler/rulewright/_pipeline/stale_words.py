"""Stale words, each beside what prints in their place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from .._base.data import catalog
from .._base.diagnostics import Diagnostic, diagnose
from .._base.file_names import shown_path
from .._check.seals.parts import Part, outline_of
from .._check.seals.pieces import HIDDEN, SILENT, TEXT, Piece
from .._check.seals.verdict import Verdict
from .._load.nodes import Mapping
from .._model import rules as r
from .._model import steps as s
from .._model.walking import walk
from .._prose.entries import Wording
from .._prose.parts import clauses_of
from .._prose.text import flattened, unlinked

_LONGEST = 1500
_SPOKEN = (s.Step, s.Modifier, r.Trigger, r.Ban, r.Requirement, r.Possibility)


@dataclass(frozen=True)
class Stale:
    """`pieces` are the words, and then the silent parts that went stale with them."""

    pieces: tuple[Piece, ...]
    # A kind of piece; or "table", "translation" or "narrated".
    kind: str
    causes: tuple[str, ...]
    old: str
    new: str
    warning: Diagnostic

    @property
    def id(self) -> str:
        """The same for as long as it says the same, so that a stale page accepts no other."""
        first = self.pieces[0]
        said = first.owner, first.place, first.text, self.new, [p.part.digest for p in self.pieces]
        return sha256(repr(said).encode()).hexdigest()[:16]

    @property
    def diagnostic(self) -> Diagnostic:
        both = catalog("diagnostics")("word.old-and-new", old=self.old, new=self.new)
        return replace(self.warning, message=self.warning.message + both)


def stale_words(verdict: Verdict, wording: Wording) -> list[Stale]:
    return list(_Teller(verdict, wording).told())


class _Teller:
    def __init__(self, verdict: Verdict, wording: Wording) -> None:
        self._verdict, self._wording, self._rules = verdict, wording, wording.rules
        self._words = catalog("diagnostics")

    def told(self) -> Iterator[Stale]:
        verdict = self._verdict
        silent = {(one.owner, one.part): one for one in verdict.stale if one.kind == SILENT}
        spoken_for = {
            one: [silent[key] for part in one.silent_parts if (key := (one.owner, part)) in silent]
            for one in verdict.stale
            if one.kind != SILENT
        }
        told = {piece for pieces in spoken_for.values() for piece in pieces}
        for piece in (one for one in verdict.stale if one not in told):
            yield self._stale(piece, spoken_for.get(piece, []))

    def _stale(self, piece: Piece, silent: list[Piece]) -> Stale:
        stack, causes = self._verdict.stack, self._verdict.causes_of(piece)
        own = piece.text.span
        edits = [one for one in stack.edits if ".".join(one.rule) in causes]
        edit = next((one for one in edits[::-1] if one.pack != own.source.pack), None)
        # A homebrew's author cannot mend its base, so the warning is at the change.
        span, also = (edit.span, [own]) if edit else (own, [])
        others = [one for one in causes if one != piece.owner]
        also += [self._verdict.ground.rules[one].id.span for one in others[:3]]
        pack = next(one for one in stack.packs[::-1] if edit is None or one.id == edit.pack)
        place = shown_path(pack.place) if pack.place else pack.id
        place = f'"{place}"' if " " in place else place
        kind = self._kind(piece)
        warning = diagnose(
            f"stale-wording.{kind}",
            span,
            "warning",
            rule=piece.owner + f".{piece.place}" * piece.place.startswith("rulings."),
            causes=self._words.join(f"`{one}`" for one in causes or [piece.owner]),
            language=piece.kind,
            command=f"rulewright accept {place} {piece.owner}",
            also=also,
        )
        old, new = (
            _clipped(text) or self._words("word.unprinted")
            for text in (self._old(piece), (self._old if kind == "narrated" else self._new)(piece))
        )
        return Stale((piece, *silent), kind, tuple(causes), old, new, warning)

    def _kind(self, piece: Piece) -> str:
        if piece.source is not None:
            return "translation"
        if piece.kind != TEXT or piece.rule is None or piece.place not in ("text", "rows"):
            return piece.kind
        head = self._rules.by_key[piece.rule.kind, piece.rule.id].head
        return "table" if head.is_left_out else TEXT if head.is_automated else "narrated"

    def _old(self, piece: Piece) -> str:
        words = piece.part.words
        if piece.kind == HIDDEN:
            return ""
        if self._kind(piece) == "table" and piece.rule is not None:
            return self._rules.by_key["table", piece.rule.id].head.name
        if words is None:
            return "" if piece.kind == TEXT else piece.text
        versions = self._verdict.stack.glossary.versions(words, piece.owner)
        return versions.get(
            self._rules.language, piece.text if isinstance(words, Mapping) else words
        )

    def _new(self, piece: Piece) -> str:
        if piece.source is not None or piece.rule is None:
            return piece.source or ""
        if piece.kind == TEXT and not piece.covers:
            return ""
        rule, outline = self._rules.by_key[piece.rule.kind, piece.rule.id], outline_of(piece.rule)
        if piece.kind == HIDDEN:
            return " ".join(self._wording.plain_mechanics(rule)) or rule.head.name
        if piece.kind != TEXT and piece.part not in outline.parts:
            return " ".join(map(flattened, self._wording.entry(rule).mechanics))
        shown = {piece.part, *piece.covers}
        return " ".join(self._sentence(rule, part) for part in outline.parts if part in shown)

    def _sentence(self, rule: r.Rule, part: Part) -> str:
        if not part.spans:
            facts = self._wording.entry(rule).facts
            return "".join(f"{one.label}: {one.text}." for one in facts if one.key == part.key)
        said: list[str] = []
        within = None
        for node in walk(rule):
            within = node if isinstance(node, r.Trigger) else within
            if isinstance(node, _SPOKEN) and node.span in part.spans:
                said += map(flattened, clauses_of(self._wording, rule, node, within))
        return " ".join(said)


def _clipped(text: str) -> str:
    line = " ".join(unlinked(text).split())
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"
