import re

import pytest

from sixfold import xd6
from sixfold.files.library import Library
from sixfold.games.xd6.generators.kinds import KINDS

HOSTILE = '</textarea><script>alert("x")</script>'


def typed(key, was, now):
    return {f"was:{key}": was, f"is:{key}": now}


@pytest.mark.parametrize("kind", KINDS)
def test_every_generator_opens_prints_exports_and_is_kept(client, kind):
    title = xd6.generate(kind, 3).title.replace("&", "&amp;")
    kept = client.post(f"/xd6/{kind}?seed=3", data={"do": "keep"})
    assert kept.url.query == b"id=1"
    for answer in (kept, *map(client.get, (f"/xd6/{kind}/sheet?id=1", "/library", "/library/1"))):
        assert (answer.status_code, title in answer.text) == (200, True)
    assert client.get(f"/xd6/{kind}/export?id=1&format=markdown").text == client.get("/library/1.md").text
    assert client.get("/library/1.json").json()["seed"] == 3


def test_a_setting_keeps_nothing_and_a_reroll_keeps_the_sheet(client):
    moved = client.post("/xd6/creature?seed=1", data=typed("terrain", "Mixed", "Swamp"))
    assert (moved.url.params["set.terrain"], Library().items()) == ("Swamp", [])
    client.post(moved.url, data={"do": "reroll:name"})
    assert xd6.open_sheet(1).draft.fields["terrain"] == "Swamp"


def test_two_windows_do_not_undo_each_others_edits(client):
    sheet = xd6.generate("npc", 1)
    id, was = xd6.keep_sheet(sheet), sheet.draft.fields
    client.post(f"/xd6/npc?id={id}", data=typed("name", was["name"], "Ana"))
    client.post(
        f"/xd6/npc?id={id}", data=typed("name", was["name"], was["name"]) | typed("build", was["build"], "Vast")
    )
    assert (xd6.open_sheet(id).result.name, xd6.open_sheet(id).result.details["build"]) == ("Ana", "Vast")
    assert "another window" in client.post(f"/xd6/npc?id={id}", data={"do": "undo:1"}).text


def test_typed_text_is_never_markup(client):
    id = xd6.keep_sheet(xd6.sector(1, name=HOSTILE).edit({"0101": "yes", "0101.name": HOSTILE, "0101.tag_1": HOSTILE}))
    patron = client.post(f"/xd6/sector?id={id}&hex=0101", data={"do": "here:day"})
    pages = (f"/xd6/sector?id={id}&hex=0101", f"/xd6/sector/sheet?id={id}", "/library", f"/library/{id}")
    for answer in (patron, *map(client.get, pages)):
        assert "&lt;script&gt;" in answer.text
        assert "<script>" not in answer.text


@pytest.mark.parametrize(("ship", "shown"), [("Merchant", "23,800,000"), ("Warship", 'id="cruiser"')])
def test_a_ship_met_links_to_its_statistics(client, ship, shown):
    page = client.get(f"/xd6/ship-encounter?seed=1&set.settlement=core&set.ship={ship}").text
    assert shown in client.get(re.search(r'href="([^"]*)">This ship', page)[1]).text


def test_the_bin(client):
    id = xd6.keep_sheet(xd6.generate("npc", 1, name="Ana"))
    assert "<b>Ana</b> is in the bin" in client.post(f"/library/{id}/remove").text
    assert f'href="/xd6/npc?id={id}"' in client.post(f"/library/{id}/restore").text
    assert "Nothing matches" in client.get("/library?search=zzzz").text


def test_every_table_can_be_rolled(client):
    listing = client.get("/xd6/tables").text
    for id in xd6.tables():
        assert f'"/xd6/tables/{id}"' in listing
        assert client.get(f"/xd6/tables/{id}?roll=1").text.count('aria-current="true"') == 1
    assert client.get("/xd6/tables/fauna.reason/foundry").json()["name"] == "Encounter Reason"


@pytest.mark.parametrize(
    ("address", "status", "message"),
    [
        ("/xd6/sector?id=7", 404, "no such item"),
        ("/xd6/sector?id=%C2%B2", 404, "no such number"),
        ("/xd6/sector?seed=x", 422, "seed: expected a whole number"),
        ("/xd6/sector?seed=1&drive=oars", 422, "unknown drive"),
        ("/xd6/sector?seed=1&set.density=thick", 422, "unknown density"),
        ("/xd6/sector?seed=1&hex=9999&to=x&pick=1", 200, "Choose a world on the map"),
        ("/xd6/patron/export?seed=1&format=svg", 422, "choose from: markdown"),
    ],
)
def test_a_bad_address_says_what_is_wrong(client, address, status, message):
    answer = client.get(address)
    assert (answer.status_code, message in answer.text) == (status, True)


def test_the_first_reroll_can_be_undone(client):
    client.post("/xd6/world?seed=1", data={"do": "reroll"})
    assert xd6.open_sheet(1).result != xd6.generate("world", 1).result
    client.post("/xd6/world?id=1", data={"do": f"undo:{Library().get(1).revision}"})
    assert xd6.open_sheet(1).result == xd6.generate("world", 1).result
