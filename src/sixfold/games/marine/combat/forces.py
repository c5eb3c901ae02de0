"""One side of a fight."""

from collections.abc import Iterable

from msgspec import Struct

from sixfold.engine.rules.events import Event, spell
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.model.figures import Figure, take_prisoner
from sixfold.games.marine.model.terms import LEFT, OUT, Status


class Force(Struct, eq=False, gc=False):
    side: str
    name: str
    figures: list[Figure]
    cover: bool = False
    last_stand: bool = False  # on the Bridge, where leaving is surrender (p. 29)
    recovers_wounded: bool = True  # under fire (p. 27); every side does once it holds the field (p. 30)
    won_action: bool = False
    stood: int = 0  # how many were standing at the last Will to Fight
    exposed: bool = False  # the mission starts it in the open, even with the Advantage (p. 41)
    destroys_grath: bool = False
    # False where mustering found none, so that the busiest rules need not search:
    may_have_star: bool = True
    may_have_unlucky: bool = True

    @property
    def id(self) -> str:
        return self.side

    @property
    def wounded(self) -> list[Figure]:
        """Those out of the fight and still on the table."""
        found = []
        for figure in self.figures:
            if figure.status is OUT and not figure.carried:
                found.append(figure)
        return found

    def covers(self, target: Figure, shooter: Figure) -> bool:
        """Whether one of its figures is in cover. On the tabletop that depends on where both stand (p. 59)."""
        return self.cover

    def obeys(self, figure: Figure) -> bool:
        """Whether the side's seat decides for the figure, rather than the rules (p. 60)."""
        return not figure.by_the_rules

    def close_together(self, one: Figure, other: Figure) -> bool:
        """Whether two of its figures are within 3" of each other. Off the tabletop that is a Section (R8)."""
        return one.section == other.section

    def go_up_to(self, figure: Figure, body: Figure) -> None:
        """Bring one of its figures next to a fallen enemy. Only the tabletop has anywhere to move it."""

    def caught_by_grenade(self, tester: Figure, body: Figure) -> list[Figure]:
        """Its figures in the blast of a grenade that a dying enemy sets off: the tester's Section (R34)."""
        return [figure for figure in self.figures if figure.section == tester.section]

    def leave(self, figures: Iterable[Figure], ordered: bool) -> None:
        for figure in figures:
            figure.ordered_off, figure.ran, figure.left_table = ordered, figure.ran or not ordered, True
            if self.last_stand:
                take_prisoner(figure, Status.SURRENDERED)
            else:
                figure.status = LEFT


class LeftFight(Event, tag="Left"):
    figures: list[Figure]
    broke: bool

    def text(self) -> str:
        one = len(self.figures) == 1
        if self.figures[0].status is Status.SURRENDERED:
            return f"{spell(self.figures)} {'surrenders' if one else 'surrender'}."
        verbs = ("breaks and runs", "break and run") if self.broke else ("falls back", "fall back")
        return f"{spell(self.figures)} {verbs[not one]}."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.TAG, figure.id, label="runs" if self.broke else "leaves") for figure in self.figures]
