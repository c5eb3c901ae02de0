import pytest

from sixfold import gear
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.forces.catalogues import catalogues
from sixfold.games.gear.forces.design import GearFile
from sixfold.games.gear.forces.summaries import summarise_gear
from sixfold.games.gear.forces.units import stock_unit
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.inputs.errors import InputError

BOOK = read_rulebook()
PRICES = {
    "Hunter": 380,
    "Headhunter": 393,
    "Cheetah": 740,
    "White Cat": 851,
    "Jaguar": 816,
    "Grizzly": 562,
    "Kodiak": 891,
    "Mammoth": 1294,
    "Jager": 380,
    "Jager Command": 393,
    "Iguana": 584,
    "Chatterbox": 719,
    "Black Mamba": 671,
    "Spitting Cobra": 601,
    "King Cobra": 700,
    "Naga": 1226,
    "Warrior": 414,
    "Chieftain": 426,
    "Warrior IV": 825,
    "Chieftain IV": 838,
    "Crusader IV": 535,
    "Ferret": 319,
    "Wild Ferret": 343,
    "Type 6-16": 1139,
    "Type 2-07": 911,
    "MOAB": 1083,
}


def test_all_26_chassis_are_legal_and_come_to_their_prices():
    summaries = {name: summarise_gear(GearFile(chassis=name), BOOK) for name in BOOK.chassis}
    assert {name: summary.fields["tv"] for name, summary in summaries.items() if summary.legal} == PRICES


def test_there_are_87_weapons_and_an_entry_for_every_perk():
    assert len(BOOK.weapons) == 87
    assert list(BOOK.perks) == list(Perk)


def test_weapons_carry_their_bands_and_traits():
    weapons = BOOK.weapons
    assert [weapons[code].bands for code in ("MRF", "HFL", "VB")] == [(4, 8, 16, 32), (0, 0, 1, 2), (0, 0, 0, 0)]
    assert (weapons["APM"].area, weapons["APM"].min_range, weapons["ABM"].area, weapons["LAC"].area) == (0, 2, 1, None)
    assert weapons["AAM"].indirect
    assert weapons["VB"].traits == (Trait.ARMOR_PIERCING, Trait.THROWN)
    assert [code for code in ("LAC", "DPG", "LRP/8", "ATM", "LGM", "HG", "SC") if weapons[code].reloads] == [
        "LAC",
        "SC",
    ]


def test_each_figure_has_its_own_provenance():
    assert [BOOK.weapons["LAC"].source(field) for field in ("tv", "dm", "ammo_tv")] == ["printed", "restored", "house"]
    assert [BOOK.chassis[name].source("subtotal") for name in ("Hunter", "Headhunter", "Jager")] == [
        "printed",
        "restored",
        "house",
    ]


def test_every_mark_names_a_field():
    entries = [line.entry for catalogue in catalogues(BOOK) for line in catalogue.lines]
    assert [entry.name for entry in entries if {*entry.printed, *entry.restored} - {*entry.__struct_fields__}] == []


def test_a_rules_file_changes_the_provenance_only_of_what_it_gives():
    book = read_rulebook({"weapons": {"lac": {"TV": 138}, "MAC": {"ammo_tv": 0.51, "provenance": "printed"}}})
    assert stock_unit("Hunter", book).tv == 390
    assert [book.weapons["LAC"].source(field) for field in ("tv", "br")] == ["house", "printed"]
    assert [book.weapons["MAC"].source(field) for field in ("ammo_tv", "tv", "min_size")] == [
        "printed",
        "restored",
        "house",
    ]


def test_a_rules_file_adds_a_weapon_and_a_chassis():
    tank = {"faction": "north", "role": "strider", "size": 12, "armor": 40, "subtotal": 900, "crew": 4}
    tank |= {"ground": {"combat": 5, "top": 10}, "weapons": ["BIG"], "perks": ["Advanced Controls"]}
    gun = {"family": "cannon", "tv": 590, "br": 5, "dm": 30, "rounds": 10, "ammo_tv": 1}
    unit = stock_unit("tank", read_rulebook({"weapons": {"BIG": gun}, "chassis": {"Tank": tank}}))
    assert (unit.name, unit.tv, unit.actions, unit.mounts[0].weapon.code) == ("Tank", 500, 4, "BIG")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"chassis": {"Hunter": {"weapons": ["LAX"]}}}, 'chassis, Hunter, weapons #1: unknown weapon "LAX"'),
        ({"chassis": {"Hunter": {"perks": ["ECM"]}}}, 'ECM needs a "rating"'),
        ({"chassis": {"Hunter": {"walk": {"top": 2}}}}, "walk: its Top speed is below"),
        ({"weapons": {"LAC": {"ranges": [4, 2]}}}, "ranges: needs four figures"),
        ({"weapons": {"LAC": {"ammo_tv": -1}}}, "ammo_tv: must be from 0"),
        ({"crews": {"Rookie": {"tv_factor": 0}}}, "tv_factor: must be above 0"),
        ({"infantry": {"Rifle Squad": {"troopers": 8}}}, "arms 10 troopers, and the squad has 8"),
    ],
)
def test_a_faulty_rules_file_is_refused_at_its_place(rules, message):
    with pytest.raises(InputError, match=message):
        read_rulebook(rules)


def test_a_search_needs_every_word():
    (found,) = gear.look_up("weapons", "guided mortar")
    assert [line.id for line in found.lines] == ["LGM", "HGM"]
