"""The sentence editor in a browser, used as a designer would: by its words alone."""

import json
import re
import shutil
from urllib.parse import unquote

from playwright.sync_api import expect

from rulewright._base.data import catalog
from rulewright._edit.project import Project
from rulewright_runtime.tooling import speaking

# What a rule says of itself. A copy is compared on what it does.
_ITS_OWN = ("name", "text", "params", "rulings", "phrase", "denial", "describes")


class Author:
    """With the mouse. `Typist` does the same without one."""

    def __init__(self, page, language="en"):
        self.page = page
        with speaking(language):
            self.words, self.says = catalog("workbench"), catalog("workbench_rules")
            self.kinds = catalog("book")

    def press(self, control):
        control.click()

    def settle(self):
        expect(self.page.locator("dialog")).to_have_count(0)
        expect(self.page.locator(".sheet[aria-busy=true]")).to_have_count(0)

    def new(self, name, kind=None, pattern=None):
        page = self.page
        self.press(page.get_by_role("button", name=self.words("rule.new")))
        expect(page.locator("dialog input").first).to_be_focused()
        page.keyboard.type(name)
        if pattern:
            self.choose_pattern(page.locator("label.pattern", has_text=pattern).first)
        else:
            self.choose_kind(page.locator("dialog select"), self.kinds(f"kind.{kind}"))
        self.press(page.get_by_role("button", name=self.words("new.create")))
        expect(page.locator("main h1")).to_have_text(name)
        return unquote(page.url.rpartition("/")[2])

    def choose_pattern(self, option):
        option.click()

    def choose_kind(self, kinds, label):
        kinds.select_option(label=label)

    def take(self, *queries):
        """Of the open list, the first offer for each query in turn."""
        search = self.page.locator("dialog.picker [role=combobox]")
        for query in queries:
            expect(search).to_be_focused()
            self.page.keyboard.press("Control+a")
            self.page.keyboard.type(query)
            self.take_the_first(self.page.locator(".offers[aria-busy=false] li").first)
        self.settle()

    def take_the_first(self, offer):
        offer.click()

    def line(self, words):
        said = self.page.locator(".sentences .said", has_text=words).last
        return said.locator("xpath=ancestor::li[1]")

    def add(self, what, *queries, under=None, number=0):
        """`what` is the key of the button's words, and `under` the sentence that leads there."""
        name, root = f"+ {self.says(f'add.{what}')}", self.page.locator(".sentences")
        if (
            what == "setting"
            and (folded := root.locator("details[data-block=others]:not([open])")).count()
        ):
            self.press(folded.locator("summary"))
        adders = (self.line(under) if under else root).get_by_role("button", name=name, exact=True)
        self.press(adders.nth(number) if under else adders.last)
        self.take(*queries)

    def change(self, words, *queries):
        blank = self.page.locator(
            ".sentences .blank", has_text=re.compile(f"^{re.escape(words)} ?$")
        )
        is_a_number = "number" in blank.last.get_attribute("class")
        self.press(blank.last)
        if is_a_number:
            self.press(self.page.get_by_role("button", name=self.says("menu.instead")))
        self.take(*queries)

    def detail(self, line, key, *queries):
        """One of what a sentence could also say."""
        line = self.line(line)
        if (more := line.locator("button.more").first).get_attribute("aria-expanded") != "true":
            self.press(more)
        self.press(line.locator(".chips").first.get_by_text(self.says(key)).last)
        self.take(*queries)

    def reads(self, sentence):
        expect(self.page.locator(".sentences")).to_contain_text(sentence)


class Typist(Author):
    def press(self, control):
        self.tab_to(control)
        self.page.keyboard.press("Enter")

    def tab_to(self, control):
        expect(control).to_be_visible()
        where = """(one) => {
            const goal = one.closest("button, select, input, [role=button]") ?? one;
            const now = document.activeElement;
            if (goal === now) return null;
            return goal.compareDocumentPosition(now) & Node.DOCUMENT_POSITION_FOLLOWING
                ? "Shift+Tab" : "Tab";
        }"""
        for _ in range(80):
            if (key := control.evaluate(where)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"80 presses of Tab do not reach {control}")

    def choose_pattern(self, option):
        self.page.keyboard.press("Tab")
        while not option.locator("input").is_checked():
            self.page.keyboard.press("ArrowDown")

    def choose_kind(self, kinds, label):
        self.tab_to(kinds)
        self.page.keyboard.type(label)

    def take_the_first(self, offer):
        expect(offer).to_be_visible()
        self.page.keyboard.press("Enter")


def with_the_copies(desk, copies, folder):
    """The open homebrew's base in `folder`, each original replaced by what its copy does."""
    shutil.copytree(desk.project.packs[0].folder, folder)
    project = Project.open(str(folder))
    for (section, original), copy in copies.items():
        built = json.dumps(desk.project.get((section, copy)))
        built = json.loads(re.sub(rf'"{copy}\b', f'"{original}', built))
        old = project.get((section, original))
        own = {key: old[key] for key in _ITS_OWN if key in old}
        project.set((section, original), {x: built[x] for x in built if x not in _ITS_OWN} | own)
    project.save()
    return folder
