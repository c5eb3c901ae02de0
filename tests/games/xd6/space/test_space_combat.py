"""Space Combat, against the book's figures. Faces are listed in the order that they are rolled."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.rules.scenes import Finished
from sixfold.files import documents
from sixfold.files.scenario_writer import write_scenario
from sixfold.files.text import TextFile
from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.crews.craft import AttackResult
from sixfold.games.xd6.people.triage import triage_dice
from sixfold.games.xd6.space.bridge import ChooseBridgeOrder, begin_turn, take_action, yet_to_act
from sixfold.games.xd6.space.damage import apply_ship_damage, hit_system, self_seal
from sixfold.games.xd6.space.gunnery import torpedo_odds
from sixfold.games.xd6.space.pilot import roll_position
from sixfold.games.xd6.space.starship import ShipFate, Station, TorpedoSalvo
from sixfold.games.xd6.space.torpedoes import torpedoes_arrive
from sixfold.games.xd6.tables.craft import Harm, System
from sixfold.games.xd6.ui.api import ship_attack_odds
from sixfold.inputs.errors import InputError

PASS, FAIL = [6, 6], [1, 1]
SKILLS = dict.fromkeys(("combat", "knowledge", "social", "vehicles", "technology"), 2)
CREW = [{"name": post, "stations": [post], "skills": SKILLS, "talents": ["Spacer"]} for post in map(str, Station)]
GALACTIC = {"hull": "Picket", "tech_age": "Late Galactic"}


def read(ours, theirs, **options):
    sides = [{"name": "us", "ships": ours, "hero_points": "never", **options}, {"name": "them", "ships": theirs}]
    return documents.build_scenario({"game": "xd6", "kind": "dogfight", "sides": sides}, documents.among({}))


class Fight:
    """Turn 1, with our first ship in Position. Every skill of its crew is 2, but for Physical."""

    def __init__(self, ours=None, theirs=("Gunship",), allies=(), **options):
        game, scenario = read([{"crew": CREW, **(ours or {"sample": "Gunship"})}, *allies], theirs, **options)
        self.rulebook, self.battle = game.rulebook, game.opening(scenario)()
        self.sky = self.battle.sky
        self.us, self.them = self.sky.ship("a1"), self.sky.ship("b1")
        self.sky.turn, self.us.position, self.sky.queue = 1, 9, [ship.id for ship in self.sky.ships]

    def script(self, rule, faces=(), *answers):
        ref = Scripted(faces, answers, rulebook=self.rulebook)
        result = rule(ref)
        assert ref.spent
        return result

    def act(self, post, faces, *answers):
        self.script(lambda ref: take_action(ref, self.sky, self.us, self.us.at(Station(post))[0]), faces, *answers)

    def orders(self, post, ship=None):
        ship = ship or self.us
        return {o.key: o for o in ChooseBridgeOrder(self.sky, ship, ship.at(Station(post))[0], False).choices()}

    def shot(self):
        return self.orders("gunner")["fire-guns-b1"].shot()

    def reply(self):
        return self.orders("gunner", self.them)["fire-guns-a1"].shot()

    def blow(self, ship, blow, faces, *answers, **how):
        self.script(lambda ref: apply_ship_damage(ref, ship, blow, 1, **how), faces, *answers)

    def hit(self, system, times=1):
        for _ in range(times):
            self.script(lambda ref: hit_system(ref, self.us, system, 1))

    def next_turn(self):
        self.sky.turn += 1
        self.us.footing.acted, self.us.footing.done = [], []


def test_ship_attack_odds_match_a_count_of_every_throw():
    hit = Fraction(sum(sum(sorted(faces)[:2]) + 2 >= 8 for faces in product(range(1, 7), repeat=4)), 6**4)
    sums = Counter(map(sum, product(range(1, 7), repeat=5)))
    over = {armor: Fraction(sum(n for total, n in sums.items() if total > armor), 6**5) for armor in (18, 21)}
    assert ship_attack_odds(2, 5, "18/21", dice=-2) == {
        "miss": 1 - hit,
        "no-damage": hit * (1 - over[18]),
        "regular": hit * (over[18] - over[21]),
        "critical": hit * over[21],
    }


@pytest.mark.parametrize(("guns", "armor"), [(6, "18"), (6, "21/18"), (6, "a/b"), (6, "/"), (99, "1/2"), ("", "1/2")])
def test_bad_odds_questions_are_refused(guns, armor):
    with pytest.raises(InputError):
        ship_attack_odds(1, guns, armor)


def test_position_is_one_die_plus_vehicles_plus_agility_and_a_tie_costs_both_two_dice():
    fight = Fight()
    assert fight.script(lambda ref: roll_position(ref, fight.sky, fight.us), [4]) == 4 + 2 + 1
    assert (fight.shot().aim.net, fight.reply().aim.net) == (0, -2)
    fight.them.position = fight.us.position
    assert (fight.shot().aim.net, fight.reply().aim.net) == (-2, -2)


def test_the_bridge_builds_up_one_attack_and_it_is_spent():
    fight = Fight()
    fight.act("captain", PASS, "lead-crew", "a1-gunner,a1-position")
    fight.act("engineer", PASS, "overcharge-weapons")
    fight.act("sensors", PASS, "weapons-lock-b1")
    fight.act("pilot", [2, 3], "attack-vector")  # 5 + Vehicles 2 + Agility 1
    assert (fight.shot().aim.net, fight.shot().guns) == (3, [7])
    fight.act("gunner", [1] * 5, "fire-guns-b1")
    fight.next_turn()
    fight.us.footing.fired = False
    assert (fight.shot().aim.net, fight.shot().guns) == (0, [6])
    assert fight.script(lambda ref: roll_position(ref, fight.sky, fight.us), [1, 6]) == 9


def test_the_captain_acts_first_and_others_may_wait():
    fight = Fight()
    assert yet_to_act(fight.us)[0].name == "captain"
    fight.act("captain", [], "stand-by")
    fight.act("engineer", [], "wait")
    assert [hand.name for hand in yet_to_act(fight.us)] == ["sensors", "pilot", "gunner", "engineer"]


def test_aid_the_fleet_needs_contact_when_communications_are_damaged():
    fight = Fight(allies=["Gunship"])
    fight.hit(System.COMMS)
    fight.act("captain", [6, 6, 6, *PASS], "aid-the-fleet", "a2-position,a2-position")
    assert fight.sky.ship("a2").footing.position_bonus == 2
    fight.next_turn()
    fight.hit(System.COMMS)
    assert "aid-the-fleet" not in fight.orders("captain")


def test_magnificent_bastardo_takes_a_free_turn_once():
    fight = Fight()
    fight.act("captain", [3, 3, 6, 6], "magnificent-bastardo")
    assert (fight.sky.queue, fight.sky.free_turns) == (["a1"], 1)
    fight.next_turn()
    assert "magnificent-bastardo" not in fight.orders("captain")


def test_self_sacrifice_turns_a_critical_into_a_wound():
    fight = Fight()
    fight.blow(fight.us, AttackResult.CRITICAL, PASS, "yes")
    assert (fight.us.fate, fight.us.crew[0].wounds, net_dice(triage_dice(fight.us.setting, fight.us.crew[0]))) == (
        ShipFate.FIGHTING,
        1,
        -1,
    )
    fight.blow(fight.us, AttackResult.CRITICAL, [3, 3])
    assert fight.us.fate is ShipFate.KNOCKED_OUT


def test_evasion_jamming_and_bracing_spoil_the_reply():
    fight = Fight()
    fight.act("pilot", [6] * 4, "evasive-maneuvers")
    fight.act("sensors", [4, 4, 4, 3], "jam-sensors-b1")  # 8 + 1 against 7 + 2: a tie is enough
    fight.act("engineer", [], "brace-for-impact")
    assert fight.reply().aim.net == -2 - 1 - 2
    assert fight.script(fight.reply().run, [6] * 7 + [3] * 6 + [6]) is AttackResult.NO_DAMAGE  # the lowest six make 18


def test_the_engineers_work_lasts_until_the_next_turn():
    fight = Fight()
    fight.act("engineer", [], "optimize-system-fire-control")
    fight.act("engineer", PASS, "redline-engines")
    assert (fight.shot().aim.net, fight.us.handling(1)) == (1, 2)
    begin_turn(fight.us)
    assert (fight.shot().aim.net, fight.us.handling(1)) == (0, 1)


@pytest.mark.parametrize(
    ("order", "first", "second"), [("disengage", FAIL + PASS, FAIL + PASS), ("engage-ftl", [], [3, 3])]
)
def test_escape_takes_two_turns(order, first, second):
    fight = Fight()
    fight.act("pilot", first, order)
    assert fight.us.fighting
    fight.next_turn()
    fight.act("pilot", second, order)
    assert fight.us.fate is ShipFate.ESCAPED


def test_a_rushed_jump_is_at_one_disadvantage_die_and_wins_for_a_fleeing_side():
    fight = Fight(fleeing=True)
    fight.act("pilot", [3, 3, 6], "rush-ftl")
    assert fight.script(fight.battle.step) == Finished("us")


def test_six_dice_split_into_three_attacks_of_two():
    fight = Fight(theirs=["Gunship"] * 3)
    with pytest.raises(InputError, match="at least 2"):
        fight.act("gunner", [], "split-fire", "b1,b1,b1,b1,b1,b2")
    fight.act("gunner", (PASS + PASS) * 3, "split-fire", "b1,b1,b2,b2,b3,b3")


def test_five_and_six_dice_combine_and_the_higher_damage_counts():
    fight = Fight(allies=[{"design": {"hull": "Scout"}}, "Merchant"])
    assert [key for key in fight.orders("gunner") if "combine" in key] == ["combine-fire-a2-b1"]
    fight.sky.ship("a2").position = 9
    fight.act("gunner", [1, 3, 3] + [1] * 6 + [5] * 5 + PASS, "combine-fire-a2-b1")
    assert fight.them.fate is ShipFate.DESTROYED
    assert fight.sky.ship("a2").footing.fired


@pytest.mark.parametrize(("vector", "jammed", "dice"), [(0, 0, 3), (1, 0, 4), (0, 1, 2)])
def test_combined_fire_takes_the_partners_attack_vector_and_jamming(vector, jammed, dice):
    fight = Fight(allies=[{"design": {"hull": "Scout"}}])
    partner = fight.sky.ship("a2")
    partner.position, partner.footing.vector, partner.footing.jammed = 9, vector, jammed
    fight.act("gunner", [1] * dice, "combine-fire-a2-b1")
    assert (partner.footing.fired, partner.footing.vector, partner.footing.jammed) == (True, 0, 0)


def test_torpedoes_need_a_lock_fly_for_a_turn_and_roll_sixes_again():
    fight = Fight({"design": {"hull": "Scout", "torpedoes": {"from_guns": 1, "carried": 4}}})
    assert "launch-torpedoes-b1" not in fight.orders("gunner")
    fight.act("sensors", PASS, "weapons-lock-b1")
    assert fight.orders("gunner")["launch-torpedoes-b1"].most == 2  # half of the four that it carries
    fight.act("gunner", [], "launch-torpedoes-b1", "1")
    fight.script(lambda ref: torpedoes_arrive(ref, fight.sky))
    fight.next_turn()
    fight.script(lambda ref: torpedoes_arrive(ref, fight.sky), [3, 3, 6, 1, 1, 1, 1, 6, 3, 4, 4])  # 10 + 6 + 3
    assert (fight.them.state(System.ENGINE), fight.us.torpedoes, fight.sky.salvos) == (1, 3, [])


def test_a_salvo_is_the_gunners_next_attack_and_takes_its_dice_but_not_the_locks():
    fight = Fight({"design": {"hull": "Scout", "torpedoes": {"from_guns": 1, "carried": 2}}})
    footing = fight.us.footing
    footing.locks, footing.vector, footing.jammed, footing.aimed_at = {"b1": 1}, 1, 2, {"b1": Harm.WEAPON}
    fight.hit(System.FIRE_CONTROL)
    fight.act("gunner", [], "launch-torpedoes-b1")
    assert (footing.vector, footing.jammed, footing.aimed_at) == (0, 0, {})
    fight.next_turn()
    fight.script(lambda ref: torpedoes_arrive(ref, fight.sky), [3] * (2 + 2) + [4] * 5)  # +1D, -2D and -1D
    assert fight.them.damage.hits == {System.WEAPONS: 1}


def test_with_no_skill_there_is_no_jamming_spoofing_or_evading():
    skilled, green = Fight(), Fight({"sample": "Gunship", "crew": [{**hand, "skills": {}} for hand in CREW]})
    for fight in (skilled, green):
        fight.sky.salvos = [TorpedoSalvo("b1", "a1", 1, 1, "5d6", 2)]
    ours, theirs = ({*fight.orders("sensors"), *fight.orders("pilot")} for fight in (skilled, green))
    assert ours - theirs == {"jam-sensors-b1", "spoof-torpedoes", "evasive-maneuvers"}


def test_making_contact_suffers_with_every_other_action():
    fight = Fight(allies=["Gunship"])
    fight.hit(System.COMMS)
    before = fight.orders("captain")["aid-the-fleet"].contact().net
    fight.hit(System.INTERNAL_POWER, 2)
    assert fight.orders("captain")["aid-the-fleet"].contact().net == before - 2


def test_an_exploding_die_has_the_odds_worked_by_hand():
    hit = Fraction(15, 36)
    odds = torpedo_odds(0, 1, (4, 13))
    assert (odds[AttackResult.NO_DAMAGE], odds[AttackResult.CRITICAL]) == (hit * Fraction(4, 6), hit * Fraction(5, 216))


def test_five_dice_engage_five_torpedoes_and_a_grid_needs_no_action():
    by_hand, grid = Fight({"design": {"hull": "Scout"}}), Fight({"design": {"hull": "Picket", "mods": "Point Defense"}})
    for fight in (by_hand, grid):
        fight.sky.salvos = [TorpedoSalvo("b1", "a1", 8, 1, "5d6", 2)]
    by_hand.act("gunner", [4, 5, 6, 3, 1], "point-defense")
    grid.script(lambda ref: torpedoes_arrive(ref, grid.sky), [4, 5, 6, 3, 1])
    assert by_hand.sky.incoming(by_hand.us) == grid.sky.incoming(grid.us) == 5
    grid.act("sensors", PASS + FAIL, "spoof-torpedoes")
    assert grid.sky.incoming(grid.us) == 4


def test_sensors_break_a_lock_scan_and_choose_the_system_hit():
    fight = Fight()
    fight.them.footing.locks["a1"] = 1
    fight.act("sensors", PASS, "break-lock-b1")
    fight.act("sensors", PASS, "scan-b1")
    fight.act("sensors", PASS, "target-systems-b1", "weapon")
    fight.act("gunner", PASS + [3] * 5 + [4], "fire-guns-b1")
    assert (fight.them.footing.locks, fight.them.footing.scanned, fight.them.guns) == ({}, True, 5)


def test_a_cargo_roll_of_8_loses_60_percent_and_an_empty_hold_is_breached():
    fight = Fight(theirs=["Gunship", {"sample": "Gunship", "empty_hold": True}])
    fight.blow(fight.them, AttackResult.REGULAR, [2, 3, 4, 4])
    fight.blow(empty := fight.sky.ship("b2"), AttackResult.REGULAR, [2, 3])
    assert fight.them.cargo == 40
    assert [sum(die.amount for die in empty.conditions(Station.GUNNER, turn)) for turn in (1, 2, 3)] == [-1, -1, 0]


def test_engines_are_damaged_then_disabled_then_destroyed():
    fight = Fight()
    for faces, position in (([6, 3], 6), ([6, 3], 5), ([], 0)):
        fight.hit(System.ENGINE)
        assert fight.script(lambda ref: roll_position(ref, fight.sky, fight.us), faces) == position
    assert "damage-control-engine" not in fight.orders("engineer")


def test_a_disabled_power_plant_stops_guns_and_sensors_until_it_is_patched():
    fight = Fight()
    fight.hit(System.POWER_PLANT)
    assert (fight.us.guns, fight.us.handling(3), fight.us.engine_state(2), fight.us.engine_state(3)) == (5, 0, 1, 0)
    fight.hit(System.POWER_PLANT)
    assert {"fire-guns-b1", "weapons-lock-b1"}.isdisjoint([*fight.orders("gunner"), *fight.orders("sensors")])
    fight.act("engineer", PASS, "damage-control-power-plant")
    assert (fight.us.guns, fight.us.damage.hits[System.POWER_PLANT]) == (6, 2)


def test_a_critical_crew_hit_fells_a_quarter_of_the_npcs():
    fight = Fight()
    fight.blow(fight.them, AttackResult.CRITICAL, [4, 4])
    assert (fight.them.damage.casualties, fight.them.fighting) == (3, True)


def test_antimatter_disintegrators_and_an_organic_hull():
    fight = Fight(theirs=[{"design": {**GALACTIC, "mods": ["Antimatter", "Organic Hull"]}}])
    fight.blow(fight.them, AttackResult.REGULAR, [], chosen=Harm.BREACH, disintegrates=True)
    assert fight.them.armor == (18, 21)
    fight.script(lambda ref: self_seal(ref, fight.them), [5, 6])
    assert (fight.them.armor, fight.them.state(System.HULL)) == ((21, 24), 1)
    fight.blow(fight.them, AttackResult.CRITICAL, [4, 4, 5, 5])
    assert fight.them.fate is ShipFate.DESTROYED


def test_a_hero_point_has_an_npcs_critical_rolled_again():
    fight = Fight(hero_points="vital")
    assert fight.script(fight.reply().run, [6] * 10 + [1] * 6, "yes") is AttackResult.NO_DAMAGE
    assert sum(hand.hero_points for hand in fight.us.crew) == 9


def test_an_npc_crew_has_its_actions_and_repeats_none():
    fight = Fight()
    fight.script(lambda ref: take_action(ref, fight.sky, fight.them, fight.them.crew[0]), FAIL, "attack-vector")
    assert fight.them.actions_left(fight.them.crew[0]) == 2
    assert {"attack-vector", "lead-crew"}.isdisjoint(fight.orders("pilot", fight.them))


def test_after_five_turns_either_side_may_break_off():
    fight = Fight()
    fight.sky.turn, fight.sky.queue = 5, []
    assert fight.script(fight.battle.step, [], "no", "yes") == Finished("draw")


def test_a_design_file_is_read_by_name_and_travels_with_the_scenario():
    design = TextFile("mine.toml", 'game = "xd6"\nkind = "ship"\nhull = "Picket"\n[steps]\nguns = -2\narmor = -1')
    sides = 'sides = [{ name = "a", ships = ["mine.toml"] }, { name = "b", ships = ["Gunship"] }]'
    file = TextFile("fight.toml", f'game = "xd6"\nkind = "dogfight"\n{sides}')
    first = documents.read_scenario(file, documents.among({"mine.toml": design}))
    alone = TextFile("alone.toml", write_scenario(first.scenario))
    game, scenario = documents.read_scenario(alone, documents.among({}))
    ship = game.opening(scenario)().sky.ships[0]
    assert (ship.guns, ship.armor) == (4, (18, 21))


@pytest.mark.parametrize(
    ("ship", "cause"),
    [
        ("Gunshop", "Gunship"),
        ({"design": {"hull": "Scout", "steps": {"guns": 3}}}, "[Pp]ayload"),
        ({"sample": "Gunship", "crew": CREW[:1]}, "pilot"),
        ({"sample": "Gunship", "crew": [{"name": "Al", "stations": "pilot, engineer"}]}, "archetype"),
        ({"sample": "Gunship", "crew": [CREW[3]] * 3}, "two"),
    ],
)
def test_a_bad_ship_is_refused_with_its_place(ship, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read([ship], ["Gunship"])
    assert refusal.value.path[:4] == ("sides", 0, "ships", 0)


def test_each_of_a_crew_may_be_a_seat():
    game, scenario = read([{"sample": "Gunship", "crew": CREW}], ["Gunship"], seat_each=True)
    assert [seat.title for seat in game.seats(scenario)] == [*map(str, Station), "Them"]
