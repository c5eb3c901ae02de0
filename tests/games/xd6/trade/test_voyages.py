"""Transits, repairs, encounters, and what a fight leaves behind."""

import pytest
from msgspec.structs import replace

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Stack
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.designs.ship import Category, Ship
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.hacking.hack import Hack
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.starship import DISABLED, ShipFate
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.tables.trade import Goods, JobKind, Tenure
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade import transit
from sixfold.games.xd6.trade.company.calendar import monthly_bills, pass_time
from sixfold.games.xd6.trade.company.crew_transfer import crew_returns
from sixfold.games.xd6.trade.company.state import (
    CREW,
    DAY,
    MONTH,
    OTHERS,
    WEEK,
    Account,
    AgendaItem,
    CargoLot,
    Job,
    Stakes,
    TraderEnding,
)
from sixfold.games.xd6.trade.encounters import law, ships
from sixfold.games.xd6.trade.encounters.fights import fight_gang
from sixfold.games.xd6.vehicles.chase import Chase
from tests.games.xd6.trade.campaigns import FAIL, GAME, LIFT_OFF, PASS, RULES, STOCK, give, orders, script, venture

MISHAP = [*FAIL, 1, 1]


def jump(*faces, lots=(), **state):
    firm = venture(cash=10**7).firm
    firm.bound_for = "0103"
    for field, value in state.items():
        setattr(firm, field, value)
    transit.transit(ref := script(*faces, lots=lots), firm)
    assert ref.spent
    return firm


@pytest.mark.parametrize(
    ("faces", "weeks"),
    [
        ([PASS], 1),
        ([FAIL, [1, 2]], 1),
        ([MISHAP, [6, 6]], 1),
        ([MISHAP, [5, 6]], 2),
        ([MISHAP, [4, 6], FAIL, PASS], 3),
    ],
)
def test_a_transit_takes_a_week_unless_a_failed_throw_and_a_natural_two_bring_a_mishap(faces, weeks):
    firm = jump(*faces)
    assert (firm.at, firm.hour, firm.charged_at) == ("0103", weeks * WEEK, (weeks + 1) * WEEK)


def test_under_interference_a_failed_throw_goes_straight_to_the_table():
    assert jump(FAIL, [5, 6], interference=True).hour == 2 * WEEK


def test_the_worst_mishaps():
    rough = jump(MISHAP, [3, 3], lots=[1])
    assert (rough.at, rough.ship.craft.state(System.ENGINE)) == ("0103", DISABLED)
    assert "0101" not in orders(rough)
    assert jump(MISHAP, [1, 2], 1).at == "0102"
    flung = jump(MISHAP, [1, 1], 1, [6, 6], 1, [4, 4], [1, 1], [4, 5], [3, 4], [5, 5], 3, [5, 5], 1)
    assert (flung.at, flung.hour) == ("0810", 7 * MONTH + WEEK)
    assert list(flung.ship.craft.damage.hits) == [System.ENGINE, System.WEAPONS, System.SENSORS, System.COMMS]


def test_leaving_waits_for_the_recharge_unless_there_is_a_second_drive():
    design = Ship(hull="Picket", modifications=("FTL", "Double FTL"), steps={Category.GUNS: -2})
    for firm, waits in ((venture().firm, [WEEK]), (venture(sample="", ship=design).firm, [0, WEEK])):
        for wait in waits:
            firm.hour, firm.charged_at = 0, WEEK
            give(firm, "0103", LIFT_OFF)
            assert firm.hour == wait
        assert firm.cash == 100_000 - 200 * len(waits)


def test_a_course_leads_through_the_stars_between():
    firm = venture().firm
    give(firm, "course", answers=["0107"])
    assert firm.course == ["0104", "0107"]
    assert next(key for key in orders(firm) if key.isdigit()) == "0104"
    give(firm, "course", answers=["0810"])
    assert firm.course == []


def test_repairs_cost_each_time_and_a_disabled_system_gets_one_try():
    firm = venture(cash=10**6).firm
    firm.ship.craft.damage.hits = {System.ENGINE: 1, System.POWER_PLANT: 2}
    give(firm, "repair-engine", [1, 1], [1, 2, 3, 4], FAIL)
    give(firm, "repair-engine", [1, 1], [1, 2, 3, 4], PASS)
    assert (firm.cash, firm.hour) == (980_000, 4)
    give(firm, "repair-power-plant", [1, 1], [1, 1, 1], FAIL)
    give(firm, "repair-power-plant", [1, 1], [1, 1, 1])
    assert (firm.cash, firm.hour, firm.ship.craft.damage.hits) == (980_000 - 6 * 30_000, 4 + 4 * DAY, {})


def test_each_repair_restores_one_die_of_guns():
    firm = venture(cash=10**6).firm
    craft = firm.ship.craft
    craft.damage.hits = {System.WEAPONS: 2}
    give(firm, "repair-weapons", [1, 2], [3, 4], PASS)
    assert (firm.hour, firm.cash, craft.guns) == (3, 986_000, craft.base_guns - 1)


def test_repairs_take_twice_as_long_in_the_field():
    firm = venture().firm
    firm.at, firm.ship.craft.damage.hits = "0102", {System.HULL: 2}
    give(firm, "repair-hull", 3, 2, PASS)
    assert (firm.hour, firm.cash, firm.ship.craft.damage.hits) == (6, 98_000, {System.HULL: 1})


def test_a_pilot_can_refuel_at_a_gas_giant():
    firm = venture().firm
    give(firm, "skim", 2, [6, 6])
    assert firm.hour == 3 * DAY
    assert Account.PROPELLANT not in monthly_bills(firm)


def laden():
    scene = venture()
    scene.firm.lots = [CargoLot(Goods.FINISHED, 200, 500, "0103")]
    return scene, scene.firm


def test_a_pursuer_wins_a_tied_chase_and_raises_its_price():
    _, firm = laden()
    ships.summon(script(3, [3, 1], answers=["run", "pay"]), firm, "pirate")  # 3 + 1 + 1 against 3 + 2 + 0
    assert firm.cash == 100_000 - 30_000
    ships.summon(script(3, [4, 1], answers=["run"]), firm, "pirate")
    assert firm.cash == 70_000
    ships.summon(script(answers=["yield"]), firm, "pirate")
    assert firm.lots == []


def test_a_ship_that_sees_first_has_the_higher_position_in_the_first_turn():
    _, firm = laden()
    battle = replace(ships.summon(script(answers=["fight"]), firm, "pirate"), surprise=CREW)
    battle.step(script([1, 1], [1] * 3, 6))
    ours, theirs = battle.sky.ships
    assert ours.position > theirs.position


def test_a_battle_s_damage_wounds_and_lost_cargo_come_back():
    scene, firm = laden()
    battle = ships.summon(script(answers=["fight"]), firm, "pirate")
    ours, theirs = battle.sky.ships
    ours.damage.hits, ours.damage.patched, ours.cargo = {System.ENGINE: 1}, {System.ENGINE: 1}, 40
    ours.crew[1].wounds, ours.crew[1].prognosis, theirs.fate = 1, Prognosis(Injury.SEVERE, 21), ShipFate.KNOCKED_OUT
    assert firm.ship.craft.damage.hits == {}
    scene.resume(script(), battle)
    assert (firm.ship.craft.damage.open_hits(System.ENGINE), firm.lots[0].spaces) == (1, 80)
    assert firm.cash == 100_000 - 21 * 100 + 280_000
    assert [f.id for f in fight_gang(script(), firm, "", "thugs", Stakes()).battle.team(CREW).fighters] == [
        "a1",
        "a3",
        "a4",
    ]
    pass_time(script(), firm, 21 * DAY)
    assert (firm.crew[1].person.wounds, firm.crew[1].person.prognosis) == (0, None)


def test_a_cryo_tube_saves_someone_whom_triage_would_lose():
    firm = venture(sample="", ship=replace(RULES.ships["merchant"].design, cryo_tubes=1)).firm
    dying = replace(firm.crew[0].person, wounds=1, prognosis=Prognosis(Injury.DEATH), fate=Fate.DEAD)
    crew_returns(script([2] * 6, [1, 1], 4), firm, [dying], firm.group)
    saved = firm.crew[0].person
    assert (saved.dead, saved.prognosis.days, saved.scars) == (False, 12 * 7, ("an eye lost",))


def test_a_wrecked_ship_can_be_replaced():
    scene, firm = laden()
    battle = ships.summon(script(answers=["fight"]), firm, "pirate")
    battle.sky.ships[0].fate = ShipFate.KNOCKED_OUT
    scene.resume(script([6] * 8), battle)
    assert (firm.ship.lost, firm.lots, firm.perils) == (True, [], [])
    scene.step(script([3, 4], [1] * 12, answers=["take"]))
    assert (firm.ship.lost, firm.ship.tenure, firm.cash) == (False, Tenure.SPONSORED, 380_000 - 4 * 1200)


def test_a_patrol_takes_back_a_stolen_ship():
    firm = venture(Tenure.STOLEN).firm
    ships.summon(script([1, 1], answers=["yield"]), firm, "patrol")
    assert firm.ship.lost


def test_a_search_seizes_only_contraband():
    _, firm = laden()
    firm.lots.append(CargoLot(Goods.LUXURY, 2, 5000, "0103", contraband=True))
    law.search(script(FAIL, [2, 3]), firm)
    assert ([lot.goods for lot in firm.lots], firm.cash, firm.hour) == ([Goods.FINISHED], 95_000, DAY)


def test_the_dead_are_replaced_at_a_port_until_no_hero_is_left():
    scene = venture()
    firm = scene.firm
    for fallen, ending in ((1, None), (4, TraderEnding.DEAD)):
        fight = fight_gang(script(), firm, "", "thugs", Stakes(forfeit=1000))
        fight.result = OTHERS
        for fighter in fight.battle.team(CREW).fighters[:fallen]:
            fighter.fate = Fate.DEAD
        scene.resume(script(), fight)
        transit.make_port(script([1] * 12), firm)
        assert (firm.ending, firm.crew[0].npc, firm.cash) == (ending, "Spacer Crew", 99_000)


def test_a_job_pays_as_the_patron_sees_fit_and_is_an_adventure():
    scene = venture(cash=10**6)
    firm = scene.firm
    firm.crew[0].character = replace(firm.crew[0].character, xp=4)
    firm.market.job = Job("Ode", "Ruin a reputation", "Rebels", JobKind(Skill.SOCIAL), 20_000)
    give(firm, "job", 2)
    scene.step(script([6, 6], answers=["way-1"]))
    scene.step(script(1, [6, 6], 6, 1, answers=["way-1"]))
    assert (firm.cash, firm.hour) == (1_030_000, 2 * DAY)
    pass_time(script(), firm, MONTH)
    assert [member.character.xp for member in firm.crew] == [5, 1, 1, 1]
    scene.step(script(answers=["talent-broker"]))
    assert orders(firm)["sellers"].throw().net == 2


class Belligerent:
    def decide(self, view, prompt, rng):
        fights = [way for way in getattr(prompt, "ways", ()) if way.key == "fight"]
        return fights[0] if fights else GAME.bot.decide(view, prompt, rng)


@pytest.mark.parametrize(
    ("task", "kind"),
    [
        (AgendaItem.PIRATE, SpaceBattle),
        (AgendaItem.LAW, Fight),
        (AgendaItem.MUGGING, Fight),
        (AgendaItem.BEAST, Fight),
        (AgendaItem.CHASE, Chase),
        (AgendaItem.HACK, Hack),
    ],
)
def test_encounters_become_real_fights_and_the_campaign_goes_on(task, kind):
    stack = Stack([venture(years=0, months=1)])
    stack.scenes[0].firm.agenda = [task]
    ref = Silent(GAME, stack, 1, seated(GAME.seats(STOCK), {CREW: Belligerent(), OTHERS: GAME.bot}))
    stack.advance(ref)
    assert type(stack.scenes[-1]) is kind
    assert stack.play_out(ref) in GAME.results(STOCK)
