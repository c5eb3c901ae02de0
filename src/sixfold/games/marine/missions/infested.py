"""Boarding a ship that Xenos have overrun (pp. 65-66, R65)."""

from functools import partial

from msgspec import field

from sixfold.dice.rolls import D3
from sixfold.engine.rules.prompts import Odds
from sixfold.engine.rules.scenes import Next, Scene
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.moves import ChoosePartyMove
from sixfold.games.marine.boarding.parties import BoardingParty, regroup
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.boarding.vacuum import depressurize
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.common.mission import Debrief, Mission
from sixfold.games.marine.missions.contacts import encounter_odds, roll_encounter
from sixfold.games.marine.missions.hazards import ContactSite
from sixfold.games.marine.missions.patrol import PatrolState
from sixfold.games.marine.missions.questioning import Questioning
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import LEFT
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.enemies import spawn_xenos
from sixfold.games.marine.squads.muster import Army, StartingForce

_ON_THE_BRIDGE = Source("Xenos on the Bridge, beyond three", provenance=Provenance.HOUSE)


def infested_ship(
    title: str, armies: tuple[Army, Army], drafts: tuple[StartingForce, StartingForce], conditions: Conditions
) -> Mission:
    """`armies` and `drafts` are the boarders' and the Xenos'."""
    return InfestedShip(title=title, armies=armies, drafts=drafts, conditions=conditions)


class InfestedShip(BoardingAssault, kw_only=True, tag="InfestedShip"):
    """A Boarding Action on the Xeno Contact table, with no Anti-Boarding Measures."""

    patrol: PatrolState = field(default_factory=PatrolState.against_xenos)

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        if isinstance(child, Firefight) and self.patrol.brood.duel:
            self._after_duel(ref, child)
            return None
        if not isinstance(child, Questioning):
            return super().resume(ref, child)
        assert self.boarding
        self.patrol.talks = child.talks
        self.boarding.morale = self.patrol.morale
        return None

    def debrief(self) -> Debrief:
        return Debrief(self.won, super().debrief().figures, self.patrol.talks.fame, self.patrol.talks.morale_lost)

    def _bridge_crew(self, ref: MarineReferee, defender: Army) -> list[Figure]:
        if self.drafts[1].named or self.drafts[1].count:
            return super()._bridge_crew(ref, defender)
        pack = spawn_xenos(ref, defender, 3 + ref.roll(D3, _ON_THE_BRIDGE, defender))
        ref.say("{} of the {} nest on the Bridge.", len(pack), defender)
        return pack

    def _move(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> Firefight | None:
        hatched = self.patrol.brood.hatch(ref, boarding.turn, boarding.parties, partial(_site, boarding))
        if not hatched:
            return super()._move(ref, boarding, party)
        party, xeno = hatched
        boarding.tidy(party)
        duel = self.patrol.brood.attack(ref, xeno, boarding.attacker, party, _site(boarding, party))
        if duel:
            self.fighting, self.fight_at = boarding.parties.index(party), party.at
        else:
            boarding.ship.sections[party.at].defenders.append(xeno)
        return duel

    def _after_duel(self, ref: MarineReferee, duel: Firefight) -> None:
        assert self.boarding
        boarding, party, self.fight_at = self.boarding, self.boarding.parties[self.fighting], ""
        xenos = self.patrol.brood.after_duel(duel, party.figures)
        boarding.ship.sections[party.at].defenders += xenos
        boarding.enemy_losses += not xenos
        regroup([figure for figure in party.figures if figure.status is LEFT])
        boarding.tidy(party)
        if duel.breached:
            depressurize(ref, boarding, [party.at])

    def _search(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> Next:
        section = boarding.ship.sections[party.at]
        encounter = roll_encounter(ref, ref.rulebook.missions.contacts.xenos, self.patrol.morale)
        xenos, civilians = self.patrol.meet(ref, encounter, boarding.attacker, party.figures, _site(boarding, party))
        section.defenders += xenos
        self.ambushed = encounter.ambush and bool(xenos)
        boarding.tidy(party)
        if not civilians:
            return None
        section.captives += civilians
        return Questioning.of(ref, party.figures, civilians, self.patrol.talks)

    def _move_prompt(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> ChoosePartyMove:
        return ChooseMoveAmongXenos(boarding, party, ref.rulebook)


class ChooseMoveAmongXenos(ChoosePartyMove, tag="ChooseMoveAmongXenos"):
    def _contact_odds(self, waiting: bool) -> Odds:
        return encounter_odds(self.rulebook, self.rulebook.missions.contacts.xenos, self.boarding.morale)


def _site(boarding: BoardingState, party: BoardingParty) -> ContactSite:
    return ContactSite(party.at, boarding.defender, boarding.ship.conditions(party.at, boarding.conditions))
