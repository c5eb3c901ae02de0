import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from sixfold import xd6
from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.referees.solitary import Solitary
from sixfold.games.xd6.catalogue.vocabulary import Activity, Situation
from sixfold.games.xd6.characters import at_random
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.characters.implants import settle_loss
from sixfold.games.xd6.designs.base import as_written
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from tests.games.xd6.designs import BOOK, broken, design

RICH = {"earned": 5_000_000, "tech_age": "Cosmic"}


def hero(archetype="Pilot", **data):
    return build_character(design("character", archetype=archetype, **data), BOOK)


def advance(gain, name):
    return {"gain": gain, "name": name}


def test_stamina_and_capacity_follow_physical():
    built = hero(skills={"physical": 2})
    assert (built.stamina, built.capacity, built.hero_points, built.cash) == (20, 14, 2, 7000)


def test_open_choices_are_remarked_on_but_legal():
    built = hero("Mystic", species="Gray", skills={"knowledge": 3})
    assert built.review.remarks == ["Skill points: 1 still to take.", "Psionic powers: 4 still to take."]
    assert not broken(built)


def test_an_alien_soldier_still_gets_a_combat_talent():
    assert not broken(hero("Soldier", species="Reptilian", talents=["Hardy"]))


def test_a_package_is_paid_for_and_shopping_goes_on_from_there():
    rifle = {"item": "Rifle", "magazines": 2, "accessories": ["Scope"]}
    built = hero(package="Pilot", equipment=[rifle, {"item": "Medkit", "count": 2}])
    assert (built.cash, built.protection()) == (2400 - 780 - 200, 6)
    assert [attack.name for attack in built.attacks] == ["Laser Pistol", "Rifle", "Unarmed"]


@pytest.mark.parametrize(
    ("data", "load"),
    [
        ({"equipment": ["Rifle", "Carbine", "Greatsword", "Backpack"]}, 2 + 1 + 2),
        ({"equipment": [{"item": "Rifle", "stowed": True}, "Auto Doc"]}, 0),
        ({"equipment": ["Plate Mail", "Synthsilk"], "talents": ["Armor Training"]}, 2),
        ({"equipment": [{"item": "Powered Armor", "count": 2}]}, 0 + 3),
        ({"equipment": [{"item": "Heavy Machinegun", "magazines": 2}]}, 4 + 2 * 2),
        ({"equipment": [{"item": "Field Rations", "count": 25}]}, 1),
        ({"equipment": [{"item": "Field Rations", "count": 5}, "Field Radio"], "tech_age": "Early Atomic"}, 5 + 1),
    ],
)
def test_encumbrance(data, load):
    assert hero(**RICH | data).load == load


@pytest.mark.parametrize(("count", "encumbered", "rules"), [(10, 0, []), (20, 1, []), (21, 0, ["Encumbrance"])])
def test_up_to_twice_capacity_may_be_carried_at_a_penalty(count, encumbered, rules):
    built = hero(equipment=[{"item": "Dagger", "count": count}])
    assert (sum("Encumbered" in remark for remark in built.review.remarks), broken(built)) == (encumbered, rules)


def test_doublings_of_capacity_do_not_stack():
    built = hero(**RICH, skills={"social": 1}, equipment=["Powered Armor"], cybernetics=["Hercules Frame"])
    assert (built.capacity, built.stamina, built.attacks[-1].advantage) == (20, 24, 2)


def test_protection_is_one_suit_and_the_better_implant():
    implants = ["Subdermal Armor", "Vacuum Adaptation"]
    assert hero(**RICH, equipment=["Ceramic Plates", "Spacesuit"], cybernetics=implants).protection() == 8 + 4
    knight = hero(equipment=["Plate Mail"])
    assert (knight.protection(modern=False), knight.protection()) == (6, 2)


def test_the_best_unarmed_blow_is_used():
    assert hero(species="Reptilian").attacks[-1].damage == "2d6"
    fists = hero(**RICH, talents=["Martial Artist"], cybernetics=["Advanced Cyberarms"], equipment=["Sword"]).attacks
    assert [(attack.damage, attack.advantage) for attack in fists] == [("3d6", 0), ("3d6", 1)]


def test_an_internal_weapon_costs_twice_the_gun_and_holds_half():
    built = hero(**RICH, cybernetics=[{"implant": "Internal Weapon", "weapon": "Laser Pistol"}])
    assert (built.spent, built.attacks[0].magazine) == (5000 + 3000, 5)


def test_implants_and_talents_change_the_sheet():
    implants = ["Advanced Cyberlegs", "Wound Triage Booster", "Cosmetic Modification (exotic)"]
    built = hero(**RICH, skills={"social": 2}, talents=["Determined"], cybernetics=implants)
    assert [talent.name for talent in built.training.talents] == ["Determined", "Runner"]
    assert (built.hero_points, built.wounds_survived, built.loss, built.spent) == (3, 4, 3.25, 70_000)
    assert [implant.days for implant in built.implants] == [2, 1, 1]


def test_only_a_male_insectoid_sneaks_better_in_the_dark():
    heroes = [hero(species=f"Insectoid ({sex})") for sex in ("male", "female")]
    assert [each.advantage(Skill.STEALTH, Activity.SNEAK, [Situation.POOR_LIGHT]) for each in heroes] == [1, 0]


def test_two_archetypes_do_not_stack_or_help_position():
    built = hero(xp=5, advances=[advance("archetype", "Scout")])
    assert built.advantage(Skill.VEHICLES, Activity.NAVIGATION) == 1
    assert built.advantage(Skill.VEHICLES, Activity.POSITION) == 0


def test_loss_checks_are_thrown_for_each_implant_over_the_threshold():
    implants = ["Advanced Cyberarms", "Artificial Gill", "Data Safe", "Oxygen Supply", "Head Bomb"]
    character = design("character", archetype="Agent", skills={"social": 1}, cybernetics=implants, **RICH)
    assert broken(build_character(character, BOOK)) == ["Cybernetic Loss"] * 3
    ref = Scripted([3, 4, 3, 3, 5, 6, 6, 6], rulebook=BOOK)
    settled = settle_loss(ref, character)
    assert [implant.check for implant in settled.cybernetics] == ["", "", "passed", "Paranoia", "passed"]
    assert ref.spent
    built = build_character(settled, BOOK)
    assert (broken(built), built.advantage(Skill.SOCIAL, Activity.FRIENDLINESS)) == ([], -1)
    assert settle_loss(Scripted(rulebook=BOOK), settled) == settled


@pytest.mark.parametrize(("xp", "rank"), [(4, "Experienced"), (5, "Expert"), (19, "Elite"), (99, "Legend")])
def test_a_rank_comes_every_five_xp(xp, rank):
    assert hero(xp=xp).rank == rank


def test_advances_change_the_sheet():
    taken = [advance("skill", "Physical"), advance("skill", "Physical"), advance("power", "Blink")]
    built = hero(skills={"physical": 3}, xp=20, advances=[*taken, advance("talent", "Determined")])
    assert (built.stamina, built.hero_points, built.training.powers[0].name, broken(built)) == (29, 3, "Blink", [])


def test_only_scholar_may_be_taken_again_and_for_another_field():
    again = [advance("talent", "Scholar (history)")]
    assert not broken(hero(talents=["Scholar (physics)"], xp=5, advances=again))
    assert broken(hero(talents=["Scholar (History)"], xp=5, advances=again)) == ["No repeats"]


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        ({"skills": {"combat": 3, "social": 3}}, "Creation"),
        ({"skills": {"combat": 4}}, "Creation"),
        ({"species": "Gekkonid", "skills": {"combat": 3, "social": 2}}, "Creation"),
        ({"species": "Gekkonid", "talents": ["Hardy"]}, "Creation"),
        ({"powers": ["Blink"]}, "Creation"),
        ({"archetype": "Soldier", "talents": ["Medic", "Broker"]}, "Soldier"),
        ({"funds": 13_000}, "Starting money"),
        ({"funds": 9000, "package": "Pilot"}, "Equipment Packages"),
        ({"equipment": ["Encased Armor"]}, "Money"),
        ({"package": "Engineer", "earned": -751}, "Money"),
        ({"equipment": ["Blaster Pistol"]}, "Tech Age"),
        ({"equipment": [{"item": "Sword", "accessories": ["Scope"]}]}, "Accessories"),
        ({"equipment": [{"item": "Sword", "magazines": 1}]}, "Ammunition"),
        ({"equipment": [{"item": "Rifle", "accessories": ["Laser Sight", "Smart Weapon"]}]}, "Smart Weapon"),
        ({**RICH, "cybernetics": ["Internal Smart Gun"]}, "Internal Smart Gun"),
        ({**RICH, "cybernetics": [{"implant": "Internal Weapon", "weapon": "Rifle"}]}, "Internal Weapon"),
        (
            {
                **RICH,
                "skills": {"social": 1},
                "cybernetics": ["Hercules Frame", {"name": "Bastet Frame", "check": "passed"}],
            },
            "Bastet Frame Upgrade",
        ),
        ({"xp": 4, "advances": [advance("skill", "Combat")]}, "Experience"),
        ({"xp": 15, "skills": {"combat": 3}, "advances": [advance("skill", "Combat")] * 3}, "Experience"),
        ({"xp": 10, "advances": [advance("archetype", "Scout"), advance("archetype", "Agent")]}, "Experience"),
    ],
)
def test_a_design_is_told_the_rule_that_it_breaks(data, rule):
    assert broken(hero(**data)) == [rule]


def test_an_unknown_name_is_refused_with_its_place_and_the_nearest():
    with pytest.raises(
        InputError, match=r'equipment #2, item: unknown item "Lazer Rifle"\. Did you mean "Laser Rifle"'
    ):
        hero(equipment=["Rope", "Lazer Rifle"])


def test_starting_money_is_two_dice_in_thousands():
    assert at_random.roll_funds(Scripted([2, 6])) == 8000


@settings(max_examples=60)
@given(st.integers(0, 10**9), st.sampled_from(TechAge), st.integers(0, 25))
def test_a_random_character_is_legal_complete_and_survives_its_file(seed, age, xp):
    ref = Solitary(seed, BOOK)
    start = Character(
        archetype=at_random.random_archetype(ref), species=at_random.random_species(ref), tech_age=age, xp=xp
    )
    character = at_random.complete(ref, start)
    built = build_character(character, BOOK)
    assert (built.review.breaches, built.review.remarks) == ([], [])
    assert sum(character.skills.values()) == (5 if character.species == "Human" else 4)
    assert convert(tomllib.loads(tomli_w.dumps(as_written(character))), Character) == character


def test_chance_keeps_the_choices_already_made():
    start = design("character", archetype="Soldier", skills={"social": 3}, talents=["Medic"], package="Scout")
    character = at_random.complete(Solitary(1, BOOK), start)
    assert (character.skills[Skill.SOCIAL], character.talents[0], character.funds) == (3, "Medic", 7000)
    assert BOOK.find(BOOK.talents, character.talents[1]).group == "combat"


@pytest.mark.parametrize("choices", [{"powers": ["Blink"]}, {"talents": ["Hardy", "Medic"]}])
def test_chance_picks_an_archetype_that_allows_what_was_chosen(choices):
    assert [xd6.random_character(seed, **choices).legal for seed in range(6)] == [True] * 6
