"""The End phase: rearming (sections II and VII), unloading and morale."""

from collections.abc import Sequence

from sixfold.board.cell_sets import Cell
from sixfold.dice.rolls import chance
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.fleet.battle.state import ActResult, Battle
from sixfold.games.fleet.fleets.fitting import arm, full_loads, load_name
from sixfold.games.fleet.rulebook import FleetReferee, Rulebook
from sixfold.games.fleet.sea import STEP, label
from sixfold.games.fleet.units import NOWHERE, Unit

MORALE = Source("Morale fails", provenance=Provenance.HOUSE)
Load = tuple[str, ...]


class Rearm(PickOne[Load], tag="Rearm"):
    rules: Rulebook
    unit: Unit
    loads: Sequence[Load]

    def question(self) -> str:
        return f"What is {self.unit.name} armed with?"

    def subject(self) -> str:
        return self.unit.aboard

    def routine(self) -> bool:
        return not any(mount.spent for mount in self.unit.mounts)

    def choices(self) -> Sequence[Load]:
        return self.loads

    def key(self, choice: Load) -> str:
        return "+".join("".join(c if c.isalnum() else "-" for c in store) for store in choice)

    def option(self, choice: Load) -> Option:
        return Option(load_name(self.rules, choice))


class Unload(PickOne[Cell], tag="Unload"):
    opens_step = True

    unit: Unit
    cells: Sequence[Cell]

    def question(self) -> str:
        return f"Where does {self.unit.name} go ashore?"

    def subject(self) -> str:
        return self.unit.aboard

    def choices(self) -> Sequence[Cell]:
        return [*self.cells, NOWHERE]

    def key(self, choice: Cell) -> str:
        return "stay" if choice == NOWHERE else label(choice)

    def option(self, choice: Cell) -> Option:
        return Option("Stay aboard") if choice == NOWHERE else Option(f"At {label(choice)}", points_at=label(choice))


def end_phase(ref: FleetReferee, battle: Battle, unit: Unit) -> ActResult:
    if unit.aboard:
        return _rearm(ref, battle, unit) if unit.flies else _unload(ref, battle, unit)
    rules = ref.rulebook
    tested = unit.bloodied and not rules.races[battle.force(unit.side).race].robots
    unit.shaken, unit.bloodied = tested and ref.roll(chance(rules.combat.morale_fails), MORALE, unit), False
    if tested:
        ref.say("{} is shaken, and will neither move nor fire next turn." if unit.shaken else "{} holds firm.", unit)
    return ActResult.DONE if tested else ActResult.SKIPPED


def _rearm(ref: FleetReferee, battle: Battle, unit: Unit) -> ActResult:
    """A whole turn on deck gives any load, free. A helicopter that was bought unarmed stays so."""
    rules = ref.rulebook
    loads = sorted(full_loads(rules.aircraft[unit.type], shipborne=True), key=lambda load: load != unit.load)
    if not (unit.resting and loads) or (unit.helicopter and not unit.load):
        return ActResult.SKIPPED
    load = ref.ask(unit.side, Rearm(rules, unit, loads)) if len(loads) > 1 else loads[0]
    if load != unit.load or any(mount.spent for mount in unit.mounts):
        arm(rules, battle.force(unit.side).race, unit, load)
        ref.say("{} is armed with: {}.", unit, load_name(rules, load))
    return ActResult.DONE


def _unload(ref: Referee, battle: Battle, unit: Unit) -> ActResult:
    cells = [unit.at + step for step in STEP if unit.at + step in battle.sea.land]
    if not (cells := [cell for cell in cells if cell not in battle.held_by_enemy(unit.side)]):
        return ActResult.SKIPPED
    if (cell := ref.ask(unit.side, Unload(unit, cells))) != NOWHERE:
        unit.at, unit.aboard = cell, ""
        ref.say("{} goes ashore at {}.", unit, label(cell))
    return ActResult.DONE
