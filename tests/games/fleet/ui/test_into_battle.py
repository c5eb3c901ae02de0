"""Any legal fleet can be taken into some battle."""

import pytest

from sixfold.dice.stream import Stream
from sixfold.games.fleet.battle.deployment import starting_cells
from sixfold.games.fleet.scenario import set_up
from sixfold.games.fleet.sea import column_of
from sixfold.games.fleet.ui.api import Choice, arrange_battle, keep_design
from sixfold.games.fleet.ui.api.battles import suited_battle
from sixfold.games.fleet.ui.api.builder import from_data
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate
from tests.games.fleet.waters import BOOK, ship


def fleet(**fields):
    return from_data({"game": "fleet", "kind": "fleet", **fields})


def taken_into_battle(made, seed=1):
    scenario, side, points = suited_battle(made)
    sides = [Choice(made), Choice(race="starmarines", points=points)]
    return arrange_battle(scenario, sides[::-1] if side else sides, seed=seed)


def any_fleet(rng):
    """Up to three entries of any kind, some of them fixed to a hex. It may not be legal."""
    fields = {"race": rng.choice(list(BOOK.races)), "ships": [], "aircraft": [], "troops": []}
    for _ in range(1 + rng.below(3)):
        kind = rng.choice(["ships", "ships", "aircraft", "troops"])
        entry = {"type": rng.choice(list(getattr(BOOK, kind))), "count": rng.choice([1, 1, 3])}
        if kind == "ships" and BOOK.ships[entry["type"]].loads:
            entry["cargo"] = [rng.choice(list(BOOK.troops))]
        elif kind == "ships" and rng.below(4) == 0:
            entry["weapons"] = [rng.choice(["helicopter", "empty"])]
        fields[kind].append(entry | ({"at": rng.choice(["0505", "1403", "5030"])} if rng.below(5) == 0 else {}))
    return fleet(**fields)


def test_any_legal_fleet_has_a_battle_that_takes_it():
    legal = [made for seed in range(150) if (made := any_fleet(Stream(seed, "fleet"))).legal]
    assert len(legal) > 60
    for seed, made in enumerate(legal):
        game, scenario = taken_into_battle(made, seed)
        assert len(set_up(scenario, game.rulebook).of(scenario.sides[suited_battle(made)[1]].name)) == len(
            made.muster.units
        )


@pytest.mark.parametrize(
    "fields",
    [
        {"race": "Dran", "ships": ["Submarine Cruiser"]},
        {"ships": ["Destroyer", ship("Landing Craft", cargo=["Infantry"])]},
        {"troops": ["Infantry"]},
        {"race": "Swarm", "aircraft": ["Bomber"]},
        {"race": "Colonials", "ships": ["Submarine", ship("Transport", cargo=["Tank"])], "troops": ["Buggy"]},
    ],
)
def test_an_odd_little_fleet_fights_its_battle_to_the_end(fields):
    assert simulate(*taken_into_battle(fleet(**fields)), games=1, seed=1, jobs=1).failures == []


def test_p53_the_defenders_ships_start_off_their_own_coast():
    colonials = fleet(race="Colonials", ships=["Frigate"], troops=["Infantry"])
    game, scenario = arrange_battle("fleet/landing", [Choice(), Choice(colonials)])
    battle = set_up(scenario, game.rulebook)
    assert {column_of(cell) for cell in starting_cells(battle, battle.unit("B1"))} == {11, 12}


def test_start_areas_shrink_with_the_map_and_a_coast_says_what_it_needs():
    hunt = arrange_battle("fleet/submarine-hunt", rows=6).scenario
    convoy = arrange_battle("fleet/convoy", columns=10, rows=8).scenario.sides[1].submarine_start
    assert (hunt.sides[0].start.rows, convoy.columns, convoy.rows) == ("0-5", "5-7", "1-6")
    with pytest.raises(InputError, match="map, columns: the coast of Landing needs at least 18 columns"):
        arrange_battle("fleet/landing", columns=12)


def test_the_enemys_points_go_along_to_another_scenario(client):
    id = keep_design(fleet(ships=["Destroyer"]))
    page = client.get(f"/fleet/battle?fleet-0={id}&fleet-1=random:norx&points-1=33").text
    assert "points-1=33&amp;scenario=fleet%2Fconvoy" in page


def test_a_random_fleet_keeps_to_the_scenarios_share_of_submarines():
    # A third of 60 points would buy two boats, but the scenario's share is 19.
    for seed in range(12):
        game, scenario = arrange_battle("fleet/action", [Choice(), Choice(race="Ghouls", points=60)], seed=seed)
        units = game.opening(scenario)().battle.of("orange")
        assert sum(unit.cost for unit in units if unit.dives) <= 19
