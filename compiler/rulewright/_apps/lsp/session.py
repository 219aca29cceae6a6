"""What the editor has open, and the answers to its questions, in the compiler's own terms."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ..._base.diagnostics import ContentError, Report
from ..._base.source import Span
from ..._book.pages.terminal import render_entry
from ..._load.declarations import KIND_OF_SECTION
from ..._load.packs import MANIFESTS, File
from ..._load.stacking import stack_packs
from ..._model.index import Index
from ..._model.rules import Rules
from ..._pipeline.compiling import Compiled, check_packs
from ..._prose.entries import Wording
from .completion import Offer, offers_at
from .games import Game, Verdict, file_at, game_of
from .mending import mended_packs, mended_texts
from .mentions import Mentions
from .open_files import OpenFiles, schema_of
from .symbols import Symbol


class _Survey:
    """The names in one game's files, as far as those can be read."""

    def __init__(self, opened: OpenFiles, game: Game, rules: Rules | None) -> None:
        self._opened, self._packs = opened, mended_packs(opened, game)
        self._mentions = Mentions(stack_packs(self._packs, Report()), rules)

    def in_open_file(self, path: Path) -> Iterator[tuple[Span, Symbol]]:
        file = file_at(path, self._packs) or self._opened.file(path, Report())
        return self._in(file, schema_of(path))

    def in_packs(self) -> Iterator[tuple[Span, Symbol]]:
        for file in (file for pack in self._packs for file in pack.files):
            yield from self._in(file, "pack" if file.source.inside in MANIFESTS else "rules")

    def _in(self, file: File | None, schema: str) -> Iterator[tuple[Span, Symbol]]:
        return iter(()) if file is None else self._mentions.in_file(file, schema)


class Session:
    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        # The language to print rules in; None for their own.
        self.language: str | None = None
        self._verdict: Verdict | None = None
        self._mended: OpenFiles | None = None
        self._surveys: dict[Game, _Survey] = {}
        self._games: dict[Path, Game] = {}
        self._last_sound: dict[Game, Compiled] = {}
        self._wordings: dict[Game, tuple[Rules, Wording]] = {}

    def forget(self) -> None:
        """To be called when any text has changed, in the editor or on disk."""
        self._verdict, self._mended, self._surveys = None, None, {}

    @property
    def verdict(self) -> Verdict:
        if self._verdict is None:
            verdict = self._verdict = Verdict(OpenFiles(self.texts))
            known = self._games | verdict.games
            self._games = {path: game for path, game in known.items() if path in self.texts}
            sound, in_use = self._last_sound | verdict.compiled, set(self._games.values())
            self._last_sound = {game: one for game, one in sound.items() if game in in_use}
            kept = self._last_sound.keys() - verdict.compiled.keys()
            self._wordings = {game: one for game, one in self._wordings.items() if game in kept}
        return self._verdict

    @property
    def _opened(self) -> OpenFiles:
        if self._mended is None:
            self._mended = mended_texts(OpenFiles(self.texts))
        return self._mended

    def _game(self, path: Path) -> Game:
        if not self._opened.is_ours(path):
            return ()
        return self._games.get(path) or game_of(path, self._opened.file(path, Report()), Report())

    def _rules(self, game: Game) -> Rules | None:
        return self._last_sound[game].rules if game in self._last_sound else None

    def _survey(self, game: Game) -> _Survey:
        if game not in self._surveys:
            self._surveys[game] = _Survey(self._opened, game, self._rules(game))
        return self._surveys[game]

    def offers(self, path: Path, line: int, column: int) -> list[Offer]:
        if not self._opened.is_ours(path):
            return []
        opened, game = OpenFiles(self._opened.texts | {path: self.texts[path]}), self._game(path)
        return offers_at(opened, path, line, column, game, self._rules(game))

    def mention_at(self, path: Path, line: int, column: int) -> tuple[Span, Symbol] | None:
        if path not in self.verdict.games and not self._game(path):
            return None
        on_line = [
            m for m in self._survey(self._game(path)).in_open_file(path) if m[0].line == line
        ]
        # The cursor may also stand just after the name.
        near = (m for m in on_line if m[0].column <= column <= m[0].column + m[0].length)
        return max(near, key=lambda mention: mention[0].column, default=None)

    def references(self, symbol: Symbol) -> list[Span]:
        """In every game that has a file open."""
        games = {path: game for path in self.texts if (game := self._game(path))}
        found = [m for game in set(games.values()) for m in self._survey(game).in_packs()]
        found += [m for path, game in games.items() for m in self._survey(game).in_open_file(path)]
        spans = {span.shown: span for span, named in found if named == symbol}
        return sorted(spans.values(), key=lambda span: (span.source.path, span.line, span.column))

    def printed(self, path: Path, symbol: Symbol) -> str | None:
        """While the game has errors, a rule prints as it last did."""
        if (game := self._game(path)) not in self._last_sound:
            return None
        if game not in self._wordings:
            rules = self._in_the_language(self._last_sound[game])
            self._wordings[game] = rules, Wording(rules, Index(rules))
        (rules, wording), (section, name) = self._wordings[game], symbol.rule
        rule = rules.by_key.get((KIND_OF_SECTION[section], name))
        return None if rule is None else render_entry(wording.entry(rule), wording.words)

    def _in_the_language(self, compiled: Compiled) -> Rules:
        if self.language in (None, compiled.rules.language):
            return compiled.rules
        try:
            return check_packs(compiled.packs, self.language, Report()).rules
        except ContentError:
            return compiled.rules
