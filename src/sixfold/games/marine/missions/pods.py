"""Pods (p. 53), and the Xenos that hatch from civilians and from a Pod's victims (p. 54)."""

from msgspec import Struct

from sixfold.dice.rolls import chance, total
from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.boarding.parties import SectionEvent
from sixfold.games.marine.combat.damage import KILLED, PUT_OUT, take_damage
from sixfold.games.marine.combat.melee import melee_roll
from sixfold.games.marine.missions.hazards import ContactSite, unseen_attacker
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import DEAD, OUT
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.enemies import spawn_xenos

_CURIOSITY = Source("Pods", 53, {True: "Someone takes a closer look", False: "Nobody goes near"})
_POD_WOUND = Source("Caught by a Pod", 53, {True: "Obviously Dead", False: "Out of the Fight"})
_POD_REP, _HATCHES_ON = 4, 11
_HATCHING = Source("Exploding Civilians", 54, {_HATCHES_ON: "A Xeno hatches"})


class Hatched(Event, tag="Hatched"):
    host: Figure
    place: str

    def text(self) -> str:
        return f"{self.host.name} doubles over and dies, as a Xeno tears its way out."

    def weight(self) -> Weight:
        return Weight.MAJOR

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.BLAST, self.place, label="hatches"), Effect(Stroke.TAG, self.host.id, label="killed")]


class PodState(Struct):
    """What the Pods have done so far in a mission."""

    wary: list[int] = []  # squads that have looked into a Pod, and will not do so again
    hosts: list[str] = []  # the ids of those whom a Pod put Out of the Fight

    def pods(self, ref: Referee, squads: list[list[Figure]], site: ContactSite) -> None:
        ref.tell(SectionEvent([site.place], "Leathery Pods stand in rows here.", (), "pods"))
        for squad in squads:
            if squad[0].squad in self.wary or not ref.roll(chance(2), _CURIOSITY):
                ref.say("{} and the rest give them a wide berth." if squad[1:] else "{} keeps clear of them.", squad[0])
            else:
                self.wary.append(squad[0].squad)
                self._close_look(ref, ref.pick(squad), site)

    def hatch(
        self, ref: MarineReferee, soldiers: list[Figure], civilians: list[Figure], site: ContactSite
    ) -> list[Figure]:
        """Rolled for each move with civilians in tow (R64). Returns the Xeno, if there is one."""
        if not civilians:
            return []
        if ref.roll(total(2), _HATCHING) != _HATCHES_ON:
            ref.say("The civilians keep up.", weight=Weight.MINOR)
            return []
        hosts = [figure for figure in soldiers if figure.id in self.hosts and figure.status is OUT]
        host = ref.pick(hosts or civilians)
        host.status, host.carried = DEAD, False
        if not hosts:
            civilians.remove(host)
        ref.tell(Hatched(host, site.place))
        return spawn_xenos(ref, site.enemy, 1)

    def _close_look(self, ref: Referee, figure: Figure, site: ContactSite) -> None:
        """The figure fights one round of melee against the Pod, and escapes on a win or a tie (R64)."""
        ref.say("{} leans over a Pod, and it opens.", figure, weight=Weight.MAJOR)
        if melee_roll(ref, figure, figure.rep) >= melee_roll(ref, unseen_attacker("The Pod", _POD_REP, site), _POD_REP):
            ref.say("{} beats off the thing inside.", figure)
            return
        take_damage(ref, figure, KILLED if ref.roll(chance(2), _POD_WOUND, figure) else PUT_OUT, site.conditions)
        if figure.status is OUT:
            self.hosts.append(figure.id)
