"""Ghouls must board (section VI-g)."""

from collections.abc import Sequence
from fractions import Fraction

from sixfold.dice.rolls import total
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.fleet.battle.damage import chosen_mount, count_hit, destroy, wreck
from sixfold.games.fleet.battle.events import Boarded
from sixfold.games.fleet.battle.state import ActResult, Battle
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit

BOARDING = Source("Ghoul boarding")
_OVERRUN = 5
_BANDS = {True: Band(Tone.BEST, "Taken and sunk"), False: Band(Tone.BAD, "You lose a weapon")}


def overruns(ref: Referee, ghoul: Unit, victim: Unit) -> bool:
    edge = ghoul.hits - victim.hits
    return ref.roll(total(1, edge), BOARDING, ghoul, [Modifier("Difference in hits", edge)]) >= _OVERRUN


class PickVictim(PickOne[Unit], tag="PickVictim"):
    opens_step = True

    ghoul: Unit
    victims: Sequence[Unit]

    def question(self) -> str:
        return f"Which ship does {self.ghoul.name} board?"

    def subject(self) -> str:
        return self.ghoul.id

    def choices(self) -> Sequence[Unit]:
        return self.victims

    def key(self, choice: Unit) -> str:
        return choice.id.lower()

    def option(self, choice: Unit) -> Option:
        def solve() -> dict[Band, Fraction]:
            return exact_odds(lambda ref: _BANDS[overruns(ref, self.ghoul, choice)])

        return Option(choice.name, f"Hits left: {choice.hits}", choice.id, Odds("Boarding", solve))


def board(ref: Referee, battle: Battle, ghoul: Unit) -> ActResult:
    near = [ship for ship in battle.targets(ghoul.side) if ship.is_ship and RANGE[ship.at - ghoul.at] <= 1]
    if not near:
        return ActResult.SKIPPED
    near.sort(key=lambda ship: (ship.hits, -ship.cost))
    victim = ref.ask(ghoul.side, PickVictim(ghoul, near)) if len(near) > 1 else near[0]
    taken = overruns(ref, ghoul, victim)
    ref.tell(Boarded(ghoul, victim, taken))
    if taken:
        count_hit(ref, battle, victim, "Boarding", ghoul)
        destroy(ref, battle, victim)
    elif ghoul.working():
        ref.say("{} loses {}.", ghoul, wreck(ghoul, chosen_mount(ref, ghoul, ghoul.side)))
    return ActResult.DONE
