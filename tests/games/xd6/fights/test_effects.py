import pytest

from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.fights.turns import begin_turn, end_turn
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.hits import immunity_to
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.setting import Light
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, beast, hero, person


def gifted(talent, *equipment, **choices):
    return hero(*equipment, talents=[talent], **choices)


def psion(power):
    return hero(powers=[power])


def turn_of(arena, fighter, *faces, answers=()):
    """Begin a turn, and give the actions that it has."""
    arena.run(lambda ref: begin_turn(ref, arena.battle, fighter), *faces, answers=answers)
    return arena.battle.turns.pop().actions


def turn_ends(arena, fighter, *faces):
    arena.run(lambda ref: end_turn(ref, arena.battle, fighter), *faces)


@pytest.mark.parametrize(
    ("attacker", "target", "faces", "answers", "lost"),
    [
        (lambda: person(PISTOL), lambda: gifted("Hardy"), (6, 6, 1, 2), (), 3),
        (lambda: person(PISTOL), lambda: gifted("Evasive Action"), (6, 6), ["yes"], 0),
        (lambda: person(PISTOL), lambda: gifted("Relentless"), (6, 6), ["yes"], 0),
        (lambda: gifted("Heavy Hitter", PISTOL), person, (1, 1), ["yes"], 12),
        (lambda: gifted("Marksman", PISTOL, points=1), person, (1, 1, 5, 5), ["yes"], 10),
        (lambda: gifted("Martial Artist"), person, (1, 5), (), 5),
        (lambda: person(cybernetics=["Advanced Cyberarms"]), person, (2, 2, 2), (), 6),
        (lambda: person(species="Reptilian"), person, (2, 2), (), 4),
        (lambda: person(PISTOL), lambda: person("Bulletproof Vest", cybernetics=["Subdermal Armor"]), (5, 5), (), 2),
        (lambda: beast("great-claws-teeth"), person, (1, 1, 4, 4), (), 8),
        (lambda: person(PISTOL), lambda: beast("carapace"), (6, 6, 1, 1), (), 2),
        (lambda: person(PISTOL), lambda: beast("nimble"), (6, 6, 1), (), 0),
    ],
)
def test_what_changes_the_damage_of_a_hit(attacker, target, faces, answers, lost):
    arena = Arena(attacker(), target(), "close")
    arena.act("attack-0-b1", HIT, faces, answers=answers)
    assert arena.b1.profile.stamina - arena.b1.stamina == lost


@pytest.mark.parametrize(
    ("attacker", "net"),
    [
        (lambda: gifted("Blind Fighter", PISTOL), -1),
        (lambda: person(PISTOL, "Night Visor"), -1),
        (lambda: person({"item": PISTOL, "accessories": ["Laser Sight"]}), -1),
        (lambda: beast("sonar"), 0),
        (lambda: beast("night-vision"), -2),
    ],
)
def test_what_helps_in_darkness(attacker, net):
    dice = Arena(attacker(), person(), "close", light=Light.DARK).dice()
    assert sum(int(die.split()[-1][:-1]) for die in dice) == net


def test_a_berserker_must_be_hurt_and_is_then_easier_to_hit():
    arena = Arena(gifted("Berserker", "Sword"), person("Sword"), "close")
    assert not any(key.startswith("use") for key in arena.offered())
    arena.a1.stamina -= 1
    arena.use("Berserker")
    assert arena.dice() == arena.dice("attack-0-a1", "b1") == ["Berserker +1D"]


def test_a_bodyguard_takes_the_hit_and_loses_an_action():
    arena = Arena(person(PISTOL), [person(), gifted("Bodyguard")])
    arena.act("attack-0-b1", HIT, (2, 2), answers=["yes"])
    assert (arena.b1.stamina, arena.b2.stamina, turn_of(arena, arena.b2)) == (14, 10, 1)


def test_a_leader_makes_a_hero_point_for_each_point_over_seven_until_the_fight_ends():
    arena = Arena(gifted("Leader", skills={"social": 2}), person())
    arena.use("Leader", (4, 4))
    assert arena.battle.purse(arena.a1).points == 3
    arena.run(lambda ref: resolve_aftermath(ref, arena.battle))
    assert arena.battle.purse(arena.a1).points == 0


def test_tactics_and_quick_draw_come_before_initiative():
    arena = Arena([gifted("Tactics"), gifted("Quick Draw", PISTOL)], person(), opened=False, surprise=False)
    arena.step((5, 4), (4, 4, 6), (1, 1), (1, 1), (2, 2), (3, 3), answers=["attack-0-b1", *["no"] * 4])
    assert (arena.battle.teams[0].group.plan, arena.b1.stamina) == (2, 12)


def test_a_maverick_buys_an_action_and_is_exposed():
    arena = Arena(gifted("Maverick", points=1), person(PISTOL))
    arena.use("Maverick")
    assert (arena.turn.actions, arena.dice("attack-0-a1", "b1")) == (3, ["Maverick +1D"])


def test_a_neural_booster_gives_four_actions_once():
    arena = Arena(person(cybernetics=["Neural Booster"]), person())
    arena.use("Neural Booster")
    assert arena.turn.actions == 4
    assert not any(key.startswith("use") for key in arena.offered())


def test_two_fisted_gives_one_off_hand_attack_a_round():
    arena = Arena(gifted("Two-Fisted", PISTOL, "Revolver"), person())
    arena.act("attack-0-b1", MISS, (1, 1, 1), answers=["attack-1-b1"])
    assert arena.act("attack-0-b1", (1, 1, 1)).asked == []


def test_whirlwind_buys_a_blow_for_a_hero_point():
    arena = Arena(gifted("Whirlwind", "Dagger", points=1), person(), "close")
    arena.use("Whirlwind", HIT, (1, 1), answers=["attack-0-b1"])
    assert (arena.b1.stamina, arena.turn.actions, arena.a1.hero_points) == (12, 2, 0)


def test_weak_point_inspiring_and_infuriating_give_their_dice():
    arena = Arena([hero(talents=["Weak Point", "Inspiring", "Infuriating"]), person(PISTOL)], person(PISTOL))
    arena.use("Weak Point", (6, 6))
    arena.use("Inspiring")
    arena.use("Infuriating", HIT)
    assert arena.dice(who="a2") == ["Inspiring +1D", "Weak Point +1D"]
    assert arena.dice("attack-0-a1", "b1") == ["Infuriating -1D"]


def test_a_trauma_tab_keeps_someone_up_and_costs_a_die_in_triage():
    arena = Arena(person(PISTOL), person("Trauma Tab"))
    arena.b1.stamina = 1
    arena.act("attack-0-b1", HIT, (1, 1), answers=["yes"])
    assert arena.b1.up
    arena.run(lambda ref: resolve_aftermath(ref, arena.battle), (6, 1, 1))
    assert arena.b1.fate is Fate.DEAD


def test_a_power_works_on_a_failed_throw_but_is_then_locked():
    arena = Arena(psion("Kinetic Blast"), person())
    arena.act("attack-0-b1", MISS, MISS, (2, 2, 2, 2))
    assert (arena.b1.stamina, "attack-0-b1" in arena.offered()) == (6, False)


def test_one_power_ends_another():
    arena = Arena(hero(powers=["Kinetic Shield", "Augmented Speed"]), person(PISTOL), "far")
    arena.use("Kinetic Shield", HIT)
    arena.act("attack-0-a1", (6, 6, 6, 6), (5, 5), who="b1")
    assert arena.a1.stamina == 12
    arena.use("Augmented Speed", HIT)
    assert (arena.a1.running, "move-5" in arena.offered()) == ("Augmented Speed", True)


def test_choke_ignores_armor_each_round_until_the_victim_breaks_it():
    arena = Arena(psion("Choke"), person("Ceramic Plates"))
    arena.act("attack-0-b1", HIT, MISS, 3)
    turn_of(arena, arena.a1, MISS, 4)
    turn_of(arena, arena.a1, HIT)
    turn_of(arena, arena.a1)
    assert arena.b1.stamina == 7


def test_concentration_costs_an_action_a_round_and_damage_breaks_it():
    arena = Arena(psion("False Perception"), person(PISTOL))
    arena.act("attack-0-b1", HIT)
    turn_ends(arena, arena.b1, MISS)
    assert turn_of(arena, arena.a1, answers=["yes"]) == 1
    arena.act("attack-0-a1", (6, 6, 6, 6), (1, 1), who="b1")
    turn_ends(arena, arena.b1)
    assert (arena.a1.running, arena.b1.states) == ("", {})


def test_invisibility_ends_with_an_attack():
    arena = Arena(hero(PISTOL, powers=["Invisibility"]), person(PISTOL))
    arena.use("Invisibility", HIT)
    assert arena.dice("attack-0-a1", "b1") == ["Unseen target (house) -2D"]
    arena.act("attack-0-b1", MISS)
    assert arena.dice("attack-0-a1", "b1") == []


def test_a_cloak_generator_hides_the_whole_side():
    arena = Arena(
        [person("Cloak Generator", encamped=True), person()], person("Rifle"), "far", opened=False, surprise=False
    )
    arena.step((1, 1), (2, 2), (3, 3))
    assert not any(key.startswith("attack") for key in arena.offered("b1"))


def test_a_force_shield_stops_small_arms():
    arena = Arena(person(PISTOL), [person(), person("Force Shield Generator")])
    arena.act("attack-0-b1", HIT)
    assert arena.b1.stamina == 14


def test_mind_control_hands_the_victim_to_the_psions_seat_for_a_time():
    arena = Arena(psion("Mind Control"), [person(), person()])
    arena.a1.player = "Ana"
    arena.act("attack-0-b1", HIT, HIT, 1)
    assert (arena.b1.side, arena.b1.seat) == ("a", "Ana")
    turn_ends(arena, arena.b1)
    assert (arena.b1.side, arena.b1.seat) == ("b", "b")


def test_a_mind_shield_covers_comrades_against_a_mind_blast():
    arena = Arena(psion("Mind Blast"), [person(), psion("Mind Shield")])
    arena.use("Mind Shield", HIT, who="b2")
    arena.act("attack-0-b1", HIT)
    assert arena.b1.able
    arena.b2.end_power()
    arena.act("attack-0-b1", HIT, MISS)
    assert arena.b1.fate is Fate.UNCONSCIOUS


def test_a_vampire_moves_a_wound_to_its_victim():
    arena = Arena(psion("Vampire"), person("Powered Armor"), "close")
    arena.a1.wounds = 1
    arena.act("attack-0-b1", HIT, HIT)
    assert (arena.a1.wounds, arena.b1.wounds) == (0, 1)


def test_a_fast_creature_has_three_actions_and_a_flier_closes_in_one():
    arena = Arena(beast("fast", "fly"), person(), "far")
    assert (turn_of(arena, arena.a1), "charge-b1" in arena.offered()) == (3, True)


def test_a_trampler_attacks_as_it_closes_and_its_tail_knocks_down():
    arena = Arena(beast("trample", "whip-tail"), person())
    arena.act("charge-b1", HIT, (1, 1), MISS)
    assert (arena.b1.stamina, list(arena.b1.states)) == (12, [State.PRONE])


def test_a_web_takes_a_whole_round_to_break():
    arena = Arena(beast("web"), person(), "close")
    arena.act("attack-0-b1", HIT, (1, 1), MISS)
    assert [turn_of(arena, arena.b1, *faces) for faces in ([MISS], [HIT], [])] == [0, 0, 2]


def test_corrosive_blood_splashes_on_a_one():
    arena = Arena(person("Dagger"), beast("corrosive"), "close")
    arena.act("attack-0-b1", HIT, (1, 1), 1, (3, 3))
    assert arena.a1.stamina == 8


def test_a_psionic_shield_stops_a_power_but_not_what_telekinesis_throws():
    arena = Arena(person(archetype="Mystic", powers=["Kinetic Blast", "Telekinesis"]), person("Psionic Shield"))
    wards = {arm.name: immunity_to(arena.battle, arena.b1, arm) for arm in arena.a1.profile.arms if arm.power}
    assert wards == {"Kinetic Blast": "Psionic Shield", "Telekinesis": ""}
