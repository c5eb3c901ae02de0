from msgspec.structs import replace
from playwright.sync_api import expect

from sixfold.api.matches import open_match
from sixfold.files.documents import Playable, stock_scenario
from sixfold.files.home import saves_folder
from sixfold.files.saves import SaveFile
from sixfold.games.marine.career.sheets import service_in
from tests.playing import begin
from tests.web.browsing import click, fits, kind, press
from tests.web.test_accessibility import QUICK, serious

NAME = "Ada <Vance>"


def lucky_seed():
    """One with which the clicks below soon lead to a Review Board, and a promotion."""
    game, scenario = stock_scenario("marine/career")
    for seed in range(34, 200):
        match = begin(Playable(game, replace(scenario, name=NAME)), seed)
        match.answer("squad", "gaea-prime")
        if "go" not in (asked := match.now.prompts["squad"].prompt).keys():  # noqa: SIM118
            continue
        match.answer("squad", "go")
        match.finish("squad", "campaign" if "campaign" in match.spans() else "career")
        for _ in range(16):
            if match.result or "Review Board" in (asked := match.now.prompts["squad"].prompt).question():
                break
            if "mission" in match.spans():
                match.finish("squad", "mission")
            else:
                match.answer("squad", asked.keys()[0])
        if match.result is None and "Review Board" in asked.question():
            match.answer("squad", "yes")
            if service_in(match.now.stack).rank == "corporal":
                return str(seed)
    raise AssertionError("no Star was promoted")


def question(page):
    return page.locator("#question").inner_text()


def bot_finishes(page, span):
    press(page, "p")
    click(page, f"button:has-text('Finish this {span}')")


def test_a_new_star_goes_through_a_campaign_a_promotion_and_a_restart(page, server):
    page.goto(f"{server.url}/marine/")
    page.get_by_label("Set up Career").click()
    page.get_by_label("The Star's name").fill(NAME)
    page.get_by_label("Seed").fill(lucky_seed())
    page.get_by_role("button", name="Play", exact=True).click()
    page.locator("#decision").wait_for()
    with SaveFile(next(saves_folder().glob("*.sixfold"))) as save:  # as in an older save, the board is a question
        match = open_match(save)
        match.configure(replace(match.now.controls, skips_forced=False))
    click(page, ".option:has-text('Gaea Prime')")
    expect(page.locator(".facts h2").last).to_have_text("Private Ada <Vance>")

    click(page, ".option:has-text('Move out')")
    before = page.locator("#decision").inner_html()
    server.kill()
    server.start()
    page.reload()
    assert page.locator("#decision").inner_html() == before
    bot_finishes(page, "campaign")

    while "Review Board" not in question(page):
        assert kind(page), "the career ended early"
        if page.locator("button:has-text('Finish this mission')").count():
            bot_finishes(page, "mission")
        else:
            click(page, ".option")
    expect(page.locator(".option .odds-key").first).to_contain_text("Promoted")
    press(page, "p")
    page.get_by_label("Keep this moment as").fill("Before the board")
    press(page, "Enter")
    click(page, ".option:has-text('Go before the board')")
    page.get_by_label("Add a note to the journal").fill("Two stripes!")
    press(page, "Enter")
    table = page.url

    page.get_by_role("link", name="Career").click()
    expect(page.locator("h1")).to_have_text("Corporal Ada <Vance>")
    assert serious(page, QUICK) == []
    expect(page.locator(".chart text.note")).to_have_text(["Pvt", "Pfc", "Cpl"])
    expect(page.get_by_role("region", name="Campaigns")).to_be_visible()
    assert page.locator(".calendar td.campaign").count() > 0
    assert page.pdf(format="A4").startswith(b"%PDF")
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
    page.get_by_role("link", name="The story so far").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as Markdown").click()
    story = download.value.path().read_text("utf-8")
    for expected in ("## January 2220", r"Ada \<Vance\> is promoted to Corporal.", "> Two stripes!"):
        assert expected in story

    page.goto(table)
    assert fits(page)
    click(page, "button:has-text('Game')")
    click(page, "button:has-text('Go back to: Before the board')")
    assert "Review Board" in question(page)
    bot_finishes(page, "career")
    expect(page.locator("#result")).to_contain_text("Ada <Vance>")
    expect(page.locator(".stage.still")).to_be_visible()  # no replay of what was skipped
    page.goto(f"{server.url}/marine/hall-of-fame")
    expect(page.locator(".hero .epilogue")).to_contain_text("Ada <Vance>")
    assert fits(page)
    page.get_by_role("link", name="Service record").click()
    page.locator("main > details > summary").first.click()
    expect(page.locator(".entries").first).to_contain_text("Finished boot camp")
    expect(page.locator(".star .portrait")).to_be_visible()
    assert fits(page)
