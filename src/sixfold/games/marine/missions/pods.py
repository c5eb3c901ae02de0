"""Pods (p. 53), and the Xenos that hatch from civilians and from a Pod's victims (p. 54)."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from sixfold.dice.rolls import chance, total
from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.boarding.parties import BoardingParty, SectionEvent, regroup
from sixfold.games.marine.combat.command import pass_command
from sixfold.games.marine.combat.damage import KILLED, PUT_OUT, take_damage
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.melee import melee_roll
from sixfold.games.marine.missions.hazards import ContactSite, unseen_attacker
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import OUT
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.enemies import spawn_xenos
from sixfold.games.marine.squads.muster import Army, form_force

_CURIOSITY = Source("Pods", 53, {True: "Someone takes a closer look", False: "Nobody goes near"})
_POD_WOUND = Source("Caught by a Pod", 53, {True: "Obviously Dead", False: "Out of the Fight"})
_POD_REP, _HATCHES_ON = 4, 11
_HATCHING = Source("Exploding Civilians", 54, {_HATCHES_ON: "A Xeno hatches"})


class Hatched(Event, tag="Hatched"):
    host: Figure
    place: str

    def text(self) -> str:
        return f"{self.host.name} doubles over, and a Xeno tears its way out."

    def weight(self) -> Weight:
        return Weight.MAJOR

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.BLAST, self.place, label="hatches")]


class PodState(Struct):
    """What the Pods have done so far in a mission."""

    wary: list[int] = []  # squads that have looked into a Pod, and will not do so again
    hosts: list[str] = []  # the ids of those whom a Pod put Out of the Fight
    rolled_on: int = 0  # the last turn on which hatching was rolled
    duel: bool = False  # the fight under way is a hatched Xeno's attack on one soldier

    def pods(self, ref: Referee, squads: list[list[Figure]], site: ContactSite) -> None:
        ref.tell(SectionEvent([site.place], "Leathery Pods stand in rows here.", (), "pods"))
        for squad in squads:
            if squad[0].squad in self.wary or not ref.roll(chance(2), _CURIOSITY):
                ref.say("{} and the rest give them a wide berth." if squad[1:] else "{} keeps clear of them.", squad[0])
            else:
                self.wary.append(squad[0].squad)
                self._close_look(ref, ref.pick(squad), site)

    def hatch(
        self,
        ref: MarineReferee,
        turn: int,
        parties: Sequence[BoardingParty],
        site_of: Callable[[BoardingParty], ContactSite],
    ) -> tuple[BoardingParty, Figure] | None:
        """Rolled at the start of each turn with civilians in tow. Returns the Xeno, after the party that it is in."""
        due, self.rolled_on = turn > self.rolled_on, turn
        escorts = [party for party in parties if party.captives]
        if not (due and escorts):
            return None
        if ref.roll(total(2), _HATCHING) != _HATCHES_ON:
            ref.say("The civilians keep up.", weight=Weight.MINOR)
            return None
        infected = [(party, f) for party in parties for f in party.figures if f.id in self.hosts]
        if infected := [(party, f) for party, f in infected if f.status is OUT or standing([f])]:
            party, host = ref.pick(infected)
            self.hosts.remove(host.id)
        else:
            party = ref.pick(escorts)
            party.captives.remove(host := ref.pick(party.captives))
        site = site_of(party)
        ref.tell(Hatched(host, site.place))
        take_damage(ref, host, KILLED, site.conditions, "A hatching Xeno")
        host.carried = host.status is OUT
        pass_command(party.figures)
        return party, spawn_xenos(ref, site.enemy, 1)[0]

    def attack(
        self, ref: MarineReferee, xeno: Figure, own: Army, party: BoardingParty, site: ContactSite
    ) -> Firefight | None:
        """The Xeno goes for one soldier, who is lent to the fight. With None, it faces the party like any other."""
        if site.conditions.options.party_fights_hatchling or not standing(party.figures):
            return None
        party.figures.remove(victim := ref.pick(standing(party.figures)))
        ref.say("It goes for {}.", victim, weight=Weight.MAJOR)
        self.duel = True
        forces = form_force(ref, site.enemy, [xeno]), form_force(ref, own, [victim])
        return Firefight(forces, site.conditions, "the hatching")

    def after_duel(self, fight: Firefight, figures: list[Figure]) -> list[Figure]:
        """Put the soldier back among the `figures`. Returns the Xeno, if it is still there for the rest to fight."""
        xeno, soldier = fight.forces
        self.duel = False
        figures += soldier.figures
        pass_command(figures)
        return regroup(standing(xeno.figures))

    def _close_look(self, ref: Referee, figure: Figure, site: ContactSite) -> None:
        """The figure fights one round of melee against the Pod, and escapes on a win or a tie (R64)."""
        ref.say("{} leans over a Pod, and it opens.", figure, weight=Weight.MAJOR)
        pod = unseen_attacker("The Pod", _POD_REP, site)
        if melee_roll(ref, figure, figure.rep, [pod]) >= melee_roll(ref, pod, _POD_REP, [figure]):
            ref.say("{} beats off the thing inside.", figure)
            return
        harm = KILLED if ref.roll(chance(2), _POD_WOUND, figure) else PUT_OUT
        take_damage(ref, figure, harm, site.conditions, "A Pod")
        if figure.status is OUT:
            self.hosts.append(figure.id)
