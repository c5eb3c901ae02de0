from playwright.sync_api import expect

from sixfold.games.xd6.ui.api import builders, generators
from tests.web.browsing import click, fits, kind, press

NAME = "Tramp <One>"


def question(page):
    return page.locator("#question").inner_text()


def test_a_trading_voyage_with_a_restart_in_it(page, server):
    page.goto(f"{server.url}/xd6/free-trader")
    page.get_by_label("The ship's name").fill(NAME)
    page.get_by_label("Seed").fill("5")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".option[data-key=sellers] .odds-key")).to_contain_text("Found")
    click(page, ".option[data-key=sellers]")
    click(page, ".option[data-key=buy-luxury]")
    page.locator("#decision input[name=answer]").fill("1")
    press(page, "Enter")
    expect(page.locator(".facts").last).to_contain_text("Own goods: 1 of 250")

    before = page.locator("#decision").inner_html()
    server.kill()
    server.start()
    page.reload()
    assert page.locator("#decision").inner_html() == before

    assert page.locator("#decision .option:visible").count() < 8
    page.get_by_role("button", name="Job board").click()
    expect(page.locator(".option[data-key=job-1]")).to_be_visible()
    expect(page.locator(".option[data-key=buy-bulk]")).to_be_hidden()

    home, goal = question(page), page.locator(".option:has-text('Fly to')").first.get_attribute("data-key")
    click(page, f".frame:not([hidden]) .place[data-id='{goal}']")
    assert question(page) != home
    while not page.locator(".option[data-key=sell-luxury]").count():
        assert kind(page), "the voyage ended early"
        click(page, ".option:visible")
    click(page, ".option[data-key=sell-luxury]")
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)

    page.get_by_role("link", name="Books").click()
    expect(page.locator("h1")).to_have_text(f"The {NAME}")
    for entry in ("Bought luxury items", "Freight delivered", "Sold luxury items"):
        expect(page.get_by_role("region", name="Ledger")).to_contain_text(entry)
    expect(page.locator(".almanac .port")).to_have_count(2)
    assert len(page.locator(".chart .series").get_attribute("points").split()) > 3
    assert fits(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="The whole ledger as CSV").click()
    assert "Sold luxury items" in download.value.path().read_text("utf-8")


def test_a_campaign_starts_from_the_library(client):
    ship = builders.keep_design(builders.sample("ship", "Explorer"))
    hero = builders.keep_design(builders.build("character", name="Ada <V>", archetype="Merchant"))
    sector = generators.sector(7)
    form = {"years": "1", "months": "0", "cash": "5000", "subsidy": "30", "acquired": "sponsored"}
    form |= {"hero_points": "vital", "ship": ship, "crew": hero, "sector": generators.keep_sheet(sector)}
    table = client.post("/xd6/free-trader", data=form).text
    for expected in ("Ada &lt;V&gt;", "of 40 spaces", "Sponsorship", sector.result.worlds[0].name):
        assert expected in table
    assert 'kind = "sector"' in client.post("/xd6/free-trader", data=form | {"do": "save"}).text

    refused = client.post("/xd6/free-trader", data=form | {"cash": "lots"})
    assert refused.status_code == 422
    assert 'value="lots"' in refused.text
