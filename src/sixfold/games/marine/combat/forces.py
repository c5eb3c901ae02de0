"""One side of a fight."""

from collections.abc import Iterable

from msgspec import Struct

from sixfold.engine.rules.events import Event, spell
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import LEFT, OUT, Status


class Force(Struct, eq=False, gc=False):
    side: str
    name: str
    figures: list[Figure]
    cover: bool = False
    last_stand: bool = False  # on the Bridge, where leaving is surrender (p. 29)
    recovers_wounded: bool = True
    won_action: bool = False
    stood: int = 0  # how many were standing at the last Will to Fight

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
        return True

    def leave(self, figures: Iterable[Figure], ordered: bool) -> None:
        for figure in figures:
            figure.ordered_off, figure.ran = ordered, figure.ran or not ordered
            figure.status = Status.SURRENDERED if self.last_stand else LEFT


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
