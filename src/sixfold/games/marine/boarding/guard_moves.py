"""Where the squad that defends a ship goes on its turn (p. 40), and how the regular bot chooses."""

from collections.abc import Sequence

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.boarding.contact import contact_odds
from sixfold.games.marine.boarding.defence import DefenceState
from sixfold.games.marine.boarding.parties import BoardingParty
from sixfold.games.marine.combat.firefight import action_odds
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, CHALLENGE_OPTION
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.deck_plans import BRIDGE


class MoveGuard(PickOne[str], tag="MoveGuard"):
    opens_step = True

    defence: DefenceState
    guard: BoardingParty
    morale: int
    rulebook: Rulebook

    def question(self) -> str:
        return f"Where does {self.guard.name} go?"

    def detail(self) -> str:
        defence, ship = self.defence, self.defence.ship
        met = defence.raiders and counted(ship.moves_to_bridge(defence.nearest_raiders().at), "move")
        hiding = ", ".join(map(ship.name, defence.unsearched))
        parts = met and f"Boarders are {met} from the Bridge.", hiding and f"Still to be cleared: {hiding}."
        return " ".join(part for part in parts if part)

    def subject(self) -> str:
        return self.guard.id

    def choices(self) -> Sequence[str]:
        return [*self.candidates(), CHALLENGE_KEY]

    def candidates(self) -> Sequence[str]:
        return [self.guard.at, *self.defence.open_doors(self.guard)]

    def on_enter(self) -> str:
        return choose_stand(self)

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        if choice == CHALLENGE_KEY:
            return CHALLENGE_OPTION
        ship, guard = self.defence.ship, self.guard
        name, arrow = ship.name(choice), [] if choice == guard.at else [Effect(Stroke.MOVE, choice, guard.at)]
        if there := self.raiders_in(choice):
            return Option(f"Attack them in {name}", "", choice, action_odds(guard.figures, there, False), arrow)
        if not ship.sections[choice].visited:
            detail = "It has yet to be cleared." if choice in self.defence.unsearched else "It is off their way."
            return Option(f"Search {name}", detail, choice, contact_odds(self.rulebook, self.morale), arrow)
        label = f"Hold {name}" if choice == guard.at else f"Move to {name}"
        coming = [f for p in self.defence.raiders if ship.towards_bridge(p.at, p.figures) == choice for f in p.figures]
        if not coming:
            return Option(label, "" if self.defence.raiders else "Let them come.", choice, preview=arrow)
        odds = action_odds(guard.figures + ship.sections[choice].defenders, coming, attacking=False)
        return Option(label, "They will come this way next.", choice, odds, arrow)

    def raiders_in(self, id: str) -> list[Figure]:
        return [figure for party in self.defence.raiders if party.at == id for figure in party.figures]


def choose_stand(prompt: MoveGuard) -> str:
    """Clear the way while fit, and finish off a weaker enemy. Otherwise join the squad on the Bridge."""
    defence, guard, doors = prompt.defence, prompt.guard, prompt.candidates()
    fit = len(standing(guard.figures))
    if weaker := [id for id in doors if 0 < len(prompt.raiders_in(id)) <= fit]:
        return weaker[0]
    hunting = not defence.raiders and defence.unsearched
    to = defence.ship.towards(guard.at, defence.unsearched if hunting else [BRIDGE], guard.figures)
    return to if to and to in doors and not prompt.raiders_in(to) else guard.at
