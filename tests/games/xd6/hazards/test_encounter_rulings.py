import pytest

from sixfold.dice.stream import Stream
from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.game import OVERSEER
from sixfold.engine.rules.scenes import Stack
from sixfold.files import documents


@pytest.mark.parametrize("name", ["car-chase", "hazard", "hack"])
def test_a_game_still_ends_whatever_levers_a_referee_pulls(name):
    game, scenario = documents.stock_scenario(f"xd6/{name}")
    pulled = set()
    for seed in range(12):
        stack, rng = Stack([game.opening(scenario)()]), Stream(seed)
        ref = Silent(game, stack, seed, seated(game.seats(scenario), dict.fromkeys(game.sides(scenario), game.bot)))
        for _ in range(12):
            if stack.result is None and stack.advance(ref) and (levers := list(game.levers(stack))):
                lever = rng.choice(levers)
                lever.pull(Scripted(), lever.prompt.at_random(rng))
                pulled.add(lever.key)
        assert (stack.result or stack.play_out(ref)) in game.results(scenario)
        assert game.view(stack, OVERSEER).draw().counters
    assert len(pulled) > 5
