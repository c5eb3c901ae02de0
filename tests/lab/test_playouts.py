import msgspec
import pytest

from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import stock_scenario
from sixfold.lab.playouts import Playouts

SEEDS = range(100, 140)


def playouts(name, bot="regular"):
    game, scenario = stock_scenario(name)
    return Playouts(game, scenario, [bot] * len(game.sides(scenario)))


def ending(outcome):
    if isinstance(outcome, Exception):
        return repr(outcome)
    stack, ref = outcome
    return msgspec.json.encode(stack), ref.rounds, ref.losses


def together_and_alone(table):
    together = [(seed, ending(outcome)) for seed, outcome in table.play(SEEDS)]
    return together, [(seed, ending(outcome)) for each in SEEDS for seed, outcome in table.play([each])]


@pytest.fixture
def stepped(monkeypatch):
    """The game that took each step."""
    stacks, advance = [], Stack.advance
    monkeypatch.setattr(Stack, "advance", lambda stack, ref: stacks.append(stack) or advance(stack, ref))
    return stacks


def changes_of_game(stacks):
    return sum(stacks[index] is not stacks[index - 1] for index in range(1, len(stacks)))


@pytest.mark.parametrize("bot", ["regular", "random"])
@pytest.mark.parametrize("name", ["marine/firefight", "marine/long-jump", "marine/carousing", "xd6/hack"])
def test_games_played_abreast_end_as_each_would_alone(name, bot):
    together, alone = together_and_alone(playouts(name, bot))
    assert together == alone


def test_an_error_stops_only_its_own_game(monkeypatch):
    advance = Stack.advance
    monkeypatch.setattr(Stack, "advance", lambda stack, ref: advance(stack, ref) if ref.rounds < 2 else 1 / 0)
    together, alone = together_and_alone(playouts("marine/firefight"))
    assert together == alone
    assert 0 < sum(isinstance(outcome, str) for _, outcome in together) < len(SEEDS)


def test_short_games_take_their_steps_in_turn(stepped):
    list(playouts("marine/firefight").play(SEEDS))
    assert changes_of_game(stepped) > 3 * len(SEEDS)


def test_a_users_own_bot_meets_one_game_at_a_time(stepped):
    class Usual:
        def decide(self, view, prompt, rng):
            return prompt.default()

    list(playouts("marine/firefight", Usual()).play(SEEDS))
    assert changes_of_game(stepped) == len(SEEDS) - 1
