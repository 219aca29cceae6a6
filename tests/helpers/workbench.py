"""A workbench in this process, and a page of it in Chromium."""

import json
import shutil
from contextlib import contextmanager
from http.client import HTTPConnection
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from rulewright._apps.workbench.desk import Desk
from rulewright._apps.workbench.server import Workbench
from static_site import hosting

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
LAPTOP, TABLET = {"width": 1366, "height": 800}, {"width": 820, "height": 1100}
PHONE = {"width": 390, "height": 800}
expect.set_options(timeout=60_000)


class Served:
    def __init__(self, pack=None, language=None, site=""):
        self.desk = Desk(language, site)
        if pack is not None:
            self.desk.open(str(pack))
        self.server = Workbench(self.desk)
        self.address, self.port, self.token = (
            self.server.address,
            self.server.port,
            self.server.token,
        )

    def request(self, method, path, body=None, **headers):
        """The response, with its bytes as `content`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.content = response.read()
            return response
        finally:
            connection.close()

    def call(self, name, /, status=200, **asked):
        response = self.request("POST", f"/{self.token}/api/{name}", json.dumps(asked))
        assert response.status == status, response.content
        return json.loads(response.content)

    def finish(self, name, /, **asked):
        """Starts a job, and gives its last status."""
        started = self.call(name, **asked)
        while (status := self.call("job", **started))["state"] == "running":
            pass
        return status

    def prepare(self, context):
        """This and `to_disk` are for the static site, whose files are in the browser."""

    def to_disk(self, page):
        pass


@contextmanager
def serving(pack=None, language=None, site=""):
    served = Served(pack, language, site)
    thread = Thread(target=served.server.run, daemon=True)
    thread.start()
    try:
        yield served
    finally:
        served.server.stop()
        thread.join()


on_the_site_too = pytest.mark.parametrize(
    "either", [serving, pytest.param(hosting, marks=pytest.mark.web)], ids=["serve", "site"]
)


@pytest.fixture
def either():
    """What starts the workbench: `serving`, but for a test that is `on_the_site_too`."""
    return serving


def save(page, served):
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press("Control+S")
    expect(page.locator("#toasts")).to_contain_text("Saved in")
    served.to_disk(page)


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@contextmanager
def visiting(browser, served, place="", viewport=LAPTOP, locale="en-US"):
    """A page at `place`, such as `fight`. An uncaught error in its scripts fails the test."""
    context, errors = browser.new_context(viewport=viewport, locale=locale), []
    context.set_default_timeout(60_000)
    context.on("weberror", lambda event: errors.append(event.error))
    # What goes wrong in the static site's Python is shown with a test that fails.
    context.on("console", lambda message: print(message.text))
    try:
        served.prepare(context)
        page = context.new_page()
        page.goto(f"{served.address}#{place}")
        yield page
    finally:
        context.close()
    assert not errors
