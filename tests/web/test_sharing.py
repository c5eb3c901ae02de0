"""Several people at one game: what each screen is shown, and what it may do."""

import html
import re
import threading
import time
from types import SimpleNamespace

import pytest
import segno
from starlette.testclient import TestClient

from sixfold.api import manage_saves
from sixfold.files.home import saved_games
from sixfold.inputs.errors import InputError
from sixfold.web.app import create_app, create_guest_app
from sixfold.web.server import network, run
from sixfold.web.table import live
from tests.example_game import hunt
from tests.web.replies import FRAGMENT, field, links
from tests.web.sharing import answer, saved, share

BOTH = ["hound", "fox"]
FOX_COUNTER = 'data-id="fox"'


@pytest.fixture
def guest():
    """The guests' application, in this process."""
    return TestClient(create_guest_app("127.0.0.1"), base_url="http://127.0.0.1")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(live, "WAIT", 0.01)


def test_one_screen_is_covered_between_turns(client):
    table = saved(hunt(den=6), people=BOTH)
    assert "Pass the screen to Hound" in client.get(table).text
    cover = answer(client, table, "2", seat="hound").text
    assert "Pass the screen to Fox" in cover
    assert FOX_COUNTER not in cover
    assert "Where do you go" not in cover
    resting = answer(client, table, "6", seat="fox").text
    assert "The tunnel is" in resting, "the fox is asked again, so nothing is covered"
    answer(client, table, "yes", seat="fox")
    for page in (answer(client, table, "5", seat="fox"), client.get(table), client.get(f"{table}/journal")):
        assert "The hound digs at den 2." in page.text
        assert "tunnel" not in page.text
        assert FOX_COUNTER not in page.text
    assert "tunnel" in client.get(f"{table}/journal?seat=fox&as=markdown").text


def test_a_game_without_secrets_has_no_cover(client):
    page = client.get(saved("marine/firefight", people=["marines", "hishen"])).text
    assert 'id="decision"' in page
    assert "data-cover" not in page


def test_every_other_screen_receives_the_same_wherever_the_fox_is(client, guest):
    """In den 6 the fox rolls, and is asked, in secret. In den 5 neither happens."""
    received = []
    for den in (5, 6):
        game, pages = share(client, hunt(den=den), seed=987654321), []

        def look(game=game, pages=pages):
            for screen, path in ((guest, game.hound), (guest, game.watcher), (client, game.host)):
                asked = ["", "?hint=yes", "?seat=fox", "?seat=referee", "/journal?seat=fox", "/journal?as=markdown"]
                got = [screen.get(path + rest) for rest in (*asked, "/live?seat=fox", "/replay", "/referee")]
                got += [screen.post(f"{path}/{verb}", data={"answer": "7"}) for verb in ("answer", "undo", "refuse")]
                pages += [(page.status_code, page.text.replace(path, "")) for page in got]

        answer(guest, game.hound, "2")
        look()
        answer(guest, game.fox, str(den))
        if den == 6:
            answer(guest, game.fox, "yes")
        look()
        received.append(pages)
        assert FOX_COUNTER in guest.get(game.fox).text
        assert FOX_COUNTER in guest.get(game.referee).text
    assert received[0] == received[1]
    assert not [text for _, text in received[0] if FOX_COUNTER in text or "987654321" in text]


def test_a_page_is_woken_only_by_what_it_would_show(client, guest):
    game = share(client, hunt(den=6))
    answer(guest, game.hound, "2")
    stamps = {path: field(guest.get(path), "stamp") for path in (game.hound, game.watcher)}

    def replies():
        return [guest.get(f"{path}/live", params={"stamp": stamp}).status_code for path, stamp in stamps.items()]

    answer(guest, game.fox, "6")  # a secret roll, and then a secret question
    guest.post(f"{game.fox}/note", data={"note": "Lying low"})
    guest.post(f"{game.fox}/controls", data={"pace": "every"})
    guest.post(f"{game.referee}/roll", data={"notation": "2d6"})
    assert replies() == [204, 204]
    answer(guest, game.fox, "yes")
    assert replies() == [200, 200]


def test_a_waiting_page_hears_of_a_move_at_once(client, guest, monkeypatch):
    monkeypatch.setattr(live, "WAIT", 60)
    game = share(client)
    answer(guest, game.hound, "2")
    stamp = field(guest.get(game.hound), "stamp")
    mover = threading.Thread(target=lambda: (time.sleep(0.05), answer(client, game.fox, "4")))
    mover.start()
    assert "digs at den 2" in guest.get(f"{game.hound}/live", params={"stamp": stamp}, headers=FRAGMENT).text
    mover.join()


def test_guests_can_reach_none_of_the_hosts_pages(client, guest):
    game = share(client)
    paths = [re.sub(r"\{\w+\}", "game-1", route.path) for route in create_app().routes if route.path != "/static"]
    for path in [path for path in paths if not path.startswith("/seat/")] + ["/static/../app.py", "/marine/odds"]:
        assert {guest.get(path).status_code, guest.post(path).status_code} == {404}, path
    for rest in ("/seats", "/points"):
        assert guest.post(game.referee + rest, data={"invite": "fox", "point": "x"}).status_code == 404
    for link in (game.hound, game.watcher, game.referee):
        for page in (guest.get(link + rest).text for rest in ("", "/journal", "/tables", "/referee")):
            assert "game-1" not in page
            leads = set(re.findall(r'(?:href|action)="(/[^"]*)"', page))
            assert not [path for path in leads - {"/seat/"} if not path.startswith((link, "/static/"))]
    assert guest.get(game.hound, headers={"Host": "elsewhere.example"}).status_code == 403
    assert guest.post(f"{game.hound}/undo", headers={"Origin": "http://elsewhere.example"}).status_code == 403


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("answer", {"seat": "fox", "answer": "4"}),
        ("undo", {"seat": "fox", "consent": "yes"}),
        ("finish", {"seat": "fox", "span": "chase"}),
        ("note", {"seat": "fox", "note": "x"}),
        ("take-back", {"seat": "fox"}),
        ("controls", {"player-1": "random"}),
        ("controls", {"seat": "fox", "pace": "every"}),
        ("controls", {"dice": "all"}),
        ("referee", {"ruling": "modifier.fox", "value": "3"}),
        ("roll", {"notation": "2d6"}),
        ("screen", {"side": "hound"}),
    ],
)
def test_a_link_acts_for_its_own_seat_alone(client, guest, action, fields):
    game = share(client)
    before = saved_games()[0].read_bytes()
    assert [guest.post(f"{link}/{action}", data=fields).status_code for link in (game.hound, game.watcher)] == [403] * 2
    assert saved_games()[0].read_bytes() == before


def test_links_are_long_can_be_replaced_and_revoked_and_follow_only_their_own_game(client, guest):
    game = share(client)
    assert len(game.fox.removeprefix("/seat/")) == 22  # 128 bits
    client.post(f"{game.host}/points", data={"point": "early"})
    renewed = links(client.post(f"{game.host}/seats", data={"renew": "fox", "revoke": "hound"}))
    client.post(f"{game.host}/points", data={"return-to": "early"})
    manage_saves.rename(save := saved_games()[0], "Renamed")
    asked = (game.fox, game.hound, renewed["fox"], game.watcher, game.watcher[:-1], "/seat/é")
    assert [guest.get(link).status_code for link in asked] == [404, 404, 200, 200, 404, 404]
    assert "Where do you dig?" in client.get(game.host).text, "a revoked seat comes back to the host's screen"
    assert renewed["fox"].removeprefix("/seat/").encode() not in save.read_bytes()
    saved(hunt(), seed=2)
    save.with_name("game-2.sixfold").replace(save)
    assert guest.get(renewed["fox"]).status_code == 404


def test_a_guest_is_not_told_where_a_damaged_save_is(client, guest, data_folder):
    game = share(client)
    saved_games()[0].write_bytes(b"rubbish" * 100)
    refused = guest.get(game.fox)
    assert (refused.status_code, str(data_folder) in refused.text) == (503, False)


def test_the_qr_code_is_of_the_link_on_the_network():
    host = TestClient(create_app("http://127.0.0.1:6607"), base_url="http://127.0.0.1")
    page = host.post(f"{saved(hunt())}/seats", data={"player-1": "link"})
    url = "http://127.0.0.1:6607" + links(page)["fox"]
    assert f'value="{url}"' in page.text
    assert segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff") in page.text


def test_an_undo_waits_for_consent_from_the_other_screen(client, guest):
    game = share(client)
    answer(guest, game.hound, "2")
    answer(guest, game.fox, "4")
    assert "waiting for the others" in guest.post(f"{game.hound}/undo", data={"consent": "yes"}).text
    assert "digs at den 2" in guest.post(f"{game.hound}/agree").text, "nobody agrees on another's behalf"
    assert guest.post(f"{game.watcher}/agree").status_code == 422
    assert "Hound would like to take back" in guest.get(game.fox).text
    guest.post(f"{game.fox}/refuse")
    assert "Fox would rather play on" in guest.post(f"{game.hound}/undo").text
    guest.post(f"{game.fox}/agree")
    after = guest.get(game.hound).text
    assert "digs at den 2" not in after
    assert "was taken back" in after


def test_a_seat_passes_to_a_bot_and_back(client, guest):
    game = share(client)
    assert "A bot is playing your seat" in guest.post(f"{game.fox}/controls", data={"player-1": "regular"}).text
    played = answer(guest, game.hound, "2").text
    assert "The regular bot now plays Fox." in played
    assert "2 rounds left" in played
    guest.post(f"{game.fox}/take-back")
    answer(guest, game.hound, "2")  # the bot had already given this round's order
    assert "Waiting for the other side" in answer(guest, game.hound, "2").text


def test_the_host_cannot_open_the_referees_screen_unnoticed(client, guest):
    game = share(client)
    assert "next roll" not in client.get(f"{game.host}/referee").text
    assert "next roll" in guest.get(f"{game.referee}/referee").text
    assert "has been opened" not in guest.get(game.fox).text
    assert "next roll" in client.post(f"{game.host}/referee").text
    assert "has been opened" in guest.get(game.fox).text


@pytest.mark.parametrize(("scenario", "hero"), [("xd6/dogfight", "Vasquez"), ("xd6/shootout", "Kira")])
def test_a_group_has_a_seat_for_each_character_and_a_referee_with_hidden_rolls(client, guest, scenario, hero):
    page = client.post("/friends", data={"scenario": scenario})
    *heroes, foes = re.findall(r'<span>([^<]*)</span><select name="(player-\d+)"', page.text)
    assert len(heroes) >= 3
    assert any(title.startswith(hero) for title, _ in heroes)
    seats = links(client.post(page.url.path, data={name: "link" for _, name in heroes} | {foes[1]: "referee"}))
    referee, player = seats["referee"], next(iter(seats.values()))
    guest.post(f"{referee}/screen", data={"side": foes[0].lower()})
    guest.post(f"{referee}/roll", data={"notation": "1d1+40", "reason": "an ambush"})
    guest.post(f"{referee}/roll", data={"notation": "1d1+50", "openly": "yes"})
    told, known = (html.unescape(guest.get(f"{link}/journal").text) for link in (player, referee))
    assert "rolls 1d1+40 in secret for an ambush: 41." in known
    assert "ambush: 41" not in told
    assert "The referee rolls 1d1+50: 51." in told
    assert sum('id="decision"' in guest.get(link).text for link in seats.values()) == 1
    ruled = guest.post(f"{referee}/referee", data={"ruling": f"modifier.{foes[0].lower()}", "value": "2"})
    assert "modifier is now 2" in ruled.text


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr("socket.socket", None)  # nothing may be sent


def test_the_home_address_is_read_from_the_adapters(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", six=("fe80::1", 0, 2), docker0="192.168.0.1", wlan0="10.0.0.7")
    assert network.home_address() == "10.0.0.7"
    adapters(monkeypatch, lo="127.0.0.1", eth0="203.0.113.5")
    assert network.home_address() is None


@pytest.mark.parametrize("address", ["0.0.0.0", "239.0.0.1", "my-pc"])
def test_an_address_must_be_private(address):
    with pytest.raises(InputError, match="--address"):
        network.checked_address(address)


@pytest.mark.parametrize(
    ("share_it", "found", "doors"), [(False, "127.0.0.1", 1), (True, None, 1), (True, "127.0.0.1", 2)]
)
def test_there_is_a_second_door_only_with_share(monkeypatch, capsys, share_it, found, doors):
    bound = []
    monkeypatch.setattr(run, "home_address", lambda: found)
    monkeypatch.setattr("uvicorn.Server.run", lambda _, sockets: bound.extend(s.getsockname()[0] for s in sockets))
    run.run(0, False, share_it)
    assert bound == ["127.0.0.1"] * doors
    assert ("No home network" in capsys.readouterr().out) == (found is None)
