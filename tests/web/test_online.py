"""The guests' port: its guard and limits, alerts, talk, the catch-up, and who is told of a look at their secrets."""

import logging
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.testclient import TestClient

from sixfold.inputs.errors import InputError
from sixfold.web.app import create_public_app
from sixfold.web.seats import alerts
from sixfold.web.server import limits, logs, network
from sixfold.web.table import live
from tests.example_game import hunt
from tests.web.online import alert_service
from tests.web.replies import FRAGMENT, field, links
from tests.web.sharing import answer, saved, share

PUBLIC = "https://games.example.org"
BROWSER = {"Accept": "text/html"}


@pytest.fixture
def guest():
    """The application behind the proxy, in this process."""
    return TestClient(create_public_app(PUBLIC), base_url=PUBLIC)


def test_a_public_url_is_spelled_as_a_browser_would():
    assert network.checked_origin("HTTPS://Games.Example.org:443/") == PUBLIC
    assert network.checked_origin("https://bücher.example:8443") == "https://xn--bcher-kva.example:8443"
    for bad in ("games.example.org", f"{PUBLIC}/six", "ftp://a.example", "https://a.example:x", "https://u@a.example"):
        with pytest.raises(InputError, match="--public-url"):
            network.checked_origin(bad)


def test_the_guests_port_serves_its_own_pages_alone_whatever_the_headers(client, guest):
    game = share(client)
    for name in ("games.example.org", "127.0.0.1:6606", "localhost"):
        headers = {"Host": name, "X-Forwarded-Host": "127.0.0.1:6606", "X-Forwarded-For": "127.0.0.1"}
        statuses = [guest.get(path, headers=headers).status_code for path in ("/", "/saves", game.host, game.fox)]
        assert statuses == [404, 404, 404, 200]
    assert guest.get(game.fox, headers={"Host": "other.example"}).status_code == 403
    for origin, status in ((PUBLIC, 200), ("http://games.example.org", 403), ("null", 403)):
        assert guest.post(f"{game.fox}/note", data={"note": "Hm"}, headers={"Origin": origin}).status_code == status
    assert guest.post(f"{game.fox}/note", data={"note": "x" * 10**6}).status_code == 413


@pytest.mark.parametrize(
    ("limit", "amount", "rest", "words", "plain"),
    [
        ("REQUESTS", 1.5, "", "too fast", 429),
        ("WORK", 1e-4, "", "share", 429),
        ("ESTIMATES", 1e-4, "?hint=yes", "hints", 200),
    ],
)
def test_a_link_past_a_limit_is_refused_and_no_other(client, guest, monkeypatch, limit, amount, rest, words, plain):
    monkeypatch.setattr(limits, limit, getattr(limits, limit)._replace(at_once=amount, each_second=1e-6))
    game = share(client)
    first, _, last = (guest.get(game.hound + rest) for _ in range(3))
    assert (first.status_code, last.status_code) == (200, 429)
    assert words in last.text
    assert int(last.headers["Retry-After"]) > 0
    assert guest.get(game.hound).status_code == plain
    assert guest.get(game.fox + rest).status_code == 200


def test_a_link_can_be_open_only_so_many_times(client, guest, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN_FOR_A_LINK", 2)
    game = share(client)
    asking = {"stamp": field(guest.get(game.watcher), "stamp"), "wait": 25}
    with guest, ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(guest.get, f"{game.watcher}/live", params=asking) for _ in range(3)]
        while not any(each.done() for each in waiting):
            time.sleep(0.01)
        guest.post(f"{game.fox}/say", data={"words": "Hello"})
    assert sorted(each.result().status_code for each in waiting) == [200, 200, 429]
    assert guest.get(game.watcher).status_code == 200


def test_watchers_share_one_drawing_and_an_idle_one_opens_no_save(client, guest, monkeypatch):
    game, looks, screen = share(client), [], live.opened
    monkeypatch.setattr(live, "opened", lambda *given: looks.append(1) or screen(*given))
    stale = {"stamp": field(guest.get(game.watcher), "stamp"), "wait": 0}
    guest.post(f"{game.fox}/say", data={"words": "Hello"})
    pages = [guest.get(f"{game.watcher}/live", params=stale, headers=FRAGMENT) for _ in range(5)]
    assert all("Hello" in page.text for page in pages)
    fresh = stale | {"stamp": field(pages[0], "stamp")}
    assert guest.get(f"{game.watcher}/live", params=fresh, headers=FRAGMENT).status_code == 204
    assert len(looks) == 1


def test_a_faults_report_holds_no_key():
    error = ValueError("at /seat/s3cret-_key/answer")
    record = logging.LogRecord(
        "uvicorn.error", logging.ERROR, "", 0, "Fault %s", ("/seat/s3cret",), (None, error, None)
    )
    logs.without_keys(record)
    assert logging.Formatter().format(record) == "Fault /seat/KEY\nValueError: at /seat/KEY/answer"


def test_an_alert_goes_to_the_seat_whose_turn_has_come_and_a_failed_one_holds_up_nothing(client, guest):
    game = share(client)
    with alert_service(status=500) as service:
        service.answering.clear()
        assert guest.post(f"{game.referee}/seats", data={"alert": "hound", "url": service.url}).status_code == 404
        assert client.post(f"{game.host}/seats", data={"alert": "hound", "url": "nonsense"}).status_code == 422
        assert "hunter2" not in client.post(f"{game.host}/seats", data={"alert": "hound", "url": service.url}).text
        answer(guest, game.hound, "2")
        assert answer(guest, game.fox, "4").status_code == 200
        assert re.fullmatch(r"Your turn as Hound in [\w ]+\.", service.received.get(timeout=20)["message"])
        guest.post(f"{game.fox}/note", data={"note": "No new turn"})
        service.answering.set()
        while service.url not in alerts.outcomes:
            time.sleep(0.01)
        assert service.received.empty()
    assert "could not be delivered" in client.get(f"{game.host}/seats").text


def test_talk_and_pings_for_one_side_reach_nobody_else(client, guest):
    game = share(client)
    stamps = {link: field(guest.get(link), "stamp") for link in (game.hound, game.watcher)}
    guest.post(f"{game.fox}/say", data={"words": "Lie low", "to": "side"})
    guest.post(f"{game.fox}/point", data={"x": "123", "y": "45", "to": "side"})
    assert {link: field(guest.get(link), "stamp") for link in stamps} == stamps
    for link in (game.fox, game.referee):
        assert all(words in guest.get(link).text for words in ("Fox, to their side: “Lie low”", '"x": 123'))
    assert guest.post(f"{game.watcher}/say", data={"words": "Den 4!"}).status_code == 403
    assert guest.post(f"{game.hound}/say", data={"words": "I give up", "seat": "fox"}).status_code == 403
    assert guest.post(f"{game.hound}/say", data={"words": "x" * 501}).status_code == 422
    assert guest.post(f"{game.hound}/point", data={"x": "east", "y": "1"}).status_code == 422


def test_a_catch_up_and_a_status_are_the_same_wherever_the_fox_went(client, guest):
    received = []
    for den in ("4", "6"):
        game = share(client)
        answer(guest, game.hound, "2")
        answer(guest, game.fox, den)
        if den == "6":
            answer(guest, game.fox, "yes")
        asked = [(link, rest) for link in (game.hound, game.watcher) for rest in ("/status", "/catch-up?seat=fox")]
        received.append([guest.get(link + rest).text.replace(link, "") for link, rest in asked])
    assert received[0] == received[1]
    assert "Your turn" in received[0][0]
    assert "Waiting for the players" in received[0][2]


def test_every_seat_is_told_when_another_screen_gains_secrets(client, guest):
    table = saved(hunt(), people=["hound", "fox"])
    fox = links(client.post(f"{table}/seats", data={"player-1": "link"}))["fox"]
    for _ in range(2):
        guest.get(fox, headers=BROWSER)
    assert guest.get(fox).text.count("The link for Fox has been opened in a new browser") == 1
    client.get(f"{fox}/journal", headers=BROWSER)
    assert guest.get(fox).text.count("The link for Fox has been opened in a new browser") == 2

    client.post(f"{table}/seats", data={"invite": "referee"})
    assert "made a referee&#39;s link" in guest.get(fox).text
    client.post(f"{table}/seats", data={"player-1": "here"})
    fox = links(client.post(f"{table}/seats", data={"player-1": "link"}))["fox"]
    assert "The seat of Fox is now held at the host&#39;s screen" in guest.get(fox).text


def test_without_scripts_a_covers_buttons_work_only_while_it_is_up(client):
    table = saved(hunt(), people=["hound", "fox"])
    uncover = {"seat": "fox", "cover": field(client.get(table, headers=BROWSER), "cover")}
    assert "data-cover" not in client.get(table, params=uncover, headers=BROWSER).text
    client.get(table, headers=BROWSER)
    for rest in ("", "/journal", "/dice", "/catch-up"):
        assert "data-cover" in client.get(table + rest, params=uncover, headers=BROWSER).text
