"""Environmental Hazards, against the book's figures. Faces are listed in the order that they are rolled."""

from fractions import Fraction
from itertools import product

import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.rules.scenes import Stack
from sixfold.files import documents
from sixfold.games.xd6.basics.triage import Injury
from sixfold.games.xd6.hazards.ordeal import FaceHazard
from sixfold.games.xd6.people.person import Fate
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate
from tests.games.xd6.designs import BOOK

PASS, FAIL = [6, 6], [1, 1]
EVERY_HAZARD = [
    "fatigue",
    {"hazard": "poison", "pathogen": "Tranq Gas"},
    {"hazard": "fall", "meters": 5, "gravity": "low"},
    {"hazard": "fire", "damage": "3d6"},
    {"hazard": "heat", "degrees": 60, "lasts": "7 hours"},
    {"hazard": "radiation", "source": "Fallout zone", "lasts": "150 minutes"},
    {"hazard": "rest", "lasts": "8 hours"},
    {"hazard": "disease", "pathogen": "Anthrax"},
    {"hazard": "thirst", "lasts": "42 hours"},
    {"hazard": "hunger", "lasts": "5 days"},
    {"hazard": "suffocation", "air": "corrosive", "lasts": "7 minutes"},
    {"hazard": "vacuum", "lasts": "3 rounds"},
]


def person(**more):
    """Physical 0 and Stamina 14, with a talent that no hazard notices."""
    design = {"name": "Ana", "archetype": "Agent", "skills": {"social": 2, "stealth": 2, "knowledge": 1}}
    return {"design": design | {"talents": ["Hacker"], **more}}


def read(hazards, members=None, **options):
    data = {"game": "xd6", "kind": "hazard", "hazards": hazards, "members": members or [person()]}
    return documents.build_scenario(data | {"offer_hero_points": "never", **options}, documents.among({}))


class Watching(Scripted):
    def ask(self, seat, prompt):
        if isinstance(prompt, FaceHazard):
            self.odds.append({band.label: chance for band, chance in prompt.option(None).odds.solve().items()})
            self.keys.append(prompt.keys())
        return super().ask(seat, prompt)


class Trial:
    """An ordeal played to its end with these faces, all of which it must use."""

    def __init__(self, hazards, faces=(), *answers, member=None, **options):
        game, scenario = read(hazards if isinstance(hazards, list) else [hazards], member and [member], **options)
        ordeal, ref = game.opening(scenario)(), Watching(faces, answers, rulebook=game.rulebook)
        ref.odds, ref.keys = self.odds, self.keys = [], []
        self.result = Stack([ordeal]).play_out(ref)
        assert ref.spent, ref.journal
        _, self.fighter, self.case = self.victim = ordeal.victim("a1")
        self.journal = " ".join(ref.journal)


def test_a_poison_acts_once_and_its_odds_are_the_books():
    trial = Trial({"hazard": "poison", "pathogen": "Arsenic"}, [1, 1, 6, *PASS])
    assert trial.odds[0] == {"Unharmed": Fraction(42, 216), "Ill": Fraction(174, 216)}
    counts = {"Death": 3, "Critical Injury": 3, "Severe Injury": 15, "Moderate Injury": 12, "Flesh Wound": 3}
    assert trial.odds[1] == {label: Fraction(count, 36) for label, count in counts.items()}
    assert (trial.fighter.prognosis.injury, trial.fighter.wounds) == (Injury.FLESH, 0)


def test_a_disease_strikes_after_each_interval_and_the_worst_result_stands():
    caught, moderate, flesh = [1] * 4, [4, 4, 6], [6] * 3
    trial = Trial(
        {"hazard": "disease", "pathogen": "Anthrax"}, [*caught, *moderate, 3, *caught, *flesh, 2, *[6] * 4, 5]
    )
    assert (trial.fighter.prognosis.injury, trial.fighter.prognosis.days) == (Injury.MODERATE, 5)
    assert "for 3 days" in trial.journal


def test_immunity_an_auto_doc_and_a_mask_all_help():
    gas = {"hazard": "poison", "pathogen": "Tranq Gas"}
    helped = Trial(gas, FAIL, member=person(talents=["Immunity"]), supplies=["Auto Doc"])
    assert helped.odds[0]["Unharmed"] == Fraction(15, 36)
    assert "out cold" in helped.journal
    assert helped.fighter.up
    assert "protected by Breather Mask" in Trial(gas, member=person(equipment=["Breather Mask"])).journal


def test_panacea_cures_on_a_knowledge_throw_but_not_a_biological_weapon():
    cured = Trial(
        {"hazard": "poison", "pathogen": "Venom"}, [1, 1, 1, 3, 4], "face-it", "use-panacea", supplies=["Panacea"]
    )
    assert (cured.case.injury, cured.fighter.stock["Panacea"]) == (None, 0)
    doomed = Trial({"hazard": "disease", "pathogen": "Biological Weapon"}, [1] * 10, supplies=["Panacea"])
    assert (doomed.keys, doomed.result) == ([["face-it", "referee"]] * 2, "lost")


@pytest.mark.parametrize(
    ("degrees", "row"),
    [(-101, -100), (-99, -50), (-30, -25), (-24, None), (49, None), (99, 50), (150, 100), (900, 200)],
)
def test_between_two_temperatures_the_milder_counts(degrees, row):
    assert getattr(BOOK.hazards.temperature(degrees), "degrees", None) == row


def test_cold_takes_stamina_then_tires_then_calls_for_triage():
    cold = {"hazard": "cold", "degrees": -25, "lasts": "4 hours"}
    trial = Trial(cold, [6, 6, 2, *PASS])
    assert (trial.victim.fatigued, trial.case.injury) == (True, Injury.FLESH)
    assert trial.odds[0]["Death"] == Fraction(35, 216) * Fraction(3, 36)
    assert not Trial(cold, member=person(equipment=["Cold Weather Clothing"])).odds
    assert Trial(cold | {"degrees": -50}, [1] * 4, member=person(equipment=["Cold Weather Clothing"])).result == "lost"


@pytest.mark.parametrize(
    ("gravity", "faces", "injury"),
    [
        ("normal", [6, 6, 1], None),
        ("normal", [6, 6, 2, *PASS], Injury.FLESH),
        ("low", [6, 6, 6], None),
        ("high", [2] * 5 + [4, 1, 2, 6, 6], Injury.DEATH),
        ("micro", [], None),
    ],
)
def test_a_fall_is_a_die_for_each_full_two_meters(gravity, faces, injury):
    assert Trial({"hazard": "fall", "meters": 7, "gravity": gravity}, faces).case.injury is injury


def test_the_odds_of_a_fall_match_a_count_of_the_dice():
    emptied = Fraction(sum(sum(faces) >= 14 for faces in product(range(1, 7), repeat=6)), 6**6)
    assert Trial({"hazard": "fall", "meters": 12}, [1] * 6).odds[0]["Loses Stamina"] == 1 - emptied


def test_fire_burns_each_round_until_it_is_put_out():
    assert "takes 4 damage" in Trial("fire", [*FAIL, 1, 1, *FAIL, 2, 2, *PASS]).journal
    assert not Trial({"hazard": "fire", "extinguisher": True}, [*FAIL, 1, 1]).fighter.burning


@pytest.mark.parametrize(("rads", "band"), [(99, None), (100, 100), (599, 200), (9999, 1000), (10000, 10000)])
def test_the_bands_of_radiation_sickness(rads, band):
    assert getattr(BOOK.hazards.sickness(rads), "rads", None) == band


def test_rads_add_up_less_a_suit_and_antirad_stops_them():
    leak = {"hazard": "radiation", "source": "Solar flare", "lasts": "2 hours"}
    suited = Trial(leak, [3, 3, 3, 3, 3, 3, 3, 3, 1, 1, 6, 6], member=person(equipment=["Spacesuit"]))
    assert suited.fighter.rads == 2 * 120 - 60
    assert Trial(leak, [1, 1, 1, 1, 1], "use-antirad", supplies=["Antirad"]).fighter.rads == 40
    rest = {"hazard": "rest", "lasts": "1 hour"}
    assert Trial(rest, [3, 4], "use-antirad", supplies=["Antirad"], rads=50).fighter.rads == 43


def test_thirst_tires_after_twenty_hours_and_grows_worse_after_forty():
    assert not Trial({"hazard": "thirst", "lasts": "20 hours"}).victim.fatigued
    assert Trial({"hazard": "thirst", "lasts": "40 hours"}).victim.fatigued
    trial = Trial({"hazard": "thirst", "lasts": "42 hours"}, [1, 1, 1, *PASS, 1, 1, 1, 1, 2, 6])
    assert trial.fighter.fate is Fate.DEAD


def test_hunger_begins_after_three_days_and_a_ration_is_a_day():
    hunger = {"hazard": "hunger", "lasts": "4 days"}
    assert Trial(hunger, [1, 1, 1, 1, 1, 6, 6]).case.injury is Injury.FLESH
    assert not Trial(hunger, [], "use-field-rations", supplies=["Field Rations"]).victim.fatigued


def test_a_survival_kit_feeds_for_weeks_and_an_atmosphere_generator_replaces_corrosive_air():
    fed = Trial({"hazard": "hunger", "lasts": "2 weeks"}, [], *["use-survival-kit"] * 2, supplies=["Survival Kit"])
    assert not fed.victim.fatigued
    acid = {"hazard": "suffocation", "air": "corrosive", "lasts": "1 hour"}
    assert "protected by Atmosphere Generator" in Trial(acid, supplies=["Atmosphere Generator"]).journal


def test_thin_air_spares_six_minutes_and_tanks_are_used_one_after_another():
    assert Trial({"hazard": "suffocation", "lasts": "8 minutes"}, PASS * 2).case.injury is Injury.FLESH
    airless = {"hazard": "suffocation", "air": "none", "lasts": "1801 rounds"}
    assert Trial(airless, FAIL, member=person(equipment=[{"item": "Oxygen Tank", "count": 2}])).result == "lost"


def test_vacuum_irradiates_and_suffocates_and_from_the_third_round_knocks_out():
    a_round = [1, 1, 1, *PASS]
    trial = Trial({"hazard": "vacuum", "lasts": "3 rounds"}, a_round * 3 + FAIL)
    assert (trial.fighter.rads, "out cold" in trial.journal) == (90, True)
    assert Trial({"hazard": "vacuum", "lasts": "6 hours"}, member=person(equipment=["Spacesuit"])).fighter.rads == 0


def test_fatigue_costs_a_die_until_rest_unless_endurance_or_a_drug_cancels_it():
    def chance(hazards, faces, *answers, **options):
        return Trial([*hazards, "fire"], faces, *answers, **options).odds[-1]["Unharmed"]

    assert chance(["fatigue"], [6] * 3) == Fraction(42, 216)
    assert chance(["fatigue", {"hazard": "rest", "lasts": "8 hours"}], PASS) == Fraction(15, 36)
    assert chance(["fatigue"], PASS, member=person(talents=["Endurance"])) == Fraction(15, 36)
    assert chance(["fatigue"], PASS, "face-it", "use-hyperspace", supplies=["Hyperspace"]) == Fraction(15, 36)


@pytest.mark.parametrize("bot", ["regular", "random"])
def test_people_robots_and_creatures_meet_every_hazard(bot):
    mystic = person(archetype="Mystic", powers=["Second Wind", "Regeneration"])
    supplies = [drug.name for drug in BOOK.drugs.values() if drug.name != "Trauma Tab"][:5]
    playable = read(EVERY_HAZARD, [mystic, "Pathfinder", "Catamount", "Belter"], supplies=supplies * 2)
    assert simulate(*playable, games=15, seed=1, jobs=1, bots=[bot]).failures == []


@pytest.mark.parametrize(
    ("hazard", "words"),
    [
        ("fall", '"meters" is missing'),
        ("vacuum", "needs a time"),
        ({"hazard": "vacuum", "lasts": "soon"}, "lasts: expected rounds"),
        ({"hazard": "fire", "degrees": 0}, "is for heat or cold"),
        ({"hazard": "poison", "pathogen": "Arsnic"}, "Arsenic"),
        ({"hazard": "fire", "who": ["Bob"]}, "Bob"),
    ],
)
def test_a_bad_hazard_is_refused(hazard, words):
    with pytest.raises(InputError, match=words):
        Trial(hazard)
