"""Exact odds of a Heavy Gear attack, and of a duel."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.files.documents import HouseRules, given_rules
from sixfold.games.gear.combat import duel
from sixfold.games.gear.combat.harm import Impact
from sixfold.games.gear.combat.odds import AttackRolls
from sixfold.games.gear.combat.skill import Check
from sixfold.games.gear.forces.design import QUALIFIED
from sixfold.games.gear.forces.names import find
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.forces.units import stock_unit
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.convert import convert_arguments
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import rulebook

_Dice = Annotated[int, Meta(ge=0, le=12)]
_Modifier = Annotated[int, Meta(ge=-99, le=99)]


class _Attack(Struct, rename="kebab"):
    gunnery: _Dice
    attack_mod: _Modifier
    piloting: _Dice
    defense_mod: _Modifier
    multiplier: Annotated[int, Meta(ge=0, le=9999)]
    armor: Annotated[int, Meta(ge=1, le=9999)]


class _Duel(Struct):
    range: Annotated[int, Meta(ge=1, le=99)]


def attack_odds(
    *,
    gunnery: int | str,
    piloting: int | str,
    multiplier: int | str,
    armor: int | str,
    attack_mod: int | str = 0,
    defense_mod: int | str = 0,
) -> dict[str, Fraction]:
    """One attack on a vehicle. Skills are dice, and a modifier is the sum of all that is added to the roll."""
    given = {"gunnery": gunnery, "attack-mod": attack_mod, "piloting": piloting, "defense-mod": defense_mod}
    asked = convert_arguments(given | {"multiplier": multiplier, "armor": armor}, _Attack)
    rolls = AttackRolls(
        Check(asked.gunnery, (("Modifier", asked.attack_mod),)),
        Check(asked.piloting, (("Modifier", asked.defense_mod),)),
        Impact(asked.multiplier, asked.armor),
    )
    return {harm.label.lower().replace(" ", "-"): chance for harm, chance in rolls.exact().items()}


def duel_odds(
    a: str, b: str, *, range: int | str = 3, a_crew: str = QUALIFIED, b_crew: str = QUALIFIED, rules: HouseRules = None
) -> dict[str, Fraction]:
    """Two stock Gears or Striders trade shots, `range` hexes apart, until one is destroyed. Damage is simplified."""
    distance, book = convert_arguments({"range": range}, _Duel).range, rulebook("gear", given_rules(rules, "gear"))
    return duel.duel_odds(_duellist("a", a, a_crew, book), _duellist("b", b, b_crew, book), distance, book)


def _duellist(place: str, chassis: str, crew: str, book: Rulebook) -> Profile:
    try:
        return stock_unit(find("chassis", chassis, book.chassis).name, book, crew)
    except InputError as error:
        raise InputError(error.cause, place="-".join([place, *map(str, error.path[:1])])) from None
