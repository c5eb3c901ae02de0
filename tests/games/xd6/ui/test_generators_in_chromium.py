import re

import pytest
from playwright.sync_api import expect

from sixfold import xd6
from sixfold.files.library import Library


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, key):
    return page.locator(f'[id="is:{key}"]')


def test_the_map_by_keyboard_and_a_route_by_mouse(page, server):
    stars = {"0101": "yes", "0102": "no", "0103": "yes", "0105": "yes", "0103.name": "Middle"}
    id = xd6.keep_sheet(xd6.sector(1).edit(stars))
    page.goto(f"{server.url}/xd6/sector?id={id}")
    expect(page.locator('#map a[tabindex="0"]')).to_have_count(1)
    page.locator("#hex-0101").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#world h2")).to_have_text("Middle")
    expect(page.locator("#hex-0103")).to_be_focused()
    expect(page.locator("#hex-0105")).to_have_attribute("aria-label", re.compile("in reach"))

    field(page, "0103.notes").fill("Typed, then the map was clicked")
    page.get_by_role("link", name="Roll here").click()
    expect(button(page, "Patron")).to_be_in_viewport(ratio=1)
    page.locator("#hex-0101").click()
    expect(page.locator("#world")).to_contain_text("Hex 0101")
    assert xd6.open_sheet(id).result.at("0103").notes == "Typed, then the map was clicked"

    page.get_by_role("link", name="Pick on the map").click()
    expect(page.get_by_role("status")).to_contain_text("Choose where to go")
    page.locator("#hex-0105").click()
    expect(page.locator("#travel")).to_contain_text("21 days with recharging: 2 transits, 4 parsecs")
    page.get_by_label("Drive").select_option("late-galactic")
    expect(page.locator("#travel")).to_contain_text("4 days with recharging: 1 transit")


def test_edit_lock_refusal_and_undo_on_a_phone(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/xd6/creature?seed=1")
    field(page, "name").fill("Moa")
    field(page, "stamina").fill("plenty")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('Stamina: expected a whole number, not "plenty"')
    expect(field(page, "name")).to_have_value("Moa")
    expect(field(page, "stamina")).to_be_focused()

    field(page, "stamina").fill("77")
    page.keyboard.press("Enter")
    expect(button(page, "Lock Stamina")).to_have_attribute("aria-pressed", "true")
    button(page, "Lock Reason").click()
    expect(button(page, "Reroll Reason")).to_be_disabled()
    before = xd6.open_sheet(1).draft.fields
    with page.expect_response(lambda response: response.status == 200):
        button(page, "Reroll unlocked").click()
    after = xd6.open_sheet(1).draft.fields
    assert after != before
    assert (after["name"], after["stamina"], after["reason"]) == ("Moa", "77", before["reason"])
    expect(field(page, "trait_1")).to_have_value(after["trait_1"])
    button(page, "Undo").click()
    expect(field(page, "trait_1")).to_have_value(before["trait_1"])

    for address in ("/xd6/sector?seed=1&hex=0101", "/xd6/encounter-table?seed=1", "/xd6/generators", "/library"):
        page.goto(server.url + address)
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_typing_survives_a_server_that_has_stopped(page, server):
    page.goto(f"{server.url}/xd6/npc?seed=1")
    field(page, "name").fill("Ana")
    server.kill()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    server.start()
    field(page, "name").press("Enter")
    expect(page.locator("h1")).to_have_text("Ana")


def test_clicks_and_typing_that_outrun_the_server_all_count(page, server):
    page.goto(f"{server.url}/xd6/npc?seed=1")
    page.evaluate("""() => {
        for (const key of ["name", "build"]) document.getElementById(`lock:${key}`).click();
        setTimeout(() => (document.getElementById("is:notes").value = "Typed meanwhile"));
    }""")
    expect(button(page, "Lock Build")).to_have_attribute("aria-pressed", "true")
    expect(field(page, "notes")).to_have_value("Typed meanwhile")
    assert xd6.open_sheet(1).draft.locked == ("name", "build")


def test_a_note_in_paragraphs_is_saved_by_print_and_back_shows_no_conflict(page, server):
    page.goto(f"{server.url}/xd6/creature?seed=1")
    field(page, "notes").press_sequentially("One\n\nTwo")
    page.get_by_role("link", name="Print").dblclick()
    assert page.locator(".notes").inner_text() == "One\n\nTwo"
    page.go_back()
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    page.wait_for_load_state()
    expect(field(page, "notes")).to_have_value("One\n\nTwo")
    field(page, "notes").fill("Three")
    page.get_by_role("link", name="Library", exact=True).click()
    expect(page.locator(".shelf li")).to_have_count(1)
    assert xd6.open_sheet(1).draft.fields["notes"] == "Three"


def test_typing_outlasts_a_reload_and_a_closed_tab(page, server):
    tab = page.context.new_page()
    tab.goto(f"{server.url}/xd6/npc?seed=1")
    field(tab, "notes").fill("Owes the crew")
    tab.reload()
    expect(field(tab, "notes")).to_have_value("Owes the crew")
    tab.close()

    page.goto(f"{server.url}/xd6/npc?seed=2")
    expect(field(page, "notes")).to_have_value("")
    button(page, "Take it up").click()
    button(page, "Save what I typed").click()
    expect(button(page, "Undo")).to_be_enabled()
    assert xd6.open_sheet(1).draft == xd6.generate("npc", 1, notes="Owes the crew").draft
    assert page.evaluate("Object.keys(localStorage)") == []


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "Mine"), ("Keep the other", "Theirs")])
def test_a_real_conflict_shows_both_and_is_settled(page, server, choice, kept):
    address = f"{server.url}/xd6/npc?id={xd6.keep_sheet(xd6.generate('npc', 1))}"
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(address)
    field(other, "name").fill("Theirs")
    field(other, "name").press("Enter")
    expect(other.locator("h1")).to_have_text("Theirs")
    field(page, "name").fill("Mine")
    field(page, "notes").fill("Not in dispute")
    field(page, "notes").press("Control+Enter")
    expect(page.get_by_role("alert").locator("dd")).to_have_text(["Mine", "Theirs"])
    button(page, choice).click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert (xd6.open_sheet(1).title, xd6.open_sheet(1).draft.fields["notes"]) == (kept, "Not in dispute")


def test_double_clicks_count_once_and_a_world_with_a_patron_is_not_rerolled_unasked(page, server):
    page.goto(f"{server.url}/xd6/sector?seed=1&set.0101=yes&hex=0101")
    field(page, "0101.notes").fill("Typed")
    button(page, "Keep").dblclick(delay=150)
    expect(button(page, "Undo")).to_be_enabled()
    button(page, "Patron").dblclick()
    expect(page).to_have_url(re.compile("patron"))
    assert [item.kind for item in Library().items()] == ["patron", "sector"]
    world = xd6.open_sheet(1).result.at("0101")
    assert world.notes == "Typed"

    page.goto(f"{server.url}/xd6/sector?id=1&hex=0101")
    button(page, "Reroll world").click()
    expect(page.get_by_role("alert")).to_contain_text(f"is kept on {world.name}")
    button(page, "Leave it as it is").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert xd6.open_sheet(1).result.at("0101") == world
    button(page, "Remove star").click()
    button(page, "Go ahead").click()
    expect(page.locator("#world")).to_contain_text(re.compile(f"Empty space.*{Library().get(2).title}", re.S))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_downloaded_map_is_what_the_screen_shows(page, server, scheme):
    def drawn():
        paths = [
            page.locator(f".star-map > g:not(.legend) > .{name}").get_attribute("d") for name in ("route", "reach")
        ]
        return *paths, page.locator(".sky").evaluate("sky => getComputedStyle(sky).fill")

    page.emulate_media(color_scheme=scheme)
    page.goto(f"{server.url}/xd6/sector?seed=1&set.0101=yes&set.0103=yes&hex=0101&to=0103")
    on_screen = drawn()
    page.get_by_text("Download").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="SVG map").click()
    page.emulate_media(color_scheme="no-preference")
    page.goto("about:blank")
    page.set_content(download.value.path().read_text("utf-8"))
    assert all(on_screen)
    assert drawn() == on_screen
