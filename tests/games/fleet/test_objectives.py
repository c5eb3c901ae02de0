"""Objectives, reinforcements and withdrawal in a sea battle."""

import pytest

from sixfold.board.cell_sets import includes
from sixfold.dice.stream import Stream
from sixfold.engine.objectives.mission import Fate
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Snapshot, Stack, scene_reader
from sixfold.engine.view.seat_view import seat_view
from sixfold.files import documents
from sixfold.files.text import TextFile
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.regular import FleetBot
from sixfold.games.fleet.bot.submarine_odds import by_hex, tracks
from sixfold.games.fleet.sea import RANGE, column_of
from sixfold.games.fleet.units import NOWHERE
from sixfold.games.fleet.whereabouts import whereabouts
from sixfold.inputs.errors import InputError
from sixfold.lab.lookahead import stock_bots
from tests.games.fleet.waters import COAST, GAME, playable, ship
from tests.playing import begin, sentences
from tests.test_docs import blocks

STATION = {"goal": "hold", "hexes": ["0808"], "within": 1, "rounds": 2}


def steps(battle, bots=(GAME.bot, GAME.bot), seed=1):
    """The stack after each step."""
    game, scenario = battle
    stack = Stack([game.opening(scenario)()])
    ref = Silent(game, stack, seed, seated(game.seats(scenario), dict(zip(game.sides(scenario), bots, strict=True))))
    while stack.advance(ref):
        yield stack
    yield stack


def winner(battle, *bots):
    return list(steps(battle, *bots))[-1].result


@pytest.mark.parametrize(
    "objective",
    [
        STATION,
        {"goal": "scout", "hexes": ["0901", "0914"]},
        {"goal": "break through", "edge": "north", "needed": 2},
        {"goal": "escort", "units": ["Frigate"], "hexes": ["0514-0615"]},
    ],
)
def test_both_bots_meet_an_objective_that_one_which_only_fights_does_not(objective):
    east = [ship("Transport", "2300", "empty")]
    battle = playable(["Destroyer", "Frigate"], east, west_side={"objectives": [objective]}, turns=5)
    players = GAME.bot, stock_bots(*battle)["veteran"], FleetBot(heeds_objectives=False)
    assert [winner(battle, (bot, GAME.bot)) for bot in players] == ["west", "west", "east"]


def test_only_the_cheapest_ship_goes_ahead_to_a_place_that_scores_until_an_enemy_is_there():
    def called_away(enemy_at):
        west = [ship("Light Cruiser", "0008"), ship("Destroyer", "0108"), ship("Gunboat", "0009")]
        aims = [STATION | {"points": 60}, {"goal": "attrition", "points": 30}, {"goal": "survive"}]
        game, scenario = playable(west, [ship("Destroyer", enemy_at)], west_side={"objectives": aims})
        plan = Plan(game.rulebook, game.opening(scenario)().battle, "west")
        return [unit.type for unit in plan.battle.of("west") if plan.is_called_away(unit)]

    assert called_away("2008") == ["gunboat"]
    assert called_away("0908") == ["light-cruiser", "destroyer", "gunboat"]


def test_the_odds_of_a_runner_add_up_to_its_boats_and_agree_with_the_sonar():
    contacts, hunt = 0, documents.stock_scenario("fleet/submarine-hunt")
    for stack in (stack for seed in range(6) for stack in steps(hunt, seed=seed)):
        now = battle_of(stack)
        if now.phase == "declare" and now.first == "submarines" and (boats := now.hidden_enemies("hunters")):
            odds = by_hex(tracks(Plan(GAME.rulebook, now, "hunters")))
            assert sum(odds.values()) == pytest.approx(len(boats))
            assert all(includes(whereabouts(now, "hunters").possible, cell) for cell in odds)
            for cell in now.contacts("hunters"):
                assert odds[cell] == pytest.approx(sum(boat.at == cell for boat in boats))
            contacts += len(now.contacts("hunters"))
    assert contacts


def test_the_veteran_wins_most_submarine_hunts():
    hunt = documents.stock_scenario("fleet/submarine-hunt")
    veteran = stock_bots(*hunt)["veteran"]
    wins = sum(winner(hunt, (veteran, GAME.bot), seed) == "submarines" for seed in range(8))
    wins += sum(winner(hunt, (GAME.bot, veteran), seed) == "hunters" for seed in range(8))
    assert wins > 8


def test_the_veteran_lands_its_troops_out_of_a_batterys_range_unless_time_is_short():
    def shelled(turns, bot):
        """Whether the troops were ever in range while afloat."""
        west = [ship("Transport", "0606", "empty", cargo=["Tank"])]
        east = {"troops": [{"type": "Shore battery", "at": "1610"}]}
        battle = playable(west, east, COAST, victory="objectives", objectives=["1305"], turns=turns)
        in_range = False
        for stack in steps(battle, (stock_bots(*battle)[bot], GAME.bot)):
            transport, tank, battery = battle_of(stack).units
            in_range |= bool(tank.aboard) and RANGE[transport.at - battery.at] <= battery.mounts[0].gun.range
        return in_range

    assert shelled(12, "regular")
    assert not shelled(12, "veteran")
    assert shelled(4, "veteran")


def test_the_veterans_infantry_goes_to_the_shore_to_meet_a_landing():
    west, east = [ship("Transport", "0005", cargo=["Tank"])], {"troops": [{"type": "Infantry", "at": "1505"}]}
    battle = playable(west, east, COAST, victory="objectives", objectives=["1505"])

    def column_on_turn_4(bot):
        turns = map(battle_of, steps(battle, (GAME.bot, stock_bots(*battle)[bot])))
        return next(column_of(now.units[-1].at) for now in turns if now.turn == 4)

    assert [column_on_turn_4(bot) for bot in ("regular", "veteran")] == [15, 13]


def test_a_hidden_submarine_neither_contests_a_place_nor_shows_in_its_progress():
    boards = []
    for at in ("0808", "2000"):
        orders = {"objectives": [STATION]}
        match = begin(
            playable([ship("Frigate", "0808")], [ship("Submarine", at)], west_side=orders), 1, ["west", "east"]
        )
        boards.append(seat_view(match, "west").board)
    assert boards[0] == boards[1]
    assert any("1 held" in fact.text for fact in boards[0].facts)


def test_reinforcements_stay_off_the_map_until_their_turn_and_bring_their_passengers():
    late = {"reinforcements": [{"round": 3, "units": ["Carrier"], "hexes": ["0500-0700"]}]}
    battle = playable(["Gunboat", ship("Carrier", aircraft=["Fighter"])], ["Transport"], west_side=late, turns=3)
    seen = {}
    for stack in steps(battle):
        now = battle_of(stack)
        if now.phase == "overwatch":
            seen[now.turn] = [(u.fate, u.at != NOWHERE and column_of(u.at) in (5, 6, 7)) for u in now.units[1:3]]
    assert seen == {1: [(Fate.RESERVE, False)] * 2, 2: [(Fate.RESERVE, False)] * 2, 3: [(Fate.IN_PLAY, True)] * 2}


def test_a_ship_withdraws_from_its_edge_counts_half_and_keeps_its_state():
    west = [ship("Destroyer", "0004"), ship("Destroyer", "0104")]
    match = begin(playable(west, ["Transport"], west_side={"withdraw": "west"}, turns=1), 1, ["west"])
    match.answer("west", "withdraw")
    with pytest.raises(InputError):
        match.answer("west", "withdraw")
    match.answer("west", "hold")
    assert sentences(match)[-1] == "Victory to east: losses of 0% against 25%."
    ended = match.now.stack.scenes[0].end_states()
    assert [(unit.fate, unit.hits, unit.at) for unit in ended.values()][:2] == [
        (Fate.WITHDRAWN, 3, NOWHERE),
        (Fate.IN_PLAY, 3, NOWHERE),
    ]


def test_the_bot_takes_a_crippled_ship_out_of_the_battle():
    west = [ship("Destroyer", "0204"), "Battleship"]
    for stack in steps(playable(west, ["Transport"], west_side={"withdraw": "west"})):
        destroyer = battle_of(stack).units[0]
        destroyer.hits, destroyer.facing = 1, 5
    assert destroyer.fate is Fate.WITHDRAWN


def test_a_mistake_in_a_file_has_its_line_and_its_hexes():
    text = blocks("objectives.md", "toml")[0]
    assert documents.check(TextFile("mine.toml", text), documents.among({})).fields["kind"] == "battle"
    with pytest.raises(InputError, match=r"line \d+.*can hold 1100") as caught:
        documents.check(TextFile("mine.toml", text.replace('"1108"', '"1100"')), documents.among({}))
    assert caught.value.hexes == ("1100",)


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_objectives_plays_out_saves_and_never_loses_track_of_a_submarine(seed):
    rng = Stream(seed, "objectives")
    goals = [
        STATION,
        {"goal": "hold", "hexes": ["1403"]},
        {"goal": "scout", "hexes": ["1000", "1512"]},
        {"goal": "break through", "edge": "south"},
        {"goal": "escort", "units": ["Landing Craft"], "edge": "north"},
        {"goal": "destroy", "units": ["Frigate"]},
        {"goal": "survive", "units": ["Submarine Cruiser"]},
    ]
    objectives = [rng.choice(goals) | {"points": 10 + rng.below(90)} for _ in range(3)] + [{"goal": "survive"}]
    late = [{"round": 2 + rng.below(3), "units": [name], "edge": "north"} for name in ("Submarine", "Destroyer")]
    orders = {"objectives": objectives, "reinforcements": late, "withdraw": "west"}
    orders["submarine_start"] = {"columns": "0", "rows": "15"}
    destroyer, craft = ship("Destroyer", "", "cannon", "helicopter"), ship("Landing Craft", cargo=["Infantry"])
    east = {"ships": [ship("Frigate", "1102"), ship("Light Cruiser", "1112")], "troops": ["Buggy"]}
    battle = playable([destroyer, craft, "Submarine", "Submarine Cruiser"], east, COAST, orders, turns=7)
    bots = stock_bots(*battle)
    for stack in steps(battle, (bots[("regular", "random")[seed % 2]], GAME.bot), seed):
        now = battle_of(stack)
        boats = [boat for boat in now.hidden_enemies("east") if boat.at != NOWHERE and now.acting != "west"]
        assert all(includes(whereabouts(now, "east").possible, boat.at) for boat in boats)
    assert stack.result in ("west", "east")
    assert scene_reader(tuple(GAME.scene_types)).restore(Snapshot.of(stack)) == stack
