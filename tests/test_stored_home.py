"""A data folder that a release stored opens whole: its library, save points, links and house rules."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import sixfold
from sixfold.files.library import Library
from sixfold.files.save_points import points
from tests.test_stored_games import FIXTURES, lost

SHEET_KEYS = ("seed", "fields", "locked", "edited", "rerolls", "rules")


@pytest.fixture(params=sorted(FIXTURES.glob("format-*/home")), ids=lambda path: path.parent.name)
def home(request, data_folder):
    return shutil.copytree(request.param, data_folder)


def rows(home, query):
    with closing(sqlite3.connect(home / "library.sqlite")) as db:
        db.row_factory = sqlite3.Row
        return [dict(row) | {"data": json.loads(row["data"])} for row in db.execute(query)]


def kept_again(item):
    """What the library holds of an item after it is opened from Python and kept as a new one."""
    api = getattr(sixfold, item["game"])
    if item["kind"] == "map":
        return Library().get(api.keep_map(api.load_map(item["id"]))).data
    if "design" in item["data"]:
        return Library().get(api.keep_design(api.open_design(item["id"]))).data
    return Library().get(api.keep_sheet(api.open_sheet(item["id"]))).data


def test_the_stored_library_has_every_kind_of_item(home):
    pins = {game: FIXTURES / "format-1" / "schema" / f"{game}.txt" for game in ("fleet", "gear", "xd6")}
    lines = ((game, line) for game, pin in pins.items() for line in pin.read_text("utf-8").splitlines())
    kinds = {(game, line.split()[1].rstrip(":")) for game, line in lines if line.startswith("design ")}
    stored = {(item["game"], item["kind"]) for item in rows(home, "SELECT * FROM items")}
    assert stored >= kinds | {("marine", "hall-of-fame")}


def test_every_item_is_listed_in_its_place_and_has_its_pages(home, client):
    stored = rows(home, "SELECT * FROM items")
    listed = {item.id: item for item in (*Library().items(), *Library().items(removed=True))}
    assert {id: (item.title, item.parent, item.place, item.removed) for id, item in listed.items()} == {
        item["id"]: (item["title"], item["parent"], item["place"], item["removed"]) for item in stored
    }
    (binned,) = Library().items(removed=True)
    Library().restore(binned.id)
    for item in stored:
        for address in (f"/library/{item['id']}", f"/{item['game']}/{item['kind']}?id={item['id']}"):
            assert client.get(address).status_code == 200, address


def test_every_design_and_sheet_opens_with_all_that_was_chosen(home):
    for item in rows(home, "SELECT * FROM items WHERE kind != 'hall-of-fame' AND NOT removed"):
        chosen = {key: item["data"][key] for key in (["design"] if "design" in item["data"] else SHEET_KEYS)}
        assert lost(chosen, kept_again(item)) == [], item["title"]


def test_earlier_versions_can_be_gone_back_to(home):
    earlier = rows(home, "SELECT * FROM earlier ORDER BY revision DESC")
    assert len(earlier) == 5
    for version in earlier:
        undone = Library().undo(version["item"])
        assert (undone.title, undone.data) == (version["title"], version["data"])


def test_a_save_point_opens_at_its_moment(home):
    save = home / "saves" / "shared.sixfold"
    with closing(sixfold.resume(points(save)["Before the jump"])) as then, closing(sixfold.resume(save)) as now:
        assert len(then.journal) < len(now.journal)
        assert now.journal[: len(then.journal)] == then.journal
        assert now._match.scenario.rules == {"lists": {"pirates": {"rep": [5, 5, 4, 4, 4, 3]}}}


def test_a_link_still_opens_its_seat(home, client):
    assert "The Long Jump" in client.get("/seat/a-link-kept-for-the-tests").text
    assert client.get("/seat/a-link-that-was-never-made").status_code == 404


@pytest.mark.parametrize(("game", "changed"), [("xd6", "scout"), ("gear", "hunter"), ("fleet", "destroyer")])
def test_house_rules_are_still_in_force(home, client, game, changed):
    assert client.get(f"/{game}/house-rules.toml").text == (home / f"{game}-rules.toml").read_text("utf-8")
    page = client.get(f"/{game}/house-rules")
    assert (page.status_code, f".{changed}." in page.text.lower()) == (200, True)


def test_house_rules_still_change_a_price(home):
    assert sixfold.xd6.build("ship", hull="Scout", rules=home / "xd6-rules.toml").fields["price"] == 5_000_000
