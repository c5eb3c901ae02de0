"""Finding and attacking submarines (sections IV-b and VII)."""

import pytest

from sixfold.board.cell_sets import includes
from sixfold.dice.stream import Stream
from sixfold.engine.objectives.mission import Fate
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.game import OVERSEER, WATCHER
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.view.seat_view import seat_view
from sixfold.files.documents import stock_scenario
from sixfold.games.fleet.battle.declaring import aim_odds
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.battle.targeting import aims
from sixfold.games.fleet.draw import last_known
from sixfold.games.fleet.sea import hex_of, label
from sixfold.games.fleet.units import NOWHERE
from sixfold.games.fleet.whereabouts import whereabouts
from sixfold.lab.lookahead import stock_bots
from tests.games.fleet.waters import BOOK, arena, faults, fire, moves, order, put, resolve, ship, steer, targets
from tests.playing import begin, sentences

HUNTER = ship("Frigate", "0504", "torpedo", "cannon", "autogun")


def heard(battle):
    return list(map(label, battle.contacts("west")))


def in_contact():
    battle, frigate, boat = arena([HUNTER], [ship("Submarine", "0503")])
    steer(battle, frigate, "hold", "yes")
    return battle, frigate, boat


def test_p26_only_a_torpedo_after_a_sonar_contact_can_hit_a_submerged_boat():
    battle, frigate, _ = arena([HUNTER], [ship("Submarine", "0503")])
    assert targets(battle, frigate) == {}
    steer(battle, frigate, "hold", "yes")
    assert targets(battle, frigate)["0503"] == [1]
    battle.turn += 1
    assert targets(battle, frigate) == {}, "a contact is good for one turn"
    assert list(map(label, last_known(battle, "west"))) == ["0503"]


@pytest.mark.parametrize(("course", "end", "reach"), [("hold", 5, 2), ("0604-e", 6, 1), ("0704-e", 7, 0)])
def test_p29_a_ships_sonar_reaches_less_far_the_more_it_moved(course, end, reach):
    boats = [ship("Submarine", f"{end + distance:02}04") for distance in range(4)]
    battle, frigate, *_ = arena([HUNTER], boats)
    steer(battle, frigate, course, "yes")
    assert heard(battle) == [boat["at"] for boat in boats[: reach + 1]]


def test_p29_a_helicopters_sonar_always_reaches_two_hexes():
    boats = [ship("Submarine", at) for at in ("1204", "1304")]
    battle, _, helicopter, *_ = arena([ship("Frigate", "0504", "helicopter")], boats)
    assert steer(battle, helicopter, "hold").asked == ["Steer"], "it cannot listen from the deck"
    steer(battle, helicopter, "1004", "yes")
    assert heard(battle) == ["1204"]


def test_p30_sonar_is_optional_and_no_weapon_and_its_answer_is_true():
    battle, frigate, first, _ = arena([HUNTER], [ship("Submarine", "0503"), ship("Submarine Cruiser", "0704")])
    assert steer(battle, frigate, "hold", "no").journal == []
    for mount in frigate.mounts:
        mount.wrecked = True
    assert steer(battle, frigate, "hold", "yes").journal[-1].endswith("contact at 0503 and 0704.")
    put(battle, frigate, "1504")
    assert steer(battle, frigate, "hold", "yes").journal[-1].endswith("no contact.")
    assert first.hits == 2


def test_p31_the_attacker_must_be_in_or_next_to_the_contact_and_names_a_hex():
    battle, frigate, _ = in_contact()
    assert set(targets(battle, frigate)) == {"0504", "0403", "0503", "0405", "0505"}, "its own, and those abeam"
    put(battle, frigate, "0505")
    assert targets(battle, frigate) == {}


@pytest.mark.parametrize(("drop", "faces", "hits"), [("0503", "21 2 1", 1), ("0403", "22", 2), ("0403", "31 2 1", 1)])
def test_p32_a_torpedo_one_hex_off_loses_its_bonus(drop, faces, hits):
    battle, frigate, boat = in_contact()
    fire(battle, frigate, drop, faces)
    assert boat.hits == hits


def test_the_odds_of_a_drop_do_not_name_a_boat():
    battle, frigate, *boats = arena([HUNTER], [ship("Submarine", at) for at in ("2010", "0503")])
    steer(battle, frigate, "hold", "yes")
    odds = aim_odds(BOOK, frigate, aims(BOOK, battle, frigate)[0], boats[0].as_enemy_sees_it())
    assert odds.title == "If a Submarine with 2 hits left is still at the contact"


def test_p33_a_torpedo_two_hexes_off_cannot_hit():
    battle, frigate, boat = in_contact()
    assert fire(battle, frigate, "0505", ()).journal[-1] == "Nothing is heard from 0505."
    assert (boat.hits, frigate.mounts[0].spent) == (2, True)


def test_a_torpedo_goes_for_the_nearest_boat_and_ties_are_rolled():
    struck = []
    for die in "12":
        battle, frigate, *boats = arena([HUNTER], [ship("Submarine", at) for at in ("0503", "0503", "0603")])
        steer(battle, frigate, "hold", "yes")
        fire(battle, frigate, "0503", f"11{die} 61 6 1")
        struck.append([boat.hits for boat in boats])
    assert sorted(struck) == [[1, 2, 2], [2, 1, 2]]


def test_p34_a_surfaced_boat_is_an_ordinary_target():
    battle, frigate, boat = arena([HUNTER], [ship("Submarine Cruiser", "0503")])
    steer(battle, boat, "surface")
    assert targets(battle, frigate) == {"b1": [1, 2, 3]}


def test_p58_a_submarine_has_only_eight_torpedoes_and_never_surfaces():
    battle, boat, _ = arena([ship("Submarine", "0504")], [ship("Battleship", "0604")])
    assert "surface" not in moves(battle, boat)
    assert "has 0 mounts" in faults(ship("Submarine", "", "autogun"))
    for _ in range(4):
        fire(battle, boat, "b1", "1111")
    assert (boat.torpedoes, targets(battle, boat), boat.submerged) == (0, {}, True)
    boat.torpedoes = 1
    assert targets(battle, boat) == {"b1": [1]}


def test_p58_a_submarine_can_hunt_another():
    battle, hunter, prey = arena([ship("Submarine", "0504")], [ship("Submarine", "0604")])
    steer(battle, hunter, "hold", "yes")
    assert [clue.public for clue in battle.clues] == [False]
    journal = fire(battle, hunter, "0604", "6611 66 1 1").journal
    assert (prey.fate, sum(line.startswith("A hidden submarine attacks") for line in journal)) == (
        Fate.DESTROYED,
        1,
    )


def test_the_order_of_fire_does_not_tell_which_hidden_boat_attacked():
    stories = []
    for shooter in (0, 2):
        west = [ship("Submarine", "0504"), ship("Gunboat", "0504"), ship("Submarine", "0504")]
        battle, *units = arena(west, [ship("Transport", "0604")])
        for index in sorted((shooter, 1)):
            order(battle, units[index], "b1")
        stories.append([line for line in resolve(battle, "111111").journal if " attacks " in line])
    assert stories[0] == stories[1]
    assert len(stories[0]) == 2


def test_p59_a_submarine_cruiser_must_surface_and_be_seen_to_use_its_guns():
    battle, boat, _ = arena([ship("Submarine Cruiser", "0504")], [ship("Transport", "0603")])
    assert (boat.torpedoes, targets(battle, boat)) == (4, {"b1": [3, 4]})
    assert steer(battle, boat, "surface").journal == ["Submarine Cruiser A1 surfaces at 0504."]
    assert (targets(battle, boat), battle.targets("east")) == ({"b1": [1, 2, 3, 4]}, [boat])
    assert "go in its tubes" in faults(ship("Submarine Cruiser", "", "torpedo"))


def test_p16_the_logs_are_opened_and_the_tracks_drawn_only_when_the_battle_ends():
    match = begin("fleet/submarine-hunt", 2, ["hunters"])
    while match.result is None:
        for seat in ("hunters", WATCHER.id):
            board = match.game.view(match.now.stack, match.seat(seat)).draw()
            assert not any("Track" in zone.label for zone in board.zones)
        match.answer("hunters", match.hint("hunters"))
    log = battle_of(match.now.stack).logs["A1"]
    tracks = {zone.label: set(zone.hexes) for zone in seat_view(match, "hunters").board.zones}
    assert tracks["Track of Moray"] == set(map(hex_of, log))
    assert f"The log of Moray: {', '.join(map(label, log))}." in sentences(match, "hunters")[-2]
    assert sum(" logs " in line for line in sentences(match, OVERSEER.id)) > 2
    assert not any(" logs " in line for line in sentences(match, "hunters"))


@pytest.mark.parametrize("bot", ["regular", "random"])
@pytest.mark.parametrize("name", ["submarine-hunt", "convoy"])
def test_a_hidden_boat_is_always_somewhere_that_the_enemys_plot_allows(name, bot):
    game, scenario = stock_scenario(f"fleet/{name}")
    players = seated(game.seats(scenario), dict.fromkeys(game.sides(scenario), stock_bots(game, scenario)[bot]))
    for seed in range(3):
        stack = Stack([game.opening(scenario)()])
        ref, battle = Silent(game, stack, seed, players), battle_of(stack)
        while stack.advance(ref):
            for seat in game.seats(scenario) if battle.turn and not battle.queue else ():
                view = game.view(stack, seat)
                assert all(boat.at == NOWHERE for boat in view.known.hidden_enemies(seat.side))
                guessed = battle_of(game.imagine(view, Stream(seed))).hidden_enemies(seat.side)
                if battle.acting != battle.enemy(seat.side):
                    possible = whereabouts(view.known, seat.side).possible
                    assert all(includes(possible, boat.at) for boat in (*battle.hidden_enemies(seat.side), *guessed))
