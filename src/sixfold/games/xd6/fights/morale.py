"""Morale: when NPCs check it, and what happens to those who run."""

from collections.abc import Sequence

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, State
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.state import FightState, Team
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.attack_dice import SUPPRESSIVE, in_reach
from sixfold.games.xd6.people.attacks import attack, free_melee_attack
from sixfold.games.xd6.people.costs import drug_dice
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.throws import Throw, luckiest
from sixfold.games.xd6.terms import Skill

MORALE = Source("Morale")
_STEADY = 7  # a morale roll below this is a poor one


def leader_of(fighters: Sequence[Fighter]) -> Fighter:
    return max(fighters, key=lambda fighter: fighter.skill(Skill.SOCIAL))


def may_break(fighter: Fighter) -> bool:
    fearless = Move.FEARLESS in fighter.profile.moves or State.ANIMATED in fighter.states
    return fighter.able and fighter.tier is not Tier.HERO and not fearless


def make_due_morale_checks(ref: Referee, battle: FightState) -> None:
    """Suppressed or shaken fighters check on their own.

    A whole side checks once for each new cause, such as a death.
    """
    if battle.shaken:
        shaken, battle.shaken = [battle.fighter(id) for id in dict.fromkeys(battle.shaken)], []
        for team in battle.teams:
            check_morale(ref, battle, team.side, [each for each in shaken if each.side == team.side], "pressure")
    for team in battle.teams:
        fates = [fighter.fate for fighter in team.fighters]
        causes = {
            "surprise": team.surprised,
            "a first death": Fate.DEAD in fates,
            "heavy losses": 2 * fates.count(Fate.FIGHTING) < len(fates),
        }
        if new := [cause for cause, arisen in causes.items() if arisen and cause not in team.checked]:
            team.checked += new
            check_morale(ref, battle, team.side, battle.standing(team.side), new[-1], whole_side=True)


def check_morale(
    ref: Referee, battle: FightState, side: str, tested: Sequence[Fighter], cause: str, whole_side: bool = False
) -> None:
    """Both sides' leaders roll. If one total is at least twice the other, the lower side's NPCs flee."""
    ours, theirs = battle.team(side), battle.rival(side)
    if not (any(map(may_break, tested)) and battle.standing(side) and battle.standing(theirs.side)):
        return
    ref.say("Morale check for {}, after {}.", ours if whole_side else tested, cause)
    own, other = _morale_roll(ref, battle, ours), _morale_roll(ref, battle, theirs)
    broken = tested if other >= 2 * own else battle.standing(theirs.side) if whole_side and own >= 2 * other else ()
    if not (running := list(filter(may_break, broken))):
        ref.say("Nobody runs.")
    for fighter in running:
        flee(ref, battle, fighter)


def _morale_roll(ref: Referee, battle: FightState, team: Team) -> int:
    leader = leader_of(battle.standing(team.side))
    dice = throw_dice(battle, leader, Skill.SOCIAL, Activity.MORALE)
    first = leader_of(team.fighters)
    dice += extra("Leader killed", -(first.fate is Fate.DEAD and first.tier is not Tier.HERO))
    dice += drug_dice(ref, battle, leader, Activity.MORALE)
    rival = battle.rival(team.side)
    against = luckiest(rival.fighters, rival.group)
    return Throw(leader, Skill.SOCIAL, MORALE, dice, group=team.group, against=against).total(ref, _STEADY)


def cross_suppression(ref: Referee, battle: FightState, fighter: Fighter) -> bool:
    """Attack someone who moves into or out of an area under suppressive fire. Returns whether anyone did."""
    fired = False
    for shooter in battle.everyone:
        if shooter.suppressing and shooter.suppressing[0] == fighter.spot and shooter.able and shooter is not fighter:
            arm = shooter.profile.arms[shooter.suppressing[1]]
            if fighter.up and in_reach(battle, shooter, fighter, arm):
                attack(ref, battle, shooter, fighter, arm, SUPPRESSIVE)
                fired = True
    return fired


def flee(ref: Referee, battle: FightState, fighter: Fighter) -> None:
    cross_suppression(ref, battle, fighter)
    for foe in battle.engaged(fighter):
        free_melee_attack(ref, battle, foe, fighter)
    if fighter.up:
        fighter.fate, fighter.suppressing, fighter.held, fighter.burning = Fate.FLED, None, 0, ""
        announce(ref, fighter, "Flees", "{} flees.", major=True)
