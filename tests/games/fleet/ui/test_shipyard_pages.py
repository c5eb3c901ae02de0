import html
import re
import tomllib
from html.parser import HTMLParser

import pytest

from sixfold.engine.rules.designs import written
from sixfold.files.documents import load_scenario
from sixfold.games.fleet.fleets.shorthand import shortened
from sixfold.games.fleet.scenario import musters
from sixfold.games.fleet.sea import cell_at, distances, sea_of
from sixfold.games.fleet.ui.api import Choice, arrange_battle, build, export_design, keep_design, random_fleet
from sixfold.games.fleet.ui.api.battles import stock_battles
from sixfold.games.fleet.ui.api.builder import from_data, rulebook
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate

DEAR_DESTROYERS = 'game = "fleet"\nkind = "rules"\n[ships.destroyer]\ncost = 20\n'


class Fields(HTMLParser):
    """What a browser would send from a page's form."""

    def __init__(self, response):
        super().__init__()
        self.sent = {}
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "input":
            self.sent[given["name"]] = given.get("value", "")
        elif tag == "select":
            self.select = given["name"]
        self.chosen = tag == "option" and "selected" in given and given

    def handle_data(self, text):
        if getattr(self, "chosen", None):
            self.sent[self.select], self.chosen = self.chosen.get("value", text), None


def post(client, page, do="refresh", **changes):
    return client.post("/fleet/fleet", data=Fields(page).sent | changes | {"do": do})


def points(page):
    return int(re.search(r'id="points">(\d+)', page.text)[1])


def upload(client, text):
    return client.post("/fleet/open", files={"file": ("mine.toml", text)})


def test_the_form_gives_back_any_fleet_unchanged(client):
    for seed, race in enumerate(rulebook().races):
        made = random_fleet(120, race, seed, "" if race == "swarm" else ("invasion", "battle", "invasion")[seed % 3])
        page = upload(client, export_design(made, "toml"))
        assert from_data(tomllib.loads(post(client, page, "toml").text)).muster.units == made.muster.units


@pytest.mark.parametrize("role", ["battle", "invasion", "garrison"])
def test_a_drawn_fleet_goes_straight_into_a_battle_that_suits_it(client, role):
    page = upload(client, export_design(random_fleet(120, "Saurs", 2, role), "toml"))
    assert "Saurs, 1" in post(client, page, "battle").text


def test_a_shortened_list_has_the_same_units_and_reads_well():
    bombers = [{"type": "Bomber", "load": "Bomb, Bomb"}] * 2
    frigate = {"type": "Frigate", "weapons": "Cannon, Torpedo"}
    long = build(
        ships=[frigate, frigate, {"type": "Carrier", "weapons": "Cannon, Autogun, Autogun", "aircraft": bombers}]
    )
    short = build(**written(shortened(long.design, rulebook())))
    assert short.muster.units == long.muster.units
    assert short.as_written["ships"][1] == {"type": "Carrier", "aircraft": [{"type": "Bomber", "count": 2}]}
    assert 'weapons = ["Cannon", "Torpedo"]' in export_design(short, "toml")


def test_a_loosely_written_illegal_file_opens_with_its_faults_and_loses_nothing(client):
    ship = '{ class = "frigate", number = 2, at = "0104", weapons = "heavy cannon, mg, helo, cannon", aircraft = [] }'
    page = upload(client, f'game = "fleet"\nkind = "fleet"\nrace = "dran"\nships = [{ship}]')
    assert "Frigate has 3 mounts, not 4" in page.text
    weapons = ["Heavy cannon", "Machine gun", "helicopter", "Cannon"]
    kept = tomllib.loads(post(client, page, "toml").text)["ships"]
    assert kept == [{"type": "Frigate", "count": 2, "at": "0104", "weapons": weapons, "aircraft": []}]


def test_a_standard_fit_follows_the_race_and_a_helicopter_leaves_with_its_pad(client):
    page = post(client, client.get("/fleet/fleet"), "ships::Destroyer")
    page = post(client, page, **{"is.race": "Zrutes"})
    assert points(page) == 7 + 2 + 2 + 1 + 1  # a torpedo takes one cannon's place
    page = post(client, post(client, page, **{"is.ships.0.weapons.3": "helicopter"}))
    assert points(page) == 7 + 2 + 2 + 1 + 4
    page = post(client, page, **{"is.ships.0.weapons.3": "empty"})
    assert (points(page), "Legal" in page.text) == (12, True)


def test_cargo_stacks_and_is_limited(client):
    page = post(client, client.get("/fleet/fleet"), "ships::Landing Craft")
    for _ in range(2):
        page = post(client, page, "cargo:ships.0:Infantry")
    assert Fields(page).sent["is.ships.0.cargo.0.count"] == "2"
    assert "carries 1 load, not 2" in page.text
    assert post(client, page, "battle").status_code == 422
    assert "fleet/landing" in str(post(client, page, "battle", **{"is.ships.0.cargo.0.count": "1"}).url)


@pytest.mark.parametrize(
    ("do", "changes"),
    [
        ("refresh", {"is.points": "lots"}),
        ("random:", {"is.points": "-4"}),
        ("refresh", {"is.race": "Martians"}),
        ("refresh", {"is.ships.0.count": "900"}),
        ("refresh", {"is.ships.0.weapons.0": "Laser"}),
        ("remove:ships.7", {}),
        ("ships::Canoe", {}),
    ],
)
def test_a_refused_form_keeps_what_was_typed(client, do, changes):
    page = post(client, client.get("/fleet/fleet"), "ships::Frigate", **{"is.name": "Mine"})
    refused = post(client, page, do, **changes)
    assert refused.status_code == 422
    assert Fields(refused).sent.items() >= (changes | {"is.name": "Mine", "is.ships.0.type": "Frigate"}).items()


def test_house_rules_reach_the_catalogue_new_fleets_and_battles_but_not_kept_fleets(client):
    id = keep_design(build(ships=["Destroyer"]))
    assert "Sixfold's own figures are in force" in html.unescape(client.get("/fleet/house-rules").text)
    upload(client, DEAR_DESTROYERS)
    assert client.get("/fleet/catalogue?as=json").json()["ships"]["destroyer"]["cost"] == 20
    assert points(post(client, client.get("/fleet/fleet"), "ships::Destroyer")) == 27
    assert points(client.get(f"/fleet/fleet?id={id}")) == 14
    assert "blue: StarMarines, 27 points" in client.get(f"/fleet/battle?fleet-0={id}").text


def test_the_example_of_a_rules_file_adds_a_ship_to_the_builder(client):
    example = html.unescape(re.search(r"<pre>(.*)</pre>", client.get("/fleet/house-rules").text, re.DOTALL)[1])
    upload(client, example)
    assert "Add Monitor, 13 points" in client.get("/fleet/fleet").text


def test_the_catalogue_says_whose_figures_these_are_and_shows_a_race_its_own(client):
    text = html.unescape(client.get("/fleet/catalogue?race=norx").text)
    assert "Sixfold's house rules" in text
    assert '<th scope="row">Submarine<' not in text
    assert re.search(r'Frigate</th>.*?"Toughness">6<', text)  # one more than the table's


def test_a_printed_fleet_has_cards_and_counters_and_keeps_names_as_text():
    carrier = {"type": "Carrier", "name": "<i>Ark</i>", "aircraft": [{"type": "Bomber", "count": 3}]}
    sheet = export_design(build(ships=[carrier, "Submarine"]), "html")
    assert (sheet.count('<article class="unit">'), sheet.count('aria-label="Counter for')) == (3, 6)
    assert "<i>Ark" not in sheet


@pytest.mark.parametrize("id", stock_battles())
def test_each_scenario_comes_through_its_set_up_page_with_its_own_fleets(client, id, tmp_path):
    assert client.get(f"/fleet/battle?scenario={id}").status_code == 200
    (file := tmp_path / "battle.toml").write_text(
        client.post("/fleet/battle", data={"scenario": id, "do": "save"}).text
    )
    (game, saved), stock = load_scenario(file), stock_battles()[id]
    assert [side.fleet for side in saved.sides] == [side.fleet for side in stock.sides]
    assert game.report(saved) == game.report(stock)


@pytest.mark.parametrize("id", stock_battles())
def test_each_scenario_takes_random_fleets_of_any_race_that_has_the_ships_for_it(id):
    refused = set()
    for seed, race in enumerate(rulebook().races):
        try:
            game, scenario = arrange_battle(id, [Choice(race=race)] * 2, seed=seed)
        except InputError:
            refused.add(race)
            continue
        for muster, side in zip(musters(scenario, game.rulebook), stock_battles()[id].sides, strict=True):
            assert side.points / 2 < muster.cost <= side.points
    no_submarines = {"norx", "dran"}
    lacking = {"fleet/convoy": no_submarines, "fleet/submarine-hunt": no_submarines, "fleet/landing": {"colonials"}}
    assert refused == {"swarm", *lacking.get(id, ())}


@pytest.mark.parametrize("waters", ["islands", "strait"])
def test_random_waters_leave_a_way_across_that_the_bots_find(waters):
    for seed, (columns, rows) in enumerate([(10, 8), (15, 11), (24, 16), (60, 40)]):
        sea = sea_of(
            arrange_battle("fleet/action", waters=waters, columns=columns, rows=rows, seed=seed)[1].map.chart()
        )
        assert sea.land
        assert cell_at(0, 0) in distances(sea.open_water, (cell_at(columns - 1, rows - 1),))
    assert simulate(*arrange_battle("fleet/submarine-hunt", waters=waters, seed=1), 1, 1, jobs=1).errors == 0


def test_the_previewed_battle_is_the_one_that_is_saved_and_an_upload_survives_a_refusal(client):
    form = {"fleet-1": "random:saurs", "waters": "islands", "draw": "5", "do": "save"}
    assert client.post("/fleet/battle", data=form).text == client.post("/fleet/battle", data=form).text
    file = {"file-0": ("mine.toml", export_design(build(name="Mine", ships=["Battleship"]), "toml"))}
    refused = client.post("/fleet/battle", data={"points-0": "20", "do": "play"}, files=file)
    assert refused.status_code == 422
    assert "the budget is 20" in refused.text
    assert '<option value="1" selected>Mine' in refused.text
