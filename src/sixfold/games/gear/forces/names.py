"""Find what a design names in the catalogues."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from sixfold.games.gear.catalogue.entry import Entry
from sixfold.games.gear.catalogue.perks import PINTLE_GUN, Fitted, Perk
from sixfold.games.gear.catalogue.units import Chassis, Load, Squad, Variant
from sixfold.games.gear.catalogue.weapons import Arc, Mount
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.errors import inside
from sixfold.inputs.names import Names

E = TypeVar("E", bound=Entry)


def find(what: str, name: str, catalogue: Mapping[str, E]) -> E:
    """An entry by its key or its name, however it is spelled."""
    if name in catalogue:
        return catalogue[name]
    return Names(what, ((entry, (key, entry.name)) for key, entry in catalogue.items())).find(name)


def find_model(name: str, rulebook: Rulebook) -> Chassis | Squad | Variant:
    """A user's chassis or squad comes before a variant of the same name."""
    if name in rulebook.chassis:
        return rulebook.chassis[name]
    models: dict[str, Chassis | Squad | Variant] = {**rulebook.chassis, **rulebook.infantry}
    return find("chassis", name, models | {key: each for key, each in rulebook.variants.items() if key not in models})


def find_body(name: str, rulebook: Rulebook) -> Chassis | Squad:
    """For a variant, the chassis that it is built on."""
    model = find_model(name, rulebook)
    return find("chassis", model.chassis, rulebook.chassis) if isinstance(model, Variant) else model


def pintle_mounts(perks: Iterable[Fitted], rulebook: Rulebook) -> list[Mount]:
    pintles = [fitted for fitted in perks if fitted.perk is Perk.PINTLE_MOUNT]
    weapons = (find("infantry weapon", fitted.weapon or PINTLE_GUN, rulebook.small_arms) for fitted in pintles)
    return [
        Mount(weapon, weapon.rounds, Arc.toward(fitted.facing)) for fitted, weapon in zip(pintles, weapons, strict=True)
    ]


def mounts_of(loads: Iterable[Load], rulebook: Rulebook) -> tuple[Mount, ...]:
    mounts = []
    for index, load in enumerate(loads):
        with inside("weapons", index):
            weapon = find("weapon", load.code, rulebook.weapons)
        mounts.append(Mount(weapon, weapon.rounds if load.ammo is None else load.ammo, load.arc, load.link))
    return tuple(mounts)
