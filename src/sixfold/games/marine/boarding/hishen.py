"""The Grath and the Razor who go with the Hishen (p. 7, R53)."""

from collections.abc import Collection

from sixfold.games.marine.boarding.ship import roll_model
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Race, Rank
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army, StartingForce, muster, roll_extra


def boards_with_grath(ref: MarineReferee, army: Army) -> bool:
    return bool(army.troops) and ref.rulebook.faction_of(army.troops).hishen


def boards_with_razor(ref: MarineReferee, army: Army) -> bool:
    """Whether boarders come from a Slaver. Their ship is rolled only if it might be one."""
    if not army.troops:
        return False
    faction, ships = ref.rulebook.faction_of(army.troops), ref.rulebook.ships
    if not any(ships[model].razor for model in faction.ships):
        return False
    ship = ships[roll_model(ref, faction, army)]
    ref.say("The {} come from a {}-class ship.", army, ship)
    return ship.razor


def muster_boarders(
    ref: MarineReferee, army: Army, draft: StartingForce, options: Options, razor: bool
) -> list[list[Figure]]:
    squads = muster(ref, army, draft, options, boards_with_grath(ref, army))
    if razor:
        add_razor(ref, army, squads[0], options, [figure.name for figure in draft.named])
    return squads


def add_razor(
    ref: MarineReferee, army: Army, squad: list[Figure], options: Options, named: Collection[str] = ()
) -> None:
    """A Slaver's one Razor leads its first group, in place of a rolled Private. A group that has a Razor keeps her."""
    if any(figure.race is Race.RAZOR for figure in squad):
        return
    razor = roll_extra(ref, army, "razor", options, leads=True)
    razor.rank, razor.section = Rank.LIEUTENANT, squad[-1].section
    razor.by_the_rules = any(figure.by_the_rules for figure in squad)
    spare = [f for f in squad if f.rank is Rank.PRIVATE and f.race is not Race.GRATH and f.name not in named]
    if spare := [figure for figure in spare if not (figure.medic or figure.star)]:
        squad.remove(spare[-1])
    squad.insert(0, razor)
    ref.say("A Razor is with them: {}, Rep {}.", razor, razor.rep)
