"""Someone who is exposed to a hazard: a fighter, with a record of how it goes."""

from collections.abc import Hashable
from copy import copy
from typing import NamedTuple

from msgspec import Struct

from sixfold.engine.rules.referee import Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import HeroPointPurse
from sixfold.games.xd6.basics.triage import Injury, worst
from sixfold.games.xd6.catalogue.vocabulary import Activity, State
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import WHOLE_FIGHT, Fate
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.people.triage import care_dice, triage_roll
from sixfold.games.xd6.terms import Skill


class MedicalRecord(Struct, kw_only=True, omit_defaults=True):
    """What hazards are doing to one person. `clock` and `exposed` count rounds from the start of this hazard."""

    injury: Injury | None = None

    clock: int = 0
    exposed: int = 0
    sick: bool = False
    pending: bool = False  # a poison is in the blood, and has yet to act
    absorbed: int = 0  # the rads of this exposure that a suit has taken
    landed: bool = False  # a fall has been broken
    bruises: int = 0  # falling damage that has been rolled and not yet applied


class Victim(NamedTuple):
    battle: FightState
    fighter: Fighter
    case: MedicalRecord

    def copy(self) -> "Victim":
        """A copy for working out odds."""
        return Victim(self.battle, self.fighter.copy(), copy(self.case))

    @property
    def key(self) -> Hashable:
        """All that a hazard's rolls can change."""
        fighter, case = self.fighter, self.case
        body = fighter.stamina, fighter.wounds, fighter.hits, fighter.fate, fighter.burning, len(fighter.locked)
        return (
            body,
            self.fatigued,
            fighter.rads,
            case.injury,
            case.sick,
            case.pending,
            case.bruises,
            case.absorbed,
            case.landed,
        )

    @property
    def fatigued(self) -> bool:
        return State.FATIGUED in self.fighter.states

    @property
    def purse(self) -> HeroPointPurse:
        return self.battle.purse(self.fighter)

    @property
    def carers(self) -> list[Fighter]:
        return [each for each in self.battle.team(self.fighter.side).fighters if each.up]

    def throws(self, ref: Referee, why: str, dice: Modifiers = (), activity: Activity | None = None) -> bool:
        """Throw Physical. Against an illness (`activity`), add the dice for any care that the party can give."""
        dice = [*dice, *care_dice(self.battle, self.fighter, activity)] if activity else dice
        return passes_throw(
            ref, self.battle, self.fighter, Skill.PHYSICAL, Source(why), activity=activity, dice=dice, vital=True
        )

    def triage(self, ref: Referee, dice: Modifiers = ()) -> None:
        """Roll Triage without adding a Wound. Only the worst result of the ordeal is kept."""
        battle, fighter, case = self
        injury = triage_roll(ref, battle, fighter, dice)
        announce(ref, fighter, injury.label, "Triage for {}: {}.", injury, major=injury is Injury.DEATH)
        case.injury = worst(injury, case.injury)
        if injury is Injury.DEATH:
            fighter.fate = Fate.DEAD

    def tire(self, ref: Referee) -> None:
        if not self.fatigued:
            self.fighter.states[State.FATIGUED] = WHOLE_FIGHT
            announce(ref, self.fighter, "Fatigued", "{} is Fatigued: -1D on every throw.")
