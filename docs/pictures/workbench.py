"""Takes the README's picture of the workbench, in Chromium."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import expect, sync_playwright

from rulewright._apps.workbench.desk import Desk
from rulewright._apps.workbench.server import Workbench

# A draft that an earlier run left would be restored.
cache = TemporaryDirectory()
os.environ["RULEWRIGHT_CACHE"] = cache.name
desk = Desk("en")
desk.open("tronos")
workbench = Workbench(desk)
Thread(target=workbench.run, daemon=True).start()
expect.set_options(timeout=120_000)

with sync_playwright() as playwright:
    # Text with no coloured fringes makes a smaller file.
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=["--disable-lcd-text"]
    )
    page = browser.new_page(viewport={"width": 1366, "height": 800})
    page.goto(f"{workbench.address}#rules/maneuver/counter_attack")
    page.locator(".blank", has_text="−2D").press("ArrowDown")
    expect(page.locator(".entry")).to_contain_text("−1D")
    expect(page.locator(".outcome figure").first).to_be_visible()
    expect(page.locator(".outcome.stale")).to_have_count(0)
    page.screenshot(path=Path(__file__).with_suffix(".png"))
