"""A Heavy Gear duel as an icepool chain, written afresh from the sheets. It shares no code or data with Sixfold.

It is as quick as we could make one chain: a step is a whole round, a state is a small tuple, and every die that
does not depend on the whole state is built once. Crews are Qualified, so each side has the initiative half the time.
"""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool

DESTROYED = 4  # damage counts Lights, and a Heavy is two
A_WINS, B_WINS = (0, DESTROYED, (), ()), (DESTROYED, 0, (), ())
WORTH = (0, 1, 3, 0, 5)  # of each amount of damage, when choosing a shot
BY_HEXES = (-3, -2, -2, -1, -1, 0, 0)


class Gear(NamedTuple):
    armor: int
    maneuver: int
    fire_control: int
    walk: int
    guns: tuple  # those that can fire at the range: each one's base range, Accuracy, multiplier and rate of fire


GRIZZLY = Gear(18 + 2, -1, 0, 3, ((3, 0, 12, 1), (2, -1, 18, 3), (2, -1, 18, 3), (1, 0, 4, 3), (2, -1, 8, 2)))
SPITTING_COBRA = Gear(21, -1, 0, 3, ((3, 0, 12, 1), (2, -1, 18, 3), (3, -1, 20, 4), (1, 0, 3, 4), (3, -1, 15, 0)))


@cache
def skill(plus):
    return icepool.map(lambda x, y: -1 if x == y == 1 else max(max(x, y) + (x == y == 6) + plus, 0), *[icepool.d6] * 2)


@cache
def margin(attack, defense):
    return icepool.map(
        lambda x, y: 0 if x < 0 else max(x, 1) if y < 0 else max(x - y, 0), skill(attack), skill(defense)
    )


@cache
def damage(attack, defense, multiplier, armor):
    return margin(attack, defense).map(lambda won_by: (0, 1, 2, DESTROYED)[min(won_by * multiplier // armor, 3)])


def solve(a, b, distance):
    gears = a, b

    @cache
    def best_shot(side, crippled, target_crippled, bursts):
        """The damage that it does, and the bursts left."""
        firer, target, shots = gears[side], gears[1 - side], []
        defense = target.maneuver + BY_HEXES[(target.walk + 1) // 2 if target_crippled else target.walk]
        for gun, (base, accuracy, multiplier, rate) in enumerate(firer.guns):
            attack = 1 + firer.fire_control + accuracy - sum(distance > base * times for times in (1, 2, 4))
            multiplier = (multiplier + 1) // 2 if crippled else multiplier
            shots.append((damage(attack, defense, multiplier, target.armor), bursts))
            if bursts[gun]:
                left = (*bursts[:gun], bursts[gun] - 1, *bursts[gun + 1 :])
                shots.append((damage(attack, defense, multiplier + rate, target.armor), left))
        return max(shots, key=lambda shot: sum(WORTH[amount] * ways for amount, ways in shot[0].items()))

    @cache
    def fire(side, state):
        if state in (A_WINS, B_WINS):
            return icepool.Die([state])
        own, other = state[side], state[1 - side]
        die, left = best_shot(side, own >= 2, other >= 2, state[2 + side])

        def after(amount):
            if other + amount >= DESTROYED:
                return B_WINS if side else A_WINS
            return (other + amount, own, state[2], left) if side else (own, other + amount, left, state[3])

        return die.map(after)

    def one_round(state):
        orders = [fire(first, state).map(lambda then: fire(1 - first, then), star=False) for first in (0, 1)]  # noqa: B023
        return icepool.Die(orders)

    start = (0, 0, *(tuple(gun[3] for gun in gear.guns) for gear in gears))
    ends = icepool.Die([start]).map(one_round, star=False, repeat="inf")
    return {name: Fraction(ends[end], ends.denominator()) for name, end in (("a-wins", A_WINS), ("b-wins", B_WINS))}
