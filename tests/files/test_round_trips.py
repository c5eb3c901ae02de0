"""Every kind of design and sheet comes back from every data format that it is exported in."""

import json

import pytest
from typer.testing import CliRunner

from sixfold import InputError, fleet, gear, xd6
from sixfold.cli.main import build_app
from sixfold.files import documents
from sixfold.files.library import Library
from sixfold.files.text import TextFile
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.kit.plugin import plugins

RANDOM = {
    ("xd6", "character"): xd6.random_character,
    ("xd6", "robot"): lambda seed: xd6.sample("robot", "Pathfinder"),
    ("xd6", "ship"): lambda seed: xd6.sample("ship", "Merchant"),
    ("gear", "force"): lambda seed: gear.random_force(3000, seed=seed),
    ("gear", "map"): lambda seed: MAP.checked(gear.generate_map(seed)),
    ("fleet", "fleet"): lambda seed: fleet.random_fleet(150, seed=seed),
}
BUILDERS = [builder for plugin in plugins() for builder in plugin.builders()]
MAP = next(builder for builder in BUILDERS if builder.kind == "map")
APP = build_app()


def sixfold(*words):
    return CliRunner().invoke(APP, list(map(str, words)), catch_exceptions=False).stdout


def comes_back(id, exports, folder):
    """Importing what the library already holds finds that very item, so any difference shows as a new id."""
    texts = [*exports, sixfold("library", "export", id, "--format", "json"), sixfold("library", "show", id, "--json")]
    for number, text in enumerate(texts):
        file = folder / f"export-{number}.{'json' if text.startswith('{') else 'toml'}"
        file.write_text(text, "utf-8")
        assert json.loads(sixfold("library", "import", file, "--json"))["id"] == id, file.name
    assert [item.id for item in Library().items()].count(id) == 1


@pytest.mark.parametrize("builder", BUILDERS, ids=lambda builder: f"{builder.game}/{builder.kind}")
@pytest.mark.parametrize("seed", [1, 2])
def test_a_design(builder, seed, tmp_path):
    maker = RANDOM.get((builder.game, builder.kind))
    made = maker(seed) if maker else builder.from_data(builder.blank)
    comes_back(builder.keep(made), [builder.export(made, format) for format in ("toml", "json")], tmp_path)


@pytest.mark.parametrize("kind", KINDS)
def test_a_sheet(kind, tmp_path):
    sheet = xd6.generate(kind, 5)
    comes_back(xd6.keep_sheet(sheet), [xd6.export_sheet(sheet, format) for format in ("toml", "json")], tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"game": "xd6",\n "kind": }', "line 2.*not valid JSON"),
        ("[1, 2]", "not an export"),
        ('{"game": "xd6", "kind": "sector", "sead": 1}', '"seed"'),
        ('{"game": [], "kind": {}}', "game"),
    ],
)
def test_faulty_json_is_explained(text, message):
    with pytest.raises(InputError, match=message):
        documents.check(TextFile("mine.json", text), documents.among({}))
