"""Roll a civilian (pp. 42, 45, 47), and anyone's gender (p. 20)."""

from sixfold.dice.rolls import chance
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.tables import RollTable, Source
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Calling, Race
from sixfold.games.marine.rulebook import CivilianType, book
from sixfold.games.marine.squads.lists import roll_grunts

_GENDER = Source("Gender", 20, {True: "Male", False: "Female"})
_FEMALE_RACES, _MALE_RACES = (Race.RAZOR, Race.XEOG), (Race.GRATH, Race.HISHEN, Race.ZHUH_ZHUH)


def roll_gender(ref: Referee, figure: Figure, owner: Roller | None = None) -> None:
    if figure.race in _FEMALE_RACES or figure.race in _MALE_RACES:
        figure.female = figure.race in _FEMALE_RACES
    else:
        figure.female = not ref.roll(chance(4), _GENDER, owner or figure)


def roll_civilian(
    ref: Referee,
    who: RollTable[CivilianType],
    owner: Roller,
    id: str,
    troops: str = "civilians",
    female: bool | None = None,
) -> Figure:
    """Who they are, their figures from the list, and their gender unless given. `troops` may be "" to follow p. 47."""
    person = ref.consult(who, owner)
    troops = troops or ("criminals" if person.calling in (Calling.CRIMINAL, Calling.EXOTIC) else "civilians")
    (figure,) = roll_grunts(ref, troops, 1, owner)
    figure.id, figure.name, figure.suited = id, ref.pick(book(ref).names[figure.race]), False
    figure.calling, figure.social, figure.civilian = person.calling, person.social, True
    if female is None:
        roll_gender(ref, figure, owner)
    else:
        figure.female = female
    return figure
