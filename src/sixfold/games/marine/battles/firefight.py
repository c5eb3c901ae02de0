"""A firefight played by itself."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army, StartingForce, form_force, muster

_MAJOR = Weight.MAJOR


class StandaloneFirefight(Scene, tag="Skirmish"):
    """Musters two sides and runs one firefight. In `armies` and `drafts` the attacker comes first."""

    title: str
    armies: tuple[Army, Army]
    drafts: tuple[StartingForce, StartingForce]
    conditions: Conditions
    ambusher: str = ""
    ended: Firefight | None = None

    def step(self, ref: MarineReferee) -> Next:
        ref.chapter("{}", self.title)
        return Firefight((self._line_up(ref, 0), self._line_up(ref, 1)), self.conditions, "", self.ambusher)

    def _line_up(self, ref: MarineReferee, index: int) -> Force:
        army, figures = self.armies[index], []
        for squad in muster(ref, army, self.drafts[index], self.conditions.options):
            figures += squad
        return form_force(ref, army, figures)

    def resume(self, ref: Referee, child: Scene) -> Next:
        assert isinstance(child, Firefight)
        self.ended = child
        if child.breached:
            ref.say("Both sides are swept out into space. It is a draw.", weight=_MAJOR)
        elif winner := child.winner:
            ref.say("{} win the firefight.", winner, weight=_MAJOR)
            return Finished(winner.side)
        else:
            ref.say("The firefight is a draw.", weight=_MAJOR)
        return Finished(DRAW)
