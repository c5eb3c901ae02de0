"""How the regular bot moves through a ship."""

from sixfold.games.marine.boarding.moves import ChoosePartyMove, PartyAction, PartyMove, distance, ways_out
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.model.figures import standing
from sixfold.games.marine.tables.deck_plans import BRIDGE


def choose_move(prompt: ChoosePartyMove) -> PartyMove:
    """Make for the Bridge and gather outside it. Get out if spent, or if the ship is exploding and that is shorter."""
    boarding, party, moves = prompt.boarding, prompt.party, prompt.choices()
    inward = None if boarding.bridge_taken else boarding.route(party, [BRIDGE])
    outward = boarding.route(party, ways_out(boarding, party))
    gives_up = outward is not None and _is_spent(boarding)
    if inward is None or gives_up or (boarding.self_destruct and len(inward) > max(distance(outward), 1)):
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


def _is_spent(boarding: BoardingState) -> bool:
    """Under a third of the boarders can still fight, or at most half can and all of those have been routed."""
    aboard = [figure for party in boarding.parties for figure in party.figures]
    fit, sent = standing(aboard), len(aboard) + len(boarding.ashore)
    return 3 * len(fit) < sent or (2 * len(fit) <= sent and all(figure.ran for figure in fit))
