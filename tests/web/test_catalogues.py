"""Every game's catalogue, in the browser, the terminal and Python."""

import json
import re
from html import unescape

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

import sixfold
from sixfold.cli.main import build_app
from sixfold.kit.plugin import load_plugin

SEARCHES = [
    ("xd6", "weapons", "laser PISTOL", ["Laser Pistol", "Blaster Pistol"]),
    ("gear", "weapons", "railgun", ["Light railgun", "Heavy railgun"]),
    ("fleet", "ships", "battleship", ["Pocket-Battleship", "Battleship"]),
]
GAMES = [game for game, *_ in SEARCHES]


def names_on(response):
    return [unescape(name) for name in re.findall(r'<th scope="row">(.*?)</th>', response.text)]


def printed(game, *arguments):
    return CliRunner().invoke(build_app(game), [game, "catalogue", *arguments], catch_exceptions=False).output


@pytest.mark.parametrize(("game", "section", "words", "names"), SEARCHES)
def test_a_search_finds_the_same_entries_everywhere(client, game, section, words, names):
    (found,) = load_plugin(game).catalogue().look_up(section, words)
    assert [row.name for row in found.rows] == names
    assert names_on(client.get(f"/{game}/catalogue/{section}", params={"q": words})) == names
    markdown = client.get(f"/{game}/catalogue/{section}", params={"q": words, "as": "markdown"}).text
    assert re.findall(r"^\| (.*?) \|", markdown, re.MULTILINE)[1:] == names
    assert printed(game, section, "--search", words, "--markdown") == markdown
    (entries,) = json.loads(printed(game, section, "--search", words, "--json"))["catalogues"].values()
    assert [entry.get("name") or entry["Type"] for entry in entries] == names


@pytest.mark.parametrize("game", GAMES)
def test_every_section_is_linked_and_shows_all_its_entries(client, game):
    links = re.findall(rf'href="(/{game}/catalogue/[^"?]+)"', client.get(f"/{game}/catalogue").text)
    sections = load_plugin(game).catalogue().look_up()
    shown = [names_on(client.get(unescape(link))) for link in links]
    assert shown == [[row.name for row in section.rows] for section in sections]


@pytest.mark.parametrize("game", GAMES)
def test_a_misspelt_section_is_refused_with_the_nearest(client, game):
    refused = client.get(f"/{game}/catalogue/wepons")
    assert (refused.status_code, 'did you mean "weapons"' in unescape(refused.text).lower()) == (422, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_search_stays_text_and_may_find_nothing(client, game):
    text = client.get(f"/{game}/catalogue", params={"q": '"><i>xyzzy'}).text
    assert ("<i>" in text, ">0 found" in text) == (False, True)
    assert printed(game, "--search", "xyzzy") == "Nothing matches.\n"


@pytest.mark.parametrize(
    ("game", "section", "filter", "choice", "lacked"),
    [("xd6", "armor", "age", "Late Primitive", "Powered"), ("fleet", "ships", "race", "NORX", "Submarine")],
)
def test_a_filter_is_a_menu_and_an_option(client, game, section, filter, choice, lacked):
    address = f"/{game}/catalogue/{section}"
    every, filtered = client.get(address), client.get(address, params={filter: choice})
    left_out = set(names_on(every)) - set(names_on(filtered))
    assert names_on(filtered)
    assert any(lacked in name for name in left_out)
    assert f" selected>{choice}<".lower() in filtered.text.lower()
    markdown = printed(game, section, f"--{filter}", choice, "--markdown")
    assert re.findall(r"^\| (.*?) \|", markdown, re.MULTILINE)[1:] == names_on(filtered)


def test_python_gives_each_games_own_entries():
    (weapons,) = sixfold.xd6.look_up("weapons", "revolver")
    assert (weapons.lines[0].entry.name, set(weapons.headings) <= set(weapons.lines[0].columns)) == ("Revolver", True)
    assert [len(section.lines) for section in sixfold.gear.look_up(words="xyzzy")] == [0] * 11
    (ships,) = sixfold.fleet.look_up("ships", "battleship")
    assert (ships.columns[0], ships.columns[-1], ships.rows[-1][0]) == ("Type", "Source", "Battleship")


@pytest.mark.parametrize(("game", "section", "words", "names"), SEARCHES)
def test_typing_searches_on_a_phone_and_survives_a_reload(server, phone, game, section, words, names):
    phone.goto(f"{server.url}/{game}/catalogue/{section}")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.get_by_role("searchbox").fill(words)
    expect(phone.get_by_role("rowheader")).to_have_text(names)
    phone.reload()
    expect(phone.get_by_role("rowheader")).to_have_text(names)
