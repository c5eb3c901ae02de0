import json
import re
from html import unescape

from sixfold import xd6

RULES = """game = "xd6"
kind = "rules"
[hulls.scout]
cost = 5_000_000
[fauna.terrains.vacuum]
name = "Vacuum"
niche = -2
size = -1
[social.tables.npc-build]
rows = [{ roll = "1-6", result = "Gaseous" }]
"""


def load(client, text=RULES, at="/xd6/house-rules"):
    return client.post(at, files={"file": ("mine.toml", text)})


def test_loaded_rules_reach_every_part_of_the_workshop_until_they_are_removed(client):
    shown = {
        "/xd6/": "Your house rules</a> are in force",
        "/xd6/ship": "Price <b>5,000,000 Cr",
        "/xd6/catalogue/hulls": ">5,000,000 Cr",
        "/xd6/creature?seed=1": ">Vacuum<",
        "/xd6/tables/social.tables.npc-build": "Gaseous",
        "/xd6/tables/social.tables.npc-build/foundry": "Gaseous",
    }
    assert "hulls.scout.cost" in load(client).text
    assert client.get("/xd6/house-rules.toml").text == RULES
    assert [address for address, text in shown.items() if text not in client.get(address).text] == []
    client.post("/xd6/house-rules", data={"do": "remove"})
    assert [address for address, text in shown.items() if text in client.get(address).text] == []


def test_a_faulty_file_is_refused_with_its_line_and_changes_nothing(client):
    load(client, at="/xd6/open")
    refused = load(client, RULES.replace("5_000_000", '"cheap"'))
    assert (refused.status_code, "mine.toml, line 4" in refused.text) == (422, True)
    assert client.get("/xd6/house-rules.toml").text == RULES


def test_a_damaged_file_in_the_data_folder_can_be_removed(client, data_folder):
    load(client)
    (data_folder / "xd6-rules.toml").write_text("[[")
    assert "remove these house rules at /xd6/house-rules" in client.get("/xd6/ship").text
    assert 'value="remove"' in client.get("/xd6/house-rules").text


def test_a_kept_design_takes_the_rules_only_when_asked(client):
    id = xd6.keep_design(xd6.build("ship", hull="Scout"))
    load(client)
    opened = unescape(client.get(f"/xd6/ship?id={id}").text)
    assert ("Price <b>8,000,000 Cr" in opened, "Use the workshop's house rules" in opened) == (True, True)
    assert "Price <b>5,000,000 Cr" in client.post("/xd6/ship", data={"hull": "Scout", "do": "rules"}).text


def test_what_is_rolled_on_a_world_has_its_sectors_rules(client, tmp_path):
    (file := tmp_path / "mine.toml").write_text(RULES)
    id = xd6.keep_sheet(xd6.sector(1, rules=file).edit({"0101": "yes"}))
    client.post(f"/xd6/sector?id={id}&hex=0101", data={"do": "here:patron"})
    assert xd6.open_sheet(id + 1).result.details["build"] == "Gaseous"


def test_a_downloaded_sector_opens_again(client):
    text = xd6.export_sheet(xd6.sector(1, name="Home Reach"), "toml")
    assert re.search(r"<h1>(.*)</h1>", load(client, text, "/xd6/open").text)[1] == "Home Reach"
    assert xd6.open_sheet(1).result == xd6.sector(1, name="Home Reach").result


def test_a_form_carries_house_rules_in_their_own_order(client):
    load(client)
    carried = unescape(re.search(r'name="rules" value="([^"]*)"', client.get("/xd6/ship").text)[1])
    assert list(json.loads(carried)) == ["hulls", "fauna", "social"]
