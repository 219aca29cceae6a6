"""Prints the account of a fight as it happens."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from typing import Any

import click

from rulewright_runtime import Event, narrate
from rulewright_runtime.tooling import printable

_STYLES: dict[str, dict[str, bool]] = {
    "round": {"bold": True},
    "end": {"bold": True},
    "out": {"bold": True},
    "explain": {"dim": True},
}


class _Sieve:
    """Lets explanations through only if they are wanted, and each only once in a maneuver."""

    def __init__(self, explains: bool) -> None:
        self._explains = explains
        self._explained: set[str] = set()

    def __call__(self, event: Event) -> bool:
        if event.kind in ("maneuver", "reaction", "turn"):
            self._explained.clear()
        if event.kind != "explain":
            return True
        is_new = event.text not in self._explained
        self._explained.add(event.text)
        return self._explains and is_new


def sifted(events: Iterable[Event], explains: bool) -> Iterator[Event]:
    return filter(_Sieve(explains), events)


class Account:
    def __init__(self, explains: bool, is_silent: bool = False, to_stderr: bool = False) -> None:
        self._is_silent, self._to_stderr = is_silent, to_stderr
        self._is_wanted = _Sieve(explains)
        # A fight with people in it is run again after each decision, and repeats its events.
        self.heard = 0

    @property
    def is_on_screen(self) -> bool:
        return sys.stdout.isatty() and not self._to_stderr

    def say(self, text: str = "", nl: bool = True, **style: Any) -> None:
        if not self._is_silent:
            styled = click.style(printable(text), **style) if style else printable(text)
            click.echo(styled, nl=nl, err=self._to_stderr)

    def hear(self, number: int, event: Event) -> None:
        if number > self.heard:
            self.heard = number
            if self._is_wanted(event):
                self.show(event)

    def show(self, event: Event) -> None:
        self.say(narrate(event), **_STYLES.get(event.kind, {}))
