"""The submarine hunt, from two browsers on loopback.

Every hex is named somewhere on a map, so looking for the submarines' is no proof. Instead a twin game is played
alongside, with the submarines elsewhere, and all that the hunter's browser receives must be what the twin would send.
"""

import re

import pytest
from playwright.sync_api import expect

from sixfold.api.matches import open_match
from sixfold.files.home import saves_folder
from sixfold.files.saves import SaveFile
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.battle.state import Phase
from sixfold.games.fleet.sea import RANGE, label
from tests.server import Server
from tests.web.browsing import click, settle
from tests.web.replies import FRAGMENT, links
from tests.web.sharing import answer, invite, saved

SUBMARINES, HUNTERS = SIDES = "submarines", "hunters"
BOARD = ".frame:not([hidden]) .canvas"


@pytest.fixture
def server(data_folder):
    with Server(data_folder, share=True) as running:
        yield running


def truth(table):
    """What only the referee knows: the battle, and the open prompt with its seat and token."""
    with SaveFile(saves_folder() / f"{table.removeprefix('/play/')}.sixfold") as save:
        match = open_match(save)
    [(seat, (prompt, _))] = match.now.prompts.items()
    return battle_of(match.now.stack), seat, prompt, match.token(seat)


def boats(battle):
    return [boat.at for boat in battle.hidden_enemies(HUNTERS)]


def ahead(steer, hexes):
    return next(move.key for move in steer.moves if len(move.path) == hexes and move.to != steer.unit.at)


def nearest(steer, cell):
    return min(steer.choices(), key=lambda move: RANGE[move.to - cell])


def pick(page, token, key):
    page.locator(f'#decision [name=token][value="{token}"]').wait_for(state="attached")
    if (listed := page.locator(f'#decision .option[data-key="{key}"]')).count():
        listed.dispatch_event("click")
    else:
        page.locator("[data-place]").fill(key)
        page.locator(f'#preview .option[value="{key}"]').dispatch_event("click")
    settle(page)


def test_the_hunter_never_receives_a_submarines_hex_before_a_contact(page, phone, server, client):
    table, twin = (saved("fleet/submarine-hunt", seed=1, people=SIDES) for _ in range(2))
    link = invite(page, server, table, "Hunters")
    twin_link = links(client.post(f"{twin}/seats", data={"player-1": "link"}))[HUNTERS]
    path = link.removeprefix(server.guests_url)

    received = []

    def listen_in(route):
        response = route.fetch()
        received.append(response.text().replace(path, twin_link))
        route.fulfill(response=response)

    phone.route(f"{link}**/*", listen_in)
    received.append(phone.goto(link).text().replace(path, twin_link))
    innocent = {"", client.get(twin_link, headers={"Accept": "text/html"}).text}

    # Both sides deploy and play the first turn. The hunters hold their line, out of sonar reach.
    while (now := truth(table))[0].turn < 2:
        battle, seat, prompt, token = now
        key = other = prompt.write(prompt.default())
        if seat == SUBMARINES and battle.phase is Phase.DEPLOY:
            other = truth(twin)[2].keys()[-1]
        elif seat == SUBMARINES and battle.phase is Phase.MOVE:
            key, other = ahead(prompt, 2), ahead(truth(twin)[2], 1)
        answer(client, twin if seat == SUBMARINES else twin_link, other)
        innocent.add(whole := client.get(twin_link, headers=FRAGMENT).text)
        held = {"X-Terrain": re.findall(r'data-map="(\w+)"', whole)[-1]}
        innocent.add(client.get(twin_link, headers=FRAGMENT | held).text)
        pick(page if seat == SUBMARINES else phone, token, key)
    assert len(boats(now[0])) == 2
    assert not set(boats(now[0])) & set(boats(truth(twin)[0]))
    assert len(set(received)) > 4
    assert set(received) <= innocent
    for boat in now[0].hidden_enemies(HUNTERS):
        assert [each.locator(f'{BOARD} .counter[data-id="{boat.id}"]').count() for each in (page, phone)] == [1, 0]
    phone.unroute_all(behavior="ignoreErrors")

    # The helicopters now fly straight at the submarines, which lie still.
    while not (now := truth(table))[0].contacts(HUNTERS):
        battle, seat, prompt, token = now
        move = prompt.default()
        if getattr(prompt, "airspace", None):
            move = nearest(prompt, boats(battle)[0])
        pick(page if seat == SUBMARINES else phone, token, prompt.write(move))
    found = label(now[0].contacts(HUNTERS)[0])
    expect(phone.locator(f'{BOARD} .counter[data-id$="{found}"]')).to_contain_text(f"A submarine was at {found}")

    for screen, seat in ((page, "Submarines"), (phone, "Hunters")):
        screen.get_by_role("button", name="Game").click()
        screen.locator("#pace").get_by_label(seat).select_option("regular")
        click(screen, "#pace button:has-text('Apply')")
    phone.get_by_text("Skip ahead").dispatch_event("click")
    page.locator("#result").wait_for()
    phone.locator(f'{BOARD} [data-zone="Track of Moray"]').first.wait_for(state="attached")
