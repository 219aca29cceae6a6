"""Puts each decision of a fight to the people at the table."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from typing import Any

from rulewright_runtime import Encounter, IllegalMove, Prompt, RuleError, SheetError

from ...._base.diagnostics import ContentError
from ...._play.fights.setup import Setup
from ..account import Account
from ..speech import words
from .orders import Orders, Quit
from .screen import numbered
from .typed import answer_to, has_menu


class Table:
    def __init__(self, encounter: Encounter, setup: Setup, account: Account) -> None:
        self._encounter, self._say = encounter, account.say
        self._account, self._orders = account, Orders(encounter, setup, account)
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives `input` its line editing

    def play(self) -> None:
        """Until the fight is over or the people leave. The log already has everything."""
        self._say(words("play.welcome"), dim=True)
        shown: object = self
        with suppress(Quit, EOFError, KeyboardInterrupt):
            while True:
                prompt = self._encounter.prompt
                if prompt is not shown:
                    self._show(shown := prompt)
                self._try(prompt, self._read())
        self._say()

    def _read(self) -> str:
        is_edited = self._account.is_on_screen
        self._say("" if is_edited else "> ", nl=False)
        try:
            # Line editing needs to print the mark itself, to know where the line starts.
            line = input("> " if is_edited else "")
        except UnicodeDecodeError:
            line = "\ufffd"
        if not sys.stdin.isatty():
            self._say(line)
        return line.strip()

    def _show(self, prompt: Prompt | None) -> None:
        self._say()
        if prompt is None:
            self._say(words("play.over"), bold=True)
            return
        if prompt.kind == "turn":
            self._orders.look()
        who = prompt.who or words("play.narrator")
        is_question = prompt.kind in ("question", "input")
        text = words(f"play.{prompt.kind}", who=who, text=prompt.text) if is_question else None
        self._say(text or prompt.text, bold=True)
        for line in numbered(prompt.labels) if has_menu(prompt) else ():
            self._say(line)
        kind = "faces" if (prompt.kind, prompt.name) == ("dice", "faces") else prompt.kind
        how = self._how_to_answer(prompt) if is_question else words(f"play.how.{kind}")
        self._say(how + words("play.how.rest") * (prompt.kind == "input"), dim=True)

    def _how_to_answer(self, prompt: Prompt) -> str:
        answers, default = prompt.answers, prompt.default
        if has_menu(prompt):
            key = "place" if isinstance(default, list) and _is_place(default) else "menu"
            return words(f"play.how.{key}", default=prompt.labels[answers.index(default)])
        if isinstance(answers, range):
            return words("play.how.range", least=answers[0], most=answers[-1], default=default)
        listed = words.join(sorted(prompt.labels, key=lambda one: (len(one), one)), "or")
        return words("play.how.numbers", numbers=listed, default=default)

    def _try(self, prompt: Prompt | None, line: str) -> None:
        try:
            self._obey(prompt, line)
        except (IllegalMove, SheetError, ContentError) as refusal:
            self._say(str(refusal))
        except RuleError as error:
            self._say(words("play.rule_error", error=error, hint=error.hint))
        # A decision that was taken back leaves fewer events than have been heard.
        self._account.heard = len(self._encounter.events)

    def _obey(self, prompt: Prompt | None, line: str) -> None:
        encounter = self._encounter
        if not self._is_a_choice(prompt, line) and self._orders.obey(line):
            return
        if prompt is None:
            if line:
                raise IllegalMove(words("play.unknown"))
            raise Quit
        if prompt.kind == "question":
            encounter.answer(answer_to(prompt, line))
        elif prompt.kind == "dice":
            encounter.roll(_dice(line))
        elif line.lower() in ("", "0", *words.parts("play.declining")):
            encounter.decline()
        else:
            self._act(*self._orders.maneuver_with(line))

    def _is_a_choice(self, prompt: Prompt | None, line: str) -> bool:
        """A pack's own names come before the commands, which a leading `/` still reaches."""
        if prompt is None or not has_menu(prompt) or not line:
            return False
        labels = {label.casefold() for label in (*prompt.labels, *map(str, prompt.answers))}
        return re.split(r"\s+\w+\s*=", line)[0].casefold() in labels

    def _act(self, maneuver: str, inputs: dict[str, Any]) -> None:
        """Asks for each input that has more than one legal value, unless the line gave some."""
        encounter, is_complete, choosing = self._encounter, bool(inputs), self._encounter.prompt
        while not is_complete and (
            open_inputs := [one for one in encounter.inputs(maneuver, inputs) if one.answers[1:]]
        ):
            prompt = open_inputs[0]
            self._show(prompt)
            if (line := self._read()).lower() in words.parts("play.going_back"):
                self._show(encounter.prompt)
                return
            if not self._is_a_choice(prompt, line) and self._orders.obey(line):
                if encounter.prompt is not choosing:
                    return
                continue
            is_complete = line == "."
            try:
                answer = {prompt.name: answer_to(prompt, "" if is_complete else line)}
                encounter.inputs(maneuver, inputs | answer)
            except (IllegalMove, SheetError) as refusal:
                self._say(str(refusal))
            else:
                inputs |= answer
        encounter.act(maneuver, inputs)


def _is_place(value: list[Any]) -> bool:
    return bool(value) and all(isinstance(part, int) for part in value)


def _dice(line: str) -> list[int] | int | None:
    if not re.fullmatch(r"(-?\d{1,9}([ ,+]+|$))*", line := line.replace("−", "-")):
        raise IllegalMove(words("play.how.dice"))
    faces = [int(face) for face in re.findall(r"-?\d+", line)]
    return None if not faces else faces[0] if len(faces) == 1 else faces
