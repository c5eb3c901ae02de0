"""The `veteran` at sea, one decision at a time."""

import pytest

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.game import Seat
from sixfold.engine.rules.scenes import Stack
from sixfold.games.fleet.battle.declaring import declare
from sixfold.games.fleet.battle.movement import move
from sixfold.games.fleet.battle.scene import NavalBattle
from sixfold.games.fleet.battle.state import ActResult, ClueKind, Phase
from sixfold.games.fleet.battle.targeting import bears
from sixfold.games.fleet.sea import RANGE, label
from sixfold.lab.lookahead import Veteran
from tests.games.fleet.waters import GAME, arena, put, ship

SEATS = [Seat(side, side, side) for side in ("west", "east")]


def act(battle, unit, action=move, bot=None):
    bots = dict.fromkeys(battle.sides, bot or Veteran(GAME, SEATS))
    return action(Silent(GAME, Stack([NavalBattle(battle, begun=True)]), 1, seated(SEATS, bots)), battle, unit)


def west_moves_second(battle):
    battle.first, battle.waiting = "east", []


def launch(battle, plane, at):
    plane.aboard = ""
    put(battle, plane, at)


def hear(battle, listener, boat):
    battle.learn(ClueKind.PING, listener.side, listener.at, 2, (boat.at,))


@pytest.mark.parametrize(("turns", "ends_at"), [(12, "0308"), (11, "0308"), (10, "0508")])
def test_a_transport_hangs_back_only_if_it_can_still_arrive(turns, ends_at):
    """It is 20 hexes from the east edge, which is 10 turns at a speed of 2."""
    west = [ship("Transport", "0308"), ship("Heavy Cruiser", "0508")]
    battle, transport, *_ = arena(west, [ship("Destroyer", "1808")], turns=turns)
    act(battle, transport)
    assert label(transport.at) == ends_at


def test_a_transport_keeps_out_of_the_range_of_a_boat_that_has_been_heard():
    battle, transport, frigate, boat = arena(
        [ship("Transport", "0608"), ship("Frigate", "0908")], [ship("Submarine", "1008")], turns=12
    )
    west_moves_second(battle)
    hear(battle, frigate, boat)
    act(battle, transport)
    assert not bears(boat, boat.mounts[0], transport.at)


def test_a_carrier_does_not_steam_into_the_reach_of_bombers():
    def apart(bot=None):
        east = [ship("Carrier", "3008", aircraft=["Bomber"])]
        battle, carrier, _, bomber = arena([ship("Carrier", "0308")], east, victory="carriers", map={"columns": 32})
        launch(battle, bomber, "1208")
        act(battle, carrier, bot=bot)
        return RANGE[bomber.at - carrier.at] - bomber.speed

    assert apart(GAME.bot) <= 0 < apart()


def test_a_fighter_that_moves_first_waits_where_a_bomber_is_heading():
    west, east = [ship("Carrier", "0208", aircraft=["Fighter"])], [ship("Carrier", "2308", aircraft=["Bomber"])]
    battle, _, fighter, _, bomber = arena(west, east, victory="carriers")
    launch(battle, bomber, "1808")
    act(battle, fighter)
    assert RANGE[battle.sea.find("1008") - fighter.at] <= 1


def test_a_fighter_draws_the_anti_air_fire_before_the_bombers_go_in():
    west = [ship("Carrier", "1008", aircraft=[{"type": "Bomber", "count": 5}, "Fighter"])]
    east = [ship("Carrier", "1708", "cannon", "AA missile", "autogun")]
    battle, _, *bombers, fighter, target = arena(west, east, victory="carriers")
    west_moves_second(battle)
    battle.queue, target.mounts[1].watching = [plane.id for plane in (*bombers, fighter)], True
    assert act(battle, bombers[0]) is ActResult.LATER
    act(battle, fighter)
    assert not target.mounts[1].watching
    assert act(battle, bombers[0]) is ActResult.DONE
    assert bombers[0].at == target.at


def hunt(*hunters):
    """The boat runs for the east edge, and has made its move."""
    boats = {"ships": [ship("Submarine", "1008")]}
    battle, boat, *others = arena(boats, list(hunters), turns=12)
    battle.acting, battle.waiting = "east", []
    return battle, boat, *others


def test_hunters_stop_dropping_torpedoes_on_a_boat_that_is_all_but_sunk():
    """Each has a little better than an even chance, so a fourth would add about a twentieth."""
    battle, boat, *frigates = hunt(*[ship("Frigate", "1008", "torpedo", "torpedo", "autogun")] * 3)
    hear(battle, frigates[0], boat)
    battle.phase = Phase.DECLARE
    for frigate in frigates:
        act(battle, frigate, declare)
    assert [(order.drop, len(order.mounts)) for order in battle.orders] == [(boat.at, 2), (boat.at, 1)]


@pytest.mark.parametrize(("weapon", "lands"), [("torpedo", False), ("cannon", True)])
def test_a_helicopter_goes_back_to_rearm_only_when_no_ship_has_a_torpedo(weapon, lands):
    battle, _, _, helicopter = hunt(ship("Frigate", "1408", weapon, "helicopter", "autogun"))
    launch(battle, helicopter, "1208")
    helicopter.mounts[0].spent = True
    act(battle, helicopter)
    assert bool(helicopter.aboard) == lands
