"""Put damage on a card: detailed, simplified, or to a squad."""

from msgspec.structs import replace

from sixfold.dice.rolls import Dice
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat.command import NO_COMMANDS, Commands, roll_dice
from sixfold.games.gear.combat.events import Attacked, note, put_out
from sixfold.games.gear.combat.harm import Harm, Impact, Payload, armor_after, half_up, impact_on
from sixfold.games.gear.combat.systems import change_speeds, damage_systems
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee

CRASH = Source("Crash", 4)
_CRASH_DIE = Dice(1, lambda faces: Harm.HEAVY if faces[0] > 4 else Harm.LIGHT, show=lambda harm: harm.label)
_PLAIN = Payload("", 0)


def apply_attack(
    ref: GearReferee,
    target: Unit,
    payload: Payload,
    impact: Impact,
    margin: int,
    means: str,
    source: str = "",
    commands: Commands = NO_COMMANDS,
    missed_by: str = "",
    by: Unit | None = None,
) -> Harm:
    """Report an attack that has been rolled, and apply what it does. Returns the grade that it came to."""
    harm, damage = impact.harm(margin), impact.damage(margin)
    ref.tell(Attacked(source, means, target, margin, damage, impact.armor, harm, missed_by))
    if harm > Harm.NO_EFFECT:
        ref.count_hit(target, payload.name, by)
    if margin:
        harm = _take(ref, target, payload, impact, damage, commands)
        if Trait.BURN in payload.traits and target.fighting and damage > 1:
            target.burning = (*target.burning, damage // 2)
    return harm


def burn(ref: GearReferee, unit: Unit, commands: Commands = NO_COMMANDS) -> None:
    """Step 4: each Slow Burn hit of the round comes again at half its damage."""
    fires, unit.burning = unit.burning, ()
    for damage in fires:
        if unit.fighting:
            impact = impact_on(unit, _PLAIN)._replace(armor=unit.armor)
            ref.tell(Attacked("", "Fire", unit, 0, damage, impact.armor, impact.grade(damage)))
            _take(ref, unit, _PLAIN, impact, damage, commands)


def crash(ref: GearReferee, unit: Unit, commands: Commands = NO_COMMANDS) -> None:
    """After a fumbled turn at Top speed. A Ram Plate in front halves the damage, which is one grade less."""
    rolled = roll_dice(ref, unit, _CRASH_DIE, CRASH, commands, lambda harm: harm is Harm.HEAVY, _CRASH_DIE.show)
    harm = Harm(rolled - impact_on(unit, Payload("", 0, collision=True)).halved)
    note(ref, unit, "{} crashes: {}.", harm.label, tag="Crash")
    ref.count_hit(unit, CRASH.name)
    suffer(ref, unit, harm, commands=commands)


def suffer(
    ref: GearReferee, unit: Unit, harm: Harm, payload: Payload = _PLAIN, commands: Commands = NO_COMMANDS
) -> Harm:
    """Apply one grade of damage to a vehicle, and return it, made Heavy if it fell on an Exposed system."""
    if harm < Harm.LIGHT:
        return harm
    haywire = Trait.HAYWIRE in payload.traits
    if harm is Harm.OVERKILL:
        put_out(ref, unit, "{} is destroyed.")
    elif unit.simplified:
        _simplified(ref, unit, harm, haywire)
    else:
        heavy, armor = harm is Harm.HEAVY, unit.armor
        unit.lights, unit.heavies = unit.lights + (not heavy), unit.heavies + heavy
        unit.armor = armor_after(armor, harm, payload)
        rolls = 1 + haywire + (haywire and unit.has(Perk.VULNERABLE_TO_HAYWIRE))
        if damage_systems(ref, unit, heavy, rolls, payload.called, commands):
            unit.lights, unit.heavies = unit.lights - 1, unit.heavies + 1
            unit.armor, harm = armor_after(armor, Harm.HEAVY, payload), Harm.HEAVY
    if harm is Harm.LIGHT and unit.fighting and unit.rating(Perk.SHIELD):
        unit.halve(Perk.SHIELD)
        note(ref, unit, "{}: Shield down to {}.", unit.rating(Perk.SHIELD))
    return harm


def lose_troopers(ref: Referee, squad: Unit, survivors: tuple[int, ...]) -> None:
    fallen, squad.troopers = len(squad.troopers) - len(survivors), survivors
    if not survivors:
        put_out(ref, squad, "{} is wiped out.")
    elif fallen:
        note(ref, squad, "{} loses {}, and has {} left.", counted(fallen, "trooper"), len(survivors), tag=f"-{fallen}")
    standing = len(survivors)
    for index, gun in reversed(list(enumerate(squad.guns))):  # the weapons listed first are the first to fall
        squad.refit(index, replace(gun, carriers=(carriers := min(gun.mount.carriers, standing))))
        standing -= carriers


def _take(ref: GearReferee, unit: Unit, payload: Payload, impact: Impact, damage: int, commands: Commands) -> Harm:
    if not unit.infantry:
        return suffer(ref, unit, impact.grade(damage), payload, commands)
    lose_troopers(ref, unit, impact.survivors(damage))
    return impact.grade(damage)


def _simplified(ref: Referee, unit: Unit, harm: Harm, haywire: bool) -> None:
    """Two Lights make a Heavy, and two Heavies destroy (p. 1)."""
    paired, unit.lights = divmod(unit.lights + (harm is Harm.LIGHT) + haywire, 2)
    heavies = paired + (harm is Harm.HEAVY)
    unit.heavies += heavies
    if unit.heavies > 1:
        put_out(ref, unit, "{} is destroyed by its second Heavy damage.")
    elif heavies:
        change_speeds(unit, half_up)
        note(ref, unit, "{} has Heavy damage: its MP and its weapons' damage are halved.", tag="Heavy")
