"""The workbench's Fight view, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from brawl import brawl
from conftest import run, write
from field import drawn, field
from fight_table import DUEL, Table
from workbench import browser, either, on_the_site_too, save, serving, visiting  # noqa: F401

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def served(either):  # noqa: F811
    brawl({"{target} is too far away": f"{{target}} is too far {MARKUP}"})
    with either("brawl") as served:
        yield served


@pytest.fixture
def page(browser, served):  # noqa: F811
    with visiting(browser, served, "fight") as page:
        page.get_by_label("Seed").fill("1")
        yield page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab_to(page, control):
    expect(control).to_be_enabled()
    for _ in range(60):
        if control.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the Tab key never reaches {control}")


def press(page, name):
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")


@on_the_site_too
def test_a_fight_is_played_with_the_mouse_and_an_exchange_is_saved(page, served):
    account, bruno = page.get_by_role("log"), page.get_by_role("article", name="bruno")
    page.get_by_label("Wits").fill("5")
    page.get_by_label("Who plays").select_option(label="Play all sides")
    button(page, "Start the fight").click()
    # The set-up has a button of the same name.
    expect(account).to_be_visible()
    button(page, "Add a combatant").click()
    page.get_by_role("dialog").get_by_label("Side").fill("blue")
    button(page, "Add").click()

    button(page, "Punch").click()
    expect(button(page, "bruno")).to_have_attribute("aria-pressed", "true")
    page.locator("svg [data-name=newcomer]").click()
    expect(button(page, "newcomer")).to_have_attribute("aria-pressed", "true")
    button(page, "Do it").click()
    button(page, "Duck").click()
    expect(account).to_contain_text("ana uses Punch on newcomer")
    account.locator("p", has_text="against").get_by_role("button").last.click()
    expect(account.get_by_role("table").first).to_contain_text("Duck")

    button(bruno, "Referee").click()
    page.get_by_label("New value").fill("4")
    button(page, "Set").click()
    expect(bruno).to_contain_text("4/15")
    page.reload()
    expect(bruno).to_contain_text("4/15")

    button(page, "Save as example").click()
    expect(page.get_by_role("dialog")).to_contain_text("do: duck")
    button(page, "Add to the pack").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    button(page, "Undo").click()
    expect(bruno).to_contain_text("15/15")
    save(page, served)
    assert run("test", "brawl").status == 0


@on_the_site_too
def test_a_fight_is_played_by_keyboard_and_a_reason_stays_text(page):
    press(page, "Start the fight")
    press(page, "Step")
    expect(button(page, "Do it")).to_be_focused()
    for axis in "xy":
        tab_to(page, page.get_by_label(axis, exact=True))
        page.keyboard.type("0")
    tab_to(page, page.get_by_role("application", name="Map"))
    for key in ("ArrowLeft", "ArrowLeft", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("article", name="ana")).to_contain_text("(−2, 1)")
    press(page, "Undo")
    expect(button(page, "Punch")).to_be_visible()

    tab_to(page, button(page.get_by_role("article", name="bruno"), "Referee"))
    page.keyboard.press("Enter")
    page.keyboard.type("Place")
    page.keyboard.press("Tab")
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem").first).to_contain_text(f"bruno is too far {MARKUP}")
    press(page, "Allow Punch")
    press(page, "Allow it anyway")
    expect(page.get_by_role("log")).to_contain_text("ana uses Punch on bruno")


@on_the_site_too
def test_a_set_up_survives_a_reload_and_its_fight_is_watched_to_the_end(page):
    page.get_by_label("Who plays").select_option(label="Watch")
    page.get_by_label("Brawn").fill("9")
    page.get_by_role("application", name="Map").click(position={"x": 20, "y": 20})
    expect(page.get_by_role("alert").filter(has_text="brawn")).to_be_visible()
    expect(page.get_by_label("x", exact=True)).not_to_have_value("0")
    page.reload()
    expect(page.get_by_label("Brawn")).to_have_value("9")
    page.get_by_label("Brawn").fill("5")
    button(page, "Remove Bottle").click()
    page.get_by_text("Conditions", exact=True).click()
    button(page, "Add condition").click()
    button(page, "Start the fight").click()
    expect(page.get_by_role("article", name="ana")).to_contain_text("dazed")
    expect(page.get_by_role("article", name="ana")).not_to_contain_text("bottle")
    button(page, "Next maneuver").click()
    expect(button(page, "Undo")).to_be_enabled()
    button(page, "Finish the fight").click()
    expect(page.get_by_role("region", name="Decision")).to_contain_text("wins")


@on_the_site_too
def test_terrain_is_drawn_and_a_walk_goes_round_its_walls(browser, either):  # noqa: F811
    field(drawn("Ab"))
    write("field", {"cave.yaml": json.dumps(drawn("...~.b A#...."))})
    with either("field") as served, visiting(browser, served, "fight") as page:
        page.get_by_label("Load a scenario or party…").select_option(label="Cave")
        expect(page.locator("svg[role=application] .table-wall")).to_have_count(1)
        expect(page.locator("svg[role=application] .table-difficult")).to_have_count(1)
        button(page, "Start the fight").click()
        button(page, "Walk").click()
        expect(page.locator("svg .table-ends")).to_have_count(1)
        for axis, figure in (("x", "2"), ("y", "0")):
            page.get_by_label(axis, exact=True).fill(figure)
        button(page, "Do it").click()
        expect(page.get_by_role("log")).to_contain_text("a moves 4 to (2, 0)")
        points = page.locator("svg .table-trail").get_attribute("points")
        assert len(points.split()) == 5


def test_a_double_click_is_one_decision(browser, served):  # noqa: F811
    table = Table(served).start().decide("act", id="punch")
    with visiting(browser, served, "fight") as page:
        button(page, "Don't react").hover(position={"x": 70, "y": 10})
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            expect(page.locator("button:hover")).to_have_text("End turn")
        button(page, "Undo").click()
        expect(button(page, "Duck")).to_be_visible()
    assert table.reopen().waiting == ("reaction", "bruno")


def test_a_muted_reaction_is_one_press_away(browser, served):  # noqa: F811
    Table(served).start().decide("act", id="punch")
    with visiting(browser, served, "fight") as page:
        button(page, "When to ask…").click()
        page.get_by_role("group", name="bruno").get_by_label("Duck").check()
        button(page, "Apply").click()
        expect(page.get_by_role("log")).to_contain_text("11 against 6")
        button(page.get_by_role("region", name="Go back and react"), "Duck").first.click()
        expect(page.get_by_role("log")).to_contain_text("11 against 8")


def test_a_set_up_uses_what_it_shows_and_asks_before_it_drops_work(browser, served):  # noqa: F811
    dazed = DUEL["combatants"]["bruno"] | {"dazed": {"culprit": "ana"}}
    scenario = {"combatants": DUEL["combatants"] | {"bruno": dazed}}
    table = Table(served).start(scenario=scenario).decide("decline")
    with visiting(browser, served, "fight/setup") as page:
        asking = page.get_by_role("dialog", name="Drop this work?")
        page.get_by_label("Brawn").fill("")
        expect(page.get_by_label("Brawn")).to_have_attribute("placeholder", "3")
        page.get_by_label("Name").fill("eva")
        for label, option in (("Creature", "Blank sheet"), ("Load a", "One against one")):
            page.get_by_label(label).select_option(label=option)
            button(asking, "Cancel").click()
        button(page, "Remove").click()
        button(asking, "Cancel").click()
        expect(page.get_by_label("Creature")).to_have_value("sailor")
        button(page, "Start the fight").click()
        button(asking, "Drop it").click()
        expect(page.get_by_role("article", name="bruno")).to_contain_text("dazed")
    stats = table.reopen().sheet("eva")["stats"]
    assert (stats["brawn"], stats["wits"]) == (3, 3)


@pytest.mark.slow
def test_a_referee_runs_two_fights_by_touch_on_a_phone(browser, served):  # noqa: F811
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone, locale="pt-BR") as context:
        page, errors = context.new_page(), []
        context.on("weberror", lambda event: errors.append(event.error))
        Table(served).start(policies={"bruno": "never"}).decide("set", path="bruno.grit", value=2)
        page.goto(f"{served.address}#fight")

        def tap(*names):
            for name in names:
                # Taps in one place, at a script's speed, would count as a double tap.
                page.wait_for_timeout(360)
                button(page, name).last.tap()
                assert page.evaluate("document.documentElement.scrollWidth") == 390

        tap("Mais", "Dados e reações")
        page.get_by_label("O lado red rola").tap()
        tap("Aplicar", "Punch", "Executar", "Duck", "6", "Usar estes dados")
        expect(page.get_by_role("log")).to_contain_text("Duck")
        page.get_by_label("Os dados que você rolou").wait_for(state="detached")
        tap("Desfazer", "6", "Usar estes dados")
        expect(page.get_by_role("log")).to_contain_text("6 6 = 12")
        tap("Guardar", "Adicionar ao pacote", "Próximo combate com estes combatentes")
        expect(page.get_by_role("button", name="bruno")).to_contain_text("fora de combate")
        page.get_by_label("Cenário ou grupo").select_option(label="Red")
        page.get_by_label("Como qual lado").select_option("blue")
        tap("Trazer", "Começar o combate")
        expect(page.get_by_role("log")).to_contain_text("Rodada 1")
        tap("Combatentes")
        expect(page.get_by_role("article", name="ana_2")).to_be_visible()
        assert not errors


@on_the_site_too
def test_a_set_up_is_simulated_as_sim_would(page, served):
    button(page, "Simulate").click()
    expect(page.get_by_role("dialog")).to_contain_text("Fights: 1000, all by tactics, from seed 1")
    shown = page.get_by_role("row", name="red wins").locator("b").inner_text()
    button(page, "Close").click()
    button(page, "Keep for later").click()
    page.get_by_role("dialog").get_by_label("Name").fill("pair")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    save(page, served)
    wins = run("sim", "brawl/pair.fight.yaml", "--seed", 1, "--json").json["wins"]
    assert shown == f"{wins['red'] / 1000:.1%}"
