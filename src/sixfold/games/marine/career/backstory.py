"""Who the Star was (pp. 3-5), and how old it is (p. 9)."""

from msgspec.structs import replace

from sixfold.dice.rolls import D3, D6, chance, total
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.career.planets import roll_planet
from sixfold.games.marine.career.recovery import decreasing_rep
from sixfold.games.marine.career.service import Planet, Service
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.career import Background, Family

YOUNGEST, OLDEST = 17, 99  # after a year of boot camp, every Star is an adult (R5)
_HOME_RING = Source("Home world: Ring", 4)
_DECADES, _YEARS = Source("Age: tens", 9), Source("Age: years", 9)
_HOW_MANY = Source("Family: how many", 3)
_PARENTS = Source(_HOW_MANY.name, 3, {True: "One parent", False: "Two parents"})
_MALE = Source("Family: gender", 5, {True: "Male", False: "Female"})
_PARENT, _SIBLING, _SPOUSE = Source("Parent", 5), Source("Sibling", 5), Source("Spouse", 5)
_STRAIN, _MONTHLY = "strain", "monthly"
_Influence = tuple[int | str, ...]  # for each face of a die: Fame, or one of the two above
_INFLUENCE: dict[str, _Influence] = {
    _PARENT.name: (5, 5, 5, _STRAIN, _STRAIN, _STRAIN),
    _SIBLING.name: (2, 2, 2, -2, -2, _STRAIN),
    _SPOUSE.name: (_MONTHLY, 5, 5, -3, -3, _STRAIN),
}


def roll_background(ref: MarineReferee, by_column: bool = False) -> Background:
    table = ref.rulebook.career.background
    first = ref.consult(table)
    if not by_column:
        return first
    social, attribute, profession, family = (ref.consult(table) for _ in range(4))
    mixed = replace(profession, world=first.world, social=social.social)
    return replace(mixed, attribute=attribute.attribute, family=family.family)


def roll_home_world(ref: MarineReferee, background: Background) -> Planet:
    return roll_planet(ref, ref.roll(D3, _HOME_RING), background.world)


def roll_age(ref: Referee) -> int:
    while True:
        age = 10 * ref.roll(D3, _DECADES) + ref.roll(total(3), _YEARS)
        if age >= YOUNGEST:
            return age


def family_ties(ref: MarineReferee, service: Service, family: Family) -> None:
    """Each relative helps or hinders. Any Decreasing Rep d6 are rolled at once (R4)."""
    fame = strain = 0
    for relative, why in _relatives(ref, family):
        influence = _INFLUENCE[why.name][ref.roll(D6, why) - 1]
        service.story.family.append(relative)
        if isinstance(influence, int):
            fame += influence
            words = "has friends in high places" if influence > 0 else "is an embarrassment"
            ref.say("{}'s {} {}: Fame {}.", service.star, relative, words, f"{influence:+}")
        elif influence == _MONTHLY:
            service.spouse_helps = True
            ref.say("{}'s spouse is a tireless champion: a point of Fame a month, until Rep first drops.", service.star)
        else:
            strain += 1
            ref.say("{}'s {} is a constant worry.", service.star, relative)
    service.gain_fame(fame)
    if strain:
        decreasing_rep(ref, service, service.star, strain, ask=False)


def _relatives(ref: Referee, family: Family) -> list[tuple[str, Source]]:
    if family in (Family.PARENTS_3, Family.PARENTS_4):
        count = 1 if ref.roll(chance(3 if family is Family.PARENTS_3 else 4), _PARENTS) else 2
        return [("father" if ref.roll(chance(4), _MALE) else "mother", _PARENT) for _ in range(count)]
    if family in (Family.SIBLING, Family.SIBLINGS):
        count = ref.roll(D3, _HOW_MANY) if family is Family.SIBLINGS else 1
        return [("brother" if ref.roll(chance(3), _MALE) else "sister", _SIBLING) for _ in range(count)]
    return [("spouse", _SPOUSE)] if family is Family.SPOUSE else []
