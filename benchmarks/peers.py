"""The same work done by Sixfold and by a yardstick. Each runs in a fresh process, so that every cache is cold.

python -m benchmarks.peers NAME prints the seconds that the work took, imports aside, and then its answer.
"""

import random
import sys
import time
from fractions import Fraction

REP = 6
RANGE = 3


def expressions():
    """10,000 different ones, in notation that both libraries read alike."""
    rng, found = random.Random(1), {}
    while len(found) < 10_000:
        dice, sides = rng.randint(2, 6), rng.choice([4, 6, 6, 6, 8, 10, 12, 20])
        pool = f"{dice}d{sides}" + rng.choice(["", "", f"kh{dice - 1}", f"kl{dice - 1}"])
        form = rng.choice(["{}+{}", "{}-{}", "({}+{})*2", "{}+1d6+{}"])
        found[form.format(pool, rng.randint(1, 99))] = None
    return list(found)


def our_rolls():
    from sixfold import roll

    texts = expressions()
    return lambda: sum(roll(text).total for text in texts) / len(texts)


def d20_rolls():
    from d20 import roll

    texts = expressions()
    return lambda: sum(roll(text).total for text in texts) / len(texts)


def our_melee():
    from sixfold.games.marine.ui.api import melee_odds

    def solve():
        return sorted(
            (name, chance) for name, chance in melee_odds(f"rep={REP}", f"rep={REP},race=hishen").items() if chance
        )

    return solve


def icepool_melee():
    """A Star Marine melee between a human and a Hishen, both in Soft Body Armor, written afresh from p. 28."""
    import icepool

    def after(a, b, passes_a, passes_b, blow):
        margin = passes_a - passes_b
        if abs(margin) == 2:
            return (-1, "b-dead") if margin > 0 else (-1, "a-dead")
        if margin and blow >= (b if margin > 0 else a):
            return (-1, "b-out") if margin > 0 else (-1, "a-out")
        left_a, left_b = a - (margin <= 0), b - (2 if margin > 0 else margin == 0)
        if left_a <= 0 and left_b <= 0:
            return a, b
        return (-1, "a-out") if left_a <= 0 else (-1, "b-out") if left_b <= 0 else (left_a, left_b)

    def one_round(a, b):
        if a < 0:
            return a, b
        passes = (2 @ (icepool.d6 <= min(rep, 5)) for rep in (a, b))
        return icepool.map(lambda *dice: after(a, b, *dice), *passes, icepool.d6)

    def solve():
        ends = icepool.Die([(REP, REP)]).map(one_round, star=True, repeat="inf")
        return sorted((name, Fraction(ways, ends.denominator())) for (_, name), ways in ends.items())

    return solve


def our_duel():
    from sixfold.engine.registry import load_game
    from sixfold.games.gear.ui.api import duel_odds

    load_game("gear")  # its modules and catalogues, as the other side has its figures typed in
    return lambda: duel_odds("Grizzly", "Spitting Cobra", range=RANGE)


def icepool_duel():
    from benchmarks.icepool_duel import GRIZZLY, SPITTING_COBRA, solve

    return lambda: solve(GRIZZLY, SPITTING_COBRA, RANGE)


if __name__ == "__main__":
    work = globals()[sys.argv[1]]()
    start = time.process_time()
    answer = work()
    print(time.process_time() - start, answer)
