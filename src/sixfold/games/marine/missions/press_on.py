"""The choice between contacts: press on, or give the mission up."""

from collections.abc import Sequence

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Odds, Option, PickOne
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, CHALLENGE_OPTION
from sixfold.games.marine.missions.contacts import encounter_odds
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.missions import ContactTable

CONTACTS = 3
START, OBJECTIVE = "start", "objective"


def stop_id(number: int) -> str:
    """The place on the route where a contact is made, counting from 1."""
    return f"contact-{number}" if number else START


class PressOn(PickOne[bool | None], tag="PressOn"):
    """None is to take a Challenge first."""

    opens_step = True

    figures: list[Figure]
    done: int
    defending: bool
    rulebook: Rulebook
    table: ContactTable | None  # None if the scenario gives the next contact's force
    morale: int
    owed: bool

    def question(self) -> str:
        return "Do you hold on?" if self.defending else "Do you press on?"

    def detail(self) -> str:
        fit = f"{len(standing(self.figures))} of {len(self.figures)} can still fight"
        return f"{counted(CONTACTS - self.done, 'contact')} to go, and {fit}."

    def routine(self) -> bool:
        return len(standing(self.figures)) == len(self.figures)

    def choices(self) -> Sequence[bool | None]:
        return True, False, None

    def candidates(self) -> Sequence[bool]:
        return True, False

    def big_choices(self) -> Sequence[bool]:
        return self.candidates()

    def key(self, choice: bool | None) -> str:
        return {True: "yes", False: "no", None: CHALLENGE_KEY}[choice]

    def option(self, choice: bool | None) -> Option:
        if choice is None:
            return CHALLENGE_OPTION
        if not choice:
            return Option("Abort the mission", "It counts as failed, but nobody else gets hurt.")
        ahead = stop_id(self.done + 1)
        detail = "" if self.table else "The enemy's main force is next."
        if self.defending:
            return Option("Hold the building", detail, ahead, self._odds())
        return Option("Press on", detail, ahead, self._odds(), [Effect(Stroke.MOVE, ahead, stop_id(self.done))])

    def _odds(self) -> Odds | None:
        return encounter_odds(self.rulebook, self.table, self.morale, self.owed) if self.table else None


def press_on_while_fit(prompt: PressOn) -> bool:
    """The regular bot gives up once fewer than a third are left."""
    return 3 * len(standing(prompt.figures)) >= len(prompt.figures)
