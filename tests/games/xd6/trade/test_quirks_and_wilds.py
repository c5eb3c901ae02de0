"""Routes, ship quirks, passengers and the wilds, against the book's figures."""

from fractions import Fraction

import pytest
from msgspec import convert
from msgspec.structs import replace

from sixfold.engine.referees.scripted import Scripted
from sixfold.games.xd6.crews.craft import AttackResult
from sixfold.games.xd6.crews.hiring import CrewEntry
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.generators.terms import Attitude, Characteristic, Stance
from sixfold.games.xd6.generators.traffic import ShipEncounter
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.space.damage import apply_ship_damage
from sixfold.games.xd6.space.starship import ShipFate, Station
from sixfold.games.xd6.tables.craft import Harm, Ruin
from sixfold.games.xd6.tables.trade import Passage, Quirk
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade import transit
from sixfold.games.xd6.trade.company.crew import set_skill, sign_on
from sixfold.games.xd6.trade.company.state import Charter, Stakes
from sixfold.games.xd6.trade.encounters import fights, ships, wilderness
from tests.games.xd6.space.test_space_combat import Fight
from tests.games.xd6.trade.campaigns import FAIL, LIFT_OFF, PASS, RULES, give, odds, orders, script, venture


class Loaded(Scripted):
    """Every die of a named roll shows the next of its faces, and then the last. Any other die shows 6."""

    def __init__(self, faces, answers=()):
        super().__init__((), answers, (), RULES)
        self.named, self.rolls = faces, {}

    def roll(self, dice, why, by=None, modifiers=()):
        made, faces = self.rolls.setdefault(why.name, []), self.named.get(why.name, [6])
        face = faces[min(len(made), len(faces) - 1)]
        made.append(dice.count)
        return dice.read((face,) * dice.count)


def with_quirk(**quirk):
    firm = venture().firm
    firm.ship.quirks = [Quirk(name="Odd", **quirk)]
    return firm


def test_a_crew_in_port_can_plot_its_own_route_at_half_an_hour_a_try():
    firm = venture().firm
    give(firm, "routes")
    give(firm, "0103", LIFT_OFF, FAIL, FAIL, FAIL, PASS)
    assert (firm.cash, firm.hour, firm.bound_for) == (100_000, 2, "0103")


@pytest.mark.parametrize(("surface", "dice"), [("rockball", 2), ("prime", 4), ("corrosive", 6)])
def test_lift_off_takes_2d6_to_6d6_minutes(surface, dice):
    firm = venture().firm
    firm.stars = (replace(firm.stars[0], characteristic=Characteristic(surface)), *firm.stars[1:])
    firm.minutes = 50
    give(firm, "0103", [6] * dice)
    assert (firm.hour, firm.minutes) == (1, 6 * dice - 10)


def test_a_hop_across_a_world_takes_an_hour():
    firm = venture().firm
    firm.market.charter = Charter("hop", 1, 1)
    give(firm, "charter", LIFT_OFF)
    assert firm.hour == 2  # there and back


@pytest.mark.parametrize(("tag", "dice"), [("Oceans", 3), ("Brown Dwarf", 2), ("rogue planet", 2)])
def test_a_route_to_a_weak_gravity_well_is_at_minus_one_die(tag, dice):
    firm, ref = venture().firm, Loaded({})
    firm.stars, firm.own_routes = tuple(replace(star, tags=(tag,)) for star in firm.stars), dice == 3
    orders(firm)["0103"].carry_out(ref)
    assert ref.rolls["Plotting a route"] == [dice]


def test_ftl_nausea_is_thrown_for_by_everyone_and_lasts_1d6_hours():
    firm, ref = with_quirk(sickens=True), Loaded({"FTL nausea": [1], "Hours of sickness": [4]})
    firm.bound_for = "0103"
    transit.transit(ref, firm)
    assert sum(line.endswith("sick for 4 hours.") for line in ref.journal) == len(firm.crew)


@pytest.mark.parametrize(("faces", "hours"), [([3], 0), ([2, 6], 0), ([2, 1, 1, 6], 2)])
def test_an_airlock_can_stick_at_any_landing(faces, hours):
    firm = with_quirk(jams=True)
    transit.land(Loaded({"A sticking airlock": faces, "Travel time": [1]}), firm)
    assert firm.hour == 24 + hours


@pytest.mark.parametrize(("physical", "dice"), [(6, 3), (1, 2)])
def test_ftl_nausea_is_a_physical_throw_and_costs_the_engineer_a_die(physical, dice):
    ref = Loaded({"FTL nausea": [physical]})
    transit.drive_fails(ref, with_quirk(sickens=True))
    assert ref.rolls["Tending the drive"] == [dice]


@pytest.mark.parametrize(("faces", "throws", "caught"), [([3], 1, 0), ([2, 6], 2, 0), ([2, 1], 2, 4)])
def test_an_airlock_sticks_two_times_in_six_and_opens_on_a_throw(faces, throws, caught):
    firm, ref = with_quirk(jams=True), Loaded({"A sticking airlock": faces})
    battle = fights.fight_in_space(ref, firm, Fight().them, Stakes(), "", True)
    battle.sky.ships[0].fate = ShipFate.KNOCKED_OUT
    fights.after_battle(ref, firm, battle)
    assert (len(ref.rolls["A sticking airlock"]), sum(len(peril.who) for peril in firm.perils)) == (throws, caught)


@pytest.mark.parametrize(("face", "dice"), [(3, [-1]), (4, [])])
def test_a_sensor_glitch_comes_on_one_to_three_and_lasts_into_the_battle(monkeypatch, face, dice):
    firm = with_quirk(glitches=True)
    pirate = ShipEncounter(
        name="Raider",
        vessel=RULES.space.vessels["pirate"],
        stance=Stance.PIRATE,
        we_detect=True,
        they_detect=True,
        attitude=Attitude.HOSTILE,
        boards=False,
    )
    monkeypatch.setattr(ships, "ship_encounter", lambda *_: pirate)
    ours = ships.traffic(Loaded({"Sensor glitch": [face]}, ["fight"]), firm).sky.ships[0]
    assert [die.amount for die in ours.conditions(Station.SENSORS, 1)] == dice
    assert ours.conditions(Station.GUNNER, 1) == []


def test_a_hunter_throws_a_skill_and_a_survivalist_adds_a_die():
    def chance(*talents):
        hunter = {"name": "Ana", "archetype": "Pilot", "skills": {"stealth": 2, "vehicles": 2, "technology": 1}}
        firm = venture().firm
        firm.crew = [sign_on(CrewEntry(character=convert(hunter | {"talents": talents}, Character)), "a1", RULES)]
        return odds(firm, "hunt")["Something met"]

    assert chance() == Fraction(26, 36)  # 6 or more on two dice
    assert chance("Survivalist") == Fraction(193, 216)  # and on the best two of three


@pytest.mark.parametrize(("event", "name", "rounds", "dice"), [(1, "Strong Storm", 4, 1), (2, "Fire", 3, 2)])
def test_hail_lasts_2d6_rounds_and_a_blaze_three_on_everyone_in_the_open(event, name, rounds, dice):
    firm = venture().firm
    ref = Loaded({"Event or Feature": [event], "Rounds that it lasts": [2], "Reaching shelter": [1], name: [1]})
    wilderness._mishap(ref, firm, "mixed")
    assert ref.rolls[name] == [dice] * rounds * len(firm.crew)


@pytest.mark.parametrize(("physical", "tries"), [(2, "1 try"), (1, "2 tries")])
def test_a_prairie_cat_hole_takes_a_physical_throw_to_leave(physical, tries):
    firm, ref = venture().firm, Loaded({"Event or Feature": [4], "Prairie-Cat City": [3, 6]})
    set_skill(firm.crew[0].person, Skill.PHYSICAL, physical)
    wilderness._mishap(ref, firm, "mixed")
    assert ref.journal[-1].endswith(f"gets out, in {tries}.")


@pytest.mark.parametrize(("surprise", "first"), [(True, "a1"), (False, "b1")])
def test_surprise_in_a_dogfight_file_wins_the_first_turns_position_only(surprise, first):
    fight = Fight(surprise=surprise)
    fight.sky.turn, fight.sky.queue, fight.them.agility = 0, [], 9
    fight.battle.step(Loaded({}))
    assert fight.sky.queue[0] == first
    fight.sky.queue = []
    fight.battle.step(Loaded({}))
    assert fight.sky.queue[0] == "b1"


def test_passengers_share_a_regular_crew_hit():
    fight = Fight({"sample": "Gunship", "passengers": 6})
    last = len(fight.us.crew) + fight.us.unnamed + 6 - 1
    ref = script(2, [3, 4], [4, 4], lots=[last, last - 1])  # two passengers are at risk, and need 8
    apply_ship_damage(ref, fight.us, AttackResult.REGULAR, 1, Harm.CREW)
    assert (ref.spent, fight.us.damage.passengers_hurt, fight.us.damage.casualties) == (True, 1, 0)


def test_a_critical_crew_hit_fells_a_quarter_of_a_traders_passengers():
    firm = venture().firm
    firm.manifest.passengers = {Passage.REGULAR: 3, Passage.STEERAGE: 5}
    ours = fights.fight_in_space(script(), firm, Fight().them, Stakes(), "", True).sky.ships[0]
    table = RULES.craft.ship_critical
    face = next(face for face in range(1, 7) if Loaded({table.name: [face]}).consult(table) is Ruin.CREW)
    apply_ship_damage(Loaded({table.name: [face]}), ours, AttackResult.CRITICAL, 1)
    assert ours.damage.passengers_hurt == 2


@pytest.mark.parametrize(("world", "replaced"), [("0101", True), ("0102", False)])
def test_the_dead_are_replaced_during_a_week_in_port_and_not_in_an_empty_system(world, replaced):
    firm = venture().firm
    firm.at, firm.crew[1].person.fate = world, Fate.DEAD
    orders(firm)["wait"].carry_out(Loaded({}))
    assert firm.crew[1].person.dead is not replaced


@pytest.mark.parametrize(
    ("attitude", "more_guns", "attacks"), [("hostile", 1, True), ("hostile", 2, False), ("unfriendly", 2, True)]
)
def test_a_hostile_ship_keeps_away_from_a_plainly_stronger_one_unless_it_is_unfriendly(attitude, more_guns, attacks):
    firm, seen = venture().firm, {"we_detect": True, "they_detect": True, "boards": False}
    vessel = RULES.space.vessels["patrol"]
    met = ShipEncounter(name="Raider", vessel=vessel, stance=Stance.HOSTILE, attitude=Attitude(attitude), **seen)
    firm.ship.craft.base_guns = ships._ship(met, RULES).guns + more_guns
    assert bool(ships.meet(Loaded({}, ["fight"]), firm, met)) == attacks
