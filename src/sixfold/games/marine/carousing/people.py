"""The people met on a night out (pp. 47-48)."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from sixfold.dice.rolls import D3, chance, passes
from sixfold.engine.referees.exact import Same, exact_odds
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.tables import RollTable, Source
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Calling, Race
from sixfold.games.marine.rulebook import CivilianType, MarineReferee, Rulebook
from sixfold.games.marine.squads.civilians import list_for, roll_civilian, roll_gender
from sixfold.games.marine.squads.lists import roll_grunts
from sixfold.games.marine.tables.carousing import Folk

STAR_ARMY, CIVILIANS, CRIMINALS = "free-companies", "civilians", "criminals"
_CONTACT = Source("Contact: Carousing", 47, {2: "Someone is in the street", 1: "Roll again", 0: "Nobody"})
_SECOND_LOOK = Source("Contact: Carousing, pass 1", 47, {True: "As pass 2", False: "As pass 0"})
_HOW_MANY = Source("How many people", 47)
_STANDING = dict(zip(Calling, (1, 2, 3, 3, 4, 5), strict=True))  # Social Standing (p. 48)
_FEMALE = {Folk.MEN: False, Folk.WOMEN: True}


class Locals(Struct):
    """Rolls strangers, each with an id and a name that nobody else has."""

    side: str
    taken: list[str] = []  # names
    prefix: str = "local"
    name: str = "The locals"

    def group(
        self, ref: MarineReferee, table: RollTable[Folk], who: RollTable[CivilianType], soldiers: str
    ) -> list[Figure]:
        folk = ref.consult(table, self)
        return self.meet(ref, folk, ref.roll(D3, _HOW_MANY, self), who, soldiers)

    def meet(
        self, ref: MarineReferee, folk: Folk, count: int, who: RollTable[CivilianType], soldiers: str
    ) -> list[Figure]:
        if troops := _own_list(folk, soldiers):
            return self.from_list(ref, troops, count)
        return [self._introduce(ref, roll_civilian(ref, who, self, "", "", _FEMALE.get(folk))) for _ in range(count)]

    def from_list(self, ref: MarineReferee, troops: str, count: int) -> list[Figure]:
        figures = roll_grunts(ref, troops, count, self)
        for figure in figures:
            if troops in (CIVILIANS, CRIMINALS):
                make_civilian(figure, Calling.CRIMINAL if troops == CRIMINALS else Calling.JOE)
            roll_gender(ref, self._introduce(ref, figure), self)
        return figures

    def _introduce(self, ref: MarineReferee, figure: Figure) -> Figure:
        number = len(self.taken) + 1
        if not figure.name or figure.name in self.taken:
            figure.name = self._unused_name(ref, figure.race) or f"{figure.race.label} {number}"
        figure.id, figure.suited = f"{self.prefix}{number}", False
        self.taken.append(figure.name)
        return figure

    def _unused_name(self, ref: MarineReferee, race: Race) -> str:
        unused = [name for name in ref.rulebook.names.get(race, ()) if name not in self.taken]
        return ref.pick(unused) if unused else ""


def _own_list(folk: Folk, soldiers: str) -> str:
    """The list for soldiers or criminals. Civilians have none until their class is rolled."""
    return {Folk.SOLDIERS: soldiers, Folk.CRIMINALS: CRIMINALS}.get(folk, "")


def gambler_reps(rulebook: Rulebook, who: RollTable[CivilianType], soldiers: str) -> dict[int, Fraction]:
    """The chance of each Rep, for a gambler who has yet to be rolled."""

    def troops(ref: Referee) -> str:
        return _own_list(ref.consult(rulebook.carousing.gamblers), soldiers) or list_for(ref.consult(who))

    chances: dict[int, Fraction] = defaultdict(Fraction)
    for list_id, share in exact_odds(troops, rulebook).items():
        for value, within in _reps_in(list_id, Same(rulebook)).items():
            chances[value] += share * within
    return chances


@lru_cache(maxsize=64)
def _reps_in(list_id: str, rulebook: Same) -> dict[int, Fraction]:
    return exact_odds(lambda ref: roll_grunts(ref, list_id, 1, Locals(""))[0].rep, rulebook.value)


def make_civilian(figure: Figure, calling: Calling) -> None:
    figure.civilian, figure.calling, figure.social = True, calling, _STANDING[calling]


def street_contact(ref: Referee, by: Roller, morale: int) -> bool:
    """Whether anyone is met on the way, rolled against the Star's own Campaign Morale (p. 47)."""
    passed = ref.roll(passes(2, morale), _CONTACT, by)
    return ref.roll(chance(3), _SECOND_LOOK, by) if passed == 1 else passed == 2


def spokesman(group: Sequence[Figure]) -> Figure:
    """The highest Social Standing speaks for a group (p. 18), and of equals the highest Rep (H40)."""
    return max(group, key=lambda figure: (figure.social_standing, figure.rep))


def holds_grudges(figure: Figure) -> bool:
    """Soldiers and criminals answer a bad Interaction with a Confrontation (p. 48)."""
    return not figure.civilian or figure.calling is Calling.CRIMINAL


def occupation(figure: Figure) -> str:
    return figure.calling.label if figure.civilian and figure.calling else "Soldier"
