"""How each objective stands, and who has won."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.mission import CROSSINGS, Decides, Fate, Goal, Objective, Situation, Status, Token
from sixfold.engine.rules.scenes import DRAW

STILL_TO_PLAY = (Fate.IN_PLAY, Fate.RESERVE)


class Verdict(NamedTuple):
    result: str  # the winning side, or `DRAW`
    decided_by: Objective | None = None  # None if it went on points


def share_lost(force: Iterable[Token]) -> Fraction:
    """By cost. A unit that is crippled or has withdrawn counts as half lost."""
    halves = whole = 0
    for token in force:
        whole += 2 * token.cost
        if token.fate is Fate.DESTROYED:
            halves += 2 * token.cost
        elif token.crippled or token.fate is Fate.WITHDRAWN:
            halves += token.cost
    return Fraction(halves, max(whole, 1))


def reached(now: Situation, objective: Objective, tokens: Iterable[Token]) -> list[Cell]:
    """The objective's cells that one of these units is near enough to."""
    distances = now.board.packing.distances
    stands = {token.cell for token in tokens if token.seen and token.cell is not None}
    return [cell for cell in objective.cells if any(distances[cell - at] <= objective.within for at in stands)]


def held(now: Situation, objective: Objective) -> list[Cell]:
    """A place is held while one of the objective's units is there, and no enemy is."""
    contested = reached(now, objective, (t for t in now.tokens if t.side != objective.side and t.holds))
    return [cell for cell in reached(now, objective, now.units_of(objective)) if cell not in contested]


def count(now: Situation, objective: Objective) -> int:
    """How many it has, of the number that it needs."""
    fates = [token.fate for token in now.units_of(objective)]
    match objective.goal:
        case Goal.HOLD:
            return len(held(now, objective))
        case Goal.SCOUT:
            return len(objective.scouted)
        case Goal.DESTROY:
            return fates.count(Fate.DESTROYED)
        case Goal.SURVIVE:
            return len(fates) - fates.count(Fate.DESTROYED) - fates.count(Fate.WITHDRAWN)
    return len(objective.through)


def is_hopeless(now: Situation, objective: Objective) -> bool:
    """Too few of its units are left for it ever to be met."""
    left = sum(token.fate in STILL_TO_PLAY for token in now.units_of(objective))
    match objective.goal:
        case Goal.HOLD:
            return left < (1 if objective.within else objective.needed)
        case Goal.SCOUT:
            return not left
        case Goal.SURVIVE:
            left = 0
    return count(now, objective) + left < objective.needed


def score(now: Situation, side: str) -> Fraction:
    own = [each for each in now.mission.objectives if each.side == side]
    for_losses = sum(each.points for each in own if each.goal is Goal.ATTRITION)
    won = sum(each.points for each in own if each.status is Status.MET)
    return won + for_losses * share_lost(now.force(now.mission.enemy(side)))


def end_round(now: Situation, beaten: Collection[str] = ()) -> tuple[list[Objective], Verdict | None]:
    """Record the round in the mission. Gives the objectives that it settled, and the verdict if the battle is over.

    `beaten` are the sides that can fight no more, by the game's own rule. Call this once for each round.
    """
    mission = now.mission
    pending = mission.open(*(goal for goal in Goal if goal is not Goal.ATTRITION))
    for objective in pending:
        _record(now, objective)
        objective.status = _status(now, objective, now.round >= mission.deadline(objective))
    verdict = _decided(now)
    if not verdict and (now.round >= mission.last_round or _is_fought_out(now, beaten)):
        for objective in (each for each in pending if each.status is Status.OPEN):
            quit_the_field = objective.side in beaten and objective.goal is Goal.SURVIVE
            objective.status = Status.FAILED if quit_the_field else _status(now, objective, time_is_up=True)
        verdict = _decided(now) or _on_points(now)
    return [each for each in pending if each.status is not Status.OPEN], verdict


def _record(now: Situation, objective: Objective) -> None:
    if objective.goal is Goal.HOLD:
        objective.rounds_held += count(now, objective) >= objective.needed
    elif objective.goal is Goal.SCOUT:
        seen = {*objective.scouted, *reached(now, objective, now.units_of(objective))}
        objective.scouted = tuple(cell for cell in objective.cells if cell in seen)


def _status(now: Situation, objective: Objective, time_is_up: bool) -> Status:
    met = count(now, objective) >= objective.needed
    if objective.rounds:
        met = objective.rounds_held >= objective.rounds
        time_is_up |= objective.rounds_held + now.mission.deadline(objective) - now.round < objective.rounds
    elif objective.goal in (Goal.HOLD, Goal.SURVIVE):
        met &= time_is_up
    if met:
        return Status.MET
    return Status.FAILED if time_is_up or is_hopeless(now, objective) else Status.OPEN


def _is_fought_out(now: Situation, beaten: Collection[str]) -> bool:
    """A side is beaten, and the other has nowhere left that it must get to."""
    errands = now.mission.open(Goal.HOLD, Goal.SCOUT, *CROSSINGS)
    return bool(beaten) and all(
        each.side in beaten or _status(now, each, time_is_up=True) is Status.MET for each in errands
    )


def _decided(now: Situation) -> Verdict | None:
    """If both sides win in the same round, it goes on points."""
    mission, wins = now.mission, dict[str, Objective]()
    for each in mission.objectives:
        if each.status is Status.FAILED and each.decides in (Decides.BATTLE, Decides.DEFEAT):
            wins.setdefault(mission.enemy(each.side), each)
        elif each.status is Status.MET and each.decides in (Decides.BATTLE, Decides.VICTORY):
            together = (o for o in mission.objectives if o.side == each.side and o.decides is Decides.BATTLE)
            if each.decides is Decides.VICTORY or all(other.status is Status.MET for other in together):
                wins[each.side] = each
    if len(wins) > 1:
        return _on_points(now)
    return Verdict(*wins.popitem()) if wins else None


def _on_points(now: Situation) -> Verdict:
    """With level scores, the side that has lost the smaller share wins."""
    mission = now.mission
    (least, _), (most, winner) = sorted(
        ((score(now, side), -share_lost(now.force(side))), side) for side in mission.sides
    )
    return Verdict(DRAW if least == most or most[0] - least[0] < mission.margin else winner)
