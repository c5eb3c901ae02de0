"""Medicine between scenes, new bodies for minds, and ships from the library, against the book's figures."""

import json
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

import sixfold
from sixfold import xd6
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.crews.hiring import CrewEntry
from sixfold.games.xd6.people.aftermath import tend_the_wounded
from sixfold.games.xd6.people.clock import DAY, WEEK
from sixfold.games.xd6.people.setting import together
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.cards import crew_card
from sixfold.games.xd6.trade.company.crew import sign_on
from sixfold.games.xd6.trade.company.crew_transfer import as_crew, crew_returns
from sixfold.games.xd6.trade.company.state import CREW, TraderEnding
from sixfold.games.xd6.trade.desk.actions import Act, Desk
from sixfold.games.xd6.trade.desk.menu import PARTY_ACTIONS
from sixfold.games.xd6.trade.encounters.heists import after_chase, chase
from sixfold.games.xd6.vehicles.state import VehicleFate
from sixfold.inputs.errors import InputError
from tests.games.xd6.designs import design
from tests.games.xd6.trade.campaigns import RULES, script, venture


def party(injury=None, age=TechAge.EARLY_INTERSTELLAR, **choices):
    """One hero with 1,000,000 Cr, who has five days of any injury to go."""
    choices = {"archetype": "Agent", "earned": 10**5, "skills": {"technology": 3, "combat": 2}} | choices
    firm = venture(cash=10**6).firm
    firm.crew = [sign_on(CrewEntry(character=design("character", name="Ana", **choices)), "a1", RULES)]
    firm.stars, firm.group.points = tuple(replace(star, tech_age=age) for star in firm.stars), 0
    patient = firm.crew[0].person
    patient.hero_points = 0
    if injury:
        patient.wounds, patient.old_wounds, patient.prognosis = 1, 1, Prognosis(injury, 5)
    return firm, patient


def actions(firm):
    return Act(Desk(firm, RULES, CREW), PARTY_ACTIONS).actions()


def do(firm, key, *faces, answers=(), **given):
    action, ref = actions(firm)[key], script(*faces, answers=answers)
    action.carry_out(ref, action.read(given))
    assert ref.spent, ref.journal


def test_a_doctor_mends_a_moderate_injury_in_a_day():
    firm, patient = party(Injury.MODERATE)
    do(firm, "treat-a1")
    assert (patient.prognosis.days, firm.cash) == (1, 10**6 - 100)


@pytest.mark.parametrize(("knowledge", "locked"), [([4, 4], []), ([4, 3], ["Psychic Healing"])])
def test_psychic_healing_heals_a_wound_between_scenes(knowledge, locked):
    firm, patient = party(Injury.SEVERE, archetype="Mystic", powers=["Psychic Healing"])
    do(firm, "treat-a1", knowledge, answers=["yes"])
    assert (patient.wounds, patient.prognosis, list(patient.locked)) == (0, None, locked)


@pytest.mark.parametrize(("since", "triage", "dead"), [(WEEK, [], False), (WEEK - 1, [6, 6, 1, 2], True)])
def test_slowmo_heals_a_wound_and_twice_in_a_week_is_triage_at_minus_two_dice(since, triage, dead):
    firm, patient = party(Injury.SEVERE, equipment=["SlowMo"])
    patient.doses["SlowMo"] = since
    do(firm, "treat-a1", triage, answers=["yes"])
    assert (patient.wounds, patient.stock["SlowMo"], patient.dead) == (0, 0, dead)


def party_with_an_egg():
    """Ana comes back from a fight with an egg, and 6d6 give it seven days."""
    firm, _ = party()
    (host,), ref = as_crew(firm.crew), script([1, 1, 1, 1, 1, 2])
    host.states[State.IMPLANTED] = 100
    tend_the_wounded(ref, together([host]))
    crew_returns(ref, firm, [host], firm.group)
    assert ref.spent
    return firm


def test_an_egg_hatches_only_when_its_days_have_passed_for_triage_at_one_die_less():
    firm = party_with_an_egg()
    pass_time(script(), firm, 6 * 24)
    assert (firm.crew[0].person.egg, firm.crew[0].person.prognosis) == (DAY, None)
    assert "an egg hatches in 1 day" in crew_card(firm).rows[0][-1]
    pass_time(ref := script([6, 1, 1]), firm, 24)
    assert (ref.spent, firm.crew[0].person.dead, firm.ending) == (True, True, TraderEnding.DEAD)


@pytest.mark.parametrize(
    ("answer", "faces", "egg", "dead"),
    [("no", [], 7 * DAY, False), ("yes", [[6, 6, 6]], 0, False), ("yes", [[1, 1, 1], [6, 6, 1, 1]], 0, True)],
)
def test_an_egg_can_be_cut_out_later_and_a_botch_is_triage_at_two_dice_less(answer, faces, egg, dead):
    firm = party_with_an_egg()
    firm.crew.append(sign_on(CrewEntry(name="Bo", npc="Scientist"), "a2", RULES))
    do(firm, "treat-a1", *faces, answers=[answer])
    assert (firm.crew[0].person.egg, firm.crew[0].person.dead) == (egg, dead)


def test_antirad_removes_2d6_rads_between_scenes():
    firm, patient = party(equipment=["Antirad"])
    patient.rads = 100
    do(firm, "treat-a1", [3, 4], answers=["yes"])
    assert (patient.rads, patient.stock["Antirad"]) == (93, 0)


def test_a_prosthetic_replaces_one_lost_limb():
    firm, patient = party()
    patient.scars = ("scarred", "an arm lost", "an arm lost")
    do(firm, "implant-a1", implant="prosthetic-limb-or-organ")
    assert patient.scars == ("scarred", "an arm lost")


def test_ghosting_needs_a_grave_injury_and_the_late_galactic_age():
    offered = [
        "ghost-a1" in actions(party(injury, age)[0])
        for injury, age in (
            (Injury.CRITICAL, TechAge.LATE_GALACTIC),
            (Injury.MODERATE, TechAge.LATE_GALACTIC),
            (Injury.CRITICAL, TechAge.EARLY_GALACTIC),
        )
    ]
    assert offered == [True, False, False]


def test_ghosting_is_technology_at_minus_two_dice_and_makes_a_high_ai():
    firm, _ = party(Injury.CRITICAL, TechAge.LATE_GALACTIC, equipment=["Rope"])
    firm.crew.append(party()[0].crew[0])
    firm.crew[1].person.id, firm.ship.lost = "a2", True
    ghosting = actions(firm)["ghost-a1"]
    lowest_two = [sum(sorted(faces)[:2]) for faces in product(range(1, 7), repeat=4)]
    assert Fraction(sum(total + 3 >= 8 for total in lowest_two), 6**4) in ghosting.odds({}).solve().values()
    do(firm, "ghost-a1", [6, 6, 2, 2])
    assert (firm.cash, firm.crew[0].robot) == (900_000, None)
    do(firm, "ghost-a1", [6, 6, 2, 3])
    ghost = firm.crew[0]
    assert firm.cash == 900_000 - 100_000 - 10_000 - 11_000 - 2 * 5000  # with the brain, a walking chassis and hands
    assert (ghost.robot.brain, ghost.person.hero, ghost.person.prognosis) == (
        "High Artificial Intelligence",
        True,
        None,
    )
    assert "Experienced, 0 XP" in crew_card(firm).rows[0]
    assert (ghost.person.skill(Skill.COMBAT), [line.item for line in firm.story.stash]) == (2, ["Rope"])


def test_a_modular_brain_moves_to_a_new_body_only_if_that_has_a_shell():
    firm, _ = party()
    mind = {"name": "Ada", "brain": "Low AI", "brain_modifications": ["Modular Brain"], "skills": {"social": 2}}
    firm.crew.append(sign_on(CrewEntry(robot=design("robot", chassis="Tiny", **mind)), "a2", RULES))
    body = {"kind": "robot", "chassis": "Large", "locomotion": "Tracks"}
    with pytest.raises(InputError, match="no Shell"):
        do(firm, "body-a2", design=json.dumps(body))
    do(firm, "body-a2", 3, design=json.dumps(body | {"upgrades": ["Shell"]}))
    ada = firm.crew[1].person
    assert (ada.name, ada.stamina, ada.skill(Skill.SOCIAL), firm.cash) == ("Ada", 18, 2, 10**6 - 20_000 - 5000)


@pytest.mark.parametrize(("fate", "kept"), [(VehicleFate.KNOCKED_OUT, ["Ground Car"]), (VehicleFate.DESTROYED, [])])
def test_a_workshop_mends_a_vehicle_that_is_knocked_out_but_not_one_that_is_destroyed(fate, kept):
    firm, _ = party()
    scene = chase(firm, RULES, "", "thugs")
    car, firm.story.vehicles = scene.road.rides[0], ["Ground Car"]
    car.name, car.fate = "Ground Car", fate
    after_chase(script(), firm, scene)
    assert firm.story.vehicles == kept


def test_the_yard_builds_a_ship_from_the_library():
    ship = {"name": "Kestrel", "hull": "Scout", "steps": {"guns": -1}}
    sound, planetary = xd6.build("ship", **ship, modifications=["FTL Engines"]), xd6.build("ship", **ship)
    crew = xd6.campaign(sixfold.start("xd6/campaign", seed=3))
    with pytest.raises(InputError, match="FTL Engines"):
        crew.do("order-ship", design=f"library:{xd6.keep_design(planetary)}")
    crew.do("order-ship", design=f"library:{xd6.keep_design(sound)}", terms="mortgage")
    firm = crew.desk.firm
    assert (firm.name, firm.ship.price, firm.ship.payments_left) == ("Kestrel", 8_000_000, 240)


def test_a_ship_that_is_worth_less_than_its_loan_cannot_be_traded_in_for_nothing():
    with pytest.raises(InputError, match="the loan on your ship is 11,900,080 Cr more"):  # 240 payments, rounded up
        do(venture(Tenure.MORTGAGE).firm, "order-ship")
