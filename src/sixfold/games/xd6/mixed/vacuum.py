"""The vacuum hazard, round by round in a fight."""

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.vocabulary import Hazard, State
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.hazards.protection import constant_protection, dose_protection
from sixfold.games.xd6.hazards.stages import exposure
from sixfold.games.xd6.hazards.victims import MedicalRecord, Victim
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.people.triage import begin_recovery
from sixfold.games.xd6.rulebook import XD6Referee

_A_ROUND = Peril(hazard=Danger.VACUUM, lasts="1 round")


def _protected(ref: Referee, victim: Victim, hazard: Hazard) -> bool:
    """No one fights from inside a shelter that holds so many, such as a tent."""
    worn = (not each.knack.effect.holds for each in constant_protection(ref, victim, _A_ROUND, [hazard]))
    return any(worn) or dose_protection(victim, _A_ROUND, [hazard]) > 0


def endure_vacuum(ref: XD6Referee, battle: MixedState) -> None:
    """End a round. Creatures are taken to be native to the place (house)."""
    for fighter in battle.everyone:
        apart = battle.shut_in(fighter) or State.IN_STASIS in fighter.states or State.ANIMATED in fighter.states
        if fighter.profile.body is not Body.PERSON or apart or not fighter.present:
            continue
        victim = Victim(battle, fighter, battle.cases.setdefault(fighter.id, MedicalRecord()))
        if not _protected(ref, victim, Hazard.VACUUM):
            ref.say("{} is exposed to vacuum.", fighter)
            breathing = _protected(ref, victim, Hazard.SUFFOCATION)
            exposure(victim, _A_ROUND, ref.rulebook, 1, breathing).play(ref, victim)
            victim.case.exposed += 1


def recover_from_vacuum(ref: Referee, battle: MixedState) -> None:
    for id, case in battle.cases.items():
        if case.injury and not (fighter := battle.fighter(id)).dead:
            begin_recovery(ref, battle, fighter, case.injury)
