"""The pages that every game gets: a front page, house rules and odds."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

import sixfold
from sixfold import fleet, gear, xd6
from sixfold.files.house_rules import put_in_force, rules_in_force
from sixfold.files.library import Library
from sixfold.files.text import TextFile
from sixfold.kit.plugin import plugin_ids

GAMES = ["marine", "xd6", "gear", "fleet"]
FILES = {
    "xd6/ship": lambda: xd6.export_design(xd6.build("ship", hull="Scout", name="Mine"), "toml"),
    "xd6/sector": lambda: xd6.export_sheet(xd6.sector(1, name="Mine"), "toml"),
    "gear/gear": lambda: gear.export_design(gear.build("gear", chassis="Hunter", name="Mine"), "toml"),
    "gear/map": lambda: gear.export_map(gear.load_map("delta")),
    "fleet/fleet": lambda: fleet.export_design(fleet.build(name="Mine", ships=["Destroyer"]), "toml"),
}


def example_rules(client, game):
    return unescape(re.search(r"<pre>(.*)</pre>", client.get(f"/{game}/house-rules").text, re.DOTALL)[1])


def upload(client, address, text):
    return client.post(address, files={"file": ("mine.toml", text)})


@pytest.mark.parametrize("game", plugin_ids())
def test_every_link_on_a_front_page_opens(client, game):
    main = client.get(f"/{game}/").text.partition("<main")[2]
    links = {unescape(link) for link in re.findall(rf'href="(/{game}/[^"]*)"', main)}
    assert f"/{game}/house-rules" in links
    assert [link for link in links if client.get(link).status_code != 200] == []


@pytest.mark.parametrize("kind", FILES)
def test_a_file_opened_twice_is_kept_once(client, kind):
    game = kind.partition("/")[0]
    opened = [upload(client, f"/{game}/open", FILES[kind]()) for _ in range(2)]
    (item,) = Library().items()
    assert [(each.status_code, each.url.path, each.url.params["id"]) for each in opened] == [
        (200, f"/{kind}", str(item.id))
    ] * 2
    assert f'href="/{kind}?id={item.id}"' in client.get(f"/{game}/").text


def test_opening_a_file_again_never_undoes_later_changes(client):
    upload(client, "/fleet/open", text := FILES["fleet/fleet"]())
    fleet.keep_design(changed := fleet.build(fleet.open_design(1), ships=["Frigate"]), 1)
    assert upload(client, "/fleet/open", text).url.params["id"] == "2"
    assert fleet.open_design(1).as_written == changed.as_written


def test_a_download_from_the_library_opens_as_the_item_that_it_came_from(client):
    id = gear.keep_design(made := gear.random_force(2000, seed=1))
    assert upload(client, "/gear/open", gear.export_design(made, "toml")).url.params["id"] == str(id)


@pytest.mark.parametrize("game", GAMES)
def test_a_file_that_a_workshop_cannot_open_is_refused_and_not_kept(client, game):
    foreign = FILES["gear/gear" if game == "fleet" else "fleet/fleet"]()
    refusals = {
        "choose a file first": client.post(f"/{game}/open"),
        "is not valid TOML": upload(client, f"/{game}/open", "[["),
        f"not {game}; open it at": upload(client, f"/{game}/open", foreign),
    }
    assert [(each.status_code, words in each.text) for words, each in refusals.items()] == [(422, True)] * 3
    assert Library().items() == []


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_file_opened_on_a_front_page_is_put_in_force(client, game):
    upload(client, f"/{game}/open", example_rules(client, game))
    assert "Your house rules</a> are in force" in client.get(f"/{game}/").text


def test_an_upload_survives_a_double_click_a_reload_and_back(server, phone):
    phone.goto(f"{server.url}/fleet/")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": FILES["fleet/fleet"]().encode()}
    phone.get_by_label("A file:").set_input_files(file)
    phone.get_by_role("button", name="Open it").dblclick()
    phone.wait_for_url("**/fleet/fleet?id=1*")
    phone.reload()
    phone.go_back()
    phone.reload()
    expect(phone.get_by_role("link", name="Mine")).to_have_count(1)
    assert len(Library().items()) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_example_rules_are_loaded_downloaded_and_removed(client, game):
    example = example_rules(client, game)
    assert "Your house rules are in force" in upload(client, f"/{game}/house-rules", example).text
    assert [other for other in GAMES if rules_in_force(other)] == [game]
    assert client.get(f"/{game}/house-rules.toml").text == example
    client.post(f"/{game}/house-rules", data={"do": "remove"})
    assert rules_in_force(game) == {}


def test_star_marines_house_rules_reach_its_set_up_page(client):
    rules = 'game = "marine"\nkind = "rules"\n[lists.pirates]\nname = "Corsairs"'
    assert "Corsairs" not in client.get("/marine/setup").text
    upload(client, "/marine/house-rules", rules)
    assert ">Corsairs</option>" in client.get("/marine/setup").text


@pytest.mark.parametrize(("game", "other"), list(zip(GAMES, GAMES[1:] + GAMES[:1], strict=True)))
def test_another_games_rules_are_refused_and_change_nothing(client, game, other):
    upload(client, f"/{game}/house-rules", example := example_rules(client, game))
    refused = upload(client, f"/{game}/house-rules", example_rules(client, other))
    assert (refused.status_code, f"these rules are for {other}" in refused.text) == (422, True)
    assert client.get(f"/{game}/house-rules.toml").text == example


@pytest.mark.parametrize(
    ("address", "field"),
    [("/marine/odds", "a-rep"), ("/xd6/throw", "skill"), ("/xd6/ship-odds", "guns"), ("/gear/odds", "range")],
)
def test_a_bad_odds_question_is_refused_on_its_own_form(client, address, field):
    assert 'class="chances"' in client.get(address).text
    refused = client.get(address, params={field: "<lots>"})
    assert refused.status_code == 422
    assert 'expected a whole number, not "<lots>"' in unescape(refused.text)
    assert (f'name="{field}"' in refused.text, "<lots>" in refused.text) == (True, False)


def test_star_marines_odds_keep_what_was_ticked(client):
    text = client.get("/marine/odds?a-attributes=rage&a-attributes=genius&cover=yes").text
    assert re.findall(r'value="(\w+)" checked', text) == ["rage", "genius", "yes"]


def test_the_tables_and_a_duels_odds_follow_the_house_rules_in_force(client):
    tables, odds = client.get("/tables/marine").text, client.get("/gear/odds").text
    put_in_force(
        "marine", TextFile("r.toml", 'game = "marine"\nkind = "rules"\n[lists.militia]\nname = "Grey Raiders"')
    )
    put_in_force("gear", TextFile("r.toml", 'game = "gear"\nkind = "rules"\n[chassis.Jaguar]\narmor = 60'))
    assert ("Grey Raiders" in tables, "Grey Raiders" in client.get("/tables/marine").text) == (False, True)
    assert client.get("/gear/odds").text != odds
    armored = sixfold.gear.duel_odds("Jaguar", "Hunter", rules={"chassis": {"Jaguar": {"armor": 60}}})
    assert max(armored.values()) > 0.99 > max(sixfold.gear.duel_odds("Jaguar", "Hunter").values())
