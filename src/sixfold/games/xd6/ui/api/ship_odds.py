"""Exact odds in Space Combat."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.xd6.catalogue.entries import Level
from sixfold.games.xd6.catalogue.machines import ArmorPair
from sixfold.games.xd6.space import gunnery
from sixfold.inputs.convert import convert_arguments
from sixfold.inputs.errors import InputError, quoted


class _Attack(Struct):
    combat: Level
    dice: Annotated[int, Meta(ge=-12, le=12)]
    guns: Annotated[int, Meta(ge=0, le=20)]
    armor: ArmorPair


def ship_attack_odds(combat: int | str, guns: int | str, armor: str, dice: int | str = 0) -> dict[str, Fraction]:
    """One attack with a ship's guns, before the damage table. `armor` is as in "18/21"; `dice` is net advantage."""
    if armor.count("/") != 1:
        raise InputError(f"expected two numbers such as 18/21, not {quoted(armor)}", place="armor")
    attack = convert_arguments({"combat": combat, "dice": dice, "guns": guns, "armor": armor.split("/")}, _Attack)
    if attack.armor[0] > attack.armor[1]:
        raise InputError(f"the Regular number comes first and is not the higher, unlike {quoted(armor)}", place="armor")
    return gunnery.ship_attack_odds(attack.combat, attack.dice, attack.guns, attack.armor)
