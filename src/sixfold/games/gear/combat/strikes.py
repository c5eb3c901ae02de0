"""Off-table artillery, air and orbital strikes (p. 3), from the moment that the call gets through."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import Strike, StrikeType
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat.attacks import Barrage, defend
from sixfold.games.gear.combat.command import NO_COMMANDS, Commands, roll_test
from sixfold.games.gear.combat.electronics import transmit
from sixfold.games.gear.combat.events import note, put_out
from sixfold.games.gear.combat.harm import Harm, Payload, impact_on
from sixfold.games.gear.combat.modifiers import defense_check
from sixfold.games.gear.combat.odds import AttackRolls, Chances, damage_bands
from sixfold.games.gear.combat.options import Departure
from sixfold.games.gear.combat.situation import Situation
from sixfold.games.gear.combat.skill import FUMBLE, Check
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee, Rulebook

FROM_AFAR = Situation(range=1)  # neither point blank nor from the rear
_JAMMED = Band(Tone.WORST, "Jammed")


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


def strike_chances(
    kind: StrikeType, caller: Unit, target: Unit, ecm: int, rulebook: Rulebook
) -> dict[Harm | None, Fraction]:
    """None is a call that is jammed."""

    def from_orbit(ref: GearReferee) -> Harm:
        call_strike(ref, kind, caller, [struck := target.copy()])
        return Harm.MISS if struck.fighting else Harm.OVERKILL

    if kind is StrikeType.ORBITAL:
        harms: Mapping[Harm, Fraction] = exact_odds(from_orbit, rulebook)
    else:
        harms = strike_rolls(kind, rulebook.strikes[kind], target).exact()
    heard = exact_odds(lambda ref: transmit(ref, caller, ecm, NO_COMMANDS)).get(True, Fraction())
    chances = [(None, 1 - heard), *((harm, heard * odds) for harm, odds in harms.items())]
    return {harm: odds for harm, odds in chances if odds}


def strike_odds(kind: StrikeType, caller: Unit, target: Unit, ecm: int, rulebook: Rulebook) -> Odds:
    def solve() -> dict[Band, Fraction]:
        bands = damage_bands(target.infantry)
        if kind is StrikeType.ORBITAL:
            bands[Harm.OVERKILL] = Band(Tone.BEST, "Destroyed")
        chances = strike_chances(kind, caller, target, ecm, rulebook)
        return {_JAMMED if harm is None else bands[harm]: odds for harm, odds in chances.items()}

    return Odds("Strike", solve)


def strike_worth(kind: StrikeType, caller: Unit, target: Unit, ecm: int, rulebook: Rulebook) -> float:
    """As `Chances.worth`."""
    chances = strike_chances(kind, caller, target, ecm, rulebook)
    return Chances(*(float(chances.get(harm, 0)) for harm in Harm)).worth


def call_strike(
    ref: GearReferee, kind: StrikeType, caller: Unit, targets: Sequence[Unit], commands: Commands = NO_COMMANDS
) -> Barrage | None:
    """The caller has already spent its action.

    Artillery returns the barrage that goes on falling on its hex, unless everyone there has dodged it.
    """
    strike = ref.rulebook.strikes[kind]
    total = roll_test(ref, caller, _check(strike), Source(kind.label, 3), commands)
    if total == FUMBLE:
        note(ref, caller, "{} calls an {}, which goes astray.", kind.label.lower(), tag="Fumble")
        return None
    note(ref, caller, "{} calls an {}, at {}.", kind.label.lower(), total)
    barrage = Barrage(total, _payload(kind, strike), f"The {kind.label.lower()}")
    if kind is StrikeType.ORBITAL:
        for target in targets:
            ref.count_hit(target, barrage.payload.name, caller)
            put_out(ref, target, "{} is destroyed from orbit.")
        return None
    harms = [defend(ref, target, barrage, FROM_AFAR, commands, caller=caller) for target in targets]
    saturates = any(harms) or not targets or Departure.LASTING_ARTILLERY in caller.departures
    return barrage if kind is StrikeType.ARTILLERY and saturates else None


def _check(strike: Strike) -> Check:
    return Check(strike.dice, (("Strike", strike.bonus),))


def _payload(kind: StrikeType, strike: Strike) -> Payload:
    """No other attack modifier applies, so there is none against infantry."""
    return Payload(kind.label, strike.dm, traits=(Trait.ANTI_INFANTRY,), area=kind is StrikeType.ARTILLERY)
