"""Run the generators in a campaign. Rolls that matter go through the match's referee; names and looks do not."""

from collections.abc import Sequence
from typing import TypeVar

from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.referee import Modifiers
from sixfold.games.xd6.generators.fields import Words
from sixfold.games.xd6.generators.form import Field, Form
from sixfold.games.xd6.people.reactions import reaction_dice, sway
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.rulebook import XD6Referee

T = TypeVar("T")


def background_referee(ref: XD6Referee) -> XD6Referee:
    """A referee for rolls that nobody would want to make by hand or read in the journal."""
    return Solitary(ref.draw(2**31), ref.rulebook)


class InPlayForm(Form):
    """A form that rolls its text fields with a background referee. `settings` fixes fields' values, given as text."""

    def __init__(self, ref: XD6Referee, **settings: str) -> None:
        super().__init__(ref)
        self._aside, self._settings = background_referee(ref), settings

    def fill(self, key: str, field: Field[T]) -> T:
        if key in self._settings and not self.group:
            return field.read(self._settings[key])
        is_colour = isinstance(field, Words)
        return field.roll(self._aside) if is_colour else super().fill(key, field)


class MeetingForm(InPlayForm):
    """A form for an encounter, whose Reaction rolls the party's talents and powers can change."""

    def __init__(self, ref: XD6Referee, party: Setting, **settings: str) -> None:
        super().__init__(ref, **settings)
        self._party, self._referee = party, ref

    def reaction_dice(self, animal: bool) -> Modifiers:
        return reaction_dice(self._party, animal)

    def sway(self, steps: Sequence[str], step: int) -> int:
        return sway(self._referee, self._party, steps, step)
