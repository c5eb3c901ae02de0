"""How the regular bot carouses: by rules of thumb that gain Fame on average."""

from itertools import takewhile

from sixfold.games.marine.carousing.choices import BarAction, BarPlan, ChooseBarPlan
from sixfold.games.marine.carousing.confrontation import FightOrRun
from sixfold.games.marine.carousing.people import holds_grudges
from sixfold.games.marine.checks.interaction import interaction_dice
from sixfold.games.marine.model.figures import Figure

_BEATS_A_STRANGER = 4  # the least Rep that gains, on average, at cards with one
_WORTH_A_BRAWL = 5  # the edge, in sixths of a pass, that is worth the risk of a brawl


def choose_plan(prompt: ChooseBarPlan) -> BarPlan:
    star = prompt.star
    if members := [member for member in prompt.board_members() if _edge(star, member) > 0]:
        return BarPlan(BarAction.MEET_BOARD, members[:1])
    if prompt.listeners:
        edge, index = max((_edge(star, other), -index) for index, other in enumerate(prompt.listeners))
        if edge > 0 or prompt.in_street:
            return BarPlan(BarAction.TALK, [prompt.listeners[-index]])
    if prompt.gamblers and star.rep > prompt.gamblers[0].rep:
        first, *others = prompt.gamblers
        easy_marks = takewhile(lambda gambler: star.rep - gambler.rep > 1, others)
        return BarPlan(BarAction.GAMBLE, [first, *easy_marks])
    if prompt.strangers_reps and star.rep >= _BEATS_A_STRANGER:
        return BarPlan(BarAction.GAMBLE, strangers=1)
    return BarPlan(BarAction.LINGER if prompt.may_linger else BarAction.GO_HOME)


def choose_foe(prompt: FightOrRun) -> Figure | None:
    """The weakest. A Star who is outmatched runs instead."""
    reps, friend = prompt.reps, prompt.friend
    foe = min(prompt.foes, key=lambda figure: reps[figure.id])
    return None if friend.star and reps[friend.id] < reps[foe.id] else foe


def _edge(star: Figure, other: Figure) -> int:
    """How many more passes the Star can expect, in sixths, less an allowance for those who hold grudges."""
    ours, theirs = (interaction_dice(a, b)[0] * min(a.rep, 5) for a, b in ((star, other), (other, star)))
    return ours - theirs - (_WORTH_A_BRAWL if holds_grudges(other) else 0)
