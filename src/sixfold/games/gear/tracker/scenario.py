"""A tracked battle as its file holds it."""

from collections.abc import Callable, Sequence
from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta

from sixfold.engine.rules.game import Report, Scenario, Seat
from sixfold.engine.rules.scenes import DRAW, Scene
from sixfold.games.gear.combat.command import CommandPoints, Spending
from sixfold.games.gear.combat.options import Options
from sixfold.games.gear.combat.unit import fresh_unit
from sixfold.games.gear.forces.design import ForceDesign
from sixfold.games.gear.forces.summaries import legal_force
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.tracker.draw import force_cards
from sixfold.games.gear.tracker.ledger import TABLE, Ledger, TrackedForce
from sixfold.games.gear.tracker.tracker import Tracker
from sixfold.inputs.convert import OWN_FILE, also
from sixfold.inputs.errors import inside
from sixfold.inputs.names import fold


class TrackerScenario(Scenario, frozen=True, kw_only=True):
    real_dice: ClassVar[bool] = True

    forces: Annotated[tuple[Annotated[ForceDesign, OWN_FILE], ...], Meta(min_length=2, max_length=2)]
    rounds: Annotated[int, Meta(ge=1, le=99)] = 8
    simplified_damage: bool = False
    options: Options = Options()
    centimetres: Annotated[bool, also("centimeters")] = False  # the unit of a distance that is typed without one
    command_points: Spending = Spending.ASK

    def seats(self) -> Sequence[Seat]:
        return [Seat(TABLE, TABLE, "The table")]

    def results(self) -> Sequence[str]:
        return [*self._names(), DRAW]

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        saved = msgspec.json.encode(self._tracker(rulebook))
        return lambda: msgspec.json.decode(saved, type=Tracker)

    def report(self, rulebook: Rulebook) -> Report:
        tracker = self._tracker(rulebook)
        forces = [{"name": army.name, "tv": army.tv, "units": len(army.units)} for army in tracker.ledger.armies]
        return Report(tracker.title, force_cards(tracker.ledger), {"kind": self.kind, "forces": forces})

    def _names(self) -> list[str]:
        """The forces' names. The winner's name is the result, so they must differ from each other and from "draw"."""
        names = [force.name or (force.faction.label if force.faction else "Force") for force in self.forces]
        distinct = len({DRAW, *map(fold, names)}) > len(names)
        return names if distinct else [f"{name} {letter}" for name, letter in zip(names, "AB", strict=True)]

    def _tracker(self, rulebook: Rulebook) -> Tracker:
        armies = []
        for side, (name, design) in enumerate(zip(self._names(), self.forces, strict=True)):
            with inside("forces", side):
                force = legal_force(design, rulebook)
            grouped = [(group.name, profile) for group in force.groups for profile in group.units]
            units = [
                fresh_unit(
                    profile,
                    f"{'ab'[side]}{number}",
                    name,
                    group,
                    rulebook,
                    self.simplified_damage,
                    self.options.in_force(),
                )
                for number, (group, profile) in enumerate(grouped, 1)
            ]
            for unit in units:
                unit.seat = TABLE
            armies.append(
                TrackedForce(name, units, CommandPoints(spending=self.command_points), list(force.strikes), force.tv)
            )
        _tell_apart(*armies)
        return Tracker(self.title or "Battle tracker", Ledger(armies, self.rounds, centimetres=self.centimetres))


def _tell_apart(first: TrackedForce, second: TrackedForce) -> None:
    shared = {unit.name for unit in first.units} & {unit.name for unit in second.units}
    for letter, army in zip("AB", (first, second), strict=True):
        for unit in (unit for unit in army.units if unit.name in shared):
            unit.profile = msgspec.structs.replace(unit.profile, name=f"{unit.name} {letter}")
