"""Deciding on the board with a mouse, a finger and the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from sixfold.engine.view.previews import outlook
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.engine.test_previews import can_attack, play_until
from tests.playing import begin
from tests.web.browsing import click, kind, press, ready, settle
from tests.web.test_table_in_chromium import NOW


def open_at(page, server, scenario, seed, wanted, find=lambda match, seat: None, **options):
    """Open a game at the first prompt that is wanted. Returns what `find` makes of it."""
    with SaveFile(new_save_path("game")) as save:
        match = begin(scenario, seed, store=save, **options)
        found = find(match, play_until(match, wanted)[0])
    page.goto(f"{server.url}/play/{save.path.stem}")
    ready(page)
    return found


def tagged(tag):
    return lambda prompt: prompt.stored_tag == tag


def move_turn_and_shot(match, seat):
    taken = {counter.at for counter in outlook(match, seat).board.counters}
    field = match.now.prompts[seat].prompt.active.field
    for place in (key for key in list(match.now.prompts[seat].prompt.keys()) if key.isdigit()):
        for arrow in outlook(match, seat, place).preview.arrows:
            seen = outlook(match, seat, arrow.at)
            (enemy, best), *_ = seen.prospects
            empty = field.picture.spot(field.hexes[field.find(place)])[0] not in taken
            if empty and len(arrow.answers) == 2 and best.ours.chance and not seen.plans[0].odds:
                return place, arrow.at, enemy.id, seen.counter(seen.subject).name
    raise AssertionError("no hex has a shot")


def test_a_gear_moves_turns_and_fires_in_three_clicks(page, server):
    place, facing, enemy, name = open_at(page, server, "gear/patrol", 1, can_attack, move_turn_and_shot)
    click(page, f'{NOW} .cell[data-id="{place}"]')
    expect(page.locator(f"{NOW} .ghost")).to_have_count(1)
    click(page, f'{NOW} .arrow[data-at="{facing}"]')
    expect(page.locator(".journal .fresh")).to_contain_text([f"to {place}", f"{name} turns"])
    actions = page.locator(".unit-card dd").first.inner_text()
    click(page, f'{NOW} .counter[data-id="{enemy}"] .glyph')
    expect(page.locator(".unit-card dd").first).to_have_text(str(int(actions) - 1))


def test_seven_gears_make_their_first_moves_in_four_clicks(page, server):
    open_at(page, server, "gear/patrol", 1, tagged("PickUnit"))
    for place in ("0709", "0716"):
        for _ in range(2):
            click(page, f'{NOW} .cell[data-id="{place}"]')
    journal = page.request.get(f"{page.url}/journal?as=markdown").text()
    moved = set(re.findall(r"(Headhunter|Hunter \d) moves", journal))
    assert len(moved) == 7


def test_an_enemy_out_of_sight_says_so_and_a_click_on_it_gives_no_order(page, server):
    def blocked(prompt):
        active = getattr(prompt, "active", None)
        return active and active.can_act and len(active.contacts) < len(active.foes)

    open_at(page, server, "gear/patrol", 1, blocked)
    token = page.locator("[name=token]").input_value()
    press(page, *"---")
    enemy = page.locator(f"{NOW} .figure", has_text="no sight").first.get_attribute("data-for")
    for _ in range(2):
        page.locator(f'{NOW} .counter[data-id="{enemy}"] .glyph').dispatch_event("click")
        settle(page)
    expect(page.locator("#preview")).to_contain_text("No line of sight")
    expect(page.locator(f"{NOW} .blocked")).to_be_visible()
    expect(page.locator(f"{NOW} .zone[data-overlay]:visible")).to_have_count(0)
    expect(page.locator("[name=token]")).to_have_value(token)


def test_one_overlay_shows_and_fire_at_a_hex_can_be_cancelled_in_ironman(page, server):
    open_at(page, server, "gear/duel", 1, tagged("GiveOrder"), ironman=True)
    overlays = "zones => [...new Set(zones.map(zone => zone.dataset.overlay))]"
    shown = page.locator(f"{NOW} .zone[data-overlay]:visible")
    assert shown.evaluate_all(overlays) == ["Reach"]
    page.get_by_role("button", name="Sight").click()
    assert shown.evaluate_all(overlays) == ["Sight"]
    click(page, "summary:has-text('Other attacks')")
    click(page, ".option:has-text('Saturation fire')")
    click(page, "#decision .option")
    assert "Reach" not in shown.evaluate_all(overlays)
    press(page, "Escape")
    expect(page.locator("#question")).to_contain_text("What does")


def test_a_typed_hex_asks_a_ship_for_its_facing(page, server):
    open_at(page, server, "fleet/action", 3, tagged("Steer"))
    page.locator("[data-place]").fill("0407")
    press(page, "Enter")
    expect(page.locator(".facings [aria-pressed=true]")).to_be_focused()
    was = page.locator("#preview .first b").inner_text()
    press(page, ".")
    expect(page.locator("#preview .first b")).not_to_have_text(was)
    heading = page.locator("#preview .first b").inner_text().split()[-2]
    press(page, "Enter")
    expect(page.locator(f'{NOW} .counter[data-id="A1"] title')).to_contain_text(f"at 0407, facing {heading}")


def test_a_first_tap_previews_and_the_card_confirms(browser, server):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True, reduced_motion="reduce") as phone:
        open_at(page := phone.new_page(), server, "marine/tabletop", 2, tagged("Move"))
        token = page.locator("[name=token]").input_value()
        near = page.evaluate("""() => [...document.querySelectorAll(".cell:not(.chancy)")].find((cell) => {
            const { x, y, width } = cell.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + width / 2) === cell;
        }).dataset.id""")
        page.tap(f'{NOW} .cell[data-id="{near}"]')
        expect(page.locator("#preview")).to_contain_text(f"Move to {near}")
        expect(page.locator("[name=token]")).to_have_value(token)
        page.tap("#preview .option")
        expect(page.locator(".journal")).to_contain_text(f"around {near}")


def test_the_arrow_keys_point_and_enter_moves(page, server):
    open_at(page, server, "gear/duel", 1, tagged("GiveOrder"))
    page.set_viewport_size({"width": 390, "height": 844})
    press(page, "+", "+", "h")
    expect(page.locator(f"{NOW} .ghost .face")).to_be_in_viewport(ratio=1)
    press(page, "Escape")
    expect(page.locator(f"{NOW} .ghost")).to_have_count(0)
    press(page, "ArrowRight", "ArrowRight")
    place = page.locator(f"{NOW} .cell.aimed")
    page.wait_for_load_state("networkidle")
    goal = place.get_attribute("data-id")
    press(page, "Enter")
    expect(page.locator(".journal")).to_contain_text(f"to {goal}")


def test_a_tab_that_has_fallen_behind_catches_up_when_its_board_is_pointed_at(page, server):
    open_at(page, server, "fleet/action", 3, tagged("Steer"))
    page.request.post(
        f"{page.url}/answer", form={"token": page.locator("[name=token]").input_value(), "answer": "hold"}
    )
    page.locator(f'{NOW} .cell[data-id="0407"]').click()
    expect(page.locator("#question")).to_contain_text("Bastion")


@pytest.mark.parametrize("game", ["marine", "xd6", "gear", "fleet"])
def test_each_guided_game_is_played_by_keyboard_alone(page, server, game):
    page.goto(page.request.post(f"{server.url}/learn", form={"game": game}).url)
    ready(page)
    tokens = set()
    while kind(page):
        token = page.locator("[name=token]").input_value()
        assert token not in tokens
        tokens.add(token)
        press(page, "Enter")
    expect(page.locator("#result [data-first]")).to_be_focused()


def test_an_ordinary_gear_answer_is_small_on_the_wire(client):
    with SaveFile(new_save_path("game")) as save:
        match = begin("gear/patrol", 1, store=save)
        play_until(match, can_attack)
    answer = client.post(
        f"/play/{save.path.stem}/answer",
        data={"answer": "end", "token": match.token("North")},
        headers={"X-Fragment": "1"},
    )
    assert answer.raise_for_status().num_bytes_downloaded < 20_000
