"""Roll a civilian (pp. 42, 45, 47), and anyone's gender (p. 20)."""

from sixfold.dice.rolls import chance
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.tables import RollTable, Source
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Calling, Race
from sixfold.games.marine.rulebook import CivilianType, MarineReferee
from sixfold.games.marine.squads.lists import roll_grunts

_GENDER = Source("Gender", 20, {True: "Male", False: "Female"})
_FEMALE_RACES, _MALE_RACES = (Race.RAZOR, Race.XEOG), (Race.GRATH, Race.HISHEN, Race.ZHUH_ZHUH)


def roll_gender(ref: Referee, figure: Figure, owner: Roller | None = None) -> None:
    figure.gender_known = True
    if figure.race in _FEMALE_RACES or figure.race in _MALE_RACES:
        figure.female = figure.race in _FEMALE_RACES
    else:
        figure.female = not ref.roll(chance(4), _GENDER, owner or figure)


def list_for(person: CivilianType) -> str:
    return "criminals" if person.calling in (Calling.CRIMINAL, Calling.EXOTIC) else "civilians"


def roll_civilian(
    ref: MarineReferee,
    who: RollTable[CivilianType],
    owner: Roller,
    id: str,
    troops: str = "civilians",
    female: bool | None = None,
) -> Figure:
    """Roll a civilian's class on the `who` table, then its Rep and kit on the `troops` list, and its gender.

    If `troops` is "", the class decides the list (p. 47).
    """
    person = ref.consult(who, owner)
    troops = troops or list_for(person)
    (figure,) = roll_grunts(ref, troops, 1, owner)
    figure.id, figure.name, figure.suited = id, ref.pick(ref.rulebook.names[figure.race]), False
    figure.calling, figure.social, figure.civilian = person.calling, person.social, True
    if female is None:
        roll_gender(ref, figure, owner)
    else:
        figure.female, figure.gender_known = female, True
    return figure
