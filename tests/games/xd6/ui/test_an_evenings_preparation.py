"""The whole workshop, as a referee uses it, with a crash and a change of browser in the middle."""

from playwright.sync_api import expect

EXPLORER_STEPS = {"endurance": "1", "armor": "-1", "crew": "1", "cargo": "1", "guns": "-2", "agility": "-2"}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def save(page):
    press(page, "Save to library")
    expect(page.get_by_role("status")).to_contain_text("Saved in the library")


def fields(page):
    return page.locator(".entry [name^='is:']").evaluate_all("fields => fields.map(field => [field.name, field.value])")


def hexes(page):
    return page.locator("#map a").evaluate_all("hexes => hexes.map(hex => hex.ariaLabel)")


def test_a_character_a_ship_a_sector_and_a_patron_outlive_a_restart(page, browser, server):
    page.goto(f"{server.url}/xd6/")
    follow(page, "New character")
    page.get_by_label("Name").fill("Ana Reyes")
    page.get_by_role("radio", name="Pilot").check()
    press(page, "Roll the rest")
    expect(page.locator(".gauge", has_text="Skill points")).to_contain_text("5 of 5")
    save(page)
    character = page.locator(".figures").inner_text()

    page.goto(f"{server.url}/xd6/")
    follow(page, "New ship")
    page.get_by_label("Name").fill("Far Lantern")
    page.get_by_role("radio", name="Picket").check()
    for category, steps in EXPLORER_STEPS.items():
        page.locator(f'[name="steps.{category}"]').select_option(steps)
    page.get_by_label("FTL Engines").check()
    page.get_by_label("Advanced Sensors").check()
    page.get_by_label("Small, 24 spaces").fill("1")
    save(page)

    page.goto(f"{server.url}/xd6/")
    follow(page, "Sectors")
    page.get_by_label("Seed").fill("1")
    press(page, "Roll this seed")
    page.wait_for_url("**seed=1")
    page.locator("#map a:not([aria-label$=empty])").nth(5).click()
    heading = page.locator("#world h2")
    old_name, old_map = heading.inner_text(), hexes(page)
    press(page, "Reroll world")
    expect(heading).not_to_have_text(old_name)
    sector, world, card, new_map = page.locator("h1").inner_text(), heading.inner_text(), fields(page), hexes(page)
    assert sum(old != new for old, new in zip(old_map, new_map, strict=True)) == 1

    press(page, "Patron")
    expect(page.get_by_role("textbox", name="World")).to_have_value(world)
    patron, job = page.locator("h1").inner_text(), fields(page)

    server.kill()
    server.start()
    with browser.new_context() as another_browser:
        page = another_browser.new_page()
        page.goto(f"{server.url}/library")
        expect(page.locator(".shelf h2")).to_have_text([patron, sector, "Far Lantern", "Ana Reyes"])
        follow(page, "Ana Reyes")
        expect(page.locator(".figures")).to_have_text(character, use_inner_text=True)
        page.goto(f"{server.url}/library")
        follow(page, "Far Lantern")
        expect(page.get_by_role("status")).to_contain_text("Legal Price 27,700,000 Cr")
        expect(page.locator(".figures")).to_contain_text("138,500 Cr")
        page.goto(f"{server.url}/library")
        follow(page, sector)
        page.locator("#map").get_by_role("link", name=world).click()
        expect(page.locator("#world h2")).to_have_text(world)
        assert (fields(page), hexes(page)) == (card, new_map)
        follow(page, patron)
        expect(page.locator("h1")).to_have_text(patron)
        assert fields(page) == job
