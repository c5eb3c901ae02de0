"""Every game's builders keep the same promise: nothing that a user makes is lost."""

import pytest
from playwright.sync_api import Error, expect

from sixfold.files.library import Library
from sixfold.kit.plugin import plugins
from tests.web.browsing import fits

BUILDERS = {f"{each.game}/{each.kind}": each for plugin in plugins() for each in plugin.builders()}


def name_field(page):
    return page.locator('[name="name"], [name="is.name"], [name="title"], [name="is.title"]')


def settled(page):
    expect(page.locator("#builder")).not_to_have_attribute("aria-busy", "true")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()
    settled(page)


def save_as(page, name):
    name_field(page).fill(name)
    press(page, "Save to library")


def kept():
    return {item.id: item.title for item in Library().items()}


class Questions(list):
    """What a page asked before it discarded something. Each gets the `answer`."""

    answer = True

    def __init__(self, page):
        page.on("dialog", self.reply)

    def reply(self, dialog):
        self.append(dialog.message)
        dialog.accept() if self.answer else dialog.dismiss()


@pytest.mark.parametrize("address", BUILDERS)
def test_nothing_is_lost(page, server, address):
    name, asked = name_field(page), Questions(page)
    page.goto(f"{server.url}/{address}")

    # A double click saves once.
    name.fill("First")
    button(page, "Save to library").dblclick()
    expect(page.locator("#verdict")).to_contain_text("Saved in the library")
    press(page, "Save to library")
    assert (kept(), Library().get(1).revision) == ({1: "First"}, 1)

    # Starting again asks if there is work to lose, and never writes over the design that was saved.
    name.fill("Unsaved")
    asked.answer = False
    start_again = page.locator("[data-starts-again]").first
    start_again.click()
    settled(page)
    expect(name).to_have_value("Unsaved")
    asked.answer = True
    start_again.click()
    settled(page)
    save_as(page, "Second")
    assert (kept(), len(asked)) == ({1: "First", 2: "Second"}, 2)

    # A draft outlasts Back, a reload and a server that does not answer.
    name.fill("Typed")
    page.get_by_role("link", name="Rename, duplicate or earlier versions").click()
    page.wait_for_url("**/library/2")
    page.go_back()
    expect(name).to_have_value("Typed")
    page.context.set_offline(True)
    save_as(page, "Offline")
    expect(page.locator("#verdict")).to_contain_text("not answering")
    page.context.set_offline(False)
    page.reload()
    expect(name).to_have_value("Offline")
    press(page, "Save to library")
    assert kept() == {1: "First", 2: "Offline"}

    # A name given in the library is the design's own.
    Library().rename(2, "Renamed")
    page.reload()
    expect(name).to_have_value("Renamed")

    # A second tab saves first. This one shows both versions, and keeps both.
    other = page.context.new_page()
    other.goto(page.url)
    save_as(other, "Theirs")
    save_as(page, "Mine")
    expect(page.locator("#conflict tbody")).to_contain_text("MineTheirs")
    page.set_viewport_size({"width": 390, "height": 800})
    assert (kept()[2], fits(page)) == ("Theirs", True)
    button(page, "Keep both").dblclick()
    expect(page.locator("#conflict")).to_have_count(0)
    settled(page)
    assert (kept(), len(asked)) == ({1: "First", 2: "Theirs", 3: "Mine"}, 2)


def test_work_outlasts_a_stopped_server_and_a_closed_tab(page, server):
    page.goto(f"{server.url}/xd6/character")
    server.kill()
    page.get_by_label("Notes").fill("One.\n\nTwo.")
    name_field(page).fill("Ana")
    press(page, "TOML")
    expect(page.locator("#verdict")).to_contain_text("not answering")
    with pytest.raises(Error):
        page.reload()
    server.start()
    later = page.context.new_page()
    page.close()
    later.goto(f"{server.url}/xd6/character")
    expect(name_field(later)).to_have_value("")
    press(later, "Carry on with it")
    expect(later.get_by_label("Notes")).to_have_value("One.\n\nTwo.")
    expect(later.locator("#drafts li")).to_have_count(0)
    name_field(later).fill("Ana Reyes")
    with later.expect_popup() as sheet:
        button(later, "Printable sheet").click()
    expect(sheet.value.locator("h1")).to_have_text("Ana Reyes")
    expect(sheet.value.locator(".notes p")).to_contain_text(["One.", "Two."])


@pytest.mark.parametrize(("address", "roll"), [("gear/force", "force"), ("fleet/fleet", "fleet")])
def test_back_from_a_battle_shows_the_design_as_it_was_left(page, server, address, roll):
    asked = Questions(page)
    page.goto(f"{server.url}/{address}")
    for _ in range(2):
        press(page, f"Draw a random {roll}")
    for name in ("Dawn", "Dusk"):
        name_field(page).fill(name)
        button(page, "Take it into battle").click()
        page.wait_for_url(lambda url: "/battle?" in url)
        page.go_back()
        expect(name_field(page)).to_have_value(name)
    assert (kept(), asked, page.locator("#conflict").count()) == ({1: "Dusk"}, [], 0)


def test_a_reload_keeps_a_random_design_and_an_error_stands_by_its_field(page, server):
    page.goto(f"{server.url}/xd6/character?random=1")
    rolled = name_field(page).input_value()
    page.wait_for_url("**/xd6/character")
    page.reload()
    expect(name_field(page)).to_have_value(rolled)
    xp = page.get_by_role("textbox", name="XP")
    xp.fill("lots")
    expect(xp).to_have_accessible_description('expected a whole number, not "lots"')
    expect(page.locator("#verdict")).to_contain_text("Experience, XP: expected")
    expect(xp).to_be_focused()
    xp.fill("1")
    expect(page.locator(".field-error")).to_have_count(0)

    # A link within the page is a new entry of the history, and the draft goes on.
    page.locator("#verdict a").first.click()
    xp.fill("2")
    page.reload()
    expect(xp).to_have_value("2")


def test_undo_takes_back_all_of_a_generated_map(page, server):
    page.goto(f"{server.url}/gear/map?from=delta")
    save_as(page, "Mine")
    painted = page.locator("[name=text]").input_value()
    press(page, "Generate")
    expect(name_field(page)).not_to_have_value("Mine")
    generated = name_field(page).input_value()
    for step, title in (("Undo", "Mine"), ("Redo", generated), ("Undo", "Mine")):
        press(page, step)
        expect(name_field(page)).to_have_value(title)
    assert page.locator("[name=text]").input_value() == painted
    save_as(page, "Still mine")
    assert kept() == {1: "Still mine"}
