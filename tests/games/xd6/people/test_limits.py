"""Effects with charges, a capacity, a duration or a need, and what lasts from one scene to the next."""

import pytest

from sixfold.engine.rules.scenes import Stack
from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.hazards.protection import constant_protection, hazards_of, time_sheltered
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.attack_dice import PLAIN, attack_dice
from sixfold.games.xd6.people.between_scenes import lend, refit, rest, take_back, wear_off
from sixfold.games.xd6.people.clock import DAY, HOUR
from sixfold.games.xd6.people.costs import overdose
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.state import Stakes
from sixfold.games.xd6.trade.encounters.fights import fight_gang
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, hero, person
from tests.games.xd6.people.scenes import car, ordeal, orders, road, script
from tests.games.xd6.trade.campaigns import give, venture
from tests.games.xd6.trade.campaigns import orders as port_orders

AIRLESS = Peril(hazard=Danger.SUFFOCATION, air=Air.NONE, lasts="2 hours")


def sheltered(*people, peril):
    """The minutes for which each is protected."""
    scene = ordeal(*people, perils=[peril])
    found = (constant_protection(script(), scene.victim(each.id), peril, hazards_of(peril, BOOK)) for each in people)
    return [time_sheltered(shelters) // 10 for shelters in found]


def test_a_laser_welder_has_power_for_five_attacks_wherever_they_are_made():
    arena = Arena(person("Laser Welder"), person(), at="close")
    for _ in range(4):
        arena.act("attack-0-b1", MISS)
    chase = road(car(take_back(arena.a1)), car(person(), side="b"))
    chase.rides[0].away["a1"] = "car-b"
    orders(chase, chase.rides[0])["strike-gun1-b1-of-car-b"].carry_out(script(*MISS))
    assert "strike-gun1-b1-of-car-b" not in orders(chase, chase.rides[0])


@pytest.mark.parametrize(
    ("kit", "implants", "net"), [((), (), -2), (("Personal HUD",), (), -1), ((), ("OmniComp Implant",), -1)]
)
def test_a_smart_weapon_needs_a_display_or_an_implanted_computer(kit, implants, net):
    shooter = person({"item": PISTOL, "accessories": ["Smart Weapon"]}, *kit, cybernetics=list(implants))
    arena = Arena(shooter, person(), at="far")
    assert net_dice(attack_dice(arena.battle, arena.a1, arena.b1, shooter.profile.arms[0], PLAIN)) == net


def test_an_oxygen_tank_needs_a_suit_or_a_mask_and_is_used_up():
    assert sheltered(person("Oxygen Tank"), peril=AIRLESS) == [0]
    diver = person("Breather Mask", {"item": "Oxygen Tank", "count": 3})
    assert sheltered(diver, peril=AIRLESS) == [270]
    assert Stack([ordeal(diver, perils=[AIRLESS])]).play_out(script()) == "a"
    assert diver.stock["Oxygen Tank"] == 1


def test_a_tent_holds_two_for_as_long_as_its_tanks_last_and_a_prefab_six():
    vacuum = Peril(hazard=Danger.VACUUM, lasts="1 week")
    assert sheltered(person("Pressure Tent"), person(), peril=vacuum) == [0, 0]
    camper = person("Pressure Tent", {"item": "Oxygen Tank", "count": 2})
    assert sheltered(person(), person(), camper, peril=vacuum) == [180, 0, 180]
    settlers = [person("Prefab Space Base", encamped=True), *(person() for _ in range(6))]
    assert sheltered(*settlers, peril=vacuum) == [24 * 60] * 6 + [0]


def psion(power):
    return hero(archetype="Mystic", powers=[power])


def next_fight(fighter, rounds):
    rested = take_back(fighter)
    wear_off(rested, rounds)
    rest(script(), rested, rounds)
    return Arena(lend(rested, Fighter, encamped=False), person())


def can_use(arena, source):
    return any(option.label.startswith(source) for option in arena.prompt().options())


def test_a_failed_power_is_locked_for_eight_hours_across_scenes():
    arena = Arena(psion("Kinetic Shield"), person())
    arena.use("Kinetic Shield", MISS)
    assert [can_use(next_fight(arena.a1, hours * HOUR), "Kinetic Shield") for hours in (7, 8)] == [False, True]


def test_inspiration_works_once_a_day_across_scenes():
    arena = Arena(psion("Inspiration"), person())
    arena.use("Inspiration", HIT)
    assert [can_use(next_fight(arena.a1, hours * HOUR), "Inspiration") for hours in (23, 24)] == [False, True]


@pytest.mark.parametrize(("days", "risk"), [(6, -2), (7, None)])
def test_slowmo_is_safe_once_a_week_and_does_not_refill(days, risk):
    arena = Arena(hero({"item": "SlowMo", "count": 2}), person())
    arena.a1.wounds = 1
    arena.run(lambda ref: resolve_aftermath(ref, arena.battle), (6, 6), answers=["yes"])
    later = next_fight(arena.a1, days * DAY).a1
    assert (later.stock["SlowMo"], overdose(later, later, "SlowMo")) == (1, risk)


def test_a_campaign_takes_its_people_back_as_they_are_and_restocks_them_in_port():
    scene = venture()
    firm = scene.firm
    assert "restock" not in port_orders(firm)
    fight = fight_gang(script(), firm, "", "thugs", Stakes())
    shooter = fight.battle.everyone[0]
    gun = next(iter(shooter.loaded))
    shooter.loaded[gun], shooter.locked, shooter.stamina = 0, {"Blink": 8 * HOUR}, 1
    scene.resume(script(), fight)
    mara = firm.crew[0].person
    assert (type(mara), mara.loaded[gun], list(mara.locked), mara.stamina) == (
        Person,
        0,
        ["Blink"],
        mara.profile.stamina,
    )
    pass_time(script(), firm, 8)
    give(firm, "restock")
    entry = BOOK.find(BOOK.weapons, gun)
    assert (mara.locked, mara.loaded[gun], firm.cash) == ({}, entry.magazine, 100_000)  # a laser is recharged


def test_a_new_sheet_does_not_bring_back_what_was_spent():
    thrower = person({"item": "Molotov Cocktail", "count": 3})
    thrower.stock["Molotov Cocktail"] = 1
    refit(thrower, person({"item": "Molotov Cocktail", "count": 4}, "Medkit").profile)
    assert thrower.stock == {"Molotov Cocktail": 2, "Medkit": 1}
