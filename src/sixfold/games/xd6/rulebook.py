"""The rulebook: every table and catalogue in `data`, typed, with any house rules laid over it."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from msgspec import Struct

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import RollTable
from sixfold.games.xd6.catalogue import entries, equipment, machines
from sixfold.games.xd6.catalogue.effects import Effect
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.vocabulary import Aspect
from sixfold.games.xd6.designs.robot import SampleRobot
from sixfold.games.xd6.designs.ship import SampleShip
from sixfold.games.xd6.generators.tables import Setting
from sixfold.games.xd6.tables.adventures import Adventures
from sixfold.games.xd6.tables.craft import CraftTables
from sixfold.games.xd6.tables.hazards import HazardTables, Pathogen
from sixfold.games.xd6.tables.trade import TradeTables
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import Names, find_key

E = TypeVar("E", bound=Entry, covariant=True)

_BRACKETED = re.compile(r"([^(]+)\((.*)\)\s*")


class Pick(Struct, Generic[E], frozen=True):
    """An entry, with the variety or subject that was written after it in brackets."""

    entry: E
    detail: str = ""

    @property
    def name(self) -> str:
        return f"{self.entry.name} ({self.detail})" if self.detail else self.entry.name

    @property
    def variety(self) -> int:
        return self.entry.varieties.index(self.detail) if self.entry.varieties else 0

    @property
    def effects(self) -> list[Effect]:
        return [effect for effect in self.entry.effects if not effect.only or self._is(effect.only)]

    def _is(self, variety: str) -> bool:
        """A talent's subject is free text, so "Vehicles" or "mechanic" passes for "vehicle mechanics"."""
        if self.entry.varieties:
            return variety == self.detail
        written = self.detail.lower().split()
        return any(
            word.startswith(key.removesuffix("s")) for key in variety.split() if key != "systems" for word in written
        )


class Rulebook(Setting, frozen=True, dict=True, kw_only=True):
    tech_ages: dict[TechAge, Entry]
    skills: dict[Skill, Entry]
    archetypes: dict[str, entries.Archetype]
    aliens: dict[str, entries.Alien]
    talents: dict[str, entries.Talent]
    powers: dict[str, entries.Power]
    packages: dict[str, entries.Package]
    npcs: dict[str, entries.Npc]
    wages: dict[str, entries.Wage]
    living: dict[str, entries.LivingStandard]
    loss: dict[str, entries.LossResult]
    loss_table: RollTable[str]
    armor: dict[str, equipment.Armor]
    weapons: dict[str, equipment.Weapon]
    aspects: dict[Aspect, Entry]
    accessories: dict[str, equipment.Accessory]
    gear: dict[str, equipment.Item]
    drugs: dict[str, equipment.Item]
    devices: dict[str, equipment.Item]
    cybernetics: dict[str, equipment.Implant]
    vehicles: dict[str, machines.Vehicle]
    chassis: dict[str, machines.Chassis]
    locomotions: dict[str, machines.Locomotion]
    manipulators: dict[str, machines.Arm]
    brains: dict[str, machines.Brain]
    brain_mods: dict[str, machines.BrainModification]
    robot_upgrades: dict[str, machines.Upgrade]
    fittings: dict[str, machines.Fitting]
    robots: dict[str, SampleRobot]
    hulls: dict[str, machines.Hull]
    travel: dict[str, machines.Travel]
    ship_mods: dict[str, machines.Modification]
    ships: dict[str, SampleShip]
    craft: CraftTables
    hazards: HazardTables
    trade: TradeTables
    adventures: Adventures

    def __post_init__(self) -> None:
        super().__post_init__()
        with inside("adventures", "figures"):
            for name in self.adventures.figures:
                self.find(self.npcs, name)

    @cached_property
    def goods(self) -> dict[str, equipment.Item]:
        """Everything that can be a line of equipment."""
        shelves = (self.weapons, self.armor, self.gear, self.drugs, self.devices, self.vehicles)
        goods = {item.name: item for shelf in shelves for entry in shelf.values() for item in entry.versions()}
        loads = {each.name: each.encumbrance for each in self.chassis.values()}
        robots = (each.for_sale(loads.get(each.design.chassis)) for each in self.robots.values())
        return {**goods, **{robot.name: robot for robot in robots}}

    @cached_property
    def weapon_versions(self) -> dict[str, equipment.Weapon]:
        """The weapons, with their models."""
        return {each.name: each for entry in self.weapons.values() for each in entry.versions()}

    @cached_property
    def attachments(self) -> dict[str, equipment.Accessory]:
        """The accessories, with their models."""
        return {each.name: each for entry in self.accessories.values() for each in entry.versions()}

    @cached_property
    def poisons(self) -> dict[str, Pathogen]:
        """The pathogens that strike only once."""
        return {id: germ for id, germ in self.hazards.pathogens.items() if not germ.interval}

    def find(self, catalogue: Mapping[Any, E], name: str) -> E:
        """The entry that a name spells, in one of this rulebook's catalogues."""
        return self._names(catalogue).find(name)

    def pick(self, catalogue: Mapping[Any, E], written: str) -> Pick[E]:
        """As `find`, for a name that may be followed by brackets: "Scholar (biology)"."""
        bracketed = None if self._names(catalogue).get(written) else _BRACKETED.fullmatch(written)
        name, detail = (bracketed[1].strip(), bracketed[2].strip()) if bracketed else (written, "")
        entry = self.find(catalogue, name)
        if entry.varieties and not detail:
            raise InputError(f"say which: {' or '.join(f'{entry.name} ({kind})' for kind in entry.varieties)}")
        if detail and not entry.varieties and not (isinstance(entry, entries.Talent) and entry.subject):
            raise InputError(f"{entry.name} takes nothing in brackets, so drop {quoted(detail)}")
        return Pick(entry, find_key("variety", detail, entry.varieties) if entry.varieties else detail)

    def picks(self, catalogue: Mapping[Any, E], names: Iterable[str], *path: str | int) -> list[Pick[E]]:
        """As `pick`, for a list of names. `path` is the list's place in its document, for error messages."""
        picked = []
        for index, written in enumerate(names):
            with inside(*path, index):
                picked.append(self.pick(catalogue, written))
        return picked

    def _names(self, catalogue: Mapping[Any, E]) -> Names[E]:
        if id(catalogue) not in self._indexes:
            noun = next(iter(catalogue.values())).noun if catalogue is not self.goods else "item"
            spellings = ((entry, (entry.name, *entry.also)) for entry in catalogue.values())
            self._indexes[id(catalogue)] = Names(noun, spellings)
        return self._indexes[id(catalogue)]

    @cached_property
    def _indexes(self) -> dict[int, Names[Any]]:
        return {}


# For a rule that reads the rulebook. One that only rolls, asks and tells takes a plain `Referee`.
XD6Referee = Referee[Rulebook]
