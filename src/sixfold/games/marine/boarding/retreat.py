"""Where everyone goes after a fight in a boarding attack (p. 29, R39)."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.boarding.parties import BoardingParty, PartyMoved, regroup, roll_call
from sixfold.games.marine.boarding.ship import ShipSection
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.boarding.vacuum import depressurize
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import LEFT, Status
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.deck_plans import BRIDGE


def after_fight(ref: MarineReferee, boarding: BoardingState, party: BoardingParty, fight: Firefight) -> None:
    at = party.at
    ours, theirs = roll_call(fight.force(boarding.attacker.side)), roll_call(fight.force(boarding.defender.side))
    holding, fled = standing(theirs.holding), [figure for figure in theirs.leavers if figure.status is LEFT]
    boarding.enemy_losses += len(fight.force(boarding.defender.side).figures) - len(holding) - len(fled)
    if holding and not fight.breached:
        boarding.ship.sections[at].defenders = regroup(holding + fled)
    elif holding:
        boarding.enemy_losses += len(holding)
    if fled and (fight.breached or not holding):
        _defenders_fall_back(ref, boarding, regroup(fled), at)

    boarding.ashore += ours.lost
    party.figures += regroup(ours.holding)
    if at in boarding.ship.entries and ours.leavers:
        if not ours.holding:
            ours.leavers, party.figures = ours.leavers + party.figures, []
        ref.say("With nowhere to fall back to, {} quit the ship.", ours.leavers, weight=Weight.MAJOR)
        boarding.evacuate(ours.leavers)
    elif ours.leavers:
        party.figures += regroup(ours.leavers)
        if ours.holding:
            ref.say("Back with the squad: {}.", ours.leavers)
        else:
            _attackers_fall_back(ref, boarding, party)
    boarding.tidy(party)
    if fight.breached:
        depressurize(ref, boarding, [at])


def _defenders_fall_back(ref: Referee, boarding: BoardingState, figures: list[Figure], at: str) -> None:
    ship = boarding.ship
    behind = ship.way_back(at, [BRIDGE], figures)
    if behind is None:
        boarding.enemy_losses += len(figures)
        ref.say("Cut off from the Bridge, {} give up.", figures)
        return
    ship.sections[behind].defenders += figures
    ref.tell(
        PartyMoved(
            f"{len(figures)} of the {boarding.defender.name}", "{} fell back to {}.", ship.name(behind), behind, at
        )
    )


def _attackers_fall_back(ref: Referee, boarding: BoardingState, party: BoardingParty) -> None:
    """One section towards an entry, through ground already cleared where there is such a way."""
    ship = boarding.ship

    def open_to_us(section: ShipSection) -> bool:
        return not section.lock and party.can_enter(section)

    cleared = ship.route(party.at, ship.entries, lambda section: section.visited and open_to_us(section))
    route = cleared or ship.route(party.at, ship.entries, open_to_us)
    if not route:
        ref.say("{} is cornered, and surrenders.", party.name, weight=Weight.MAJOR)
        boarding.write_off(party.figures, Status.CAPTURED)
        party.figures = []
        return
    ref.tell(PartyMoved(party.name, "{} falls back to {}.", ship.name(route[0]), route[0], party.at))
    boarding.walk(party, route[0])
