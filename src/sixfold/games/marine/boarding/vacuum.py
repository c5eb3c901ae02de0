"""Depressurization (p. 39), escaping into space (p. 40) and Free Falling (pp. 57-58)."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from sixfold.dice.rolls import D6, chance, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.boarding.parties import BoardingParty, SectionEvent
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.checks.challenge import ChallengeResult, ChallengeTask, Difficulty, challenge
from sixfold.games.marine.combat.damage import KILLED, take_damage
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.options import Conditions, Options
from sixfold.games.marine.model.terms import DEAD, EXO, GRATH, LEFT, UP, Kit, Status
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.deck_plans import BRIDGE, ENTRIES

FREE_FALLING = Source(
    "Free Falling", 58, {2: "On target", 1: "One section aside", 0: "A Difficult Challenge, or adrift"}
)
_SIDE = Source("Free Falling: which way", 58, {True: "Left", False: "Right"})
_RECOVERED = Source("Adrift: found by friends", 58, {True: "Found", False: "Not found"})
_TAKEN = Source("Adrift: found by the enemy", 58, {True: "Found", False: "Not found"})
_NEARBY = Source("Which ships are near", provenance=Provenance.HOUSE)
_IN_SPACE = {
    LEFT: "A friendly ship picks up {}.",
    Status.CAPTURED: "Only an enemy ship is near, and it takes {} prisoner.",
    DEAD: "No ship is near enough to save {}.",
}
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


def roll_fate_in_space(ref: Referee, options: Options) -> Status:
    """A friendly ship is near on 1-4, only an enemy on 5, and none on 6 (R56)."""
    face = 1 if options.friends_near else ref.roll(D6, _NEARBY)
    return {5: Status.CAPTURED, 6: DEAD}.get(face, LEFT)


def tell_fate_in_space(ref: Referee, figures: Sequence[Figure], fate: Status) -> None:
    ref.say(_IN_SPACE[fate], figures, weight=Weight.MAJOR)


def escape_into_space(ref: Referee, boarding: BoardingState, figures: Sequence[Figure]) -> None:
    """Those who leave a doomed ship by pod or through its wreckage depend on which ships are near (p. 40)."""
    fate = boarding.fate_in_space = boarding.fate_in_space or roll_fate_in_space(ref, boarding.conditions.options)
    tell_fate_in_space(ref, figures, fate)
    if fate is LEFT:
        boarding.evacuate(figures)
    else:
        boarding.write_off(figures, fate)
        boarding.taken_away += [figure.id for figure in figures]


def blow_out(ref: Referee, figures: Sequence[Figure], conditions: Conditions) -> None:
    """Those with no suit are Obviously Dead, which Star Power and Hard as Nails can avert as they can any damage."""
    if unsuited := [figure for figure in figures if not figure.survives_vacuum]:
        ref.say("The vacuum finds {} with no suit.", unsuited, weight=Weight.MAJOR)
    for figure in unsuited:
        take_damage(ref, figure, KILLED, replace(conditions, vacuum=True), "Vacuum")


def fall_back_to_bridge(ref: Referee, crew: Sequence[Figure]) -> list[Figure]:
    """Those of a vented Bridge's squad who have suits, and get back to it by Free Falling (R55)."""
    back = [figure for figure in standing(crew) if figure.survives_vacuum and free_fall(ref, figure) is not None]
    if crew:
        ref.say("Back on the Bridge: {}.", back or "nobody")
    return back


def let_air_out(ref: Referee, ship: ShipInterior, ids: Sequence[str], conditions: Conditions) -> list[str]:
    """Returns those of the sections that had air to lose."""
    ids = [id for id in ids if not (ship.sections[id].vacuum or ship.sections[id].exploded or conditions.vacuum)]
    if ids:
        ref.tell(
            SectionEvent(ids, "The air roars out of {}.", ("the ship" if ids[1:] else ship.name(ids[0]),), "vented")
        )
    else:
        ref.say("There is no air left there to lose.")
    for id in ids:
        ship.sections[id].vacuum = True
    return ids


def depressurize(ref: MarineReferee, boarding: BoardingState, ids: Sequence[str]) -> None:
    """Everyone there is blown out. Attackers in suits try to get back to where they came in (R55)."""
    ids = let_air_out(ref, boarding.ship, ids, boarding.conditions)
    for id in ids:
        section = boarding.ship.sections[id]
        back = fall_back_to_bridge(ref, section.defenders) if id == BRIDGE else []
        boarding.enemy_losses += len(section.defenders) - len(back)
        section.defenders, section.captives = back, []
    for party in [party for party in boarding.parties if party.at in ids]:
        boarding.parties.remove(party)
        _eject(ref, boarding, party)


def _eject(ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> None:
    if party.captives:
        ref.say(
            "{} lost to the vacuum.", counted(len(party.captives), "captive is", "captives are"), weight=Weight.MAJOR
        )
    blow_out(ref, party.figures, boarding.conditions)
    boarding.write_off([figure for figure in party.figures if figure.status is DEAD], DEAD)
    living = [figure for figure in party.figures if figure.status is not DEAD]
    ship = boarding.ship
    entries = [id for id in ship.entries if not ship.sections[id].exploded]
    fallers = [f for f in standing(living) if f.survives_vacuum] if entries and not boarding.bridge_taken else []
    if helpless := [figure for figure in living if figure not in fallers]:
        boarding.evacuate(helpless)
        ref.say("A friendly ship picks up {}.", helpless)
    if fallers:
        route = ship.route(party.at, entries)
        free_fall_to_entry(ref, boarding, fallers, entries[0] if route is None else (party.at, *route)[-1])
