"""Fire, damage and boarding (sections IV, IV-a, VI-g and VIII). Faces are to hit, then to hurt, then for damage."""

from fractions import Fraction

import msgspec
import pytest

from sixfold.engine.objectives.mission import Fate
from sixfold.engine.referees.exact import exact_odds
from sixfold.games.fleet.battle.attack_rolls import attack_on
from sixfold.games.fleet.battle.boarding import board, overruns
from sixfold.games.fleet.battle.declaring import aim_odds, attacks_of
from sixfold.games.fleet.battle.firing import open_fire
from sixfold.games.fleet.battle.odds import salvo_odds
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.battle.state import ActResult, Battle
from sixfold.games.fleet.battle.targeting import aims
from tests.games.fleet.waters import (
    BOOK,
    COAST,
    arena,
    built,
    face,
    fire,
    moves,
    order,
    playable,
    put,
    referee,
    resolve,
    ship,
    targets,
)
from tests.playing import begin, sentences


def duel(west=("Gunboat", "0504"), east=("Destroyer", "0704")):
    return arena([ship(*west)], [ship(*east)])


def wrecked(unit):
    return [number + 1 for number, mount in enumerate(unit.mounts) if mount.wrecked]


def test_the_numbers_to_hit_and_to_hurt():
    cannon, destroyer = built("Gunboat").mounts[0].gun, built("Destroyer")
    assert [attack_on(BOOK, cannon, destroyer, distance).to_hit for distance in range(6)] == [3, 3, 4, 4, 5, 5]
    names = ("FAC", "Gunboat", "Destroyer", "Battleship")
    assert [attack_on(BOOK, cannon, built(name), 1).to_hurt for name in names] == [2, 2, 3, 5]
    battle, gunboat, _ = duel(("Gunboat", "0504", "machine gun"), ("Battleship", "0604"))
    assert targets(battle, gunboat) == {}, "a 6 is not special, so it could never hurt"


def test_p02_ships_are_large_targets_unlike_aircraft_and_land_units():
    battle, gunboat, *others = arena(
        [ship("Gunboat", "1206", "machine gun")],
        {"ships": [ship("FAC", "1205")], "aircraft": [ship("Fighter", "1205")], "troops": [ship("Buggy", "1306")]},
        areas=COAST,
    )
    assert [attack_on(BOOK, gunboat.mounts[0].gun, other, 1).to_hit for other in others] == [3, 4, 4]
    assert set(targets(battle, gunboat)) == {"b1", "b2", "b3"}


def test_p04_a_pair_shares_one_target_and_is_knocked_out_as_one():
    battle, gunboat, first, second = arena([ship("Gunboat", "0504")], [ship("Frigate", "0604", count=2)])
    order(battle, gunboat, "b1")
    assert targets(battle, gunboat) == {}
    resolve(battle, "66 31 2")
    assert (first.hits, second.hits, wrecked(first)) == (1, 2, [1])
    assert (targets(battle, first), targets(battle, second)) == ({}, {"a1": [1]})


def test_p05_a_ships_radar_missile_attacks_ships_and_aircraft_and_never_runs_out():
    enemy = {"ships": [ship("Frigate", "1204")], "aircraft": [ship("Bomber", "1204")], "troops": [ship("Tank", "1304")]}
    battle, cruiser, *_ = arena([ship("Light Cruiser", "0504", "radar missile")], enemy, areas=COAST)
    for target in ("b1", "b2", "b1"):
        assert targets(battle, cruiser) == {"b1": [1], "b2": [1]}
        fire(battle, cruiser, target, "11")


def nkakk_strike(controller_at):
    robots = {"race": "N'Kakk", "ships": [ship("Gunboat", controller_at)], "aircraft": [ship("Gunship", "1206")]}
    return arena(robots, {"ships": [ship("FAC", "1205")], "troops": [ship("Buggy", "1306")]}, areas=COAST)


def test_p14_nkakk_ships_need_no_controller_and_are_one_for_others():
    battle, gunboat, gunship, *_ = nkakk_strike("0906")
    assert set(targets(battle, gunboat)) == set(targets(battle, gunship)) == {"b1", "b2"}


def test_p25_out_of_control_range_nkakk_aircraft_attack_only_ships():
    battle, _, gunship, *_ = nkakk_strike("0006")
    assert set(targets(battle, gunship)) == {"b1"}


def test_p18_a_ship_built_with_three_hits_is_crippled_at_one():
    battle, gunboat, destroyer = duel()
    fire(battle, gunboat, "b1", "66 66 2 2")
    assert (destroyer.hits, destroyer.speed) == (1, 1)
    assert moves(battle, destroyer) == {"hold", "0604-w", "0604-nw", "0604-sw"}
    frigate = built("Frigate")
    frigate.hits = 1
    assert frigate.speed == 3


def test_p19_ships_show_their_hits_once_damaged_and_sink_below_one():
    match = begin(playable([ship("Destroyer", "0504")], [ship("Gunboat", "2315")]))
    destroyer, shown = battle_of(match.now.stack).units[0], []
    for destroyer.hits in (3, 2):
        shown.append(match.game.view(match.now.stack, match.seats[1]).draw().counters[0].value)
    assert shown == ["", "2"]
    battle, gunboat, frigate = duel(east=("Frigate", "0704"))
    assert "Frigate B1 is sunk." in fire(battle, gunboat, "b1", "66 66 1 1").journal
    assert (frigate.fate, battle.targets("west")) == (Fate.DESTROYED, [])


@pytest.mark.parametrize(
    ("die", "answers", "hits", "speed", "lost"),
    [
        (1, "", 5, 4, []),
        (2, "", 4, 4, []),
        (3, "", 4, 4, [3]),
        (4, "", 4, 4, [3]),
        (5, "", 4, 3, []),
        (6, "2", 4, 4, [2]),
    ],
)
def test_p20_the_ship_damage_table_less_armor(die, answers, hits, speed, lost):
    battle, gunboat, cruiser = duel(east=("Light Cruiser", "0704"))
    fire(battle, gunboat, "b1", f"41 4 {die}", *answers, lots=[2] * (lost == [3]))
    assert (cruiser.hits, cruiser.speed, wrecked(cruiser)) == (hits, speed, lost)


def test_p21_each_mount_has_its_own_target_but_torpedoes_go_to_two_at_most():
    destroyer = ship("Destroyer", "0504", "torpedo", "torpedo", "torpedo", "autogun")
    battle, destroyer, *_ = arena([destroyer], [ship("Frigate", "0503", count=3)])
    with pytest.raises(ValueError, match='"b3" is not one of the options'):
        order(battle, destroyer, "split", "b1", "b2", "b3")
    assert targets(battle, destroyer) == {"b1": [3, 4], "b2": [3, 4], "b3": [4]}


def test_p22_aircraft_attack_ships_as_ground_targets():
    wing = {"aircraft": [ship("Bomber", "0504"), ship("Fighter", "0504")]}
    battle, destroyer, bomber, fighter = arena([ship("Destroyer", "0504")], wing)
    assert (targets(battle, bomber), targets(battle, fighter)) == ({"a1": [1, 2]}, {})
    fire(battle, bomber, "a1", "3221 2 2")
    assert (destroyer.hits, targets(battle, bomber)) == (2, {})


def test_p23_only_anti_air_weapons_and_machine_guns_reach_aircraft():
    destroyer = ship("Destroyer", "0504", "cannon", "machine gun", "autogun", "AA missile")
    battle, destroyer, _ = arena([destroyer], {"aircraft": [ship("Bomber", "0503")]})
    assert targets(battle, destroyer) == {"b1": [2, 4]}
    assert (BOOK.weapons["machine-gun"].size, destroyer.mounts[1].gun.attacks) == ("medium", 2 * 3)


def test_p24_anti_air_reloads_on_ships_built_with_two_hits_however_damaged():
    flak = [ship(name, "0504", "AA missile") for name in ("Frigate", "Gunboat")]
    battle, frigate, gunboat, _ = arena(flak, {"aircraft": [ship("Bomber", "0604")]})
    frigate.hits = 1
    for unit in (frigate, gunboat):
        fire(battle, unit, "b1", "11")
    assert (targets(battle, frigate), targets(battle, gunboat)) == ({"b1": [1]}, {})


def test_p55_a_gunboat_shells_the_shore_from_a_river_and_a_facs_missiles_do_not_reload():
    enemy = {"ships": [ship("Frigate", "0904")], "troops": [ship("Infantry", "1606")]}
    battle, gunboat, fac, *_ = arena([ship("Gunboat", "1407"), ship("FAC", "0004")], enemy, areas=COAST)
    assert targets(battle, gunboat)["b2"] == [1]
    fire(battle, fac, "b1", "1111")
    assert targets(battle, fac) == {}


def test_p62_a_torpedo_is_short_ranged_and_accurate_and_makes_two_attacks_once():
    battle, gunboat, battleship = duel(("Gunboat", "0504", "torpedo"), ("Battleship", "0501"))
    assert (BOOK.weapons["torpedo"].size, targets(battle, gunboat)) == ("medium", {})
    put(battle, battleship, "0603")
    fire(battle, gunboat, "b1", "32 3 6", lots=[0])
    assert (battleship.hits, targets(battle, gunboat)) == (6, {}), "3+ at range 2, and armor does not count"


# Two hexes from 0504: ahead, on the line between bow and beam, abeam, on the line between beam and stern, astern.
@pytest.mark.parametrize(
    ("at", "bearing"),
    [
        ("0704", [1]),
        ("0603", [1, 2, 3, 4]),
        ("0502", [1, 2, 3, 4]),
        ("0305", [1, 2, 3, 4]),
        ("0304", [3]),
        ("0504", [1, 2, 3, 4]),
    ],
)
def test_p63_p64_fore_guns_miss_the_stern_aft_guns_the_bow_and_the_rest_fire_to_the_sides(at, bearing):
    battle, destroyer, _ = duel(("Destroyer", "0504", "cannon", "torpedo", "cannon", "autogun"), ("Frigate", at))
    assert targets(battle, destroyer) == {"b1": bearing}


def test_p64_a_submarines_torpedoes_fire_ahead():
    battle, boat, _ = duel(("Submarine", "0504"), ("Transport", "0704"))
    assert targets(battle, boat) == {"b1": [1, 2]}
    face(boat, "NE")
    assert targets(battle, boat) == {}


def test_a_sinking_ship_still_shoots():
    battle, west, east = duel(east=("Gunboat", "0704"))
    order(battle, west, "b1")
    order(battle, east, "a1")
    resolve(battle, "61 6 1 61 6 1")
    assert west.fate is east.fate is Fate.DESTROYED


def ghouls(*ships, enemy):
    return arena({"race": "Ghouls", "ships": list(ships)}, enemy)


def test_p48_ghouls_fire_and_then_must_board_but_their_submarines_do_not():
    fleet = {"race": "Ghouls", "ships": [ship("Frigate", "0504", "autogun"), ship("Submarine Cruiser", "0603")]}
    match = begin(playable(fleet, [ship("Transport", "0604", "empty")], turns=1), people=["west", "east"])
    while match.result is None:
        seat, asked = next(iter(match.now.prompts.items()))
        keys = asked.prompt.keys()
        match.answer(
            seat,
            "surface" if "surface" in keys else "b1" if asked.prompt.subject() == "A1" and "b1" in keys else "hold",
        )
    told = [line for line in sentences(match) if " attacks " in line or " boards " in line]
    assert [line.split()[:3] for line in told] == [["Frigate", "A1", "attacks"], ["Frigate", "A1", "boards"]]
    battle, ghoul, *_ = ghouls(ship("Frigate", "0504"), enemy=[ship("Submarine", "0504"), ship("Gunboat", "0704")])
    assert board(referee(), battle, ghoul) is ActResult.SKIPPED


def test_p49_boarding_adds_the_difference_in_hits_and_sinks_on_five():
    battle, ghoul, frigate, cruiser = ghouls(
        ship("Destroyer", "0504"), enemy=[ship("Frigate", "0604"), ship("Light Cruiser", "0504")]
    )
    assert exact_odds(lambda ref: overruns(ref, ghoul, frigate))[True] == Fraction(1, 2)
    assert exact_odds(lambda ref: overruns(ref, ghoul, cruiser)) == {False: 1}
    cruiser.hits = 4
    board(referee("6", "b2"), battle, ghoul)
    assert (cruiser.fate, frigate.fate, wrecked(ghoul)) == (Fate.DESTROYED, Fate.IN_PLAY, [])


def test_p50_a_failed_boarding_costs_the_ghouls_a_weapon():
    battle, ghoul, frigate = ghouls(ship("Destroyer", "0504"), enemy=[ship("Frigate", "0604")])
    board(referee("3", "3"), battle, ghoul)
    assert (wrecked(ghoul), frigate.hits) == ([3], 2)


def test_the_odds_of_a_mount_worked_by_hand():
    """Each of two shots hits on 4+ and hurts on 3+, and a 1 for damage is stopped by the armor."""
    battle, gunboat, destroyer = duel()
    shot = Fraction(3, 6) * Fraction(4, 6) * Fraction(5, 6)
    odds = aim_odds(BOOK, gunboat, aims(BOOK, battle, gunboat)[0], destroyer).solve()
    expected = {"No damage": (1 - shot) ** 2, "Loses 1": 2 * shot * (1 - shot), "Crippled": shot**2}
    assert {band.label: chance for band, chance in odds.items()} == expected


def test_the_odds_of_a_salvo_match_playing_out_every_roll():
    battle, frigate, target = duel(("Frigate", "0504", "torpedo", "empty", "autogun"), ("Transport", "0503", "empty"))
    (aim,) = aims(BOOK, battle, frigate)
    order(battle, frigate, "b1")
    saved = msgspec.json.encode(battle)

    def hits_lost(ref):
        fresh = msgspec.json.decode(saved, type=Battle)
        open_fire(ref, fresh, "west")
        return target.hits - fresh.units[1].hits

    assert exact_odds(hits_lost, BOOK) == salvo_odds(BOOK, attacks_of(BOOK, frigate, aim, target), target.hits)
