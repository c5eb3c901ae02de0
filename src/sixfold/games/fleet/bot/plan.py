"""What the objectives ask of one side's units, at the moment of a decision."""

from functools import cached_property

from sixfold.engine.objectives.mission import CROSSINGS, Decides, Goal, Situation
from sixfold.engine.objectives.valuation import Errand, errands, target_value, wards
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.battle.victory import situation, standing
from sixfold.games.fleet.rulebook import Rulebook, TargetType
from sixfold.games.fleet.units import Unit


class Plan:
    """Each part is worked out when it is first asked for, and a plain fight needs few of them."""

    def __init__(self, rules: Rulebook, battle: Battle, side: str) -> None:
        self.rules, self.battle, self.side = rules, battle, side

    @cached_property
    def now(self) -> Situation:
        return situation(self.battle)

    @cached_property
    def targets(self) -> list[Unit]:
        return self.battle.targets(self.side)

    @cached_property
    def standing(self) -> float:
        return standing(self.battle, self.side)

    @property
    def is_about_places(self) -> bool:
        """Whether a place decides the battle, so that losses matter little."""
        return any(each.decides is not Decides.NOTHING for each in self.battle.mission.open(Goal.HOLD, *CROSSINGS))

    @property
    def is_raiding(self) -> bool:
        """Whether the battle turns on stopping the enemy's runners, whatever that costs."""
        mission = self.battle.mission
        return {each.side for each in mission.open(*CROSSINGS) if each.decides is Decides.BATTLE} == {
            mission.enemy(self.side)
        }

    @property
    def is_on_points(self) -> bool:
        return all(each.decides is Decides.NOTHING for each in self.battle.mission.objectives)

    @cached_property
    def wards(self) -> list[Unit]:
        """The ships that the others guard."""
        ids = wards(self.battle.mission, self.side)
        return [unit for unit in self.battle.of(self.side) if unit.id in ids and unit.is_ship] if ids else []

    def errand(self, unit: Unit) -> Errand | None:
        return self._errands.get(unit.id)

    def is_called_away(self, unit: Unit) -> bool:
        """Whether it has an errand that cannot wait for the fight."""
        return unit.id in self._errands and self._errands[unit.id].urgent

    def troops_errand(self, ship: Unit) -> Errand | None:
        """Where the land units aboard a ship are wanted."""
        troops = (
            (unit for unit in self.battle.passengers(ship) if unit.element is TargetType.LAND) if self._errands else ()
        )
        return next((errand for unit in troops if (errand := self.errand(unit)) and not errand.leaves), None)

    def worth(self, unit: Unit) -> float:
        """The value of each hit taken from a unit. The last few count for more, since they finish it."""
        return self.value(unit) * 2 / (unit.full_hits + unit.hits)

    def value(self, unit: Unit) -> float:
        """Its cost, or more if an objective depends on it."""
        return unit.cost * self._values.get(unit.id, 1)

    @property
    def has_key_units(self) -> bool:
        return bool(self._values)

    def is_key(self, unit: Unit) -> bool:
        return unit.id in self._values

    @cached_property
    def _errands(self) -> dict[str, Errand]:
        mission = self.battle.mission
        return {} if mission.is_plain_fight and not mission.retreats else errands(self.now, self.side)

    @cached_property
    def _values(self) -> dict[str, float]:
        """A ship is as important as what it carries, and a shore battery as the troops that it can shell."""
        values = {} if self.battle.mission.is_plain_fight else target_value(self.now)
        units = self.battle.units if values else ()
        for unit in (unit for unit in units if unit.element is TargetType.LAND and unit.id in values):
            for other in units:
                if other.id == unit.aboard or (other.side != unit.side and not other.engines):
                    values[other.id] = max(values.get(other.id, 1), values[unit.id])
        return values
