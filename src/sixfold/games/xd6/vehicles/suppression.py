"""Suppressive fire in a chase."""

from collections.abc import Iterable

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.vocabulary import Move, Reach, Situation
from sixfold.games.xd6.people.attack_dice import SUPPRESSIVE, SUPPRESSIVE_SHOTS, AttackManner
from sixfold.games.xd6.people.attacks import attack
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.vehicles.damage import check_driver, put_out
from sixfold.games.xd6.vehicles.morale import breaks
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.shooting import AttackOrder, guns_to_hand, open_to_fire
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle, VehicleFate


class Suppress(AttackOrder, kw_only=True):
    title = "Suppress"
    text = f"{SUPPRESSIVE_SHOTS} shots. Everyone there is attacked at -1D with no skill, and NPCs check morale."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        orders = (
            cls(road, ride, hand, foe, gun=gun)
            for gun in guns_to_hand(ride, hand)
            if gun.can(Move.AUTOMATIC) and gun.ready(SUPPRESSIVE_SHOTS) and hand.id not in ride.doings.suppressed
            for foe in open_to_fire(road, ride)
            if not (foe.closed or foe.shield)
        )
        return [order for order in orders if order.possible()]

    @property
    def way(self) -> str:
        return self.gun.id

    def label(self) -> str:
        return f"{self.gun.name}: suppress {self.foe.name}"

    def raking(self) -> AttackManner:
        usual = self.manner()
        return usual._replace(hindrances=(*usual.hindrances, *SUPPRESSIVE.hindrances), shots=0, skilled=False)

    def carry_out(self, ref: XD6Referee) -> None:
        foe, manner = self.foe, self.raking()
        self.gun.fire(ref, self.setting, SUPPRESSIVE_SHOTS)
        self.note_attack()
        self.ride.doings.suppressed.append(self.hand.id)
        ref.say("{} rakes {} with suppressive fire.", self.hand, foe)
        self._rake(ref, manner)
        if breaks(ref, foe, self.ride, "under fire"):
            self._rake(ref, manner)
            if foe.running:
                ref.count_hit(foe, self.gun.name, self.ride if self.gun.mounted else self.hand)
                put_out(ref, self.road, foe, VehicleFate.SURRENDERED)

    def _rake(self, ref: Referee, manner: AttackManner) -> None:
        for victim in self.foe.able:
            setting = self.road.facing(self.hand, victim, self.distance or Reach.NEAR, cover=True)
            attack(ref, setting, self.hand, victim, self.gun.arm, manner)
            victim.unflag(Situation.AIMED)
        check_driver(ref, self.road, self.foe)
