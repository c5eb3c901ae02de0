"""A battle as its file holds it."""

from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.board.hexes import Grid
from sixfold.board.regions import Region
from sixfold.engine.objectives.entries import SideOrders
from sixfold.engine.objectives.words import briefing
from sixfold.engine.rules.former_prices import price_rise
from sixfold.engine.rules.game import Name, Report, Scenario, Seat
from sixfold.engine.rules.scenes import DRAW, Scene
from sixfold.engine.view.drawing import Card
from sixfold.games.gear.battle.deployment import home_ground
from sixfold.games.gear.battle.objectives import situation
from sixfold.games.gear.battle.set_up import SAMPLE_SEED, BattleSetUp, MapSettings, SidePlan, raise_force
from sixfold.games.gear.battle.state import MOST_IN_A_HEX, Battle
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.combat.options import Options
from sixfold.games.gear.field.field import field_of, terrain_table
from sixfold.games.gear.field.generator import USUAL_GRID, Landscape, generate_map
from sixfold.games.gear.field.maps import LEAST_COLUMNS, LEAST_ROWS, MOST_HEXES_ACROSS, Map, stock_map
from sixfold.games.gear.forces.design import DEFAULT_BUDGET, Budget, ForceDesign
from sixfold.games.gear.forces.former_prices import fits_budget
from sixfold.games.gear.forces.summaries import legal_force, roster
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.convert import OWN_FILE, SHORTHAND, also
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import fold

RANDOM_MAP = "random"
_USUAL_NAMES = ("West", "East")


class MapChoice(Struct, frozen=True, kw_only=True):
    """A stock map, or a map's own `file`, or else a generated one. With no `seed`, each battle has a new one."""

    stock: Annotated[Name, SHORTHAND, also("name")] = RANDOM_MAP
    file: Annotated[Map | None, OWN_FILE] = None
    landscape: Landscape | None = None
    seed: int | None = None
    columns: Annotated[int, Meta(ge=LEAST_COLUMNS, le=MOST_HEXES_ACROSS)] = USUAL_GRID.columns
    rows: Annotated[int, Meta(ge=LEAST_ROWS, le=MOST_HEXES_ACROSS)] = USUAL_GRID.rows
    symmetric: bool = False

    @property
    def survey(self) -> MapSettings:
        return MapSettings(self.landscape, Grid(self.columns, self.rows), self.symmetric)

    def fixed(self) -> Map | None:
        named = fold(self.stock) != RANDOM_MAP
        generated = replace(self, stock=RANDOM_MAP, file=None) != MapChoice()
        if named + bool(self.file) + generated > 1:
            raise InputError("give only one of a stock map, a map's file, and the settings of a generated map")
        if self.file:
            with inside("file"):
                self.file.check()
            return self.file
        if named:
            return stock_map(self.stock)
        return None if self.seed is None else generate_map(self.seed, *self.survey)


class SideEntry(SideOrders, frozen=True, kw_only=True):
    """With no `force`, a legal one is raised at random for each battle."""

    name: Name = ""
    force: Annotated[ForceDesign | None, OWN_FILE] = None
    faction: Faction | None = None
    budget: Budget | None = None
    command_points: Spending = Spending.ASK
    start: Region | None = None  # where it deploys, if not along its edge


class BattleScenario(Scenario, frozen=True, kw_only=True):
    map: MapChoice = MapChoice()
    budget: Budget | None = None  # the agreed Threat Value
    rounds: Annotated[int, Meta(ge=1, le=30)] = 8
    night: bool = False
    simplified_damage: bool = False
    options: Options = Options()
    sides: Annotated[tuple[SideEntry, ...], Meta(min_length=2, max_length=2)] = (SideEntry(), SideEntry())

    def seats(self) -> Sequence[Seat]:
        return [Seat(name, name, name[:1].upper() + name[1:]) for name in self._names()]

    def results(self) -> Sequence[str]:
        return [*self._names(), DRAW]

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        set_up = self._set_up(rulebook)
        return lambda: replace(set_up)

    def report(self, rulebook: Rulebook) -> Report:
        set_up = self._set_up(rulebook)
        plan = self.map.fixed()
        terms = [
            ("Map", f"{plan.title or 'Untitled'}, {plan.grid.columns} by {plan.grid.rows}" if plan else "Generated"),
            ("Rounds", f"{self.rounds}, by {'night' if self.night else 'day'}"),
            ("Damage", "Simplified" if self.simplified_damage else "Detailed"),
            *((a.name, f"{a.force.tv:,} TV" if a.force else f"At random, {a.budget:,} TV") for a in set_up.armies),
        ]
        if (battle := _sample(set_up, rulebook)).mission:
            terms.append(("Victory", " ".join(briefing(situation(battle, battle.mission)))))
        terms += [
            ("Remark", price_rise(f"The force of {army.name}", f"{army.force.tv - army.budget:,} TV"))
            for army in set_up.armies
            if army.force and army.force.tv > army.budget
        ]
        rosters = [card for army in set_up.armies if army.force for card in roster(army.force, rulebook)]
        sides = [{"name": a.name, "budget": a.budget, "tv": a.force and a.force.tv} for a in set_up.armies]
        cards = [Card("The battle", ("Term", "Agreed"), tuple(terms)), *rosters]
        return Report(set_up.title, cards, {"kind": self.kind, "sides": sides})

    def _names(self) -> list[str]:
        return [side.name or usual for side, usual in zip(self.sides, _USUAL_NAMES, strict=True)]

    def _set_up(self, rulebook: Rulebook) -> BattleSetUp:
        with inside("map"):
            plan = self.map.fixed()
        field, names, armies = (
            field_of(plan or generate_map(SAMPLE_SEED, *self.map.survey), rulebook),
            self._names(),
            list[SidePlan](),
        )
        for index, (name, side) in enumerate(zip(names, self.sides, strict=True)):
            with inside("sides", index):
                if fold(name) in ("", DRAW, "referee", *map(fold, names[:index])):
                    raise InputError(f"{quoted(name)} cannot name this side; choose another name", ("name",))
                orders = SideOrders(
                    objectives=side.objectives, reinforcements=side.reinforcements, withdraw=side.withdraw
                )
                armies.append(army := replace(self._army(name, side, rulebook), orders=orders, start=side.start))
                units = sum(1 for _ in (army.force or raise_force(army, SAMPLE_SEED, rulebook)).units())
                if not side.start and units > MOST_IN_A_HEX * len(home_ground(field, index, units)):
                    raise InputError("this side's half of the map has too little dry ground for its force")
        set_up = BattleSetUp(
            title=self.title or "Battle",
            rows=plan.rows if plan else (),
            survey=None if plan else self.map.survey,
            terrain=terrain_table(rulebook),
            armies=tuple(armies),
            last_round=self.rounds,
            night=self.night,
            simplified=self.simplified_damage,
            departures=self.options.in_force(),
        )
        if any(army.start or army.orders != SideOrders() for army in armies):
            _sample(set_up, rulebook)
        return set_up

    def _army(self, name: str, side: SideEntry, rulebook: Rulebook) -> SidePlan:
        budget = side.budget or self.budget
        if not side.force:
            return SidePlan(name, None, budget or DEFAULT_BUDGET, side.faction, side.command_points)
        if side.faction:
            raise InputError('"faction" is for a random force, and this side has its own', ("faction",))
        with inside("force"):
            force = legal_force(side.force, rulebook)
            if budget and not fits_budget(side.force, force, budget, rulebook):
                raise InputError(f"this force costs {force.tv:,} TV, and the budget is {budget:,}")
        return SidePlan(name, force, budget or force.tv, None, side.command_points)


def _sample(set_up: BattleSetUp, rulebook: Rulebook) -> Battle:
    """The battle as it might begin. Making it checks the sides' orders."""
    trial = replace(set_up)
    _, battle = trial.prepare(lambda: SAMPLE_SEED, rulebook)
    battle.use_field(trial.field())
    return battle
