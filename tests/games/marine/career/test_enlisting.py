import pytest
from msgspec.structs import replace

from sixfold.engine.referees.solitary import Solitary
from sixfold.files.documents import stock_scenario
from sixfold.games.marine.career import backstory
from sixfold.games.marine.career.calendar import Duty, end_month
from sixfold.games.marine.career.enlisting import StarPresets, enlist_star
from sixfold.games.marine.career.planets import roll_planet
from sixfold.games.marine.career.recovery import lose_rep
from sixfold.games.marine.career.service import CareerRules
from sixfold.games.marine.model.terms import Race
from sixfold.games.marine.tables.career import Empire, Family
from tests.games.marine.career.careers import career, ranks, rolling
from tests.games.marine.helpers import BOOK, script


def test_the_background_table_is_the_books():
    rows = [BOOK.career.background.at(roll).result for roll in range(2, 13)]
    assert [row.world for row in rows] == [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]
    assert [row.social for row in rows] == [3, 1, 2, 3, 1, 2, 3, 3, 2, 2, 1]
    assert "".join(row.attribute.label[:2] for row in rows) == "ChDiCoCrInDrInRaChSlDr"
    assert [row.family.value[:4] for row in rows].count("none") == 3


def test_e4_a_parents_die_of_1_is_a_success_worth_five_fame():
    service, ref = career(), script("1 1 1")  # one parent, a father, and the success
    backstory.family_ties(ref, service, Family.PARENTS_3)
    assert (service.fame, service.story.family, ref.spent) == (5, ["father"], True)


def test_e5_a_background_of_6_is_a_class_2_world_in_ring_3_sector_5():
    ref = script("24 5 5 2")
    home = backstory.roll_home_world(ref, backstory.roll_background(ref))
    assert (home.grade, home.ring, home.sector, ref.spent) == (2, 3, 5, True)


def test_each_column_may_have_its_own_roll():
    mixed = backstory.roll_background(script("66 11 45 12 22"), by_column=True)
    assert (mixed.world, mixed.social, mixed.attribute, mixed.profession, mixed.family) == (
        3,
        3,
        "rage",
        "Ganger",
        "spouse",
    )


@pytest.mark.parametrize(
    ("faces", "gravity"), [("1 3 1 3", "heavy"), ("1 3 1 4", "low"), ("1 3 2", "normal"), ("1 5", "normal")]
)
def test_only_a_class_2_planet_may_have_odd_gravity(faces, gravity):
    assert roll_planet(script(faces), ring=4).gravity == gravity


def test_e8_age_is_ten_times_a_d3_and_3d6():
    assert backstory.roll_age(script("3 236")) == 31


def test_only_an_age_too_young_to_enlist_is_rolled_again():
    assert backstory.roll_age(script("1 111 1 124")) == 17
    assert backstory.roll_age(script("6 666")) == 48


@pytest.mark.parametrize(
    ("race", "armor", "arms", "attribute"),
    [("grath", "exo", "Auto-3", "rage"), ("razor", "soft", "Mental Blast", None)],
)
def test_a_grath_or_a_razor_serves_the_hishen_with_the_kit_of_its_own_list(race, armor, arms, attribute):
    game, stock = stock_scenario("marine/career")
    scene = game.opening(replace(stock, race=Race(race), age=60))()
    scene.step(rolling(script()))
    service, star = scene.service, scene.service.star.figure
    assert (service.empire, service.age, star.race, star.armor, star.arms) == ("hishen", 61, race, armor, arms)
    assert attribute is None or attribute in star.attributes


def test_the_stars_rep_does_not_limit_its_first_squad():
    service = enlist_star(rolling(script()), StarPresets(Empire.GAEA_PRIME, rep=3), CareerRules())
    assert min(soldier.figure.rep for soldier in service.roster[1:]) > 3


def test_a_bad_family_starts_a_career_below_0_fame():
    backstory.family_ties(script("5"), service := career(), Family.SPOUSE)
    assert service.fame == -3


@pytest.mark.parametrize(
    ("family", "faces", "fame", "rep"),
    [
        ("parents-4", "5 1 5 3 3", 20, 5),
        ("parents-3", "3 1 4 1", 10, 4),
        ("siblings", "5 114 345", 8, 5),
        ("sibling", "1 6 2", 10, 5),
        ("spouse", "2", 15, 5),
        ("spouse", "5", 7, 5),
    ],
)
def test_family_ties(family, faces, fame, rep):
    service, ref = career(fame=10), script(faces)
    backstory.family_ties(ref, service, Family(family))
    assert (service.fame, service.star.figure.rep, ref.spent) == (fame, rep, True)


def test_a_spouse_gives_fame_monthly_until_rep_first_drops():
    service, ref = career(), script("1")
    backstory.family_ties(ref, service, Family.SPOUSE)
    end_month(ref, service, Duty.BASE)
    end_month(ref, service, Duty.BASE)
    lose_rep(ref, service, service.star)
    end_month(ref, service, Duty.BASE)
    assert service.fame == 2


@pytest.mark.parametrize(
    ("empire", "race", "rings"),
    [("gaea-prime", "basic", {1, 2, 3, 4}), ("hishen", "hishen", {4, 5, 6}), ("zhuh-zhuh", "zhuh-zhuh", {2, 3, 4})],
)
def test_one_click_makes_a_private_in_a_full_squad_at_a_base_of_its_faction(empire, race, rings):
    services = [enlist_star(Solitary(seed, BOOK), StarPresets(Empire(empire)), CareerRules()) for seed in range(60)]
    assert {service.base.ring for service in services} == rings
    for service in services:
        assert (service.star.figure.race, service.rank, service.star.best_rep) == (race, "private", 5)
        assert 18 <= service.age <= 49
        assert (len(service.roster), ranks(service).count("sergeant"), ranks(service).count("corporal")) == (6, 1, 1)
        assert len({soldier.name for soldier in service.roster}) == 6
        assert bool(service.story.profession) == (race != "hishen")


def test_step_by_step_takes_every_choice():
    answers = [
        "step-by-step",
        "gaea-prime",
        "basic",
        "Ada",
        "4",
        "yes",
        "yes",
        "5",
        "30",
        "6",
        "genius",
        "yes",
        "2",
        "no",
    ]
    ref = rolling(script("", *answers))
    service = enlist_star(ref, StarPresets(), CareerRules())
    star = service.star.figure
    assert (star.name, star.rep, star.rank, star.female, service.fame) == ("Ada", 4, "sergeant", True, 35)
    assert (service.story.profession, service.age, service.story.born % 12, service.base.ring) == (
        "Bounty Hunter",
        31,
        6,
        2,
    )
    assert star.attributes == ("crack-shot", "stunning", "genius")
    assert ranks(service).count("sergeant") == 1
    assert (service.ways.options.own_command, star.kit) == (True, ())
    assert not ref.answers


def test_an_embarrassing_family_cannot_cost_a_squad_leader_the_rank():
    wishes = StarPresets(Empire.GAEA_PRIME, squad_leader=True)
    services = [enlist_star(Solitary(seed, BOOK), wishes, CareerRules()) for seed in range(40)]
    assert min(service.fame for service in services) == 35


def test_a_former_thief_is_skilled_at_hacks():
    answers = ["step-by-step", "gaea-prime", "basic", "Ada", "5", "no", "no", "6"]
    assert enlist_star(rolling(script("", *answers)), StarPresets(), CareerRules()).star.figure.kit == (
        "hacking-skill",
    )
