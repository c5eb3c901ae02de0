"""An operation across a restart of the server."""

from playwright.sync_api import expect

from sixfold.api.matches import open_match
from sixfold.files.home import saves_folder
from sixfold.files.saves import SaveFile
from sixfold.games.gear.ui.api import build, keep_design
from tests.server import Server
from tests.web.browsing import click, fits

SEED = "22"  # North wins the first battle, in which Sprat takes Light damage


def set_out(page, way):
    expect(page.locator("#question")).to_have_text("Choose the next mission")
    expect(page.locator("#decision .option").first).to_contain_text("Estimated odds")
    click(page, "#decision .option")
    if not (sprat := page.locator("#decision .option", has_text="Sprat").locator("input")).is_checked():
        page.locator("#decision input:checked").last.click()
        sprat.check()
    click(page, "#decision button.primary")
    click(page, f'#decision [data-key="{way}"]')


def pilots(page, table):
    """North's, each as a title and a note."""
    page.goto(f"{table}/pages/operation")
    people = page.locator("#side-0 .person:not(.fallen)")
    return {each.locator("h3").inner_text(): each.locator(".footnote").last.inner_text() for each in people.all()}


def test_a_dented_gear_and_a_promoted_pilot_are_there_in_the_next_battle_after_a_restart(page, data_folder):
    keep_design(build("gear", name="Tin Hunter", chassis="Hunter", refit={"armor": 17}))
    with Server(data_folder) as server:
        page.goto(f"{server.url}/gear/operation")
        page.locator("[name=seed]").evaluate("(field, seed) => field.value = seed", SEED)
        page.get_by_role("button", name="Start the operation").first.click()
        page.wait_for_url("**/play/**")
        table = page.url
        recruits = pilots(page, table)
        page.goto(table)
        set_out(page, "bots")
        before = pilots(page, table)
        promoted = next(title for title, note in before.items() if "Sprat" in note)
        assert promoted.replace("Corporal", "Private") in recruits.keys() - before.keys()
        _, gear, dents = before[promoted].split(" · ")
        assert dents.startswith("Light")

        server.kill()
        server.start()
        assert pilots(page, table) == before
        page.set_viewport_size({"width": 390, "height": 800})
        assert fits(page)
        page.get_by_role("button", name="Add Tin Hunter").click()
        expect(page.locator("#decision")).to_contain_text("as Tin Hunter")
        click(page, '#decision [data-key="done"]')
        set_out(page, "map")
        with SaveFile(next(saves_folder().glob("*.sixfold"))) as save:
            pieces = open_match(save).now.stack.scenes[-1].battle.pieces.values()
        (unit,) = (piece.unit for piece in pieces if piece.name == gear)
        assert (unit.profile.crew.name, unit.lights > 0, unit.armor < unit.profile.armor) == ("Qualified", True, True)

        page.locator("button[name=span][value=battle]").first.evaluate("button => button.click()")
        expect(page.locator("#question")).to_contain_text("Spend supply", timeout=60_000)
        page.goto(f"{table}/pages/operation")
        expect(page.locator("#history p")).to_have_count(2)
        expect(page.locator("#side-0 .person", has_text=promoted.partition(" ")[2])).to_contain_text(
            "Promoted to Corporal"
        )
