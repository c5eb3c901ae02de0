"""What a contact does to those who make it, on the ground, on an infested ship or in the Z-Lab."""

from msgspec import Struct

from sixfold.dice.rolls import D3
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.tables import RollTable, Source
from sixfold.games.marine.boarding.parties import SectionEvent
from sixfold.games.marine.combat.command import pass_command
from sixfold.games.marine.combat.wounded import rise, tend_wounded
from sixfold.games.marine.missions.contacts import bring_on_enemy
from sixfold.games.marine.missions.hazards import ContactSite, come_under_fire, which_attack
from sixfold.games.marine.missions.pods import PodState
from sixfold.games.marine.missions.questioning import TalkTally, Topic, meet_civilians
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.rulebook import CivilianType, MarineReferee
from sixfold.games.marine.squads.muster import Army, form_force
from sixfold.games.marine.squads.platoon import squads_of
from sixfold.games.marine.tables.missions import Encounter, Hazard

XENO_MORALE = 5  # contacts are rolled against this, not the campaign's current morale (p. 66)
HOW_MANY_CIVILIANS = Source("How many civilians", 44)


class PatrolState(Struct):
    """What a mission has met so far. `talks.target` is the enemy's Campaign Morale, which contacts roll against."""

    talks: TalkTally
    brood: PodState
    enemy_controls: bool = True
    met_enemy: bool = False
    civilians_met: int = 0
    spaceport: bool = False

    @classmethod
    def against_xenos(cls) -> "PatrolState":
        return cls(TalkTally(Topic.OUTBREAK, XENO_MORALE), PodState())

    @property
    def among_xenos(self) -> bool:
        return self.talks.topic is Topic.OUTBREAK

    @property
    def morale(self) -> int:
        return self.talks.target - self.talks.morale_lost

    def meet(
        self, ref: MarineReferee, encounter: Encounter, own: Army, figures: list[Figure], site: ContactSite
    ) -> tuple[list[Figure], list[Figure]]:
        """Suffer the hazard, if any. Returns the enemies and the civilians who are there."""
        squads = squads_of(figures)
        if encounter.hazard:
            self._endure(ref, encounter.hazard, own, figures, site)
            if not encounter.fight:
                rise(figures)
        if not standing(figures):
            return [], []
        enemies, civilians = [], []
        if encounter.fight:
            self.met_enemy, options = True, site.conditions.options
            enemies = bring_on_enemy(ref, encounter, len(squads), site.enemy, site.place, options, self.enemy_controls)
        if encounter.civilians:
            civilians = self.find_civilians(ref, len(squads), own, site.place)
        if not (encounter.hazard or enemies or civilians):
            ref.tell(NoContact([site.place], "No contact.", (), "clear"))
        return enemies, civilians

    def find_civilians(self, ref: MarineReferee, squads: int, own: Army, place: str) -> list[Figure]:
        count, who = squads * ref.roll(D3, HOW_MANY_CIVILIANS), ref.rulebook.who
        ref.tell(SectionEvent([place], "{} found.", (counted(count, "civilian is", "civilians are"),), "civilians"))
        if self.among_xenos:
            return self.roll_civilians(ref, count, who.lab, own, "lab-civilians")
        locals_here = who.spaceport if self.spaceport else who.occupied if self.enemy_controls else who.elsewhere
        return self.roll_civilians(ref, count, locals_here, own)

    def roll_civilians(
        self, ref: MarineReferee, count: int, who: RollTable[CivilianType], own: Army, troops: str = "civilians"
    ) -> list[Figure]:
        first, self.civilians_met = self.civilians_met + 1, self.civilians_met + count
        return meet_civilians(ref, range(first, first + count), who, own, troops)

    def _endure(self, ref: MarineReferee, hazard: Hazard, own: Army, figures: list[Figure], site: ContactSite) -> None:
        """Afterwards a Medic may see to the wounded, and the rest bring them along (H22)."""
        hazard, before = which_attack(ref, hazard, site), standing(figures)
        if hazard is Hazard.PODS:
            self.brood.pods(ref, squads_of(figures), site)
        else:
            come_under_fire(ref, hazard, squads_of(figures), site)
        rise(site.escorted)
        pass_command(before)
        force = form_force(ref, own, before)
        tend_wounded(ref, force)
        for figure in force.wounded:
            figure.carried = bool(standing(before))


class NoContact(SectionEvent, tag="Quiet"):
    def weight(self) -> Weight:
        return Weight.PLAIN
