"""Off-table artillery, air and orbital strikes (p. 3), from the moment that the call gets through."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import Strike, StrikeType
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat.attacks import Barrage, defend
from sixfold.games.gear.combat.command import NO_COMMANDS, Commands, roll_test
from sixfold.games.gear.combat.events import note, put_out
from sixfold.games.gear.combat.harm import Harm, Payload, impact_on
from sixfold.games.gear.combat.modifiers import defense_check
from sixfold.games.gear.combat.odds import AttackRolls, roll_key, totals
from sixfold.games.gear.combat.situation import Situation
from sixfold.games.gear.combat.skill import FUMBLE, Check
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee

FROM_AFAR = Situation(range=1)  # neither point blank nor from the rear


def strike_problem(kind: StrikeType, caller: Unit, friends: Iterable[Unit]) -> str:
    """Why a unit cannot call a strike, if it cannot. Line of sight and ECM are for the caller to check."""
    living = [unit for unit in friends if unit.fighting]
    if not any(unit.profile.post and unit.crew for unit in living):
        return "neither the Commander nor the Second is alive"
    if not caller.actions or caller.comms_destroyed:
        return "it takes a saved action and working communications"
    if kind is StrikeType.ORBITAL and not any(unit.has(Perk.SATELLITE_UPLINK) for unit in living):
        return "nobody has a Satellite Uplink"
    return ""


def strike_rolls(kind: StrikeType, strike: Strike, target: Unit) -> AttackRolls:
    """For artillery and air strikes."""
    return AttackRolls(_check(strike), defense_check(target, FROM_AFAR), impact_on(target, _payload(kind, strike)))


def strike_odds(kind: StrikeType, strike: Strike, target: Unit) -> Odds:
    if kind is not StrikeType.ORBITAL:
        return strike_rolls(kind, strike, target).odds()
    ways, throws = totals(roll_key(_check(strike)))
    fumble = Fraction(dict(ways)[FUMBLE], throws)
    return Odds("Strike", lambda: {Band(Tone.BEST, "Destroyed"): 1 - fumble, Band(Tone.WORST, Harm.MISS.label): fumble})


def call_strike(
    ref: GearReferee, kind: StrikeType, caller: Unit, targets: Sequence[Unit], commands: Commands = NO_COMMANDS
) -> Barrage | None:
    """The caller has already spent its action. Artillery returns the barrage that goes on falling on its hex."""
    strike = ref.rulebook.strikes[kind]
    total = roll_test(ref, caller, _check(strike), Source(kind.label, 3), commands)
    if total == FUMBLE:
        note(ref, caller, "{} calls an {}, which goes astray.", kind.label.lower(), tag="Fumble")
        return None
    note(ref, caller, "{} calls an {}, at {}.", kind.label.lower(), total)
    barrage = Barrage(total, _payload(kind, strike), f"The {kind.label.lower()}")
    for target in targets:
        if kind is StrikeType.ORBITAL:
            put_out(ref, target, "{} is destroyed from orbit.")
        else:
            defend(ref, target, barrage, FROM_AFAR, commands)
    return barrage if kind is StrikeType.ARTILLERY else None


def _check(strike: Strike) -> Check:
    return Check(strike.dice, (("Strike", strike.bonus),))


def _payload(kind: StrikeType, strike: Strike) -> Payload:
    """No other attack modifier applies, so there is none against infantry."""
    return Payload(kind.label, strike.dm, traits=(Trait.ANTI_INFANTRY,), area=kind is StrikeType.ARTILLERY)
