"""The commands that can be typed at any prompt: the referee's, and the table's."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rulewright_runtime import Encounter, IllegalMove
from rulewright_runtime.tooling import fold, read_path, show

from ...._play.fights.saving import SheetFile
from ...._play.fights.setup import Setup
from ..account import Account, sifted
from ..rules import printed_rules
from ..speech import words
from .screen import drawn, standing
from .typed import named, not_understood, value_of, with_inputs


class Quit(Exception):
    pass


class Orders:
    def __init__(self, encounter: Encounter, setup: Setup, account: Account) -> None:
        self._encounter, self._setup, self._account = encounter, setup, account
        self._say = account.say
        self._by_word: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "?": self._help,
            "look": self._look_at,
            "why": self._why,
            "rule": self._rule,
            "explain": self._explain,
            "auto": lambda _: encounter.auto(),
            "never": self._never,
            "ask": self._ask_again,
            "undo": self._undo,
            "set": self._set,
            "add": self._add,
            "remove": lambda name: encounter.remove(_needed(name, "remove")),
            "allow": self._allow,
            "save": self._save,
            "quit": self._quit,
        }

    def obey(self, line: str) -> bool:
        """False when the line is not a command."""
        word, _, rest = line.removeprefix("/").partition(" ")
        spoken = {fold(words(f"order.{name}")): name for name in self._by_word if name != "?"}
        if (order := self._by_word.get(spoken.get(fold(word), word.lower()))) is not None:
            order(rest.strip())
        return order is not None

    def maneuver(self, text: str) -> str:
        """By its number on the menu, or by name, whether it is legal or not."""
        prompt, kinds = self._encounter.prompt, self._encounter._game.maneuvers
        if prompt is None or prompt.kind not in ("turn", "reaction"):
            raise IllegalMove(words("play.no_maneuver_now"))
        menu = {str(number): one for number, one in enumerate(prompt.answers, 1)}
        found = named(text, list(kinds), [kind.name for kind in kinds.values()])
        found = [menu[text]] if text in menu else found
        found = [one for one in found if one in prompt.answers] or found
        if len(found) > 1:
            names = words.join((kinds[one].name for one in found), "or")
            raise IllegalMove(words("play.which", names=names))
        if not found:
            raise not_understood(text, [*prompt.labels, *self._by_word])
        return str(found[0])

    def maneuver_with(self, line: str) -> tuple[str, dict[str, Any]]:
        """Its first input needs no name: `attack bruno`, or `move 4, 2`."""
        text, inputs = with_inputs(line)
        kinds = self._encounter._game.maneuvers
        names = [kind.name for kind in kinds.values()]
        for gap in reversed([*re.finditer(" +", text)] * (not named(text, [*kinds], names))):
            head, rest = text[: gap.start()], text[gap.end() :]
            is_a_maneuver = head.isdecimal() or named(head, [*kinds], names)
            if is_a_maneuver and (specs := kinds[found := self.maneuver(head)].inputs):
                return found, {specs[0].name: value_of(rest), **inputs}
        return self.maneuver(text), inputs

    def look(self) -> None:
        fight, waiting = self._encounter._fight, self._encounter._waiting
        for combatant in fight.combatants:
            self._say(standing(fight, combatant, None if waiting is None else waiting.who))

    def _look_at(self, path: str) -> None:
        fight = self._encounter._fight
        if "." in path:
            self._say(f"{path}: {show(fight, fight.ponder(lambda: read_path(fight, path)))}")
        elif path:
            self._encounter.get(path)
            sheet = self._encounter.sheets()["combatants"].get(path, {})
            for name, value in sheet.items():
                self._say(f"{path}.{name}: {value}".replace("'", ""))
        else:
            for row in drawn(fight):
                self._say(row)
            self.look()

    def _help(self, _: str) -> None:
        self._say(words("play.help"))

    def _why(self, text: str) -> None:
        encounter = self._encounter
        if text:
            self._say(encounter.why_not(*self.maneuver_with(text)) or words("play.legal"))
            return
        for kind in encounter._expect("turn", "reaction").kinds:
            if (reason := encounter.why_not(kind.id)) is not None:
                self._say(reason)

    def _rule(self, name: str) -> None:
        prompt = self._encounter.prompt
        if name.isdecimal() and prompt is not None and prompt.kind in ("turn", "reaction"):
            name = self.maneuver(name)
        printed = printed_rules(self._setup.compiled, _needed(name, "rule"))
        self._say("\n\n".join(text for _, text in printed))

    def _explain(self, _: str) -> None:
        """Tells the latest maneuver again, with its numbers."""
        events = self._encounter.events
        starts = [n for n, event in enumerate(events) if event.kind == "maneuver"]
        for event in sifted(events[starts[-1] if starts else 0 :], explains=True):
            self._account.show(event)

    def _never(self, text: str) -> None:
        """Stops asking about one reaction, or about all that are on the menu."""
        prompt = self._encounter.prompt
        if prompt is None or prompt.kind != "reaction" or prompt.who is None:
            raise IllegalMove(words("play.never_when"))
        self._encounter.mute(prompt.who, *([self.maneuver(text)] if text else prompt.answers))
        self._say(words("play.muted", who=prompt.who))

    def _ask_again(self, who: str) -> None:
        muted = sorted(self._encounter._recorder.muted)
        for name in [who] if who else dict.fromkeys(name for name, _ in muted):
            self._encounter.mute(name, *(one for whose, one in muted if whose == name), on=False)
        self._say(words("play.unmuted"))

    def _undo(self, _: str) -> None:
        self._encounter.undo()
        self._say(words("play.undone"))

    def _set(self, text: str) -> None:
        path, _, value = text.replace("=", " ", 1).partition(" ")
        self._encounter.set(path, value_of(_needed(value.strip(), "set")))

    def _add(self, text: str) -> None:
        name, _, sheet = text.partition(" ")
        sheet = sheet.strip() if sheet.strip().startswith("{") else f"{{{sheet}}}"
        self._encounter.add(_needed(name, "add"), value_of(sheet))

    def _allow(self, text: str) -> None:
        self._encounter.act(*self.maneuver_with(_needed(text, "allow")), allow=True)

    def _save(self, name: str) -> None:
        name, force, _ = name.partition("--force")
        path = Path(_needed(name := name.strip(), "save"))
        SheetFile(path, self._setup, bool(force)).save(self._encounter)
        self._say(words("play.saved", file=name))

    def _quit(self, _: str) -> None:
        raise Quit


def _needed(text: str, order: str) -> str:
    if not text:
        lines = words("play.help").split("\n")
        raise IllegalMove(next(one for one in lines if one.startswith(words(f"order.{order}"))))
    return text
