"""How the regular bot moves through a ship."""

from sixfold.games.marine.boarding.moves import ChoosePartyMove, PartyAction, PartyMove, distance, ways_out
from sixfold.games.marine.boarding.repel import MoveGuard
from sixfold.games.marine.model.figures import standing
from sixfold.games.marine.tables.deck_plans import BRIDGE


def choose_move(prompt: ChoosePartyMove) -> PartyMove:
    """Make for the Bridge and gather outside it. On an exploding ship, run if the way out is the shorter."""
    boarding, party, moves = prompt.boarding, prompt.party, prompt.choices()
    inward = None if boarding.bridge_taken else boarding.route(party, [BRIDGE])
    outward = boarding.route(party, ways_out(boarding, party))
    if inward is None or (boarding.self_destruct and len(inward) > max(distance(outward), 1)):
        wanted = [
            move
            for move in moves
            if move.go in (PartyAction.EXIT, PartyAction.BREACH, PartyAction.POD, PartyAction.SURRENDER)
        ]
        return next(iter(wanted + [move for move in moves if outward and move.section == outward[0]]), moves[0])
    behind = [len(route) for other in boarding.parties if (route := boarding.route(other, [BRIDGE]))]
    if len(inward) == 1 and max(behind) > 1 and not boarding.doomed:
        return PartyMove(PartyAction.WAIT)
    return moves[0]


def choose_stand(prompt: MoveGuard) -> str:
    """Finish off a weaker enemy; otherwise join the squad on the Bridge."""
    guard, raiders, choices = prompt.guard, prompt.raiders, prompt.choices()
    if raiders.at in choices and len(standing(guard.figures)) > len(raiders.figures):
        return raiders.at
    back = prompt.ship.towards_bridge(guard.at)
    return back if back and back in choices and back != raiders.at else guard.at
