"""What is particular to the static site: its files, its storage and its agreement with the rest."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from ruamel.yaml import YAML

from brawl import brawl
from conftest import ROOT, run, write
from static_site import BUILT, SUB_PATH, hosting
from workbench import CHROMIUM, browser, save, serving, visiting  # noqa: F401

pytestmark = pytest.mark.web
PUNCH = "rules/maneuver/punch"
STORED = ROOT / "tests/stored/site_format_1"
_IS_OFFLINE_READY = "() => navigator.serviceWorker.ready.then(() => true)"


@pytest.fixture
def hosted():
    with hosting(brawl()) as hosted:
        yield hosted


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def bonus(page):
    return page.locator(".sentences .blank.number").first


def set_bonus(page, value):
    bonus(page).click()
    page.keyboard.type(f"{value}\n")
    expect(page.locator(".entry")).to_contain_text(f"at +{value}")
    expect(page.locator("dialog")).to_have_count(0)


def downloaded(page, control):
    with page.expect_download(timeout=300_000) as download:
        control.click()
    return download.value.path()


def all_my_work(page):
    """From the alert, as texts by their paths."""
    archive = ZipFile(downloaded(page, button(page.locator("#alerts"), "Download all my work")))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def ask(page, how, name, **asked):
    """`how` is `api` or `follow`, as the page's own scripts call them."""
    return page.evaluate(
        """async ([how, name, asked]) => {
          const api = await import(new URL("api.js", document.querySelector("script").src));
          return api[how](name, asked);
        }""",
        [how, name, asked],
    )


def without_shared_workers(page):
    """Each tab then has a Python of its own, as two versions of the site would."""
    page.context.add_init_script("delete window.SharedWorker")
    page.reload()


def test_it_gives_the_python_odds_and_fight_of_the_command_line(browser):  # noqa: F811
    house = shutil.copytree(ROOT / "examples/friday_table", "house")
    duel = YAML(typ="safe").load(ROOT / "examples/duel.yaml")
    write("", {"duel.yaml": json.dumps(duel | {"pack": "house"})})
    with hosting(house) as hosted, visiting(browser, hosted, "download") as page:
        package = ZipFile(downloaded(page, page.get_by_role("button", name="Python ZIP")))
        case = ask(page, "follow", "case", kind="maneuver", id="counter_attack")
        odds = ask(page, "follow", "odds", **case["matchup"])
        scenario = {"combatants": duel["combatants"]}
        fight = ask(page, "api", "table/start", scenario=scenario, seed=7, players=[])
        while not fight["outcome"]:
            fight = ask(page, "api", "table/decide", order="round", version=fight["version"])
        simulated = ask(page, "follow", "table/simulate", scenario=scenario, seed=7)

    assert run("build", house, "--to", "python", "-o", "out").status == 0
    built = {x.relative_to("out").as_posix(): x.read_bytes() for x in Path("out").rglob("*.py")}
    assert {
        name: package.read(name) for name in package.namelist() if name.endswith(".py")
    } == built
    told = [line.strip() for line in run("fight", "duel.yaml", "--seed", 7).out.splitlines()]
    # Each has a heading of its own.
    assert [one["text"] for one in fight["account"]][1:] == list(filter(None, told))[1:]
    chances = run("sim", "duel.yaml", "--seed", 7, "--json").json["chances"]
    assert [one["value"] for one in simulated["endings"]] == [x["value"] for x in chances.values()]
    with serving(house) as served:
        assert served.finish("odds", **case["matchup"])["result"] == odds
    assert 0 < odds["after"]["attacker"]["any"] < 1


def test_a_book_can_be_read_though_python_never_comes(browser):  # noqa: F811
    with hosting() as hosted:
        hosted.withheld.append("rulewright.bin")
        with visiting(browser, hosted, locale="pt-BR") as page:
            with page.expect_popup() as opened:
                page.get_by_role("link", name="Tronos").click()
            expect(opened.value.locator("body")).to_contain_text("Contra-Ataque")
            expect(page.get_by_role("status").first).to_contain_text("não conseguiu abrir")
            hosted.withheld.clear()
            page.reload()
            expect(page.get_by_role("button", name="Tronos")).to_be_visible()


def test_it_asks_no_other_host_and_works_offline_after_a_visit(browser, tmp_path):  # noqa: F811
    def start():
        flags = [f"--log-net-log={tmp_path}/net.json"]
        return browser.browser_type.launch_persistent_context(
            tmp_path / ".profile", executable_path=CHROMIUM, args=flags
        )

    with hosting() as hosted, start() as context:
        context.set_default_timeout(60_000)
        (page := context.new_page()).goto(hosted.address)
        page.get_by_role("button", name="New game").click()
        page.get_by_label("Title").fill("Salt")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Download").click()
        assert page.evaluate(_IS_OFFLINE_READY)
        assert sum(size for _, size in hosted.sent) <= 20e6
        hosted.withheld.append("typst")
        page.get_by_role("button", name="Book PDF").click()
        expect(page.get_by_text("The first PDF needs a connection")).to_be_visible()
        hosted.withheld.clear()
        downloaded(page, page.get_by_role("button", name="Cards PDF"))
    # Chromium's own log has the workers' requests too, each with the site that made it.
    events = json.loads((tmp_path / "net.json").read_text("utf-8"))["events"]
    made = [x["params"] for x in events if x.get("params", {}).get("initiator") == hosted.origin]
    assert any(one["url"].endswith("typst.zip") for one in made)
    assert [one["url"] for one in made if not one["url"].startswith(hosted.address)] == []

    with start() as context:
        context.set_default_timeout(60_000)
        (page := context.new_page()).goto(f"{hosted.address}#fight")
        button(page, "Start the fight").click()
        expect(page.get_by_role("log")).to_contain_text("Round 1")
        page.get_by_role("link", name="Download").click()
        book = PdfReader(downloaded(page, page.get_by_role("button", name="Book PDF")))
        assert "salt" in book.pages[0].extract_text().lower()


def test_two_tabs_share_one_draft_and_either_may_close(browser, hosted):  # noqa: F811
    with visiting(browser, hosted, PUNCH) as first:
        set_bonus(first, 2)
        (second := first.context.new_page()).goto(first.url)
        expect(bonus(second)).to_have_text("+2")
        set_bonus(second, 3)
        expect(bonus(first)).to_have_text("+3")
        first.close()
        set_bonus(second, 4)
        save(second, hosted)
    assert "{bonus: 4}" in Path("brawl/actions.yaml").read_text("utf-8")


def test_a_tab_with_a_python_of_its_own_overwrites_nothing(browser, hosted):  # noqa: F811
    with visiting(browser, hosted, PUNCH) as first:
        without_shared_workers(first)
        expect(bonus(first)).to_have_text("+1")
        (second := first.context.new_page()).goto(first.url)
        set_bonus(second, 3)
        save(second, hosted)
        set_bonus(first, 2)
        first.keyboard.press("Control+S")
        expect(first.locator("#toasts")).to_contain_text("Not stored")
        expect(first.locator("#alerts")).to_contain_text("Another tab")
        assert "{bonus: 2}" in all_my_work(first)["brawl/actions.yaml"]
        hosted.to_disk(second)
    assert "{bonus: 3}" in Path("brawl/actions.yaml").read_text("utf-8")


def test_full_storage_says_so_and_catches_up_once_there_is_room(browser):  # noqa: F811
    with hosting() as hosted, browser.new_context() as context:
        context.set_default_timeout(60_000)
        tools = context.new_cdp_session(page := context.new_page())
        tools.send("Storage.overrideQuotaForOrigin", {"origin": hosted.origin, "quotaSize": 1})
        page.goto(hosted.address)
        page.get_by_role("button", name="New game").click()
        page.get_by_label("Title").fill("Salt")
        page.keyboard.press("Enter")
        expect(page.locator("#alerts")).to_contain_text("storage is full")
        expect(page.locator("#bar [role=status]")).to_contain_text("Unsaved")
        button(page, "Save").click()
        expect(page.locator("#toasts")).to_contain_text("Not stored")
        assert "name: Salt" in all_my_work(page)["salt/pack.yaml"]
        tools.send("Storage.overrideQuotaForOrigin", {"origin": hosted.origin})
        expect(page.locator("#alerts")).to_be_empty()
        hosted.to_disk(page)
    assert run("test", "salt").status == 0


def test_refused_storage_says_so_and_the_work_can_be_taken_elsewhere(browser, tmp_path):  # noqa: F811
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    profile = write(".profile", {"Default/Preferences": json.dumps(blocked)}).resolve()
    launch, warnings = browser.browser_type.launch_persistent_context, []
    with hosting() as hosted:
        with launch(profile, executable_path=CHROMIUM) as context:
            context.set_default_timeout(60_000)
            (page := context.new_page()).goto(hosted.address)
            expect(page.locator("#alerts")).to_contain_text("does not let the site store")
            page.get_by_role("button", name="Preparo").click()
            page.get_by_role("link", name="Book", exact=True).click()
            page.get_by_label("Title").fill("Mesa de Sexta")
            page.keyboard.press("Tab")
            expect(page.locator("#bar .home")).to_have_text("Mesa de Sexta")
            backing_up = button(page.locator("#alerts"), "Download all my work")
            shutil.copy(downloaded(page, backing_up), "mine.zip")
            with page.expect_event("dialog") as warning:
                page.on("dialog", lambda one: warnings.append(one.type))
                page.close(run_before_unload=True)
            warning.value.accept()
        assert warnings == ["beforeunload"]

        with visiting(browser, hosted) as page:
            for count in (1, 2):
                button(page, "Bring in a zip…").click()
                page.get_by_label("Zip file").set_input_files("mine.zip")
                button(page, "Open").click()
                expect(page.locator(".kept")).to_have_count(count)
            page.locator(".kept .tile").first.click()
            expect(page.locator("#bar .home")).to_have_text("Mesa de Sexta")
            page.locator("#bar .home").click()
            button(page, "Delete: Mesa de Sexta").first.click()
            button(page.get_by_role("dialog"), "Delete").click()
            expect(page.locator(".kept")).to_have_count(1)
            hosted.to_disk(page)
    assert [path.name for path in Path().glob("unsaved_*")] == ["unsaved_preparo_2"]
    assert run("check", "unsaved_preparo_2").status == 0


def test_a_pack_cannot_be_put_where_it_would_not_be_kept(browser):  # noqa: F811
    with hosting("preparo") as hosted, visiting(browser, hosted, "changes") as page:
        button(page, "Save").click()
        for name in ("/tmp/mine", "../mine", "a/b", ".mine"):
            page.get_by_label("Folder").fill(name)
            page.keyboard.press("Enter")
            expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("plain name")
            expect(page.locator("dialog[aria-busy]")).to_have_count(0)
        assert list(hosted.stored(page.context)["files"]) == ["open.json"]


def test_what_format_1_stored_opens_whole(browser):  # noqa: F811
    paths = filter(Path.is_file, STORED.rglob("*"))
    files = {path.relative_to(STORED).as_posix(): path.read_bytes() for path in paths}
    with hosting() as hosted:
        hosted.prepare = lambda context: hosted.stored(context, files, format=1, generation=9)
        with visiting(browser, hosted, PUNCH) as page:
            expect(page.locator(".entry")).to_contain_text("at +4")
            expect(page.locator("#bar [role=status]")).to_contain_text("Unsaved")
            page.get_by_role("link", name="Fight", exact=True).click()
            expect(page.get_by_role("log")).to_contain_text("ana uses Punch on bruno")
            page.locator("#bar .home").click()
            page.get_by_role("button", name="Preparo").click()
            button(page, "Discard").click()
            expect(page.locator("#bar .home")).to_have_text("Mesa de Sexta")
            assert hosted.stored(page.context)["format"] == 1


def test_what_a_newer_format_stored_is_left_alone(browser):  # noqa: F811
    files = {"future": b"?"}
    with hosting() as hosted:
        hosted.prepare = lambda context: hosted.stored(context, files, format=2)
        with visiting(browser, hosted) as page:
            page.get_by_role("button", name="Preparo").click()
            expect(page.get_by_role("searchbox")).to_be_visible()
            expect(page.locator("#alerts")).to_contain_text("A newer version")
            assert hosted.stored(page.context) == {"format": 2, "files": files}


def test_a_link_leads_to_the_site_that_made_it(browser, hosted):  # noqa: F811
    with visiting(browser, hosted, PUNCH) as page:
        set_bonus(page, 6)
        page.get_by_role("link", name="Download").click()
        page.get_by_role("button", name="Share").click()
        address = page.get_by_role("dialog").get_by_label("Link").input_value()
    assert address.startswith(f"{hosted.origin}{SUB_PATH}#link/")
    hosted.prepare = lambda _: None
    with visiting(browser, hosted, address.partition("#")[2]) as page:
        expect(page.get_by_role("heading", level=1)).to_have_text("Tavern Brawl")
        page.get_by_role("button", name="Keep").click()
        expect(page.locator("#toasts")).to_contain_text("Kept as brawl")
        hosted.to_disk(page)
    assert "{bonus: 6}" in Path("brawl/actions.yaml").read_text("utf-8")


def test_a_long_job_gives_way_to_the_page_and_can_be_cancelled(browser):  # noqa: F811
    with hosting("tronos") as hosted, visiting(browser, hosted, "fight") as page:
        # A duel's thousand fights may be over before the page is looked at.
        for _ in range(4):
            button(page, "Add a combatant").click()
        button(page, "Simulate").click()
        expect(page.get_by_role("dialog")).to_contain_text("Fights: ")
        expect(page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
        button(page, "Close").click()
        button(page, "Start the fight").click()
        expect(page.get_by_role("log")).to_contain_text("Round 1")
        assert ask(page, "api", "job", job="1") == {"state": "cancelled"}


def test_no_file_of_it_names_the_machine_that_built_it():
    texts = [x.read_text("utf-8") for x in BUILT.rglob("*") if x.suffix in (".js", ".html")]
    assert len(texts) > 50
    assert not any(str(ROOT) in text for text in texts)
