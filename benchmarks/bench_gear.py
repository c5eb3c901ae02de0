"""Heavy Gear: the bot's strength, the fairness and speed of `gear/patrol`, and how battles grow."""

import html
import re
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import httpx
import tomli_w

import sixfold
from benchmarks.bench_answers import answers, whole_games
from benchmarks.measures import Measure, percentile_95
from sixfold.api.matches import seating, start_match
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.bots import REGULAR
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import among, build_scenario
from sixfold.files.saves import SaveFile
from sixfold.games.gear.battle.rounds import Rounds
from tests.server import Server

GAMES = 200
ANSWERS = 300


def battle_of(units, columns=36, rows=24):
    """So many Gears a side, in groups of five."""

    def side(name, trooper, heavy):
        group = {"units": [heavy, *[trooper] * 4]}
        return {"name": name, "force": {"groups": [group] * (units // 5)}}

    sides = [side("North", "Hunter", "Jaguar"), side("South", "Jager", "Black Mamba")]
    plan = {"landscape": "valley", "seed": 1, "columns": columns, "rows": rows}
    return {"game": "gear", "kind": "battle", "map": plan, "sides": sides}


def against_random():
    won = lost = 0
    for bots in (["regular", "random"], ["random", "regular"]):
        results = list(sixfold.simulate("gear/patrol", GAMES // 2, seed=1, jobs=None, bots=bots).results.values())
        won, lost = won + results[bots.index("regular")], lost + results[bots.index("random")]
    yield Measure(
        "Decided patrols that regular loses to random", 100 * lost / (won + lost), 10, "%", f"{won} to {lost}"
    )


def patrol():
    times = []
    for seed in range(20):
        start = time.process_time()
        sixfold.simulate("gear/patrol", 1, seed=seed, jobs=1)
        times.append(time.process_time() - start)
    yield Measure("gear/patrol between regular bots", max(times), 1, "s at worst", f"median {sorted(times)[10]:.2f} s")
    run = sixfold.simulate("gear/patrol", 2 * GAMES, seed=1, jobs=None)
    north, south, draws = run.results.values()
    yield Measure("Drawn patrols", 100 * draws / run.games, 20, "%", str(run.results))
    yield Measure("The lead in gear/patrol", abs(north - south) / (north + south) ** 0.5, 1.96, "standard errors")


def activation_times(playable, seed):
    """In simulation, each step of the activation phase is one unit's activation."""
    game, scenario = playable
    stack, times = Stack([game.opening(scenario)()]), []
    ref = Silent(game, stack, seed, seated(game.seats(scenario), dict.fromkeys(game.sides(scenario), game.bot)))
    going = True
    while going:
        top, start = stack.scenes[-1], time.process_time()
        activating = isinstance(top, Rounds) and top.battle.phase == "activation"
        going = stack.advance(ref)
        times += [time.process_time() - start] * activating
    return times


def growth():
    small, large = (build_scenario(battle_of(units), among({})) for units in (10, 100))
    each = [sum(times := activation_times(playable, 1)) / len(times) for playable in (small, large)]
    detail = f"{1000 * each[0]:.1f} ms with 10 a side, {1000 * each[1]:.1f} ms with 100"
    yield Measure("An activation with ten times the units", each[1] / each[0], 15, "times the cost", detail)


def bot_activations():
    """In a saved match, with its journal and the writing of each step."""
    playable, marks = build_scenario(battle_of(20), among({})), []

    class Timed:
        def decide(self, view, prompt, rng):
            if (active := getattr(prompt, "active", None)) and not active.activation.orders:
                marks.append(time.perf_counter())
            return playable.game.bot.decide(view, prompt, rng)

    with tempfile.TemporaryDirectory() as folder, SaveFile(Path(folder, "battle.sixfold")) as save:
        start_match(playable, seating(playable, ()), 1, save, own_bots={REGULAR: Timed()})
    times = [1000 * (later - mark) for mark, later in pairwise(marks)]
    yield Measure("A bot's activation, 20 a side", percentile_95(times), 250, "ms at the 95th percentile")


def hinted_answers(client):
    """A person takes the hints against the bot. An answer that ends their turn waits for a whole enemy group."""
    files = {"files": ("battle.toml", tomli_w.dumps(battle_of(20)))}

    def hinted(client, url, page):
        key = re.search(r'class="option hinted[^>]*data-key="([^"]*)"', client.get(f"{url}?hint=yes").text)
        return html.unescape(key[1])

    return answers(
        client, lambda client: client.post("/open", data={"do": "play"}, files=files, follow_redirects=True), hinted
    )


def in_the_browser():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        client = httpx.Client(base_url=server.url, trust_env=False, timeout=30)
        times = whole_games(hinted_answers(client), ANSWERS)
    detail = f"{len(times)} answers; median {sorted(times)[len(times) // 2]:.0f} ms, worst {max(times):.0f}"
    yield Measure("An answer in Heavy Gear, 20 a side", percentile_95(times), 100, "ms at the 95th percentile", detail)


def measure():
    for part in (patrol, against_random, growth, bot_activations, in_the_browser):
        yield from part()
