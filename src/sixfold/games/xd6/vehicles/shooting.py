"""Attacks from a vehicle: AV dice against another, or a weapon's damage against the people on it."""

from collections.abc import Iterable, Iterator

from sixfold.dice.rolls import D6
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.basics.hero_points import HeroPointPurse
from sixfold.games.xd6.catalogue.amounts import DiceAmount, pool
from sixfold.games.xd6.catalogue.effects import Inflicts, Strike
from sixfold.games.xd6.catalogue.vocabulary import Move, Reach, Situation
from sixfold.games.xd6.crews.craft import (
    BANDS,
    OUT_OF_POSITION,
    AttackResult,
    announce_attack,
    count_blow,
    roll_against_armor,
)
from sixfold.games.xd6.people.advantage import Hindrance
from sixfold.games.xd6.people.attack_dice import BURST_SHOTS, AttackManner, attack_dice, dice_against_vehicle
from sixfold.games.xd6.people.attacks import attack, reappear
from sixfold.games.xd6.people.damage import protection
from sixfold.games.xd6.people.force_shields import force_shield, strain_force_shield
from sixfold.games.xd6.people.hits import damage_written, resolve_hit
from sixfold.games.xd6.people.odds import attack_odds
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting, through_smoke
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.tables.ranges import REACHES, range_dice
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.damage import apply_vehicle_damage, check_driver, ignite, put_out
from sixfold.games.xd6.vehicles.guns import Gun
from sixfold.games.xd6.vehicles.morale import breaks
from sixfold.games.xd6.vehicles.orders import OrderRoll, VehicleOrder
from sixfold.games.xd6.vehicles.state import WRECKED, ChaseState, CrewedVehicle, VehicleFate, reach

CLINGING = Source("Clinging on, hit on 1-2")
_INCENDIARY = {**BANDS, AttackResult.NO_DAMAGE: Band(Tone.GOOD, "Only sets it alight")}


def shoot(
    ref: Referee, aim: Throw, av: DiceAmount, armor: tuple[int, ...], victim: HeroPointPurse | None = None
) -> AttackResult:
    return roll_against_armor(ref, aim, av.dice, av.plus, armor, (), victim) if aim.run(ref) else AttackResult.MISS


def batter(ref: Referee, aim: Throw, av: DiceAmount, armor: tuple[int, ...], dodge: Throw | None) -> AttackResult:
    """A power that needs no attack roll. If it allows a save, the driver may `dodge` it with Vehicles."""
    if dodge and dodge.run(ref):
        return AttackResult.MISS
    return roll_against_armor(ref, aim, av.dice, av.plus, armor, (), None)


def shoot_twice(ref: Referee, aim: Throw, av: DiceAmount, armor: tuple[int, ...]) -> AttackResult:
    """The better of a burst's two rolls."""
    return max(shoot(ref, aim, av, armor), shoot(ref, aim, av, armor), key=lambda blow: blow.order)


def guns_to_hand(ride: CrewedVehicle, hand: Person) -> Iterator[Gun]:
    """The weapons that a crew member can use: their own unless the vehicle is closed, and any free, working mount."""
    power, away = ride.state(Harm.POWER_PLANT), hand.id in ride.away
    for gun in ride.guns:
        if not gun.mounted:
            if gun.owner is hand and (away or not ride.closed):
                yield gun
        elif not (away or ride.state(gun.id) or power >= WRECKED or (power and gun.arm.energy)):
            blind = gun.arm.guided and ride.state(Harm.ELECTRONICS) >= WRECKED
            if not blind and ride.doings.manned.get(gun.id, hand.id) == hand.id:
                yield gun


def carries_to(arm: AttackMode, distance: Reach) -> bool:
    within = REACHES.index(arm.nearest) <= REACHES.index(distance) <= REACHES.index(arm.farthest)
    return within and not (arm.range and range_dice(arm.range, distance) is None)


class AttackOrder(VehicleOrder, kw_only=True):
    group = "Attack"

    gun: Gun
    burst: bool = False
    lone: tuple[Hindrance, ...] | None = None  # makes it one roll, with these penalties for a second attack's

    @property
    def rolls(self) -> int:
        return 2 if self.burst and self.lone is None else 1

    @property
    def haste(self) -> tuple[Hindrance, ...]:
        """Its penalties for not being the first attack of the turn."""
        if self.lone is not None:
            return self.lone
        second = self.hand.id in self.ride.doings.attacked and not self.gun.arm.melee
        return ((None, "Second attack", 1),) * second

    @property
    def distance(self) -> Reach | None:
        """None in a chase, where Position stands for range."""
        return reach(self.ride, self.foe) if self.road.bands else None

    @property
    def setting(self) -> Setting:
        return self.road.setting

    def possible(self) -> bool:
        arm, distance = self.gun.arm, self.distance
        if self.gun.mounted and distance is Reach.CLOSE:
            return False
        return self.gun.ready() and (carries_to(arm, distance) if distance else not arm.melee)

    def manner(self, burst: bool = False) -> AttackManner:
        """What shooting from this vehicle, just now, takes from the attack."""
        ride, hand, gun, distance = self.ride, self.hand, self.gun, self.distance
        behind = not distance and not self.road.has_position(ride, self.foe)
        penalties = {
            "No Position": -OUT_OF_POSITION if behind else 0,
            "Electronics": 2 if gun.mounted and ride.state(Harm.ELECTRONICS) else 0,
            "On fire": bool(ride.flames and hand.id not in ride.away),
            "Automatic fire": burst,
        }
        hindrances = tuple((None, name, int(dice)) for name, dice in penalties.items() if dice) + self.haste
        return AttackManner(hindrances, BURST_SHOTS if burst else 1, ranged=bool(distance), mounted=gun.mounted)

    def note_attack(self) -> None:
        self.ride.doings.attacked.append(self.hand.id)
        self.ride.doings.manned[self.gun.id] = self.hand.id
        if not self.gun.mounted:  # it stays in hand, and may leave none free for a shield
            self.hand.in_hand = self.hand.profile.arms.index(self.gun.arm)


def open_to_fire(road: ChaseState, ride: CrewedVehicle) -> list[CrewedVehicle]:
    return [] if ride.doings.stunted else [foe for foe in road.foes(ride) if ride.id not in foe.edge.evades]


class FireAtVehicle(AttackOrder, kw_only=True):
    title = "Fire"

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        shots = (
            cls(road, ride, hand, foe, gun=gun, burst=burst)
            for gun in guns_to_hand(ride, hand)
            for foe in open_to_fire(road, ride)
            for burst in (False, True)
        )
        return [shot for shot in shots if shot.possible()]

    def possible(self) -> bool:
        gun, foe = self.gun, self.foe
        if foe.afoot or not (gun.arm.av or gun.can(Move.IGNITE)) or (gun.can(Move.MACHINES_ONLY) and not foe.wired):
            return False
        return (not self.burst or gun.can_burst()) and AttackOrder.possible(self)

    @property
    def way(self) -> str:
        return f"{self.gun.id} {'burst' if self.burst else ''}"

    @property
    def av(self) -> DiceAmount:
        anti_air = None if self.foe.flies else self.gun.arm.moves.get(Move.ANTI_AIR)
        av = pool(anti_air.amount if anti_air else self.gun.arm.av or "0")
        carried = force_shield(self.setting, self.foe.driver)
        return av._replace(dice=max(av.dice - (self.foe.shield or (carried.dice if carried else 0)), 0))

    def label(self) -> str:
        return f"{self.gun.name}{', burst,' if self.burst else ''} at {self.foe.name}"

    def detail(self) -> str:
        punch = f"; AV {self.av} against {self.foe.armor[0]}/{self.foe.armor[1]}" if self.gun.arm.av else ""
        rolls = " Two rolls; the odds are for the better." if self.rolls > 1 else ""
        fire = " Incendiary." if self.gun.can(Move.IGNITE) else ""
        how = self.aim() if self.gun.arm.rolls_to_hit else "No attack roll"
        caught = ", ".join(each.name for each in self.in_blast())
        return f"{how}{punch}.{rolls}{fire}" + (f" A hit also catches {caught}." if caught else "")

    def trial(self) -> OrderRoll:
        terms = self.aim(), self.av, self.foe.armor
        if not self.gun.arm.rolls_to_hit:
            save = self.gun.arm.special
            dodges = isinstance(save, Strike) and save.save and not save.save_halves and self.foe.mobile
            return OrderRoll(batter, (*terms, self.foe.steer("Dodge", vital=True) if dodges else None))
        return OrderRoll(
            shoot_twice if self.rolls > 1 else shoot, terms, _INCENDIARY if self.gun.can(Move.IGNITE) else BANDS
        )

    def aim(self) -> Throw:
        ride, hand, manner = self.ride, self.hand, self.manner(self.burst)
        smoky = through_smoke(self.road.smoke, ride.band, self.foe.band)
        dice = dice_against_vehicle(self.setting, hand, self.gun.arm, manner, self.distance or Reach.NEAR, smoky)
        return Throw(hand, Skill.COMBAT, Source(self.gun.name), dice, group=ride.group, against=self.foe.luck)

    def in_blast(self) -> list[Person]:
        """Those on foot whom a hit on the vehicle also catches. Only a fight has any."""
        return []

    def carry_out(self, ref: XD6Referee) -> None:
        road, foe, hand, aim = self.road, self.foe, self.hand, self.aim()
        for _ in range(self.rolls):
            if foe.running:
                setting = self.setting
                self.gun.fire(ref, setting, BURST_SHOTS if self.burst else 1)
                self.note_attack()
                hand.unflag(Situation.AIMED)
                reappear(hand)
                rolls = self.gun.arm.rolls_to_hit
                blow = shoot(ref, aim, self.av, foe.armor, foe.luck) if rolls else self.trial().run(ref)
                announce_attack(ref, self.ride.id, hand, foe, blow)
                for bystander in self.in_blast() if blow is not AttackResult.MISS else ():
                    ref.say("The blast catches {}.", bystander)
                    resolve_hit(ref, setting, hand, bystander, self.gun.arm)
                for _, boarder in road.clinging_to(foe) if blow is not AttackResult.MISS else ():
                    if ref.roll(D6, CLINGING, boarder) <= 2:
                        resolve_hit(ref, setting, hand, boarder, self.gun.arm)
                if blow is not AttackResult.MISS and not foe.shield:
                    strain_force_shield(ref, setting, foe.driver)
                count_blow(ref, foe, blow, self.gun.name, self.ride if self.gun.mounted else hand)
                apply_vehicle_damage(ref, road, foe, blow)
                if blow is not AttackResult.MISS and foe.running and self.gun.can(Move.IGNITE):
                    ignite(ref, road, foe)


class AttackPerson(AttackOrder, kw_only=True):
    """An attack on a runner, on someone in an open vehicle, or between a boarder and the crew.

    `target` is the victim's vehicle.
    """

    title = "Strike"

    victim: Person
    hand_to_hand: bool = False

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        if hand.id in ride.away:
            host = road.ride(ride.away[hand.id])
            marks = [(host, victim, True) for victim in host.able if not host.closed]
        else:
            marks = [
                (foe, victim, _catches(road, ride, foe))
                for foe in open_to_fire(road, ride)
                if not (foe.closed or foe.shield)
                for victim in foe.able
            ]
            marks += [(home, boarder, True) for home, boarder in road.clinging_to(ride) if not ride.doings.stunted]
        strikes = (
            cls(road, ride, hand, foe, gun=gun, victim=victim, hand_to_hand=close, burst=burst)
            for gun in guns_to_hand(ride, hand)
            for foe, victim, close in marks
            if damage_written(victim, gun.arm) or isinstance(gun.arm.special, Inflicts)
            if not (close and (gun.arm.grenade or gun.can(Move.BLAST)))
            for burst in (False, True)
            if not burst or gun.can_burst()
        )
        return [strike for strike in strikes if strike.possible()]

    @property
    def distance(self) -> Reach | None:
        return Reach.CLOSE if self.hand_to_hand else super().distance

    @property
    def way(self) -> str:
        return f"{self.gun.id} {'burst' if self.burst else ''} {self.victim.id} of"

    def label(self) -> str:
        seat = f", {'driving' if self.victim is self.foe.driver else 'aboard'} {self.foe.name}"
        where = "" if self.hand_to_hand or self.foe.afoot else seat
        return f"{self.gun.name}{', burst,' if self.burst else ''} at {self.victim.name}{where}"

    def terms(self) -> tuple[Setting, Person, Person, AttackMode, AttackManner]:
        """The arguments of the attack rule. Those aboard have the cover of the vehicle."""
        apart = self.distance or (Reach.FAR if self.gun.can(Move.GREATER_BLAST) else Reach.NEAR)
        setting = self.road.facing(self.hand, self.victim, apart, cover=not self.hand_to_hand)
        return setting, self.hand, self.victim, self.gun.arm, self.manner(self.burst)

    def detail(self) -> str:
        arm, victim = self.gun.arm, self.victim
        dice = ", ".join([f"Combat {self.hand.skill(Skill.COMBAT)}", *map(str, attack_dice(*self.terms()))])
        if isinstance(arm.special, Inflicts):
            return f"{dice}; {arm.special.core()}."
        return f"{dice}; {arm.damage} against Protection {protection(victim, arm)} and Stamina {victim.stamina}."

    def odds(self) -> Odds:
        return Odds(self.title, lambda: attack_odds(*self.terms()))

    def carry_out(self, ref: XD6Referee) -> None:
        terms = self.terms()
        for _ in range(self.rolls):
            if self.victim.up and self.hand.able:
                if self.gun.mounted:
                    self.gun.fire(ref, self.setting, terms[-1].shots)
                attack(ref, *terms)
        self.note_attack()
        for ride in self.road.rides:
            check_driver(ref, self.road, ride)
        shaken = not self.gun.mounted and self.victim.id in terms[0].shaken
        if shaken and breaks(ref, self.foe, self.ride, f"after {self.gun.name}"):
            put_out(ref, self.road, self.foe, VehicleFate.SURRENDERED)


def _catches(road: ChaseState, ride: CrewedVehicle, foe: CrewedVehicle) -> bool:
    """Whether one runner is within arm's reach of another, whom they are chasing."""
    return ride.afoot and foe.afoot and not road.bands and road.lead(ride, foe) > 0 and ride.side != road.quarry


class TakeAim(VehicleOrder):
    title = "Aim"
    group = "Attack"
    text = "+1D on the next single shot."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        armed = road.bands and any(
            gun.ready() and gun.arm.damage and not gun.arm.melee for gun in guns_to_hand(ride, hand)
        )
        return [cls(road, ride, hand)] if armed and Situation.AIMED not in hand.flags else []

    def carry_out(self, ref: XD6Referee) -> None:
        self.hand.flag(Situation.AIMED)
        ref.say("{} takes aim.", self.hand)


class ReloadWeapon(VehicleOrder, kw_only=True):
    title = "Reload"
    group = "Attack"

    gun: Gun

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        own = (gun for gun in guns_to_hand(ride, hand) if not gun.mounted and hand.can_reload(gun.arm))
        low = (gun for gun in own if not gun.ready(2 * BURST_SHOTS if gun.can(Move.AUTOMATIC) else 1))
        return [cls(road, ride, hand, gun=gun) for gun in low]

    @property
    def way(self) -> str:
        return self.gun.id

    def label(self) -> str:
        return f"Reload the {self.gun.name}"

    def carry_out(self, ref: XD6Referee) -> None:
        self.hand.reload(self.gun.arm)
        self.hand.owed_actions += max(self.gun.arm.reload_actions - 1, 0)
        ref.say("{} reloads the {}.", self.hand, self.gun.name)
