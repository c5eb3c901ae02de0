"""What every mission has in common, so that a career can send a squad on any of them."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from msgspec import Struct

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Scene
from sixfold.games.marine.model.figures import Figure, set_free
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import OUT, Errand, Gravity, MissionKind, Status
from sixfold.games.marine.squads.muster import Army, StartingForce


class Briefing(Struct, frozen=True):
    """The orders for a mission, and the campaign around it."""

    kind: MissionKind
    errand: Errand | None = None
    own_morale: int = 5
    enemy_morale: int = 5
    enemy_controls: bool = True  # the planet; otherwise the enemy is contesting it (p. 36)
    planet_class: int = 1
    gravity: Gravity = Gravity.NORMAL
    spaceport: bool = False  # on a space station or in a port, which has civilians of its own (p. 45)


class Debrief(Struct, frozen=True):
    """How a mission went for the player's side.

    `figures` are all who were sent. One who is Out of the Fight was recovered only if it is `carried`.
    """

    won: bool
    figures: Sequence[Figure]
    fame: int = 0  # the Star's, from talking to civilians
    enemy_morale_lost: int = 0


def keep_the_ship(ref: Referee, figures: Iterable[Figure]) -> None:
    """Prisoners and the fallen go to the side that keeps the ship (p. 26). `figures` are that side's."""
    freed = []
    for figure in figures:
        if figure.status in (Status.CAPTURED, Status.SURRENDERED):
            set_free(figure)
            freed.append(figure)
        figure.carried = figure.status is OUT
    if freed:
        ref.say("{} {} freed with the ship.", freed, "are" if freed[1:] else "is")


class Mission(Scene, kw_only=True, tag="Mission"):
    """The base of every mission's scene. It finishes with the name of the winning side.

    `armies` and `drafts` hold the two sides and their starting forces. Aboard a ship the attacker comes first;
    elsewhere the player does.
    """

    span = "mission"

    title: str
    armies: tuple[Army, Army]
    drafts: tuple[StartingForce, StartingForce]
    conditions: Conditions

    @abstractmethod
    def debrief(self) -> Debrief:
        """How the mission went. Call it only after the scene has finished."""
