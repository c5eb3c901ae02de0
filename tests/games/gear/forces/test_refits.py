"""Custom figures, perks and turrets, at house prices. A stock Hunter is 699 + 443.32, with 394.32 in guns."""

import pytest

from sixfold import gear
from sixfold.dice.stream import Stream
from sixfold.games.gear.catalogue.perks import PLACES
from sixfold.games.gear.forces.units import build_unit
from sixfold.inputs.errors import InputError
from tests.games.gear.combat.units import BOOK

HUNTER = 1142.32
OTHERS = ["LRP/24", "APGL", "HG", "VB"]


def hunter(**fields):
    return gear.build("gear", **{"chassis": "Hunter"} | fields)


def on(perk, place="", **details):
    return {"perk": perk, **({"facing": place} if place else {}), **details}


@pytest.mark.parametrize(
    ("fields", "subtotal"),
    [
        ({"refit": {"armor": 15}, "perks": []}, HUNTER),
        ({"refit": {"armor": 17}}, HUNTER * 1.08**2),
        ({"refit": {"maneuver": 1, "fire_control": 1}}, HUNTER * 1.35 * 1.3),
        ({"refit": {"armor": 13}}, HUNTER * 0.96),
        ({"refit": {"fire_control": -1}}, HUNTER - 394.32 * 0.15),
        ({"refit": {"walk": {"combat": 5, "top": 9}}}, HUNTER * 1.11 * 1.02**2),
        ({"refit": {"hover": {"combat": 6, "top": 12}}}, HUNTER * 1.15),
        ({"perks": [on("ECM", rating=2), "Smoke Launchers"]}, (HUNTER + 140) * 1.2),
        ({"perks": [on("Reinforced Armor", "rear", rating=4)]}, HUNTER * 1.0175**4),
        ({"perks": ["Advanced Controls"]}, (HUNTER + 30) * 1.45),
        ({"perks": [on("Pintle Mount", "rear", weapon="anti-gear rifle")]}, HUNTER + 2.5 + 160),
        ({"weapons": [{"code": "LAC", "arc": "turret"}, *OTHERS]}, HUNTER + 10 + 24),
        ({"weapons": [{"code": "LAC", "arc": "left"}, *OTHERS]}, HUNTER),
    ],
)
def test_the_price_of_a_change(fields, subtotal):
    made = hunter(**fields)
    assert (made.legal, made.tv) == (True, subtotal // 3)


@pytest.mark.parametrize(
    "fields",
    [
        {"refit": {"sensor_range": 10, "comms": -2, "sensors": -2}},
        {"refit": {"walk": {"combat": 0, "top": 0}}},
        {"perks": ["Annoyance", "Fuel Inefficient", "Poor Towing Capacity"]},
        {"perks": [on("Decreased Maneuver", rating=2, mode="walk")]},
        {"weapons": ["VB"], "refit": {"fire_control": -2}, "perks": [on("Defective Fire Control", rating=3)]},
    ],
)
def test_a_loss_that_need_not_hurt_refunds_nothing(fields):
    assert hunter(**fields).tv == hunter(weapons=fields.get("weapons")).tv


def test_all_refunds_together_stop_at_twelve_percent():
    flaws = [on("Weak Facing", "front"), on("Exposed", system="crew"), "Sensor Dependent"]
    assert hunter(refit={"armor": 10, "maneuver": -2}, perks=flaws).tv == HUNTER * 0.88 // 3


def test_taking_off_a_stock_flaw_costs_and_a_stock_perk_refunds_half():
    mamba, warrior = (gear.build("gear", chassis=name) for name in ("Black Mamba", "Warrior"))
    assert gear.build("gear", mamba, perks=[]).tv - mamba.tv == pytest.approx(0.04 * mamba.tv, abs=1)
    assert gear.build("gear", warrior, perks=[]).tv - warrior.tv == pytest.approx(-35 / 3, abs=1)


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"refit": {"armor": 20}}, "A Hunter may have from 10 to 19, not 20."),
        ({"chassis": "Cheetah", "refit": {"maneuver": 3}}, "A Cheetah may have from 0 to 2, not 3."),
        ({"refit": {"ground": {"combat": 9}}}, "Its Ground Combat MP may be from 0 to 8, not 9."),
        ({"refit": {"walk": {"top": 3}}}, "Its Walk Top speed is below its Combat speed."),
        (
            {"chassis": "Mammoth", "refit": {"walk": {"combat": 0}}},
            "It needs a Combat speed of 1 or more in some mode.",
        ),
        ({"perks": ["ECM"]}, "It needs a rating."),
        ({"perks": [on("ECM", rating=5)]}, "Its rating may be at most 4."),
        ({"perks": [on("Smoke Launchers", "rear")]}, "It takes no facing."),
        ({"perks": [on("Shield", "rear", rating=2)]}, "Its facing is one of: front, left, right."),
        ({"perks": [on("Exposed", system="structure")]}, "Its system is one of: crew, movement, auxiliary."),
        ({"perks": ["Unstable", "Unstable"]}, "It can be fitted only once."),
        ({"perks": [on("Weak Facing", "rear")] * 2}, "It is fitted twice to the same facing."),
        ({"perks": ["Improved Off-Road", "Poor Off-Road"]}, "It cannot go with Improved Off-Road."),
        ({"perks": [on("Decreased Maneuver", rating=1, mode="hover")]}, "The vehicle has no Hover movement."),
    ],
)
def test_the_limits_hold_alone_and_in_a_force(fields, text):
    force = gear.build("force", agreed=True, groups=[{"units": [{"chassis": "Hunter"} | fields]}])
    for made in (hunter(**fields), force):
        assert [breach.text for breach in made.summary.review.breaches] == [text]


def test_a_squad_cannot_be_refitted_and_a_pintle_needs_a_real_weapon():
    with pytest.raises(InputError, match="refit: only a vehicle"):
        hunter(chassis="Rifle Squad", refit={"armor": 3})
    with pytest.raises(InputError, match='perks #1, weapon: unknown infantry weapon "HAC"'):
        hunter(perks=[on("Pintle Mount", weapon="HAC")])


@pytest.mark.parametrize("name", BOOK.variants)
def test_each_variant_is_a_legal_custom_gear_of_its_chassis(name):
    variant, made = BOOK.variants[name], hunter(chassis=name.upper())
    unit = build_unit(made.design.unit, BOOK)
    assert (made.legal, unit.name, unit.chassis) == (True, name, variant.chassis)
    assert set(variant.perks) <= set(unit.perks)


def test_a_variant_is_refitted_further_and_its_card_marks_the_changes_as_house():
    card = dict(hunter(chassis="Drop Hunter", refit={"maneuver": 1}).summary.cards[1].rows)
    assert (card["Armor"], card["Maneuver"], card["Fire control"]) == ("14ʰ", "+1ʰ", "0ʳ")
    assert "inches" in card["Distances in"]


def test_random_refits_never_get_cheaper_by_a_perk_and_come_back_from_their_files(tmp_path):
    rng, file = Stream(1), tmp_path / "gear.toml"
    for _ in range(25):
        chassis, perks = rng.choice(list(BOOK.chassis)), []
        made = hunter(chassis=chassis, perks=perks, refit={"armor": BOOK.chassis[chassis].armor - rng.below(3)})
        for perk in rng.shuffled(list(BOOK.perks))[:5]:
            entry, before = BOOK.perks[perk], made.tv
            places = {field: rng.choice(entry.choices(field)).value for field in PLACES if entry.asks(field)}
            perks.append({"perk": perk.value, "rating": int(entry.asks("rating")), **places})
            made = gear.build("gear", made, perks=perks)
            assert made.tv <= before if entry.flaw else made.tv >= before
        file.write_text(gear.export_design(made, "toml"), "utf-8")
        assert gear.load_design(file).design == made.design
