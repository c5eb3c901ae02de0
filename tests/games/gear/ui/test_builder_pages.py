import html
import re
from itertools import product

import pytest

import sixfold
from sixfold.files.documents import among, check, read_scenario, stock_scenario
from sixfold.files.library import Library
from sixfold.files.text import TextFile

THREE_HUNTERS = {"is.groups.0.type": "core"} | {f"is.groups.0.units.{n}.chassis": "Hunter" for n in range(3)}
RULES = b'game = "gear"\nkind = "rules"\n[weapons.VB]\ntv = 46\n'


def tv(response):
    return re.search(r'id="tv">([\d,]+)<', response.text)[1]


def test_every_catalogue_has_a_page_that_marks_provenance(client):
    links = re.findall(r'class="chip" href="([^"]+)"', client.get("/gear/catalogue").text)
    assert len(links) == 11
    assert all(client.get(link).text.count('<sup class="from') > 3 for link in links)
    found = client.get("/gear/catalogue?q=railgun&as=json").json()["catalogues"]
    assert [line["id"] for line in found["weapons"]] == ["LRG", "HRG"]


def test_house_rules_price_new_designs_and_not_kept_ones(client):
    id = sixfold.gear.keep_design(sixfold.gear.build("gear", chassis="Hunter"))
    assert "Your house rules are in force" in client.post("/gear/house-rules", files={"file": ("r.toml", RULES)}).text
    assert (tv(client.get("/gear/gear")), tv(client.get(f"/gear/gear?id={id}"))) == ("390", "380")


def test_files_open_in_their_builders(client, samples):
    gear = ("file", ("custom-hunter.toml", (samples / "custom-hunter.toml").read_bytes()))
    force = b'game = "gear"\nkind = "force"\ngroups = [{ units = ["hunter", "HUNTER", "custom-hunter.toml"] }]'
    assert tv(client.post("/gear/open", files=[gear])) == "411"
    assert tv(client.post("/gear/open", files=[gear, ("file", ("f.toml", force))])) == "1,171"
    plan = sixfold.gear.export_map(sixfold.gear.load_map("delta"))
    assert 'id="canvas"' in client.post("/gear/open", files={"file": ("m.toml", plan)}).text


def test_a_kept_gear_joins_a_force(client, samples):
    id = sixfold.gear.keep_design(sixfold.gear.load_design(samples / "custom-hunter.toml"))
    assert tv(client.post("/gear/force", data=THREE_HUNTERS | {"do": f"kept:groups.0:{id}"})) == "1,551"


def test_a_refused_form_keeps_what_was_typed(client):
    response = client.post("/gear/force", data=THREE_HUNTERS | {"is.budget": "lots", "is.name": "Mine", "do": "save"})
    assert response.status_code == 422
    assert 'The force, Budget in TV</a>: expected a whole number, not "lots"' in html.unescape(response.text)
    assert (response.text.count('value="Mine"'), response.text.count('.chassis" value="Hunter"')) == (1, 3)
    assert Library().items() == []


@pytest.mark.parametrize(
    ("path", "data"),
    [
        ("force", THREE_HUNTERS | {"do": "remove:groups.7"}),
        ("force", THREE_HUNTERS | {"is.strikes.air": "-1"}),
        ("force", THREE_HUNTERS | {"is.budget": "9", "do": "random"}),
        ("force", {"is.groups": "x", "is.groups.0.type": "core"}),
        ("gear", {"is.chassis": "Tank"}),
        ("gear", {"is.chassis": "Hunter", "is.refit.armor": "thick"}),
        ("gear", {"is.chassis": "Hunter", "is.perks.0.perk": "wings"}),
        ("gear", {"is.chassis": "Hunter", "is.perks.0.perk": "shield", "is.perks.0.rating": "-1"}),
        ("gear", {"is.chassis": "Hunter", "do": "perk::wings"}),
        ("character", {"is.attributes.agi": "x"}),
        ("map", {"text": "........\n" * 3 + "...x....", "do": "save"}),
        ("map", {"text": "........\n" * 4, "columns": "500", "do": "resize"}),
    ],
)
def test_bad_forms_are_refused_in_words(client, path, data):
    assert client.post(f"/gear/{path}", data=data).status_code == 422


def test_a_change_from_another_window_is_not_overwritten(client):
    client.post("/gear/force", data=THREE_HUNTERS | {"do": "save"})
    again = THREE_HUNTERS | {"do": "save", "id": "1", "revision": "1"}
    assert [client.post("/gear/force", data=again | {"is.name": name}).status_code for name in "AAB"] == [200, 200, 422]
    assert Library().get(1).title == "A"


def test_the_printed_roster_has_a_card_for_each_unit_and_keeps_names_as_text(client):
    named = THREE_HUNTERS | {"is.name": "<b>x", "is.groups.0.units.0.name": "<script>", "do": "sheet"}
    sheet = client.post("/gear/force", data=named).text
    assert sheet.count('<article class="datacard"') == 3
    assert "<script>" not in sheet
    assert "<b>x" not in sheet


def test_a_kept_force_and_map_make_a_scenario_file_with_an_opponent_of_equal_value(client):
    assert client.post("/gear/force", data=THREE_HUNTERS | {"do": "battle"}).url.query == b"force=1"
    assert client.post("/gear/map", data={"text": "...w....\n" * 4, "do": "battle"}).url.query == b"map=2"
    form = {"force-0": "1", "force-1": "random:south", "map": "2", "do": "save"}
    file = TextFile("battle.toml", client.post("/gear/battle", data=form).text)
    report = check(file, among({}))
    assert [(side["name"], side["budget"]) for side in report.fields["sides"]] == [
        ("Northern force", 1140),
        ("South", 1140),
    ]
    assert ("Map", "Untitled, 8 by 4") in report.cards[0].rows


def test_a_force_may_fight_itself_but_not_over_the_agreed_value(client):
    client.post("/gear/force", data=THREE_HUNTERS | {"do": "save"})
    form = {"force-0": "1", "force-1": "1", "map": "random:city", "player-0": "person"}
    assert client.post("/gear/battle", data=form, follow_redirects=False).status_code == 303
    assert "the budget is 1,000" in client.post("/gear/battle", data=form | {"budget": "1000"}).text


@pytest.mark.parametrize("id", ["gear/duel", "gear/patrol", "gear/combined-arms"])
def test_each_stock_battle_comes_through_its_set_up_page_with_its_forces(client, id):
    assert f'name="scenario" value="{id}"' in client.get(f"/gear/battle?scenario={id}").text
    file = TextFile("battle.toml", client.post("/gear/battle", data={"scenario": id, "do": "save"}).text)
    assert read_scenario(file, among({})).scenario.sides == stock_scenario(id).scenario.sides


def test_a_force_goes_to_the_tracker_only_when_it_is_legal(client):
    assert client.post("/gear/force", data=THREE_HUNTERS | {"is.budget": "900", "do": "track"}).status_code == 422
    assert 'value="1" selected' in client.post("/gear/force", data=THREE_HUNTERS | {"do": "track"}).text


def test_the_army_list_says_whose_each_group_rule_is(client):
    assert "1-4 Infantry (house). Up to 2 upgrades (printed)." in client.get("/gear/force").text


def test_a_force_of_forty_groups_of_custom_gears_is_saved(client):
    form = {"is.agreed": "yes", "do": "save"}
    for group, unit, weapon in product(range(40), range(6), range(6)):
        at = f"is.groups.{group}.units.{unit}"
        form |= {f"is.groups.{group}.type": "core", f"{at}.chassis": "Hunter", f"{at}.custom": "yes"}
        form |= {f"{at}.weapons.{weapon}.{name}": "VB" for name in ("code", "was")}
        form |= {f"{at}.weapons.{weapon}.{name}": "" for name in ("ammo", "arc")}
    assert client.post("/gear/force", data=form, follow_redirects=False).status_code == 303
    assert sum(len(group.units) for group in sixfold.gear.open_design(1).design.groups) == 240


def test_a_gear_with_no_chassis_is_refused_in_words(client):
    refused = client.post("/gear/gear")
    assert (refused.status_code, "Chassis</a>: fill this in" in html.unescape(refused.text)) == (422, True)


@pytest.mark.parametrize("name", ["Mammoth Carrier", "Arena Mamba", "Grizzly"])
def test_a_form_that_lists_no_perks_keeps_those_of_its_chassis(client, name):
    form = {"is.chassis": name, "is.custom": "yes", "is.weapons.0.code": "MAC"}
    built = sixfold.gear.build("gear", chassis=name, weapons=["MAC"])
    assert tv(client.post("/gear/gear", data=form)) == f"{built.tv:,}"


def test_a_refitted_gear_joins_a_force_as_it_is(client):
    made = sixfold.gear.build("gear", chassis="Hunter", refit={"armor": 16}, perks=["Amphibious"])
    form = {"is.groups.0.type": "core", "do": f"kept:groups.0:{sixfold.gear.keep_design(made)}"}
    assert tv(client.post("/gear/force", data=form)) == "432"  # (1,142.32 + 60) x 1.08 / 3


def test_a_list_started_in_the_browser_cannot_plead_the_former_prices(client):
    mark = dict(re.findall(r'type="hidden" name="(is.current_prices)" value="(\w+)"', client.get("/gear/force").text))
    squads = {"is.groups.0.type": "core", "is.groups.0.units.0.chassis": "Anti-Gear Squad", "is.budget": "399"}
    assert "1 too much" in client.post("/gear/force", data=squads | mark).text
    assert "1 too much" not in client.post("/gear/force", data=squads).text
