"""Attacks on vehicles by anyone in a fight, and a vehicle's mounts against people."""

from collections.abc import Iterator

from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.vocabulary import Reach, Situation, State
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.people.attack_dice import RANGED, STRUCK, AttackManner, dice_against_vehicle, manner_of, unseen
from sixfold.games.xd6.people.attacks import caught_in_blast
from sixfold.games.xd6.people.hits import damage_written
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.guns import Gun
from sixfold.games.xd6.vehicles.shooting import AttackOrder, AttackPerson, FireAtVehicle, guns_to_hand


class FireOnVehicle(FireAtVehicle, kw_only=True):
    group = "Attack a vehicle"

    battle: MixedState

    @property
    def setting(self) -> Setting:
        return self.battle

    @property
    def distance(self) -> Reach:
        return self.battle.range_of(self.battle.fighter(self.hand.id), self.battle.crew_of(self.foe)[0], self.gun.arm)

    def manner(self, burst: bool = False) -> AttackManner:
        return _manner(self, burst)

    def in_blast(self) -> list[Person]:
        caught = caught_in_blast(self.battle, self.battle.crew_of(self.foe)[0], self.gun.arm)
        return [each for each in caught if not self.battle.riding(self.battle.fighter(each.id))]

    def aim(self) -> Throw:
        hand, battle = self.battle.fighter(self.hand.id), self.battle
        smoky = battle.smoke_between(hand, battle.crew_of(self.foe)[0])
        dice = dice_against_vehicle(battle, hand, self.gun.arm, self.manner(self.burst), self.distance, smoky)
        return Throw(hand, Skill.COMBAT, Source(self.gun.name), dice, group=battle.group(hand), against=self.foe.luck)


class MountAtPerson(AttackPerson, kw_only=True):
    group = "Mounted weapons"

    battle: MixedState

    @property
    def distance(self) -> Reach:
        return self.battle.reach(self.battle.fighter(self.hand.id), self.battle.fighter(self.victim.id))

    def manner(self, burst: bool = False) -> AttackManner:
        return _manner(self, burst)

    def possible(self) -> bool:
        victim = self.battle.fighter(self.victim.id)
        hidden = self.distance is not Reach.NEAR and unseen(victim, self.hand, self.distance)
        if hidden or self.battle.shut_in(victim) or State.IN_STASIS in victim.states:
            return False
        loaded = not self.burst or self.gun.can_burst()
        return loaded and bool(damage_written(victim, self.gun.arm)) and AttackPerson.possible(self)

    def terms(self) -> tuple[Setting, Person, Person, AttackMode, AttackManner]:
        return self.battle, self.hand, self.victim, self.gun.arm, self.manner(self.burst)


def _manner(order: AttackOrder, burst: bool) -> AttackManner:
    """As on foot, with what the vehicle's damage takes from its gunner."""
    ride, mounted = order.ride, order.gun.mounted
    manner = manner_of(order.hand, order.gun.arm, burst)._replace(mounted=mounted)
    blind = mounted and ride.state(Harm.ELECTRONICS) > 0
    return manner.hindered("Electronics", dice=2 * blind).hindered("On fire", dice=int(bool(ride.flames)))


def attacks(battle: MixedState, actor: Fighter) -> Iterator[AttackOrder]:
    road, ride = battle.road, battle.carrier(actor)
    guns = list(guns_to_hand(ride, actor) if actor.riding else _carried(actor))
    orders: list[AttackOrder] = [
        FireOnVehicle(road, ride, actor, foe, gun=gun, burst=burst, battle=battle)
        for foe in road.foes(ride)
        for gun in guns
        for burst in (False, True)
    ]
    orders += [
        MountAtPerson(road, ride, actor, battle.carrier(foe), gun=gun, victim=foe, burst=burst, battle=battle)
        for gun in guns
        if gun.mounted
        for foe in battle.foes(actor)
        for burst in (False, True)
    ]
    return (order for order in orders if order.possible())


def _carried(actor: Fighter) -> Iterator[Gun]:
    """On foot, even a weapon on a tripod can be turned on a vehicle."""
    return (Gun(f"arm{index}", arm, actor) for index, arm in enumerate(actor.profile.arms) if arm.damage)


def count_attack(actor: Fighter, order: AttackOrder) -> None:
    """What a fight on foot keeps of an attack: that the next one is a second, and that its dice are spent."""
    arm = order.gun.arm
    actor.this_round.append(STRUCK if arm.melee else RANGED)
    actor.unflag(Situation.FIRST_ATTACK, Situation.UNREVEALED)
    if not order.gun.mounted:
        actor.use_up_throw_dice()
