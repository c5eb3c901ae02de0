"""Weapons, implants and gear do what the book says, within their limits."""

import pytest

from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.scenes import Stack
from sixfold.games.xd6.basics.triage import Injury
from sixfold.games.xd6.catalogue.vocabulary import Situation, State
from sixfold.games.xd6.fights.members import pets_of
from sixfold.games.xd6.fights.opening import surprise_dice
from sixfold.games.xd6.fights.tactics import choose_action
from sixfold.games.xd6.fights.turns import begin_round, begin_turn, end_turn
from sixfold.games.xd6.generators.creatures import Habitat, roll_creature
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.reactions import react
from sixfold.games.xd6.generators.terms import Attitude
from sixfold.games.xd6.generators.wilds import sight
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.between_scenes import price_of_restocking, rest, take_back, wear_off
from sixfold.games.xd6.people.clock import HOUR, WEEK
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.setting import Light, together
from sixfold.games.xd6.people.tasks import TASKS
from sixfold.games.xd6.trade.background_rolls import MeetingForm
from tests.games.xd6.designs import BOOK, broken, summary
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, beast, hero, person
from tests.games.xd6.people.scenes import car, names, ordeal, orders, road, script

SURE, WILD = (6, 6, 6), (1, 1, 1)  # at one die up or down
GUN = "General Purpose Machinegun"


def fitted(weapon, *accessories):
    return {"item": weapon, "accessories": list(accessories)}


def arms(fighter):
    return [arm.name for arm in fighter.profile.arms]


def turn(arena, fighter, *faces):
    arena.run(lambda ref: begin_turn(ref, arena.battle, fighter), *faces)
    arena.run(lambda ref: end_turn(ref, arena.battle, fighter))


def test_a_crossbow_comes_with_twenty_bolts_and_a_quiver_buys_twenty_more():
    archer = person({"item": "Crossbow", "magazines": 1})
    assert archer.loaded["Crossbow"] + archer.magazines["Crossbow"] == 40
    archer.magazines["Crossbow"] -= 20
    assert price_of_restocking(archer, BOOK) == 10


def test_a_tripod_takes_ten_rounds_to_set_up_and_the_gun_still_fires_after_a_move():
    arena = Arena(person(fitted(GUN, "Tripod")), person(), "far")
    for _ in range(10):
        assert arena.dice() == ["Bulky -1D"]
        arena.act("brace")
    assert (arena.dice(), "brace" in arena.offered()) == ([], False)
    arena.act("move-4")
    assert arena.dice() == ["Bulky -1D"]


def test_a_guided_missile_must_be_set_down_again_after_a_move():
    arena = Arena(person("Guided Anti-Tank Missile"), person(), "far")
    arena.act("move-2")
    assert "attack-0-b1" not in arena.offered()
    arena.act("brace")
    assert "attack-0-b1" in arena.offered()


@pytest.mark.parametrize(
    ("weapon", "implants", "helped"),
    [
        (fitted(PISTOL, "Smart Weapon (implant link)"), ["Internal Smart Gun"], True),
        (fitted(PISTOL, "Smart Weapon (implant link)"), [], False),
        (PISTOL, ["Internal Smart Gun"], False),
        ("Bow", ["Internal Smart Gun"], False),
        ("Rope", ["Internal Smart Gun", {"implant": "Internal Weapon", "weapon": "Laser Pistol"}], True),
    ],
)
def test_an_internal_smart_gun_aims_only_linked_and_implanted_weapons(weapon, implants, helped):
    dice = Arena(person(weapon, cybernetics=implants), person(), light=Light.DIM).dice()
    assert len(dice) == 1 + helped


def test_an_implanted_gun_reloads():
    arena = Arena(person(cybernetics=[{"implant": "Internal Weapon", "weapon": "Stunner", "magazines": 1}]), person())
    arena.a1.loaded["Internal Stunner"] = 0
    arena.act("reload-0")
    assert (arena.a1.loaded["Internal Stunner"], arena.a1.magazines["Stunner"]) == (5, 0)


def test_cybernetic_eyes_and_a_night_visor_leave_darkness_at_one_die():
    seer = person(PISTOL, "Night Visor", cybernetics=["Cybernetic Eyes"])
    assert Arena(seer, person(), light=Light.DARK).dice() == ["Darkness -2D", "Cybernetic Eyes +1D"]


def test_launcher_rounds_and_hand_grenades_are_not_interchangeable():
    kit = "Grenade Launcher", "Molotov Cocktail", "Flashbang", "Smoke Grenade (launcher)"
    assert arms(person(*kit)) == ["Grenade Launcher: Smoke Grenade (launcher)", *kit[1:3], "Unarmed"]


@pytest.mark.parametrize(("gun", "fires"), [("Assault Rifle", True), (PISTOL, False), ("Crossbow", False)])
def test_an_under_barrel_launcher_needs_a_two_handed_gun(gun, fires):
    kit = ["Under-Barrel Grenade Launcher", "Anti-Armor Grenade", gun]
    assert any(name.startswith("Under") for name in arms(person(*kit))) == fires
    made = summary("character", archetype="Agent", equipment=kit)
    assert broken(made) == []
    assert any("cannot be fired" in remark for remark in made.review.remarks) != fires


@pytest.mark.parametrize("weapon", ["Support Laser", "Plasma Rifle", "Plasma Gun"])
def test_energy_weapons_have_no_recoil(weapon):
    assert "Recoil in zero-G -1D" not in Arena(person(weapon), person(), "far", zero_g=True).dice()


def test_a_stasis_bomb_is_thrown_as_a_grenade_is():
    assert Arena(person("Stasis Bomb"), person()).dice() == ["Near range -1D"]


@pytest.mark.parametrize(("stray", "band"), [(1, 4), (3, 5), (6, 6)])
def test_smoke_that_misses_lands_near_its_target(stray, band):
    arena = Arena(person("Smoke Grenade"), person())
    arena.act("attack-0-b1", WILD, stray, 3)
    assert arena.battle.smoke == {band: 4}


def test_smoke_can_screen_a_place_with_no_foe_near():
    arena = Arena(person("Smoke Grenade"), person("Rifle"), "far")
    assert [key for key in arena.offered() if key.startswith("screen")] == ["screen-0-2", "screen-0-3", "screen-0-4"]
    arena.act("screen-0-4", SURE, 1)
    assert (arena.dice("attack-0-a1", "b1"), arena.a1.stock["Smoke Grenade"]) == (["Smoke -1D"], 0)


def test_plastique_is_set_with_technology_and_set_off_later():
    arena = Arena(person("Plastique", talents=["Demolitions Expert"]), person())
    assert "attack-0-b1" not in arena.offered()
    arena.act("plant-0", WILD)
    arena.act("plant-0", (1, 4, 4))
    arena.act("move-3")
    arena.act("move-2")
    arena.act("detonate-0", MISS, (3, 3))
    assert (arena.a1.stamina, arena.b1.stamina, arena.a1.devices) == (14, 6, ())


def test_a_grav_bomb_flies_fifty_metres_a_round_for_ten_rounds():
    arena = Arena(person("Grav Launcher"), person(), "distant")
    assert not {"attack-0-b1", "launch-0-7"} & set(arena.offered())
    arena.act("launch-0-6")
    assert "steer-0-8" not in arena.offered()
    for _ in range(9):
        arena.run(lambda ref: begin_round(ref, arena.battle))
    turn(arena, arena.a1)
    arena.act("steer-0-8")
    assert arena.option("detonate-0").detail == "Catches B1"
    arena.run(lambda ref: begin_round(ref, arena.battle))
    assert "detonate-0" not in arena.offered()


def test_a_sentry_gun_fires_its_weapon_with_combat_one():
    arena = Arena(person(GUN, "Sentry Gun", encamped=True), person(), "far", opened=False, surprise=False)
    arena.step((1, 1), (2, 2))
    assert "attack-0-b1" not in arena.offered()
    arena.run(lambda ref: begin_round(ref, arena.battle), (3, 4), (1, 1, 1), (3, 3, 6))
    assert (arena.b1.stamina, arena.a1.loaded[GUN]) == (8, 98)


def test_a_force_shield_takes_five_dice_off_heavy_fire_or_three_when_extended():
    arena = Arena(person("Heavy Machinegun"), [person("Force Shield Generator"), person()], "far")
    arena.act("attack-0-b1", SURE, (5, 5))
    assert arena.b1.stamina == 14
    arena.use("Force Shield", who="b1")
    arena.a1.this_round, arena.b2.band = [], 1
    arena.act("attack-0-b2", SURE, (2, 2), (5, 6))
    arena.a1.this_round = []
    arena.act("attack-0-b1", SURE, (1, 1, 1, 1, 1))
    assert (arena.b2.stamina, arena.b1.stamina) == (10, 9)


def test_a_cloak_does_not_hide_from_infrared():
    def shot(*kit):
        return "attack-0-b1" in Arena(person("Rifle", *kit), person("Personal Cloaking Device"), "far").offered()

    assert (shot(), shot("Night Visor")) == (False, True)


@pytest.mark.parametrize(("ambush", "dice"), [(False, ["Awareness +1D"]), (True, ["Ambush +2D"])])
def test_awareness_does_not_help_to_lay_an_ambush(ambush, dice):
    battle = Arena(person(talents=["Awareness"]), person()).battle
    battle.teams[0].ambush = ambush
    assert names(surprise_dice(battle, battle.teams[0])) == dice


def test_a_runner_changes_bands_faster_only_if_the_referee_allows():
    arena = Arena(person(talents=["Runner"]), person(), "distant")
    arena.act("move-2")
    arena.act("referee", answers=["runner", "speeds"])
    arena.act("move-3", 5)
    arena.act("move-4", 5)
    assert "move-6" in arena.offered()


def test_a_shot_after_a_blow_is_a_second_attack():
    arena = Arena(person("Sword", PISTOL), person(), "close")
    arena.act("attack-0-b1", MISS)
    arena.act("ready-1")
    assert arena.dice("attack-1-b1") == ["Second attack -1D"]


@pytest.mark.parametrize(("kit", "faces"), [(("Rifle", "Sword"), ()), ((fitted("Rifle", "Bayonet"),), (MISS,))])
def test_an_attack_of_opportunity_needs_a_melee_weapon_in_hand(kit, faces):
    assert Arena(person(), person(*kit), "close").act("move-3", *faces).spent


def test_a_bayonet_alone_is_a_dagger():
    bayonet, dagger = (person(name).profile.arms[0] for name in ("Bayonet", "Dagger"))
    assert (bayonet.damage, bayonet.range, bayonet.one_handed) == (dagger.damage, dagger.range, True)


def test_assault_helps_with_assault_weapons_and_against_vehicles():
    assert Arena(person("Carbine", talents=["Assault"]), person()).dice() == ["Assault +1D"]
    assert Arena(person("Anti-Materiel Rifle", talents=["Assault"]), person()).dice() == []
    chase = road(car(person("Anti-Materiel Rifle", talents=["Assault"])), car(person(), side="b", model="Light Tank"))
    assert "Assault +1D" in orders(chase, chase.rides[0])["fire-gun1-car-b"].detail()


def test_a_charm_ends_when_the_animal_is_hurt():
    arena = Arena([person(), person("Sword")], beast("charm"), "close")
    arena.act("attack-1-a1", MISS, who="b1")
    turn(arena, arena.a1)
    assert not arena.a1.able
    arena.act("attack-0-b1", HIT, WILD, who="a2")
    assert arena.a1.able


def test_young_bloods_are_two_or_three():

    herd = roll_creature(Form(Solitary(2, BOOK)), Habitat("mixed"))
    forms = (MeetingForm(Solitary(seed, BOOK), together([]), reason="Young Bloods") for seed in range(20))
    assert {sight(form, herd).number for form in forms} == {2, 3}


def test_an_empath_adds_a_die_to_a_reaction_and_empathy_shifts_it_a_step():
    def met(stranger, *faces, answers=()):
        ref = script(*faces, answers=answers)
        attitude = react(MeetingForm(ref, together([stranger])), BOOK.social.reaction).attitude
        assert ref.spent
        return attitude

    assert met(person(talents=["Beast Friendship"]), 1, 4) is Attitude.UNFRIENDLY
    assert met(person(talents=["Empath"]), 1, 4, 5) is Attitude.FRIENDLY
    assert met(person(powers=["Empathy"]), 1, 1, *HIT, answers=["step-2"]) is Attitude.UNFRIENDLY


@pytest.mark.parametrize(
    ("talent", "faces", "attitude"),
    [("Beast Friendship", (1, 4, 5), Attitude.FRIENDLY), ("Empath", (1, 4), Attitude.UNFRIENDLY)],
)
def test_an_animal_reacts_with_a_die_for_beast_friendship_and_none_for_an_empath(talent, faces, attitude):
    form = MeetingForm(ref := script(*faces), together([person(talents=[talent]), person(talents=[talent])]))
    assert (react(form, BOOK.social.reaction, animal=True).attitude, ref.spent) == (attitude, True)


def test_empathy_does_not_reach_another_ship():
    form = MeetingForm(script(1, 1), together([person(powers=["Empathy"])]))
    assert react(form, BOOK.space.reaction, near=False).attitude is Attitude.HOSTILE


def test_a_zombie_fights_for_five_rounds_and_is_dead_again():
    arena = Arena(hero(powers=["Zombie"]), [person(PISTOL), person()])
    arena.b1.fate = Fate.DEAD
    arena.use("Zombie", HIT)
    for _ in range(5):
        assert (arena.b1.seat, "attack-0-b2" in arena.offered("b1"), arena.b1.able) == ("a", True, True)
        turn(arena, arena.b1)
    assert (arena.b1.fate, arena.b1.side) == (Fate.DEAD, "b")


def test_an_extinguisher_needs_no_throw():
    arena = Arena(person(), person(), extinguisher=True)
    arena.a1.burning = "2d6"
    arena.act("douse-a1")
    assert arena.a1.burning == ""


def test_a_chem_injector_holds_a_chosen_poison_that_acts_at_once():
    def stung(poison, *faces):
        arena = Arena(person(cybernetics=[{"implant": "Chem Injector", "poison": poison}]), person(), "close")
        arena.act("attack-0-b1", HIT, *faces)
        return arena

    assert stung("Tranq Gas", (6, 6, 3, 4)).b1.fate is Fate.UNCONSCIOUS
    arena = stung("Arsenic", (6, 3, 4), (3, 3))
    assert arena.b1.fate is Fate.DOWN
    arena.run(lambda ref: resolve_aftermath(ref, arena.battle), WILD)
    assert (arena.b1.prognosis.injury, arena.b1.prognosis.days) == (Injury.SEVERE, 21)


def test_fetching_from_a_backpack_takes_an_action():
    arena = Arena(person({"item": PISTOL, "packed": True}, "Backpack"), person())
    assert "attack-0-b1" not in arena.offered()
    assert choose_action(arena.prompt()).key == "fetch-0"
    arena.act("fetch-0")
    assert (arena.turn.actions, "attack-0-b1" in arena.offered()) == (1, True)


@pytest.mark.parametrize(
    ("task", "kit", "net"),
    [
        ("pick-lock", (), -2),
        ("pick-lock", ("Lockpicks",), 0),
        ("slip-handcuffs", (), -3),
        ("spot-hologram", (), 0),
        ("spot-hologram-close", (), 3),
        ("complex-charge", (), -1),
    ],
)
def test_set_tasks_have_the_books_dice(task, kit, net):
    arena = Arena(person(*kit), person())
    ref = arena.act("throw", (1,) * (2 + abs(net)), answers=[task])
    assert (TASKS[task].throw(arena.battle, arena.a1).net, ref.journal[-1].endswith("fails.")) == (net, True)


def test_a_flier_is_out_of_a_walkers_reach_and_sees_over_cover():
    arena = Arena(person(PISTOL, species="Insectoid (female)"), person("Sword"), cover=(5,))
    arena.act("cover", who="b1")
    arena.act("rise-1")
    assert (arena.dice(), "charge-a1" in arena.offered("b1")) == ([], False)
    arena.run(lambda ref: begin_turn(ref, arena.battle, arena.a1))
    assert ("charge-a1" in arena.offered("b1"), "rise-1" in arena.offered()) == (True, False)
    arena.run(lambda ref: end_turn(ref, arena.battle, arena.a1))
    assert "rise-1" in arena.offered()


def test_a_climber_needs_a_wall():
    places = ({"cover": ()}, {"cover": (4,)}, {"cover": (), "indoors": True})
    climbs = ["rise-0" in Arena(person(species="Gekkonid"), person(), **field).offered() for field in places]
    assert climbs == [False, True, True]


def test_levitation_is_one_move_a_round_for_five_rounds():
    arena = Arena(hero(powers=["Levitation"]), person(), "far")
    arena.act(next(key for key in arena.offered() if key.startswith("rise")), HIT)
    assert "move-4" not in arena.offered()
    for _ in range(5):
        assert Situation.ALOFT in arena.a1.flags
        arena.run(lambda ref: end_turn(ref, arena.battle, arena.a1))
        arena.run(lambda ref: begin_turn(ref, arena.battle, arena.a1))
    assert Situation.ALOFT not in arena.a1.flags


def test_a_pet_has_four_points_and_two_talents_and_fights_beside_its_owner():
    choices = {"talents": ["Pet (wolf)"], "pet_skills": {"physical": 3, "combat": 1}, "pet_talents": ["Hardy"]}
    (wolf,) = pets_of([Arena(hero(**choices), person()).a1])
    assert (wolf.name, wolf.stamina, [knack.source for knack in wolf.knacks]) == ("A1's Wolf", 23, ["Hardy"])
    assert broken(summary("character", archetype="Agent", **choices | {"pet_skills": {"combat": 5}})) == ["Pet"]


def endure(fighter, *faces, answers=(), **peril):
    ref = script(*faces, answers=answers)
    Stack([ordeal(fighter, perils=[Peril(**peril)])]).play_out(ref)
    assert ref.spent, ref.journal
    return " ".join(ref.journal)


def test_a_breather_mask_makes_thin_air_breathable():
    told = endure(person("Breather Mask"), hazard=Danger.SUFFOCATION, air=Air.THIN, lasts="1 week")
    assert "protected by Breather Mask" in told


def test_a_glidesuit_lands_on_a_physical_throw_or_halves_the_fall():
    assert "lands unhurt" in endure(person("Glidesuit"), *HIT, hazard=Danger.FALL, meters=500)
    assert "loses 3 Stamina" in endure(person("Glidesuit"), *MISS, *WILD, hazard=Danger.FALL, meters=12)


def test_a_reentry_capsule_is_physical_at_one_die_up_or_2d6_once():
    pilot = person("Personal Reentry Capsule", encamped=True)
    assert "loses 7 Stamina" in endure(pilot, *WILD, 3, 4, hazard=Danger.FALL, meters=100_000)
    assert pilot.charges_left("Personal Reentry Capsule", 1) == 0


def test_a_cold_weather_bag_is_good_to_thirty_below():
    cold = {"hazard": Danger.TEMPERATURE, "lasts": "1 hour"}
    assert "protected" in endure(person("Sleeping Bag (cold weather)"), degrees=-30, **cold)
    assert "loses 2 Stamina" in endure(person("Sleeping Bag (cold weather)"), 2, degrees=-31, **cold)


def test_hibernation_halts_a_poison_and_then_needs_a_week():
    sleeper = person(cybernetics=["Hibernation Suite"])
    endure(sleeper, *WILD, answers=["face-it", "use-hibernation-suite"], hazard=Danger.PATHOGEN, pathogen="Arsenic")
    assert (sleeper.prognosis, sleeper.used["Hibernation Suite"], sleeper.active) == (None, WEEK, {})


def test_vacuum_adaptation_recharges_for_a_die_and_one_hours():
    spacer = person(cybernetics=["Vacuum Adaptation"])
    endure(spacer, 3, hazard=Danger.VACUUM, lasts="1 minute")
    assert spacer.used == {"Vacuum Adaptation": 4 * HOUR}
    assert "protected" not in endure(spacer, 1, 1, hazard=Danger.SUFFOCATION, air=Air.NONE, lasts="1 round")


def test_hyperspace_ends_in_a_days_sleep():
    arena = Arena(person("Hyperspace"), person())
    arena.use("Hyperspace")
    wear_off(arena.a1, 72 * HOUR)
    tired = []
    for hours in (23, 1):
        rest(script(), arena.a1, hours * HOUR)
        tired.append(State.FATIGUED in arena.a1.states)
    assert tired == [True, False]


def test_a_carried_spacesuit_is_put_on_for_vacuum_and_taken_off_afterwards():
    marine = person("Ceramic Plates", "Spacesuit")
    assert "protected by Spacesuit" in endure(marine, hazard=Danger.VACUUM, lasts="1 hour")
    assert (marine.profile.armor, take_back(marine).profile.armor) == (6, 8)
