"""Every game's set-up forms, found from the plugins, in the browser, the terminal and Python."""

import html
import re
import tomllib
from html.parser import HTMLParser

import msgspec
import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

import sixfold
from sixfold.engine.registry import game_type
from sixfold.files import documents
from sixfold.files.home import saved_games
from sixfold.files.text import TextFile
from sixfold.kit.plugin import plugins
from sixfold.kit.setup_fields import Input, fields_in
from sixfold.kit.setup_form import SetupForm
from sixfold.web.workshop.setup import setup_route
from tests.cli.test_commands import run
from tests.web.browsing import fits

__all__ = ["run"]

FORMS = [form for plugin in plugins() for form in plugin.setup_forms()]
every_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: form.address)
STOCK = [pytest.param(form, id, id=id) for form in FORMS for id in form.stocks()]


class Filled(HTMLParser):
    """What a browser would send for a page's fields."""

    def __init__(self, page):
        super().__init__()
        self.values, self.open = {}, None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("select", "textarea"):
            self.open = tag, given["name"]
        elif tag == "option" and ("selected" in given or self.open[1] not in self.values):
            self.values[self.open[1]] = given["value"]
        elif (
            tag == "input"
            and {"name", "value"} <= set(given)
            and (given.get("type") != "checkbox" or "checked" in given)
        ):
            self.values[given["name"]] = given["value"]

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]], self.open = data.removeprefix("\n"), None


def opened(client, form, id=""):
    return Filled(client.get(form.address, params={"scenario": id}).text).values


def read(text):
    return documents.read_scenario(TextFile("set-up.toml", text), documents.among({}))


def first_scene(playable):
    return msgspec.to_builtins(playable.game.opening(playable.scenario)())


def summary(response):
    assert response.status_code == 422
    return html.unescape(re.sub("<.*?>", "", re.search('id="error-summary".*?>(.*?)</div>', response.text)[1]))


def numbers(form):
    return [field for field in fields_in(form.sections(form.opened("", {}))) if field.input is Input.NUMBER]


@pytest.mark.parametrize(("form", "id"), STOCK)
def test_an_untouched_form_gives_its_stock_scenario_in_the_browser_and_from_python(client, form, id):
    stock = form.stocks()[id]
    text = client.post(form.address, data=opened(client, form, id) | {"do": "save"}).text
    assert text == sixfold.scenario_text(sixfold.set_up(id))
    assert first_scene(read(text)) == first_scene(stock)
    assert sixfold.start(read(text), seed=2).journal == sixfold.start(stock, seed=2).journal
    title = stock.scenario.name if id == "xd6/free-trader" else stock.scenario.title  # a venture goes by its name
    assert read(text).scenario.title == title


@every_form
def test_a_mistake_in_any_number_stands_beside_its_field_and_all_that_was_typed_is_kept(client, form):
    first = opened(client, form) | {"title": "<Mine>", "seed": "7", "ironman": "yes"}
    unused = {"meters"} | {name for name in first if re.fullmatch(r"0\.4\..*|1\.5\..*", name)}  # no fall; blank rows
    for field in (field for field in numbers(form) if field.name not in unused):
        typed = first | {field.name: "<lots>"}
        refused = client.post(form.address, data=typed | {"do": "play"})
        assert re.fullmatch(rf'[^#]*{re.escape(field.label)}: expected a whole number, not "<lots>"', summary(refused))
        assert re.findall(r'aria-invalid="true"[^>]* name="([^"]+)"', refused.text) == [field.name]
        assert Filled(refused.text).values | {"visit": ""} == typed | {"visit": ""}
    assert not saved_games()


@every_form
def test_house_rules_and_the_table_are_checked_on_every_form(client, form):
    first = opened(client, form) | {"do": "play"}
    assert summary(client.post(form.address, data=first | {"seed": "x"})).startswith("At the table, Seed: expected")
    refused = client.post(form.address, data=first, files={"rules.file": ("mine.toml", "kind = ")})
    assert summary(refused).startswith("At the table, Rules (TOML): mine.toml")
    assert Filled(refused.text).values["rules"] == "kind = "


@every_form
def test_a_form_sent_twice_starts_one_game_and_another_visit_starts_another(client, form):
    first = opened(client, form) | {"do": "play", "seed": "1"}
    tables = [client.post(form.address, data=first | more, follow_redirects=False) for more in ({}, {}, {"visit": "2"})]
    once, twice, again = (table.headers["location"] for table in tables)
    assert once == twice != again
    assert len(saved_games()) == 2


@pytest.mark.parametrize("stock", [("duel",), ()], ids=["from a stock scenario", "from the struct's defaults"])
def test_a_form_that_names_only_its_struct_has_a_working_page(monkeypatch, stock):
    form = SetupForm("gear", game_type("gear").documents["battle"])
    monkeypatch.setattr(game_type("gear"), "stock", stock)
    client = TestClient(Starlette(routes=[Mount("/gear", routes=[setup_route(form)])]))
    typed = opened(client, form) | {"rounds": "3", "night": "yes", "sides.2.command_points": "never"}
    scenario = read(client.post(form.address, data=typed | {"do": "save"}).text).scenario
    assert (scenario.rounds, scenario.night, scenario.sides[1].command_points) == (3, True, "never")
    assert summary(client.post(form.address, data=typed | {"sides.2.budget": "x"})).startswith("Sides 2, ")
    assert client.post(form.address, data=typed, follow_redirects=False).headers["location"].startswith("/play/")


@pytest.mark.parametrize(
    ("address", "blanked", "words"),
    [
        ("/marine/setup", ["0.name"], "Side 1, Name: fill this in"),
        ("/marine/setup", ["1.list"], "Side 2, hishen, Faction list: needs"),
        ("/xd6/chase", ["b.crew0", "b.crew1"], "Theirs, Jackal, Driver: choose one"),
        ("/xd6/dogfight", ["enemy1", "enemy2"], "The enemy, corsairs, First ship: choose one"),
        ("/xd6/fight", ["0.1.who", "0.2.who", "0.3.who"], "Side 1, Member 1, crew, Add: choose one"),
    ],
)
def test_a_field_left_blank_is_asked_for_by_its_label(client, address, blanked, words):
    typed = Filled(client.get(address).text).values | dict.fromkeys(blanked, "")
    assert summary(client.post(address, data=typed)).startswith(words)


def test_an_error_names_the_station_and_not_the_path(client):
    form = {"ship": "Gunship", "engineer": "stock:Vasquez", "pilot": "hero", "enemy1": "Gunship"}
    assert summary(client.post("/xd6/dogfight", data=form)).startswith(
        "Your ship, Vasquez, Engineer: an Engineer needs"
    )


@pytest.mark.parametrize(
    ("id", "choices", "title"),
    [
        ("xd6/dogfight", {"ship": "Explorer", "enemy2": ""}, "Dogfight: Explorer against Red Tithe"),
        ("xd6/car-chase", {"c.model": "None"}, "Chase: Mule against Jackal"),
        ("xd6/hack", {"alarm": True}, "Hack: Sato"),
        ("xd6/hazard", {"hazard": "fall", "who0": "", "who2": ""}, "Fall: Ilse"),
        ("xd6/shootout", {"1.name": "police"}, "Shootout on Pad Nine: Crew against Police"),
        ("xd6/free-trader", {"name": "Wren"}, "Wren"),
        ("gear/tracker", {"rounds": 3}, "Tracker: North against South"),
        ("gear/duel", {"title": "Mine"}, "Mine"),
    ],
)
def test_a_changed_scenario_is_named_after_who_is_in_it(id, choices, title):
    assert sixfold.set_up(id, choices).scenario.title == title


def test_an_untitled_file_is_named_after_its_kind(client):
    text = sixfold.scenario_text(sixfold.set_up("xd6/dogfight")).replace('title = "Dogfight"', "")
    assert client.post("/open", files={"files": ("mine.toml", text)}).url.path == "/play/xd6-dogfight-1"


def test_the_terminal_lists_choices_writes_the_file_and_plays_it(run, samples, tmp_path):
    listed = run("setup", "marine/firefight", "--json")["choices"]
    assert (listed["1.list"]["label"], listed["1.list"]["options"]["pirates"]) == ("Side 2, Faction list", "Pirates")
    assert "1.list" in run("setup", "marine/firefight")
    changes = ["1.list=Pirates", "dark=yes", f"0.roster.file={samples / 'squad.csv'}", "0.count=", "sides.2.count=3"]
    flags = [word for change in changes for word in ("--set", change)]
    run("setup", "marine/firefight", *flags, "-o", file := tmp_path / "mine.toml")
    written = tomllib.loads(file.read_text("utf-8"))
    assert (written["dark"], written["sides"][1]["list"], written["sides"][1]["count"]) == (True, "pirates", 3)
    assert written["sides"][0]["roster"][1]["name"] == "Muñoz"
    play = ["--auto", "--seed", "4", "--json"]
    assert run("play", "marine/firefight", *flags, *play) == run("play", file, *play)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ("enemi1=Gunship", 'unknown choice "enemi1". Did you mean "enemy1"?'),
        ("enemy1=Gunshop", 'enemy1 (First ship): unknown value "Gunshop". Did you mean "Gunship"?'),
        ("engineer=Vasquez", "engineer (Your ship, Engineer): an Engineer needs"),
        ("enemy1", "--set: expected NAME=VALUE"),
    ],
)
def test_the_terminal_refuses_a_choice_by_its_name(run, change, refusal):
    assert refusal in run("setup", "xd6/dogfight", "--set", change, status=2)


def test_in_chromium_every_form_fits_a_phone_and_outlasts_a_reload(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    for form in FORMS:
        page.goto(server.url + form.address)
        page.get_by_label("Title", exact=True).fill("Mine")
        page.reload()
        expect(page.get_by_label("Title", exact=True)).to_have_value("Mine")
        assert fits(page), form.address


def test_in_chromium_a_form_outlasts_a_refusal_a_double_click_and_back(page, server):
    page.goto(f"{server.url}/xd6/fight")
    side = page.get_by_role("group", name="Side 1")
    side.get_by_label("Add").select_option(label="Guard")
    side.get_by_role("button", name="another row").click()
    recruit = side.get_by_role("group", name="Member 5")
    recruit.get_by_label("Add").select_option(label="Belter")
    recruit.get_by_label("How many").fill("99")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Side 1, Member 5, Belter, How many").click()
    count = recruit.get_by_label("How many")
    expect(count).to_be_focused()
    expect(count).to_have_accessible_description(re.compile("99 is out of range"))
    count.fill("2")
    page.reload()
    expect(count).to_have_value("2")

    other = page.context.new_page()
    other.goto(f"{server.url}/xd6/fight")
    expect(other.get_by_role("group", name="Side 1").get_by_role("group", name="Member 5")).to_have_count(0)

    for games in (1, 2):
        page.get_by_role("button", name="Play", exact=True).dblclick(delay=20)
        expect(page).to_have_url(re.compile("/play/"), timeout=20_000)  # the second click may abort the first's request
        page.locator("#table").wait_for()
        assert len(saved_games()) == games
        page.go_back()
        expect(count).to_have_value("2")
