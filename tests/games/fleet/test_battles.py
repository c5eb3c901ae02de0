"""Whole battles: their files, victory, house rules, the referee's levers and the bot."""

import copy

import pytest

from sixfold.engine.match.record import Pace
from sixfold.engine.objectives.mission import Fate
from sixfold.engine.rulings.making import rule, rulings
from sixfold.engine.view.seat_view import seat_view
from sixfold.files import documents
from sixfold.files.text import TextFile
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.sea import label
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate
from tests.games.fleet.random_battles import random_battle
from tests.games.fleet.waters import COAST, GAME, arena, playable, put, ship, steer, verdict
from tests.playing import begin, sentences
from tests.test_docs import blocks

FLEET = """game = "fleet"
kind = "fleet"
race = "norx"
ships = ["destroyer", { type = "FRIGATE", weapons = "Torpedo, helo" }]
"""
BATTLE = """game = "fleet"
kind = "battle"

[[sides]]
name = "home"
fleet = "home.toml"

[[sides]]
name = "away"
race = "Ghouls"
points = 30
"""


def check(text):
    return documents.check(TextFile("mine.toml", text), documents.among({"home.toml": TextFile("home.toml", FLEET)}))


@pytest.mark.parametrize(
    ("name", "costs"),
    [("action", [153, 153]), ("convoy", [83, 42]), ("carrier-strike", [107, 107]), ("landing", [62, 27])],
)
def test_what_the_stock_fleets_cost(name, costs):
    game, scenario = documents.stock_scenario(f"fleet/{name}")
    assert [side["cost"] for side in game.report(scenario).fields["sides"]] == costs


def test_a_scenario_takes_a_fleet_file_or_raises_a_random_fleet():
    assert check(FLEET).fields["cost"] == 14 + (3 + 1) + 4
    home, away = check(BATTLE).fields["sides"]
    assert (home["race"], home["cost"], away["race"], away["cost"] <= 30) == ("Norx", 22, "Ghouls", True)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (FLEET.replace("destroyer", "destoryer"), 'line 4.*Did you mean "Destroyer"'),
        (FLEET.replace("destroyer", "submarine"), "line 4.*the Norx have no Submarine"),
        (FLEET.replace("helo", "laser"), 'unknown weapon "laser"'),
        (BATTLE.replace('"away"', '"Home"'), "cannot be this side's name"),
        (BATTLE.replace('name = "home"', 'name = "home"\npoints = 19'), "costs 22 points, and the budget is 19"),
        (BATTLE.replace("Ghouls", "Swarm"), "the Swarm have no ships"),
        (BATTLE + 'start = { columns = "20-24" }', "from 0 to 23"),
        (BATTLE + '[map]\nareas = [{ terrain = "land", columns = "0-23" }]', "nowhere to start"),
        ('victory = "escape"\n' + BATTLE, '"runners" and victory = "escape" go together'),
        ('victory = "carriers"\n' + BATTLE, "needs a carrier"),
        ('victory = "objectives"\nobjectives = ["0505"]\n' + BATTLE, "is a land hex"),
        ('game = "fleet"\nkind = "rules"\n[ships.fac]\nbuilt_in = ["ray"]', 'unknown entry "ray"'),
        ('game = "fleet"\nkind = "rules"\n[ships.fac]\nspeed = 0', "at least 1"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(text, complaint):
    with pytest.raises(InputError, match=complaint):
        check(text)


def test_a_limit_on_submarines_is_kept():
    with pytest.raises(InputError, match="20 points on submarines, and the limit is 19"):
        playable(["Gunboat", "Submarine", "Submarine"], ["Gunboat"], west_side={"submarine_points": 19})


def test_the_player_is_told_of_the_house_rules_and_a_rules_file_replaces_their_figures():
    text = """game = "fleet"
kind = "rules"
ships.battleship = { armor = 5, provenance = "printed" }
combat.to_hit = [{ within = 99, needs = 2 }]
"""
    mine = documents.with_rules(documents.stock_scenario("fleet/action"), TextFile("mine.toml", text))
    match = begin(mine)
    assert any("house rules, which your own rules file can replace" in line for line in sentences(match))
    assert battle_of(match.now.stack).units[0].armor == 5
    while not (odds := [option for option in seat_view(match, "blue").decision.options if option.odds]):
        match.answer("blue", match.hint("blue"))
    assert "d6 on 2+ then" in odds[0].detail
    for game, source in ((GAME, "house"), (mine.game, "printed")):
        ships = next(card for card in game.reference() if card.title == "Ships")
        assert {row[0]: row[-1] for row in ships.rows if "ship" in row[0]} == {
            "Pocket-Battleship": "house",
            "Battleship": source,
        }


def test_attrition_counts_the_crippled_at_half_and_ends_early_at_three_quarters():
    fleet = [ship("Destroyer", "0504"), ship("Gunboat", "0504")]
    battle, destroyer, _, enemy, gunboat = arena(fleet, fleet, victory="attrition")
    assert verdict(battle) is None
    battle.turn = 12
    assert verdict(battle)[0] == "draw"
    destroyer.hits, gunboat.fate = 1, Fate.DESTROYED
    assert verdict(battle) == ("east", "losses of 22% against 39%")
    battle.turn, gunboat.fate, enemy.fate = 2, Fate.IN_PLAY, Fate.DESTROYED
    assert verdict(battle)[0] == "west"


def test_sinking_the_enemys_carrier_wins_at_once():
    fleet = [ship("Carrier", "0504"), ship("Battleship", "0504")]
    battle, carrier, _, enemy, _ = arena(fleet, fleet, victory="carriers")
    carrier.fate = Fate.DESTROYED
    assert verdict(battle)[0] == "east"
    enemy.fate = Fate.DESTROYED
    assert verdict(battle)[0] == "draw"


def test_runners_win_by_leaving_and_lose_when_too_few_are_left():
    convoy = [ship("Transport", "2104", count=2)]
    battle, first, second, _ = arena(convoy, [ship("Gunboat", "0000")], victory="escape", runners="Transport", needed=2)
    steer(battle, first, "2304-e")
    assert (first.fate, verdict(battle)) == (Fate.ESCAPED, None)
    sunk = copy.deepcopy(battle)
    sunk.unit(second.id).fate = Fate.DESTROYED
    assert verdict(sunk)[0] == "east"
    steer(battle, second, "2304-e")
    assert verdict(battle)[0] == "west"


def test_invaders_win_by_standing_on_enough_objectives():
    goal = {"victory": "objectives", "objectives": ["1403", "1506"], "needed": 2, "areas": COAST}
    battle, tank, walker, _ = arena({"troops": [ship("Tank", "1403"), ship("Walker", "1403")]}, ["Gunboat"], **goal)
    assert verdict(battle) is None
    put(battle, walker, "1506")
    assert verdict(battle)[0] == "west"
    tank.fate = Fate.DESTROYED
    assert verdict(battle)[0] == "east"


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        (
            "convoy",
            [
                "Convoy: escort 3 of Barley, Copper, Indigo and Tallow to the east edge · 0 through, 3 needed",
                "Hidden submarines: 1, in columns 10 to 15",
            ],
        ),
        ("landing", ["Invaders: hold 2 of 1403, 1506, 1410 · 0 held, 2 needed"]),
    ],
)
def test_the_board_says_in_words_where_the_goal_and_the_submarines_are(name, facts):
    match = begin(f"fleet/{name}", pace=Pace.EVERY)
    assert set(facts) <= {fact.text for fact in seat_view(match, match.seats[0].id).board.facts}


def test_a_referee_can_move_mend_and_sink_units():
    match = begin("fleet/convoy")
    assert {"Battle", "Moray"} <= {ruling.group for ruling in rulings(match)}
    with pytest.raises(InputError, match="cannot be there"):
        rule(match, "B3.hex", "4000")
    for key, value in {"B3.hex": "1900", "A5.mount.1": "wrecked", "A7.hits": "0", "turns": "1"}.items():
        rule(match, key, value)
    battle = battle_of(match.now.stack)
    assert (label(battle.unit("B3").at), battle.unit("A5").mounts[0].wrecked) == ("1900", True)
    assert battle.unit("A8").fate is Fate.DESTROYED, "the helicopter was on deck"
    assert not any("1900" in line for line in sentences(match))
    match.finish("convoy", "battle")
    assert (match.result, battle_of(match.now.stack).turn) == ("raiders", 1)


def test_the_lab_counts_turns_and_losses_with_what_went_down_aboard():
    sure = {"combat": {"to_hit": [{"within": 99, "needs": 1}]}}
    fleets = [ship("Battleship", "0504")], [ship("Landing Craft", "0605", cargo=["Infantry"])]
    run = simulate(*playable(*fleets, turns=1, rules=sure), games=1, seed=1, jobs=1)
    assert (run.rounds, run.losses) == ({1: 1}, {"west": {0: 1}, "east": {2: 1}})


@pytest.mark.parametrize("seed", range(10))
def test_random_fleets_of_every_race_fight_to_the_end(seed):
    run = simulate(*random_battle(seed), games=1, seed=seed, jobs=1, bots=["regular", "random"][:: 1 - seed % 2 * 2])
    assert run.failures == []


def test_the_regular_bot_beats_random_play():
    action = documents.stock_scenario("fleet/action")
    assert simulate(*action, games=12, seed=1, jobs=1, bots=["random", "regular"]).results["orange"] >= 10


@pytest.mark.parametrize(
    ("name", "deeds"),
    [
        ("convoy", ["A hidden submarine attacks", "contact at", "gets through"]),
        ("submarine-hunt", ["contact at", " puts ", "is armed with"]),
        ("carrier-strike", ["(Bomb, ", "(AA missile, ", "lands on"]),
        ("landing", ["goes ashore", "objective met"]),
    ],
)
def test_the_regular_bot_does_what_each_scenario_is_about(name, deeds):
    for seed in range(8):
        story = " ".join(sentences(begin(f"fleet/{name}", seed, ())))
        if not (deeds := [deed for deed in deeds if deed not in story]):
            break
    assert deeds == []


def test_the_manuals_example_files_are_read():
    examples = [TextFile("example.toml", text) for text in blocks("fleet/reference.md", "toml")]
    kinds = [documents.check(file, documents.among({})).fields["kind"] for file in examples]
    assert kinds == ["fleet", "battle", "rules"]


def test_the_regular_bot_sails_round_land_to_reach_its_enemy():
    wall = [{"terrain": "land", "columns": "6-16", "rows": "0-12"}]
    fleets = [ship("Destroyer", "0403")], [ship("Transport", "1903", "empty")]
    match = begin(playable(*fleets, wall, turns=12), 1, ["east"])
    while match.result is None:
        match.answer("east", "hold")
    assert match.result == "west"


def test_a_large_battle_takes_few_steps_and_plays_the_same_paused_or_not():
    fleet = [ship("Gunboat", count=18)]
    battle = playable(fleet, fleet, turns=1)
    paused, unpaused = begin(battle, 1, ["west"], pace=Pace.EVERY), begin(battle, 1, ())
    while paused.result is None:
        paused.answer("west", paused.hint("west"))
    assert sentences(paused) == sentences(unpaused)
    assert unpaused.now.step.number < 36, "each of the 36 ships deploys and moves"
