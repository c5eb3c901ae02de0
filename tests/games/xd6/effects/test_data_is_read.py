"""Every field of XD6's data is read by a rule. The reads are watched while things are built and played."""

from collections.abc import Mapping
from contextlib import contextmanager
from functools import cache

import msgspec
import pytest
from msgspec.structs import asdict, replace

import sixfold
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import load_scenario
from sixfold.games.xd6.catalogue.equipment import Model
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.characters.implants import settle_loss
from sixfold.games.xd6.crews.craft import AttackResult
from sixfold.games.xd6.generators.drafts import generate
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.hazards.rulings import ready_made
from sixfold.games.xd6.people.make_profiles import character_profile
from sixfold.games.xd6.people.samples import sample_names, sample_profile
from sixfold.games.xd6.space.damage import apply_ship_damage
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.trade.company.living import cost_of_living
from sixfold.games.xd6.trade.company.state import MONTH
from sixfold.games.xd6.trade.encounters import wilderness
from sixfold.games.xd6.workshop import summarise
from tests.games.xd6.designs import BOOK, design, summary
from tests.games.xd6.effects.probes import Recorder
from tests.games.xd6.effects.test_each_effect import SHELVES, unchanged_by
from tests.games.xd6.fights.arena import person
from tests.games.xd6.people.scenes import car, ordeal, ship
from tests.games.xd6.trade.campaigns import venture
from tests.games.xd6.trade.test_care_and_new_bodies import do, party
from tests.playing import begin
from tests.playthroughs import scenario_files

WORDS = ("name", "text", "provenance", "house", "also")  # every catalogue page shows these
# Facts for a reader or a referee, which a catalogue or a prompt shows and no rule needs.
ONLY_SHOWN = {
    "Heals": "takes",
    "Judgement": "lasts",
    "Npc": "ship",
    "Rulebook": "fittings skills tech_ages",
    "SampleRobot": "printed_age",
    "SizeRow": "like",
    "Vehicle": "range_km",
}
# `asdict` reads these unwatched, so they have a test of their own.
COPIED = {"Variant": "cargo_kg cost crew passengers"}
CAMPAIGNS = ("tables.trade", "tables.adventures")
_fields = cache(msgspec.structs.fields)


def fields_in(value):
    """Each class and field in which the data gives something other than the default."""
    if isinstance(value, msgspec.Struct) and not isinstance(value, Model):
        for field in _fields(type(value)):
            held = getattr(value, field.name)
            if held != field.default and held not in ((), {}) and field.name not in WORDS:
                yield type(value), field.name
                yield from fields_in(held)
    elif isinstance(value, Mapping | tuple | list):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from fields_in(each)


@contextmanager
def watching(fields):
    """Yields the fields that have not been read yet."""
    unread, slots = set(fields), {field: getattr(*field) for field in fields}
    with pytest.MonkeyPatch.context() as patch:
        for (kind, name), slot in slots.items():

            def read(self, kind=kind, name=name, slot=slot):
                if type(self) is kind:
                    unread.discard((kind, name))
                    setattr(kind, name, slot)
                return slot.__get__(self)

            patch.setattr(kind, name, property(read, slot.__set__))
        yield unread


def build_things():
    for sample in (*BOOK.robots.values(), *BOOK.ships.values()):
        summarise(sample.design, BOOK)
    for name in (name for names in sample_names(BOOK).values() for name in names):
        sample_profile(name, BOOK)
    car(person(), model="Light Tank")
    for seed in range(3):
        sixfold.xd6.random_character(seed)
    for mod in BOOK.brain_mods.values():
        choices = {"brain_modifications": [mod.name], "chips": {"combat": 1}, "tech_age": "Cosmic"}
        summary("robot", chassis="Small", brain="Low AI", **choices)
    gun = {"item": "Rifle", "accessories": list(BOOK.attachments)}
    implants = [{"implant": "Internal Weapon", "weapon": "Stunner"}, "Bastet Frame", "Hercules Frame", "Neural Booster"]
    cyborg = settle_loss(Recorder(1, ()), design("character", archetype="Agent", equipment=[gun], cybernetics=implants))
    summarise(cyborg, BOOK)
    character_profile(build_character(cyborg, BOOK), BOOK)


def play_things():
    for entry in (entry for shelf in SHELVES.values() for entry in shelf.values()):
        for effect in entry.effects:
            list(unchanged_by(entry, effect))
    for peril in filter(None, ready_made(BOOK)):
        Stack([ordeal(person("Panacea"), perils=[peril])]).play_out(Recorder(1, ["face-it"]))
    for kind in KINDS:
        for seed in range(1 if kind == "sector" else 8):
            generate(BOOK, kind, seed)
    for id, file in scenario_files().items():
        if id.startswith("xd6/"):
            begin(load_scenario(file), people=[])


def play_rare_things():
    """What the stock scenarios do not meet in their first steps."""
    generate(BOOK, "world", 1).edit({"average_tech": "Late Space", "trade_class": "Rich"})
    summary("ship", hull="Picket", torpedoes={"from_guns": 1, "carried": 40}, vehicles={"Ground Car": 1})
    sixfold.xd6.export_sheet(generate(BOOK, "ship-encounter", 1).edit({"ship": "Pirate"}), "markdown")
    sixfold.xd6.export_sheet(generate(BOOK, "creature", 1).edit({"trait_1": "Fly"}), "markdown")
    target = ship(person())
    target.footing.sacrifice_used = True
    apply_ship_damage(Recorder(1, ()), target, AttackResult.REGULAR, 1, Harm.ELECTRONICS)
    for face in range(1, 7):
        ref = Recorder(face, ())
        ref.lots.append(0)
        wilderness._mishap(ref, venture().firm, "mixed")
    referee = sixfold.xd6.campaign(sixfold.start("xd6/campaign", seed=3))
    referee.do("hire", profession="guard", level=2)
    referee.do("wait", days=1)
    cost_of_living(referee.desk.firm, BOOK, MONTH)
    do(party()[0], "implant-a1", implant="prosthetic-limb-or-organ")


def test_no_field_of_the_data_goes_unread():
    """The campaign's own tables are left out, since it takes many games to meet every rare event in them."""
    fields = {(kind, name) for kind, name in fields_in(BOOK) if not kind.__module__.endswith(CAMPAIGNS)}
    with watching(fields) as unread:
        build_things()
        play_things()
        play_rare_things()
    excused = {(kind, n) for table in (ONLY_SHOWN, COPIED) for kind, names in table.items() for n in names.split()}
    assert sorted({(kind.__name__, name) for kind, name in unread} - excused) == []


def test_a_variant_is_sold_with_its_own_figures():
    for vehicle in BOOK.vehicles.values():
        for variant, sold in zip(vehicle.variants, vehicle.versions()[1:], strict=True):
            assert replace(sold.vehicle, **asdict(variant) | {"name": sold.name}) == sold.vehicle


def test_a_field_that_nothing_reads_is_noticed():
    rifle = BOOK.weapons["rifle"]
    with watching({(type(rifle), "damage"), (type(rifle), "ammo_cost")}) as unread:
        sample_profile("Elite Mercenary", BOOK)
    assert unread == {(type(rifle), "ammo_cost")}


def test_every_field_of_a_model_reaches_the_item_that_is_bought():
    for item in (*BOOK.goods.values(), *BOOK.attachments.values()):
        for model, version in zip(item.models, item.versions()[1:], strict=True):
            given = {field: value for field, value in asdict(model).items() if value is not None}
            assert bool(version.needs) == given.pop("add_on")
            assert replace(version, **given | {"name": version.name}) == version
