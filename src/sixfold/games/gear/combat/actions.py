"""The other actions of a fight that need no map. Each spends its own action."""

from fractions import Fraction

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.games.gear.combat.command import DEFENSE, NO_COMMANDS, Commands, roll_test
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.harm import Impact
from sixfold.games.gear.combat.modifiers import aiming, defense_check
from sixfold.games.gear.combat.odds import AttackRolls
from sixfold.games.gear.combat.situation import Situation, SpeedBand, doubling_bands, range_band
from sixfold.games.gear.combat.skill import margin
from sixfold.games.gear.combat.unit import Unit

DESIGNATOR = Source("Target Designator", 2)
BREAK_FREE = Source("Break free", provenance=Provenance.HOUSE)


def reload(ref: Referee, unit: Unit, gun: int) -> None:
    unit.spend_action()
    unit.refit(gun, unit.guns[gun].reloaded())
    note(ref, unit, "{} reloads its {}.", unit.guns[gun].name, tag="Reloads")


def designation(unit: Unit, target: Unit, situation: Situation) -> AttackRolls | None:
    """The rolls to tag a target, if a designator reaches it. Any margin succeeds."""
    band = range_band(doubling_bands(unit.rating(Perk.TARGET_DESIGNATOR)), situation.range)
    if not (band and unit.has(Perk.TARGET_DESIGNATOR) and unit.can_fire):
        return None
    check = unit.check("gunnery", *aiming(unit, band, situation, target))
    return AttackRolls(check, defense_check(target, situation), Impact(0, 1))


def designation_odds(rolls: AttackRolls) -> Odds:
    def solve() -> dict[Band, Fraction]:
        return {
            Band(Tone.BEST, "Tagged") if harm else Band(Tone.WORST, "Miss"): odds
            for harm, odds in rolls.exact().items()
        }

    return Odds("Designator", solve)


def designate(ref: Referee, unit: Unit, target: Unit, situation: Situation, commands: Commands = NO_COMMANDS) -> bool:
    """A hit gives Guided weapons +2 against the target for the round."""
    rolls = designation(unit, target, situation)
    assert rolls
    unit.spend_action()
    total = roll_test(ref, unit, rolls.attack, DESIGNATOR, commands)
    hit = total >= 0 and margin(total, roll_test(ref, target, rolls.defense, DEFENSE, commands, total - 1)) > 0
    target.tagged |= hit
    template = "{} is tagged by {}'s designator." if hit else "{} slips {}'s designator."
    note(ref, target, template, unit.name, tag="Tagged" if hit else "")
    return hit


def salvage(unit: Unit, wreck: Unit) -> list[int]:
    """The hand-held weapons that a unit could take from an enemy's wreck (p. 1)."""
    if (
        wreck.fighting
        or wreck.side == unit.side
        or not (unit.has(Perk.MANIPULATOR_ARM) and wreck.has(Perk.MANIPULATOR_ARM))
    ):
        return []
    return [
        index
        for index, gun in enumerate(wreck.guns)
        if gun.weapon.hand_held and (gun.ready or gun.reloadable) and gun.weapon.min_size <= unit.profile.size
    ]


def pick_up(ref: Referee, unit: Unit, wreck: Unit, index: int) -> None:
    gun = wreck.guns[index]
    unit.spend_action()
    wreck.guns = (*wreck.guns[:index], *wreck.guns[index + 1 :])
    mount = replace(gun.mount, arc=Arc.FORWARD, link=0)
    unit.guns = (*unit.guns, replace(gun, key=f"{gun.key}-from-{wreck.id}", mount=mount))
    note(ref, unit, "{} takes the {} from the wreck of {}.", gun.name, wreck.name, tag=gun.name)


def recover(ref: Referee, unit: Unit, gun: int) -> None:
    """Pick a thrown blade up again."""
    unit.spend_action()
    unit.refit(gun, replace(unit.guns[gun], thrown=False))
    note(ref, unit, "{} recovers its {}.", unit.guns[gun].name)


def break_free(ref: Referee, unit: Unit, commands: Commands = NO_COMMANDS) -> bool:
    assert unit.entangled
    unit.spend_action()
    hold = unit.entangled[1]
    if free := roll_test(ref, unit, unit.check("piloting"), BREAK_FREE, commands, hold) > hold:
        unit.entangled = None
    note(ref, unit, "{} breaks free." if free else "{} stays entangled.")
    return free


def can_focus(unit: Unit) -> bool:
    return unit.has(Perk.ADVANCED_NEURAL_NET) and not unit.focused


def focus(ref: Referee, unit: Unit) -> None:
    unit.spend_action()
    unit.focused = True
    note(ref, unit, "{} leans on its neural net, for +1 Maneuver this round.")


def can_stabilize(unit: Unit) -> bool:
    return unit.has(Perk.STABILIZER_MOUNT) and not unit.stabilized and unit.speed is SpeedBand.STATIONARY


def stabilize(ref: Referee, unit: Unit) -> None:
    unit.spend_action()
    unit.stabilized = True
    note(ref, unit, "{} sets its Stabilizer Mount.")
