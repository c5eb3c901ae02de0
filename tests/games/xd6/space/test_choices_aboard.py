"""A Neural Booster, a unique system and evasion dice in a space battle."""

import pytest

from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.bridge import begin_turn, take_action, yet_to_act
from sixfold.games.xd6.space.starship import SpaceState, Station, TorpedoSalvo
from sixfold.games.xd6.space.torpedoes import torpedoes_arrive
from tests.games.xd6.fights.arena import person
from tests.games.xd6.people.scenes import bridge_orders, names, script, ship


def battle(hand, turn=1):
    sky = SpaceState([ship(hand), ship(person(), side="b")], turn=turn)
    for each in sky.ships:
        each.complement = 1
    return sky, *sky.ships


def test_a_neural_booster_gives_a_second_action_once_a_battle():
    sky, ours, _ = battle(person(cybernetics=["Neural Booster"]))
    for key in ("go-twice", "brace-for-impact", "optimize-system-sensors"):
        take_action(script(answers=[key]), sky, ours, *yet_to_act(ours))
    assert (yet_to_act(ours), "go-twice" in bridge_orders(sky)) == ([], False)


def test_a_neural_booster_can_go_before_a_ship_with_a_better_position():
    sky, ours, theirs = battle(person(cybernetics=["Neural Booster"]), turn=0)
    SpaceBattle("", sky).step(script(1, 6, answers=["yes"]))
    assert ours.position < theirs.position
    assert (sky.queue, ours.actions_left(ours.crew[0])) == ([ours.id, theirs.id], 2)


def test_the_referee_says_whose_throws_an_optimized_unique_system_helps():
    sky, ours, _ = battle(person())
    bridge_orders(sky)["optimize-system-unique"].carry_out(script(answers=["pilot"]))
    assert [names(ours.conditions(post, 1)) for post in (Station.PILOT, Station.GUNNER)] == [["Unique system +1D"], []]
    begin_turn(ours)
    assert not ours.conditions(Station.PILOT, 1)


@pytest.mark.parametrize(("answer", "dice", "left"), [("yes", 3, 0), ("no", 2, 2)])
def test_the_pilot_chooses_which_attacks_to_spend_evasion_on(answer, dice, left):
    sky, ours, theirs = battle(person())
    ours.position, theirs.footing.evasion = 9, 2
    sky.salvos = [TorpedoSalvo(ours.id, theirs.id, 1, 0, "4d6", 1)]
    bridge_orders(sky)["fire-guns-ship-b"].carry_out(ref := script(*[1] * 2 * dice, answers=[answer] * 2))
    torpedoes_arrive(ref, sky)
    assert (ref.spent, theirs.footing.evasion) == (True, left)


@pytest.mark.parametrize("best", ["knowledge", "vehicles"])
def test_a_magnificent_bastardo_throws_the_better_skill(best):
    sky, ours, _ = battle(person(skills={"knowledge": 1, "vehicles": 1, best: 3}))
    ours.position = 9
    assert bridge_orders(sky)["magnificent-bastardo"].trial().level == 3
