"""Names for recruits. Nobody in a career gets a name that a comrade has had."""

from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Race
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army, enlist

_KEPT_FOR_MEDICS = 3


def enlist_recruit(ref: MarineReferee, army: Army, figure: Figure) -> None:
    """Once the single names run short, each recruit gets a double one that no other number gives."""
    names = ref.rulebook.names[figure.race]
    if sum(name not in army.names for name in names) <= _KEPT_FOR_MEDICS:
        firsts = ref.rulebook.career.given_names if figure.race is Race.BASIC else names
        turn, first = divmod(army.figures, len(firsts))
        parts = firsts[first], names[(2 * first + turn + 1) % len(names)]
        figure.name = (" " if figure.race is Race.BASIC else "-").join(parts)
    enlist(ref, army, [figure])
