"""A platoon (p. 20): up to three squads, and its leader's Section of three."""

from collections.abc import Iterable

from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Rank
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army, Mustered, roll_extra

PLATOON_SQUADS, _WITH_THE_LEADER = 3, 2
LEADERS_SECTION = 0  # the `section` of the Platoon Leader and the two with him, and so their `squad` too


def squads_of(figures: Iterable[Figure]) -> list[list[Figure]]:
    """Group the standing figures by squad. The Platoon Leader's Section counts as part of the first squad (R17)."""
    squads: dict[int, list[Figure]] = {}
    for figure in standing(figures):
        squads.setdefault(figure.squad, []).append(figure)
    if LEADERS_SECTION in squads and len(squads) > 1:
        escort = squads.pop(LEADERS_SECTION)
        squads[min(squads)] += escort
    return [squads[number] for number in sorted(squads)]


def roll_leaders_section(ref: MarineReferee, army: Army, squads: list[Figure], options: Options) -> list[Figure]:
    """Roll the Platoon Leader's Section: three figures, with the highest Rep as Lieutenant.

    If a Star leads one of the squads, it becomes the Lieutenant and that figure takes over its squad (H32).
    """
    section = [roll_extra(ref, army, army.troops, options) for _ in range(1 + _WITH_THE_LEADER)]
    section.sort(key=lambda figure: -figure.rep)
    star = next((figure for figure in squads if figure.star and figure.rank is Rank.SERGEANT), None)
    if star:
        ref.say("{} commands the platoon, and {} takes over the squad.", star, section[0])
        section[0].rank, section[0].section = star.rank, star.section
        squads[squads.index(star)], section[0] = section[0], star
    for figure in section:
        figure.section = LEADERS_SECTION
    section[0].rank = Rank.LIEUTENANT
    ref.tell(Mustered(army, section))
    return section
