"""What the crew takes into another scene, what comes back, and the hazards that a voyage brings."""

import pytest
from msgspec.structs import replace

from sixfold.engine.rules.scenes import Stack
from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.generators.terms import Attitude, Law
from sixfold.games.xd6.hazards.perils import Danger
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.space.starship import ShipFate, Station
from sixfold.games.xd6.tables.trade import JobKind, Tenure
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade import transit
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.state import CREW, DAY, Account, Job, JobUnderWay, Stakes
from sixfold.games.xd6.trade.encounters import law, ships
from sixfold.games.xd6.trade.encounters.fights import fight_choice, fight_gang
from sixfold.games.xd6.trade.encounters.jobs import next_stage
from sixfold.games.xd6.vehicles import state
from tests.games.xd6.trade.campaigns import FAIL, RULES, give, script, venture


def all_laid_up():
    scene = venture()
    for member in scene.firm.crew:
        member.person.wounds, member.person.prognosis = 2, Prognosis(Injury.SEVERE, 10)
    return scene, scene.firm


def test_the_injured_fight_with_their_wounds_and_are_charged_only_for_added_days():
    scene, firm = all_laid_up()
    fight = fight_gang(script(), firm, "", "thugs", Stakes())
    ours = fight.battle.team(CREW).fighters
    assert {(each.wounds, each.old_wounds, each.prognosis.days) for each in ours} == {(2, 2, 10)}
    ours[0].wounds, ours[0].prognosis = 3, Prognosis(Injury.SEVERE, 31)
    scene.resume(script(), fight)
    assert [(m.person.wounds, m.person.prognosis.days) for m in firm.crew] == [(3, 31), (2, 10), (2, 10), (2, 10)]
    assert firm.cash == 100_000 - 21 * 100


def test_wounds_go_aboard_too_and_may_reopen():
    scene, firm = all_laid_up()
    firm.group.points = firm.crew[0].person.hero_points = 0
    battle = ships.summon(script(answers=["fight"]), firm, "pirate")
    assert [hand.wounds for hand in battle.sky.ships[0].crew] == [2] * 4
    resolve_aftermath(
        script([1, 1], [1, 1, 1], [6] * 6), replace(battle.sky.ships[0], group=GroupPoints(orders=Orders.NEVER)).setting
    )
    scene.resume(script(), battle)
    assert [member.person.prognosis.days for member in firm.crew] == [31, 10, 10, 10]


def test_a_second_fight_in_a_day_finds_the_crew_fatigued_and_a_worn_ship_fights_worse():
    scene = venture()
    firm = scene.firm
    scene.resume(script(), fight_gang(script(), firm, "", "thugs", Stakes()))
    assert State.FATIGUED in fight_gang(script(), firm, "", "thugs", Stakes()).battle.everyone[0].states
    firm.worn_at = 0
    ship = ships.summon(script(answers=["fight"]), firm, "pirate").sky.ships[0]
    dice = [*throw_dice(ship.setting, ship.crew[3], Skill.COMBAT), *ship.conditions(Station.GUNNER, 1)]
    assert list(map(str, dice)) == ["Fatigue -1D", "No maintenance -1D"]
    pass_time(script(), firm, DAY)
    assert not fight_gang(script(), firm, "", "thugs", Stakes()).battle.everyone[0].states


def test_the_odds_of_a_fight_favour_four_heroes_over_three_thugs_and_change_nothing():
    firm = venture().firm
    odds = {band.label: share for band, share in fight_choice(script(), firm, "", "thugs").odds.solve().items()}
    assert (sum(odds.values()), firm) == (1, venture().firm)
    assert odds.get("Lost", 0) < 0.25


def test_a_mishap_that_hits_the_power_plant_leaves_rads_less_the_first_sixty_on_those_with_suits():
    scene = venture()
    firm = scene.firm
    firm.bound_for, firm.interference = "0103", True
    transit.transit(script(FAIL, [3, 3], lots=[2]), firm)
    ordeal = scene.step(script())
    Stack([ordeal]).play_out(script([4] * 8))
    scene.resume(script(), ordeal)
    assert [member.person.rads for member in firm.crew] == [80, 20, 20, 80]


def test_whoever_is_slow_to_leave_a_knocked_out_ship_runs_short_of_air():
    scene = venture()
    firm = scene.firm
    firm.group.points = firm.crew[0].person.hero_points = 0
    battle = ships.summon(script(answers=["fight"]), firm, "pirate")
    battle.sky.ships[0].fate = ShipFate.KNOCKED_OUT
    scene.resume(script([1, 1], [6] * 6), battle)
    assert [(peril.hazard, peril.who) for peril in scene.step(script()).perils] == [
        (Danger.SUFFOCATION, ("Mara Quill",))
    ]


def test_a_crew_stranded_without_supplies_goes_hungry():
    firm = venture(cash=0).firm
    firm.at, firm.dry_at, firm.owed = "0102", 0, {Account.ENDURANCE: 1}
    give(firm, "wait")
    assert [peril.hazard for peril in firm.perils] == [Danger.HUNGER]


@pytest.mark.parametrize(("done", "fine"), [(True, 0), (False, 3 * 5000)])
def test_a_warrant_can_be_hacked(done, fine):
    scene = venture()
    hack = law.stopped(script([2, 3], answers=["hack"]), scene.firm, Law.POLICE, Attitude.HOSTILE)
    hack.goals[0].done = done
    scene.resume(script(), hack)
    assert (hack.hacker.name, scene.firm.cash) == ("Ilse Brandt", 100_000 - fine)


def test_a_failed_delivery_can_end_in_a_chase_that_earns_the_fee_less_the_car_s_damage():
    scene = venture()
    firm = scene.firm
    firm.work = JobUnderWay(Job("Ode", "Deliver", "Rebels", JobKind(Skill.VEHICLES), 20_000, "delivery"), stage=2)
    chase = next_stage(script([1] * 2, 1, answers=["way-1", "drive"]), firm)
    car = chase.road.rides[0]
    car.fate, car.bill = state.VehicleFate.ESCAPED, 300
    scene.resume(script(4, 1), chase)
    assert (car.driver.name, firm.cash) == ("Teo Adeyemi", 119_700)


def test_every_way_to_come_by_a_ship_can_turn_up_in_play():
    assert {row.result for row in RULES.trade.house.second_ship.rows} == set(Tenure) - {Tenure.OWNED}
