"""Spending the dice that Evasive Maneuvers have won."""

from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.space.starship import Starship, Station


class SpendEvasion(YesOrNo, tag="SpendEvasion"):
    reaction = "Spend a die of Evasive Maneuvers"
    ship: Starship
    attack: str

    def question(self) -> str:
        return f"{self.ship.name} has {self.ship.footing.evasion}D of evasion. Spend one against {self.attack}?"

    def subject(self) -> str:
        return self.ship.id

    def option(self, choice: bool) -> Option:
        return Option("Spend a die", "The attack is at -1D.") if choice else Option("Keep it")


def evades(ref: Referee, ship: Starship, attack: str) -> bool:
    """Whether the Pilot chooses to spend a die on this attack. The caller takes it from the pool."""
    pilot = ship.first_at(Station.PILOT)
    return bool(ship.footing.evasion and pilot and ref.ask(pilot.seat, SpendEvasion(ship, attack)))
