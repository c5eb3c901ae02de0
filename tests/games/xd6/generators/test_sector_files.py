"""Sectors from Traveller Map's files and from spreadsheets."""

import json

import pytest
from typer.testing import CliRunner

from sixfold import InputError, xd6
from sixfold.cli.main import build_app
from sixfold.files.library import Library
from sixfold.games.xd6.ui.api.uploads import read_sector

COLUMNS = """# A comment, and then the example from the format's documentation.

Hex  Name        UWP       Remarks          {Ix}  (Ex)    [Cx]   N     B Z PBG W  A  Stellar
---- ----------- --------- ---------------- ----- ------- ------ ----- - - --- -- -- -------
0133 Emape       B564500-B Ag Ni Pr Da      { 2 } (A46+2) [1716] BcC   N A 503 6  Im M0 V
0240             ???????-?                                                 ???
"""


def facts(sheet):
    return [
        (w.hex, w.name, w.trade_class.label, w.characteristic.label, w.population, w.tech_age.label)
        for w in sheet.result.worlds
    ]


@pytest.fixture
def read(tmp_path):
    def reader(text, name="mine.tab", subsector=""):
        (tmp_path / name).write_text(text, "utf-8")
        return read_sector(tmp_path / name, subsector)[0]

    return reader


def test_the_sample_converts_by_the_house_table(samples):
    sheet, others = read_sector(samples / "drift.tab")
    assert others == ["B", "F"]
    assert facts(sheet) == [
        ("0103", "Corvane", "Agricultural", "Prime", 40_000_000, "Early Interstellar"),
        ("0205", "Old Tessaly", "Non-Industrial", "Rockball", 70_000, "Late Space"),
        ("0406", "Harrow", "Industrial", "Primordial", 2_000_000_000, "Late Interstellar"),
        ("0608", "Quill", "Resource", "Asteroid", 0, "No Technology"),
        ("0810", "Sable Reach", "Poor", "Desert", 800_000, "Early Atomic"),
    ]


@pytest.mark.parametrize(("letter", "hex", "name"), [("b", "0102", "Mirrow"), ("F", "0304", "Tarn")])
def test_a_subsectors_hexes_start_from_0101(samples, letter, hex, name):
    words = ["xd6", "import", str(samples / "drift.tab"), "--subsector", letter, "--json"]
    (world,) = json.loads(CliRunner().invoke(build_app(), words).stdout)["worlds"]
    assert (world["hex"], world["name"], len(world["tags"])) == (hex, name, 2)


def test_fixed_columns_are_read_and_what_is_unknown_is_rolled(read):
    emape, unknown = facts(read(COLUMNS, "spin.sec", "M"))
    assert emape == ("0103", "Emape", "Agricultural", "Prime", 500_000, "Early Interstellar")
    assert (unknown[0], bool(unknown[1])) == ("0210", True)


def test_columns_may_be_in_any_order_and_lose_their_leading_zeros(read):
    sheet = read("PBG\tUWP\tSS\tName\tHex\n21\tX310000-0\tA\tŁódź\t608\n", "saved.txt")
    assert facts(sheet) == [("0608", "Łódź", "Resource", "Rockball", 0, "No Technology")]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("3341\tFar\tB564500-B", "line 3.*is not a hex"),
        ("0102\tOdd\tB5645-B", "line 3.*not a world profile"),
        ("0101\tTwin\tB564500-B", "line 3.*listed twice"),
    ],
)
def test_a_faulty_line_is_named(read, row, message):
    with pytest.raises(InputError, match=message):
        read(f"Hex\tName\tUWP\n0101\tFirst\tB564500-B\n{row}\n")


def test_an_empty_subsector_is_refused_with_those_that_have_worlds(samples):
    with pytest.raises(InputError, match="its worlds are in A, B, F"):
        read_sector(samples / "drift.tab", "C")


@pytest.mark.parametrize("seed", range(4))
def test_a_written_t5_file_gives_the_same_worlds_with_population_to_one_figure(read, seed):
    sheet = xd6.sector(seed, region="mixed")
    rounded = [(*world[:4], int(float(f"{world[4]:.1g}")), world[5]) for world in facts(sheet)]
    assert facts(read(xd6.export_sheet(sheet, "t5"))) == rounded


def test_an_imported_profile_is_written_back_until_the_world_is_changed(samples):
    sheet = read_sector(samples / "drift.tab")[0]
    assert "0406\tHarrow\tA8A69B9-D\t\tFl Hi In\t\t214" in xd6.export_sheet(sheet, "t5")
    assert "A8A69B9-D" not in xd6.export_sheet(sheet.edit({"0406.characteristic": "Ocean"}), "t5")


def test_a_csv_export_gives_the_same_worlds(read):
    sheet = xd6.sector(1)
    hex = sheet.result.worlds[0].hex
    sheet = sheet.edit({f"{hex}.name": "=Home", f"{hex}.notes": "One, two, three, four, five.\n\nSix."})
    assert read(xd6.export_sheet(sheet, "csv"), "mine.csv").result.worlds == sheet.result.worlds


def test_the_workshop_keeps_each_subsector_once(client, samples):
    for _ in range(2):
        shown = client.post("/xd6/open", files={"file": ("drift.tab", (samples / "drift.tab").read_bytes())})
    assert sorted(item.title for item in Library().items()) == ["Drift A", "Drift B", "Drift F"]
    assert "Drift F" in shown.text
