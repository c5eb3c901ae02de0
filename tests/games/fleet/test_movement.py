"""Moving (sections III and III-a), aircraft and troops."""

import pytest

from sixfold.engine.objectives.mission import Fate
from sixfold.engine.view.seat_view import seat_view
from sixfold.games.fleet.battle.deployment import starting_cells
from sixfold.games.fleet.battle.end_phase import end_phase
from sixfold.games.fleet.battle.overwatch import mark_overwatch
from sixfold.games.fleet.battle.scene import battle_of, initiative
from sixfold.games.fleet.battle.state import ActResult
from sixfold.games.fleet.sea import COMPASS, column_of, label
from sixfold.inputs.errors import InputError
from tests.games.fleet.waters import (
    COAST,
    arena,
    face,
    fire,
    moves,
    playable,
    put,
    referee,
    ship,
    steer,
    targets,
)
from tests.playing import begin

FAR = [ship("Gunboat", "2315")]


def test_p09_fleets_start_in_water_on_opposite_edges_facing_each_other():
    islet = [{"terrain": "land", "columns": "0-1", "rows": "4-9"}]
    battle = battle_of(begin(playable([ship("Frigate", count=3)], ["Gunboat"], islet)).now.stack)
    assert sorted(map(label, starting_cells(battle, battle.units[0]))) == ["0010", "0011", "0110", "0111"]
    starts = {(unit.side, column_of(unit.wake[0] if unit.wake else unit.at) // 2) for unit in battle.units}
    assert starts == {("west", 0), ("east", 11)}
    assert COMPASS[battle.units[0].facing] == "E"


def test_the_loser_of_the_initiative_moves_first_and_ties_are_rolled_again():
    battle, *_ = arena(FAR, FAR)
    assert [initiative(referee(faces), battle) for faces in ("25", "44 61")] == ["west", "east"]


def test_p10_shallows_are_like_deep_water_and_only_small_ships_enter_rivers():
    names = ("Gunboat", "Landing Craft", "Frigate", "FAC", "Submarine")
    battle, *units = arena([ship(name, "1107") for name in names], FAR, areas=COAST)
    assert all("1207-e" in moves(battle, unit) for unit in units[:5])
    assert ["1307-e" in moves(battle, unit) for unit in units[:5]] == [True, True, False, False, False]
    assert not any(key.startswith(("1306", "1308")) for key in moves(battle, units[0]))


@pytest.mark.parametrize(
    ("at", "runs"), [("0504", {"0604-e", "0704-e", "0704-ne", "0704-se"}), ("2204", {"2304-e", "2304-ne", "2304-se"})]
)
def test_the_list_of_moves_has_each_straight_run_and_a_turn_to_either_side(at, runs):
    options = seat_view(begin(playable([ship("Transport", at)], FAR)), "west").decision.options
    assert {option.key for option in options if option.listed} == {"hold", *runs}


def test_a_full_circle_is_not_called_a_turn_on_the_spot():
    match = begin(playable([ship("FAC", "0504")], FAR))
    circles = [option.label for option in seat_view(match, "west").decision.options if option.key.startswith("0504-")]
    assert circles
    assert all(words.startswith("To 0504") for words in circles)


def test_p11_a_ship_goes_the_way_it_faces_and_turns_one_hexside_for_each_hex():
    battle, transport, _ = arena([ship("Transport", "0504")], FAR)
    assert moves(battle, transport) == {
        "hold",
        *("0604-ne", "0604-e", "0604-se"),
        *("0704-ne", "0704-e", "0704-se"),
        *("0603-nw", "0603-ne", "0603-e"),
        *("0605-e", "0605-se", "0605-sw"),
    }
    steer(battle, transport, "0603-nw")
    assert (list(map(label, transport.wake)), COMPASS[transport.facing]) == (["0504", "0604", "0603"], "NW")


def test_p12_a_ship_neither_reverses_nor_turns_on_the_spot_unless_it_is_aground():
    battle, frigate, _ = arena([ship("Frigate", "0504")], FAR)
    assert not [key for key in moves(battle, frigate) if key[:4] in ("0404", "0504")]
    put(battle, frigate, "2304")
    assert moves(battle, frigate) == {"hold", "2304-ne", "2304-se"}


def test_p13_ships_have_no_zone_of_control_and_never_collide():
    battle, frigate, enemy = arena([ship("Frigate", "0504")], [ship("Battleship", "0604")])
    assert {"0604-e", "0804-e"} <= moves(battle, frigate)
    steer(battle, frigate, "0604-e")
    assert (frigate.at, frigate.hits, enemy.hits) == (enemy.at, 2, 8)


def test_p16_a_submarine_starts_submerged_and_logs_every_hex():
    battle, boat, cruiser, _ = arena([ship("Submarine", "0504"), ship("Submarine Cruiser", "0101")], FAR)
    steer(battle, boat, "0603-ne")
    steer(battle, boat, "0702-e")
    assert list(map(label, battle.logs[boat.id])) == ["0504", "0604", "0603", "0702"]
    assert (boat.submerged, cruiser.submerged, battle.targets("east")) == (True, True, [])


def test_p17_surfacing_or_diving_is_the_whole_move():
    battle, boat, _ = arena([ship("Submarine Cruiser", "0504")], FAR)
    for answer, submerged in (("surface", False), ("dive", True)):
        assert steer(battle, boat, answer).asked == ["Steer"]
        assert (boat.submerged, label(boat.at), COMPASS[boat.facing]) == (submerged, "0504", "E")


def test_a_submarine_cruiser_cannot_dive_with_its_helicopter_aboard():
    battle, boat, helicopter, _ = arena([ship("Submarine Cruiser", "0504", "helicopter")], FAR)
    assert (boat.submerged, "dive" in moves(battle, boat)) == (False, False)
    steer(battle, helicopter, "0604")
    assert "dive" in moves(battle, boat)


def test_a_unit_may_be_put_off_until_later():
    match = begin(playable([ship("Frigate", name="One"), ship("Frigate", name="Two")], ["Gunboat"]))
    asked = []
    for answer in ("wait", "hold"):
        match.answer("west", answer)
        asked.append(match.now.prompts["west"].prompt.unit.name)
    assert asked == ["Two", "One"]


def spend_a_turn_on_deck(battle, aircraft, *answers):
    aircraft.resting = True
    ref = referee((), *answers)
    end_phase(ref, battle, aircraft)
    assert ref.spent
    return [mount.gun.name for mount in aircraft.mounts if not mount.spent]


def test_p08_a_whole_turn_on_deck_reloads_a_helicopter_with_anything_it_may_carry():
    battle, frigate, helicopter, _ = arena([ship("Frigate", "0504", "helicopter")], [ship("Battleship", "0904")])
    steer(battle, helicopter, "0704")
    fire(battle, helicopter, "b1", "11")
    steer(battle, helicopter, "land-a1")
    assert end_phase(referee(), battle, helicopter) is ActResult.SKIPPED, "it has only just landed"
    steer(battle, frigate, "0604-e")
    assert (helicopter.at, targets(battle, helicopter)) == (frigate.at, {})
    assert spend_a_turn_on_deck(battle, helicopter, "bomb+aa-missile") == ["Bomb", "AA missile"]
    assert (helicopter.sonar, helicopter.cost) == (False, 4)


def test_p07_a_helicopter_bought_unarmed_stays_so():
    unarmed = [{"type": "Helicopter", "load": []}]
    battle, _, helicopter, _ = arena([ship("Frigate", "0504", "helicopter", aircraft=unarmed)], FAR)
    assert spend_a_turn_on_deck(battle, helicopter) == []


def test_p57_a_carrier_rearms_its_aircraft_and_takes_those_on_deck_down_with_it():
    wing = [ship("Carrier", "0504", aircraft=["Bomber", "Fighter"])]
    battle, carrier, bomber, fighter, gunboat = arena(wing, [ship("Gunboat", "0704")])
    assert spend_a_turn_on_deck(battle, bomber, "radar-missile+radar-missile") == ["Radar Missile"] * 2
    steer(battle, bomber, "1304")
    carrier.hits = 1
    fire(battle, gunboat, "a1", "61 6 6")
    assert [unit.fate for unit in (carrier, fighter, bomber)] == [
        Fate.DESTROYED,
        Fate.DESTROYED,
        Fate.IN_PLAY,
    ]


def test_p15_only_anti_air_weapons_go_on_overwatch_and_then_fire_once_and_only_at_aircraft():
    cruiser = ship("Light Cruiser", "0504", "radar missile", "heavy cannon", "machine gun", "AA missile")
    enemy = {"ships": [ship("Transport", "0502")], "aircraft": [ship("Bomber", "1004", count=2)]}
    battle, cruiser, _, first, second = arena([cruiser], enemy)
    for refused in ("a1-2", "a1-3"):
        with pytest.raises(InputError, match="not one of the options"):
            mark_overwatch(referee((), refused), battle)
    mark_overwatch(referee((), "a1-1"), battle)
    assert targets(battle, cruiser)["b1"] == [2, 3]
    steer(battle, first, "0504", "yes", faces="41 2 1")
    assert first.fate is Fate.DESTROYED, "shot down before it could drop its bombs"
    assert steer(battle, second, "0504").asked == ["Steer"]
    assert targets(battle, cruiser)["b3"] == [3, 4]


def beach(*cargo, defenders=("Infantry", "1306"), race="Saurs"):
    troops = {"race": race, "troops": [ship(*defenders)]}
    return arena([ship("Transport", "1206", cargo=list(cargo))], troops, areas=COAST)


def test_cargo_unloads_into_adjacent_land_that_is_free_of_enemies():
    battle, transport, tank, _ = beach("Tank")
    assert end_phase(referee(), battle, tank) is ActResult.SKIPPED
    assert targets(battle, tank) == {}
    put(battle, transport, "1205")
    end_phase(referee((), "1304"), battle, tank)
    assert (label(tank.at), tank.aboard, targets(battle, tank)) == ("1304", "", {"b1": [1]})


def test_land_units_keep_to_land_and_stop_next_to_an_enemy():
    battle, _, buggy, _ = beach("Buggy", defenders=("Infantry", "1402"))
    buggy.aboard = ""
    put(battle, buggy, "1304")
    assert {"1303", "1403", "1302"} & moves(battle, buggy) == {"1303", "1403"}
    assert not {"1402", "1204", "1307"} & moves(battle, buggy)


def test_p35_infantry_checks_morale_but_ships_never_do():
    battle, transport, _, infantry = beach("Tank")
    face(transport, "NW")
    fire(battle, transport, "b1", "61 6 1")
    fire(battle, infantry, "a1", "61 6 1")
    assert (transport.hits, end_phase(referee(), battle, transport)) == (2, ActResult.SKIPPED)
    end_phase(referee("2"), battle, infantry)
    assert (infantry.shaken, targets(battle, infantry)) == (True, {})
    end_phase(referee(), battle, infantry)
    assert not infantry.shaken


def test_robots_never_check_morale():
    battle, _, _, robots = beach("Tank", race="N'Kakk")
    robots.bloodied = True
    assert end_phase(referee(), battle, robots) is ActResult.SKIPPED


def test_a_battle_train_has_a_gun_for_each_hit_left():
    train = {"race": "Victors", "troops": [ship("Battle Train", "1306", modules=3)]}
    battle, gunboat, train = arena([ship("Gunboat", "1206")], train, areas=COAST)
    fire(battle, gunboat, "b1", "61 6 3")
    assert (train.cost, train.hits, targets(battle, train)) == (15, 2, {"a1": [1, 2]})
