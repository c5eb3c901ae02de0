import json
import re

import pytest
from typer.testing import CliRunner

from sixfold import xd6
from sixfold.cli.main import build_app
from sixfold.files.library import Library
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.ui.api.exports import formats

STARS = {"0101": "yes", "0103": "yes", "0105": "yes"}


def run(*words):
    result = CliRunner().invoke(build_app(words[0]), list(map(str, words)))
    assert result.exit_code == 0, result.exception
    return result


def with_a_patron():
    """A sector as item 1, and a patron on its world 0101 as item 2."""
    xd6.keep_sheet(xd6.sector(1).edit(STARS))
    run("xd6", "generate", "patron", "--on", "1:0101", "--seed", 1, "--keep")
    return xd6.open_sheet(1).result.at("0101")


def patrons_world():
    return xd6.open_sheet(2).draft.fields["world"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_name_reaches_every_export_and_outlasts_a_reroll(kind):
    first = xd6.generate(kind, 3)
    sheet = xd6.open_sheet(Library().rename(xd6.keep_sheet(first), "Quiet Place").id)
    assert all(
        "Quiet Place" in xd6.export_sheet(sheet, format) for format in formats(sheet) if format not in ("csv", "t5")
    )
    assert Library().get(xd6.keep_sheet(sheet.reroll(), 1)).title == "Quiet Place"
    assert xd6.open_sheet(Library().duplicate(1).id).title == "Quiet Place (copy)"
    assert xd6.open_sheet(Library().go_back(1, 1).id).draft == first.draft


def test_rename_duplicate_and_go_back_in_the_terminal():
    xd6.keep_sheet(xd6.generate("encounter-table", 1))
    run("library", "rename", 1, "Marsh")
    assert json.loads(run("library", "duplicate", 1, "Fen", "--json").stdout) == {"id": 2, "title": "Fen"}
    assert re.search(r"1 .*Mixed encounters", run("library", "versions", 1).stdout)
    run("library", "go-back", 1, 1)
    versions = json.loads(run("library", "versions", 1, "--json").stdout)["versions"]
    assert [(old["revision"], old["title"]) for old in versions] == [(2, "Marsh"), (1, "Mixed encounters")]
    assert [item.title for item in Library().items(search="creature")] == ["Mixed encounters", "Fen"]


def test_what_is_kept_on_a_world_follows_its_name_there_and_back():
    world = with_a_patron()
    assert run("xd6", "revise", 1, "--set", "0101.name=Haven").stderr == ""
    assert patrons_world() == "Haven"
    assert "Haven" in run("library", "export", 2).stdout
    Library().go_back(1, 1)
    assert patrons_world() == world.name
    xd6.keep_sheet(xd6.open_sheet(2).edit({"world": "A moon"}), 2)
    Library().undo(1)
    assert patrons_world() == "A moon"


@pytest.mark.parametrize(
    ("order", "warning"),
    [("reroll:0101", "another world"), ("reroll", "another world"), ("remove-star:0101", "empty space")],
)
def test_replacing_a_world_that_holds_something_asks_first(client, order, warning):
    world, address = with_a_patron(), "/xd6/sector?id=1&hex=0101"
    assert warning in client.post(address, data={"do": order, "once": "a"}).text
    assert xd6.open_sheet(1).result.at("0101") == world
    assert 'href="/xd6/patron?id=2"' in client.post(address, data={"do": f"sure:{order}", "once": "a"}).text
    assert xd6.open_sheet(1).result.at("0101") != world


@pytest.mark.parametrize(
    "fields", [{"do": "reroll:0101.name", "once": "a"}, {"do": "reroll:0103", "once": "a"}, {"do": "reroll:0101"}]
)
def test_a_new_name_another_world_and_a_program_are_not_asked(client, fields):
    with_a_patron()
    assert client.post("/xd6/sector?id=1", data=fields).status_code == 200
    assert Library().get(1).revision == 2


def test_the_terminal_warns_of_a_replaced_world():
    world = with_a_patron()
    assert f"is kept on {world.name}" in run("xd6", "revise", 1, "--set", "0101=no").stderr


def test_a_form_sent_twice_keeps_one_sheet_and_rolls_one_patron(client):
    for _ in range(2):
        client.post("/xd6/npc?seed=1", data={"do": "reroll", "once": "a"})
        client.post("/xd6/sector?seed=1&set.0101=yes&hex=0101", data={"do": "here:patron", "once": "b"})
    assert [(item.kind, item.revision) for item in Library().items()] == [("patron", 1), ("sector", 1), ("npc", 2)]


def test_a_change_brings_a_sheet_back_from_the_bin(client):
    Library().remove(xd6.keep_sheet(xd6.generate("npc", 1)))
    assert "Kept in the library" in client.post("/xd6/npc?id=1", data={"do": "keep"}).text


@pytest.mark.parametrize("kind", ["creature", "encounter-table"])
@pytest.mark.parametrize(("surface", "terrain"), [("Ocean", "Ocean"), ("Desert", "Desert"), ("Prime", "Mixed")])
def test_creatures_suit_their_world(kind, surface, terrain):
    world = xd6.generate("world", 1, characteristic=surface).result
    assert xd6.generate(kind, 1, on=world).draft.fields["terrain"] == terrain
    assert xd6.generate(kind, 1, on=world, terrain="cave").draft.fields["terrain"] == "Cave"


def test_notes_keep_their_paragraphs():
    sheet = xd6.sector(1).edit(STARS | {"0101.notes": " One  line.\r\n\r\n<Two>\nThree "})
    assert xd6.open_sheet(xd6.keep_sheet(sheet)).result.at("0101").notes == "One line.\n\n<Two>\nThree"
    assert r"| One line.<br><br>\<Two\><br>Three |" in xd6.export_sheet(sheet, "markdown")
    with pytest.raises(ValueError, match="longer than 2000"):
        sheet.edit({"notes": "word\n" * 500})


def test_the_terminal_draws_a_route(tmp_path):
    with_a_patron()
    run("xd6", "route", "0101", "0105", "--id", 1, "--svg", tmp_path / "map.svg", "--light")
    drawn = (tmp_path / "map.svg").read_text("utf-8")
    assert re.search(r'class="route" d="([^"]*)"', drawn)[1].count("M") == 2  # 4 parsecs, at 2 a transit
    assert "light-dark" not in drawn
