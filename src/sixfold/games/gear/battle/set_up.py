"""The first scene of a battle. It generates any random map and forces, and holds the map so that it is saved once."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sixfold.board.hexes import Grid
from sixfold.board.regions import Region
from sixfold.dice.stream import Stream
from sixfold.engine.objectives.entries import SideOrders
from sixfold.engine.objectives.words import briefing
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.games.gear.battle.deployment import start_area
from sixfold.games.gear.battle.objectives import give_mission, situation
from sixfold.games.gear.battle.rounds import Rounds
from sixfold.games.gear.battle.state import Battle, Piece, SideState
from sixfold.games.gear.battle.victory import result
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.combat.command import CommandPoints, Spending
from sixfold.games.gear.combat.options import Departure
from sixfold.games.gear.combat.unit import fresh_unit
from sixfold.games.gear.field.field import Field, TerrainTable, field_from
from sixfold.games.gear.field.generator import Landscape, generate_map
from sixfold.games.gear.forces.at_random import random_force
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.profile import Force, Post
from sixfold.games.gear.rulebook import GearReferee, Rulebook
from sixfold.inputs.errors import InputError, inside

_SEEDS = 10**9
SAMPLE_SEED = 0  # of the random map and forces that a scenario is checked with


class SidePlan(Struct, frozen=True):
    """A side's force, or else the budget and faction for a random one."""

    name: str
    force: Force | None
    budget: int
    faction: Faction | None
    spending: Spending
    orders: SideOrders = SideOrders()
    start: Region | None = None


class MapSettings(NamedTuple):
    """How to generate a map."""

    landscape: Landscape | None
    grid: Grid
    symmetric: bool


class BattleSetUp(Scene, kw_only=True, tag="Engagement"):
    title: str
    rows: tuple[str, ...]  # the map; empty until it is generated from `survey`
    survey: MapSettings | None
    terrain: TerrainTable
    armies: tuple[SidePlan, ...]  # emptied once the battle's units are made
    last_round: int
    night: bool
    simplified: bool
    departures: tuple[Departure, ...] = ()
    ended: Battle | None = None

    def step(self, ref: GearReferee) -> Next:
        ref.chapter("{}", self.title)
        try:
            forces, battle = self.prepare(lambda: ref.draw(_SEEDS), ref.rulebook)
        except InputError:  # this random map or force does not suit the objectives; the checked sample does
            forces, battle = self.prepare(lambda: SAMPLE_SEED, ref.rulebook)
        for army, force in zip(self.armies, forces, strict=True):
            units = counted(sum(1 for _ in force.units()), "unit")
            ref.say("{} brings {} in {}, of {} TV.", army, units, counted(len(force.groups), "group"), f"{force.tv:,}")
        self.armies, self.survey = (), None
        if battle.mission:
            battle.use_field(self.field())
            for line in briefing(situation(battle, battle.mission)):
                ref.say("{}", line)
        return Rounds(battle)

    def prepare(self, seed: Callable[[], int], rulebook: Rulebook) -> tuple[list[Force], Battle]:
        """Make the map, the forces and the battle. Raises `InputError` if the sides' orders do not suit them."""
        if self.survey:
            self.rows = generate_map(seed(), *self.survey).rows
        forces = [army.force or raise_force(army, seed(), rulebook) for army in self.armies]
        battle = self.muster(forces, rulebook)
        for index, (army, force) in enumerate(zip(self.armies, forces, strict=True)):
            if army.start:
                with inside("sides", index, "start"):
                    battle.sides[army.name].start = start_area(self.field(), army.start, len(list(force.units())))
        if any(army.orders != SideOrders() for army in self.armies):
            give_mission(battle, self.field(), {army.name: army.orders for army in self.armies})
        return forces, battle

    def share_with(self, child: Scene) -> None:
        assert isinstance(child, Rounds)
        child.battle.use_field(self.field())

    def resume(self, ref: GearReferee, child: Scene) -> Next:
        assert isinstance(child, Rounds)
        self.ended = child.battle
        return Finished(result(child.battle) or "")

    def field(self) -> Field:
        return field_from(self.rows, self.terrain)

    def muster(self, forces: Sequence[Force], rulebook: Rulebook) -> Battle:
        names = Counter(unit.name for force in forces for unit in force.units())
        pieces: dict[str, Piece] = {}
        sides: dict[str, SideState] = {}
        for letter, army, force in zip("ab", self.armies, forces, strict=True):
            own = list(self._pieces(letter, army.name, force, names, rulebook))
            leaders = tuple(piece.id for post in Post for piece in own if piece.unit.profile.post is post)
            pieces |= {piece.id: piece for piece in own}
            sides[army.name] = SideState(army.name, leaders, list(force.strikes))
        return Battle(
            title=self.title,
            pieces=pieces,
            sides=sides,
            commands={army.name: CommandPoints(0, army.spending) for army in self.armies},
            agreed_tv=max(army.budget for army in self.armies),
            last_round=self.last_round,
            night=self.night,
        )

    def _pieces(self, letter: str, side: str, force: Force, names: Counter[str], rulebook: Rulebook) -> Iterator[Piece]:
        """A unit name that both sides use gains the side's letter. A repeated group name gains the group's number."""
        groups, numbers = Counter(group.name for group in force.groups), count(1)
        for place, group in enumerate(force.groups, 1):
            name = f"{group.name} ({place})" if groups[group.name] > 1 else group.name
            for profile in group.units:
                shared = names[profile.name] > 1
                unique = replace(profile, name=f"{profile.name} {letter.upper()}") if shared else profile
                yield Piece(
                    fresh_unit(
                        unique, f"{letter}{next(numbers)}", side, name, rulebook, self.simplified, self.departures
                    )
                )


def raise_force(army: SidePlan, seed: int, rulebook: Rulebook) -> Force:
    return build_force(random_force(Stream(seed, "force"), army.budget, rulebook, army.faction), rulebook)
