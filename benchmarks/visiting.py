"""A first visit to the static site, in Chromium, by the clock. `make web` builds what it visits."""

from __future__ import annotations

import sys
import time
from typing import NamedTuple

from measuring import ROOT
from playwright.sync_api import expect, sync_playwright

sys.path.append(str(ROOT / "tests/helpers"))
from static_site import hosting
from workbench import CHROMIUM

# The edits of the trial `edit_and_preview`. Each is timed until its answer is back in the page.
_LATER_EDITS = """async () => {
  const { api } = await import(new URL("api.js", document.querySelector("script").src));
  const about = { kind: "maneuver", id: "counter_attack" };
  let rule = await api("rule", about);
  const start = performance.now();
  for (const value of "65431") {
    const lines = rule.blocks.flatMap((one) => one.lines);
    const part = lines.find((one) => one.label === "Penalty dice").parts[0].id;
    rule = await api("rule/choose", { ...about, version: rule.version, part, value });
  }
  return (performance.now() - start) / 5000;
}"""


class Visit(NamedTuple):
    """In seconds from the address being opened, but for the last two."""

    book: float
    python: float
    first_edit: float
    later_edit: float
    downloaded: int


def visit() -> Visit:
    expect.set_options(timeout=120_000)
    with hosting() as hosted, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_context().new_page()
        start = time.perf_counter()
        page.goto(hosted.address)
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Tronos").click()
        opened.value.get_by_role("heading", name="Counter-Attack").first.wait_for()
        book = time.perf_counter() - start
        opened.value.close()

        page.locator("#bar .home").wait_for()
        python = time.perf_counter() - start
        page.get_by_role("button", name="Tronos").click()
        page.get_by_role("searchbox").fill("counter-attack")
        page.keyboard.press("Enter")
        page.locator(".blank", has_text="−2D").first.press("ArrowUp")
        expect(page.locator(".entry")).to_contain_text("−3D")
        first_edit = time.perf_counter() - start

        # Where no odds are being worked out, as in the native trial.
        page.get_by_role("link", name="Download").click()
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        later_edit = page.evaluate(_LATER_EDITS)
        return Visit(book, python, first_edit, later_edit, sum(size for _, size in hosted.sent))
