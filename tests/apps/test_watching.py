"""build --watch, as a process."""

import subprocess
import sys
from pathlib import Path
from threading import Timer

from brawl import brawl
from conftest import write


def test_it_rebuilds_on_save_and_keeps_the_last_good_output():
    def change(bonus):
        changes = f"changes: [{{change: maneuvers.punch.params.bonus, to: {bonus}}}]"
        write("house", {"pack.yaml": f"id: house\nextends: {{brawl: '1'}}\n{changes}"})

    def said_until_it_waits():
        lines = []
        while not (line := process.stdout.readline()).startswith("Watching"):
            assert line, lines
            lines.append(line)
        return "".join(lines)

    brawl()
    change("many")
    command = [sys.executable, "-m", "rulewright", "build", "house", "-o", "house/out", "--watch"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    (watchdog := Timer(120, process.kill)).start()
    page = Path("house/out/house/reference.md")
    try:
        assert "error[" in said_until_it_waits()
        change(2)
        said_until_it_waits()
        assert "at +2." in page.read_text("utf-8")
        change("lots")
        assert "The last good output is kept." in said_until_it_waits()
        assert "at +2." in page.read_text("utf-8")
        change(3)
        said_until_it_waits()
        base = Path("brawl/actions.yaml")
        base.write_text(base.read_text("utf-8").replace("straight", "crooked"), "utf-8")
        said_until_it_waits()
        assert "A crooked punch, at +3." in page.read_text("utf-8")
    finally:
        watchdog.cancel()
        process.kill()
        process.communicate()
