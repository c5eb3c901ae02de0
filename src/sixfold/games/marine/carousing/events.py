"""The journal's events for a night out."""

from collections.abc import Sequence

from sixfold.engine.rules.events import Event, Weight, joined
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.carousing.people import holds_grudges, occupation
from sixfold.games.marine.model.figures import Figure


class PeopleMet(Event, tag="Met"):
    where: str
    people: Sequence[Figure]

    def text(self) -> str:
        return f"{self.where}: {joined(f'{f.name} ({occupation(f)}, Rep {f.rep})' for f in self.people)}."


class Talked(Event, tag="Talked"):
    star: Figure
    other: Figure
    result: int

    def text(self) -> str:
        star, other = self.star.name, self.other.name
        if self.result > 0:
            return f"{star} tells a story, some of it true, and {other} is won over."
        if not self.result:
            return f"{star} and {other} agree about the weather."
        if holds_grudges(self.other):
            return f"{other} hears {star} out, and suggests that some friends continue the discussion outside."
        return f"{other} looks straight through {star}."

    def effects(self) -> list[Effect]:
        reaction = {1: "charmed", 0: "polite", -1: "offended"}[self.result]
        return [Effect(Stroke.MOVE, self.other.id, self.star.id), Effect(Stroke.TAG, self.other.id, label=reaction)]


class OutingFameChanged(Event, tag="FameChanged"):
    star: Figure
    change: int

    def text(self) -> str:
        return f"{self.star.name} {'gains' if self.change > 0 else 'loses'} {abs(self.change)} Fame."

    def weight(self) -> Weight:
        return Weight.MAJOR

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.TAG, self.star.id, label=f"{self.change:+} Fame")]
