"""A firefight played by itself."""

from sixfold.engine.events import Weight
from sixfold.engine.referee import Referee
from sixfold.engine.scenes import DRAW, Finished, Next, Scene
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.muster import Army, Draft, form_force, muster
from sixfold.games.marine.options import Conditions


class Skirmish(Scene):
    """`armies` and `drafts` are the attacker's and the defender's."""

    title: str
    armies: tuple[Army, Army]
    drafts: tuple[Draft, Draft]
    conditions: Conditions
    ambusher: str = ""
    ended: Firefight | None = None

    def step(self, ref: Referee) -> Next:
        ref.chapter("{}", self.title)
        attacker, defender = (
            form_force(ref, army, [f for squad in muster(ref, army, draft, self.conditions.options) for f in squad])
            for army, draft in zip(self.armies, self.drafts, strict=True)
        )
        return Firefight((attacker, defender), self.conditions, ambusher=self.ambusher)

    def resume(self, ref: Referee, child: Scene) -> Next:
        assert isinstance(child, Firefight)
        self.ended = child
        if child.breached:
            ref.say("Both sides are swept out into space. It is a draw.", weight=Weight.MAJOR)
        elif winner := child.winner:
            ref.say("{} win the firefight.", winner, weight=Weight.MAJOR)
            return Finished(winner.side)
        else:
            ref.say("The firefight is a draw.", weight=Weight.MAJOR)
        return Finished(DRAW)
