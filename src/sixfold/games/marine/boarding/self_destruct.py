"""Self-Destruct (p. 40)."""

from functools import partial

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Stroke, Tone
from sixfold.games.marine.boarding.parties import BoardingParty, SectionEvent
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.boarding.vacuum import escape_into_space
from sixfold.games.marine.combat.damage import KILLED, take_damage
from sixfold.games.marine.model.terms import DEAD
from sixfold.games.marine.rulebook import MarineReferee, Rulebook
from sixfold.games.marine.tables.deck_plans import BRIDGE


def start_self_destruct(ref: Referee, boarding: BoardingState) -> None:
    if boarding.self_destruct:
        ref.say("The ship is blowing itself apart already.")
        return
    boarding.self_destruct, boarding.countdown = True, 0
    ref.say("The ship begins to blow itself apart. Take the Bridge to stop it, or get off.", weight=Weight.MAJOR)


def roll_explosion(ref: MarineReferee, ship: ShipInterior) -> list[str]:
    """The sections that go up next."""
    explosion = ref.consult(ref.rulebook.tables.self_destruct)
    intact = {id: section for id, section in ship.sections.items() if not section.exploded}
    for kinds in (explosion.first, explosion.otherwise):
        if not kinds:
            return list(intact)
        if doomed := [id for id, section in intact.items() if section.kind in kinds]:
            return doomed
    return []


def explode(ref: MarineReferee, boarding: BoardingState) -> None:
    """One roll, made whenever a party enters a section. Everyone in what blows up is Obviously Dead."""
    ship = boarding.ship
    doomed = roll_explosion(ref, ship)
    if not doomed:
        ref.say("The ship shudders, but what would have blown is gone already.")
        return
    for id in doomed:
        section = ship.sections[id]
        boarding.enemy_losses += len(section.defenders)
        section.exploded, section.defenders, section.captives = True, [], []
    whole = all(section.exploded for section in ship.sections.values())
    where = "all that is left of the ship" if whole else [ship.name(id) for id in doomed]
    ref.tell(SectionEvent(doomed, "Explosions destroy {}.", (where,), "", Stroke.BLAST))
    for party in [party for party in boarding.parties if party.at in doomed]:
        _catch_in_blast(ref, boarding, party)


def _catch_in_blast(ref: Referee, boarding: BoardingState, party: BoardingParty) -> None:
    """Whoever Star Power or Hard as Nails saves is thrown into the next section, or else out into space (R31)."""
    ship = boarding.ship
    ref.say("The blast catches {}.", party.figures + party.captives, weight=Weight.MAJOR)
    for figure in party.figures:
        take_damage(ref, figure, KILLED, ship.conditions(party.at, boarding.conditions), "Self-destruct")
    living, party.captives = [figure for figure in party.figures if figure.status is not DEAD], []
    doors = [id for id in ship.sections[party.at].doors if ship.sections[id].admits(living)]
    if living and doors:
        ref.say("It throws {} into {}.", living, ship.name(doors[0]))
        boarding.walk(party, doors[0])
        boarding.tidy(party)
        return
    suited = [figure for figure in living if figure.survives_vacuum]
    if unsuited := [figure for figure in living if figure not in suited]:
        ref.say("It throws {} into space, with no suit.", unsuited, weight=Weight.MAJOR)
    boarding.write_off([figure for figure in party.figures if figure not in suited], DEAD)
    boarding.parties.remove(party)
    if suited:
        escape_into_space(ref, boarding, suited)


def explosion_odds(rulebook: Rulebook, boarding: BoardingState, id: str) -> Odds:
    def rule(ref: MarineReferee) -> Band:
        doomed = roll_explosion(ref, boarding.ship)
        if id in doomed:
            return Band(Tone.WORST, "Caught in the blast")
        if BRIDGE in doomed and not boarding.bridge_taken:
            return Band(Tone.BAD, "The Bridge blows")
        return Band(Tone.BEST, "It blows elsewhere")

    return Odds("Self-Destruct", partial(exact_odds, rule, rulebook))
