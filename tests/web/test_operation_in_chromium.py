"""An operation across a restart of the server."""

import re

from playwright.sync_api import expect

from sixfold.api.matches import open_match
from sixfold.files.home import saves_folder
from sixfold.files.saves import SaveFile
from sixfold.games.gear.ui.api import build, keep_design
from tests.playing import begin
from tests.server import Server
from tests.web.browsing import click, fits


def seed_that_dents_and_promotes_the_rookie():
    """It is searched for, so that a change to the rules or the bots needs no new one."""
    for seed in range(22, 222):
        match = begin("gear/operation", seed)
        for answer in ("m1", "u1,u2,u3,u7", "bots"):
            match.answer("North", answer)
        for member in match.now.stack.scenes[0].campaign.armies[0].members:
            worn, pilot = member.unit.worn, member.officer
            promoted = member.name == "Sprat" and pilot and (pilot.level, pilot.battles) == (2, 1)
            if promoted and pilot.look in rookies(seed) and worn and worn.lights and not worn.heavies and worn.can_move:
                return str(seed)
    raise AssertionError("no Rookie came through a battle")


def rookies(seed):
    north = begin("gear/operation", seed).now.stack.scenes[0].campaign.armies[0]
    return [officer.look for officer in north.officers() if officer.level == 1]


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
        page.locator("[name=seed]").evaluate(
            "(field, seed) => field.value = seed", seed_that_dents_and_promotes_the_rookie()
        )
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
        assert "Light" in dents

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


def test_a_finished_operation_is_in_the_hall_of_fame_with_a_way_to_its_roster(client):
    table = client.post("/start", data={"scenario": "fleet/operation"}).url.path
    assert "The foremost captain" in client.post(f"{table}/finish", data={"span": "operation"}).text
    hall = client.get("/fleet/hall-of-fame").text
    assert "Operation Slack Water" in hall
    roster = client.get(re.search(r'href="(/fleet/roster/[^"]+)"', hall)[1]).text
    assert "After five battles" in roster
