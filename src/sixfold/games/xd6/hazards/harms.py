"""The harm that each hazard does, one roll or so at a time. Play and the exact odds both run these rules."""

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import unwelcome_roll
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import figure
from sixfold.games.xd6.catalogue.vocabulary import Activity, Stat
from sixfold.games.xd6.hazards.perils import Gravity
from sixfold.games.xd6.hazards.protection import in_a_coma
from sixfold.games.xd6.hazards.victims import Victim
from sixfold.games.xd6.people.attacks import burn
from sixfold.games.xd6.people.between_scenes import catch_breath, rest
from sixfold.games.xd6.people.clock import MINUTE
from sixfold.games.xd6.people.damage import fall, take_damage
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.hazards import Irradiation, Pathogen, Radiation
from sixfold.games.xd6.terms import Skill

EXPOSURE = Source("Stamina lost to the temperature")
FALLING = Source("Falling damage")
INTERVAL = Source("Interval")
DOUSE = Source("Putting out the flames")
_FALL_TRIAGE = {Gravity.LOW: 2, Gravity.HIGH: -2}


def tire(ref: Referee, victim: Victim) -> None:
    victim.tire(ref)


def triage(ref: Referee, victim: Victim, cause: str, dice: int) -> None:
    victim.triage(ref, extra(cause, dice))


def endure(ref: Referee, victim: Victim, cause: str, dice: int) -> None:
    """Throw Physical, or roll Triage."""
    if victim.throws(ref, f"Enduring {cause.lower()}"):
        ref.say("{} holds out.", victim.fighter)
    else:
        triage(ref, victim, cause, dice)


def suffer_temperature(ref: Referee, victim: Victim) -> None:
    """Stamina goes first, then comes Fatigue, and after that Triage."""
    fighter = victim.fighter
    if fighter.stamina <= 0 and victim.fatigued:
        victim.triage(ref)
        return
    _lose_stamina(ref, victim, unwelcome_roll(ref, D6, EXPOSURE, victim.purse))
    if not fighter.stamina:
        victim.tire(ref)


def resist_illness(ref: Referee, victim: Victim, germ: Pathogen) -> None:
    """The first throw against a disease, a poison or radiation sickness."""
    if _resists(ref, victim, germ):
        ref.say("{} is not taken ill.", victim.fighter)
    else:
        victim.case.pending = True
        announce(ref, victim.fighter, "Ill", "{} is taken ill: {}.", germ)


def sicken(ref: XD6Referee, victim: Victim, germ: Pathogen | None = None) -> None:
    """Apply the Effect of an illness that has been caught. With no `germ`, it is radiation sickness."""
    case, germ = victim.case, germ or ref.rulebook.hazards.sickness(victim.fighter.rads)
    if not (case.pending and germ):
        return
    case.pending, case.sick = False, germ.interval is not None
    if germ.triage is None:
        fall(ref, victim.fighter, Fate.UNCONSCIOUS)
    else:
        triage(ref, victim, germ.name, germ.triage)


def relapse(ref: Referee, victim: Victim, germ: Pathogen) -> None:
    """After its Interval a disease is shaken off, or strikes again."""
    assert germ.interval
    count = pool(germ.interval.count)
    passed = ref.roll(count.roll(), INTERVAL, victim.fighter) if count.dice else count.plus
    ref.say("{} lies sick for {} {}{}.", victim.fighter, passed, germ.interval.unit, "s" if passed > 1 else "")
    victim.case.sick, victim.case.pending = False, not _resists(ref, victim, germ)
    if not victim.case.pending:
        announce(ref, victim.fighter, "Recovers", "{} shakes it off.")


def irradiate(ref: XD6Referee, victim: Victim, source: Radiation) -> None:
    """Roll a dose of rads, less what a suit can still absorb.

    If the total is enough for sickness, the victim throws to resist.
    """
    fighter = victim.fighter
    stopped = figure(Stat.RADS_STOPPED, 0, (knack.effect for knack in fighter.knacks))
    why = Source(f"Rads, {source.dose}", provenance=source.provenance)
    dose = unwelcome_roll(ref, pool(source.rads).roll(), why, victim.purse) * source.times
    rads = max(dose - max(stopped - victim.case.absorbed, 0), 0)
    victim.case.absorbed += dose - rads
    fighter.rads += rads
    announce(ref, fighter, f"{rads} rads", "{} takes {} rads, for {} in all.", rads, fighter.rads)
    if rads and (sickness := ref.rulebook.hazards.sickness(fighter.rads)):
        resist_illness(ref, victim, sickness)


def stay_conscious(ref: Referee, victim: Victim) -> None:
    if victim.fighter.up and not victim.throws(ref, "Staying conscious in vacuum"):
        fall(ref, victim.fighter, Fate.UNCONSCIOUS)


def roll_fall_damage(ref: Referee, victim: Victim, count: int, gravity: Gravity) -> None:
    """Roll `count` of a fall's dice, and add them to `bruises`. The total is capped where more could change nothing."""
    fighter, case = victim.fighter, victim.case
    enough = (fighter.stamina + fighter.profile.stamina * (fighter.profile.body is Body.ROBOT)) * (
        2 if gravity is Gravity.LOW else 1
    )
    if case.bruises < enough and not case.landed:
        case.bruises = min(case.bruises + unwelcome_roll(ref, total(count), FALLING, victim.purse), enough)


def land_gently(ref: Referee, victim: Victim, source: str, dice: int) -> None:
    """Throw Physical to land unhurt."""
    battle, fighter, case = victim
    why = Source(f"Landing by {source}")
    case.landed = passes_throw(
        ref, battle, fighter, Skill.PHYSICAL, why, activity=Activity.ATHLETICS, dice=extra(source, dice), vital=True
    )
    ref.say("{} lands {} ({}).", fighter, "unhurt" if case.landed else "badly", source)


def abandon_capsule(ref: Referee, victim: Victim, capsule: str) -> None:
    victim.fighter.drained[capsule] = victim.fighter.drained.get(capsule, 0) + 1


def apply_fall_damage(ref: Referee, victim: Victim, gravity: Gravity) -> None:
    fighter, case = victim.fighter, victim.case
    if case.landed:
        case.landed = False
        return
    damage, case.bruises = -(-case.bruises // 2) if gravity is Gravity.LOW else case.bruises, 0
    if fighter.profile.body is Body.ROBOT:
        take_damage(ref, victim.battle, fighter, damage)
        return
    _lose_stamina(ref, victim, damage)
    if not fighter.stamina:
        triage(ref, victim, f"{gravity.label} gravity", _FALL_TRIAGE.get(gravity, 0))


def risk_catching_fire(ref: Referee, victim: Victim, damage: str) -> None:
    if victim.throws(ref, "Not catching fire"):
        ref.say("{} gets clear of the flames.", victim.fighter)
    else:
        victim.fighter.burning = damage
        announce(ref, victim.fighter, "Ablaze", "{} catches fire.", major=True)


def take_fire_damage(ref: Referee, victim: Victim) -> None:
    burn(ref, victim.battle, victim.fighter, victim.fighter.burning)


def douse(ref: Referee, victim: Victim, extinguisher: bool) -> None:
    """Spend a round on the flames. The best Physical still standing throws; with nobody, they go out on a 6."""
    battle, fighter, _ = victim
    helpers = [each for each in victim.carers if each.id != fighter.id] + ([fighter] if fighter.up else [])
    if helper := max(helpers, key=lambda each: each.skill(Skill.PHYSICAL), default=None):
        out = extinguisher or passes_throw(ref, battle, helper, Skill.PHYSICAL, DOUSE, vital=True)
    else:
        out = ref.roll(D6, DOUSE, fighter) == 6
    if out:
        fighter.burning = ""
    ref.say("{} is {} on fire.", fighter, "no longer" if out else "still")


def take_rest(ref: Referee, victim: Victim, rounds: int) -> None:
    """Ten minutes restore Stamina, and eight hours end Fatigue and free locked powers."""
    fighter = victim.fighter
    if in_a_coma(fighter):
        ref.say("{} is in a coma, and nothing heals.", fighter)
        return
    if rounds >= 10 * MINUTE:
        catch_breath(fighter)
    rest(ref, fighter, rounds)
    announce(
        ref,
        fighter,
        "Rested",
        "{} rests, and has {} Stamina{}.",
        fighter.stamina,
        ", but is Fatigued" if victim.fatigued else "",
    )


def _resists(ref: Referee, victim: Victim, germ: Pathogen) -> bool:
    activity = Activity.RESIST_DISEASE if germ.interval else Activity.RESIST_POISON
    virulence = extra("Virulence", germ.virulence)
    return victim.throws(ref, f"Resisting {germ.name}", virulence, None if isinstance(germ, Irradiation) else activity)


def _lose_stamina(ref: Referee, victim: Victim, damage: int) -> None:
    fighter = victim.fighter
    lost = min(damage, fighter.stamina)
    fighter.stamina -= lost
    announce(ref, fighter, f"−{lost}", "{} loses {} Stamina, and has {} left.", lost, fighter.stamina)
