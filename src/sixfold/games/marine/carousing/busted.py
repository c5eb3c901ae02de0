"""Getting caught after a Confrontation (pp. 50-51)."""

from functools import cache, partial

from msgspec import Struct

from sixfold.dice.rolls import Dice, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import COMMAND, Rank

BUSTED = Source("Busted", 51, {3: "3+: unseen", 2: "1 or 2: caught", 1: "1 or 2: caught", 0: "0: arrested"})
_UNSEEN = 3


class BustedPenalty(Struct, frozen=True):
    """What being caught costs, besides all the Fame gained that night."""

    words: str  # a sentence, with a {} for the Star's name
    fine: int = 0  # in Fame
    arrested: bool = False
    barred_here: bool = False
    barred_everywhere: bool = False
    leave_cancelled: bool = False


CAUTION = BustedPenalty("The patrol takes {} aside for a long lecture, and then loses the paperwork.")
RECALL = BustedPenalty("The patrol catches {} brawling with soldiers. Leave is cancelled.", leave_cancelled=True)
SCANDAL = BustedPenalty(
    "An officer should know better. {} is arrested, and barred from this planet's bars for three months.",
    fine=5,
    arrested=True,
    barred_here=True,
)
CELLS = BustedPenalty(
    "{} is arrested, barred from every bar for three months, and must Pay the Piper.",
    arrested=True,
    barred_everywhere=True,
)


@cache
def _successes(rep: int) -> Dice[int]:
    dice = passes(rep, 3, _UNSEEN)
    show = ("no successes", "1 success", "2 successes", "3 or more successes").__getitem__
    return Dice(rep, dice.read, f"{rep}d6, successes on 1-3", show, dice.counts)


def get_caught(ref: Referee, star: Figure, fought_soldiers: bool, occupied: bool) -> BustedPenalty | None:
    """The Busted table. Privates read the NCOs' row (R62)."""
    successes = ref.roll(_successes(star.rep), BUSTED, star)
    if successes == _UNSEEN:
        return None
    if not successes:
        return CELLS
    if fought_soldiers:
        return RECALL
    return SCANDAL if COMMAND[star.rank] >= COMMAND[Rank.LIEUTENANT] and not occupied else CAUTION


def patrol_odds(star: Figure) -> Odds:
    """The odds of being caught. They are the same for any brawl: only the penalty depends on the place and the foes."""
    bands = {None: Band(Tone.BEST, "Unseen"), CAUTION: Band(Tone.BAD, "Caught"), CELLS: Band(Tone.WORST, "The cells")}
    return Odds("The patrol", partial(exact_odds, lambda ref: bands[get_caught(ref, star, False, True)]))
