"""What is on the table for the open pack: a set-up and a fight, which outlast the server."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rulewright_runtime.tooling import reader_language

from ...._base.diagnostics import ContentError
from ...._base.writing.stamps import digest
from ..desk import Desk
from .match import Match, Start
from .pacing import REFUSALS
from .ruleset import Ruleset
from .store import Store

Data = dict[str, Any]
# Of what is stored.
FORMAT = 1
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, RecursionError)


class Table:
    def __init__(self, desk: Desk, store: Store) -> None:
        self._desk, self._store = desk, store
        # For new fights: the draft's rules; while it has errors, the last that had none.
        self.ruleset = self._latest_rules()
        self.setup: Data | None = None
        self.match: Match | None = None
        # The match as it was set up, before any carrying on.
        self.first: Start | None = None
        # The sheets of a stored fight that can no longer be played.
        self.salvaged: Data | None = None
        # Grows with every change, so that a decision made on an old picture is not taken.
        self.version = secrets.randbelow(2**32)
        # The key of a notice about the storing.
        self.trouble = ""
        self._stored: dict[str, object] = {}
        self._restore()

    @classmethod
    def on(cls, desk: Desk) -> Table:
        table: Table | None = desk.kept.get("table")
        if table is None:
            table = desk.kept["table"] = cls(desk, Store(desk.project, desk.opened_as))
            desk.keepers.append(table.keep)
        table._follow_the_draft()
        return table

    @property
    def is_faulty(self) -> bool:
        return not self._desk.checked().compiled

    @property
    def has_other_rules(self) -> bool:
        return self.match is not None and self.match.ruleset is not self.ruleset

    def play(self, match: Match) -> None:
        self.match, self.salvaged, self.trouble = match, None, ""
        self.version += 1

    def _latest_rules(self) -> Ruleset:
        desk = self._desk
        compiled = desk.last_sound() or desk.compiled()
        return Ruleset(compiled, None if self.is_faulty else desk.project.texts)

    def _follow_the_draft(self) -> None:
        former, latest = self.ruleset, self._latest_rules()
        if latest.compiled is former.compiled:
            return
        self.ruleset = latest
        self.version += latest.digest != former.digest
        if latest.differs_only_in_scenarios(former):
            latest.game = former.game
        if self.match and self.match.ruleset.digest == latest.digest:
            self.match.retell(latest)

    # Storing

    def keep(self) -> None:
        match, first = self.match, self.first
        if match is not None:
            self._put("rules", match.ruleset, lambda: {"texts": match.ruleset.texts})
        if match is None and self.setup is None:
            return

        def whole() -> Data:
            fight = match and {
                "rules": match.ruleset.digest,
                "first": first and [first.scenario, first.seed],
                **match.as_data(),
            }
            sheets = self.salvaged
            with suppress(*REFUSALS):
                sheets = match.encounter.sheets() if match else sheets
            return {"setup": self.setup, "fight": fight, "sheets": sheets}

        self._put("table", (self.version, self.setup), whole)

    def _put(self, name: str, state: object, data: Callable[[], Data]) -> None:
        """Only when its `state` has changed."""
        if self._stored.get(name) == (state := (self._store.key, state)):
            return
        if self._store.write(name, json.dumps({"format": FORMAT, **data()})):
            self._stored[name] = state
            self.trouble = "" if self.trouble == "unkept" else self.trouble
        else:
            self.trouble = "unkept"

    def _restore(self) -> None:
        if (text := self._store.read("table")) is None:
            return
        try:
            stored = _of_this_format(text)
            self.setup = _with_combatants(stored["setup"], "scenario")
            self.salvaged = _with_combatants(stored["sheets"])
            if fight := stored["fight"]:
                self.play(Match.from_data(self._rules_of(fight["rules"]), fight))
                self.first = fight["first"] and Start(*fight["first"])
        except (*_MALFORMED, *REFUSALS):
            self.trouble = "salvaged" if self.salvaged else "unread"
            # A later release, or the earlier rules, may yet make sense of it.
            self._store.write(f"unread-{digest(text)[:8]}", text)

    def _rules_of(self, wanted: str) -> Ruleset:
        if self.ruleset.digest == wanted:
            return self.ruleset
        twin, language = self._desk.project.scratch(), reader_language.get()
        texts = _of_this_format(self._store.read("rules") or "")["texts"]
        with suppress(ContentError):
            twin.draft.put(dict(texts or twin.texts))
            compiled = twin.checked(language).compiled if texts else twin.before(language)
            if compiled and (found := Ruleset(compiled, texts)).digest == wanted:
                return found
        raise LookupError(wanted)


def _of_this_format(text: str) -> Data:
    data: Data = json.loads(text)
    if data["format"] != FORMAT:
        raise ValueError(data["format"])
    return data


def _with_combatants(data: Data | None, under: str = "") -> Data | None:
    if data is not None and not (data[under] if under else data)["combatants"].keys():
        raise ValueError(data)
    return data
