"""Someone who is exposed to a hazard: a fighter, with a record of their rads, injuries and doses."""

from collections.abc import Hashable
from copy import copy
from typing import NamedTuple

from msgspec import Struct

from sixfold.engine.rules.referee import Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.triage import Injury, injury_at, roll_triage
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, State, Who
from sixfold.games.xd6.fights.advantage import dice_for_others, passes_throw
from sixfold.games.xd6.fights.aftermath import triage_dice
from sixfold.games.xd6.fights.costs import start_power, usable
from sixfold.games.xd6.fights.events import announce
from sixfold.games.xd6.fights.fighters import WHOLE_FIGHT, Fighter, FighterFate
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill

WORST_FIRST = tuple(Injury)


class MedicalRecord(Struct, kw_only=True, omit_defaults=True):
    """What hazards have done to one person. A campaign keeps only `rads`.

    Times are in rounds. `time` counts from the start of the ordeal, and `clock` and `exposed` from the start of this
    hazard. `doses` holds the `time` when each drug or power was last taken, and `wards` when it wears off.
    """

    rads: int = 0
    injury: Injury | None = None
    time: int = 0
    doses: dict[str, int] = {}
    wards: dict[str, int] = {}

    clock: int = 0
    exposed: int = 0
    sick: bool = False
    pending: bool = False  # a poison is in the blood, and has yet to act
    bruises: int = 0  # falling damage that has been rolled and not yet applied


class Victim(NamedTuple):
    battle: FightState
    fighter: Fighter
    case: MedicalRecord

    def copy(self) -> "Victim":
        """A copy for working out odds. It shares `doses` and `wards`, which no roll changes."""
        return Victim(self.battle, self.fighter.copy(), copy(self.case))

    @property
    def key(self) -> Hashable:
        """All that a hazard's rolls can change."""
        fighter, case = self.fighter, self.case
        body = fighter.stamina, fighter.wounds, fighter.hits, fighter.fate, fighter.burning, len(fighter.locked)
        return body, self.fatigued, case.rads, case.injury, case.sick, case.pending, case.bruises

    @property
    def fatigued(self) -> bool:
        return State.FATIGUED in self.fighter.states

    @property
    def carers(self) -> list[Fighter]:
        return [each for each in self.battle.team(self.fighter.side).fighters if each.up]

    def throws(self, ref: Referee, why: str, dice: Modifiers = (), activity: Activity | None = None) -> bool:
        """Throw Physical. Against an illness (`activity`), add the dice for any care that the party can give."""
        lent = (
            (die for carer in self.carers for die in dice_for_others(carer, Who.PATIENT, activity)) if activity else ()
        )
        dice = [*dice, *{die.name: die for die in lent}.values()]
        return passes_throw(
            ref, self.battle, self.fighter, Skill.PHYSICAL, Source(why), activity=activity, dice=dice, vital=True
        )

    def triage(self, ref: Referee, dice: Modifiers = ()) -> None:
        """Roll Triage without adding a Wound. Only the worst result of the ordeal is kept."""
        battle, fighter, case = self
        injury = roll_triage(ref, battle.purse(fighter), [*dice, *triage_dice(battle.team(fighter.side), fighter)])
        for knack in fighter.profile.moves.get(Move.SET_TRIAGE, ()):
            if injury is not Injury.FLESH and usable(battle, fighter, knack):
                ref.say("{} uses {}.", fighter, knack.source)
                start_power(ref, battle, fighter, knack.source)
                injury = injury_at(int(getattr(knack.effect, "amount", 0)))
        announce(ref, fighter, injury.label, "Triage for {}: {}.", injury, major=injury is Injury.DEATH)
        case.injury = min(injury, case.injury or injury, key=WORST_FIRST.index)
        if injury is Injury.DEATH:
            fighter.fate = FighterFate.DEAD

    def tire(self, ref: Referee) -> None:
        if not self.fatigued:
            self.fighter.states[State.FATIGUED] = WHOLE_FIGHT
            announce(ref, self.fighter, "Fatigued", "{} is Fatigued: -1D on every throw.")
