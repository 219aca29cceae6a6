"""Long work shows a bar on a terminal, and nowhere else."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

from brawl import brawl, example
from conftest import run

pty = pytest.importorskip("pty")

LONG_WORK = {
    "sim duel.yaml --fights 20 --seed 1": "Playing fights",
    "balance brawl --seconds 1": "Playing fights",
    "test brawl --mutate": "Trying mutants",
    "build brawl": "Building",
}


@pytest.fixture(autouse=True)
def game(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    brawl(examples=example("- {turn: ana, expect: {ana.action: 1}}"))


def on_a_terminal(*arguments):
    """What it writes to a standard output that is piped, and what the terminal is shown."""
    screen, terminal = pty.openpty()
    command, shown = [sys.executable, "-m", "rulewright", *arguments], b""
    with open("out.txt", "w+") as out, subprocess.Popen(command, stdout=out, stderr=terminal):
        os.close(terminal)
        # Linux raises at the end, where others give nothing.
        with open(screen, "rb", buffering=0) as reader, suppress(OSError):
            while chunk := reader.read(4096):
                shown += chunk
        out.seek(0)
        return out.read(), shown.decode()


@pytest.mark.parametrize("command", LONG_WORK)
def test_only_a_terminal_is_shown_a_bar(command):
    out, shown = on_a_terminal(*command.split())
    assert LONG_WORK[command] in shown
    assert "100%" in shown
    piped = run(*command.split())
    assert piped.err == ""
    # What is found in so many seconds differs from run to run.
    assert piped.out == out or ("--seconds" in command and "%" in out and "━" not in out)


def test_json_has_no_bar():
    out, shown = on_a_terminal("sim", "duel.yaml", "--fights", "20", "--json")
    assert ('"fights": 20' in out, shown) == (True, "")
