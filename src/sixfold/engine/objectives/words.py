"""Objectives in words: the briefing, how each stands, and the lines that end a round."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction

from sixfold.board.regions import region_name
from sixfold.engine.objectives.judging import Verdict, count, end_round, is_hopeless, score, share_lost
from sixfold.engine.objectives.mission import CROSSINGS, Decides, Goal, Objective, Situation, Status, Token
from sixfold.engine.rules.events import Weight, counted, joined
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW

_MOST_NAMES = 4
_DECIDES = {Decides.BATTLE: "decides the battle", Decides.VICTORY: "wins at once", Decides.DEFEAT: "must not fail"}
_COUNTED = {Goal.HOLD: "held", Goal.SCOUT: "scouted", Goal.DESTROY: "destroyed", Goal.SURVIVE: "left"}


def task(now: Situation, objective: Objective) -> str:
    """Such as "hold 2 of 1403, 1506, 1410"."""
    goal, where = objective.goal, region_name(now.board, objective.cells)
    if goal is Goal.ATTRITION:
        words = "wear the enemy down"
    elif goal in CROSSINGS:
        words = f"{'escort' if goal is Goal.ESCORT else 'get'} {_units(now, objective)} to {where}"
    elif goal is Goal.DESTROY:
        words = f"destroy {_units(now, objective)}"
    elif goal is Goal.SURVIVE:
        words = f"keep {_units(now, objective)} in the battle"
    else:
        some = f"{objective.needed} of " if objective.needed < len(objective.cells) else ""
        near = f" (within {counted(objective.within, 'hex', 'hexes')})" if objective.within else ""
        by = f" with {_names(now.units_of(objective))}" if objective.named else ""
        words = f"{goal.label} {some}{where}{near}{by}"
    words += _when(now, objective)
    return f"{objective.title}: {words}" if objective.title else words


def _units(now: Situation, objective: Objective) -> str:
    if not objective.named:
        return counted(objective.needed, "enemy unit" if objective.goal is Goal.DESTROY else "unit")
    some = f"{objective.needed} of " if objective.needed < len(objective.units) else ""
    return some + _names(now.units_of(objective))


def _names(tokens: Sequence[Token]) -> str:
    names = [token.name for token in tokens]
    return joined(
        names if len(names) <= _MOST_NAMES + 1 else [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES} more"]
    )


def _when(now: Situation, objective: Objective) -> str:
    last = f"{now.round_word} {objective.by}" if objective.by else ""
    if objective.goal is Goal.SURVIVE:
        return f" until the end of {last}" if last else " until the end"
    if objective.goal is Goal.HOLD and not objective.rounds:
        return f" at the end of {last}" if last else " at the end"
    lasting = f" for {counted(objective.rounds, now.round_word)}" if objective.rounds > 1 else ""
    return lasting + (f" by {last}" if last else "")


def stakes(objective: Objective) -> str:
    points = counted(objective.points, "point") if objective.points else ""
    if objective.goal is Goal.ATTRITION:
        return f"up to {points}"
    return ", ".join(filter(None, (points, _DECIDES.get(objective.decides))))


def progress(now: Situation, objective: Objective) -> str:
    if objective.goal is Goal.ATTRITION:
        return f"the enemy has lost {_lost(now, now.mission.enemy(objective.side))}"
    if objective.status is not Status.OPEN:
        return objective.status.value
    words = f"{count(now, objective)} {_COUNTED.get(objective.goal, 'through')}, {objective.needed} needed"
    if objective.rounds > 1:
        return f"{words}, {objective.rounds_held} of {counted(objective.rounds, now.round_word)} done"
    return words


def tally(now: Situation) -> str:
    """The score, or the losses if nothing else is worth points."""
    sides = now.mission.sides
    if _has_points(now):
        return "Points: " + ", ".join(f"{side} {_figure(score(now, side))}" for side in sides)
    return "Lost: " + ", ".join(f"{side} {_lost(now, side)}" for side in sides)


def briefing(now: Situation) -> list[str]:
    """How the battle is won, and who comes and goes, in a few sentences."""
    mission, length = now.mission, counted(now.mission.last_round, now.round_word)
    if mission.is_plain_fight and not _has_points(now):
        return [f"The side that loses the smaller share of its force within {length} wins.", *movements(now)]
    shown = [each for each in mission.objectives if each.goal is not Goal.ATTRITION or _has_points(now)]
    lines = [f"For {each.side}: {task(now, each)} ({stakes(each)})." for each in shown]
    deciders = {each.side for each in mission.objectives if each.decides is Decides.BATTLE}
    if len(deciders) == 1:
        (side,) = deciders
        ending = f"If {side} cannot do it within {length}, victory goes to {mission.enemy(side)}."
    else:
        measure = "the higher score" if _has_points(now) else "the smaller share of losses"
        ending = f"If nothing else has decided it after {length}, {measure} wins."
    return [*lines, ending, *movements(now)]


def movements(now: Situation) -> Iterator[str]:
    for late in now.mission.reinforcements:
        names = _names([token for token in now.tokens if token.id in late.units])
        where = f", at {region_name(now.board, late.cells)}" if late.cells else ""
        yield f"Joining {late.side} in {now.round_word} {late.round}{where}: {names}."
    for side, cells in now.mission.retreats.items():
        yield f"Units of {side} may withdraw from {region_name(now.board, cells)}, and then count as half lost."


def close_round(ref: Referee, now: Situation, beaten: Collection[str] = ()) -> tuple[str, str] | None:
    """`end_round`, with a journal line for each objective that it settles. Gives the result and the reason for it."""
    settled, verdict = end_round(now, beaten)
    for each in settled if ref.listening else ():
        if not verdict or (each is not verdict.decided_by and each.points):
            ref.say("Objective {} by {}: {}.", each.status, each.side, task(now, each), weight=Weight.MAJOR)
    return verdict and (verdict.result, reason(now, verdict))


def reason(now: Situation, verdict: Verdict) -> str:
    if objective := verdict.decided_by:
        if objective.status is Status.MET:
            return f"objective met ({task(now, objective)})"
        why = "too few units are left" if objective.goal is not Goal.DESTROY and is_hopeless(now, objective) else ""
        return f"{why or 'there is no time left'} for {objective.side} to {task(now, objective)}"
    winner = now.mission.sides[0] if verdict.result == DRAW else verdict.result
    loser = now.mission.enemy(winner)
    losses = f"losses of {_lost(now, winner)} against {_lost(now, loser)}"
    if not _has_points(now):
        return losses
    ours, theirs = score(now, winner), score(now, loser)
    return f"{_figure(ours)} points against {_figure(theirs)}" + (f", and {losses}" if ours == theirs else "")


def _has_points(now: Situation) -> bool:
    """Whether the score says more than the losses do."""
    scoring = [each for each in now.mission.objectives if each.points]
    even = len(scoring) == 2 and scoring[0].side != scoring[1].side and scoring[0].points == scoring[1].points
    return bool(scoring) and not (even and all(each.goal is Goal.ATTRITION for each in scoring))


def _lost(now: Situation, side: str) -> str:
    return f"{float(share_lost(now.force(side))):.0%}"


def _figure(points: Fraction) -> str:
    return f"{round(float(points), 1):g}"
