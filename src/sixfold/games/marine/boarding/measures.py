"""Anti-Boarding Measures, and hacking them (p. 39)."""

from collections.abc import Callable, Sequence

from sixfold.dice.rolls import D3, passes
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.boarding.parties import BoardingParty, SectionEvent
from sixfold.games.marine.boarding.self_destruct import start_self_destruct
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.boarding.vacuum import depressurize
from sixfold.games.marine.checks.challenge import (
    ChallengeResult,
    ChallengeTask,
    Difficulty,
    attempt_odds,
    challenge,
    one_try,
)
from sixfold.games.marine.combat.command import ask_leader, pass_command
from sixfold.games.marine.combat.damage import LIGHT, PUT_OUT, take_damage
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import OUT, Attribute, Deed, Kit
from sixfold.games.marine.rulebook import MarineReferee, Measure
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tables.deck_plans import BRIDGE

_DOORS = Source("Turns to unlock the doors", 39)
_SHAKE = Source("Shake 'n Bake", 39, {2: "Keeps its feet", 1: "Rolls again, needing pass 2", 0: "Knocked out"})
_SCUTTLE = Source("Do the Hishen scuttle the ship?", 39, {1: "Self-Destruct in 1d3 turns", 0: "They vent it"})
_COUNTDOWN = Source("Turns to Self-Destruct", 39)
_THREATS = {
    Measure.LOCK_DOWN: "The doors ahead would be sealed for up to three turns.",
    Measure.POWER_DOWN: "The section ahead would be sealed and dark.",
    Measure.SHAKE_N_BAKE: "The gravity would be thrown about to knock you out.",
    Measure.VENT_SECTION: "You would be blown out into space.",
    Measure.VENT_SHIP: "Everyone aboard would be blown into space, or worse.",
    Measure.SELF_DESTRUCT: "The ship would start to blow itself apart.",
}


def hack_by(figure: Figure) -> ChallengeTask:
    return ChallengeTask(Difficulty.DIFFICULT, True, Kit.HACKING_SKILL in figure.kit, Kit.HACKING_TOOL in figure.kit)


def roll_measure(ref: MarineReferee, ship: ShipInterior, defender: Army, nearest: BoardingParty) -> Measure:
    """`nearest` are the boarders closest to the Bridge."""
    causes = {
        "Next to the Bridge": BRIDGE in ship.sections[nearest.at].doors,
        "Hishen": ref.rulebook.faction_of(defender.troops).hishen,
    }
    modifiers = [Modifier(name, 1) for name, applies in causes.items() if applies]
    measure = ref.consult(ref.rulebook.tables.measures, defender, modifiers)
    if measure is Measure.SHAKE_N_BAKE and not ref.rulebook.ships[ship.model].military:
        return Measure.POWER_DOWN  # R54
    return measure


def is_hacked(ref: Referee, measure: Measure, party: BoardingParty) -> bool:
    """Set a measure off. The boarders get one try to stop it."""
    ref.tell(SectionEvent([party.at], "Alarms sound. The ship's defences wake: {}.", (measure,), "alarm"))
    hacker = _choose_hacker(ref, party, WhoHacks(standing(party.figures), measure.label, _THREATS[measure], False))
    if one_try(ref, hacker, hack_by(hacker)) is ChallengeResult.SUCCESS:
        ref.say("{} hacks the system and stops it.", hacker, weight=Weight.MAJOR)
        return True
    ref.say("{} cannot get into the system.", hacker)
    return False


def anti_boarding_measures(ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> None:
    ship, target = boarding.ship, boarding.nearest_to_bridge()
    measure = roll_measure(ref, ship, boarding.defender, target)
    if is_hacked(ref, measure, party):
        return
    hishen = ref.rulebook.faction_of(boarding.defender.troops).hishen
    match measure:
        case Measure.LOCK_DOWN | Measure.POWER_DOWN:
            lock_down(ref, ship, target.at, dark=measure is Measure.POWER_DOWN)
        case Measure.SHAKE_N_BAKE:
            shake_n_bake(ref, ship, target.at, target.figures + target.captives, boarding.conditions)
            boarding.tidy(target)
        case Measure.VENT_SECTION:
            depressurize(ref, boarding, [target.at])
        case Measure.VENT_SHIP if not (hishen and _hishen_scuttle(ref, boarding)):
            depressurize(ref, boarding, list(ship.sections))
        case Measure.SELF_DESTRUCT:
            start_self_destruct(ref, boarding)


def stop_self_destruct(ref: Referee, boarding: BoardingState, party: BoardingParty) -> None:
    """Try to stop the Self-Destruct from the Bridge (p. 40). Failing costs nothing, so a second try is automatic."""
    threat = "If this fails, all that is left is to run."
    hacker = _choose_hacker(ref, party, WhoHacks(standing(party.figures), Measure.SELF_DESTRUCT.label, threat, True))
    if challenge(ref, hacker, hack_by(hacker)) is ChallengeResult.SUCCESS:
        boarding.self_destruct, boarding.countdown, hacker.deed = False, 0, Deed.SAVED_SHIP
        ref.say("{} stops the self-destruct.", hacker, weight=Weight.MAJOR)
    else:
        ref.say("{} cannot stop the self-destruct. Run for it!", hacker, weight=Weight.MAJOR)


def _choose_hacker(ref: Referee, party: BoardingParty, prompt: "WhoHacks") -> Figure:
    return ask_leader(ref, party.figures, prompt, WhoHacks.default) if len(prompt.figures) > 1 else prompt.figures[0]


def lock_down(ref: Referee, ship: ShipInterior, boarders_at: str, dark: bool) -> None:
    ahead = ship.towards_bridge(boarders_at)
    if ahead is None:
        ref.say("There are no doors left to seal.")
        return
    section = ship.sections[ahead]
    section.lock, section.dark = ref.roll(D3, _DOORS), section.dark or dark
    sentence = "{} goes dark, and its doors seal for {}." if dark else "The doors of {} seal for {}."
    ref.tell(SectionEvent([ahead], sentence, (ship.name(ahead), counted(section.lock, "turn")), "sealed"))


def shake_n_bake(ref: Referee, ship: ShipInterior, at: str, figures: list[Figure], base: Conditions) -> None:
    ref.tell(SectionEvent([at], "Gravity lurches wildly in {}.", (ship.name(at),), "shaken"))
    conditions = ship.conditions(at, base)
    for figure in standing(figures):
        dice = passes(2, figure.rep)
        passed = ref.roll(dice, _SHAKE, figure)
        if passed == 2 or (passed == 1 and ref.roll(dice, _SHAKE, figure) == 2):
            ref.say("{} holds on.", figure, weight=Weight.MINOR)
        elif take_damage(ref, figure, PUT_OUT, conditions, "Gravity") is not LIGHT:
            figure.carried = figure.status is OUT
    pass_command(figures)


def _hishen_scuttle(ref: Referee, boarding: BoardingState) -> bool:
    """Whether the Hishen start a countdown to Self-Destruct instead of venting. The Bridge's Leader rolls (R54)."""
    crew = boarding.ship.sections[BRIDGE].defenders
    if not crew or not ref.roll(passes(1, leader(crew).rep), _SCUTTLE, leader(crew)):
        return False
    if not boarding.doomed:
        boarding.countdown = ref.roll(D3, _COUNTDOWN)
        ref.say("The Hishen will scuttle the ship in {}.", counted(boarding.countdown, "turn"), weight=Weight.MAJOR)
    return True


def _hacking_skill(figure: Figure) -> float:
    """A Genius's extra die is worth between one and two points of Rep."""
    hack = hack_by(figure)
    return figure.rep + hack.skill + hack.tool + (1.5 if Attribute.GENIUS in figure.attributes else 0)


class WhoHacks(PickOne[Figure], tag="WhoHacks"):
    figures: list[Figure]
    measure: str
    threat: str
    may_retry: bool

    def question(self) -> str:
        return f"{self.measure}: who hacks it?"

    def detail(self) -> str:
        return self.threat

    def choices(self) -> Sequence[Figure]:
        return sorted(self.figures, key=_hacking_skill, reverse=True)

    def key(self, choice: Figure) -> str:
        return choice.id

    def option(self, choice: Figure) -> Option:
        rule: Callable[[Referee, Figure, ChallengeTask], ChallengeResult] = challenge if self.may_retry else one_try
        genius = [Attribute.GENIUS.label] if Attribute.GENIUS in choice.attributes else []
        edges = [f"Rep {choice.rep}", *genius, *(kit.label for kit in choice.kit if kit is not Kit.POWERED_SUIT)]
        return Option(choice.name, ", ".join(edges), odds=attempt_odds("The hack", rule, choice, hack_by(choice)))
