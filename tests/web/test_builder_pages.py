"""What every builder's page does with a form, and the form that is made from a struct."""

import tomllib
from html.parser import HTMLParser

import pytest
import typer
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient
from typer.testing import CliRunner

import sixfold
from sixfold.cli.builder import add_builder_command
from sixfold.files.library import Library
from sixfold.kit.plugin import load_plugin, plugins
from sixfold.web.workshop.struct_builder import StructPage

BUILDERS = {f"{each.game}/{each.kind}": each for plugin in plugins() for each in plugin.builders()}
POD = {"hull": "Pod", "do": "save"}


class Sent(HTMLParser):
    """What a browser would send from a page that has no tick boxes."""

    def __init__(self, response):
        super().__init__()
        self.fields, self._area = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("input", "select", "textarea"):
            self.fields[given["name"]] = given.get("value", "")
            self._last, self._area = given["name"], tag == "textarea"
        elif tag == "option" and "selected" in given:
            self.fields[self._last] = given["value"]

    def handle_endtag(self, tag):
        self._area = False

    def handle_data(self, text):
        if self._area:
            self.fields[self._last] += text


def struct_page(address):
    builder = BUILDERS[address]
    return TestClient(Starlette(routes=[Mount(f"/{builder.game}", routes=StructPage(builder).routes())]))


@pytest.mark.parametrize("address", BUILDERS)
@pytest.mark.parametrize("button", ["", "save", "sheet", "remove:x.9", "undo", "theirs", "replace:x"])
def test_a_blank_form_is_taken_or_refused_in_words(client, address, button):
    assert client.post(f"/{address}", data={"do": button}).status_code in (200, 422)


def test_one_form_sent_twice_makes_one_item_and_never_replaces_another(client):
    for hull in ("Pod", "Pod", "Micro"):
        client.post("/xd6/ship", data=POD | {"hull": hull, "form-key": "a"})
    assert [sixfold.xd6.open_design(item.id).design.hull for item in Library().items()] == ["Micro", "Pod"]


def test_a_design_in_the_bin_comes_back_when_it_is_saved_and_an_erased_one_is_saved_anew(client):
    client.post("/xd6/ship", data=POD)
    Library().remove(1)
    client.post("/xd6/ship", data=POD | {"id": 1, "revision": 1})
    assert [item.id for item in Library().items()] == [1]
    Library().remove(1)
    Library().empty_bin()
    client.post("/xd6/ship", data=POD | {"id": 1, "revision": 1})
    assert [item.id for item in Library().items()] == [2]


def test_a_conflict_is_settled_either_way(client):
    id = sixfold.xd6.keep_design(sixfold.xd6.build("ship", hull="Scout"))
    sixfold.xd6.keep_design(sixfold.xd6.build("ship", hull="Picket", name="Theirs"), id)
    stale = POD | {"id": id, "revision": 1}
    assert "<td>Hull</td><td>Pod</td><td>Picket</td>" in client.post("/xd6/ship", data=stale).text
    assert 'value="Theirs"' in client.post("/xd6/ship", data=stale | {"do": "theirs"}).text
    assert client.post("/xd6/ship", data=stale | {"do": "replace:1"}).status_code == 422
    assert client.post("/xd6/ship", data=stale | {"do": "replace:2"}).status_code == 200
    assert (sixfold.xd6.open_design(id).design.hull, Library().versions(id)[0].title) == ("Pod", "Theirs")


def test_a_copy_of_a_design_with_the_longest_name_still_opens():
    id = sixfold.gear.keep_design(sixfold.gear.build("gear", chassis="Hunter", name="x" * 60))
    copy = Library().duplicate(id)
    assert sixfold.gear.open_design(copy.id).design.name == copy.title == "x" * 53 + " (copy)"


@pytest.mark.parametrize(
    ("address", "make"),
    [
        ("xd6/character", lambda seed: sixfold.xd6.random_character(seed, xp=10, notes="One.\n\nTwo, <b>.")),
        ("xd6/robot", lambda seed: sixfold.xd6.sample("robot", ("Ingot", "Pathfinder")[seed % 2])),
        ("fleet/fleet", lambda seed: sixfold.fleet.random_fleet(120, seed=seed, role="invasion")),
    ],
)
def test_a_form_made_from_a_struct_gives_back_any_design_unchanged(address, make):
    pages = struct_page(address)
    for made in map(make, range(3)):
        id = BUILDERS[address].keep(made)
        sent = Sent(pages.get(f"/{address}?id={id}")).fields
        written = tomllib.loads(pages.post(f"/{address}", data=sent | {"do": "toml"}).text)
        assert BUILDERS[address].from_data(written).design == made.design


def test_a_form_made_from_a_struct_adds_and_removes_rows_and_names_a_mistake():
    pages = struct_page("xd6/robot")

    def press(page, button, **typed):
        return pages.post("/xd6/robot", data=Sent(page).fields | typed | {"do": button})

    page = press(press(pages.get("/xd6/robot"), "add:equipment"), "add:equipment")
    assert page.status_code == 200
    page = press(page, "refresh", **{"is.equipment.1.item": "Rifle", "is.equipment.1.count": "two"})
    assert "Equipment, Equipment 1, Item</a>: fill this in" in page.text
    page = press(page, "remove:equipment.0")
    assert "Equipment, Equipment 1, Rifle, Count</a>: expected a whole number" in page.text
    page = press(page, "refresh", **{"is.equipment.0.count": "2"})
    assert tomllib.loads(press(page, "toml").text)["equipment"] == [{"item": "Rifle", "count": 2}]


def test_a_command_made_from_a_struct_has_a_flag_for_each_field():
    commands = typer.Typer()
    for kind in ("robot", "ship"):
        add_builder_command(commands, "xd6", kind, "")
    flags = ["--chassis", "large", "--skills", "combat=1", "--equipment", "Rifle,count=2", "--format", "toml", "--keep"]
    result = CliRunner().invoke(commands, ["robot", "--brain", "Low SI", *flags])
    assert result.exit_code == 0, result.exception
    robot = load_plugin("xd6").api().open_design(1).as_written
    assert (robot["skills"], robot["equipment"]) == ({"combat": 1}, [{"item": "Rifle", "count": 2}])


@pytest.mark.parametrize(
    ("address", "make"),
    [("/fleet/battle", sixfold.fleet.random_fleet), ("/gear/tracker", sixfold.gear.random_force)],
)
def test_an_upload_that_is_sent_with_every_button_is_kept_once(client, address, make):
    made = make(seed=1)
    file = ("mine.toml", BUILDERS[f"{made.design.game}/{made.design.kind}"].export(made, "toml"))
    for button in ("save", "print", "preview"):
        client.post(address, data={"do": button}, files={"file-0": file})
    assert len(Library().items()) == 1
