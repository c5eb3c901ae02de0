"""The scenario file for a fight, with any vehicles and hacks in it."""

from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.engine.rules.game import Name, Report
from sixfold.engine.rules.scenes import Scene
from sixfold.games.xd6.catalogue.machines import Going, Medium
from sixfold.games.xd6.designs.base import Choice, Choices
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.members import MOST_A_SIDE, Member
from sixfold.games.xd6.fights.scenario import FightScenario, FightSide
from sixfold.games.xd6.fights.state import BandNumber, Team
from sixfold.games.xd6.hacking.scenario import GoalEntry, goals_of
from sixfold.games.xd6.mixed.draw import cards
from sixfold.games.xd6.mixed.fight import MixedFight
from sixfold.games.xd6.mixed.hacks import could_hack
from sixfold.games.xd6.mixed.state import MixedState, TargetSystem
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.vehicles.fitting_out import crewed_vehicle
from sixfold.games.xd6.vehicles.scenario import model_named, weapons_named
from sixfold.games.xd6.vehicles.state import CrewedVehicle, VehicleFate
from sixfold.inputs.convert import SHORTHAND
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key


class Transport(Struct, frozen=True, kw_only=True):
    """A vehicle in a fight. `mounts` are weapons bolted on besides the model's own."""

    model: Annotated[Choice, SHORTHAND]
    name: Name = ""
    mounts: Choices = ()
    control_rig: bool = False


class HackEntry(Struct, frozen=True, kw_only=True):
    """With a `terminal`, anyone in that band can hack. Otherwise it takes a computer, and can be done anywhere."""

    goals: Annotated[tuple[GoalEntry, ...], Meta(min_length=1, max_length=8)]
    terminal: BandNumber | None = None
    encryption: Annotated[int, Meta(ge=0, le=3)] = 0
    earlier_hacks: Annotated[int, Meta(ge=0, le=10)] = 0
    alarm: bool = False
    decides: bool = True


class Rider(Member, frozen=True, kw_only=True):
    """`aboard` names one of the side's vehicles. The first member aboard drives it."""

    aboard: Choice = ""


class MixedSide(FightSide, frozen=True, kw_only=True):
    members: Annotated[tuple[Rider, ...], Meta(min_length=1, max_length=MOST_A_SIDE)]
    transport: Annotated[tuple[Transport, ...], Meta(max_length=4)] = ()
    hack: HackEntry | None = None


class MixedScenario(FightScenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[MixedSide, ...], Meta(min_length=2, max_length=2)]
    going: Going = Going.GOOD

    @property
    def mixed(self) -> bool:
        riders = (each.aboard for side in self.sides for each in side.members)
        machines = any(riders) or any(side.transport or side.hack for side in self.sides)
        return machines or self.going is not Going.GOOD or self.field.vacuum

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        if not self.mixed:
            return FightScenario.opening(self, rulebook)
        saved = msgspec.json.encode(self._fight(rulebook))
        return lambda: msgspec.json.decode(saved, type=MixedFight)

    def report(self, rulebook: Rulebook) -> Report:
        report = FightScenario.report(self, rulebook)
        return replace(report, cards=[*report.cards, *cards(self._fight(rulebook).battle)]) if self.mixed else report

    def _fight(self, rulebook: Rulebook) -> MixedFight:
        plain = Fight.between(self.title or "Fight", self._teams(rulebook), self.field)
        sides = []
        for side in self.sides:
            riders = [(index, each.aboard) for index, each in enumerate(side.members) for _ in range(each.count)]
            sides.append(Machines(side.transport, riders, side.hack))
        return with_machines(plain, sides, rulebook, self.going)


class Machines(NamedTuple):
    """What a side brings. `riders` gives, for each fighter, the place of its entry and the vehicle that it is in."""

    transport: Sequence[Transport] = ()
    riders: Sequence[tuple[int, str]] = ()
    hack: HackEntry | None = None


def with_machines(plain: Fight, sides: Sequence[Machines], book: Rulebook, going: Going = Going.GOOD) -> MixedFight:
    on_foot = plain.battle
    battle = MixedState(teams=on_foot.teams, field=on_foot.field, spots=on_foot.spots, going=going)
    for index, (side, team) in enumerate(zip(sides, battle.teams, strict=True)):
        with inside("sides", index):
            _bring_vehicles(battle, side, team, "ab"[index], book)
            if side.hack:
                battle.systems.append(_system(side.hack, team, "ab"[index]))
    battle.settle()
    return MixedFight(plain.title, battle)


def _bring_vehicles(battle: MixedState, side: Machines, team: Team, letter: str, book: Rulebook) -> None:
    rides: dict[str, CrewedVehicle] = {}
    for index, entry in enumerate(side.transport):
        with inside("transport", index):
            model, mounts = model_named(entry.model, book), weapons_named(entry.mounts, "mounts", book)
            if battle.field.vacuum and model.medium in (Medium.AIR, Medium.HOVER):
                raise InputError(f"a {model.name} needs air, and this fight is in a vacuum", ("model",))
            if (name := entry.name or model.name) in rides:
                raise InputError(f"two vehicles are called {name}; give this one a name", ("name",))
        ride = rides[name] = crewed_vehicle(model, f"{letter}v{index + 1}", name, team.fighters[:1], book, mounts)
        if entry.control_rig:
            ride.adapt_for_control_rig()
        ride.crew, ride.group, battle.parked[ride.id] = [], team.group, 0
    for (index, aboard), fighter in zip(side.riders, team.fighters, strict=False):
        if aboard:
            with inside("members", index, "aboard"):
                if not rides:
                    raise InputError('this side has no vehicles; list them under "transport"')
                _seat(fighter, rides[find_key("vehicle", aboard, list(rides))])
    for ride in rides.values():
        ride.fate = VehicleFate.RUNNING if ride.crew else VehicleFate.STOPPED
        team.vehicles = team.vehicles or ride.running
        battle.vehicles.append(ride)


def _seat(fighter: Fighter, ride: CrewedVehicle) -> None:
    if len(ride.crew) >= ride.seats:
        raise InputError(f"{ride.name} seats only {ride.seats}")
    if fighter.profile.body is Body.CREATURE and not ride.crew:
        raise InputError(f"{fighter.name} cannot drive; list a driver first")
    fighter.riding = ride.id
    ride.crew.append(fighter)


def _system(entry: HackEntry, team: Team, letter: str) -> TargetSystem:
    system = TargetSystem(
        side=team.side,
        goals=goals_of(entry.goals, f"{letter}goal"),
        band=entry.terminal or 0,
        decides=entry.decides,
        encryption=entry.encryption,
        hacks=entry.earlier_hacks,
        alarm=entry.alarm,
    )
    if not any(could_hack(fighter, system) for fighter in team.fighters):
        raise InputError("no one on this side has an OmniComp or an implant; give the band of a terminal", ("hack",))
    return system
