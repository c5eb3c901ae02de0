"""Units and scripted referees for the combat tests."""

from msgspec.structs import replace

from sixfold.engine.referees.scripted import Scripted
from sixfold.games.gear.catalogue.perks import Fitted
from sixfold.games.gear.catalogue.units import Load
from sixfold.games.gear.combat.situation import Shot
from sixfold.games.gear.combat.unit import fresh_unit
from sixfold.games.gear.forces.design import UnitDesign
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.rulebook import read_rulebook

BOOK = read_rulebook()
SLOWED = "4"  # the systems roll that needs no other


def unit(chassis="Hunter", *perks, weapons=None, crew="Qualified", id="a", side="north", group="1", **state):
    """One that has moved 5 hexes at Combat speed, so that its movement modifies nothing."""
    loads = weapons and tuple(Load(load) if isinstance(load, str) else load for load in weapons)
    profile = build_unit(UnitDesign(chassis=chassis, crew=crew, weapons=loads), BOOK)
    fitted = tuple(perk if isinstance(perk, Fitted) else Fitted(perk) for perk in perks)
    built = fresh_unit(replace(profile, perks=(*profile.perks, *fitted)), id, side, group, BOOK)
    return replace(built, **{"moved": 5} | state)


def foe(chassis="Jager", *perks, id="b", **state):
    return unit(chassis, *perks, id=id, side="south", **state)


def dice(*faces, answers=(), lots=()):
    return Scripted(map(int, "".join(faces).replace(" ", "")), answers, lots, BOOK)


def shot(owner, code, *how, **named):
    return Shot(next(n for n, gun in enumerate(owner.guns) if gun.weapon.code == code), *how, **named)


def gun(owner, code):
    return owner.guns[shot(owner, code).gun]


def items(check):
    return {name: amount for name, amount in check.items if amount}
