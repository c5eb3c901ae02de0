"""After a fight: Triage for the Wounded, and what becomes of wrecked robots."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra, throw
from sixfold.games.xd6.basics.triage import injury_at, prognosis, roll_triage
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Move, State, Who
from sixfold.games.xd6.fights.advantage import dice_for_others, own_dice, penalty_dice
from sixfold.games.xd6.fights.costs import start_power, usable
from sixfold.games.xd6.fights.damage import wound_dice
from sixfold.games.xd6.fights.fighters import Fighter, FighterFate
from sixfold.games.xd6.fights.medicine import cure_poison, deal_with_egg, record_prognosis, reopen_wounds, speed_healing
from sixfold.games.xd6.fights.profiles import Body
from sixfold.games.xd6.fights.state import FightState, Team
from sixfold.games.xd6.terms import Skill


def resolve_aftermath(ref: Referee, battle: FightState) -> None:
    for team in battle.teams:
        team.group.rallied = team.plan = 0
        for fighter in team.fighters:
            fighter.side, fighter.master, fighter.burning, fighter.passing = team.side, "", "", []
            fighter.states.pop(State.DOMINATED, None)
    for fighter in battle.everyone:
        reopen_wounds(ref, battle, fighter)
        cure_poison(ref, battle, fighter, _carers(battle.home(fighter), fighter))
    hurt = [(team, fighter) for team in battle.teams for fighter in team.fighters if _needs_triage(fighter)]
    if hurt:
        ref.say("Triage", weight=Weight.HEADING)
    for team, patient in hurt:
        _triage(ref, battle, team, patient)
        speed_healing(ref, battle, patient, _carers(team, patient))
    for fighter in battle.everyone:
        for knack, effect in fighter.having(Move.BRAIN_SURVIVES) if fighter.fate is FighterFate.DESTROYED else ():
            dice = extra(knack.source, int(effect.amount))
            saved = throw(ref, fighter.skill(Skill.PHYSICAL), Source("Saving the brain"), fighter, dice)
            ref.say("{}'s brain {}.", fighter, "survives" if saved else "is lost")
        if State.IMPLANTED in fighter.states and fighter.fate is not FighterFate.DEAD:
            deal_with_egg(ref, battle, fighter, _carers(battle.home(fighter), fighter))


def _needs_triage(fighter: Fighter) -> bool:
    hurt = fighter.wounds > fighter.old_wounds or fighter.owes_triage or State.POISONED in fighter.states
    return hurt and fighter.profile.body is Body.PERSON and fighter.fate is not FighterFate.DEAD


def _carers(team: Team, patient: Fighter) -> list[Fighter]:
    """Who can tend the patient: comrades still on their feet or, if the patient fled, only the patient."""
    if patient.fate is FighterFate.FLED:
        return [patient]
    return [fighter for fighter in team.fighters if fighter.fate in (FighterFate.FIGHTING, FighterFate.SURRENDERED)]


def triage_dice(team: Team, patient: Fighter) -> list[Modifier]:
    knacks = [knack for knack in patient.dice_knacks if getattr(knack.effect, "on", ())]
    dice = penalty_dice(wound_dice(patient), patient.dice_knacks, ()) + own_dice(knacks, None, Activity.TRIAGE, ())
    for knack in knacks:
        taken = knack.effect.costs is Cost.USED_UP and knack.source in patient.spent
        if taken and isinstance(knack.effect, Advantage) and Activity.TRIAGE in knack.effect.on:
            dice += extra(knack.source, knack.effect.dice)
    care = (die for carer in _carers(team, patient) for die in dice_for_others(carer, Who.PATIENT, Activity.TRIAGE))
    return dice + list({die.name: die for die in care}.values())


def _triage(ref: Referee, battle: FightState, team: Team, patient: Fighter) -> None:
    purse, carers = battle.purse(patient), _carers(team, patient)
    injury = roll_triage(ref, purse, triage_dice(team, patient))
    medkit = bool(carers) and any(each.having(Move.TEND) for each in (*carers, patient))
    for knack in patient.profile.moves.get(Move.SET_TRIAGE, ()):
        if usable(battle, patient, knack):
            ref.say("{} uses {}.", patient, knack.source)
            start_power(ref, battle, patient, knack.source)
            injury, medkit = injury_at(int(getattr(knack.effect, "amount", 0))), True
    nursed = any(carer.having(Move.NURSE) for carer in carers)
    patient.owes_triage = False
    patient.states.pop(State.POISONED, None)
    record_prognosis(ref, patient, prognosis(ref, injury, purse, patient.skill(Skill.PHYSICAL), medkit, nursed))
