"""Depressurization (p. 39) and Free Falling (pp. 57-58)."""

from collections.abc import Sequence
from functools import partial

from sixfold.dice.rolls import chance, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.boarding.parties import BoardingParty, SectionEvent
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.checks.challenge import ChallengeResult, ChallengeTask, Difficulty, challenge
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import DEAD, EXO, GRATH, LEFT, UP, Kit, Status
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.deck_plans import ENTRIES

FREE_FALLING = Source(
    "Free Falling", 58, {2: "On target", 1: "One section aside", 0: "A Difficult Challenge, or adrift"}
)
_SIDE = Source("Free Falling: which way", 58, {True: "Left", False: "Right"})
_RECOVERED = Source("Adrift: found by friends", 58)
_TAKEN = Source("Adrift: found by the enemy", 58)
_POWERED = (Modifier("Exo-Armor or a powered suit", 1, "d6"),)


def weightless_test(ref: Referee, figure: Figure, why: Source) -> int:
    """Three dice in Exo-Armor or a powered suit, and two in a plain suit or for a Grath (p. 57)."""
    powered = (figure.armor is EXO or Kit.POWERED_SUIT in figure.kit) and figure.race is not GRATH
    return ref.roll(passes(2 + powered, figure.rep, 2), why, figure, _POWERED if powered else ())


def free_fall(ref: Referee, figure: Figure) -> int | None:
    """How many entries aside the figure lands, or None if it drifts away."""
    passed = weightless_test(ref, figure, FREE_FALLING)
    if passed == 2:
        return 0
    if not passed and challenge(ref, figure, ChallengeTask(Difficulty.DIFFICULT)) is not ChallengeResult.SUCCESS:
        return None
    return -1 if ref.roll(chance(3), _SIDE, figure) else 1


def free_fall_odds(figures: Sequence[Figure]) -> Odds:
    bands = {0: Band(Tone.BEST, "On target"), None: Band(Tone.WORST, "Adrift")}
    aside = Band(Tone.BAD, "Next door")
    return Odds("Each figure", partial(exact_odds, lambda ref: bands.get(free_fall(ref, ref.pick(figures)), aside)))


def free_fall_to_entry(ref: MarineReferee, boarding: BoardingState, figures: Sequence[Figure], entry: str) -> None:
    """Each figure makes for the entry. Those who land together form a party there."""
    landed: dict[str, list[Figure]] = {}
    for figure in figures:
        figure.status, aside = UP, free_fall(ref, figure)
        id = "" if aside is None else ENTRIES[(ENTRIES.index(entry) + aside) % len(ENTRIES)]
        if not id or boarding.ship.sections[id].exploded:
            boarding.write_off([figure], drift(ref, figure))
        else:
            ref.say("{} reaches the hull at {}.", figure, boarding.ship.name(id), weight=Weight.MINOR)
            landed.setdefault(id, []).append(figure)
    for id, group in landed.items():
        boarding.parties.append(BoardingParty(group, id, moved=True))
        if id not in boarding.ship.entries:
            boarding.ship.entries.append(id)


def drift(ref: Referee, figure: Figure) -> Status:
    """What becomes of a figure that floats away (p. 58)."""
    if ref.roll(chance(1), _RECOVERED, figure):
        fate, words = LEFT, "is picked up by friends"
    elif ref.roll(chance(1), _TAKEN, figure):
        fate, words = Status.CAPTURED, "is picked up by the enemy"
    else:
        fate, words = Status.LOST, "is never seen again"
    figure.ordered_off = True  # nobody is blamed for this
    ref.say("{} drifts off into space, and {}.", figure, words, weight=Weight.MAJOR)
    return fate


def depressurize(ref: MarineReferee, boarding: BoardingState, ids: Sequence[str]) -> None:
    """Everyone there is blown out. Attackers in suits try to get back to where they came in (R55)."""
    ship = boarding.ship
    ids = [
        id for id in ids if not (ship.sections[id].vacuum or ship.sections[id].exploded or boarding.conditions.vacuum)
    ]
    if not ids:
        ref.say("There is no air left there to lose.")
        return
    where = ship.name(ids[0]) if len(ids) == 1 else "every section but the Bridge"
    ref.tell(SectionEvent(ids, "The air roars out of {}.", (where,), "vented"))
    for id in ids:
        section = ship.sections[id]
        boarding.enemy_losses += len(section.defenders)
        section.vacuum, section.defenders, section.captives = True, [], []
    for party in [party for party in boarding.parties if party.at in ids]:
        boarding.parties.remove(party)
        _eject(ref, boarding, party)


def _eject(ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> None:
    if party.captives:
        ref.say(
            "{} lost to the vacuum.", counted(len(party.captives), "captive is", "captives are"), weight=Weight.MAJOR
        )
    if unsuited := [figure for figure in party.figures if not figure.survives_vacuum]:
        boarding.write_off(unsuited, DEAD)
        ref.say("With no suit, there is no hope for {}.", unsuited, weight=Weight.MAJOR)
    suited = [figure for figure in party.figures if figure not in unsuited]
    ship = boarding.ship
    entries = [id for id in ship.entries if not ship.sections[id].exploded]
    fallers = standing(suited) if entries and not boarding.bridge_taken else []
    if helpless := [figure for figure in suited if figure not in fallers]:
        boarding.evacuate(helpless)
        ref.say("A friendly ship picks up {}.", helpless)
    if fallers:
        route = ship.route(party.at, entries)
        free_fall_to_entry(ref, boarding, fallers, entries[0] if route is None else (party.at, *route)[-1])
