"""People with any mix of talents, powers, implants and gear play out a fight and a hazard, whatever they choose."""

import random

import msgspec
import pytest

from sixfold.dice.stream import Stream
from sixfold.engine.referees.solitary import Solitary
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.prompts import ChooseAction
from sixfold.games.xd6.fights.tactics import choose_action
from sixfold.games.xd6.hazards.rulings import ready_made
from sixfold.games.xd6.people.between_scenes import take_back
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import Arena, hero
from tests.games.xd6.people.scenes import ordeal

GOODS = [
    name for name, item in BOOK.goods.items() if any(effect.core() != "the referee rules" for effect in item.effects)
]


class Whimsical(Solitary):
    """Answers at random, and checks that each option has its words and that the regular bot's choice is legal."""

    def __init__(self, seed):
        super().__init__(seed, BOOK)
        self.rng = Stream(seed, "answers")

    def ask(self, seat, prompt):
        if isinstance(prompt, ChooseAction):
            assert choose_action(prompt) in prompt.choices()
            assert all(option.label for option in prompt.options())
        return prompt.at_random(self.rng)


def someone(rng):
    def some(shelf, count):
        return [entry.name for entry in rng.sample([each for each in shelf.values() if not each.varieties], count)]

    kit = [{"item": name, "count": 2} for name in rng.sample(GOODS, 9)]
    gifts = {"talents": some(BOOK.talents, 5), "powers": some(BOOK.powers, 4), "cybernetics": some(BOOK.cybernetics, 3)}
    return hero(*kit, points=2, encamped=rng.random() < 0.5, **gifts)


@pytest.mark.parametrize("seed", range(8))
def test_a_fight_and_a_hazard_end_with_nothing_overspent(seed):
    rng, ref = random.Random(seed), Whimsical(seed)
    ours, theirs = ([someone(rng) for _ in range(2)] for _ in "ab")
    fight = Arena(ours, theirs, None, opened=False, rounds=6, zero_g=seed % 4 == 0, indoors=seed % 3 == 0).fight
    while fight.step(ref) is None:
        pass
    assert msgspec.json.decode(msgspec.json.encode(fight), type=Fight) == fight
    party = [someone(rng), someone(rng)]
    scene = ordeal(*party, perils=rng.sample(list(filter(None, ready_made(BOOK))), 4))
    while scene.step(ref) is None:
        pass
    for each in map(take_back, (*ours, *theirs, *party)):
        assert min((*each.stock.values(), *each.loaded.values(), *each.magazines.values(), each.hero_points)) >= 0
